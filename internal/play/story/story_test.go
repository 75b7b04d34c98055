package story_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
	"fivefold/internal/world"
)

func TestTranscripts(t *testing.T) { gametest.Transcripts(t) }

// A day of these tests lasts one second.
const (
	day   = world.Second
	month = 30 * day
	rats  = "#calendar.MonthSeconds 30\n#expertise[1].Mob rat\n"
	plan  = "#emergency_control[0].StartMonth.EndMonth.Min.Max.Illness.PercWin.Bonus "
)

const town = `name: Town
start: square
rooms:
  - {id: square, name: Square, exits: {north: "fen:gate"}}
`

// Only the gate and the moor are open to monsters.
const fen = `name: The Fen
rooms:
  - {id: gate, name: Gate, exits: {north: moor, east: chapel, west: hut, up: sky, down: {to: vault, door: {name: hatch, state: locked}}}}
  - {id: moor, name: Moor, mobs: [rat], exits: {north: bar, east: cell, west: {to: den, door: {name: bush, flags: [secret]}}}}
  - {id: chapel, name: Chapel, flags: [safe]}
  - {id: hut, name: Hut, flags: [private]}
  - {id: bar, name: Bar, flags: [no_mob]}
  - {id: cell, name: Cell, min_level: 50}
  - {id: sky, name: Sky, terrain: air}
  - {id: vault, name: Vault}
  - {id: den, name: Den}
  - {id: island, name: Island, exits: {north: islet}}
  - {id: islet, name: Islet}
mobs:
  - {id: rat, name: a rat, level: 1, flags: [sentinel]}
  - {id: bat, name: a bat, level: 1}
  - {id: priest, name: a priest, level: 1, flags: [protected]}
  - {id: ghost, name: a ghost, level: 1, behaviours: [cast_ghost]}
`

func files(t testing.TB, level, game string) load.Options {
	return load.Options{Game: gametest.Files(t, map[string]string{
		"areas/town.yaml": town, "areas/fen.yaml": fen, "areas/fen.level": level, "configs/normal.level": game + "\n",
	})}
}

// visit has a player stand in the fen's chapel, out of the way.
func visit(t *testing.T, level, game string) (*gametest.Game, *world.Area) {
	t.Parallel()
	g := gametest.New(t, gametest.Load(t, files(t, level, game)))
	chapel := g.World().Room("fen:chapel")
	g.Create("Alda", "human", "warrior").MoveTo(chapel)
	return g, chapel.Area
}

// brought lists the mobs that no reset made.
func brought(area *world.Area) []*world.Character {
	return slices.DeleteFunc(area.Mobs.Snapshot(), func(mob *world.Character) bool { return mob.Origin != nil })
}

// invasions lets days pass, and returns the announcement of each invasion by the day on which it began.
func invasions(g *gametest.Game, days int) (when []int, news []string) {
	for today := range days {
		g.Pass(day)
		for _, heard := range g.Drain() {
			if heard.Name == "Alda" && strings.Contains(heard.Line, "is invaded") {
				when, news = append(when, today+1), append(news, heard.Line)
			}
		}
	}
	return when, news
}

func TestArrivalsFollowTheCurveUpToTheCeiling(t *testing.T) {
	g, area := visit(t, rats+"#popn[0].Month.Change 0 4\n#popn[1].Month.Change 1 1\n#popn[2].Month.Change 3 0\n#story.Ceiling 25", "")
	for i, want := range []int{4, 9, 15, 21, 25, 25} {
		if g.Pass(month); len(brought(area)) != want {
			t.Fatalf("after month %d there are %d arrivals, want %d", i+1, len(brought(area)), want)
		}
	}
	g.Pass(60 * month) // through several resets
	if got := area.Mobs.Len(); got != 26 {
		t.Errorf("there are %d mobs, want the arrivals and the area's own rat", got)
	}
}

func TestMonstersRoamButKeepToOpenGround(t *testing.T) {
	g, area := visit(t, rats+"#popn[0].Change 60\n#story.Ceiling 60\n"+plan+"1 1 40 40 1 50 1", "")
	last, rooms, moves := map[*world.Character]*world.Room{}, map[def.Ref]bool{}, 0
	for range 120 {
		g.Pass(day)
		for _, mob := range brought(area) {
			if last[mob] != nil && last[mob] != mob.Room {
				moves++
			}
			last[mob], rooms[mob.Room.Def.ID] = mob.Room, true
		}
	}
	if len(last) != 100 || moves == 0 || len(rooms) != 2 || !rooms["fen:gate"] || !rooms["fen:moor"] {
		t.Errorf("%d monsters made %d moves in %v; want 100 to roam the gate and the moor", len(last), moves, rooms)
	}
}

