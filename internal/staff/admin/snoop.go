package admin

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// watch is one player snooping on another. It holds only while the watcher has
// the higher rank, so watches cannot form a loop.
type watch struct{ watcher, watched *world.Character }

func (w watch) lapsed() bool {
	return w.watched.Removed() || !w.watcher.Linked() || w.watcher.Rank() < def.Admin || w.watcher.Rank() <= w.watched.Rank()
}

type snoops struct{ watches []watch }

func installSnoop(w *world.World, t *command.Table) {
	s := &snoops{}
	t.Add("Staff", command.Command{Name: "snoop", Usage: "[PLAYER]", Summary: "Watch what a player does and sees, but not their talk. Alone, it stops.", Rank: def.Admin, Whole: true, Run: s.snoop})
	w.Tap(s.relayOutput)
	t.MayRun.Add(world.First, s.relayCommand)
	w.Events.Removing.On(func(ch *world.Character) { s.stop(ch) })
}

// stop ends a watcher's watch, and forgets any that have lapsed.
func (s *snoops) stop(watcher *world.Character) (stopped bool) {
	s.watches = slices.DeleteFunc(s.watches, watch.lapsed)
	before := len(s.watches)
	s.watches = slices.DeleteFunc(s.watches, func(w watch) bool { return w.watcher == watcher })
	return len(s.watches) < before
}

func (s *snoops) snoop(c *command.Call) error {
	if c.Args == "" {
		if !s.stop(c.Actor) {
			return world.Refusal("You are not snooping on anyone.")
		}
		c.Actor.Send("You stop snooping.")
		return nil
	}
	ch, err := subordinate(c, c.OnlinePlayer)
	switch {
	case err != nil:
		return err
	case ch == c.Actor:
		return notYourself
	}
	s.stop(c.Actor)
	s.watches = append(s.watches, watch{c.Actor, ch})
	c.Actor.Sendf("You are snooping on %s. Type <command>snoop</> to stop.", ch.Name)
	return nil
}

func (s *snoops) relayCommand(c *command.Call) error {
	for _, w := range s.watches {
		if w.watched == c.Actor && !w.lapsed() {
			w.watcher.Sendf("%s> %s", w.watched.Name, text.Plain(c.Table.Loggable(c.Actor, c.Command.Name+" "+c.Args)))
		}
	}
	return nil
}

func (s *snoops) relayOutput(output link.Output) {
	if output.Kind != link.Print && output.Kind != link.Page {
		return
	}
	for _, w := range s.watches {
		conn := w.watched.Player.Conn
		if conn != 0 && (output.To == conn || slices.Contains(output.Many, conn)) && !w.lapsed() {
			margin := string(w.watched.Name) + "% "
			w.watcher.Send(text.Text(margin + strings.ReplaceAll(string(output.Text), "\n", "\n"+margin)))
		}
	}
}
