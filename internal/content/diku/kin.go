package diku

import (
	"strconv"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// Zone is an area of a related format, in the terms that it shares with ROM.
// Its texts have ROM's colour codes, and its coins count as silver. Flags and
// shops differ too much, so its reader adds them to the definitions.
type Zone struct {
	Pos                def.Pos
	ID, Name, Credits  string
	MinLevel, MaxLevel int

	Mobs    []*Mob
	Objects []*Object
	Rooms   []*Room
	Resets  []Reset
}

// Head is what every record of a [Zone] starts with.
type Head struct {
	Pos  def.Pos
	Vnum int
}

// Names are the words for a mob or an object.
type Names struct{ Keywords, Short, Long string }

// Detail is an extra description.
type Detail struct{ Keywords, Text string }

// Mob is a mobile of a [Zone].
type Mob struct {
	Head
	Names
	Description                      string
	Level, Alignment, Hitroll, Coins int
	Armour                           int // in tens, down from 10
	HP, Damage                       def.Dice
	Sex, Position                    int
	Attack                           string // ROM's word
}

// Object is an object of a [Zone].
type Object struct {
	Head
	Names
	Kind def.ItemKind
	// Values are in ROM's order. Words take their place for weapon classes, attacks and spells.
	Values               [5]int
	Words                [5]string
	Level, Pounds, Coins int
	Details              []Detail
	Applies              []Apply
}

// Apply is a change to whoever wears an [Object].
type Apply struct {
	Pos          def.Pos
	Stat, Amount int
}

// Room is a room of a [Zone].
type Room struct {
	Head
	Name, Description string
	Exits             []Exit
	Details           []Detail
}

// Exit is a way out of a [Room].
type Exit struct {
	Pos                   def.Pos
	Direction             def.Direction
	Description, Keywords string
	Lock                  int // 1 for a door, and 2 if it is pickproof
	Key, To               int
}

// Reset is an M, O, P, G, E or D command, less its first number.
type Reset struct {
	Pos     def.Pos
	Command byte
	Args    [3]int
}

// BuildZones is [Build] for zones. The lost vnums are those of records that
// could not be read, and references to them are not reported.
func BuildZones(zones []*Zone, lost []int, opts Options, problems *problem.List) World {
	files := []*File{{lost: lost}}
	for _, zone := range zones {
		// The extension keeps an id with a dot in it whole.
		files = append(files, &File{Name: zone.ID + ".zone", Dialect: rom, palette: paletteOf("", false), areas: []*areaRecord{zone.record()}})
	}
	world := Build(files, opts, problems)
	var unused []Unused
	for _, u := range world.Unused {
		if u.Kind != unusedBodies { // which every ROM mob has, and none of these
			unused = append(unused, u)
		}
	}
	world.Unused = unused
	return world
}

// SpellInSlot is the name of the spell that Diku and Merc number so, or empty.
func SpellInSlot(slot int) string {
	name, _ := spellOf(value{number: slot}, mercShape)
	return name
}

// LiquidNumbered is ROM's word for a liquid that Diku and Merc number so, or else the number.
func LiquidNumbered(number int) string {
	if number >= 0 && number < len(liquidTypes) {
		return liquidTypes[number].name
	}
	return strconv.Itoa(number)
}

func (z *Zone) record() *areaRecord {
	area := &areaRecord{pos: z.Pos, name: z.Name, author: z.Credits, low: z.MinLevel, high: z.MaxLevel}
	for _, m := range z.Mobs {
		area.mobs = append(area.mobs, m.record())
	}
	for _, o := range z.Objects {
		area.objects = append(area.objects, o.record())
	}
	for _, r := range z.Rooms {
		area.rooms = append(area.rooms, r.record())
	}
	for _, r := range z.Resets {
		area.resets = append(area.resets, resetRecord{pos: r.Pos, command: r.Command, args: r.Args})
	}
	return area
}

func (m *Mob) record() *mobRecord {
	named := func(names []string, number int) string {
		if number >= 0 && number < len(names) {
			return names[number]
		}
		return strconv.Itoa(number)
	}
	return &mobRecord{
		head: head{m.Pos, m.Vnum}, shape: romShape, keywords: m.Keywords, short: m.Short, long: m.Long, description: m.Description,
		alignment: m.Alignment, level: m.Level, sex: named(sexNames, m.Sex), position: named(positionNames, m.Position),
		wealth: m.Coins, hitroll: m.Hitroll, hp: m.HP, damage: m.Damage, attack: m.Attack,
		armour: [3]int{m.Armour, m.Armour, m.Armour},
	}
}

func (o *Object) record() *objectRecord {
	const tenths = 10
	record := &objectRecord{
		head: head{o.Pos, o.Vnum}, shape: romShape, keywords: o.Keywords, short: o.Short, long: o.Long,
		level: o.Level, weight: narrow(int64(o.Pounds) * tenths), cost: o.Coins, details: detailRecords(o.Details),
	}
	for _, t := range itemTypes {
		if t.kind == o.Kind && record.itemType == 0 {
			record.itemType = t.number
		}
	}
	for i := range record.values {
		record.values[i] = value{o.Values[i], o.Words[i]}
	}
	for _, a := range o.Applies {
		record.applies = append(record.applies, apply{pos: a.Pos, stat: a.Stat, amount: a.Amount})
	}
	return record
}

func (r *Room) record() *roomRecord {
	record := &roomRecord{head: head{r.Pos, r.Vnum}, name: r.Name, description: r.Description,
		healRate: usualRate, manaRate: usualRate, details: detailRecords(r.Details)}
	for _, e := range r.Exits {
		record.exits = append(record.exits, exitRecord{e.Pos, e.Direction, e.Description, e.Keywords, e.Lock, e.Key, e.To})
	}
	return record
}

func detailRecords(details []Detail) []detailRecord {
	records := make([]detailRecord, len(details))
	for i, d := range details {
		records[i] = detailRecord{d.Keywords, d.Text}
	}
	return records
}
