package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"net/netip"
	"path/filepath"
	"regexp"
	"testing"
	"time"
)

// This only parses; nothing is dialled.
func TestParseLoopback(t *testing.T) {
	for s, want := range map[string]bool{
		"127.0.0.1:14000": true, "[::1]:14000": true,
		"0.0.0.0:14000": false, "192.0.2.1:14000": false, "localhost:14000": false, "": false,
	} {
		if _, err := parseLoopback(s); (err == nil) != want {
			t.Errorf("parseLoopback(%q): error %v", s, err)
		}
	}
}

func TestFilterAcrossReads(t *testing.T) {
	var f filter
	var text, refusals []byte
	for _, c := range []byte("a\xff\xfb\x01b\x1b[1;31mc\xff\xfa\x18x\xff\xf0\xff\xfd\x1fd\r\n") {
		p, r := f.feed([]byte{c})
		text, refusals = append(text, p...), append(refusals, r...)
	}
	if string(text) != "abcd\n" || !bytes.Equal(refusals, []byte{iac, dont, 1, iac, wont, 31}) {
		t.Errorf("text %q, refusals %v", text, refusals)
	}
}

func TestNamesAreUnique(t *testing.T) {
	names := map[string]bool{}
	for id := range maxBots {
		names[botName("Zq", id)] = true
	}
	if len(names) != maxBots {
		t.Errorf("%d names for %d bots", len(names), maxBots)
	}
}

func TestDialoguesLoad(t *testing.T) {
	paths, _ := filepath.Glob("dialogues/*.json")
	for _, p := range paths {
		if _, err := loadDialogue(p); err != nil {
			t.Error(err)
		}
	}
}

// A server that stalls for most of the run must show it in many samples, not
// just in the one command that met the stall.
func TestStallIsNotOmitted(t *testing.T) {
	ln, err := net.Listen("tcp", "127.0.0.1:14999")
	if err != nil {
		t.Skip(err)
	}
	defer func() { _ = ln.Close() }()
	go func() {
		conn, err := ln.Accept()
		if err != nil {
			return
		}
		defer func() { _ = conn.Close() }()
		_, _ = fmt.Fprint(conn, "ready")
		for n, in := 0, bufio.NewScanner(conn); in.Scan(); n++ {
			if n == 0 {
				time.Sleep(800 * time.Millisecond)
			}
			_, _ = fmt.Fprint(conn, "pong\r\n")
		}
	}()
	r := run(config{
		addr: netip.MustParseAddrPort(ln.Addr().String()), bots: 1, sources: 1, ramp: 1, rate: 50,
		login: 5 * time.Second, duration: time.Second, timeout: 5 * time.Second,
	}, &dialogue{
		InGame:   regexp.MustCompile("ready"),
		Commands: []rule{{regexp.MustCompile("pong"), "ping"}},
	})
	if r.Sent != 50 || r.Timeouts != 0 || r.P50 < 250 || r.Max < 800 {
		t.Errorf("%+v", r)
	}
}
