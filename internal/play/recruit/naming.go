package recruit

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const minName, maxName = 2, 16

// findRecruit takes a recruit's name, or its number on the roster.
func findRecruit(owner *world.Character, typed string) (*Recruit, error) {
	all := Of(owner)
	if n, err := strconv.Atoi(typed); err == nil && n >= 1 && n <= len(all) {
		return all[n-1], nil
	}
	selector := command.Select(typed)
	if found := command.Pick(selector, all, func(r *Recruit) []string { return r.Keywords }); len(found) > 0 && !selector.All {
		return found[0], nil
	}
	return nil, world.Refusal("You have no such recruit. Type 'recruits' for your roster.")
}

// takeRecruit takes from the arguments as many words as name one recruit: "grey wolf" from "grey wolf collar".
func takeRecruit(c *command.Call) (*Recruit, error) {
	typed := c.Next()
	for c.Args != "" {
		word, rest := command.Word(c.Args)
		longer := command.Select(typed + " " + word)
		if !slices.ContainsFunc(Of(c.Actor), func(r *Recruit) bool { return longer.MatchesWhole(r.Keywords) }) {
			break
		}
		typed, c.Args = typed+" "+word, rest
	}
	return findRecruit(c.Actor, typed)
}

// onRecruit makes a command whose arguments name a recruit.
func onRecruit(run func(*command.Call, *Recruit) error) func(*command.Call) error {
	return func(c *command.Call) error {
		r, err := findRecruit(c.Actor, c.Args)
		if err != nil {
			return err
		}
		return run(c, r)
	}
}

// withRecruit makes a command whose arguments start with a recruit.
func withRecruit(run func(*command.Call, *Recruit) error) func(*command.Call) error {
	return func(c *command.Call) error {
		r, err := takeRecruit(c)
		if err != nil {
			return err
		}
		return run(c, r)
	}
}

// christen keeps the kind in the name, so that a recruit cannot pass for a player.
func christen(c *command.Call, r *Recruit) error {
	name := strings.ToLower(c.Args)
	notLetter := func(letter rune) bool { return !unicode.IsLetter(letter) }
	if n := len([]rune(name)); n < minName || n > maxName || strings.ContainsFunc(name, notLetter) ||
		slices.Contains([]string{"all", "self", "me", "the", "add", "remove"}, name) {
		return world.Refuse("A name is one word of %d to %d letters, and not one that a command or this recruit uses already.", minName, maxName)
	}
	kind := r.Proto.Name
	for _, article := range [...]string{"a ", "an ", "the "} {
		if text.HasPrefixFold(string(kind), article) {
			kind = kind[len(article):]
			break
		}
	}
	was := r.Name
	r.Rename(text.F("%s the %s", text.Plain(name).Capital(), kind))
	r.Changed()
	c.Actor.Sendf("%s is now %s.", was, r.Name)
	return nil
}
