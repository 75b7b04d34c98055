package engine

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const notDeleted = "Your character is not deleted."

func (e *Engine) installDelete() {
	e.table.Add("Your character", command.Command{
		Name: "delete", Summary: "Delete your character for good.",
		PlayersOnly: true, Peaceful: true, Whole: true, Secret: true, Run: e.askToDelete,
	})
}

// mayDelete is asked at the start, and again once the password is proved.
func (e *Engine) mayDelete(ch *world.Character) error {
	switch {
	case ch.Rank() > def.Player:
		return world.Refusal("A member of staff cannot be deleted. Have your rank set to player first.")
	case ch.InFight():
		return world.Refusal("You cannot do that in the middle of a fight.")
	}
	return e.world.Hooks.MayDelete.Run(ch)
}

func (e *Engine) askToDelete(c *command.Call) error {
	ch := c.Actor
	if c.Args != "" {
		return world.Refusal("That command deletes your character, and is typed alone. For a letter, type 'mail delete'.")
	}
	if err := e.mayDelete(ch); err != nil {
		return err
	}
	ch.Sendf("<bad>This ends %s for good,</> with all belongings, banked gold, letters, recruits, corpses and any charter. Anyone may then take the name.\n"+
		"To go on, type the name. Anything else keeps your character.", ch.Name)
	ch.Player.Question = func(answer string) bool {
		if !strings.EqualFold(strings.TrimSpace(answer), string(ch.Name)) {
			ch.Send(notDeleted)
			return true
		}
		e.world.Keeper.AskPassword(ch, notDeleted, func() error { return e.delete(ch) })
		return true
	}
	return nil
}

// delete takes a player out of the world, and holds the name until the disk has let it go.
func (e *Engine) delete(ch *world.Character) error {
	if err := e.mayDelete(ch); err != nil {
		return err
	}
	a, conn := e.accountOf(ch), ch.Player.Conn
	e.world.Events.Deleting.Emit(ch)
	e.leave(a)
	a.last.Deleted = true
	e.renaming.Add(a.key)
	e.onceSaved(a, func() {
		e.renaming.Remove(a.key)
		e.world.Log(link.Info, "player deleted their character", "player", string(ch.Name))
	})
	e.afterCommit(a, func(err error) {
		farewell := text.F("%s is deleted. Fair winds.", ch.Name)
		if err != nil {
			farewell = "The deletion could not be written to disk. The game will keep trying, and holds the name until then."
		}
		if conn != 0 {
			e.hangUp(conn, farewell)
		}
	})
	return nil
}
