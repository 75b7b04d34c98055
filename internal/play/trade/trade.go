// Package trade is shops, and pets for sale.
package trade

import (
	"maps"

	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	bargains := findBargains(w)
	w.Events.Reloaded.On(func(*world.Reload) {
		clear(bargains)
		maps.Copy(bargains, findBargains(w))
	})
	t.Add("Shopping",
		command.Command{Name: "list", Usage: "[THING]", Summary: "See what is for sale here.", Position: def.Resting, PlayersOnly: true, Run: list},
		command.Command{Name: "buy", Usage: "[N] THING | NUMBER", Summary: "Buy something, by its name or its number in the list.", Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Peaceful: true, Priority: command.Common, Run: buy},
		command.Command{Name: "sell", Usage: "THING", Summary: "Sell something to a shopkeeper.", Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Peaceful: true, Run: bargains.sell},
		command.Command{Name: "value", Usage: "THING", Summary: "Ask what a shopkeeper would pay, or look over something on sale.", Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Run: bargains.value},
	)
	installPets(w)
	w.Events.Removing.On(func(ch *world.Character) {
		if s := world.Peek[shelf](ch); s != nil {
			for _, item := range s.items {
				item.Destroy()
			}
		}
	})
}

// shelf is what a keeper has bought and will sell again, oldest first.
type shelf struct{ items []*world.Item }

// shop is a keeper, as one customer finds it.
type shop struct {
	*def.Shop
	keeper, customer *world.Character
}

const noShop = world.Refusal("There is no shop here.")

func openShop(c *command.Call) (shop, error) {
	keeper, err := c.Attendant(func(ch *world.Character) bool { return ch.Proto.Shop != nil }, noShop)
	if err != nil {
		return shop{}, err
	}
	s := shop{Shop: keeper.Proto.Shop, keeper: keeper, customer: c.Actor}
	if !s.openAt(c.World().Sky.Hour()) {
		return shop{}, world.Refuse("%s has shut up shop, and trades from %d:00 to %d:59.", keeper.Name, s.Opens, s.Closes)
	}
	return s, nil
}

func (s shop) openAt(hour int) bool {
	if s.Opens <= s.Closes {
		return s.Closes == 0 || s.Opens <= hour && hour <= s.Closes
	}
	return hour >= s.Opens || hour <= s.Closes
}

// stock lists what never runs out.
func (s shop) stock() []*def.ItemSpawn {
	if origin := s.keeper.Origin; origin != nil {
		return slices.Concat(s.Sells, origin.Sells)
	}
	return s.Sells
}
