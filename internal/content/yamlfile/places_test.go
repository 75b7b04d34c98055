package yamlfile_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/source"
	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

func at(line, column int) def.Pos { return def.Pos{File: "f.yaml", Line: line, Column: column} }

func TestPlaces(t *testing.T) {
	s, places, _ := decode[sample](`word: a
steps: [1,
  2]
levels:
  kick: 1
  bash: 2
exit:
  to: hall
small: 0
count: many
`)
	other, more, _ := decode[sample]("\n\nword: b")
	places.Of(&s.Word, def.Pos{}) // the index must take in what is added after it is made
	places.Add(more)
	none := at(99, 9)
	got := []def.Pos{
		places.Of(&s.Word, none), places.Of(&s.Steps[1], none), places.OfEntry(s.Levels, "bash", none),
		s.Exit.Pos, places.Of(&s.Exit.To, none), places.Of(&s.Text, none), places.Of(&other.Word, none),
	}
	if diff := cmp.Diff([]def.Pos{at(1, 7), at(3, 3), at(6, 3), at(7, 1), at(8, 7), none, at(3, 7)}, got); diff != "" {
		t.Error(diff)
	}
	if yamlfile.Unstated(places, &s.Small) || yamlfile.Unstated(places, &s.Word) || !yamlfile.Unstated(places, &s.On) {
		t.Error("only `on` is unstated")
	}
	if places.Faulty(&s.Small) || !places.Faulty(&s.Count) {
		t.Error("only `count` is faulty")
	}
}

func TestWalkReachesEveryRef(t *testing.T) {
	type quest struct {
		Pos     def.Pos                    `yaml:"-"`
		Giver   *def.Ref                   `yaml:"giver"`
		Exits   map[def.Direction]def.Exit `yaml:"exits"`
		Wants   map[def.Ref]int            `yaml:"wants"`
		Rewards []*def.ItemSpawn           `yaml:"rewards"`
		Private def.Ref                    `yaml:"-"`
	}
	q, _, problems := decode[quest]("giver: a\nexits: {up: {to: c, door: {key: d}}, north: b}\nwants: {e: 2}\nrewards:\n  - {item: f, contains: g}")
	if problems != nil {
		t.Fatal(problems)
	}
	q.Private = "no"
	var visited []string
	yamlfile.Walk(q, func(ref *def.Ref, site yamlfile.Site) {
		visited = append(visited, site.Pos.String()+" "+site.Key+" "+string(*ref))
		*ref = "x:" + *ref
	})
	want := []string{"f.yaml:1 giver a", "f.yaml:2 to b", "f.yaml:2 to c", "f.yaml:2 key d", "f.yaml:1 wants e", "f.yaml:5 item f", "f.yaml:5 item g"}
	if diff := cmp.Diff(want, visited); diff != "" {
		t.Error(diff)
	}
	if *q.Giver != "x:a" || q.Exits[def.North].To != "x:b" || len(q.Wants) != 1 || q.Wants["x:e"] != 2 || q.Rewards[0].Contains[0].Item != "x:g" {
		t.Errorf("the changes were not kept: %+v", q)
	}
}

func TestTopKeys(t *testing.T) {
	if got := yamlfile.TopKeys(source.File{Text: "Classes: []\nRACES: {name: x}"}); !slices.Equal(got, []string{"classes", "races"}) {
		t.Errorf("got %q", got)
	}
}

func TestSuggesterGivesUp(t *testing.T) {
	var s yamlfile.Suggester
	candidates := append(make([]string, 600_000), "gate")
	for i, want := range []string{`; did you mean "gate"?`, `; did you mean "gate"?`, ""} {
		if got := s.Suggest("gaet", candidates); got != want {
			t.Errorf("search %d gave %q, want %q", i, got, want)
		}
	}
}
