package ssh

import (
	"crypto/ed25519"
	"net/netip"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/session"
	"fivefold/internal/text"
)

func randomKey(t *testing.T) gossh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	key, err := gossh.NewSignerFromKey(private)
	must(t, err)
	return key
}

// borrowed offers someone else's public key, and signs with its own.
type borrowed struct {
	gossh.Signer
	public gossh.PublicKey
}

func (b borrowed) PublicKey() gossh.PublicKey { return b.public }

func TestOnlyAProvedKeyOfThatPlayerCounts(t *testing.T) {
	own, other := randomKey(t), randomKey(t)
	fingerprint := gossh.FingerprintSHA256(own.PublicKey())
	s := newServer(t, Config{Keys: func(_ netip.Addr, name string) []string {
		return map[string][]string{"alda": {fingerprint}, "brin": {gossh.FingerprintSHA256(other.PublicKey())}}[name]
	}}, nil)
	crowd := make([]gossh.Signer, 20)
	for i := range crowd {
		crowd[i] = randomKey(t)
	}
	noQuestions := gossh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		t.Errorf("asked %q", questions)
		return nil, nil
	})
	for name, tt := range map[string]struct {
		user  string
		keys  []gossh.Signer
		keyed bool
	}{
		"her key":              {"alda", []gossh.Signer{own}, true},
		"her key, after many":  {"alda", append(crowd, own), true},
		"no key":               {"alda", nil, false},
		"unknown keys":         {"alda", crowd, false},
		"another player's key": {"alda", []gossh.Signer{other}, false},
		"a name with no keys":  {"cade", []gossh.Signer{own}, false},
		"only her public half": {"alda", []gossh.Signer{borrowed{other, own.PublicKey()}}, false},
	} {
		conn, channels, requests, err := gossh.NewClientConn(s.dial(), s.addr, &gossh.ClientConfig{
			User: tt.user, HostKeyCallback: gossh.FixedHostKey(s.key.PublicKey()),
			Auth: []gossh.AuthMethod{gossh.PublicKeys(tt.keys...), noQuestions},
		})
		if err != nil && name == "only her public half" {
			continue // a false signature may also end the connection
		}
		must(t, err)
		shell, err := gossh.NewClient(conn, channels, requests).NewSession()
		must(t, err)
		must(t, shell.Shell())
		c, isKeyed := (<-s.conns).(session.Keyed)
		if isKeyed != tt.keyed {
			t.Errorf("%s: keyed is %v", name, isKeyed)
		} else if isKeyed {
			if user, proved := c.Key(); user != tt.user || proved != fingerprint {
				t.Errorf("%s: got %s with %s", name, user, proved)
			}
		}
		must(t, conn.Close())
	}
}

func TestDepthOfColour(t *testing.T) {
	s := newServer(t, Config{}, nil)
	if got := s.connect().pty("screen-256color", 80, 24).start().Terminal().Depth; got != text.Colours256 {
		t.Errorf("by TERM, the depth is %d", got)
	}
	p := s.connect().pty("xterm", 80, 24)
	must(t, p.Setenv("COLORTERM", "truecolor"))
	if got := p.start().Terminal().Depth; got != text.TrueColour {
		t.Errorf("by COLORTERM, the depth is %d", got)
	}
}