func TestTheCalendarWaitsForAPlayerAndOutlastsARestart(t *testing.T) {
	g, area := visit(t, rats+"#popn[0].Change 30\n#story.Ceiling 100", "")
	g.Pass(10 * day)
	g.World().Player("Alda").MoveTo(g.World().Start)
	if g.Pass(5 * month); len(brought(area)) != 10 {
		t.Errorf("%d arrived in ten days and an absence, want 10", len(brought(area)))
	}
	g.Restart()
	g.Connect("Alda").MoveTo(g.World().Room("fen:chapel"))
	g.Drain()
	g.AsStaff("Alda", "invasion")
	if heard := fmt.Sprint(g.Drain()); !strings.Contains(heard, "day 11 of month 1") {
		t.Errorf("want day 11, got %s", heard)
	}
}

func TestEachKindOfEmergencyKeepsItsTimeAndTerms(t *testing.T) {
	const brief = "#emergency.Days 1\n#story.DaysFactor 2\n"
	for _, c := range []struct {
		name, level string
		when        []int
		terms       string
	}{
		{"random", "#emergency_control[0].Random 0\n#emergency.Mean.Variance.Min.Max.PercWin.Bonus 40 0 4 4 50 7",
			[]int{41, 81}, "a rat and 3 more of level 1! Defeat 2 within 2 seconds, for 7 gold each."},
		{"a gap of its own", "#emergency_control[0].Mean.Variance 30 0\n#emergency.Min.Max 1 1",
			[]int{31, 61, 91}, "by a rat of level 1! Defeat 1 within 2 seconds, for 400 gold each."},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, _ := visit(t, rats+brief+c.level, "#story.QuietSeconds 0")
			if when, news := invasions(g, 100); !slices.Equal(when, c.when) || !strings.HasSuffix(news[0], c.terms) {
				t.Errorf("on days %v: %q; want %v: %q", when, news, c.when, c.terms)
			}
		})
	}
	t.Run("a spread of gaps and sizes", func(t *testing.T) {
		g, _ := visit(t, rats+brief+"#emergency_control[0].Mean.Variance 20 5\n#emergency.Min.Max 2 3", "#story.QuietSeconds 0")
		when, news := invasions(g, 400)
		gaps := map[int]bool{}
		for i := 1; i < len(when); i++ {
			gaps[when[i]-when[i-1]] = true
		}
		if sizes := slices.Compact(slices.Sorted(slices.Values(news))); len(when) < 16 || len(when) > 24 || len(gaps) < 5 || len(sizes) != 2 {
			t.Errorf("on days %v: %q", when, sizes)
		}
	})
	for months, want := range map[int]int{0: 1, 4: 3} {
		t.Run(fmt.Sprintf("planned, in a story of %d months", months), func(t *testing.T) {
			g, _ := visit(t, rats+brief+plan+fmt.Sprintf("2 3 5 5 2 60 9\n#expertise[2].Mob bat\n#story.Months %d", months), "#story.QuietSeconds 0")
			when, news := invasions(g, 360)
			for i, today := range when {
				if today%120 <= 30 || today%120 > 90 || !strings.HasSuffix(news[i], "a bat and 4 more of level 1! Defeat 3 within 2 seconds, for 9 gold each.") {
					t.Errorf("on day %d: %s", today, news[i])
				}
			}
			if len(when) != want {
				t.Errorf("it came on days %v, want %d times", when, want)
			}
		})
	}
}

// manyAreas is a world in which every area has invasions and arrivals.
func manyAreas(t testing.TB, count int) *gametest.Game {
	more := map[string]string{"areas/town.yaml": "name: Town\nstart: a\nrooms: [{id: a, name: Square}]"}
	for i := range count {
		more[fmt.Sprintf("areas/a%d.yaml", i)] = fmt.Sprintf("name: Area %d\nrooms: [{id: a, name: A, exits: {north: b}}, {id: b, name: B}]\nmobs: [{id: rat, name: a rat, level: 1}]", i)
		more[fmt.Sprintf("areas/a%d.level", i)] = rats + "#emergency_control[0].Mean 10\n#popn[0].Change 1"
	}
	return gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, more)}))
}

func TestAreasTakeTurnsAndTheWorldHasQuietBetween(t *testing.T) {
	t.Parallel()
	g := manyAreas(t, 4)
	for i, name := range []string{"Alda", "Bram", "Cleo"} {
		g.Create(name, "human", "warrior").MoveTo(g.World().Room(def.Ref(fmt.Sprintf("a%d:a", i))))
	}
	when, news := invasions(g, 2500)
	if !slices.Equal(when, []int{11, 731, 1451, 2171}) {
		t.Fatalf("invasions began on days %v, want 720 apart", when)
	}
	for i, line := range news {
		if !strings.Contains(line, fmt.Sprintf("Area %d ", i%3)) {
			t.Errorf("invasion %d is out of turn: %s", i, line)
		}
	}
}

