package diku

import (
	"regexp"
	"strings"

	"fivefold/internal/text"
)

// palette is how one file writes colour.
type palette struct {
	marks []string // what may start a code
	ultra bool     // capitals are backgrounds, as in UltraEnvy
}

// paletteOf always reads "{". The other marks are common in prose, so they
// count only in a file where some line or string ends by resetting with one.
func paletteOf(file string, ultra bool) palette {
	p := palette{marks: []string{"{"}, ultra: ultra}
	for _, mark := range []string{"&", "`", "@@"} {
		for rest, found := file, true; found; {
			_, rest, found = strings.Cut(rest, mark)
			if len(rest) > 1 && strings.IndexByte("xwnN", rest[0]) >= 0 && (rest[1] == '~' || rest[1] == '\n') {
				p.marks = append(p.marks, mark)
				break
			}
		}
	}
	return p
}

var colours = map[byte]string{
	'r': "<red>", 'g': "<green>", 'y': "<yellow>", 'b': "<blue>", 'm': "<magenta>", 'c': "<cyan>", 'w': "<white>",
	'R': "<bright-red>", 'G': "<bright-green>", 'Y': "<bright-yellow>", 'B': "<bright-blue>",
	'M': "<bright-magenta>", 'C': "<bright-cyan>", 'W': "<bright-white>", 'D': "<grey>",
}

// braceCharacters are the codes that stand for a character. The bell is dropped.
var braceCharacters = map[byte]string{'{': "{", '-': "~", '/': "\n", '*': ""}

// pen is the tags that text is written in.
type pen struct{ colour, bold, underline string }

// change applies a code's letter to the pen, and reports whether it is a code.
func (p palette) change(pen *pen, mark string, letter byte) bool {
	switch {
	case letter == 'x', mark != "{" && upper(letter) == 'N':
		pen.colour, pen.bold, pen.underline = "", "", ""
	case p.ultra && letter == 'o':
		pen.bold = "<bold>"
	case p.ultra && letter == 'n':
		pen.underline = "<underline>"
	case p.ultra && letter == 'd':
		pen.colour = "<grey>" // black would not show
	case p.ultra && strings.IndexByte("RGYBMCWDle", letter) >= 0:
		// Backgrounds, blinking and reverse video have no style here.
	case colours[letter] != "":
		pen.colour = colours[letter]
	default:
		return false
	}
	return true
}

// styled converts a string of the file, less the blank space at its end.
func (p palette) styled(s string) text.Text {
	s = dropEscapes(s)
	at, mark := p.nextMark(s)
	if at < 0 || isStray(s, at, mark) {
		return text.Plain(strings.TrimRight(s, spaces))
	}
	var w markupWriter
	for ; at >= 0; at, mark = p.nextMark(s) {
		w.write(s[:at])
		letter := s[at+len(mark)]
		s = s[at+len(mark):]
		if character, found := braceCharacters[letter]; found && mark == "{" {
			w.write(character)
		} else if !p.change(&w.wanted, mark, letter) {
			w.write(mark)
			continue
		}
		s = s[1:]
	}
	w.write(s)
	return text.Markup(strings.TrimRight(w.markup.String(), spaces))
}

// line converts a name.
func (p palette) line(s string) text.Text {
	return text.Text(strings.Join(strings.Fields(string(p.styled(s))), " "))
}

// nextMark finds the first mark that has a character after it, or returns -1.
func (p palette) nextMark(s string) (at int, mark string) {
	for from := 0; ; from = at + 1 {
		i := strings.IndexAny(s[from:], "{&`@")
		if i < 0 {
			return -1, ""
		}
		at = from + i
		for _, mark := range p.marks {
			if strings.HasPrefix(s[at:], mark) && at+len(mark) < len(s) {
				return at, mark
			}
		}
	}
}

// isStray spots a lone brace inside a word, which in old files is a Nordic letter.
func isStray(s string, at int, mark string) bool {
	return at > 0 && at+2 < len(s) && isLetter(s[at-1]) && isLetter(s[at+1]) && isLetter(s[at+2]) &&
		mark == "{" && strings.Count(s, mark) == 1
}

// markupWriter changes style only before something visible, so that codes
// never keep blank lines at the end of a text.
type markupWriter struct {
	markup       strings.Builder
	open, wanted pen
}

func (w *markupWriter) write(s string) {
	if w.open != w.wanted && strings.Trim(s, spaces) != "" {
		for _, tag := range [...]string{w.open.colour, w.open.bold, w.open.underline} {
			if tag != "" {
				w.markup.WriteString("</>")
			}
		}
		w.markup.WriteString(w.wanted.colour + w.wanted.bold + w.wanted.underline)
		w.open = w.wanted
	}
	w.markup.WriteString(text.Escape(s))
}

// escapeSequence matches a terminal's control sequences, window titles and short escapes.
var escapeSequence = regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]?|\][^\a\x1b\n]*\a?|[ -/]*[0-~])?`)

func dropEscapes(s string) string {
	if !strings.Contains(s, "\x1b") {
		return s
	}
	return escapeSequence.ReplaceAllString(s, "")
}

// oneLine makes plain words of a string, with single spaces between them.
func oneLine(s string) string {
	return strings.Join(strings.Fields(string(text.Plain(dropEscapes(s)))), " ")
}

// keywords splits a list of words and quoted phrases, in lower case and without repeats.
func (p palette) keywords(s string) (words []string) {
	rest := strings.ToLower(p.line(s).Unstyled())
	seen := map[string]bool{"": true}
	for rest = strings.TrimSpace(rest); rest != ""; rest = strings.TrimSpace(rest) {
		end := " "
		if rest[0] == '\'' || rest[0] == '"' {
			end, rest = rest[:1], rest[1:]
		}
		var word string
		word, rest, _ = strings.Cut(rest, end)
		if word = strings.TrimSpace(word); !seen[word] {
			seen[word] = true
			words = append(words, word)
		}
	}
	return words
}
