package telnet

import (
	"crypto/tls"
	"crypto/x509"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/session"
	"fivefold/internal/testenv"
)

func pemFiles(t *testing.T) (certFile, keyFile string) {
	dir := t.TempDir()
	return filepath.Join(dir, "cert.pem"), filepath.Join(dir, "key.pem")
}

func trusting(far net.Conn, pool *x509.CertPool) net.Conn {
	return tls.Client(far, &tls.Config{RootCAs: pool, ServerName: "127.0.0.1"})
}

func TestARenewedCertificateIsTakenUpAndABrokenOneIsNot(t *testing.T) {
	certFile, keyFile := pemFiles(t)
	if _, err := LoadTLS(certFile, keyFile, zerolog.Nop()); err == nil || !strings.Contains(err.Error(), certFile) {
		t.Errorf("with no files, got %v", err)
	}
	old, log := testenv.WriteCertificate(t, certFile, keyFile), make(logLines, 1)
	config, err := LoadTLS(certFile, keyFile, zerolog.New(log))
	must(t, err)
	l := listen(t, parrot, Config{TLS: config})
	early := trusting(dial(t, l), old)
	expect(t, early, offers)

	must(t, os.WriteFile(keyFile, []byte("half written"), 0o600))
	expect(t, trusting(dial(t, l), old), offers)
	if entry := <-log; !strings.Contains(entry, "keeping the old") {
		t.Errorf("logged %s", entry)
	}
	renewed := testenv.WriteCertificate(t, certFile, keyFile)
	expect(t, trusting(dial(t, l), renewed), offers)
	send(t, early, "still here\n")
	expect(t, early, "still here\r\n")
}

// servePipe serves TLS on a pipe, and returns the far end and what would trust it.
func servePipe(t *testing.T, handle func(session.Conn)) (net.Conn, *x509.CertPool) {
	certFile, keyFile := pemFiles(t)
	pool := testenv.WriteCertificate(t, certFile, keyFile)
	config, err := LoadTLS(certFile, keyFile, zerolog.Nop())
	must(t, err)
	near, far := net.Pipe()
	t.Cleanup(func() { _ = far.Close() })
	must(t, Serve(&pipeListener{conn: near}, Config{TLS: config}, handle))
	return far, pool
}

func TestOnlyTheHandshakeHasATimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		silent, _ := servePipe(t, parrot)
		far := trusting(servePipe(t, parrot))
		expect(t, far, offers)
		expectEnd(t, silent)
		if waited := time.Since(start); waited != handshakeTimeout {
			t.Errorf("a silent client was kept for %v", waited)
		}
		time.Sleep(handshakeTimeout)
		send(t, far, "hi\n")
		expect(t, far, "hi\r\n")
	})
}

func TestClosingDoesNotWaitForATLSClientThatStopsReading(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		took := make(chan time.Duration)
		expect(t, trusting(servePipe(t, func(c session.Conn) {
			_ = c.Write(session.Frame{Prompt: "> "})
			start := time.Now()
			_ = c.Close()
			took <- time.Since(start)
		})), offers+"> "+ga)
		if waited := <-took; waited > closeWait {
			t.Errorf("Close took %v", waited)
		}
	})
}
