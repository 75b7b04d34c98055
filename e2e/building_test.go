package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// reader follows a page of the manual in a folder of their own.
type reader struct {
	t       *testing.T
	dir     string
	server  *server
	player  *player
	printed string // by the commands that have ended
}

func (r *reader) command(args []string) *exec.Cmd {
	cmd := command(r.t, binary, args...)
	cmd.Dir = r.dir
	cmd.Env = append(cmd.Env, "FIVEFOLD_TELNET=127.0.0.1:0", "FIVEFOLD_SSH=off", "FIVEFOLD_WEB=off", "FIVEFOLD_PASSWORD_COST=test")
	return cmd
}

func (r *reader) run(line string) {
	args := strings.Fields(line)[1:]
	switch args[0] {
	case "serve":
		r.server = awaitReady(launch(r.t, r.command(args)))
		r.player = r.server.dial()
		return
	case "player":
		r.server.stop(os.Interrupt)
	}
	ended := launch(r.t, r.command(args)).expectExit(0)
	r.printed += ended.stdout.String() + ended.stderr.String()
}

func (r *reader) play(line string) {
	if typed, isTyped := strings.CutPrefix(line, "> "); isTyped {
		r.player.send(typed)
	} else {
		r.player.expect(strings.ReplaceAll(regexp.QuoteMeta(line), " ", `\s+`))
	}
}

func TestTheManualsFirstArea(t *testing.T) {
	if underRaceDetector() {
		t.Skip("each of its changes reloads the whole world, which takes minutes under the race detector")
	}
	t.Parallel()
	lesson := strings.Split(string(readFile(t, "../docs/building.md")), "\n## ")[1]
	r := &reader{t: t, dir: t.TempDir()}
	file := filepath.Join(r.dir, "mygame", "areas", "vaults.yaml")
	for _, block := range regexp.MustCompile("(?s)```(\\w+)\n(.*?)\n```").FindAllStringSubmatch(lesson, -1) {
		if block[1] == "yaml" {
			wantEqual(t, "the area's file", string(readFile(t, file)), block[2]+"\n")
			check(t, os.WriteFile(file, []byte(strings.Replace(block[2], "The Cheese Cave", "The Whey Cave", 1)), 0o644))
			r.player.expect(`A game file changed\. Reloaded: 1 room`)
			r.player.do("look", "The Whey Cave")
			continue
		}
		for line := range strings.SplitSeq(block[2], "\n") {
			if block[1] == "sh" {
				r.run(line)
			} else {
				r.play(line)
			}
		}
	}
	wantNoMatch(t, r.printed, `vaults\.yaml:\d`)
	wantMatch(t, string(readFile(t, filepath.Join(r.dir, "vaults.svg"))), "Whey")
	r.server.stderr.expect(`"player":"Alda","area":"vaults","line":"dig east The Cheese Cave".*"message":"build done"`)
}
