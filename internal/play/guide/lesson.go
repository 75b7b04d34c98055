package guide

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/play/recruit"
	"fivefold/internal/play/travel"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxSupplied bounds the mobs and items ever made for one pupil, so that no lesson can be farmed.
const maxSupplied = 40

func (p *pupil) finish(ch *world.Character, l *def.Lesson) {
	p.Done = append(p.Done, l.ID)
	ch.Changed()
}

// begin sets the first lesson that is still to do, or else takes leave.
func (t *tutor) begin(ch *world.Character, p *pupil, praise text.Text) {
	l := t.due(p)
	for ; l != nil && (t.achieved(ch, l) || t.passedBy(ch, l)); l = t.due(p) {
		p.finish(ch, l)
	}
	if l == nil {
		t.say(ch, praise)
		t.say(ch, t.guide.Farewell)
		p.rest()
		return
	}
	p.lesson, p.patience = l, patience{}
	how := t.way(ch, p)
	// Words with nothing marked in them only lead up to the task, which is otherwise given on arrival.
	if how == "" && l.Say.Unstyled() == string(l.Say) {
		how = l.Hint
	}
	t.say(ch, praise)
	t.say(ch, l.Say, l.Classes[ch.Class().Name], how)
	t.handOver(ch, p)
	t.supply(ch, p)
	t.awaitIdleness(ch, p)
}

// review moves on if the lesson has been done, and reports whether it had.
func (t *tutor) review(ch *world.Character, p *pupil) bool {
	switch l := p.lesson; {
	case p.did(l) || t.achieved(ch, l):
		t.begin(ch, p, l.Praise)
	case t.passedBy(ch, l):
		t.begin(ch, p, "")
	default:
		t.supply(ch, p)
		return false
	}
	return true
}

// achieved judges the goals that can be told by looking at the pupil.
func (t *tutor) achieved(ch *world.Character, l *def.Lesson) bool {
	switch {
	case len(l.Type) > 0, l.Defeat != "":
		return false
	case l.Carry != "":
		return carried(ch, l.Carry) != nil
	case l.Wear != "":
		return slices.ContainsFunc(ch.Equipment(), func(it *world.Item) bool { return it.Proto.ID == l.Wear })
	case l.Open != "":
		return ch.Find(func(it *world.Item) bool { return it.Proto.ID == l.Open && it.Lock == def.Open }) != nil
	case l.Capture != "":
		return slices.ContainsFunc(recruit.Of(ch), func(r *recruit.Recruit) bool { return r.Proto.ID == l.Capture })
	case l.Field != "":
		return slices.ContainsFunc(recruit.Of(ch), func(r *recruit.Recruit) bool { return r.Proto.ID == l.Field && r.InParty })
	case l.Level > 0:
		return ch.Level >= l.Level
	case l.Learn != "":
		return ch.Learned(l.Learn) > 0
	}
	return t.inPlace(ch, l)
}

func carried(ch *world.Character, item def.Ref) *world.Item {
	return ch.Find(func(it *world.Item) bool { return it.Proto.ID == item })
}

// passedBy reports whether the pupil has gone on from an optional lesson: to the next room, or the next level.
func (t *tutor) passedBy(ch *world.Character, l *def.Lesson) bool {
	if !l.Optional {
		return false
	}
	later := t.guide.Lessons[slices.Index(t.guide.Lessons, l)+1:]
	next := slices.IndexFunc(later, func(other *def.Lesson) bool { return other.Room != "" && other.Room != l.Room })
	return next >= 0 && t.inPlace(ch, later[next]) || len(later) > 0 && later[0].Level > 0 && t.achieved(ch, later[0])
}

// place is where a lesson is done, or nil if anywhere will do.
func (t *tutor) place(ch *world.Character, l *def.Lesson) *world.Room {
	if guilds := ch.Class().Guilds; l.Guild && len(guilds) > 0 {
		return t.w.Room(guilds[0])
	}
	return t.w.Room(l.Room)
}

func (t *tutor) inPlace(ch *world.Character, l *def.Lesson) bool {
	room := t.place(ch, l)
	return room == nil || room == ch.Room
}

// way is a sentence on how to reach the lesson's room, for a pupil who is elsewhere.
func (t *tutor) way(ch *world.Character, p *pupil) text.Text {
	const spelledOut = 3
	if p.distance = 0; t.inPlace(ch, p.lesson) {
		return ""
	}
	room := t.place(ch, p.lesson)
	route := travel.Route(ch, room)
	switch p.distance = len(route); {
	case len(route) == 0:
		return text.F("(Type '<command>recall</>', and then '<command>guide</>'.)")
	case len(route) > spelledOut:
		return text.F("(%s: type '<command>run %s</>'.)", room.Def.Name, travel.Steps(route))
	}
	steps := make([]text.Text, len(route))
	for i, direction := range route {
		steps[i] = text.F("<command>%s</>", direction.String())
	}
	return text.F("(%s: go %s.)", room.Def.Name, text.Join(steps, ", then "))
}

func (p *pupil) maySupply(ch *world.Character) bool {
	if p.Supplied >= maxSupplied {
		return false
	}
	p.Supplied++
	ch.Changed()
	return true
}

func (t *tutor) handOver(ch *world.Character, p *pupil) {
	for _, gift := range p.lesson.Gifts {
		if carried(ch, gift.Item) != nil || !p.maySupply(ch) {
			continue
		}
		for _, item := range t.w.SpawnItems(gift, gift.Count) {
			if ch.MayCarry(item, ch) != nil {
				item.Litter(ch.Room)
				ch.Sendf("Your hands are full, so %s drops %s at your feet.", t.guide.Name, item.Name)
			} else {
				item.GiveTo(ch)
				ch.Sendf("%s gives you %s.", t.guide.Name, item.Name)
			}
		}
	}
}

// supply replaces what others have taken from the lesson's room, so that nobody waits for a reset.
func (t *tutor) supply(ch *world.Character, p *pupil) {
	l, room := p.lesson, ch.Room
	if room.Def.ID != l.Room || ch.InFight() {
		return
	}
	for _, spawn := range l.Items {
		lying := slices.ContainsFunc(room.Items, func(it *world.Item) bool { return it.Proto.ID == spawn.Item })
		if lying || carried(ch, spawn.Item) != nil || !p.maySupply(ch) {
			continue
		}
		for _, item := range t.w.SpawnItems(spawn, spawn.Count) {
			item.Litter(room)
			ch.Sendf("%s finds you %s, and leaves it on the ground.", t.guide.Name, item.Name)
		}
	}
	proto := t.w.Defs.Mobs[l.Mob]
	free := func(mob *world.Character) bool {
		return mob.Proto != nil && mob.Proto.ID == l.Mob && mob.Master == nil && !mob.InFight()
	}
	if proto != nil && !slices.ContainsFunc(room.Characters, free) && p.maySupply(ch) {
		mob := t.w.NewMob(proto, room.Area.Def.Settings)
		mob.MoveTo(room)
		world.Act{Actor: mob}.ShowPassing("$n is sent in.")
	}
}
