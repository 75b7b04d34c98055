package class

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

const whoLength = 3

func (b *builder) checkClasses() {
	b.classes = map[string]*def.Class{}
	for _, c := range b.Classes {
		c.Who = strings.ToLower(c.Who)
		b.nameClass(c, &c.Name)
		b.nameClass(c, &c.Who)
		isStray := func(r rune) bool { return !unicode.IsLetter(r) }
		if c.Who != "" && (utf8.RuneCountInString(c.Who) != whoLength || strings.ContainsFunc(c.Who, isStray)) {
			b.problems.Errorf(b.places.Of(&c.Who, c.Pos), "who must be three letters, not %q", c.Who)
		}
		for i, prime := range c.Primes {
			if prime >= def.AttributeCount {
				b.problems.Errorf(b.places.Of(&c.Primes[i], c.Pos), "%s is no attribute; a prime is %s",
					prime, text.List(prime.Names()[:def.AttributeCount], "or"))
			}
		}
		c.Skills = b.resolveSkills(c.Skills, c.Pos)
		if len(c.Parents) == 0 {
			b.checkStatesAll(c)
			b.checkHitPoints(c)
		}
	}
	if !b.Incomplete && !slices.ContainsFunc(b.Classes, (*def.Class).IsBase) {
		b.problems.Errorf(def.Pos{File: b.opts.Folder}, "there is no base class, so nobody could make a character; add one under `classes:`")
	}
}

func (b *builder) nameClass(c *def.Class, name *string) {
	if first := claim(b.classes, strings.ToLower(*name), c); first != nil {
		b.problems.Errorf(b.places.Of(name, c.Pos), "%q already names the class %s at %s", *name, first.Name, first.Pos)
	}
}

// checkStatesAll is for a class that has no parents to take numbers from.
func (b *builder) checkStatesAll(c *def.Class) {
	var missing []string
	if c.IsBase() && len(c.Primes) == 0 {
		missing = append(missing, "prime")
	}
	for _, number := range []struct {
		key   string
		value *int
	}{
		{"adept", &c.Adept}, {"combat_number", &c.CombatNumber},
		{"hp_min", &c.HPMin}, {"hp_max", &c.HPMax}, {"mana_factor", &c.ManaFactor},
	} {
		if yamlfile.Unstated(b.places, number.value) {
			missing = append(missing, number.key)
		}
	}
	if len(missing) > 0 {
		b.problems.Errorf(c.Pos, "the class %q has no parents, so it must state %s", c.Name, text.List(missing, "and"))
	}
}

func (b *builder) checkHitPoints(c *def.Class) {
	if c.HPMax != 0 && c.HPMin > c.HPMax {
		b.problems.Errorf(b.places.Of(&c.HPMin, c.Pos), "%s's hp_min of %d is above its hp_max of %d", c.Name, c.HPMin, c.HPMax)
	}
}

func (b *builder) checkRaces() {
	named := map[string]*def.Race{}
	for _, race := range b.Races {
		names := []*string{&race.Name}
		for i := range race.Subraces {
			names = append(names, &race.Subraces[i])
		}
		for _, name := range names {
			if first := claim(named, strings.ToLower(*name), race); first != nil {
				b.problems.Errorf(b.places.Of(name, race.Pos), "%q already names the race %s at %s", *name, first.Name, first.Pos)
			}
		}
		if race.Adjustment > b.opts.MaxECL {
			b.problems.Errorf(b.places.Of(&race.Adjustment, race.Pos),
				"%s's adjustment of %d is above the limit of %d; lower it, or raise xp.MaxECL in configs/base.level",
				race.Name, race.Adjustment, b.opts.MaxECL)
		}
		race.Skills = b.resolveSkills(race.Skills, race.Pos)
	}
	if !b.Incomplete && len(b.Races) == 0 {
		b.problems.Errorf(def.Pos{File: b.opts.Folder}, "there is no race, so nobody could make a character; add one under `races:`")
	}
}
