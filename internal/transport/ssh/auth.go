package ssh

import (
	"errors"
	"slices"

	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/transport/stream"
)

const (
	// maxAuthTries lets an agent offer many keys and still reach the ordinary login.
	maxAuthTries = 32
	// maxNames bounds the names that one connection may ask about. A real client has one.
	maxNames = 2

	provedKey = "proved-key"
)

var (
	errHasKeys    = errors.New("this player has keys, so try them first")
	errUnknownKey = errors.New("this is not one of the player's keys")
)

// keyring is the keys of the name that a connection last asked for. Only the handshake uses it.
type keyring struct {
	look         func(name string) []string
	name         string
	fingerprints []string
	asked        int
}

func (k *keyring) of(name string) []string {
	if name != k.name {
		k.name, k.fingerprints = name, nil
		if k.asked++; k.asked <= maxNames {
			k.fingerprints = k.look(name)
		}
	}
	return k.fingerprints
}

// authentication lets everyone in, and notes a player's key if it is proved.
// A client offers keys only once "none" is refused, so that is done for the
// names that have keys. Without the key, it then passes a dialogue of no questions.
func (c *connection) authentication() *gossh.ServerConfig {
	keys := &keyring{look: func(name string) []string {
		if c.cfg.Keys == nil {
			return nil
		}
		return c.cfg.Keys(c.socket.Addr(), name)
	}}
	return &gossh.ServerConfig{
		MaxAuthTries: maxAuthTries,
		NoClientAuth: true,
		NoClientAuthCallback: func(client gossh.ConnMetadata) (*gossh.Permissions, error) {
			if len(keys.of(client.User())) > 0 {
				return nil, errHasKeys
			}
			return &gossh.Permissions{}, nil
		},
		// This sees keys that are merely offered, so it must grant nothing.
		PublicKeyCallback: func(client gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
			if !slices.Contains(keys.of(client.User()), gossh.FingerprintSHA256(key)) {
				return nil, errUnknownKey
			}
			return &gossh.Permissions{}, nil
		},
		VerifiedPublicKeyCallback: func(_ gossh.ConnMetadata, key gossh.PublicKey, _ *gossh.Permissions, _ string) (*gossh.Permissions, error) {
			return &gossh.Permissions{Extensions: map[string]string{provedKey: gossh.FingerprintSHA256(key)}}, nil
		},
		KeyboardInteractiveCallback: func(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			return &gossh.Permissions{}, nil
		},
	}
}

// keyed is a session.Keyed.
type keyed struct {
	*stream.Conn
	name, fingerprint string
}

func (k keyed) Key() (name, fingerprint string) { return k.name, k.fingerprint }
