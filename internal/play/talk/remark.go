package talk

import (
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	tellChannel  = "tell"
	groupChannel = "group"
	// unnamed stands for a member of staff whom the listener is not to see.
	unnamed text.Text = "Someone"
)

// remark is one line on a channel.
type remark struct {
	speaker *world.Character // nil for the game itself
	name    text.Text
	// veil is the rank below which the speaker is not named.
	veil    def.Rank
	channel string
	words   text.Text
	when    record.Moment
}

func utter(speaker *world.Character, channel string, words text.Text) remark {
	r := remark{speaker: speaker, name: speaker.Name, channel: channel, words: words, when: speaker.World().Commons.Now}
	if speaker.Player.Unseen {
		r.veil = speaker.Rank()
	}
	return r
}

func (r remark) talker(listener *world.Character) text.Text {
	if listener.Rank() < r.veil {
		return unnamed
	}
	return r.name
}

func (r remark) ignoredBy(listener *world.Character) bool {
	return r.speaker != nil && listener.Ignores(r.speaker)
}

func (r remark) line(talker text.Text) text.Text {
	if r.channel == groupChannel {
		return text.F("<tell>[%s] %s: %s</>", r.channel, talker, r.words)
	}
	return text.F("<channel>[%s] %s: %s</>", r.channel, talker, r.words)
}

// deliver words the remark once for those who may know its speaker, and once for those who may not.
func (r remark) deliver(audience []*world.Character, hears func(*world.Character) bool) {
	if len(audience) == 0 {
		return
	}
	named, veiled := world.NewAudience(len(audience)), world.Audience{}
	for _, listener := range audience {
		switch {
		case !hears(listener) || r.ignoredBy(listener):
		case listener.Rank() < r.veil:
			veiled.Add(listener)
		default:
			named.Add(listener)
		}
	}
	w := audience[0].World()
	r.send(w, named, r.name)
	r.send(w, veiled, unnamed)
}

func (r remark) send(w *world.World, listeners world.Audience, talker text.Text) {
	line := r.line(talker)
	w.Address(listeners, line, link.ChannelText{Channel: r.channel, Talker: string(talker), Text: line.Unstyled()})
}

// Group speaks to the members of a player's group.
func Group(speaker *world.Character, members []*world.Character, words text.Text) {
	said := utter(speaker, groupChannel, words)
	said.deliver(members, (*world.Character).IsPlayer)
	for _, member := range members {
		if member.IsPlayer() && !member.Ignores(speaker) {
			world.Part[conversation](member).group.add(heardLine{said.line(said.talker(member)), said.when})
		}
	}
}
