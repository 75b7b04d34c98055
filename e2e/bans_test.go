package e2e

import (
	"io"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestABanHoldsOverSSH(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	alda, brin := s.admin("Alda"), onPipes(t, openSSH(t, s, noKnownHosts(t), "-T"))
	brin.answer("Name: ", createLine("Brin"))
	brin.expect(colouredPrompt)
	alda.do("ban brin shouting", `ends\s+1\s+connection`)
	brin.expect("Brin is banned")
	brin.process.expectExit(0)

	brin = onPipes(t, openSSH(t, s, noKnownHosts(t), "-T"))
	brin.answer("Name: ", connectLine("Brin"))
	brin.expect("Brin is banned")
	brin.process.expectExit(0)
}

// from is the header with which a proxy introduces a client.
func from(address string) string { return "PROXY TCP4 " + address + " 192.0.2.200 40000 4000\r\n" }

// openShell reads what an SSH shell shows.
func (s *server) openShell(proxyHeader string) *output {
	s.t.Helper()
	conn, channels, requests, err := gossh.NewClientConn(s.dialTo(s.SSH, proxyHeader), s.SSH,
		&gossh.ClientConfig{User: "guest", HostKeyCallback: gossh.InsecureIgnoreHostKey()})
	check(s.t, err)
	shell, err := gossh.NewClient(conn, channels, requests).NewSession()
	check(s.t, err)
	_, err = shell.StdinPipe() // left open
	check(s.t, err)
	screen, err := shell.StdoutPipe()
	check(s.t, err)
	check(s.t, shell.Shell())
	shown := newOutput(s.t, "the shell")
	go func() {
		defer close(shown.end)
		_, _ = io.Copy(shown, screen)
	}()
	return shown
}

func TestABanFollowsTheClientThroughAProxy(t *testing.T) {
	t.Parallel()
	s := serveTLS(t, "--proxy", "127.0.0.1")
	doors := []func(address string) *output{
		func(address string) *output { return over(t, s.dialTo(s.Telnet, from(address))).output },
		func(address string) *output { return s.openTLS(from(address)).output },
		func(address string) *output { return s.openShell(from(address)) },
	}
	alda := s.openTLS(from("192.0.2.1"))
	alda.do(createLine("Alda"), exits)
	alda.do("claim "+s.stdout.expect(`claim (\w+)\n`)[1], "You are now an admin")
	var waiting []*output
	for _, open := range doors {
		waiting = append(waiting, open("198.51.100.7"))
		waiting[len(waiting)-1].expect("Name: ")
	}
	alda.do("ban 198.51.100.0/24 noise", `ends\s+3\s+connections`)
	for i, open := range doors {
		for _, banned := range []*output{waiting[i], open("198.51.100.8")} {
			banned.expect(`noise`)
			banned.expectEnd()
		}
		open("203.0.113.9").expect("Name: ")
	}
}
