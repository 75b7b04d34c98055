package combat

import (
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// tally is the present round, for a player who has its ordinary blows summed up in one line.
type tally struct {
	swings, hits, dealt int
	aimedAt, taken      int
	// The rest of the player's party.
	alliesDealt, alliesTaken int
}

// countSwing notes a blow aimed, whether or not it lands.
func countSwing(ch, victim *world.Character) {
	if ch.Wants(world.BriefCombat) {
		world.Part[tally](ch).swings++
	}
	if victim.Wants(world.BriefCombat) {
		world.Part[tally](victim).aimedAt++
	}
}

func countDamage(blow *world.Blow) error {
	if !blow.Routine || blow.Victim.Room.PlayerCount() == 0 {
		return nil
	}
	for _, viewer := range blow.Victim.Room.Characters {
		if !viewer.Wants(world.BriefCombat) {
			continue
		}
		switch t := world.Part[tally](viewer); {
		case viewer == blow.Attacker:
			t.dealt += blow.Amount
			if blow.Melee {
				t.hits++
			}
		case viewer == blow.Victim:
			t.taken += blow.Amount
		case viewer.SameParty(blow.Attacker):
			t.alliesDealt += blow.Amount
		case viewer.SameParty(blow.Victim):
			t.alliesTaken += blow.Amount
		}
	}
	return nil
}

// takeSummary puts a player's tally in words, and clears it. It is empty if there is nothing to tell.
func takeSummary(ch *world.Character) text.Text {
	t := world.Peek[tally](ch)
	if t == nil || *t == (tally{}) {
		return ""
	}
	var own, sentences []text.Text
	switch {
	case t.dealt > 0 || t.hits > 0:
		own = append(own, text.F("<good>deal %d</> (%d of %d)", t.dealt, t.hits, t.swings))
	case t.swings > 0:
		own = append(own, "miss")
	}
	switch {
	case t.taken > 0:
		own = append(own, text.F("<bad>take %d</>", t.taken))
	case t.aimedAt > 0:
		own = append(own, "take nothing")
	}
	if len(own) > 0 {
		sentences = append(sentences, text.F("You %s.", text.List(own, "and")))
	}
	if t.alliesDealt+t.alliesTaken > 0 {
		sentences = append(sentences, text.F("Allies deal %d, take %d.", t.alliesDealt, t.alliesTaken))
	}
	*t = tally{}
	return text.Join(sentences, " ")
}

// sumUpEarly tells the round so far before a defeat, so that the blow comes before the fall.
func sumUpEarly(d *world.Defeat) error {
	for _, ch := range d.Room.Characters {
		if summary := takeSummary(ch); summary != "" {
			ch.Send(summary)
		}
	}
	return nil
}

// sumUp ends a round for those in a room who have it in one line.
func sumUp(room *world.Room) {
	for _, ch := range room.Characters {
		if !ch.Wants(world.BriefCombat) {
			continue
		}
		line := takeSummary(ch)
		if line != "" && ch.Opponent != nil {
			line += " "
		}
		if ch.Opponent != nil {
			line += foeCondition(ch)
		}
		if line != "" {
			ch.Send(line)
		}
	}
}

func foeCondition(ch *world.Character) text.Text {
	return text.F("<dim>%s is %s.</>", ch.NameOf(ch.Opponent), ch.Opponent.Condition()).Capital()
}
