package recruit

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const hoursUnfed = "nutrition.hours"

// nutrition is the behaviour by which recruits get hungry, starve and desert.
type nutrition struct{}

func (nutrition) SetUp(r *Recruit) { r.Properties[hoursUnfed] = 0 }

func (nutrition) Remove(r *Recruit) { delete(r.Properties, hoursUnfed) }

func (nutrition) Tick(r *Recruit) {
	if r.Stabled {
		return
	}
	hours := r.Properties[hoursUnfed] + 1
	r.Properties[hoursUnfed] = hours
	s := &r.World().Settings.Recruits
	left := s.HungerHours - hours
	switch {
	case left > s.WarnHours:
	case rosterOf(r.Owner).autofeed && r.helpItself():
	case left < 0:
		r.starve(s.StarveDamage)
	case left == 0:
		r.Owner.Sendf("<bad>%s is starving. It will not fight or mend until you feed it.</>", r.Name)
	case left == s.WarnHours:
		r.Owner.Sendf("%s is hungry, and will starve in %s.", r.Name, text.Count(left, "hour"))
	}
}

func (r *Recruit) starve(damage int) {
	r.World().Events.Starved.Emit(r.Character)
	if r.Left(world.HP) <= damage {
		r.Owner.Sendf("<bad>%s has had enough of starving, and deserts you.</>", r.Name)
		r.Leave()
		return
	}
	r.Add(world.HP, -damage)
	r.Owner.Sendf("<bad>%s is starving, and down to %d health.</>", r.Name, r.Left(world.HP))
}

func (r *Recruit) starving() bool {
	return r.Properties[hoursUnfed] >= r.World().Settings.Recruits.HungerHours
}

// hunger is the recruit's state in a few words.
func (r *Recruit) hunger() text.Text {
	s := &r.World().Settings.Recruits
	switch left := s.HungerHours - r.Properties[hoursUnfed]; {
	case r.Stabled:
		return "kept fed"
	case left <= 0:
		return text.F("<bad>starving</>")
	case left <= s.WarnHours:
		return text.F("hungry (%dh)", left)
	default:
		return text.F("fed (%dh)", left)
	}
}

func installNutrition(w *world.World) {
	whileStarving := func(ch *world.Character) error {
		if r := As(ch); r != nil && r.starving() {
			return world.Refusal("You are starving, and will not fight.")
		}
		return nil
	}
	w.Hooks.MayHarm.Add(world.Usual, func(h world.Harming) error { return whileStarving(h.Attacker) })
	w.Hooks.Recovery.Add(world.First, func(r *world.Recovery) error { return whileStarving(r.Who) })
	w.Events.Ate.On(func(meal world.Meal) {
		if r := As(meal.Who); r != nil && meal.Food.Proto.Food != nil {
			r.Properties[hoursUnfed] = 0
			r.Changed()
		}
	})
	w.Events.Restored.On(func(ch *world.Character) {
		if r := As(ch); r != nil {
			r.Properties[hoursUnfed] = 0
		}
	})
}

// plainestFood is the cheapest wholesome food that a player has, bags included, or nil.
func plainestFood(owner *world.Character) (plainest *world.Item) {
	for it := range world.Within(owner.Items) {
		wholesome := it.Proto.Food != nil && !it.Flags.Has(def.Tainted) && !lockedAway(it)
		if wholesome && (plainest == nil || it.Cost() < plainest.Cost()) {
			plainest = it
		}
	}
	return plainest
}

func lockedAway(it *world.Item) bool {
	return it.Container != nil && (it.Container.Lock == def.Locked || lockedAway(it.Container))
}

func (r *Recruit) helpItself() bool {
	food := plainestFood(r.Owner)
	if food != nil {
		r.Owner.Sendf("%s helps itself to %s from your pack.", r.Name, food.Name)
		r.Consume(food)
	}
	return food != nil
}

func feed(c *command.Call) error {
	if word, _ := command.Word(c.Args); !command.Select(word).Everything() {
		return withRecruit(feedOne)(c)
	}
	c.Next()
	hungry := slices.DeleteFunc(slices.Clone(Of(c.Actor)), func(r *Recruit) bool { return r.atHand() != nil || r.Properties[hoursUnfed] == 0 })
	if len(hungry) == 0 {
		return world.Refusal("None of your recruits needs feeding.")
	}
	slices.SortStableFunc(hungry, func(a, b *Recruit) int { return b.Properties[hoursUnfed] - a.Properties[hoursUnfed] })
	for _, r := range hungry {
		if err := feedOne(c, r); err != nil {
			return err
		}
	}
	return nil
}

func feedOne(c *command.Call, r *Recruit) error {
	c.Skip("with")
	food, err := plainestFood(c.Actor), r.atHand()
	if err == nil && c.Args != "" {
		food, err = c.Carried(c.Args)
	}
	switch {
	case err != nil:
		return err
	case food == nil:
		return world.Refuse("You have no food for %s.", r.Name)
	case food.Proto.Food == nil:
		return world.Refuse("%s is not food.", food.Name)
	case r.Properties[hoursUnfed] == 0:
		return world.Refuse("%s could not eat another bite.", r.Name)
	}
	world.Act{Actor: c.Actor, Item: food, Text: r.Name}.Show("$n feed[s] $p to $t.")
	r.Consume(food)
	return nil
}

func autofeed(c *command.Call) error {
	roster := rosterOf(c.Actor)
	on, err := c.Switch(roster.autofeed)
	if err != nil {
		return err
	}
	roster.autofeed = on
	c.Actor.Changed()
	c.Actor.Sendf("Autofeed is %s.", command.OnOff(on))
	return nil
}
