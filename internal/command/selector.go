package command

import (
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/text"
)

// Selector is what a player typed to pick things out: "sword", "2.sword",
// "all", "all.coin" or "'long sword'".
type Selector struct {
	Words []string
	Nth   int
	All   bool
}

// Select reads a selector.
func Select(typed string) Selector {
	typed = strings.TrimSpace(typed)
	s := Selector{Nth: 1}
	head, tail, dotted := strings.Cut(typed, ".")
	if n, err := strconv.Atoi(head); dotted && err == nil {
		s.Nth, typed = n, tail
	} else if strings.EqualFold(head, "all") {
		s.All, typed = true, tail
	}
	s.Words = strings.Fields(strings.Trim(typed, `'"`))
	// Keywords have no small words, but alone one may be the start of another: "an" for "anvil".
	if weighty := slices.DeleteFunc(slices.Clone(s.Words), text.IsSmallWord); len(weighty) > 0 {
		s.Words = weighty
	}
	return s
}

// Everything reports whether the selector is a bare "all".
func (s Selector) Everything() bool { return s.All && len(s.Words) == 0 }

// Matches reports whether each word typed starts one of the keywords' words.
func (s Selector) Matches(keywords []string) bool { return s.matches(keywords, text.HasPrefixFold) }

// MatchesWhole reports whether each word typed is one of the keywords' words.
func (s Selector) MatchesWhole(keywords []string) bool { return s.matches(keywords, strings.EqualFold) }

func (s Selector) matches(keywords []string, fits func(part, word string) bool) bool {
	for _, word := range s.Words {
		has := func(keyword string) bool {
			for part := range strings.FieldsSeq(keyword) {
				if fits(part, word) {
					return true
				}
			}
			return false
		}
		if !slices.ContainsFunc(keywords, has) {
			return false
		}
	}
	return len(s.Words) > 0 || s.All
}

// Pick applies a selector to candidates, which it never changes.
func Pick[T any](s Selector, candidates []T, keywords func(T) []string) []T {
	var picked []T
	seen := 0
	for _, candidate := range candidates {
		if !s.Matches(keywords(candidate)) {
			continue
		}
		if seen++; s.All {
			picked = append(picked, candidate)
		} else if seen == s.Nth {
			return []T{candidate}
		}
	}
	return picked
}
