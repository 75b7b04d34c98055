package combat

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/xp"
	"fivefold/internal/world"
)

func announce(d *world.Defeat) error {
	act := world.Act{Actor: d.Victim}
	act.ShowTo(d.Victim, "<bad>You have been killed!</>")
	if d.Victim.IsPlayer() {
		act.ShowOthers("<bad>$n has been killed!</>")
	} else {
		act.ShowOthers("<bold>$n is defeated!</>")
	}
	return nil
}

// reward shares out the experience for a mob among the victor's party.
func reward(d *world.Defeat) error {
	if d.Victor == nil || !d.Victim.Prize() {
		return nil
	}
	victor := d.Victor.Principal()
	if !victor.IsPlayer() || victor.Removed() {
		return nil
	}
	members := slices.DeleteFunc(victor.PartyIn(d.Room), func(ch *world.Character) bool { return !ch.Earns() })
	if victor.Room != d.Room {
		members = append(members, victor)
	}
	strongest := d.Victim.StrongestFoe()
	for _, member := range members {
		strongest = max(strongest, member.ECL())
	}
	s := d.Room.Area.Def.Settings
	for _, member := range members {
		award := xp.Award{Shares: len(members), Kill: true}
		if strongest-member.ECL() <= s.XP.PartyGap {
			award.Base = xp.Table(member.Level, d.Victim.Challenge(), s.XP.Cutoff)
		}
		if member.IsPlayer() {
			member.Alignment += (-d.Victim.Alignment - member.Alignment) / s.Combat.AlignmentDrift
		}
		member.Award(award, d.Room.Area)
	}
	return nil
}

func consider(c *command.Call) error {
	ch := c.Actor
	other, err := c.Someone(c.Args)
	switch {
	case err != nil:
		return err
	case other == ch:
		return world.Refusal("You would be evenly matched.")
	}
	sheet, act := &world.Sheet{Viewer: ch, Subject: other}, world.Act{Actor: ch, Target: other}
	sheet.Addf("%s %s", other.Name.Capital(), verdict(other.ECL()-ch.ECL()))
	if other.Max(world.HP) > 2*c.World().Settings.MobHP.At(other.Level) && !other.IsPlayer() {
		sheet.Addf("%s", act.Tell(ch, "$E would take far more beating than most of $S level."))
	}
	if other.Is(def.Aggressive) && other.Master == nil {
		sheet.Addf("%s", act.Tell(ch, "$E will not wait for you to start."))
	}
	if err := c.World().MayHarm(ch, other); err != nil {
		sheet.Addf("%s", err.Error())
	}
	c.World().Events.Considered.Emit(sheet)
	ch.Send(sheet.Text())
	return nil
}

func verdict(levelsAbove int) string {
	switch {
	case levelsAbove <= -7:
		return "is not worth your time."
	case levelsAbove <= -2:
		return "looks like an easy fight."
	case levelsAbove <= 1:
		return "looks like an even match."
	case levelsAbove <= 3:
		return "would be a hard fight."
	case levelsAbove <= 7:
		return "would probably kill you."
	}
	return "would kill you without noticing."
}
