// Package level reads level files and lays them over one another to give the
// game's settings. The schema is [def.Settings], read from its tags.
package level

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fivefold/internal/def"
)

// Layer is what one level file sets.
type Layer struct {
	schema *schema
	file   string
	values values
}

// Table is the first use that a file makes of a table.
type Table struct {
	Name string
	Pos  def.Pos
}

// IsScenario reports whether the file names a MapFile.
func (l *Layer) IsScenario() bool {
	return l.values[l.schema.key("%MapFile", soleField)].text != ""
}

// IsCampaign reports whether the file lists Scenarios.
func (l *Layer) IsCampaign() bool {
	return l.values[l.schema.key("%Scenarios", soleField)].text != ""
}

// ScenarioTables lists the tables in which the file sets what only a charter plays,
// in the order it first does so. A debriefing counts as one, under its directive's
// name; %MapFile, which only says what the file is, does not.
func (l *Layer) ScenarioTables() []Table {
	var used []Table
	seen := map[string]bool{}
	for _, k := range l.values.inFileOrder() {
		t := k.field.table
		label := t.isDirective() && t.typ != translatedType
		if k.field.scenario && !label && !seen[t.name] {
			seen[t.name] = true
			used = append(used, Table{t.name, l.values[k].from})
		}
	}
	return used
}

// A key names one value. The parts that its field has no use for are zero.
type key struct {
	field    *field
	row      int    // the table's index
	item     int    // the field's index
	language string // of a translated text
}

func (k key) String() string {
	t := k.field.table
	switch {
	case k.language != "":
		return t.name + translatedSuffix + "." + k.language
	case t.isDirective():
		return t.name
	}
	return subscript(t.name, t.index, k.row) + "." + subscript(k.field.name, k.field.index, k.item)
}

func subscript(name string, index *bounds, i int) string {
	if index == nil {
		return name
	}
	return fmt.Sprintf("%s[%d]", name, i)
}

// compare follows the schema, but keeps the fields of a row together.
func (k key) compare(other key) int {
	return cmp.Or(
		cmp.Compare(k.field.table.order, other.field.table.order),
		cmp.Compare(k.row, other.row),
		cmp.Compare(k.field.order, other.field.order),
		cmp.Compare(k.item, other.item),
		cmp.Compare(k.language, other.language),
	)
}

type entry struct {
	Scalar
	from def.Pos
}

type values map[key]entry

// inFileOrder sorts the keys of one file's values by line.
func (v values) inFileOrder() []key {
	return slices.SortedFunc(maps.Keys(v), func(a, b key) int {
		return cmp.Or(cmp.Compare(v[a].from.Line, v[b].from.Line), a.compare(b))
	})
}
