package bot

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// longestFight is the rounds after which the bot gives a fight up.
const longestFight = 90

// bout is one fight as it goes.
type bout struct {
	start  world.Pulses
	before [world.Moves + 1]int
	// healed is the hit points got back on the way, and worst the most lost between two commands.
	healed, worst int
	fled, crowded bool
}

// fight attacks the prey, or with none meets an attack, and sees it through.
func (b *bot) fight(prey *world.Character) {
	defer b.spend(b.spend(fighting))
	ch, room, deaths := b.ch, b.ch.Room, b.deaths
	f := &bout{start: b.world.Now(), before: [...]int{ch.Left(world.HP), ch.Left(world.Mana), ch.Left(world.Moves)}}
	if prey == nil {
		b.exchange(f)
	} else {
		expected, hp := b.judge.forecast(prey), prey.Left(world.HP)
		if b.open(prey); !ch.InFight() && !prey.Removed() && prey.Left(world.HP) == hp {
			b.judge.respect(prey.Proto, afterFlight)
			return
		}
		b.exchange(f)
		if !f.crowded && b.deaths == deaths {
			b.judge.learn(expected, b.outcome(f, hp-max(0, prey.Left(world.HP))))
		}
	}
	if ch.Room == room && b.deaths == deaths && ch.Awake() && !ch.InFight() {
		b.loot()
	}
}

func (b *bot) outcome(f *bout, dealt int) outcome {
	// The first blow comes before any time has passed.
	o := outcome{rounds: 0.5 + float64(b.world.Now()-f.start)/float64(b.world.Rounds(1)), dealt: max(0, dealt)}
	// Healing is not to be counted on in full: it can be fumbled, and mana runs out.
	o.lost = max(0, f.before[world.HP]-b.ch.Left(world.HP)) + f.healed/2
	for pool, before := range f.before {
		o.drained[pool] = max(0, float64(before-b.ch.Left(world.Pool(pool)))/float64(b.ch.Max(world.Pool(pool))))
	}
	return o
}

// open strikes first, from hiding if that allows a better stroke.
func (b *bot) open(prey *world.Character) {
	if b.kit.hide != nil && !b.ch.Has(def.Hidden|def.Invisible) && b.quiet(b.ch.Room) {
		if best := b.bestAttack(prey, def.NeedsHiding); best != nil && best.Needs.Has(def.NeedsHiding) {
			b.use(b.kit.hide, "")
			b.settle()
		}
	}
	if !b.ch.Beside(prey) {
		return
	}
	b.attack(prey)
	if !b.ch.InFight() && b.ch.Beside(prey) {
		b.settle()
		b.do("kill", b.mob(prey))
	}
}

// exchange fights until nobody is fighting the bot.
func (b *bot) exchange(f *bout) {
	ch := b.ch
	giveUp := f.start + b.world.Rounds(2*longestFight) // so that a fight with no way out is reported
	for hp := ch.Left(world.HP); ch.InFight() && b.world.Now() < giveUp; {
		if ch.LagLeft() > 0 || ch.Position < def.Sleeping || ch.Has(def.Held) {
			b.wait(1)
			continue
		}
		f.worst, hp = max(f.worst, hp-ch.Left(world.HP)), ch.Left(world.HP)
		b.stand()
		if b.act(f); ch.LagLeft() == 0 {
			b.wait(world.Second / 2)
		}
	}
}

// act makes the bot's one move of the moment.
func (b *bot) act(f *bout) {
	const hurt, nearlyWon = 0.45, 12
	ch, foe, attackers := b.ch, b.ch.Opponent, b.ch.Attackers()
	if foe == nil {
		if len(attackers) > 0 && ch.Sees(attackers[0]) {
			b.do("kill", b.mob(attackers[0]))
		}
		return
	}
	f.crowded = f.crowded || len(attackers) > 1
	winning := len(attackers) <= 1 && foe.Percent(world.HP) < nearlyWon && ch.Left(world.HP) > f.worst
	desperate := ch.Left(world.HP) < max(ch.Max(world.HP)/5, min(2*f.worst, ch.Max(world.HP)/2))
	endless := b.world.Now()-f.start > b.world.Rounds(longestFight)
	hp := ch.Left(world.HP)
	switch {
	case (desperate && !winning || endless) && !ch.Has(def.Berserk):
		if !f.fled && foe.Proto != nil {
			b.judge.respect(foe.Proto, afterFlight)
			b.trouble = "it last fled from " + string(foe.Proto.ID)
		}
		f.fled = true
		b.do("flee")
	case b.share(world.HP) < hurt && foe.Percent(world.HP) > ch.Percent(world.HP)/2 && (b.heal() || b.quaff()):
		f.healed += max(0, ch.Left(world.HP)-hp)
	case foe.Percent(world.HP) > 50 && b.rally():
	default:
		b.attack(foe)
	}
}

