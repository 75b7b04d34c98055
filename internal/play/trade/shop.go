package trade

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxAtOnce bounds one purchase.
const maxAtOnce = 50

// offer is one line of a shop's list.
type offer struct {
	number   int
	name     text.Text
	keywords []string
	level    int
	price    int
	note     string
	sample   *world.Item // nil for a pet
	// deliver hands one over, and may refuse. The customer has the price.
	deliver func() error
	endless bool
}

// offers lists what is for sale in the actor's room: goods, then pets.
func offers(c *command.Call) ([]offer, error) {
	var all []offer
	s, err := openShop(c)
	if err == nil {
		all = s.offers()
	} else if !errors.Is(err, noShop) || len(c.Actor.Room.Def.Pets) == 0 {
		return nil, err
	}
	all = append(all, petOffers(c.Actor)...)
	for i := range all {
		all[i].number = i + 1
	}
	return all, nil
}

func (s shop) offers() []offer {
	w := s.keeper.World()
	var all []offer
	for _, spawn := range s.stock() {
		sample := w.Sample(w.Defs.Items[spawn.Item], spawn.Level)
		o := s.offer(sample, func() *world.Item {
			item := w.NewItem(sample.Proto, sample.Level)
			item.Restock(spawn.Contains)
			return item
		})
		o.endless, o.price = true, s.asks(stockWorth(w, spawn))
		if !slices.ContainsFunc(all, func(other offer) bool { return other.name == o.name && other.level == o.level }) {
			all = append(all, o)
		}
	}
	bought := world.Part[shelf](s.keeper)
	for _, item := range bought.items {
		o := s.offer(item, func() *world.Item {
			bought.items = slices.DeleteFunc(bought.items, func(it *world.Item) bool { return it == item })
			return item
		})
		o.note = " (second-hand)"
		all = append(all, o)
	}
	return all
}

func (s shop) offer(sample *world.Item, fetch func() *world.Item) offer {
	return offer{
		name: sample.Name, keywords: sample.Keywords, level: sample.Level, price: s.asks(worth(sample)), sample: sample,
		deliver: func() error {
			if err := s.customer.MayCarry(sample, s.customer); err != nil {
				return err
			}
			fetch().GiveTo(s.customer)
			return nil
		},
	}
}

func keywordsOf(o offer) []string { return o.keywords }

func findOffer(all []offer, typed string) (offer, bool) {
	if n, err := strconv.Atoi(strings.TrimPrefix(typed, "#")); err == nil && n >= 1 && n <= len(all) {
		return all[n-1], true
	}
	selector := command.Select(typed)
	if found := command.Pick(selector, all, keywordsOf); len(found) > 0 && !selector.All {
		return found[0], true
	}
	return offer{}, false
}

func list(c *command.Call) error {
	all, err := offers(c)
	if err != nil {
		return err
	}
	if len(all) == 0 {
		return world.Refusal("Nothing is for sale here just now.")
	}
	selector := command.Select(c.Args)
	selector.All = true
	all = command.Pick(selector, all, keywordsOf)
	if len(all) == 0 {
		return world.Refusal("There is nothing like that for sale.")
	}
	rows := [][]text.Text{{"#", "Level", "Price", "For sale"}}
	for _, o := range all {
		rows = append(rows, []text.Text{text.F("%d", o.number), text.F("%d", max(o.level, 1)), text.F("%d", o.price), text.F("%s%s", o.name, o.note)})
	}
	c.Actor.Send(c.Actor.TableIn("%3s  %5s %6s  %s", rows))
	return nil
}

// quantity takes "3 bread" or "3*bread" apart.
func quantity(typed string) (count int, what string, err error) {
	number, rest := command.Word(strings.Replace(typed, "*", " ", 1))
	if rest == "" || strings.Trim(number, "+-0123456789") != "" {
		return 1, typed, nil
	}
	count, err = command.Number(number, 1, maxAtOnce)
	return count, rest, err
}

func buy(c *command.Call) error {
	all, err := offers(c)
	if err != nil {
		return err
	}
	count, what, err := quantity(c.Args)
	if err != nil {
		return err
	}
	o, found := findOffer(all, what)
	switch {
	case !found:
		return world.Refusal("That is not for sale here. Type 'list' to see what is.")
	case count > 1 && !o.endless:
		return world.Refusal("You can buy only one of those.")
	}
	if err := c.Pay(count * o.price); err != nil {
		return err
	}
	bought := 0
	for ; bought < count; bought++ {
		if err = o.deliver(); err != nil {
			c.Actor.AddGold((count - bought) * o.price)
			break
		}
	}
	if bought > 0 {
		act := world.Act{Actor: c.Actor, Text: o.name, More: text.F("%d", bought*o.price)}
		if bought > 1 {
			act.Text += text.F(" (x%d)", bought)
		}
		act.ShowTo(c.Actor, "You buy $t for $T gold.")
		act.ShowOthers("$n buys $t.")
		c.Actor.ExerciseTalents(haggling)
	}
	return err
}

func (b bargains) sell(c *command.Call) error {
	s, err := openShop(c)
	if err != nil {
		return err
	}
	return c.Each(c.Items(c.Args, c.Actor.Pack()), c.NotInPack(c.Args), func(it *world.Item) error { return s.take(it, b) })
}

func (s shop) take(it *world.Item, elsewhere bargains) error {
	price, err := s.pays(it, elsewhere)
	switch {
	case err != nil:
		return err
	case price > s.customer.GoldRoom():
		return world.Refusal("Your purse cannot hold any more.")
	}
	act := world.Act{Actor: s.customer, Item: it, Text: text.F("%d", price)}
	act.ShowTo(s.customer, "You sell $p for $t gold.")
	act.ShowOthers("$n sells $p.")
	s.customer.AddGold(price)
	if slices.ContainsFunc(s.stock(), func(spawn *def.ItemSpawn) bool { return spawn.Item == it.Proto.ID }) {
		it.Destroy()
		return nil
	}
	it.Lift()
	it.DecayIn(0)
	bought := world.Part[shelf](s.keeper)
	if bought.items = append(bought.items, it); len(bought.items) > s.keeper.World().Settings.Trade.Shelf {
		bought.items[0].Destroy()
		bought.items = bought.items[1:]
	}
	return nil
}

func (b bargains) value(c *command.Call) error {
	item, notOwned := c.Owned(c.Args)
	if notOwned != nil {
		all, err := offers(c)
		if err != nil {
			return err
		}
		o, found := findOffer(all, c.Args)
		switch {
		case !found && errors.Is(notOwned, command.NotCarried):
			return world.Refusal("You are not carrying that, and it is not for sale here.")
		case !found:
			return notOwned
		}
		c.Actor.Sendf("%s costs %d gold. %s", o.name, o.price, o.details(c.Actor))
		return nil
	}
	s, err := openShop(c)
	if err != nil {
		return err
	}
	price, err := s.pays(item, b)
	if err == nil {
		c.Actor.Sendf("%s would give you %d gold for %s.", s.keeper.Name, price, item.Name)
	}
	return err
}

// details is what a customer can tell by looking an offer over.
func (o offer) details(customer *world.Character) text.Text {
	if o.sample == nil {
		return "It follows you, fights for you and takes orders."
	}
	sheet := &world.Sheet{Viewer: customer, Item: o.sample, Lines: []text.Text{o.sample.Particulars()}}
	customer.World().Events.Examined.Emit(sheet)
	return sheet.Text()
}
