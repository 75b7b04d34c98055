package sshkey_test

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"math/big"
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"fivefold/internal/content/load"
	"fivefold/internal/gametest"
	"fivefold/internal/link"
)

func TestTranscripts(t *testing.T) { gametest.Transcripts(t) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newGame(t *testing.T) *gametest.Game {
	files := gametest.Files(t, map[string]string{"areas/x.yaml": "name: Testing\nstart: hall\nrooms: [{id: hall, name: Hall}]"})
	g := gametest.New(t, gametest.Load(t, load.Options{Game: files}))
	g.Create("Alda", "human", "warrior")
	g.Drain()
	return g
}

func edKey(n byte) ed25519.PrivateKey {
	return ed25519.NewKeyFromSeed(append(make([]byte, ed25519.SeedSize-1), n))
}

func rsaKey(bits uint) *rsa.PublicKey {
	return &rsa.PublicKey{N: new(big.Int).Lsh(big.NewInt(1), bits-1), E: 65537}
}

// add types a key in, and returns the answer and the fingerprint that the SSH server would see.
func add(g *gametest.Game, key crypto.PublicKey) (answer, fingerprint string) {
	public := must(gossh.NewPublicKey(key))
	if answer = g.Do("Alda", "sshkey add "+strings.TrimSpace(string(gossh.MarshalAuthorizedKey(public)))); strings.Contains(answer, "password") {
		answer = g.Do("Alda", "correcthorse")
	}
	return answer, gossh.FingerprintSHA256(public)
}

func TestEachTypeOfKeyUpToTheLimit(t *testing.T) {
	g := newGame(t)
	if answer, _ := add(g, rsaKey(2047)); !strings.Contains(answer, "2048 bits") {
		t.Errorf("a short RSA key: %s", answer)
	}
	keys := []crypto.PublicKey{rsaKey(2048), rsaKey(16384), edKey(1).Public(), edKey(2).Public(), edKey(3).Public()}
	for _, curve := range []elliptic.Curve{elliptic.P256(), elliptic.P384(), elliptic.P521()} {
		keys = append(keys, must(ecdsa.GenerateKey(curve, rand.Reader)).Public())
	}
	for _, key := range keys {
		if answer, fingerprint := add(g, key); !strings.Contains(answer, "Added") || !strings.Contains(answer, fingerprint) {
			t.Errorf("a %T with %s: %s", key, fingerprint, answer)
		}
	}
	if answer, _ := add(g, edKey(4).Public()); !strings.Contains(answer, "8 keys") {
		t.Errorf("a ninth key: %s", answer)
	}
}

func TestTheEngineAdmitsOnlyAKeyThatThePlayerStillHas(t *testing.T) {
	g := newGame(t)
	_, removed := add(g, edKey(1).Public())
	_, kept := add(g, edKey(2).Public())
	g.Do("Alda", "sshkey remove 1")
	alda := g.World().Players()[0]
	for i, key := range []string{removed, "SHA256:other", kept} {
		conn := link.ConnID(100 + i)
		g.Step(link.Enter{Conn: conn, Name: "Alda", Key: key})
		if admitted := alda.Player.Conn == conn; admitted != (key == kept) {
			t.Errorf("key %d: admitted is %v", i, admitted)
		}
	}
}

func TestAPastedPrivateKeyGoesNowhere(t *testing.T) {
	full := strings.Repeat("A", 64)
	for name, file := range map[string]string{
		"OpenSSH":       string(pem.EncodeToMemory(must(gossh.MarshalPrivateKey(edKey(1), "")))),
		"encrypted PEM": "-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n" + full + "\nquit\n-----END RSA PRIVATE KEY-----",
		"PuTTY":         "PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none\nComment: my key\nPublic-Lines: 2\n" + full + "\nAAAA\nPrivate-Lines: 1\nAAAAIA\nPrivate-MAC: 00",
		"one line":      "-----BEGIN OPENSSH PRIVATE KEY----- " + full + " -----END OPENSSH PRIVATE KEY-----",
		"cut short":     "-----BEGIN OPENSSH PRIVATE KEY-----",
	} {
		g, answers := newGame(t), ""
		for line := range strings.SplitSeq("sshkey add "+strings.TrimSpace(file), "\n") {
			answers += g.Do("Alda", line)
		}
		if !strings.HasPrefix(answers, "That is a private key") || !strings.HasSuffix(strings.TrimSpace(answers), "ends in .pub.") {
			t.Errorf("%s: %s", name, answers)
		}
		if next := g.Do("Alda", "sshkey"); !strings.Contains(next, "no SSH keys") {
			t.Errorf("%s: the next command gave %q", name, next)
		}
	}
}
