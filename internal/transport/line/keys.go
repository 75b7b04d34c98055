// Package line makes keys and lines of the bytes that a terminal sends.
package line

// Key is a byte of input, or one of the named keys below.
type Key int

// Control keys, as the bytes that terminals send for them.
const (
	CtrlA Key = iota + 1
	CtrlB
	CtrlC
	CtrlD
	CtrlE
	CtrlF
	CtrlK Key = 'K' - '@'
	CtrlL Key = 'L' - '@'
	CtrlN Key = 'N' - '@'
	CtrlP Key = 'P' - '@'
	CtrlU Key = 'U' - '@'
	CtrlW Key = 'W' - '@'
)

// Keys that have several spellings, or take several bytes.
const (
	// None is a byte that completes no key, or the end of an unknown sequence.
	None Key = -1 - iota
	Enter
	Backspace
	Delete
	Up
	Down
	Right
	Left
	Home
	End
)

const (
	esc = 0x1b
	del = 0x7f
	// maxParameter is above the number of any key, and keeps endless digits from overflowing.
	maxParameter = 1000
)

type keyState uint8

const (
	ground     keyState = iota
	afterCR             // LF or NUL would belong to the same Enter
	afterEsc            // ESC
	inNumber            // ESC [ or ESC O, and any digits
	inSequence          // the rest, up to a final byte
	inFunction          // ESC [ [, the Linux console's function keys
)

// Keys recognises line endings and escape sequences, split at any byte, in
// constant space. The zero value is ready to use.
type Keys struct {
	state  keyState
	number int // a sequence's first parameter
}

// Feed takes a byte and returns the key that it completes. An ESC that starts
// no sequence is dropped alone, and any control byte cuts a sequence short, so
// Enter is never swallowed.
func (k *Keys) Feed(b byte) Key {
	was := k.state
	k.state = ground
	switch {
	case b == '\r':
		k.state = afterCR
		return Enter
	case b == '\n' && was != afterCR:
		return Enter
	case b == '\n', b == 0:
		return None
	case b == '\b', b == del:
		return Backspace
	case b == '\t':
		return ' '
	case b == esc:
		k.state = afterEsc
		return None
	case b < ' ', b > del, was == ground, was == afterCR:
		return Key(b)
	}
	return k.sequence(was, b)
}

func (k *Keys) sequence(was keyState, b byte) Key {
	switch {
	case was == afterEsc && (b == '[' || b == 'O'):
		k.state, k.number = inNumber, 0
	case was == afterEsc:
		return Key(b)
	case was == inFunction:
	case was == inNumber && b == '[':
		k.state = inFunction
	case was == inNumber && b >= '0' && b <= '9':
		k.state, k.number = inNumber, min(10*k.number+int(b-'0'), maxParameter)
	case b < '@':
		k.state = inSequence
	default:
		return named(b, k.number)
	}
	return None
}

func named(final byte, number int) Key {
	switch final {
	case 'A':
		return Up
	case 'B':
		return Down
	case 'C':
		return Right
	case 'D':
		return Left
	case 'H':
		return Home
	case 'F':
		return End
	case '~':
		switch number {
		case 1, 7:
			return Home
		case 3:
			return Delete
		case 4, 8:
			return End
		}
	}
	return None
}
