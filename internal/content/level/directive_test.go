package level

import (
	"strings"
	"testing"
)

func TestDirectives(t *testing.T) {
	runSyntax(t, map[string]syntaxCase{
		"any case and spacing": {
			text:   "%mapfile=\"Four Corners.map\" a \"comment\"\n% NAME\t= Saltmarsh ",
			values: lines(`%Name "Saltmarsh" f:2`, `%MapFile "Four Corners.map" f:1`),
		},
		"languages": {
			text: "%LevelBriefingTable.PT-br = \"Olá\"\n%levelbriefingtable.en = \"Hello\"\n%LevelBriefing = \"\"\n%LevelDebriefingTable.en = \"Bye\"",
			values: lines(`%LevelBriefing "" f:3`, `%LevelBriefingTable.en "Hello" f:2`,
				`%LevelBriefingTable.pt-br "Olá" f:1`, `%LevelDebriefingTable.en "Bye" f:4`),
		},
		"lines and paragraphs": {
			text:   "%LevelBriefing = \"\nOne \n  line.\n\nTwo. // Three.//\n \n\n\nFour,\n#1 of all.\n\n\"\n#xp.MaxGain 5",
			values: lines(`%LevelBriefing "One line.\n\nTwo.\n\nThree.\n\nFour, #1 of all." f:1`, "xp.MaxGain 5 f:13"),
		},
		"curly quotes inside a text": {
			text:   `%Name = "The “Grey” Man’s"`,
			values: lines(`%Name "The “Grey” Man’s" f:1`),
		},
		"control characters": {
			text:   "%Name = \"a\x1b[1m\tb\"\n%MapFile = a\x07b",
			values: lines(`%Name "a[1m b" f:1`, `%MapFile "ab" f:2`),
		},
		"a repeat": {
			text:     "%Name = \"A\"\n%name = \"B\"",
			values:   lines(`%Name "B" f:2`),
			problems: lines("f:2: warning: %Name was already set on line 1; the last value wins"),
		},
		"unknown ones warn once each": {
			text: "%Namr = \"A\"\n%namr = \"B\"\n%LevelBreifingTable.en = \"A\"\n%LevelBreifingTable.fr = \"B\"\n% so it goes",
			problems: lines(`f:1: warning: unknown directive "%Namr" is ignored; did you mean "%Name"?`,
				`f:3: warning: unknown directive "%LevelBreifingTable" is ignored; did you mean "%LevelBriefingTable"?`,
				`f:5: warning: unknown directive "%so" is ignored`),
		},
		"an unknown one's text is still a text": {
			text:     "%Motto = \"We are\n#one\"",
			problems: lines(`f:1: warning: unknown directive "%Motto" is ignored`),
		},
	})
}

func TestFaultyDirectives(t *testing.T) {
	const unclosed = `the quote is not closed; end the text with a straight quote (")`
	const needsText = `%Name needs "=" and a text on the same line, as in %Name = "..."`
	cases := map[string]syntaxCase{}
	for line, message := range map[string]string{
		`%Name = "Salt marsh`:         unclosed,
		`%Name = "Salt marsh”`:        unclosed,
		`%Name = “Salt marsh”`:        `“ cannot start a text; put a straight quote (") at each end`,
		`%Name = „Salt“`:              `„ cannot start a text; put a straight quote (") at each end`,
		`%Name = 'Salt'`:              `' cannot start a text; put a straight quote (") at each end`,
		`%Name = Salt"`:               `Salt" has a quote but does not start with one; put a straight quote (") at each end of a text`,
		`%Name = Salt marsh`:          `%Name has more than one word; put a straight quote (") at each end of the text`,
		`%Name = "The "Grey" Man"`:    `the quote is not closed before another opens on line 2; end the text with a straight quote ("), and use ' inside it`,
		`%Name "Salt"`:                needsText,
		`%Name =`:                     needsText,
		`%LevelBriefingTable = "A"`:   "cannot read %LevelBriefingTable; name a language as in %LevelBriefingTable.en",
		`%LevelBriefingTable.? = "A"`: "cannot read %LevelBriefingTable.?; name a language as in %LevelBriefingTable.en",
		`%LevelBriefing.fr = "A"`:     "cannot read %LevelBriefing.fr; name a language as in %LevelBriefingTable.en",
		`%Name = "` + strings.Repeat("a", maxText+1) + `"`: "%Name is over the limit of 64 KiB",
	} {
		cases[clip(line)] = syntaxCase{text: "A comment\n" + line + "\n", problems: lines("f:2: error: " + message)}
	}
	runSyntax(t, cases)
}

func TestAForgottenQuoteSwallowsNothingInSilence(t *testing.T) {
	const reopened = `f:1: error: the quote is not closed before another opens on line 3; end the text with a straight quote ("), and use ' inside it`
	runSyntax(t, map[string]syntaxCase{
		"before another text": {
			text:     "%Name = \"Salt\n#xp.MaxGain 5\n%MapFile = \"a.map\"",
			values:   lines(`%MapFile "a.map" f:3`, "xp.MaxGain 5 f:2"),
			problems: lines(reopened),
		},
		"before a text that starts with a line break": {
			text:     "%Name = \"Salt\n\n%LevelBriefing = \"\nHello\"",
			values:   lines(`%LevelBriefing "Hello" f:3`),
			problems: lines(reopened),
		},
		"before a comment with quotes": {
			text:     "%Name = \"Salt\n#xp.MaxGain 5\nThe \"best\" town",
			values:   lines("xp.MaxGain 5 f:2"),
			problems: lines(reopened),
		},
		"before a stray quote": {
			text:     "%Name = \"Salt\n#xp.MaxGain 5\nA 6\" nail",
			values:   lines(`%Name "Salt #xp.MaxGain 5 A 6" f:1`),
			problems: lines("f:1: warning: line 2 is read as part of this text, which runs to line 3; is a closing quote missing?"),
		},
		"a quote too many": {
			text:     `%Name = "A 6" nail"`,
			values:   lines(`%Name "A 6" f:1`),
			problems: lines("f:1: warning: the text ends at its second quote, and what follows is only a comment; use ' inside a text"),
		},
	})
}
