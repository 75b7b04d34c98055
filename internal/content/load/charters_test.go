package load_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/testenv"
)

const playable = "%MapFile = \"hospice\"\n#visuals[0] 1\n"

func TestUnplayableScenarios(t *testing.T) {
	const emergency = "#emergency_control[0].StartMonth.EndMonth.Min.Max.Illness "
	for line, want := range map[string]string{
		"#visuals[0] 0":                               "s.level:1: error: this scenario cannot be played, as no ailment is enabled",
		emergency + "1 2 3 4 99":                      "s.level:3: error: emergency_control[0] names expertise[99] as its Illness, which is no ailment",
		emergency + "1 2 3 4 16":                      "s.level:3: error: emergency_control[0] names marsh ague, which is not enabled; add #non_visuals[0] 1",
		emergency + "5 4 3 4 2":                       "s.level:3: error: emergency_control[0] could never come",
		emergency + "1 2 4 3 2":                       "s.level:3: error: emergency_control[0] has a Max of 3",
		emergency + "1 2 0 0 2":                       "s.level:3: warning: emergency_control[0] has no effect",
		"#emergency.Min.Max 9 8":                      "s.level:3: error: emergency.Max is 8",
		"#gbv.SalaryAbilityDivisor 0":                 "s.level:3: error: ",
		"#gbv.ResearchPointsDivisor 0":                "s.level:3: error: ",
		"#non_visuals[60] 1":                          "s.level:3: error: non_visuals[60] stands for expertise[76], which is no ailment",
		"#expertise[2].Ward 99":                       "s.level:3: error: expertise[2].Ward is 99, but rooms[99] has no Name",
		"#expertise[2].Ward 25":                       "s.level:3: error: expertise[2].Ward is 25, which is for rest",
		"#expertise[60].Ward 11":                      "s.level:3: error: expertise[60] has a Ward, so it needs a Name",
		"#expertise[60].Mob town:dragon":              `s.level:3: error: the game has no mob "town:dragon"`,
		"#rooms[11].Use janitor":                      `s.level:3: error: rooms[11].Use is "janitor"; choose nurse,`,
		"#rooms[99].Cost 5":                           "s.level:3: warning: rooms[99] has no Name",
		"#objects[39].Ward 99":                        "s.level:3: error: objects[39].Ward is 99",
		"#start_staff[0].Surgeon 1":                   "s.level:3: warning: start_staff[0] has no effect",
		"#xp.MaxECL 9":                                "s.level:3: error: xp.MaxECL holds for the whole game",
		`%MapFile = "town.map"`:                       "s.level:3: error: the map areas/town.yaml needs at least two rooms",
		`%MapFile = "nowhere.map"`:                    `s.level:3: warning: there is no area "nowhere.map"`,
		`%Scenarios = "gone"`:                         `s.level:3: error: the campaign lists "gone.level", but there is no such file`,
		`%Scenarios = "s"`:                            `s.level:3: error: the campaign lists "s.level", which is a campaign itself`,
		"%MapFile = \"\"\n" + emergency + "5 4 3 4 2": "s.level:4: error: emergency_control[0] could never come",
	} {
		onDisk(t, files{"s.level": playable + line})
		var got []string
		for _, p := range load.Check(smallGame(t, nil), []string{"s.level"}).Problems {
			got = append(got, p.String())
		}
		if all := strings.Join(got, "\n"); !strings.Contains(all, want) {
			t.Errorf("%s: got\n%s\nwant %s", line, all, want)
		}
	}
}

func TestACampaignLiesBeneathItsScenarios(t *testing.T) {
	onDisk(t, files{
		"tour.level":  "%Name = \"The Tour\"\n%Scenarios = \"Two.level, one\"\n#town.StartCash.StartRep 1 2\n" + playable,
		"one.level":   "%Name = \"First\"\n#town.StartRep 3\n%MapFile = \"barn.map\"\n",
		"two.level":   "",
		"stray.level": "#town.StartCash 9\n",
		"barn.yaml":   "name: Barn\nrooms: [{id: door, name: Door, exits: {up: loft}}, {id: loft, name: Loft}]\n",
	})
	opts := smallGame(t, files{"configs/normal.level": "#town.InterestRate 4\n"})
	opts.Scenarios = []string{"."}
	game, report := mustLoad(t, opts)
	wantProblems(t, report.Problems, "stray.level: warning: this file has no effect, as it names no %MapFile and no campaign lists it")
	if len(game.Charters) != 2 {
		t.Fatalf("there are %d charters", len(game.Charters))
	}
	two, one := game.Charters[0], game.Charters[1]
	if two.Name != "two" || one.Name != "First" || one.After != two || two.After != nil || one.Campaign != "The Tour" {
		t.Errorf("they are %+v and %+v", two, one)
	}
	if want := (def.TownSettings{StartCash: 1, StartRep: 3, InterestRate: 4, OverdraftDiff: 200}); one.Scenario.Town != want || two.Scenario.Town.StartRep != 2 {
		t.Errorf("their towns are %+v and %+v", two.Scenario.Town, one.Scenario.Town)
	}
	if one.Map.Name != "Barn" || two.Map.Name != "The Hospice" || game.Rooms["barn:door"] != nil {
		t.Errorf("their maps are %s and %s, and neither may be in the world", two.Map.Name, one.Map.Name)
	}
}

func TestTwoScenariosCannotShareAName(t *testing.T) {
	onDisk(t, files{"s.level": playable})
	opts := smallGame(t, files{"configs/scenarios/S.level": playable})
	opts.Scenarios = []string{"s.level"}
	if game, report := load.Game(opts); game != nil || !strings.Contains(report.Problems[0].Message, "already loaded from configs/scenarios/S.level") {
		t.Errorf("got %v", report.Problems)
	}
}

func TestRealScenariosGetOneWarningForEachThingNotModelled(t *testing.T) {
	report := load.Check(smallGame(t, nil), []string{testenv.Corpus(t, "levels")})
	seen := map[string]bool{}
	for _, p := range report.Problems {
		if key := p.Pos.File + p.Message; seen[key] {
			t.Errorf("twice: %s", p)
		} else {
			seen[key] = true
		}
	}
	if report.Problems.HasErrors() || len(seen) == 0 {
		t.Errorf("got %v", report.Problems)
	}
}
