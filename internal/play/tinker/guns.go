package tinker

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/rules/check"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// perReliability is what each point of reliability adds to unjamming and repairing.
const perReliability = 4

// breech is what a gun is loaded with. The item's Uses counts the shots.
type breech struct {
	Ammo    def.Ref `json:"ammo,omitempty"`
	Tainted bool    `json:"tainted,omitempty"`
	Jammed  bool    `json:"jammed,omitempty"`
}

// loadedWith is the ammunition in a gun, or nil if it is empty or that area is gone.
func loadedWith(w *world.World, gun *world.Item) *def.Item {
	if b := world.Peek[breech](gun); b != nil && gun.Uses > 0 {
		if proto := w.Defs.Items[b.Ammo]; proto != nil && proto.Ammo != nil {
			return proto
		}
	}
	return nil
}

func reliability(w *world.World, it *world.Item) int {
	if it.Proto.Gun == nil {
		return 0
	}
	sum := it.Proto.Gun.Reliability + fitted(it, func(a *def.Attachment) int { return a.Reliability })
	if ammo := loadedWith(w, it); ammo != nil {
		sum += ammo.Ammo.Reliability
	}
	return sum
}

func shotDice(w *world.World, gun *world.Item) def.Dice {
	return *cmp.Or(gun.Proto.Gun.Damage, new(def.DiceAround(w.Settings.GunDamage.At(gun.Level))))
}

func installGuns(w *world.World) {
	world.SaveWithItems(w, world.Section[*world.Item, breech]{Name: "gun", Version: 1})
	w.Events.Examined.On(func(sheet *world.Sheet) {
		switch it := sheet.Item; {
		case it == nil:
		case it.Proto.Ammo != nil:
			sheet.Addf("It has %s left, of calibre %s.", text.Count(it.Uses, "shot"), it.Proto.Ammo.Calibre)
		case it.Proto.Gun != nil:
			sheet.Addf("It takes calibre %s and does %s damage, with reliability %+d. Shots loaded: %d of %d.",
				it.Proto.Gun.Calibre, shotDice(w, it), reliability(w, it), it.Uses, it.Proto.Gun.Capacity)
			if world.Part[breech](it).Jammed {
				sheet.Addf("<bad>It is jammed.</>")
			}
		}
	})
}

func gunInHand(ch *world.Character) (*world.Item, error) {
	for _, slot := range [...]def.Slot{def.SlotHold, def.SlotWield} {
		if it := ch.Worn(slot); it != nil && it.Proto.Gun != nil {
			return it, nil
		}
	}
	return nil, world.Refusal("You must hold a gun or a crossbow for that.")
}

// takes reports whether ammunition can go in a gun: of its calibre, and the same as any that is in it.
func takes(w *world.World, gun, it *world.Item) bool {
	proto := w.Defs.Items[it.Proto.ID] // a loaded gun remembers only the id
	if proto == nil || proto.Ammo == nil || it.Proto.Ammo == nil || proto.Ammo.Calibre != gun.Proto.Gun.Calibre {
		return false
	}
	loaded := loadedWith(w, gun)
	return loaded == nil || loaded.ID == proto.ID && world.Part[breech](gun).Tainted == it.Flags.Has(def.Tainted)
}

func prime(c *command.Call) error {
	ch, w := c.Actor, c.World()
	gun, err := gunInHand(ch)
	if err != nil {
		return err
	}
	loaded, wanted := loadedWith(w, gun), command.Select(cmp.Or(c.Args, "all"))
	ammo := ch.Find(func(it *world.Item) bool {
		return takes(w, gun, it) && reachable(it) && (wanted.Matches(it.Keywords) || wanted.Matches(gun.Keywords))
	})
	act := world.Act{Actor: ch, Item: gun, Other: ammo}
	switch {
	case loaded != nil && gun.Uses >= gun.Proto.Gun.Capacity:
		return act.Refuse("$p is loaded already.")
	case ammo == nil && loaded != nil:
		return world.Refuse("%s is partly loaded, and takes only more of the same.", gun.Name)
	case ammo == nil:
		return world.Refuse("You have no ammunition to suit %s, which takes calibre %s.", gun.Name, gun.Proto.Gun.Calibre)
	case loaded == nil:
		gun.Uses = 0
	}
	shots, b := min(gun.Proto.Gun.Capacity-gun.Uses, ammo.Uses), world.Part[breech](gun)
	b.Ammo, b.Tainted = ammo.Proto.ID, ammo.Flags.Has(def.Tainted)
	gun.Uses += shots
	gun.Changed()
	ch.Lag(w.Rounds(1))
	act.Show("$n load[s] $p from $P.")
	if ammo.Uses -= shots; ammo.Uses <= 0 {
		act.ShowTo(ch, "That was the last of $P.")
		useUp(ch, ammo)
	}
	return nil
}

