// Package combat is fighting in rounds, and the experience that a victory brings.
package combat

import (
	"strconv"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// stance is what a player has chosen about fighting.
type stance struct {
	Wimpy    int  `json:"wimpy,omitempty"`
	Duelling bool `json:"duelling,omitempty"`
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Fighting",
		command.Command{Name: "kill", Aliases: []string{"attack", "hit"}, Usage: "SOMEONE", Summary: "Start a fight, or turn on another opponent.", Position: def.Standing, NeedsArgs: true, Priority: command.Frequent, Run: kill},
		command.Command{Name: "flee", Summary: "Try to run from a fight, by any exit.", Position: def.Resting, Priority: command.Common, Run: func(c *command.Call) error { return Flee(c.Actor) }},
		command.Command{Name: "assist", Usage: "[SOMEONE]", Summary: "Join a fight on someone's side.", Position: def.Standing, Run: assist},
		command.Command{Name: "consider", Usage: "SOMEONE", Summary: "Judge how a fight would go.", Position: def.Resting, NeedsArgs: true, Priority: command.Common, Run: consider},
		command.Command{Name: "wimpy", Usage: "[HP]", Summary: "Flee by yourself when your hit points fall this low; 0 is never.", PlayersOnly: true, Priority: command.Rare, Run: wimpy,
			Setting: func(ch *world.Character) string { return strconv.Itoa(world.Part[stance](ch).Wimpy) }},
		command.Command{Name: "pvp", Usage: "[on|off]", Summary: "Consent to fights with players who consent too.", PlayersOnly: true, Peaceful: true, Whole: true, Run: duel,
			Setting: func(ch *world.Character) string { return command.OnOff(ch.Player.Duelling) }},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, stance]{
		Name: "combat", Version: 1,
		Load: func(ch *world.Character, saved *stance) {
			*world.Part[stance](ch) = *saved
			ch.Player.Duelling = saved.Duelling
		},
	})
	installDuels(w)
	var fighters world.Set[*world.Character]
	w.Events.FightStarted.On(fighters.Add)
	w.Events.Round.On(func(*world.World) { fightRound(w, &fighters) })
	w.Hooks.Damage.Add(world.Last, countDamage)
	w.Hooks.Defeat.Add(world.First, sumUpEarly)
	w.Hooks.Defeat.Add(world.Early, announce)
	w.Hooks.Defeat.Add(world.Early, reward)
}

func kill(c *command.Call) error {
	ch := c.Actor
	victim, err := c.Enemy(c.Args)
	switch {
	case err != nil:
		return err
	case victim == ch.Opponent:
		return world.Refusal("You are doing your best already.")
	}
	engage(ch, victim)
	return nil
}

// engage turns on a victim. Only one who was not yet fighting gets a first blow.
func engage(ch, victim *world.Character) {
	wasFighting := ch.Opponent != nil
	ch.Provoke(victim)
	ch.Fight(victim)
	ch.Lag(ch.World().Rounds(1))
	if wasFighting || ch.Has(def.Held) {
		world.Act{Actor: ch, Target: victim}.Show("$n turn[s] on $N.")
		return
	}
	Swing(ch, victim, Stroke{})
}

// Attack starts a fight, if the rule on harm allows it.
func Attack(ch, victim *world.Character) bool {
	allowed := ch.World().MayHarm(ch, victim) == nil
	if allowed {
		engage(ch, victim)
	}
	return allowed
}

// Join has a helper take an ally's side, if the rule on harm allows it.
func Join(helper, ally *world.Character) error {
	act := world.Act{Actor: helper, Target: ally}
	switch {
	case ally == helper:
		return world.Refusal("You are on your own side already.")
	case ally.Opponent == nil:
		return act.Refuse("$N is not fighting anyone.")
	case ally.Opponent == helper:
		return act.Refuse("$N is fighting you.")
	}
	if err := helper.World().MayHarm(helper, ally.Opponent); err != nil {
		return err
	}
	act.Show("$n join[s] the fight at $N's side.")
	helper.Provoke(ally.Opponent)
	return nil
}

func assist(c *command.Call) error {
	ch := c.Actor
	if ch.Opponent != nil {
		return world.Refusal("You have a fight of your own.")
	}
	if c.Args != "" {
		ally, err := c.Someone(c.Args)
		if err != nil {
			return err
		}
		return Join(ch, ally)
	}
	for _, ally := range ch.PartyIn(ch.Room) {
		if ally.Opponent != nil {
			return Join(ch, ally)
		}
	}
	return world.Refusal("Nobody in your group is fighting here.")
}

func wimpy(c *command.Call) error {
	choice := world.Part[stance](c.Actor)
	if c.Args != "" {
		hp, err := command.Number(c.Args, 0, c.Actor.Max(world.HP)/2)
		if err != nil {
			return err
		}
		choice.Wimpy = hp
		c.Actor.Changed()
	}
	if choice.Wimpy == 0 {
		c.Actor.Send("You will fight to the end.")
	} else {
		c.Actor.Sendf("You will try to flee at %d hit points.", choice.Wimpy)
	}
	return nil
}
