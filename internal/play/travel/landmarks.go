package travel

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/play/chart"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	// maxNoticed bounds the landmarks learned by visiting; past it, the longest unvisited is forgotten.
	maxNoticed = 80
	maxMarked  = 20
)

// memory is the places that a player can run to.
type memory struct {
	// Noticed has the latest visited last.
	Noticed []landmark `json:"noticed,omitempty"`
	Marked  []landmark `json:"marked,omitempty"`
	// Stops are the coach stops visited.
	Stops []def.Ref `json:"stops,omitempty"`
}

type landmark struct {
	Room def.Ref `json:"room"`
	// Name is the player's own for it.
	Name string `json:"name,omitempty"`
	// Entrance is set on the room by which the player first walked into its area.
	Entrance bool `json:"entrance,omitempty"`
}

func known(ch *world.Character) *memory { return world.Part[memory](ch) }

// lasting reports whether a room can be found again by its id.
func lasting(w *world.World, room *world.Room) bool { return w.Room(room.Def.ID) == room }

func notice(e world.Entry) {
	ch, room, w := e.Who, e.Who.Room, e.Who.World()
	if !ch.IsPlayer() || room == nil || !ch.SeesIn(room) {
		return
	}
	crossed := e.From != nil && e.From.Area != room.Area &&
		slices.ContainsFunc(e.From.Exits[:], func(exit *world.Exit) bool { return exit != nil && exit.To == room })
	notable := len(offers(w, room)) > 0
	if !crossed && !notable || !lasting(w, room) {
		return
	}
	m := known(ch)
	mark := landmark{Room: room.Def.ID, Entrance: crossed && !m.hasEntrance(w, room.Area)}
	if at := slices.IndexFunc(m.Noticed, func(l landmark) bool { return l.Room == mark.Room }); at >= 0 {
		mark.Entrance = mark.Entrance || m.Noticed[at].Entrance
		m.Noticed = append(slices.Delete(m.Noticed, at, at+1), mark)
	} else if notable || mark.Entrance {
		m.Noticed = append(m.Noticed[max(0, len(m.Noticed)+1-maxNoticed):], mark)
	}
}

func (m *memory) hasEntrance(w *world.World, area *world.Area) bool {
	return slices.ContainsFunc(m.Noticed, func(l landmark) bool {
		return l.Entrance && w.Room(l.Room) != nil && w.Room(l.Room).Area == area
	})
}

// offers is what makes a room worth remembering.
func offers(w *world.World, room *world.Room) []string {
	all := chart.Services(w, room)
	if room == w.Start || room.Def.ID == room.Area.Def.Recall {
		all = append(all, "home")
	}
	if room.Def.Coach != nil {
		all = append(all, "coach")
	}
	if room.Flags.Has(def.Morgue) {
		all = append(all, "morgue")
	}
	return all
}

// words are what a landmark answers to, beside the name of its room.
func (l landmark) words(w *world.World, room *world.Room) []string {
	if l.Name != "" {
		return []string{l.Name}
	}
	words := offers(w, room)
	if l.Entrance {
		words = append(words, "way in")
	}
	return words
}

// matching finds the rooms that some words name. The player's own names come first, then whole words, then starts of words.
func (m *memory) matching(w *world.World, typed string) map[*world.Room]bool {
	goals := map[*world.Room]bool{}
	if at := m.marked(typed); at >= 0 && w.Room(m.Marked[at].Room) != nil {
		return map[*world.Room]bool{w.Room(m.Marked[at].Room): true}
	}
	for _, matches := range []func(have, want string) bool{strings.EqualFold, text.HasPrefixFold} {
		for _, l := range slices.Concat(m.Marked, m.Noticed) {
			room := w.Room(l.Room)
			if room == nil {
				continue
			}
			names := append(l.words(w, room), room.Def.Name.Unstyled())
			if l.Entrance {
				names = append(names, room.Area.Def.Name.Unstyled())
			}
			if hasWords(strings.Join(names, " "), typed, matches) {
				goals[room] = true
			}
		}
		if len(goals) > 0 {
			break
		}
	}
	return goals
}

// hasWords reports whether each word typed matches some word of a name.
func hasWords(name, typed string, matches func(have, want string) bool) bool {
	have := strings.Fields(name)
	return !slices.ContainsFunc(strings.Fields(typed), func(want string) bool {
		return !slices.ContainsFunc(have, func(word string) bool { return matches(word, want) })
	})
}

func (m *memory) marked(name string) int {
	return slices.IndexFunc(m.Marked, func(l landmark) bool { return strings.EqualFold(l.Name, name) })
}

func manageLandmarks(c *command.Call) error {
	switch verb := strings.ToLower(c.Next()); {
	case verb == "":
		return listLandmarks(c.Actor)
	case c.Args == "":
	case verb == "add":
		return mark(c.Actor, strings.ToLower(c.Args))
	case verb == "forget":
		return forget(c.Actor, c.Args)
	}
	return command.ErrUsage
}

var properName = regexp.MustCompile(`^\pL{2,16}$`)

func mark(ch *world.Character, name string) error {
	m := known(ch)
	at := m.marked(name)
	switch {
	case !properName.MatchString(name):
		return world.Refusal("A landmark's name is one word, of 2 to 16 letters.")
	case !ch.Awake() || !ch.SeesIn(ch.Room):
		return world.Refusal("You cannot see where you are.")
	case !lasting(ch.World(), ch.Room):
		return world.Refusal("This place will not be here to come back to.")
	case at >= 0:
		m.Marked[at].Room = ch.Room.Def.ID
	case len(m.Marked) >= maxMarked:
		return world.Refuse("You have named %d landmarks, which is the most. Type <command>landmarks forget</> and one that you can spare.", maxMarked)
	default:
		m.Marked = append(m.Marked, landmark{Room: ch.Room.Def.ID, Name: name})
	}
	ch.Changed()
	ch.Sendf("Type <command>run %s</> to come back here.", name)
	return nil
}

func forget(ch *world.Character, name string) error {
	m := known(ch)
	at := m.marked(name)
	if at < 0 {
		return world.Refusal("You have given no landmark that name.")
	}
	m.Marked = slices.Delete(m.Marked, at, at+1)
	ch.Changed()
	ch.Send("You forget it.")
	return nil
}

func listLandmarks(ch *world.Character) error {
	w, m := ch.World(), known(ch)
	var rows [][]text.Text
	for _, l := range slices.Concat(m.Marked, m.Noticed) {
		if room := w.Room(l.Room); room != nil {
			rows = append(rows, []text.Text{room.Def.Name, " " + room.Area.Def.Name, " " + text.Text(strings.Join(l.words(w, room), ", "))})
		} else if l.Name != "" {
			rows = append(rows, []text.Text{"A place that is gone", "", " " + text.Text(l.Name)})
		}
	}
	slices.SortStableFunc(rows, func(a, b []text.Text) int { return cmp.Or(cmp.Compare(a[1], b[1]), cmp.Compare(a[0], b[0])) })
	headings := []text.Text{text.F("<title>Name</>"), text.F(" <title>Area</>"), text.F(" <title>Known as</>")}
	ch.Page(text.F("%s\nType <command>run</> and a word of one. You learn more by visiting them.", ch.Table(slices.Insert(rows, 0, headings))))
	return nil
}
