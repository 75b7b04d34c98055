package edit

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"unicode/utf8"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/link"
)

type kind int

const (
	scalar kind = iota
	null
	alias
	list
	mapping
)

// node is a YAML value, either read from the file or about to be written to it.
type node struct {
	kind     kind
	key      string // if its parent is a mapping
	text     string // of a scalar, or the name that an alias uses
	anchor   string
	children []*node

	bare    bool // needs no quotes, though it may look like a number
	stacked bool // is a block: its children or lines stand under one another

	// The rest is known only of what was read.
	parent  *node
	target  *node // of an alias
	shared  bool  // an alias stands for it
	isMerge bool  // its key is <<
	isPart  bool  // it means something even when empty, as a shop does
	span
}

// span is where a node is written, in bytes.
type span struct {
	head       int // its key or dash, or else start
	lead       int // just past the colon or dash
	start, end int // the value, with any anchor or tag
	body       int // the value, without them
}

var bareWord = regexp.MustCompile(`^(?:[-+]?\d+(?:\.\d+)?|true|false|yes|no|on|off)$`)

func nodeOf(v link.Value, depth int) (*node, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("the value is nested more than %d deep", maxDepth)
	}
	n, fields := &node{}, v.Fields
	switch {
	case len(v.Items) > 0 || v.Items != nil && fields == nil:
		n.kind, fields = list, nil
		for _, item := range v.Items {
			fields = append(fields, link.NamedValue{Value: item})
		}
	case fields != nil:
		n.kind = mapping
	case !utf8.ValidString(v.Text):
		return nil, errors.New("the text is not UTF-8")
	default:
		n.text, n.bare = v.Text, v.Bare && bareWord.MatchString(v.Text)
	}
	for _, field := range fields {
		child, err := nodeOf(field.Value, depth+1)
		if err != nil {
			return nil, err
		}
		child.key = field.Name
		child.stacked = child.stacked || child.kind == mapping && isTableName(field.Name)
		n.children = append(n.children, child)
	}
	n.stacked = n.isThing()
	return n, nil
}

// named is a copy of n under another key.
func (n *node) named(key string) *node {
	renamed := *n
	renamed.key = key
	return &renamed
}

func (n *node) isCollection() bool { return n.kind == list || n.kind == mapping }

func (n *node) isEmpty() bool { return n.kind == null || n.isCollection() && len(n.children) == 0 }

// isThing reports whether n is something with an id, such as a room.
func (n *node) isThing() bool { return n.field("id") != nil }

func (n *node) holdsThings() bool {
	return n.kind == list && slices.ContainsFunc(n.children, (*node).isThing)
}

func (n *node) inFlow() bool { return !n.parent.stacked }

func (n *node) index() int { return slices.Index(n.parent.children, n) }

func (n *node) resolved() *node { return cmp.Or(n.target, n) }

// members are the entries of a list, which needs no brackets for just one.
func (n *node) members() []*node {
	if n.kind == list {
		return n.children
	}
	return []*node{n}
}

func sameName(a, b string) bool { return yamlfile.Fold(a) == yamlfile.Fold(b) }

// field is the value that a mapping itself gives for a name, or nil.
func (n *node) field(name string) *node {
	if n.kind != mapping {
		return nil
	}
	for _, child := range n.children {
		if !child.isMerge && sameName(child.key, name) {
			return child
		}
	}
	return nil
}

// merged is the value that a mapping gets for a name through <<, or nil.
func (n *node) merged(name string) *node {
	seen := map[*node]bool{}
	for queue := []*node{n}; len(queue) > 0; queue = queue[1:] {
		for _, child := range queue[0].children {
			if !child.isMerge {
				continue
			}
			for _, member := range child.members() {
				other := member.resolved()
				if found := other.field(name); found != nil {
					return found
				}
				if !seen[other] {
					seen[other] = true
					queue = append(queue, other)
				}
			}
		}
	}
	return nil
}

// find is the first node at or under n that is wanted, or nil.
func (n *node) find(wanted func(*node) bool) *node {
	if wanted(n) {
		return n
	}
	for _, child := range n.children {
		if found := child.find(wanted); found != nil {
			return found
		}
	}
	return nil
}

// equal reports whether two nodes mean the same, however they are laid out.
func equal(a, b *node) bool {
	return a.kind == b.kind && a.key == b.key && a.text == b.text && a.anchor == b.anchor &&
		a.isMerge == b.isMerge && slices.EqualFunc(a.children, b.children, equal)
}
