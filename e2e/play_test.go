package e2e

import (
	"syscall"
	"testing"

	"fivefold/internal/testenv"
)

// belongings is what must outlast a restart.
type belongings struct {
	Inventory, Equipment string
	Gold, Experience     int
}

func (p *player) belongings() belongings {
	p.t.Helper()
	return belongings{
		Inventory: p.inventory(), Equipment: p.list("equipment", "You are using"),
		Gold: p.gold(), Experience: p.number("score", `Experience (\d+)`),
	}
}

func (p *player) buy(item string) {
	p.t.Helper()
	before := p.gold()
	p.do("list", item)
	p.do("buy "+item, "You buy")
	wantMatch(p.t, p.inventory(), item)
	if after := p.gold(); after >= before {
		p.t.Errorf("the purse went from %d to %d", before, after)
	}
}

func (p *player) defeat(mob string) {
	p.t.Helper()
	p.do("kill "+mob, `You gain \d+ experience`)
}

func classicWorld(t *testing.T, name string) []string {
	t.Helper()
	return []string{"--areas", testenv.Corpus(t, name, "area"), "--start-room", "classic:3001"}
}

// playAndReturn gives a new character an outing, and looks for all that came of it after a restart.
func playAndReturn(t *testing.T, world []string, speed, lastRoom string, outing func(*player)) {
	data := t.TempDir()
	flags := append([]string{"--level", fixture(t, "sturdy.level")}, world...)
	s := serve(t, data, append(flags, "--speed", speed)...)
	alda := s.create("Alda")
	outing(alda)
	alda.wantRoom(lastRoom)
	before := alda.belongings()
	alda.quit()
	s.stop(syscall.SIGTERM)

	alda = serve(t, data, flags...).connect("Alda")
	alda.wantRoom(lastRoom)
	wantEqual(t, "after the restart", alda.belongings(), before)
}

func TestAnEveningInOurTown(t *testing.T) {
	t.Parallel()
	playAndReturn(t, nil, "40", ".*Parade Ground", func(p *player) {
		p.walk("nw")
		p.wantRoom(".*Bakery")
		p.buy("pie")
		p.walk("eswww")
		p.defeat("figure")
	})
}

func TestAnEveningInROM(t *testing.T) {
	t.Parallel()
	playAndReturn(t, classicWorld(t, "rom24"), "40", "A Cage", func(p *player) {
		p.wantRoom("The Temple.*")
		p.walk("sswn")
		p.wantRoom(".*Bakery")
		p.buy("pie")
		p.walk("sennu")
		p.wantRoom(".*Mud School")
		p.do("south", `The door is closed\.`)
		p.walk("nnwnnwde")
		p.defeat("monster")
	})
}

func TestAVisitToMercAndEnvy(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"merc22", "envy"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			// At the usual speed, the town's thieves have no time to empty the purse.
			playAndReturn(t, classicWorld(t, name), "1", "The Bakery", func(p *player) {
				p.wantRoom("The Temple.*")
				p.walk("sswn")
				p.wantRoom(".*Bakery")
				p.buy("pie")
			})
		})
	}
}

func TestTheFirstAdmin(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	rank := func(name, rank string) *process {
		return launch(t, command(t, binary, "player", "rank", name, rank, "--data", data))
	}
	world := []string{"--areas", fixture(t, "doors.yaml")}
	s := serve(t, data, world...)
	alda := s.create("Alda")
	alda.do("goto doors:vault", prompt)
	wantNoMatch(t, alda.do("look", exits), "The Vault")
	wantMatch(t, rank("Alda", "admin").expectExit(1).stderr.String(), `^fivefold: .*locked by a running server; stop the server first\n$`)
	s.stop(syscall.SIGTERM)

	wantMatch(t, rank("Nobody", "admin").expectExit(1).stderr.String(), `no player "Nobody"`)
	wantMatch(t, rank("aLDA", "admin").expectExit(0).stdout.String(), "Alda .*admin")

	s = serve(t, data, world...)
	alda, brin := s.connect("Alda"), s.create("Brin")
	alda.do("set brin gold 77", prompt)
	alda.do("advance brin 3", prompt)
	alda.do("goto doors:vault", "The Vault")
	wantEqual(t, "Brin's gold", brin.gold(), 77)
	brin.do("score", `Level 3\b`)
}
