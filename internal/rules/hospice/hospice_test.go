package hospice_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/level"
	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/rules/dice"
	"fivefold/internal/rules/hospice"
)

const dispensary, laboratory, still, nitreItch = 11, 28, 39, 11

func rules(t *testing.T, lines string) *def.Scenario {
	t.Helper()
	stack, problems := load.Levels(load.Options{Game: load.Shipped()})
	layer := level.Parse(source.File{Name: "test", Text: "#visuals[9] 1\n" + lines}, &problems)
	if settings := stack.ForArea(layer, new(problem.List)).Settings(); !problems.HasErrors() {
		return &settings.Scenario
	}
	t.Fatal(problems)
	return nil
}

func must[T any](made T, err error) T {
	if err != nil {
		panic(err)
	}
	return made
}

func TestImprovementsCostTwentyPercentThenThirty(t *testing.T) {
	h := hospice.Found(rules(t, "#start_staff[0].Doctor.Researcher.Skill 1 1 100\n#expertise[11].Known.RschReqd 0 4000\n#gbv.StartRating 75"), dice.NewStream(1, "test"))
	must(h.Build(laboratory, ""))
	topic := hospice.Topic{Table: hospice.Expertise, Index: nitreItch}
	var got [][3]int
	for len(got) < 4 {
		cost, rating := h.Remedy(nitreItch)
		got = append(got, [3]int{h.PointsNeeded(topic), cost, rating})
		for h.Studying = topic; h.Studying == topic; {
			h.Step()
		}
	}
	if diff := cmp.Diff([][3]int{{4000, 100, 75}, {800, 100, 75}, {1200, 90, 85}, {1600, 80, 95}}, got); diff != "" {
		t.Errorf("points, cost and rating: %s", diff)
	}
}

func TestLoansCostOnePercentAndOverdraftsThree(t *testing.T) {
	h := hospice.Resume(&hospice.State{Loan: 120_000}, rules(t, ""), nil)
	onLoan := h.Interest()
	h.Purse, h.Loan = -120_000, 0
	if onLoan != 100 || h.Interest() != 300 {
		t.Errorf("a month costs %d and %d", onLoan, h.Interest())
	}
}

// A hospice that is flooded, and saved and resumed each day, keeps to its limits, balances
// its books, and plays just as one that is left running.
func TestUnderAFlood(t *testing.T) {
	sc := rules(t, `#popn[0].Month.Change 0 100
#computer[0].Playing 1
#emergency_control[0].Mean 4
#emergency.Min.Max 1 30
#start_staff[0].Nurse 1
#start_staff[1].Handyman 1`)
	found := func() (*hospice.Hospice, *dice.Stream) {
		rolls := dice.NewStream(1, "test")
		h := hospice.Found(sc, rolls)
		must(h.Install(still, must(h.Build(dispensary, ""))))
		return h, rolls
	}
	running, _ := found()
	resumed, rolls := found()
	for range (hospice.MaxHistory + 1) * calendar.Month {
		state := new(hospice.State)
		if err := json.Unmarshal(must(json.Marshal(resumed.State)), state); err != nil {
			t.Fatal(err)
		}
		resumed = hospice.Resume(state, sc, rolls)
		resumed.Step()
		running.Step()
		running.Happenings()
		if len(state.Sufferers) > 2*hospice.MaxSufferers || state.Reputation < 0 || state.Purse != sc.Town.StartCash+state.Total.Income-state.Total.Outlay {
			t.Fatalf("on %s: %d sufferers, reputation %d, purse %d, %+v", state.Today, len(state.Sufferers), state.Reputation, state.Purse, state.Total)
		}
	}
	if diff := cmp.Diff(string(must(json.Marshal(running.State))), string(must(json.Marshal(resumed.State)))); diff != "" {
		t.Error(diff)
	}
	if len(running.History) != hospice.MaxHistory || running.History[0].Month != 2 || running.Total.Cured == 0 || running.Total.Died == 0 {
		t.Errorf("%d months of history, and %+v", len(running.History), running.Total)
	}
}
