package edit

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
	"go.yaml.in/yaml/v4/plugin/loaderlimits"

	"fivefold/internal/content/source"
)

// parse reads a text that is empty or ends with a line end.
func parse(text string) (*document, error) {
	if len(text) > source.MaxSize {
		return nil, fmt.Errorf("the file is over the limit of %d MiB", source.MaxSize>>20)
	}
	// The parser would count these as line ends, or not count them at all.
	if i := strings.IndexAny(text, "\r\u0085\u2028\u2029\ufeff"); i >= 0 {
		return nil, fmt.Errorf("line %d of the file holds a control character; remove it", page{text}.lineOf(i))
	}
	top, err := load(text)
	if err != nil {
		return nil, err
	}
	doc := &document{page: page{text}, root: &node{kind: mapping, stacked: true}}
	if top != nil {
		r := reader{page: doc.page, line: 1, column: 1, anchors: map[*yaml.Node]*node{}}
		doc.root = r.read(top, 0)
	}
	return doc, nil
}

// load gives the mapping at the top of a file, or nil if there is nothing yet.
func load(text string) (*yaml.Node, error) {
	loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithPlugin(loaderlimits.New(loaderlimits.DepthValue(maxDepth))))
	var top *yaml.Node
	for err == nil {
		var loaded yaml.Node
		if err = loader.Load(&loaded); err != nil || len(loaded.Content) == 0 || loaded.Content[0].Tag == "!!null" {
			continue
		}
		if top != nil || loaded.Content[0].Kind != yaml.MappingNode {
			return nil, errors.New("the file must be one document of `field: value` lines")
		}
		top = loaded.Content[0]
	}
	if !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("the file is not YAML; `fivefold check` says more: %w", err)
	}
	return top, nil
}

// reader finds where each node ends, since the parser tells only where it starts.
type reader struct {
	page
	line, column, offset int // of the last position asked for
	anchors              map[*yaml.Node]*node
}

// seek turns a position into an offset. Positions come in order.
func (r *reader) seek(y *yaml.Node) int {
	for r.line < y.Line && r.offset < len(r.text) {
		r.line, r.column, r.offset = r.line+1, 1, r.nextLine(r.offset)
	}
	for r.column < y.Column && r.offset < len(r.text) {
		_, size := utf8.DecodeRuneInString(r.text[r.offset:])
		r.column, r.offset = r.column+1, r.offset+size
	}
	return r.offset
}

// read makes the node for y, whose colon or dash ends at lead.
func (r *reader) read(y *yaml.Node, lead int) *node {
	n := &node{anchor: y.Anchor, span: span{lead, lead, lead, lead, lead}}
	hasProperties := y.Anchor != "" || y.Style&yaml.TaggedStyle != 0
	isUnwritten := y.Kind == yaml.ScalarNode && y.Value == "" && y.Style&^yaml.TaggedStyle == 0
	if hasProperties || !isUnwritten {
		n.start = r.seek(y)
		n.end = r.pastProperties(n.start, y)
		n.body = r.nextToken(n.end)
	}
	if y.Anchor != "" {
		r.anchors[y] = n
	}
	switch {
	case isUnwritten:
		n.kind, n.body = null, n.end
	case y.Kind == yaml.AliasNode:
		n.kind, n.text, n.end = alias, y.Value, n.body+len("*")+len(y.Value)
		if n.target = r.anchors[y.Alias]; n.target != nil {
			n.target.shared = true
		}
	case y.Kind == yaml.ScalarNode:
		r.readScalar(n, y)
	default:
		r.readCollection(n, y)
	}
	return n
}

func (r *reader) pastProperties(at int, y *yaml.Node) int {
	anchored, tagged := y.Anchor != "", y.Style&yaml.TaggedStyle != 0
	for {
		switch next := r.nextToken(at); {
		case anchored && r.at(next) == '&':
			at, anchored = next+len("&")+len(y.Anchor), false
		case tagged && r.at(next) == '!':
			at, tagged = next+strings.IndexAny(r.text[next:], blanks), false
		default:
			return at
		}
	}
}

func (r *reader) readScalar(n *node, y *yaml.Node) {
	n.text = y.Value
	switch {
	case y.Style&(yaml.SingleQuotedStyle|yaml.DoubleQuotedStyle) != 0:
		n.end = r.pastQuoted(n.body)
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		n.stacked = true
		n.end = r.lineEnd(r.pastWords(r.lineEnd(n.body), y.Value))
		kept := strings.TrimSuffix(y.Value[len(strings.TrimRight(y.Value, blanks)):], "\n")
		for range strings.Count(kept, "\n") {
			n.end = r.lineEnd(r.nextLine(n.end))
		}
	default:
		n.bare = bareWord.MatchString(y.Value)
		n.end = r.pastWords(n.body, y.Value)
		if y.Tag == "!!null" {
			n.kind = null
		}
	}
}

func (r *reader) readCollection(n *node, y *yaml.Node) {
	n.kind, n.stacked = list, y.Style&yaml.FlowStyle == 0
	if y.Kind == yaml.MappingNode {
		n.kind = mapping
	}
	bracketed := !n.stacked && r.isBracket(n.body)
	n.end = n.body
	if bracketed {
		n.end++
	}
	for rest := y.Content; len(rest) > 0; rest = rest[1:] {
		var child *node
		switch {
		case n.kind == mapping:
			child, rest = r.readPair(rest[0], rest[1], n.end), rest[1:]
		case n.stacked:
			dash := r.nextToken(n.end)
			child = r.read(rest[0], min(dash+1, len(r.text)))
			child.head = dash
		default:
			child = r.read(rest[0], n.end)
			child.head, child.lead = child.start, child.start
		}
		child.parent, n.end = n, child.end
		n.children = append(n.children, child)
	}
	if bracketed {
		if n.end = r.nextToken(n.end); r.at(n.end) == ',' {
			n.end = r.nextToken(n.end + 1)
		}
		n.end = min(n.end+1, len(r.text))
	}
}

func (r *reader) readPair(key, value *yaml.Node, after int) *node {
	name := r.read(key, after)
	lead := name.end
	if colon := r.nextToken(lead); r.at(colon) == ':' {
		lead = colon + 1
	}
	n := r.read(value, lead)
	n.key, n.head, n.isMerge = name.resolved().text, name.start, key.Tag == "!!merge"
	return n
}
