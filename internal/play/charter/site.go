package charter

import (
	"fivefold/internal/def"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// site is a charter whose rooms are made. It lasts no longer than its holder is in the game.
type site struct {
	*hospice.Hospice
	deed    *deed
	charter *def.Charter
	holder  *world.Character
	world   *world.World

	area     *world.Area
	entrance *world.Room
	plots    []*plot // nearest first
	ways     map[[2]*world.Room]*world.Exit
	inside   world.Set[*world.Character]
	clock    *world.Timer

	// What stands for the model's sufferers, workers, machines and monsters, by their ids.
	figures  map[int]*world.Character
	machines map[int]*world.Item
	raiders  map[int][]*world.Character
}

// grounds marks a private area as a site's.
type grounds struct{ site *site }

func siteOf(room *world.Room) *site {
	if room != nil && room.Area.Private() {
		if g := world.Peek[grounds](room.Area); g != nil {
			return g.site
		}
	}
	return nil
}

// open makes the rooms of a player's charter, unless they are there and up to date or in use.
func open(holder *world.Character) (*site, error) {
	w, d := holder.World(), deedOf(holder)
	c := scenario(w, d.Scenario)
	if s := d.site; s != nil {
		if s.area.Occupied() || def.Same(s.charter, c) {
			return s, nil
		}
		s.close()
	}
	if c == nil || d.Hospice == nil {
		return nil, world.Refuse("This game no longer has the scenario '%s'. The charter is kept until it returns, or is abandoned.", text.Plain(d.Scenario))
	}
	s := &site{
		Hospice: hospice.Resume(d.Hospice, c.Scenario, w.Dice("charter")), deed: d, charter: c, holder: holder, world: w,
		area:    w.NewPrivateArea(c.Map, office(w).Def.ID),
		ways:    map[[2]*world.Room]*world.Exit{},
		figures: map[int]*world.Character{}, machines: map[int]*world.Item{}, raiders: map[int][]*world.Character{},
	}
	s.area.Def.Name = text.F("%s's hospice at %s", holder.Name, text.Plain(c.Name))
	d.site, world.Part[grounds](s.area).site = s, s
	s.layOut()
	s.stage()
	return s, nil
}

// close frees the rooms. The charter itself goes on.
func (s *site) close() {
	s.sendHome()
	s.clock.Stop()
	s.deed.site, world.Part[grounds](s.area).site = nil, nil
	s.dismissRaiders(func(int) bool { return true })
	outside := s.entrance.Public()
	before := len(outside.Items)
	if s.area.Free(); len(outside.Items) > before {
		outside.Send("A carter unloads what was left lying in a hospice.")
	}
}

func (s *site) sendHome() {
	for _, ch := range s.inside.Drain() {
		if ch.Room != nil && ch.Room.Area == s.area {
			ch.Send("The coach takes you back to the charter office.\n")
			ch.Teleport(s.entrance.Public())
			ch.Changed()
		}
	}
}

func (s *site) isRunBy(ch *world.Character) bool {
	return ch == s.holder || ch.IsPlayer() && s.deed.partner(ch) != nil
}

func mayEnter(step *world.Step) error {
	if s := siteOf(step.To); s != nil && step.Exit == nil && siteOf(step.From) != s && !s.isRunBy(step.Who.Principal()) {
		return world.Refusal("That hospice is open only to those who hold its charter.")
	}
	return nil
}

func entered(e world.Entry) {
	if !e.Who.IsPlayer() {
		return
	}
	from, to := siteOf(e.From), siteOf(e.Who.Room)
	if from == to {
		return
	}
	if from != nil {
		from.inside.Remove(e.Who)
	}
	if to != nil {
		to.inside.Add(e.Who)
		to.windClock()
	}
	if d := deedOf(e.Who); d != nil {
		d.Inside = to != nil && to == d.site
		e.Who.Changed()
	}
}

// returned puts a holder who left the game from inside back there, unless staff have moved them since.
func returned(ch *world.Character) {
	d := deedOf(ch)
	if d == nil || !d.Inside {
		return
	}
	d.Inside = false
	if ch.Room != office(ch.World()) {
		return
	}
	s, err := open(ch)
	if err != nil {
		ch.Send(text.Text(err.Error()))
		return
	}
	s.bring(ch)
}

func (s *site) bring(ch *world.Character) {
	ch.Sendf("\nThe coach sets you down at %s. It is %s.\n", text.Plain(s.charter.Name), s.Today)
	ch.Teleport(s.entrance)
}

func leaving(ch *world.Character) {
	if !ch.IsPlayer() {
		return
	}
	if s := siteOf(ch.Room); s != nil {
		s.inside.Remove(ch)
	}
	if d := deedOf(ch); d != nil && d.site != nil {
		d.site.announce(text.F("%s has left the game, and the hospice shuts until they return.", ch.Name))
		if d.site.sendHome(); siteOf(ch.Room) == d.site {
			ch.SlipTo(ch.Room.Public())
		}
		d.site.close()
	}
}
