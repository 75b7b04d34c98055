package text_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivefold/internal/text"
)

func TestColoursDegradeToTheNearest(t *testing.T) {
	for tag, want := range map[string][3]string{
		"#ff8800": {"93", "38;5;208", "38;2;255;136;0"},
		"#F80":    {"93", "38;5;208", "38;2;255;136;0"},
		"#8b0000": {"31", "38;5;88", "38;2;139;0;0"},
		"#87afd7": {"36", "38;5;110", "38;2;135;175;215"},
		"#123456": {"36", "38;5;23", "38;2;18;52;86"},
		"#000":    {"90", "38;5;16", "38;2;0;0;0"},
		"#777":    {"90", "38;5;243", "38;2;119;119;119"},
		"#c0c0c8": {"37", "38;5;251", "38;2;192;192;200"},
		"#fff":    {"97", "38;5;231", "38;2;255;255;255"},
		"red":     {"31", "31", "31"},
		"title":   {"1;36", "1;38;5;37", "1;38;2;47;168;192"},
	} {
		for depth, sgr := range want {
			display := text.Display{Colour: true, Depth: text.Depth(depth)}
			if got := rendered(display, text.Markup("<"+tag+">a</>")); got != "\x1b[0;"+sgr+"ma\x1b[0m" {
				t.Errorf("<%s> at depth %d is %q, want %s", tag, depth, got, sgr)
			}
		}
	}
}

func TestEveryColourSurvivesSavingAndLineBreaks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tag := fmt.Sprintf("<#%06x>", rapid.IntRange(0, 1<<24-1).Draw(t, "colour"))
		styled := text.Markup(tag + "one two")
		if saved, _ := styled.MarshalText(); string(saved) != tag+"one two</>" {
			t.Errorf("saved as %s", saved)
		}
		if got := styled.Wrap(3).Lines(); !slices.Equal(got, []text.Text{text.Markup(tag + "one"), text.Markup(tag + "two")}) {
			t.Errorf("wrapped as %q", got)
		}
		if got := text.Clean(string(styled)); got != "one two" {
			t.Errorf("typed, its marks leave %q", got)
		}
	})
}

func TestWhatIsNoColourStaysText(t *testing.T) {
	const markup = "<#> <#12> <#1234> <#12345g> <#+12> <#1234567> <#1_2>"
	if got := text.Markup(markup); got != markup {
		t.Errorf("got %q", got)
	}
}
