package charter

import (
	"cmp"
	"maps"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/play/tinker"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// The model is the truth, and the mobs and items only show it. Each has a
// prototype of its own, which is rewritten as the model changes.

// patient ties a mob to the sufferer that it shows.
type patient struct {
	site     *site
	sufferer *hospice.Sufferer
	// The state that its prototype describes.
	diagnosed bool
}

// stage brings the rooms into line with the model.
func (s *site) stage() {
	for _, sufferer := range s.Sufferers {
		s.stageSufferer(sufferer)
	}
	for _, worker := range s.Staff {
		s.stageWorker(worker)
	}
	for _, machine := range s.Machines {
		s.stageMachine(machine)
	}
	s.stageRaiders()
}

// figure is the mob for an id, or nil if there is none or staff have done away with it.
func (s *site) figure(id int) *world.Character {
	if mob := s.figures[id]; mob != nil && !mob.Removed() {
		return mob
	}
	return nil
}

func (s *site) newFigure(id int, kind string, name text.Text, words ...text.Text) *world.Character {
	mob := s.world.NewMob(&def.Mob{
		ID: def.NewRef(s.area.Def.ID, kind), Name: name, Keywords: keywords(append(words, name, text.Text(kind))...),
		Level: 1, Gold: new(0), Sex: def.Either, Flags: def.Sentinel | def.Protected,
	}, s.world.Settings)
	world.Part[world.Worthless](mob)
	s.figures[id] = mob
	return mob
}

// retire takes a figure away, with a last word for those who are watching.
func (s *site) retire(id int, farewell text.Template) {
	if mob := s.figure(id); mob != nil {
		if farewell != "" {
			world.Act{Actor: mob}.ShowOnlookers(farewell)
		}
		mob.HandOver(nil)
		mob.Remove()
	}
	delete(s.figures, id)
}

// walk takes a figure to a room, and is seen to at both ends.
func (s *site) walk(mob *world.Character, to *world.Room) {
	from := mob.Room
	if from == to {
		return
	}
	if exit := s.wayIfSeen(from, to); exit != nil {
		world.Act{Actor: mob, Text: text.Text(exit.Direction().String())}.ShowPassing("$n leaves $t.")
	}
	mob.MoveTo(to)
	if exit := s.wayIfSeen(to, from); exit != nil {
		world.Act{Actor: mob, Text: world.Whence(exit.Direction())}.ShowPassing("$n arrives from $t.")
	}
}

// wayIfSeen is the first exit toward a room, or nil if no player is there to see it taken.
func (s *site) wayIfSeen(from, to *world.Room) *world.Exit {
	if from.PlayerCount() == 0 {
		return nil
	}
	return s.way(from, to)
}

func (s *site) wardRoom(ward *hospice.Ward) *world.Room {
	if ward == nil {
		return s.entrance
	}
	return s.roomOf(ward.ID)
}

func (s *site) stageSufferer(sufferer *hospice.Sufferer) {
	mob := s.figure(sufferer.ID)
	if mob == nil {
		mob = s.newFigure(sufferer.ID, "sufferer", s.suffererName(sufferer), "patient")
		*world.Part[patient](mob) = patient{site: s, sufferer: sufferer}
		s.describeSufferer(mob, sufferer)
		sicken(mob)
		mob.MoveTo(s.entrance)
		if sufferer.Emergency == 0 {
			world.Act{Actor: mob}.ShowPassing("$n comes in off the road.")
		}
	}
	if world.Peek[patient](mob).diagnosed != sufferer.Diagnosed() {
		s.describeSufferer(mob, sufferer)
	}
	s.walk(mob, s.wardRoom(s.WhereIs(sufferer)))
}

func (s *site) describeSufferer(mob *world.Character, sufferer *hospice.Sufferer) {
	row, name := s.Rules.Expertise[sufferer.Ailment], s.entryName(sufferer.Ailment)
	complaint, verdict := text.Text("something not yet diagnosed"), text.Text("It will take a diagnosis to be sure what it is.")
	if sufferer.Diagnosed() {
		complaint, verdict = name, text.F("It is %s, which is cured in the %s.", name, s.wardName(row.Ward))
		mob.Keywords = slices.Concat(mob.Keywords, keywords(name))
	}
	mob.Proto.Line = text.F("%s is here, suffering from %s.", mob.Name.Capital(), complaint)
	mob.Proto.Description = cmp.Or(text.Markup(row.Signs), "Something is plainly amiss.") + " " + verdict
	world.Peek[patient](mob).diagnosed = sufferer.Diagnosed()
}

// sicken leaves a healing spell something to do.
func sicken(mob *world.Character) { mob.Set(world.HP, max(1, mob.Max(world.HP)*7/10)) }

func staysIll(r *world.Recovery) error {
	if world.Peek[patient](r.Who) != nil {
		return world.Refusal("Rest will not cure this.")
	}
	return nil
}

// post is the room that a worker should be in, or nil if anywhere will do, and what they are doing there.
func (s *site) post(w *hospice.Worker) (*world.Room, text.Text) {
	switch {
	case w.Job.Machine != 0:
		return s.roomOf(w.Job.Ward), "making a repair"
	case w.Job.Sufferer != 0:
		return s.roomOf(w.Job.Ward), "seeing to a sufferer"
	case w.Resting > 0:
		return s.wardRoom(s.WardFor(def.ForRest)), "resting"
	case w.Course != "":
		return s.wardRoom(s.WardFor(def.ForTraining)), "studying"
	case w.Role == hospice.Receptionist:
		return s.entrance, "keeping the desk"
	case w.Role == hospice.Doctor && s.Studying != hospice.Topic{} && s.WardFor(def.ForResearch) != nil:
		return s.wardRoom(s.WardFor(def.ForResearch)), "deep in research"
	}
	return nil, "waiting for work"
}

// duty is what a worker's prototype describes.
type duty struct {
	doing text.Text
	skill int
}

func (s *site) stageWorker(w *hospice.Worker) {
	if w.Away {
		s.retire(w.ID, "$n goes off duty.")
		return
	}
	room, doing := s.post(w)
	mob := s.figure(w.ID)
	if mob == nil {
		mob = s.newFigure(w.ID, w.Role.String(), s.workerName(w))
		mob.MoveTo(s.entrance)
		world.Act{Actor: mob}.ShowPassing("$n reports for duty.")
	}
	if shown := world.Part[duty](mob); *shown != (duty{doing, w.Skill}) {
		*shown = duty{doing, w.Skill}
		mob.Proto.Line = text.F("%s is here, %s.", mob.Name.Capital(), doing)
		mob.Proto.Description = text.F("One of the staff: %s, with a skill of %d in %d.", calling(w), w.Skill, hospice.MaxSkill)
	}
	if room != nil {
		s.walk(mob, room)
	}
}

// state is a machine's wear, in words to follow "is".
func (s *site) state(m *hospice.Machine) text.Text {
	switch strength := s.Strength(m.Kind); {
	case strength == 0:
		return "in good order"
	case s.Broken(m):
		return text.F("<bad>broken</>")
	default:
		return text.F("good for %s", text.Count(strength-m.Wear, "use"))
	}
}

// shownWear is what a machine's prototype describes.
type shownWear struct{ wear, strength int }

func (s *site) stageMachine(m *hospice.Machine) {
	it := s.machines[m.ID]
	if it == nil || it.Destroyed() {
		name := s.machineName(m.Kind)
		it = s.world.NewItem(&def.Item{
			ID: def.NewRef(s.area.Def.ID, "apparatus"), Name: "the " + name, Keywords: keywords(name, "apparatus machine"), Flags: def.Fixed | def.NoLocate,
		}, 0)
		*world.Part[tinker.Fixture](it) = tinker.Fixture{
			Modifier: s.Rules.Charter.RepairModifier,
			Worn:     func() bool { return m.Wear > 0 },
			Mend: func() {
				s.Repair(m)
				s.settle()
			},
		}
		s.machines[m.ID] = it
		it.DropIn(s.roomOf(m.Ward))
	}
	if shown, now := world.Part[shownWear](it), (shownWear{m.Wear, s.Strength(m.Kind)}); *shown != now || it.Proto.Line == "" {
		*shown = now
		it.Proto.Line = text.F("%s stands here, %s.", it.Name.Capital(), s.state(m))
		it.Proto.Description = text.F("It is %s. A handyman will see to it when it wears, or you can <command>repair</> it yourself.", s.state(m))
	}
}

// raider ties a monster to its emergency.
type raider struct {
	site      *site
	emergency int
}

// stageRaiders keeps as many monsters in the entrance as are still to be dealt with.
// They bring no loot, experience or scripts, since a charter can be taken any number of times.
func (s *site) stageRaiders() {
	if len(s.raiders) > 0 {
		s.dismissRaiders(func(id int) bool {
			return !slices.ContainsFunc(s.Emergencies, func(e *hospice.Emergency) bool { return e.ID == id })
		})
	}
	for _, e := range s.Emergencies {
		original := s.world.Defs.Mobs[s.Rules.Expertise[e.Entry].Mob]
		if original == nil {
			continue
		}
		band := slices.DeleteFunc(s.raiders[e.ID], (*world.Character).Removed)
		for len(band) < e.Size-e.DealtWith {
			proto := *original
			proto.ID, proto.Gold, proto.Script, proto.Shop, proto.Questioner = def.NewRef(s.area.Def.ID, "raider"), new(0), nil, nil, nil
			proto.Flags = proto.Flags&(def.Aggressive|def.Undead) | def.Sentinel
			mob := s.world.NewMob(&proto, s.world.Settings)
			world.Part[world.Worthless](mob)
			*world.Part[raider](mob) = raider{s, e.ID}
			mob.MoveTo(s.entrance)
			world.Act{Actor: mob}.ShowPassing("$n bursts in!")
			band = append(band, mob)
		}
		s.raiders[e.ID] = band
	}
}

func (s *site) dismissRaiders(over func(emergency int) bool) {
	for _, id := range slices.Sorted(maps.Keys(s.raiders)) {
		if !over(id) {
			continue
		}
		for _, mob := range s.raiders[id] {
			if !mob.Removed() {
				mob.Disband()
			}
		}
		delete(s.raiders, id)
	}
}

func defeated(d *world.Defeat) {
	if r := world.Peek[raider](d.Victim); r != nil && !d.Spared {
		r.site.DealWith(r.emergency)
		r.site.holder.Changed()
	}
}
