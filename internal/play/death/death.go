// Package death is what follows a defeat: corpses, a player's return, and the morgue.
package death

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Fighting",
		command.Command{Name: "morgue", Usage: " | buy", Summary: "See where your corpses are, or buy one back at a morgue or your recall room.", Position: def.Resting, PlayersOnly: true, Priority: command.Rare, Run: morgue},
		command.Command{Name: "allow", Usage: "[PLAYER]", Summary: "Let a player loot your corpses, or stop letting them.", PlayersOnly: true, Priority: command.Rare, Run: allow},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, savedEstate]{Name: "corpses", Version: 1, Save: saveEstate, Load: loadEstate})
	w.Hooks.Defeat.Add(world.Last, func(d *world.Defeat) error {
		if d.Victim.IsPlayer() {
			playerDies(d)
		} else {
			mobDies(d)
		}
		return nil
	})
	w.Hooks.MayTake.Add(world.Early, mayLoot)
	w.Events.Decaying.On(decay)
	w.Events.Removing.On(removeEstate)
}

func mobDies(d *world.Defeat) {
	mob, w := d.Victim, d.Victim.World()
	crumble(mob)
	if d.Claimed {
		mob.HandOver(nil)
	} else {
		d.Remains = leaveCorpse(mob)
		d.Remains.DecayIn(w.Hours(w.Settings.Death.MobCorpseHours))
	}
	mob.Remove()
}

// crumble destroys what does not outlast its bearer, but not what was kept in it.
func crumble(ch *world.Character) {
	for _, item := range slices.Collect(world.Within(ch.Items)) {
		if item.Flags.Has(def.Crumbles) {
			ch.Sendf("%s crumbles to dust.", item.Name)
			item.Spill()
			item.Destroy()
		}
	}
}

func leaveCorpse(ch *world.Character) *world.Item {
	corpse := ch.World().NewCorpse(ch)
	corpse.DropIn(ch.Room)
	if gold := ch.Gold(); gold > 0 {
		ch.AddGold(-gold)
		ch.World().NewCoins(gold).PutIn(corpse)
	}
	for _, item := range slices.Clone(ch.Items) {
		item.PutIn(corpse)
	}
	return corpse
}

func playerDies(d *world.Defeat) {
	ch, w := d.Victim, d.Victim.World()
	w.Log(link.Info, "player died", "player", string(ch.Name), "room", string(d.Room.Def.ID))
	aftermath := text.F("Death lets the young off lightly: through level %d you lose nothing.", w.Settings.Death.FreeLevel)
	if ch.Level > w.Settings.Death.FreeLevel {
		lost := ch.Experience * w.Settings.Death.LossPercent / 100
		ch.Experience -= lost
		aftermath = text.F("You have lost %d experience.", lost)
		crumble(ch)
		if len(ch.Items) > 0 || ch.Gold() > 0 {
			d.Remains = leaveCorpse(ch)
			bequeath(ch, d.Remains)
			aftermath += text.F(" Your belongings are in your corpse, at %s.", d.Room.Def.Name)
		}
	}
	for _, affect := range ch.Affects() {
		affect.End()
	}
	ch.Set(world.HP, 1)
	ch.Position = def.Resting
	ch.Changed()
	ch.Send("The world goes dark, and then comes back.\n")
	ch.Teleport(ch.RecallRoom())
	ch.Send("\n" + aftermath)
}

func decay(it *world.Item) {
	if it.Proto.Kind != def.KindCorpse {
		return
	}
	if it.Room != nil {
		it.Room.Send(text.F("%s crumbles away.", it.Name).Capital())
	}
	if it.Owner != nil {
		sendToMorgue(it)
	}
}
