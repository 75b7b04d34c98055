package session

import (
	"net/netip"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Gate says who is kept out. Any goroutine may ask, and it answers at once.
type Gate interface {
	// Banned says why an address, or a name if there is one, is kept out. It is empty if neither is.
	Banned(addr netip.Addr, name string) text.Text
	Locked() (toNewcomers, toPlayers bool)
}

func (h *Hub) banned(addr netip.Addr, name string) text.Text {
	if h.config.Gate == nil {
		return ""
	}
	return h.config.Gate.Banned(addr, name)
}

func (h *Hub) locked() (toNewcomers, toPlayers bool) {
	if h.config.Gate == nil {
		return false, false
	}
	return h.config.Gate.Locked()
}

// Address is where a connection comes from; the zero value if it has gone.
func (h *Hub) Address(id link.ConnID) netip.Addr {
	h.mu.Lock()
	defer h.mu.Unlock()
	if c := h.clients[id]; c != nil {
		return c.addr
	}
	return netip.Addr{}
}

// Expel ends each connection for which reason gives one, and counts them.
// The name is the one that it logs in by, if it has come so far.
func (h *Hub) Expel(reason func(id link.ConnID, addr netip.Addr, name string) text.Text) (ended int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for id, c := range h.clients {
		if why := reason(id, c.addr, c.name); why != "" && !c.queue.isClosed() {
			h.config.Dropped.Count(DropBanned)
			c.finish(why)
			ended++
		}
	}
	return ended
}

func (l *login) goBy(name string) {
	l.hub.mu.Lock()
	defer l.hub.mu.Unlock()
	l.name = name
}

func (l *login) checkBan(name string) error {
	if why := l.hub.banned(l.addr, name); why != "" {
		l.hub.config.Dropped.Count(DropBanned)
		return farewell(why)
	}
	return nil
}

func (l *login) checkOpenToNewcomers() error {
	if locked, _ := l.hub.locked(); locked {
		return refusal("No character has that name, and the game is closed to new characters just now.")
	}
	return nil
}

// requestAdmission gives the connection its name before the last look at the
// bans, so that a ban made at any moment is either seen here or expels it.
func (l *login) requestAdmission(name string, request link.Message) (answer link.Answer, err error) {
	l.goBy(name)
	if err = l.checkBan(name); err == nil {
		answer, err = l.request(request)
	}
	if answer.Verdict != link.Admitted {
		l.goBy("")
	}
	return answer, err
}
