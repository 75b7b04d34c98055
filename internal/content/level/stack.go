package level

import (
	"maps"
	"math/big"
	"slices"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// Stack is layers laid over one another. It never changes once made.
type Stack struct {
	schema *schema
	values values

	// xp.Modifier in the base layer, and as the game's other layers leave it.
	baseModifier, gameModifier int64
}

// Value is one setting and where it came from.
type Value struct {
	Name  string // as in "town.StartCash", "%Name", "visuals[3].Value" or "gbv.SalaryAdd[3]"
	Value Scalar
	From  def.Pos
}

func (s *schema) modifier() key { return s.key("xp", "Modifier") }

// Base starts a stack from the layer of defaults. Every setting needs one,
// except a directive, a pointer and what has an index.
func Base(base *Layer, problems *problem.List) *Stack {
	for _, t := range base.schema.tables {
		for _, f := range t.fields {
			k := key{field: f}
			if _, found := base.values[k]; !found && !f.optional {
				problems.Errorf(def.Pos{File: base.file}, "%s has no default; add a line that starts #%[1]s", k)
			}
		}
	}
	modifier := base.values[base.schema.modifier()].number
	return &Stack{schema: base.schema, values: base.values, baseModifier: modifier, gameModifier: modifier}
}

// With lays a difficulty's or an operator's layer on top.
func (s *Stack) With(l *Layer) *Stack {
	next := s.under(l.values)
	if modifier, found := l.values[s.schema.modifier()]; found {
		next.gameModifier = modifier.number
	}
	return next
}

// ForArea lays an area's layer on top. A game-wide setting in it is an error,
// and is left out. Its xp.Modifier is meant for the base layer's, and is scaled
// as the game's is.
func (s *Stack) ForArea(l *Layer, problems *problem.List) *Stack {
	allowed := values{}
	for _, k := range l.values.inFileOrder() {
		switch e := l.values[k]; {
		case k.field.gameWide:
			problems.Errorf(e.from, "%s holds for the whole game, so an area cannot set it; move it to a file given with --level", k)
		case k == s.schema.modifier():
			allowed[k] = s.scaled(k, e, problems)
		default:
			allowed[k] = e
		}
	}
	return s.under(allowed)
}

// scaled multiplies before it divides, so it rounds once, to the nearest millionth.
func (s *Stack) scaled(k key, area entry, problems *problem.List) entry {
	if s.baseModifier == 0 {
		return area // there is no ratio to scale by
	}
	n := new(big.Int).Mul(big.NewInt(area.number), big.NewInt(s.gameModifier))
	n.Add(n, big.NewInt(s.baseModifier/2)).Quo(n, big.NewInt(s.baseModifier))
	if limit := k.field.bounds.high; n.Cmp(big.NewInt(limit)) > 0 {
		area.number = limit
		problems.Warnf(area.from, "%s is over its limit once scaled with the game's, so it is held at %s", k, area.Scalar)
		return area
	}
	area.number = n.Int64()
	return area
}

// under is a copy of the stack beneath more values.
func (s *Stack) under(top values) *Stack {
	replaced := map[*table]bool{}
	for k := range top {
		replaced[k.field.table] = k.field.table.list
	}
	next := *s
	next.values = maps.Clone(s.values)
	maps.DeleteFunc(next.values, func(k key, _ entry) bool { return replaced[k.field.table] })
	maps.Copy(next.values, top)
	return &next
}

// Values lists every setting that has a value: the directives, then the tables
// as [def.Settings] declares them, each by index and then by field.
func (s *Stack) Values() []Value {
	list := make([]Value, 0, len(s.values))
	for _, k := range slices.SortedFunc(maps.Keys(s.values), key.compare) {
		e := s.values[k]
		list = append(list, Value{Name: k.String(), Value: e.Scalar, From: e.from})
	}
	return list
}
