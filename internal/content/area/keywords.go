package area

import (
	"slices"
	"strings"
	"unicode"

	"fivefold/internal/text"
)

var articles = []string{"a", "an", "the", "some"}

// keywords tidies those that were stated, or else takes them from the name.
func keywords(stated []string, name string) []string {
	if words := splitKeywords(stated); len(words) > 0 {
		return words
	}
	name = strings.ReplaceAll(strings.ToLower(name), "’", "'")
	var words []string
	for word := range strings.FieldsSeq(name) {
		word = strings.TrimSuffix(strings.TrimFunc(word, isPunctuation), "'s")
		words = append(words, word)
		if strings.Contains(word, "-") {
			words = append(words, strings.Split(word, "-")...)
		}
	}
	words = distinct(slices.DeleteFunc(words, func(word string) bool {
		return word == "" || text.IsSmallWord(word)
	}))
	if len(words) == 0 {
		return splitKeywords([]string{name})
	}
	return words
}

// splitKeywords lets "brass key" and "brass, key" stand for two keywords.
func splitKeywords(stated []string) []string {
	return distinct(strings.FieldsFunc(strings.ToLower(strings.Join(stated, " ")), func(r rune) bool {
		return unicode.IsSpace(r) || r == ','
	}))
}

func distinct(words []string) []string {
	seen := map[string]bool{}
	return slices.DeleteFunc(words, func(word string) bool {
		repeated := seen[word]
		seen[word] = true
		return repeated
	})
}

func isPunctuation(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }

func withoutArticle(name string) string {
	if first, rest, found := strings.Cut(name, " "); found && slices.Contains(articles, strings.ToLower(first)) {
		return strings.TrimSpace(rest)
	}
	return name
}
