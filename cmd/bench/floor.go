package main

import (
	"bufio"
	"bytes"
	"fmt"
	"net"
	"os"
	"sync"
)

const maxFloorReply = 64 << 10

// serveFloor is the least that a server on Go's net package can do: it answers
// each line with size bytes, and a "chat" line goes to everyone instead.
func serveFloor(size int) error {
	l, err := net.Listen("tcp", anyLoopbackPort)
	if err != nil {
		return err
	}
	fmt.Fprintf(os.Stderr, `{"message":"ready","telnet":%q}`+"\n", l.Addr())
	reply := append(bytes.Repeat([]byte("x"), min(max(size-len(promptEnd), 0), maxFloorReply)), promptEnd...)
	var everyone sync.Map
	for {
		conn, err := l.Accept()
		if err != nil {
			return err
		}
		go func() {
			everyone.Store(conn, nil)
			defer everyone.Delete(conn)
			defer func() { _ = conn.Close() }()
			_, _ = conn.Write([]byte(namePrompt))
			for in := bufio.NewScanner(conn); in.Scan(); {
				if !bytes.HasPrefix(in.Bytes(), []byte("chat ")) {
					_, _ = conn.Write(reply)
					continue
				}
				line := append(bytes.Clone(in.Bytes()), reply...)
				for listener := range everyone.Range {
					_, _ = listener.(net.Conn).Write(line)
				}
			}
		}()
	}
}
