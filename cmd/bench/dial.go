package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"time"

	"golang.org/x/crypto/ssh"
)

const dialTimeout = 30 * time.Second

// dialer opens one bot's connection.
type dialer func() (io.ReadWriteCloser, error)

func dialLoopback(addr netip.AddrPort) (net.Conn, error) {
	if !addr.Addr().IsLoopback() {
		return nil, fmt.Errorf("%s is not a loopback address", addr)
	}
	return net.DialTimeout("tcp", addr.String(), dialTimeout)
}

func byTelnet(addr netip.AddrPort) dialer {
	return func() (io.ReadWriteCloser, error) { return dialLoopback(addr) }
}

// shell is an SSH session with a terminal.
type shell struct {
	io.Reader
	io.Writer
	io.Closer
}

func bySSH(addr netip.AddrPort) dialer {
	config := &ssh.ClientConfig{
		User: "bench", HostKeyCallback: ssh.InsecureIgnoreHostKey(), // the server is our own child
		Auth: []ssh.AuthMethod{ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })},
	}
	return func() (io.ReadWriteCloser, error) {
		socket, err := dialLoopback(addr)
		if err != nil {
			return nil, err
		}
		s, err := openShell(socket, config)
		if err != nil {
			_ = socket.Close()
			return nil, err
		}
		return s, nil
	}
}

func openShell(socket net.Conn, config *ssh.ClientConfig) (shell, error) {
	_ = socket.SetDeadline(time.Now().Add(dialTimeout))
	defer func() { _ = socket.SetDeadline(time.Time{}) }()
	conn, channels, requests, err := ssh.NewClientConn(socket, socket.RemoteAddr().String(), config)
	if err != nil {
		return shell{}, err
	}
	session, err := ssh.NewClient(conn, channels, requests).NewSession()
	if err != nil {
		return shell{}, err
	}
	in, inErr := session.StdinPipe()
	out, outErr := session.StdoutPipe()
	return shell{out, in, conn}, errors.Join(inErr, outErr, session.RequestPty("xterm", 24, 80, nil), session.Shell())
}