// attack uses the best skill that is ready, if any is.
func (b *bot) attack(foe *world.Character) {
	for range b.kit.attacks {
		best, target := b.bestAttack(foe, 0), ""
		if best == nil {
			return
		}
		if foe != b.ch.Opponent && best.Target == def.TargetEnemy {
			target = b.mob(foe)
		}
		if b.use(best, target) {
			return
		}
	}
}

// bestAttack is the attack that does most for its time against a foe, or nil. It takes the needs in granted as met.
func (b *bot) bestAttack(foe *world.Character, granted def.Needs) (best *move) {
	most, aim := 0.0, hitChance(b.ch, foe)
	for _, m := range b.kit.attacks {
		if m.worth*2 < most { // they are in order, and no foe makes one twice as good
			break
		}
		if !b.ready(m, granted) || !b.suits(m, foe) {
			continue
		}
		if worth := b.harmDone(m.Skill, foe, aim) * percent(m.learned) / m.seconds; worth > most {
			best, most = m, worth
		}
	}
	return best
}

// suits reports whether an attack can be aimed at the foe, and would draw nobody else in.
func (b *bot) suits(m *move, foe *world.Character) bool {
	bystander := func(other *world.Character) bool {
		return other != foe && other.Principal() != b.ch && other.Opponent != b.ch && !other.Protected()
	}
	switch {
	case m.Needs.Has(def.NeedsUnaware) && foe.InFight(),
		m.Needs.Has(def.NeedsWounded) && 3*foe.Left(world.HP) > foe.Max(world.HP):
		return false
	}
	return m.Target != def.TargetEnemies || !slices.ContainsFunc(foe.Room.Characters, bystander)
}

func (b *bot) heal() bool {
	return slices.ContainsFunc(b.kit.heals, func(m *move) bool { return b.ready(m, 0) && b.use(m, "") })
}

func (b *bot) quaff() bool {
	for _, it := range b.ch.Items {
		if b.heals(it) {
			b.do("quaff", b.carried(it))
			return it.Destroyed()
		}
	}
	return false
}

// rally uses one of the boons that last only for a fight.
func (b *bot) rally() bool {
	return slices.ContainsFunc(b.kit.rallies, func(m *move) bool { return b.lacks(m) && b.ready(m, 0) && b.use(m, "") })
}

// buff renews the boons that outlast a fight, and calls up followers.
func (b *bot) buff(f forecast) {
	const reserve, safeFury = 0.3, 0.35
	for _, m := range b.kit.buffs {
		spare := m.mana == 0 || b.share(world.Mana) > reserve
		if spare && b.lacks(m) && (!m.berserk || f.loss < safeFury) && b.ready(m, 0) && !b.ch.InFight() {
			b.use(m, "")
		}
	}
	b.settle()
}

// lacks reports whether a boon would give the bot anything that it has not got.
func (b *bot) lacks(m *move) bool {
	if m.summons {
		return len(b.ch.Followers()) < b.world.Settings.Magic.Followers
	}
	return b.ch.Affect(m.Name) == nil && (m.status == 0 || !b.ch.Has(m.status))
}

// cure lifts what would slow the bot's recovery or blind it.
func (b *bot) cure() {
	for _, m := range b.kit.cures {
		if b.ch.Has(m.status) && b.ready(m, 0) {
			b.stand()
			b.use(m, "")
		}
	}
	if b.ch.Has(def.Blind) {
		b.restUntil(func() bool { return !b.ch.Has(def.Blind) })
	}
}
