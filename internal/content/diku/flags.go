package diku

import (
	mathbits "math/bits"

	"fivefold/internal/def"
)

// bits is a set of classic flags. This package names each by ROM's letter for it.
type bits uint64

const flagLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

func bit(letter byte) bits {
	if letter >= 'a' {
		return 1 << (letter - 'a' + 26)
	}
	return 1 << (letter - 'A')
}

// bitsOf takes a negative number as the 32-bit word that was saved as it.
func bitsOf(n int64) bits {
	if n < 0 {
		return bits(uint32(n))
	}
	return bits(n)
}

func (b bits) has(letter byte) bool { return b&bit(letter) != 0 }

// take removes flags from the set and reports whether it had any of them.
func (b *bits) take(letters string) (had bool) {
	for i := range len(letters) {
		had = had || b.has(letters[i])
		*b &^= bit(letters[i])
	}
	return had
}

// flagTable gives the meaning of a field's flags: under [anyDialect] those that
// all dialects share, and under each dialect its own. A flag that maps to zero
// is understood and needs nothing.
type flagTable[F ~uint64] map[string]map[byte]F

// translate returns the flags that have a meaning here, and those left over.
func (t flagTable[F]) translate(set bits, dialect string) (flags F, rest bits) {
	rest = set
	for todo := uint64(set) & (1<<len(flagLetters) - 1); todo != 0; todo &= todo - 1 {
		letter := flagLetters[mathbits.TrailingZeros64(todo)]
		flag, known := t[anyDialect][letter]
		if !known {
			flag, known = t[dialect][letter]
		}
		if known {
			flags |= flag
			rest &^= bit(letter)
		}
	}
	return flags, rest
}

var actFlags = flagTable[def.MobFlags]{
	anyDialect: {'A': 0, 'B': def.Sentinel, 'C': def.Scavenger, 'F': def.Aggressive, 'H': def.Wimpy,
		'I': def.Pet, 'J': def.Trainer, 'K': def.Teacher},
	rom: {'O': def.Undead, 'W': def.StaysOutdoors, 'Y': def.StaysIndoors, 'a': def.Healer, 'b': def.Teacher},
}

// Merc's and Envy's "hold" is left out: it never stopped a mob from fighting, as [def.Held] does.
var affectFlags = flagTable[def.Status]{
	anyDialect: {'A': def.Blind, 'B': def.Invisible, 'C': def.DetectEvil, 'D': def.DetectInvisible,
		'E': def.DetectMagic, 'F': def.DetectHidden, 'H': def.Sanctuary, 'I': def.Outlined, 'J': def.Infravision,
		'K': def.Cursed, 'M': def.Poisoned, 'N': def.ProtectEvil, 'P': def.Sneaking, 'Q': def.Hidden,
		'R': def.Asleep, 'S': def.Charmed, 'T': def.Flying, 'U': def.PassDoor},
	envy: {'V': def.Swimming, 'X': def.Mute, 'Y': def.Gills, 'b': def.Burning},
	rom: {'G': def.DetectGood, 'O': def.ProtectGood, 'V': def.Hasted, 'W': def.Calm, 'X': def.Diseased,
		'Z': def.DarkVision, 'a': def.Berserk, 'b': def.Swimming, 'c': def.Regenerating, 'd': def.Slowed},
}

var harmFlags = flagTable[def.Harm]{
	anyDialect: {'A': def.Summon, 'B': def.Charm, 'C': def.Magic, 'D': def.Weapons, 'E': def.Bash,
		'F': def.Pierce, 'G': def.Slash, 'H': def.Fire, 'I': def.Cold, 'J': def.Lightning, 'K': def.Acid,
		'L': def.Poison, 'M': def.Negative, 'N': def.Holy, 'O': def.Energy, 'P': def.Mental, 'Q': def.Disease,
		'R': def.Drowning, 'S': def.Light, 'T': def.Sound, 'X': def.Wood, 'Y': def.Silver, 'Z': def.Iron},
}

