package world

import (
	"cmp"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// Act is something done, to be told by a [text.Template] to each who sees it.
type Act struct {
	Actor, Target *Character // $n and $N
	Item, Other   *Item      // $p and $P
	Text, More    text.Text  // $t and $T
	// Ignorable keeps it from those who ignore the actor.
	Ignorable bool
	// Routine keeps it from those who have a round of combat summed up.
	Routine bool
	// Channel, if set, also publishes it as talk.
	Channel string
}

// Tell is the act in the words that one viewer gets.
func (a Act) Tell(viewer *Character, t text.Template) text.Text {
	scene := text.Scene{
		Actor: role(viewer, a.Actor), Target: role(viewer, a.Target),
		Reflexive: a.Actor == a.Target, Words: [2]text.Text{a.Text, a.More},
	}
	for i, item := range [...]*Item{a.Item, a.Other} {
		if item != nil {
			scene.Things[i] = viewer.ItemName(item)
		}
	}
	return t.Tell(&scene)
}

func role(viewer, ch *Character) text.Role {
	if ch == nil {
		return text.Role{}
	}
	pronouns := ch.Sex.Pronouns()
	if ch.IsPlayer() && pronouns.Subject == "it" {
		pronouns = text.Pronouns{Subject: "they", Object: "them", Possessive: "their", Reflexive: "themself"}
	}
	return text.Role{Name: viewer.NameOf(ch), Pronouns: pronouns, IsViewer: viewer == ch}
}

// Refuse is a [Refusal] in the words that the actor gets.
func (a Act) Refuse(t text.Template) error { return Refusal(a.Tell(a.Actor, t)) }

// ShowTo tells one viewer.
func (a Act) ShowTo(viewer *Character, t text.Template) {
	if !viewer.Linked() || a.ignoredBy(viewer) {
		return
	}
	line := a.Tell(viewer, t)
	viewer.Send(line)
	if a.Channel != "" && viewer.TakesNews() {
		viewer.Publish(a.news(viewer, line))
	}
}

func (a Act) ignoredBy(viewer *Character) bool {
	return a.Ignorable && viewer.Ignores(a.Actor) || a.Routine && viewer.Wants(BriefCombat)
}

func (a Act) news(viewer *Character, line text.Text) link.News {
	return link.ChannelText{Channel: a.Channel, Talker: viewer.NameOf(a.Actor).Capital().Unstyled(), Text: line.Unstyled()}
}

// Show tells the actor, the target and all who are awake in the room.
func (a Act) Show(t text.Template) {
	if a.Actor != nil {
		a.ShowTo(a.Actor, t)
	}
	a.ShowOthers(t)
}

// ShowOthers tells all but the actor.
func (a Act) ShowOthers(t text.Template) {
	if a.Target != nil && a.Target != a.Actor && a.Target.Awake() {
		a.ShowTo(a.Target, t)
	}
	a.ShowOnlookers(t)
}

// ShowOnlookers tells all but the actor and the target.
func (a Act) ShowOnlookers(t text.Template) { a.showWhere(t, false) }

// ShowPassing tells of the actor's coming or going those who would notice it.
// In a crowd nobody does.
func (a Act) ShowPassing(t text.Template) {
	if a.Actor.Room != nil && !a.Actor.Room.Crowded() {
		a.showWhere(t, true)
	}
}

// showWhere words the act once for each set of onlookers who see the same things.
func (a Act) showWhere(t text.Template, passing bool) {
	room := cmp.Or(a.Actor, a.Target).Room
	if room == nil || room.players == 0 {
		return
	}
	room.world.Events.Shown.Emit(Sighting{Act: a, Template: t, Room: room, Passing: passing})
	var views [1 << 4]struct {
		first *Character
		Audience
	}
	for _, viewer := range room.Characters {
		if viewer.Linked() && viewer.Awake() && viewer != a.Actor && viewer != a.Target && !a.ignoredBy(viewer) && (!passing || viewer.Notices(a.Actor)) {
			view := &views[a.view(viewer)]
			if view.first == nil {
				view.first, view.Audience = viewer, NewAudience(room.players)
			}
			view.Add(viewer)
		}
	}
	for i := range views {
		view := &views[i]
		if view.first == nil {
			continue
		}
		line := a.Tell(view.first, t)
		room.world.show(view.Audience, line)
		if a.Channel != "" && len(view.published) > 0 {
			room.world.publish(view.Audience, a.news(view.first, line))
		}
	}
}

// view has a bit for each part of the act that the viewer cannot make out.
func (a Act) view(viewer *Character) (unseen int) {
	for i, ch := range [...]*Character{a.Actor, a.Target} {
		if ch != nil && !viewer.Sees(ch) {
			unseen |= 1 << i
		}
	}
	for i, item := range [...]*Item{a.Item, a.Other} {
		if item != nil && !viewer.SeesItem(item) {
			unseen |= 4 << i
		}
	}
	return unseen
}
