package editor

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"fivefold/internal/session"
	"fivefold/internal/text"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	home, end, del        = "\x1b[1~", "\x1b[4~", "\x1b[3~"
	alphabet              = "abcdefghijklmnopqrstuvwxyz"
)

// rig is an editor on a screen 20 columns wide, which repeats its prompt after each line.
type rig struct {
	editor *Editor
	screen terminal
	latest session.Frame
	lines  []string // an error is its text in brackets
	sent   []byte
}

func newRig(t *testing.T, ansi bool) *rig {
	r := &rig{editor: New(session.Terminal{Width: 20, Colour: ansi}), screen: terminal{t: t, width: 20}}
	r.show(session.Frame{Prompt: text.Markup("<red>></> ")})
	return r
}

func (r *rig) play(out []byte) {
	r.sent = append(r.sent, out...)
	r.screen.play(out)
}

func (r *rig) show(f session.Frame) {
	r.latest = session.Frame{Prompt: f.Prompt, Input: f.Input}
	r.play(r.editor.Encode(nil, f))
}

func (r *rig) press(keys string) {
	for in := []byte(keys); len(in) > 0; {
		n, typed, ok, err := r.editor.Decode(in)
		in = in[n:]
		if r.editor.Pending() {
			r.play(r.editor.Flush(nil))
		}
		if err != nil {
			typed = "(" + err.Error() + ")"
		}
		if ok || err != nil {
			r.lines = append(r.lines, typed)
			r.show(r.latest)
		}
	}
}

func (r *rig) pressBytewise(keys string) {
	for i := range len(keys) {
		r.press(keys[i : i+1])
	}
}

func (r *rig) want(screen string, lines ...string) {
	t := r.screen.t
	t.Helper()
	if got := r.screen.String(); got != screen {
		t.Fatalf("the screen is\n%s\nwant\n%s", got, screen)
	}
	if !slices.Equal(r.lines, lines) {
		t.Fatalf("read %q, want %q", r.lines, lines)
	}
}

var edits = []struct {
	name, keys, screen string
	lines              []string
}{
	{"endings", "a\rb\r\nc\nd\r\x00", "> a\n> b\n> c\n> d\n> |", []string{"a", "b", "c", "d"}},
	{"backspace", "\x7fBx\bob!\x7f", "> Bob|", nil},
	{"arrows", left + "ad" + right + left + left + right + "bc", "> abc|d", nil},
	{"application arrows", "ac\x1bOD\x1bOD\x1bOCb", "> ab|c", nil},
	{"Home, End and Delete", "xb" + home + del + "a" + end + del + "c", "> abc|", nil},
	{"Ctrl-A and E", "b\x01a\x05c\x02\x02\x06", "> ab|c", nil},
	{"Ctrl-U", "abc" + left + "\x15", "> |c", nil},
	{"Ctrl-K", "abc" + left + "\x0b", "> ab|", nil},
	{"Ctrl-W", "get big box  \x17\x17", "> get |", nil},
	{"Ctrl-L", "a\rbc" + left + "\x0c", "> b|c", []string{"a"}},
	{"Ctrl-C", "no\x03\x03yes\r", "> yes\n> |", []string{"yes"}},
	{"Ctrl-D", "ab\x04" + home + "\x04\x04\x04", ">\n> |", []string{"(EOF)"}},
	{"Enter within the line", "abc" + home + "\r", "> abc\n> |", []string{"abc"}},
	{"lone ESC", "\x1blook\x1b\r", "> look\n> |", []string{"look"}},
	{"endless sequence", "a\x1b[" + strings.Repeat("1", 300) + "~b\x1b[11\r", "> ab\n> |", []string{"ab"}},
	{"unprintable", "\x1b[200~a\x00\a\u009b\u202e\ufdd1\tb\r", "> a b\n> |", []string{"a b"}},
	{"Latin-1", "\xe9t\xe9\r", "> été\n> |", []string{"été"}},
	{"wide", "火锅店" + left + "\x7fx", "> 火x|店", nil},
	{"accents", "e\u0301a\u0301o\u0301\x7f" + home + right + del, "> e\u0301|", nil},
	{"history", "a\rb\r \rb\r" + up + up + up, "> a\n> b\n>\n> b\n> a|", []string{"a", "b", " ", "b"}},
	{"draft", "a\rxy" + left + up + down + down, "> a\n> x|y", []string{"a"}},
	{"editing a recalled line", "ab\r" + up + "\x7f\x03" + up, "> ab\n> ab|", []string{"ab"}},
	{"a full row", alphabet[:17], "> abcdefghijklmnopq|", nil},
	{"scrolled", alphabet, "> <opqrstuvwxyz|", nil},
	{"scrolled back", alphabet + home, "> |abcdefghijklmno>", nil},
	{"scrolled, wide", "a" + strings.Repeat("火", 20) + home + strings.Repeat(right, 8), "> <火火|火火火火火>", nil},
	{"shown whole on Enter", alphabet + "\r", "> abcdefghijklmnopqr\nstuvwxyz\n> |", []string{alphabet}},
}

