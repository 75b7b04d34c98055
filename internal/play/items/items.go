// Package items is handling things: getting, dropping, giving and wearing them.
package items

import (
	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Things",
		command.Command{Name: "get", Aliases: []string{"take"}, Usage: "THING | THING [from] CONTAINER", Summary: "Pick something up, or take it out of something.", Position: def.Resting, NeedsArgs: true, Priority: command.Frequent, Run: get},
		command.Command{Name: "drop", Usage: "THING | N gold", Summary: "Put something down.", Position: def.Resting, NeedsArgs: true, Run: drop},
		command.Command{Name: "put", Usage: "THING [in] CONTAINER", Summary: "Put something in a container.", Position: def.Resting, NeedsArgs: true, Priority: command.Common, Run: put},
		command.Command{Name: "give", Usage: "THING [to] SOMEONE | N gold [to] SOMEONE", Summary: "Hand something over.", Position: def.Resting, NeedsArgs: true, Run: give},
		command.Command{Name: "wear", Usage: "THING | all", Summary: "Put on armour or clothes, take up a weapon, or hold a light.", Position: def.Resting, NeedsArgs: true, Priority: command.Common, Run: wearAs(^def.Wear(0), "wear")},
		command.Command{Name: "wield", Usage: "WEAPON", Summary: "Take up a weapon.", Position: def.Resting, NeedsArgs: true, Run: wearAs(def.WearWield, "wield")},
		command.Command{Name: "hold", Usage: "THING", Summary: "Hold a light, a wand or the like.", Position: def.Resting, NeedsArgs: true, Run: wearAs(def.WearHold|def.WearLight, "hold")},
		command.Command{Name: "offhand", Usage: "WEAPON", Summary: "Wield a second weapon, if you have the skill.", Position: def.Resting, NeedsArgs: true, Run: offHand},
		command.Command{Name: "remove", Usage: "THING | all", Summary: "Stop using something.", Position: def.Resting, NeedsArgs: true, Run: remove},
		command.Command{Name: "inventory", Summary: "List what you carry.", Priority: command.Frequent, Run: inventory},
		command.Command{Name: "equipment", Summary: "List what you are using.", Run: equipment},
		command.Command{Name: "gold", Aliases: []string{"worth"}, Summary: "Count your gold.", Run: gold},
		command.Command{Name: "compare", Usage: "THING [with THING]", Summary: "Weigh a weapon or armour against another, or against what you use.", Position: def.Resting, NeedsArgs: true, Priority: command.Rare, Run: compare},
		command.Command{Name: "sacrifice", Aliases: []string{"sac", "junk"}, Usage: "THING", Summary: "Destroy something that lies on the ground. What is inside it stays.", Position: def.Resting, NeedsArgs: true, Whole: true, PlayersOnly: true, Run: sacrifice},
	)
	w.Events.Hour.On(burnLights)
	w.Events.Decaying.On(decay)
}

func inventory(c *command.Call) error {
	ch := c.Actor
	ch.Send("You are carrying:\n" + ch.Contents(ch.Pack()))
	return nil
}

func equipment(c *command.Call) error {
	lines := c.Actor.Attire(c.Actor)
	if len(lines) == 0 {
		lines = []text.Text{"  nothing"}
	}
	c.Actor.Sendf("You are using:\n%s", text.Join(lines, "\n"))
	return nil
}

func gold(c *command.Call) error {
	c.Actor.Sendf("You have %d gold.", c.Actor.Gold())
	return nil
}

func burnLights(w *world.World) {
	w.SweepPlayers(func(ch *world.Character) {
		light := ch.Worn(def.SlotLight)
		if light == nil || light.Proto.Light == nil || light.Uses <= 0 {
			return
		}
		act := world.Act{Actor: ch, Item: light}
		switch light.Uses--; light.Uses {
		case 1:
			act.ShowTo(ch, "$p is burning low.")
		case 0:
			act.Show("$p goes out.")
			ch.Refresh()
		}
	})
}

// decay saves the contents of a container that is somebody's.
func decay(it *world.Item) {
	if it.Proto.Kind == def.KindCorpse {
		return
	}
	if carrier := it.Outermost().Carrier; carrier != nil {
		carrier.Sendf("%s fades away.", it.Name)
	} else if it.Room != nil {
		it.Room.Send(text.F("%s fades away.", it.Name).Capital())
	}
	it.Spill()
}
