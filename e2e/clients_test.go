package e2e

import (
	"io"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"

	"fivefold/internal/testenv"
)

const terminalWidth, terminalHeight = 100, 50

// console is a program as a person meets it: a screen to read, and keys to press.
type console struct {
	*output
	process  *process
	keyboard io.Writer
	enter    string
}

func onTerminal(t *testing.T, cmd *exec.Cmd) *console {
	t.Helper()
	ours, theirs := givePty(t, cmd)
	c := &console{output: newOutput(t, cmd.Path+"'s screen"), process: launch(t, cmd), keyboard: ours, enter: "\r"}
	check(t, theirs.Close())
	go func() {
		defer close(c.end)
		_, _ = io.Copy(c.output, ours) // a terminal ends in an error
	}()
	return c
}

func onPipes(t *testing.T, cmd *exec.Cmd) *console {
	t.Helper()
	keyboard, err := cmd.StdinPipe()
	check(t, err)
	p := launch(t, cmd)
	return &console{output: p.stdout, process: p, keyboard: keyboard, enter: "\n"}
}

func (c *console) press(keys string) {
	c.t.Helper()
	_, err := io.WriteString(c.keyboard, keys)
	check(c.t, err)
}

// answer waits for a question, and then types a line.
func (c *console) answer(question, line string) {
	c.t.Helper()
	c.expect(question)
	c.press(line + c.enter)
}

// These allow for colour, which can fall anywhere in a prompt or a list of exits.
const (
	colouredPrompt = `hp .*mv>`
	colouredExits  = `Exits:`
)

// openSSH trusts a host that is not in knownHosts, and no key that differs from one there.
func openSSH(t *testing.T, s *server, knownHosts string, args ...string) *exec.Cmd {
	t.Helper()
	return command(t, testenv.Program(t, "ssh"), append([]string{
		"-F", "none", "-o", "BatchMode=yes", "-o", "IdentityAgent=none", "-o", "PubkeyAuthentication=no",
		"-o", "GlobalKnownHostsFile=none", "-o", "UserKnownHostsFile=" + knownHosts, "-o", "StrictHostKeyChecking=accept-new",
		"-o", "HostKeyAlias=fivefold", "-p", portOf(t, s.SSH), "guest@127.0.0.1",
	}, args...)...)
}

func noKnownHosts(t *testing.T) string { return filepath.Join(t.TempDir(), "known_hosts") }

func TestRealClients(t *testing.T) {
	t.Parallel()
	for name, connect := range map[string]func(*testing.T, *server) *console{
		"telnet": func(t *testing.T, s *server) *console {
			return onTerminal(t, command(t, testenv.Program(t, "telnet"), "127.0.0.1", portOf(t, s.Telnet)))
		},
		"TinTin++": func(t *testing.T, s *server) *console {
			script := "#event {SESSION DISCONNECTED} {#end};#session game 127.0.0.1 " + portOf(t, s.Telnet)
			return onTerminal(t, command(t, testenv.Program(t, "tt++"), "-G", "-e", script))
		},
		"OpenSSH with a pty": func(t *testing.T, s *server) *console {
			return onTerminal(t, openSSH(t, s, noKnownHosts(t)))
		},
		"OpenSSH without a pty": func(t *testing.T, s *server) *console {
			return onPipes(t, openSSH(t, s, noKnownHosts(t), "-T"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := serveDoors(t, t.TempDir())
			leave := func(c *console) {
				c.answer(colouredPrompt, "quit")
				c.expect("is saved")
				c.process.expectExit(0)
				wantNoMatch(t, c.String(), password)
			}

			c := connect(t, s)
			c.answer("Name: ", "Alda")
			c.answer("Password: ", password)
			c.answer("again: ", password)
			c.answer("Race: ", "human")
			c.answer("Class: ", "warrior")
			c.answer("Pronouns: ", "she")
			c.answer(`no\): `, "yes")
			c.expect("The Hall")
			c.answer(colouredPrompt, "look")
			c.expect("(?s)The Hall.*" + colouredExits)
			c.answer(colouredPrompt, "south")
			c.expect("The Porch")
			leave(c)

			c = connect(t, s)
			c.answer("Name: ", "alda")
			c.answer("Password: ", password)
			c.expect("The Porch")
			leave(c)
		})
	}
}

func TestSSHLineEditingOutlastsIncomingText(t *testing.T) {
	t.Parallel()
	s := serveDoors(t, t.TempDir())
	brin := s.create("Brin")
	alda := onTerminal(t, openSSH(t, s, noKnownHosts(t)))
	alda.answer("Name: ", createLine("Alda"))
	alda.expect(colouredPrompt)

	const up, backspace = "\x1b[A", "\x7f"
	alda.press("say good mornx")
	alda.expect("mornx")
	brin.send("say hello")
	alda.expect("(?s)hello.*say good mornx")
	alda.press(backspace + "ing" + alda.enter)
	brin.hear("Alda says 'good morning'")
	alda.expect("You say")
	// The second Up must not find the line with the password.
	alda.press(up + up + alda.enter)
	brin.hear("Alda says 'good morning'")

	s.stop(syscall.SIGTERM)
	alda.expect("(?s)shutting down.*is saved")
	alda.process.expectExit(0)
}

func TestTheHostKeyLasts(t *testing.T) {
	t.Parallel()
	data, knownHosts := t.TempDir(), noKnownHosts(t)
	for range 2 {
		s := serve(t, data)
		c := onPipes(t, openSSH(t, s, knownHosts, "-T", "-v"))
		c.answer("Name: ", "quit")
		printed := s.stdout.expect(`SHA256:[\w+/]+`)[0]
		wantMatch(t, c.process.expectExit(0).stderr.String(), regexp.QuoteMeta(printed))
		s.stop(syscall.SIGTERM)
	}
	stranger := launch(t, openSSH(t, serve(t, t.TempDir()), knownHosts, "-T"))
	wantMatch(t, stranger.expectExit(255).stderr.String(), "Host key verification failed")
}

func TestSSHOffersNothingButAShell(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir())
	for refusal, args := range map[string][]string{
		"exec request failed":           {"echo", "hello"},
		"subsystem request failed":      {"-s", "sftp"},
		"administratively prohibited":   {"-W", s.Telnet},
		"remote port forwarding failed": {"-N", "-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + s.Telnet},
	} {
		p := launch(t, openSSH(t, s, noKnownHosts(t), args...)).expectExit(255)
		wantMatch(t, p.stderr.String(), refusal)
		wantEqual(t, "the output", p.stdout.String(), "")
	}
	s.create("Alda").quit()
}

func TestOnATerminalTheLogIsReadableAndCtrlCStops(t *testing.T) {
	t.Parallel()
	c := onTerminal(t, serveCommand(t, t.TempDir()))
	s := &server{process: c.process, Telnet: "127.0.0.1:" + c.expect(`telnet 127\.0\.0\.1 (\d+)\n`)[1]}
	c.expect("INF.*ready")
	alda := s.create("Alda")
	c.press("\x03")
	alda.expect("(?s)shutting down.*is saved")
	c.expect("everyone is saved")
	c.process.expectExit(0)
	wantNoMatch(t, c.String(), `"message"|`+password)
}
