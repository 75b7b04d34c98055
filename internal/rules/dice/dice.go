// Package dice is the game's only source of chance.
package dice

import (
	"hash/fnv"
	"math/rand/v2"

	"fivefold/internal/def"
)

// Stream is one named run of rolls. Streams of one seed are independent, so a
// new roll in one feature does not disturb another's.
type Stream struct {
	random   *rand.Rand
	scripted []int
}

// NewStream makes the stream of this name from a seed.
func NewStream(seed uint64, name string) *Stream {
	hash := fnv.New64a()
	hash.Write([]byte(name))
	return &Stream{random: rand.New(rand.NewPCG(seed, hash.Sum64()))}
}

// Script sets the next rolls, for tests. Each is held to the range asked for.
func (s *Stream) Script(rolls ...int) { s.scripted = rolls }

// Between rolls a number from low to high, both included.
func (s *Stream) Between(low, high int) int {
	if high <= low {
		return low
	}
	if len(s.scripted) > 0 {
		roll := s.scripted[0]
		s.scripted = s.scripted[1:]
		return min(max(roll, low), high)
	}
	return low + s.random.IntN(high-low+1)
}

// Percent rolls 1 to 100 and reports whether that does not exceed chance.
func (s *Stream) Percent(chance int) bool { return s.Between(1, 100) <= chance }

// Roll throws the dice.
func (s *Stream) Roll(d def.Dice) int {
	total := d.Bonus
	if d.Sides > 0 {
		for range d.Count {
			total += s.Between(1, d.Sides)
		}
	}
	return total
}

// Pick chooses one of a non-empty list.
func Pick[T any](s *Stream, choices []T) T { return choices[s.Between(0, len(choices)-1)] }

// Shuffle mixes a list in place.
func Shuffle[T any](s *Stream, list []T) {
	for i := range list {
		j := s.Between(i, len(list)-1)
		list[i], list[j] = list[j], list[i]
	}
}
