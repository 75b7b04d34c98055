// Package report holds what a simulation found, judges it, and shows it as text or a chart.
package report

import (
	"cmp"
	"maps"
	"slices"
)

// Report is a whole simulation. Its times are time played, by the player's clock.
type Report struct {
	Seed    uint64   `json:"seed"`
	From    int      `json:"from"`
	To      int      `json:"to"`
	Builds  []Build  `json:"builds"`
	Targets []Target `json:"targets"`
}

// Kind is a sort of build. Builds are compared only with others of their kind.
type Kind string

// The kinds of build.
const (
	Pure       Kind = "pure"
	Specialist Kind = "specialist"
	TwoClass   Kind = "two-class"
	ManyClass  Kind = "many-class"
)

// Build is one choice of classes, and how it fared.
type Build struct {
	Name    string   `json:"name"`
	Kind    Kind     `json:"kind"`
	Classes []string `json:"classes"` // in the order taken
	Career
}

// Career is what one bot did.
type Career struct {
	Reached int     `json:"reached"`
	Total   Tally   `json:"total"`
	Levels  []Level `json:"levels"`
	// Killers counts deaths by the id of the mob, or else of the room.
	Killers map[string]int `json:"killers,omitempty"`
	Stuck   *Stuck         `json:"stuck,omitempty"`
}

// Stuck says where and why a bot gave up.
type Stuck struct {
	Level string `json:"level"` // with the sublevel, if any
	Room  string `json:"room"`
	Why   string `json:"why"`
}

// Level is what it took to get from one level to the next.
type Level struct {
	Level int `json:"level"`
	Tally
	// Sublevels is a multiclass taken at this level, which is not in the level's own tally.
	Sublevels *Tally `json:"sublevels,omitempty"`
}

// Whole is the level's tally with its sublevels.
func (l Level) Whole() Tally {
	if l.Sublevels != nil {
		l.Add(*l.Sublevels)
	}
	return l.Tally
}

// Tally counts a stretch of play.
type Tally struct {
	Seconds float64 `json:"seconds"`
	// These four share the seconds. Walking includes errands, and waiting is for prey.
	Fighting float64 `json:"fighting"`
	Resting  float64 `json:"resting"`
	Walking  float64 `json:"walking"`
	Waiting  float64 `json:"waiting"`
	Kills    int     `json:"kills"`
	Deaths   int     `json:"deaths"`
	Gold     int     `json:"gold"` // from loot and sales, less what thieves took
}

// Add counts another stretch in.
func (t *Tally) Add(more Tally) {
	*t = Tally{
		t.Seconds + more.Seconds, t.Fighting + more.Fighting, t.Resting + more.Resting, t.Walking + more.Walking,
		t.Waiting + more.Waiting, t.Kills + more.Kills, t.Deaths + more.Deaths, t.Gold + more.Gold,
	}
}

// Hours is the time in hours.
func (t *Tally) Hours() float64 { return t.Seconds / 3600 }

// bandWidth is the levels in a band: 1 to 10, 11 to 20 and so on.
const bandWidth = 10

// band is the real levels of one band that a bot played.
type band struct {
	first, last int
	Tally
}

func (b band) levels() int { return b.last - b.first + 1 }

// bands groups the levels, leaving out sublevels and a level that was never finished.
func (c *Career) bands() (all []band) {
	for _, level := range c.Levels {
		if level.Level >= c.Reached {
			break
		}
		if len(all) == 0 || level.Level%bandWidth == 1 {
			all = append(all, band{first: level.Level})
		}
		last := &all[len(all)-1]
		last.last = level.Level
		last.Add(level.Tally)
	}
	return all
}

// kinds lists the builds of each kind that is present.
func (r *Report) kinds() (groups [][]Build) {
	for _, kind := range []Kind{Pure, Specialist, TwoClass, ManyClass} {
		if like := slices.DeleteFunc(slices.Clone(r.Builds), func(b Build) bool { return b.Kind != kind }); len(like) > 0 {
			groups = append(groups, like)
		}
	}
	return groups
}

// killers lists the causes of death over all builds, worst first.
func (r *Report) killers() (causes []string, deaths map[string]int) {
	deaths = map[string]int{}
	for _, build := range r.Builds {
		for cause, count := range build.Killers {
			deaths[cause] += count
		}
	}
	return slices.SortedFunc(maps.Keys(deaths), func(a, b string) int {
		return cmp.Or(cmp.Compare(deaths[b], deaths[a]), cmp.Compare(a, b))
	}), deaths
}
