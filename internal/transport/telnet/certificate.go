package telnet

import (
	"crypto/tls"
	"fmt"
	"os"
	"sync"
	"time"

	"github.com/rs/zerolog"
)

// LoadTLS reads a certificate chain and its key from PEM files. They are read
// again when they change, so a renewal needs no restart.
func LoadTLS(certFile, keyFile string, log zerolog.Logger) (*tls.Config, error) {
	c := &certificate{files: [2]string{certFile, keyFile}, log: log}
	c.stamps = c.stamp()
	if err := c.load(); err != nil {
		return nil, err
	}
	return &tls.Config{MinVersion: tls.VersionTLS12, GetCertificate: c.get}, nil
}

// certificate is the latest good pair in two files.
type certificate struct {
	files [2]string
	log   zerolog.Logger

	mu     sync.Mutex
	pair   *tls.Certificate
	stamps [2]fileStamp // at the latest reading, good or bad
}

type fileStamp struct {
	modified, size int64
	mode           os.FileMode
}

func (c *certificate) stamp() (stamps [2]fileStamp) {
	for i, file := range c.files {
		if info, err := os.Stat(file); err == nil {
			stamps[i] = fileStamp{info.ModTime().UnixNano(), info.Size(), info.Mode()}
		}
	}
	return stamps
}

func (c *certificate) load() error {
	pair, err := tls.LoadX509KeyPair(c.files[0], c.files[1])
	if err != nil {
		return fmt.Errorf("cannot use the TLS certificate %s with the key %s: %w", c.files[0], c.files[1], err)
	}
	if time.Now().After(pair.Leaf.NotAfter) {
		c.log.Warn().Str("file", c.files[0]).Time("expired", pair.Leaf.NotAfter).Msg("the TLS certificate has expired")
	}
	c.pair = &pair
	return nil
}

// get keeps the old pair while the new one is unusable, as it is between the writing of its two files.
func (c *certificate) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if stamps := c.stamp(); stamps != c.stamps {
		c.stamps = stamps
		if err := c.load(); err != nil {
			c.log.Warn().Err(err).Msg("keeping the old TLS certificate")
		} else {
			c.log.Info().Time("expires", c.pair.Leaf.NotAfter).Msg("took up a new TLS certificate")
		}
	}
	return c.pair, nil
}
