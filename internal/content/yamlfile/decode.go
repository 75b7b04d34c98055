// Package yamlfile reads a YAML game file into the structs of package def.
//
// It knows no struct by name: the tags and interfaces that def describes say
// everything. It reports every fault in one run, in a builder's words.
package yamlfile

import (
	"cmp"
	"fmt"
	"reflect"

	"go.yaml.in/yaml/v4"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

const (
	// maxDepth bounds the nesting of lists and mappings, through aliases too.
	maxDepth = 64
	// maxRepeated bounds the values that a file's aliases stand for. A text
	// counts as one more for each bytesPerValue of its length.
	maxRepeated   = 500_000
	bytesPerValue = 64
)

// Decode reads a file into a struct and tells where each value was written.
//
// A faulty value is reported and left at zero, and the rest is still read; no
// list or map is left with a nil pointer in it. If the file cannot be read to
// its end, ok is false and the struct must not be used.
func Decode[T any](file source.File, into *T, problems *problem.List) (places *Places, ok bool) {
	places = &Places{}
	root := parse(file, problems)
	if root == nil {
		return places, false
	}
	d := decoder{file: file.Name, problems: problems, places: places, shapes: shapes{}, reported: map[problem.Problem]bool{}}
	if root.Kind != yaml.MappingNode {
		d.errorf(root, "the file must be made of `field: value` lines, but it is %s", describe(root))
		return places, false
	}
	d.value(root, reflect.ValueOf(into).Elem(), target{at: root})
	return places, !d.abandoned
}

// TopKeys lists the fields at the top of a file, as [Fold] writes them. A file
// that cannot be parsed has none.
func TopKeys(file source.File) []string {
	root := parse(file, new(problem.List))
	if root == nil || root.Kind != yaml.MappingNode {
		return nil
	}
	var keys []string
	for i := 0; i < len(root.Content); i += 2 {
		keys = append(keys, Fold(root.Content[i].Value))
	}
	return keys
}

type decoder struct {
	file     string
	problems *problem.List
	places   *Places
	shapes   shapes
	reported map[problem.Problem]bool // an alias must not repeat its anchor's faults

	errors    int
	depth     int
	aliases   int // how many are being followed
	repeated  int
	abandoned bool
}

// target is what a value is being read for.
type target struct {
	key    string     // of the nearest field
	limits *limits    // of that field's numbers
	at     *yaml.Node // where a builder would say that the value is
}

func (d *decoder) pos(n *yaml.Node) def.Pos {
	return def.Pos{File: d.file, Line: n.Line, Column: n.Column}
}

func (d *decoder) errorf(n *yaml.Node, format string, args ...any) {
	d.errors++
	d.report(problem.Problem{Pos: d.pos(n), Severity: problem.Error, Message: fmt.Sprintf(format, args...)})
}

func (d *decoder) warnf(n *yaml.Node, format string, args ...any) {
	d.report(problem.Problem{Pos: d.pos(n), Severity: problem.Warning, Message: fmt.Sprintf(format, args...)})
}

func (d *decoder) report(p problem.Problem) {
	if !d.abandoned && !d.reported[p] {
		d.reported[p] = true
		*d.problems = append(*d.problems, p)
	}
}

// within calls read with the node that n stands for, unless that breaks a limit.
func (d *decoder) within(n *yaml.Node, read func(*yaml.Node)) {
	written := n
	if n.Kind == yaml.AliasNode {
		n = n.Alias
		d.aliases++
		defer func() { d.aliases-- }()
	}
	d.charge(written, n)
	if d.depth > maxDepth {
		d.errorf(written, "%s, or an alias is used inside its own anchor", tooDeep)
		d.abandoned = true
	}
	if d.abandoned {
		return
	}
	d.depth++
	read(n)
	d.depth--
}

// charge counts n against the limit on what aliases repeat.
func (d *decoder) charge(written, n *yaml.Node) {
	if d.aliases == 0 && written == n {
		return
	}
	d.repeated += 1 + len(n.Content)/2 + len(n.Value)/bytesPerValue
	if d.repeated > maxRepeated {
		d.errorf(written, "the aliases in this file repeat more than %d values; use fewer, or split the file", maxRepeated)
		d.abandoned = true
	}
}

// value reads n into v and notes where it was written.
func (d *decoder) value(n *yaml.Node, v reflect.Value, to target) {
	d.within(n, func(n *yaml.Node) { d.fill(n, v, to) })
}

func (d *decoder) fill(n *yaml.Node, v reflect.Value, to target) {
	errorsBefore := d.errors
	switch s := d.shapes.of(v.Type()); s.form {
	case formPointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.fill(n, v.Elem(), to)
	case formStruct:
		d.structure(n, v, s, to)
	case formList:
		d.list(n, v, to)
	case formMap:
		d.table(n, v, to)
	case formFlags:
		d.flags(n, v, s, to)
	default:
		d.scalar(n, v, s, to)
	}
	d.places.note(v, d.pos(to.at), d.errors > errorsBefore)
}

func (d *decoder) list(n *yaml.Node, v reflect.Value, to target) {
	if n.Kind != yaml.SequenceNode {
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		d.fill(n, v.Index(0), to)
		return
	}
	// Places holds the entries' addresses, so the list must not grow.
	v.Set(reflect.MakeSlice(v.Type(), len(n.Content), len(n.Content)))
	filled := 0
	for _, entry := range n.Content {
		if isNull(follow(entry)) {
			d.errorf(entry, "an entry of %s is empty; fill it in or remove it", to.key)
			continue
		}
		d.value(entry, v.Index(filled), target{to.key, to.limits, entry})
		filled++
	}
	v.SetLen(filled)
}

func (d *decoder) table(n *yaml.Node, v reflect.Value, to target) {
	if n.Kind != yaml.MappingNode {
		d.errorf(n, "%s must be `name: value` pairs, not %s", to.key, describe(n))
		return
	}
	v.Set(reflect.MakeMap(v.Type()))
	keyShape := d.shapes.of(v.Type().Key())
	d.pairs(n, func(keyNode, valueNode *yaml.Node) {
		key, value := reflect.New(v.Type().Key()).Elem(), reflect.New(v.Type().Elem()).Elem()
		known := d.scalar(keyNode, key, keyShape, target{key: to.key, at: keyNode})
		if isNull(follow(valueNode)) {
			d.errorf(keyNode, "%s in %s has no value", quote(keyNode.Value), to.key)
			return
		}
		d.value(valueNode, value, target{shorten(keyNode.Value), to.limits, placeOf(keyNode, valueNode)})
		if known {
			v.SetMapIndex(key, value)
			d.places.noteEntry(v, key, d.pos(keyNode))
		}
	})
}

func (d *decoder) flags(n *yaml.Node, v reflect.Value, s *shape, to target) {
	names := []*yaml.Node{n}
	if n.Kind == yaml.SequenceNode {
		names = n.Content
	}
	for _, name := range names {
		d.within(name, func(name *yaml.Node) {
			if bit, found := d.choose(name, s, to); found {
				v.SetUint(v.Uint() | 1<<bit)
			}
		})
	}
}

func follow(n *yaml.Node) *yaml.Node { return cmp.Or(n.Alias, n) }

func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// placeOf is the value if it starts on the line of its key, and else the key.
func placeOf(key, value *yaml.Node) *yaml.Node {
	if value.Line == key.Line {
		return value
	}
	return key
}

func describe(n *yaml.Node) string {
	switch n.Kind {
	case yaml.SequenceNode:
		return "a list"
	case yaml.MappingNode:
		return "a group of fields"
	}
	return quote(n.Value)
}
