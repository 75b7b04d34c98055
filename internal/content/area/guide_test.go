package area_test

import (
	"testing"

	"fivefold/internal/content/area"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
)

func TestFaultyLessons(t *testing.T) {
	const head = "name: A\nrooms: {id: r, name: R}\nmobs: {id: m, name: M, level: 1}\nguide:\n  name: G\n  start: r\n  lessons:\n"
	lesson := func(fields string) string { return "  - {id: l, say: S, hint: H, " + fields + "}\n" }
	for lessons, want := range map[string]string{
		lesson("defeat: m, level: 2"):           "a lesson has at most one of type, carry, wear, open, defeat, capture, field, level, learn and guild",
		lesson("praise: P"):                     "this lesson could never be done; give it a goal, or a `room` to reach",
		lesson("level: 2, mob: m"):              "a lesson needs a `room` to put its mob or items in",
		lesson("wear: m"):                       `there is no item "m"; that is the id of a mob`,
		lesson("level: 2") + lesson("level: 3"): `there is already a lesson called "l"`,
	} {
		var problems problem.List
		area.Link([]*area.File{area.Parse(source.File{Name: "a.yaml", Text: head + lessons}, &problems)}, area.Options{}, &problems)
		if len(problems) != 1 || problems[0].Message != want {
			t.Errorf("%s: got %v, want %s", lessons, problems, want)
		}
	}
}
