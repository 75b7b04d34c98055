// Package level reads level files and lays them over one another to give the
// game's settings. The schema is [def.Settings], read from its tags.
package level

import (
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

// Layer is what one level file sets.
type Layer struct{}

// Stack is layers laid over one another. It never changes once made.
type Stack struct{}

// Table is the first use that a file makes of a table.
type Table struct {
	Name string
	Pos  def.Pos
}

// Value is one setting and where it came from.
type Value struct {
	Name  string
	Value Scalar
	From  def.Pos
}

// Scalar is a number or a text.
type Scalar struct{}

// String is the value as a level file would write it.
func (Scalar) String() string { return "0" }

// Parse reads one level file. It never returns nil.
func Parse(file source.File, problems *problem.List) *Layer { return &Layer{} }

// IsScenario reports whether the file names a MapFile.
func (l *Layer) IsScenario() bool { return false }

// ScenarioTables lists the scenario tables that the file uses.
func (l *Layer) ScenarioTables() []Table { return nil }

// Base starts a stack from the layer of defaults.
func Base(base *Layer, problems *problem.List) *Stack { return &Stack{} }

// With lays a difficulty's or an operator's layer on top.
func (s *Stack) With(l *Layer) *Stack { return s }

// ForArea lays an area's layer on top.
func (s *Stack) ForArea(l *Layer, problems *problem.List) *Stack { return s }

// Settings is the stack's values, in maps of the caller's own.
func (s *Stack) Settings() *def.Settings { return &def.Settings{} }

// Values lists every setting that has a value.
func (s *Stack) Values() []Value { return nil }
