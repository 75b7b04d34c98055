package def

import (
	"math/bits"
	"slices"
	"strings"
)

// Enum is a type that files write as one of a list of names. The value of a
// string type is the name, and that of an integer type is the name's index.
type Enum interface{ Names() []string }

// FlagSet is a bit set that files write as a name or a list of names.
// Name i is bit i.
type FlagSet interface{ FlagNames() []string }

type intEnum interface {
	~int
	Enum
}

type bitSet interface {
	~uint64
	FlagSet
}

// Parse finds the value of an integer [Enum] by its name, in any case.
func Parse[E intEnum](name string) (value E, found bool) {
	i := slices.Index(value.Names(), strings.ToLower(name))
	return E(max(i, 0)), i >= 0
}

// FlagsOf makes a set of the names that it knows.
func FlagsOf[F bitSet](names ...string) (set F) {
	for _, name := range names {
		if i := slices.Index(set.FlagNames(), strings.ToLower(name)); i >= 0 {
			set |= 1 << i
		}
	}
	return set
}

// NamesOf lists the flags in a set.
func NamesOf[F bitSet](set F) []string {
	if set == 0 {
		return nil
	}
	all, names := set.FlagNames(), make([]string, 0, bits.OnesCount64(uint64(set)))
	for rest := uint64(set); rest != 0; rest &= rest - 1 {
		names = append(names, all[bits.TrailingZeros64(rest)])
	}
	return names
}
