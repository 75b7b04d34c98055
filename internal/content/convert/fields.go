package convert

import (
	"reflect"
	"slices"
	"strings"

	"fivefold/internal/content/area"
)

// field is one that a file can set.
type field struct {
	key             string
	index           []int
	required, short bool
}

// layouts remembers the fields of each struct met so far.
type layouts map[reflect.Type][]field

// of lists a struct's fields in order, with those of inline structs in their place.
func (known layouts) of(t reflect.Type) []field {
	if fields, found := known[t]; found {
		return fields
	}
	var fields []field
	for f := range t.Fields() {
		switch key, option, _ := strings.Cut(f.Tag.Get("yaml"), ","); {
		case option == "inline":
			// Of several short fields, the outermost counts.
			for _, inner := range known.of(f.Type) {
				inner.index, inner.short = slices.Concat(f.Index, inner.index), false
				fields = append(fields, inner)
			}
		case key != "" && key != "-":
			fields = append(fields, field{key, f.Index, f.Tag.Get("required") == "true", f.Tag.Get("short") == "true"})
		}
	}
	known[t] = fields
	return fields
}

// part is the struct with fields of its own that v is or points to, if there is one.
func (known layouts) part(v reflect.Value) (part reflect.Value, found bool) {
	v = reflect.Indirect(v)
	return v, v.Kind() == reflect.Struct && len(known.of(v.Type())) > 0
}

// leaf is a field of a definition or of one of its parts.
type leaf struct {
	path  []int
	value reflect.Value
}

// leaves lists the optional fields, last first and a part after its own. So a
// default is tried before what it may follow from: "kind: light" outlives "light: {}".
func (known layouts) leaves(v reflect.Value, path []int) (all []leaf) {
	for _, f := range slices.Backward(known.of(v.Type())) {
		l := leaf{slices.Concat(path, f.index), v.FieldByIndex(f.index)}
		if part, found := known.part(l.value); found {
			all = append(all, known.leaves(part, l.path)...)
		}
		if !f.required && l.value.Kind() != reflect.Struct {
			all = append(all, l)
		}
	}
	return all
}

// clone copies a struct and its parts. Lists and maps are shared, as defaults replace them whole.
func (known layouts) clone(v reflect.Value) reflect.Value {
	c := reflect.New(v.Type()).Elem()
	c.Set(v)
	for _, f := range known.of(v.Type()) {
		at := c.FieldByIndex(f.index)
		if part, found := known.part(at); found && at.Kind() == reflect.Pointer {
			at.Set(known.clone(part).Addr())
		} else if found {
			at.Set(known.clone(part))
		}
	}
	return c
}

// defaulted finds the fields of a definition that the loader would fill in as
// they are, by asking it. They are given by pointer.
func (known layouts) defaulted(definition reflect.Value) map[any]bool {
	leaves := known.leaves(definition, nil)
	out := make([]bool, len(leaves))
	load := func() any {
		c := known.clone(definition)
		var stated []any
		for i, l := range leaves {
			if isZero := l.value.IsZero(); isZero && !out[i] {
				stated = append(stated, c.FieldByIndex(l.path).Addr().Interface())
			} else if !isZero && out[i] {
				c.FieldByIndex(l.path).SetZero()
			}
		}
		area.Fill(c.Addr().Interface(), stated...)
		return c.Addr().Interface()
	}
	want := load()

	// Most zeros are defaults, so they are tried all at once first.
	for i, l := range leaves {
		out[i] = l.value.IsZero()
	}
	if !reflect.DeepEqual(load(), want) {
		clear(out)
	}
	found := make(map[any]bool, len(leaves))
	for i, l := range leaves {
		if !out[i] {
			out[i] = true
			out[i] = reflect.DeepEqual(load(), want)
		}
		found[l.value.Addr().Interface()] = out[i]
	}
	return found
}
