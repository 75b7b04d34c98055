package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// rooms boots a generated world of so many rooms, and leaves it empty.
func (b *bench) rooms(count int) error {
	dir, err := os.MkdirTemp("", "fivefold-bench-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	for area := 0; area*roomsPerArea < count; area++ {
		yaml := generateArea(area, min(roomsPerArea, count-area*roomsPerArea))
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprintf("tract%d.yaml", area)), yaml, 0o600); err != nil {
			return err
		}
	}
	p, err := b.serve(nil, "--areas", dir)
	if err != nil {
		return err
	}
	defer p.stop()
	if err := b.waiting(warmUp)(); err != nil {
		return err
	}
	cpu := p.cpuMeter()
	err = b.waiting(b.duration)()
	b.say("server", "boots in %.2f s; empty, CPU %.2f%% and %d MiB", p.boot.Seconds(), cpu(), p.residentKiB()/1024)
	return err
}

const roomsPerArea, roomsPerRow, kindsPerArea = 100, 10, 10

// generateArea is a grid joined to the area before it, with a mob in every other room and an item in every fifth.
func generateArea(area, rooms int) []byte {
	var yaml bytes.Buffer
	fmt.Fprintf(&yaml, "name: Tract %d\nrooms:\n", area)
	for i := range rooms {
		fmt.Fprintf(&yaml, "  - id: r%d\n    name: Plot %d of Tract %d\n    description: >-\n", i, i, area)
		fmt.Fprintf(&yaml, "      Plot %d has been surveyed, pegged out and left to the thistles, like every\n", i)
		fmt.Fprintf(&yaml, "      other in tract %d. A board on a post gives its number, and paths run off\n      along the lines of string.\n    exits:\n", area)
		switch {
		case i%roomsPerRow > 0:
			fmt.Fprintf(&yaml, "      west: r%d\n", i-1)
		case i == 0 && area > 0:
			fmt.Fprintf(&yaml, "      west: tract%d:r%d\n", area-1, roomsPerRow-1)
		}
		if i >= roomsPerRow {
			fmt.Fprintf(&yaml, "      north: r%d\n", i-roomsPerRow)
		}
		if i%2 == 0 {
			fmt.Fprintf(&yaml, "    mobs: [m%d]\n", i/2%kindsPerArea)
		}
		if i%5 == 0 {
			fmt.Fprintf(&yaml, "    items: [i%d]\n", i/5%kindsPerArea)
		}
	}
	yaml.WriteString("mobs:\n")
	for i := range kindsPerArea {
		fmt.Fprintf(&yaml, "  - {id: m%d, name: a surveyor, level: %d}\n", i, 1+(area+i)%50)
	}
	yaml.WriteString("items:\n")
	for i := range kindsPerArea {
		fmt.Fprintf(&yaml, "  - {id: i%d, name: a peg}\n", i)
	}
	return yaml.Bytes()
}

// churn has waves of players come, play and go for so many minutes, at 60 times
// the game's speed. Half of each wave quit, and the others just hang up.
func (b *bench) churn(minutes int) error {
	const population, wave, stay = 2000, 250, 3 * time.Second
	r, err := b.realm()
	if err != nil {
		return err
	}
	p, err := b.serve(b.populate(r, population, cheap), append(r.flags, "--speed", "60")...)
	if err != nil {
		return err
	}
	defer p.stop()
	began, visits := time.Now(), 0
	for minute := 1; minute <= minutes; visits += wave {
		s, err := muster(byTelnet(p.Telnet), cast{first: visits % population, count: wave, known: true, habit: r.adventurers(population)})
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(b.ctx, stay)
		s.drive(ctx, time.Second/4, dozeUntil)
		cancel()
		if time.Since(began) >= time.Duration(minute)*time.Minute {
			_, collectErr := p.get("/debug/pprof/heap?gc=1")
			m, scrapeErr := p.scrape()
			err = errors.Join(collectErr, scrapeErr)
			b.say("server", "minute %2d: %5d visits; live heap %.1f MiB; resident %d MiB; %.0f goroutines",
				minute, visits+wave, m["go_memstats_heap_alloc_bytes"]/(1<<20), p.residentKiB()/1024, m["go_goroutines"])
			minute++
		}
		for _, leaver := range s[:wave/2] {
			leaver.send("quit")
		}
		if s.hangUp(); errors.Join(err, b.ctx.Err()) != nil {
			return errors.Join(err, b.ctx.Err())
		}
	}
	return b.profile(p, time.Second)()
}
