package build

import (
	"encoding"
	"reflect"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// field is a place in a definition, as the tags of package def describe it.
type field struct {
	path  []string
	value reflect.Value // never a pointer: what is absent is its type's zero
	isSet bool
	tag   reflect.StructTag
}

func fieldAt(path []string, v reflect.Value, tag reflect.StructTag) field {
	f := field{path: path, value: v, tag: tag, isSet: !v.IsZero()}
	switch v.Kind() {
	case reflect.Pointer:
		if f.value = v.Elem(); v.IsNil() {
			f.value = reflect.Zero(v.Type().Elem())
		}
	case reflect.Slice, reflect.Map:
		f.isSet = v.Len() > 0
	}
	return f
}

func (f field) name() string { return strings.Join(f.path, ".") }

func (f field) key() string { return f.path[len(f.path)-1] }

func (f field) isRequired() bool { return f.tag.Get("required") == "true" }

// isGroup reports whether the field is made of fields.
func (f field) isGroup() bool {
	isScalar := reflect.PointerTo(f.value.Type()).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
	return f.value.Kind() == reflect.Map || f.value.Kind() == reflect.Struct && !isScalar && !f.isScript()
}

func (f field) isScript() bool { return f.value.Type() == reflect.TypeFor[def.Script]() }

func (f field) isProse() bool {
	return f.value.Type() == reflect.TypeFor[text.Text]() || f.value.Type() == reflect.TypeFor[text.Template]()
}

func (f field) isFlags() bool { return f.value.Type().Implements(reflect.TypeFor[def.FlagSet]()) }

func (f field) isList() bool { return f.value.Kind() == reflect.Slice }

// entry is an empty entry of a list.
func (f field) entry() field { return fieldAt(f.path, reflect.Zero(f.value.Type().Elem()), f.tag) }

// choices are the names that the field, or each of its entries, may take, if there is such a list.
func (f field) choices() []string {
	switch v := f.value.Interface().(type) {
	case def.Enum:
		return v.Names()
	case def.FlagSet:
		return v.FlagNames()
	}
	if f.isList() {
		return f.entry().choices()
	}
	return nil
}

// parts are the fields of a group.
func (f field) parts() (parts []field) {
	switch {
	case !f.isGroup():
		return nil
	case f.value.Kind() == reflect.Map:
		return f.mapParts()
	}
	for declared, v := range f.value.Fields() {
		switch key, option, _ := strings.Cut(declared.Tag.Get("yaml"), ","); {
		case option == "inline":
			parts = append(parts, fieldAt(f.path, v, "").parts()...)
		case key != "-" && key != "":
			parts = append(parts, fieldAt(below(f.path, key), v, declared.Tag))
		}
	}
	return parts
}

func (f field) mapParts() (parts []field) {
	keyType := f.value.Type().Key()
	for i, name := range fieldAt(nil, reflect.Zero(keyType), "").choices() {
		key := reflect.ValueOf(name)
		if keyType.Kind() != reflect.String {
			key = reflect.ValueOf(i)
		}
		v := f.value.MapIndex(key.Convert(keyType))
		if !v.IsValid() {
			v = reflect.Zero(f.value.Type().Elem())
		}
		parts = append(parts, fieldAt(below(f.path, name), v, f.tag))
	}
	return parts
}

// short is the part that a bare value stands for.
func (f field) short() (field, bool) {
	for _, part := range f.parts() {
		if part.tag.Get("short") == "true" {
			return part, true
		}
	}
	return field{}, false
}

// fold gives the ways to type a name one form.
func fold(name string) string {
	return strings.NewReplacer("-", "_", "armor", "armour", "jewelry", "jewellery").Replace(strings.ToLower(name))
}

// choose finds a name from all of it, or from a start that no other has.
func choose(typed, what string, names []string) (int, error) {
	typed = fold(typed)
	if i := slices.Index(names, typed); i >= 0 {
		return i, nil
	}
	fitting := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !text.HasPrefixFold(name, typed) })
	switch {
	case len(fitting) == 1:
		return slices.Index(names, fitting[0]), nil
	case len(fitting) > 1:
		return 0, world.Refuse("Which do you mean: %s?", text.List(fitting, "or"))
	}
	if suggestion := command.Suggestion(typed, names); suggestion != "" {
		return 0, world.Refuse("There is no such %s.%s", what, suggestion)
	}
	return 0, world.Refuse("There is no such %s. Choose from %s.", what, text.List(names, "or"))
}

func keys(fields []field) (names []string) {
	for _, f := range fields {
		names = append(names, f.key())
	}
	return names
}

// descend finds a field by a name such as "weapon.damage".
func (f field) descend(dotted string) (field, error) {
	for step := range strings.SplitSeq(dotted, ".") {
		parts := f.parts()
		if len(parts) == 0 {
			return f, world.Refuse("The field %s has no fields of its own.", f.name())
		}
		i, err := choose(step, "field", keys(parts))
		if err != nil {
			return f, err
		}
		f = parts[i]
	}
	return f, nil
}
