package yamlfile

import (
	"fmt"

	"fivefold/internal/text"
)

const (
	// maxComparisons bounds the work of one [Suggester].
	maxComparisons = 1_000_000
	// maxSuggested is the longest word, in bytes, that gets a suggestion.
	maxSuggested = 64
)

// Suggester finds "did you mean" among names that the files themselves define.
// It gives up after a fixed amount of work, since faults times names could
// otherwise grow with the square of the world. Its zero value is ready to use.
type Suggester struct{ compared int }

// Spent reports whether it has given up.
func (s *Suggester) Spent() bool { return s.compared > maxComparisons }

// Nearest is [text.Nearest], until the suggester is spent.
func (s *Suggester) Nearest(word string, candidates []string) (nearest string, found bool) {
	if s.Spent() || len(word) > maxSuggested {
		return "", false
	}
	s.compared += 1 + len(candidates)
	return text.Nearest(word, candidates)
}

// Suggest ends a message with the candidate that word is nearest to, if one is near.
func (s *Suggester) Suggest(word string, candidates []string) string {
	if nearest, found := s.Nearest(word, candidates); found {
		return fmt.Sprintf("; did you mean %q?", nearest)
	}
	return ""
}
