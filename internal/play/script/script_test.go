package script_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/testenv"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func TestTranscripts(t *testing.T) { gametest.Transcripts(t) }

func newGame(t testing.TB, files map[string]string) *gametest.Game {
	t.Helper()
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, files)}))
	g.Create("Alda", "human", "warrior")
	g.Drain()
	return g
}

// withCage is a game whose cage answers speech with a line of code, which is line 9 of its file.
func withCage(t testing.TB, code string) *gametest.Game {
	t.Helper()
	return newGame(t, map[string]string{"areas/t.yaml": `name: T
start: hall
rooms: [{id: hall, name: Hall, mobs: parrot}]
mobs: [{id: parrot, name: a parrot, level: 1}]
`, "areas/u.yaml": `name: U
rooms:
  - id: cage
    name: Cage
    exits: {up: "t:hall"}
    script: |
      def on_speech(me, who, words):
          pass
          ` + code + "\n"})
}

// hear has Alda say something in the cage, and returns all that comes of it.
func hear(g *gametest.Game, words string) link.Ready {
	alda := g.World().Player("Alda")
	alda.MoveTo(g.World().Room("u:cage"))
	g.World().Flush()
	return g.Engine.Step(link.Line{Conn: alda.Player.Conn, Text: "say " + words})
}

func TestOnlyTheSourceIsMarkup(t *testing.T) {
	ready := hear(withCage(t, `tell(who, ("<green>%s</>" % words)[:-3] + chr(27))`), "<red>x</>")
	want := text.Markup("<green><<red>x<</></>")
	for _, output := range ready.Output {
		if output.Text == want {
			return
		}
	}
	t.Errorf("no %q in %+v", want, ready.Output)
}

func TestWhatIsLogged(t *testing.T) {
	for code, want := range map[string]string{
		`fail(words)`:           "a script was stopped [{at areas/u.yaml:9} {of u:cage} {cause fail: blarg} {unreported 0}]",
		`do(words, who)`:        "a script types a command that is not open to it [{at areas/u.yaml:9} {name blarg}]",
		`do("drop all", who)`:   "a script tries to force a command that is not harmless [{at areas/u.yaml:9} {name drop}]",
		`cast(words + "", who)`: "a script casts a spell that the game lacks [{at areas/u.yaml:9} {name blarg}]",
	} {
		g := withCage(t, code)
		if logs := hear(g, "blarg").Logs; len(logs) != 1 || fmt.Sprint(logs[0].Message, " ", logs[0].Fields) != want {
			t.Errorf("%s logs %v, want %s", code, logs, want)
		}
		if logs := hear(g, "blarg").Logs; len(logs) != 0 {
			t.Errorf("%s logs again: %v", code, logs)
		}
	}
}

func TestNoArgumentsMakeAFunctionPanic(t *testing.T) {
	values := []string{"None", "me", "who", "who.room.exits", `"parrot"`, `""`, "-1", "1 << 70", `everyone("parrot")[0]`, "hour"}
	g := withCage(t, "pass")
	cage := g.World().Room("u:cage").Def
	for _, function := range def.ScriptFunctions() {
		for i := range len(values) * len(values) {
			args := []string{values[i%len(values)], values[i/len(values)], values[i%len(values)], values[i/len(values)]}
			call := fmt.Sprintf("%s(%s)", function.Name, strings.Join(args[:len(function.Params)], ", "))
			cage.Script = &def.Script{Source: "def on_speech(me, who, words):\n  " + call}
			for _, entry := range hear(g, "hello").Logs {
				if entry.Severity == link.Failure {
					t.Fatalf("%s: %v", call, entry)
				}
			}
		}
	}
	gametest.CheckWorld(t, g.World())
}

func manual(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "scripts.md"))
	if err != nil {
		t.Fatal(err)
	}
	return string(page)
}

func TestTheManualsExamplePlaysAsShown(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(manual(t), -1)
	g := newGame(t, map[string]string{"areas/ferry.yaml": blocks[0][1]})
	var played strings.Builder
	for line := range strings.Lines(blocks[1][1]) {
		if typed, found := strings.CutPrefix(line, "> "); found {
			played.WriteString(line)
			g.Type("Alda", strings.TrimSpace(typed))
			g.Pass(2 * world.Second)
			for _, heard := range g.Drain() {
				played.WriteString(heard.Line + "\n")
			}
		}
	}
	if diff := cmp.Diff(blocks[1][1], played.String()); diff != "" {
		t.Errorf("-manual +game:\n%s", diff)
	}
}

