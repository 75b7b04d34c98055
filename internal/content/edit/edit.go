// Package edit changes an area's YAML as text, so that the comments, layout and
// quoting of everything else stay as their author left them.
//
// A change is made in small steps. After each, the text is parsed again and
// must equal the tree before it with just that step taken.
package edit

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/link"
)

// maxDepth bounds the steps of a path, and the nesting of a value or a file.
const maxDepth = 64

// Apply makes the changes in order, all or none. The text is an area's YAML
// with "\n" line ends, or "" for a new file. Whether the result is a sound area
// is for the loader to say.
func Apply(text string, changes []link.Change) (string, error) {
	unended := text[strings.LastIndexByte(text, '\n')+1:]
	if unended != "" {
		text += "\n"
	}
	doc, err := parse(text)
	if err != nil {
		return "", err
	}
	for _, change := range changes {
		if err := doc.apply(change); err != nil {
			return "", fmt.Errorf("cannot change %q: %w", strings.Join(change.Path, " "), err)
		}
	}
	if unended != "" && strings.HasSuffix("\n"+doc.text, "\n"+unended+"\n") {
		return strings.TrimSuffix(doc.text, "\n"), nil
	}
	return doc.text, nil
}

func (d *document) apply(change link.Change) error {
	switch {
	case change.Op < link.Set || change.Op > link.Drop:
		return fmt.Errorf("there is no operation %d", change.Op)
	case len(change.Path) == 0 || len(change.Path) > maxDepth:
		return fmt.Errorf("a path has from 1 to %d steps", maxDepth)
	}
	value, err := nodeOf(change.Value, 0)
	if err != nil {
		return err
	}
	for {
		w := walk{doc: d, op: change.Op, value: value}
		err := w.from(d.root, shapeOf(reflect.TypeFor[def.Area]()), change.Path)
		if err != nil || !w.again {
			return err
		}
	}
}

// walk takes one change down its path.
type walk struct {
	doc   *document
	op    link.Op
	value *node
	// again says that a short form was written out, and the change is still to be made.
	again bool
}

func (w *walk) removes() bool { return w.op == link.Delete || w.op == link.Drop }

// from goes on from n, which is written for something of shape s.
func (w *walk) from(n *node, s shape, path []string) error {
	switch {
	case len(path) == 0 && w.op == link.Set:
		return w.doc.replace(n, w.value)
	case len(path) == 0 && w.op == link.Delete:
		return w.doc.remove(n, false)
	case n.kind == alias || n.shared:
		return w.doc.sharedError(n)
	case n.isEmpty() && n.parent != nil:
		return w.fill(n, s, path)
	case len(path) == 0 && w.op == link.Append:
		return w.append(n, s)
	case len(path) == 0:
		return w.drop(n, s)
	case s.isList():
		return w.intoList(n, s, path)
	case n.kind == mapping:
		return w.intoMapping(n, s, path)
	}
	return w.intoShortForm(n, s, path)
}

func (w *walk) intoList(n *node, s shape, path []string) error {
	for _, member := range n.members() {
		if s.elem().calls(member, path[0]) {
			return w.from(member, s.elem(), path[1:])
		}
	}
	return w.missing(path)
}

// missing answers for a path that starts with an id which is not there.
func (w *walk) missing(path []string) error {
	if w.op == link.Delete && len(path) == 1 {
		return nil
	}
	return fmt.Errorf("the file has nothing there with the id %q", path[0])
}

func (w *walk) intoMapping(n *node, s shape, path []string) error {
	name, own := path[0], n.field(path[0])
	if n.merged(name) != nil && (own == nil || w.removes()) {
		return fmt.Errorf("%s is merged in with << near line %d, and others share it; change it in the file", name, w.doc.lineOf(n.start))
	}
	if own != nil {
		own.isPart = s.hasPart(name)
		return w.from(own, s.field(name), path[1:])
	}
	made, err := w.build(s.field(name), path[1:])
	if made == nil {
		return err
	}
	return w.doc.insert(n, s.placeFor(name, n), made.named(name))
}

func (w *walk) intoShortForm(n *node, s shape, path []string) error {
	if s.short() == "" {
		return fmt.Errorf("what is on line %d has no field %q", w.doc.lineOf(n.start), path[0])
	}
	short := s.meantBy(n.text)
	switch {
	case short == "":
		return w.fill(n, s, path)
	case sameName(short, path[0]) && (w.removes() || w.op == link.Set && len(path) == 1 && w.value.kind != mapping):
		return w.from(n, s.field(short), path[1:])
	case w.removes():
		return nil
	}
	w.again = true
	return w.doc.replace(n, &node{kind: mapping, children: []*node{n.named(short)}})
}

func (w *walk) append(n *node, s shape) error {
	switch {
	case s.isKnown() && !s.isList():
		return errNotList
	case n.kind == list:
		return w.doc.insert(n, len(n.children), w.value)
	case n.kind == scalar:
		return w.doc.replace(n, &node{kind: list, children: []*node{n.named(""), w.value}})
	}
	w.again = true
	return w.doc.enlist(n, w.value)
}

func (w *walk) drop(n *node, s shape) error {
	if s.isKnown() && !s.isList() {
		return errNotList
	}
	for _, member := range n.members() {
		if s.elem().calls(member, w.value.text) {
			return w.doc.remove(member, true)
		}
	}
	return nil
}

var errNotList = errors.New("it is not a list")

// fill makes the change in a node that states nothing yet.
func (w *walk) fill(n *node, s shape, path []string) error {
	made, err := w.build(s, path)
	if made == nil {
		return err
	}
	return w.doc.replace(n, made)
}

// build makes what the change leaves in place of something absent, which may be nothing.
func (w *walk) build(s shape, path []string) (*node, error) {
	switch {
	case len(path) > 0 && s.isList():
		return nil, w.missing(path)
	case len(path) > 0:
		inner, err := w.build(s.field(path[0]), path[1:])
		if inner == nil {
			return nil, err
		}
		return &node{kind: mapping, stacked: s.isTable(), children: []*node{inner.named(path[0])}}, nil
	case w.removes():
		return nil, nil
	case w.op == link.Set:
		return w.value, nil
	case s.isKnown() && !s.isList():
		return nil, errNotList
	}
	return &node{kind: list, children: []*node{w.value}}, nil
}
