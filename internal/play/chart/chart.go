// Package chart is maps: those drawn in characters, and the news that a client draws its own from.
package chart

import (
	"fivefold/internal/command"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, _ *command.Table) {
	installNews(w)
}
