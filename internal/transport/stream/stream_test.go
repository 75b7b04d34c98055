package stream

import (
	"errors"
	"io"
	"net"
	"os"
	"slices"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// scripted is a listener that gives its errors in turn, and a connection for each nil.
type scripted struct {
	net.Listener
	script []error
	times  []time.Time
}

func (l *scripted) Addr() net.Addr { return &net.TCPAddr{} }

func (l *scripted) Accept() (net.Conn, error) {
	l.times = append(l.times, time.Now())
	err := l.script[0]
	l.script = l.script[1:]
	if err != nil {
		return nil, &net.OpError{Op: "accept", Err: os.NewSyscallError("accept", err)}
	}
	conn, _ := net.Pipe()
	return conn, nil
}

func TestAcceptBacksOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		shortage := slices.Repeat([]error{syscall.EMFILE, syscall.ENOBUFS}, 5)
		l := &scripted{script: append(shortage, nil, syscall.ECONNABORTED, net.ErrClosed)}
		served := make(chan *Socket)
		if err := Accept(l, func(s *Socket) { served <- s }, zerolog.Nop()); err != nil {
			t.Fatal(err)
		}
		<-served
		var waits []int64
		for i, at := range l.times[1:] {
			waits = append(waits, at.Sub(l.times[i]).Milliseconds())
		}
		if want := []int64{5, 10, 20, 40, 80, 160, 320, 640, 1000, 1000, 0, 5}; !slices.Equal(waits, want) {
			t.Errorf("waited %v ms, want %v", waits, want)
		}
	})
}

func TestAcceptGivesUpOnABrokenListener(t *testing.T) {
	for _, cause := range []error{syscall.EBADF, errors.New("broken")} {
		if err := Accept(&scripted{script: []error{cause}}, nil, zerolog.Nop()); !errors.Is(err, cause) {
			t.Errorf("got %v, want %v", err, cause)
		}
	}
}

func TestInputRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		go func() { _, _ = far.Write(make([]byte, inputBurst+3*inputRate)) }()
		socket, start := newSocket(near, nil, nil), time.Now()
		for _, step := range []struct {
			bytes int64
			by    time.Duration
		}{{inputBurst, 0}, {3 * inputRate, 3 * time.Second}} {
			_, err := io.CopyN(io.Discard, socket, step.bytes)
			if took := time.Since(start).Round(time.Millisecond); err != nil || took != step.by {
				t.Errorf("%d more bytes were read by %v (%v), want %v", step.bytes, took, err, step.by)
			}
		}
	})
}
