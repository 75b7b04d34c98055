package talk

import (
	"fivefold/internal/command"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// conversation is what a player has been told since logging in.
type conversation struct {
	// from is a name, so that a reply finds a player who has reconnected.
	from string
	// veiled is set if that was a member of staff who was not named.
	veiled       bool
	tells, group recent[heardLine]
}

func tell(c *command.Call) error {
	listener, err := c.OnlinePlayer(c.Next())
	if err != nil {
		return err
	}
	return whisper(c, listener)
}

func reply(c *command.Call) error {
	last := world.Part[conversation](c.Actor)
	listener := c.World().Player(last.from)
	switch {
	case last.from == "":
		return world.Refusal("Nobody has sent you a tell.")
	case listener == nil && last.veiled:
		return world.Refusal("Whoever that was has left the game.")
	case listener == nil || listener.HiddenFrom(c.Actor) && !last.veiled:
		return world.Refuse("%s has left the game.", last.from)
	}
	return whisper(c, listener)
}

// callsign is what one player's tells call another.
func callsign(viewer, ch *world.Character) text.Text {
	if ch.HiddenFrom(viewer) {
		return "someone"
	}
	return ch.Name
}

func whisper(c *command.Call, listener *world.Character) error {
	speaker, words := c.Actor, text.Plain(c.Args)
	to, from := callsign(speaker, listener), callsign(listener, speaker).Capital()
	switch {
	case c.Args == "":
		return command.ErrUsage
	case listener == speaker:
		return world.Refusal("You knew that already.")
	case listener.Ignores(speaker):
		return world.Refuse("%s is not listening to you.", to)
	case speaker.Ignores(listener):
		return world.Refuse("You are ignoring %s, and would not hear the answer.", to)
	}
	now := c.World().Commons.Now
	told := heardLine{text.F("<tell>%s tells you '%s'</>", from, words), now}
	absent := listener.Player.Away || !listener.Linked()
	kept := absent && keep(listener, told)
	if !kept && !listener.Linked() {
		return world.Refuse("%s has lost their link, and no more can be kept for them. Try 'mail'.", to)
	}
	hearTell(speaker, speaker.Name, heardLine{text.F("<tell>You tell %s '%s'</>", to, words), now})
	hearTell(listener, from, told)
	last := world.Part[conversation](listener)
	last.from, last.veiled = string(speaker.Name), speaker.HiddenFrom(listener)
	if absent {
		explainAbsence(speaker, listener, kept)
	}
	return nil
}

func hearTell(ch *world.Character, talker text.Text, heard heardLine) {
	ch.Send(heard.Line)
	ch.Publish(link.ChannelText{Channel: tellChannel, Talker: string(talker), Text: heard.Line.Unstyled()})
	world.Part[conversation](ch).tells.add(heard)
}
