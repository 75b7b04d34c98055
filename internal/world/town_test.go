package world_test

import (
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/testenv"
)

func newTown(t *testing.T) *gametest.Game {
	return gametest.New(t, gametest.Load(t, load.Options{Game: testenv.Town(t)}))
}
