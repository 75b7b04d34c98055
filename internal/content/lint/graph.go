package lint

import (
	"cmp"
	"regexp"
	"strings"

	"fivefold/internal/content/area"
	"fivefold/internal/def"
)

type kind string

const (
	room kind = "room"
	mob  kind = "mob"
	item kind = "item"
)

// node is a room, mob or item.
type node struct {
	kind kind
	ref  def.Ref
}

// graph says what leads to what. A room leads to its neighbours and to what it
// holds, and a mob or item to what it brings with it and where it sends players.
type graph struct {
	*area.World
	edges   map[node][]node
	reached map[node]bool
}

func newGraph(world *area.World) *graph {
	size := len(world.Rooms) + len(world.Mobs) + len(world.Items)
	g := &graph{world, make(map[node][]node, size), make(map[node]bool, size)}
	for _, f := range world.Files {
		for _, r := range f.Area.Rooms {
			g.addRoom(r)
		}
		for _, m := range f.Area.Mobs {
			g.addMob(m)
		}
		for _, i := range f.Area.Items {
			if i.Portal != nil {
				g.link(node{item, i.ID}, room, i.Portal.To)
			}
			g.linkScript(node{item, i.ID}, i.Script)
		}
		for _, recipe := range f.Area.Recipes {
			g.link(node{item, recipe.Receiver}, item, recipe.Results...)
		}
		for _, quest := range f.Area.Quests {
			g.link(node{mob, quest.Giver}, item, quest.Reward.Item)
		}
	}
	return g
}

func (g *graph) addRoom(r *def.Room) {
	from := node{room, r.ID}
	for _, exit := range r.Exits {
		g.link(from, room, exit.To)
	}
	for _, spawn := range r.Mobs {
		g.link(from, mob, spawn.Mob)
		g.linkSpawns(from, spawn.Wears, spawn.Carries, spawn.Sells)
	}
	g.linkSpawns(from, r.Items)
	g.link(from, mob, r.Pets...)
	g.link(from, item, r.Mines...)
	g.linkScript(from, r.Script)
}

func (g *graph) addMob(m *def.Mob) {
	from := node{mob, m.ID}
	g.linkSpawns(from, m.Wears, m.Carries)
	if m.Shop != nil {
		g.linkSpawns(from, m.Shop.Sells)
	}
	if q := m.Questioner; q != nil {
		g.link(from, room, q.Truth.Room, q.Believed.Room, q.Exposed.Room)
		g.link(from, item, q.Truth.Item, q.Believed.Item, q.Exposed.Item)
	}
	g.linkScript(from, m.Script)
}

func (g *graph) link(from node, k kind, refs ...def.Ref) {
	for _, ref := range refs {
		if ref != "" {
			g.edges[from] = append(g.edges[from], node{k, ref})
		}
	}
}

func (g *graph) linkSpawns(from node, lists ...[]*def.ItemSpawn) {
	for _, list := range lists {
		for _, spawn := range list {
			g.link(from, item, spawn.Item)
			g.linkSpawns(from, spawn.Contains)
		}
	}
}

var quotedID = regexp.MustCompile(`["']([\pL\pN_:-]+)["']`)

// linkScript gives a script the benefit of the doubt: it leads to whatever it names.
func (g *graph) linkScript(from node, script *def.Script) {
	if script == nil {
		return
	}
	home, _ := from.ref.Split()
	for _, match := range quotedID.FindAllStringSubmatch(script.Source, -1) {
		space, id := def.Ref(strings.ToLower(match[1])).Split()
		for _, k := range [...]kind{room, mob, item} {
			if named := (node{k, def.NewRef(cmp.Or(space, home), id)}); g.has(named) {
				g.link(from, k, named.ref)
			}
		}
	}
}

func (g *graph) has(n node) bool {
	switch n.kind {
	case room:
		return g.Rooms[n.ref] != nil
	case mob:
		return g.Mobs[n.ref] != nil
	}
	return g.Items[n.ref] != nil
}

// flood marks all that a node leads to. Nothing is visited twice, however often it is called.
func (g *graph) flood(from node) {
	for pending := []node{from}; len(pending) > 0; {
		n := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; !g.reached[n] {
			g.reached[n] = true
			pending = append(pending, g.edges[n]...)
		}
	}
}
