package ssh

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	gossh "golang.org/x/crypto/ssh"
)

func TestHostKeyIsMadeOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	path := filepath.Join(dir, "key")
	var keys [4]gossh.Signer
	var errs [len(keys)]error
	var racing sync.WaitGroup
	for i := range keys {
		racing.Go(func() { keys[i], errs[i] = LoadHostKey(path) })
	}
	racing.Wait()
	later, err := LoadHostKey(path)
	must(t, err)
	for i, key := range keys {
		must(t, errs[i])
		if Fingerprint(key) != Fingerprint(later) {
			t.Errorf("the key changed from %s to %s", Fingerprint(key), Fingerprint(later))
		}
	}
	if later.PublicKey().Type() != gossh.KeyAlgoED25519 || !strings.HasPrefix(Fingerprint(later), "SHA256:") {
		t.Errorf("made %s %s", later.PublicKey().Type(), Fingerprint(later))
	}
	info, err := os.Stat(path)
	must(t, err)
	if files, _ := os.ReadDir(dir); len(files) != 1 || info.Mode().Perm() != 0o600 {
		t.Errorf("left %v, the key with mode %v", files, info.Mode())
	}
}

func TestDamagedHostKeyIsKept(t *testing.T) {
	for _, damaged := range []string{"", "not a key"} {
		path := filepath.Join(t.TempDir(), "key")
		must(t, os.WriteFile(path, []byte(damaged), 0o600))
		if _, err := LoadHostKey(path); err == nil || !strings.Contains(err.Error(), path+" is damaged") {
			t.Errorf("%q gave %v", damaged, err)
		}
		if kept, err := os.ReadFile(path); string(kept) != damaged || err != nil {
			t.Errorf("%q became %q (%v)", damaged, kept, err)
		}
	}
}
