package talk

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

type channel struct {
	name     string
	aliases  []string
	summary  string
	rank     def.Rank
	local    bool // a real voice, heard only in the speaker's area
	readOnly bool // so it has no command of its own
}

var channels = [...]channel{
	{name: "chat", aliases: []string{"gossip", "ooc", "."}, summary: "Talk to everyone in the game."},
	{name: "question", aliases: []string{"newbie", "answer"}, summary: "Ask everyone for help, or give it."},
	{name: "auction", summary: "Offer things for sale to everyone."},
	{name: "shout", aliases: []string{"yell"}, summary: "Call out to everyone in this area.", local: true},
	announcements,
	{name: "staff", summary: "Talk to the staff.", rank: def.Builder},
}

// listening is a player's choice of channels, as it is saved.
type listening struct {
	Off []string `json:"off,omitempty"`
}

func installChannels(w *world.World, t *command.Table) {
	for _, channel := range channels {
		if channel.readOnly {
			continue
		}
		t.Add("Talking", command.Command{
			Name: channel.name, Aliases: channel.aliases, Usage: "[WORDS]", Summary: channel.summary + " Alone, it turns the channel off or on.",
			Rank: channel.rank, PlayersOnly: true, Secret: true, Run: channel.use,
		})
	}
	t.Add("Talking", command.Command{Name: "channels", Summary: "List the channels, and which you hear.", PlayersOnly: true, Priority: command.Rare, Run: listChannels})
	t.Add(Community, command.Command{Name: "history", Usage: "[CHANNEL|tells|group] [LINES]", Summary: "Read again what was lately said on a channel, or to you.", PlayersOnly: true, Secret: true, Priority: command.Rare, Run: showHistory})
	w.Events.Linked.On(publishChannels)
	w.Events.Described.On(publishChannels)
	world.SaveWithCharacters(w, world.Section[*world.Character, listening]{
		Name: "channels", Version: 1,
		Save: func(ch *world.Character) *listening {
			if !ch.IsPlayer() || len(ch.Player.ChannelsOff) == 0 {
				return nil
			}
			return &listening{ch.Player.ChannelsOff}
		},
		Load: func(ch *world.Character, saved *listening) {
			if ch.IsPlayer() {
				ch.Player.ChannelsOff = saved.Off
			}
		},
	})
}

func (ch channel) heardBy(listener *world.Character) bool {
	return listener.Rank() >= ch.rank && !slices.Contains(listener.Player.ChannelsOff, ch.name)
}

func (ch channel) tune(listener *world.Character, on bool) {
	player := listener.Player
	player.ChannelsOff = slices.DeleteFunc(player.ChannelsOff, func(name string) bool { return name == ch.name })
	if !on {
		player.ChannelsOff = append(player.ChannelsOff, ch.name)
	}
	listener.Sendf("The %s channel is now %s.", ch.name, command.OnOff(on))
	listener.Changed()
}

func (ch channel) use(c *command.Call) error {
	speaker := c.Actor
	if ch.local && c.Args != "" {
		if !speaker.Awake() {
			return world.Refuse("You cannot %s while you are %s.", ch.name, speaker.Position)
		}
		if err := speaker.MaySpeak(); err != nil {
			return err
		}
	}
	if on := ch.heardBy(speaker); c.Args == "" || !on {
		ch.tune(speaker, !on)
	}
	if c.Args == "" {
		return nil
	}
	said := utter(speaker, ch.name, text.Plain(c.Args))
	ch.history(speaker).add(said)
	said.deliver(c.World().Players(), func(listener *world.Character) bool {
		return ch.heardBy(listener) && (!ch.local || listener.Room.Area == speaker.Room.Area)
	})
	return nil
}

// publishChannels tells a client what may come to it as [link.ChannelText].
func publishChannels(ch *world.Character) {
	if !ch.TakesNews() {
		return
	}
	list := link.ChannelList{
		{Name: "say", Caption: "Say", Command: "say"},
		{Name: tellChannel, Caption: "Tells", Command: "tell"},
		{Name: groupChannel, Caption: "Group", Command: "gtell"},
	}
	for _, channel := range channels {
		if ch.Rank() >= channel.rank {
			list = append(list, link.Channel{Name: channel.name, Caption: string(text.Text(channel.name).Capital()), Command: channel.name})
		}
	}
	ch.Publish(list)
}

func listChannels(c *command.Call) error {
	sheet := &world.Sheet{Viewer: c.Actor}
	for _, channel := range channels {
		if c.Actor.Rank() >= channel.rank {
			sheet.Addf("%-9s %-4s %s", channel.name, command.OnOff(channel.heardBy(c.Actor)), channel.summary)
		}
	}
	c.Actor.Send(sheet.Text())
	return nil
}
