package session

import (
	"io"
	"net/netip"
	"slices"

	"fivefold/internal/link"
	"fivefold/internal/record"
)

// Keyed is a [Conn] whose client has proved that it holds a key.
type Keyed interface {
	Conn
	// Key is the name that the client asked for, and the fingerprint of the key.
	Key() (name, fingerprint string)
}

// Keys lists the fingerprints of the keys that may log in as name. It asks the
// engine as a connection from addr would, under the same limits.
func (h *Hub) Keys(addr netip.Addr, name string) (fingerprints []string) {
	name, err := record.ParseName(name)
	if err != nil || h.banned(addr, name) != "" {
		return nil // the ordinary login will say why
	}
	h.serve(unheard{addr}, func(c *client) {
		answer, _ := c.request(link.Lookup{Conn: c.id, Name: name}) // with no answer there are no keys
		fingerprints = slices.Clone(answer.Keys)
	})
	return fingerprints
}

// unheard stands in for a connection that cannot carry text yet.
type unheard struct{ addr netip.Addr }

func (unheard) ReadLine() (string, error) { return "", io.EOF }
func (unheard) Write(Frame) error         { return nil }
func (unheard) Terminal() Terminal        { return Terminal{} }
func (u unheard) Addr() netip.Addr        { return u.addr }
func (unheard) Close() error              { return nil }

// enterByKey leaves it to the engine to say whether the key is still the player's.
func (l *login) enterByKey(conn Keyed) error {
	typedName, fingerprint := conn.Key()
	name, err := parseName(typedName)
	if err != nil {
		return err
	}
	return l.seekEntry(link.Enter{Name: name, Key: fingerprint})
}
