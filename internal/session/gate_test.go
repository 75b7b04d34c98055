package session

import (
	"net/netip"
	"testing"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// fakeGate is changed only while every connection is at rest.
type fakeGate struct {
	banned             string // an address or a name
	newcomers, players bool
}

func (g *fakeGate) Banned(addr netip.Addr, name string) text.Text {
	if g.banned != "" && (g.banned == name || g.banned == addr.String()) {
		return "Banned."
	}
	return ""
}

func (g *fakeGate) Locked() (toNewcomers, toPlayers bool) { return g.newcomers, g.players }

func withGate(t *testing.T, test func(*rig, *fakeGate)) {
	t.Helper()
	withHub(t, 0, func(r *rig) {
		gate := &fakeGate{}
		r.hub.config.Gate = gate
		r.register("Alda", password)
		test(r, gate)
	})
}

func TestTheBannedAreRefused(t *testing.T) {
	withGate(t, func(r *rig, gate *fakeGate) {
		halfway := r.greeted(home).types("alda").sees("Password: ")
		gate.banned = "Alda"
		halfway.types(password).isDismissed("Banned.")
		r.greeted(home).types("alda").isDismissed("Banned.")
		r.greeted(home).types("connect alda " + password).isDismissed("Banned.")
		gate.banned = home
		r.dial(home).isDismissed("Banned.")
		r.greeted("192.0.2.2").types("connect alda " + password).isIn()
	})
}

func TestTheLockStopsNewCharactersAndMarksLogins(t *testing.T) {
	withGate(t, func(r *rig, gate *fakeGate) {
		gate.newcomers, gate.players = true, true
		r.greeted(home).types("brin").sees("closed to new characters", "Name: ").
			types("create brin "+password+" human warrior").sees("closed to new characters", "Name: ").
			types("connect alda " + password)
		if entered := postedOf[link.Enter](r.engine); len(entered) != 1 || !entered[0].StaffOnly {
			t.Errorf("the engine was sent %+v", entered)
		}
	})
}

func TestExpelEndsOnlyThoseChosen(t *testing.T) {
	withGate(t, func(r *rig, _ *fakeGate) {
		brin, cato, stranger := r.player("Brin"), r.player("Cato"), r.greeted("192.0.2.2")
		ended := r.hub.Expel(func(_ link.ConnID, addr netip.Addr, name string) text.Text {
			if name == "Brin" || addr.String() != home {
				return "Out."
			}
			return ""
		})
		brin.isDismissed("Out.")
		stranger.isDismissed("Out.")
		if ended != 2 || cato.isClosed() || r.hub.Address(cato.id).String() != home || r.hub.Address(brin.id).IsValid() {
			t.Errorf("%d were ended, and the hub holds %v", ended, r.hub.clients)
		}
	})
}
