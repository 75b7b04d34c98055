package edit

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"fivefold/internal/def"
)

// shape is what package def says may be written at some place. The zero shape
// is that of a field which def does not know.
type shape struct{ reflect.Type }

func shapeOf(t reflect.Type) shape {
	if t.Kind() == reflect.Pointer {
		return shape{t.Elem()}
	}
	return shape{t}
}

func (s shape) isKnown() bool { return s.Type != nil }

func (s shape) is(kind reflect.Kind) bool { return s.isKnown() && s.Kind() == kind }

func (s shape) isFlags() bool { return s.isKnown() && s.Implements(reflect.TypeFor[def.FlagSet]()) }

func (s shape) isEnum() bool { return s.isKnown() && s.Implements(reflect.TypeFor[def.Enum]()) }

func (s shape) isList() bool { return s.is(reflect.Slice) || s.isFlags() }

// isTable reports whether s maps names to groups of fields, as exits do.
func (s shape) isTable() bool { return s.is(reflect.Map) && s.elem().is(reflect.Struct) }

func isTableName(name string) bool { return shapeOf(reflect.TypeFor[def.Room]()).field(name).isTable() }

// elem is the shape of an entry. A flag has the shape of its set.
func (s shape) elem() shape {
	if s.is(reflect.Slice) || s.is(reflect.Map) {
		return shapeOf(s.Elem())
	}
	return s
}

type field struct {
	name  string
	typ   reflect.Type
	short bool
}

// fields lists a struct's fields in order, with those of inline structs in their place.
func (s shape) fields() []field {
	if !s.is(reflect.Struct) {
		return nil
	}
	var fields []field
	hasShort := false
	for f := range s.Fields() {
		hasShort = hasShort || f.Tag.Get("short") == "true"
	}
	for f := range s.Fields() {
		switch name, option, _ := strings.Cut(f.Tag.Get("yaml"), ","); {
		case name == "-" || !f.IsExported():
		case option == "inline":
			for _, inner := range shapeOf(f.Type).fields() {
				inner.short = inner.short && !hasShort
				fields = append(fields, inner)
			}
		default:
			fields = append(fields, field{cmp.Or(name, strings.ToLower(f.Name)), f.Type, f.Tag.Get("short") == "true"})
		}
	}
	return fields
}

func rank(fields []field, name string) int {
	return slices.IndexFunc(fields, func(f field) bool { return sameName(f.name, name) })
}

func (s shape) field(name string) shape {
	if s.is(reflect.Map) {
		return s.elem()
	}
	fields := s.fields()
	if i := rank(fields, name); i >= 0 {
		return shapeOf(fields[i].typ)
	}
	return shape{}
}

// hasPart reports whether a field says something just by being there.
func (s shape) hasPart(name string) bool {
	fields := s.fields()
	i := rank(fields, name)
	return i >= 0 && fields[i].typ.Kind() == reflect.Pointer
}

// short is the field that a bare value stands for, or "".
func (s shape) short() string {
	for _, f := range s.fields() {
		if f.short {
			return f.name
		}
	}
	return ""
}

// meantBy is the field that this bare value gives. For a door, "locked" is no
// name but a state, and "true" gives no field at all.
func (s shape) meantBy(text string) string {
	if s.Type == reflect.TypeFor[def.Door]() {
		switch word := strings.ToLower(text); {
		case slices.Contains(def.Closed.Names(), word):
			return shapeOf(reflect.TypeFor[def.Lock]()).short()
		case slices.Contains([]string{"true", "yes", "false", "no"}, word):
			return ""
		}
	}
	return s.short()
}

// placeFor is where a new field goes in a mapping: after the last that def puts
// before it, or else at the end.
func (s shape) placeFor(name string, n *node) int {
	fields := s.fields()
	own := rank(fields, name)
	for i, child := range slices.Backward(n.children) {
		if other := rank(fields, child.key); other >= 0 && other < own {
			return i + 1
		}
	}
	return len(n.children)
}

// calls reports whether an entry of this shape goes by a name: its id, its short field or itself.
func (s shape) calls(entry *node, name string) bool {
	n := entry.resolved()
	if n.kind == mapping {
		key := cmp.Or(s.short(), "id")
		if n = cmp.Or(n.field(key), n.merged(key)); n == nil {
			return false
		}
		n = n.resolved()
	}
	if s.isFlags() || s.isEnum() {
		return n.kind == scalar && sameName(n.text, name)
	}
	return n.kind == scalar && strings.EqualFold(strings.TrimSpace(n.text), name)
}
