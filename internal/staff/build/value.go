package build

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
)

// barePattern matches all that may be written to a file without regard to quotes.
var barePattern = regexp.MustCompile(`^(-?\d+(\.\d+)?|true|false)$`)

// scalarFor is text as the value of this field.
func (f field) scalarFor(s string) link.Value {
	return link.Value{Text: s, Bare: f.value.Kind() != reflect.String && barePattern.MatchString(s)}
}

// encode is the field's present value, as the file of an area would write it.
func (f field) encode(area string) (value link.Value) {
	switch v := f.value.Interface().(type) {
	case def.Ref:
		return scalar(local(v, area))
	case def.Script:
		return scalar(v.Source)
	case text.Text:
		markup, _ := v.MarshalText() // it cannot fail
		return scalar(string(markup))
	case def.FlagSet:
		for bit, name := range v.FlagNames() {
			if f.value.Uint()&(1<<bit) != 0 {
				value.Items = append(value.Items, scalar(name))
			}
		}
		return value
	case def.Enum:
		if f.value.CanInt() {
			return scalar(v.Names()[f.value.Int()])
		}
	}
	switch {
	case f.isList():
		for _, v := range f.value.Seq2() {
			value.Items = append(value.Items, fieldAt(f.path, v, "").encode(area))
		}
		return value
	case f.isGroup():
		return f.encodeGroup(area)
	}
	return f.scalarFor(fmt.Sprint(f.value))
}

func (f field) encodeGroup(area string) (value link.Value) {
	for _, part := range f.parts() {
		if isUsualCount := part.key() == "count" && part.value.Int() == 1; part.isSet && !isUsualCount {
			value.Fields = append(value.Fields, link.NamedValue{Name: part.key(), Value: part.encode(area)})
		}
	}
	if short, has := f.short(); has && (len(value.Fields) == 0 || len(value.Fields) == 1 && short.isSet) {
		return short.encode(area)
	}
	return value
}

// spell puts a value in words.
func spell(v link.Value) string {
	var words []string
	for _, entry := range v.Items {
		words = append(words, spell(entry))
	}
	for _, f := range v.Fields {
		words = append(words, f.Name+": "+spell(f.Value))
	}
	switch {
	case len(v.Items) > 0:
		return strings.Join(words, ", ")
	case len(v.Fields) > 0:
		return "{" + strings.Join(words, "; ") + "}"
	}
	return v.Text
}

// maxGlimpse is how many characters of a value a summary shows.
const maxGlimpse = 56

// glimpse is the field's value on one short line.
func (f field) glimpse(area string) string {
	whole := strings.TrimRight(spell(f.encode(area)), "\n")
	if f.isScript() {
		return "(" + text.Count(strings.Count(whole, "\n")+1, "line") + ")"
	}
	letters := []rune(strings.ReplaceAll(whole, "\n", " "))
	if f.isProse() && len(letters) > maxGlimpse {
		return string(letters[:maxGlimpse-3]) + "..."
	}
	return string(letters)
}

// advice says what the field takes.
func (f field) advice() string {
	const signs = " A + adds one and a - takes one away."
	low, high, isLimited := strings.Cut(f.tag.Get("range"), "..")
	switch choices := f.choices(); {
	case f.isGroup():
		return "Its fields are " + text.List(keys(f.parts()), "and") + "."
	case choices != nil && (f.isList() || f.isFlags()):
		return "It takes any of " + text.List(choices, "and") + "." + signs
	case choices != nil:
		return "It takes " + text.List(choices, "or") + "."
	case f.isList() && f.entry().isRecord():
		return "It takes a list, each with " + text.List(keys(f.entry().required()), "and then") + "." + signs
	case f.isList():
		return "It takes a list." + signs
	case isLimited:
		return "It takes a number from " + low + " to " + high + "."
	}
	switch f.value.Interface().(type) {
	case bool:
		return "It takes true or false."
	case def.Dice:
		return "It takes dice, such as 2d6+3."
	case def.Ref:
		return "It takes an id."
	}
	return "It takes a line of text."
}
