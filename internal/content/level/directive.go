package level

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// languagePattern fits "fr", "pt-br" and CorsixTH's "zh(s)".
var languagePattern = regexp.MustCompile(`^[a-z][a-z0-9_()-]{0,15}$`)

// directive reads what follows a "%".
func (p *parser) directive() error {
	p.more()
	name := "%" + p.until(func(r rune) bool { return r == '=' || r == '"' || unicode.IsSpace(r) })
	k, known := p.directiveKey(name)
	assigns := p.more() && p.skip("=") && p.more()
	switch {
	case !known && (!assigns || !strings.HasPrefix(p.rest(), `"`)):
		return nil
	case !assigns:
		return fmt.Errorf(`%s needs "=" and a text on the same line, as in %[1]s = "..."`, k)
	}

	// The text of an unknown directive is read too, lest its lines be taken for definitions.
	value, err := p.value()
	switch {
	case err != nil:
		return err
	case !value.quoted && p.more():
		return fmt.Errorf(`%s has more than one word; put a straight quote (") at each end of the text`, k)
	case known:
		p.set(k, value)
	}
	p.checkComment(value)
	return nil
}

// directiveKey finds a directive, or reports why it cannot.
func (p *parser) directiveKey(name string) (k key, known bool) {
	head, language, translated := strings.Cut(name, ".")
	var names []string
	for _, t := range p.layer.schema.tables {
		if !t.isDirective() {
			break
		}
		names = append(names, t.name)
		if strings.EqualFold(name, t.name) {
			return key{field: t.fields[0]}, true
		}
		if t.typ != translatedType {
			continue
		}
		translations := t.name + translatedSuffix
		names = append(names, translations)
		code := strings.ToLower(language)
		switch {
		case strings.EqualFold(head, translations) && languagePattern.MatchString(code):
			return key{field: t.fields[0], language: code}, true
		case strings.EqualFold(head, translations), strings.EqualFold(head, t.name):
			p.errorf("cannot read %s; name a language as in %s.en", clip(name), translations)
			return key{}, false
		}
	}
	if translated && p.layer.schema.table(head) == nil {
		name = head // one warning serves all its languages
	}
	p.warnUnknown("directive", name, names)
	return key{}, false
}
