// Package session is what all transports share: the login, input limits, the
// pager and the output queue.
package session

import (
	"errors"
	"net/netip"

	"fivefold/internal/link"
	"fivefold/internal/text"
)

// MaxLine is the longest line of input, in bytes.
const MaxLine = 4096

// ErrLineTooLong says that a line over [MaxLine] was thrown away, up to its
// end. The connection can still be read.
var ErrLineTooLong = errors.New("line too long")

// Conn is one client as a transport presents it: lines in and text out.
// One goroutine reads while another writes.
type Conn interface {
	// ReadLine waits for a line and returns it as UTF-8, without its ending
	// and with backspaces applied. After [ErrLineTooLong] or an [Aside] it may be called again.
	ReadLine() (string, error)
	// Write shows a frame. It blocks while the client is not reading.
	Write(Frame) error
	// Terminal is what the client has said of itself so far. Any goroutine may ask.
	Terminal() Terminal
	// Addr is where the client connects from.
	Addr() netip.Addr
	// Close hangs up, and makes a waiting ReadLine or Write return. It never
	// blocks for long, and may be called again and from any goroutine.
	Close() error
}

// Frame is a batch of output and the prompt that follows it.
type Frame struct {
	Body    Body      // valid only during the write; may be empty
	Prompt  text.Text // empty only in a last frame, or one of news alone
	Input   Input     // how the answer to this prompt is treated
	Colour  link.Colour
	Charset link.Charset
	// Quiet says that the prompt is only being repeated, to someone who listens. It is best left out.
	Quiet bool
	// News goes before the text. A frame may hold nothing else, not even a prompt.
	News []link.News
}

// Body is whole lines, each ending in "\n". It is in pieces, cut only beside those, so that it need not be copied.
type Body []text.Text

// Text is the pieces together.
func (b Body) Text() text.Text { return text.Join(b, "") }

// Render is [text.Display.Render] for the pieces.
func (b Body) Render(d text.Display, dst []byte) []byte {
	for _, piece := range b {
		dst = d.Render(dst, piece)
	}
	return dst
}

// Input is how a transport treats what is typed.
type Input uint8

const (
	// InputCommand is echoed and kept in history.
	InputCommand Input = iota
	// InputPrivate is echoed but not kept, since it may hold a password.
	InputPrivate
	// InputSecret is neither echoed nor kept.
	InputSecret
)

// Terminal describes a client's screen. Its zero value is a client that has said nothing.
type Terminal struct {
	Width, Height int // as reported; see [Terminal.Size]
	Colour        bool
	Depth         text.Depth // of colour
	ASCII         bool
	News          bool // it takes [link.News]
	ScreenReader  bool
	Program       string // its name, for the log
}

// NewsOnly reports whether the frame leaves the screen as it is.
func (f Frame) NewsOnly() bool { return len(f.Body) == 0 && f.Prompt == "" && len(f.News) > 0 }

// Last reports whether the connection closes after the frame.
func (f Frame) Last() bool { return f.Prompt == "" && !f.NewsOnly() }

// The size of a screen that reports none, and the bounds on one that does.
const (
	defaultWidth, minWidth, maxWidth    = 80, 20, 1000
	defaultHeight, minHeight, maxHeight = 24, 5, 1000
)

// Size is the usable size of the screen.
func (t Terminal) Size() (width, height int) {
	width, height = defaultWidth, defaultHeight
	if t.Width > 0 {
		width = min(max(t.Width, minWidth), maxWidth)
	}
	if t.Height > 0 {
		height = min(max(t.Height, minHeight), maxHeight)
	}
	return width, height
}

// Display is how to render text on this screen, given the player's wish.
func (t Terminal) Display(wish link.Colour) text.Display {
	width, _ := t.Size()
	d := text.Display{Width: width, Colour: wish != link.ColourOff, Depth: t.Depth, ASCII: t.ASCII}
	switch wish {
	case link.ColourAuto:
		d.Colour = t.Colour
	case link.Colour16:
		d.Depth = text.Colours16
	case link.Colour256:
		d.Depth = text.Colours256
	case link.ColourTrue:
		d.Depth = text.TrueColour
	}
	return d
}

// Display is how to render the frame on a screen, given all of the player's wishes.
func (f Frame) Display(t Terminal) text.Display {
	if f.Charset != link.CharsetAuto {
		t.ASCII = f.Charset == link.CharsetASCII
	}
	return t.Display(f.Colour)
}
