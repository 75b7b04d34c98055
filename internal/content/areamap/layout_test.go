package areamap

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/testenv"
)

func loadGame(t *testing.T, more ...load.AreaPath) *def.Game {
	t.Helper()
	return mustLoad(t, load.Options{Game: testenv.Town(t), Areas: more})
}

func mustLoad(t *testing.T, opts load.Options) *def.Game {
	t.Helper()
	game, report := load.Game(opts)
	if game == nil {
		t.Fatal(report.Problems)
	}
	return game
}

func town(t *testing.T) (*def.Game, *def.Area) {
	t.Helper()
	game := mustLoad(t, load.Options{Game: load.Shipped()})
	return game, game.Areas[slices.IndexFunc(game.Areas, func(a *def.Area) bool { return a.ID == "harbour" })]
}

// checkLayout holds an area's layout to what every map promises.
func checkLayout(t *testing.T, game *def.Game, area *def.Area) {
	t.Helper()
	times := map[def.Ref]int{}
	for _, panel := range layOut(newGraph(game, area)) {
		at := map[cell]*place{}
		for _, p := range panel.places {
			if other := at[p.cell]; other != nil {
				t.Errorf("%s overlaps %s", p.id, other.id)
			}
			if c := p.cell; c.x < 0 || c.y < 0 || c.x >= panel.size.x || c.y >= panel.size.y {
				t.Errorf("%s is outside its panel", p.id)
			}
			if at[p.cell] = p; p.room != nil {
				times[p.id]++
			}
		}
		for _, p := range panel.places {
			checkExits(t, p, at)
		}
	}
	for _, room := range area.Rooms {
		if times[room.ID] != 1 {
			t.Errorf("%s appears %d times", room.ID, times[room.ID])
		}
	}
}

func checkExits(t *testing.T, p *place, at map[cell]*place) {
	t.Helper()
	for d := range sides {
		if p.room == nil || p.leadsTo(d) == "" {
			continue
		}
		switch l := p.side[d]; {
		case l == nil || l.other(p).id != p.leadsTo(d):
			t.Errorf("%s lacks its exit %s", p.id, d)
		case l.straight:
			c := p.cell.plus(step(d))
			for n := l.length(); at[c] == nil && n > 0; n-- {
				c = c.plus(step(d))
			}
			if at[c] != l.other(p) {
				t.Errorf("%s is not the first place %s of %s", l.other(p).id, d, p.id)
			}
		case l.stub() && l.from != l.to && l.other(p).number == 0:
			t.Errorf("the stub %s from %s has no number to show", d, p.id)
		}
	}
}

func checkGame(t *testing.T, game *def.Game) {
	t.Helper()
	for _, area := range game.Areas {
		checkLayout(t, game, area)
	}
}

func TestShippedAreas(t *testing.T) { checkGame(t, mustLoad(t, load.Options{Game: load.Shipped()})) }

func TestCorpus(t *testing.T) {
	for _, path := range [][]string{{"merc22", "area"}, {"envy", "area"}, {"rom24", "area"}, {"tbamud", "world"}} {
		t.Run(path[0], func(t *testing.T) {
			t.Parallel()
			checkGame(t, loadGame(t, load.AreaPath{Path: testenv.Corpus(t, path...)}))
		})
	}
}

func TestTheTownIsATrueGrid(t *testing.T) {
	rooms := newGraph(town(t))
	layOut(rooms)
	for _, p := range rooms {
		for _, l := range p.links {
			if !l.straight || l.to.cell != l.from.cell.plus(step(l.out)) {
				t.Errorf("%s is not one step %s of %s", l.to.id, l.out, l.from.id)
			}
		}
		for _, l := range p.stairs {
			rise := map[def.Direction]int{def.Up: 1, def.Down: -1}[l.out]
			if l.to.room != nil && l.to.piece.storey.height != p.piece.storey.height+rise {
				t.Errorf("%s is not one level %s from %s", l.to.id, l.out, p.id)
			}
		}
	}
}

func TestMidgaardIsStretchedNotBent(t *testing.T) {
	game := loadGame(t, load.AreaPath{Path: testenv.Corpus(t, "rom24", "area", "midgaard.are")})
	rooms := newGraph(game, game.Areas[len(game.Areas)-1])
	layOut(rooms)
	for _, p := range rooms {
		for _, l := range p.links {
			if !l.straight {
				t.Errorf("%s from %s is not straight", l.out, l.from.id)
			}
		}
	}
}

// tangle is a square of rooms in which the given share of exits lead anywhere.
func tangle(side int, astray float64, seed uint64) (*def.Game, *def.Area) {
	random := rand.New(rand.NewPCG(seed, 0))
	id := func(n int) def.Ref { return def.NewRef("a", strconv.Itoa(n)) }
	area := &def.Area{ID: "a"}
	game := &def.Game{Areas: []*def.Area{area}, Rooms: map[def.Ref]*def.Room{}}
	for n := range side * side {
		room := &def.Room{ID: id(n), Name: "Room", Exits: map[def.Direction]*def.Exit{}}
		for d := range sides {
			if to := step(d).plus(cell{n % side, n / side}); random.Float64() < astray {
				room.Exits[d] = &def.Exit{To: id(random.IntN(side*side + side))}
			} else if min(to.x, to.y) >= 0 && max(to.x, to.y) < side {
				room.Exits[d] = &def.Exit{To: id(to.y*side + to.x)}
			}
		}
		area.Rooms, game.Rooms[room.ID] = append(area.Rooms, room), room
	}
	return game, area
}

func TestTangles(t *testing.T) {
	for seed := range uint64(11) {
		game, area := tangle(6, float64(seed)/10, seed)
		checkLayout(t, game, area)
		if !bytes.Equal(mustDraw(t, game, area), mustDraw(t, game, area)) {
			t.Errorf("tangle %d is drawn differently each time", seed)
		}
	}
}

func BenchmarkSVG(b *testing.B) {
	for _, astray := range []float64{0, 0.3, 1} {
		for _, side := range []int{22, 70} {
			b.Run(fmt.Sprintf("astray=%v/rooms=%d", astray, side*side), func(b *testing.B) {
				game, area := tangle(side, astray, 1)
				for b.Loop() {
					mustDraw(b, game, area)
				}
			})
		}
	}
}
