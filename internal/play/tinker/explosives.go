package tinker

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	blastHarm    = def.Fire | def.Bash
	noPowderHere = world.Refusal("This is a place of peace: no powder may be set here.")
	// What knowing a charge's maker adds to disarming it.
	ownCharge, alliesCharge = 40, 20
)

// charge is a mine or bomb that has been planted. Like all that lies on a floor, it is not saved.
type charge struct {
	item *world.Item // in no other place
	room *world.Room
	// planter is a name, so that it outlasts a log-out; empty for an area's own mine.
	planter   string
	level     int // how well a mine is hidden
	frequency int
	timer     *world.Timer
	seen      sightings
}

// minefield is the charges in one room; arsenal is those that players have planted anywhere.
type (
	minefield struct{ charges []*charge }
	arsenal   struct{ charges world.Set[*charge] }
)

func chargesIn(room *world.Room) []*charge {
	if field := world.Peek[minefield](room); field != nil {
		return slices.Clone(field.charges)
	}
	return nil
}

func (c *charge) place(w *world.World) {
	c.item.Lift()
	c.item.DecayIn(0)
	field := world.Part[minefield](c.room)
	field.charges = append(field.charges, c)
	if c.planter != "" {
		world.Part[arsenal](w).charges.Add(c)
	}
}

// lift takes the charge out of its room, if it is there.
func (c *charge) lift(w *world.World) {
	field := world.Part[minefield](c.room)
	field.charges = slices.DeleteFunc(field.charges, func(other *charge) bool { return other == c })
	world.Part[arsenal](w).charges.Remove(c)
	c.timer.Stop()
}

// spoil ends a charge that has lain too long.
func (c *charge) spoil(w *world.World) {
	c.lift(w)
	c.item.Destroy()
	if planter := w.Player(c.planter); planter != nil {
		planter.Sendf("The damp has got into %s that you planted, and it is lost.", c.item.Name)
	}
}

func (c *charge) isMine() bool { return c.item.Proto.Explosive.Use == def.Mine }

func (c *charge) keywords() []string {
	if c.isMine() {
		return append([]string{"mine"}, c.item.Keywords...)
	}
	return append([]string{"bomb"}, c.item.Keywords...)
}

// familiarity is what a character's knowledge of the planter is worth.
func (c *charge) familiarity(ch *world.Character) int {
	switch planter := ch.World().Player(c.planter); {
	case planter == ch:
		return ownCharge
	case planter != nil && planter.SameParty(ch):
		return alliesCharge
	}
	return 0
}

func (c *charge) spottedBy(ch *world.Character, closely bool) bool {
	return !c.isMine() || c.familiarity(ch) > 0 || ch.SeesIn(c.room) && c.seen.spots(ch, c.level, closely)
}

func (c *charge) warning() text.Text {
	switch {
	case c.isMine():
		return text.F("<bad>You spot %s, buried here.</>", c.item.Name)
	case c.frequency > 0:
		return text.F("<bad>%s is planted here, armed and listening.</>", c.item.Name.Capital())
	}
	return text.F("<bad>%s is planted here, ticking.</>", c.item.Name.Capital())
}

// threatens applies the rule on harm. An area's own mines are for intruders, and
// with its planter gone a charge has nobody's consent to harm a player.
func (c *charge) threatens(victim *world.Character) bool {
	w := victim.World()
	planter, wild := w.Player(c.planter), !victim.Principal().IsPlayer()
	if planter == nil && wild == (c.planter == "") {
		return false
	}
	return w.MayHarm(planter, victim) == nil
}

func blastOf(w *world.World, it *world.Item) int {
	usual := def.DiceAround(w.Settings.BlastDamage.At(it.Level))
	damage := w.Dice("tinker").Roll(*cmp.Or(it.Proto.Explosive.Damage, &usual))
	return it.Degraded(melee.Scale(damage, 100+fitted(it, func(a *def.Attachment) int { return a.Damage })))
}

