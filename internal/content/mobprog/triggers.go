package mobprog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/def"
)

// argumentForm is what follows a trigger's name.
type argumentForm int

const (
	percent argumentForm = iota
	words
	health
	object
	money
	direction
)

// triggerKind is how one classic trigger is carried over.
type triggerKind struct {
	handler  string
	argument argumentForm
	merc     string // what must hold besides the argument, in each dialect
	rom      string
	every    bool // Merc runs every program of the kind that fits, not just the first
}

const (
	idle     = "not me.foe"
	stranger = "who.id != me.id" // Merc's mobs ignore their own kind
	player   = "who.is_player"
	// delayHandler is no handler of the game's: "mob delay" sets a timer for it.
	delayHandler = "delayed"
)

var triggerKinds = map[string]triggerKind{
	"act":       {handler: "on_act", argument: words, merc: stranger, every: true},
	"speech":    {handler: "on_speech", argument: words, merc: stranger, rom: player, every: true},
	"rand":      {handler: "on_tick", merc: idle, rom: idle},
	"greet":     {handler: "on_enter", merc: idle + " and " + stranger + " and sees(who)", rom: idle + " and " + player + " and sees(who)", every: true},
	"all_greet": {handler: "on_enter", merc: idle + " and " + stranger, rom: player, every: true},
	"entry":     {handler: "on_arrive"},
	"fight":     {handler: "on_fight"},
	"hitprcnt":  {handler: "on_fight", argument: health},
	"kill":      {handler: "on_attack"},
	"surr":      {handler: "on_surrender"},
	"death":     {handler: "on_death"},
	"give":      {handler: "on_give", argument: object},
	"bribe":     {handler: "on_give", argument: money},
	"exit":      {handler: "on_leave", argument: direction, rom: idle + " and sees(who)"},
	"exall":     {handler: "on_leave", argument: direction},
	"delay":     {handler: delayHandler},
}

var triggerAliases = map[string]string{"random": "rand", "grall": "all_greet", "hpcnt": "hitprcnt", "surrender": "surr"}

// bindings says what each handler gives a program for $n, $t, $o and $p.
var bindings = map[string]map[string]string{
	"on_act":       {"who": "who", "target": "act.target", "item": "act.item", "other": "act.other"},
	"on_speech":    {"who": "who"},
	"on_enter":     {"who": "who"},
	"on_leave":     {"who": "who"},
	"on_surrender": {"who": "who"},
	"on_give":      {"who": "who", "item": "item"},
	"on_fight":     {"who": "foe"},
	"on_attack":    {"who": "foe"},
	"on_death":     {"who": "killer"},
}

// trigger is a translated program and when it runs.
type trigger struct {
	name, handler string
	pos           def.Pos
	condition     string
	exclusive     bool // it does not run if one of its kind before it did
	function      *function
}

func (t *translator) trigger(p Program) (trigger, bool) {
	name, isMerc := strings.CutSuffix(strings.ToLower(p.Trigger), "_prog")
	if usual, found := triggerAliases[name]; found {
		name = usual
	}
	kind, known := triggerKinds[name]
	if !known {
		t.problems.Warnf(p.Pos, "%.40q is no trigger of mob programs; the program is left out", p.Trigger)
		return trigger{}, false
	}
	test, err := t.test(kind, strings.Join(strings.Fields(p.Argument), " "), isMerc)
	if err != nil {
		t.problems.Warnf(p.Pos, "%v; the program is left out", err)
		return trigger{}, false
	}
	t.counts[name]++
	f := t.function(fmt.Sprintf("%s_%d", name, t.counts[name]), p.Body)
	guard := kind.rom
	if isMerc {
		guard = kind.merc
	}
	condition := strings.Join(slices.DeleteFunc([]string{guard, test}, func(s string) bool { return s == "" }), " and ")
	return trigger{name, kind.handler, p.Pos, condition, !isMerc || !kind.every, f}, f != nil
}

