package script

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// maxText bounds a text that a script shows or a command that it types, in bytes.
const maxText = 16 << 10

// call is one use of one of the game's functions.
type call struct {
	*run
	function def.ScriptFunction
	args     starlark.Tuple
	kwargs   []starlark.Tuple
}

// functions implements [def.ScriptFunctions].
func functions() map[string]func(call) (starlark.Value, error) {
	return map[string]func(call) (starlark.Value, error){
		"say": say, "emote": emote, "echo": echo, "tell": tell, "do": do,
		"room": roomByID, "find": find, "everyone": everyone, "sees": sees, "mentions": mentions, "hour": hour,
		"load_mob": loadMob, "load_item": loadItem, "move": move, "purge": purge, "door": door,
		"give_gold": giveGold, "take_gold": takeGold, "award": award,
		"heal": heal, "damage": damage, "attack": attack, "cast": cast,
		"chance": chance, "between": between, "roll": roll, "pick": pick,
		"remember": remember, "recall": recall, "set_flag": setFlag, "flag": flag, "after": after, "cancel": cancel,
	}
}

func (f *feature) newBuiltins() starlark.StringDict {
	builtins := starlark.StringDict{"range": starlark.NewBuiltin("range", boundedRange)}
	// Starlark notes the line at which a predeclared name is read, so even "while True: pass" has one to report.
	builtins["True"] = starlark.True
	implementations := functions()
	for _, function := range def.ScriptFunctions() {
		implementation := implementations[function.Name]
		builtins[function.Name] = starlark.NewBuiltin(function.Name,
			func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
				r := f.running
				if r == nil || r.chain.thread != thread {
					return nil, fmt.Errorf("%s can be called only from a handler", function.Name)
				}
				if err := r.chain.spend(1); err != nil {
					return nil, err
				}
				if r.me.present() {
					r.me.state().lastRoom = r.here()
				}
				return implementation(call{r, function, args, kwargs})
			})
	}
	return builtins
}

// boundedRange keeps the likes of max(range(1 << 60)), which is a single step, from stopping the game.
func boundedRange(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	numbers, err := starlark.Call(thread, starlark.Universe["range"], args, kwargs)
	if err != nil {
		return nil, err
	}
	if length := starlark.Len(numbers); length < 0 || length > maxSteps {
		return nil, fmt.Errorf("range: the limit is %d numbers", maxSteps)
	}
	return numbers, nil
}

// unpack reads the arguments into one variable for each parameter.
func (c call) unpack(into ...any) error {
	pairs := make([]any, 0, 2*len(into))
	for i, variable := range into {
		pairs = append(pairs, c.function.Params[i], variable)
	}
	return starlark.UnpackArgs(c.function.Name, c.args, c.kwargs, pairs...)
}

func (c call) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %s", c.function.Name, fmt.Sprintf(format, args...))
}

// prose is an argument that is to be shown.
type prose text.Text

// Unpack implements [starlark.Unpacker]. It keeps the styles that came from the
// source, balances them again, and drops control characters.
func (p *prose) Unpack(v starlark.Value) error {
	s, ok := v.(starlark.String)
	switch {
	case !ok:
		return fmt.Errorf("got %s, want string", v.Type())
	case len(s) > maxText:
		return fmt.Errorf("the limit is %d KiB", maxText>>10)
	}
	markup, err := text.Text(s).MarshalText()
	*p = prose(text.Markup(string(markup)))
	return err
}

// maxAmount bounds gold, experience, damage and healing.
const maxAmount = 1_000_000_000

// amount is an argument that counts something.
type amount int

// Unpack implements [starlark.Unpacker].
func (a *amount) Unpack(v starlark.Value) error {
	if _, whole := v.(starlark.Int); !whole {
		return fmt.Errorf("got %s, want int", v.Type())
	}
	n, err := starlark.AsInt32(v)
	if err != nil || n < 0 || n > maxAmount {
		return fmt.Errorf("it must be from 0 to %d", maxAmount)
	}
	*a = amount(n)
	return nil
}

// elements is the members of a list, a tuple or the like, or else the one value. None has none.
func elements(v starlark.Value) (all []starlark.Value) {
	several, ok := v.(starlark.Iterable)
	switch {
	case v == nil || v == starlark.None:
	case ok:
		for one := range starlark.Elements(several) {
			all = append(all, one)
		}
	default:
		all = append(all, v)
	}
	return all
}

var errNoMob = errors.New("only a mob can do that, and this script is not a mob's")

func done(did bool) (starlark.Value, error) { return starlark.Bool(did), nil }
