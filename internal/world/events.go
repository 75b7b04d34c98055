package world

import (
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Events are what features can listen for.
type Events struct {
	Started  Event[*World] // every feature is installed
	Round    Event[*World]
	Reloaded Event[*Reload] // Defs has been replaced
	Watched  Event[Watched]
	Hour     Event[*World]

	Created   Event[*Character] // a new player, not yet in a room
	Linked    Event[*Character] // a connection took charge of a player, and has been shown nothing yet
	Joined    Event[*Character] // a player came into the world
	Resumed   Event[*Character] // a new connection took over a player's body
	Described Event[*Character] // its client has changed, since it was Linked
	Prompting Event[*Character] // the step is over, and a player who takes news is about to be prompted; a listener may only Publish
	Removing  Event[*Character] // a character is about to leave the world for good
	Deleting  Event[*Character] // a player is about to be removed, and its record with it
	Spawned   Event[*Character] // a reset put a mob in its room
	Restored  Event[*Character] // staff made it whole

	Entered   Event[Entry] // by any means
	Stepped   Event[*Step] // through an exit
	Reset     Event[*Area]
	DoorMoved Event[*Exit]   // each side of a door that was opened, closed or locked, other than by a reset
	Mended    Event[Shutter] // someone put a door to rights

	Said    Event[Speech]
	Shown   Event[Sighting] // only in a room that has a player
	Offered Event[*Offer]
	Gave    Event[Gift]
	Looted  Event[Haul]
	Gold    Event[GoldChange] // for keeping accounts: a listener must change nothing

	Drained      Event[*Character] // hit points, mana or moves are below their maximum
	FightStarted Event[*Character]
	Damaged      Event[*Blow]
	Healed       Event[Healing]
	// Defeated is raised by whatever defeats a character, after [Hooks].Defeat.
	Defeated Event[*Defeat]
	Gained   Event[*Character] // experience
	Advanced Event[*Character]
	Used     Event[SkillUse]
	Ate      Event[Meal]

	Starved Event[*Character] // a player's mob has gone another hour unfed
	Fitting Event[Fitting]

	AffectAdded Event[*Affect] // also when restored
	AffectEnded Event[*Affect]
	Decaying    Event[*Item] // its time is up; it is destroyed next

	// These let a feature add lines to what a player is being shown.
	Score      Event[*Sheet]
	Considered Event[*Sheet]
	Examined   Event[*Sheet] // an item or a door
	Surveyed   Event[*Sheet] // the viewer's room
	Help       Event[*HelpQuery]

	Unhelped Event[string] // a player found no help on this topic
}

// Hooks are where features can change or forbid things.
type Hooks struct {
	MayEnter   Hook[*Step] // by any means but staff's; Exit is nil unless walking
	Leaving    Hook[*Step] // through an exit, once MayEnter allows it; it may move or remove anyone
	MayHarm    Hook[Harming]
	MayTake    Hook[Taking] // out of the item
	MayLift    Hook[Taking] // the item itself
	MayOrder   Hook[Ordering]
	MayDismiss Hook[Ordering]
	MayWrite   Hook[*Character] // anything that other players will read
	MayDelete  Hook[*Character] // a player's own character, for good
	MayOpen    Hook[Opening]
	MayTurnKey Hook[Opening]
	Damage     Hook[*Blow] // may change Amount
	// Defeat runs while the victim is still in the room: First may spare it,
	// Early rewards, Usual may claim it, and Last disposes of it.
	Defeat   Hook[*Defeat]
	Recovery Hook[*Recovery] // an error stops it
}

// Entry is an arrival in a room. From is nil for one who was nowhere.
type Entry struct {
	Who  *Character
	From *Room
}

// Speech is words said aloud in a room, to whoever is there.
type Speech struct {
	Who   *Character
	Words text.Text
}

// Sighting is an act being told to a room.
type Sighting struct {
	Act      Act
	Template text.Template
	Room     *Room
	Passing  bool // a coming or going, which not all notice
}

// Offer is a gift held out to a protected mob, which declines unless a listener accepts.
type Offer struct {
	To       *Character
	Accepted bool
}

// Gift is an item, or else gold, that has changed hands.
type Gift struct {
	From, To *Character
	Item     *Item
	Gold     int
}

// Haul is gold that has been taken from a mob's corpse.
type Haul struct {
	Who  *Character
	Gold int
}

// Healing is hit points restored by a spell or a skill.
type Healing struct{ By, Who *Character }

// Harming is an intent to hurt.
type Harming struct{ Attacker, Victim *Character }

// Taking is an intent to lay hands on an item.
type Taking struct {
	Who  *Character
	Item *Item
}

// Ordering is a master's intent to give a follower an order.
type Ordering struct{ Master, Follower *Character }

// SkillUse is an attempt at a skill that could teach something.
type SkillUse struct {
	Who   *Character
	Skill string
}

// Fitting lets a feature add traits to an item that is worn.
type Fitting struct {
	Item *Item
	Add  func(*def.Traits)
}

// Meal is a character eating an item.
type Meal struct {
	Who  *Character
	Food *Item
}

// Recovery is how fast a character is about to mend, in percent of the usual.
type Recovery struct {
	Who     *Character
	Percent int
}

// Sheet is a report being put together for Viewer about a character or an item.
type Sheet struct {
	Viewer  *Character
	Subject *Character
	Item    *Item
	Exit    *Exit
	Closely bool // examined, not just looked at
	Lines   []text.Text
}

// Addf adds a line, formatted as [text.F] does.
func (s *Sheet) Addf(format string, args ...any) { s.Lines = append(s.Lines, text.F(format, args...)) }

// Text is the lines so far.
func (s *Sheet) Text() text.Text { return text.Join(s.Lines, "\n") }

// HelpQuery gathers the help pages that features make from their data.
type HelpQuery struct{ Pages []*def.Help }
