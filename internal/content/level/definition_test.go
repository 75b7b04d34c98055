package level

import (
	"strings"
	"testing"
)

func TestDefinitions(t *testing.T) {
	runSyntax(t, map[string]syntaxCase{
		"empty file": {},
		"comments": {
			text: "prose with \"a quote\n# xp.MaxGain 5\n#\txp.MaxGain 5\n#\n####\n#-----\n## Heading\n  # note\n 5 % of\n%%%\n",
		},
		"fields, values and a comment": {
			text:   "\n#xp.Modifier.MaxGain 0.08\t20000   the rest, 3 words",
			values: lines("xp.Modifier 0.08 f:2", "xp.MaxGain 20000 f:2"),
		},
		"indexes with gaps": {
			text:   "#objects[22].StartAvail.StartStrength 1 9 Ultrascan\n#objects[3].StartAvail 0",
			values: lines("objects[3].StartAvail 0 f:2", "objects[22].StartAvail 1 f:1", "objects[22].StartStrength 9 f:1"),
		},
		"no field is Value": {
			text:   "#visuals[3] 1 3RD_DEGREE",
			values: lines("visuals[3].Value 1 f:1"),
		},
		"a field's index": {
			text:   "#gbv.SalaryAdd[3].SalaryAdd[4] -30 +30\n#mobs[3062].Odds[2] .25",
			values: lines("mobs[3062].Odds[2] 0.25 f:2", "gbv.SalaryAdd[3] -30 f:1", "gbv.SalaryAdd[4] 30 f:1"),
		},
		"any case": {
			text:   "#AWARDS_trophies.CansofCoke 200",
			values: lines("awards_trophies.CansOfCoke 200 f:1"),
		},
		"words, texts and ids": {
			text: "#mobs[1].Title.Home \"the Grey\n One\" harbour:gate\n#mobs[2].Title.Home St.John gate",
			values: lines(`mobs[1].Title "the Grey One" f:1`, `mobs[1].Home "harbour:gate" f:1`,
				`mobs[2].Title "St.John" f:3`, `mobs[2].Home "gate" f:3`),
		},
		"a field after a value": {
			text: "#computer[12].Playing 1.Name CORSIX\n#computer[13].Name St.John.Playing 0\n#xp.Modifier 0.5.MaxGain.MaxECL 3 4",
			values: lines("xp.Modifier 0.5 f:3", "xp.MaxGain 3 f:3", "xp.MaxECL 4 f:3",
				"computer[12].Playing 1 f:1", `computer[12].Name "CORSIX" f:1`,
				"computer[13].Playing 0 f:2", `computer[13].Name "St.John" f:2`),
		},
		"both ends of a range": {
			text:   "#xp.Modifier.MaxGain 1000 1",
			values: lines("xp.Modifier 1000 f:1", "xp.MaxGain 1 f:1"),
		},
	})
}

func TestFaultyDefinitions(t *testing.T) {
	const noCommas = "; write numbers without commas, as in 0.5 or 40000"
	const howToName = "; write #table.Field or #table[1].Field, then a space and the value"
	cases := map[string]syntaxCase{}
	for line, message := range map[string]string{
		"#xp.MaxGain":                                  "too few values: the line has 0 values for 1 field",
		"#xp.MaxGain lots":                             `xp.MaxGain must be a number, not "lots"`,
		"#xp.MaxGain 10k":                              `xp.MaxGain must be a number, not "10k"`,
		"#xp.MaxGain 4\x000":                           `xp.MaxGain must be a number, not "4\x000"`,
		"#xp.Modifier 1e3":                             `xp.Modifier must be a number, not "1e3"`,
		"#xp.Modifier NaN":                             `xp.Modifier must be a number, not "NaN"`,
		"#xp.Modifier 1.000.000":                       `xp.Modifier must be a number, not "1.000.000"`,
		`#xp.MaxGain "5"`:                              `xp.MaxGain must be a number, not the quoted text "5"`,
		"#xp.Modifier 0,5":                             `xp.Modifier cannot be "0,5"` + noCommas,
		"#town.StartCash 40,000":                       `town.StartCash cannot be "40,000"` + noCommas,
		"#town.StartCash 40.000":                       "town.StartCash must be a whole number, not 40.000",
		"#xp.Modifier 0.0000001":                       "xp.Modifier must have at most 6 decimals, not 0.0000001",
		"#xp.MaxGain 0":                                "xp.MaxGain must be from 1 to 1000000, not 0",
		"#xp.MaxECL 99999999999999999999":              "xp.MaxECL must be from 0 to 100, not 99999999999999999999",
		"#xp.Modifier 99999999999":                     "xp.Modifier must be from 0 to 1000, not 99999999999",
		"#mobs[1].Odds[0] 0.500001":                    "mobs[1].Odds[0] must be from 0 to 0.5, not 0.500001",
		"#ranks[0] 1000000000":                         "ranks[0].Value must be from -999999999 to 999999999, not 1000000000",
		"#gbv.ResearchPointsDivisor 0":                 "gbv.ResearchPointsDivisor must be from 1 to 1000000, not 0",
		"#xp.Shared 2":                                 `xp.Shared must be 0 or 1, not "2"`,
		"#xp.Shared yes":                               `xp.Shared must be 0 or 1, not "yes"`,
		"#mobs[1].Home a:b:c":                          `mobs[1].Home must be an id such as harbour:rat, not "a:b:c"`,
		"#mobs[1].Title = Bob":                         `a "#" line takes no "="; put only a space before each value`,
		"#xp.MaxGain=5":                                `cannot read the name "MaxGain=5"` + howToName,
		"#xp..MaxGain 5":                               `cannot read the name ""` + howToName,
		"#mobs[1.Title Bob":                            `cannot read the name "mobs[1"` + howToName,
		"#mobs[].Title Bob":                            `cannot read the name "mobs[]"` + howToName,
		"#xp 5":                                        "xp needs a field, as in #xp.Modifier",
		"#rooms[8] 5":                                  "rooms needs a field, as in #rooms[7].Cost",
		"#xp[1].MaxGain 5":                             "xp takes no index; remove [1]",
		"#xp.MaxGain[1] 5":                             "xp.MaxGain takes no index; remove [1]",
		"#mobs.Title Bob":                              "mobs needs an index, as in mobs[1]",
		"#gbv.SalaryAdd 5":                             "gbv.SalaryAdd needs an index, as in gbv.SalaryAdd[3]",
		"#gbv.SalaryAdd[9] 5":                          "the index of gbv.SalaryAdd must be from 3 to 8, not 9",
		"#visuals[10000] 1":                            "the index of visuals must be from 0 to 9999, not 10000",
		"#visuals[-1] 1":                               "the index of visuals must be from 0 to 9999, not -1",
		"#visuals[i] 1":                                "the index of visuals must be from 0 to 9999, not i",
		`#computer[1].Name “Big Bob”`:                  `“ cannot start a text; put a straight quote (") at each end`,
		`#computer[1].Name "Big Bob`:                   `the quote is not closed; end the text with a straight quote (")`,
		"#xp" + strings.Repeat(".Shared", maxFields+1): "a line may name at most 100 fields",
		"#xp.MaxGain " + strings.Repeat("é", 500):      `xp.MaxGain must be a number, not "` + strings.Repeat("é", maxShown) + `..."`,
	} {
		cases[clip(line)] = syntaxCase{text: "A comment\n" + line + "\n", problems: lines("f:2: error: " + message)}
	}
	runSyntax(t, cases)
}