// explode hurts all in the room whom the planter could harm. Whoever else set it
// off must be allowed to harm them too, and is never spared.
func (c *charge) explode(w *world.World, setOffBy *world.Character) {
	c.lift(w)
	damage := blastOf(w, c.item)
	c.room.Send(text.F("<bad>%s explodes!</>", c.item.Name.Capital()))
	c.item.Destroy()
	din(c.room, "an explosion")
	planter := w.Player(c.planter)
	if planter != nil && planter.Room != c.room {
		planter.Sendf("Somewhere, %s that you planted goes off.", c.item.Name)
	}
	for _, victim := range c.room.Occupants() {
		blow := world.Blow{Attacker: planter, Victim: victim, Amount: damage, Harm: blastHarm, Noun: "blast"}
		switch {
		case victim.Room != c.room:
		case c.threatens(victim) && (setOffBy == nil || w.MayHarm(setOffBy, victim) == nil):
			w.Strike(blow)
		case victim == setOffBy:
			blow.Attacker = nil
			w.Strike(blow)
		}
	}
}

func installExplosives(w *world.World) {
	w.Events.Reset.On(func(area *world.Area) {
		for _, room := range area.Rooms {
			layMines(w, room)
		}
	})
	w.Events.Stepped.On(func(step *world.Step) {
		ch := step.Who
		for _, c := range chargesIn(step.To) {
			// A follower walks where its master does.
			if ch.Room == step.To && !c.item.Destroyed() && c.isMine() && !ch.Has(def.Flying) && c.threatens(ch) && !c.avoidedBy(ch.Principal()) {
				world.Act{Actor: ch}.Show("Something clicks under $n's foot.")
				c.explode(w, nil)
			}
		}
	})
}

// avoidedBy leaves wild mobs no eye for mines.
func (c *charge) avoidedBy(ch *world.Character) bool { return ch.IsPlayer() && c.spottedBy(ch, false) }

func layMines(w *world.World, room *world.Room) {
	if len(room.Def.Mines) == 0 {
		return
	}
	present := slices.DeleteFunc(chargesIn(room), func(c *charge) bool { return c.planter != "" })
	for _, ref := range room.Def.Mines {
		if i := slices.IndexFunc(present, func(c *charge) bool { return c.item.Proto.ID == ref }); i >= 0 {
			present = slices.Delete(present, i, i+1)
			continue
		}
		if proto := w.Defs.Items[ref]; proto != nil && proto.Explosive != nil {
			(&charge{item: w.NewItem(proto, 0), room: room, level: max(proto.Explosive.Hidden, 1)}).place(w)
		}
	}
}

func (c *charge) planDefuse(ch *world.Character) *attempt {
	w := ch.World()
	return &attempt{check: def.DisarmTrap, modifier: c.familiarity(ch), resolve: func(result int) {
		act := world.Act{Actor: ch, Item: c.item}
		if result < 0 {
			act.Show("$n pull[s] the wrong pin.")
			c.explode(w, ch)
			return
		}
		c.lift(w)
		act.Show("$n make[s] $p safe, and lift[s] it out.")
		stow(ch, c.item)
	}}
}

func detonate(c *command.Call) error {
	ch, w := c.Actor, c.World()
	frequency, err := command.Number(c.Args, 1, w.Settings.Tinker.Frequencies)
	switch {
	case err != nil:
		return err
	case bestTool(ch, def.Transmitter) == nil:
		return world.Refusal("You need a transmitter for that.")
	case ch.Room.Flags.Has(def.Safe):
		return world.Refusal("This is a place of peace: nothing may be set off from here.")
	case ch.Has(def.Held):
		return world.Refusal("You are held fast.")
	}
	ch.Lag(w.Rounds(1))
	world.Act{Actor: ch}.Show("$n wind[s] a transmitter, and press[es] the key.")
	area, silence := ch.Room.Area, true
	for _, bomb := range world.Part[arsenal](w).charges.Snapshot() {
		if bomb.frequency == frequency && bomb.room.Area == area && !bomb.item.Destroyed() {
			bomb.explode(w, ch)
			silence = false
		}
	}
	if silence {
		ch.Send("Nothing answers on that frequency.")
	}
	return nil
}
