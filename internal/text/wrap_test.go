package text_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/text"
)

func TestWrap(t *testing.T) {
	for _, tc := range []struct {
		markup string
		width  int
		want   string
	}{
		{"one two three", 0, "one two three"},
		{"one two three", 7, "one two\nthree"},
		{"one   two\n\nthree\n", 5, "one\ntwo\n\nthree\n"},
		{"  one two three", 9, "  one two\n  three"},
		{"unbreakable", 4, "unbr\neaka\nble"},
		{"Zażółć 火锅", 11, "Zażółć 火锅"},
		{"Zażółć 火锅", 10, "Zażółć\n火锅"},
		{"火锅火锅", 5, "火锅\n火锅"},
		{"火锅", 1, "火\n锅"},
		{"e\u0301e\u0301e\u0301", 2, "e\u0301e\u0301\ne\u0301"},
		{"<red>one</> <bold>two</>", 7, "one two"},
		{"<red>one </>", 3, "one"},
		{"<red>one </> two", 3, "one\ntwo"},
		{"<red>  one two</>", 6, "  one\n  two"},
	} {
		if got := text.Markup(tc.markup).Wrap(tc.width).Unstyled(); got != tc.want {
			t.Errorf("%q at %d is %q, want %q", tc.markup, tc.width, got, tc.want)
		}
	}
}

func TestWrapFitsAndChangesOnlySpace(t *testing.T) {
	unspaced := strings.NewReplacer(" ", "", "\n", "").Replace
	rapid.Check(t, func(t *rapid.T) {
		whole, width := text.Markup(markup().Draw(t, "markup")), rapid.IntRange(4, 30).Draw(t, "width")
		wrapped := whole.Wrap(width)
		for _, line := range wrapped.Lines() {
			if line.Width() > width {
				t.Fatalf("%q is wider than %d", line, width)
			}
		}
		if unspaced(string(wrapped)) != unspaced(string(whole)) {
			t.Fatalf("%q became %q", whole, wrapped)
		}
	})
}

func TestStylesDoNotMoveLineBreaks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		styled, width := text.Markup(markup().Draw(t, "markup")), rapid.IntRange(4, 30).Draw(t, "width")
		if got, want := styled.Wrap(width).Unstyled(), text.Text(styled.Unstyled()).Wrap(width); got != string(want) {
			t.Fatalf("with styles %q, without %q", got, want)
		}
	})
}
