package world

import (
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
)

// Character is a player or a mob. It holds only what all features share.
type Character struct {
	// First comes what is read of everyone in a room, so that it is fetched from memory together.
	Proto    *def.Mob // nil for a player
	Player   *Player  // nil for a mob
	Room     *Room    // nil while nowhere
	Position def.Position
	Name     text.Text
	Opponent *Character // set by Fight
	// Master gives this mob its orders, and answers for what it does.
	Master    *Character
	Seat      *Item // the furniture it rests on
	Sex       def.Sex
	Alignment int
	world     *World
	pools     [poolCount]int
	derived

	Parts
	class.Career
	Keywords  []string
	Race      *def.Race
	Origin    *def.MobSpawn // what a reset made it from
	Practices int
	Items     []*Item    // carried and worn; changed only by moving items
	Leader    *Character // set by Follow
	Grouped   bool       // in its leader's party
	// Owner is the player with whom this mob is saved; see [Character.Adopt].
	Owner *Character

	tuning       *def.Settings // of the area that a mob came from
	base         [def.StatCount]int
	gold         int
	skills       map[string]int
	affects      []*Affect
	worn         [def.SlotCount]*Item
	followers    []*Character
	attackers    int
	strongestFoe int
	scripted     int // how many of its Items have a script
	busyUntil    Pulses
	removed      bool

	// What was saved but cannot be used in this game is carried along as it is.
	dormantItems []record.Item
	unclaimed    record.Sections
}

// Player is what only a player's character has.
type Player struct {
	PasswordHash string
	Keys         []record.SSHKey
	// Address is where the latest connection came from.
	Address string
	// SavedRoom stands in for the room of a player who is lent while offline.
	SavedRoom def.Ref
	// Concluded logs the outcome of the command that last waited for the [Keeper].
	Concluded func(outcome string)
	// Course, if set, is a walk under way. The player's next commands wait for its end.
	Course Course
	// Question, if set, gets the next line typed. It returns false if that was no answer.
	Question func(answer string) bool
	// QuestionPrompt, if set, is the prompt while the Question is open.
	QuestionPrompt text.Text
	// SecretPrompt, if set, is the prompt while the Question is open, and hides the answer.
	SecretPrompt text.Text

	// Last comes what is read of every listener, since the character lies just after.
	Persona
	prompting
	Conn link.ConnID // 0 while link-dead
	Rank def.Rank
	// Client describes the latest connection, and ScreenReaderChoice, if set, overrules it.
	Client             link.Client
	ScreenReaderChoice *bool
	// Unseen hides a member of staff from lower ranks.
	Unseen bool
	// Duelling is the player's consent to harm, and be harmed by, other players.
	Duelling bool
	// Waiting holds the player's commands until an errand off the loop, such as a build, is answered.
	Waiting  bool
	Comforts Comforts
}

// World is the world that the character is in.
func (ch *Character) World() *World { return ch.world }

// IsPlayer reports whether the character is a player's own.
func (ch *Character) IsPlayer() bool { return ch.Player != nil }

// Rank is a player's rank. A mob has the lowest.
func (ch *Character) Rank() def.Rank {
	if ch.Player == nil {
		return def.Player
	}
	return ch.Player.Rank
}

// Is reports whether the character is a mob with any of these flags.
func (ch *Character) Is(flags def.MobFlags) bool { return ch.Proto != nil && ch.Proto.Flags.Has(flags) }

// Adjustment is the level adjustment of the character's race.
func (ch *Character) Adjustment() int {
	if ch.Race == nil {
		return 0
	}
	return ch.Race.Adjustment
}

// ECL is the effective character level: how strong the character counts as.
func (ch *Character) ECL() int { return ch.FightingLevel() + ch.Adjustment() }

// FightingLevel is the level at which it fights: an owned mob's is no higher than its owner's ECL.
func (ch *Character) FightingLevel() int {
	if ch.Owner != nil {
		return min(ch.Level, ch.Owner.ECL())
	}
	return ch.Level
}

