package text_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/text"
)

func TestNearest(t *testing.T) {
	candidates := []string{"look", "lock", "inventory", "north", "Zażółć"}
	for typed, want := range map[string]string{
		"LOOK": "look", "lok": "look", "olok": "look", "lockk": "lock", "invnetroy": "inventory",
		"zazółć": "Zażółć", "": "", "x": "", "south": "north", "xyzzy": "", "inv": "",
	} {
		if got, found := text.Nearest(typed, candidates); got != want || found != (want != "") {
			t.Errorf("Nearest(%q) = %q, %v; want %q", typed, got, found, want)
		}
	}
}

func TestNearestForgivesAnyOneSlip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringMatching(`[a-eż火]{3,12}`).Draw(t, "word")
		typed := []rune(word)
		at := rapid.IntRange(0, len(typed)-2).Draw(t, "at")
		switch rapid.SampledFrom([]string{"drop", "add", "change", "swap"}).Draw(t, "slip") {
		case "drop":
			typed = slices.Delete(typed, at, at+1)
		case "add":
			typed = slices.Insert(typed, at, 'x')
		case "change":
			typed[at] = 'x'
		case "swap":
			typed[at], typed[at+1] = typed[at+1], typed[at]
		}
		if got, _ := text.Nearest(string(typed), []string{"qqqq", word}); got != word {
			t.Fatalf("%q suggests %q, want %q", string(typed), got, word)
		}
	})
}

func TestProseAndLayout(t *testing.T) {
	for _, tc := range []struct{ got, want string }{
		{text.List([]string{}, "or"), ""},
		{text.List([]string{"a"}, "or"), "a"},
		{text.List([]string{"a", "b", "c"}, "and"), "a, b and c"},
		{text.Count(1, "hour") + ", " + text.Count(0, "hour"), "1 hour, 0 hours"},
		{string(text.Columns([]text.Text{"a", "火锅", "c"}, 10)), "a     火锅\nc"},
		{string(text.Columns([]text.Text{"too wide", "b"}, 3)), "too wide\nb"},
		{string(text.Table([][]text.Text{{"火锅", "b"}, {"c", "d", "e"}, {"f"}})), "火锅 b\nc    d e\nf"},
	} {
		if tc.got != tc.want {
			t.Errorf("got %q, want %q", tc.got, tc.want)
		}
	}
}

func TestHasPrefixFold(t *testing.T) {
	for prefix, want := range map[string]bool{"ZAŻ": true, "zażółć": true, "": false, "zaz": false, "zażółća": false} {
		if got := text.HasPrefixFold("Zażółć", prefix); got != want {
			t.Errorf("%q: got %v", prefix, got)
		}
	}
}
