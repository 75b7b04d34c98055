package level

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

func TestBaseNeedsEveryDefault(t *testing.T) {
	_, layer := sampleStack(t)
	var problems problem.List
	Base(layer("base", strings.Replace(sampleBase, ".PerLevel.PerSquare 8 4 0.1", " 8", 1)), &problems)
	wantProblems(t, problems,
		"base: error: mob_hp.PerLevel has no default; add a line that starts #mob_hp.PerLevel",
		"base: error: mob_hp.PerSquare has no default; add a line that starts #mob_hp.PerSquare")
}

func TestLaterLayersWinFieldByField(t *testing.T) {
	base, layer := sampleStack(t)
	hard := base.With(layer("hard", "#xp.MaxGain.MaxECL.Bonus[2] 1 2 6\n#mobs[5].Title.Home a b"))
	top := hard.With(layer("mine", "#xp.MaxECL 3\n#mobs[5].Title c"))
	wantValues(t, top, "xp.", "xp.Modifier 0.04 base:1", "xp.MaxGain 1 hard:1", "xp.MaxECL 3 mine:1",
		"xp.Shared 1 base:1", "xp.Bonus[1] 5 base:2", "xp.Bonus[2] 6 hard:1")
	wantValues(t, top, "mobs", `mobs[5].Title "c" mine:2`, `mobs[5].Home "b" hard:2`)

	wantValues(t, hard, "xp.MaxECL", "xp.MaxECL 2 hard:1")
	wantValues(t, base, "xp.MaxECL", "xp.MaxECL 50 base:1")
}

func TestListsAreReplacedWhole(t *testing.T) {
	base, layer := sampleStack(t)
	for table, field := range map[string]string{
		"popn": "Month", "emergency_control": "Min", "staff_levels": "Month", "win_criteria": "Group", "lose_criteria": "Group",
	} {
		row := func(index string) string { return table + "[" + index + "]." + field }
		lower := base.With(layer("a", "#"+row("0")+" 1\n#"+row("1")+" 2"))
		wantValues(t, lower.With(layer("b", "#"+row("10")+" 3\n#"+row("9")+" 4")), table, row("9")+" 4 b:2", row("10")+" 3 b:1")
		wantValues(t, lower.With(layer("c", "#xp.MaxECL 1")), table, row("0")+" 1 a:1", row("1")+" 2 a:2")
	}
}

func TestAnAreaCannotSetWhatIsGameWide(t *testing.T) {
	base, layer := sampleStack(t)
	var problems problem.List
	area := base.ForArea(layer("area", "#ranks[1] 2\n#xp.MaxGain.MaxECL 5 6\n#mobs[3062].RecruitChance 50"), &problems)
	const remedy = " holds for the whole game, so an area cannot set it; move it to a file given with --level"
	wantProblems(t, problems, "area:1: error: ranks[1].Value"+remedy, "area:2: error: xp.MaxECL"+remedy)
	wantValues(t, area, "xp.Max", "xp.MaxGain 5 area:2", "xp.MaxECL 50 base:1")
	wantValues(t, area, "ranks", "ranks[0].Value 7 base:4")
	wantValues(t, area, "mobs", "mobs[3062].RecruitChance 50 area:3")
	wantValues(t, base, "mobs")
}

func TestAnAreasModifierScalesWithTheGames(t *testing.T) {
	_, layer := sampleStack(t)
	for _, c := range []struct {
		base, game, area, want string
		problems               []string
	}{
		{base: "0.04", game: "0.04", area: "0.3", want: "0.3"},
		{base: "0.04", game: "0.08", area: "0.3", want: "0.6"},
		{base: "0.03", game: "0.01", area: "0.3", want: "0.1"}, // though a third is no Decimal
		{base: "0.03", game: "0.02", area: "0.1", want: "0.066667"},
		{base: "0.04", game: "0", area: "0.3", want: "0"},
		{base: "0", game: "0.5", area: "0.3", want: "0.3"},
		{base: "0.000001", game: "1000", area: "1000", want: "1000", problems: lines(
			"area:1: warning: xp.Modifier is over its limit once scaled with the game's, so it is held at 1000")},
	} {
		var problems problem.List
		game := Base(layer("base", strings.Replace(sampleBase, "0.04", c.base, 1)), &problems).
			With(layer("easy", "#xp.Modifier 7")).
			With(layer("mine", "#xp.Modifier "+c.game)).
			With(layer("other", "#xp.MaxECL 1"))
		wantValues(t, game.ForArea(layer("area", "#xp.Modifier "+c.area), &problems), "xp.Modifier", "xp.Modifier "+c.want+" area:1")
		wantValues(t, game.ForArea(layer("area", "#xp.MaxGain 1"), &problems), "xp.Modifier", "xp.Modifier "+c.game+" mine:1")
		wantProblems(t, problems, c.problems...)
	}
}

