package info

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// library is every page of help: written, made from data, and imported.
type library struct {
	table *command.Table
	pages []*def.Help
}

func (l *library) gather(w *world.World) {
	query := &world.HelpQuery{}
	w.Events.Help.Emit(query)
	l.pages = slices.Concat(w.Defs.Helps, query.Pages)
}

func names(page *def.Help) []string { return append([]string{page.Topic}, page.Keywords...) }

func (l *library) help(c *command.Call) error {
	ch := c.Actor
	topic := strings.ToLower(strings.Join(strings.Fields(cmp.Or(strings.Trim(c.Args, `'"`), "help")), " "))
	if topic == "topics" || topic == "index" {
		ch.Page(l.index(ch))
		return nil
	}
	if found := l.lookUp(ch, topic); found != "" {
		ch.Page(found)
		return nil
	}
	if ch.IsPlayer() {
		c.World().Events.Unhelped.Emit(topic)
	}
	var candidates []string
	for _, page := range l.readable(ch) {
		candidates = append(candidates, names(page)...)
	}
	for _, cmd := range l.table.For(ch) {
		candidates = append(candidates, cmd.Name)
	}
	return world.Refuse("There is no help on that.%s", cmp.Or(command.Suggestion(topic, candidates), " Type 'help topics' for a list."))
}

func (l *library) readable(ch *world.Character) []*def.Help {
	return slices.DeleteFunc(slices.Clone(l.pages), func(page *def.Help) bool { return page.Rank > ch.Rank() })
}

// lookUp prefers a whole word to a prefix, and this game's pages to imported ones.
func (l *library) lookUp(ch *world.Character, topic string) text.Text {
	pages := l.readable(ch)
	matching := func(imported bool, matches func(name, topic string) bool) []*def.Help {
		return slices.DeleteFunc(slices.Clone(pages), func(page *def.Help) bool {
			return page.Imported != imported || !slices.ContainsFunc(names(page), func(name string) bool { return matches(name, topic) })
		})
	}
	exact, cmd := matching(false, strings.EqualFold), l.table.Find(ch, topic)
	if cmd != nil && (l.table.Named(topic) == cmd || len(exact) == 0) {
		if topic != cmd.Name {
			return l.lookUp(ch, cmd.Name)
		}
		if topic != "help" {
			return text.Join(append([]text.Text{text.F("%s\n%s", cmd.UsageText(), cmd.Summary)}, render(exact)...), "\n\n")
		}
	}
	for _, found := range [][]*def.Help{exact, matching(true, strings.EqualFold), matching(false, text.HasPrefixFold), matching(true, text.HasPrefixFold)} {
		switch {
		case len(found) == 0:
		case len(found) == 1 || len(exact) > 0 || found[0].Imported && len(found) <= 2:
			return text.Join(render(found), "\n\n")
		default:
			return text.F("There is help on: %s.", strings.Join(topics(found), ", "))
		}
	}
	return ""
}

func render(pages []*def.Help) []text.Text {
	rendered := make([]text.Text, len(pages))
	for i, page := range pages {
		rendered[i] = text.F("<title>%s</>\n%s", text.Plain(page.Topic).Capital(), page.Text)
		if len(page.SeeAlso) > 0 {
			rendered[i] += text.F("\n\nSee also: %s", strings.Join(page.SeeAlso, ", "))
		}
		if page.Imported {
			rendered[i] += text.F("\n\n<dim>This page came with a classic area, and may describe another game.</>")
		}
	}
	return rendered
}

func topics(pages []*def.Help) []string {
	all := make([]string, len(pages))
	for i, page := range pages {
		all[i] = strings.ToLower(page.Topic)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

func (l *library) index(ch *world.Character) text.Text {
	written := slices.DeleteFunc(l.readable(ch), func(page *def.Help) bool { return page.Imported || page.Pos.File == "" })
	return text.F("<title>Topics</>\n%s\n\nEach command, class, race, skill and spell has a page too.", strings.Join(topics(written), ", "))
}
