package world

import "fivefold/internal/text"

// Comforts are what a player has chosen to be shown, or to have done unasked.
type Comforts uint16

// The comforts.
const (
	AutoMap Comforts = 1 << iota
	BriefRooms
	BriefCombat
	AutoLoot
	AutoGold
	AutoSplit
	AutoAssist
	AutoDoor
	AutoKey
)

// Wants reports whether the character is a player who has chosen any of these comforts.
func (ch *Character) Wants(comforts Comforts) bool {
	return ch.Player != nil && ch.Player.Comforts&comforts != 0
}

// Course takes the next step of a walk. It reports whether more are to come, or why there will be none.
type Course func() (more bool, err error)

// usualWidth is taken for a screen whose width is unknown.
const usualWidth = 80

// ScreenWidth is how many columns the character's screen has.
func (ch *Character) ScreenWidth() int {
	if ch.Player == nil || ch.Player.Client.Width <= 0 {
		return usualWidth
	}
	return ch.Player.Client.Width
}

// Table lays out rows, of which the first is the headings: in columns, or in phrases for a screen reader.
func (ch *Character) Table(rows [][]text.Text) text.Text {
	if ch.ScreenReader() {
		return text.Phrases(rows)
	}
	return text.Table(rows)
}

// TableIn is [Character.Table] with a format for each row, such as "%5s  %-20s", and headings in the style of a title.
func (ch *Character) TableIn(format string, rows [][]text.Text) text.Text {
	if ch.ScreenReader() {
		return text.Phrases(rows)
	}
	lines := make([]text.Text, len(rows))
	for i, row := range rows {
		cells := make([]any, len(row))
		for column, cell := range row {
			cells[column] = cell
		}
		lines[i] = text.F(format, cells...)
	}
	lines[0] = text.F("<title>%s</>", lines[0])
	return text.Join(lines, "\n")
}