func TestOneAreaLayerDoesNotScaleAnother(t *testing.T) {
	base, layer := sampleStack(t)
	var problems problem.List
	top := base.With(layer("easy", "#xp.Modifier 0.08")).
		ForArea(layer("campaign", "#xp.Modifier 5"), &problems).
		ForArea(layer("area", "#xp.Modifier 1"), &problems)
	wantValues(t, top, "xp.Modifier", "xp.Modifier 2 area:1")
	wantProblems(t, problems)
}

const everyShape = `%Name = "Saltmarsh"
%LevelBriefing = "Plain"
%LevelBriefingTable.fr = "Bonjour"
#mobs[7].RecruitChance.Title.Home.Odds[1].Odds[4] 0 "the Grey" harbour:gate 0.25 0.5
#mobs[9].Title Bob
#visuals[3] 1
#emergency_control[0].Random 0`

func TestSettingsHoldEveryShape(t *testing.T) {
	base, layer := sampleStack(t)
	got := build[sample](base.With(layer("f", everyShape)))

	want := build[sample](base)
	want.XP = sampleXP{Modifier: 40_000, MaxGain: 10000, MaxECL: 50, Shared: true, Bonus: map[int]int{1: 5}}
	want.MobHP = def.Curve{Base: 8 * def.One, PerLevel: 4 * def.One, PerSquare: def.One / 10}
	want.Town = def.TownSettings{StartCash: 40000, StartRep: 500, InterestRate: 100, OverdraftDiff: 200}
	want.Name = "Saltmarsh"
	want.Briefing = def.Translated{Plain: "Plain", ByLanguage: map[string]string{"fr": "Bonjour"}}
	want.Mobs = map[int]sampleMob{
		7: {RecruitChance: new(0), Title: "the Grey", Home: "harbour:gate", Odds: map[int]def.Decimal{1: def.One / 4, 4: def.One / 2}},
		9: {Title: "Bob"},
	}
	want.Visuals = map[int]def.AilmentRow{3: {Value: 1}}
	want.Emergencies = map[int]def.EmergencyRow{0: {Random: new(0)}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSettingsShareNothing(t *testing.T) {
	base, layer := sampleStack(t)
	stack := base.With(layer("f", everyShape))
	kept, changed := build[sample](stack), build[sample](stack)
	*changed.Mobs[7].RecruitChance = 99
	clear(changed.Mobs[7].Odds)
	clear(changed.Visuals)
	clear(changed.XP.Bonus)
	clear(changed.Briefing.ByLanguage)
	if *kept.Mobs[7].RecruitChance != 0 || len(kept.Mobs[7].Odds) != 2 || len(kept.Visuals) != 1 ||
		len(kept.XP.Bonus) != 1 || len(kept.Briefing.ByLanguage) != 1 {
		t.Errorf("changing one result changed another: %+v", kept)
	}
}

func TestAPlayerGetsTheirLanguageElseEnglishElsePlain(t *testing.T) {
	base, layer := sampleStack(t)
	french := base.With(layer("f", everyShape))
	english := french.With(layer("g", `%LevelBriefingTable.EN = "Hello"`))
	for _, c := range []struct {
		stack          *Stack
		language, want string
	}{{english, "FR", "Bonjour"}, {english, "de", "Hello"}, {english, "", "Hello"}, {french, "de", "Plain"}, {base, "fr", ""}} {
		if got := build[sample](c.stack).Briefing.In(c.language); got != c.want {
			t.Errorf("in %q: got %q, want %q", c.language, got, c.want)
		}
	}
}

func TestValuesMarshalAsNumbersAndStrings(t *testing.T) {
	_, layer := sampleStack(t)
	var scalars []Scalar
	for _, v := range Base(layer("f", "%Name = \"a//b\"\n#xp.Modifier.Shared .000001 1\n#mobs[1].Title 12\n#ranks[0] -007"), new(problem.List)).Values() {
		scalars = append(scalars, v.Value)
	}
	got, err := json.Marshal(scalars)
	if want := `["a\n\nb",0.000001,1,"12",-7]`; err != nil || string(got) != want {
		t.Errorf("got %s, %v; want %s", got, err, want)
	}
}

func TestAScenarioNamesAMapFile(t *testing.T) {
	_, layer := sampleStack(t)
	for text, want := range map[string]bool{`%MapFile = "a.map"`: true, `%MapFile = ""`: false, everyShape: false} {
		if got := layer("f", text).IsScenario(); got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}

func TestScenarioTablesAreListedByFirstUse(t *testing.T) {
	_, layer := sampleStack(t)
	got := layer("f", everyShape+"\n#visuals[0] 1\n#TOWN.StartCash 5").ScenarioTables()
	at := func(line int) def.Pos { return def.Pos{File: "f", Line: line} }
	want := []Table{{"visuals", at(6)}, {"town", at(9)}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
