package tinker

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// triggerOf is a bomb's own trigger, or that of its detonator.
func triggerOf(it *world.Item) def.Trigger {
	for _, part := range attachments(it) {
		if trigger := part.Proto.Attachment.Trigger; trigger != def.NoTrigger {
			return trigger
		}
	}
	if it.Proto.Explosive == nil {
		return def.NoTrigger
	}
	return it.Proto.Explosive.Trigger
}

// planting is a mine or bomb about to be planted, with its rounds or frequency.
type planting struct {
	*charge
	ch               *world.Character
	trigger          def.Trigger
	setting, highest int
}

func planPlant(c *command.Call) (*attempt, error) {
	ch, s := c.Actor, &c.World().Settings.Tinker
	name, number := c.Args, ""
	if at := strings.LastIndex(name, " "); at >= 0 && strings.Trim(name[at+1:], "+-0123456789") == "" {
		name, number = name[:at], name[at+1:]
	}
	it, err := c.Carried(name)
	if err == nil {
		err = mayPlant(ch, it)
	}
	if err != nil {
		return nil, err
	}
	p := planting{charge: &charge{item: it, room: ch.Room, planter: string(ch.Name)}, ch: ch, trigger: triggerOf(it), highest: s.LongestFuse}
	a, wanted := &attempt{check: def.PlantBomb}, "the rounds until it goes off"
	if p.trigger == def.Remote && !p.isMine() {
		a.check, p.highest, wanted = def.PlantRemoteBomb, s.Frequencies, "a frequency"
	}
	if !p.isMine() {
		if p.setting, err = command.Number(number, 1, p.highest); err != nil {
			return nil, world.Refuse("After its name, give %s: from 1 to %d.", wanted, p.highest)
		}
	}
	a.resolve = p.resolve
	return a, nil
}

func mayPlant(ch *world.Character, it *world.Item) error {
	w := ch.World()
	planted := slices.DeleteFunc(world.Part[arsenal](w).charges.Snapshot(), func(c *charge) bool { return c.planter != string(ch.Name) })
	switch explosive := it.Proto.Explosive; {
	case explosive == nil:
		return world.Refuse("%s is no mine or bomb.", it.Name)
	case explosive.Use == def.ShapedCharge:
		return world.Refuse("%s is for locks: see 'help blow'.", it.Name)
	case explosive.Use == def.Bomb && triggerOf(it) == def.NoTrigger:
		return world.Refuse("%s needs a detonator attached.", it.Name)
	case it.Flags.Has(def.NoDrop):
		return world.Refuse("You cannot let go of %s: it is cursed.", it.Name)
	case ch.Room.Flags.Has(def.Safe):
		return noPowderHere
	case len(planted) >= w.Settings.Tinker.Planted:
		return world.Refuse("You have %s planted already, and can keep track of no more.", text.Count(len(planted), "charge"))
	}
	return ch.MayUse(it)
}

func (p planting) resolve(result int) {
	w := p.ch.World()
	act := world.Act{Actor: p.ch, Item: p.item}
	switch {
	case result < disaster:
		act.Show("$n fumble[s] $p.")
		p.explode(w, p.ch)
		return
	case result < 0 && p.isMine():
		act.Show("$n cannot get $p to sit right, and take[s] it up again.")
		return
	case p.isMine():
		act.Show("$n bur[y|ies] $p, and smooth[s] the ground.")
		in := effective(p.ch)
		p.level = max(1, in.Explosives/20+in.Experience/3)
	default:
		// The planter is told what was meant, and cannot know that it slipped.
		act.ShowOthers("$n arms $p, and sets it down.")
		if p.trigger == def.Remote {
			p.ch.Sendf("You arm %s on frequency %d.", p.item.Name, p.setting)
		} else {
			p.ch.Sendf("You arm %s to go off in %s.", p.item.Name, text.Count(p.setting, "round"))
		}
		if result < 0 {
			p.setting = min(max(p.setting+w.Dice("check").Between(-1, 1), 1), p.highest)
		}
	}
	p.place(w)
	if p.trigger == def.Timed && !p.isMine() {
		// The fuse starts once the planter's hands are free.
		p.timer = w.After(p.ch.LagLeft()+w.Rounds(p.setting), func() { p.explode(w, nil) })
		return
	}
	if !p.isMine() {
		p.frequency = p.setting
	}
	p.timer = w.After(w.Hours(w.Settings.Gear.LitterHours), func() { p.spoil(w) })
}
