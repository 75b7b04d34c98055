package area_test

import (
	"fmt"
	"testing"

	"fivefold/internal/content/area"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
)

func TestFaultyQuests(t *testing.T) {
	const head = "name: A\nrooms: {id: r, name: R}\nmobs: {id: m, name: M, level: 1}\nquests:\n"
	quest := func(fields string) string { return "- {name: N, from: m, offer: O, " + fields + "}\n" }
	for quests, want := range map[string]string{
		quest("id: q, steps: {talk: m, reach: r}"):                          "a.yaml:5: error: a step has exactly one of talk, fetch, defeat and reach",
		quest("id: q, steps: {reach: r, count: 2}"):                         "a.yaml:5: error: only a fetch or a defeat can have a count",
		quest("id: q, steps: {defeat: r}"):                                  `a.yaml:5: error: there is no mob "r"; that is the id of a room`,
		quest("id: q, after: q, steps: {talk: m}"):                          `a.yaml:5: error: the quest "a:q" comes after itself, so it would never be offered`,
		quest("id: rats, after: rast, steps: {talk: m}"):                    `a.yaml:5: error: there is no quest "a:rast" to come after; did you mean "a:rats"?`,
		quest("id: q, steps: {talk: m}") + quest("id: Q, steps: {talk: m}"): `a.yaml:6: error: the quest "a:q" is already defined at a.yaml:5`,
	} {
		var problems problem.List
		area.Link([]*area.File{area.Parse(source.File{Name: "a.yaml", Text: head + quests}, &problems)}, area.Options{}, &problems)
		if len(problems) != 1 || fmt.Sprintf("a.yaml:%d: %s: %s", problems[0].Pos.Line, problems[0].Severity, problems[0].Message) != want {
			t.Errorf("%s: got %v, want %s", quests, problems, want)
		}
	}
}
