// Package schema makes the JSON Schemas with which editors complete and
// validate game files. They follow from the types, tags and comments of package
// def; this package's test writes them when it is run with -update.
package schema

import (
	"cmp"
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"strings"

	"fivefold/internal/content/class"
	"fivefold/internal/content/help"
	"fivefold/internal/def"
)

// dialect is the newest that every YAML editor knows.
const dialect = "http://json-schema.org/draft-07/schema#"

const dicePattern = `^ *\d+ *([dD] *\d+ *([+-] *\d+ *)?)?$`

// node is a schema, or a part of one.
type node struct {
	Dialect     string           `json:"$schema,omitempty"`
	Title       string           `json:"title,omitempty"`
	Description string           `json:"description,omitempty"`
	Ref         string           `json:"$ref,omitempty"`
	Type        []string         `json:"type,omitempty"`
	Enum        []string         `json:"enum,omitempty"`
	Pattern     string           `json:"pattern,omitempty"`
	Minimum     json.Number      `json:"minimum,omitempty"`
	Maximum     json.Number      `json:"maximum,omitempty"`
	AnyOf       []*node          `json:"anyOf,omitempty"`
	Items       *node            `json:"items,omitempty"`
	Required    []string         `json:"required,omitempty"`
	Properties  map[string]*node `json:"properties,omitempty"`
	Patterned   map[string]*node `json:"patternProperties,omitempty"`
	Others      *bool            `json:"additionalProperties,omitempty"`
	Definitions map[string]*node `json:"definitions,omitempty"`
}

// Files makes each schema, by its path in a game's folder.
func Files(comments Comments) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, kind := range []struct {
		path, title string
		root        reflect.Type
	}{
		{"areas/area.schema.json", "Fivefold area", reflect.TypeFor[def.Area]()},
		{"classes/class.schema.json", "Fivefold classes, races, skills and behaviours", reflect.TypeFor[class.Definitions]()},
		{"helps/help.schema.json", "Fivefold help pages and socials", reflect.TypeFor[help.File]()},
	} {
		g := generator{comments, map[string]*node{}}
		root, _ := g.object(kind.root)
		root.Dialect, root.Title, root.Definitions = dialect, kind.title, g.definitions
		data, err := json.MarshalIndent(root, "", "  ")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", kind.path, err)
		}
		files[kind.path] = append(data, '\n')
	}
	return files, nil
}

type generator struct {
	comments    Comments
	definitions map[string]*node
}

func typed(names ...string) *node { return &node{Type: names} }

func either(choices ...*node) *node { return &node{AnyOf: choices} }

// oneOrMore is a list, for which a single entry may stand.
func oneOrMore(entry *node) *node { return either(&node{Type: []string{"array"}, Items: entry}, entry) }

// value describes a type whose numbers lie within limits, a range tag.
func (g generator) value(t reflect.Type, limits string) *node {
	switch v := reflect.New(t).Interface().(type) {
	case def.Enum:
		return g.define(t, func() *node { return &node{Enum: v.Names()} })
	case def.FlagSet:
		return oneOrMore(g.define(t, func() *node { return &node{Enum: v.FlagNames()} }))
	case *def.Check:
		return g.define(t, func() *node { return nameOrNumber(def.CheckCount - 1) })
	case *def.Merge:
		return g.define(t, func() *node { return nameOrNumber(def.UseItemHard) })
	case *def.Dice:
		return g.define(t, func() *node { return &node{Type: []string{"string", "integer"}, Pattern: dicePattern} })
	case *def.Decimal:
		return number("number", limits)
	case encoding.TextUnmarshaler:
		return g.value(reflect.TypeFor[string](), "")
	}
	switch t.Kind() {
	case reflect.Pointer:
		return g.value(t.Elem(), limits)
	case reflect.Struct:
		return g.define(t, func() *node { return g.structure(t) })
	case reflect.Slice:
		return oneOrMore(g.value(t.Elem(), limits))
	case reflect.Map:
		return g.table(t, limits)
	case reflect.String:
		// The loader reads any single value as text, as in "id: 3001" or "door: true".
		return g.define(reflect.TypeFor[string](), func() *node { return typed("string", "number", "boolean") })
	case reflect.Bool:
		return typed("boolean")
	}
	return number("integer", limits)
}

// define describes a type once, even one that holds itself, and refers to that.
func (g generator) define(t reflect.Type, describe func() *node) *node {
	if g.definitions[t.Name()] == nil {
		defined := &node{}
		g.definitions[t.Name()] = defined
		*defined = *describe()
		defined.Description = g.comments[t.Name()]
	}
	return &node{Ref: "#/definitions/" + t.Name()}
}

func number(kind, limits string) *node {
	low, high, _ := strings.Cut(limits, "..")
	return &node{Type: []string{kind}, Minimum: json.Number(low), Maximum: json.Number(high)}
}

func nameOrNumber[T interface {
	~int
	fmt.Stringer
}](last T) *node {
	names := &node{}
	for value := range last + 1 {
		names.Enum = append(names.Enum, value.String())
	}
	return either(names, number("integer", fmt.Sprintf("0..%d", int(last))))
}

func (g generator) table(t reflect.Type, limits string) *node {
	table, entry := typed("object"), g.value(t.Elem(), limits)
	keys, isEnum := reflect.TypeAssert[def.Enum](reflect.Zero(t.Key()))
	if !isEnum {
		table.Patterned = map[string]*node{".": entry}
		return table
	}
	table.Properties, table.Others = map[string]*node{}, new(false)
	for _, key := range keys.Names() {
		table.Properties[key] = entry
	}
	return table
}

// structure is a struct's fields, or else its short form.
func (g generator) structure(t reflect.Type) *node {
	object, short := g.object(t)
	if len(object.Required) == 0 {
		object.Type = append(object.Type, "null") // as in "door:" alone
	}
	if short == nil {
		return object
	}
	return either(object, short)
}

// object describes a struct's fields, and the outermost one that is short, if any.
func (g generator) object(t reflect.Type) (object, short *node) {
	object = &node{Type: []string{"object"}, Properties: map[string]*node{}, Others: new(false)}
	var innerShort *node
	for f := range t.Fields() {
		key, option, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		switch {
		case key == "-" || !f.IsExported():
		case option == "inline":
			inner, itsShort := g.object(f.Type)
			maps.Copy(object.Properties, inner.Properties)
			object.Required, innerShort = append(object.Required, inner.Required...), cmp.Or(innerShort, itsShort)
		default:
			key = cmp.Or(key, strings.ToLower(f.Name))
			value := g.value(f.Type, f.Tag.Get("range"))
			object.Properties[key] = described(value, g.comments[t.Name()+"."+f.Name])
			if f.Tag.Get("required") == "true" {
				object.Required = append(object.Required, key)
			}
			if f.Tag.Get("short") == "true" {
				short = cmp.Or(short, value)
			}
		}
	}
	return object, cmp.Or(short, innerShort)
}

func described(value *node, description string) *node {
	if value.Ref != "" && description != "" {
		value = either(value) // the dialect ignores whatever stands beside a reference
	}
	field := *value
	field.Description = description
	return &field
}
