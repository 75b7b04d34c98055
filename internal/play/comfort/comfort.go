// Package comfort is a player's settings: the switches, the prompt, screen-reader mode, and the page that lists them all.
package comfort

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const group = "Settings"

var switches = [...]struct {
	comfort       world.Comforts
	name, summary string
}{
	{world.AutoMap, "automap", "Show a small map beside each room."},
	{world.BriefRooms, "brief", "Leave out descriptions as you walk."},
	{world.BriefCombat, "briefcombat", "Sum up each round of a fight in one line."},
	{world.AutoLoot, "autoloot", "Take everything from what you kill."},
	{world.AutoGold, "autogold", "Take the gold from what you kill."},
	{world.AutoSplit, "autosplit", "Share a corpse's gold with your group."},
	{world.AutoAssist, "autoassist", "Join your group's fights."},
	{world.AutoDoor, "autodoor", "Open a door when you walk into it."},
	{world.AutoKey, "autokey", "Use your key when you open what is locked."},
}

// usual is what a player has who has chosen nothing.
const usual = world.AutoKey

// choices is the saved form of the settings.
type choices struct {
	// Switches holds, by name, those that the player has set.
	Switches     map[string]bool `json:"switches,omitempty"`
	Prompt       string          `json:"prompt,omitempty"`
	ScreenReader *bool           `json:"screen_reader,omitempty"`
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	// Whole, so that nobody can be forced to reach another command through it.
	t.Add(group, command.Command{Name: "config", Aliases: []string{"settings"}, Usage: "[SETTING [VALUE]]", Summary: "List your settings, or change one.", PlayersOnly: true, Whole: true, Run: config})
	for _, s := range switches {
		t.Add(group, command.Command{
			Name: s.name, Usage: "[on|off]", Summary: s.summary, PlayersOnly: true, Priority: command.Rare,
			Setting: func(ch *world.Character) string { return command.OnOff(ch.Wants(s.comfort)) },
			Run:     func(c *command.Call) error { return flip(c, s.comfort) },
		})
	}
	t.Add(group,
		command.Command{Name: "prompt", Usage: " | FORMAT | default", Summary: "Choose what your prompt shows.", PlayersOnly: true, Priority: command.Rare, Setting: promptSetting, Run: prompt},
		command.Command{Name: "screenreader", Usage: "[on|off|auto]", Summary: "Have words in place of maps and tables.", PlayersOnly: true, Priority: command.Rare, Run: screenReader,
			Setting: func(ch *world.Character) string { return command.OnOff(ch.ScreenReader()) }},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, choices]{Name: "comforts", Version: 1})
	w.Events.Linked.On(apply)
	w.Events.Joined.On(apply)
	w.Events.Defeated.On(lootTheFallen)
}

// apply puts a player's choices into effect.
func apply(ch *world.Character) {
	var chosen choices
	if saved := world.Peek[choices](ch); saved != nil {
		chosen = *saved
	}
	p := ch.Player
	p.Comforts, p.ScreenReaderChoice = usual, chosen.ScreenReader
	for _, s := range switches {
		if on, set := chosen.Switches[s.name]; on {
			p.Comforts |= s.comfort
		} else if set {
			p.Comforts &^= s.comfort
		}
	}
	gauges, _ := parsePrompt(chosen.Prompt) // one that cannot be read gives the usual prompt
	p.SetPrompt(gauges)
}

func change(ch *world.Character, edit func(*choices)) {
	edit(world.Part[choices](ch))
	apply(ch)
	ch.Changed()
}

func flip(c *command.Call, comfort world.Comforts) error {
	ch, name := c.Actor, c.Command.Name
	on, err := c.Switch(ch.Wants(comfort))
	if err != nil {
		return err
	}
	change(ch, func(chosen *choices) {
		if chosen.Switches == nil {
			chosen.Switches = map[string]bool{}
		}
		chosen.Switches[name] = on
	})
	ch.Sendf("%s is %s.", name, command.OnOff(on))
	if on && comfort == world.AutoMap && ch.ScreenReader() {
		ch.Sendf("No map is drawn while screenreader is on. Type <command>map</> to hear what is nearby.")
	}
	return nil
}

func screenReader(c *command.Call) error {
	var choice *bool
	if !strings.EqualFold(c.Args, "auto") {
		on, err := c.Switch(c.Actor.ScreenReader())
		if err != nil {
			return err
		}
		choice = &on
	}
	change(c.Actor, func(chosen *choices) { chosen.ScreenReader = choice })
	if choice == nil {
		c.Actor.Sendf("Screen-reader mode follows your client, and is %s.", command.OnOff(c.Actor.ScreenReader()))
	} else {
		c.Actor.Sendf("Screen-reader mode is %s.", command.OnOff(*choice))
	}
	return nil
}

func config(c *command.Call) error {
	ch := c.Actor
	settings := slices.DeleteFunc(c.Table.For(ch), func(cmd *command.Command) bool { return cmd.Setting == nil })
	slices.SortFunc(settings, func(a, b *command.Command) int { return strings.Compare(a.Name, b.Name) })
	if c.Args != "" {
		name, value, _ := strings.Cut(c.Args, " ")
		setting := c.Table.Named(strings.ToLower(name))
		if !slices.Contains(settings, setting) {
			return world.Refuse("There is no such setting. Type <command>config</> for a list.")
		}
		return c.Table.Try(ch, setting.Name+" "+value)
	}
	rows := [][]text.Text{{text.F("<title>Name</>"), text.F(" <title>Now</>")}}
	for _, setting := range settings {
		value := text.Text(setting.Setting(ch))
		if value == "on" {
			value = text.F("<good>on</>")
		}
		summary := setting.Summary
		if end := strings.IndexAny(summary, ".;,"); end >= 0 {
			summary = summary[:end]
		}
		rows = append(rows, []text.Text{text.F("<command>%s</>", setting.Name), " " + value, text.F(" %s.", summary)})
	}
	ch.Send(text.F("%s\nType a setting's name to change it. See also <command>channels</> and <command>alias</>.", ch.Table(rows)))
	return nil
}
