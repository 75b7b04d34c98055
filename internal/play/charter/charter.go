// Package charter lets players run a hospice, in a private copy of a scenario's
// map. The model is rules/hospice; this package gives it rooms, people and commands.
//
// A charter is saved in the record of the one player who took it. Partners keep
// nothing of it but the note that they have had its prize.
package charter

import (
	"cmp"
	"errors"
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// maxPartners bounds those who share one charter with its holder.
const maxPartners = 7

// papers is what a player's record holds.
type papers struct {
	Held *deed    `json:"held,omitempty"`
	Won  []string `json:"won,omitempty"` // ids of scenarios
}

// deed is a charter under way.
type deed struct {
	Scenario string         `json:"scenario"`
	Hospice  *hospice.State `json:"hospice"`
	Partners []*partner     `json:"partners,omitempty"`
	// Inside brings the holder back to the hospice at the next login.
	Inside bool `json:"inside,omitempty"`

	site *site // nil while its rooms are not made
}

type partner struct {
	world.Identity
	Days int `json:"days,omitempty"` // spent inside
}

func (d *deed) partner(ch *world.Character) *partner {
	if i := slices.IndexFunc(d.Partners, func(p *partner) bool { return p.Identity == ch.Identity() }); i >= 0 {
		return d.Partners[i]
	}
	return nil
}

func deedOf(ch *world.Character) *deed {
	if p := world.Peek[papers](ch); p != nil {
		return p.Held
	}
	return nil
}

func hasWon(ch *world.Character, c *def.Charter) bool {
	p := world.Peek[papers](ch)
	return p != nil && slices.Contains(p.Won, c.ID)
}

// scenario finds a charter by its id, or nil.
func scenario(w *world.World, id string) *def.Charter {
	if i := slices.IndexFunc(w.Defs.Charters, func(c *def.Charter) bool { return c.ID == id }); i >= 0 {
		return w.Defs.Charters[i]
	}
	return nil
}

func office(w *world.World) *world.Room { return cmp.Or(w.Room(w.Settings.Charter.Office), w.Start) }

// HospiceAround is the hospice that a character is in, or nil. It is to be read, not changed.
func HospiceAround(ch *world.Character) *hospice.Hospice {
	if s := siteOf(ch.Room); s != nil {
		return s.Hospice
	}
	return nil
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	const heading = "Charters"
	t.Add(heading,
		command.Command{
			Name: "charter", Aliases: []string{"charters"}, Usage: " | read [NAME] | take NAME | enter [PLAYER] | leave | expel PLAYER | abandon",
			Summary: "Take a hospice to run, or go to and from yours.", PlayersOnly: true, Priority: command.Rare, Run: charter,
		},
		command.Command{Name: "ledger", Usage: " | goals | rivals | months | chart [MEASURE]", Summary: "See how your hospice stands.", PlayersOnly: true, Priority: command.Rare, Run: ledger},
	)
	for _, o := range []struct {
		name, usage, summary string
		run                  func(*site, *command.Call) error
	}{
		{"sufferers", "", "List who is waiting in the hospice, and what for.", (*site).listSufferers},
		{"treat", "[SUFFERER]", "Examine or cure a sufferer with your own hands.", (*site).treat},
		{"wards", "", "List the hospice's wards and apparatus.", (*site).listWards},
		{"build", "[WARD]", "Build a ward, or list those that can be built.", (*site).build},
		{"demolish", "", "Pull down the ward that you stand in, for half its price.", (*site).demolish},
		{"install", "[APPARATUS]", "Buy apparatus for a ward, or list what there is.", (*site).install},
		{"payroll", "", "List the hospice's staff.", (*site).listStaff},
		{"hire", "[NAME] | ROLE", "Hire an applicant, or list them.", (*site).hire},
		{"employ", "RECRUIT [as] ROLE", "Set a benched recruit to work in the hospice, for food.", (*site).employ},
		{"sack", "NAME", "Dismiss one of the hospice's staff.", (*site).sack},
		{"school", "NAME [skill|surgeon|psychiatrist|researcher|stop]", "Train one of the hospice's staff.", (*site).school},
		{"research", "[TOPIC]", "Set the hospice's research, or list the topics.", (*site).research},
		{"borrow", "[CROWNS]", "Borrow for the hospice's purse.", (*site).borrow},
		{"repay", "CROWNS | all", "Pay back the hospice's loan.", (*site).repay},
	} {
		t.Add(heading, command.Command{
			Name: o.name, Usage: o.usage, Summary: o.summary, NeedsArgs: o.usage != "" && o.usage[0] != '[',
			Position: def.Resting, PlayersOnly: true, Priority: command.Rare, Whole: o.name == "sack" || o.name == "demolish",
			Offered: func(ch *world.Character) bool { return siteOf(ch.Room) != nil },
			Run:     onSite(o.run),
		})
	}
	world.SaveWithCharacters(w, world.Section[*world.Character, papers]{Name: "charter", Version: 1})
	w.Hooks.MayEnter.Add(world.Early, mayEnter)
	w.Hooks.Recovery.Add(world.First, staysIll)
	w.Events.Entered.On(entered)
	w.Events.Joined.On(returned)
	w.Events.Removing.On(leaving)
	w.Events.Healed.On(healed)
	w.Events.Defeated.On(defeated)
}

// onSite makes a command of an order that a holder gives inside the hospice.
func onSite(run func(*site, *command.Call) error) func(*command.Call) error {
	return func(c *command.Call) error {
		s := siteOf(c.Actor.Room)
		if s == nil || !s.isRunBy(c.Actor) {
			return world.Refusal("That is done in a hospice of your own. See 'help charters'.")
		}
		err := run(s, c)
		s.settle()
		return refusal(err)
	}
}

// refusal makes the model's refusals the game's, as plain text.
func refusal(err error) error {
	if why, is := errors.AsType[hospice.Refusal](err); is {
		return world.Refusal(text.Plain(string(why)))
	}
	return err
}
