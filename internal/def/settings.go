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
	Clock     ClockSettings     `level:"clock"`
	Players   PlayerSettings    `level:"players"`
	Advance   AdvanceSettings   `level:"advance"`
	XP        XPSettings        `level:"xp"`
	Combat    CombatSettings    `level:"combat"`
	Death     DeathSettings     `level:"death"`
	Recovery  RecoverySettings  `level:"recovery"`
	Travel    TravelSettings    `level:"travel"`
	Reset     ResetSettings     `level:"reset" scope:"area"`
	NPC       NPCSettings       `level:"npc"`
	Trade     TradeSettings     `level:"trade"`
	Gear      GearSettings      `level:"gear"`
	Magic     MagicSettings     `level:"magic"`
	Classic   ClassicSettings   `level:"classic"`
	Recruits  RecruitSettings   `level:"recruits"`
	Tinker    TinkerSettings    `level:"tinker"`
	Community CommunitySettings `level:"community"`
	Morale    MoraleSettings    `level:"morale"`
	Story     StorySettings     `level:"story"`

	Attributes map[int]AttributeRow `level:"attribute" index:"3..25"`
	Terrains   map[int]TerrainRow   `level:"terrain" index:"0..14"`
	Kinds      map[int]KindRow      `level:"kind" index:"0..29"`
	Invaders   map[int]InvaderRow   `level:"invaders" scope:"area"`
	// Mobs tunes classic mobs, by vnum.
	Mobs map[int]MobRow `level:"mobs" index:"1..999999999" scope:"area"`

	MobHP        Curve `level:"mob_hp" scope:"area"`
	MobMana      Curve `level:"mob_mana" scope:"area"`
	MobDamage    Curve `level:"mob_damage" scope:"area"`
	MobGold      Curve `level:"mob_gold" scope:"area"`
	UsualArmour  Curve `level:"usual_armour"`
	WeaponDamage Curve `level:"weapon_damage"`
	ItemArmour   Curve `level:"item_armour"`
	ItemCost     Curve `level:"item_cost"`
	PetCost      Curve `level:"pet_cost"`
	SpellDamage  Curve `level:"spell_damage"`
	GunDamage    Curve `level:"gun_damage"`
	BlastDamage  Curve `level:"blast_damage"`
	TrapDamage   Curve `level:"trap_damage" scope:"area"`
	LockPick     Curve `level:"lock_pick" scope:"area"`
	LockSmash    Curve `level:"lock_smash" scope:"area"`

	Scenario
}

// ClockSettings set the pace of the game.
type ClockSettings struct {
	RoundSeconds  int `range:"1..60"`
	HourSeconds   int `range:"5..3600"`
	StartHour     int `range:"0..23"`
	Sunrise       int `range:"0..23"`
	Sunset        int `range:"0..23"`
	WeatherChange int `range:"0..100"`
}

// PlayerSettings describe a new character and a lost link.
type PlayerSettings struct {
	HP              int `range:"1..100000"`
	Mana            int `range:"0..100000"`
	ManaPerFactor   int `range:"0..10000"`
	Moves           int `range:"1..100000"`
	Practices       int `range:"0..10000"`
	Gold            int `range:"0..1000000"`
	Attribute       int `range:"3..25"`
	Prime           int `range:"3..25"`
	Skill           int `range:"0..100"`
	CarryItems      int `range:"1..500"`
	LinkDeadSeconds int `range:"1..86400"`
}

