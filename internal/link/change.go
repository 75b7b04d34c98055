package link

// Change is one edit to an area's YAML, as plain data.
type Change struct {
	Op Op
	// Path leads from the top of the file, by field names. Within a list of
	// things with ids, a step is the bare id: {"rooms", "gate", "exits", "north"}.
	Path  []string
	Value Value
}

// Op is what a [Change] does at its path.
type Op int

const (
	// Set puts Value there, making the fields on the way.
	Set Op = iota
	// Delete takes away the field, or the thing with that id. What is absent is left so.
	Delete
	// Append adds Value to the list there, making the list if need be.
	Append
	// Drop takes from the list there its first entry that is, or whose short field is, Value's Text.
	Drop
)

// Value is a list if it has Items, a mapping if it has Fields, and otherwise a scalar.
type Value struct {
	Text string
	// Bare says that Text is a number or a truth value. Other text is quoted as YAML needs.
	Bare   bool
	Items  []Value
	Fields []NamedValue
}

// NamedValue is one field of a mapping.
type NamedValue struct {
	Name  string
	Value Value
}
