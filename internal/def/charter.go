package def

// Charter is a scenario that players can take.
type Charter struct {
	ID       string // its file's name, by which it is saved
	Name     string
	Scenario *Scenario
	// Map is the area of which each charter gets a private copy.
	Map *Area
	// Campaign is the name of the one that it belongs to, and After the charter to be won first.
	Campaign string
	After    *Charter
}

// CharterSettings are the rules of a hospice that CorsixTH's tables do not give.
type CharterSettings struct {
	Office Ref `scope:"game"` // where charters are taken; the start room if there is none such

	PrizeGold       int `range:"0..1000000000"`
	PrizeExperience int `range:"0..1000000000"`
	PrizeShare      int `range:"0..100"` // percent of the days that a partner must have served

	Arrivals      int `range:"0..3000"` // each month, if there is no popn
	Patience      int `range:"1..36000"`
	ReceptionDays int `range:"0..36000"`
	WorkDays      int `range:"1..360"`
	Stamina       int `range:"1..10000"`
	RestDays      int `range:"0..360"`

	NovicePercent     int `range:"0..100"`
	FatalPercent      int `range:"0..100"`
	SpellPercent      int `range:"0..100"`
	ThirstPercent     int `range:"0..100"`
	SpecialistPercent int `range:"0..100"`
	RepairModifier    int `range:"-100..100"`

	CureReputation      int `range:"0..1000"`
	LeaveReputation     int `range:"0..1000"`
	DeathReputation     int `range:"0..1000"`
	EmergencyReputation int `range:"0..1000"`
	RivalReputation     int `range:"0..1000"`

	ImprovePercent int `range:"0..100"`
	LoanLimit      int `range:"0..1000000000"`
	Goodwill       int `range:"0..1000000"`
}
