package yamlfile_test

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

type mood string

func (mood) Names() []string { return []string{"calm", "very_cross"} }

// sample has every form that def may use, some of which it does not use yet.
type sample struct {
	Word    string                   `yaml:"word"`
	Text    text.Text                `yaml:"text"`
	Say     text.Template            `yaml:"say"`
	On      bool                     `yaml:"on"`
	Count   int                      `yaml:"count" range:"1..100"`
	Small   uint8                    `yaml:"small"`
	Maybe   *int                     `yaml:"maybe" range:"0..5"`
	Share   def.Decimal              `yaml:"share" range:"0..0.5"`
	Dice    *def.Dice                `yaml:"dice"`
	Mood    mood                     `yaml:"mood"`
	Terrain def.Terrain              `yaml:"terrain"`
	Flags   def.RoomFlags            `yaml:"flags"`
	Steps   []int                    `yaml:"steps" range:"1..9"`
	Growth  map[def.Stat]def.Decimal `yaml:"per_level" range:"-1..1"`
	Levels  map[string]int           `yaml:"levels" range:"1..9"`
	Curve   def.Curve                `yaml:"curve"`
	Exit    *def.Exit                `yaml:"exit"`
	Spawns  []*def.ItemSpawn         `yaml:"spawns"`
	Items   []*def.Item              `yaml:"items"`
	Hidden  int                      `yaml:"-"`
}

func decode[T any](written string) (*T, *yamlfile.Places, problem.List) {
	var problems problem.List
	into := new(T)
	places, _ := yamlfile.Decode(source.File{Name: "f.yaml", Text: written}, into, &problems)
	return into, places, problems
}

func TestValues(t *testing.T) {
	item := func(i def.Item) sample {
		i.ID, i.Name = "x", "x"
		return sample{Items: []*def.Item{&i}}
	}
	for written, want := range map[string]sample{
		"word: |\n  two\n  lines\n":            {Word: "two lines"},
		"word: no":                             {Word: "no"},
		"word: 007":                            {Word: "007"},
		"word: 'Room #3' #sure":                {Word: "Room #3"},
		"word: Room # a remark":                {Word: "Room"},
		"text: |\n  <red>a</>\n  \tb\n":        {Text: text.Markup("<red>a</>\n b")},
		"say: $n nod[s].":                      {Say: "$n nod[s]."},
		"on: Yes":                              {On: true},
		"count: 010 #ten":                      {Count: 10},
		"small: 255":                           {Small: 255},
		"maybe: 0":                             {Maybe: new(0)},
		"maybe:\ndice: ~\nexit: null":          {},
		"share: .25":                           {Share: def.One / 4},
		"dice: 2d6+1":                          {Dice: &def.Dice{Count: 2, Sides: 6, Bonus: 1}},
		"MOOD: Very Cross":                     {Mood: "very_cross"},
		"terrain: Deep-Water":                  {Terrain: def.DeepWater},
		"flags: no mob":                        {Flags: def.NoMob},
		"flags: [dark, SAFE]":                  {Flags: def.Dark | def.Safe},
		"steps: 3":                             {Steps: []int{3}},
		"Per Level: {armor: 0.5}":              {Growth: map[def.Stat]def.Decimal{def.Armour: def.One / 2}},
		"curve: 2":                             {Curve: def.Curve{Base: 2 * def.One}},
		"exit: hall":                           {Exit: &def.Exit{To: "hall"}},
		"exit: {door: gate}":                   {Exit: &def.Exit{Door: &def.Door{Name: "gate"}}},
		"exit:\n  door:\n":                     {Exit: &def.Exit{Door: &def.Door{}}},
		"exit: {door: {state: open}}":          {Exit: &def.Exit{Door: &def.Door{Lock: def.Lock{State: def.Open}}}},
		"spawns: {item: a, count: 2}":          {Spawns: []*def.ItemSpawn{{Item: "a", Count: 2}}},
		"spawns: [&a a, *a]":                   {Spawns: []*def.ItemSpawn{{Item: "a"}, {Item: "a"}}},
		"---\nword: a\n---\n# nothing more\n":  {Word: "a"},
		"levels: {<<: {a: 1, b: 2}, b: 3}":     {Levels: map[string]int{"a": 1, "b": 3}},
		"levels: {<<: [&m {a: 1}, *m], b: 3}":  {Levels: map[string]int{"a": 1, "b": 3}},
		"items: {id: x, name: x, drink: ale}":  item(def.Item{Drink: &def.Drink{Liquid: def.Liquid{Name: "ale"}}}),
		"items: {id: x, name: x, magic: heal}": item(def.Item{Spells: &def.Spells{Names: []string{"heal"}}}),
		"items: {id: x, name: x, magic: [a, b], weapon: sword}": item(def.Item{
			Spells: &def.Spells{Names: []string{"a", "b"}}, Weapon: &def.Weapon{Class: def.Sword}}),
		"items: {id: x, name: x, kind: jewelry, armor: 2, status: blind, container: {lid: locked}}": item(def.Item{
			Kind: def.KindJewellery, Armour: new(2), Traits: def.Traits{Status: def.Blind},
			Container: &def.Container{Lid: &def.Lock{State: def.Locked}}}),
	} {
		got, _, problems := decode[sample](written)
		if diff := cmp.Diff(want, *got, cmpopts.IgnoreTypes(def.Pos{})); diff != "" || problems != nil {
			t.Errorf("%q: %v\n%s", written, problems, diff)
		}
	}
}

