package def

import (
	"cmp"
	"strings"
)

// Scenario is the part of [Settings] that gives an area a story over time or
// defines a charter. Its tables go by the names that CorsixTH's files use.
//
// A `level` tag that starts with % names a directive. A pointer is a setting
// whose absence means something; it is nil until a file sets it.
type Scenario struct {
	Name       string     `level:"%Name" scope:"area"`
	MapFile    string     `level:"%MapFile" scope:"scenario"`
	Scenarios  string     `level:"%Scenarios" scope:"scenario"` // makes the file a campaign
	Briefing   Translated `level:"%LevelBriefing" scope:"area"`
	Debriefing Translated `level:"%LevelDebriefing" scope:"scenario"`

	Calendar    CalendarSettings      `level:"calendar" scope:"area"`
	Population  map[int]PopulationRow `level:"popn" scope:"area" list:"true"`
	Emergency   EmergencySettings     `level:"emergency" scope:"area"`
	Emergencies map[int]EmergencyRow  `level:"emergency_control" scope:"area" list:"true"`
	Expertise   map[int]ExpertiseRow  `level:"expertise" scope:"area"`

	Charter       CharterSettings       `level:"charter" scope:"scenario"`
	Town          TownSettings          `level:"town" scope:"scenario"`
	Rivals        map[int]RivalRow      `level:"computer" scope:"scenario"`
	Visuals       map[int]AilmentRow    `level:"visuals" scope:"scenario"`
	NonVisuals    map[int]AilmentRow    `level:"non_visuals" scope:"scenario"`
	Apparatus     map[int]ApparatusRow  `level:"objects" scope:"scenario"`
	Wards         map[int]WardRow       `level:"rooms" scope:"scenario" index:"7..9999"`
	Wages         map[int]WageRow       `level:"staff" scope:"scenario" index:"0..3"`
	StaffForHire  map[int]HiringRow     `level:"staff_levels" scope:"scenario" list:"true"`
	StartingStaff map[int]StartStaffRow `level:"start_staff" scope:"scenario"`
	Hospice       HospiceSettings       `level:"gbv" scope:"scenario"`
	Awards        AwardSettings         `level:"awards_trophies" scope:"scenario"`
	WinCriteria   map[int]CriterionRow  `level:"win_criteria" scope:"scenario" list:"true"`
	LoseCriteria  map[int]CriterionRow  `level:"lose_criteria" scope:"scenario" list:"true"`
}

// Translated is a text in any number of languages.
type Translated struct {
	Plain      string
	ByLanguage map[string]string // by code, in lower case
}

// In is the text in a player's language, else in English, else the plain one.
func (t Translated) In(language string) string {
	return cmp.Or(t.ByLanguage[strings.ToLower(language)], t.ByLanguage["en"], t.Plain)
}

// CalendarSettings set the pace of months, each of which has 30 days.
type CalendarSettings struct {
	MonthSeconds int `range:"1..31536000"`
}

// PopulationRow is how much the monthly arrivals grow once Month is completed.
type PopulationRow struct {
	Month  int `range:"0..12000"`
	Change int `range:"-10000..10000"`
}

// EmergencySettings are the time allowed for an emergency, and what a random one is like.
type EmergencySettings struct {
	Days     int `range:"1..36000"`
	Mean     int `range:"1..36000"` // days between random ones
	Variance int `range:"0..36000"` // used as the standard deviation
	Min      int `range:"1..1000"`
	Max      int `range:"1..1000"`
	PercWin  int `range:"0..100"`
	Bonus    int `range:"0..1000000"`
}

// EmergencyRow asks for random emergencies, or plans one.
type EmergencyRow struct {
	Random     *int `range:"0..1"` // counts whatever its value: real files say "Random 0"
	Mean       int  `range:"0..36000"`
	Variance   int  `range:"0..36000"`
	StartMonth int  `range:"0..12000"`
	EndMonth   int  `range:"0..12000"`
	Min        int  `range:"0..1000"`
	Max        int  `range:"0..1000"`
	Illness    int  `range:"0..9999"` // an index of Expertise
	PercWin    int  `range:"0..100"`
	Bonus      int  `range:"0..1000000"` // for each case
}

// ExpertiseRow is an ailment, a way of diagnosis or, if it names a Mob, a monster.
type ExpertiseRow struct {
	Known    bool `scope:"scenario"`
	RschReqd int  `range:"0..1000000000" scope:"scenario"`
	Mob      Ref

	Name      string `scope:"scenario"`
	Ward      int    `range:"0..9999" scope:"scenario"`    // where it is cured, or used
	Fee       int    `range:"0..1000000" scope:"scenario"` // for a cure
	Diagnosis int    `range:"0..100" scope:"scenario"`     // percent of one that a visit gives; 0 for an ailment
	Signs     string `scope:"scenario"`                    // what one sees in a sufferer
}

// The expertise entries that visuals[0] and non_visuals[0] stand for.
const (
	FirstVisual    = 2
	FirstNonVisual = 16
)

// IsAilment reports whether the entry is something to be cured.
func (e ExpertiseRow) IsAilment() bool { return e.Ward != 0 && e.Diagnosis == 0 && e.Mob == "" }