// test translates a trigger's argument.
func (t *translator) test(kind triggerKind, argument string, isMerc bool) (string, error) {
	switch kind.argument {
	case words:
		return t.wordsTest(kind, argument, isMerc)
	case object:
		return t.objectTest(argument, isMerc), nil
	}
	n, err := number(argument)
	switch {
	case err != nil:
		return "", fmt.Errorf("the trigger needs a number, not %.40q", argument)
	case kind.argument == percent:
		return fmt.Sprintf("chance(%d)", n), nil
	case kind.argument == health:
		return fmt.Sprintf("me.health < %d", n), nil
	case kind.argument == money && isMerc:
		return fmt.Sprintf("gold >= %d", max(n, 1)), nil
	case kind.argument == money:
		return fmt.Sprintf("gold >= %d", max(t.Gold(n), 1)), nil
	case n < 0 || n >= int(def.DirectionCount):
		return "", fmt.Errorf("the trigger needs a direction from 0 to %d, not %d", def.DirectionCount-1, n)
	}
	return "direction == " + quote(def.Direction(n).String()), nil
}

func (t *translator) wordsTest(kind triggerKind, argument string, isMerc bool) (string, error) {
	heard := "words"
	if kind.handler == "on_act" {
		heard = "act.text"
	}
	switch phrase, isPhrase := strings.CutPrefix(strings.ToLower(argument), "p "); {
	case !isMerc:
		return fmt.Sprintf("%s in %s.lower()", plain(strings.ToLower(argument)), heard), nil
	case argument == "":
		return "", errNoWords
	case isPhrase:
		return fmt.Sprintf("mentions(%s, %s)", heard, plain(phrase)), nil
	default:
		return fmt.Sprintf("mentions(%s, [%s])", heard, strings.Join(mapped(strings.Fields(phrase), plain), ", ")), nil
	}
}

// objectTest wants all the words of Merc's name for an object, and any of ROM's.
func (t *translator) objectTest(argument string, isMerc bool) string {
	if argument == "" || strings.EqualFold(argument, "all") {
		return "item"
	}
	tests := mapped(strings.Fields(argument), func(word string) string { return "find(" + cmp.Or(t.numbered("item", word), plain(word)) + ", item)" })
	if isMerc {
		return strings.Join(tests, " and ")
	}
	return strings.Join(tests, " or ")
}

func mapped(all []string, change func(string) string) []string {
	changed := make([]string, len(all))
	for i, s := range all {
		changed[i] = change(s)
	}
	return changed
}

// number reads a whole number of at most 32 bits.
func number(word string) (int, error) {
	n, err := strconv.ParseInt(word, 10, 32)
	if err != nil {
		return 0, fmt.Errorf("expected a number, found %.40q", word)
	}
	return int(n), nil
}

// handlers gathers the triggers under the functions that the game calls.
func (t *translator) handlers(triggers []trigger) (functions []*function) {
	for _, h := range append(def.ScriptHandlers(), def.ScriptHandler{Name: delayHandler, Params: []string{"me"}}) {
		own := slices.DeleteFunc(slices.Clone(triggers), func(tr trigger) bool { return tr.handler != h.Name })
		f := &function{name: h.Name, params: h.Params, pos: triggers[0].pos}
		if h.Name == delayHandler && t.wanted[delayHandler] {
			f.lines = append(f.lines, line{`remember("waiting", None)`, f.pos})
		}
		slices.SortStableFunc(own, func(a, b trigger) int { return strings.Compare(a.name, b.name) })
		for i, tr := range own {
			f.addTrigger(tr, i > 0 && tr.exclusive && own[i-1].name == tr.name)
		}
		if h.Name == "on_surrender" && len(own) > 0 {
			f.lines = append(f.lines, line{"else:", f.pos}, line{indent + "return False", f.pos})
		}
		if len(f.lines) > 0 {
			functions = append(functions, f)
		}
	}
	return functions
}

func (f *function) addTrigger(tr trigger, otherwise bool) {
	keyword := "if "
	if otherwise {
		keyword = "elif "
	}
	f.lines = append(f.lines, line{keyword + tr.condition + ":", tr.pos}, line{indent + tr.function.callWith(bindings[f.name]), tr.pos})
	if f.name == "on_leave" { // in ROM, whoever sets off an exit program stays where they are
		f.lines = append(f.lines, line{indent + "return False", tr.pos})
	}
}
