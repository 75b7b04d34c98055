package help_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/content/help"
	"fivefold/internal/content/problem"
	"fivefold/internal/content/source"
	"fivefold/internal/def"
)

func TestPagesAndSocials(t *testing.T) {
	var problems problem.List
	f := help.Parse(source.File{Name: "h.yaml", Text: `helps:
- {topic: Moving, keywords: [Walk, moving], text: Go.}
- {topic: moving, text: Again.}
- {topic: running, keywords: walk, text: Faster.}
socials:
- {name: Nod, alone: "$n nod[s].", at: "$n nod[s] to $N."}
- {name: nod, alone: a, at: b}
- {name: high five, alone: a, at: b}
`}, &problems)
	help.CheckPages(append(f.Helps, &def.Help{Topic: "moving", Keywords: []string{"walk"}, Imported: true}), &problems)
	help.CheckSocials(f.Socials, &problems)

	if !slices.Equal(f.Helps[0].Keywords, []string{"walk", "moving"}) || f.Socials[0].Name != "nod" {
		t.Errorf("not in lower case: %q, %q", f.Helps[0].Keywords, f.Socials[0].Name)
	}
	var got []string
	for _, p := range problems {
		got = append(got, p.String())
	}
	want := []string{
		`h.yaml:8: error: a social is typed as a command, so "high five" must be one word`,
		`h.yaml:3: error: the help topic "moving" is already defined at h.yaml:2`,
		`h.yaml:4: warning: the keyword "walk" already names the page "Moving" at h.yaml:2`,
		`h.yaml:7: error: the social "nod" is already defined at h.yaml:6`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
