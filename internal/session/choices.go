package session

import (
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// pronounsOf is what a player types for each sex.
var pronounsOf = [...]string{def.Neutral: "they", def.Male: "he", def.Female: "she"}

func matchRace(game *def.Game, typed string) (*def.Race, error) {
	if race := game.MatchRace(typed); race != nil {
		return race, nil
	}
	var names, subraces []string
	for _, race := range game.Races {
		names = append(names, race.Name)
		subraces = append(subraces, race.Subraces...)
	}
	return nil, noSuchChoice("There is no such race.", typed, names, subraces...)
}

func matchClass(game *def.Game, typed string) (*def.Class, error) {
	if class := game.MatchBaseClass(typed); class != nil {
		return class, nil
	}
	var names, fitting []string
	for _, class := range game.BaseClasses() {
		names = append(names, class.Name)
		if text.HasPrefixFold(class.Name, typed) {
			fitting = append(fitting, class.Name)
		}
	}
	switch {
	case len(fitting) > 1:
		return nil, refusal(text.F("That fits more than one class. Did you mean %s?", text.List(fitting, "or")))
	case typed != "" && game.Class(typed) != nil:
		return nil, noSuchChoice("Nobody starts in that class.", "", names)
	}
	return nil, noSuchChoice("There is no such class.", typed, names)
}

func matchPronouns(typed string) (def.Sex, error) {
	subject, _, _ := strings.Cut(strings.ToLower(typed), "/")
	if i := slices.Index(pronounsOf[:], subject); i >= 0 {
		return def.Sex(i), nil
	}
	if i := slices.Index(def.Neutral.Names()[:len(pronounsOf)], subject); i >= 0 {
		return def.Sex(i), nil
	}
	return def.Neutral, noSuchChoice("That is not one of the three.", typed, []string{"he", "she", "they"})
}

func matchYesOrNo(typed string) (bool, error) {
	switch {
	case text.HasPrefixFold("yes", typed):
		return true, nil
	case text.HasPrefixFold("no", typed):
		return false, nil
	}
	return false, noSuchChoice("That is neither.", typed, []string{"yes", "no"})
}

// noSuchChoice does not repeat what was typed, which may be part of a password.
// The unlisted choices are only ever suggested.
func noSuchChoice(why text.Text, typed string, choices []string, unlisted ...string) refusal {
	if nearest, found := text.Nearest(typed, slices.Concat(choices, unlisted)); found {
		why += text.F(" Did you mean %s?", nearest)
	}
	return refusal(text.F("%s Choose %s.", why, text.List(choices, "or")))
}

func raceMenu(game *def.Game, terminal Terminal) text.Text {
	var rows []menuRow
	var footnote text.Text
	for _, race := range game.Races {
		row := menuRow{text.Plain(race.Name), race.Summary}
		if race.Adjustment > 0 {
			row.label += text.F(" (+%d)", race.Adjustment)
			footnote = "\n\nA number is a level adjustment, the price of a stronger race: " +
				"you earn experience x level/(level+adjustment), and your top level is lower by as much as the adjustment."
		}
		rows = append(rows, row)
	}
	return "Choose a race: the people you were born to, and the gifts that come with it.\n\n" + menu(rows, terminal) + footnote
}

func classMenu(game *def.Game, terminal Terminal) text.Text {
	var rows []menuRow
	for _, class := range game.BaseClasses() {
		rows = append(rows, menuRow{text.Plain(class.Name), class.Summary})
	}
	return "Choose a class: it decides how you fight and which skills you learn.\n\n" + menu(rows, terminal)
}

type menuRow struct{ label, summary text.Text }

// menu is in columns, or in sentences for a screen reader.
func menu(rows []menuRow, terminal Terminal) text.Text {
	width := 0
	for _, row := range rows {
		width = max(width, row.label.Width())
	}
	lines := make([]text.Text, len(rows))
	for i, row := range rows {
		lines[i] = text.F("  <command>%s</>  %s", row.label.Pad(width), row.summary)
		if terminal.ScreenReader {
			lines[i] = text.F("%s: %s", row.label, row.summary)
		}
	}
	return text.Join(lines, "\n")
}

func summary(name string, wish newcomer) text.Text {
	price := text.Text("This race has no level adjustment, so you earn full experience.")
	if n := wish.race.Adjustment; n > 0 {
		price = text.F("This race has a level adjustment of +%d. You earn 1/%d of the usual experience at level 1, "+
			"10/%d at level 10 and so on, and your top level is lower by %d.", n, 1+n, 10+n, n)
	}
	return text.F("You will be <title>%s</>, the %s %s (%s).\n%s\nType yes to begin, or no to choose again.",
		name, wish.race.Name, wish.class.Name, pronounsOf[wish.sex], price)
}
