package world

// Parts holds the state that features keep on a character, item, exit, room,
// area or the world: at most one value of each type.
type Parts struct{ parts []any }

func (p *Parts) holder() *Parts { return p }

// Holder is anything that has [Parts].
type Holder interface{ holder() *Parts }

// Peek is the holder's part of type T, or nil if it has none.
func Peek[T any](h Holder) *T {
	for _, part := range h.holder().parts {
		if typed, ok := part.(*T); ok {
			return typed
		}
	}
	return nil
}

// Part is the holder's part of type T, made on first use.
func Part[T any](h Holder) *T {
	part := Peek[T](h)
	if part == nil {
		part = new(T)
		h.holder().parts = append(h.holder().parts, part)
	}
	return part
}
