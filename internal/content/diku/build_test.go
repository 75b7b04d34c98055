package diku

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

func TestAnyDialectFollowsItsCompanions(t *testing.T) {
	const rooms = " #ROOMS #1 Fen~~ 0 0 0 D0 ~~ 3 -1 1 S #0 #HELPS 51 A~ b~ 0 $~ #$"
	for _, c := range []struct {
		header     string
		companions []string
		want       def.LockFlags
		rank       def.Rank
	}{
		{"", []string{"envy"}, def.Bashproof, def.Builder},
		{"", []string{"envy", "rom", "rom_olc"}, def.Passproof, def.Player},
		{"", nil, def.Passproof, def.Player},
		{"#AREA Fen~", []string{"rom"}, def.Bashproof, def.Builder},
	} {
		texts := []string{c.header + rooms}
		for _, name := range c.companions {
			texts = append(texts, sample(t, name))
		}
		l := load(t, texts...)
		equal(t, l.rooms["c:1"].Exits[def.North].Door.Flags, c.want)
		equal(t, l.Helps[0].Rank, c.rank)
	}
	load(t, rooms, sample(t, "merc")).wantProblems(t, `a.are:1: warning: unknown lock "3"; using no door`)
}

func TestAreasAndTheirIDs(t *testing.T) {
	l := loadFiles(t,
		source.File{Name: "help.are", Text: "#HELPS 0 A~ b~ 0 $~ #$"},
		source.File{Name: "old/FEN.ARE", Text: "#ROOMS #1 a~~ 0 0 0 S #0 #$"},
		source.File{Name: "new/fen.are", Text: "#AREA One~ #AREA Two~ #ROOMS #2 a~~ 0 0 0 S #0 #$"},
		source.File{Name: "more.are", Text: "#ROOMS #3 a~~ 0 0 0 S #0 #$"})
	var got []string
	for _, area := range l.Areas {
		got = append(got, fmt.Sprint(area.ID, " ", area.Name, " ", area.Pos.File, " ", len(area.Rooms)))
	}
	equal(t, got, []string{"c/fen FEN old/FEN.ARE 1", "c/fen-2 One new/fen.are 0", "c/fen-3 Two new/fen.are 2"})
}

func TestTitles(t *testing.T) {
	for written, want := range map[string]title{
		"{ 5 35} Ann     Reed Beds ": {5, 35, "Ann", "Reed Beds"},
		"{ 5-50 } Annette Reed Beds": {5, 50, "Annette", "Reed Beds"},
		"{ All } Ann Lee  Fen":       {0, 0, "Ann Lee", "Fen"},
		"{None } Ann Fen":            {0, 0, "Ann", "Fen"},
		"{10 20 Ann Fen":             {10, 20, "Ann", "Fen"},
		"10 20} Ann Fen":             {10, 20, "Ann", "Fen"},
		"{rare} Ann Fen":             {0, 0, "Ann", "Fen"},
		"{1 2} Fen":                  {1, 2, "", "Fen"},
		"Ann\tReed Beds":             {0, 0, "Ann", "Reed Beds"},
		"All Hallows {r":             {0, 0, "", "All Hallows {r"},
	} {
		if got := readTitle(written); got != want {
			t.Errorf("%q gives %+v, want %+v", written, got, want)
		}
	}
}

