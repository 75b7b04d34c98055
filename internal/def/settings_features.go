package def

// RecruitSettings govern captured creatures.
type RecruitSettings struct {
	PartyLimit    int `range:"0..20"`
	CaptureHealth int `range:"1..100000"`
	HungerHours   int `range:"1..100000"`
	WarnHours     int `range:"0..100000"`
	StarveDamage  int `range:"0..100000"`
	StableFee     int `range:"0..100000"`
}

// TinkerSettings govern what uses skill checks.
type TinkerSettings struct {
	Seconds        int `range:"0..60"`
	Moves          int `range:"0..1000"`
	HeavyMoves     int `range:"0..1000"`
	Trivial        int `range:"1..100"`
	FirstRank      int `range:"1..100"`
	SecondRank     int `range:"1..100"`
	Electronics    int `range:"1..100"`
	ToolWear       int `range:"0..100"`
	RepairPoints   int `range:"1..100"`
	JamChance      int `range:"0..100"`
	WearChance     int `range:"0..100"`
	PerReliability int `range:"0..100"`
	LongestFuse    int `range:"1..1000"`
	Frequencies    int `range:"1..1000"`
	Planted        int `range:"1..1000"`
	Attachments    int `range:"1..20"`
}

// MoraleSettings say what moves morale.
type MoraleSettings struct {
	Victory  int `range:"0..100"`
	Meal     int `range:"0..100"`
	Level    int `range:"0..100"`
	Death    int `range:"0..100"`
	Flight   int `range:"0..100"`
	Starving int `range:"0..100"`
	Drift    int `range:"0..100"`
}

// MobRow tunes one classic mob.
type MobRow struct {
	RecruitChance int `range:"0..100"`
}
