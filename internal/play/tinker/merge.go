package tinker

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/check"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

func allRecipes(w *world.World) (all []*def.Recipe) {
	for _, area := range w.Defs.Areas {
		all = append(all, area.Recipes...)
	}
	return all
}

func findRecipe(w *world.World, giver, receiver *world.Item) *def.Recipe {
	for _, recipe := range allRecipes(w) {
		if recipe.Giver == giver.Proto.ID && recipe.Receiver == receiver.Proto.ID {
			return recipe
		}
	}
	return nil
}

func planMerge(c *command.Call) (*attempt, error) {
	ch := c.Actor
	giver, receiver, err := twoItems(c, "into", "with", "in", "on", "to")
	if err != nil {
		return nil, err
	}
	recipe := findRecipe(c.World(), giver, receiver)
	if recipe == nil { // the pair may be named either way round
		recipe, giver, receiver = findRecipe(c.World(), receiver, giver), receiver, giver
	}
	act := world.Act{Actor: ch, Item: giver, Other: receiver}
	switch {
	case recipe == nil:
		return nil, act.Refuse("$P and $p do not go together. Type 'recipes' to see what does.")
	case (giver.Flags | receiver.Flags).Has(def.NoDrop | def.NoRemove):
		return nil, world.Refusal("A cursed thing cannot be worked.")
	case giver.Lock != def.Open || receiver.Lock != def.Open:
		return nil, world.Refusal("A thing that is shut cannot be worked. Open it first.")
	case recipe.Kind == def.Combine && receiver.Condition == world.Perfect:
		return nil, act.Refuse("$P is in perfect condition already.")
	}
	which, modifier := check.ForMerge(recipe)
	return &attempt{check: which, modifier: modifier, because: "the fineness of the work", seconds: recipe.Seconds, resolve: func(result int) {
		if result < 0 {
			botch(ch, giver, receiver, result)
			return
		}
		act.Show("$n work[s] $p into $P.")
		merge(ch, recipe, giver, receiver)
	}}, nil
}

func merge(ch *world.Character, recipe *def.Recipe, giver, receiver *world.Item) {
	switch recipe.Kind {
	case def.Destruction:
		ch.Send("Both are ruined.")
		useUp(ch, giver)
		useUp(ch, receiver)
	case def.Combine:
		flow := min(giver.Condition, world.Perfect-receiver.Condition)
		receiver.Wither(-flow)
		ch.Sendf("%s is now at %d%%.", receiver.Name, receiver.Condition)
		if flow < giver.Condition {
			giver.Wither(flow)
		} else {
			ch.Sendf("Nothing is left of %s.", giver.Name)
			useUp(ch, giver)
		}
	case def.UseItem, def.UseItemHard:
		transform(ch, receiver, recipe.Results[0], receiver.Condition)
	default:
		received, given := receiver.Condition, giver.Condition
		if recipe.Kind != def.TreatArmour {
			received = (received + given) / 2
			given = received
		}
		conjured := (giver.Flags | receiver.Flags) & def.Conjured
		giver.Flags, receiver.Flags = giver.Flags|conjured, receiver.Flags|conjured
		transform(ch, receiver, recipe.Results[0], received)
		if len(recipe.Results) > 1 {
			transform(ch, giver, recipe.Results[1], given)
		} else {
			useUp(ch, giver)
		}
	}
}

// useUp destroys an item, but not what was in it or on it.
func useUp(ch *world.Character, it *world.Item) {
	for _, inner := range it.Contents {
		ch.Sendf("You keep %s.", inner.Name)
	}
	it.Spill()
	it.Destroy()
}

// transform replaces an item with another, worn in its place if it can be.
func transform(ch *world.Character, old *world.Item, into def.Ref, condition int) {
	if old.Proto.ID == into {
		old.Wither(old.Condition - condition)
		return
	}
	made, slot := ch.World().NewItem(ch.World().Defs.Items[into], 0), old.Worn
	made.Condition = condition
	made.Flags |= old.Flags & def.Conjured // so that spells are no way to gold
	if made.Proto.Ammo != nil && old.Proto.Ammo != nil {
		made.Uses = min(made.Uses, old.Uses)
	}
	ch.Sendf("%s becomes %s.", old.Name, made.Name)
	useUp(ch, old)
	made.GiveTo(ch)
	twoHanded := made.Proto.Weapon != nil && made.Proto.Weapon.Flags.Has(def.TwoHanded) // the other hand may be full
	if made.Proto.Wear.Has(slot.Takes()) && !twoHanded && ch.MayUse(made) == nil {
		made.Wear(slot)
	}
}

func recipes(c *command.Call) error {
	items := c.Items(cmp.Or(c.Args, "all"), c.Actor.Items)
	if len(items) == 0 {
		return c.NotInPack(cmp.Or(c.Args, "all"))
	}
	sheet := &world.Sheet{}
	var shown []def.Ref
	for _, it := range items {
		if slices.Contains(shown, it.Proto.ID) {
			continue
		}
		shown = append(shown, it.Proto.ID)
		uses := &world.Sheet{}
		fittings(uses, c.World(), it.Proto)
		merges(uses, c.World(), it.Proto)
		if len(uses.Lines) > 0 {
			sheet.Addf("%s:\n%s", it.Name.Capital(), uses.Text())
		}
	}
	c.Actor.Send(cmp.Or(sheet.Text(), "You can think of nothing to go with that."))
	return nil
}

func merges(sheet *world.Sheet, w *world.World, proto *def.Item) {
	for _, recipe := range allRecipes(w) {
		var outcome text.Text
		switch {
		case recipe.Giver != proto.ID && recipe.Receiver != proto.ID:
			continue
		case recipe.Kind == def.Destruction:
			outcome = "ruins both"
		case recipe.Kind == def.Combine:
			outcome = "tops up its condition"
		default:
			outcome = text.F("makes %s", text.List(namesOf(w, recipe.Results...), "and"))
		}
		sheet.Addf("  merge %s: %s%s", text.Join(namesOf(w, recipe.Giver, recipe.Receiver), " into "), outcome, test(check.ForMerge(recipe)))
	}
}
