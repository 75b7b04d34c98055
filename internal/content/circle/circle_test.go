package circle

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivefold/internal/content/diku"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.IgnoreTypes(def.Pos{}), cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

// samples reads the files that match a pattern, in which PART stands for each part.
func samples(t testing.TB, pattern string) (files []source.File) {
	t.Helper()
	for _, part := range Parts() {
		name := strings.ReplaceAll(pattern, "PART", part)
		file, err := source.Read(os.DirFS("testdata"), name, filepath.Base(name))
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	return files
}

func build(sources ...source.File) (world diku.World, lines []string) {
	var problems problem.List
	var files []*File
	for _, file := range sources {
		files = append(files, Parse(file, &problems))
	}
	world = Build(files, diku.Options{Space: "c", SilverPerGold: 10}, &problems)
	for _, p := range problems {
		lines = append(lines, p.String())
	}
	return world, lines
}

func TestTbaMUD(t *testing.T) {
	world, problems := build(samples(t, "tba/PART/7.PART")...)
	equal(t, problems, []string{
		"7.wld:19: warning: room 9999 is in none of the files loaded; the exit west leads nowhere",
		"7.shp:2: warning: object 799 is in none of the files loaded; the shop does without it",
	})
	unused := map[string]int{}
	for _, u := range world.Unused {
		unused[u.Kind]++
	}
	equal(t, unused, map[string]int{
		unusedScripts: 4, unusedDiagonals: 1, unusedDeathTraps: 1, unusedAttributes: 1, unusedClassLimits: 1, unusedSpells: 1,
		unusedSchedules: 1, unusedConditions: 1, unusedRemovals: 1, unusedShopTalk: 1, unusedShopRules: 1, unusedShopBreaks: 1,
		"applies to sex, age, height and the like": 1,
	})

	a := world.Areas[0]
	equal(t, def.Area{ID: a.ID, Name: a.Name, Credits: a.Credits, MinLevel: a.MinLevel, MaxLevel: a.MaxLevel},
		def.Area{ID: "c/7", Name: "Canal Lock", Credits: "Odile", MinLevel: 2, MaxLevel: 9})
	equal(t, a.Rooms[0], &def.Room{
		ID: "c:700", Name: text.Markup("The <bright-red>Lock</> Stairs"), Description: "   Steps go down {steeply} to the water.",
		Terrain: def.City, Flags: def.Indoors | def.Safe,
		Details: []def.Detail{{Keywords: []string{"steps", "stairs"}, Text: "They are green."}},
		Exits: map[def.Direction]*def.Exit{
			def.North: {To: "c:701", Description: "A hut.", OneWay: true, Door: &def.Door{Name: "hatch", Keywords: []string{"hatch"},
				Lock: def.Lock{State: def.Locked, Key: "c:701", Flags: def.Pickproof | def.Secret}}},
			def.South: {To: "c:702", OneWay: true},
		},
		Mobs: []*def.MobSpawn{{Mob: "c:700", Count: 1, WorldLimit: 1,
			Wears:   []*def.ItemSpawn{{Item: "c:700", Count: 1, Slot: def.SlotWield}},
			Carries: []*def.ItemSpawn{{Item: "c:701", Count: 1, WorldLimit: 2}}}},
		Items: []*def.ItemSpawn{{Item: "c:704", Count: 1}},
	})
	equal(t, a.Rooms[1].Description, "Write to keeper@nowhere.example for rates.")
	equal(t, a.Rooms[1].Items, []*def.ItemSpawn{{Item: "c:702", Count: 1, Contains: []*def.ItemSpawn{{Item: "c:703", Count: 1}}}})
	equal(t, a.Rooms[2].Terrain, def.Underwater)

	equal(t, a.Mobs[0], &def.Mob{
		ID: "c:700", Name: "the lock keeper", Keywords: []string{"keeper", "lock"}, Line: "The lock keeper leans on a beam.",
		Description: "She has forearms like hawsers.", Level: 12, Sex: def.Female, Alignment: 400, Position: new(def.Sitting),
		Flags: def.Sentinel | def.Protected, Assists: def.AssistsAll,
		Traits: def.Traits{Status: def.DetectInvisible, Immune: def.Charm, Bonuses: map[def.Stat]int{def.Hitroll: 3}},
		HP:     &def.Dice{Count: 3, Sides: 8, Bonus: 120}, Damage: &def.Dice{Count: 2, Sides: 4, Bonus: 1},
		Armour: new(30), Gold: new(25), Attack: def.Attack{Noun: "maul", Harm: def.Bash | def.Weapons},
		Shop: &def.Shop{Sells: []*def.ItemSpawn{{Item: "c:705", Count: 1}}, Buys: []def.ItemKind{def.KindFood, def.KindWeapon},
			SellPercent: 150, BuyPercent: 25, Opens: 6, Closes: 23},
	})
	equal(t, a.Mobs[1].Flags, def.Aggressive|def.Roams)

	equal(t, a.Items[0], &def.Item{
		ID: "c:700", Name: "a windlass", Keywords: []string{"windlass"}, Line: "A windlass lies here.",
		Description: "It is bent.", Details: []def.Detail{{Keywords: []string{"windlass"}, Text: "It is bent."}},
		Kind: def.KindWeapon, Level: 3, Flags: def.Magical, Wear: def.WearWield, Weight: new(4 * def.One), Cost: new(10),
		Traits: def.Traits{Status: def.Infravision, Bonuses: map[def.Stat]int{def.Hitroll: 1}},
		Weapon: &def.Weapon{Class: def.Mace, Attack: def.Attack{Noun: "bludgeon", Harm: def.Bash | def.Weapons}, Damage: &def.Dice{Count: 2, Sides: 3}},
	})
	equal(t, a.Items[2].Flags, def.Fixed)
	equal(t, a.Items[2].Container, &def.Container{Capacity: 80, Lid: &def.Lock{State: def.Locked, Key: "c:701"}})
	equal(t, a.Items[3].Spells, &def.Spells{Names: []string{"detect hidden", "cure light"}, Level: 8})
	equal(t, a.Items[4].Kind, def.KindFountain)
	equal(t, a.Items[4].Drink.Liquid.Name, "water")
	equal(t, a.Items[5].Food, &def.Food{Hours: 6})
}

func TestCircle3(t *testing.T) {
	world, problems := build(samples(t, "circle3/8.PART")...)
	equal(t, problems, nil)
	a := world.Areas[0]
	equal(t, a.Name, "Towpath")
	equal(t, a.Rooms[0].Description, "Mail @nobody about the mud.")
	equal(t, a.Rooms[0].Flags.Has(def.Dark), true)
	equal(t, a.Rooms[0].Mobs[0].Wears, []*def.ItemSpawn{{Item: "c:800", Count: 1, WorldLimit: 10, Slot: def.SlotNeck}})
	equal(t, a.Mobs[0].Status, def.DetectInvisible)
	equal(t, a.Mobs[0].Shop, &def.Shop{Sells: []*def.ItemSpawn{{Item: "c:801", Count: 1}}, Buys: []def.ItemKind{def.KindArmour},
		SellPercent: 110, BuyPercent: 90})
	equal(t, a.Items[0].Armour, new(3))
	equal(t, a.Items[1].Spells.Names, []string{"identify"})
}

func TestRecordsGoToTheZoneThatOwnsThem(t *testing.T) {
	const rest = "\nA~\n~\n0 0 0\nS\n"
	world, problems := build(
		source.File{Name: "1.zon", Text: "#1\nOne~\n100 299 5 2\nS\n$"},
		source.File{Name: "2.wld", Text: "#200" + rest + "#300" + rest + "$"})
	equal(t, problems, nil)
	got := map[text.Text]def.Ref{}
	for _, a := range world.Areas {
		got[a.Name] = a.Rooms[0].ID
	}
	equal(t, got, map[text.Text]def.Ref{"One": "c:200", "Zone 2": "c:300"})
}

func TestFaults(t *testing.T) {
	const room, mob = "#1\nA~\n~\n0 0 0\n", "#1\na~\na~\nA.~\n~\n0 0 0 E\n"
	for _, c := range []struct{ name, text, want string }{
		{"a.wld", "#1\nA~\nNo end.\n", "a.wld:3: error: the room's description has no ~ to end it"},
		{"a.wld", "#1\nA~\n" + strings.Repeat("x", maxString+1) + "~", "a.wld:3: error: the room's description is over the limit of 256 KiB; a ~ may be missing"},
		{"a.wld", "#1\nA~\n~\n0 a+b 0\nS\n$", `a.wld:4: error: expected a number or letters for the room's flags, but found "a+b"`},
		{"a.wld", "#1\nA~\n~\n0 0\nS\n$", "a.wld:4: error: expected a number for the sector, but the line ends"},
		{"a.wld", room + "D12\n~\n~\n0 0 0\nS\n$", "a.wld:5: error: there is no direction 12; they run from 0 to 9"},
		{"a.wld", room + "S\n" + room + "S\n$", "a.wld:6: error: room 1 is already defined at a.wld:1; renumber one, or load them into different vnum spaces"},
		{"a.wld", room + "S\n", `a.wld:5: warning: the file ends without "$"; it may have been cut short`},
		{"a.wld", "#AREA\n$", `a.wld:1: error: expected a room, which starts with a line such as "#3001", but found "#AREA"`},
		// The second room is still read, and its exit to the first is not blamed.
		{"a.wld", room + "#2\nB~\n~\n0 0 0\nD0\n~\n~\n0 0 1\nS\n$", `a.wld:5: error: expected an exit (D0), an extra description (E) or the end of the room (S), but found "#2"`},
		{"a.mob", mob + "1 20 10 many 1d1+0\n$", `a.mob:7: error: expected the hit dice, such as 2d6+3, but found "many"`},
		{"a.mob", mob + "1 20 10 1d1+1 1d1+0\n0 0\n8 8 0\n$", `a.mob:10: error: expected a line such as "Str: 18", or the E that ends them, but found "$"`},
		{"a.obj", "#1\na~\na~\nA.~\n~\n1 0 0\n0 0 0 0\n", "a.obj:7: error: expected the object's weight, cost and rent, but the file ends"},
		{"a.zon", "#1\nA~\n199 5 2\nX 0 1 1 1\nS\n$", `a.zon:4: error: expected a reset (M, O, P, G, E, D, R, T or V) or the S that ends them, but found "X"`},
		{"a.shp", "v3.0~\n#1~\n-1\nNaN\n$", `a.shp:4: error: expected a number from 0 to 1000 for the selling factor, but found "NaN"`},
		{"a.shp", "v3.0~\n#1~\n-1\n1\n1\nsocks\n$", `a.shp:6: error: expected a number for an item type, but found "socks"`},
		{"a.txt", "", "a.txt: error: the files of a CircleMUD world end in .zon, .wld, .mob, .obj, .shp"},
	} {
		_, problems := build(source.File{Name: c.name, Text: c.text})
		equal(t, problems, []string{c.want})
	}
}

func TestReadingStopsAfterManyFaults(t *testing.T) {
	_, problems := build(source.File{Name: "a.wld", Text: strings.Repeat("#1\nA~\n~\nx\n", 2*maxFaults)})
	equal(t, len(problems), maxFaults+1)
}

// FuzzWorld replaces one file of the sample world.
func FuzzWorld(f *testing.F) {
	world := samples(f, "tba/PART/7.PART")
	for _, files := range [][]source.File{world, samples(f, "circle3/8.PART")} {
		for i, file := range files {
			f.Add(uint8(i), file.Text)
		}
	}
	f.Fuzz(func(t *testing.T, part uint8, content string) {
		var problems problem.List
		var files []*File
		for i, file := range world {
			if i == int(part)%len(world) {
				file.Text = source.Decode([]byte(content))
			}
			before := len(problems)
			files = append(files, Parse(file, &problems))
			if found := problems[before:]; found.HasErrors() != files[i].Failed {
				t.Errorf("Failed is %t, with %v", files[i].Failed, found)
			}
		}
		Build(files, diku.Options{Space: "c"}, &problems)
		for _, p := range problems {
			if p.Pos.File == "" || p.Pos.Line < 1 {
				t.Errorf("a problem has no place: %v", p)
			}
		}
	})
}
