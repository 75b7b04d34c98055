package charter_test

import (
	"encoding/json"
	"runtime"
	"slices"
	"strings"
	"testing"
	"weak"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/play/charter"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

func plainGame(t *testing.T, more string) *gametest.Game {
	return gametest.New(t, gametest.Load(t, smallGame(t, map[string]string{"configs/scenarios/test.level": plain + more})))
}

func stateOf(t *testing.T, ch *world.Character) string {
	t.Helper()
	h := charter.HospiceAround(ch)
	if h == nil {
		t.Fatalf("%s is in %s", ch.Name, ch.Room.Def.Name)
	}
	data, err := json.MarshalIndent(h.State, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestACharterSurvives(t *testing.T) {
	t.Parallel()
	g := plainGame(t, rival+planned+"#charter.Arrivals 20\n"+unknown)
	play(g, "charter take test; "+curing+teaching+"build lab; research nitre; hire doctor; school 2.doctor surgeon; borrow 500")
	for _, ending := range []struct {
		name string
		end  func()
	}{
		{"a quit", func() { g.Do("Alda", "quit") }},
		{"a restart", g.Restart},
		{"a crash", g.Boot},
	} {
		g.Pass(15)
		before := stateOf(t, g.World().Player("Alda"))
		ending.end()
		g.Pass(50)
		if diff := cmp.Diff(before, stateOf(t, g.Connect("Alda"))); diff != "" {
			t.Errorf("after %s: %s", ending.name, diff)
		}
		if heard := play(g, "east"); !strings.Contains(heard, "The copper still stands here") {
			t.Errorf("after %s: %s", ending.name, heard)
		}
	}
}

func TestAnEndedCharterLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	g := plainGame(t, "#win_criteria[0].Criteria.MaxMin.Value 4 1 1\n#lose_criteria[0].Criteria.MaxMin.Value 4 0 0\n#charter.Arrivals 30\n")
	for name, ending := range map[string]string{
		"abandoned": "charter abandon; yes",
		"won":       curing + "wait 90",
		"lost":      "wait 360",
		"shut":      "quit",
	} {
		player := strings.ToUpper(name[:1]) + name[1:]
		as := func(script string) string { return player + ": " + strings.ReplaceAll(script, "; ", "; "+player+": ") }
		play(g, as("charter take test; hire doctor; install cordial; wait 5"))
		room := g.World().Player(player).Room
		area, mobs := weak.Make(room.Area), room.Area.Mobs.Snapshot()
		g.Do(player, "look")
		if ending == "quit" {
			g.Do(player, ending)
		} else {
			play(g, as(ending))
		}
		if room.Exists() || len(room.Characters)+len(room.Items) > 0 || len(mobs) < 5 || !mobs[0].Removed() || g.World().MobCount(mobs[0].Proto) != 0 {
			t.Errorf("%s: the entrance is still there, with %d characters and %d items", name, len(room.Characters), len(room.Items))
		}
		g.Pass(5 * 60 * world.Second) // other features' timers let go of it
		if runtime.GC(); area.Value() != nil {
			t.Errorf("%s: something still holds the area", name)
		}
	}
}

// Random orders from a holder and a partner, amid quits and crashes, change no gold but by one prize each.
func TestThePurseNeverLeaks(t *testing.T) {
	t.Parallel()
	const prize, start = 200, 20
	g := plainGame(t, "#win_criteria[0].Criteria.MaxMin.Value 2 1 0\n#charter.PrizeShare.Arrivals.FatalPercent 0 30 50\n#objects[39].StartStrength 3\n"+planned+"#charter.Arrivals 30\n")
	names, rolls := []string{"Alda", "Brin"}, dice.NewStream(1, "orders")
	lines := strings.Split("charter take test,charter take test,charter enter,charter enter alda,charter enter brin,charter leave,charter expel brin,charter abandon,yes,"+
		"follow alda,group brin,borrow 900,repay all,build disp,build lecture,build lab,install still,install cordial,hire nurse,hire handyman,hire doctor,sack nurse,"+
		"school doctor,research still,demolish,treat,repair still,east,west,north,south,recall,ledger,sufferers,wards,payroll,get all,sacrifice still,give 1 gold sufferer,steal gold nurse,quit", ",")
	play(g, "look; Brin: look")
	for range 2000 {
		name := dice.Pick(rolls, names)
		if g.World().Player(name) == nil {
			g.Connect(name)
		}
		g.Type(name, dice.Pick(rolls, lines))
		g.Pass(world.Pulses(rolls.Between(1, 4)))
		if rolls.Between(1, 250) == 1 {
			g.Boot()
		}
		for _, ch := range g.World().Players() {
			gametest.CheckRooms(t, ch.Room.Area.Rooms)
			if gold := ch.Gold(); gold != start && gold != start+prize || !ch.Room.Exists() {
				t.Fatalf("%s has %d gold, in %s", ch.Name, gold, ch.Room.Def.ID)
			}
		}
		g.Drain()
	}
	for _, name := range names {
		if gold := g.Saved(name).Gold; gold != start+prize {
			t.Errorf("%s ended with %d gold, so never won", name, gold)
		}
	}
}

// No command of any feature may trip over rooms, mobs and items that no file defines.
func TestEveryCommandWorksInAHospice(t *testing.T) {
	t.Parallel()
	var table *command.Table
	defs := gametest.Load(t, smallGame(t, map[string]string{"configs/scenarios/test.level": plain + "#calendar.MonthSeconds 3000\n"}))
	g := gametest.New(t, defs, func(_ *world.World, all *command.Table) { table = all })
	play(g, "charter take test; "+curing+"install cordial; wait 400")
	ch := g.World().Player("Alda")
	ch.Player.Rank = def.Admin
	entrance := ch.Room
	for _, c := range table.All() {
		if slices.Contains([]string{"quit", "tick", "reboot", "shutdown"}, c.Name) {
			continue
		}
		for _, args := range []string{"", "nurse", "engine", "north", "all"} {
			_ = table.Try(ch, c.Name+" "+args) // most are refused
			ch.Position = def.Standing
			ch.MoveTo(entrance)
			g.World().Flush()
		}
	}
	g.Pass(400) // the next day brings back what was purged
	gametest.CheckRooms(t, entrance.Area.Rooms)
	if !entrance.Exists() || len(entrance.Items) == 0 {
		t.Errorf("the hospice did not outlast it: it has %d items, and Alda is in %v", len(entrance.Items), ch.Room)
	}
}

func TestAPartnershipDoesNotPassWithAName(t *testing.T) {
	t.Parallel()
	g := plainGame(t, "")
	play(g, "look; Brin: follow alda; group brin; charter take test; Brin: charter leave; Cora: !rename Brin Dunn")
	g.Elapse(1)
	if heard := play(g, "Brin: charter enter alda"); !strings.Contains(heard, "To become a partner") {
		t.Errorf("a new Brin heard %q", heard)
	}
}
