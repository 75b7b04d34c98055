package class

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/def"
)

// usualSummonLevel is the percentage of its caller's level that a summoned mob has.
const usualSummonLevel = 75

// checkUse fills in a skill's defaults, and checks that its parts make sense together.
func (b *builder) checkUse(skill *def.Skill, commands map[string]*def.Skill) {
	switch passive := skill.Kind == def.PassiveSkill; {
	case passive && len(skill.Effects) > 0:
		b.problems.Errorf(skill.Pos, "%q is passive, so its effects would never happen", skill.Name)
	case passive:
		skill.Passive = cmp.Or(skill.Passive, &def.Passive{})
	case skill.Passive != nil:
		b.problems.Errorf(skill.Pos, "%q has a passive part, so it needs 'kind: passive'", skill.Name)
	case len(skill.Effects) == 0:
		b.problems.Errorf(skill.Pos, "%q has no effects", skill.Name)
	}
	if skill.Kind == def.Action {
		skill.Command = strings.ToLower(strings.ReplaceAll(cmp.Or(skill.Command, skill.Name), " ", ""))
		if first := claim(commands, skill.Command, skill); first != nil {
			b.problems.Errorf(skill.Pos, "the command %q already belongs to the skill at %s", skill.Command, first.Pos)
		}
	}
	for _, effect := range skill.Effects {
		if fault := effectFault(skill, effect); fault != "" {
			b.problems.Errorf(effect.Pos, "this effect of %q %s", skill.Name, fault)
		}
		if d := effect.Damage; d != nil {
			d.Hits = max(d.Hits, 1)
		}
		if s := effect.Summon; s != nil {
			s.Level = cmp.Or(s.Level, usualSummonLevel)
		}
	}
}

func effectFault(skill *def.Skill, e *def.Effect) string {
	parts := slices.DeleteFunc([]bool{e.Damage != nil, e.Heal != nil, e.Affect != nil, e.Dispel != nil, e.Summon != nil,
		e.Create != nil, e.Enchant != nil, e.Stun != nil, e.Move != nil, e.Reveal != nil, e.Control != nil},
		func(present bool) bool { return !present })
	switch {
	case len(parts) != 1:
		return "must have exactly one of damage, heal, affect, dispel, summon, create, enchant, stun, move, reveal and control"
	case e.Damage != nil && e.Damage.Power+e.Damage.Weapon == 0:
		return "needs a power or a weapon percentage"
	case e.Affect != nil && (e.Affect.Rounds == 0) == (e.Affect.Hours == def.Curve{}):
		return "needs either hours or rounds"
	case e.Summon != nil && e.Summon.Hours == def.Curve{}:
		return "needs hours"
	case e.Heal != nil && *e.Heal == def.HealEffect{}:
		return "needs hp, mana or moves"
	case e.Save == def.SaveHalves && e.Damage == nil:
		return "is not damage, so a save cannot halve it; write 'save: negates'"
	case !e.Suits(skill.Target):
		return "does not suit the target " + skill.Target.String()
	case e.Move != nil && slices.Contains([]def.Move{def.MoveTo, def.MoveBring, def.MovePortal, def.MoveNexus}, *e.Move) && skill.Target != def.TargetDistant:
		return "joins two rooms, so it needs 'target: distant'"
	case e.Controls(def.ControlCharm) && !slices.ContainsFunc(skill.Effects[:slices.Index(skill.Effects, e)], charms):
		return "must follow an affect with 'status: charmed', which says how long it lasts"
	}
	return ""
}

func charms(e *def.Effect) bool { return e.Affect != nil && e.Affect.Status.Has(def.Charmed) }

func (b *builder) checkBehaviours() {
	named := map[string]*def.Behaviour{}
	for _, behaviour := range b.Behaviours {
		behaviour.Name, behaviour.Rival = strings.ToLower(behaviour.Name), strings.ToLower(behaviour.Rival)
		if first := claim(named, behaviour.Name, behaviour); first != nil {
			b.problems.Errorf(behaviour.Pos, "%q already names the behaviour at %s", behaviour.Name, first.Pos)
		}
		for _, skills := range []*map[string]int{&behaviour.Fights, &behaviour.Blesses, &behaviour.Sells} {
			*skills = b.resolveSkills(*skills, behaviour.Pos)
		}
		b.checkRepertoire(behaviour, behaviour.Fights, "is passive, so it belongs among a mob's own skills",
			func(skill *def.Skill) bool { return skill.Kind != def.PassiveSkill })
		for _, favours := range []map[string]int{behaviour.Blesses, behaviour.Sells} {
			b.checkRepertoire(behaviour, favours, "needs 'target: ally' to be cast on a player",
				func(skill *def.Skill) bool { return skill.Target == def.TargetAlly })
		}
	}
	for _, behaviour := range b.Behaviours {
		if behaviour.Rival != "" && named[behaviour.Rival] == nil && !b.Incomplete {
			b.problems.Errorf(b.places.Of(&behaviour.Rival, behaviour.Pos), "there is no behaviour %q", behaviour.Rival)
		}
	}
}

func (b *builder) checkRepertoire(behaviour *def.Behaviour, skills map[string]int, fault string, fits func(*def.Skill) bool) {
	for _, name := range def.ByLevel(skills) {
		if !fits(b.Skill(name)) {
			b.problems.Errorf(behaviour.Pos, "the behaviour %q cannot use %q, which %s", behaviour.Name, name, fault)
		}
	}
}
