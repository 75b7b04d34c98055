package area

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

const (
	defaultRounds = 10
	// defaultShrewdness is a questioner's wisdom, and its leadership.
	defaultShrewdness = 50
)

func (r reader) fillTinkering(item *def.Item) {
	if gun := item.Gun; gun != nil {
		gun.Calibre, gun.Capacity = strings.ToLower(gun.Calibre), cmp.Or(gun.Capacity, 1)
	}
	if ammo := item.Ammo; ammo != nil {
		ammo.Calibre, ammo.Rounds = strings.ToLower(ammo.Calibre), cmp.Or(ammo.Rounds, defaultRounds)
		ammo.Noun, ammo.Harm = cmp.Or(ammo.Noun, "shot"), cmp.Or(ammo.Harm, def.Pierce)
	}
	if a := item.Attachment; a != nil && len(a.Fits)+len(a.Kinds) == 0 {
		r.problems.Errorf(item.Pos, "this attachment fits nothing; give it `fits` or `kinds`")
	}
	if item.Kind == def.KindGun && item.Gun == nil || item.Kind == def.KindAmmo && item.Ammo == nil {
		r.problems.Errorf(item.Pos, "this needs a calibre; add `%s: CALIBRE`", item.Kind)
	}
}

func (r reader) fillChecks() {
	yamlfile.Walk(r.area, func(trap *def.Trap, _ yamlfile.Site) { trap.Level = cmp.Or(trap.Level, 1) })
	yamlfile.Walk(r.area, func(q *def.Questioner, _ yamlfile.Site) {
		setDefault(r, &q.Wisdom, defaultShrewdness)
		setDefault(r, &q.Leadership, defaultShrewdness)
	})
	for _, recipe := range r.area.Recipes {
		least, most, wanted := 1, 2, "one or two results"
		switch recipe.Kind {
		case def.Destruction, def.Combine:
			least, most, wanted = 0, 0, "no results"
		case def.UseItem, def.UseItemHard:
			most, wanted = 1, "one result"
		default:
		}
		if n := len(recipe.Results); (n < least || n > most) && !r.places.Faulty(&recipe.Kind) {
			r.problems.Errorf(recipe.Pos, "a merge of kind %s has %s, not %d", recipe.Kind, wanted, n)
		}
	}
}

// checkTinkering checks what needs the whole world: that a pair has one recipe, and that mines are mines.
func (l linker) checkTinkering() {
	for _, recipe := range l.area.Recipes {
		pair := [2]def.Ref{recipe.Giver, recipe.Receiver}
		if first := l.world.recipes[pair]; first != nil && !slices.Contains(pair[:], "") {
			l.problems.Errorf(recipe.Pos, "merging %s into %s already has a recipe, at %s", recipe.Giver, recipe.Receiver, first.Pos)
		}
		l.world.recipes[pair] = recipe
	}
	for _, room := range l.area.Rooms {
		for i, ref := range room.Mines {
			if item := l.world.Items[ref]; item != nil && (item.Explosive == nil || item.Explosive.Use != def.Mine) {
				l.problems.Errorf(l.places.Of(&room.Mines[i], room.Pos), "%s is not a mine; give it `explosive: mine`", ref)
			}
		}
	}
}
