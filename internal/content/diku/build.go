package diku

import (
	"strconv"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// The bounds that definitions put on their numbers.
const (
	maxAlignment = 1000
	maxQuantity  = 100_000 // of armour, pounds, draughts, hours of light, percent and bonuses
	maxPrice     = 1_000_000_000
	maxFoodHours = 1000
	maxCharges   = 1000
	maxSeats     = 100
	maxRecovery  = 1000
	maxLimit     = 10_000
	maxCount     = 100
	lastHour     = 23
)

// entry is a record with the definition made from it.
type entry[R, D any] struct {
	record *R
	def    *D
}

// register holds one of the three spaces of vnums.
type register[R, D any] map[int]entry[R, D]

type builder struct {
	Options
	problems *problem.List
	world    World

	mobs  register[mobRecord, def.Mob]
	items register[objectRecord, def.Item]
	rooms register[roomRecord, def.Room]
	lost  map[int]bool // vnums that may be in the unread part of a faulty file

	areaIDs  map[string]int // how often each has been wanted
	petShops []*roomRecord
	spawns   spawnState
	programs programState
}

// translator builds from one file.
type translator struct {
	*builder
	palette
	file    *File
	dialect string // never anyDialect
}

// Build joins the files of one vnum space, given in load order, and leaves them
// unchanged. What names something missing is skipped with a warning.
func Build(files []*File, opts Options, problems *problem.List) World {
	opts.SilverPerGold = max(opts.SilverPerGold, 1)
	b := &builder{
		Options:  opts,
		problems: problems,
		mobs:     register[mobRecord, def.Mob]{},
		items:    register[objectRecord, def.Item]{},
		rooms:    register[roomRecord, def.Room]{},
		lost:     map[int]bool{},
		areaIDs:  map[string]int{},
		spawns:   newSpawnState(),
		programs: newProgramState(),
	}
	votes := map[string]int{}
	for _, file := range files {
		votes[file.Dialect]++
	}
	// Each step needs the one before it done for every file.
	for _, step := range []func(translator){
		translator.claimVnums, translator.define, translator.assignJobs, translator.runResets,
		translator.gatherPrograms, translator.translatePrograms,
	} {
		for _, file := range files {
			step(translator{b, file.palette, file, file.dialectAmong(votes)})
		}
	}
	b.fillLateContainers()
	b.stockPetShops()
	return b.world
}

func (t translator) claimVnums() {
	for _, vnum := range t.file.lost {
		t.lost[vnum] = true
	}
	for _, area := range t.file.areas {
		claim(t.mobs, area.mobs, "mob", t.problems, func(m *mobRecord) head { return m.head })
		claim(t.items, area.objects, "object", t.problems, func(o *objectRecord) head { return o.head })
		claim(t.rooms, area.rooms, "room", t.problems, func(r *roomRecord) head { return r.head })
	}
}

func claim[R, D any](reg register[R, D], records []*R, noun string, problems *problem.List, headOf func(*R) head) {
	for _, record := range records {
		h := headOf(record)
		if first, taken := reg[h.vnum]; taken {
			problems.Errorf(h.pos, "%s %d is already defined at %s; renumber one, or load them into different vnum spaces",
				noun, h.vnum, headOf(first.record).pos)
			continue
		}
		reg[h.vnum] = entry[R, D]{record, new(D)}
	}
}

// define translates the records that won their vnums, and the helps.
func (t translator) define() {
	t.world.Unused = append(t.world.Unused, t.file.unused...)
	for _, record := range t.file.areas {
		if !record.hasHeader() && len(record.mobs)+len(record.objects)+len(record.rooms) == 0 {
			continue
		}
		area := t.areaFor(record)
		for _, m := range record.mobs {
			if e := t.mobs[m.vnum]; e.record == m {
				*e.def = t.mob(m)
				area.Mobs = append(area.Mobs, e.def)
			}
		}
		for _, o := range record.objects {
			if e := t.items[o.vnum]; e.record == o {
				*e.def = t.item(o)
				area.Items = append(area.Items, e.def)
			}
		}
		for _, r := range record.rooms {
			if e := t.rooms[r.vnum]; e.record == r {
				*e.def = t.room(r)
				area.Rooms = append(area.Rooms, e.def)
			}
		}
	}
	for _, help := range t.file.helps {
		t.addHelp(help)
	}
}

func (b *builder) ref(vnum int) def.Ref { return def.NewRef(b.Space, strconv.Itoa(vnum)) }

func (b *builder) note(kind string, pos def.Pos) {
	b.world.Unused = append(b.world.Unused, Unused{kind, pos})
}

func (b *builder) noteIf(present bool, kind string, pos def.Pos) {
	if present {
		b.note(kind, pos)
	}
}

// missing warns of a vnum that no file defines, unless an error already explains it.
func (b *builder) missing(pos def.Pos, noun string, vnum int, outcome string) {
	if !b.lost[vnum] {
		b.problems.Warnf(pos, "%s %d is in none of the files loaded; %s", noun, vnum, outcome)
	}
}

// key resolves the key of a door or lid.
func (b *builder) key(pos def.Pos, vnum int) def.Ref {
	if _, found := b.items[vnum]; found {
		return b.ref(vnum)
	}
	if vnum > 0 {
		b.missing(pos, "object", vnum, "the lock has no key")
	}
	return ""
}

// bound holds a number to its range, with a warning.
func (b *builder) bound(pos def.Pos, what string, n, low, high int) int {
	bounded := min(max(n, low), high)
	if bounded != n {
		b.problems.Warnf(pos, "%s %d is outside %d to %d; using %d", what, n, low, high, bounded)
	}
	return bounded
}

func (b *builder) boundDice(pos def.Pos, what string, d def.Dice) *def.Dice {
	d.Count = b.bound(pos, "the count of "+what, d.Count, 0, def.MaxDiceCount)
	d.Sides = b.bound(pos, "the sides of "+what, d.Sides, 0, def.MaxDiceValue)
	d.Bonus = b.bound(pos, "the bonus of "+what, d.Bonus, -def.MaxDiceValue, def.MaxDiceValue)
	if d.Count == 0 || d.Sides == 0 {
		d.Count, d.Sides = 0, 0
	}
	return &d
}

// gold converts ROM's silver, rounding up so that nothing priced becomes free.
func (b *builder) gold(pos def.Pos, silver int64) *int {
	gold := max(silver, 0) / int64(b.SilverPerGold)
	if silver%int64(b.SilverPerGold) > 0 {
		gold++
	}
	return new(b.bound(pos, "the worth in gold", narrow(gold), 0, maxPrice))
}

// recoveryBonus converts a percentage of the usual rate.
func (b *builder) recoveryBonus(pos def.Pos, rate int) int {
	return b.bound(pos, "the recovery rate", rate, 0, usualRate+maxRecovery) - usualRate
}

// fallBack warns of a value that no table has.
func (b *builder) fallBack(pos def.Pos, what, value, fallback string) {
	b.problems.Warnf(pos, "unknown %s %s; using %s", what, quote(value), fallback)
}

// names gives a mob or an item its name, keywords and line, making up from the
// others whichever the file leaves empty.
func (t translator) names(short, keywordList, long string) (name text.Text, keywords []string, line text.Text) {
	name, keywords, line = t.line(short), t.keywords(keywordList), t.styled(long)
	if len(keywords) == 0 {
		keywords = t.keywords(short)
	}
	if len(keywords) == 0 {
		keywords = []string{"something"}
	}
	if name == "" {
		name = text.Plain(keywords[0])
	}
	if line == "" {
		line = name + " is here."
	}
	return name, keywords, line.Capital()
}

// details leaves out those with nothing to name them by or nothing to show.
func (t translator) details(records []detailRecord) (details []def.Detail) {
	for _, record := range records {
		detail := def.Detail{Keywords: t.keywords(record.keywords), Text: t.styled(record.text)}
		if len(detail.Keywords) > 0 && detail.Text != "" {
			details = append(details, detail)
		}
	}
	return details
}
