package line

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/session"
)

func TestKeys(t *testing.T) {
	for in, want := range map[string][]Key{
		"\x1b[A\x1b[B\x1b[C\x1b[D":   {Up, Down, Right, Left},
		"\x1bOA\x1bOB\x1bOC\x1bOD":   {Up, Down, Right, Left},
		"\x1b[H\x1bOH\x1b[1~\x1b[7~": {Home, Home, Home, Home},
		"\x1b[F\x1bOF\x1b[4~\x1b[8~": {End, End, End, End},
		"\x1b[3~\x1b[3;5~\x1b[1;5D":  {Delete, Delete, Left},
		"\x1b[200~a\x1b[13~\x1b[[Ab": {'a', 'b'},
		"\x1bl\x1b\x1b[A\x1b\r":      {'l', Up, Enter},
		"\x1b[12\r\x1b[\x03":         {Enter, CtrlC},
		"\b\x7f\t":                   {Backspace, Backspace, ' '},
	} {
		var keys Keys
		var got []Key
		for _, b := range []byte(in) {
			if key := keys.Feed(b); key != None {
				got = append(got, key)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gave %v, want %v", in, got, want)
		}
	}
}

func TestAssembler(t *testing.T) {
	const tooLong = "(too long)"
	longest := strings.Repeat("x", session.MaxLine)
	tests := []struct {
		name, in string
		want     []string
	}{
		{"endings", "a\r\nb\r\x00c\nd\re\r\n", []string{"a", "b", "c", "d", "e"}},
		{"blank lines", "\r\n\r\n\n\r\r\x00", []string{"", "", "", "", ""}},
		{"unfinished", "a\nb", []string{"a"}},
		{"UTF-8", "say Zażółć 火锅\n", []string{"say Zażółć 火锅"}},
		{"Latin-1", "caf\xe9 \xff\n", []string{"café ÿ"}},
		{"backspace", "\b\bBx\bob\n火锅\x7f\nn\xe9\be\n", []string{"Bob", "火", "ne"}},
		{"erasing the line", "no\x15yes\nno\x03yes\n", []string{"yes", "yes"}},
		{"controls", "a\x00\x07b\tc\n", []string{"ab c"}},
		{"sequences", "l\x1b[Ao\x1bOBo\x1b[1;5Ck\n", []string{"look"}},
		{"endless sequence", "a\x1b[" + strings.Repeat("9", 100_000) + "\nb\n", []string{"a", "b"}},
		{"longest", longest + "\n", []string{longest}},
		{"one too many", longest + "x\r\nnext\n", []string{tooLong, "next"}},
		{"a gap is not mended", longest + "xy\b\b\b\n", []string{tooLong}},
		{"too long as UTF-8", longest[1:] + "\xe9\n", []string{tooLong}},
		{"far too long", strings.Repeat(longest, 100) + "\nnext\n", []string{tooLong, "next"}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			var a Assembler
			var got []string
			for _, b := range []byte(tt.in) {
				typed, ok, err := a.Feed(b)
				if errors.Is(err, session.ErrLineTooLong) {
					typed = tooLong
				}
				if ok {
					got = append(got, typed)
				}
				if cap(a.typed) > 2*session.MaxLine || ok && cap(a.typed) > maxIdle {
					t.Fatalf("holding %d bytes", cap(a.typed))
				}
			}
			if !slices.Equal(got, tt.want) {
				t.Errorf("got %q, want %q", got, tt.want)
			}
		})
	}
}
