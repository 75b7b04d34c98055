package diku

import (
	"testing"

	"fivefold/internal/text"
)

func TestColour(t *testing.T) {
	for written, want := range map[string]string{
		"{rred{G green{x plain":           "<red>red</><bright-green> green</> plain",
		"{Dleft open\n{x\n":               "<grey>left open",
		"{{ {- a{/b{*":                    "{ ~ a\nb",
		"{ 5} {q {":                       "{ 5} {q {",
		"<red> {b<</>":                    "<<red> <blue><<<</>",
		"{r{g{y{b{m{c{w{R{G{Ya{xb":        "<bright-yellow>a</>b",
		"\x1b[1;31mloud\x1b[0m\x1b(B\x1b": "loud",
		"\x1b]0;title\aafter":             "after",
		"Bj{rn wrote this":                "Bj{rn wrote this",
		"R&D, `read' and a@@b":            "R&D, `read' and a@@b",
		"&Rhot&w\n":                       "<bright-red>hot",
		"`gleaf`x\n":                      "<green>leaf",
		"@@ysun@@N\n":                     "<yellow>sun",
	} {
		if got := paletteOf(written, false).styled(written); got != text.Markup(want) {
			t.Errorf("%q gives %q, want %q", written, got, text.Markup(want))
		}
	}
	equal(t, paletteOf("", true).styled("{R{o{ga{nb{l{xc"), text.Markup("<green><bold>a</></><green><bold><underline>b</></></>c"))
}

func TestKeywords(t *testing.T) {
	got := paletteOf("", false).keywords("{rSword{x 'Long  Sword' \"a b\"\nking's sword '' 'open ended")
	equal(t, got, []string{"sword", "long sword", "a b", "king's", "open ended"})
}
