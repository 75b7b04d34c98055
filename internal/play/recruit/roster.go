package recruit

import (
	"maps"
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// roster is a player's recruits. They enter and leave the world with the
// player, and are saved in the player's own record.
type roster struct {
	owner    *world.Character
	recruits []*Recruit
	dormant  []savedRecruit // their areas are not loaded
	autofeed bool
}

type savedRoster struct {
	Recruits []savedRecruit `json:"recruits,omitempty"`
	Autofeed bool           `json:"autofeed,omitempty"`
}

type savedRecruit struct {
	Character  record.Character `json:"character"`
	Properties map[string]int   `json:"properties,omitempty"`
	InParty    bool             `json:"in_party,omitempty"`
	Stabled    bool             `json:"stabled,omitempty"`
}

func rosterOf(owner *world.Character) *roster {
	r := world.Part[roster](owner)
	r.owner = owner
	return r
}

func installRoster(w *world.World) {
	world.SaveWithCharacters(w, world.Section[*world.Character, savedRoster]{Name: "recruits", Version: 1, Save: saveRoster, Load: loadRoster})
	w.Events.Joined.On(func(owner *world.Character) {
		if r := world.Peek[roster](owner); r != nil {
			r.muster()
		}
	})
	w.Events.Removing.On(func(owner *world.Character) {
		if r := world.Peek[roster](owner); r != nil {
			RegistryOf(w).rosters.Remove(r)
			for _, recruit := range r.recruits {
				recruit.Remove()
			}
		}
	})
	w.Events.Gained.On(func(ch *world.Character) {
		if recruit := As(ch); recruit != nil {
			recruit.advance()
		}
	})
}

func saveRoster(owner *world.Character) *savedRoster {
	r := world.Peek[roster](owner)
	if r == nil {
		return nil
	}
	saved := &savedRoster{Autofeed: r.autofeed}
	for _, recruit := range r.recruits {
		saved.Recruits = append(saved.Recruits, savedRecruit{recruit.Record(), recruit.Properties, recruit.InParty, recruit.Stabled})
	}
	saved.Recruits = append(saved.Recruits, r.dormant...)
	return saved
}

func loadRoster(owner *world.Character, saved *savedRoster) {
	r := rosterOf(owner)
	r.autofeed = saved.Autofeed
	for _, s := range saved.Recruits {
		ch := owner.World().RestoreMob(&s.Character, owner)
		if ch == nil {
			r.dormant = append(r.dormant, s)
			continue
		}
		recruit := r.enlist(ch)
		recruit.InParty, recruit.Stabled = s.InParty, s.Stabled
		maps.Copy(recruit.Properties, s.Properties)
	}
}

func (r *roster) enlist(ch *world.Character) *Recruit {
	recruit := world.Part[Recruit](ch)
	recruit.Character, recruit.Properties = ch, map[string]int{}
	world.Part[world.Earner](ch)
	r.recruits = append(r.recruits, recruit)
	RegistryOf(ch.World()).rosters.Add(r)
	return recruit
}

// muster brings the party into the world behind its owner, as far as the limit allows today.
func (r *roster) muster() {
	for i, recruit := range r.party() {
		if recruit.InParty = i < r.owner.World().Settings.Recruits.PartyLimit; recruit.InParty {
			recruit.takeField()
		}
	}
	if len(r.dormant) > 0 {
		r.owner.Sendf("You have %s from an area that this game no longer has, kept until it returns.", text.Count(len(r.dormant), "recruit"))
	}
}

// holds counts dormant recruits too, whose area may have returned since the owner logged in.
func (r *roster) holds(kind def.Ref) bool {
	return slices.ContainsFunc(r.recruits, func(recruit *Recruit) bool { return recruit.Proto.ID == kind }) ||
		slices.ContainsFunc(r.dormant, func(saved savedRecruit) bool { return saved.Character.Prototype == string(kind) })
}

func (r *roster) party() []*Recruit {
	return slices.DeleteFunc(slices.Clone(r.recruits), func(recruit *Recruit) bool { return !recruit.InParty })
}

// Leave takes the recruit off its roster and out of the world, for good. Its belongings go to its owner.
func (r *Recruit) Leave() {
	registry, roster := RegistryOf(r.World()), rosterOf(r.Owner)
	for _, behaviour := range registry.behaviours {
		behaviour.Remove(r)
	}
	roster.recruits = slices.DeleteFunc(roster.recruits, func(other *Recruit) bool { return other == r })
	if len(r.Items) > 0 || r.Gold() > 0 {
		r.Owner.Send("What it carried is left with you.")
	}
	r.Disband()
	registry.Left.Emit(r)
}

func (r *Recruit) advance() {
	s, before := &r.World().Settings.Advance, r.Level
	for r.Level < s.TopLevel && r.Experience >= r.Cost(s) {
		r.Experience -= r.Cost(s)
		was := r.Max(world.HP)
		r.SizeTo(r.Level + 1)
		r.Add(world.HP, r.Max(world.HP)-was)
	}
	if r.Level > before {
		r.Owner.Sendf("<good>%s advances to level %d!</>", r.Name, r.Level)
	}
}
