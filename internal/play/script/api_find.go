package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.starlark.net/starlark"

	"fivefold/internal/def"
	"fivefold/internal/rules/dice"
	"fivefold/internal/world"
)

// searchCalls is how many calls a search of the whole world counts as.
const searchCalls = 10

func roomByID(c call) (starlark.Value, error) {
	var id string
	if err := c.unpack(&id); err != nil {
		return nil, err
	}
	place := c.world.Room(c.program.ref(id))
	if place == nil {
		return nil, c.errorf("there is no room %q", id)
	}
	return room{place}, nil
}

// goesBy makes a test of whether a thing has that id, or that whole word among its keywords.
func (r *run) goesBy(name string) func(thing) bool {
	ref, word := r.program.ref(name), strings.ToLower(name)
	return func(t thing) bool {
		return t.id() == ref || slices.ContainsFunc(t.keywords(), func(keyword string) bool { return holdsPhrase(keyword, word) })
	}
}

func find(c call) (starlark.Value, error) {
	var name string
	var among starlark.Value
	if err := c.unpack(&name, &among); err != nil {
		return nil, err
	}
	candidates := elements(among)
	if place := c.here(); among == nil && place != nil {
		candidates = append(elements(listOf(place.Characters, characterOrNone)), elements(listOf(place.Items, itemOrNone))...)
	}
	fits := c.goesBy(name)
	for _, candidate := range candidates {
		if t, ok := candidate.(thing); ok && t.present() && fits(t) {
			return t, nil
		}
	}
	return starlark.None, nil
}

func everyone(c call) (starlark.Value, error) {
	var name string
	if err := c.unpack(&name); err != nil {
		return nil, err
	}
	if err := c.chain.spend(searchCalls - 1); err != nil {
		return nil, err
	}
	all, fits := c.world.Players(), c.goesBy(name)
	for _, area := range c.world.Areas {
		all = append(all, area.Mobs.Snapshot()...)
	}
	all = slices.DeleteFunc(all, func(ch *world.Character) bool { return ch.Room == nil || !fits(character{ch}) })
	if here := c.here(); here != nil {
		slices.SortStableFunc(all, func(a, b *world.Character) int { return distance(here, a.Room) - distance(here, b.Room) })
	}
	return listOf(all, characterOrNone), nil
}

func distance(from, to *world.Room) int {
	switch {
	case from == to:
		return 0
	case from.Area == to.Area:
		return 1
	}
	return 2
}

// sees takes no account of the dark, in which mobs know their way.
func sees(c call) (starlark.Value, error) {
	var what arg[thing]
	if err := c.unpack(&what); err != nil || !what.ok {
		return starlark.False, err
	}
	eyes := eyesOf(c.me)
	visible := true
	switch t := what.value.(type) {
	case character:
		visible = eyes.Detects(t.Character)
	case item:
		visible = !t.Flags.Has(def.Unseen) || eyes.Has(def.DetectInvisible)
	}
	return done(visible && !eyes.Has(def.Blind))
}

func mentions(c call) (starlark.Value, error) {
	var words prose
	var phrases starlark.Value
	if err := c.unpack(&words, &phrases); err != nil {
		return nil, err
	}
	said := strings.ToLower(string(words))
	for _, v := range elements(phrases) {
		phrase, ok := starlark.AsString(v)
		if !ok {
			return nil, c.errorf("a phrase must be a string, not %s", v.Type())
		}
		if holdsPhrase(said, strings.ToLower(phrase)) {
			return done(true)
		}
	}
	return done(false)
}

// holdsPhrase reports whether a phrase is in s, other than as part of a longer word.
func holdsPhrase(s, phrase string) bool {
	inWord := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for start := 0; phrase != ""; start++ {
		i := strings.Index(s[start:], phrase)
		if i < 0 {
			break
		}
		start += i
		before, _ := utf8.DecodeLastRuneInString(s[:start])
		behind, _ := utf8.DecodeRuneInString(s[start+len(phrase):])
		if !inWord(before) && !inWord(behind) {
			return true
		}
	}
	return false
}

func hour(c call) (starlark.Value, error) {
	return starlark.MakeInt(c.world.Sky.Hour()), c.unpack()
}

func chance(c call) (starlark.Value, error) {
	var percent int
	if err := c.unpack(&percent); err != nil {
		return nil, err
	}
	return done(c.rolls.Percent(percent))
}

func between(c call) (starlark.Value, error) {
	var low, high int32
	if err := c.unpack(&low, &high); err != nil {
		return nil, err
	}
	return starlark.MakeInt(c.rolls.Between(int(low), int(high))), nil
}

func roll(c call) (starlark.Value, error) {
	var written string
	var thrown def.Dice
	if err := c.unpack(&written); err != nil {
		return nil, err
	}
	if err := thrown.UnmarshalText([]byte(written)); err != nil {
		return nil, c.errorf("%v", err)
	}
	return starlark.MakeInt(c.rolls.Roll(thrown)), nil
}

func pick(c call) (starlark.Value, error) {
	var choices starlark.Iterable
	if err := c.unpack(&choices); err != nil {
		return nil, err
	}
	if all := elements(choices); len(all) > 0 {
		return dice.Pick(c.rolls, all), nil
	}
	return starlark.None, nil
}
