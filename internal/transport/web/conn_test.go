package web

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/coder/websocket"

	"fivefold/internal/link"
	"fivefold/internal/session"
	"fivefold/internal/text"
)

func TestLinesAndScreens(t *testing.T) {
	r := newRig(t, Config{})
	socket, c := r.play(nil)
	if got, want := c.Terminal(), (session.Terminal{Width: 100, Height: 40, Colour: true, News: true}); got != want {
		t.Errorf("before any line the terminal is %+v, want %+v", got, want)
	}
	for _, message := range []string{
		`{"screen":{"width":44,"height":20,"reader":true}}`, `{"line":"say Zażółć 火锅"}`, `{"line":""}`, `{"line":"a\r\nb\u001b[2J\tc"}`,
		`{"line":"` + strings.Repeat("é", session.MaxLine/2) + `"}`, `{"line":"` + strings.Repeat(`\u0001`, session.MaxLine+1) + `"}`, `{"line":"look"}`,
	} {
		r.send(socket, message)
	}
	for _, line := range []string{"say Zażółć 火锅", "", "ab[2J c", strings.Repeat("é", session.MaxLine/2)} {
		r.wantLine(c, line)
	}
	if _, err := c.ReadLine(); !errors.Is(err, session.ErrLineTooLong) {
		t.Errorf("a long line gave %v", err)
	}
	r.wantLine(c, "look")
	if got := c.Terminal(); got.Width != 44 || !got.ScreenReader {
		t.Errorf("the terminal has not changed: %+v", got)
	}
}

func TestFrames(t *testing.T) {
	r := newRig(t, Config{Commands: Commands{"look": {}}})
	socket, c := r.play(nil)
	for _, each := range []struct {
		frame session.Frame
		want  string
	}{
		{session.Frame{Body: session.Body{text.F("<bad>%s</>\n", "<b>")}, Prompt: "Password: ", Input: session.InputSecret},
			`{"body":[{"text":"\u003cb\u003e","styles":["bad"]},{"text":"\n"}],"prompt":[{"text":"Password: "}],"input":"secret"}`},
		{session.Frame{News: []link.News{link.CharName{Name: "Alda"}}, Input: session.InputSecret},
			`{"news":[{"topic":"Char.Name","data":{"name":"Alda","fullname":""}}]}`},
		{session.Frame{Body: session.Body{text.F("<command>look</>")}, Prompt: text.F("<red>?</>"), Colour: link.ColourOff},
			`{"body":[{"text":"look","run":"look"}],"prompt":[{"text":"?"}],"input":"command"}`},
	} {
		check(t, c.Write(each.frame))
		_, got, err := socket.Read(r.ctx)
		check(t, err)
		if string(got) != each.want {
			t.Errorf("\n got %s\nwant %s", got, each.want)
		}
	}
}

func TestABadMessageEndsOnlyItsConnection(t *testing.T) {
	r := newRig(t, Config{})
	bystander, other := r.play(nil)
	for _, bad := range []struct {
		kind    websocket.MessageType
		message string
		code    websocket.StatusCode
	}{
		{websocket.MessageText, "look", websocket.StatusPolicyViolation},
		{websocket.MessageText, "{}", websocket.StatusPolicyViolation},
		{websocket.MessageText, `{"line":7}`, websocket.StatusPolicyViolation},
		{websocket.MessageText, `{"line":"look","screen":{}}`, websocket.StatusPolicyViolation},
		{websocket.MessageText, `{"screen":{"width":1e99}}`, websocket.StatusPolicyViolation},
		{websocket.MessageText, strings.Repeat("[", maxMessage), websocket.StatusPolicyViolation},
		{websocket.MessageBinary, `{"line":"look"}`, websocket.StatusPolicyViolation},
		{websocket.MessageText, `{"line":"` + strings.Repeat("x", maxMessage) + `"}`, websocket.StatusMessageTooBig},
	} {
		socket, c := r.play(nil)
		check(t, socket.Write(r.ctx, bad.kind, []byte(bad.message)))
		if _, err := c.ReadLine(); err == nil || errors.Is(err, session.ErrLineTooLong) {
			t.Errorf("%.30q gave %v", bad.message, err)
		}
		r.wantClose(socket, bad.code)
	}
	r.send(bystander, `{"line":"look"}`)
	r.wantLine(other, "look")
}

func TestAMalformedFrameEndsItsConnection(t *testing.T) {
	r := newRig(t, Config{})
	const noMask = "\x00\x00\x00\x00"
	for name, frame := range map[string]string{
		"unmasked":        "\x81\x02{}",
		"reserved bits":   "\xf1\x80" + noMask,
		"unknown opcode":  "\x83\x80" + noMask,
		"stray remainder": "\x80\x80" + noMask,
		"negative length": "\x81\xff\xff\xff\xff\xff\xff\xff\xff\xff" + noMask,
		"endless":         "\x81\xff\x7f\xff\xff\xff\xff\xff\xff\xff" + noMask + strings.Repeat("x", 2*maxMessage),
	} {
		_, err := fmt.Fprintf(r.socket(), "GET /socket HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"+
			"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n%s%s%s", []byte{0x81, 0x80 | byte(len(hello)), 0, 0, 0, 0}, hello, frame)
		check(t, err)
		if _, err := r.player().ReadLine(); err == nil || errors.Is(err, session.ErrLineTooLong) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheScreenComesFirst(t *testing.T) {
	r := newRig(t, Config{})
	socket, _ := r.dial(nil)
	r.send(socket, `{"line":"look"}`)
	r.wantClose(socket, websocket.StatusPolicyViolation)
	if len(r.players) > 0 {
		t.Error("it was let in")
	}
}

func TestTheCloseSaysWhetherToComeBack(t *testing.T) {
	var stopping atomic.Bool
	r := newRig(t, Config{Stopping: stopping.Load})
	for _, want := range []websocket.StatusCode{websocket.StatusNormalClosure, websocket.StatusServiceRestart} {
		socket, c := r.play(nil)
		check(t, c.Close())
		r.wantClose(socket, want)
		stopping.Store(true)
	}
}

func TestCloseFreesThoseWaitingOnADeafClient(t *testing.T) {
	r := newRig(t, Config{})
	_, c := r.play(nil)
	ended := make(chan error, 2)
	go func() {
		_, err := c.ReadLine()
		ended <- err
	}()
	go func() {
		var err error
		for err == nil {
			err = c.Write(session.Frame{Body: session.Body{text.Text(strings.Repeat("x", 1<<16))}})
		}
		ended <- err
	}()
	check(t, c.Close())
	for range 2 {
		select {
		case err := <-ended:
			if err == nil {
				t.Error("a line came from nowhere")
			}
		case <-r.ctx.Done():
			t.Fatal("still waiting")
		}
	}
}

func FuzzRequest(f *testing.F) {
	for _, seed := range []string{hello, `{"line":"a\u0000\ud800"}`, `{"line":null}`, `{"screen":{"width":-1}}`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		switch r, err := parseRequest(data); {
		case err != nil:
		case !json.Valid(data):
			t.Errorf("%q was taken", data)
		case r.Screen != nil:
			if width, height := r.Screen.terminal().Size(); width < 1 || height < 1 {
				t.Errorf("a screen of %d by %d", width, height)
			}
		default:
			if line, _ := cleanLine(*r.Line); len(line) > session.MaxLine || strings.ContainsAny(line, "\x00\r\n\x1b") {
				t.Errorf("the line %q", line)
			}
		}
	})
}
