package level

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fivefold/internal/def"
)

const (
	// maxIndex is the highest index where no `index` tag gives one; the lowest is 0.
	maxIndex = 9999
	// maxNumber bounds, on either side of 0, a number that has no `range` tag.
	maxNumber = 999_999_999

	// soleField is the field meant by a definition that names none, and by a directive.
	soleField = "Value"
	// translatedSuffix turns a directive's name into that of its translations.
	translatedSuffix = "Table"
	scenarioScope    = "scenario"
)

var (
	decimalType    = reflect.TypeFor[def.Decimal]()
	refType        = reflect.TypeFor[def.Ref]()
	translatedType = reflect.TypeFor[def.Translated]()
)

// settingsSchema panics over a faulty tag, which is a mistake in the program.
var settingsSchema = sync.OnceValue(func() *schema {
	s, err := newSchema(reflect.TypeFor[def.Settings]())
	if err != nil {
		panic(fmt.Sprintf("def.Settings: %v", err))
	}
	return s
})

// A schema is the tables of a settings struct: directives first, then the rest as declared.
type schema struct {
	tables []*table
}

// A table is a struct of fields, a map of such rows, or a directive, which has one field.
type table struct {
	name   string
	order  int
	typ    reflect.Type
	path   []int   // from the settings struct
	index  *bounds // nil unless it is indexed
	list   bool
	fields []*field
}

type field struct {
	table    *table
	name     string
	order    int
	path     []int // from the row
	kind     kind
	bounds   bounds  // of a number
	index    *bounds // nil unless it is indexed
	gameWide bool
	scenario bool // only a charter plays it
	optional bool // it needs no default
}

// bounds are inclusive. A decimal's are in millionths.
type bounds struct{ low, high int64 }

func (b bounds) hold(n int64) bool { return b.low <= n && n <= b.high }

func (t *table) isDirective() bool { return strings.HasPrefix(t.name, "%") }

// table finds a table by name, in any case, or gives nil.
func (s *schema) table(name string) *table {
	for _, t := range s.tables {
		if strings.EqualFold(t.name, name) {
			return t
		}
	}
	return nil
}

// field finds a field by name, in any case, or gives nil.
func (t *table) field(name string) *field {
	for _, f := range t.fields {
		if strings.EqualFold(f.name, name) {
			return f
		}
	}
	return nil
}

// key names a setting that has no index. If there is none such, no value has the key.
func (s *schema) key(table, field string) key {
	if t := s.table(table); t != nil {
		return key{field: t.field(field)}
	}
	return key{}
}

func newSchema(settings reflect.Type) (*schema, error) {
	s := &schema{}
	var directives, tables []*table
	for _, m := range membersOf(settings, nil) {
		t, err := newTable(m)
		switch {
		case err != nil:
			return nil, fmt.Errorf("%s: %w", m.Name, err)
		case t.isDirective():
			directives = append(directives, t)
		default:
			tables = append(tables, t)
		}
	}
	for i, t := range slices.Concat(directives, tables) {
		if s.table(t.name) != nil {
			return nil, fmt.Errorf("two tables are named %s", t.name)
		}
		t.order = i
		s.tables = append(s.tables, t)
	}
	return s, nil
}

// A member is a struct field whose Index leads from the outermost struct.
type member struct{ reflect.StructField }

// membersOf lists a struct's fields, with those of embedded structs in their
// place. Unlike reflect.VisibleFields, it keeps one whose Go name is shadowed.
func membersOf(t reflect.Type, path []int) []member {
	var members []member
	for f := range t.Fields() {
		f.Index = slices.Concat(path, f.Index)
		if f.Anonymous && f.Type.Kind() == reflect.Struct && f.Tag.Get("level") == "" {
			members = append(members, membersOf(f.Type, f.Index)...)
		} else if f.IsExported() {
			members = append(members, member{f})
		}
	}
	return members
}

