package engine_test

import (
	"slices"
	"strings"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/engine"
	"fivefold/internal/features"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/world"
)

const testArea = `
name: Testing Ground
start: gate
rooms:
  - {id: gate, name: The Gate, exits: {north: pit}, pets: hound}
  - {id: pit, name: The Pit, mobs: [ox, yak]}
mobs:
  - {id: hound, name: a hound, level: 1}
  - {id: ox, name: an ox, level: 1, hp: 500, damage: 1}
  - {id: yak, name: a yak, level: 1, hp: 500, damage: 1}
items:
  - {id: sword, name: a sword, weapon: sword}
  - {id: amulet, name: an amulet, kind: jewellery, wear: neck, bonuses: {hp: 30}}
  - {id: box, name: a box, container: {lid: open}}
  - {id: flask, name: a flask, drink: {liquid: rum}}
  - {id: wand, name: a wand, magic: {spells: magic missile, charges: 5}}
`

func testDefs(t *testing.T) *def.Game {
	return gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": testArea})})
}

// rig is an engine whose loads and commits the test answers by hand.
type rig struct {
	*engine.Engine
	lastConn link.ConnID
}

func newRig(defs *def.Game, more ...engine.Feature) *rig {
	return &rig{Engine: engine.New(defs, world.Options{Seed: 1, Epoch: 1}, append(features.All(), more...))}
}

// step is Step, with a result that outlasts the next.
func (r *rig) step(message link.Message) link.Ready {
	ready := r.Step(message)
	ready.Output, ready.Logs = slices.Clone(ready.Output), slices.Clone(ready.Logs)
	return ready
}

func (r *rig) dial() link.ConnID {
	r.lastConn++
	return r.lastConn
}

// create makes a character and commits it.
func (r *rig) create(name string) (link.ConnID, record.Player) {
	conn := r.dial()
	r.step(link.Create{Conn: conn, Name: name, Race: "human", Class: "warrior", PasswordHash: "hash"})
	saved := r.step(link.Loaded{Name: name}).Commit[0]
	r.step(link.Committed{})
	return conn, saved
}

func (r *rig) enter(saved record.Player) (link.ConnID, link.Ready) {
	conn := r.dial()
	r.step(link.Enter{Conn: conn, Name: saved.Name, PasswordHash: saved.PasswordHash})
	return conn, r.step(link.Loaded{Name: saved.Name, Player: &saved})
}

// answerTo is the one answer that a connection got.
func answerTo(t *testing.T, ready link.Ready, conn link.ConnID) link.Answer {
	t.Helper()
	replies := slices.DeleteFunc(slices.Clone(ready.Output), func(o link.Output) bool { return o.Kind != link.Reply || o.To != conn })
	if len(replies) != 1 {
		t.Fatalf("connection %d got %d answers, want 1", conn, len(replies))
	}
	return *replies[0].Answer
}

// toldTo is all that was printed to a connection.
func toldTo(ready link.Ready, conn link.ConnID) string {
	var lines []string
	for _, o := range ready.Output {
		if o.Kind == link.Print && (o.To == conn || slices.Contains(o.Many, conn)) {
			lines = append(lines, o.Text.Unstyled())
		}
	}
	return strings.Join(lines, "\n")
}

func wantIn(t *testing.T, got, want string) {
	t.Helper()
	if !strings.Contains(got, want) {
		t.Errorf("got %q, want it to hold %q", got, want)
	}
}
