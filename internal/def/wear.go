package def

// Wear is the set of places where an item may be worn.
type Wear uint64

// The places.
const (
	WearLight Wear = 1 << iota
	WearFinger
	WearNeck
	WearBody
	WearHead
	WearLegs
	WearFeet
	WearHands
	WearArms
	WearShield
	WearAbout
	WearWaist
	WearWrist
	WearWield
	WearHold
	WearFloat
)

// FlagNames implements [FlagSet].
func (Wear) FlagNames() []string {
	return []string{"light", "finger", "neck", "body", "head", "legs", "feet", "hands", "arms", "shield",
		"about", "waist", "wrist", "wield", "hold", "float"}
}

// Has reports whether any of the places is in the set.
func (w Wear) Has(places Wear) bool { return w&places != 0 }

// Slot holds one worn item.
type Slot int

// The slots. From SlotLight to SlotHold they are the classic wear locations plus one.
const (
	NotWorn Slot = iota
	SlotLight
	SlotLeftFinger
	SlotRightFinger
	SlotNeck
	SlotThroat
	SlotBody
	SlotHead
	SlotLegs
	SlotFeet
	SlotHands
	SlotArms
	SlotShield
	SlotAbout
	SlotWaist
	SlotLeftWrist
	SlotRightWrist
	SlotWield
	SlotHold
	SlotFloat
	SlotOffHand
	SlotCount
)

// Names implements [Enum].
func (Slot) Names() []string { return slotNames }

// slotNames is made once, since every save asks for it.
var slotNames = []string{"none", "light", "left_finger", "right_finger", "neck", "throat", "body", "head",
	"legs", "feet", "hands", "arms", "shield", "about", "waist", "left_wrist", "right_wrist",
	"wield", "hold", "float", "off_hand"}

func (s Slot) String() string { return s.Names()[s] }

// Takes is the place that an item must fit to go in the slot.
func (s Slot) Takes() Wear {
	return [SlotCount]Wear{0, WearLight, WearFinger, WearFinger, WearNeck, WearNeck, WearBody, WearHead,
		WearLegs, WearFeet, WearHands, WearArms, WearShield, WearAbout, WearWaist, WearWrist, WearWrist,
		WearWield, WearHold, WearFloat, WearWield}[s]
}
