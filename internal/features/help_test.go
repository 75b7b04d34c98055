package features_test

import (
	"slices"
	"strings"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

// library is a game with a player of each rank, named for it, and all its pages.
func library(t *testing.T) (*gametest.Game, []*def.Help) {
	g := gametest.New(t, shipped(t))
	for _, rank := range []def.Rank{def.Player, def.Builder, def.Admin} {
		g.Create(reader(rank), "human", "warrior").Player.Rank = rank
	}
	query := &world.HelpQuery{}
	g.World().Events.Help.Emit(query)
	return g, slices.Concat(g.World().Defs.Helps, query.Pages)
}

func reader(rank def.Rank) string { return [...]string{"Alda", "Bram", "Cass"}[rank] }

func answersTo(page *def.Help, word string) bool {
	return strings.EqualFold(page.Topic, word) || slices.ContainsFunc(page.Keywords, func(k string) bool { return strings.EqualFold(k, word) })
}

// A usage line is not enough: each command needs a page that names it as its topic or a keyword.
func TestEveryCommandHasAPage(t *testing.T) {
	g, pages := library(t)
	for _, c := range g.Engine.Commands().All() {
		if c.Summary == "" {
			t.Errorf("%s has no summary", c.Name)
		}
		if c.Group == "Socials" {
			continue // each is a gesture, and one page explains them all
		}
		at := slices.IndexFunc(pages, func(page *def.Help) bool { return page.Rank <= c.Rank && answersTo(page, c.Name) })
		if at < 0 {
			t.Errorf("no page in helps/ has %q as its topic or a keyword", c.Name)
			continue
		}
		g.Drain()
		if shown := g.Do(reader(c.Rank), "help "+c.Name); !strings.Contains(strings.ToLower(shown), strings.ToLower(pages[at].Topic)) {
			t.Errorf("help %s does not show the page %q:\n%s", c.Name, pages[at].Topic, shown)
		}
	}
}

func TestEveryTopicAndSeeAlsoResolves(t *testing.T) {
	g, pages := library(t)
	for _, page := range pages {
		for _, word := range append([]string{page.Topic}, page.SeeAlso...) {
			// A word that is only the start of some topic would lead astray.
			whole := slices.ContainsFunc(pages, func(other *def.Help) bool { return other.Rank <= page.Rank && answersTo(other, word) })
			g.Drain()
			if shown := g.Do(reader(page.Rank), "help "+word); !whole || strings.Contains(shown, "There is no help") || strings.Contains(shown, "There is help on:") {
				t.Errorf("the page %q leads to %q, which is no page for its readers", page.Topic, word)
			}
		}
	}
}
