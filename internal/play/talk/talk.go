// Package talk is speech, gestures, tells and channels, and the means to ignore them.
package talk

import (
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// Community is the heading of the social commands that a mute does not forbid outright.
const Community = "Community"

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	t.Add("Talking",
		command.Command{Name: "say", Aliases: []string{"'"}, Usage: "WORDS", Summary: "Speak to the room.", Position: def.Resting, NeedsArgs: true, Secret: true, Priority: command.Common, Run: say},
		command.Command{Name: "tell", Usage: "PLAYER WORDS", Summary: "Speak privately to a player anywhere.", NeedsArgs: true, Secret: true, PlayersOnly: true, Priority: command.Common, Run: tell},
		command.Command{Name: "reply", Usage: "WORDS", Summary: "Answer the last player who sent you a tell.", NeedsArgs: true, Secret: true, PlayersOnly: true, Run: reply},
		command.Command{Name: "emote", Aliases: []string{",", ":"}, Usage: "ACTION", Summary: "Act something out: 'emote yawns.'", Position: def.Resting, NeedsArgs: true, Secret: true, Run: emote},
	)
	installChannels(w, t)
	installAway(w, t)
	installIgnore(w, t)
	// Socials come last, so that none takes a name from another feature's command.
	w.Events.Started.On(func(*world.World) { installSocials(w, t) })
}

func say(c *command.Call) error {
	if err := c.Actor.MaySpeak(); err != nil {
		return err
	}
	world.Act{Actor: c.Actor, Text: text.Plain(c.Args), Ignorable: true, Channel: "say"}.Show("<speech>$n say[s] '$t'</>")
	c.World().Events.Said.Emit(world.Speech{Who: c.Actor, Words: text.Plain(c.Args)})
	return nil
}

func emote(c *command.Call) error {
	act := world.Act{Actor: c.Actor, Text: text.Plain(c.Args), Ignorable: true}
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
					world.Act{Actor: c.Actor, Ignorable: true}.Show(social.Alone)
					return nil
				}
				c.Skip("at", "to")
				target, err := c.Someone(c.Args)
				if err == nil {
					world.Act{Actor: c.Actor, Target: target, Ignorable: true}.Show(social.At)
				}
				return err
			},
		})
	}
}