// Good reports whether the character is of good alignment.
func (ch *Character) Good() bool { return ch.Alignment >= ch.world.Settings.Combat.Alignment }

// Evil reports whether the character is of evil alignment.
func (ch *Character) Evil() bool { return ch.Alignment <= -ch.world.Settings.Combat.Alignment }

// Leaning is the character's alignment in a word.
func (ch *Character) Leaning() string {
	switch {
	case ch.Good():
		return "good"
	case ch.Evil():
		return "evil"
	}
	return "neutral"
}

// Awake reports whether the character notices what goes on.
func (ch *Character) Awake() bool { return ch.Position > def.Sleeping }

// Beside reports whether both characters are in the same room.
func (ch *Character) Beside(other *Character) bool {
	return other != nil && ch.Room != nil && ch.Room == other.Room
}

// Removed reports whether the character has left the world for good.
func (ch *Character) Removed() bool { return ch.removed }

// Lag keeps the character from acting for at least this long.
func (ch *Character) Lag(span Pulses) { ch.busyUntil = max(ch.busyUntil, ch.world.now+span) }

// LagLeft is how long until the character can act.
func (ch *Character) LagLeft() Pulses { return max(0, ch.busyUntil-ch.world.now) }

// Changed asks for the character to be saved, if it is a player or owned by one.
// Moving gold, items and experience does this by itself.
func (ch *Character) Changed() {
	switch {
	case ch.removed:
	case ch.Owner != nil:
		ch.Owner.Changed()
	case ch.IsPlayer():
		ch.world.changed.Add(ch)
	}
}

// Gold is what is in the character's purse.
func (ch *Character) Gold() int { return ch.gold }

// GoldRoom is how much more gold the purse can hold.
func (ch *Character) GoldRoom() int { return def.MaxGold - ch.gold }

// AddGold changes the purse, within 0 and [def.MaxGold]. Callers check first.
func (ch *Character) AddGold(amount int) {
	ch.setGold(min(max(ch.gold+amount, 0), def.MaxGold))
	ch.Changed()
}

// RecallRoom is where recall and death lead from where the character is.
func (ch *Character) RecallRoom() *Room {
	if ch.Room != nil {
		if room := ch.world.rooms[ch.Room.Area.Def.Recall]; room != nil {
			return room
		}
	}
	return ch.world.Start
}

// Remove takes the character out of the world for good, with all that it carries.
func (ch *Character) Remove() {
	if ch.removed {
		return
	}
	w := ch.world
	ch.Changed()
	w.Events.Removing.Emit(ch)
	ch.removed = true
	ch.Withdraw()
	ch.Follow(nil)
	for _, follower := range ch.Followers() {
		follower.Follow(nil)
	}
	for _, affect := range ch.affects {
		affect.timer.Stop()
	}
	for len(ch.Items) > 0 {
		ch.Items[0].Destroy()
	}
	ch.setGold(0)
	switch {
	case ch.IsPlayer():
		w.players.Remove(ch)
		w.changed.Remove(ch)
		w.names.remove(string(ch.Name))
	case ch.Owner == nil:
		forget(w.mobCount, ch.Proto)
	}
}

// UsualPosition is the position that the character takes when left alone.
func (ch *Character) UsualPosition() def.Position {
	if ch.Proto == nil || ch.Proto.Position == nil {
		return def.Standing
	}
	return max(*ch.Proto.Position, def.Sleeping)
}

// Behaviours lists a mob's ways. The healer flag brings the one of that name.
func (ch *Character) Behaviours() []*def.Behaviour {
	if ch.Proto == nil {
		return nil
	}
	var all []*def.Behaviour
	for _, name := range ch.Proto.Behaviours {
		all = append(all, ch.world.behaviours[name])
	}
	if healer := ch.world.behaviours["healer"]; healer != nil && ch.Is(def.Healer) {
		all = append(all, healer)
	}
	return all
}
