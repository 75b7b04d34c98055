package charter

import (
	"errors"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/play/language"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/rules/xp"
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
	inside   world.Set[*world.Character]
	clock    *world.Timer

	// What stands for the model's sufferers, workers, machines and monsters, by their ids.
	figures  map[int]*world.Character
	machines map[int]*world.Item
	raiders  map[int][]*world.Character
}

// plot is a room in which a ward can be built.
type plot struct {
	room     *world.Room
	original *def.Room
	ward     *hospice.Ward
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
		figures: map[int]*world.Character{}, machines: map[int]*world.Item{}, raiders: map[int][]*world.Character{},
	}
	s.area.Def.Name = text.F("%s's hospice at %s", holder.Name, text.Plain(c.Name))
	d.site, world.Part[grounds](s.area).site = s, s
	s.layOut()
	s.stage()
	return s, nil
}

// layOut finds the entrance and the plots, and puts each ward on its own or, if the map has changed, on another.
func (s *site) layOut() {
	plan := s.charter.Map
	s.entrance = s.area.Rooms[max(0, slices.IndexFunc(plan.Rooms, func(r *def.Room) bool { return r.ID == plan.Start }))]
	isPlot := func(r *def.Room) bool {
		_, id := r.ID.Split()
		return strings.HasPrefix(id, "plot")
	}
	marked := slices.ContainsFunc(plan.Rooms, isPlot)
	originals := map[*world.Room]*def.Room{}
	for i, room := range s.area.Rooms {
		if room != s.entrance && (!marked || isPlot(plan.Rooms[i])) {
			originals[room] = plan.Rooms[i]
		}
	}
	s.entrance.WayTo(func(room *world.Room) bool {
		if original := originals[room]; original != nil {
			s.plots = append(s.plots, &plot{room: room, original: original})
		}
		return false
	}, anyExit)
	var homeless []*hospice.Ward
	for _, ward := range s.Wards {
		if p := s.findPlot(func(p *plot) bool { return p.ward == nil && string(p.original.ID) == ward.Plot }); p != nil {
			s.fitOut(p, ward)
		} else {
			homeless = append(homeless, ward)
		}
	}
	for _, ward := range homeless {
		if p := s.findPlot((*plot).vacant); p != nil {
			s.fitOut(p, ward)
		}
	}
}

func anyExit(*world.Exit) bool { return true }

func (p *plot) vacant() bool { return p.ward == nil }

func (s *site) findPlot(fits func(*plot) bool) *plot {
	if i := slices.IndexFunc(s.plots, fits); i >= 0 {
		return s.plots[i]
	}
	return nil
}

func (s *site) plotAt(room *world.Room) *plot {
	return s.findPlot(func(p *plot) bool { return p.room == room })
}

// fitOut makes a plot's room a ward, or with nil what it was before.
func (s *site) fitOut(p *plot, ward *hospice.Ward) {
	room := p.room.Def
	room.Name, room.Description, room.Details = p.original.Name, p.original.Description, p.original.Details
	if p.ward = ward; ward != nil {
		ward.Plot = string(p.original.ID)
		room.Name, room.Description, room.Details = "The "+titled(s.wardName(ward.Kind)), text.Markup(s.Rules.Wards[ward.Kind].Text), nil
	}
}

// roomOf is the room of a ward, by its id; the entrance for 0, or for one that the map has no place for.
func (s *site) roomOf(ward int) *world.Room {
	if p := s.findPlot(func(p *plot) bool { return p.ward != nil && p.ward.ID == ward }); p != nil {
		return p.room
	}
	return s.entrance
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

// windClock sets the time to the end of the day, if it is not running.
func (s *site) windClock() {
	if !s.clock.Running() {
		month := s.Rules.Calendar.MonthSeconds * int(world.Second)
		s.clock = s.world.After(world.Pulses(s.Today.Share(month)), s.passDay)
	}
}

// passDay moves the calendar on, if a holder is inside and at the keyboard.
func (s *site) passDay() {
	if s.inside.Len() == 0 {
		return
	}
	defer func() {
		if s.deed.site == s {
			s.windClock()
		}
	}()
	attended := false
	for _, ch := range s.inside.Snapshot() {
		if ch.Linked() && s.isRunBy(ch) {
			attended = true
			if p := s.deed.partner(ch); p != nil {
				p.Days++
			}
		}
	}
	if !attended {
		return
	}
	s.musterRecruits(s.Today.Ends(calendar.Month))
	s.Step()
	s.settle()
}

// settle shows what has happened in the model, and has it saved.
func (s *site) settle() {
	if s.deed.site != s {
		return
	}
	for _, what := range s.Happenings() {
		s.narrate(what)
	}
	s.stage()
	s.holder.Changed()
	if s.Outcome != hospice.Running {
		s.conclude()
	}
}

// announce tells every player inside.
func (s *site) announce(line text.Text) {
	s.world.Broadcast(s.inside.Snapshot(), line, func(*world.Character) bool { return true })
}

// holders lists the holder and the partners who are in the game.
func (s *site) holders() []*world.Character {
	all := []*world.Character{s.holder}
	for _, p := range s.deed.Partners {
		if ch := s.world.Player(p.Name); ch != nil && ch != s.holder {
			all = append(all, ch)
		}
	}
	return all
}

// conclude ends a charter that is won or lost. Its end and every prize are in one commit.
func (s *site) conclude() {
	world.Part[papers](s.holder).Held = nil
	name := text.Plain(s.charter.Name)
	for _, ch := range s.holders() {
		if s.Outcome == hospice.Lost {
			ch.Sendf("\n<bad>The Crown has read the year's figures, and revokes the charter of %s.</>\n%s\nYou may take it again, from the beginning.\n", name, s.reasonsLost())
			continue
		}
		ch.Sendf("\n<good>The charter of %s is fulfilled!</>", name)
		if debriefing := s.Rules.Debriefing.In(language.Of(ch)); debriefing != "" {
			ch.Send(text.Markup(debriefing))
		}
		s.payPrize(ch)
		ch.Send("")
	}
	s.close()
}

func (s *site) payPrize(ch *world.Character) {
	prize := &s.Rules.Charter
	switch p := s.deed.partner(ch); {
	case hasWon(ch, s.charter):
		ch.Send("You have had its prize before.")
	case ch != s.holder && 100*p.Days < prize.PrizeShare*int(s.Today):
		ch.Sendf("The prize is for those who served %d%% of its days, and you served %d of %d.", prize.PrizeShare, p.Days, int(s.Today))
	default:
		own := world.Part[papers](ch)
		own.Won = append(own.Won, s.charter.ID)
		gold := min(prize.PrizeGold, ch.GoldRoom())
		ch.AddGold(gold)
		ch.Sendf("The Crown pays you %d gold.", gold)
		ch.Award(xp.Award{Base: prize.PrizeExperience, Unscaled: true, Uncapped: true}, s.area)
	}
}

// refusal makes the model's refusals the game's, as plain text.
func refusal(err error) error {
	if why, is := errors.AsType[hospice.Refusal](err); is {
		return world.Refusal(text.Plain(string(why)))
	}
	return err
}
