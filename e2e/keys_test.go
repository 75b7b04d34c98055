package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"fivefold/internal/testenv"
)

// newKey makes a pair of key files, and returns the private one's path and the public one's line.
func newKey(t *testing.T) (path, public string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "id")
	launch(t, command(t, testenv.Program(t, "ssh-keygen"), "-q", "-t", "ed25519", "-N", "", "-C", "laptop", "-f", path)).expectExit(0)
	return path, strings.TrimSpace(string(readFile(t, path+".pub")))
}

// sshAs connects with one key, and with OpenSSH's usual ways of falling back.
func (s *server) sshAs(user, key string) *console {
	s.t.Helper()
	return onPipes(s.t, command(s.t, testenv.Program(s.t, "ssh"),
		"-F", "none", "-o", "IdentityAgent=none", "-o", "IdentitiesOnly=yes", "-i", key, "-o", "GlobalKnownHostsFile=none",
		"-o", "UserKnownHostsFile="+noKnownHosts(s.t), "-o", "StrictHostKeyChecking=accept-new", "-T", "-p", portOf(s.t, s.SSH), user+"@127.0.0.1"))
}

func TestAKeyGoesStraightIn(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serveSmall(t, data)
	key, public := newKey(t)
	stranger, _ := newKey(t)
	brin := s.create("Brin")
	brin.do("sshkey add "+public, "Password: ")
	brin.do(password, "Added")
	s.sshAs("brin", key).expect("^You take up your body")
	s.stop(syscall.SIGTERM)

	s = serveSmall(t, data)
	alda := s.admin("Alda")
	s.sshAs("alda", key).expect("Name: ")
	s.sshAs("brin", stranger).expect("Name: ")
	// With only the public half, OpenSSH offers the key and cannot prove it.
	check(t, os.WriteFile(stranger+".pub", []byte(public), 0o600))
	s.sshAs("brin", stranger+".pub").expect("Name: ")

	alda.do("lockgame all", "all but the staff")
	s.sshAs("brin", key).expect("(?s)all but the staff.*Name: ")
	alda.do("lockgame off", "open to everyone")
	keyed := s.sshAs("BRIN", key)
	keyed.expect("^Welcome back, Brin")
	alda.do("ban brin shouting", `ends\s+1\s+connection`)
	keyed.expect("Brin is banned")
	keyed = s.sshAs("brin", key)
	keyed.answer("Name: ", "brin")
	keyed.expect("Brin is banned")
	alda.do("unban brin", "is lifted")

	alda.do("resetpassword brin", "Brin loses 1 SSH key")
	s.sshAs("brin", key).expect("Name: ")
}

func TestAPastedPrivateKeyIsNeverKept(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serveSmall(t, data)
	key, _ := newKey(t)
	private := string(readFile(t, key))
	alda := s.admin("Alda") // whose commands are audited
	alda.write("sshkey add " + private)
	alda.hear("That is a private key")
	alda.do("sshkey", "no SSH keys")
	s.stop(syscall.SIGTERM)
	kept := s.stderr.String() + alda.String()
	for name, content := range snapshot(t, data) {
		if !strings.HasPrefix(name, "ssh_host") {
			kept += content
		}
	}
	for line := range strings.Lines(private) {
		if strings.Contains(strings.ToLower(kept), strings.ToLower(strings.TrimSpace(line))) {
			t.Errorf("this was kept or shown: %s", line)
		}
	}
}

func TestWhatOneTypesIsPlainTextOnEachTransport(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	alda, brin := s.create("Alda"), onTerminal(t, openSSH(t, s, noKnownHosts(t)))
	brin.answer("Name: ", createLine("Brin"))
	alda.hear("Brin")
	alda.write(doGMCP + mtts(269))
	const typed = "<#f00>a</> \x1b]0;b\a\u009b\u202e\ufdd1\U00100f00\U00101000c end"
	heard := regexp.QuoteMeta("'<#f00>a</> ]0;bc end'")
	alda.send("say " + typed + "\xff\xf9")
	wantMatch(t, regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(brin.expect("Alda says.*")[0], ""), heard)
	brin.press("say " + typed + brin.enter)
	alda.expect(`"talker":"Brin","text":"Brin says ` + heard)
	wantNoMatch(t, alda.hear("Brin says.*end"), "38;2;255;0;0|\x1b\\]|[\a\u009b\u202e]")
}
