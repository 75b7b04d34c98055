package store

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/record"
)

func holding(name, corpse string, items ...record.Item) record.Player {
	p := player(name, 0)
	p.Items, p.Sections = items, record.Sections{"corpses": {Version: 1, Data: json.RawMessage(`{"corpse":` + corpse + `}`)}}
	return p
}

func item(id uint64, contents ...record.Item) record.Item {
	return record.Item{ID: id, Prototype: "x:thing", Contents: contents}
}

func TestVerifyFindsAnItemHeldTwiceHoweverDeep(t *testing.T) {
	const big = 1<<60 + 1
	s := open(t, t.TempDir())
	must(t, s.Commit([]record.Player{
		holding("Alda", "null", item(big-1, item(big))),
		holding("Brin", `{"id":1152921504606846977,"prototype":"x:thing"}`),
	}))
	report, _, err := s.survey()
	must(t, err)
	if diff := cmp.Diff([]Duplicate{{big, []string{"Alda", "Brin"}}}, report.Duplicates); diff != "" {
		t.Error(diff)
	}
}

func TestAdmitLeavesNoIDHeldTwice(t *testing.T) {
	const fresh, future = record.ItemsPerEpoch, 9 * record.ItemsPerEpoch
	for clash, want := range map[Clash][]record.Item{
		Renumber: {item(fresh+1, item(2)), item(fresh + 2), item(fresh + 3)},
		LeaveOut: {item(2), item(fresh + 2), item(fresh + 3)},
	} {
		s := open(t, t.TempDir())
		must(t, s.Commit([]record.Player{holding("Alda", "null", item(2)), holding("Brin", "null", item(1), item(3))}))
		alda := holding("Alda", `{"id":3,"prototype":"x:corpse"}`, item(1, item(2)), item(2), item(future))
		contested, err := s.Admit(&alda, clash)
		must(t, err)
		got, err := s.Load("Alda")
		must(t, err)
		report, _, err := s.survey()
		must(t, err)
		diff := cmp.Diff(want, got.Items) + cmp.Diff([]Contested{{"x:thing", "Brin", clash == LeaveOut}, {"x:corpse", "Brin", false}}, contested)
		if diff != "" || report.Faults() != nil {
			t.Errorf("clash %d: %s %q", clash, diff, report.Faults())
		}
	}
}

func TestABadExportIsRefused(t *testing.T) {
	const good = `{"version":1,"name":"Alda","rank":"player","race":"Elf","classes":["Mage"],"level":1,"gold":0,"position":"standing"}`
	_, err := ParseExport(strings.NewReader("\uFEFF" + good))
	must(t, err)
	for _, c := range [][3]string{
		{`}`, `}{}`, "not JSON"},
		{`"version":1,`, ``, "no version"},
		{`"version":1`, `"version":99`, "newer Fivefold"},
		{`"gold"`, `"glod"`, "glod"},
		{`"gold":0`, `"gold":"lots"`, "gold"},
		{`"gold":0`, `"gold":-1`, "gold"},
		{`"gold":0`, `"items":[{"id":1}]`, "no prototype"},
		{`"level":1`, `"level":0`, "level"},
		{`player`, `king`, "no rank"},
		{`standing`, `afloat`, "no position"},
		{`"Mage"`, ``, "a class"},
	} {
		_, err := ParseExport(strings.NewReader(strings.Replace(good, c[0], c[1], 1)))
		wantError(t, err, c[2])
	}
}
