package bot

import (
	"cmp"

	"fivefold/internal/def"
	"fivefold/internal/play/combat"
	"fivefold/internal/rules/melee"
	"fivefold/internal/world"
)

// How much more dangerous a kind of mob is thought to be, after each of these.
const (
	afterFlight  = 1.25
	afterDeath   = 1.8
	afterVictory = 0.95
)

// judge foretells how a fight would go, from how the latest ones went.
type judge struct {
	ch *world.Character
	// offence is the damage that the bot does in a round, in blows of a usual weapon.
	offence average
	// exposure is the share that it really loses of what a mob's blows should do.
	exposure average
	// drain is the share of each pool that a round uses up.
	drain  [world.Moves + 1]average
	feared map[*def.Mob]float64
}

// average is a ratio in which older fights count for less.
type average struct{ sum, weight float64 }

func (a *average) add(amount, weight float64) {
	const memory = 0.85
	a.sum, a.weight = a.sum*memory+amount, a.weight*memory+weight
}

func (a *average) value() float64 { return a.sum / max(a.weight, 1e-9) }

func newJudge(ch *world.Character) judge {
	const rounds = 4 // that the first guess counts for
	return judge{ch: ch, offence: average{1.5 * rounds, rounds}, exposure: average{rounds, rounds}, feared: map[*def.Mob]float64{}}
}

func (j *judge) respect(mob *def.Mob, more float64) { j.feared[mob] = cmp.Or(j.feared[mob], 1) * more }

// overcame takes the edge off the fear of a kind of mob.
func (j *judge) overcame(mob *def.Mob) {
	if fear, feared := j.feared[mob]; feared {
		j.feared[mob] = max(1, fear*afterVictory)
	}
}

// forecast is how a fight should go.
type forecast struct {
	rounds float64
	loss   float64 // of the bot's full hit points
	// blow and threat are a round's usual damage to the mob and to the bot, before the judge's corrections.
	blow, threat float64
}

func (j *judge) forecast(mob *world.Character) forecast {
	const (
		cunning = 1.25 // of a mob that has skills
		// sure is how much of the bot's damage is taken to need no aim.
		sure = 0.3
	)
	ch, s := j.ch, j.ch.World().Settings
	f := forecast{
		blow:   float64(s.WeaponDamage.At(ch.Level)) * (sure + (1-sure)*hitChance(ch, mob)),
		threat: float64(max(1, mob.NaturalDamage().Mean()+mob.Stat(def.Damroll))) * hitChance(mob, ch),
	}
	if mob.Has(def.Sanctuary) {
		f.blow *= percent(s.Combat.SanctuaryPercent)
	}
	f.blow *= max(percent(mob.Exposure(j.harm()).Percent(s)), sure/2)
	if mob.Has(def.Hasted) {
		f.threat *= 2
	}
	if len(mob.Proto.Skills)+len(mob.Proto.Behaviours) > 0 {
		f.threat *= cunning
	}
	f.rounds = float64(mob.Left(world.HP)) / max(f.blow*j.offence.value(), 0.1)
	f.loss = f.rounds * f.threat * j.exposure.value() * cmp.Or(j.feared[mob.Proto], 1) / float64(ch.Max(world.HP))
	return f
}

// harm is the kind that the bot's blows do.
func (j *judge) harm() def.Harm {
	if weapon := j.ch.Weapon(def.SlotWield); weapon != nil {
		return weapon.Proto.Weapon.Attack.Harm | def.Weapons
	}
	return def.Bash | def.Weapons
}

// outcome is how a fight with one mob went.
type outcome struct {
	rounds      float64
	dealt, lost int
	drained     [world.Moves + 1]float64
}

func (j *judge) learn(f forecast, o outcome) {
	j.offence.add(float64(o.dealt)/f.blow, o.rounds)
	j.exposure.add(float64(o.lost)/f.threat, o.rounds)
	for pool, share := range o.drained {
		j.drain[pool].add(share, o.rounds)
	}
}

// dearness is the share of a full rest that a point of a pool costs. Pools fill
// side by side, so one that drains more slowly than hit points is nearly free.
func (j *judge) dearness(pool world.Pool) float64 {
	const least, level, most = 0.1, 0.4, 0.8
	haste := j.drain[pool].value() / max(j.drain[world.HP].value(), 1e-9)
	return min(max(level*haste, least), most) / float64(j.ch.Max(pool))
}

func hitChance(attacker, defender *world.Character) float64 {
	return percent(melee.HitChance(attacker.World().Settings, combat.AttackRating(attacker), combat.Defence(defender, attacker)))
}

func percent(n int) float64 { return float64(n) / 100 }
