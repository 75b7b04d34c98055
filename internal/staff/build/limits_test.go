package build_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
)

const shed = `name: The Shed
start: shed
rooms: [{id: shed, name: A Shed}]
mobs: [{id: rat, name: a rat, level: 1}]
items: [{id: key, name: a key}]
`

// open starts a game of one room and any more files, with Alda in it.
func open(t *testing.T, rank def.Rank, files map[string]string) *gametest.Game {
	t.Helper()
	t.Parallel()
	files["areas/shed.yaml"] = shed
	dir := filepath.Join(t.TempDir(), "game")
	if err := os.CopyFS(dir, gametest.Files(t, files)); err != nil {
		t.Fatal(err)
	}
	opts := load.Options{Game: os.DirFS(dir), GameName: dir}
	g := gametest.New(t, gametest.Load(t, opts))
	g.OpenWorkshop(opts)
	g.Create("Alda", "human", "warrior").Player.Rank = rank
	g.Drain()
	return g
}

func want(t *testing.T, g *gametest.Game, line, answer string) {
	t.Helper()
	if got := g.Do("Alda", line); !strings.Contains(got, answer) {
		t.Fatalf("%.60q was answered with %q, want %q", line, got, answer)
	}
}

func TestABuilderHasOnlySoManyAreas(t *testing.T) {
	files := map[string]string{}
	for i := range 15 {
		files[fmt.Sprintf("areas/a%d.yaml", i)] = "name: Empty\n"
	}
	g := open(t, def.Builder, files)
	g.Create("Bram", "human", "warrior")
	for i := range 15 {
		g.AsStaff("Bram", fmt.Sprint("grant alda a", i))
	}
	want(t, g, "area new last The Last", "You begin the area")
	want(t, g, "area new extra One Too Many", "at most 16 areas")
	g.AsStaff("Bram", "grant alda shed")
	want(t, g, "mob shed:rat level 2", "not granted")
}

func TestTheEditorHoldsOnlySoMuch(t *testing.T) {
	g := open(t, def.Admin, map[string]string{})
	long := strings.Repeat("x", 4000)
	for _, line := range []string{"room description", long, long} {
		g.Do("Alda", line)
	}
	want(t, g, long, "That line is left out")
	want(t, g, ".", "description is now")
	if got := len(g.World().Start.Def.Description); got != 2*len(long)+1 {
		t.Errorf("the description has %d bytes, want the two lines that fitted", got)
	}
}

func TestAClassicAreaIsToBeConverted(t *testing.T) {
	g := open(t, def.Admin, map[string]string{
		"areas/old.are": "#AREA { 1  5} Nobody  Old Town~\n#ROOMS\n#100\nA Lane~\nIt is old.\n~\n0 0 0\nS\n#0\n#$\n",
	})
	want(t, g, "link north classic:100", "and back")
	want(t, g, "north", "A Lane")
	want(t, g, "room name A Street", "fivefold convert")
	want(t, g, "area new classic Mine", "is taken")
	want(t, g, "unlink south", "is gone")
}

func TestEveryFieldCanBeAskedAbout(t *testing.T) {
	g := open(t, def.Admin, map[string]string{})
	listed := regexp.MustCompile(`(?:Not set:|Its fields are) (.*)\.`)
	asked := 0
	var ask func(prefix, answer string)
	ask = func(prefix, answer string) {
		names := listed.FindStringSubmatch(answer)
		if names == nil {
			return
		}
		for name := range strings.SplitSeq(strings.Replace(names[1], " and ", ", ", 1), ", ") {
			asked++
			switch got := g.Do("Alda", prefix+name); {
			case strings.HasPrefix(got, "You edit"):
				want(t, g, ".abort", "as it was")
			case strings.Contains(got, "It takes "), strings.Contains(got, "Its fields are "):
				ask(prefix+name+".", got)
			default:
				t.Errorf("%q was answered with %q", prefix+name, got)
			}
		}
	}
	for _, thing := range []string{"area ", "room ", "exit north ", "mob rat ", "item key "} {
		ask(thing, g.Do("Alda", thing))
	}
	if asked < 100 {
		t.Errorf("only %d fields were listed", asked)
	}
}

func TestNoPlayersPrefixIsTaken(t *testing.T) {
	g := open(t, def.Admin, map[string]string{})
	want(t, g, "d", "You cannot go that way.")
	want(t, g, "i", "You are carrying")
	want(t, g, "unl", "unlock")
	want(t, g, "exi", "no way")
}
