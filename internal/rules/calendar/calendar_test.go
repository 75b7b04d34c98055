package calendar

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
)

func TestDays(t *testing.T) {
	for day, want := range map[Day]string{0: "day 1 of month 1, year 1", 359: "day 30 of month 12, year 1", 390: "day 1 of month 2, year 2"} {
		if got := day.String(); got != want {
			t.Errorf("day %d is %q, want %q", int(day), got, want)
		}
	}
	if !Day(89).Ends(Quarter) || Day(90).Ends(Month) || Day(390).Month() != 14 {
		t.Error("periods end on the wrong days")
	}
}

func TestSharesAddUp(t *testing.T) {
	for monthly := range 500 {
		sum := 0
		for day := Day(Month); day < 2*Month; day++ {
			sum += day.Share(monthly)
		}
		if sum != monthly {
			t.Fatalf("the shares of %d add up to %d", monthly, sum)
		}
	}
}

func TestRate(t *testing.T) {
	for name, c := range map[string]struct {
		rows [][2]int
		want []int
	}{
		"levels off":     {[][2]int{{0, 4}, {1, 1}, {6, 0}}, []int{4, 5, 6, 7, 8, 9, 9, 9}},
		"one row":        {[][2]int{{0, 4}}, []int{4, 8, 12}},
		"none":           {nil, []int{0, 0}},
		"never below 0":  {[][2]int{{0, 4}, {1, -3}, {4, 1}}, []int{4, 1, 0, 0, 1, 2}},
		"out of order":   {[][2]int{{0, 2}, {3, 0}, {1, 1}}, []int{2, 3, 4, 4}},
		"up to its most": {[][2]int{{0, 2000}}, []int{2000, MaxRate, MaxRate}},
	} {
		curve := map[int]def.PopulationRow{}
		for i, row := range c.rows {
			curve[2*i] = def.PopulationRow{Month: row[0], Change: row[1]}
		}
		var got []int
		for month := range c.want {
			got = append(got, Rate(curve, month+1))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

// run saves and restores the schedule every day.
func run(t *testing.T, seed uint64, days Day, row def.EmergencyRow, enabled ...int) (all []Emergency) {
	sc := &def.Scenario{
		Emergency:   def.EmergencySettings{Days: 20, Mean: 18, Variance: 3, Min: 2, Max: 6, PercWin: 75, Bonus: 400},
		Emergencies: map[int]def.EmergencyRow{0: row},
	}
	rolls, saved := dice.NewStream(seed, "test"), []byte("{}")
	for day := range days {
		var s Schedule
		if err := json.Unmarshal(saved, &s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s.Due(day, sc, enabled, rolls)...)
		saved, _ = json.Marshal(s)
	}
	return all
}

func TestPlannedComesOnceWithinItsMonths(t *testing.T) {
	months, sizes := map[int]bool{}, map[int]bool{}
	for seed := range uint64(40) {
		all := run(t, seed, 200, def.EmergencyRow{StartMonth: 4, EndMonth: 5, Min: 4, Max: 6, Illness: 16, PercWin: 60, Bonus: 9})
		if len(all) != 1 || all[0].Entry != 16 || all[0].PercWin != 60 || all[0].Bonus != 9 || all[0].Days != 20 {
			t.Fatalf("seed %d: %+v", seed, all)
		}
		months[all[0].Began.Month()], sizes[all[0].Size] = true, true
	}
	if !cmp.Equal(months, map[int]bool{4: true, 5: true}) || !cmp.Equal(sizes, map[int]bool{4: true, 5: true, 6: true}) {
		t.Errorf("months %v, sizes %v", months, sizes)
	}
}

func TestRandomGaps(t *testing.T) {
	for _, c := range []struct {
		row             def.EmergencyRow
		mean, deviation float64
	}{{def.EmergencyRow{Random: new(int)}, 18, 3}, {def.EmergencyRow{Mean: 30, Variance: 8}, 30, 8}, {def.EmergencyRow{Mean: 1}, 1, 0}} {
		all := run(t, 1, Day(400*c.mean), c.row, 3, 7)
		var sum, squares float64
		for i, e := range all[1:] {
			gap := float64(e.Began - all[i].Began)
			sum, squares = sum+gap, squares+gap*gap
			if e.Entry != 3 && e.Entry != 7 || e.Size < 2 || e.Size > 6 || e.Bonus != 400 {
				t.Fatalf("%+v", e)
			}
		}
		n := float64(len(all) - 1)
		mean, deviation := sum/n, math.Sqrt(squares/n-sum*sum/n/n)
		if math.Abs(mean-c.mean) > 1 || math.Abs(deviation-c.deviation) > 1 {
			t.Errorf("%+v: gaps have mean %.1f and deviation %.1f", c.row, mean, deviation)
		}
	}
	if all := run(t, 1, 100, def.EmergencyRow{Mean: 5}); all != nil {
		t.Errorf("with nothing enabled: %+v", all)
	}
}

func TestPayment(t *testing.T) {
	e := Emergency{Size: 5, PercWin: 75, Bonus: 100, Began: 10, Days: 3}
	got := []int{e.Needed(), e.Payment(3), e.Payment(4), e.Payment(9), e.DaysLeft(10), e.DaysLeft(13)}
	if diff := cmp.Diff([]int{4, 0, 400, 500, 3, 0}, got); diff != "" {
		t.Error(diff)
	}
}