func TestKeysSplitAtEveryByte(t *testing.T) {
	for _, tt := range edits {
		t.Run(tt.name, func(t *testing.T) {
			for i := range len(tt.keys) {
				r := newRig(t, true)
				r.press(tt.keys[:i])
				r.press(tt.keys[i:])
				r.want(tt.screen, tt.lines...)
			}
			r := newRig(t, true)
			r.pressBytewise(tt.keys)
			r.want(tt.screen, tt.lines...)
		})
	}
}

func TestDumbTerminal(t *testing.T) {
	r := newRig(t, false)
	r.pressBytewise(alphabet + "\x15火锅\x7fab\x0c" + left)
	r.show(session.Frame{Body: session.Body{"Hi\n"}, Prompt: "> "})
	r.want("Hi\n> 火a|b")
	if bytes.Contains(r.sent, []byte{0x1b}) {
		t.Errorf("sent an escape sequence: %q", r.sent)
	}
}

func TestTypingIsOnlyEchoed(t *testing.T) {
	r := newRig(t, true)
	r.sent = nil
	r.pressBytewise("say 火")
	if string(r.sent) != "say 火" {
		t.Errorf("sent %q", r.sent)
	}
}

func TestTextArrivesWhileTyping(t *testing.T) {
	r := newRig(t, true)
	r.press("say hi" + left)
	r.show(session.Frame{Body: session.Body{"One\n"}, Prompt: "hp\nmv> "})
	r.want("One\nhp\nmv> say h|i")
	r.show(session.Frame{Body: session.Body{"Two\n"}, Prompt: "A prompt that is wider than the row: "})
	r.want("One\nTwo\nA prompt that is\nwider than the row:\nsay h|i")
	r.show(session.Frame{Body: session.Body{"Bye\n"}})
	r.want("One\nTwo\nBye\n|")
}

func TestAQuietPromptIsLeftOutButTypingIsKept(t *testing.T) {
	r := newRig(t, true)
	r.press("say h")
	r.show(session.Frame{Body: session.Body{"One\n"}, Prompt: "> ", Quiet: true})
	r.press("i")
	r.want("One\nsay hi|")
}

func TestTypingBeforeTheNextPrompt(t *testing.T) {
	r := newRig(t, true)
	if _, typed, _, err := r.editor.Decode([]byte("n\r")); typed != "n" {
		t.Fatalf("read %q, %v", typed, err)
	}
	r.press("lo")
	r.want("> n\nlo|")
	r.show(session.Frame{Body: session.Body{"Road\n"}, Prompt: "> "})
	r.want("> n\nRoad\n> lo|")
}

func TestResize(t *testing.T) {
	r := newRig(t, true)
	r.press(alphabet)
	r.screen.width = 40
	r.editor.Resize(40, 10)
	r.press("!")
	r.want("> " + alphabet + "!|")
}

