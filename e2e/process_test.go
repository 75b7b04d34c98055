package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"fivefold/internal/testenv"
)

// process is a running program, which is killed if it outlives its test.
type process struct {
	t              *testing.T
	cmd            *exec.Cmd
	stdout, stderr *output
}

// command runs in an empty folder that is also its home, with none of the tester's environment.
func command(t *testing.T, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + cmd.Dir, "TERM=xterm", "GORACE=atexit_sleep_ms=0"}
	return cmd
}

// launch gathers whichever outputs cmd does not already send elsewhere.
func launch(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{t: t, cmd: cmd, stdout: newOutput(t, cmd.Path+"'s output"), stderr: newOutput(t, cmd.Path+"'s errors")}
	if cmd.Stdout == nil {
		cmd.Stdout = p.stdout
	}
	if cmd.Stderr == nil {
		cmd.Stderr = p.stderr
	}
	check(t, cmd.Start())
	go func() {
		_ = cmd.Wait() // the status is in cmd.ProcessState
		close(p.stdout.end)
		close(p.stderr.end)
	}()
	t.Cleanup(p.kill)
	return p
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill() // it may have ended
	p.stderr.expectEnd()
}

func (p *process) expectExit(status int) *process {
	p.t.Helper()
	p.stderr.expectEnd()
	if p.cmd.ProcessState.ExitCode() != status {
		p.t.Fatalf("%s: %v, want status %d, after:\n%s", p.cmd, p.cmd.ProcessState, status, p.stderr.tail())
	}
	return p
}

// server is a running game. Its standard error is its log.
type server struct {
	*process
	Telnet, SSH, Web string
	Seed, Rooms      int
}

// serveCommand lets the system choose the ports. Later flags override earlier ones.
func serveCommand(t *testing.T, data string, flags ...string) *exec.Cmd {
	usual := []string{"serve", "--data", data, "--telnet", "127.0.0.1:0", "--ssh", "127.0.0.1:0", "--web", "off", "--seed", "1", "--password-cost", "test"}
	return command(t, binary, append(usual, flags...)...)
}

// serve runs the town alone, which starts far sooner, unless the flags name a game.
func serve(t *testing.T, data string, flags ...string) *server {
	t.Helper()
	return serveBuiltIn(t, data, append([]string{"--game", testenv.TownFolder(t)}, flags...)...)
}

func serveBuiltIn(t *testing.T, data string, flags ...string) *server {
	t.Helper()
	return awaitReady(launch(t, serveCommand(t, data, flags...)))
}

// awaitReady also sees to it that every test checks the server's stop and its log.
func awaitReady(p *process) *server {
	p.t.Helper()
	s := &server{process: p}
	check(p.t, json.Unmarshal([]byte(p.stderr.expect(`(.*"message":"ready".*)\n`)[1]), s))
	p.t.Cleanup(func() {
		if !s.stderr.ended() {
			s.stop(syscall.SIGTERM)
		}
		s.checkLog()
	})
	return s
}

func (s *server) stop(signal os.Signal) {
	s.t.Helper()
	check(s.t, s.cmd.Process.Signal(signal))
	s.expectExit(0)
}

func (s *server) checkLog() {
	for line := range strings.Lines(s.stderr.String()) {
		var entry struct{ Level, Time, Message, Stack string }
		switch err := json.Unmarshal([]byte(line), &entry); {
		case err != nil || entry.Level == "" || entry.Time == "" || entry.Message == "":
			s.t.Errorf("this is not a JSON log line: %s", line)
		case entry.Stack != "":
			s.t.Errorf("the server panicked: %s", line)
		}
	}
	wantNoMatch(s.t, s.stdout.String()+s.stderr.String(), "(?i)"+password)
}
