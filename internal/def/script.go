package def

import "slices"

// MaxScriptSize bounds a script's source, in bytes.
const MaxScriptSize = 128 << 10

// Script is Starlark source whose functions, such as on_enter, answer what
// happens to a mob, an item or a room.
type Script struct {
	// Pos is where the source's first line is.
	Pos    Pos    `yaml:"-"`
	Source string `yaml:"source" short:"true" required:"true" verbatim:"true"`
	// Origins says, of a source that was translated, where each line came from.
	Origins []Pos `yaml:"-"`
}

// At is where a place in the source was written. Both numbers count from 1.
func (s *Script) At(line, column int) Pos {
	if len(s.Origins) > 0 {
		return s.Origins[min(max(line, 1), len(s.Origins))-1]
	}
	return Pos{File: s.Pos.File, Line: s.Pos.Line + line - 1, Column: s.Pos.Column + column - 1}
}

// ScriptHandler is a function that a script may define.
type ScriptHandler struct {
	Name   string
	Params []string
	Owners []string // of "mob", "item" and "room"
}

// ScriptHandlers lists every handler.
func ScriptHandlers() []ScriptHandler {
	all, mobs := []string{"mob", "item", "room"}, []string{"mob"}
	return []ScriptHandler{
		{"on_enter", []string{"me", "who"}, all},
		{"on_leave", []string{"me", "who", "direction"}, all},
		{"on_speech", []string{"me", "who", "words"}, all},
		{"on_act", []string{"me", "who", "act"}, all},
		{"on_tick", []string{"me"}, all},
		{"on_use", []string{"me", "who", "target"}, []string{"item"}},
		{"on_give", []string{"me", "who", "item", "gold"}, mobs},
		{"on_arrive", []string{"me"}, mobs},
		{"on_attack", []string{"me", "foe"}, mobs},
		{"on_fight", []string{"me", "foe"}, []string{"mob", "item"}},
		{"on_surrender", []string{"me", "who"}, mobs},
		{"on_death", []string{"me", "killer"}, mobs},
	}
}

// ScriptFunction is a function that the game gives to scripts.
type ScriptFunction struct {
	Name   string
	Params []string // "?" ends one that may be left out
	// Names is what the first parameter names, if anything: "mob", "item", "room" or "spell".
	Names string
}

// ScriptFunctions lists every function of the game's.
func ScriptFunctions() []ScriptFunction {
	return []ScriptFunction{
		{Name: "say", Params: []string{"words"}},
		{Name: "emote", Params: []string{"action"}},
		{Name: "echo", Params: []string{"text", "to?", "but?"}},
		{Name: "tell", Params: []string{"who", "text"}},
		{Name: "do", Params: []string{"command", "who?"}},

		{Name: "room", Params: []string{"id"}, Names: "room"},
		{Name: "find", Params: []string{"name", "among?"}},
		{Name: "everyone", Params: []string{"name"}},
		{Name: "sees", Params: []string{"thing"}},
		{Name: "mentions", Params: []string{"text", "phrases"}},
		{Name: "hour"},

		{Name: "load_mob", Params: []string{"id", "to?"}, Names: "mob"},
		{Name: "load_item", Params: []string{"id", "to?", "level?"}, Names: "item"},
		{Name: "move", Params: []string{"thing", "to"}},
		{Name: "purge", Params: []string{"thing"}},
		{Name: "door", Params: []string{"direction", "state?", "room?"}},

		{Name: "give_gold", Params: []string{"who", "amount"}},
		{Name: "take_gold", Params: []string{"who", "amount"}},
		{Name: "award", Params: []string{"who", "experience"}},
		{Name: "heal", Params: []string{"who", "amount"}},
		{Name: "damage", Params: []string{"who", "amount", "noun?", "harm?"}},
		{Name: "attack", Params: []string{"who"}},
		{Name: "cast", Params: []string{"spell", "who?", "level?"}, Names: "spell"},

		{Name: "chance", Params: []string{"percent"}},
		{Name: "between", Params: []string{"low", "high"}},
		{Name: "roll", Params: []string{"dice"}},
		{Name: "pick", Params: []string{"choices"}},

		{Name: "remember", Params: []string{"name", "value"}},
		{Name: "recall", Params: []string{"name", "default?"}},
		{Name: "set_flag", Params: []string{"who", "name", "value?"}},
		{Name: "flag", Params: []string{"who", "name", "default?"}},
		{Name: "after", Params: []string{"seconds", "function"}},
		{Name: "cancel"},
	}
}

// ScriptAttributes lists what can be read of each type of value that the game gives to scripts.
func ScriptAttributes() map[string][]string {
	thing := []string{"id", "name", "items"}
	return map[string][]string{
		"character": slices.Concat(thing, []string{"keywords", "level", "room", "is_player", "is_staff", "sex", "he", "him", "his",
			"race", "classes", "alignment", "leaning", "position", "status", "hp", "max_hp", "health", "gold",
			"worn", "foe", "leader", "master", "party"}),
		"item": slices.Concat(thing, []string{"keywords", "level", "room", "kind", "carrier", "is_worn"}),
		"room": slices.Concat(thing, []string{"characters", "players", "exits"}),
		"act":  {"text", "target", "item", "other"},
	}
}
