package bot

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/engine"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

const (
	name             = "Tester"
	conn link.ConnID = 1
)

// console is the bot's connection: the only way in which it acts on the game.
// Nothing is saved, since no save is ever invited.
type console struct {
	engine *engine.Engine
	world  *world.World
	ch     *world.Character
	trace  io.Writer
	// fault is what went wrong in the game itself, and ends the run.
	fault string
}

func (c *console) send(message link.Message) {
	ready := c.engine.Step(message)
	for _, entry := range ready.Logs {
		if entry.Severity == link.Failure && c.fault == "" {
			c.fault = fmt.Sprintf("the game logged a failure: %s %v", entry.Message, entry.Fields)
		}
	}
	if c.trace != nil {
		c.record(ready.Output)
	}
	for _, name := range ready.Loads {
		c.send(link.Loaded{Name: name})
	}
	if ready.Commit != nil {
		c.send(link.Committed{})
	}
	if ready.Unfinished {
		c.send(link.Proceed{})
	}
}

func (c *console) record(outputs []link.Output) {
	for _, output := range outputs {
		if output.Kind == link.Print || output.Kind == link.Page {
			_, _ = fmt.Fprintln(c.trace, output.Text.Unstyled()) // a trace is no reason to stop
		}
	}
}

// wait lets time pass.
func (c *console) wait(span world.Pulses) {
	for range span {
		c.send(link.Pulse{})
	}
}

// settle waits until the character can act.
func (c *console) settle() {
	for c.ch.LagLeft() > 0 {
		c.wait(1)
	}
}

// do types a line, as soon as it would be obeyed.
func (c *console) do(words ...string) {
	c.settle()
	line := strings.Join(words, " ")
	if c.trace != nil {
		ch, s := c.ch, int(c.world.Now()/world.Second)
		_, _ = fmt.Fprintf(c.trace, "%d:%02d:%02d <level %s %d/%dhp %d/%dm %dmv> %s\n", s/3600, s/60%60, s%60, ch.Levels(),
			ch.Left(world.HP), ch.Max(world.HP), ch.Left(world.Mana), ch.Max(world.Mana), ch.Left(world.Moves), line)
	}
	c.send(link.Line{Conn: conn, Text: line})
}

// pointAt is what to type for a thing with these keywords, which comes after those before it.
func pointAt[T comparable](target T, among []T, keywords func(T) []string) string {
	typed := strings.Join(keywords(target), " ")
	selector, nth := command.Select(typed), 1
	for _, other := range among {
		if other == target {
			break
		}
		if selector.Matches(keywords(other)) {
			nth++
		}
	}
	return strconv.Itoa(nth) + "." + typed
}

func (c *console) item(it *world.Item, among []*world.Item) string {
	return pointAt(it, among, func(it *world.Item) []string {
		if !c.ch.SeesItem(it) {
			return nil
		}
		return it.Keywords
	})
}

func (c *console) carried(it *world.Item) string { return c.item(it, c.ch.Pack()) }

func (c *console) mob(target *world.Character) string {
	return pointAt(target, c.ch.Room.Characters, func(other *world.Character) []string {
		if other == c.ch || other.Master == c.ch || !c.ch.Sees(other) {
			return nil
		}
		return other.Keywords
	})
}

func seconds(span world.Pulses) float64 { return float64(span) / float64(world.Second) }