// Each wanted problem is the start of "line:column severity: message".
func TestProblems(t *testing.T) {
	for written, want := range map[string][]string{
		"":                                 {"1:1 error: the file is empty"},
		"# only this\n":                    {"1:1 error: the file is empty"},
		"- a":                              {"1:1 error: the file must be made of `field: value` lines, but it is a list"},
		"word: a\n---\nword: b":            {"2:1 error: a second document"},
		"wrod: a":                          {`1:1 error: a sample has no field "wrod"; did you mean "word"?`},
		"hidden: 1":                        {`1:1 error: a sample has no field "hidden"; its fields are word, text,`},
		"word: a\nWord: b":                 {`2:1 error: "Word" is already given on line 1`},
		"levels: {a b: 1, A_B: 2}":         {`1:18 error: "A_B" is already given on line 1`},
		"exit: {description: a, red door}": {`1:24 error: an exit has no field "red door"; inside { }, text with a comma needs quotes`},
		"exit: {to:hall}":                  {`1:8 error: an exit has no field "to:hall"; put a space after the colon`},
		"count: 1.5\nsmall: 256\nmaybe: 6": {`1:8 error: count: "1.5" is not a whole number`, `2:8 error: small: "256" is out of range`, "3:8 error: maybe: 6 is out of range; it must be from 0 to 5"},
		"count: 99999999999999999999":      {"1:8 error: count: 99999999999999999999 is out of range; it must be from 1 to 100"},
		"share: 0.6":                       {"1:8 error: share: 0.6 is out of range; it must be from 0 to 0.5"},
		"steps: [1, 10]":                   {"1:12 error: steps: 10 is out of range"},
		"levels: {kick: 0, bash: }":        {"1:16 error: kick: 0 is out of range", `1:19 error: "bash" in levels has no value`},
		"levels: [kick]":                   {"1:9 error: levels must be `name: value` pairs, not a list"},
		"per_level: {strangth: 2}":         {`1:13 error: per_level: "strangth" is not known; did you mean "strength"?`, "1:23 error: strangth: 2 is out of range"},
		"curve: 100001":                    {"1:8 error: curve: 100001 is out of range"},
		"on: perhaps":                      {`1:5 error: on: "perhaps" is neither true nor false`},
		"dice: 2x6":                        {`1:7 error: dice: "2x6" is not dice`},
		"say: costs $5":                    {"1:6 error: say: $5 is no message code"},
		"mood: glum":                       {`1:7 error: mood: "glum" is not known; choose from calm or very_cross`},
		"flags: [drak, [lit]]":             {`1:9 error: flags: "drak" is not known; did you mean "dark"?`, "1:15 error: flags takes a single value"},
		"word: {a: b}":                     {"1:7 error: word takes a single value, not a group of fields"},
		"word: !bang on":                   {`1:7 error: word starts with "!bang"`},
		"items: sword":                     {"1:8 error: an item is written as fields, such as `id: ...`, not as \"sword\""},
		"items: {name: ' '}":               {"1:8 error: an item needs `id`", "1:8 error: an item needs `name`"},
		"items: {id: x, nume: y}":          {`1:16 error: an item has no field "nume"; did you mean "name"?`},
		"spawns:\n- a\n-\n":                {"3:2 error: an entry of spawns is empty"},
		"spawns: [&a {count: 0}, *a]":      {"1:21 error: count: 0 is out", "1:10 error: an item spawn needs `item`", "1:25 error: an item spawn needs `item`"},
		"exit: {<<: a}":                    {"1:12 error: << takes a group of fields"},
		"[a]: b":                           {"1:1 error: a field's name must be a word"},
		"text: Room #3":                    {`1:7 warning: text is cut short, because "#3" is read as a comment`},
		"text: #3 Dock Street\non: true":   {`1:1 warning: text is empty, because "#3 Dock Street" is read as a comment`},
		`word: "\e[31m"`:                   {"1:7 warning: word holds a control character"},
		"word: é\x1b[0m\n\ncount: 0\x00":   {"1:8 error: this line holds an escape character", "3:9 error: this line holds the control character U+0000", "3:8 error: count: 0 is out"},
		"word: \xe9":                       {"1:7 error: a character here is damaged"},
		"exit:\n\tto: a\n\tdoor: b\non: 1": {"2:1 error: this line is indented with a tab", "3:1 error: this line is indented with a tab"},
		"exit:\n  to: a\n\tdoor: b":        {"3:1 error: this line is indented with a tab"},
		"word: a sign: stop":               {`1:13 error: there is a ": " where none can be`},
		"exit:\n    to: a\n  door: b":      {"3:3 error: this does not line up"},
		"on: true\nword: 'a\n\n\n":         {"2:7 error: the quote that opens here is never closed"},
		"steps: [1, 2\nword: a\n":          {"1:8 error: the list that opens here"},
		"word: a\nstray\non: true":         {"2:1 error: this line is not `field: value`"},
		"word: @home":                      {"1:7 error: text that starts with this character needs quotes"},
		"word: *sigh":                      {"1:7 error: this alias names no &anchor"},
	} {
		_, _, problems := decode[sample](written)
		var got []string
		for i, p := range problems {
			line := fmt.Sprintf("%d:%d %s: %s", p.Pos.Line, p.Pos.Column, p.Severity, p.Message)
			if i < len(want) && strings.HasPrefix(line, want[i]) && p.Pos.File == "f.yaml" {
				line = want[i]
			}
			got = append(got, line)
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%q:\n%s", written, diff)
		}
	}
}

