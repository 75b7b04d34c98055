package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// witnesses lists the scripted things that notice what someone does in a room:
// the room, the other mobs who are awake, what lies there, and what the doer carries.
func witnesses(place *world.Room, doer *world.Character) (things []thing) {
	if place.Def.Script != nil {
		things = append(things, room{place})
	}
	for _, ch := range place.Characters {
		if mob := (character{ch}); mob.script() != nil && ch != doer && ch.Awake() {
			things = append(things, mob)
		}
	}
	return appendCarried(appendScripted(things, place.Items), doer)
}

func appendCarried(things []thing, ch *world.Character) []thing {
	if !ch.CarriesScript() {
		return things
	}
	return appendScripted(things, ch.Items)
}

func appendScripted(things []thing, items []*world.Item) []thing {
	for _, it := range items {
		if it.Proto.Script != nil {
			things = append(things, item{it})
		}
	}
	return things
}

func (f *feature) entered(e world.Entry) {
	who, place := e.Who, e.Who.Room
	if !who.IsPlayer() && (e.From == nil || !place.Area.Occupied()) {
		return
	}
	for _, me := range witnesses(place, who) {
		f.soon(me, "on_enter", func() bool { return who.Room == place && me.room() == place }, character{who})
	}
}

func (f *feature) stepped(step *world.Step) {
	if me := (character{step.Who}); me.script() != nil {
		f.soon(me, "on_arrive", always)
	}
}

// leaving runs its handlers at once, since they decide whether the step is taken.
func (f *feature) leaving(step *world.Step) error {
	who := step.Who
	if !who.IsPlayer() || step.Fleeing {
		return nil
	}
	for _, me := range witnesses(step.From, who) {
		handler := f.handler(me, "on_leave")
		if handler == nil || !me.present() || me.room() != step.From {
			continue
		}
		consents := f.newRun(me).call(handler, me, character{who}, starlark.String(step.Exit.Direction().String()))
		switch {
		case who.Room != step.From:
			return nil
		case !consents && !isStaff(who):
			return world.Refusal("You cannot go that way.")
		}
		// The handler may have shut the door, or laid hold of the player.
		if err := who.MayStep(step.Exit, false); err != nil {
			return err
		}
	}
	return nil
}

func (f *feature) said(speech world.Speech) {
	place := speech.Who.Room
	for _, me := range witnesses(place, speech.Who) {
		f.soon(me, "on_speech", func() bool { return me.room() == place }, character{speech.Who}, starlark.String(speech.Words.Unstyled()))
	}
}

func (f *feature) shown(s world.Sighting) {
	act, place := s.Act, s.Room
	if act.Actor == nil {
		return
	}
	for _, me := range witnesses(place, act.Actor) {
		if f.handler(me, "on_act") == nil {
			continue
		}
		viewer := eyesOf(me)
		if s.Passing && !viewer.Notices(act.Actor) {
			continue
		}
		seen := starlarkstruct.FromStringDict(starlark.String("act"), starlark.StringDict{
			"text":   starlark.String(act.Tell(viewer, s.Template).Unstyled()),
			"target": characterOrNone(act.Target), "item": itemOrNone(act.Item), "other": itemOrNone(act.Other),
		})
		f.soon(me, "on_act", func() bool { return me.room() == place }, character{act.Actor}, seen)
	}
}

// eyesOf is the mob itself. An item or a room sees as a bystander with no special senses does.
func eyesOf(t thing) *world.Character {
	if mob, ok := t.(character); ok {
		return mob.Character
	}
	return new(world.Character)
}

func (f *feature) offered(offer *world.Offer) {
	offer.Accepted = offer.Accepted || f.handler(character{offer.To}, "on_give") != nil
}

func (f *feature) gave(gift world.Gift) {
	f.soon(character{gift.To}, "on_give", always, character{gift.From}, itemOrNone(gift.Item), starlark.MakeInt(gift.Gold))
}

func (f *feature) fightStarted(ch *world.Character) {
	if !f.fighters.Has(ch) {
		f.fighters.Add(ch)
		f.soon(character{ch}, "on_attack", always, character{ch.Opponent})
	}
}

func (f *feature) fightRound() {
	world.Sweep(f.world, f.fighters.Snapshot(), func(ch *world.Character) {
		foe := ch.Opponent
		if foe == nil {
			f.fighters.Remove(ch)
			return
		}
		var things []thing
		if mob := (character{ch}); mob.script() != nil {
			things = append(things, mob)
		}
		for _, me := range appendCarried(things, ch) {
			if carried, isItem := me.(item); !isItem || carried.Worn != def.NotWorn {
				f.soon(me, "on_fight", func() bool { return ch.Opponent == foe }, character{foe})
			}
		}
	})
}

// defeated lets a mob that is already gone have its last word where it fell.
func (f *feature) defeated(d *world.Defeat) {
	me := character{d.Victim}
	if d.Spared || me.script() == nil {
		return
	}
	state := me.state()
	state.lastRoom, state.corpse = d.Room, d.Remains
	if handler := f.handler(me, "on_death"); handler != nil {
		r := f.newRun(me)
		f.world.Soon(func() { r.call(handler, me, characterOrNone(d.Victor)) })
	}
}

func (f *feature) tick() {
	var places []*world.Room
	for _, area := range f.world.Areas {
		if area.Occupied() {
			places = append(places, area.Rooms...)
		}
	}
	// All are found before any runs, or one that moved itself could be found twice.
	var things []thing
	left := len(places)
	world.Sweep(f.world, places, func(place *world.Room) {
		things = appendAllIn(things, place)
		if left--; left == 0 {
			for _, me := range things {
				f.soon(me, "on_tick", always)
			}
		}
	})
}

func appendAllIn(things []thing, place *world.Room) []thing {
	if place.Def.Script != nil {
		things = append(things, room{place})
	}
	things = appendScripted(things, place.Items)
	for _, ch := range place.Characters {
		if mob := (character{ch}); mob.script() != nil {
			things = append(things, mob)
		}
		things = appendCarried(things, ch)
	}
	return things
}
