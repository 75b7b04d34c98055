package gametest

import (
	"os"
	"path/filepath"
	"strings"

	"fivefold/internal/content/load"
	"fivefold/internal/link"
	"fivefold/internal/workshop"
)

// OpenWorkshop has a real workshop answer the game's builds. Without one, they are refused.
func (g *Game) OpenWorkshop(opts load.Options) {
	_, report := load.Game(opts)
	shop := workshop.New(opts, g.World().Defs, report.Problems)
	g.build = func(build link.Build) (answer link.Built) {
		shop.Do(build, func(built link.Built) { answer = built })
		for i, note := range answer.Notes {
			if opts.GameName != "" {
				answer.Notes[i] = filepath.ToSlash(strings.ReplaceAll(note, opts.GameName+string(filepath.Separator), ""))
			}
		}
		return answer
	}
}

func (g *Game) answer(build link.Build) {
	built := link.Built{ID: build.ID, Notes: []string{"This game has no workshop."}}
	if g.build != nil {
		built = g.build(build)
	}
	if built.Game != nil {
		g.Defs = built.Game
	}
	g.Step(built)
}

// setUpFolder puts a transcript's game on disk, and boots it from there.
func (p *player) setUpFolder() {
	p.dir = p.t.TempDir()
	if err := os.CopyFS(p.dir, Files(p.t, p.files)); err != nil {
		p.t.Fatal(err)
	}
	opts := load.Options{Game: os.DirFS(p.dir), GameName: p.dir}
	p.game = New(p.t, Load(p.t, opts))
	p.game.OpenWorkshop(opts)
}

func (p *player) show(name string) {
	data, err := os.ReadFile(filepath.Join(p.dir, name))
	if err != nil {
		data = []byte("(no such file)")
	}
	for line := range strings.SplitSeq(strings.TrimSuffix(string(data), "\n"), "\n") {
		p.game.heard = append(p.game.heard, Heard{"file", line})
	}
}

func (p *player) copyFile(from, to string) {
	if err := os.WriteFile(filepath.Join(p.dir, to), []byte(p.files[from]), 0o644); err != nil {
		p.t.Fatal(err)
	}
}