func TestLimits(t *testing.T) {
	bomb := "spawns:\n- &a0 {item: x}\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("- &a%d {item: x, contains: [%s]}\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	for name, c := range map[string]struct{ written, want string }{
		"aliases of aliases":  {bomb, "aliases in this file repeat more than"},
		"a long text aliased": {"spawns: [&a " + strings.Repeat("x", 1<<16) + strings.Repeat(",*a", 600) + "]", "aliases in this file repeat more than"},
		"flags aliased":       {"word: &a 'dark" + strings.Repeat(" ", 1<<16) + "'\nflags: [" + strings.Repeat("*a,", 600) + "]", "aliases in this file repeat more than"},
		"alias in its anchor": {"spawns: &a {item: x, contains: *a}", "inside its own anchor"},
		"merge in its anchor": {"exit: &a {<<: *a}", "inside its own anchor"},
		"nesting":             {"steps: " + strings.Repeat("[", 100_000), "nested more than 64 deep"},
	} {
		var problems problem.List
		_, ok := yamlfile.Decode(source.File{Text: c.written}, new(sample), &problems)
		if ok || len(problems) != 1 || !strings.Contains(problems[0].Message, c.want) {
			t.Errorf("%s: ok is %t, with %v", name, ok, problems)
		}
	}
}

func TestLongValuesAreCutInMessages(t *testing.T) {
	long := strings.Repeat("x", 900)
	_, _, problems := decode[sample](fmt.Sprintf("dice: %s\ncount: %[1]s\nmood: %[1]s\n%[1]s: 1", long))
	if len(problems) != 4 {
		t.Fatalf("got %v", problems)
	}
	for _, p := range problems {
		if len(p.Message) > 300 {
			t.Errorf("too long: %s", p.Message)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add("name: A\nrooms:\n- &r {id: a, name: \"B\\e\", exits: {north: {to: b, door: gate}}, mobs: [rat]}\n- {<<: *r, id: b}\n")
	f.Add("name: A\nmobs: {id: m, name: x, level: 1, hp: 1d2, chatter: $n, bonuses: {hp: 1}}\nitems: {id: i, name: >\n y, drink: ale}")
	f.Fuzz(func(t *testing.T, written string) {
		var problems problem.List
		var area def.Area
		_, ok := yamlfile.Decode(source.File{Name: "f", Text: written}, &area, &problems)
		if !ok && !problems.HasErrors() {
			t.Fatal("it failed in silence")
		}
		for _, p := range problems {
			if p.Pos.Line < 1 || p.Pos.Column < 1 || p.Pos.Line > strings.Count(written, "\n")+2 {
				t.Errorf("misplaced: %#v", p)
			}
		}
		if !ok {
			return
		}
		yamlfile.Walk(&area, func(s *string, _ yamlfile.Site) {
			if strings.ContainsFunc(*s, unicode.IsControl) {
				t.Errorf("a control character in %q", *s)
			}
		})
		yamlfile.Walk(&area, func(room **def.Room, _ yamlfile.Site) {
			if *room == nil {
				t.Error("a nil room")
			}
		})
	})
}
