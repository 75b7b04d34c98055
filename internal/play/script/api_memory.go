package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// The limits on what scripts keep.
const (
	maxMemories  = 100 // on one thing
	maxAreaFlags = 50  // on one player, from one area
	maxFlags     = 1000
	maxName      = 100 // bytes
	maxValue     = 200 // bytes of a string
	maxTimers    = 10  // on one thing
	maxDelay     = 86_400
)

// keepable says why a value is too large or changeable to be kept.
func keepable(name string, v starlark.Value) error {
	if name == "" || len(name) > maxName {
		return fmt.Errorf("a name must have from 1 to %d letters", maxName)
	}
	switch v := v.(type) {
	case starlark.NoneType, starlark.Bool, thing:
	case starlark.Int:
		if _, fits := v.Int64(); !fits {
			return errors.New("a number must fit in 64 bits")
		}
	case starlark.String:
		if len(v) > maxValue {
			return fmt.Errorf("a string must have at most %d bytes", maxValue)
		}
	default:
		return fmt.Errorf("a %s cannot be kept", v.Type())
	}
	return nil
}

func remember(c call) (starlark.Value, error) {
	var name string
	var value starlark.Value
	if err := c.unpack(&name, &value); err != nil {
		return nil, err
	}
	s := c.me.state()
	switch err := keepable(name, value); {
	case err != nil:
		return nil, c.errorf("%v", err)
	case value == starlark.None:
		delete(s.memory, name)
	case s.memory == nil:
		s.memory = map[string]starlark.Value{name: value}
	case s.memory[name] == nil && len(s.memory) >= maxMemories:
		return nil, c.errorf("one thing can remember at most %d values", maxMemories)
	default:
		s.memory[name] = value
	}
	return starlark.None, nil
}

func recall(c call) (starlark.Value, error) {
	var name string
	var fallback starlark.Value = starlark.None
	err := c.unpack(&name, &fallback)
	return cmp.Or(c.me.state().memory[name], fallback), err
}

// flags are what scripts have noted of a player, by area and then by name.
type flags map[string]map[string]flagValue

// flagValue is True unless one of its fields is set.
type flagValue struct {
	Number *int64  `json:"number,omitempty"`
	Text   *string `json:"text,omitempty"`
}

func (f flags) count() (n int) {
	for _, area := range f {
		n += len(area)
	}
	return n
}

func setFlag(c call) (starlark.Value, error) {
	var who arg[character]
	var name string
	var value starlark.Value = starlark.True
	if err := c.unpack(&who, &name, &value); err != nil {
		return nil, err
	}
	if _, isThing := value.(thing); isThing {
		return nil, c.errorf("a %s cannot be saved; save its name or id", value.Type())
	}
	if err := keepable(name, value); err != nil {
		return nil, c.errorf("%v", err)
	}
	if !who.ok || !who.value.IsPlayer() {
		return done(false)
	}
	if err := world.Part[flags](who.value.Character).set(c.program.ref(text.Clean(name)), value); err != nil {
		return nil, c.errorf("%v", err)
	}
	who.value.Changed()
	return done(true)
}

func (f *flags) set(ref def.Ref, value starlark.Value) error {
	area, name := ref.Split()
	if *f == nil {
		*f = flags{}
	}
	all := *f
	if value == starlark.None || value == starlark.False {
		if delete(all[area], name); len(all[area]) == 0 {
			delete(all, area)
		}
		return nil
	}
	if _, has := all[area][name]; !has && (len(all[area]) >= maxAreaFlags || all.count() >= maxFlags) {
		return fmt.Errorf("a player can have at most %d flags from one area, and %d in all", maxAreaFlags, maxFlags)
	}
	var saved flagValue
	switch v := value.(type) {
	case starlark.Int:
		n, _ := v.Int64()
		saved.Number = &n
	case starlark.String:
		saved.Text = new(text.Clean(string(v)))
	}
	if all[area] == nil {
		all[area] = map[string]flagValue{}
	}
	all[area][name] = saved
	return nil
}

func flag(c call) (starlark.Value, error) {
	var who arg[character]
	var name string
	var fallback starlark.Value = starlark.None
	if err := c.unpack(&who, &name, &fallback); err != nil || !who.ok {
		return fallback, err
	}
	all := world.Peek[flags](who.value.Character)
	if all == nil {
		return fallback, nil
	}
	area, name := c.program.ref(text.Clean(name)).Split()
	switch saved, has := (*all)[area][name]; {
	case !has:
		return fallback, nil
	case saved.Number != nil:
		return starlark.MakeInt64(*saved.Number), nil
	case saved.Text != nil:
		return starlark.String(*saved.Text), nil
	}
	return starlark.True, nil
}

func after(c call) (starlark.Value, error) {
	var delay starlark.Value
	var function starlark.Callable
	if err := c.unpack(&delay, &function); err != nil {
		return nil, err
	}
	seconds, isNumber := starlark.AsFloat(delay)
	if inRange := seconds >= 0 && seconds <= maxDelay; !isNumber || !inRange {
		return nil, c.errorf("the delay must be from 0 to %d seconds", maxDelay)
	}
	// The timers of a thing that has gone are never counted off, so they come to an end.
	s, parting := c.me.state(), !c.me.present()
	if !parting {
		s.timers = slices.DeleteFunc(s.timers, func(t *world.Timer) bool { return !t.Running() })
	}
	if len(s.timers) >= maxTimers {
		return nil, c.errorf("one thing can have at most %d timers", maxTimers)
	}
	r := &run{feature: c.feature, program: c.program, me: c.me, user: c.user}
	s.timers = append(s.timers, c.world.After(world.Pulses(seconds*float64(world.Second)), func() {
		if parting || r.me.present() && r.me.script() != nil {
			r.chain = r.newChain()
			r.call(function)
		}
	}))
	return starlark.None, nil
}

func cancel(c call) (starlark.Value, error) {
	if err := c.unpack(); err != nil {
		return nil, err
	}
	for _, timer := range c.me.state().timers {
		timer.Stop()
	}
	return starlark.None, nil
}
