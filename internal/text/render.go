package text

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Display says what a terminal can show.
type Display struct {
	Width  int // columns; 0 turns wrapping off
	Colour bool
	Depth  Depth // of colour
	ASCII  bool  // replace what is not ASCII with its nearest likeness
}

// Render appends the text as terminal bytes: wrapped, with CR LF line ends and
// ANSI colour. The result is valid UTF-8 and has no other control bytes.
func (d Display) Render(dst []byte, t Text) []byte {
	var stack [maxNesting]style
	open := stack[:0]
	wrap(string(t), d.Width, func(piece string) { dst, open = d.appendPiece(dst, open, piece) })
	if d.Colour && len(open) > 0 {
		dst = d.appendStyles(dst, nil)
	}
	return dst
}

func (d Display) appendPiece(dst []byte, open []style, rest string) ([]byte, []style) {
	for {
		plain := printableASCII(rest)
		if dst = append(dst, rest[:plain]...); plain == len(rest) {
			return dst, open
		}
		r, size := utf8.DecodeRuneInString(rest[plain:])
		switch rest = rest[plain+size:]; {
		case r == '\n':
			dst = append(dst, '\r', '\n')
		case isMark(r):
			if open = track(open, r); d.Colour && !isCoarse(r) {
				dst = d.appendStyles(dst, open)
			}
		case unprintable(r):
		case d.ASCII:
			dst = append(dst, likeness(r)...)
		default:
			dst = utf8.AppendRune(dst, r)
		}
	}
}

func (d Display) appendStyles(dst []byte, open []style) []byte {
	dst = append(dst, "\x1b[0"...)
	for _, style := range open {
		dst = style.appendSGR(append(dst, ';'), d.Depth)
	}
	return append(dst, 'm')
}

func likeness(r rune) string {
	switch r {
	case '·', '•', '–', '—':
		return "-"
	case '‘', '’':
		return "'"
	case '“', '”':
		return `"`
	}
	if unicode.Is(unicode.Mn, r) {
		return ""
	}
	if base := norm.NFKD.String(string(r)); base[0] < utf8.RuneSelf {
		return base[:1]
	}
	return "?"
}
