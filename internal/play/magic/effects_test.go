package magic_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

// TestEveryEffect uses each spell and action on a stage set for one of its
// effects at a time. With -v it shows what everyone was told.
func TestEveryEffect(t *testing.T) {
	defs := stageGame(t)
	for _, skill := range shippedSkills(defs) {
		for i, effect := range skill.Effects {
			t.Run(fmt.Sprintf("%s/%d", skill.Name, i+1), func(t *testing.T) {
				t.Parallel()
				p := &performance{stage: newStage(t, defs, skill), effect: effect}
				p.cast()
				check := p.prepare()
				p.perform()
				check()
				gametest.CheckWorld(t, p.World())
			})
		}
	}
}

// performance is one use of a skill, to show one of its effects.
type performance struct {
	*stage
	effect *def.Effect
	args   string
	target *world.Character // whom the effect should fall on
	heard  string           // by the user
}

// cast chooses whom the skill is aimed at, and makes them the sort that the effect works on.
func (p *performance) cast() {
	rescues := slices.ContainsFunc(p.skill.Effects, func(e *def.Effect) bool { return e.Controls(def.ControlRescue) })
	switch target := p.skill.Target; {
	case target == def.TargetSelf:
		p.target = p.user
	case target == def.TargetParty:
		p.target = p.friend
	case target == def.TargetAlly, rescues:
		p.target, p.args = p.friend, "bram"
	case target == def.TargetEnemies:
		p.target = p.foe
	case target == def.TargetDistant:
		p.foe.MoveTo(p.room("lane"))
		fallthrough
	default:
		p.target, p.args = p.foe, "dummy"
	}
	switch p.effect.Only {
	case def.OnlyEvil:
		p.target.Alignment = -1000
	case def.OnlyGood:
		p.target.Alignment = 1000
	case def.OnlyUndead:
		undead := *p.target.Proto
		undead.Flags |= def.Undead
		p.target.Proto = &undead
	default:
	}
	if p.effect.OnSelf {
		p.target = p.user
	}
}

func (p *performance) perform() {
	line := p.skill.Command
	if p.skill.Kind == def.Spell {
		line = "cast " + p.skill.Name
	}
	mana, moves := p.user.Left(world.Mana), p.user.Left(world.Moves)
	p.Do("Alda", "") // hears out the setting of the stage
	p.Type("Alda", line+" "+p.args)
	for _, heard := range p.Drain() {
		p.t.Logf("%s| %s", heard.Name, heard.Line)
		p.expect(!debris.MatchString(heard.Line), "%q is garbled", heard.Line)
		if heard.Name == "Alda" {
			p.heard += heard.Line + "\n"
		}
	}
	p.expect(p.heard != "" && !strings.Contains(p.heard, "Nothing comes"), "the user is not told that it worked")
	p.expect(p.user.LagLeft() > 0, "it takes no time")
	if !slices.ContainsFunc(p.skill.Effects, func(e *def.Effect) bool { return e.Heal != nil }) {
		p.expect(mana-p.user.Left(world.Mana) == p.user.ManaCost(p.skill) && moves-p.user.Left(world.Moves) == p.skill.Moves, "its price is not paid")
	}
}

// prepare sets the stage for the effect, and returns the check that it happened.
func (p *performance) prepare() func() {
	switch e := p.effect; {
	case e.Damage != nil:
		return p.damage(e.Damage)
	case e.Heal != nil:
		return p.heal(e.Heal)
	case e.Affect != nil:
		return p.affect(e.Affect)
	case e.Dispel != nil:
		return p.dispel(e.Dispel)
	case e.Summon != nil:
		return p.summon(e.Summon)
	case e.Create != nil:
		return p.create(e.Create)
	case e.Enchant != nil:
		return p.enchant(e.Enchant)
	case e.Stun != nil:
		return func() { p.expect(p.target.LagLeft() == p.World().Rounds(*e.Stun), "the target is not stunned") }
	case e.Move != nil:
		return p.move(*e.Move)
	case e.Reveal != nil:
		return p.reveal(*e.Reveal)
	case e.Control != nil:
		return p.control(*e.Control)
	}
	return p.untested()
}

func (p *performance) untested() func() {
	p.t.Fatal("this test cannot check such an effect")
	return nil
}

func (p *performance) damage(d *def.DamageEffect) func() {
	theirs, own := p.target.Left(world.HP), p.user.Left(world.HP)
	// Every die shows 1, which is half the average.
	least := max(1, p.Defs.Settings.SpellDamage.At(stageLevel)*d.Power/200)
	return func() {
		hits, dealt := 0, 0
		for _, blow := range p.blows {
			if blow.Victim == p.target && blow.Noun.Unstyled() == cmp.Or(d.Noun, p.skill.Name) && blow.Amount >= least && d.Harm&^blow.Harm == 0 {
				hits, dealt = hits+1, dealt+blow.Amount
			}
		}
		p.expect(hits == d.Hits && p.target.Left(world.HP) <= theirs-dealt, "%d blows of at least %d landed, want %d", hits, least, d.Hits)
		p.expect(p.user.Left(world.HP)-own == dealt*d.Drain/100, "the user gained %d of %d", p.user.Left(world.HP)-own, dealt)
	}
}

