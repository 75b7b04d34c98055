package explore

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

func open(c *command.Call) error {
	shutter, err := c.Shutter(c.Args)
	switch {
	case err != nil:
		return err
	case shutter.State() == def.Open:
		return world.Refuse("%s is already open.", shutter.Name())
	case shutter.State() == def.Locked:
		return world.Refuse("%s is locked.", shutter.Name())
	}
	if err := c.World().Hooks.MayOpen.Run(world.Opening{Who: c.Actor, Shutter: shutter}); err != nil {
		return err
	}
	shutter.SetState(def.Open)
	shutter.Show(c.Actor, "$n open[s] $t.", "opens")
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
	if err := turnKey(c.Actor, shutter, def.Closed); err != nil {
		return err
	}
	shutter.Show(c.Actor, "$n unlock[s] $t.", "clicks")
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

func turnKey(ch *world.Character, shutter world.Shutter, to def.LockState) error {
	key := shutter.Lock().Key
	switch {
	case key == "":
		return world.Refuse("No key fits %s.", shutter.Name())
	case ch.Find(func(it *world.Item) bool { return it.Proto.ID == key }) == nil:
		return world.Refusal("You do not have the key.")
	}
	if err := ch.World().Hooks.MayTurnKey.Run(world.Opening{Who: ch, Shutter: shutter}); err != nil {
		return err
	}
	shutter.SetState(to)
	return nil
}
