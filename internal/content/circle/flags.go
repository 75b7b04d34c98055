package circle

import (
	mathbits "math/bits"
	"strconv"
	"strings"

	"fivefold/internal/def"
)

// bits is a set of Circle's flags. This package names each by its letter.
type bits uint64

const (
	flagLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// unknownBit stands for any flag beyond the first word.
	unknownBit bits = 1 << (len(flagLetters) - 1)
	// wideWords is how many words tbaMUD writes for each set.
	wideWords = 4
)

func parseBits(word string) (set bits, ok bool) {
	if n, err := strconv.ParseInt(word, 10, 64); err == nil {
		return bits(uint32(n)), true
	}
	for _, letter := range word {
		i := strings.IndexRune(flagLetters, letter)
		if i < 0 {
			return 0, false
		}
		set |= 1 << i
	}
	return set, word != ""
}

// take removes flags from the set and reports whether it had any of them.
func (b *bits) take(letters string) (had bool) {
	before := *b
	taken, _ := parseBits(letters)
	*b &^= taken
	return *b != before
}

// translate takes from the set the flags that the table knows, and returns their meaning.
func translate[F ~uint64](set *bits, table map[byte]F) (flags F) {
	for todo := uint64(*set) & (1<<len(flagLetters) - 1); todo != 0; todo &= todo - 1 {
		i := mathbits.TrailingZeros64(todo)
		if flag, known := table[flagLetters[i]]; known {
			flags |= flag
			*set &^= 1 << i
		}
	}
	return flags
}

// A flag that maps to zero is the server's own bookkeeping.
var (
	roomFlags = map[byte]def.RoomFlags{'a': def.Dark, 'c': def.NoMob, 'd': def.Indoors, 'e': def.Safe,
		'i': def.Private, 'k': def.StaffOnly, 'o': 0, 'p': 0}

	mobFlags = map[byte]def.MobFlags{'b': def.Sentinel, 'c': def.Scavenger, 'd': 0, 'f': def.Aggressive,
		'h': def.Wimpy, 's': def.Protected}
	immunities = map[byte]def.Harm{'n': def.Charm, 'o': def.Summon}

	// affects are as tbaMUD numbers them, which is one higher than Circle 3 does.
	affects = map[byte]def.Status{'a': 0, 'b': def.Blind, 'c': def.Invisible, 'd': def.DetectEvil | def.DetectGood,
		'e': def.DetectInvisible, 'f': def.DetectMagic, 'g': def.DetectHidden, 'h': def.Swimming, 'i': def.Sanctuary,
		'j': 0, 'k': def.Cursed, 'l': def.Infravision, 'm': def.Poisoned, 'n': def.ProtectEvil, 'o': def.ProtectGood,
		'p': def.Asleep, 'r': def.Flying, 's': def.Gills, 't': def.Sneaking, 'u': def.Hidden, 'w': def.Charmed}

	itemFlags = map[byte]def.ItemFlags{'a': def.Glowing, 'b': def.Humming, 'f': def.Unseen, 'g': def.Magical,
		'h': def.NoDrop, 'i': def.Blessed, 'j': def.AntiGood, 'k': def.AntiEvil, 'l': def.AntiNeutral}

	wearFlags = map[byte]def.Wear{'b': def.WearFinger, 'c': def.WearNeck, 'd': def.WearBody, 'e': def.WearHead,
		'f': def.WearLegs, 'g': def.WearFeet, 'h': def.WearHands, 'i': def.WearArms, 'j': def.WearShield,
		'k': def.WearAbout, 'l': def.WearWaist, 'm': def.WearWrist, 'n': def.WearWield, 'o': def.WearHold}
)
