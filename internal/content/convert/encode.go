package convert

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

const schemaLine = "# yaml-language-server: $schema=" + schemaName + "\n"

// encoder writes an area by the tags of package def, so a new field needs nothing here.
type encoder struct {
	layouts
	home  string         // the area's id, which its own references leave out
	vnums map[any]string // by pointer to the id that replaced each
}

func (e encoder) file(a *def.Area) []byte {
	unnamed := *a
	unnamed.ID = "" // the file's name gives it
	root := e.definition(reflect.ValueOf(&unnamed).Elem())
	for _, section := range root.children {
		if section.kind == listNode {
			section.spaced, section.stacked = true, true
			for i, entry := range section.children {
				entry.spaced, entry.stacked = i > 0, true
			}
		}
	}
	var b strings.Builder
	b.WriteString(schemaLine)
	writeMap(&b, root, "", "")
	return []byte(b.String())
}

// definition encodes a struct that is not a part of another.
func (e encoder) definition(v reflect.Value) *node { return e.structure(v, e.defaulted(v)) }

func (e encoder) structure(v reflect.Value, defaulted map[any]bool) *node {
	n := &node{kind: mapNode}
	var short *node
	for _, f := range e.of(v.Type()) {
		at := v.FieldByIndex(f.index)
		address := at.Addr().Interface()
		if defaulted[address] {
			continue
		}
		var child *node
		if part, isPart := e.part(at); !isPart {
			child = e.value(at)
		} else if child = e.structure(part, defaulted); at.Kind() == reflect.Struct && child.kind == mapNode && len(child.children) == 0 {
			continue
		}
		child.key, child.comment = f.key, e.vnums[address]
		if n.children = append(n.children, child); f.short {
			short = child
		}
	}
	if len(n.children) == 1 && short != nil && short.kind != mapNode {
		return short
	}
	if v.Type() == reflect.TypeFor[def.Door]() {
		return plainDoor(n)
	}
	return n
}

// plainDoor gives a door with no name its own short forms.
func plainDoor(n *node) *node {
	switch {
	case len(n.children) == 0:
		return word("true")
	case len(n.children) == 1 && n.children[0].key == "state":
		return n.children[0]
	}
	return n
}

func (e encoder) value(v reflect.Value) *node {
	if part, found := e.part(v); found {
		return e.definition(part)
	}
	v = reflect.Indirect(v)
	switch value := v.Interface().(type) {
	case def.Ref:
		return &node{kind: textNode, value: strings.TrimPrefix(string(value), e.home+":")}
	case text.Text:
		return prose(value)
	case def.Dice:
		if value.Count == 0 && value.Bonus < 0 {
			return word(fmt.Sprintf("0d0%d", value.Bonus))
		}
	case def.FlagSet:
		return flags(value.FlagNames(), v.Uint())
	case def.Enum:
		if v.CanInt() {
			return word(value.Names()[v.Int()])
		}
	}
	switch v.Kind() {
	case reflect.Slice:
		entries := make([]*node, v.Len())
		for i := range entries {
			entries[i] = e.value(v.Index(i))
		}
		return list(entries)
	case reflect.Map:
		return e.table(v)
	case reflect.String:
		return &node{kind: textNode, value: v.String()}
	}
	return word(fmt.Sprint(v.Interface()))
}

func prose(t text.Text) *node {
	markup, _ := t.MarshalText() // it cannot fail
	n := &node{kind: textNode, value: string(markup)}
	if plain := t.Unstyled(); text.Markup(plain) == t {
		n.value = plain // no "<" in it needs doubling
	}
	if strings.Contains(n.value, "\n") || len(n.value) > lineWidth {
		n.value += "\n" // which makes it a block, and is dropped on reading
	}
	return n
}

func flags(names []string, set uint64) *node {
	var entries []*node
	for bit, name := range names {
		if set&(1<<bit) != 0 {
			entries = append(entries, word(name))
		}
	}
	return list(entries)
}

// list is bare if it has one plain entry, and stacked if an entry has fields.
func list(entries []*node) *node {
	if len(entries) == 1 && entries[0].isScalar() {
		return entries[0]
	}
	return &node{kind: listNode, children: entries, stacked: slices.ContainsFunc(entries, func(n *node) bool { return !n.isScalar() })}
}

func (e encoder) table(v reflect.Value) *node {
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int {
		if a.CanInt() {
			return cmp.Compare(a.Int(), b.Int())
		}
		return cmp.Compare(a.String(), b.String())
	})
	n := &node{kind: mapNode, stacked: v.Type().Elem().Kind() == reflect.Pointer}
	for _, key := range keys {
		child := e.value(v.MapIndex(key))
		child.key, _ = e.value(key).inline(true)
		n.children = append(n.children, child)
	}
	return n
}