func TestTheManualListsTheWholeAPI(t *testing.T) {
	page := manual(t)
	var want, got []string
	for _, handler := range def.ScriptHandlers() {
		owners := strings.Replace(strings.Join(handler.Owners, ", "), "mob, item, room", "all", 1)
		want = append(want, fmt.Sprintf("`%s(%s)` | %s |", handler.Name, strings.Join(handler.Params, ", "), owners))
	}
	for _, function := range def.ScriptFunctions() {
		want = append(want, fmt.Sprintf("`%s(%s)`", function.Name, strings.Join(function.Params, ", ")))
	}
	for _, row := range regexp.MustCompile("(?m)^\\| (`on_.*?\\)` \\|.*?\\||`\\w+\\(.*?\\)`)").FindAllStringSubmatch(page, -1) {
		got = append(got, row[1])
	}
	for kind, attributes := range def.ScriptAttributes() {
		want = append(want, attributes...)
		row := regexp.MustCompile(`(?m)^\| ` + kind + ` \|.*`).FindString(page)
		for _, name := range regexp.MustCompile("`(\\w+)`").FindAllStringSubmatch(row, -1) {
			got = append(got, name[1])
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-game +manual:\n%s", diff)
	}
}

func TestTheStockMercProgramsRun(t *testing.T) {
	defs, report := load.Game(load.Options{
		Game: testenv.Town(t), Areas: []load.AreaPath{{Path: testenv.Corpus(t, "merc22", "area")}}, StartRoom: "classic:3001",
	})
	for _, p := range report.Problems {
		if strings.Contains(p.Message, "program") || strings.HasPrefix(p.Message, "script:") || strings.HasSuffix(p.Message, "the line is left out") {
			t.Error(p)
		}
	}
	g := gametest.New(t, defs)
	w, alda := g.World(), g.Create("Alda", "human", "warrior")
	var heard strings.Builder
	step := func(message link.Message) {
		ready := g.Engine.Step(message)
		for _, entry := range ready.Logs {
			if entry.Message == "a script was stopped" || entry.Severity == link.Failure {
				t.Error(entry)
			}
		}
		for _, output := range ready.Output {
			heard.WriteString(output.Text.Unstyled())
		}
	}
	scripted := 0
	for _, area := range defs.Areas {
		for _, proto := range area.Mobs {
			if space, _ := proto.ID.Split(); proto.Script == nil || space != "classic" {
				continue
			}
			scripted++
			// The lowest rolls take every first branch, and the higher ones most of the rest.
			for _, roll := range []int{1, 45} {
				provoke(w, alda, proto, roll, step)
			}
		}
	}
	if scripted != 14 {
		t.Errorf("%d mobs have programs, want 14", scripted)
	}
	for _, line := range []string{"Spare some gold?", "Wow!  Thank you!", "My Girlfriend left me", "Litterbug!", "a better place"} {
		if !strings.Contains(heard.String(), line) {
			t.Errorf("nobody said %q", line)
		}
	}
	gametest.CheckWorld(t, w)
}

// provoke does to a new mob all that its programs could answer.
func provoke(w *world.World, player *world.Character, proto *def.Mob, roll int, step func(link.Message)) {
	w.Dice("script").Script(slices.Repeat([]int{roll}, 10_000)...)
	square := w.Room("classic:3005")
	mob := w.NewMob(proto, w.Settings)
	mob.MoveTo(square)
	name := mob.Keywords[0]
	for _, line := range []string{"say What are you looking at?", "emote shivers", "drop 1 gold", "give 100 gold " + name, "kill " + name} {
		player.AddGold(100)
		player.MoveTo(square)
		step(link.Line{Conn: player.Player.Conn, Text: line})
		for range w.Rounds(2) {
			player.Refill()
			step(link.Pulse{})
		}
	}
	if mob.Room != nil {
		w.Defeat(mob, player)
	}
	step(link.Pulse{})
}

func BenchmarkSpeechHandler(b *testing.B) {
	g := withCage(b, `mentions(words, "hello") and say("Hello, %s." % who.name)`)
	for b.Loop() {
		hear(g, "hello")
	}
}

func TestAMobThatMovesItselfTicksOnceInALargeArea(t *testing.T) {
	area := "name: T\nstart: last\nrooms:\n  - {id: first, name: First, mobs: crow}\n"
	for i := range 600 {
		area += fmt.Sprintf("  - {id: r%d, name: Room}\n", i)
	}
	g := newGame(t, map[string]string{"areas/t.yaml": area + `  - {id: last, name: Last}
mobs:
  - id: crow
    name: a crow
    level: 1
    script: |
      def on_tick(me):
          move(me, room("last"))
          say("caw")
`})
	g.Pass(world.Pulses(g.World().Settings.NPC.Seconds) * world.Second)
	caws := 0
	for _, heard := range g.Drain() {
		caws += strings.Count(heard.Line, "caw")
	}
	if caws != 1 {
		t.Errorf("%d ticks in one period", caws)
	}
}
