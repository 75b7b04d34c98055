package yamlfile

import (
	"cmp"
	"encoding"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// form is the way that a type is written.
type form int

const (
	formUnsupported form = iota
	formPointer
	formStruct
	formList
	formMap
	formFlags
	formEnum
	formTemplate
	formUnmarshaler
	formString
	formBool
	formInteger
)

// shape is what a type's tags and methods say about it.
type shape struct {
	form    form
	isProse bool           // free text, as opposed to a number or an id
	names   []string       // of the choices, flags or fields
	indexes map[string]int // into names, by their folded forms

	noun   string // for a struct: "a mob spawn"
	fields []field
	short  int   // the field that a bare value stands for, or -1
	pos    []int // the path to its Pos, if it has one
}

type field struct {
	key      string
	index    []int
	typ      reflect.Type
	required bool
	limits   *limits
	verbatim bool // a string that keeps its lines and indents
}

type limits struct{ low, high def.Decimal }

// shapes remembers the types met so far.
type shapes map[reflect.Type]*shape

// defShapes spares each file the study of the same types. It is read-only, and
// only a head start: other types are studied as they are met.
var defShapes = shapes{}.including(
	reflect.TypeFor[def.Area](), reflect.TypeFor[def.Class](), reflect.TypeFor[def.Race](), reflect.TypeFor[def.Skill]())

// including adds the types and all that they lead to.
func (known shapes) including(types ...reflect.Type) shapes {
	for _, t := range types {
		if known[t] != nil {
			continue
		}
		s := study(t)
		known[t] = s
		for _, f := range s.fields {
			known.including(f.typ)
		}
		if s.form == formPointer || s.form == formList || s.form == formMap {
			known.including(t.Elem())
		}
	}
	return known
}

func (known shapes) of(t reflect.Type) *shape {
	if s := defShapes[t]; s != nil {
		return s
	}
	if known[t] == nil {
		known[t] = study(t)
	}
	return known[t]
}

func study(t reflect.Type) *shape {
	s := &shape{form: formOfKind(t.Kind()), short: -1}
	switch value := reflect.New(t).Interface().(type) {
	case def.Enum:
		s.form, s.names = formEnum, value.Names()
	case def.FlagSet:
		s.form, s.names = formFlags, value.FlagNames()
	case *text.Template:
		s.form, s.isProse = formTemplate, true
	case *text.Text:
		s.form, s.isProse = formUnmarshaler, true
	case encoding.TextUnmarshaler:
		s.form = formUnmarshaler
	case *string:
		s.isProse = true
	}
	if s.form == formStruct {
		s.noun = nounFor(t)
		s.addFields(t, nil)
	}
	s.indexes = make(map[string]int, len(s.names))
	for i, name := range slices.Backward(s.names) {
		s.indexes[Fold(name)] = i
	}
	return s
}

func formOfKind(kind reflect.Kind) form {
	switch kind {
	case reflect.Pointer:
		return formPointer
	case reflect.Struct:
		return formStruct
	case reflect.Slice:
		return formList
	case reflect.Map:
		return formMap
	case reflect.String:
		return formString
	case reflect.Bool:
		return formBool
	}
	if kind >= reflect.Int && kind <= reflect.Uint64 {
		return formInteger
	}
	return formUnsupported
}

// addFields takes in the fields of t, which lies at path. Of several short
// fields or positions, the outermost counts.
func (s *shape) addFields(t reflect.Type, path []int) {
	for f := range t.Fields() {
		index := slices.Concat(path, f.Index)
		key, option, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		switch {
		case f.Name == "Pos" && f.Type == reflect.TypeFor[def.Pos]():
			if s.pos == nil || len(index) < len(s.pos) {
				s.pos = index
			}
		case key == "-" || !f.IsExported():
		case option == "inline":
			s.addFields(f.Type, index)
		default:
			if f.Tag.Get("short") == "true" && (s.short < 0 || len(index) < len(s.fields[s.short].index)) {
				s.short = len(s.fields)
			}
			key = cmp.Or(key, strings.ToLower(f.Name))
			s.names = append(s.names, key)
			s.fields = append(s.fields, field{key, index, f.Type, f.Tag.Get("required") == "true", limitsOf(f), f.Tag.Get("verbatim") == "true"})
		}
	}
}

func limitsOf(f reflect.StructField) *limits {
	tag, limited := f.Tag.Lookup("range")
	if !limited {
		return nil
	}
	bound := func(s string) def.Decimal {
		n, err := strconv.ParseFloat(s, 64)
		if err != nil {
			panic(fmt.Sprintf("field %s has the range %q, which is not low..high", f.Name, tag))
		}
		return def.Decimal(math.Round(n * float64(def.One)))
	}
	low, high, _ := strings.Cut(tag, "..")
	return &limits{bound(low), bound(high)}
}

func (s *shape) lookup(name string) (index int, found bool) {
	if index, found = s.indexes[name]; !found {
		index, found = s.indexes[Fold(name)]
	}
	return index, found
}

// example is a field to show in a message.
func (s *shape) example() string {
	if len(s.names) == 0 {
		return "field"
	}
	return s.names[0]
}

// nounFor turns MobSpawn into "a mob spawn".
func nounFor(t reflect.Type) string {
	var words strings.Builder
	for i, r := range cmp.Or(t.Name(), "entry") {
		if i > 0 && unicode.IsUpper(r) {
			words.WriteByte(' ')
		}
		words.WriteRune(unicode.ToLower(r))
	}
	noun := words.String()
	switch {
	case strings.HasSuffix(noun, "s") && !strings.HasSuffix(noun, "ss"):
		return "a set of " + noun
	case strings.ContainsAny(noun[:1], "aeiou"):
		return "an " + noun
	}
	return "a " + noun
}

// Fold gives all the ways to write one name the same form: lower case, "_"
// between words, and British spelling.
func Fold(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '-' || r == ' ' {
			return '_'
		}
		return unicode.ToLower(r)
	}, strings.TrimSpace(name))
	for _, spelling := range [...][2]string{{"armor", "armour"}, {"color", "colour"}, {"jewelry", "jewellery"}} {
		name = strings.ReplaceAll(name, spelling[0], spelling[1])
	}
	return name
}
