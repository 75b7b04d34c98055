package party_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

func TestTranscripts(t *testing.T) { gametest.Transcripts(t) }

func TestAFullFollowingTakesNoMoreButItsLeaderIsStillFree(t *testing.T) {
	g := gametest.New(t, gametest.Load(t, load.Options{Game: gametest.Files(t, nil)}))
	alda := g.Create("Alda", "human", "warrior")
	alda.Follow(g.Create("Bram", "human", "warrior"))
	g.Create("Cleo", "human", "warrior")
	for i := range rune(world.MaxFollowers) {
		g.Create("Fan"+string([]rune{'a' + i/26, 'a' + i%26}), "human", "warrior").Follow(alda)
	}
	g.Drain()
	if got, want := g.Do("Cleo", "follow alda"), "Alda has too many followers already."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := g.Do("Alda", "follow self"), "You stop following Bram."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
