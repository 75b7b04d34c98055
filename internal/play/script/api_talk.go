package script

import (
	"cmp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"fivefold/internal/command"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// body is the script's owner if that is a mob and still in the world.
func (r *run) body() *world.Character {
	if mob, ok := r.me.(character); ok && mob.present() {
		return mob.Character
	}
	return nil
}

// voice names the owner as the subject of a sentence.
func (r *run) voice() text.Text {
	if _, ok := r.me.(room); ok {
		return "A voice"
	}
	return r.me.name().Capital()
}

func (r *run) sendHere(line text.Text) (starlark.Value, error) {
	if r.here() != nil {
		r.here().Send(line)
	}
	return done(r.here() != nil)
}

func say(c call) (starlark.Value, error) {
	var words prose
	if err := c.unpack(&words); err != nil {
		return nil, err
	}
	mob := c.body()
	if mob == nil {
		return c.sendHere(text.F("<speech>%s says '%s'</>", c.voice(), words))
	}
	if !mob.Awake() || mob.MaySpeak() != nil {
		return done(false)
	}
	world.Act{Actor: mob, Text: text.Text(words), Channel: "say"}.Show("<speech>$n says '$t'</>")
	c.world.Events.Said.Emit(world.Speech{Who: mob, Words: text.Text(words)})
	return done(true)
}

func emote(c call) (starlark.Value, error) {
	var action prose
	if err := c.unpack(&action); err != nil {
		return nil, err
	}
	if !strings.HasPrefix(string(action), "'s ") {
		action = " " + action
	}
	mob := c.body()
	if mob == nil {
		return c.sendHere(c.me.name().Capital() + text.Text(action))
	}
	world.Act{Actor: mob, Text: text.Text(action)}.Show("$n$t")
	return done(true)
}

func echo(c call) (starlark.Value, error) {
	var words prose
	var to, but starlark.Value
	if err := c.unpack(&words, &to, &but); err != nil {
		return nil, err
	}
	to = cmp.Or(to, roomOrNone(c.here()))
	line, skipped := text.Text(words).Capital(), elements(but)
	hears := func(ch *world.Character) bool {
		return ch.Awake() && !slices.ContainsFunc(skipped, func(v starlark.Value) bool { return v == character{ch} })
	}
	switch place, isRoom := to.(room); {
	case isRoom:
		c.world.Broadcast(place.Characters, line, hears)
	case to == starlark.String("world"):
		c.world.SendPlayers(line, hears)
	case to == starlark.String("area") && c.here() != nil:
		c.world.SendPlayers(line, func(ch *world.Character) bool { return hears(ch) && ch.Room.Area == c.here().Area })
	case to == starlark.None, to == starlark.String("area"):
		return done(false)
	default:
		return nil, c.errorf(`it goes to a room, "area" or "world"; use tell for one character`)
	}
	return done(true)
}

func tell(c call) (starlark.Value, error) {
	var who arg[character]
	var words prose
	if err := c.unpack(&who, &words); err != nil || !who.ok {
		return starlark.False, err
	}
	who.value.Send(text.Text(words).Capital())
	return done(true)
}

// harmless lists what a player or a player's follower can be made to do, besides socials.
var harmless = []string{
	"north", "east", "south", "west", "up", "down", "look", "examine", "exits", "scan", "time", "weather",
	"say", "emote", "stand", "sit", "rest", "sleep", "wake", "inventory", "equipment", "score",
}

func isHarmless(cmd *command.Command) bool {
	return cmd.Group == "Socials" || slices.Contains(harmless, cmd.Name)
}

func do(c call) (starlark.Value, error) {
	var typed prose
	var who arg[character]
	if err := c.unpack(&typed, &who); err != nil {
		return nil, err
	}
	if !who.given && who.Unpack(c.me) != nil {
		return nil, c.errorf("%v; name who is to do it", errNoMob)
	}
	if !who.ok || isStaff(who.value.Character) {
		return done(false)
	}
	ch, line := who.value.Character, text.Clean(string(typed))
	word, _ := command.Split(line)
	switch cmd := c.table.Find(ch, word); {
	case cmd == nil:
		c.remark("a script types a command that is not open to it", word)
		return done(false)
	case ch.Principal().IsPlayer() && !isHarmless(cmd):
		c.remark("a script tries to force a command that is not harmless", cmd.Name)
		return done(false)
	}
	return done(c.table.Try(ch, line) == nil)
}