func (p *performance) heal(h *def.HealEffect) func() {
	want := map[world.Pool]int{}
	for pool, curve := range map[world.Pool]def.Curve{world.HP: h.HP, world.Mana: h.Mana, world.Moves: h.Moves} {
		if curve.At(stageLevel) != 0 {
			want[pool] = p.target.Left(pool) + curve.At(stageLevel)
			if p.target == p.user {
				want[pool] -= map[world.Pool]int{world.Mana: p.user.ManaCost(p.skill), world.Moves: p.skill.Moves}[pool]
			}
		}
	}
	return func() {
		p.expect(len(want) > 0, "it changes nothing")
		for pool, left := range want {
			p.expect(p.target.Left(pool) == left, "%s is %d, want %d", pool.Stat(), p.target.Left(pool), left)
		}
	}
}

func (p *performance) affect(a *def.AffectEffect) func() {
	w, before := p.World(), statsOf(p.target)
	return func() {
		if traits := a.At(stageLevel, 100); a.Hurts+a.Mends == 0 || len(traits.Describe()) > 0 {
			p.expectTraits(p.target, traits, before)
		}
		p.foe.LeaveFight()
		hp := p.target.Left(world.HP)
		p.Pass(w.Rounds(1))
		p.expect(cmp.Compare(p.target.Left(world.HP), hp) == cmp.Compare(a.Mends, a.Hurts), "a round took hit points from %d to %d", hp, p.target.Left(world.HP))
		p.lasts(cmp.Or(w.Rounds(a.Rounds), w.Hours(a.Hours.At(stageLevel))), func() bool { return p.target.Affect(p.skill.Name) != nil })
		p.expect(statsOf(p.target) == before && !p.target.Has(a.Status), "it outlasts its end")
		p.expect(p.skill.WearOff != "", "it has no wear_off")
		p.expect(!p.target.IsPlayer() || slices.Contains(p.Drain(), gametest.Heard{Name: string(p.target.Name), Line: p.skill.WearOff.Unstyled()}), "its end is not told")
	}
}

// lasts fails unless something holds until the pulse given, and no longer.
func (p *performance) lasts(until world.Pulses, holds func() bool) {
	p.t.Helper()
	p.Pass(until - p.World().Now() - 1)
	p.expect(holds(), "it ends early")
	p.Pass(1)
	p.expect(!holds(), "it ends late")
}

func (p *performance) dispel(d *def.DispelEffect) func() {
	names := def.NamesOf(d.Status)
	if d.Status == 0 {
		names = []string{"armour"}
	}
	for _, name := range names {
		p.target.AddAffect(&world.Affect{Name: name, Traits: def.Traits{Status: def.FlagsOf[def.Status](name)}}, p.World().Hours(1))
	}
	return func() {
		for _, name := range names {
			p.expect(p.target.Affect(name) == nil, "%s is still there", name)
		}
	}
}

func (p *performance) summon(s *def.SummonEffect) func() {
	return func() {
		followers := p.user.Followers()
		mob := followers[len(followers)-1]
		if mob.Proto == nil || mob.Proto.ID != s.Mob {
			p.t.Fatal("nothing came")
		}
		p.expect(mob.Master == p.user && mob.Beside(p.user) && mob.Level == stageLevel*s.Level/100, "it is no servant of the right level")
		p.expect(mob.Gold() == 0 && !mob.Prize(), "it is worth killing")
		p.lasts(p.World().Hours(s.Hours.At(stageLevel)), func() bool { return !mob.Removed() })
	}
}

func (p *performance) create(c *def.CreateEffect) func() {
	return func() {
		made := slices.Concat(p.user.Items, p.user.Room.Items)
		if len(made) != 1 || made[0].Proto.ID != c.Item {
			p.t.Fatal("nothing was made")
		}
		p.expect(made[0].Cost() == 0, "it can be sold")
		p.expect(world.Pulses(made[0].Record().Decay) == p.World().Hours(c.Hours.At(stageLevel)), "it will not last its time")
	}
}

func (p *performance) enchant(e *def.EnchantEffect) func() {
	kind := def.KindWeapon
	if len(e.Kinds) > 0 {
		kind = e.Kinds[0]
	}
	it := p.give(p.user, kind.String())
	full := it.Uses
	it.Flags, it.Uses, p.args = e.Remove, 0, "trinket"
	return func() {
		p.expect(it.Flags == e.Add, "its flags are %v", def.NamesOf(it.Flags))
		p.expect(!e.Refill || full > 0 && it.Uses == full, "it holds %d of %d", it.Uses, full)
		p.expect(slices.Equal(it.Enchanted.Describe(), e.At(stageLevel, 100).Describe()), "it gives %v", it.Enchanted.Describe())
		p.expect(e.Add|e.Remove != 0 || e.Refill || it.IsEnchanted(), "it changes nothing")
	}
}
