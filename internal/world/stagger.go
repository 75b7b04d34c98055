package world

// staggerAbove is the most characters whose periodic work is done in one pulse.
const staggerAbove = 256

// Stagger passes characters to work at once if they are few. Many are dealt out
// over the pulses of a round, so that no command waits for them all. Those who
// are in one room stay together; any may have moved, or gone, before their turn.
func (w *World) Stagger(all []*Character, work func([]*Character)) {
	if len(all) <= staggerAbove {
		work(all)
		return
	}
	parts := make([][]*Character, w.Rounds(1))
	for _, ch := range all {
		lane := 0
		if ch.Room != nil {
			lane = ch.Room.lane() % len(parts)
		}
		parts[lane] = append(parts[lane], ch)
	}
	for delay, part := range parts[1:] {
		w.After(Pulses(delay+1), func() { work(part) })
	}
	work(parts[0])
}

// lane is always the same for a room, so that its fights keep an even beat.
func (r *Room) lane() (sum int) {
	for _, letter := range []byte(r.Def.ID) {
		sum += int(letter)
	}
	return sum
}
