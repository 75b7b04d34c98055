package lint_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/load"
	"fivefold/internal/testenv"
)

// head starts t.yaml, whose room a is the start unless the file is checked alone.
const head = "name: T\nrooms:\n"

// check reports on one file, as part of the shipped game or alone.
func check(t *testing.T, name, content string, alone bool) (got []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	opts, paths := load.Options{Game: testenv.Town(t)}, []string{path}
	if !alone {
		opts.Areas, opts.StartRoom, paths = []load.AreaPath{{Path: path}}, "t:a", nil
	}
	for _, p := range load.Check(opts, paths).Problems {
		got = append(got, strings.ReplaceAll(fmt.Sprintf("%d: %s", p.Pos.Line, p.Message), path, name))
	}
	return got
}

// wantStarts compares each problem with the start of its text.
func wantStarts(t *testing.T, got, want []string) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if strings.HasPrefix(got[i], want[i]) {
			got[i] = want[i]
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestNativeAreas(t *testing.T) {
	const (
		a, b  = "- {id: a, name: A}\n", "- {id: b, name: B}\n"
		bToA  = "- {id: b, name: B, exits: {up: {to: a, one_way: true}}}\n"
		cToB  = "- {id: c, name: C, exits: {east: b}}\n"
		key   = "items: {id: k, name: a key, kind: key}\n"
		quest = "quests: {id: q, name: Q, from: m, offer: Go., steps: [{defeat: n}, {fetch: k}]}\n"
		mobs  = "mobs: [{id: m, name: M, level: 1}, {id: n, name: N, level: 1, carries: k}]\n"
	)
	aWith := func(fields string) string { return "- {id: a, name: A, " + fields + "}\n" }
	locked := aWith("exits: {up: {to: b, door: {key: k}}}")
	for name, c := range map[string]struct {
		area  string
		alone bool
		want  []string
	}{
		"rooms cut off":       {area: a + b + cToB, want: []string{`4: the room "t:b" cannot be reached`, `5: the room "t:c" cannot be reached`}},
		"alone, said once":    {area: aWith("exits: {up: d}") + b + cToB + "- {id: d, name: D}\n", alone: true, want: []string{`4: 2 rooms cannot be reached from the rest of the files given: "t:b" and "t:c"`}},
		"alone, and sound":    {area: b + cToB, alone: true},
		"alone, two ways in":  {area: aWith("exits: {up: x:y}") + "- {id: b, name: B, exits: {up: x:z}}\n", alone: true, want: []string{`3: the room "x:y" is not in`, `4: the room "x:z" is not in`}},
		"only an exit out":    {area: a + bToA, want: []string{`3: the room "t:a" has no way out`, `4: the room "t:b" cannot be reached`}},
		"by recall":           {area: a + b + "recall: b\n"},
		"for staff":           {area: a + "- {id: b, name: B, flags: staff_only}\n"},
		"by portal":           {area: aWith("items: p") + bToA + "items: {id: p, name: P, portal: b}\n"},
		"by a missing portal": {area: aWith("exits: {down: c}") + bToA + "- {id: c, name: C}\nitems: {id: p, name: P, portal: b}\n", want: []string{`4: the room "t:b" cannot be reached`}},
		"by questioner": {area: aWith("mobs: m") + bToA +
			"mobs: {id: m, name: M, level: 1, questioner: {question: Eh, truth: Go., believed: Go., exposed: {message: Off., room: b}}}\n"},
		"by script":  {area: "- id: a\n  name: A\n  script: |\n    def on_enter(me, who):\n        move(who, room(\"b\"))\n" + bToA},
		"pet stock":  {area: aWith("pets: m") + "- {id: b, name: B, mobs: m}\nmobs: {id: m, name: M, level: 1}\n"},
		"a dead end": {area: aWith("exits: {down: {to: b, one_way: true}}") + b, want: []string{`4: the room "t:b" has no way out`}},
		"doors that differ": {area: aWith("items: k, exits: {up: {to: b, door: {key: k, flags: secret}}}") +
			"- {id: b, name: B, exits: {down: {to: a, door: {flags: pickproof}}}}\n" + key,
			want: []string{`3: the door up from "t:a" disagrees with its other side (t.yaml:4) in its key (t:k here, none there) and its flags (none here, pickproof there)`}},
		"half a door": {area: aWith("exits: {up: {to: b, door: true, one_way: true}}") + "- {id: b, name: B, exits: {down: {to: a, one_way: true}}}\n",
			want: []string{`3: the door up from "t:a" is on this side only`}},
		"no key":                 {area: locked + b + key, want: []string{`3: the key "t:k" loads nowhere;`}},
		"a key on a missing mob": {area: locked + b + key + mobs, want: []string{`3: the key "t:k" loads nowhere;`}},
		"a key on a mob":         {area: locked + "- {id: b, name: B, mobs: n}\n" + key + mobs},
		"no key to a lid":        {area: aWith("items: c") + "items:\n- {id: k, name: K}\n- {id: c, name: C, container: {lid: {key: k}}}\n", want: []string{`6: the key "t:k" loads nowhere;`}},
		"an empty shop":          {area: aWith("mobs: m") + "mobs: {id: m, name: M, level: 1, shop: {buys: food}}\n", want: []string{`4: the shop of "t:m" sells nothing`}},
		"stocked by its spawn":   {area: aWith("mobs: {mob: m, sells: k}") + "mobs: {id: m, name: M, level: 1, shop: {buys: food}}\n" + key},
		"a sound quest":          {area: aWith("mobs: [m, n]") + key + mobs + quest},
		"a hopeless quest": {area: a + key + mobs + quest,
			want: []string{`6: the quest "t:q" needs the mob "t:m"`, `6: the quest "t:q" needs the mob "t:n"`, `6: the quest "t:q" needs the item "t:k"`}},
		"errors come first": {area: aWith("exits: {up: bb}") + b, want: []string{`3: there is no room "bb"`}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantStarts(t, check(t, "t.yaml", head+c.area, c.alone), c.want)
		})
	}
}

