package tinker

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/rules/xp"
	"fivefold/internal/world"
)

// answered holds the hours until each questioner asks a player again; [def.Endless] is never.
type answered map[def.Ref]int

func installQuestioners(w *world.World) {
	world.SaveWithCharacters(w, world.Section[*world.Character, answered]{Name: "answered", Version: 1})
	w.Events.Hour.On(func(*world.World) {
		w.SweepPlayers(func(ch *world.Character) {
			if a := world.Peek[answered](ch); a != nil {
				a.passHour()
			}
		})
	})
	w.Events.Stepped.On(func(step *world.Step) {
		for _, mob := range step.To.Characters {
			if step.Who.IsPlayer() && step.Who.Beside(mob) && questions(mob) && mob.Awake() && mob.Detects(step.Who) && !hasAnswered(step.Who, mob) {
				putQuestion(mob, step.Who)
			}
		}
	})
}

func (a answered) passHour() {
	for ref, hours := range a {
		if hours == 1 {
			delete(a, ref)
		} else if hours > 1 {
			a[ref]--
		}
	}
}

func questions(mob *world.Character) bool {
	return mob.Proto != nil && mob.Proto.Questioner != nil && mob.Master == nil && !mob.InFight()
}

func hasAnswered(ch, mob *world.Character) bool {
	a := world.Peek[answered](ch)
	return a != nil && (*a)[mob.Proto.ID] != 0
}

func putQuestion(mob, ch *world.Character) {
	world.Act{Actor: mob, Target: ch}.ShowTo(ch, mob.Proto.Questioner.Question)
	ch.Sendf("<dim>You can <command>confess</> or <command>lie</>; <command>odds lie</> tells your chance.</>")
}

// questioner finds the mob here that has a question for the actor.
func questioner(c *command.Call) (*world.Character, error) {
	c.Skip("to")
	named := command.Select(c.Args)
	meant := func(mob *world.Character) bool {
		return questions(mob) && (c.Args == "" || named.Matches(mob.Keywords))
	}
	absent := world.Refusal("Nobody like that here has a question for you.")
	if slices.ContainsFunc(c.Actor.Room.Characters, meant) {
		absent = "You have given your answer."
	}
	return c.Attendant(func(mob *world.Character) bool { return meant(mob) && !hasAnswered(c.Actor, mob) }, absent)
}

func ask(c *command.Call) error {
	mob, err := questioner(c)
	if err == nil {
		putQuestion(mob, c.Actor)
	}
	return err
}

func confess(c *command.Call) error {
	mob, err := questioner(c)
	if err = cmp.Or(err, c.Actor.MaySpeak()); err != nil {
		return err
	}
	c.Actor.Sendf("You tell %s the truth.", mob.Name)
	conclude(mob, c.Actor, mob.Proto.Questioner.Truth)
	return nil
}

func planLie(c *command.Call) (*attempt, error) {
	mob, err := questioner(c)
	if err = cmp.Or(err, c.Actor.MaySpeak()); err != nil {
		return nil, err
	}
	q := mob.Proto.Questioner
	return &attempt{check: def.Lie, listener: q, resolve: func(result int) {
		c.Actor.Sendf("You look %s in the eye, and lie.", mob.Name)
		if result >= 0 {
			conclude(mob, c.Actor, q.Believed)
		} else {
			conclude(mob, c.Actor, q.Exposed)
		}
	}}, nil
}

func conclude(mob, ch *world.Character, answer def.Answer) {
	memory := world.Part[answered](ch)
	if *memory == nil {
		*memory = answered{}
	}
	(*memory)[mob.Proto.ID] = cmp.Or(mob.Proto.Questioner.Hours, def.Endless)
	ch.Changed()
	world.Act{Actor: mob, Target: ch}.Show(answer.Message)
	settleUp(ch, answer)
	if answer.Attack {
		combat.Attack(mob, ch)
	}
	if room := ch.World().Room(answer.Room); room != nil && ch.Beside(mob) {
		ch.Teleport(room)
	}
}

// settleUp gives an answer's reward, or takes as much of its fine as the player has.
func settleUp(ch *world.Character, answer def.Answer) {
	before := ch.Gold()
	ch.AddGold(answer.Gold)
	if change := ch.Gold() - before; change > 0 {
		ch.Sendf("You receive %d gold.", change)
	} else if change < 0 {
		ch.Sendf("You pay %d gold.", -change)
	}
	if proto := ch.World().Defs.Items[answer.Item]; proto != nil {
		item := ch.World().NewItem(proto, 0)
		ch.Sendf("You receive %s.", item.Name)
		stow(ch, item)
	}
	ch.Award(xp.Award{Base: answer.Experience, Unscaled: true}, ch.Room.Area)
}
