package level

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fivefold/internal/text"
)

// maxFields is how many fields one definition may name.
const maxFields = 100

var (
	// partPattern is one part of a dotted name: "town", or "objects[22]".
	partPattern = regexp.MustCompile(`^([\pL_][\pL\d_]*)(?:\[([^\[\]]+)\])?$`)
	// thousandsPattern is a group that no one writes as a number of its own.
	thousandsPattern = regexp.MustCompile(`^0\d\d$`)
)

// A definition is a "#" line, as far as it has been read.
type definition struct {
	table *table
	row   int
	sound bool  // the row's index is
	keys  []key // one for each value; its field is nil if the value has nowhere to go
}

// definition reads what follows a "#".
func (p *parser) definition() error {
	name := p.word()
	t := p.tableOf(name)
	if t == nil {
		return nil
	}
	head, fields, hasFields := strings.Cut(name, ".")
	parts := partPattern.FindStringSubmatch(head)
	switch {
	case parts == nil:
		return malformed(head)
	case !hasFields && t.field(soleField) == nil:
		return fmt.Errorf("%s needs a field, as in #%s", t.name, t.fields[0].example())
	case !hasFields:
		fields = soleField
	}
	d := definition{table: t}
	d.row, d.sound = p.index(t.name, t.index, parts[2])
	if err := p.addFields(&d, fields); err != nil {
		return err
	}
	return p.readValues(&d)
}

func malformed(part string) error {
	return fmt.Errorf("cannot read the name %q; write #table.Field or #table[1].Field, then a space and the value", clip(part))
}

// example is the field's first key.
func (f *field) example() key {
	k := key{field: f}
	if f.table.index != nil {
		k.row = int(f.table.index.low)
	}
	if f.index != nil {
		k.item = int(f.index.low)
	}
	return k
}

// tableOf finds the table that a dotted name starts with, or warns and gives nil.
func (p *parser) tableOf(name string) *table {
	if end := strings.IndexFunc(name, func(r rune) bool { return !isNameRune(r) }); end > 0 {
		name = name[:end]
	}
	if t := p.layer.schema.table(name); t != nil && !t.isDirective() {
		return t
	}
	var names []string
	for _, t := range p.layer.schema.tables {
		names = append(names, t.name)
	}
	p.warnUnknown("table", name, names)
	return nil
}

// index reads what stood between the brackets of a table or a field, if anything did.
func (p *parser) index(name string, allowed *bounds, written string) (index int, sound bool) {
	n, err := strconv.Atoi(written)
	switch {
	case allowed == nil && written == "":
		return 0, true
	case allowed == nil:
		p.errorf("%s takes no index; remove [%s]", name, clip(written))
	case written == "":
		p.errorf("%s needs an index, as in %[1]s[%d]", name, allowed.low)
	case err != nil || !allowed.hold(int64(n)):
		p.errorf("the index of %s must be from %d to %d, not %s", name, allowed.low, allowed.high, clip(written))
	default:
		return n, true
	}
	return 0, false
}

func (p *parser) addFields(d *definition, dotted string) error {
	for part := range strings.SplitSeq(dotted, ".") {
		parts := partPattern.FindStringSubmatch(part)
		if parts == nil {
			return malformed(part)
		}
		if len(d.keys) == maxFields {
			return fmt.Errorf("a line may name at most %d fields", maxFields)
		}
		d.keys = append(d.keys, p.fieldKey(d, parts[1], parts[2]))
	}
	return nil
}

// fieldKey finds a field of the definition's row, or reports why it cannot.
func (p *parser) fieldKey(d *definition, name, index string) key {
	f := d.table.field(name)
	if f == nil {
		var names []string
		for _, known := range d.table.fields {
			names = append(names, known.name)
		}
		p.warnUnknown(d.table.name+" field", name, names)
		return key{}
	}
	item, sound := p.index(d.table.name+"."+f.name, f.index, index)
	if !sound || !d.sound {
		return key{}
	}
	return key{field: f, row: d.row, item: item}
}

func (p *parser) readValues(d *definition) error {
	var previous token
	for i := 0; i < len(d.keys); i++ { //nolint:intrange // a value may add to the keys
		if !p.more() {
			return fmt.Errorf("too few values: the line has %s for %s", text.Count(i, "value"), text.Count(len(d.keys), "field"))
		}
		value, err := p.value()
		if err != nil {
			return err
		}
		if !value.quoted && strings.HasPrefix(value.text, "=") {
			return errors.New(`a "#" line takes no "="; put only a space before each value`)
		}
		if word, fields, found := d.cutFields(value); found && i == len(d.keys)-1 {
			value.text = word
			if err := p.addFields(d, fields); err != nil {
				return err
			}
		}
		if previous.isNumber() && value.isNumber() && thousandsPattern.MatchString(value.text) {
			p.warnf("%s %s is read as two values; write a number without spaces", clip(previous.text), value.text)
		}
		if d.keys[i].field != nil {
			p.set(d.keys[i], value)
		}
		previous = value
	}
	p.checkComment(previous)
	return nil
}

// cutFields parts the last value from fields that are named after it, as real
// files do in "#computer[12].Playing 1.Name CORSIX".
func (d *definition) cutFields(value token) (word, fields string, found bool) {
	if value.quoted || len(value.text) > maxText {
		return "", "", false
	}
	last := d.keys[len(d.keys)-1].field
	wantsNumber := last == nil || !last.kind.isText()
	for i, r := range value.text {
		if r != '.' {
			continue
		}
		word, fields = value.text[:i], value.text[i+1:]
		first, _, _ := strings.Cut(fields, ".")
		parts := partPattern.FindStringSubmatch(first)
		// A word may hold dots of its own, so only a known field ends one.
		if parts != nil && (d.table.field(parts[1]) != nil || wantsNumber && numberPattern.MatchString(word)) {
			return word, fields, true
		}
	}
	return "", "", false
}
