// Package guide is the voice that teaches a new player by doing. Its lessons and words come from an area.
package guide

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// pupil is a player's progress.
type pupil struct {
	Done []string `json:"done,omitempty"` // lessons, by id
	Off  bool     `json:"off,omitempty"`
	Met  bool     `json:"met,omitempty"` // the greeting has been heard
	// Supplied counts the mobs and items made for this pupil.
	Supplied int `json:"supplied,omitempty"`

	lesson    *def.Lesson // nil unless the guide is at work
	remarks   int         // made so far, so that a list is taken in turn
	walked    bool        // into this room by choice, and not by flight, recall or death
	lastTyped world.Pulses
	idling    *world.Timer
	patience
}

// patience is what the guide has put up with during one lesson.
type patience struct {
	nudges, strays, reminders int
	distance                  int // in steps, when last the way was worked out
	toldEarly, toldToFlee     bool
	answered                  []*def.Slip
}

// tutor is the game's guide at work.
type tutor struct {
	w     *world.World
	guide *def.Guide // nil if the game has none
}

// Install adds the feature to a game.
func Install(w *world.World, table *command.Table) {
	t := &tutor{w: w}
	table.Add("Information", command.Command{
		Name: "guide", Aliases: []string{"hint"}, Usage: " | next | off | on", PlayersOnly: true, Priority: command.Rare,
		Summary: "Hear your lesson again, pass over it, or send the guide away and call it back.", Run: t.command,
	})
	world.SaveWithCharacters(w, world.Section[*world.Character, pupil]{Name: "guide", Version: 1})
	t.findGuide()
	w.Events.Reloaded.On(func(*world.Reload) { t.reload() })
	w.Events.Created.On(func(ch *world.Character) {
		if t.guide != nil {
			world.Part[pupil](ch)
		}
	})
	w.Events.Joined.On(t.meet)
	w.Events.Removing.On(func(ch *world.Character) {
		if p := studying(ch); p != nil {
			p.rest()
		}
	})
	w.Events.Advanced.On(t.advanced)
	w.Events.Entered.On(t.entered)
	w.Events.Stepped.On(stepped)
	w.Events.Damaged.On(t.struck)
	w.Events.Defeated.On(t.defeated)
	table.MayRun.Add(world.Last, t.prepare)
	table.Tried.On(t.heard)
}

func (t *tutor) findGuide() {
	t.guide = nil
	for _, area := range t.w.Defs.Areas {
		if area.Guide != nil && t.w.Room(area.Guide.Start) == t.w.Start {
			t.guide = area.Guide
			return
		}
	}
}

func (t *tutor) reload() {
	t.findGuide()
	for _, ch := range t.w.Players() {
		if p := studying(ch); p != nil {
			if p.lesson = t.due(p); p.lesson == nil {
				p.rest()
			}
		}
	}
}

// studying is the progress of a player whom the guide is now teaching, or nil.
func studying(ch *world.Character) *pupil {
	if ch.IsPlayer() {
		if p := world.Peek[pupil](ch); p != nil && p.lesson != nil {
			return p
		}
	}
	return nil
}

func (p *pupil) rest() {
	p.lesson = nil
	p.idling.Stop()
}

func (p *pupil) did(l *def.Lesson) bool { return slices.Contains(p.Done, l.ID) }

// due is the first lesson that is not done, or nil.
func (t *tutor) due(p *pupil) *def.Lesson {
	if t.guide != nil {
		for _, l := range t.guide.Lessons {
			if !p.did(l) {
				return l
			}
		}
	}
	return nil
}

// meet speaks once the player has been shown the room.
func (t *tutor) meet(ch *world.Character) {
	if p := world.Peek[pupil](ch); p != nil && !p.Off {
		t.w.Soon(func() {
			if !ch.Removed() && t.due(p) != nil && !t.outgrown(ch) {
				t.resume(ch, p)
			}
		})
	}
}

func (t *tutor) resume(ch *world.Character, p *pupil) {
	if p.Met {
		t.say(ch, p.next(t.guide.Remarks.Back))
	} else if t.guide.Greeting != "" {
		ch.Send("\n" + t.guide.Greeting)
	}
	p.Met, p.Off = true, false
	ch.Changed()
	t.begin(ch, p, "")
}

func (t *tutor) outgrown(ch *world.Character) bool {
	return t.guide.MaxLevel > 0 && ch.Level > t.guide.MaxLevel
}

func (t *tutor) advanced(ch *world.Character) {
	if p := studying(ch); p != nil && t.outgrown(ch) {
		p.Off = true
		p.rest()
	}
}

func (t *tutor) command(c *command.Call) error {
	ch, verb := c.Actor, strings.ToLower(c.Args)
	if t.guide == nil {
		return world.Refuse("This game has no guide. Type <command>help</> instead.")
	}
	p := world.Part[pupil](ch)
	switch {
	case !slices.Contains([]string{"", "on", "off", "next", "skip"}, verb):
		return command.ErrUsage
	case t.due(p) == nil:
		return world.Refuse("%s has nothing more to teach you. Type <command>areas</> for where to go next.", t.guide.Name)
	case verb == "on" && p.lesson == nil:
		t.resume(ch, p)
	case p.lesson == nil:
		return world.Refuse("%s is away. Type <command>guide on</> to go on with your lessons.", t.guide.Name)
	case verb == "off":
		t.say(ch, p.next(t.guide.Remarks.Dismissed))
		ch.Sendf("<dim>Your place is kept. Type <command>guide on</> to go on.</>")
		p.Off = true
		p.rest()
		ch.Changed()
	case verb == "next" || verb == "skip":
		p.finish(ch, p.lesson)
		t.begin(ch, p, "")
	default:
		t.begin(ch, p, "")
		if p.lesson != nil {
			ch.Sendf("<dim>Lesson %d of %d. Type '<command>guide next</>' to pass over it, or '<command>guide off</>' to stop.</>",
				slices.Index(t.guide.Lessons, p.lesson)+1, len(t.guide.Lessons))
		}
	}
	return nil
}

// say speaks, as one remark, those of the sentences that are not empty.
func (t *tutor) say(ch *world.Character, sentences ...text.Text) {
	if sentences = slices.DeleteFunc(sentences, func(s text.Text) bool { return s == "" }); len(sentences) > 0 {
		ch.Sendf("\n<tell>%s:</> %s", t.guide.Name, text.Join(sentences, " "))
	}
}

func (p *pupil) next(remarks []text.Text) text.Text {
	if len(remarks) == 0 {
		return ""
	}
	p.remarks++
	return remarks[(p.remarks-1)%len(remarks)]
}
