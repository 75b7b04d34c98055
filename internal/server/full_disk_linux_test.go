package server

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"fivefold/internal/record"
	"fivefold/internal/store"
)

// The kernel refuses the real store's writes, through the limit on the size of
// files. That limit binds a whole process, so the test runs in one of its own.
func TestAFullDiskUnderTheRealStore(t *testing.T) {
	const inChild = "FULL_DISK_TEST"
	if os.Getenv(inChild) == "" {
		t.Parallel()
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1")
		if output, err := child.CombinedOutput(); err != nil {
			t.Fatalf("%v:\n%s", err, output)
		}
		return
	}
	log := &sink{}
	cfg := testConfig(t, log)
	cfg.Backups = Backups{Every: 50 * time.Millisecond, Keep: 1}
	port, _, stop := start(t, cfg)
	play(t, dial(t, port), "Alda")
	check(t, stop())
	promote(t, cfg.DataDir, "Alda")

	port, _, stop = start(t, cfg)
	conn := dial(t, port)
	screen := bufio.NewScanner(conn)
	var heard strings.Builder
	say := func(line string, awaited ...string) {
		t.Helper()
		heard.Reset()
		_, err := fmt.Fprintf(conn, "%s\r\n", line)
		check(t, err)
		for _, phrase := range awaited {
			for !strings.Contains(heard.String(), phrase) {
				if !screen.Scan() {
					t.Fatalf("never heard %q in: %s", phrase, heard.String())
				}
				heard.WriteString(screen.Text() + " ")
			}
		}
	}
	say("connect Alda correcthorse\r\nsave", saved)

	var roomy syscall.Rlimit
	check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &roomy))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 0, Max: roomy.Max}))
	say("drop 4 gold\r\nsave", notSaved, "[Staff] Players cannot be saved")
	wantCount(t, heard.String(), saved, 0)
	say("gold", "You have 11 gold")
	for deadline := time.Now().Add(patience); !strings.Contains(log.String(), "the backup failed"); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no backup was tried")
		}
	}
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &roomy))
	say("", "Saving works again")
	check(t, stop())
	wantCount(t, log.String(), "cannot save players", 1)

	db, err := store.OpenExisting(cfg.DataDir)
	check(t, err)
	defer func() { check(t, db.Close()) }()
	if alda, err := db.Load("Alda"); err != nil || alda.Gold != 11 {
		t.Errorf("want Alda with 11 gold, got %+v, %v", alda, err)
	}
	if drafts, _ := filepath.Glob(filepath.Join(store.BackupFolder(cfg.DataDir), ".*")); drafts != nil {
		t.Errorf("failed backups left %q", drafts)
	}
}

func promote(t *testing.T, dir, name string) {
	t.Helper()
	db, err := store.OpenExisting(dir)
	check(t, err)
	player, err := db.Load(name)
	check(t, err)
	player.Rank = "admin"
	err = db.Commit([]record.Player{*player})
	check(t, err)
	check(t, db.Close())
}
