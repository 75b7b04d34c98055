package edit

import (
	"errors"
	"fmt"
	"slices"

	"fivefold/internal/content/source"
)

// document is a text and its tree. Each step replaces both, so no node outlives a step.
type document struct {
	page
	root *node
}

var errLayout = errors.New("the file is laid out here in a way that cannot be edited safely; change it in the file")

// step takes the first rewriting of the text that means what the tree does
// once the children of parent are as given.
func (d *document) step(parent *node, children []*node, rewrite func(style) string) error {
	// Quotes serve where a block of text would swallow the comment below it.
	usual := d.style()
	quoting := usual
	quoting.quotesOnly = true
	texts := []string{rewrite(usual), rewrite(quoting)}
	parent.children = children
	for _, text := range texts {
		if len(text) > source.MaxSize {
			return fmt.Errorf("the file would be over the limit of %d MiB", source.MaxSize>>20)
		}
		if next, err := parse(text); err == nil && equal(next.root, d.root) {
			*d = *next
			return nil
		}
	}
	return errLayout
}

func (d *document) sharedError(n *node) error {
	return fmt.Errorf("line %d shares its value with others through the anchor &%s; change it in the file",
		d.lineOf(n.start), n.resolved().anchor)
}

// checkUnshared refuses to let go of anything that an alias stands for.
func (d *document) checkUnshared(n *node) error {
	if shared := n.find(func(n *node) bool { return n.shared }); shared != nil {
		return d.sharedError(shared)
	}
	return nil
}

// swapped is the children of old's parent, with another in its place.
func swapped(old, with *node) []*node {
	children := slices.Clone(old.parent.children)
	children[old.index()] = with
	return children
}

func (d *document) replace(old, with *node) error {
	with = with.named(old.key)
	if equal(old, with) {
		return nil
	}
	if err := d.checkUnshared(old); err != nil {
		return err
	}
	if old.stacked && old.kind == with.kind && old.isCollection() {
		with.stacked = true
	}
	return d.step(old.parent, swapped(old, with), func(s style) string {
		if old.inFlow() {
			return d.replaceInFlow(old, with)
		}
		return d.replaceInBlock(old, with, s)
	})
}

// insert adds a child at an index, which is 0 only if it is the first.
func (d *document) insert(parent *node, index int, child *node) error {
	return d.step(parent, slices.Insert(slices.Clone(parent.children), index, child), func(s style) string {
		switch {
		case index == 0 && parent.stacked:
			return d.text + s.entry(mapping, child, 0) + "\n"
		case index == 0:
			return d.splice(parent.body+1, parent.body+1, flowEntry(parent.kind, child))
		case parent.stacked:
			return d.insertInBlock(parent.children[index-1], child, s)
		}
		return d.insertInFlow(parent.children[index-1], child)
	})
}

// remove takes away n, and with it whatever held nothing else. With keepPart,
// something that has a meaning when empty stays, as a shop with no wares does.
func (d *document) remove(n *node, keepPart bool) error {
	for ; len(n.parent.children) == 1 && n.parent != d.root; n = n.parent {
		if keepPart && n.parent.isPart && n.parent.kind == mapping {
			return d.replace(n.parent, &node{kind: mapping})
		}
	}
	if err := d.checkUnshared(n); err != nil {
		return err
	}
	return d.step(n.parent, slices.Delete(slices.Clone(n.parent.children), n.index(), n.index()+1), func(style) string {
		if n.inFlow() {
			return d.removeFromFlow(n)
		}
		return d.removeFromBlock(n)
	})
}

// enlist turns a lone mapping into a list of one, of the style that suits the entry to come.
func (d *document) enlist(n, coming *node) error {
	wrapped := &node{kind: list, key: n.key, children: []*node{n.named("")}}
	return d.step(n.parent, swapped(n, wrapped), func(s style) string {
		_, fits := s.inline(coming, d.columnOf(n.end))
		if n.inFlow() || !n.stacked && fits {
			return d.splice(n.start, n.end, "["+d.text[n.start:n.end]+"]")
		}
		return d.enlistInBlock(n, s)
	})
}

// style learns the file's habits from the first example of each.
func (d *document) style() style {
	s := style{indent: defaultIndent, dashIndent: defaultIndent, dashWidth: len("- ")}
	firstBlock := func(k kind) *node {
		return d.root.find(func(n *node) bool {
			return n.kind == k && n.stacked && n.parent != nil && n.parent.kind == mapping
		})
	}
	if n := firstBlock(list); n != nil {
		s.dashIndent = max(d.columnOf(n.children[0].head)-d.columnOf(n.head), 0)
		s.dashWidth = d.dashWidth(n.children[0])
	}
	if n := firstBlock(mapping); n != nil {
		s.indent = max(d.columnOf(n.children[0].head)-d.columnOf(n.head), 1)
	}
	// A file with nothing in it yet has no habit of going without gaps.
	s.gaps = !slices.ContainsFunc(d.root.children, (*node).holdsThings) ||
		d.root.find(func(n *node) bool { return n.parent != nil && !n.inFlow() && d.followsGap(n.head) }) != nil
	return s
}
