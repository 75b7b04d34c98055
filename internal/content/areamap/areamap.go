// Package areamap draws an area as an SVG picture.
//
// It works in three steps: the rooms and exits become a graph, the graph is
// laid out in panels of grid cells, and the panels are drawn. Only the last
// step knows of pixels.
package areamap

import (
	"fmt"

	"fivefold/internal/def"
)

// MaxRooms is the size of the largest area that is drawn.
const MaxRooms = 5000

// SVG draws one of a game's areas. The game gives the start room, the
// shopkeepers and the names of neighbouring places, and may lack any of them.
func SVG(game *def.Game, area *def.Area) ([]byte, error) {
	switch count := len(area.Rooms); {
	case count == 0:
		return nil, fmt.Errorf("the area %q has no rooms to draw", area.ID)
	case count > MaxRooms:
		return nil, fmt.Errorf("the area %q has %d rooms, and a map holds at most %d; split the area", area.ID, count, MaxRooms)
	}
	return draw(area, layOut(newGraph(game, area))), nil
}
