package session

import (
	"context"
	"io"
	"net/netip"
	"runtime"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/link"
)

// leanConn keeps nothing, so that a benchmark weighs only the session.
type leanConn struct {
	typed   chan string
	close   func()
	prompts *sync.WaitGroup
}

func (c *leanConn) ReadLine() (string, error) {
	if line, open := <-c.typed; open {
		return line, nil
	}
	return "", io.EOF
}

func (c *leanConn) Write(frame Frame) error {
	if frame.Prompt == gamePrompt {
		c.prompts.Done()
	}
	return nil
}

func (c *leanConn) Terminal() Terminal { return Terminal{} }
func (c *leanConn) Addr() netip.Addr   { return netip.IPv6Loopback() }
func (c *leanConn) Close() error       { c.close(); return nil }

// crowdedHub logs players in. prompts counts down at each prompt of the game.
func crowdedHub(b *testing.B, players int) (hub *Hub, ids []link.ConnID, prompts *sync.WaitGroup) {
	engine := &fakeEngine{hashes: map[string]string{}}
	hub = NewHub(Config{Game: testGame(), Post: engine.post, Log: zerolog.Nop(), PasswordCost: CostTest})
	engine.hub = hub
	b.Cleanup(func() { hub.Close(context.Background()) })
	prompts = new(sync.WaitGroup)
	prompts.Add(players)
	for i := range players {
		typed := make(chan string, 1)
		typed <- "create " + nameOf(i) + " " + password + " human warrior"
		go hub.Serve(&leanConn{typed: typed, close: sync.OnceFunc(func() { close(typed) }), prompts: prompts})
		ids = append(ids, link.ConnID(i+1))
	}
	prompts.Wait()
	return hub, ids, prompts
}

func memoryInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc + stats.StackInuse)
}

func BenchmarkReply(b *testing.B) {
	hub, ids, prompts := crowdedHub(b, 1)
	outputs := printAndPrompt(ids[0], "You have 20 gold.")
	for b.Loop() {
		prompts.Add(1)
		hub.Deliver(outputs)
		prompts.Wait()
	}
}

func BenchmarkBroadcastTo10000(b *testing.B) {
	const players = 10_000
	before := memoryInUse()
	hub, ids, prompts := crowdedHub(b, players)
	each := (memoryInUse() - before) / players
	outputs := []link.Output{{Kind: link.Print, Many: ids, Text: "The sun rises."}}
	var delivering time.Duration
	for b.Loop() {
		prompts.Add(players)
		start := time.Now()
		hub.Deliver(outputs)
		delivering += time.Since(start)
		prompts.Wait()
	}
	b.ReportMetric(each, "B/player")
	b.ReportMetric(float64(delivering.Nanoseconds())/float64(b.N), "engine-ns/op")
}
