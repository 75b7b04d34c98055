package ssh

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	gossh "golang.org/x/crypto/ssh"
)

// LoadHostKey reads the host key at path. If there is none, it first makes an
// ed25519 key that only its owner can read. It never replaces a file.
func LoadHostKey(path string) (gossh.Signer, error) {
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if err := createHostKey(path); err != nil {
			return nil, fmt.Errorf("cannot create the SSH host key %s: %w", path, err)
		}
		data, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read the SSH host key: %w", err)
	}
	key, err := gossh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("the SSH host key %s is damaged or unusable (%w): restore it from a backup, "+
			"or delete it to have a new one made, about which players' clients will warn them", path, err)
	}
	return key, nil
}

// Fingerprint is the key's SHA256 fingerprint, as SSH clients show it.
func Fingerprint(key gossh.Signer) string {
	return gossh.FingerprintSHA256(key.PublicKey())
}

func createHostKey(path string) error {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return err
	}
	block, err := gossh.MarshalPrivateKey(key, "fivefold host key")
	if err != nil {
		return err
	}
	return writeOnce(path, pem.EncodeToMemory(block))
}

// writeOnce makes a private file appear whole, unless another gets there first.
func writeOnce(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(dir, filepath.Base(path)+".*.tmp") // with mode 0600
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	_, err = temp.Write(data)
	if err := errors.Join(err, temp.Sync(), temp.Close()); err != nil {
		return err
	}
	// Unlike a rename, a link never replaces a file; but not every file system has links.
	if err := os.Link(temp.Name(), path); err != nil && !errors.Is(err, fs.ErrExist) {
		if err := os.Rename(temp.Name(), path); err != nil {
			return err
		}
	}
	// Not every system can sync a folder, and the key is usable regardless.
	if folder, err := os.Open(dir); err == nil {
		_, _ = folder.Sync(), folder.Close()
	}
	return nil
}