// AdvanceSettings govern levels, multiclassing and learning.
type AdvanceSettings struct {
	TopLevel         int     `range:"2..1000"`
	Cost             int     `range:"1..1000000"`
	FirstMulticlass  int     `range:"1..1000"`
	SecondMulticlass int     `range:"1..1000"`
	ThirdMulticlass  int     `range:"1..1000"`
	SpecialistFactor Decimal `range:"0.01..100"`
	MulticlassFactor Decimal `range:"0.01..100"`
	LaterFactor      Decimal `range:"0..100"`
	SpecialistAdept  int     `range:"1..100"`
	ManaDivisor      int     `range:"1..100"`
	MovesDivisor     int     `range:"1..100"`
	TrainPrime       int     `range:"1..100"`
	TrainOther       int     `range:"1..100"`
	AttributeLimit   int     `range:"3..25"`
	PrimeLimit       int     `range:"3..25"`
	ImproveChance    int     `range:"0..1000"`
	ImproveAward     int     `range:"0..10000"`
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

// CombatSettings govern blows.
type CombatSettings struct {
	BaseRating        int `range:"0..10000"`
	PerLevel          int `range:"0..1000"`
	PerHitroll        int `range:"0..1000"`
	BaseChance        int `range:"0..100"`
	ChanceDivisor     int `range:"1..1000"`
	MinChance         int `range:"0..100"`
	MaxChance         int `range:"0..100"`
	ArmourWorth       int `range:"0..1000"`
	BodyArmour        int `range:"1..10"`
	LimbArmour        int `range:"1..10"`
	DownPenalty       int `range:"0..1000"`
	MaxAvoid          int `range:"0..100"`
	UnarmedPercent    int `range:"0..1000"`
	OffHandChance     int `range:"0..100"`
	SanctuaryPercent  int `range:"0..100"`
	ProtectPercent    int `range:"0..100"`
	ResistPercent     int `range:"0..100"`
	VulnerablePercent int `range:"100..1000"`
	BrandPercent      int `range:"0..1000"`
	SharpChance       int `range:"0..100"`
	VenomChance       int `range:"0..100"`
	FleeChance        int `range:"0..100"`
	Alignment         int `range:"1..1000"`
	AlignmentDrift    int `range:"1..10000"`
}

// DeathSettings govern dying and what is left behind.
type DeathSettings struct {
	Incapacitated     int `range:"-1000..0"`
	Dying             int `range:"-1000..0"`
	Dead              int `range:"-1000..0"`
	FreeLevel         int `range:"0..1000"`
	LossPercent       int `range:"0..100"`
	MobCorpseHours    int `range:"1..1000"`
	PlayerCorpseHours int `range:"1..1000"`
	MorgueFee         int `range:"0..100000"`
}

// RecoverySettings govern mending, hunger and thirst.
type RecoverySettings struct {
	Fighting            int `range:"0..1000"`
	Standing            int `range:"0..1000"`
	Resting             int `range:"0..1000"`
	Sleeping            int `range:"0..1000"`
	Steps               int `range:"1..60"`
	HungryPercent       int `range:"0..100"`
	SickPercent         int `range:"0..100"`
	RegenerationPercent int `range:"100..1000"`
	FullHours           int `range:"1..1000"`
	DraughtHours        int `range:"1..1000"`
	DrunkHours          int `range:"1..1000"`
	PoisonHours         int `range:"1..1000"`
}

// TravelSettings govern moving about.
type TravelSettings struct {
	StepLag       int `range:"0..40"`
	FlyingPercent int `range:"0..100"`
	RecallPercent int `range:"0..100"`
	ScanRooms     int `range:"1..10"`
	DrownPercent  int `range:"0..100"`
	Crowd         int `range:"2..100000"`
}

// ResetSettings say when an area is restocked.
type ResetSettings struct {
	EmptyMinutes int `range:"1..10000"`
	BusyMinutes  int `range:"1..10000"`
	ScarceChance int `range:"0..100"`
}

// NPCSettings govern what mobs do by themselves.
type NPCSettings struct {
	Seconds        int `range:"1..600"`
	WanderChance   int `range:"0..100" scope:"area"`
	ScavengeChance int `range:"0..100" scope:"area"`
	ChatterChance  int `range:"0..100" scope:"area"`
	AssistChance   int `range:"0..100" scope:"area"`
	SkillChance    int `range:"0..100" scope:"area"`
	HabitChance    int `range:"0..100" scope:"area"`
	Skill          int `range:"1..100"`
	WimpyPercent   int `range:"0..100"`
	AggressionGap  int `range:"0..1000" scope:"area"`
	BeginnerLevel  int `range:"0..1000"`
}

// TradeSettings govern shops and services.
type TradeSettings struct {
	SellPercent int `range:"1..100000"`
	BuyPercent  int `range:"0..100000"`
	Shelf       int `range:"0..500"`
	PetLimit    int `range:"0..20"`
}

// GearSettings govern items.
type GearSettings struct {
	LevelGap    int `range:"0..1000"`
	LitterHours int `range:"1..10000"`
}

// MagicSettings govern spells and skills.
type MagicSettings struct {
	CostNumerator  int `range:"0..100000"`
	FumblePercent  int `range:"0..100"`
	SaveChance     int `range:"0..100"`
	SavePerLevel   int `range:"0..100"`
	SavePerBonus   int `range:"0..100"`
	SaveResistance int `range:"0..100"`
	DispelChance   int `range:"0..100"`
	Followers      int `range:"0..20"`
	ItemLag        int `range:"0..100"`
	DisarmRounds   int `range:"1..1000"`
	PortalHours    int `range:"1..1000"`
	StealPercent   int `range:"0..100"`
}

// ClassicSettings fit classic areas to this game.
type ClassicSettings struct {
	SilverPerGold int `range:"1..1000"`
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

// TerrainRow describes one [Terrain].
type TerrainRow struct {
	Moves int `range:"0..1000"`
}

// KindRow holds the defaults of one [ItemKind].
type KindRow struct {
	Weight      Decimal `range:"0..100000"`
	CostPercent int     `range:"0..100000"`
}
