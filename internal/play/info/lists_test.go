package info_test

import (
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
)

func TestListsShowOnlyWhatOnesRankAllows(t *testing.T) {
	const helps = "helps: [{topic: quokkas, text: They smile.}, {topic: xylography, rank: builder, text: Cut.}]"
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"helps/x.yaml": helps})}))
	alda := g.Create("Alda", "human", "warrior")
	for _, tc := range []struct{ typed, forAll, forStaff string }{
		{"help topics", "quokkas", "xylography"},
		{"commands", "inventory", "goto"},
	} {
		for _, rank := range []def.Rank{def.Player, def.Builder} {
			alda.Player.Rank = rank
			got := g.Do("Alda", tc.typed)
			if !strings.Contains(got, tc.forAll) || strings.Contains(got, tc.forStaff) != (rank == def.Builder) {
				t.Errorf("%q shows a %s:\n%s", tc.typed, rank, got)
			}
		}
	}
}
