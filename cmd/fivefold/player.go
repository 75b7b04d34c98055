package main

import (
	"errors"
	"fmt"

	"fivefold/internal/record"
	"fivefold/internal/store"
)

type rankCommand struct {
	Name     string `arg:"" help:"A saved player."`
	Rank     string `arg:"" enum:"player,builder,admin" help:"player, builder or admin."`
	dataFlag `embed:""`
}

func (c *rankCommand) Run() (err error) {
	db, err := store.OpenExisting(c.Data)
	if err != nil {
		return c.ifLocked(err, "")
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	player, err := db.Load(c.Name)
	switch {
	case err != nil:
		return err
	case player == nil:
		return fmt.Errorf("there is no player %q in %s; create the character in the game first", c.Name, c.Data)
	}
	player.Rank = c.Rank
	if err := db.Commit([]record.Player{*player}); err != nil {
		return err
	}
	return printText(fmt.Sprintf("%s now has the rank of %s.\n", player.Name, c.Rank))
}