func BenchmarkPulseOfAnEmptyWorld(b *testing.B) {
	for _, count := range []int{1, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			g := manyAreas(b, count)
			for b.Loop() {
				g.Pass(1)
			}
		})
	}
}

func TestOnlyTheLatestBriefingsAreRemembered(t *testing.T) {
	t.Parallel()
	more := map[string]string{"areas/town.yaml": "name: Town\nstart: a\nrooms: [{id: a, name: Square}]", "configs/normal.level": `%LevelBriefing = "Hail."`}
	for i := range 200 {
		more[fmt.Sprintf("areas/a%d.yaml", i)] = "name: Area\nrooms: [{id: a, name: A}]"
	}
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, more)}))
	alda := g.Create("Alda", "human", "warrior")
	briefedIn := func(room def.Ref) bool {
		g.Drain()
		alda.MoveTo(g.World().Room(room))
		g.Pass(1)
		return strings.Contains(fmt.Sprint(g.Drain()), "Hail.")
	}
	for i := range 200 {
		briefedIn(def.Ref(fmt.Sprintf("a%d:a", i)))
	}
	if briefedIn("a0:a") || !briefedIn("town:a") {
		t.Error("of 201 briefings, want the first alone to be forgotten")
	}
}

func TestEveryShippedInvasionCanBeWon(t *testing.T) {
	t.Parallel()
	g := gametest.New(t, gametest.Load(t, load.Options{Game: load.Shipped()}))
	w, alda, stories := g.World(), g.Create("Alda", "human", "warrior"), 0
	for _, area := range w.Areas {
		s := area.Def.Settings
		if len(s.Monsters()) == 0 {
			continue
		}
		if stories++; s.Briefing.In("fr") == s.Briefing.In("en") {
			t.Errorf("%s lacks a briefing in two languages", area.Def.ID)
		}
		for _, entry := range s.Monsters() {
			alda.MoveTo(area.Rooms[0])
			winInvasion(t, g, entry)
			if level := w.Defs.Mobs[area.Def.Monster(entry)].Level; level < area.Def.MinLevel || level > area.Def.MaxLevel {
				t.Errorf("%s is of level %d, which is not its area's", area.Def.Monster(entry), level)
			}
		}
	}
	if stories < 20 {
		t.Errorf("only %d areas have a story", stories)
	}
}

// winInvasion starts one where Alda is, and has her defeat it all.
func winInvasion(t *testing.T, g *gametest.Game, entry int) {
	t.Helper()
	alda := g.World().Player("Alda")
	area, before := alda.Room.Area, alda.Gold()
	g.AsStaff("Alda", fmt.Sprint("invasion start ", entry))
	for _, mob := range brought(area) {
		if slices.Contains(mob.Keywords, "invader") {
			g.World().Defeat(mob, alda)
		}
	}
	g.Pass(1)
	if heard := fmt.Sprint(g.Drain()); !strings.Contains(heard, "is saved by Alda") || alda.Gold() <= before {
		t.Errorf("entry %d of %s was not won and paid: %s", entry, area.Def.ID, heard)
	}
}

func TestAClassicAreaIsInvadedByVnum(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(testenv.Corpus(t, "merc22", "area"))); err != nil {
		t.Fatal(err)
	}
	level := "#calendar.MonthSeconds 30\n%LevelBriefing = \"Mind the dogs.\"\n#expertise[1].Mob 3062\n#popn[0].Change 3"
	if err := os.WriteFile(filepath.Join(dir, "midgaard.level"), []byte(level), 0o600); err != nil {
		t.Fatal(err)
	}
	g := gametest.New(t, gametest.Load(t, load.Options{Game: load.Shipped(), Areas: []load.AreaPath{{Path: dir}}, StartRoom: "classic:3001"}))
	g.Create("Alda", "human", "warrior")
	if heard := fmt.Sprint(g.Drain()); !strings.Contains(heard, "Mind the dogs.") {
		t.Errorf("no briefing in %s", heard)
	}
	g.Pass(month)
	if mobs := brought(g.World().Start.Area); len(mobs) != 3 || mobs[0].Proto.ID != "classic:3062" {
		t.Errorf("%d arrived, want 3 of 3062", len(mobs))
	}
	winInvasion(t, g, 1)
}