func newTable(m member) (*table, error) {
	t := &table{name: m.Tag.Get("level"), typ: m.Type, path: m.Index, list: m.Tag.Get("list") == "true"}
	if t.name == "" {
		return nil, errors.New("a table needs a level tag")
	}
	scope := m.Tag.Get("scope")
	if t.isDirective() {
		if m.Type != translatedType && m.Type.Kind() != reflect.String {
			return nil, fmt.Errorf("a directive cannot be of type %s", m.Type)
		}
		gameWide, err := isGameWide(scope)
		t.fields = []*field{{table: t, name: soleField, kind: textKind, gameWide: gameWide, scenario: scope == scenarioScope, optional: true}}
		return t, err
	}

	row, index, err := indexOf(m)
	if err != nil {
		return nil, err
	}
	if row.Kind() != reflect.Struct {
		return nil, fmt.Errorf("a table cannot be of type %s", m.Type)
	}
	t.index = index
	for _, column := range membersOf(row, nil) {
		if err := t.add(column, scope); err != nil {
			return nil, fmt.Errorf("%s: %w", column.Name, err)
		}
	}
	if len(t.fields) == 0 {
		return nil, errors.New("a table needs a field")
	}
	return t, nil
}

func (t *table) add(m member, tableScope string) error {
	if t.field(m.Name) != nil {
		return errors.New("two fields have this name")
	}
	typ, index, err := indexOf(m)
	if err != nil {
		return err
	}
	f := &field{table: t, name: m.Name, order: len(t.fields), path: m.Index, index: index}
	f.optional = t.index != nil || index != nil || typ.Kind() == reflect.Pointer
	if typ.Kind() == reflect.Pointer {
		typ = typ.Elem()
	}
	if f.kind, err = kindOf(typ); err != nil {
		return err
	}
	if f.bounds, err = rangeOf(f.kind, m.Tag.Get("range")); err != nil {
		return err
	}
	scope := cmp.Or(m.Tag.Get("scope"), tableScope)
	f.scenario = scope == scenarioScope
	f.gameWide, err = isGameWide(scope)
	t.fields = append(t.fields, f)
	return err
}

// indexOf gives a map's element type and the bounds of its index, or any other type as it is.
func indexOf(m member) (reflect.Type, *bounds, error) {
	if m.Type.Kind() != reflect.Map || m.Type.Key() != reflect.TypeFor[int]() {
		return m.Type, nil, nil
	}
	index, err := rangeOf(wholeKind, cmp.Or(m.Tag.Get("index"), fmt.Sprint("0..", maxIndex)))
	return m.Type.Elem(), &index, err
}

func kindOf(t reflect.Type) (kind, error) {
	switch {
	case t == decimalType:
		return decimalKind, nil
	case t == refType:
		return refKind, nil
	case t.Kind() == reflect.Int:
		return wholeKind, nil
	case t.Kind() == reflect.Bool:
		return switchKind, nil
	case t.Kind() == reflect.String:
		return textKind, nil
	}
	return 0, fmt.Errorf("a setting cannot be of type %s", t)
}

func rangeOf(k kind, tag string) (bounds, error) {
	low, high, _ := strings.Cut(cmp.Or(tag, fmt.Sprint(-maxNumber, "..", maxNumber)), "..")
	limit := func(s string) (int64, error) {
		if k != decimalKind {
			return strconv.ParseInt(s, 10, 64)
		}
		var d def.Decimal
		err := d.UnmarshalText([]byte(s))
		return int64(d), err
	}
	l, lowErr := limit(low)
	h, highErr := limit(high)
	if lowErr != nil || highErr != nil || l > h {
		return bounds{}, fmt.Errorf("%q is not low..high", tag)
	}
	return bounds{l, h}, nil
}

func isGameWide(scope string) (bool, error) {
	switch scope {
	case "", "game":
		return true, nil
	case "area", "scenario":
		return false, nil
	}
	return false, fmt.Errorf("the scope %q is not game, area or scenario", scope)
}
