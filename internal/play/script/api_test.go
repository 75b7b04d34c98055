package script

import (
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/def"
)

func TestTheRuntimeHasExactlyTheListedFunctions(t *testing.T) {
	var listed []string
	for _, function := range def.ScriptFunctions() {
		listed = append(listed, function.Name)
	}
	slices.Sort(listed)
	if diff := cmp.Diff(listed, slices.Sorted(maps.Keys(functions()))); diff != "" {
		t.Errorf("-listed +implemented:\n%s", diff)
	}
}

func TestHoldsPhrase(t *testing.T) {
	for _, c := range []struct {
		s, phrase string
		want      bool
	}{
		{"othello, hello", "hello", true}, {"othello", "hello", false}, {"hellos", "hello", false},
		{"looking at?", "at?", true}, {"éa", "a", false}, {"a", "", false}, {"", "a", false},
	} {
		if got := holdsPhrase(c.s, c.phrase); got != c.want {
			t.Errorf("holdsPhrase(%q, %q) = %v", c.s, c.phrase, got)
		}
	}
}
