// Package talk is speech, gestures and channels.
package talk

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Talking",
		command.Command{Name: "say", Aliases: []string{"'"}, Usage: "WORDS", Summary: "Speak to the room.", Position: def.Resting, NeedsArgs: true, Secret: true, Priority: command.Common, Run: say},
		command.Command{Name: "tell", Usage: "PLAYER WORDS", Summary: "Speak privately to a player anywhere.", NeedsArgs: true, Secret: true, PlayersOnly: true, Priority: command.Common, Run: tell},
		command.Command{Name: "reply", Usage: "WORDS", Summary: "Answer the last player who sent you a tell.", NeedsArgs: true, Secret: true, PlayersOnly: true, Run: reply},
		command.Command{Name: "emote", Aliases: []string{",", ":"}, Usage: "ACTION", Summary: "Act something out: 'emote yawns.'", Position: def.Resting, NeedsArgs: true, Secret: true, Run: emote},
	)
	installChannels(w, t)
	// Socials come last, so that none takes a name from another feature's command.
	w.Events.Started.On(func(*world.World) { installSocials(w, t) })
}

// lastTell remembers by name, so that a reply finds a player who has reconnected.
type lastTell struct{ from string }

func say(c *command.Call) error {
	if err := c.Actor.MaySpeak(); err != nil {
		return err
	}
	world.Act{Actor: c.Actor, Text: text.Plain(c.Args)}.Show("<speech>$n say[s] '$t'</>")
	c.World().Events.Said.Emit(world.Speech{Who: c.Actor, Words: text.Plain(c.Args)})
	return nil
}

func tell(c *command.Call) error {
	listener, err := c.OnlinePlayer(c.Next())
	if err != nil {
		return err
	}
	return whisper(c, listener)
}

func reply(c *command.Call) error {
	name := world.Part[lastTell](c.Actor).from
	if name == "" {
		return world.Refusal("Nobody has sent you a tell.")
	}
	listener := c.World().Player(name)
	if listener == nil || listener.HiddenFrom(c.Actor) {
		return world.Refuse("%s has left the game.", name)
	}
	return whisper(c, listener)
}

func whisper(c *command.Call, listener *world.Character) error {
	switch {
	case c.Args == "":
		return command.ErrUsage
	case listener == c.Actor:
		return world.Refusal("You knew that already.")
	case !listener.Linked():
		return world.Refuse("%s has lost their link, and would not hear you.", listener.Name)
	}
	world.Part[lastTell](listener).from = string(c.Actor.Name)
	c.Actor.Sendf("<tell>You tell %s '%s'</>", listener.Name, text.Plain(c.Args))
	listener.Sendf("<tell>%s tells you '%s'</>", c.Actor.Name, text.Plain(c.Args))
	return nil
}

func emote(c *command.Call) error {
	act := world.Act{Actor: c.Actor, Text: text.Plain(c.Args)}
	if !strings.HasPrefix(c.Args, "'s ") {
		act.Text = " " + act.Text
	}
	c.Actor.Sendf("%s%s", c.Actor.Name, act.Text)
	act.ShowOthers("$n$t")
	return nil
}

func installSocials(w *world.World, t *command.Table) {
	for _, social := range w.Defs.Socials {
		t.AddFromData(w, "Socials", command.Command{
			Name: social.Name, Usage: "[SOMEONE]", Summary: "A gesture.", Position: def.Resting, Priority: command.Rare - 1,
			Run: func(c *command.Call) error {
				if c.Args == "" {
					world.Act{Actor: c.Actor}.Show(social.Alone)
					return nil
				}
				c.Skip("at", "to")
				target, err := c.Someone(c.Args)
				if err == nil {
					world.Act{Actor: c.Actor, Target: target}.Show(social.At)
				}
				return err
			},
		})
	}
}
