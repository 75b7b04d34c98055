package session

import (
	"context"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"
	"go.uber.org/goleak"

	"fivefold/internal/link"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// Every password in these tests, right or wrong, holds secret. No test may
// leave it in the log.
const (
	secret   = "sesame"
	password = "open" + secret
	mistaken = "shut" + secret
	home     = "192.0.2.1"
)

// rig is a hub with a fake engine, on a fake clock.
type rig struct {
	t      *testing.T
	hub    *Hub
	engine *fakeEngine
	log    logBuffer
	peers  []*peer
}

func withHub(t *testing.T, maxPerAddress int, test func(r *rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{t: t, engine: &fakeEngine{hashes: map[string]string{}}}
		r.hub = NewHub(Config{
			Game: testGame(), Post: r.engine.post, Log: zerolog.New(&r.log),
			MaxPerAddress: maxPerAddress, PasswordCost: CostTest,
		})
		r.engine.hub = r.hub
		defer r.audit()
		test(r)
	})
}

// audit checks what must hold whatever the test did.
func (r *rig) audit() {
	r.hub.Close(context.Background())
	synctest.Wait()
	if strings.Contains(strings.ToLower(r.log.String()), secret) {
		r.t.Errorf("a password reached the log:\n%s", r.log.String())
	}
	gone := map[uint64]bool{}
	for _, message := range postedOf[link.Message](r.engine) {
		id := reflect.ValueOf(message).FieldByName("Conn").Uint()
		if gone[id] {
			r.t.Errorf("%#v came after Gone", message)
		}
		_, gone[id] = message.(link.Gone)
	}
	for id, isGone := range gone {
		if !isGone {
			r.t.Errorf("connection %d never posted Gone", id)
		}
	}
	for _, p := range r.peers {
		if !p.isClosed() {
			r.t.Error("a connection was left open")
		}
		for i, frame := range p.frames {
			if frame.Last() && i != len(p.frames)-1 || len(frame.Body) > 0 && !strings.HasSuffix(string(frame.Body.Text()), "\n") {
				r.t.Errorf("frame %d is malformed: %+v", i, frame)
			}
		}
	}
	if len(r.hub.clients)+len(r.hub.byAddress) > 0 {
		r.t.Errorf("the hub still holds %v and %v", r.hub.clients, r.hub.byAddress)
	}
}

// register makes a character without a connection.
func (r *rig) register(name, password string) {
	hash, err := r.hub.hasher.hash(context.Background(), password)
	if err != nil {
		r.t.Fatal(err)
	}
	r.setHash(name, hash)
}

func (r *rig) setHash(name, hash string) {
	r.engine.mu.Lock()
	defer r.engine.mu.Unlock()
	r.engine.hashes[strings.ToLower(name)] = hash
}

func (r *rig) deliver(outputs ...link.Output) {
	r.hub.Deliver(outputs)
	clear(outputs)
	synctest.Wait()
}

func (r *rig) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

type peer struct {
	*fakeConn
	t  *testing.T
	id link.ConnID
}

// dial connects with some lines already typed, and does not wait.
func (r *rig) dial(addr string, lines ...string) *peer {
	p := &peer{fakeConn: newFakeConn(addr), t: r.t}
	for _, line := range lines {
		p.typed <- line
	}
	r.peers = append(r.peers, p)
	go r.hub.Serve(p.fakeConn)
	return p
}

// greeted connects and reads up to the first prompt.
func (r *rig) greeted(addr string) *peer {
	r.t.Helper()
	return r.dial(addr).sees("Fivefold", "Name: ")
}

// player makes a character and reads up to the game's prompt.
func (r *rig) player(name string) *peer {
	r.t.Helper()
	p := r.greeted(home).types("create " + name + " " + password + " human warrior").isIn()
	created := postedOf[link.Create](r.engine)
	p.id = created[len(created)-1].Conn
	return p
}

func (p *peer) types(lines ...string) *peer {
	for _, line := range lines {
		p.typed <- line
	}
	synctest.Wait()
	return p
}

// read is all that was shown since the last read.
func (p *peer) read() string {
	synctest.Wait()
	var shown string
	for _, frame := range p.newFrames() {
		shown += (frame.Body.Text() + frame.Prompt).Unstyled()
	}
	return shown
}

// sees expects the parts in order, with the last one at the very end.
func (p *peer) sees(parts ...string) *peer {
	p.t.Helper()
	shown := p.read()
	rest := shown
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found || !strings.HasSuffix(shown, parts[len(parts)-1]) {
			p.t.Fatalf("want %q, got:\n%s", parts, shown)
		}
	}
	if strings.Contains(shown, secret) {
		p.t.Errorf("a password was echoed:\n%s", shown)
	}
	return p
}

func (p *peer) seesExactly(want string) *peer {
	p.t.Helper()
	if got := p.read(); got != want {
		p.t.Fatalf("got %q, want %q", got, want)
	}
	return p
}

func (p *peer) isIn() *peer {
	p.t.Helper()
	return p.sees("The Square", gamePrompt)
}

// isDismissed expects a last message and a closed connection.
func (p *peer) isDismissed(message string) {
	p.t.Helper()
	p.sees(message, "\n")
	if !p.isClosed() {
		p.t.Fatal("the connection is still open")
	}
}

func (p *peer) leaves() {
	close(p.typed)
	synctest.Wait()
}
