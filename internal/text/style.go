package text

import (
	"fmt"
	"strconv"
)

const (
	// popMark ends the latest style; the runes after it each start a named one.
	popMark = '\ufdd0'
	// An exact colour takes two marks from the last private plane. The first
	// starts it, with the high hex digit of each channel; the second adds the low ones.
	coarseMark, fineMark, endOfMarks = 0x100000, 0x101000, 0x102000
)

// namedStyle is a style with a tag of its own.
type namedStyle struct {
	tag string
	sgr string // with 16 colours
	// shade, if not 0, replaces sgr where there are more colours.
	shade rgb
	bold  bool // with shade
}

// Order is the encoding: style i is the mark popMark+1+i. There is room for 31.
var styles = [...]namedStyle{
	{tag: "red", sgr: "31"}, {tag: "green", sgr: "32"}, {tag: "yellow", sgr: "33"}, {tag: "blue", sgr: "34"},
	{tag: "magenta", sgr: "35"}, {tag: "cyan", sgr: "36"}, {tag: "white", sgr: "37"}, {tag: "grey", sgr: "90"},
	{tag: "bright-red", sgr: "91"}, {tag: "bright-green", sgr: "92"}, {tag: "bright-yellow", sgr: "93"}, {tag: "bright-blue", sgr: "94"},
	{tag: "bright-magenta", sgr: "95"}, {tag: "bright-cyan", sgr: "96"}, {tag: "bright-white", sgr: "97"},
	{tag: "bold", sgr: "1"}, {tag: "underline", sgr: "4"},
	// Roles keep the game's own colours in one place. The shades are mid-tones,
	// which can be read on black and on white.
	{tag: "title", sgr: "1;36", shade: 0x2fa8c0, bold: true},
	{tag: "exits", sgr: "32", shade: 0x62a862},
	{tag: "speech", sgr: "33", shade: 0xc9962e},
	{tag: "tell", sgr: "95", shade: 0xd96fb4},
	{tag: "channel", sgr: "35", shade: 0x9d84e0},
	{tag: "good", sgr: "92", shade: 0x35b04a},
	{tag: "bad", sgr: "91", shade: 0xf05a50},
	{tag: "dim", sgr: "90", shade: 0x8a8a8a},
	{tag: "command", sgr: "1"},
}

const markSize = len(string(popMark))

// namedMarks has the mark of each named style in turn, so that reading a tag allocates nothing.
var namedMarks = func() (all string) {
	for i := range styles {
		all += string(popMark + 1 + rune(i))
	}
	return all
}()

// style is an index into styles or, with the bit exact, a colour.
type style uint32

const exact style = 1 << 24

// colour is the style's exact colour, if it is not a named one.
func (s style) colour() (c rgb, isExact bool) { return rgb(s &^ exact), s&exact != 0 }

// tag is the style's name in markup: "red", or "#ff8800".
func (s style) tag() string {
	if c, isExact := s.colour(); isExact {
		return fmt.Sprintf("#%06x", uint32(c))
	}
	return styles[s].tag
}

// styleOf reads a tag: a name, "#f80" or "#ff8800".
func styleOf(tag string) (s style, ok bool) {
	if len(tag) > 0 && tag[0] == '#' {
		n, err := strconv.ParseUint(tag[1:], 16, 24)
		if len(tag) == len("#f80") {
			return exact | spread(rune(n))*0x11, err == nil
		}
		return exact | style(n), err == nil && len(tag) == len("#ff8800")
	}
	for i := len(styles) - 1; i >= 0; i-- { // the roles are the commonest
		if styles[i].tag == tag {
			return style(i), true
		}
	}
	return 0, false
}

// marks is what starts the style in a [Text].
func (s style) marks() string {
	if s&exact == 0 {
		return namedMarks[int(s)*markSize:][:markSize]
	}
	return string([]rune{coarseMark + gather(s>>4), fineMark + gather(s)})
}

// spread turns 0xabc into 0x0a0b0c, and gather turns it back.
func spread(n rune) style { return style(n&0xf00<<8 | n&0xf0<<4 | n&0xf) }
func gather(s style) rune { return rune(s>>8&0xf00 | s>>4&0xf0 | s&0xf) }

func isMark(r rune) bool {
	return r >= popMark && (r <= popMark+rune(len(styles)) || r >= coarseMark && r < endOfMarks)
}

// isCoarse reports whether r starts a style that the next mark completes.
func isCoarse(r rune) bool { return r >= coarseMark && r < fineMark }

// track updates the stack of open styles with r.
func track(open []style, r rune) []style {
	last := len(open) - 1
	switch {
	case !isMark(r):
	case r == popMark:
		return open[:max(last, 0)]
	case r < coarseMark:
		return append(open, style(r-popMark-1))
	case isCoarse(r):
		return append(open, exact|spread(r-coarseMark)<<4)
	case last >= 0 && open[last]&exact != 0:
		open[last] |= spread(r - fineMark)
	}
	return open
}
