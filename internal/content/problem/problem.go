// Package problem collects what is wrong with game files, so that one run reports it all.
package problem

import (
	"fmt"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Severity says whether the game can run in spite of a problem.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Problem is one fault in one place.
type Problem struct {
	Pos      def.Pos
	Severity Severity
	Message  string
}

func (p Problem) String() string {
	return text.Clean(fmt.Sprintf("%s: %s: %s", p.Pos, p.Severity, p.Message))
}

// List is the problems found so far. Its zero value is ready to use.
type List []Problem

// Errorf records a fault that stops the game from starting.
func (l *List) Errorf(pos def.Pos, format string, args ...any) {
	*l = append(*l, Problem{pos, Error, fmt.Sprintf(format, args...)})
}

// Warnf records a fault that the game can run with.
func (l *List) Warnf(pos def.Pos, format string, args ...any) {
	*l = append(*l, Problem{pos, Warning, fmt.Sprintf(format, args...)})
}

// HasErrors reports whether any problem is an error.
func (l *List) HasErrors() bool {
	return slices.ContainsFunc(*l, func(p Problem) bool { return p.Severity == Error })
}

// Suggest ends a message with the candidate that word is nearest to, if one is near.
func Suggest(word string, candidates []string) string {
	if nearest, found := text.Nearest(word, candidates); found {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}