func TestDoubtfulDefinitions(t *testing.T) {
	const indent = ": warning: this line is indented, so it is only a comment; remove the indent to make it count"
	const spaced = ": warning: the last value is 40, and the 000 after it is only a comment; write a number without spaces, and name a field for each value"
	runSyntax(t, map[string]syntaxCase{
		"40 000": {
			text:     "#town.StartCash 40 000\n#xp.MaxGain 40\u202f000 gold",
			values:   lines("xp.MaxGain 40 f:2", "town.StartCash 40 f:1"),
			problems: lines("f:1"+spaced, "f:2"+spaced),
		},
		"40 000 for two fields": {
			text:     "#town.StartCash.InterestRate 40 000",
			values:   lines("town.StartCash 40 f:1", "town.InterestRate 0 f:1"),
			problems: lines("f:1: warning: 40 000 is read as two values; write a number without spaces"),
		},
		"indented": {
			text:     " #xp.MaxGain 5\n\t%Name = \"A\"\n\u00a0#xp.MaxGain 5\n\ufeff#xp.MaxGain 5",
			problems: lines("f:1"+indent, "f:2"+indent, "f:3"+indent, "f:4"+indent),
		},
		"unknown tables warn once each": {
			text: "#towm.StartCash 5\n#TOWM.StartRep\n#quake[0].Severity 0,5\n#quake[1].Month 2",
			problems: lines(`f:1: warning: unknown table "towm" is ignored; did you mean "town"?`,
				`f:3: warning: unknown table "quake" is ignored`),
		},
		"known fields apply beside an unknown one": {
			text:   "#xp.Modifier.MaxGian.MaxECL 2 3 4\n#xp.maxgian 5\n#town.MaxGian 5",
			values: lines("xp.Modifier 2 f:1", "xp.MaxECL 4 f:1"),
			problems: lines(`f:1: warning: unknown xp field "MaxGian" is ignored; did you mean "MaxGain"?`,
				`f:3: warning: unknown town field "MaxGian" is ignored`),
		},
		"an unknown field after a value": {
			text:     "#computer[1].Playing 1.Namr Bob",
			values:   lines("computer[1].Playing 1 f:1"),
			problems: lines(`f:1: warning: unknown computer field "Namr" is ignored; did you mean "Name"?`),
		},
		"the last wins, field by field": {
			text:   "#popn[1].Month.Change 1 2\n#POPN[1].month.change 3 4\n#xp.MaxGain 5\n#xp.MaxECL 6\n#popn[1].Change 7",
			values: lines("xp.MaxGain 5 f:3", "xp.MaxECL 6 f:4", "popn[1].Month 3 f:2", "popn[1].Change 7 f:5"),
			problems: lines("f:2: warning: popn[1].Month was already set on line 1; the last value wins",
				"f:5: warning: popn[1].Change was already set on line 2; the last value wins"),
		},
	})
}

func TestAllProblemsComeInOneRun(t *testing.T) {
	runSyntax(t, map[string]syntaxCase{"": {
		text:   "#xp.Modifier.MaxGain.MaxECL x 0 9\n%Name = \"Open\n#town.StartCash.StartRep 5\n600\n#visuals[2] 1",
		values: lines("xp.MaxECL 9 f:1", "town.StartCash 5 f:3", "visuals[2].Value 1 f:5"),
		problems: lines(
			`f:1: error: xp.Modifier must be a number, not "x"`,
			"f:1: error: xp.MaxGain must be from 1 to 1000000, not 0",
			`f:2: error: the quote is not closed; end the text with a straight quote (")`,
			"f:3: error: too few values: the line has 1 value for 2 fields"),
	}})
}
