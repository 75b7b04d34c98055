package diku

import (
	"fmt"
	"strings"
	"testing"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

func TestTokens(t *testing.T) {
	for written, want := range map[string]int{
		"010": 10, "+7": 7, "-7": -7, "2|64|128": 194, "1|1": 2, "1 |1": 1, "\n\t5x": 5,
		"99999999999999999999999": 1<<31 - 1, "-99999999999999999999999": -(1<<31 - 1),
	} {
		equal(t, (&scanner{text: written}).number("n"), want)
	}
	for written, want := range map[string]bits{
		"0": 0, "AC": 5, "AA": 2, "A|8": 9, "af": 1<<26 | 1<<31, "-2147483648": 1 << 31, "2147483649": 1<<31 | 1,
	} {
		equal(t, (&scanner{text: written}).flags("f", true), want)
	}
	for written, want := range map[string]string{"a b": "a", " 'a b' c": "a b", `"a's"`: "a's", "'' x": ""} {
		equal(t, (&scanner{text: written}).word("w"), want)
	}
	for _, written := range []string{"3d6+4", "3D6+4", "3d6-4", "3 d 6 + 4"} {
		equal(t, (&scanner{text: written}).dice("d"), def.Dice{Count: 3, Sides: 6, Bonus: 4})
	}
}

func TestHarmlessDifferences(t *testing.T) {
	clean := sample(t, "merc")
	want := load(t, clean).World
	for name, text := range map[string]string{
		"CRLF":           strings.ReplaceAll(clean, "\n", "\r\n"),
		"stray CRs":      strings.ReplaceAll(clean, "\n", "\n\r"),
		"CR alone":       strings.ReplaceAll(clean, "\n", "\r"),
		"BOM":            "\ufeff" + clean,
		"after the end":  clean + "notes~ #ROOMS\n\x1a",
		"any case":       sample(t, "merc", "#AREA", "#area", "#ROOMS", "#Rooms", "M 0 100", "m 0 100", "D0", "d0", "350 S", "350 s"),
		"space after #":  sample(t, "merc", "#ROOMS", "#\n ROOMS", "#102\nThe", "# 102\nThe"),
		"no line breaks": sample(t, "merc", "~\n~\n18 0 1\n0 0 0 0\n1 0 0\n#103\n", "~~18 0 1 0 0 0 0 1 0 0#103 "),
		"long lines cut": sample(t, "merc", "O 0 101 1 100", "O 0\n101 1\n100", "0 120 60 6 20", "0\n120 60\n6 20"),
		"repeated":       sample(t, "merc", "#102\nThe", "#0\n#HELPS 0 $~\n#ROOMS\n#102\nThe"),
	} {
		t.Run(name, func(t *testing.T) {
			l := load(t, text)
			l.wantProblems(t)
			equal(t, l.World, want)
		})
	}
}

func TestTextIsNeverStructure(t *testing.T) {
	const sign = "A sign:\n#1\n#0\n#ROOMS\n>north\n#$\nS\ncafé"
	l := load(t, sample(t, "merc", "Shallow pans steam\n  in rows.", strings.Replace(sign, "é", "\xe9", 1)))
	l.wantProblems(t)
	equal(t, string(l.rooms["c:100"].Description), sign)
}

func TestFileEnds(t *testing.T) {
	load(t, " \n").wantProblems(t, "a.are:1: warning: the file is empty")
	load(t, "#AREA Fen~\n#ROOMS\n#0\n\n").wantProblems(t, `a.are:3: warning: the file ends without "#$"`)
	load(t, "#ROOMS\n#1\nFen~\n~\n0 0\n\n").wantProblems(t, "a.are:5: error: room 1: expected a number for the sector, but the file ends")
	load(t, "#ROOMS\n#1\nFen~\nReeds.\nMud.\n").wantProblems(t, "a.are:4: error: room 1: no ~ ends the description")
	load(t, "#RESETS\n").wantProblems(t, "a.are:1: error: expected a reset")
}

func TestEveryTruncationIsReportedOnce(t *testing.T) {
	for _, name := range sampleNames {
		whole := strings.TrimSpace(sample(t, name))
		for end := range len(whole) {
			var problems problem.List
			Parse(source.File{Name: name, Text: whole[:end]}, &problems)
			if len(problems) == 0 || len(problems) > 1 && problems[1].Severity == problem.Error {
				t.Errorf("%s cut after %q: %v", name, whole[max(0, end-20):end], problems)
			}
		}
	}
}

func TestEveryLostTildeIsOneError(t *testing.T) {
	for _, name := range []string{"merc", "envy", "rom"} {
		whole := sample(t, name)
		for i := range len(whole) {
			if whole[i] != '~' {
				continue
			}
			var problems problem.List
			if file := Parse(source.File{Name: name, Text: whole[:i] + whole[i+1:]}, &problems); !file.Failed || len(problems) != 1 {
				t.Errorf("%s without the tilde after %q: %v", name, whole[max(0, i-20):i], problems)
			}
		}
	}
}

func TestFaults(t *testing.T) {
	// The error is on the line of at, or else on that of the change.
	for _, c := range []struct{ sample, old, new, at, want string }{
		{"merc", "350 S", "x350 S", "", `mob 100: expected a number for the alignment, found "x350"`},
		{"merc", "350 S", "350 X", "", `mob 100: expected "S" after the alignment, found "X"`},
		{"merc", "1D1+1", "17 18", "", "mob 100: expected the rest of the hit dice"},
		{"merc", "prg~\n|", "prg~", "#101\nfactor", `mob 100: expected ">" and another program, or "|"`},
		{"merc", "8 8 1\n", "8 8 1 77\n", "", `mob 101: expected the next record or "#0", found "77"`},
		{"merc", "#102\nmule", "#-4\nmule", "", "a vnum must be from 1 to"},
		{"merc", "#102\nmule", "#99999999999\nmule", "", "a vnum must be from 1 to"},
		{"merc", "18 0 1", "key 0 1", "", `object 102: expected a number for the item type, found "key"`},
		{"merc", "D2", "D6", "", "room 100: direction 6 is unknown"},
		{"merc", "E\npans", "T\npans", "", "room 100: T blocks are a GodWars addition"},
		{"merc", "0 4096 0", "0 4096 0 25", "", `room 101: expected "D" (an exit)`},
		{"merc", "crusted.\n~", "crusted.", "~\n0 4096", `room 100: expected "D" (an exit), "E" (an extra description) or ` +
			`"S" (the room's end), found "~"; a ~ may be missing before line 136`},
		{"merc", "#0\n\n#ROOMS", "#ROOMS", "", `expected "#" and a vnum, or "#0", found "#ROOMS"; the section before this one was never ended`},
		{"merc", "G 1 103 99", "G 1 103", "", `expected a number for the G reset's limit, found "G"`},
		{"merc", "R 0 101 4", "Z 0 101 4", "", `expected a reset (M, O, P, G, E, D or R) or "S", found "Z"`},
		{"merc", "101 5 3", "102 0 0 0 0 0 100 50 0\n101 5 3", "", "shop of mob 102: the line lacks a field"},
		{"merc", "#SHOPS", "#SHOP", "", `unknown section "#SHOP"; did you mean "SHOPS"?`},
		{"merc", "#AREA", "Hello\n#AREA", "", `expected a section, such as "#AREA" or "#ROOMS", found "Hello"`},
		{"merc", "For staff.", strings.Repeat("x", maxString), "", "the help's text is over the limit of 256 KiB"},
		{"envy", "Fish~ 0", "Fish~ male", "", `mob 200: expected a number for the sex, found "male"`},
		{"envy", "#RECALL 201", "#RECALL XX01", "", "expected a number for the recall room"},
		{"rom", "300 399", "XX00 XX99", "", `expected a number for the area's lowest vnum, found "XX00"`},
		{"rom", "either 251", "either rich", "", "mob 300: expected a number for the wealth"},
		{"rom", "F vul H", "F wit H", "", `mob 300: "wit" is no flag field`},
		{"rom", "'earthq'", "'earthq", "", "object 309: the quote around value 3 is not closed"},
		{"rom", "R 17 -5", "Q 17 -5", "", "object 300: expected A, I, R or V after F"},
		{"rom_olc", "End\n", "", "#MOBILES", `expected a key of #AREADATA, or "End"`},
	} {
		t.Run(c.old, func(t *testing.T) {
			text := sample(t, c.sample, c.old, c.new)
			line := lineOf(t, sample(t, c.sample), c.old)
			if c.at != "" {
				line = lineOf(t, text, c.at)
			}
			l := load(t, text)
			l.wantProblems(t, fmt.Sprintf("a.are:%d: error: %s", line, c.want))
			equal(t, l.files[0].Failed, true)
		})
	}
}

func TestIndependentFaultsComeInOneRun(t *testing.T) {
	l := load(t, sample(t, "merc", "350 S", "350 X", "30 0 0", "? 0 0", "18 0 1", "18 ? 1", "D2", "D9", "G 1 103", "G 1 ?",
		"G 1 100", "G ? 100"))
	l.wantProblems(t, "a.are:21: error: mob 100", "a.are:39: error: mob 101", "a.are:86: error: object 102",
		"a.are:127: error: room 100: direction 9", "a.are:158: error: expected", "a.are:159: error: expected")
	equal(t, l.files[0].Dialect, "merc")
	equal(t, l.files[0].Counts, Counts{Rooms: 2, Mobs: 1, Objects: 5, Exits: 1, Resets: 9, Shops: 1, Helps: 2})
}

func TestFaultsAreLimited(t *testing.T) {
	l := load(t, "#RESETS\n"+strings.Repeat("?\n", 3*maxFaults)+"S\n#?\n#$")
	equal(t, len(l.problems), maxFaults+1)
	equal(t, l.problems[maxFaults].Message, "after 50 errors, the rest of the file was not read")
}

func TestRelativesAreRefusedByName(t *testing.T) {
	const mob = "#MOBILES\n#1\nowl~\nan owl~\nAn owl.\n~\n~\nbird~\n"
	for _, c := range []struct {
		server, text string
		line         int
	}{
		{"SMAUG", "#FUSSAREA\n#AREADATA\nVersion 1\n", 1},
		{"SMAUG", "#AREA Fen~\n\n#AUTHOR Someone~\n#RANGES\n1 5 0 60\n$\n#$", 3},
		{"ACK!", "#AREA\nFen~\nK fen~\nL {1 5}~\nN 12\nV 100 199\n#ROOMS\n#0\n#$", 3},
		{"ROM 2.3", "#AREA Fen~\n" + mob + "AB 0 0 S\n1 0 1d1+1 1d1+1 1d1+1 5\n0 0 0 0\n#0\n#OBJECTS\n#1 x\n#$", 10},
		{"ROT", "#AREA f~ Fen~ Fen~ 1 9\n" + mob + "AB 0 0 500 0\n1 0 1d1+1 1d1+1 1d1+1 peck\n0 0 0 0\n#0\n#$", 10},
	} {
		load(t, c.text).wantProblems(t, fmt.Sprintf("a.are:%d: error: this looks like an area for %s (", c.line, c.server))
	}
}

func TestDialectMarks(t *testing.T) {
	for text, want := range map[string]string{
		"#HELPS 0 A~ b~ 0 $~":                              "any",
		"#AREA Fen~ #MOBILES #0 #OBJECTS #0":               "any",
		"#RESETS M 0 1 1 1 5 lambs\nS":                     "any",
		"#AREADATA Name Fen~ End #ROOMS #1 a~~ 0 8 0 S #0": "any",
		"#AREADATA Name Fen~ End #ROOMS #1 a~~ 0 D 0 S #0": "rom",
		"#AREADATA Credits Me~ End":                        "rom",
		"#AREADATA Reset 15\nRecall none\nEnd":             "any",
		"#AREA f~ Fen~ Fen~ 1 9":                           "rom",
		"#SOCIALS #0":                                      "rom",
		"#AREA Fen~ #RECALL 3001":                          "envy",
	} {
		l := load(t, text+"\n#$")
		if file := l.files[0]; file.Dialect != want || file.Failed {
			t.Errorf("%q is %s, want %s; %s", text, file.Dialect, want, l.problemLines())
		}
	}
}

func TestMixedDialectsLoadWithAWarning(t *testing.T) {
	load(t, sample(t, "merc", "0 1|8 1", "0 AD 1")).wantProblems(t, "a.are:121: warning: room 100 has a field that only ROM writes")
	load(t, sample(t, "rom", "4 300 2", "4 300")).wantProblems(t, "a.are:167: warning: this M reset lacks the fifth number")
}
