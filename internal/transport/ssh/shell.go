package ssh

import (
	"math"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/session"
	"fivefold/internal/text"
	"fivefold/internal/transport/editor"
	"fivefold/internal/transport/stream"
)

const (
	// maxSetupRequests bounds the requests, such as env, that come before the shell.
	maxSetupRequests = 128
	// closeWait is the longest that Close waits for the exit status to be sent.
	closeWait = 50 * time.Millisecond
	// closeGrace is how long the client then has to close its end of the channel.
	closeGrace = time.Second
)

// The payloads of requests, from RFC 4254.
type (
	ptyRequest struct {
		Term                          string
		Columns, Rows, XPixel, YPixel uint32
		Modes                         string
	}
	windowChange struct{ Columns, Rows, XPixel, YPixel uint32 }
	envRequest   struct{ Name, Value string }
	exitStatus   struct{ Status uint32 }
)

// shell is a connection's one session channel.
type shell struct {
	gossh.Channel
	*connection
	client *gossh.ServerConn
	ended  chan struct{} // closed when the channel is
	depth  text.Depth    // by the client's COLORTERM

	editor *editor.Editor // nil without a pty
	conn   *stream.Conn   // nil until the shell starts
}

// serve answers requests until the channel closes. It must never wait for the
// client to take output: the word that it has would be stuck behind the requests.
func (s *shell) serve(requests <-chan *gossh.Request) {
	defer close(s.ended)
	go s.refuseExtendedData()
	setup := 0
	for request := range requests {
		if s.conn == nil {
			if setup++; setup > maxSetupRequests {
				return
			}
		}
		granted := s.grant(request)
		_ = request.Reply(granted, nil) // a lost connection also ends the loop
		if granted && request.Type == "shell" {
			go s.play()
		}
	}
}

func (s *shell) grant(request *gossh.Request) bool {
	switch request.Type {
	case "pty-req":
		return s.openTerminal(request.Payload)
	case "env":
		return s.noteColours(request.Payload)
	case "window-change":
		return s.resize(request.Payload)
	case "shell":
		return s.start()
	}
	return false
}

func (s *shell) openTerminal(payload []byte) bool {
	var pty ptyRequest
	if s.conn != nil || s.editor != nil || gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	s.editor = editor.New(session.Terminal{
		Width:  dimension(pty.Columns),
		Height: dimension(pty.Rows),
		Colour: stream.Capable(pty.Term),
		Depth:  stream.DepthOf(pty.Term),
	})
	return true
}

// noteColours takes COLORTERM, and no other variable.
func (s *shell) noteColours(payload []byte) bool {
	var variable envRequest
	if s.conn != nil || gossh.Unmarshal(payload, &variable) != nil || variable.Name != "COLORTERM" {
		return false
	}
	s.depth = stream.DepthOf(variable.Value)
	return true
}

func (s *shell) resize(payload []byte) bool {
	var size windowChange
	if s.editor == nil || gossh.Unmarshal(payload, &size) != nil {
		return false
	}
	resize := func() { s.editor.Resize(dimension(size.Columns), dimension(size.Rows)) }
	if s.conn == nil {
		resize()
	} else {
		s.conn.WithCodec(resize)
	}
	return true
}

// dimension keeps a reported size within an int on any platform.
func dimension(n uint32) int { return int(min(n, math.MaxUint16)) }

func (s *shell) start() bool {
	if s.conn != nil || !s.admit() {
		return false
	}
	var codec stream.Codec = &plain{}
	if s.editor != nil {
		s.editor.Deepen(s.depth)
		codec = s.editor
	}
	s.conn = stream.NewConn(s.socket, s, codec)
	return true
}

func (s *shell) play() {
	defer s.socket.Recover()
	var conn session.Conn = s.conn
	if fingerprint := s.client.Permissions.Extensions[provedKey]; fingerprint != "" {
		conn = keyed{s.conn, s.client.User(), fingerprint}
	}
	s.handle(conn)
	_ = s.conn.Close()
}

// refuseExtendedData hangs up on a client that sends on the error stream, which
// no real one does, and which the library would otherwise store.
func (s *shell) refuseExtendedData() {
	if n, _ := s.Stderr().Read(make([]byte, 1)); n > 0 {
		s.socket.HangUp()
	}
}

// Close reports success and closes the channel. The socket follows when the
// client has closed its end, for OpenSSH takes an earlier loss of it for a failure.
func (s *shell) Close() error {
	sent := make(chan struct{})
	go func() {
		giveUp := time.AfterFunc(closeGrace, s.socket.HangUp)
		defer giveUp.Stop()
		_, _ = s.SendRequest("exit-status", false, gossh.Marshal(exitStatus{}))
		_ = s.Channel.Close()
		close(sent)
		<-s.ended
	}()
	select {
	case <-sent:
	case <-time.After(closeWait):
	}
	return nil
}