func TestSecretsAndPrivateLines(t *testing.T) {
	command := session.Frame{Prompt: "> "}
	private := session.Frame{Prompt: "n: ", Input: session.InputPrivate}
	secret := session.Frame{Prompt: "p: ", Input: session.InputSecret}
	r := newRig(t, true)
	r.press("look\r")
	r.show(private)
	r.press("bob\rhalf")
	r.show(command)
	r.press("way\r")
	r.show(secret)
	r.press(up + "ZZx\x7f")
	r.show(secret)
	r.press("\x0cZ\rZZ")
	r.show(command)
	r.want("p:\n> |", "look", "bob", "halfway", "ZZZ")
	r.press(up)
	r.want("p:\n> look|", "look", "bob", "halfway", "ZZZ")
	if bytes.Contains(r.sent, []byte("Z")) || !bytes.Contains(r.sent, []byte("n: bob")) {
		t.Errorf("sent %q", r.sent)
	}
}

func TestLongLines(t *testing.T) {
	longest := strings.Repeat("x", session.MaxLine)
	r := newRig(t, true)
	r.press(longest + "\r" + strings.Repeat(longest, 20) + "\r" + longest + "y\x15ok\r")
	if want := []string{longest, "(line too long)", "ok"}; !slices.Equal(r.lines, want) {
		t.Errorf("read %.20q", r.lines)
	}
}

func TestHistoryIsBounded(t *testing.T) {
	for size, want := range map[int]int{3: maxHistoryLines, 1024: maxHistoryBytes / 1024} {
		var h history
		for i := range 200 {
			h.add(fmt.Sprintf("%*d", size, i))
		}
		if len(h.lines) != want || !strings.HasSuffix(h.lines[want-1], "199") {
			t.Errorf("kept %d lines of %d bytes, want the last %d", len(h.lines), size, want)
		}
	}
}

func FuzzEditor(f *testing.F) {
	for _, tt := range edits {
		f.Add(tt.keys)
	}
	f.Fuzz(func(t *testing.T, keys string) {
		whole, split := newRig(t, true), newRig(t, true)
		whole.press(keys)
		split.pressBytewise(keys)
		if !slices.Equal(whole.lines, split.lines) {
			t.Fatalf("read %q whole, but %q a byte at a time", whole.lines, split.lines)
		}
		for _, typed := range whole.lines {
			if text.Clean(typed) != typed || len(typed) > session.MaxLine {
				t.Errorf("unclean line %q", typed)
			}
		}
		// Redrawing from nothing must give what the edits gave. A leading accent
		// lands on the prompt once for each time that it is drawn, so compare places.
		row, col := split.screen.row, split.screen.col
		whole.show(whole.latest)
		if whole.screen.row != row || whole.screen.col != col || col >= split.screen.width {
			t.Errorf("edits gave\n%s\nbut a redraw\n%s", &split.screen, &whole.screen)
		}

		hidden := New(session.Terminal{Colour: true})
		hidden.Encode(nil, session.Frame{Prompt: " ", Input: session.InputSecret})
		_, _, _, err := hidden.Decode([]byte(keys))
		shown := terminal{t: t, width: 80}
		shown.play(hidden.Flush(nil))
		if strings.Trim(shown.String(), " \n") != "|" || len(hidden.history.lines) > 0 {
			t.Errorf("a secret was shown or kept: %q", &shown)
		}
		if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, session.ErrLineTooLong) {
			t.Error(err)
		}
	})
}

func BenchmarkKeyInALongLine(b *testing.B) {
	e := New(session.Terminal{Colour: true})
	_, _, _, _ = e.Decode(bytes.Repeat([]byte("火"), session.MaxLine/len("火")))
	keys := []byte(left + right)
	var out []byte
	for b.Loop() {
		_, _, _, _ = e.Decode(keys)
		out = e.Flush(out[:0])
	}
}
