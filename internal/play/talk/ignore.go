package talk

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/record"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	maxIgnored = 50
	// lookupLag spaces out commands that may read another player from the disk.
	lookupLag = world.Second
)

// noSuchPlayer refuses a name that nobody has, in the game or on the disk.
const noSuchPlayer = world.Refusal("There is no player of that name. Give the whole name.")

// names is whom a player ignores, and what others may ignore the player by.
type names struct {
	Ignored []string      `json:"ignored,omitempty"`
	Former  []string      `json:"former,omitempty"`
	Named   record.Moment `json:"named,omitempty"`
}

func installIgnore(w *world.World, t *command.Table) {
	t.Add(Community,
		command.Command{Name: "ignore", Usage: "[PLAYER]", Summary: "Stop hearing from a player. Alone, it lists whom you ignore.", PlayersOnly: true, Secret: true, Priority: command.Rare, Run: ignore},
		command.Command{Name: "unignore", Usage: "PLAYER", Summary: "Hear from a player again.", PlayersOnly: true, NeedsArgs: true, Secret: true, Priority: command.Rare, Run: unignore},
	)
	w.Events.Created.On(func(ch *world.Character) { ch.Player.Named = w.Commons.Now })
	world.SaveWithCharacters(w, world.Section[*world.Character, names]{
		Name: "names", Version: 1,
		Save: func(ch *world.Character) *names {
			if p := ch.Player; p != nil && (len(p.Ignored)+len(p.FormerNames) > 0 || p.Named != 0) {
				return &names{p.Ignored, p.FormerNames, p.Named}
			}
			return nil
		},
		Load: func(ch *world.Character, saved *names) {
			if p := ch.Player; p != nil {
				p.Ignored, p.FormerNames, p.Named = saved.Ignored, saved.Former, saved.Named
			}
		},
	})
}

// Lend is [world.Keeper.Lend] for a command that any player may use.
func Lend(asker *world.Character, name string, use func(*world.Character) error) error {
	asker.Lag(lookupLag)
	asker.Player.Concluded = nil // it is not for the audit log
	return asker.World().Keeper.Lend(asker, name, use)
}

// Find is [Lend] for a name as it was typed, which must be somebody's.
func Find(asker *world.Character, typed string, use func(*world.Character) error) error {
	name, err := record.ParseName(typed)
	if err != nil {
		return noSuchPlayer
	}
	return Lend(asker, name, func(ch *world.Character) error {
		if ch == nil {
			return noSuchPlayer
		}
		return use(ch)
	})
}

func ignore(c *command.Call) error {
	ch, player := c.Actor, c.Actor.Player
	switch {
	case c.Args == "" && len(player.Ignored) == 0:
		return world.Refusal("You are ignoring nobody.")
	case c.Args == "":
		ch.Sendf("You are ignoring %s.", text.List(player.Ignored, "and"))
		return nil
	}
	return Find(ch, c.Args, func(other *world.Character) error {
		switch {
		case other == ch:
			return world.Refusal("You are stuck with yourself.")
		case other.Rank() > def.Player:
			return world.Refusal("The staff cannot be ignored.")
		case ch.Ignores(other):
			return world.Refuse("You are ignoring %s already. Type 'unignore %[1]s' to stop.", other.Name)
		case len(player.Ignored) >= maxIgnored:
			return world.Refuse("You can ignore at most %d players. Type 'unignore' and a name to make room.", maxIgnored)
		}
		player.Ignored = append(player.Ignored, string(other.Name))
		slices.Sort(player.Ignored)
		ch.Changed()
		ch.Sendf("You are now ignoring %s.", other.Name)
		return nil
	})
}

func unignore(c *command.Call) error {
	ch, player := c.Actor, c.Actor.Player
	forgive := func(name string, matches func(string) bool) error {
		if !slices.ContainsFunc(player.Ignored, matches) {
			return world.Refuse("You are not ignoring %s.", name)
		}
		player.Ignored = slices.DeleteFunc(player.Ignored, matches)
		ch.Changed()
		ch.Sendf("You will hear from %s again.", name)
		return nil
	}
	// A name on the list comes off it even if nobody has it now.
	if name, _ := record.ParseName(c.Args); slices.Contains(player.Ignored, name) {
		return forgive(name, func(listed string) bool { return listed == name })
	}
	return Find(ch, c.Args, func(other *world.Character) error { return forgive(string(other.Name), other.KnownAs) })
}
