package diku

import (
	"slices"
	"strings"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

var plainHit = def.Attack{Noun: "hit", Harm: def.Bash | def.Weapons}

func TestMerc(t *testing.T) {
	l := load(t, sample(t, "merc"))
	l.wantProblems(t)
	equal(t, l.files[0].Dialect, "merc")
	equal(t, l.files[0].Counts, Counts{Rooms: 3, Mobs: 3, Objects: 6, Exits: 3, Resets: 11, Shops: 1, Helps: 2})
	equal(t, l.unusedCounts(), map[string]int{unusedProgramFiles: 2, unusedApplies: 1})
	if script := l.mobs["c:100"].Script; !strings.Contains(script.Source, `say("Mind the pans.")`) {
		t.Errorf("the inline program became:\n%s", script.Source)
	}
	l.mobs["c:100"].Script = nil
	equal(t, header(l.Areas[0]), def.Area{ID: "c/a", Name: "The Salt Works", Credits: "Odile", MinLevel: 3, MaxLevel: 12})
	equal(t, l.Helps, []*def.Help{
		{Topic: "salt works", Keywords: []string{"brine"}, Text: "   Brine is boiled here.", Imported: true},
		{Topic: "pans", Text: "For staff.", Rank: def.Builder, Imported: true},
	})

	equal(t, l.mobs["c:100"], &def.Mob{
		ID: "c:100", Name: "the old panner", Keywords: []string{"panner", "old"}, Line: "An old panner rakes the salt.",
		Description: "Her hands are\ncracked and white.", Level: 12, Sex: def.Female, Alignment: 350,
		Flags: def.Sentinel, Assists: def.AssistsKin, Traits: def.Traits{Status: def.DetectInvisible | def.Sneaking},
		Attack: plainHit, Behaviours: []string{"thief"},
	})
	equal(t, l.mobs["c:101"].Shop, &def.Shop{Buys: []def.ItemKind{def.KindWeapon, def.KindWand},
		SellPercent: 120, BuyPercent: 60, Opens: 6, Closes: 20})
	equal(t, l.mobs["c:102"].Flags, def.Roams|def.Pet)

	equal(t, l.items["c:100"], &def.Item{
		ID: "c:100", Name: "a salt rake", Keywords: []string{"rake"}, Line: "A rake lies here.",
		Description: "Its teeth are worn.", Details: []def.Detail{{Keywords: []string{"rake"}, Text: "Its teeth are worn."}},
		Kind: def.KindWeapon, Level: 6, Flags: def.Magical, Wear: def.WearWield, Weight: new(6 * def.One),
		Traits: def.Traits{Bonuses: map[def.Stat]int{def.Armour: 4, def.Saves: 2}},
		Weapon: &def.Weapon{Class: def.Dagger, Attack: def.Attack{Noun: "pierce", Harm: def.Pierce | def.Weapons}},
	})
	equal(t, l.items["c:101"].Flags, def.Fixed)
	equal(t, l.items["c:101"].Container,
		&def.Container{Capacity: 200, Lid: &def.Lock{State: def.Locked, Key: "c:102", Flags: def.Pickproof}})
	equal(t, l.items["c:103"].Spells, &def.Spells{Names: []string{"invisibility"}, Level: 8, Charges: 5})
	equal(t, l.items["c:104"].Drink, &def.Drink{Liquid: def.Liquid{Name: "salt water", Salty: true}, Capacity: 4, Amount: new(3)})
	equal(t, l.items["c:104"].Flags, def.Tainted)
	equal(t, l.items["c:105"].Gold, nil)

	equal(t, l.rooms["c:100"], &def.Room{
		ID: "c:100", Name: "The Pans", Description: "Shallow pans steam\n  in rows.", Terrain: def.City,
		Flags:   def.Dark | def.Indoors,
		Details: []def.Detail{{Keywords: []string{"pans", "steam"}, Text: "They are crusted."}},
		Exits: map[def.Direction]*def.Exit{
			def.North: {To: "c:101", Description: "A shed.", OneWay: true, Door: &def.Door{Name: "hatch",
				Keywords: []string{"hatch", "tarred"}, Lock: def.Lock{State: def.Locked, Key: "c:102", Flags: def.Pickproof}}},
			def.South: {Description: "Only mud.", OneWay: true},
		},
		Mobs: []*def.MobSpawn{{Mob: "c:100", Count: 1, WorldLimit: 2,
			Wears:   []*def.ItemSpawn{{Item: "c:100", Count: 1, Level: 10, Slot: def.SlotWield}},
			Carries: []*def.ItemSpawn{{Item: "c:102", Count: 1, Level: 10}}}},
		Items: []*def.ItemSpawn{{Item: "c:101", Count: 1, Level: 10,
			Contains: []*def.ItemSpawn{{Item: "c:105", Count: 1, Level: 10}}}},
	})
	shed := l.rooms["c:101"]
	equal(t, shed.Exits[def.South].Door, &def.Door{Name: "door", Keywords: []string{"door"}, Lock: def.Lock{State: def.Open}})
	equal(t, shed.Mobs[0].Sells, []*def.ItemSpawn{{Item: "c:103", Count: 1, Level: 14}, {Item: "c:100", Count: 1, Level: 6}})
	equal(t, shed.Pets, []def.Ref{"c:102"})
	equal(t, shed.Shuffle, 4)
	equal(t, l.rooms["c:102"].Flags, def.NoMob)
	equal(t, shed.Pos.Line, lineOf(t, sample(t, "merc"), "#101\nThe Shed"))
}

func header(area *def.Area) def.Area {
	a := *area
	a.Rooms, a.Mobs, a.Items = nil, nil, nil
	return a
}

func lineOf(t *testing.T, file, text string) int {
	t.Helper()
	before, _, found := strings.Cut(file, text)
	if !found {
		t.Fatalf("the file has no %q", text)
	}
	return strings.Count(before, "\n") + 1
}

func TestEnvy(t *testing.T) {
	l := load(t, sample(t, "envy"))
	l.wantProblems(t)
	equal(t, l.files[0].Dialect, "envy")
	equal(t, l.unusedCounts(), map[string]int{unusedGames: 1})
	equal(t, header(l.Areas[0]), def.Area{ID: "c/a", Name: "The Weir", Credits: "Bram", MinLevel: 10, MaxLevel: 20, Recall: "c:201"})
	equal(t, l.mobs["c:200"].Race, "fish")
	equal(t, l.mobs["c:200"].Status, def.Gills|def.Swimming|def.Burning)
	equal(t, l.items["c:200"].Spells, &def.Spells{Names: []string{"invisibility", "flesh armor"}, Level: 12})
	equal(t, l.items["c:201"].Weapon, &def.Weapon{Class: def.Axe, Attack: def.Attack{Noun: "chop", Harm: def.Slash | def.Weapons}})
	equal(t, l.items["c:201"].Flags, def.Tainted)
	weir := l.rooms["c:200"]
	equal(t, weir.Terrain, def.Underwater)
	equal(t, weir.Flags, def.Silent)
	equal(t, weir.Exits[def.Up].Door.Flags, def.Bashproof|def.Passproof)
	equal(t, weir.Mobs, []*def.MobSpawn{{Mob: "c:200", Count: 1, RoomLimit: 3,
		Wears:   []*def.ItemSpawn{{Item: "c:201", Count: 1, Level: 12, Slot: def.SlotOffHand}},
		Carries: []*def.ItemSpawn{{Item: "c:200", Count: 1, Level: 12}}}})

	equal(t, load(t, sample(t, "envy", "#RECALL 201", "#RECALL 3001")).Areas[0].Recall, "")
}

func TestEnvy1PairsMercMobsWithEnvyObjects(t *testing.T) {
	l := load(t, sample(t, "envy", "#RECALL 201", "", "0 Fish~ 0", "8 8 1"))
	l.wantProblems(t)
	equal(t, l.files[0].Dialect, "envy")
	equal(t, l.mobs["c:200"].Sex, def.Male)
	equal(t, l.mobs["c:200"].Status, def.Burning)
}

func TestROM(t *testing.T) {
	l := load(t, sample(t, "rom"))
	l.wantProblems(t)
	equal(t, l.files[0].Dialect, "rom")
	equal(t, l.unusedCounts(), map[string]int{unusedSocials: 2, unusedMobClasses: 1, unusedBodies: 1,
		unusedMaterials: 1, unusedPostures: 1, unusedRoomFlags: 1, unusedOwners: 1})
	equal(t, header(l.Areas[0]), def.Area{ID: "c/a", Name: "Bell Tower", Credits: "Isaura", MinLevel: 15, MaxLevel: 25})

	equal(t, l.mobs["c:300"], &def.Mob{
		ID: "c:300", Name: text.Markup("the <bright-green>troll</> ringer"), Keywords: []string{"ringer", "troll"},
		Line: "A troll hauls on the rope.", Level: 20, Sex: def.Either, Race: "troll", Alignment: -500,
		Position: new(def.Sleeping), Flags: def.Sentinel | def.Healer | def.Teacher,
		Assists: def.AssistsAll | def.AssistsKin, Faction: "c:7",
		Traits: def.Traits{
			Bonuses: map[def.Stat]int{def.Hitroll: 4},
			Status:  def.Sanctuary | def.Hasted | def.Regenerating | def.Infravision | def.DetectHidden,
			Immune:  def.Summon | def.Charm, Resists: def.Fire | def.Charm | def.Bash, Vulnerable: def.Iron | def.Acid,
		},
		HP: &def.Dice{Count: 5, Sides: 10, Bonus: 200}, Damage: &def.Dice{Count: 2, Sides: 6, Bonus: 5},
		Armour: new(65), Gold: new(26), Attack: def.Attack{Noun: "flaming bite", Harm: def.Fire | def.Magic},
		Skills: []string{"disarm", "dirt kicking"},
	})
	equal(t, l.mobs["c:301"], &def.Mob{
		ID: "c:301", Name: "a dove", Keywords: []string{"dove"}, Line: "A dove sits here.", Level: 3, Sex: def.Female,
		Position: new(def.Sitting), Flags: def.Wimpy | def.Roams, Assists: def.AssistsKin,
		Traits: def.Traits{Status: def.Flying}, Gold: new(2), Attack: plainHit,
	})

	equal(t, l.items["c:300"], &def.Item{
		ID: "c:300", Name: "a clapper", Keywords: []string{"clapper"}, Line: "A clapper lies here.",
		Kind: def.KindWeapon, Level: 18, Flags: def.Glowing | def.NoUncurse | def.Tainted, Wear: def.WearWield,
		Weight: new(25 * def.One / 2), Cost: new(1),
		Traits: def.Traits{Bonuses: map[def.Stat]int{def.Damroll: 2, def.Armour: 5}, Status: def.Flying, Resists: def.Fire | def.Cold},
		Weapon: &def.Weapon{Class: def.Mace, Attack: def.Attack{Noun: "pound", Harm: def.Bash | def.Weapons},
			Damage: &def.Dice{Count: 3, Sides: 5}, Flags: def.TwoHanded},
	})
	equal(t, l.items["c:301"].Container, &def.Container{Capacity: 100, MaxItem: 20, Lightens: 75, Lid: &def.Lock{State: def.Closed}})
	equal(t, l.items["c:301"].Cost, new(0))
	equal(t, l.items["c:302"].Spells, &def.Spells{Names: []string{"cure critical", "protection evil"}, Level: 15})
	equal(t, l.items["c:303"].Armour, new(7))
	equal(t, l.items["c:304"].Gold, new(21))
	equal(t, l.items["c:305"].Light, &def.LightSource{Hours: def.Endless})
	equal(t, l.items["c:305"].Wear, def.WearLight)
	equal(t, l.items["c:306"].Portal, &def.Portal{To: "c:301", Charges: 3})
	equal(t, l.items["c:307"].Furniture, &def.Furniture{Seats: 4, HealBonus: 50})
	equal(t, l.items["c:308"].Drink, &def.Drink{Liquid: def.Liquid{Name: "red wine", Alcohol: 2}, Capacity: 4, Amount: new(2)})
	equal(t, l.items["c:309"].Spells, &def.Spells{Names: []string{"earthquake"}, Level: 20, Charges: 2})
	equal(t, l.items["c:310"].Food, &def.Food{Hours: 8})
	equal(t, l.items["c:310"].Flags, def.Tainted)
	equal(t, l.items["c:311"].Spells, &def.Spells{Names: []string{"haste"}, Level: 10})

	equal(t, l.rooms["c:300"], &def.Room{
		ID: "c:300", Name: "The Ringing Floor", Flags: def.Indoors, MaxLevel: 5, HealBonus: 50, ManaBonus: -20,
		Exits: map[def.Direction]*def.Exit{def.Up: {To: "c:301", OneWay: true, Door: &def.Door{Name: "trapdoor",
			Keywords: []string{"trapdoor"}, Lock: def.Lock{State: def.Closed, Flags: def.Pickproof | def.Passproof}}}},
		Mobs: []*def.MobSpawn{{Mob: "c:300", Count: 1, WorldLimit: 4, RoomLimit: 2,
			Wears: []*def.ItemSpawn{{Item: "c:300", Count: 1, WorldLimit: 6, Slot: def.SlotWield},
				{Item: "c:303", Count: 1, Slot: def.SlotFloat}},
			Carries: []*def.ItemSpawn{{Item: "c:311", Count: 1, Level: 18, WorldLimit: 3}}}},
		Items: []*def.ItemSpawn{{Item: "c:301", Count: 1, Contains: []*def.ItemSpawn{{Item: "c:302", Count: 3}}}},
	})
	equal(t, l.rooms["c:301"].Flags, def.StaffOnly|def.NoMob)
	equal(t, l.rooms["c:301"].MinLevel, 51)
}

func TestROMAsItsEditorSavesIt(t *testing.T) {
	l := load(t, sample(t, "rom_olc"))
	l.wantProblems(t)
	equal(t, l.files[0].Dialect, "rom")
	equal(t, l.files[0].Counts, Counts{Rooms: 2, Mobs: 1, Objects: 1, Exits: 2, Resets: 4, Shops: 1, Helps: 1})
	equal(t, l.unusedCounts(), map[string]int{unusedAreaKeys: 4, unusedBodies: 1})
	equal(t, header(l.Areas[0]),
		def.Area{ID: "c/a", Name: text.Markup("<bright-yellow>Candle</> Street"), Credits: "Wick", MinLevel: 1, MaxLevel: 10})
	equal(t, l.mobs["c:401"].Damage, &def.Dice{Count: 1, Sides: 4, Bonus: -1})
	equal(t, l.mobs["c:401"].Behaviours, []string{"guard"})
	equal(t, l.rooms["c:401"].Mobs[0].Sells, []*def.ItemSpawn{{Item: "c:400", Count: 1}})
	equal(t, l.rooms["c:400"].Exits[def.East].Door.State, def.Closed)
	equal(t, l.Helps[0].Rank, def.Builder)
}

func TestEnvyAsItsEditorSavesIt(t *testing.T) {
	l := load(t, sample(t, "envy_olc"))
	l.wantProblems(t, `a.are:86: warning: unknown wear location "19"`, "a.are:23: warning: the trigger needs a number")
	equal(t, l.files[0].Dialect, "envy")
	equal(t, l.unusedCounts(), map[string]int{unusedAreaKeys: 2, unusedGames: 1,
		unusedObjectSpecials: 1, unusedItemTypes: 1, unusedRoomFlags: 1})
	equal(t, header(l.Areas[0]), def.Area{ID: "c/a", Name: "The Tannery", Credits: "Hide", MinLevel: 4, MaxLevel: 9,
		Recall: "c:501", ResetMessage: text.Markup("The vats <bold>bubble</>.")})
	equal(t, l.items["c:500"].Kind, def.KindClothing)
	equal(t, l.items["c:500"].Traits, def.Traits{Bonuses: map[def.Stat]int{def.MaxHP: 10}, Status: def.Infravision})
	equal(t, l.items["c:502"].Portal, &def.Portal{To: "c:501"})
	vats := l.rooms["c:500"]
	equal(t, vats.Name, text.Markup("<red>The Vats"))
	equal(t, vats.Terrain, def.Ice)
	equal(t, vats.Exits[def.North].Door.Lock, def.Lock{State: def.Locked, Flags: def.Pickproof | def.Secret})
	equal(t, l.rooms["c:501"].Exits[def.South].Door.Lock, def.Lock{State: def.Open})
}

func TestMercAsItsEditorSavesIt(t *testing.T) {
	l := load(t, sample(t, "merc", "#AREA\t", "#AREADATA\nRecall 3001\nName ", "Works~", "Works~\nEnd", "#ROOMS", "#ROOMDATA",
		"2 102 101", "35 102 101", "D 0 100 0 2\n", ""))
	l.wantProblems(t)
	equal(t, l.files[0].Dialect, "merc")
	equal(t, header(l.Areas[0]), def.Area{ID: "c/a", Name: "The Salt Works", Credits: "Odile", MinLevel: 3, MaxLevel: 12})
	equal(t, l.rooms["c:100"].Exits[def.North].Door.Lock, def.Lock{State: def.Closed, Key: "c:102", Flags: def.Pickproof})
}

func TestProgramsAreKept(t *testing.T) {
	same := func(got []program, want ...program) {
		t.Helper()
		for i := range got {
			got[i].pos, got[i].scriptPos = def.Pos{}, def.Pos{}
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	files := load(t, sample(t, "merc"), sample(t, "rom_olc"), sample(t, "envy_olc")).files
	same(files[0].areas[0].mobs[0].programs,
		program{trigger: "greet_prog", argument: "50", script: "if ispc($n)\n  say Mind the pans.\nendif\n"},
		program{trigger: "in_file_prog", file: "panner.prg"})
	same(files[0].programs, program{mob: 101, file: "factor.prg"})
	same(files[1].areas[0].mobs[0].programs, program{trigger: "GREET", vnum: 400, argument: "100"})
	same(files[1].programs, program{vnum: 400, script: "if ispc $n\n  mob echo The flames lean.\nendif\n"})
	same(files[2].areas[0].mobs[0].programs, program{trigger: "rand_prog", script: "cough\n"})
}
