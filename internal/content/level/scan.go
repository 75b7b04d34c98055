package level

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivefold/internal/text"
)

const (
	// maxText is the longest text, in bytes.
	maxText = 64 << 10
	// maxShown is how many characters of a file a message repeats.
	maxShown = 60
)

// falseQuotes are what people and word processors put in place of a quote.
// Taken as part of a word, they would cut a text short at its first space.
const falseQuotes = "“”„‟‘’‚«»″'`"

var (
	// directiveHead is all that comes before a directive's opening quote.
	directiveHead = regexp.MustCompile(`^%[^\s=]+\s*=\s*$`)
	// statementLine finds a line that looks meant as a definition or a directive.
	statementLine = regexp.MustCompile(`\n(#\pL\w*[.\[]\w|%\pL[^\s=]* *=)`)
)

// A token is one value as written: a word, or a quoted text with its lines joined.
type token struct {
	text   string
	quoted bool
}

func (t token) String() string { return strconv.Quote(clip(t.text)) }

func (t token) isNumber() bool { return !t.quoted && numberPattern.MatchString(t.text) }

// clip shortens what a message repeats from a file.
func clip(s string) string {
	if utf8.RuneCountInString(s) <= maxShown {
		return s
	}
	return fmt.Sprintf("%.*s...", maxShown, s)
}

// A scanner walks a file line by line. Only a quoted text takes it past the end of one.
type scanner struct {
	source   string
	at, end  int // the unread part of this line
	nextLine int // where the next starts
	line     int // counting from 1
}

func (s *scanner) advance() bool {
	if s.nextLine > len(s.source) {
		return false
	}
	s.line++
	s.moveTo(s.nextLine)
	return true
}

func (s *scanner) moveTo(offset int) {
	rest, _, _ := strings.Cut(s.source[offset:], "\n")
	s.at, s.end = offset, offset+len(rest)
	s.nextLine = s.end + 1
}

func (s *scanner) rest() string { return s.source[s.at:s.end] }

// more skips spaces and reports whether anything is left on the line.
func (s *scanner) more() bool {
	s.until(func(r rune) bool { return !unicode.IsSpace(r) })
	return s.at < s.end
}

// skip reads prefix if it is next.
func (s *scanner) skip(prefix string) bool {
	found := strings.HasPrefix(s.rest(), prefix)
	if found {
		s.at += len(prefix)
	}
	return found
}

func (s *scanner) until(stop func(rune) bool) string {
	read := s.rest()
	if i := strings.IndexFunc(read, stop); i >= 0 {
		read = read[:i]
	}
	s.at += len(read)
	return read
}

func (s *scanner) word() string { return s.until(unicode.IsSpace) }

// value reads the token that [scanner.more] has found.
func (p *parser) value() (token, error) {
	if p.skip(`"`) {
		return p.quoted()
	}
	word := p.word()
	if first, _ := utf8.DecodeRuneInString(word); strings.ContainsRune(falseQuotes, first) {
		return token{}, fmt.Errorf(`%c cannot start a text; put a straight quote (") at each end`, first)
	}
	if strings.Contains(word, `"`) {
		return token{}, fmt.Errorf(`%s has a quote but does not start with one; put a straight quote (") at each end of a text`, clip(word))
	}
	return token{text: word}, nil
}

// quoted reads on from an opening quote. When the closing one was forgotten, the
// next in the file usually opens another text, so one that looks like that is
// refused. The scanner then stays on this line, and those below are still read.
func (p *parser) quoted() (token, error) {
	body, after, closed := strings.Cut(p.source[p.at:], `"`)
	if !closed {
		return token{}, errors.New(`the quote is not closed; end the text with a straight quote (")`)
	}
	lastLine := p.line + strings.Count(body, "\n")
	next, _ := utf8.DecodeRuneInString(after)
	opensDirective := lastLine > p.line && directiveHead.MatchString(body[strings.LastIndex(body, "\n")+1:])
	if opensDirective || after != "" && !unicode.IsSpace(next) {
		return token{}, fmt.Errorf(`the quote is not closed before another opens on line %d; end the text with a straight quote ("), and use ' inside it`, lastLine)
	}
	if found := statementLine.FindStringIndex(body); found != nil {
		p.warnf("line %d is read as part of this text, which runs to line %d; is a closing quote missing?",
			p.line+1+strings.Count(body[:found[0]], "\n"), lastLine)
	}
	p.at += len(body) + len(`"`)
	if lastLine > p.line {
		p.line = lastLine
		p.moveTo(p.at)
	}
	return token{text: paragraphs(body), quoted: true}, nil
}

// paragraphs joins a text's lines with spaces, and its paragraphs with blank lines.
func paragraphs(body string) string {
	var b strings.Builder
	gap := ""
	for line := range strings.SplitSeq(strings.ReplaceAll(body, "//", "\n\n"), "\n") {
		line = strings.TrimSpace(text.Clean(line))
		switch {
		case line != "":
			b.WriteString(gap + line)
			gap = " "
		case b.Len() > 0:
			gap = "\n\n"
		}
	}
	return b.String()
}
