package quest

import (
	"cmp"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/xp"
	"fivefold/internal/world"
)

// advance ends the present step. The mob is whoever was spoken to, if anyone.
func (t task) advance(ch, mob *world.Character) {
	if message := t.step().Message; message != "" {
		world.Act{Actor: mob, Target: ch}.ShowTo(ch, message)
	}
	t.Step, t.Count = t.Step+1, 0
	ch.Changed()
	if !t.finished() || mob == nil || mob.Proto.ID != t.quest.Giver {
		t.announce(ch)
	}
}

// announce tells of the present step, unless the player stands where it leads.
func (t task) announce(ch *world.Character) {
	if t.step().Reach == ch.Room.Def.ID {
		t.advance(ch, nil)
		return
	}
	ch.Sendf("<good>%s:</> %s", t.quest.Name, t.describe(ch))
}

func (b *board) arrive(ch *world.Character) {
	for _, t := range b.tasks(ch) {
		if t.step().Reach == ch.Room.Def.ID {
			t.advance(ch, nil)
		}
	}
}

// defeated credits all of the victor's party who are there.
func (b *board) defeated(d *world.Defeat) {
	if d.Victor == nil || d.Spared || !d.Victim.Prize() {
		return
	}
	for _, ch := range d.Victor.Party() {
		if ch.Room != d.Room && ch != d.Victor.Principal() {
			continue
		}
		for _, t := range b.tasks(ch) {
			if t.step().Defeat != d.Victim.Proto.ID {
				continue
			}
			if t.Count++; t.Count >= t.step().Count {
				t.advance(ch, nil)
			} else {
				ch.Changed()
				t.announce(ch)
			}
		}
	}
}

func (b *board) talk(c *command.Call) error {
	ch := c.Actor
	c.Skip("to", "with")
	mob, err := c.Someone(c.Args)
	act := world.Act{Actor: ch, Target: mob}
	switch {
	case err != nil:
		return err
	case mob.IsPlayer():
		return world.Refusal("To speak to a player, use 'say' or 'tell'.")
	case !mob.Awake() || mob.InFight():
		return act.Refuse("$N is in no state to talk.")
	}
	if err := ch.MaySpeak(); err != nil {
		return err
	}
	progressed, reminder := false, act.Refuse("$N has no work for you.")
	for _, t := range b.tasks(ch) {
		progressed = t.report(ch, mob) || progressed
		if t.quest.Giver == mob.Proto.ID {
			reminder = world.Refuse("%s: %s", t.quest.Name, t.describe(ch))
		}
	}
	switch q := b.offer(ch, mob); {
	case progressed:
		return nil
	case q != nil:
		return begin(ch, mob, q)
	}
	return reminder
}

func begin(ch, mob *world.Character, q *def.Quest) error {
	j := world.Part[journal](ch)
	if len(j.Open) >= maxOpen {
		return world.Refuse("You have %d quests already. Finish or abandon one first.", maxOpen)
	}
	t := task{&entry{Quest: q.ID}, q}
	j.Open = append(j.Open, t.entry)
	ch.Changed()
	world.Act{Actor: mob, Target: ch}.ShowTo(ch, q.Offer)
	t.announce(ch)
	return nil
}

// report does all that talking to a mob can do for a task, and says whether that was anything.
func (t task) report(ch, mob *world.Character) (progressed bool) {
	isGiver := mob.Proto.ID == t.quest.Giver
	for t.step().Talk == mob.Proto.ID || isGiver && t.handOver(ch, mob) {
		t.advance(ch, mob)
		progressed = true
	}
	if isGiver && t.finished() {
		t.reward(ch, mob)
		return true
	}
	return progressed
}

// fetched lists what the player has toward a fetch step. A full bag is not handed over.
func (t task) fetched(ch *world.Character) []*world.Item {
	return slices.DeleteFunc(slices.Collect(world.Within(ch.Items)), func(it *world.Item) bool {
		return it.Proto.ID != t.step().Fetch || it.Worn != def.NotWorn || len(it.Contents) > 0
	})
}

func (t task) handOver(ch, mob *world.Character) bool {
	step, items := t.step(), t.fetched(ch)
	if step.Fetch == "" || len(items) < step.Count {
		return false
	}
	for _, it := range items[:step.Count] {
		world.Act{Actor: ch, Target: mob, Item: it}.Show("$n hand[s] $p to $N.")
		it.Destroy()
	}
	return true
}

func (t task) reward(ch, mob *world.Character) {
	j := world.Part[journal](ch)
	j.Open = slices.DeleteFunc(j.Open, func(e *entry) bool { return e == t.entry })
	j.Done = append(j.Done, t.Quest)
	world.Act{Actor: mob, Target: ch}.ShowTo(ch, cmp.Or(t.quest.Thanks, "$n thanks $N."))
	ch.Sendf("<good>Quest complete: %s.</>", t.quest.Name)
	ch.Changed()
	prize := t.quest.Reward
	if gold := min(prize.Gold, ch.GoldRoom()); gold > 0 {
		ch.AddGold(gold)
		ch.Sendf("You receive %d gold.", gold)
	}
	if proto := ch.World().Defs.Items[prize.Item]; proto != nil {
		ch.World().NewItem(proto, 0).GiveTo(ch)
		ch.Sendf("You receive %s.", proto.Name)
	}
	ch.Award(xp.Award{Base: prize.Experience, Unscaled: true, Uncapped: true}, ch.Room.Area)
}