func TestDanglingVnumsAreSkipped(t *testing.T) {
	l := load(t, sample(t, "merc", "2 102 101", "2 900 901", "M 0 100 2 100", "M 0 902 2 100", "O 0 101 1 100", "O 0 101 1 903",
		"G 1 103", "G 1 904", "R 0 101 4", "D 0 100 2 1\nR 0 905 4", "M 100 SPEC", "M 906 SPEC", "0\n\n#SPECIALS",
		"907 0 0 0 0 0 1 1 0 23\n0\n#SPECIALS", "#102\nThe Stable", "#103\nThe Stable"))
	var got []string
	for _, p := range l.problems {
		equal(t, p.Severity, problem.Warning)
		got = append(got, strings.Replace(p.Message, " is in none of the files loaded", "", 1))
	}
	equal(t, got, []string{
		"room 901; the exit north leads nowhere", "object 900; the lock has no key", "mob 907; its shop is skipped",
		"mob 906; its special is skipped", "mob 902; this M reset is skipped", "room 903; this O reset is skipped",
		"object 904; this G reset is skipped", "room 102; this M reset is skipped",
		"room 100 has no door in direction 2; this D reset is skipped", "room 905; this R reset is skipped",
		"room 102; the pet shop has no stock",
	})
	pans := l.rooms["c:100"]
	equal(t, pans.Exits[def.North].Description, "A shed.")
	equal(t, pans.Exits[def.North].Door.Lock, def.Lock{State: def.Locked, Flags: def.Pickproof})
	equal(t, len(pans.Mobs)+len(pans.Items), 0)
	equal(t, len(l.rooms["c:101"].Mobs[0].Sells), 1)

	l = load(t, sample(t, "rom", "3 0 0 301 0", "3 0 0 900 0"), sample(t, "envy", "RECALL 201", "RECALL 901"))
	l.wantProblems(t, "a.are:93: warning: room 900", "b.are:2: warning: room 901")
	equal(t, l.items["c:306"].Kind, def.KindOther)
}

func TestReferencesReachLaterFiles(t *testing.T) {
	l := load(t, "#AREA Fen~ #ROOMS #1 a~~ 0 0 0 D0 ~~ 0 0 100 S #0 #RESETS P 0 102 0 101\nM 0 101 1 1\nG 0 104 0\nS #$", sample(t, "merc"))
	l.wantProblems(t)
	equal(t, l.rooms["c:1"].Exits[def.North].To, "c:100")
	equal(t, l.rooms["c:1"].Mobs[0].Sells, []*def.ItemSpawn{{Item: "c:104", Count: 1, Level: 1}})
	equal(t, l.rooms["c:100"].Items[0].Contains[1].Item, "c:102")
}

func TestDuplicateVnumsNameBothPlaces(t *testing.T) {
	l := load(t, "#AREA A~ #ROOMS\n#1 First~~ 0 0 0 S #0 #$", "#AREA B~ #ROOMS\n\n#1 Second~~ 0 0 0 S #0 #$")
	l.wantProblems(t, "b.are:3: error: room 1 is already defined at a.are:2")
	equal(t, l.rooms["c:1"].Name, "First")
}

func TestARepeatedDirectionReplacesTheFirst(t *testing.T) {
	l := load(t, "#ROOMS #1 a~~ 0 0 0 D0 old~~ 0 0 1 D0 new~~ 0 0 1 D1 ~~ 0 0 0 S #0 #$")
	l.wantProblems(t)
	equal(t, l.files[0].Counts.Exits, 3)
	equal(t, l.rooms["c:1"].Exits, map[def.Direction]*def.Exit{def.North: {To: "c:1", Description: "new", OneWay: true}})
}

func TestOddResets(t *testing.T) {
	with := func(resets string) *loaded { return load(t, sample(t, "merc"), "#RESETS\n"+resets+"\nS #$") }
	with("G 0 100 0").wantProblems(t, "b.are:2: warning: no M reset comes before this G reset")
	with("M 0 100 0 100\nG 0 100 0").wantProblems(t, "b.are:2: warning: mob 100 never appears")
	with("P 0 100 0 102").wantProblems(t, "b.are:2: warning: object 102 is not a container")
	with("D 0 100 0 7").wantProblems(t, `b.are:2: warning: unknown door state "7"`)
	with(strings.Repeat("P 0 101 0 101\n", maxNesting+1)).wantProblems(t, "b.are:10: warning: containers may be reset at most 8 deep")
	load(t, sample(t, "merc", "O 0 101 1 100", "*")).wantProblems(t, "a.are:156: warning: no reset loads container 101")
	load(t, sample(t, "rom", "P 1 302 0 301 3", "P 1 301 0 301 100\nP 1 302 0 301 100")).
		wantProblems(t, "a.are:173: warning: containers may be reset at most")

	l := with("O 0 101 0 100\nP 0 105 0 101\nM 0 102 1 100\nE 0 100 0 16\nE 0 103 0 16")
	l.wantProblems(t)
	pans := l.rooms["c:100"]
	equal(t, len(pans.Items), 1)
	equal(t, len(pans.Items[0].Contains), 1)
	equal(t, pans.Mobs[1].Carries, []*def.ItemSpawn{{Item: "c:103", Count: 1, Level: 1}})
	equal(t, l.items["c:100"].Level, 1)
}

