// Package record is what is saved, as versioned plain data. A record shares no
// memory with the world, so it may cross goroutines.
package record

import (
	"encoding/json"
	"errors"
	"strings"
)

// Version is the format of [Player] that this build writes.
const Version = 1

// ErrDamaged marks a stored record that cannot be trusted. It is left as it is.
var ErrDamaged = errors.New("the record is damaged")

// Key is the form in which a player's name is unique.
func Key(name string) string { return strings.ToLower(name) }

// Player is everything saved under one name.
type Player struct {
	Version      int      `json:"version"`
	PasswordHash string   `json:"password_hash"`
	Keys         []SSHKey `json:"ssh_keys,omitempty"`
	Rank         string   `json:"rank"`
	Room         string   `json:"room"`
	// FormerName is deleted in the transaction that writes this record.
	FormerName string `json:"-"`
	// Deleted has the name deleted, instead of written.
	Deleted bool `json:"-"`
	Character
}

// Character is what players and the creatures saved with them share.
// Races, classes, skills and prototypes are saved by name.
type Character struct {
	Name       string         `json:"name"`
	Sex        string         `json:"sex,omitempty"`
	Race       string         `json:"race,omitempty"`
	Prototype  string         `json:"prototype,omitempty"`
	Classes    []string       `json:"classes,omitempty"` // in the order taken
	Level      int            `json:"level"`
	Sublevel   int            `json:"sublevel,omitempty"`
	Experience int            `json:"experience,omitempty"`
	Practices  int            `json:"practices,omitempty"`
	Alignment  int            `json:"alignment,omitempty"`
	Gold       int            `json:"gold"`
	Position   string         `json:"position"`
	HP         int            `json:"hp"`
	Mana       int            `json:"mana"`
	Moves      int            `json:"moves"`
	Stats      map[string]int `json:"stats"` // before items and affects
	Skills     map[string]int `json:"skills,omitempty"`
	Affects    []Affect       `json:"affects,omitempty"`
	Items      []Item         `json:"items,omitempty"`
	Sections   Sections       `json:"sections,omitempty"`
}

// Item is one thing and all that is inside it.
type Item struct {
	ID        uint64   `json:"id"`
	Prototype string   `json:"prototype"`
	Level     int      `json:"level"`
	Worn      string   `json:"worn,omitempty"`
	Flags     []string `json:"flags,omitempty"`
	Uses      int      `json:"uses,omitempty"`
	Damage    int      `json:"damage,omitempty"` // points of condition lost
	Lock      string   `json:"lock,omitempty"`
	Liquid    *Liquid  `json:"liquid,omitempty"`
	Decay     int      `json:"decay,omitempty"` // pulses left
	Name      string   `json:"name,omitempty"`  // markup; only if not the prototype's
	Enchanted *Traits  `json:"enchanted,omitempty"`
	Contents  []Item   `json:"contents,omitempty"`
	Sections  Sections `json:"sections,omitempty"`
}

// Liquid is what a vessel holds.
type Liquid struct {
	Name    string `json:"name"`
	Alcohol int    `json:"alcohol,omitempty"`
	Salty   bool   `json:"salty,omitempty"`
}

// Affect is a lasting effect on a character.
type Affect struct {
	Name     string   `json:"name"`
	Level    int      `json:"level"`
	Pulses   int      `json:"pulses"` // left to run
	PerRound int      `json:"per_round,omitempty"`
	Harm     []string `json:"harm,omitempty"`
	Traits
}

// Traits are the changes that an affect or enchantment makes.
type Traits struct {
	Bonuses    map[string]int `json:"bonuses,omitempty"`
	Status     []string       `json:"status,omitempty"`
	Resists    []string       `json:"resists,omitempty"`
	Immune     []string       `json:"immune,omitempty"`
	Vulnerable []string       `json:"vulnerable,omitempty"`
}

// Sections holds each feature's own state, by the feature's name.
type Sections map[string]Section

// Section is one feature's state, in a format that the feature versions.
type Section struct {
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}
