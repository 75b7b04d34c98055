package world

import (
	"fivefold/internal/def"
	"fivefold/internal/rules/melee"
)

// Pool is something that a character spends and recovers.
type Pool int

// The pools.
const (
	HP Pool = iota
	Mana
	Moves
	poolCount
)

// Stat is the stat that holds the pool's maximum.
func (p Pool) Stat() def.Stat { return def.MaxHP + def.Stat(p) }

// Left is what the character has of a pool.
func (ch *Character) Left(pool Pool) int { return ch.pools[pool] }

// Max is the most that the character can have of a pool.
func (ch *Character) Max(pool Pool) int { return max(1, ch.Stat(pool.Stat())) }

// Percent is how full a pool is.
func (ch *Character) Percent(pool Pool) int { return max(0, 100*ch.Left(pool)/ch.Max(pool)) }

// Add changes a pool, within its bounds. Hit points can go below 0 and move the
// character's position with them, but only [World.Strike] defeats anyone.
func (ch *Character) Add(pool Pool, amount int) {
	floor := 0
	if pool == HP {
		floor = ch.world.Settings.Death.Dead
	}
	if ch.Player != nil {
		ch.Player.unmoved = false
	}
	was := ch.pools[pool]
	ch.pools[pool] = min(max(was+amount, floor), ch.Max(pool))
	switch {
	case pool != HP || ch.pools[HP] == was:
	case ch.pools[HP] <= 0:
		ch.Position = melee.PositionAt(ch.world.Settings, ch.pools[HP])
	case ch.Position < def.Sleeping:
		ch.Position = def.Resting
	}
	if ch.pools[pool] < ch.Max(pool) {
		ch.world.Events.Drained.Emit(ch)
	} else if pool == HP && !ch.InFight() {
		ch.strongestFoe = 0
	}
}

// Set changes a pool as [Character.Add] does.
func (ch *Character) Set(pool Pool, value int) { ch.Add(pool, value-ch.pools[pool]) }

// Refill fills every pool.
func (ch *Character) Refill() {
	for pool := range poolCount {
		ch.Set(pool, ch.Max(pool))
	}
}

// Whole reports whether every pool is full.
func (ch *Character) Whole() bool {
	return ch.Left(HP) >= ch.Max(HP) && ch.Left(Mana) >= ch.Max(Mana) && ch.Left(Moves) >= ch.Max(Moves)
}

// Condition describes the character's wounds, to follow "is".
func (ch *Character) Condition() string {
	switch percent := ch.Percent(HP); {
	case percent >= 100:
		return "unhurt"
	case percent >= 80:
		return "a little scratched"
	case percent >= 60:
		return "bruised and cut"
	case percent >= 40:
		return "badly hurt"
	case percent >= 20:
		return "gravely wounded"
	}
	return "close to the end"
}
