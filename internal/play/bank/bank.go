// Package bank keeps a player's gold where death and thieves cannot reach it.
package bank

import (
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// account is one for each player, whichever bank is used.
type account struct {
	Gold int `json:"gold"`
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Banking",
		command.Command{Name: "deposit", Usage: "N|all", Summary: "At a bank, put gold in your account.", Position: def.Resting, NeedsArgs: true, Peaceful: true, PlayersOnly: true, Priority: command.Rare, Run: deposit},
		command.Command{Name: "withdraw", Usage: "N|all", Summary: "At a bank, take gold out of your account.", Position: def.Resting, NeedsArgs: true, Peaceful: true, PlayersOnly: true, Priority: command.Rare, Run: withdraw},
		command.Command{Name: "balance", Summary: "See what you have in the bank, from anywhere.", PlayersOnly: true, Priority: command.Rare, Run: showBalance},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, account]{
		Name: "bank", Version: 1,
		Load: func(ch *world.Character, saved *account) { credit(ch, min(max(saved.Gold, 0), def.MaxGold)) },
	})
	w.Events.Removing.On(func(ch *world.Character) {
		if gold := balance(ch); gold > 0 {
			credit(ch, -gold)
		}
	})
	w.Events.Score.On(func(sheet *world.Sheet) {
		if gold := balance(sheet.Subject); gold > 0 {
			sheet.Addf("You have %d gold in the bank.", gold)
		}
	})
}

func balance(ch *world.Character) int {
	if a := world.Peek[account](ch); a != nil {
		return a.Gold
	}
	return 0
}

// credit is the one way in which an account changes.
func credit(ch *world.Character, amount int) {
	world.Part[account](ch).Gold += amount
	ch.World().Events.Gold.Emit(world.GoldChange{Account: ch, Amount: amount})
}

// pot is one end of a transfer: what it holds or has room for, and how to say so.
type pot struct {
	limit   int
	refusal error
}

// sum reads how much to move. "all" is as much as can be.
func sum(c *command.Call, from, to pot) (int, error) {
	word := c.Next()
	// A number that is out of range comes back as the nearest that is in it.
	amount, _ := strconv.Atoi(word)
	if strings.EqualFold(word, "all") {
		amount = max(1, min(from.limit, to.limit))
	}
	switch unit := strings.ToLower(c.Args); {
	case !c.Actor.Room.Flags.Has(def.Bank):
		return 0, world.Refusal("You must be at a bank for that.")
	case unit != "" && unit != "gold" && unit != "coin" && unit != "coins":
		return 0, command.ErrUsage
	case amount < 1:
		return 0, world.Refusal("A sum of gold must be a whole number, 1 or more.")
	case amount > from.limit:
		return 0, from.refusal
	case amount > to.limit:
		return 0, to.refusal
	}
	return amount, nil
}

func deposit(c *command.Call) error {
	ch, room := c.Actor, def.MaxGold-balance(c.Actor)
	amount, err := sum(c,
		pot{ch.Gold(), world.Refuse("You have only %d gold.", ch.Gold())},
		pot{room, world.Refuse("An account holds at most %d gold, and yours has room for %d more.", def.MaxGold, room)})
	if err != nil {
		return err
	}
	ch.AddGold(-amount)
	credit(ch, amount)
	ch.Sendf("You deposit %d gold, and have %d in the bank.", amount, balance(ch))
	return nil
}

func withdraw(c *command.Call) error {
	ch := c.Actor
	amount, err := sum(c,
		pot{balance(ch), world.Refuse("You have only %d gold in the bank.", balance(ch))},
		pot{ch.GoldRoom(), world.Refuse("Your purse has room for only %d more.", ch.GoldRoom())})
	if err != nil {
		return err
	}
	credit(ch, -amount)
	ch.AddGold(amount)
	ch.Sendf("You withdraw %d gold, and have %d in the bank.", amount, balance(ch))
	return nil
}

func showBalance(c *command.Call) error {
	c.Actor.Sendf("You have %d gold in the bank, and %d in your purse.", balance(c.Actor), c.Actor.Gold())
	return nil
}
