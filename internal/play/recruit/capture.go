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
		return world.Refuse("You have not learned the skill %s.", skill)
	}
	return nil
}

// captor decides captures.
type captor struct {
	*Registry
	chances map[*def.Mob]int
}

func installCapture(w *world.World) {
	c := captor{RegistryOf(w), map[*def.Mob]int{}}
	for _, area := range w.Defs.Areas {
		for _, mob := range area.Mobs {
			chance := mob.RecruitChance
			_, id := mob.ID.Split()
			if vnum, err := strconv.Atoi(id); err == nil {
				if row, tuned := area.Settings.Mobs[vnum]; tuned {
					chance = row.RecruitChance
				}
			}
			if chance > 0 {
				c.chances[mob] = chance
			}
		}
	}
	w.Hooks.Defeat.Add(world.Usual, c.defeated)
	w.Events.Considered.On(c.considered)
}

// chance is the first step: whether this enemy can be captured by anyone.
func (c captor) chance(enemy *world.Character) int {
	if !enemy.Prize() || enemy.Master != nil || enemy.Protected() {
		return 0
	}
	return c.chances[enemy.Proto]
}

// mayCapture is the second and third steps, which are about the victor.
func (c captor) mayCapture(victor, enemy *world.Character) error {
	if i := slices.IndexFunc(Of(victor), func(r *Recruit) bool { return r.Proto == enemy.Proto }); i >= 0 {
		return world.Refuse("You already hold one of its kind: %s.", Of(victor)[i].Name)
	}
	for _, condition := range c.conditions {
		if err := condition.Allows(victor, enemy); err != nil {
			return err
		}
	}
	return nil
}

func (c captor) defeated(d *world.Defeat) error {
	enemy := d.Victim
	chance := c.chance(enemy)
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
		if err := c.mayCapture(candidate, enemy); err != nil {
			objection = cmp.Or(objection, err)
			continue
		}
		if d.Claimed = enemy.World().Dice("recruit").Percent(chance); d.Claimed {
			c.capture(candidate, enemy)
		} else {
			candidate.Sendf("<dim>%s is too far gone to be captured, this time.</>", enemy.Name)
		}
		return nil
	}
	victor.Sendf("<dim>It was not captured. %s</>", objection.Error())
	return nil
}

// capture enlists a likeness of the enemy. The enemy itself goes the way of any
// defeated mob, so that its loot falls and its area replaces it.
func (c captor) capture(owner, enemy *world.Character) {
	w := owner.World()
	ch := w.NewMob(enemy.Proto, w.Settings)
	ch.AddGold(-ch.Gold())
	ch.SizeTo(enemy.Level)
	ch.Sex, ch.Position = enemy.Sex, def.Standing
	ch.SetBase(def.MaxHP, enemy.Base(def.MaxHP))
	ch.Set(world.HP, w.Settings.Recruits.CaptureHealth)
	owner.Adopt(ch)
	recruit := rosterOf(owner).enlist(ch)
	for _, behaviour := range c.behaviours {
		behaviour.SetUp(recruit)
	}
	world.Act{Actor: owner, Target: enemy}.Show("<good>$n capture[s] $N!</>")
	owner.Sendf("It joins your roster. Type <command>field %s</> to bring it into your party.", callName(recruit))
	c.Joined.Emit(recruit)
}

// callName is a word by which the owner can name a recruit.
func callName(r *Recruit) string {
	if len(r.Keywords) == 0 {
		return strconv.Itoa(len(Of(r.Owner)))
	}
	return r.Keywords[0]
}

func (c captor) considered(sheet *world.Sheet) {
	enemy := sheet.Subject
	if enemy.IsPlayer() || !sheet.Viewer.IsPlayer() {
		return
	}
	verdict := text.F("You have a %d%% chance to capture it by defeating it.", c.chance(enemy))
	switch err := c.mayCapture(sheet.Viewer, enemy); {
	case enemy.Master != nil:
		verdict = "It cannot be captured: it already serves someone."
	case c.chance(enemy) == 0:
		verdict = "Its kind cannot be captured."
	case err != nil:
		verdict = text.F("Its kind can be captured, but not by you. %s", err.Error())
	}
	sheet.Lines = append(sheet.Lines, verdict)
}