func TestValuesOutsideTheTables(t *testing.T) {
	l := load(t, sample(t, "rom", "troll~\nABGTab", "Yeti~\nABGTabz", "flbite", "glare", "sleep stand either", "float stand neutral",
		"large 0", "lrage 0", "mace 3 5", "spear 3 5", "18 125 1 G", "18 125 1 0", "armor 0 AK", "water 0 AK", "'red wine'", "'sap'",
		"'earthq'", "'Moonfall'", "0 DRS 0", "0 DRS 11", "0 PQ 9", "0 PQ -1", "4 0 301", "-1 0 301", "D 0 300 4 1\n", "",
		"10 502", "10 777", "6 8 2", "0 8 9"))
	l.wantProblems(t, `a.are:8: warning: unknown position "float"`, `a.are:8: warning: unknown attack "glare"`,
		`a.are:26: warning: unknown sex "9"`, `a.are:69: warning: unknown item type "water"`, `a.are:109: warning: unknown liquid "sap"`)
	unused := l.unusedCounts()
	equal(t, []int{unused[unusedRaces], unused[unusedSectors], unused[unusedMobFlags], unused[unusedSpellNumbers], unused[unusedPositions]},
		[]int{1, 2, 1, 1, 1})
	equal(t, l.mobs["c:300"].Race, "yeti")
	equal(t, l.mobs["c:300"].Attack, plainHit)
	equal(t, l.items["c:300"].Weapon.Class, def.Exotic)
	equal(t, l.items["c:309"].Spells.Names, []string{"moonfall"})
	equal(t, l.rooms["c:300"].Exits[def.Up].Door, nil)
	equal(t, []def.Terrain{l.rooms["c:300"].Terrain, l.rooms["c:301"].Terrain}, []def.Terrain{def.Inside, def.Field})
}

func TestEmptyNamesAreMadeUp(t *testing.T) {
	l := load(t, "#OBJECTS #1 ~Old Boot~~~ 13 0 1 0 0 0 0 1 0 0 #2 ~~~~ 13 0 1 0 0 0 0 1 0 0 #0 #ROOMS #1 ~~ 0 0 0 S #0 #$")
	equal(t, l.items["c:1"].Keywords, []string{"old", "boot"})
	equal(t, l.items["c:2"].Line, "Something is here.")
	equal(t, l.rooms["c:1"].Name, "Room 1")
}

// The ranges themselves are checked by load.
func TestEveryNumberIsBounded(t *testing.T) {
	for _, name := range sampleNames {
		whole := sample(t, name)
		for _, at := range regexp.MustCompile(`-?\d+`).FindAllStringIndex(whole, -1) {
			for _, extreme := range []string{"99999999999999999999", "-99999999999999999999"} {
				load(t, whole[:at[0]]+extreme+whole[at[1]:])
			}
		}
	}
	l := load(t, sample(t, "rom", "20 4 5d10+200", "5000 4 0d0+0"))
	l.wantProblems(t, "a.are:8: warning: the level 5000 is outside 0 to 1000; using 1000", "a.are:8: warning: the hit dice 0 could leave")
	equal(t, l.mobs["c:300"].HP, nil)
}

func TestFilesCanBeBuiltAgain(t *testing.T) {
	l := load(t, sample(t, "merc"), sample(t, "rom"))
	var problems problem.List
	equal(t, Build(l.files, testOptions, &problems), l.World)
	equal(t, Build(l.files, Options{Space: "c", SilverPerGold: 100}, &problems).Areas[1].Mobs[0].Gold, new(3))
}
