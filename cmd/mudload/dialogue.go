package main

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
)

// A dialogue is all the driver knows about one server. Patterns are matched
// against output with telnet commands, ANSI sequences and carriage returns
// removed. In text to send, {name} stands for the bot's generated name.
type dialogue struct {
	Comment string `json:"comment"`
	// Login rules answer prompts, in any order and any number of times,
	// until InGame matches.
	Login  []rule         `json:"login"`
	InGame *regexp.Regexp `json:"in_game"`
	// Setup commands run once, in order, each waiting for its reply.
	Setup []rule `json:"setup"`
	// Commands are cycled through while measuring, with Broadcast added by
	// -broadcast. Each pattern should match its own reply once, and no other.
	Commands  []rule `json:"commands"`
	Broadcast []rule `json:"broadcast"`
}

// A rule pairs a line to send with the prompt it answers (Login) or with the
// reply it causes (everywhere else).
type rule struct {
	Expect *regexp.Regexp `json:"expect"`
	Send   string         `json:"send"`
}

func loadDialogue(path string) (*dialogue, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	var d dialogue
	dec := json.NewDecoder(f)
	dec.DisallowUnknownFields()
	if err := dec.Decode(&d); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if d.InGame == nil || len(d.Commands) == 0 {
		return nil, fmt.Errorf("%s: in_game and commands are required", path)
	}
	for _, r := range slices.Concat(d.Login, d.Setup, d.Commands, d.Broadcast) {
		if r.Expect == nil || r.Expect.MatchString("") {
			return nil, fmt.Errorf("%s: rule %q needs an expect that matches some text", path, r.Send)
		}
	}
	return &d, nil
}

// botName gives each id below maxBots its own name. Consonants and vowels
// alternate, from a set chosen to pass common name filters, and all names are
// the same length, so none is an abbreviation of another.
func botName(prefix string, id int) string {
	const consonants, vowels = "bdgjlmnrvz", "aeo"
	name := []byte(prefix)
	for range 3 {
		name = append(name, vowels[id%len(vowels)])
		id /= len(vowels)
		name = append(name, consonants[id%len(consonants)])
		id /= len(consonants)
	}
	return string(name)
}