func shoot(c *command.Call) error {
	ch, w := c.Actor, c.World()
	gun, err := gunInHand(ch)
	if err != nil {
		return err
	}
	c.Skip("at")
	victim, err := c.Enemy(c.Args)
	b, ammo := world.Part[breech](gun), loadedWith(w, gun)
	switch {
	case err != nil:
		return err
	case ch.Has(def.Held):
		return world.Refusal("You are held fast.")
	case b.Jammed:
		return world.Refuse("%s is jammed. Type 'unjam'.", gun.Name)
	case ammo == nil:
		c.Args = ""
		return prime(c)
	}
	ch.Lag(world.Pulses(melee.Scale(int(w.Rounds(1)), max(10, 100-fitted(gun, func(a *def.Attachment) int { return a.Speed })))))
	s, rolls := &w.Settings.Tinker, w.Dice("tinker")
	frailty := max(0, 100-s.PerReliability*reliability(w, gun))
	gun.Changed()
	// A worn gun jams more: up to three times as often.
	if b.Jammed = rolls.Percent(s.JamChance * frailty * (300 - 2*gun.Condition) / 10000); b.Jammed {
		world.Act{Actor: ch, Item: gun}.Show("<bad>$n pull[s] the trigger, and $p jams!</>")
		return nil
	}
	gun.Uses--
	if rolls.Percent(s.WearChance * frailty / 100) {
		gun.Wither(1)
	}
	shot{ch, victim, gun, ammo.Ammo, b.Tainted}.fly()
	return nil
}

// shot is one ball, bolt or dart in the air.
type shot struct {
	shooter, victim *world.Character
	gun             *world.Item
	*def.Ammo
	tainted bool
}

func (s shot) fly() {
	w, room := s.shooter.World(), s.victim.Room
	rolls := w.Dice("tinker")
	act := world.Act{Actor: s.shooter, Target: s.victim, Item: s.gun, Text: text.Plain(s.Noun)}
	hit := rolls.Percent(melee.HitChance(w.Settings, combat.AttackRating(s.shooter), combat.Defence(s.victim, s.shooter)))
	unnoticed := s.Dart && s.victim.Opponent != s.shooter && roll(w, check.Work(def.NoticeDart, effective(s.victim), 0).Chance) < 0
	show := act.Show
	if unnoticed {
		show = func(t text.Template) { act.ShowTo(s.shooter, t) }
		show("Your $t flies at $N, who does not notice.")
	} else {
		show("$n shoot[s] $p at $N.")
		s.shooter.Provoke(s.victim)
	}
	if !s.gun.Proto.Gun.Quiet && !unnoticed {
		din(room, "a shot")
	}
	if !hit {
		show("$n's $t goes wide.")
		return
	}
	blow := world.Blow{Attacker: s.shooter, Victim: s.victim, Harm: s.Harm | def.Weapons, Noun: act.Text, Unnoticed: unnoticed}
	blow.Amount = s.gun.Degraded(melee.Scale(rolls.Roll(shotDice(w, s.gun)), 100+fitted(s.gun, func(a *def.Attachment) int { return a.Damage })))
	if unnoticed {
		blow.Noun = "sudden sting"
	}
	if w.Strike(blow); s.victim.Room == room {
		s.drug()
	}
}

func (s shot) drug() {
	w := s.victim.World()
	if s.tainted && !s.victim.Has(def.Poisoned) {
		s.victim.Sicken(s.gun.Level)
	}
	save := melee.SaveChance(w.Settings, s.victim.Level-s.shooter.Level, s.victim.Stat(def.Saves), s.victim.Exposure(def.Poison))
	if s.Sleep == 0 || !s.victim.Awake() || w.Dice("tinker").Percent(save) {
		return
	}
	world.Act{Actor: s.victim}.Show("$n sway[s], and slump[s] asleep.")
	s.victim.LeaveFight()
	s.victim.Position = def.Sleeping
	s.victim.AddAffect(&world.Affect{Name: "sleeping draught", Level: s.gun.Level, Traits: def.Traits{Status: def.Asleep}}, w.Rounds(s.Sleep))
}

func planUnjam(c *command.Call) (*attempt, error) {
	ch := c.Actor
	jammed := slices.DeleteFunc(append(ch.Equipment(), ch.Pack()...), func(it *world.Item) bool {
		b := world.Peek[breech](it)
		return b == nil || !b.Jammed
	})
	if jammed = c.Items(cmp.Or(c.Args, "all"), jammed); len(jammed) == 0 {
		return nil, world.Refusal("You have nothing like that which is jammed.")
	}
	gun := jammed[0]
	return &attempt{check: def.Unjam, modifier: perReliability * reliability(c.World(), gun), because: "its unreliability", resolve: func(result int) {
		act := world.Act{Actor: ch, Item: gun}
		if result < 0 {
			act.Show("$n wrestle[s] with $p, but it stays jammed.")
			return
		}
		world.Part[breech](gun).Jammed = false
		gun.Changed()
		act.Show("$n clear[s] $p.")
	}}, nil
}

func planRepair(c *command.Call) (*attempt, error) {
	ch := c.Actor
	it, err := c.Owned(c.Args)
	if fixture := fixtureAt(c); fixture != nil && (err != nil || it.Condition == world.Perfect) {
		return planFixture(ch, fixture)
	}
	kit := bestTool(ch, def.RepairKit)
	switch {
	case err != nil:
		return nil, err
	case it.Condition == world.Perfect:
		return nil, world.Refuse("%s needs no repair.", it.Name)
	case kit == nil:
		return nil, world.Refusal("You need a repair kit for that.")
	case it.Proto.Tool == def.RepairKit:
		return nil, world.Refusal("A repair kit is used up, not mended.")
	}
	return &attempt{check: def.Unjam, modifier: perReliability * reliability(c.World(), it), because: "its unreliability", resolve: func(result int) {
		act := world.Act{Actor: ch, Item: it}
		if result < 0 {
			act.Show("$n tinker[s] with $p, to no purpose.")
		} else {
			it.Wither(-c.World().Settings.Tinker.RepairPoints)
			act.Show("$n repair[s] $p.")
			ch.Sendf("Its condition is now %d%%.", it.Condition)
		}
		wearOut(ch, kit)
	}}, nil
}
