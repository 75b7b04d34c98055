package areamap

import (
	"bytes"
	"encoding/xml"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/testenv"
	"fivefold/internal/text"
)

var rewrite = flag.Bool("rewrite", false, "draw docs/slackwater.svg again; look at it")

func mustDraw(t testing.TB, game *def.Game, area *def.Area) []byte {
	t.Helper()
	svg, err := SVG(game, area)
	if err != nil {
		t.Fatal(err)
	}
	return svg
}

// element is a picture, or a part of one, as an XML reader sees it.
type element struct {
	Class  string    `xml:"class,attr"`
	Href   string    `xml:"href,attr"`
	Title  string    `xml:"title"`
	Texts  []string  `xml:"text"`
	Uses   []element `xml:"use"`
	Groups []element `xml:"g"`
}

func parse(t *testing.T, svg []byte) (root element) {
	t.Helper()
	if err := xml.Unmarshal(svg, &root); err != nil {
		t.Fatal(err)
	}
	return root
}

// contents gives the class, symbols and words of each thing drawn, by its tooltip.
func (e element) contents() map[string]string {
	found := map[string]string{}
	for _, panel := range e.Groups {
		for _, thing := range panel.Groups {
			parts := []string{thing.Class}
			for _, use := range thing.Uses {
				parts = append(parts, use.Href)
			}
			found[thing.Title] = strings.Join(append(parts, thing.Texts...), " ")
		}
	}
	return found
}

func drawFile(t *testing.T, name, content string) element {
	t.Helper()
	game, problems := Alone(source.File{Name: name, Text: content})
	if game == nil {
		t.Fatal(problems)
	}
	return parse(t, mustDraw(t, game, game.Areas[0]))
}

func wantDrawn(t *testing.T, picture element, want map[string]string) {
	t.Helper()
	got := picture.contents()
	for tooltip, content := range want {
		if got[tooltip] != content {
			t.Errorf("%q is drawn as %q, want %q", tooltip, got[tooltip], content)
		}
	}
}

func TestEachKindOfExitAndRoom(t *testing.T) {
	picture := drawFile(t, "k.yaml", `name: Keep
start: hall
mobs: {id: clerk, name: a clerk, level: 1, shop: {}}
rooms:
- id: hall
  name: Hall
  flags: [safe]
  exits:
    north: {to: shop, door: gate}
    east: {to: vault, door: {name: grille, state: locked}}
    south: {to: maze, one_way: true}
    west: moor:edge
    up: {to: loft, door: {name: hatch, state: open}}
    down: {to: pit, one_way: true}
- {id: shop, name: Shop, mobs: clerk, exits: {west: {to: nook, door: {name: panel, flags: [secret]}}, east: {to: vault, one_way: true}}}
- {id: vault, name: Vault, exits: {north: {to: shop, one_way: true}, down: moor:cave}}
- {id: maze, name: Maze, shuffle: 4, exits: {east: {to: maze, one_way: true}, west: {to: hall, one_way: true}, south: {to: vault, one_way: true}}}
- {id: nook, name: Nook, exits: {west: {to: cell, one_way: true}, up: attic}}
- {id: cell, name: Cell}
- {id: loft, name: Loft}
- {id: attic, name: Loft}
- {id: pit, name: Pit}
- {id: isle, name: Isle, terrain: deep_water}`)
	wantDrawn(t, picture, map[string]string{
		"Hall (k:hall)":         "room start #start #safe Hall",
		"Shop (k:shop)":         "room #shop Shop",
		"Maze (k:maze)":         "room #maze Maze",
		"Vault (k:vault)":       "room #number Vault 1",
		"Loft (k:attic)":        "room #number Loft 3",
		"moor:edge (moor:edge)": "elsewhere moor:edge",

		"north from k:hall to k:shop: gate (closed)":         "straight #closed",
		"east from k:hall to k:vault: grille (locked)":       "straight #locked",
		"west from k:shop to k:nook: panel (secret, closed)": "straight secret #closed",
		"west from k:hall to moor:edge":                      "straight",
		"west from k:nook to k:cell, one way":                "straight #one-way",
		"east from k:shop to k:vault":                        "round",
		"east from k:maze to k:maze":                         "stub #loop",
		"south from k:maze to k:vault, one way":              "stub #number #one-way 1",
		"up from k:hall to k:loft: hatch (open)":             "stair #up #open #number 2",
		"down from k:hall to k:pit, one way":                 "stair #down #one-way Pit",
		"down from k:vault to moor:cave":                     "stair elsewhere #down moor:cave",
	})
	for _, want := range []string{"Keep", "Main level", "1 level up", "1 level down", "Not joined to the rest", "deep water", "secret door"} {
		if !slices.Contains(picture.Texts, want) {
			t.Errorf("%q is not among %q", want, picture.Texts)
		}
	}
}

func TestTheLegendHoldsOnlyWhatIsUsed(t *testing.T) {
	picture := drawFile(t, "a.yaml", "name: A\nrooms: {id: a, name: A, terrain: ice, flags: [safe]}")
	if want := []string{"A", "1 room · north is at the top", "Main level", "ice", "safe room"}; !slices.Equal(picture.Texts, want) {
		t.Errorf("got %q, want %q", picture.Texts, want)
	}
}

func TestAClassicFileKeepsItsWaysOut(t *testing.T) {
	room := func(vnum, exits string) string { return "#" + vnum + "\nRoom~\n~\n0 0 0\n" + exits + "S\n" }
	picture := drawFile(t, "old.are", "#AREA Old~\n#ROOMS\n"+room("1", "D0\n~\n~\n0 -1 700\n")+room("2", "D5\n~\n~\n0 -1 800\n")+"#0\n#$\n")
	wantDrawn(t, picture, map[string]string{
		"room 700 (classic:700)":              "elsewhere room 700",
		"north from classic:1 to classic:700": "straight",
		"down from classic:2 to classic:800":  "stair elsewhere #down room 800",
	})
}

func TestHostileNames(t *testing.T) {
	const markup = `</text><script>&amp;"'%d]]>`
	for _, name := range []string{markup, "\x00\x1b\xff\uFFFE", "", strings.Repeat("界", 500)} {
		exits := map[def.Direction]*def.Exit{def.Up: {To: def.Ref(name + "x")}, def.East: {To: "b:b", Door: &def.Door{Name: name}}}
		area := &def.Area{Name: text.Plain(name), Credits: name, Rooms: []*def.Room{{ID: def.Ref(name), Name: text.Plain(name), Exits: exits}}}
		svg := mustDraw(t, &def.Game{}, area)
		if picture := parse(t, svg); bytes.Contains(svg, []byte("<script")) || name == markup && picture.Title != markup {
			t.Errorf("%q is not kept as text", name)
		}
	}
}

func TestLimits(t *testing.T) {
	for rooms, want := range map[int]string{0: "no rooms", MaxRooms + 1: "at most 5000"} {
		if _, err := SVG(&def.Game{}, &def.Area{Rooms: make([]*def.Room, rooms)}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %d rooms, got %v, want %q", rooms, err, want)
		}
	}
}

func TestTheManualsPictureIsCurrent(t *testing.T) {
	game, area := town(t)
	want, path := mustDraw(t, game, area), filepath.Join(testenv.Root(t), "docs", "slackwater.svg")
	if *rewrite {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Errorf("%s is out of date (%v); run: go test ./internal/content/areamap -rewrite", path, err)
	}
}
