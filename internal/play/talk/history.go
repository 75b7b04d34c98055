package talk

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// maxHistory bounds the lines kept of each channel, and of a player's tells and group tells.
	maxHistory   = 50
	usualHistory = 20
)

// recent holds the latest lines of something, oldest first.
type recent[T any] []T

func (r *recent[T]) add(line T) {
	if len(*r) == maxHistory {
		*r = slices.Delete(*r, 0, 1)
	}
	*r = append(*r, line)
}

// heardLine is a line as one player was shown it.
type heardLine struct {
	Line text.Text     `json:"line"`
	When record.Moment `json:"when"`
}

// histories is kept on the world, and for local channels on each area: never on a listener.
type histories map[string]*recent[remark]

func (ch channel) history(listener *world.Character) *recent[remark] {
	if ch.local {
		return ch.historyIn(listener.Room.Area)
	}
	return ch.historyIn(listener.World())
}

func (ch channel) historyIn(holder world.Holder) *recent[remark] {
	all := world.Part[histories](holder)
	if *all == nil {
		*all = histories{}
	}
	if (*all)[ch.name] == nil {
		(*all)[ch.name] = &recent[remark]{}
	}
	return (*all)[ch.name]
}

func showHistory(c *command.Call) error {
	name, count := channels[0].name, usualHistory
	if c.Args != "" && !strings.ContainsAny(c.Args[:1], "-0123456789") {
		name = c.Next()
	}
	if c.Args != "" {
		var err error
		if count, err = command.Number(c.Args, 1, maxHistory); err != nil {
			return err
		}
	}
	lines, err := historyOf(c.Actor, name)
	if err != nil {
		return err
	}
	if len(lines) == 0 {
		return world.Refusal("Nothing has been said there lately.")
	}
	c.Actor.Page(dated(c.Actor, lines[max(0, len(lines)-count):]))
	return nil
}

func historyOf(reader *world.Character, typed string) (lines []heardLine, err error) {
	var names []string
	for _, channel := range channels {
		if reader.Rank() < channel.rank {
			continue
		}
		names = append(names, channel.name)
		if !text.HasPrefixFold(channel.name, typed) && !slices.Contains(channel.aliases, strings.ToLower(typed)) {
			continue
		}
		for _, said := range *channel.history(reader) {
			if !said.ignoredBy(reader) {
				lines = append(lines, heardLine{said.line(said.talker(reader)), said.when})
			}
		}
		return lines, nil
	}
	switch {
	case text.HasPrefixFold("tells", typed):
		return world.Part[conversation](reader).tells, nil
	case text.HasPrefixFold(groupChannel, typed), strings.EqualFold(typed, "gtell"):
		return world.Part[conversation](reader).group, nil
	}
	return nil, world.Refuse("There is a history of %s.", text.List(append(names, "tells", groupChannel), "and"))
}

func dated(reader *world.Character, lines []heardLine) text.Text {
	sheet := &world.Sheet{Viewer: reader}
	for _, heard := range lines {
		sheet.Addf("%s <dim>(%s)</>", heard.Line, heard.When.Ago(reader.World().Commons.Now))
	}
	return sheet.Text()
}