// Frequency is an ailment's weight among the arrivals, and 0 if it does not occur.
func (s *Scenario) Frequency(entry int) int {
	return s.Visuals[entry-FirstVisual].Value + s.NonVisuals[entry-FirstNonVisual].Value
}

// TownSettings are what a charter starts with. Rates are yearly, per 10,000.
type TownSettings struct {
	StartCash     int `range:"0..2000000000"`
	StartRep      int `range:"0..1000"`
	InterestRate  int `range:"0..100000"`
	OverdraftDiff int `range:"0..100000"` // added to InterestRate for an overdraft
}

// RivalRow is another hospice, which takes a share of the arrivals.
type RivalRow struct {
	Playing bool
	Name    string
}

// AilmentRow says how often an ailment occurs, relative to the others.
type AilmentRow struct {
	Value int `range:"0..1000"`
}

// ApparatusRow is one kind of apparatus.
type ApparatusRow struct {
	StartAvail        bool
	StartStrength     int `range:"0..1000"` // uses before repair; 0 never wears
	AvailableForLevel bool
	StartCost         int  `range:"0..1000000000"`
	RschReqd          *int `range:"0..1000000000"` // nil for that of the expertise it serves

	Name   string
	Ward   int `range:"0..9999"` // where it stands; 0 is the entrance, where it sells drinks
	Serves int `range:"0..9999"` // an index of Expertise
}

// WardRow is one kind of ward.
type WardRow struct {
	Cost int `range:"0..1000000000"` // without its apparatus

	Name  string
	Use   WardUse
	Needs int    `range:"0..9999"` // another kind, without which it cannot work
	Text  string // the room's description
}

// WardUse is who sees sufferers in a ward, or else what it is for.
type WardUse string

// The uses of a ward.
const (
	ByNurse        WardUse = "nurse"
	ByDoctor       WardUse = "doctor"
	BySurgeon      WardUse = "surgeon"
	ByPsychiatrist WardUse = "psychiatrist"
	ForTraining    WardUse = "training"
	ForResearch    WardUse = "research"
	ForRest        WardUse = "rest"
)

// WardUses lists them all.
func WardUses() []WardUse {
	return []WardUse{ByNurse, ByDoctor, BySurgeon, ByPsychiatrist, ForTraining, ForResearch, ForRest}
}

// SeesSufferers reports whether the ward is for diagnosis or cure.
func (u WardUse) SeesSufferers() bool { return u != ForTraining && u != ForResearch && u != ForRest }

// WageRow is the least that a nurse, doctor, handyman or receptionist is paid.
type WageRow struct {
	MinSalary int `range:"-1000000..1000000"` // a real file offsets additions with one below 0
}

// HiringRow is who is for hire from Month on.
type HiringRow struct {
	Month         int `range:"0..12000"`
	Nurses        int `range:"0..1000"`
	Doctors       int `range:"0..1000"`
	Handymen      int `range:"0..1000"`
	Receptionists int `range:"0..1000"`
}

// StartStaffRow is one who works in the hospice from the start.
type StartStaffRow struct {
	Doctor, Nurse, Handyman, Receptionist           bool
	Shrink, Surgeon, Researcher, Junior, Consultant bool

	Skill int `range:"0..1000"` // up to 100 it is a percentage, as in real files
}

// HospiceSettings govern rivalry, wages, training, research and remedies.
type HospiceSettings struct {
	AllocDelay int `range:"0..12000"` // months before arrivals go by reputation

	// Junior, doctor, surgeon, psychiatrist, consultant, researcher.
	SalaryAdd            map[int]int `index:"3..8" range:"-1000000..1000000"`
	SalaryAbilityDivisor int         `range:"1..1000000"`

	// Surgeon, psychiatrist, researcher.
	AbilityThreshold map[int]int `index:"0..2" range:"0..1000"`
	TrainingRate     int         `range:"0..10000"`
	// Apparatus 37, 60 and 56.
	TrainingValue map[int]int `index:"0..2" range:"0..10000"`

	ResearchPointsDivisor       int `range:"1..1000000"`
	RschImproveCostPercent      int `range:"0..1000"`
	RschImproveIncrementPercent int `range:"0..1000"`

	StartCost   int `range:"0..1000000"` // of a remedy, for each use
	StartRating int `range:"0..100"`     // a remedy's first effectiveness
	SodaPrice   int `range:"0..1000000"` // of a drink
}

// AwardSettings are the goals and prizes that are judged each year.
type AwardSettings struct {
	CansOfCoke            int `range:"0..1000000000"` // drinks to be sold
	CansOfCokeBonus       int `range:"0..1000000000"`
	Reputation            int `range:"0..1000000"` // real files put it out of reach to withhold the prize
	TrophyReputationBonus int `range:"0..1000000000"`
	TrophyDeathBonus      int `range:"0..1000000000"`
}

// CriterionRow is one condition for winning or losing. All in a Group must
// hold, and any group will do.
type CriterionRow struct {
	// 1 reputation, 2 balance, 3 percent treated, 4 cured, 5 percent killed, 6 value; 0 is unused.
	Criteria int `range:"0..6"`
	MaxMin   int `range:"0..1000"` // 1 is at or above Value, any other at or below
	Value    int `range:"-2000000000..2000000000"`
	Group    int `range:"0..1000"`
	Bound    int `range:"-2000000000..2000000000"` // where a warning starts
}