// ROM's offence flags, in the order of their letters.
const (
	offAreaAttack bits = 1 << iota
	offBackstab
	offBash
	offBerserk
	offDisarm
	offDodge
	_ // fade
	offFast
	offKick
	offKickDirt
	offParry
	offRescue
	offTail
	offTrip
	offCrush
	_ // assists all
	offAssistAlignment
	offAssistRace
)

var offenceSkills = []struct {
	flag bits
	name string
}{
	{offAreaAttack, "area attack"}, {offBackstab, "backstab"}, {offBash, "bash"}, {offBerserk, "berserk"},
	{offDisarm, "disarm"}, {offDodge, "dodge"}, {offKick, "kick"}, {offKickDirt, "dirt kicking"},
	{offParry, "parry"}, {offRescue, "rescue"}, {offTail, "tail"}, {offTrip, "trip"}, {offCrush, "crush"},
}

var assistFlags = flagTable[def.Assists]{
	anyDialect: {'P': def.AssistsAll, 'Q': def.AssistsAlignment, 'R': def.AssistsRace,
		'S': def.AssistsPlayers, 'T': def.AssistsGuard, 'U': def.AssistsKin},
}

var roomFlags = flagTable[def.RoomFlags]{
	anyDialect: {'A': def.Dark, 'C': def.NoMob, 'D': def.Indoors, 'J': def.Private, 'K': def.Safe,
		'L': def.Solitary, 'N': def.NoRecall},
	envy: {'E': def.Indoors, 'O': def.Silent},
	rom:  {'O': def.StaffOnly, 'P': def.StaffOnly},
}

// lockBitFlags are the properties among the lock bits of #ROOMDATA.
var lockBitFlags = flagTable[def.LockFlags]{
	anyDialect: {'E': def.Bashproof, 'F': def.Pickproof, 'G': def.Passproof, 'J': def.Secret},
}

// lockNumbers gives what a door withstands, by its lock number less one.
var lockNumbers = map[string][]def.LockFlags{
	merc: {0, def.Pickproof},
	envy: {0, def.Pickproof, def.Bashproof, def.Pickproof | def.Bashproof, def.Passproof,
		def.Pickproof | def.Passproof, def.Bashproof | def.Passproof, def.Pickproof | def.Bashproof | def.Passproof},
	rom: {0, def.Pickproof, def.Passproof, def.Pickproof | def.Passproof},
}

// Shop stock (N) is destroyed with its bearer, which is all that the flag does elsewhere.
var extraFlags = flagTable[def.ItemFlags]{
	anyDialect: {'A': def.Glowing, 'B': def.Humming, 'E': def.Evil, 'F': def.Unseen, 'G': def.Magical,
		'H': def.NoDrop, 'I': def.Blessed, 'J': def.AntiGood, 'K': def.AntiEvil, 'L': def.AntiNeutral,
		'M': def.NoRemove, 'N': def.Crumbles},
	envy: {'O': def.Tainted},
	rom:  {'P': def.Crumbles, 'T': def.NoLocate, 'U': def.Melts, 'Z': def.NoUncurse},
}

var wearFlags = flagTable[def.Wear]{
	anyDialect: {'B': def.WearFinger, 'C': def.WearNeck, 'D': def.WearBody, 'E': def.WearHead,
		'F': def.WearLegs, 'G': def.WearFeet, 'H': def.WearHands, 'I': def.WearArms, 'J': def.WearShield,
		'K': def.WearAbout, 'L': def.WearWaist, 'M': def.WearWrist, 'N': def.WearWield, 'O': def.WearHold},
	rom: {'Q': def.WearFloat},
}

var weaponFlags = flagTable[def.WeaponFlags]{
	anyDialect: {'A': def.Flaming, 'B': def.Frost, 'C': def.Vampiric, 'D': def.Sharp, 'F': def.TwoHanded,
		'G': def.Shocking},
}
