package bot

import (
	"cmp"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/world"
)

// move is a spell or action, with what the bot makes of it.
type move struct {
	*def.Skill
	learned, mana int
	// seconds is what a use costs: its lag, and some of the rest that it calls for.
	seconds float64
	// worth ranks it among others of its sort.
	worth float64
	// status is what a boon gives, or a cure ends.
	status           def.Status
	summons, berserk bool
	*timing
}

// timing is when a skill was last used, and may next be tried.
type timing struct{ used, notBefore world.Pulses }

// repertoire is the skills that the bot has a use for, each sort best first.
type repertoire struct {
	attacks, heals, buffs, rallies, cures []*move
	hide                                  *move
	// grip is how it fights: NeedsBareHands, NeedsWeapon, or that with NeedsDagger.
	grip def.Needs
	// syllabus is what it wants to practise: the first core of them before any training.
	syllabus []*def.Skill
	core     int
	timings  map[*def.Skill]*timing
}

// openSkills lists what the character's classes and race allow it now.
func (b *bot) openSkills() []*def.Skill {
	return slices.DeleteFunc(slices.Clone(b.world.Defs.Skills), func(skill *def.Skill) bool {
		access, held := b.ch.Access(skill.Name)
		return (!held || !access.Open()) && b.ch.Learned(skill.Name) == 0
	})
}

// takeStock sorts the character's skills by what they are good for.
func (b *bot) takeStock() {
	open := b.openSkills()
	kit := repertoire{grip: b.chooseGrip(open), timings: b.kit.timings}
	if kit.timings == nil {
		kit.timings = map[*def.Skill]*timing{}
	}
	var passives []*def.Skill
	for _, skill := range open {
		switch {
		case skill.Needs&grips&^kit.grip != 0:
		case skill.Passive != nil:
			if b.helpsInFights(skill.Passive) {
				passives = append(passives, skill)
			}
		default:
			if kit.timings[skill] == nil {
				kit.timings[skill] = &timing{}
			}
			b.file(&kit, &move{Skill: skill, timing: kit.timings[skill], learned: b.ch.Learned(skill.Name), mana: b.ch.ManaCost(skill)})
		}
	}
	kit.arrange(passives)
	b.kit = kit
}

const grips = def.NeedsWeapon | def.NeedsDagger | def.NeedsBareHands

// chooseGrip picks the way of fighting that most of the character's skills want. Bare
// hands must win by two to one, since they go without the bonuses of two weapons.
func (b *bot) chooseGrip(open []*def.Skill) def.Needs {
	const own = 5 // what a combination's own skill counts for
	votes, trained := map[def.Needs]int{}, false
	for _, skill := range open {
		votes[skill.Needs&grips]++
		if slices.Contains(b.ch.Class().Own, skill.Name) {
			votes[skill.Needs&grips] += own
		}
		trained = trained || skill.Passive != nil && skill.Passive.Unarmed > 0
	}
	switch {
	case trained && votes[def.NeedsBareHands] > 2*(votes[def.NeedsWeapon]+votes[def.NeedsDagger]):
		return def.NeedsBareHands
	case votes[def.NeedsDagger] > 0:
		return def.NeedsWeapon | def.NeedsDagger
	}
	return def.NeedsWeapon
}

func (b *bot) helpsInFights(p *def.Passive) bool {
	sum := p.ExtraAttack + p.Avoid + p.Counter + p.Critical + p.Damage + p.Unarmed + p.Absorb + p.SpellPower + p.Healing + p.Meditation
	return sum > 0 || p.OffHand || b.traitsWorth(p.At(b.ch.Level, 100)) > 0
}

// file puts a move with others of its sort, if it is of any use.
func (b *bot) file(kit *repertoire, m *move) {
	spent := max(b.judge.dearness(world.Mana)*float64(m.mana), b.judge.dearness(world.Moves)*float64(m.Moves))
	m.seconds = seconds(cmp.Or(world.Pulses(m.Lag), b.world.Rounds(1))) + spent*b.fullRest()
	switch m.Target {
	case def.TargetEnemy, def.TargetEnemies:
		if m.worth = b.harmDone(m.Skill, nil, percent(b.world.Settings.Combat.BaseChance)) / m.seconds; m.worth > 0 {
			kit.attacks = append(kit.attacks, m)
		}
	case def.TargetSelf, def.TargetAlly, def.TargetParty:
		b.fileBoon(kit, m)
	default:
	}
}

