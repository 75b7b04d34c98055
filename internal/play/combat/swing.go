package combat

import (
	"cmp"

	"fivefold/internal/def"
	"fivefold/internal/rules/melee"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Stroke says how a blow differs from an ordinary one.
type Stroke struct {
	Percent int       // of the usual damage; 0 is 100
	Bonus   int       // damage added after that
	Noun    text.Text // in place of the weapon's
	Harm    def.Harm  // in place of the weapon's
	OffHand bool
	// Sure cannot be parried or dodged, though it can miss.
	Sure bool
	// routine marks the blows of a round, which a player may have summed up.
	routine bool
}

// Swing aims one blow, and returns the damage done and whether it landed.
func Swing(ch, victim *world.Character, stroke Stroke) (damage int, landed bool) {
	w := ch.World()
	weapon := ch.Weapon(def.SlotWield)
	if stroke.OffHand {
		weapon = ch.Weapon(def.SlotOffHand)
	}
	attack := attackOf(ch, weapon)
	noun := cmp.Or(stroke.Noun, text.Plain(attack.Noun))
	defence := Defence(victim, ch)
	ch.Provoke(victim)
	if stroke.routine {
		countSwing(ch, victim)
	}
	if !w.Dice("combat").Percent(melee.HitChance(w.Settings, AttackRating(ch), defence)) {
		world.Act{Actor: ch, Target: victim, Text: noun, Routine: stroke.routine}.Show("$n's $t misses $N.")
		return 0, false
	}
	if !stroke.Sure && avoids(victim, ch, stroke.routine) {
		return 0, false
	}
	blow := world.Blow{
		Attacker: ch, Victim: victim, Noun: noun, Melee: true, Routine: stroke.routine,
		Harm:   cmp.Or(stroke.Harm, attack.Harm, def.Bash),
		Amount: melee.Scale(rollDamage(ch, weapon), cmp.Or(stroke.Percent, 100)) + stroke.Bonus,
	}
	if blow.Harm.Has(def.Bash | def.Pierce | def.Slash) {
		blow.Harm |= def.Weapons
	}
	damage = w.Strike(blow)
	afterHit(ch, victim, weapon, damage, stroke.routine)
	return damage, true
}

func attackOf(ch *world.Character, weapon *world.Item) def.Attack {
	switch {
	case weapon != nil:
		return weapon.Proto.Weapon.Attack
	case ch.Proto != nil:
		return ch.Proto.Attack
	}
	return def.Attack{Noun: "punch", Harm: def.Bash}
}

// AttackRating is how well a character aims.
func AttackRating(ch *world.Character) int {
	s := ch.World().Settings
	combatNumber := s.Combat.BaseRating
	if class := ch.Class(); class != nil {
		combatNumber = class.CombatNumber
	}
	return melee.Attack(s, combatNumber, ch.FightingLevel(), ch.Stat(def.Hitroll)+ch.From(def.Strength).Hit)
}

// Defence is how hard a character is for an attacker to hit.
func Defence(ch, attacker *world.Character) int {
	s := ch.World().Settings
	defence := melee.Defence(s, ch.FightingLevel(), ch.Stat(def.Armour), ch.From(def.Dexterity).Armour)
	if helpless(ch) || !ch.Sees(attacker) && (ch.IsPlayer() || ch.Has(def.Blind)) {
		defence -= s.Combat.DownPenalty
	}
	if attacker.Has(def.Blind) {
		defence += s.Combat.DownPenalty
	}
	return defence
}

func helpless(ch *world.Character) bool { return ch.Position != def.Standing || ch.Has(def.Held) }

// avoids rolls once against the sum of the defender's parries and dodges.
func avoids(defender, attacker *world.Character, routine bool) bool {
	talents := defender.Talents(func(p *def.Passive) int { return p.Avoid })
	if len(talents) == 0 || helpless(defender) {
		return false
	}
	w := defender.World()
	roll, reach := w.Dice("combat").Between(1, 100), 0
	for _, talent := range talents {
		reach = min(reach+talent.Passive.Avoid*defender.Learned(talent.Name)/100, w.Settings.Combat.MaxAvoid)
		if roll > reach {
			continue
		}
		world.Act{Actor: defender, Target: attacker, Routine: routine}.Show(cmp.Or(talent.Message, "$n avoid[s] $N's attack."))
		defender.Exercise(talent.Name)
		if triggers(defender, func(p *def.Passive) int { return p.Counter }) {
			Swing(defender, attacker, Stroke{Noun: "counter", Sure: true, routine: routine})
		}
		return true
	}
	return false
}

// triggers rolls against the sum of one kind of talent, and exercises those that gave it.
func triggers(ch *world.Character, kind func(*def.Passive) int) bool {
	chance := ch.Talent(kind)
	if chance == 0 || !ch.World().Dice("combat").Percent(chance) {
		return false
	}
	ch.ExerciseTalents(kind)
	return true
}

// BaseDamage is the dice of a character's blow with a weapon, which may be nil.
// A mob keeps its own dice, unless a player has armed it with something better.
func BaseDamage(ch *world.Character, weapon *world.Item) def.Dice {
	s := ch.World().Settings
	switch {
	case ch.Proto != nil && (weapon == nil || ch.Owner == nil || weapon.Damage().Mean() < ch.NaturalDamage().Mean()):
		return ch.NaturalDamage()
	case weapon != nil:
		return weapon.Damage()
	}
	percent := s.Combat.UnarmedPercent + ch.Talent(func(p *def.Passive) int { return p.Unarmed })
	return def.DiceAround(melee.Scale(s.WeaponDamage.At(ch.Level), percent))
}

func rollDamage(ch *world.Character, weapon *world.Item) int {
	w := ch.World()
	rolls := w.Dice("combat")
	damage := rolls.Roll(BaseDamage(ch, weapon))
	if weapon != nil && ch.IsPlayer() {
		damage = weapon.Degraded(damage)
	}
	damage = max(1, damage+ch.Stat(def.Damroll)+ch.From(def.Strength).Damage)
	damage = melee.Scale(damage, 100+ch.Talent(func(p *def.Passive) int { return p.Damage }))
	ch.ExerciseTalents(func(p *def.Passive) int { return p.Damage + p.Unarmed })
	sharp := weapon != nil && weapon.Proto.Weapon.Flags.Has(def.Sharp) && rolls.Percent(w.Settings.Combat.SharpChance)
	if sharp || triggers(ch, func(p *def.Passive) int { return p.Critical }) {
		damage *= 2
	}
	return damage
}

var brands = [...]struct {
	flag def.WeaponFlags
	harm def.Harm
	noun text.Text
}{
	{def.Flaming, def.Fire, "flame"}, {def.Frost, def.Cold, "frost"},
	{def.Shocking, def.Lightning, "spark"}, {def.Vampiric, def.Negative, "leeching"},
}

// afterHit deals what rides on a blow: a weapon's brands and venom, and a burning victim's answer.
func afterHit(ch, victim *world.Character, weapon *world.Item, damage int, routine bool) {
	w := ch.World()
	extra := melee.Scale(damage, w.Settings.Combat.BrandPercent)
	// A player who dies in the recall room is still there, but out of the fight.
	stillAtIt := func() bool { return extra > 0 && ch.Beside(victim) && victim.InFight() }
	for _, brand := range brands {
		if weapon != nil && weapon.Proto.Weapon.Flags.Has(brand.flag) && stillAtIt() {
			dealt := w.Strike(world.Blow{Attacker: ch, Victim: victim, Amount: extra, Harm: brand.harm, Noun: brand.noun, Routine: routine})
			if brand.flag == def.Vampiric {
				ch.Add(world.HP, dealt)
			}
		}
	}
	if weapon != nil && weapon.Flags.Has(def.Tainted) && stillAtIt() && !victim.Has(def.Poisoned) &&
		w.Dice("combat").Percent(w.Settings.Combat.VenomChance) {
		victim.Sicken(weapon.Level)
	}
	if victim.Has(def.Burning) && stillAtIt() {
		w.Strike(world.Blow{Attacker: victim, Victim: ch, Amount: extra, Harm: def.Fire, Noun: "blaze", Routine: routine})
	}
}
