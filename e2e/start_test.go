package e2e

import (
	"bytes"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const hostKey = "ssh_host_ed25519_key"

// snapshot is the content of each file in a folder.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(dir)
	check(t, err)
	files := map[string]string{}
	for _, entry := range entries {
		files[entry.Name()] = string(readFile(t, filepath.Join(dir, entry.Name())))
	}
	return files
}

// wantRefusal starts a server that must fail in one line, and leave its data as it was.
func wantRefusal(t *testing.T, data, why string, flags ...string) {
	t.Helper()
	before := snapshot(t, data)
	p := launch(t, serveCommand(t, data, flags...)).expectExit(1)
	wantMatch(t, p.stderr.String(), `^fivefold: .*`+why+`.*\n$`)
	wantEqual(t, "standard output", p.stdout.String(), "")
	if !maps.Equal(snapshot(t, data), before) {
		t.Error("the data folder was changed")
	}
}

func portOf(t *testing.T, address string) string {
	t.Helper()
	_, port, err := net.SplitHostPort(address)
	check(t, err)
	return port
}

func TestAFirstStart(t *testing.T) {
	t.Parallel()
	s := awaitReady(launch(t, command(t, binary, "serve", "--telnet", "127.0.0.1:0", "--ssh", "127.0.0.1:0", "--web", "127.0.0.1:0")))
	s.stdout.expect(fmt.Sprintf(`(?s)telnet 127\.0\.0\.1 %s\n.*ssh -p %s 127\.0\.0\.1`, portOf(t, s.Telnet), portOf(t, s.SSH)))
	s.dial().do(connectLine("Alda"), "No character")
	s.stop(syscall.SIGTERM)
	wantNoMatch(t, s.stderr.String(), `"level":"(warn|error)"`)

	data := filepath.Join(s.cmd.Dir, "data")
	files := slices.Sorted(maps.Keys(snapshot(t, data)))
	wantEqual(t, "the data folder", strings.Join(files, " "), database+" "+hostKey)
	for _, name := range append(files, ".") {
		info, err := os.Stat(filepath.Join(data, name))
		check(t, err)
		wantEqual(t, "what others may do with "+name, info.Mode().Perm()&0o077, 0)
	}
}

func TestEveryFlagIsAnEnvironmentVariable(t *testing.T) {
	t.Parallel()
	data, game := t.TempDir(), t.TempDir()
	launch(t, command(t, binary, "init", game)).expectExit(0)
	check(t, os.WriteFile(filepath.Join(game, "configs", "rich.level"), []byte("#players.Gold 99\n#recovery.FullHours 3\n"), 0o600))
	cmd := command(t, binary, "serve", "--seed", "8")
	for name, value := range map[string]string{
		"DATA": data, "GAME": game, "DIFFICULTY": "rich", "LEVEL": fixture(t, "sturdy.level"),
		"AREAS": fixture(t, "doors.yaml"), "START_ROOM": "doors:hall", "TELNET": "127.0.0.1:0", "SSH": "off", "WEB": "off",
		"SEED": "7", "SPEED": "600", "MAX_PER_ADDRESS": "1", "PASSWORD_COST": "test",
	} {
		cmd.Env = append(cmd.Env, "FIVEFOLD_"+name+"="+value)
	}
	s := awaitReady(launch(t, cmd))
	wantEqual(t, "the seed, where the flag wins", s.Seed, 8)
	wantEqual(t, "the SSH address", s.SSH, "")
	wantMatch(t, s.stderr.String(), `"level":"warn".*--password-cost`)
	alda := s.create("Alda")
	wantMatch(t, alda.do("look", "The Hall"), "/2000hp")
	wantEqual(t, "gold", alda.gold(), 99)
	s.open().expect("Too many connections")
	// At the usual speed, three game hours would outlast the test's patience.
	alda.expect("hungry|thirsty")
	wantMatch(t, snapshot(t, data)[database], "Alda")
}

func TestAPortInUse(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	defer func() { _ = taken.Close() }()
	for _, flag := range []string{"--telnet", "--ssh", "--web"} {
		wantRefusal(t, t.TempDir(), taken.Addr().String()+".*in use.*"+flag, flag, taken.Addr().String())
	}
}

func TestALockedDatabase(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, data)
	wantRefusal(t, data, database+".*locked.*--data")
	s.create("Alda").quit()
}

func TestDamagedData(t *testing.T) {
	t.Parallel()
	original := t.TempDir()
	s := serve(t, original)
	s.create("Alda")
	s.stop(syscall.SIGTERM)
	whole, page := readFile(t, filepath.Join(original, database)), os.Getpagesize()

	for name, damage := range map[string]struct {
		file    string
		content []byte
	}{
		"empty":             {database, nil},
		"cut short":         {database, whole[:2*page]},
		"another file":      {database, bytes.Repeat([]byte("not a database\n"), 4000)},
		"header wiped":      {database, slices.Concat(make([]byte, 2*page), whole[2*page:])},
		"pages wiped":       {database, slices.Concat(whole[:2*page], make([]byte, len(whole)-2*page))},
		"host key scrawled": {hostKey, []byte("not a key\n")},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			check(t, os.CopyFS(data, os.DirFS(original)))
			check(t, os.WriteFile(filepath.Join(data, damage.file), damage.content, 0o600))
			wantRefusal(t, data, damage.file+" is (damaged|not).*(backup|move it)")
		})
	}
}
