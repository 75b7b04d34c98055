package area_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/content/problem"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
)

// problemsIn loads a game with these areas, and returns what is wrong in the file named.
func problemsIn(t *testing.T, name string, files map[string]string) (found problem.List) {
	t.Helper()
	files["areas/home.yaml"] = "name: Home\nstart: hall\nrooms: {id: hall, name: Hall}\n"
	_, report := load.Game(load.Options{Game: gametest.Files(t, files)})
	for _, p := range report.Problems {
		if p.Pos.File == name {
			found = append(found, p)
		}
	}
	return found
}

func TestFaultsInRecruitsAndTinkering(t *testing.T) {
	const head = "name: Test\nitems:\n- {id: a, name: A}\n- {id: b, name: B}\n"
	const pair = "recipes: {giver: a, receiver: b, "
	for written, want := range map[string]string{
		"mobs: {id: m, name: M, level: 1, recruit_chance: 101}": "0 to 100",
		"mobs: {id: m, name: M, level: 1, recruit_chance: -1}":  "0 to 100",
		"recipes: {giver: a, receiver: ghost, kind: combine}":   "ghost",
		pair + "kind: easy, results: ghost}":                    "ghost",
		pair + "kind: easy, results: a, check: unjamm}":         `no check "unjamm"; did you mean "unjam"?`,
		pair + "kind: easy, results: a, check: 16}":             "from 0 to 15",
		pair + "kind: 8}":                         "from 0 to 7",
		pair + "kind: easy}":                      "one or two results, not 0",
		pair + "kind: use-item, results: [a, b]}": "one result, not 2",
		pair + "kind: combine, results: a}":       "no results, not 1",
		"recipes: [{giver: a, receiver: b, kind: 0}, {giver: a, receiver: b, kind: 1}]": "already has a recipe",
		"- {id: c, name: C, attachment: {fits: ghost}}":                                 "ghost",
		"- {id: c, name: C, attachment: {fits: a, check: juggle}}":                      "no check",
		"- {id: c, name: C, attachment: {check: unjam}}":                                "fits nothing",
		"- {id: c, name: C, kind: gun}":                                                 "needs a calibre",
		"rooms: {id: r, name: R, mines: a}":                                             "is not a mine",
	} {
		found := problemsIn(t, "areas/x.yaml", map[string]string{"areas/x.yaml": head + written})
		if len(found) != 1 || !strings.HasPrefix(found[0].String(), "areas/x.yaml:5: error: ") || !strings.Contains(found[0].String(), want) {
			t.Errorf("%s: got %v, want one error on line 5 with %q", written, found, want)
		}
	}
}

func TestRecruitChanceBesideAClassicArea(t *testing.T) {
	const shore = "#AREA { 1 5} Odile Shore~\n#MOBILES\n#100\ncrab~\na crab~\nA crab.\n~\n~\n1 0 0 S\n1 0 0 0d0+0 0d0+0\n0 0\n8 8 0\n#0\n#$\n"
	found := problemsIn(t, "areas/shore.level", map[string]string{
		"areas/shore.are": shore, "areas/shore.level": "#mobs[101].RecruitChance 50\n#mobs[100].RecruitChance 101\n",
	})
	wantProblems(t, found, "areas/shore.level:1: warning: this has no effect, as the area defines no mob 101", "areas/shore.level:2: error: ")
}

func TestTheExamplesOfRecruitsAndChecksLoad(t *testing.T) {
	for _, page := range []string{"recruits.md", "checks.md"} {
		manual, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", page))
		if err != nil {
			t.Fatal(err)
		}
		_, rest, found := strings.Cut(string(manual), "```yaml\n")
		if !found {
			t.Fatalf("%s has no example", page)
		}
		example, _, _ := strings.Cut(rest, "```")
		wantProblems(t, problemsIn(t, "areas/x.yaml", map[string]string{"areas/x.yaml": example}))
	}
}
