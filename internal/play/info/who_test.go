package info

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

func TestForemostIsTheHeadOfAFullSort(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	for _, count := range []int{1, maxWho - 1, maxWho, maxWho + 1, 5 * maxWho} {
		players := make([]*world.Character, count)
		for i := range players {
			players[i] = &world.Character{Player: &world.Player{Rank: def.Rank(chance.IntN(30) / 28)}}
			players[i].Level = chance.IntN(20)
		}
		want := slices.SortedStableFunc(slices.Values(players), func(a, b *world.Character) int {
			return cmp.Or(cmp.Compare(b.Rank(), a.Rank()), cmp.Compare(b.Level, a.Level))
		})
		if !slices.Equal(foremost(players), want[:min(count, maxWho)]) {
			t.Errorf("wrong for %d players", count)
		}
	}
}
