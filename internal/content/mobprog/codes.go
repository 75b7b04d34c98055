package mobprog

import (
	"cmp"
	"fmt"
	"strings"

	"go.starlark.net/syntax"

	"fivefold/internal/text"
)

func quote(s string) string { return syntax.Quote(s, false) }

// plain is a string literal that holds no markup.
func plain(s string) string { return quote(text.Escape(text.Clean(s))) }

// The variables that are items; the rest are characters.
const (
	firstItem  = "item"
	secondItem = "other"
)

// subjects are what the $-codes speak of, by their letter in lower case.
var subjects = map[byte]string{
	'i': "me", 'n': "who", 't': "target", 'r': "bystander", 'q': `recall("target")`, 'o': firstItem, 'p': secondItem,
}

// pronounCodes gives the codes for he, him and his of each subject.
var pronounCodes = map[byte]string{'i': "jkl", 'n': "ems", 't': "EMS", 'r': "JKL", 'q': "XYZ"}

func isItem(subject string) bool { return subject == firstItem || subject == secondItem }

// subject is the value that a word such as "$n" stands for.
func (w *writer) subject(word string) (value string, found bool) {
	if len(word) != 2 || word[0] != '$' {
		return "", false
	}
	if value, found = subjects[word[1]|0x20]; found {
		w.used[value] = true
	}
	return value, found
}

// code is the text that a $-code stands for.
func (w *writer) code(letter byte) (string, error) {
	if subject, found := w.subject("$" + string(rune(letter))); found {
		helper, own := "keyword", "me.keywords[0]"
		if letter < 'a' {
			helper, own = "title", "me.name"
		}
		switch {
		case subject == "me":
			return own, nil
		case isItem(subject):
			return w.helper(helper, subject, `"something"`), nil
		}
		return w.helper(helper, subject), nil
	}
	for owner, codes := range pronounCodes {
		if i := strings.IndexByte(codes, letter); i >= 0 {
			subject, _ := w.subject("$" + string(rune(owner)))
			return pronoun(subject, i), nil
		}
	}
	if item := map[byte]string{'a': firstItem, 'A': secondItem}[letter]; item != "" {
		w.used[item] = true
		return w.helper("article", item), nil
	}
	return "", fmt.Errorf("%q is no code of mob programs", []byte{'$', letter})
}

func pronoun(subject string, form int) string {
	attribute := subject + "." + [...]string{"he", "him", "his"}[form]
	if subject == "me" {
		return attribute
	}
	return fmt.Sprintf("(%s if %s else %q)", attribute, subject, [...]string{"someone", "someone", "someone's"}[form])
}

// text is an expression for a line, with its colour and $-codes.
func (w *writer) text(written string) string {
	var pattern strings.Builder
	var values []string
	for rest := strings.ReplaceAll(w.Markup(written), "%", "%%"); rest != ""; {
		before, after, found := strings.Cut(rest, "$")
		pattern.WriteString(before)
		if rest = after; !found {
			break
		}
		// A sum such as $5 is no code.
		if after == "" || after[0]|0x20 < 'a' || after[0]|0x20 > 'z' {
			pattern.WriteByte('$')
			rest = strings.TrimPrefix(after, "$")
			continue
		}
		value, err := w.code(after[0])
		if err != nil {
			w.problems.Warnf(w.pos, "%v; it is shown as it is", err)
			pattern.WriteByte('$')
			continue
		}
		pattern.WriteString("%s")
		values, rest = append(values, value), after[1:]
	}
	switch {
	case len(values) == 0:
		return quote(strings.ReplaceAll(pattern.String(), "%%", "%"))
	case len(values) > 1:
		return quote(pattern.String()) + " % (" + strings.Join(values, ", ") + ")"
	case pattern.String() == "%s":
		return values[0]
	}
	return quote(pattern.String()) + " % " + values[0]
}

// numbered is the id of the "mob" or "item" with a vnum, or empty if the word is no number.
func (t *translator) numbered(kind, word string) string {
	vnum, err := number(word)
	if err != nil {
		return ""
	}
	return t.helper("as_"+kind, quote(string(t.Ref(vnum))))
}

// name is what to find a "mob" or "item" by, given its vnum or a keyword.
func (w *writer) name(kind, word string) string { return cmp.Or(w.numbered(kind, word), w.text(word)) }

// someone is the character in a room whom a word names, or None.
func (w *writer) someone(word, here string) string {
	if subject, found := w.subject(word); found && !isItem(subject) {
		return subject
	}
	if strings.EqualFold(word, "self") {
		return "me"
	}
	return fmt.Sprintf("find(%s, %s.characters)", w.name("mob", word), here)
}

// anyone is the character anywhere whom a word names, or None.
func (w *writer) anyone(word string) string {
	if subject, found := w.subject(word); found && !isItem(subject) {
		return subject
	}
	return w.helper("anyone", w.name("mob", word))
}

// something is the item among some that a word names, or None.
func (w *writer) something(word, among string) string {
	if subject, found := w.subject(word); found && isItem(subject) {
		return subject
	}
	return fmt.Sprintf("find(%s, %s)", w.name("item", word), among)
}

// place is the room that a vnum or a character's name stands for, or None.
func (w *writer) place(word string) (string, error) {
	if _, err := number(word); err != nil && word != "" {
		return w.helper("room_of", w.anyone(word)), nil
	}
	id, err := w.id("room", word)
	return "room(" + id + ")", err
}

// id is the reference for a vnum, in quotes.
func (w *writer) id(kind, word string) (string, error) {
	vnum, err := number(word)
	if err == nil && !w.Has(kind, vnum) {
		err = fmt.Errorf("%s %d is in none of the files loaded", kind, vnum)
	}
	return quote(string(w.Ref(vnum))), err
}
