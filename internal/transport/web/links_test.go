package web

import (
	"strings"
	"testing"

	"fivefold/internal/session"
	"fivefold/internal/text"
)

// spell writes what a click runs as {text→line}, and what it drafts as {text…line}.
func spell(spans []span) string {
	var b strings.Builder
	for _, s := range spans {
		switch {
		case s.Run != "":
			b.WriteString("{" + s.Text + "→" + s.Run + "}")
		case s.Draft != "":
			b.WriteString("{" + s.Text + "…" + s.Draft + "}")
		default:
			b.WriteString(s.Text)
		}
	}
	return b.String()
}

func TestLinks(t *testing.T) {
	commands := Commands{"look": {}, "who": {}, "tell": {NeedsArgs: true}, "get": {NeedsArgs: true}, "quit": {Weighty: true}}
	for input, cases := range map[session.Input]map[string]string{
		session.InputCommand: {
			"<exits>[Exits: north (east) up]</>":   "[Exits: {north→north} {(east)→open east} {up→up}]",
			"<exits>[Exits: none]</>":              "[Exits: none]",
			"You say 'north, look'":                "You say 'north, look'",
			"Try <command>look</>.":                "Try {look→look}.",
			"<command>look   </>at things":         "{look→look}   at things",
			"<command>get all\ncorpse</>":          "{get all\ncorpse→get all corpse}",
			"<command>get</>":                      "{get…get }",
			"<command>tell NAME WORDS</>":          "{tell NAME WORDS…tell }",
			"<command>tell Alda hello</>":          "{tell Alda hello→tell Alda hello}",
			"<command>who [all]</>":                "{who [all]…who }",
			"<command>look in|at THING</>":         "{look in|at THING…look }",
			"<command>quit</>":                     "{quit…quit}",
			"<command>slave_master</>":             "slave_master",
			"<command>NAME</> <command> </>stands": "NAME  stands",
		},
		session.InputPrivate: {
			"<command>connect NAME PASSWORD</>": "{connect NAME PASSWORD…connect }",
			"<command>Wood Elf (+1)  </>Shy.":   "{Wood Elf (+1)→Wood Elf}  Shy.",
		},
	} {
		for markup, want := range cases {
			if got := spell(commands.spansOf(text.Markup(markup), session.Frame{Input: input})); got != want {
				t.Errorf("%q:\n got %q\nwant %q", markup, got, want)
			}
		}
	}
}