func TestAnAreaThatNothingLeadsTo(t *testing.T) {
	got := check(t, "t.yaml", head+"- {id: b, name: B, exits: {up: c}}\n- {id: c, name: C}\n- {id: d, name: D}\n", true)
	wantStarts(t, got, []string{`5: 1 room cannot be reached`})

	path := filepath.Join(t.TempDir(), "t.yaml")
	if err := os.WriteFile(path, []byte(head+"- {id: b, name: B}\n- {id: c, name: C}\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	opts := load.Options{Game: testenv.Town(t), Areas: []load.AreaPath{{Path: path}}}
	if problems := load.Check(opts, nil).Problems; len(problems) != 1 || !strings.HasPrefix(problems[0].Message, `the area "T", with 2 rooms, cannot`) {
		t.Errorf("check found %v", problems)
	}
	if _, report := load.Game(opts); len(report.Problems) > 0 {
		t.Errorf("the server is told of %v", report.Problems)
	}
}

func TestALoneClassicFile(t *testing.T) {
	room := func(vnum, exit string) string { return "#" + vnum + "\nR~\n~\n0 0 0\n" + exit + "S\n" }
	exit := func(direction, rest string) string { return "D" + direction + "\n~\n~\n" + rest + "\n" }
	got := check(t, "t.are", "#AREA {1 5} Ann  Old~\n#ROOMS\n"+room("2", "")+
		room("100", exit("0", "1 -1 101")+exit("1", "0 -1 102"))+room("101", exit("2", "0 -1 100"))+room("102", exit("1", "0 -1 999"))+"#0\n#$\n", true)
	// Limbo needs no way in, and the way out of 102 is in another file.
	wantStarts(t, got, []string{`12: the door north from "classic:100" is on this side only`, `34: room 999 is in none`})
}

func BenchmarkStockWorld(b *testing.B) {
	paths := []string{testenv.Corpus(b, "rom24", "area")}
	for b.Loop() {
		load.Check(load.Options{Game: load.Shipped()}, paths)
	}
}

// BenchmarkRooms checks a street of locked doors and mobs, beside as many rooms that are cut off.
func BenchmarkRooms(b *testing.B) {
	for _, rooms := range []int{3000, 30_000} {
		b.Run(fmt.Sprint(rooms), func(b *testing.B) {
			content := []byte("name: T\nmobs: {id: m, name: M, level: 1}\nitems: {id: k, name: K}\nrooms:\n")
			for i := range rooms / 2 {
				content = fmt.Appendf(content, "- {id: r%d, name: R, mobs: m, exits: {east: {to: r%d, door: {key: k}}}}\n- {id: lost%[1]d, name: L}\n", i, (i+1)%(rooms/2))
			}
			path := filepath.Join(b.TempDir(), "t.yaml")
			if err := os.WriteFile(path, content, 0o600); err != nil {
				b.Fatal(err)
			}
			opts := load.Options{Game: load.Shipped(), Areas: []load.AreaPath{{Path: path}}, StartRoom: "t:r0"}
			for b.Loop() {
				if found := len(load.Check(opts, nil).Problems); found != rooms/2+1 {
					b.Fatalf("found %d problems", found)
				}
			}
		})
	}
}
