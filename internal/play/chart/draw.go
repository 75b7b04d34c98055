package chart

import (
	"slices"
	"strings"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// A room is three characters, with one more for the way to the next.
const cellWidth = 4

func (r reach) columns() int { return (2*r.across+1)*cellWidth + 1 }

// symbol is what stands in the middle of a room, and what the legend calls it.
type symbol struct {
	glyph   text.Text
	meaning string
}

func symbolOf(room link.NearbyRoom) symbol {
	up, down := strings.Contains(room.Exits, "u"), strings.Contains(room.Exits, "d")
	switch {
	case room.X == 0 && room.Y == 0:
		return symbol{text.F("<bright-yellow>@</>"), "you"}
	case room.Environment == "":
		return symbol{text.F("<dim>?</>"), "unseen"}
	case slices.Contains(room.Details, "shop"):
		return symbol{text.F("<yellow>$</>"), "shop"}
	case slices.Contains(room.Details, "trainer"):
		return symbol{text.F("<cyan>T</>"), "trainer"}
	case slices.Contains(room.Details, "healer"):
		return symbol{text.F("<good>H</>"), "healer"}
	case slices.Contains(room.Details, "stable"):
		return symbol{text.F("<magenta>S</>"), "stable"}
	case up && down:
		return symbol{"x", "up and down"}
	case up:
		return symbol{"^", "up"}
	case down:
		return symbol{"v", "down"}
	}
	return symbol{glyph: " "}
}

// walls is the format of a room, tinted by its terrain.
func walls(room link.NearbyRoom) string {
	switch room.Environment {
	case "field", "forest", "hills", "marsh":
		return "<green>[</>%s<green>]</>"
	case "shallows", "deep_water", "underwater":
		return "<bright-blue>(</>%s<bright-blue>)</>"
	case "road", "desert":
		return "<yellow>[</>%s<yellow>]</>"
	case "air", "ice":
		return "<cyan>[</>%s<cyan>]</>"
	case "", "cave", "mountain":
		return "<dim>[</>%s<dim>]</>"
	}
	return "[%s]"
}

var door = text.F("<red>#</>")

// draw pictures rooms in lines of at most r.columns(), with no blank ones above or below.
func draw(rooms []link.NearbyRoom, r reach) []text.Text {
	canvas := make([][]text.Text, 2*(2*r.along+1)+1)
	for y := range canvas {
		canvas[y] = slices.Repeat([]text.Text{" "}, r.columns())
	}
	for _, room := range rooms {
		x, y := (room.X+r.across)*cellWidth+2, (r.along-room.Y)*2+1
		canvas[y][x-1], canvas[y][x], canvas[y][x+1] = "", text.F(walls(room), symbolOf(room).glyph), ""
		for _, way := range [...]struct {
			letter string
			cell   *text.Text
			line   text.Text
		}{{"n", &canvas[y-1][x], "|"}, {"e", &canvas[y][x+2], "-"}, {"s", &canvas[y+1][x], "|"}, {"w", &canvas[y][x-2], "-"}} {
			if strings.Contains(room.Doors, way.letter) {
				*way.cell = door
			} else if strings.Contains(room.Exits, way.letter) && *way.cell != door {
				*way.cell = way.line
			}
		}
	}
	var lines []text.Text
	for _, row := range canvas {
		if line := strings.TrimRight(string(text.Join(row, "")), " "); line != "" {
			lines = append(lines, text.Text(line))
		}
	}
	return lines
}

// flushLeft takes away the margin that all the lines have.
func flushLeft(lines []text.Text) []text.Text {
	margin := len(lines[0])
	for _, line := range lines {
		margin = min(margin, len(line)-len(strings.TrimLeft(string(line), " ")))
	}
	for i := range lines {
		lines[i] = lines[i][margin:]
	}
	return lines
}

// legend explains the symbols that a map of these rooms has.
func legend(rooms []link.NearbyRoom) text.Text {
	var entries []text.Text
	explain := func(s symbol) {
		if entry := text.F("%s %s", s.glyph, s.meaning); s.meaning != "" && !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	for _, room := range rooms {
		explain(symbolOf(room))
		if strings.ContainsAny(room.Doors, "nesw") {
			explain(symbol{door, "shut door"})
		}
	}
	return text.Join(entries, ", ")
}
