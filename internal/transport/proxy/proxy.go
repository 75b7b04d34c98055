// Package proxy takes a client's address from the PROXY protocol, versions 1
// and 2, on connections from the proxies that the operator has named.
package proxy

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"fivefold/internal/session"
)

const (
	headerTimeout = 5 * time.Second
	// bufferSize holds a version 1 header whole, as its parser requires.
	bufferSize = 256
	// refusalLogGap keeps a proxy that is wrongly set up from flooding the log.
	refusalLogGap = 10 * time.Second
)

// Network is the addresses from which a proxy connects.
type Network struct{ prefix netip.Prefix }

// UnmarshalText reads one address, or a range in CIDR form.
func (n *Network) UnmarshalText(text []byte) error {
	prefix, err := netip.ParsePrefix(string(text))
	if addr, notOne := netip.ParseAddr(string(text)); notOne == nil {
		prefix, err = addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	if err != nil || prefix.Addr().Is4In6() {
		return fmt.Errorf("%q is not an address or a range, such as 10.0.0.5, 10.0.0.0/24 or fd00::/64", text)
	}
	n.prefix = prefix
	return nil
}

// Config is what [Listen] needs.
type Config struct {
	Proxies []Network
	Dropped session.DropCounter
	Log     zerolog.Logger
}

// Listen wraps l so that each connection from a proxy is a stream.Introduced,
// which must start with a header. Other connections are passed on untouched.
func Listen(l net.Listener, cfg Config) net.Listener {
	open, stop := context.WithCancel(context.Background())
	return &listener{Listener: l, cfg: cfg, open: open, stop: stop, refusalLog: rate.Sometimes{Interval: refusalLogGap}}
}

type listener struct {
	net.Listener
	cfg        Config
	open       context.Context // ends with Close
	stop       context.CancelFunc
	refusalLog rate.Sometimes
}

func (l *listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil || !l.isProxy(accepted.RemoteAddr()) {
		return accepted, err
	}
	return &conn{Conn: accepted, listener: l, client: accepted.RemoteAddr()}, nil
}

// Close also closes the connections whose header has yet to come.
func (l *listener) Close() error {
	l.stop()
	return l.Listener.Close()
}

func (l *listener) isProxy(remote net.Addr) bool {
	peer, _ := netip.ParseAddrPort(remote.String()) // no network holds the zero address
	addr := peer.Addr().Unmap().WithZone("")
	return slices.ContainsFunc(l.cfg.Proxies, func(n Network) bool { return n.prefix.Contains(addr) })
}

// conn is a connection from a proxy.
type conn struct {
	net.Conn
	listener *listener
	client   net.Addr
	early    []byte // input that was read along with the header
}

// Introduce implements stream.Introduced.
func (c *conn) Introduce() bool {
	l := c.listener
	spare := context.AfterFunc(l.open, func() { _ = c.Close() })
	err := c.readHeader()
	if !spare() {
		return false
	}
	if err != nil {
		l.cfg.Dropped.Count(session.DropProxyHeader)
		l.refusalLog.Do(func() {
			l.cfg.Log.Warn().Stringer("proxy", c.Conn.RemoteAddr()).Err(err).
				Msg("refusing connections from a proxy that sends no valid PROXY header; turn the protocol on there, or take it out of --proxy")
		})
	}
	return err == nil
}

func (c *conn) readHeader() error {
	if err := c.SetReadDeadline(time.Now().Add(headerTimeout)); err != nil {
		return err
	}
	input := bufio.NewReaderSize(c.Conn, bufferSize)
	header, err := proxyproto.Read(input)
	if err != nil {
		return err
	}
	// A proxy that speaks for itself, as in a health check, keeps its own address.
	if client, _, ok := header.TCPAddrs(); ok && header.Command.IsProxy() {
		c.client = client
	}
	early, _ := input.Peek(input.Buffered()) // what is buffered can be had
	c.early = bytes.Clone(early)
	return c.SetReadDeadline(time.Time{})
}

func (c *conn) RemoteAddr() net.Addr { return c.client }

func (c *conn) Read(p []byte) (int, error) {
	if len(c.early) == 0 {
		return c.Conn.Read(p)
	}
	n := copy(p, c.early)
	c.early = c.early[n:]
	return n, nil
}

// CloseWrite lets the connection be hung up without losing its last output.
func (c *conn) CloseWrite() error {
	if half, ok := c.Conn.(interface{ CloseWrite() error }); ok {
		return half.CloseWrite()
	}
	return errors.ErrUnsupported
}
