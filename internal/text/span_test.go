package text

import (
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestSpans(t *testing.T) {
	for name, c := range map[string]struct {
		text Text
		want []Span
	}{
		"empty":         {Markup("<red></>"), nil},
		"plain":         {"one\ntwo", []Span{{Text: "one\ntwo"}}},
		"nested":        {Markup("a<bold>b<red>c</>d</>e"), []Span{{"a", nil}, {"b", []string{"bold"}}, {"c", []string{"bold", "red"}}, {"d", []string{"bold"}}, {"e", nil}}},
		"exact colour":  {Markup("<#f81>hot</><#123456>cold</>"), []Span{{"hot", []string{"#ff8811"}}, {"cold", []string{"#123456"}}}},
		"an argument":   {F("<speech>%s</>", "<red>hi</>"), []Span{{"<red>hi</>", []string{"speech"}}}},
		"control bytes": {"a\x1b[2J\r\u202e\xffb", []Span{{Text: "a[2Jb"}}},
	} {
		if diff := cmp.Diff(c.want, c.text.Spans()); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}
