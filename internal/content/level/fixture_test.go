package level

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// sample has a setting of every shape, and stays the same as the game's grow.
type sample struct {
	XP    sampleXP          `level:"xp"`
	MobHP def.Curve         `level:"mob_hp" scope:"area"`
	Mobs  map[int]sampleMob `level:"mobs" index:"1..99999" scope:"area"`
	Ranks map[int]sampleRow `level:"ranks" list:"true"`
	def.Scenario
}

type sampleXP struct {
	Modifier def.Decimal `range:"0..1000" scope:"area"`
	MaxGain  int         `range:"1..1000000" scope:"area"`
	MaxECL   int         `range:"0..100"`
	Shared   bool
	Bonus    map[int]int `index:"1..3"`
}

type sampleMob struct {
	RecruitChance *int `range:"0..100"`
	Title         string
	Home          def.Ref
	Odds          map[int]def.Decimal `range:"0..0.5"`
}

type sampleRow struct{ Value int }

const sampleBase = `#xp.Modifier.MaxGain.MaxECL.Shared 0.04 10000 50 1
#xp.Bonus[1] 5
#mob_hp.Base.PerLevel.PerSquare 8 4 0.1
#ranks[0] 7
#calendar.MonthSeconds 120
#emergency.Days.Mean.Variance.Min.Max.PercWin.Bonus 30 180 30 2 6 75 400
#town.StartCash.StartRep.InterestRate.OverdraftDiff 40000 500 100 200
#gbv.AllocDelay.SalaryAbilityDivisor.TrainingRate.ResearchPointsDivisor 3 10 40 5
#gbv.RschImproveCostPercent.RschImproveIncrementPercent.StartCost.StartRating 10 10 100 100
#awards_trophies.CansOfCoke.CansOfCokeBonus.Reputation.TrophyReputationBonus.TrophyDeathBonus 1 2 3 4 5
#gbv.SodaPrice 20
#charter.Office.PrizeGold.PrizeExperience.PrizeShare a:b 1 1 1
#charter.Arrivals.Patience.ReceptionDays.WorkDays.Stamina.RestDays 1 1 1 1 1 1
#charter.NovicePercent.FatalPercent.SpellPercent.ThirstPercent.SpecialistPercent.RepairModifier 1 1 1 1 1 1
#charter.CureReputation.LeaveReputation.DeathReputation.EmergencyReputation.RivalReputation 1 1 1 1 1
#charter.ImprovePercent.LoanLimit.Goodwill 1 1 1
`

func sampleSchema(t testing.TB) *schema {
	t.Helper()
	s, err := newSchema(reflect.TypeFor[sample]())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// sampleStack is the sample's base layer, and a way to make layers that fit it.
func sampleStack(t testing.TB) (base *Stack, layer func(name, text string) *Layer) {
	t.Helper()
	s := sampleSchema(t)
	layer = func(name, text string) *Layer {
		t.Helper()
		var problems problem.List
		l := s.parse(source.File{Name: name, Text: text}, &problems)
		wantProblems(t, problems)
		return l
	}
	var problems problem.List
	base = Base(layer("base", sampleBase), &problems)
	wantProblems(t, problems)
	return base, layer
}

func wantProblems(t testing.TB, problems problem.List, want ...string) {
	t.Helper()
	var got []string
	for _, p := range problems {
		got = append(got, p.String())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("problems (-want +got):\n%s", diff)
	}
}

// wantValues checks all the values whose names start with prefix.
func wantValues(t testing.TB, s *Stack, prefix string, want ...string) {
	t.Helper()
	var got []string
	for _, v := range s.Values() {
		if strings.HasPrefix(v.Name, prefix) {
			got = append(got, fmt.Sprintf("%s %s %s", v.Name, v.Value, v.From))
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("values (-want +got):\n%s", diff)
	}
}

// A syntaxCase is a file named f, with all it sets and all that is wrong with it.
type syntaxCase struct {
	text     string
	values   []string
	problems []string
}

func lines(each ...string) []string { return each }

func runSyntax(t *testing.T, cases map[string]syntaxCase) {
	s := sampleSchema(t)
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var problems problem.List
			l := s.parse(source.File{Name: "f", Text: c.text}, &problems)
			wantProblems(t, problems, c.problems...)
			wantValues(t, Base(l, new(problem.List)), "", c.values...)
		})
	}
}
