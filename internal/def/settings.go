package def

// Settings is every tunable number, as the layers of level files leave it.
// configs/base.level gives each its default and explains it.
//
// Each field is a table, named by its `level` tag; a map is an indexed table.
// A table's fields go by their Go names, within `range:"low..high"`. The
// `scope` tag of a field, or else of its table, is game (the default), area or
// scenario. An indexed table tagged `list:"true"` is replaced whole by any
// layer that has a row of it.
type Settings struct {
	XP         XPSettings           `level:"xp"`
	Attributes map[int]AttributeRow `level:"attribute" index:"1..25"`
	MobHP      Curve                `level:"mob_hp" scope:"area"`
	Classic    ClassicSettings      `level:"classic"`
}

// XPSettings govern the award of experience.
type XPSettings struct {
	Modifier Decimal `range:"0..1000" scope:"area"`
	MaxGain  int     `range:"1..1000000000" scope:"area"`
	MinGain  int     `range:"0..1000000" scope:"area"`
	Cutoff   int     `range:"1..1000" scope:"area"`
	PartyGap int     `range:"0..1000"`
	MaxECL   int     `range:"0..100"`
}

// AttributeRow is what each attribute gives at one score.
type AttributeRow struct {
	Hit       int `range:"-100..100"`
	Damage    int `range:"-100..100"`
	Carry     int `range:"0..100000"`
	Learn     int `range:"1..100"`
	Practices int `range:"0..100"`
	Armour    int `range:"-1000..1000"`
	HP        int `range:"-100..100"`
}

// ClassicSettings fit classic areas to this game.
type ClassicSettings struct {
	SilverPerGold int `range:"1..1000"`
}
