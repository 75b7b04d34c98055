package bot_test

import (
	"maps"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/simulate/bot"
	"fivefold/internal/simulate/report"
)

const quick = "#xp.Modifier 0.4\n#advance.FirstMulticlass 4\n"

// vale is a village and a wood, with more files laid over them.
func vale(t *testing.T, more map[string]string) *def.Game {
	t.Helper()
	files := map[string]string{"configs/normal.level": quick}
	for _, name := range []string{"vale.yaml", "wood.yaml"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		files["areas/"+name] = string(data)
	}
	maps.Copy(files, more)
	return gametest.Load(t, load.Options{Game: gametest.Files(t, files)})
}

// play returns a career and its trace.
func play(game *def.Game, plan bot.Plan, classes ...string) (report.Career, string) {
	var trace strings.Builder
	for _, name := range classes {
		plan.Classes = append(plan.Classes, game.Class(name))
	}
	plan.Race, plan.From, plan.Reach, plan.Patience, plan.Trace = game.Race("human"), max(plan.From, 1), 10, 1, &trace
	return bot.Play(game, plan), trace.String()
}

func wantInOrder(t *testing.T, trace string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		var found bool
		if _, trace, found = strings.Cut(trace, want); !found {
			t.Fatalf("the trace lacks %q, in its place among %q", want, wanted)
		}
	}
}

func TestABotLivesAsAPlayerDoes(t *testing.T) {
	game := vale(t, nil)
	career, trace := play(game, bot.Plan{To: 7}, "warrior", "cleric")
	if career.Stuck != nil || career.Reached != 7 || len(career.Levels) != 6 {
		t.Fatalf("reached %d in %d levels; stuck: %+v", career.Reached, len(career.Levels), career.Stuck)
	}
	for _, want := range []string{
		"You practise parry", "You train with", "You buy a sword", "You wield a sword", "You open the wicket", "Your kick",
		"You go to sleep", "You wear a cap", "You sell a pelt", "You eat a loaf", "You drink water",
		"Your class is now Paladin", "> cast 'armour'",
	} {
		wantInOrder(t, trace, want)
	}
	table := gametest.New(t, game).Engine.Commands()
	for _, typed := range regexp.MustCompile(`mv> (\w+)`).FindAllStringSubmatch(trace, -1) {
		if c := table.Named(typed[1]); typed[1] != "yes" && (c == nil || c.Rank != def.Player) {
			t.Fatalf("the bot typed %q, which is no player's command", typed[1])
		}
	}
	for _, level := range career.Levels {
		if multiclassed := level.Sublevels != nil; multiclassed != (level.Level == 4) {
			t.Errorf("level %d has sublevels: %v", level.Level, multiclassed)
		}
	}
	total := career.Total
	if told := strings.Count(trace, "is defeated!"); total.Kills != told {
		t.Errorf("%d kills are booked, and %d were told", total.Kills, told)
	}
	earned := 0
	for _, sum := range regexp.MustCompile(`You (?:get|sell .* for) (\d+) gold`).FindAllStringSubmatch(trace, -1) {
		n, _ := strconv.Atoi(sum[1])
		earned += n
	}
	if parts := total.Fighting + total.Resting + total.Walking + total.Waiting; math.Abs(parts-total.Seconds) > 0.01 || total.Gold != earned {
		t.Errorf("the books do not add up, or miss some of the %d gold earned: %+v", earned, total)
	}
}

func TestABotFetchesItsCorpse(t *testing.T) {
	// The hornet looks like any mob of its level, until it stings.
	career, trace := play(vale(t, map[string]string{
		"configs/normal.level": quick + "#death.FreeLevel 0\n",
		"classes/sting.yaml":   "skills: [{name: sting, summary: Kills., kind: action, target: enemy, effects: [damage: 10000]}]",
		"areas/nest.yaml": `
name: Nest
rooms: [{id: nest, name: The Nest, mobs: [hornet], exits: {north: vale:green}}]
mobs: [{id: hornet, name: a hornet, level: 2, challenge: 9, flags: [sentinel], skills: [sting]}]`,
	}), bot.Plan{To: 4}, "warrior")
	wantInOrder(t, trace, "You have been killed!", "You get a sword from the corpse of Tester", "You wield a sword")
	if career.Stuck != nil || career.Total.Deaths == 0 || career.Killers["nest:hornet"] != career.Total.Deaths {
		t.Errorf("stuck: %+v; %d deaths, by %v", career.Stuck, career.Total.Deaths, career.Killers)
	}
}

func TestABotTakesUpItsSecondClassesWayOfFighting(t *testing.T) {
	_, trace := play(vale(t, nil), bot.Plan{To: 5}, "cleric", "martial artist")
	wantInOrder(t, trace, "You take up the ways", "You practise open hand", "Your jab")
}

func TestAHeadStart(t *testing.T) {
	career, trace := play(vale(t, nil), bot.Plan{From: 6, To: 7}, "mage", "warrior")
	wantInOrder(t, trace, "Your class is now Ranger", "You wield a sword", "You advance to level 7!")
	if len(career.Levels) != 1 || career.Levels[0].Level != 6 || career.Levels[0].Kills == 0 {
		t.Errorf("the levels are %+v, want only 6", career.Levels)
	}
}

func TestAStuckBotSaysWhereAndWhy(t *testing.T) {
	wood := func(mob string) map[string]string {
		return map[string]string{"areas/wood.yaml": "name: Wood\nrooms: [{id: edge, name: The Edge, mobs: [bear]}]\nmobs: [{id: bear, name: a bear, " + mob + "}]"}
	}
	for why, game := range map[string]*def.Game{
		"it can reach no mob that gives experience": vale(t, wood("level: 1, flags: [protected]")),
		"(1) are all too strong":                    vale(t, wood("level: 9")),
	} {
		career, _ := play(game, bot.Plan{To: 5}, "warrior")
		if s := career.Stuck; s == nil || s.Level != "1" || game.Rooms[def.Ref(s.Room)] == nil || !strings.Contains(s.Why, why) {
			t.Errorf("stuck: %+v, want %q", s, why)
		}
		if hours := career.Total.Hours(); hours < 1 || hours > 1.1 {
			t.Errorf("it gave up after %.2f hours, want 1", hours)
		}
	}
}

func TestABotKeepsToItsGrounds(t *testing.T) {
	game := vale(t, nil)
	for _, area := range game.Areas {
		career, _ := play(game, bot.Plan{To: 2, Grounds: []*def.Area{area}}, "thief")
		if hunted := career.Total.Kills > 0; hunted != (area.ID == "wood") {
			t.Errorf("%d kills in %s", career.Total.Kills, area.ID)
		}
	}
}
