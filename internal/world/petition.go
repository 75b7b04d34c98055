package world

import "fivefold/internal/link"

// petitions are the errands for the warden.
type petitions struct {
	lastID  uint64
	unsent  []link.Petition
	waiting map[uint64]petitioner
}

type petitioner struct {
	who  *Character
	name string // as it was when they asked
	plea link.Plea
	done func(link.Ruling)
}

// Petition asks something of the warden. The player's next commands wait until
// the ruling; done is not called if the player has left by then.
func (ch *Character) Petition(request link.Petition, done func(link.Ruling)) {
	p := Part[petitions](ch.world)
	if p.waiting == nil {
		p.waiting = map[uint64]petitioner{}
	}
	p.lastID++
	request.ID, request.Who, request.Rank = p.lastID, string(ch.Name), ch.Rank()
	p.unsent, p.waiting[request.ID] = append(p.unsent, request), petitioner{ch, request.Who, request.Plea, done}
	ch.Player.Waiting = true
}

// TellWarden sends a petition that needs no answer.
func (w *World) TellWarden(news link.Petition) {
	p := Part[petitions](w)
	p.unsent = append(p.unsent, news)
}

// TakePetitions lists, once, the petitions that have been made.
func (w *World) TakePetitions() []link.Petition {
	p := Part[petitions](w)
	unsent := p.unsent
	p.unsent = nil
	return unsent
}

// FinishPetition hands a ruling to whoever asked for it, and returns them; nil if they have gone.
func (w *World) FinishPetition(ruling link.Ruling) *Character {
	p := Part[petitions](w)
	asker, asked := p.waiting[ruling.ID]
	// A ruling may have been meant for the world before a reboot.
	if !asked || asker.name != ruling.Who || asker.plea != ruling.Plea {
		return nil
	}
	delete(p.waiting, ruling.ID)
	if asker.who.removed {
		return nil
	}
	asker.who.Player.Waiting = false
	asker.done(ruling)
	return asker.who
}
