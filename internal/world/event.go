package world

import (
	"slices"

	"fivefold/internal/text"
)

// Event tells its listeners, in the order they came, of something that happened.
type Event[T any] struct{ listeners []func(T) }

// On adds a listener.
func (e *Event[T]) On(listen func(T)) { e.listeners = append(e.listeners, listen) }

// Emit calls the listeners.
func (e *Event[T]) Emit(what T) {
	for _, listen := range e.listeners {
		listen(what)
	}
}

// emitGuarded is Emit for the clock's events: a listener that panics each time must not starve those after it.
func (e *Event[T]) emitGuarded(c *clock, what T) {
	for _, listen := range e.listeners {
		c.Guard(func() { listen(what) })
	}
}

// Order places a function among the others on a [Hook].
type Order int

// The orders.
const (
	First Order = iota
	Early
	Usual
	Late
	Last
)

// Hook lets features change or forbid what is about to happen.
type Hook[T any] struct{ entries []hookEntry[T] }

type hookEntry[T any] struct {
	order Order
	run   func(T) error
}

// Add puts a function after those of the same or an earlier order.
func (h *Hook[T]) Add(order Order, run func(T) error) {
	h.entries = append(h.entries, hookEntry[T]{order, run})
	slices.SortStableFunc(h.entries, func(a, b hookEntry[T]) int { return int(a.order - b.order) })
}

// Run calls the functions until one returns an error.
func (h *Hook[T]) Run(what T) error {
	for _, entry := range h.entries {
		if err := entry.run(what); err != nil {
			return err
		}
	}
	return nil
}

// Refusal is an error that is told to the character who tried something.
type Refusal text.Text

func (r Refusal) Error() string { return string(r) }

// Refuse formats a [Refusal] as [text.F] does.
func Refuse(format string, args ...any) error { return Refusal(text.F(format, args...).Capital()) }
