package world

import (
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Step is a move from one room to another.
type Step struct {
	Who      *Character
	From, To *Room
	Exit     *Exit // nil unless it is through one
	Fleeing  bool
}

// MayStep says why the character cannot leave by an exit, which may be nil.
func (ch *Character) MayStep(exit *Exit, fleeing bool) error {
	switch {
	case exit == nil || exit.To == nil || exit.Concealed():
		return Refusal("You cannot go that way.")
	case ch.Has(def.Held):
		return Refusal("You are held fast.")
	case !exit.Shut(), ch.Has(def.PassDoor) && !exit.Def.Door.Flags.Has(def.Passproof):
	case exit.State == def.Locked:
		return Refusal("The door is locked.")
	default:
		return Refusal("The door is closed.")
	}
	return ch.world.Hooks.MayEnter.Run(&Step{Who: ch, From: ch.Room, To: exit.To, Exit: exit, Fleeing: fleeing})
}

// MayEnter says why the character cannot be brought to a room other than on foot.
func (ch *Character) MayEnter(room *Room) error {
	return ch.world.Hooks.MayEnter.Run(&Step{Who: ch, From: ch.Room, To: room})
}

// Step takes the character through an exit, and its followers after it.
func (ch *Character) Step(exit *Exit, fleeing bool) error {
	if err := ch.MayStep(exit, fleeing); err != nil {
		return err
	}
	step := &Step{Who: ch, From: ch.Room, To: exit.To, Exit: exit, Fleeing: fleeing}
	if err := ch.world.Hooks.Leaving.Run(step); err != nil || ch.Room != step.From {
		return err
	}
	direction := exit.Direction()
	ch.EndAffects(def.Hidden)
	act := Act{Actor: ch, Text: text.Text(direction.String()), More: Whence(direction.Reverse())}
	if fleeing {
		act.Show("$n flee[s] $t!")
	} else {
		act.ShowPassing("$n leaves $t.")
	}
	ch.MoveTo(step.To)
	act.ShowPassing("$n arrives from $T.")
	ch.world.Events.Stepped.Emit(step)
	if step.From != step.To && ch.Room == step.To {
		ch.leadFollowers(step)
	}
	return nil
}

// leadFollowers brings along those who are free to come. A master's mobs come even out of a fight.
func (ch *Character) leadFollowers(step *Step) {
	for _, follower := range ch.Followers() {
		obeys := follower.Master == ch
		if follower.Room != step.From || !follower.Awake() || !obeys && (step.Fleeing || follower.InFight()) {
			continue
		}
		if obeys {
			follower.Position = def.Standing
		}
		if follower.Position == def.Standing {
			follower.Sendf("You follow %s.", ch.Name)
			if err := follower.Step(step.Exit, false); err != nil {
				follower.Send(text.Text(err.Error()))
			}
		}
	}
}

// Teleport takes the character to a room in an instant, and the mobs that obey it too.
func (ch *Character) Teleport(room *Room) {
	from := ch.Room
	Act{Actor: ch}.ShowPassing("$n vanishes.")
	ch.MoveTo(room)
	Act{Actor: ch}.ShowPassing("$n appears.")
	for _, follower := range ch.Followers() {
		if follower.Master == ch && follower.Room == from && from != room {
			follower.Teleport(room)
		}
	}
}

// MayRecall says why the character cannot be whisked out of its room, or returns nil.
func (ch *Character) MayRecall() error {
	switch {
	case ch.Has(def.Cursed):
		return Refusal("A curse holds you where you are.")
	case ch.Room.Flags.Has(def.NoRecall):
		return Refusal("Something about this place will not let you go.")
	}
	return nil
}

// Whence names a direction to follow "from": "the north", "above".
func Whence(d def.Direction) text.Text {
	switch d {
	case def.Up:
		return "above"
	case def.Down:
		return "below"
	}
	return text.Text("the " + d.String())
}
