package def

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/text"
)

// Check is one of the fifteen skill checks, or none.
type Check int

// The checks, by their numbers.
const (
	NoCheck Check = iota
	Lockpick
	ElectronicLockpick
	AttachDetonator
	AttachRemoteDetonator
	PlantBomb
	PlantRemoteBomb
	Crowbar
	SmashDoor
	DisarmTrap
	Unjam
	NoticeDart
	Lie
	AttachSpecial
	AttachSpecialElectronic
	DisarmElectronicTrap
	CheckCount
)

var checkNames = [CheckCount]string{"none", "lockpick", "electronic-lockpick", "attach-detonator",
	"attach-remote-detonator", "plant-bomb", "plant-remote-bomb", "crowbar", "smash-door", "disarm-trap", "unjam",
	"notice-dart", "lie", "attach-special", "attach-special-electronic", "disarm-electronic-trap"}

func (c Check) String() string { return checkNames[c] }

// UnmarshalText reads a check's name or number.
func (c *Check) UnmarshalText(b []byte) error {
	i, err := nameOrNumber("check", string(b), checkNames[:])
	*c = Check(i)
	return err
}

// Merge is a way for one item to be worked into another.
type Merge int

// The kinds of merge, by their numbers.
const (
	Destruction Merge = iota
	Combine
	TreatArmour
	ExplosiveMerge
	EasyMerge
	ElectronicMerge
	UseItem
	UseItemHard
)

var mergeNames = [...]string{"destruction", "combine", "treat-armour", "explosive", "easy", "electronic", "use-item", "use-item-hard"}

func (m Merge) String() string { return mergeNames[m] }

// UnmarshalText reads a kind of merge by its name or number.
func (m *Merge) UnmarshalText(b []byte) error {
	i, err := nameOrNumber("kind of merge", strings.ReplaceAll(string(b), "armor", "armour"), mergeNames[:])
	*m = Merge(i)
	return err
}

func nameOrNumber(what, written string, names []string) (int, error) {
	name := strings.NewReplacer("_", "-", " ", "-").Replace(strings.ToLower(strings.TrimSpace(written)))
	if n, err := strconv.Atoi(name); err == nil && n >= 0 && n < len(names) {
		return n, nil
	}
	if i := slices.Index(names, name); i >= 0 {
		return i, nil
	}
	if nearest, found := text.Nearest(name, names); found {
		return 0, fmt.Errorf("there is no %s %.64q; did you mean %q?", what, written, nearest)
	}
	return 0, fmt.Errorf("there is no %s %.64q; use a number from 0 to %d, or %s", what, written, len(names)-1, text.List(names, "or"))
}
