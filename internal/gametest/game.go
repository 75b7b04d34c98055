// Package gametest runs the real engine for tests, with a disk in memory and
// no sockets, clock or goroutines.
package gametest

import (
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/engine"
	"fivefold/internal/features"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/warden"
	"fivefold/internal/world"
)

// Files is the shipped game with more files laid over it. If any of those is
// an area, the shipped areas are left out, all but what spells make. A file
// configs/normal.level tunes the game, and an empty file removes one.
func Files(t testing.TB, more map[string]string) fstest.MapFS {
	t.Helper()
	files, shipped := fstest.MapFS{}, load.Shipped()
	ownAreas := false
	for name := range more {
		ownAreas = ownAreas || path.Dir(name) == "areas"
	}
	err := fs.WalkDir(shipped, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || ownAreas && path.Dir(name) == "areas" && name != "areas/conjured.yaml" {
			return err
		}
		data, err := fs.ReadFile(shipped, name)
		files[name] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range more {
		files[name] = &fstest.MapFile{Data: []byte(content)}
		if content == "" {
			delete(files, name)
		}
	}
	return files
}

// Load reads a game, and fails the test if it has an error.
func Load(t testing.TB, opts load.Options) *def.Game {
	t.Helper()
	defs, report := load.Game(opts)
	if defs == nil {
		for _, p := range report.Problems {
			t.Error(p)
		}
		t.FailNow()
	}
	return defs
}

// Game is an engine with its disk and its players' connections.
type Game struct {
	Engine *engine.Engine
	// Defs is what the next Boot builds the world from.
	Defs *def.Game
	// DiskFull makes commits fail, and DiskSlow leaves them unanswered until Sync.
	DiskFull, DiskSlow bool
	// Stopping is set from a shutdown to the next Boot. Time stands still meanwhile.
	Stopping bool
	// Prompts puts prompts among what is heard.
	Prompts bool
	// Topics starts the topic of any news that is to be among what is heard; "" is none.
	Topics string
	// Seed is what the next Boot seeds the world with.
	Seed uint64

	t        testing.TB
	features []engine.Feature
	disk     map[string][]byte
	pending  []record.Player
	commons
	epoch    uint64
	lastConn link.ConnID
	conns    map[string]link.ConnID
	names    map[link.ConnID]string
	heard    []Heard
	build    func(link.Build) link.Built
	warden   *warden.Warden
}

// Heard is one line that reached a player.
type Heard struct{ Name, Line string }

// New boots a game with every feature, and any more.
func New(t testing.TB, defs *def.Game, more ...engine.Feature) *Game {
	g := &Game{t: t, Defs: defs, Seed: 1, features: append(features.All(), more...), disk: map[string][]byte{}}
	g.Boot()
	return g
}

// Boot starts afresh from the disk, as after kill -9.
func (g *Game) Boot() {
	g.epoch++
	g.Stopping = false
	g.pending, g.conns, g.names = nil, map[string]link.ConnID{}, map[link.ConnID]string{}
	g.Engine = engine.New(g.Defs, world.Options{Seed: g.Seed, Epoch: g.epoch, Shared: g.SavedShared(), Now: g.now()}, g.features)
}

// Restart shuts down in good order, and boots.
func (g *Game) Restart() {
	g.Step(link.Shutdown{})
	g.Boot()
}

// World is the engine's world.
func (g *Game) World() *world.World { return g.Engine.World() }

// Step gives the engine a message, and does all that it asks. A recovered panic fails the test.
func (g *Game) Step(message link.Message) {
	g.t.Helper()
	g.Stopping = g.Stopping || message == link.Message(link.Shutdown{})
	ready := g.Engine.Step(message)
	for _, output := range ready.Output {
		g.hear(output)
	}
	for _, entry := range ready.Logs {
		if entry.Message == "recovered from a panic" {
			g.t.Fatalf("the game panicked: %v", entry.Fields)
		}
	}
	if ready.Unfinished {
		defer g.Step(link.Proceed{})
	}
	for _, ruling := range g.rulings(ready) {
		g.Step(ruling)
	}
	for _, name := range ready.Loads {
		g.Step(link.Loaded{Name: name, Player: g.Saved(name)})
	}
	for _, order := range ready.Passwords {
		g.Step(makePassword(order))
	}
	if ready.StopWanted {
		defer g.Step(link.Shutdown{})
	}
	for _, build := range ready.Builds {
		g.answer(build)
	}
	if ready.Commit != nil {
		if g.pending, g.pendingShared = ready.Commit, ready.Shared; !g.DiskSlow {
			g.Sync()
		}
	}
}

// Sync finishes the commit under way, if there is one.
func (g *Game) Sync() {
	players := g.pending
	g.pending = nil
	switch {
	case players == nil:
	case g.DiskFull:
		g.Step(link.Committed{Err: errors.New("no space left on device")})
	default:
		for _, player := range players {
			data, err := json.Marshal(player)
			if err != nil {
				g.t.Fatal(err)
			}
			delete(g.disk, record.Key(player.FormerName))
			g.disk[record.Key(player.Name)] = data
			if player.Deleted {
				delete(g.disk, record.Key(player.Name))
			}
		}
		g.syncShared()
		g.Step(link.Committed{})
	}
}

// Saved is a player's record as it is on the disk, or nil.
func (g *Game) Saved(name string) *record.Player {
	data, found := g.disk[record.Key(name)]
	if !found {
		return nil
	}
	player := new(record.Player)
	if err := json.Unmarshal(data, player); err != nil {
		g.t.Fatal(err)
	}
	return player
}

// SavedNames lists the record keys on the disk, in order.
func (g *Game) SavedNames() []string { return slices.Sorted(maps.Keys(g.disk)) }

func (g *Game) hear(output link.Output) {
	told := output.Text.Unstyled()
	switch {
	case output.Kind == link.Publish:
		if g.Topics == "" || !strings.HasPrefix(output.News.Topic(), g.Topics) {
			return
		}
		body, err := json.Marshal(output.News)
		if err != nil {
			g.t.Fatal(err)
		}
		told = output.News.Topic() + " " + string(body)
	case output.Kind == link.Close:
		told = "(disconnected)"
	case output.Kind == link.Reply && output.Answer.Verdict == link.Refused:
		told = "(refused) " + output.Answer.Reason
	case output.Kind == link.Reply, output.Kind == link.SetColour, output.Kind == link.Prompt && !g.Prompts:
		return
	}
	for _, conn := range append(slices.Clone(output.Many), output.To) {
		for line := range strings.SplitSeq(told, "\n") {
			if name, connected := g.names[conn]; connected {
				g.heard = append(g.heard, Heard{name, line})
			}
		}
	}
}

// Drain returns all that has been heard since it was last called.
func (g *Game) Drain() []Heard {
	heard := g.heard
	g.heard = nil
	return heard
}

func (g *Game) dial(name string) link.ConnID {
	g.lastConn++
	g.conns[name], g.names[g.lastConn] = g.lastConn, name
	return g.lastConn
}

// Create makes a character and enters it.
func (g *Game) Create(name, race, class string) *world.Character {
	g.Step(link.Create{Conn: g.dial(name), Name: name, Race: race, Class: class, Address: "192.0.2.1"})
	return g.World().Player(name)
}

// Connect enters a character on a new connection. It is nil if that is refused.
func (g *Game) Connect(name string) *world.Character { return g.ConnectWith(name, "") }

// ConnectWith is [Game.Connect] for one who has given the password of this hash.
func (g *Game) ConnectWith(name, hash string) *world.Character {
	g.Step(link.Enter{Conn: g.dial(name), Name: name, PasswordHash: hash, Address: "2001:db8::2"})
	return g.World().Player(name)
}

// Drop cuts a player's connection.
func (g *Game) Drop(name string) {
	delete(g.names, g.conns[name])
	g.Step(link.Gone{Conn: g.conns[name]})
}

// Describe tells the game what a player's client is like.
func (g *Game) Describe(name string, client link.Client) {
	g.Step(link.Described{Conn: g.conns[name], Client: client})
}

// Type sends a line now, whatever the player's lag.
func (g *Game) Type(name, line string) { g.Step(link.Line{Conn: g.conns[name], Text: line}) }

// Do waits out a player's lag, sends a line, and returns what the player has heard since the last Drain.
func (g *Game) Do(name, line string) string {
	g.Await(name)
	g.Type(name, line)
	var lines []string
	for _, heard := range g.Drain() {
		if heard.Name == name {
			lines = append(lines, heard.Line)
		}
	}
	return strings.Join(lines, "\n")
}

// Await passes time until a player's lag is over.
func (g *Game) Await(name string) {
	for ch := g.World().Player(name); ch != nil && ch.LagLeft() > 0 && !g.Stopping; {
		g.Pass(1)
	}
}

// AsStaff has a player be an admin for one line.
func (g *Game) AsStaff(name, line string) {
	g.Await(name)
	player := g.World().Player(name).Player
	rank := player.Rank
	player.Rank = def.Admin
	g.Type(name, line)
	player.Rank = rank
}

// Pass runs so many pulses, saving as the server would.
func (g *Game) Pass(span world.Pulses) {
	for range span {
		g.Step(link.Pulse{})
		g.Elapse(record.Second / record.Moment(world.Second))
	}
}
