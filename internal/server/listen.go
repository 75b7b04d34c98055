package server

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"strings"
	"syscall"

	"fivefold/internal/transport/proxy"
	"fivefold/internal/transport/telnet"
)

// Off, as an address, disables a listener.
const Off = "off"

// doors are the listeners; nil where one is off.
type doors struct {
	telnet, tls, ssh, web, monitor net.Listener
	certificate                    *tls.Config // of tls
}

func listen(cfg Config) (d doors, err error) {
	if d.telnet, err = listenOn("telnet", cfg.Telnet); err != nil {
		return doors{}, err
	}
	if d.ssh, err = listenOn("ssh", cfg.SSH); err != nil {
		d.close()
		return doors{}, err
	}
	if d.web, err = listenOn("web", cmp.Or(cfg.Web.Address, Off)); err != nil {
		d.close()
		return doors{}, err
	}
	if d.monitor, err = listenOn("monitor", cmp.Or(cfg.Monitor, Off)); err != nil {
		d.close()
		return doors{}, err
	}
	if d.tls, err = listenOn("tls", cmp.Or(cfg.Clients.TLS, Off)); d.tls != nil {
		d.certificate, err = telnet.LoadTLS(cfg.Clients.CertFile, cfg.Clients.KeyFile, cfg.Log.Logger)
	}
	if err != nil {
		d.close()
		return doors{}, err
	}
	return d, nil
}

func listenOn(flag, address string) (net.Listener, error) {
	if strings.EqualFold(address, Off) {
		return nil, nil
	}
	l, err := net.Listen("tcp", address)
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fmt.Errorf("the %s address %s is already in use; stop what is using it, or choose another with --%s", flag, address, flag)
	case err != nil:
		return nil, fmt.Errorf("cannot listen for %s: %w; choose another address with --%s", flag, err, flag)
	}
	return l, nil
}

// trust has the terminals' listeners take a client's address from these proxies.
func (d *doors) trust(proxies proxy.Config) {
	for _, l := range []*net.Listener{&d.telnet, &d.tls, &d.ssh} {
		if *l != nil {
			*l = proxy.Listen(*l, proxies)
		}
	}
}

func (d doors) close() {
	for _, l := range []net.Listener{d.telnet, d.tls, d.ssh, d.web, d.monitor} {
		if l != nil {
			_ = l.Close() // it may be closed already
		}
	}
}

// dialable is where a client on this machine finds a listener.
func dialable(l net.Listener) (host string, port int) {
	address := l.Addr().(*net.TCPAddr)
	if address.IP.IsUnspecified() {
		return "localhost", address.Port
	}
	return address.IP.String(), address.Port
}
