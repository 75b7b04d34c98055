package trade

import (
	"slices"

	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// kennel is a player's pets, which enter and leave the world with the player.
type kennel struct {
	pets    []*world.Character
	dormant []record.Character // their areas are not loaded
}

func (k *kennel) living() []*world.Character {
	k.pets = slices.DeleteFunc(k.pets, (*world.Character).Removed)
	return k.pets
}

func installPets(w *world.World) {
	world.SaveWithCharacters(w, world.Section[*world.Character, []record.Character]{Name: "pets", Version: 1, Save: savePets, Load: loadPets})
	w.Events.Joined.On(func(ch *world.Character) {
		if k := world.Peek[kennel](ch); k != nil {
			for _, pet := range k.living() {
				pet.Serve(ch)
				pet.MoveTo(ch.Room)
				ch.Sendf("%s is at your heel.", pet.Name)
			}
		}
	})
	w.Events.Removing.On(func(ch *world.Character) {
		if k := world.Peek[kennel](ch); k != nil {
			for _, pet := range k.living() {
				pet.Remove()
			}
		}
	})
}

func savePets(ch *world.Character) *[]record.Character {
	k := world.Peek[kennel](ch)
	if k == nil {
		return nil
	}
	saved := slices.Clone(k.dormant)
	for _, pet := range k.living() {
		saved = append(saved, pet.Record())
	}
	return &saved
}

func loadPets(ch *world.Character, saved *[]record.Character) {
	k := world.Part[kennel](ch)
	for _, rec := range *saved {
		if pet := ch.World().RestoreMob(&rec, ch); pet != nil {
			k.pets = append(k.pets, pet)
		} else {
			k.dormant = append(k.dormant, rec)
		}
	}
}

func petOffers(customer *world.Character) []offer {
	w := customer.World()
	var all []offer
	for _, ref := range customer.Room.Def.Pets {
		proto := w.Defs.Mobs[ref]
		all = append(all, offer{
			name: proto.Name, keywords: proto.Keywords, level: proto.Level, price: w.Settings.PetCost.At(proto.Level),
			note: " (a pet)",
			deliver: func() error {
				k := world.Part[kennel](customer)
				switch {
				case len(k.living()) >= w.Settings.Trade.PetLimit:
					return world.Refuse("You can keep only %s.", text.Count(w.Settings.Trade.PetLimit, "pet"))
				case customer.ECL() < proto.Level:
					return world.Refuse("You must be level %d to handle %s.", proto.Level, proto.Name)
				}
				pet := w.NewMob(proto, w.Settings)
				pet.AddGold(-pet.Gold())
				customer.Adopt(pet)
				pet.Serve(customer)
				pet.MoveTo(customer.Room)
				k.pets = append(k.pets, pet)
				return nil
			},
		})
	}
	return all
}
