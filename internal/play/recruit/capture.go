package recruit

import (
	"cmp"
	"slices"
	"strconv"

	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// knowsSkill is the condition that the victor has practised a skill at all.
type knowsSkill string

func (skill knowsSkill) Allows(victor, _ *world.Character) error {
	if victor.Learned(string(skill)) == 0 {
		return world.Refuse("You have not learned the skill %s.", def.SkillTitle(string(skill)))
	}
	return nil
}

// chanceOf is the first step: whether this enemy can be captured by anyone.
func chanceOf(enemy *world.Character) int {
	if !enemy.Prize() || enemy.Master != nil || enemy.Protected() {
		return 0
	}
	_, id := enemy.Proto.ID.Split()
	if vnum, err := strconv.Atoi(id); err == nil {
		for _, area := range enemy.World().Defs.Areas {
			row, tuned := area.Settings.Mobs[vnum]
			if tuned && slices.ContainsFunc(area.Mobs, func(mob *def.Mob) bool { return mob.ID == enemy.Proto.ID }) {
				return row.RecruitChance
			}
		}
	}
	return enemy.Proto.RecruitChance
}

// mayCapture is the second and third steps, which are about the victor.
func (r *Registry) mayCapture(victor, enemy *world.Character) error {
	if roster := world.Peek[roster](victor); roster != nil && roster.holds(enemy.Proto.ID) {
		return world.Refusal("You already hold one of its kind.")
	}
	for _, condition := range r.conditions {
		if err := condition.Allows(victor, enemy); err != nil {
			return err
		}
	}
	return nil
}

func (r *Registry) defeated(d *world.Defeat) error {
	enemy := d.Victim
	chance := chanceOf(enemy)
	if chance == 0 || d.Victor == nil || d.Claimed {
		return nil
	}
	victor := d.Victor.Principal()
	if !victor.IsPlayer() || victor.Removed() {
		return nil
	}
	var objection error
	for _, candidate := range append([]*world.Character{victor}, victor.PartyIn(d.Room)...) {
		if !candidate.IsPlayer() {
			continue
		}
		if err := r.mayCapture(candidate, enemy); err != nil {
			objection = cmp.Or(objection, err)
			continue
		}
		if d.Claimed = enemy.World().Dice("recruit").Percent(chance); d.Claimed {
			r.capture(candidate, enemy)
		} else {
			world.Act{Actor: candidate, Target: enemy}.Show("<dim>$n fail[s] to capture $N, this time.</>")
		}
		return nil
	}
	victor.Sendf("<dim>It was not captured. %s</>", objection.Error())
	return nil
}

// capture enlists a likeness of the enemy. The enemy itself goes the way of any
// defeated mob, so that its loot falls and its area replaces it.
func (r *Registry) capture(owner, enemy *world.Character) {
	w := owner.World()
	ch := w.NewMob(enemy.Proto, w.Settings)
	ch.AddGold(-ch.Gold())
	ch.SizeTo(enemy.Level)
	ch.Sex, ch.Position = enemy.Sex, def.Standing
	ch.SetBase(def.MaxHP, enemy.Base(def.MaxHP))
	ch.Set(world.HP, w.Settings.Recruits.CaptureHealth)
	owner.Adopt(ch)
	recruit := rosterOf(owner).enlist(ch)
	for _, behaviour := range r.behaviours {
		behaviour.SetUp(recruit)
	}
	// The owner may be far away, as the planter of a bomb is.
	owner.Sendf("<good>You capture %s!</>", enemy.Name)
	world.Act{Actor: enemy, Target: owner}.ShowOnlookers("$N captures $n!")
	owner.Sendf("It joins your roster. Type <command>field %s</> to bring it into your party.", callName(recruit))
	r.Joined.Emit(recruit)
}

// callName is a word by which the owner can name a recruit.
func callName(r *Recruit) string {
	for _, word := range slices.Backward(r.Keywords) {
		if found, _ := findRecruit(r.Owner, word); found == r {
			return word
		}
	}
	return strconv.Itoa(slices.Index(Of(r.Owner), r) + 1)
}

func (r *Registry) considered(sheet *world.Sheet) {
	enemy := sheet.Subject
	if enemy.IsPlayer() || !sheet.Viewer.IsPlayer() {
		return
	}
	verdict := text.F("Your chance to capture it, by defeating it, is %d%%.", chanceOf(enemy))
	switch err := r.mayCapture(sheet.Viewer, enemy); {
	case enemy.Master != nil:
		verdict = "It cannot be captured: it already serves someone."
	case enemy.Protected():
		verdict = "It cannot be captured."
	case chanceOf(enemy) == 0:
		verdict = "Its kind cannot be captured."
	case err != nil:
		verdict = text.F("Its kind can be captured, but not by you. %s", err.Error())
	}
	sheet.Lines = append(sheet.Lines, verdict)
}