func (b *bot) fileBoon(kit *repertoire, m *move) {
	const (
		lasting   = 25 // rounds, from which a boon is put on before a fight
		leastHeal = 0.08
		follower  = 20 // percent that one adds to the bot's strength
	)
	level := b.ch.Level
	for _, e := range m.Effects {
		switch {
		case e.Control != nil:
			return
		case e.Heal != nil && float64(e.Heal.HP.At(level)) > leastHeal*float64(b.ch.Max(world.HP)):
			m.worth = float64(e.Heal.HP.At(level)) / m.seconds
			kit.heals = append(kit.heals, m)
			return
		case e.Summon != nil:
			m.worth, m.summons = follower*percent(e.Summon.Level), true
			kit.buffs = append(kit.buffs, m)
			return
		case e.Dispel != nil && e.Dispel.Status.Has(def.Poisoned|def.Diseased|def.Blind) && len(m.Effects) == 1:
			m.status = e.Dispel.Status
			kit.cures = append(kit.cures, m)
		case e.Affect != nil && e.Affect.Status == def.Hidden:
			kit.hide = m
		case e.Affect != nil:
			m.status, m.berserk = e.Affect.Status&(def.Sanctuary|def.Hasted), e.Affect.Status.Has(def.Berserk)
			m.worth = b.traitsWorth(e.Affect.At(level, 100)) + float64(e.Affect.Mends)
			brief := m.Needs.Has(def.NeedsFight) || e.Affect.Rounds > 0 && e.Affect.Rounds < lasting
			// A move in a fight must be worth the attack that it displaces.
			if brief && m.worth > 6*m.seconds && !m.berserk {
				kit.rallies = append(kit.rallies, m)
			} else if !brief && m.worth > 2 {
				kit.buffs = append(kit.buffs, m)
			}
			return
		}
	}
}

// arrange ranks the moves, draws up the syllabus, and leaves in hand only what has been learned.
func (kit *repertoire) arrange(passives []*def.Skill) {
	const coreAttacks = 3
	sorts := []*[]*move{&kit.attacks, &kit.heals, &kit.buffs, &kit.rallies, &kit.cures}
	for _, moves := range sorts {
		slices.SortStableFunc(*moves, func(a, b *move) int { return cmp.Compare(b.worth, a.worth) })
	}
	// Of a family only one can be kept up, so only the best is.
	families := map[string]bool{}
	for _, moves := range []*[]*move{&kit.buffs, &kit.rallies} {
		*moves = slices.DeleteFunc(*moves, func(m *move) bool {
			taken := families[m.Family]
			families[m.Family] = m.Family != ""
			return taken
		})
	}
	study := func(moves []*move) {
		for _, m := range moves {
			if m != nil && !slices.Contains(kit.syllabus, m.Skill) {
				kit.syllabus = append(kit.syllabus, m.Skill)
			}
		}
	}
	kit.syllabus = passives
	study(kit.attacks[:min(coreAttacks, len(kit.attacks))])
	if staple := slices.IndexFunc(kit.attacks, func(m *move) bool { return m.Cooldown == 0 && m.Needs&^grips == 0 }); staple >= 0 {
		study(kit.attacks[staple : staple+1])
	}
	study(kit.heals[:min(1, len(kit.heals))])
	study(kit.buffs)
	study([]*move{kit.hide})
	kit.core = len(kit.syllabus)
	for _, moves := range sorts {
		study(*moves)
		*moves = slices.DeleteFunc(*moves, func(m *move) bool { return m.learned == 0 })
	}
	if kit.hide != nil && kit.hide.learned == 0 {
		kit.hide = nil
	}
}

// ready reports whether the bot expects a move to be allowed. It takes the needs in granted as met.
func (b *bot) ready(m *move, granted def.Needs) bool {
	ch := b.ch
	return m.notBefore <= b.world.Now() && ch.Left(world.Mana) >= m.mana && ch.Left(world.Moves) >= m.Moves &&
		(m.Needs == 0 || ch.Meets(m.Needs&^granted) == nil) && (m.Kind != def.Spell || ch.MaySpeak() == nil)
}

// use types a move, and reports whether it was allowed: a refusal takes no time.
func (b *bot) use(m *move, target string) bool {
	if m.Kind == def.Spell {
		b.do("cast '"+m.Name+"'", target)
	} else {
		b.do(m.Command, target)
	}
	now := b.world.Now()
	if b.ch.LagLeft() > 0 {
		m.used = now
		return true
	}
	if m.notBefore = m.used + world.Pulses(m.Cooldown)*world.Second; m.notBefore <= now {
		m.notBefore = now + b.world.Rounds(2)
	}
	return false
}
