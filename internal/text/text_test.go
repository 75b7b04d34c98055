package text_test

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"fivefold/internal/text"
)

var colour = text.Display{Colour: true}

func rendered(d text.Display, t text.Text) string { return string(d.Render(nil, t)) }

// markup draws an author's text from pieces that are easy to get wrong.
func markup() *rapid.Generator[string] {
	piece := rapid.SampledFrom([]string{"<red>", "<title>", "<#1a2B3c>", "<#f80>", "\U00100f80", "</>", "<<", "<", ">", "<no>", " ", "  ", "\n",
		"a", "word", "unbreakable", "Zażółć", "火锅", "e\u0301", "👩‍👩‍👧", "\x1b", "\ufdd1", "\xff"})
	return rapid.Map(rapid.SliceOf(piece), func(pieces []string) string { return strings.Join(pieces, "") })
}

func TestMarkup(t *testing.T) {
	for _, tc := range []struct{ markup, want string }{
		{"plain", "plain"},
		{"<red>a</>b", "\x1b[0;31ma\x1b[0mb"},
		{"<red>a<bold>b</>c</>", "\x1b[0;31ma\x1b[0;31;1mb\x1b[0;31mc\x1b[0m"},
		{"<red>left open", "\x1b[0;31mleft open\x1b[0m"},
		{"<<red>", "<red>"},
		{"<20hp> a < b </> <RED> <red", "<20hp> a < b </> <RED> <red"},
		{"two\nlines", "two\r\nlines"},
		{"\x1b[31m\ufdd1raw", "[31mraw"},
	} {
		if got := rendered(colour, text.Markup(tc.markup)); got != tc.want {
			t.Errorf("%q renders as %q, want %q", tc.markup, got, tc.want)
		}
	}
}

func TestTagsPastTheNestingLimitStayText(t *testing.T) {
	if got := text.Markup(strings.Repeat("<red>", 10)).Unstyled(); got != "<red><red>" {
		t.Errorf("got %q", got)
	}
}

func TestMarkupSurvivesSaving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := text.Markup(markup().Draw(t, "markup"))
		saved, err := want.MarshalText()
		if got := text.Markup(string(saved)); err != nil || got != want {
			t.Fatalf("%q came back as %q, %v", want, got, err)
		}
	})
}

func TestEscapeMakesMarkupPlain(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := text.Clean(markup().Draw(t, "s"))
		if got := text.Markup(text.Escape(s)); string(got) != s {
			t.Fatalf("got %q, want %q", got, s)
		}
	})
}

func TestFReadsMarkupOnlyInItsFormat(t *testing.T) {
	got := rendered(colour, text.F("<red>%s</> %d%%", "</><blue>%d", 5))
	if want := "\x1b[0;31m</><blue>%d\x1b[0m 5%"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClean(t *testing.T) {
	for typed, want := range map[string]string{
		"Zażółć 火锅 <red> $n":        "Zażółć 火锅 <red> $n",
		"a\tb":                      "a b",
		"a\r\nb\x00\x07\x7f":        "ab",
		"\x1b[2J\u009b2J":           "[2J2J",
		"\xff\xfb\x01telnet":        "telnet",
		"\u202eright\u2066\u2028to": "rightto",
		"\ufdd1mark\ufdd0\ufeff":    "mark",
	} {
		if got := text.Clean(typed); got != want {
			t.Errorf("Clean(%q) = %q, want %q", typed, got, want)
		}
	}
}

func FuzzCleanedInputRendersWithNoControlByte(f *testing.F) {
	for _, seed := range []string{"hello", "<red>$n %s [a|b]", "\x1b[2J\xff\xf9", "Zażółć 火锅\r\n", "\ufdd1\u202e\xc2\x00\x9b"} {
		f.Add(seed, uint8(10), false)
	}
	f.Fuzz(func(t *testing.T, typed string, width uint8, ascii bool) {
		scene := &text.Scene{Actor: text.Role{Name: "Alda"}, Words: [2]text.Text{text.Text(text.Clean(typed))}}
		display := text.Display{Width: int(width), Colour: true, ASCII: ascii}
		out := strings.ReplaceAll(rendered(display, text.Template("$n say[s] '$t'").Tell(scene)), "\r\n", "")
		if !utf8.ValidString(out) || strings.ContainsFunc(out, unicode.IsControl) {
			t.Errorf("%q renders as %q", typed, out)
		}
		if ascii && strings.ContainsFunc(out, func(r rune) bool { return r > unicode.MaxASCII }) {
			t.Errorf("%q renders in ASCII as %q", typed, out)
		}
	})
}

func TestRender(t *testing.T) {
	for _, tc := range []struct {
		display      text.Display
		markup, want string
	}{
		{text.Display{}, "<red>Zażółć</> 火锅", "Zażółć 火锅"},
		{text.Display{ASCII: true}, "café e\u0301 “it’s” – 火", `cafe e "it's" - ?`},
		{text.Display{Width: 5, Colour: true}, "<red>one two</>", "\x1b[0;31mone\r\ntwo\x1b[0m"},
	} {
		if got := rendered(tc.display, text.Markup(tc.markup)); got != tc.want {
			t.Errorf("%+v renders %q as %q, want %q", tc.display, tc.markup, got, tc.want)
		}
	}
}

func TestWidthAndPad(t *testing.T) {
	for markup, want := range map[string]int{"": 0, "Zażółć 火锅": 11, "<red>e\u0301</>": 1, "👩‍👩‍👧": 2} {
		styled := text.Markup(markup)
		if styled.Width() != want || styled.Pad(12).Width() != 12 || styled.Pad(0) != styled {
			t.Errorf("%q is %d wide, want %d; padded, it is %q", markup, styled.Width(), want, styled.Pad(12))
		}
	}
}

func TestCapital(t *testing.T) {
	for markup, want := range map[string]string{"": "", "a rat": "A rat", "<red>żuk</>": "<red>Żuk</>", "5 coins": "5 coins"} {
		if got := text.Markup(markup).Capital(); got != text.Markup(want) {
			t.Errorf("%q became %q", markup, got)
		}
	}
}

func TestEachOfLinesStandsAlone(t *testing.T) {
	got := text.Markup("a<red>b\nc</>d\ne").Lines()
	if want := []text.Text{text.Markup("a<red>b</>"), text.Markup("<red>c</>d"), "e"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
