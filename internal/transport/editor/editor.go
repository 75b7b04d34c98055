// Package editor is a line editor for a raw terminal, as a pure state machine:
// keys and frames go in, and lines and the bytes to show come out.
//
// The input keeps to one row and scrolls sideways, so that it can be redrawn
// however long it is and however the screen is resized. On Enter it is shown whole.
package editor

import (
	"io"
	"unicode/utf8"

	"fivefold/internal/session"
	"fivefold/internal/text"
	"fivefold/internal/transport/line"
)

// Editor is a stream.Codec for a terminal that sends each key and echoes nothing.
type Editor struct {
	keys    line.Keys
	partial []byte // the start of a UTF-8 character
	input   buffer
	history history
	mode    session.Input
	screen  screen
	owed    []byte // finished lines, not yet sent
	changed bool   // the screen may lag behind the input
}

// New makes an editor. A terminal without colour is taken to know no escape
// sequences at all, and is drawn on with spaces and carriage returns.
func New(t session.Terminal) *Editor {
	return &Editor{screen: screen{terminal: t}}
}

// Terminal is the terminal, at its latest size.
func (e *Editor) Terminal() session.Terminal { return e.screen.terminal }

// Deepen notes that the terminal has at least this depth of colour.
func (e *Editor) Deepen(depth text.Depth) {
	e.screen.terminal.Depth = max(e.screen.terminal.Depth, depth)
}

// Resize notes a new size. The prompt is laid out again at the next key or frame.
func (e *Editor) Resize(width, height int) {
	e.screen.terminal.Width, e.screen.terminal.Height = width, height
	e.screen.resized = true
}

// Decode takes keys up to the end of a line, when ok is true. Ctrl-D on an
// empty line gives io.EOF.
func (e *Editor) Decode(in []byte) (n int, typed string, ok bool, err error) {
	for n < len(in) {
		key := e.keys.Feed(in[n])
		n++
		e.gather(key)
		switch {
		case key == line.None:
			continue
		case key == line.Enter:
			typed, err = e.finish()
			return n, typed, true, err
		case key == line.CtrlD && len(e.input.text) == 0:
			e.owed = e.screen.commit(e.owed, nil)
			return n, "", false, io.EOF
		}
		e.edit(key)
		e.changed = true
	}
	return n, "", false, nil
}

// gather puts characters together. Bytes that are not UTF-8 are read as Latin-1.
func (e *Editor) gather(key line.Key) {
	printing := key >= ' '
	if printing {
		e.partial = append(e.partial, byte(key))
	}
	for len(e.partial) > 0 && (!printing || utf8.FullRune(e.partial)) {
		r, size := utf8.DecodeRune(e.partial)
		if size == 1 {
			r = rune(e.partial[0])
		}
		e.partial = append(e.partial[:0], e.partial[size:]...)
		e.input.insert(text.Clean(string(r)))
		e.input.private = e.input.private || e.mode != session.InputCommand
		e.changed = true
	}
}

func (e *Editor) edit(key line.Key) {
	in := &e.input
	switch key {
	case line.Left, line.CtrlB:
		in.cursor = in.previous()
	case line.Right, line.CtrlF:
		in.cursor = in.next()
	case line.Home, line.CtrlA:
		in.cursor = 0
	case line.End, line.CtrlE:
		in.cursor = len(in.text)
	case line.Backspace:
		in.cut(in.previous(), in.cursor)
	case line.Delete, line.CtrlD:
		in.cut(in.cursor, in.next())
	case line.CtrlU:
		in.cut(0, in.cursor)
	case line.CtrlK:
		in.cut(in.cursor, len(in.text))
	case line.CtrlW:
		in.cut(in.wordStart(), in.cursor)
	case line.CtrlC:
		e.reset()
	case line.CtrlL:
		e.screen.wipe = true
	case line.Up, line.CtrlP:
		e.recall(+1)
	case line.Down, line.CtrlN:
		e.recall(-1)
	}
}

func (e *Editor) recall(step int) {
	if e.mode != session.InputSecret {
		e.input = e.history.browse(step, e.input)
	}
}

func (e *Editor) reset() {
	e.input = buffer{}
	e.history.stopBrowsing()
}

func (e *Editor) finish() (string, error) {
	defer e.reset()
	e.owed = e.screen.commit(e.owed, e.visible().text)
	e.changed = false
	if e.input.tooLong {
		return "", session.ErrLineTooLong
	}
	typed := string(e.input.text)
	if e.mode == session.InputCommand && !e.input.private {
		e.history.add(typed)
	}
	return typed, nil
}

func (e *Editor) visible() buffer {
	if e.mode == session.InputSecret {
		return buffer{}
	}
	return e.input
}

// Pending reports whether Flush may have anything to send.
func (e *Editor) Pending() bool { return e.changed || len(e.owed) > 0 }

// Flush appends what brings the screen up to date with the keys so far.
func (e *Editor) Flush(dst []byte) []byte {
	dst = append(dst, e.owed...)
	if e.changed {
		dst = e.screen.update(dst, e.visible())
	}
	e.owed, e.changed = nil, false
	return dst
}

// Encode appends the frame, in place of the old prompt, and then the input so far.
func (e *Editor) Encode(dst []byte, f session.Frame) []byte {
	if e.mode == session.InputSecret && f.Input != session.InputSecret && e.screen.prompt != "" {
		e.reset() // the question was withdrawn, and half a secret must not come into view
	}
	e.mode = f.Input
	dst = e.screen.show(append(dst, e.owed...), f)
	e.owed, e.changed = nil, f.Prompt != ""
	return e.Flush(dst)
}
