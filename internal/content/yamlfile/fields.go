package yamlfile

import (
	"reflect"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"fivefold/internal/text"
)

// structure reads a mapping into a struct, or anything else into its short field.
func (d *decoder) structure(n *yaml.Node, v reflect.Value, s *shape, to target) {
	if s.pos != nil {
		v.FieldByIndex(s.pos).Set(reflect.ValueOf(d.pos(to.at)))
	}
	given := make([]bool, len(s.fields))
	switch {
	case n.Kind == yaml.MappingNode:
		d.pairs(n, func(key, value *yaml.Node) {
			if i, found := s.lookup(key.Value); found {
				given[i] = d.field(key, value, v, &s.fields[i]) || given[i]
			} else if i, found := d.unknownField(key, value, s); found {
				given[i] = true // the slip is the one fault
			}
		})
	case isNull(n):
	case s.short >= 0:
		f := &s.fields[s.short]
		d.fill(n, v.FieldByIndex(f.index), target{to.key, f.limits, to.at})
		f.keepLines(n, v.FieldByIndex(f.index))
		given[s.short] = !isBlank(n)
	default:
		d.errorf(n, "%s is written as fields, such as `%s: ...`, not as %s", s.noun, s.example(), describe(n))
		return
	}
	for i := range s.fields {
		if s.fields[i].required && !given[i] {
			d.errorf(to.at, "%s needs `%s`", s.noun, s.fields[i].key)
		}
	}
}

// field reads one field, and reports whether anything was written for it.
func (d *decoder) field(key, value *yaml.Node, owner reflect.Value, f *field) bool {
	v, meant := owner.FieldByIndex(f.index), follow(value)
	if isNull(meant) {
		if comment := key.LineComment + value.LineComment; looksLikeText(comment) && d.shapes.of(v.Type()).form != formList {
			d.warnf(key, "%s is empty, because %s is read as a comment; put it in quotes", f.key, quote(comment))
		}
		// "door:" alone asks for a door with nothing special about it.
		isPart := v.Kind() == reflect.Pointer && d.shapes.of(v.Type().Elem()).form == formStruct
		if !isPart || meant.Value != "" {
			return false
		}
	}
	d.value(value, v, target{f.key, f.limits, placeOf(key, value)})
	f.keepLines(meant, v)
	return !isBlank(meant)
}

// keepLines undoes, for a verbatim field, the making of one line out of a string.
func (f *field) keepLines(n *yaml.Node, v reflect.Value) {
	if f.verbatim && !v.IsZero() {
		v.SetString(n.Value)
	}
}

func isBlank(n *yaml.Node) bool {
	return len(n.Content) == 0 && !strings.ContainsFunc(n.Value, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) })
}

// unknownField reports a key that the struct lacks, and finds the field it is a slip for.
func (d *decoder) unknownField(key, value *yaml.Node, s *shape) (meant int, found bool) {
	advice := "; its fields are " + text.List(s.names, "and")
	nearest, found := text.Nearest(Fold(key.Value), s.names)
	switch {
	case found:
		advice = "; did you mean " + quote(nearest) + "?"
	case isNull(value) && strings.Contains(key.Value, ":"):
		advice = "; put a space after the colon"
	case isNull(value) && strings.Contains(key.Value, " "):
		advice = "; inside { }, text with a comma needs quotes"
	}
	d.errorf(key, "%s has no field %s%s", s.noun, quote(key.Value), advice)
	meant, _ = s.lookup(nearest)
	return meant, found
}

// pairs visits each key of a mapping once: its own first, then those that
// "<<" merges in and it does not override.
func (d *decoder) pairs(n *yaml.Node, visit func(key, value *yaml.Node)) {
	d.mergePairs(n, map[string]writtenKey{}, visit)
}

type writtenKey struct{ mapping, key *yaml.Node }

func (d *decoder) mergePairs(n *yaml.Node, seen map[string]writtenKey, visit func(key, value *yaml.Node)) {
	var merged []*yaml.Node
	for i := 0; i+1 < len(n.Content) && !d.abandoned; i += 2 {
		key, value := follow(n.Content[i]), n.Content[i+1]
		d.charge(n.Content[i], key)
		name := Fold(key.Value)
		switch first, repeated := seen[name]; {
		case key.Kind != yaml.ScalarNode:
			d.errorf(key, "a field's name must be a word, not %s", describe(key))
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case !repeated:
			seen[name] = writtenKey{n, n.Content[i]}
			visit(key, value)
		case first.mapping == n && first.key != n.Content[i]:
			d.errorf(key, "%s is already given on line %d; remove one, or start a new entry with `- `", quote(key.Value), first.key.Line)
		}
	}
	for _, other := range merged {
		d.within(other, func(mapping *yaml.Node) {
			if mapping.Kind != yaml.MappingNode {
				d.errorf(other, "<< takes a group of fields, not %s", describe(mapping))
				return
			}
			d.mergePairs(mapping, seen, visit)
		})
	}
}
