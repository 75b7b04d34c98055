package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Attr implements [starlark.HasAttrs].
func (c character) Attr(name string) (starlark.Value, error) {
	switch name {
	case "level":
		return starlark.MakeInt(c.Level), nil
	case "is_player":
		return starlark.Bool(c.IsPlayer()), nil
	case "is_staff":
		return starlark.Bool(c.Rank() > def.Player), nil
	case "sex":
		return starlark.String(c.Sex.String()), nil
	case "he":
		return starlark.String(c.pronouns().Subject), nil
	case "him":
		return starlark.String(c.pronouns().Object), nil
	case "his":
		return starlark.String(c.pronouns().Possessive), nil
	case "race":
		return starlark.String(strings.ToLower(c.race())), nil
	case "classes":
		return listOf(c.Classes, func(class *def.Class) starlark.Value { return starlark.String(strings.ToLower(class.Name)) }), nil
	case "alignment":
		return starlark.MakeInt(c.Alignment), nil
	case "leaning":
		return starlark.String(c.Leaning()), nil
	case "position":
		return starlark.String(c.Position.String()), nil
	case "status":
		return listOf(def.NamesOf(c.Traits().Status), stringOf), nil
	case "hp":
		return starlark.MakeInt(c.Left(world.HP)), nil
	case "max_hp":
		return starlark.MakeInt(c.Max(world.HP)), nil
	case "health":
		return starlark.MakeInt(c.Percent(world.HP)), nil
	case "gold":
		return starlark.MakeInt(c.Gold()), nil
	case "items":
		return listOf(c.Items, itemOrNone), nil
	case "worn":
		return listOf(c.Equipment(), itemOrNone), nil
	case "foe":
		return characterOrNone(c.Opponent), nil
	case "leader":
		return characterOrNone(c.Leader), nil
	case "master":
		return characterOrNone(c.Master), nil
	case "party":
		return listOf(c.Party(), characterOrNone), nil
	}
	return movableAttr(c, name), nil
}

func (c character) pronouns() text.Pronouns {
	if c.IsPlayer() && c.Sex == def.Neutral {
		return text.Pronouns{Subject: "they", Object: "them", Possessive: "their"}
	}
	return c.Sex.Pronouns()
}

func (c character) race() string {
	switch {
	case c.Race != nil:
		return c.Race.Name
	case c.Proto != nil:
		return c.Proto.Race
	}
	return ""
}

// Attr implements [starlark.HasAttrs].
func (i item) Attr(name string) (starlark.Value, error) {
	switch name {
	case "level":
		return starlark.MakeInt(i.Level), nil
	case "kind":
		return starlark.String(i.Proto.Kind.String()), nil
	case "carrier":
		return characterOrNone(i.Outermost().Carrier), nil
	case "is_worn":
		return starlark.Bool(i.Worn != def.NotWorn), nil
	case "items":
		return listOf(i.Contents, itemOrNone), nil
	}
	return movableAttr(i, name), nil
}

// Attr implements [starlark.HasAttrs].
func (r room) Attr(name string) (starlark.Value, error) {
	switch name {
	case "characters":
		return listOf(r.Characters, characterOrNone), nil
	case "players":
		players := slices.DeleteFunc(r.Occupants(), func(ch *world.Character) bool { return !ch.IsPlayer() })
		return listOf(players, characterOrNone), nil
	case "items":
		return listOf(r.Items, itemOrNone), nil
	case "exits":
		exits := new(starlark.Dict)
		for direction, exit := range r.Exits {
			if exit == nil || exit.To == nil {
				continue
			}
			if err := exits.SetKey(starlark.String(def.Direction(direction).String()), room{exit.To}); err != nil {
				return nil, err
			}
		}
		return exits, nil
	}
	return commonAttr(r, name), nil
}

func movableAttr(t thing, name string) starlark.Value {
	switch name {
	case "keywords":
		return listOf(t.keywords(), stringOf)
	case "room":
		return roomOrNone(t.room())
	}
	return commonAttr(t, name)
}

// commonAttr is nil for a name that is no attribute, as Starlark expects.
func commonAttr(t thing, name string) starlark.Value {
	switch name {
	case "id":
		return starlark.String(t.id())
	case "name":
		return starlark.String(describe(t))
	}
	return nil
}
