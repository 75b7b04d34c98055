package e2e

import (
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
)

const maxLine = 4096

func TestAnOverlongLineIsThrownAwayWhole(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir())
	alda, brin := s.dial(), s.create("Brin")
	alda.do(strings.Repeat("a", maxLine+1), "too long")
	alda.do(createLine("Alda"), exits)

	say := func(letter string, length int) string { return "say " + strings.Repeat(letter, length-len("say ")) }
	alda.do(say("x", maxLine+1), "too long")
	alda.do(say("x", 1<<20), "too long")
	alda.do(say("y", maxLine), "You say")
	brin.hear("yyyy")
	wantNoMatch(t, brin.String(), "xxxx")
}

func TestAFloodIsSlowedAndStarvesNobody(t *testing.T) {
	t.Parallel()
	// More lines than the server takes at once, and far more than it takes before the test ends.
	const followed, sent = 250, 20_000
	s := serveDoors(t, t.TempDir())
	alda, brin := s.create("Alda"), s.create("Brin")
	brin.walk("s")
	var flood strings.Builder
	for i := range sent {
		fmt.Fprintf(&flood, "say %d\n", i)
	}
	// The write ends when the test closes the socket.
	go func() { _, _ = io.WriteString(alda.conn, flood.String()) }()

	for i := range followed {
		wantEqual(t, "the next line of the flood", alda.expect(`You say '(\d+)'`)[1], fmt.Sprint(i))
		if i%10 == 0 {
			brin.do("time", "It is")
		}
	}
	s.create("Cade")
	wantNoMatch(t, alda.String(), fmt.Sprintf("'%d'", sent-1))
}

func TestAClientThatStopsReadingIsDroppedAlone(t *testing.T) {
	t.Parallel()
	// Megabytes go into the system's buffers first. Several talkers fill them without being slowed.
	const talkerCount, mostRounds = 10, 1000
	s := serve(t, t.TempDir())
	var talkers []*player
	for i := range talkerCount {
		talkers = append(talkers, s.create(fmt.Sprintf("Talker%c", 'a'+i)))
	}
	deaf := s.socket()
	check(t, deaf.(*net.TCPConn).SetReadBuffer(4096))
	_, err := io.WriteString(deaf, createLine("Alda")+"\r\n")
	check(t, err)
	talkers[0].hear("Alda")

	tell := "tell alda " + strings.Repeat("word ", 800)
	for round := 0; !strings.Contains(s.stderr.String(), "stopped reading"); round++ {
		if round == mostRounds {
			t.Fatal("the client was never dropped")
		}
		for _, talker := range talkers {
			talker.do(tell, "You tell|no more can be kept")
		}
	}
	for _, talker := range talkers {
		talker.do("time", "It is")
	}
	wantEqual(t, "Alda's gold", s.connect("Alda").gold(), 20)
}

func TestConnectionsFromOneAddress(t *testing.T) {
	t.Parallel()
	const usualLimit = 16
	s := serve(t, t.TempDir())
	first := s.dial()
	for range usualLimit - 1 {
		s.dial()
	}
	extra := s.open()
	extra.expect("Too many connections")
	extra.expectEnd()
	first.do(createLine("Alda"), exits)

	s = serve(t, t.TempDir(), "--max-per-address", "0")
	for range 2 * usualLimit {
		s.dial()
	}
}
