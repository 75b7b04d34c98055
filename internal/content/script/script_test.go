package script_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
)

const head = `name: T
start: hall
rooms: [{id: hall, name: Hall, mobs: rat}]
mobs:
  - id: rat
    name: a rat
    level: 1
`

// problems loads a mob whose remaining fields start at line 8.
func problems(t *testing.T, fields string) (found []string) {
	t.Helper()
	_, report := load.Game(load.Options{Game: gametest.Files(t, map[string]string{"areas/t.yaml": head + fields})})
	for _, p := range report.Problems {
		if strings.Contains(p.Message, "script") {
			found = append(found, fmt.Sprintf("%d:%d %s %s", p.Pos.Line, p.Pos.Column, p.Severity, strings.TrimPrefix(p.Message, "script: ")))
		}
	}
	return found
}

func TestFaultsInAScript(t *testing.T) {
	t.Parallel()
	const tick = "def on_tick(me):\n  "
	for _, c := range []struct{ source, want string }{
		{tick + `say("hi", )`, ""},
		{tick + `say(*["hi"])`, ""},
		{"def say(a, b):\n  pass\n" + tick + "say(1, 2)", ""},
		{"def on_tick(me)\n  pass", "9:22 error got newline, want ':'"},
		{tick + `say("hi)`, "10:13 error unexpected newline in string"},
		{tick + `sya("hi")`, `10:9 error nothing is called "sya"; did you mean "say"?`},
		{"def on_enter(me, who):\n  tell(woh, 'é')", `10:14 error nothing is called "woh"; did you mean "who"?`},
		{tick + `say("é" + me.naem)`, `10:22 error nothing has the attribute "naem"; did you mean "name"?`},
		{tick + "me.hp = 3", "10:12 error an attribute can be read but not set; use a function such as heal or remember"},
		{"def on_speeck(me, who, words):\n  pass", `9:11 error there is no handler on_speeck; did you mean "on_speech"?`},
		{"def on_use(me, who, target):\n  pass", "9:11 error this mob cannot have on_use, only on_enter, on_leave, on_speech, on_act, " +
			"on_tick, on_give, on_arrive, on_attack, on_fight, on_surrender or on_death"},
		{"def on_enter(who):\n  pass", "9:11 error write on_enter(me, who), with 2 parameters"},
		{"def enter(me, who):\n  pass", "9:7 warning it defines no handler, such as on_enter, so it does nothing"},
		{tick + `tell("hi")`, "10:9 error the arguments do not fit tell(who, text)"},
		{tick + `echo("hi", bar = me)`, "10:9 error the arguments do not fit echo(text, to?, but?)"},
		{"say('hi')\n" + tick + "pass", "9:7 error say can be called only from a handler, such as on_enter"},
		{"load('a', 'b')\n" + tick + "pass", "9:7 error a script cannot load another file"},
		{tick + `load_mob("rta")`, `10:18 error there is no mob "rta"; did you mean "rat"?`},
		{tick + `load_item(id = "rat")`, `10:24 error there is no item "rat"; that is the id of a mob`},
		{tick + `room(3001)`, "10:14 error put the name of the room in quotes"},
		{tick + `cast("magic missale")`, `10:14 warning there is no spell "magic missale"; did you mean "magic missile"?`},
		{tick + "pass\n#" + strings.Repeat("x", 128<<10), "9:7 error it is over the limit of 128 KiB"},
	} {
		fields := "    script: |\n      " + strings.ReplaceAll(c.source, "\n", "\n      ") + "\n"
		if got := strings.Join(problems(t, fields), "\n"); got != c.want {
			t.Errorf("%.80s\n got %s\nwant %s", c.source, got, c.want)
		}
	}
}

func TestPlacesHoldHoweverTheScriptIsWritten(t *testing.T) {
	t.Parallel()
	const code = "def on_tick(me): oops"
	for fields, want := range map[string]string{
		"    script: |-  # note\n\n          " + code:                                            "10:28",
		"    script:\n      source: |\n        " + code:                                          "10:26",
		"    script: '" + code + "'":                                                             "8:31",
		"    script: &s |\n      " + code + "\n  - {id: cat, name: a cat, level: 1, script: *s}": "9:24",
	} {
		if diff := cmp.Diff([]string{want + ` error nothing is called "oops"`}, problems(t, fields+"\n")); diff != "" {
			t.Errorf("%s\n%s", fields, diff)
		}
	}
	want := []string{"8:13 warning a script after > has its lines run together; write | instead"}
	if diff := cmp.Diff(want, problems(t, "    script: >\n      def on_tick(me): pass\n")); diff != "" {
		t.Error(diff)
	}
}
