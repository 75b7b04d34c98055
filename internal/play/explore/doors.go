package explore

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

func open(c *command.Call) error {
	shutter, err := c.Shutter(c.Args)
	if err != nil {
		return err
	}
	return openShutter(c.Actor, shutter)
}

func usesKeyUnasked(ch *world.Character, shutter world.Shutter) bool {
	return ch.Wants(world.AutoKey) && hasKey(ch, shutter)
}

func openShutter(ch *world.Character, shutter world.Shutter) error {
	if shutter.State() == def.Locked && usesKeyUnasked(ch, shutter) {
		room := ch.Room
		// A trap on the lock may leave the opener elsewhere, or senseless.
		if err := unlockShutter(ch, shutter); err != nil || ch.Room != room || !ch.Awake() {
			return err
		}
	}
	switch shutter.State() {
	case def.Open:
		return world.Refuse("%s is already open.", shutter.Name())
	case def.Locked:
		return world.Refuse("%s is locked.", shutter.Name())
	case def.Closed:
	}
	if err := ch.World().Hooks.MayOpen.Run(world.Opening{Who: ch, Shutter: shutter}); err != nil {
		return err
	}
	shutter.SetState(def.Open)
	shutter.Show(ch, "$n open[s] $t.", "opens")
	return nil
}

func closeShut(c *command.Call) error {
	shutter, err := c.Shutter(c.Args)
	switch {
	case err != nil:
		return err
	case shutter.State() != def.Open:
		return world.Refuse("%s is already closed.", shutter.Name())
	}
	shutter.SetState(def.Closed)
	shutter.Show(c.Actor, "$n close[s] $t.", "closes")
	return nil
}

func unlock(c *command.Call) error {
	shutter, err := c.Shutter(c.Args)
	switch {
	case err != nil:
		return err
	case shutter.State() != def.Locked:
		return world.Refuse("%s is not locked.", shutter.Name())
	}
	return unlockShutter(c.Actor, shutter)
}

func unlockShutter(ch *world.Character, shutter world.Shutter) error {
	if err := turnKey(ch, shutter, def.Closed); err != nil {
		return err
	}
	shutter.Show(ch, "$n unlock[s] $t.", "clicks")
	return nil
}

func lock(c *command.Call) error {
	shutter, err := c.Shutter(c.Args)
	switch {
	case err != nil:
		return err
	case shutter.State() == def.Locked:
		return world.Refuse("%s is already locked.", shutter.Name())
	case shutter.State() == def.Open:
		return world.Refuse("Close %s first.", shutter.Name())
	}
	if err := turnKey(c.Actor, shutter, def.Locked); err != nil {
		return err
	}
	shutter.Show(c.Actor, "$n lock[s] $t.", "clicks")
	return nil
}

func hasKey(ch *world.Character, shutter world.Shutter) bool {
	key := shutter.Lock().Key
	return key != "" && ch.Find(func(it *world.Item) bool { return it.Proto.ID == key }) != nil
}

func turnKey(ch *world.Character, shutter world.Shutter, to def.LockState) error {
	switch {
	case shutter.Lock().Key == "":
		return world.Refuse("No key fits %s.", shutter.Name())
	case !hasKey(ch, shutter):
		return world.Refusal("You do not have the key.")
	}
	if err := ch.World().Hooks.MayTurnKey.Run(world.Opening{Who: ch, Shutter: shutter}); err != nil {
		return err
	}
	shutter.SetState(to)
	return nil
}
