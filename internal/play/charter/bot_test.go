package charter_test

import (
	"flag"
	"regexp"
	"strings"
	"testing"

	"fivefold/internal/gametest"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/testenv"
)

var botSeeds = flag.Uint64("bot.seeds", 2, "how many seeds the bots play each scenario with")

// bot reads the screen and types ordinary commands. It does what 'sufferers' says is lacking.
type bot struct {
	game  *gametest.Game
	name  string
	heard strings.Builder
}

func (b *bot) do(line string) string {
	told := b.game.Do(b.name, line)
	b.heard.WriteString(told + "\n")
	return told
}

// buy borrows if it must.
func (b *bot) buy(line string) string {
	told := b.do(line)
	if strings.Contains(told, "That costs") {
		b.do("borrow 5000")
		told = b.do(line)
	}
	return told
}

var (
	lacksWorker    = regexp.MustCompile(`You have no (nurse|doctor|surgeon|psychiatrist)\.`)
	lacksWard      = regexp.MustCompile(`(?:You have no|until you build the) ([a-z]+ room|bed ward|dispensary|surgery)\.`)
	lacksApparatus = regexp.MustCompile(`lacks its ([a-z ]+)\.`)
	lacksCure      = regexp.MustCompile(`No cure for (.+) is known`)
	richPurse      = regexp.MustCompile(`holds (\d{5,}) crowns, and the loan is [1-9]`)
)

func (b *bot) open() {
	for _, line := range []string{"build sounding", "hire doctor", "hire doctor", "hire nurse", "hire receptionist", "hire handyman", "install cordial"} {
		b.buy(line)
	}
}

func (b *bot) ensure(ward string) {
	if !strings.Contains(b.do("wards"), "\n"+ward) {
		b.buy("build " + ward)
	}
}

func (b *bot) research(topic string) {
	b.ensure("laboratory")
	if strings.Contains(b.do("research"), "No research is under way") {
		b.do("research " + topic)
	}
}

func (b *bot) manage() {
	list := b.do("sufferers")
	if m := lacksWard.FindStringSubmatch(list); m != nil {
		b.buy("build " + m[1])
	}
	for _, m := range lacksApparatus.FindAllStringSubmatch(list, -1) {
		if strings.Contains(b.buy("install "+m[1]), "yet to be invented") {
			b.research(m[1])
		}
	}
	if m := lacksCure.FindStringSubmatch(list); m != nil {
		b.research(m[1])
	}
	if m := lacksWorker.FindStringSubmatch(list); m != nil && !strings.Contains(b.buy("hire "+m[1]), "is hired") {
		b.ensure("lecture room")
	}
	if strings.Count(list, "Waiting for a turn") > 5 && strings.Count(b.do("payroll"), "\n") < 10 {
		b.buy("hire doctor")
		b.buy("hire nurse")
		b.ensure("common room")
		b.ensure("consulting room")
	}
	if richPurse.MatchString(b.do("borrow")) {
		b.do("repay 5000")
	}
}

// run plays a scenario for at most some years, and returns the month in which it ended.
func (b *bot) run(scenario string, idle bool, years int) (month int) {
	b.heard.Reset()
	b.do("charter take " + scenario)
	if !idle {
		b.open()
	}
	const turn = 5 // days
	ch := b.game.World().Player(b.name)
	day := 0
	for ; ch.Room.Area.Private() && day < years*calendar.Year; day += turn {
		if !idle {
			b.manage()
		}
		b.game.Pass(turn)
	}
	b.do("gold")
	return day / calendar.Month
}

func TestABotWinsEachScenarioAndAnIdlerLoses(t *testing.T) {
	t.Parallel()
	defs := quickened(gametest.Load(t, smallGame(t, nil)))
	if len(defs.Charters) != 4 {
		t.Fatalf("the game ships %d scenarios", len(defs.Charters))
	}
	for seed := range *botSeeds {
		g := gametest.New(t, defs)
		g.Seed = seed
		g.Boot()
		ch, b := g.Create("Alda", "human", "warrior"), &bot{game: g, name: "Alda"}
		for _, c := range defs.Charters {
			gold := ch.Gold()
			lost := b.run(c.ID, true, 2)
			if !strings.Contains(b.heard.String(), "revokes the charter") || ch.Gold() != gold {
				t.Fatalf("seed %d: the idler did not lose %s:\n%s", seed, c.Name, b.do("ledger"))
			}
			won := b.run(c.ID, false, 3)
			if !strings.Contains(b.heard.String(), "is fulfilled") {
				t.Fatalf("seed %d: the bot did not win %s:\n%s", seed, c.Name, tail(b.heard.String()+b.do("ledger")))
			}
			if got, want := ch.Gold()-gold, c.Scenario.Charter.PrizeGold; got != want {
				t.Errorf("%s paid %d gold, want %d", c.Name, got, want)
			}
			t.Logf("seed %d: %s is lost in month %d, and won in month %d", seed, c.Name, lost, won)
		}
		gold, experience := ch.Gold(), ch.Experience
		if b.run("eel", false, 3); !strings.Contains(b.heard.String(), "had its prize before") || ch.Gold() != gold || ch.Experience != experience {
			t.Errorf("a second win took gold from %d to %d, and experience from %d to %d", gold, ch.Gold(), experience, ch.Experience)
		}
	}
}

func tail(s string) string { return s[max(0, len(s)-3000):] }

func TestRealFilesCanBePlayed(t *testing.T) {
	t.Parallel()
	opts := smallGame(t, nil)
	opts.Scenarios = []string{testenv.Corpus(t, "levels")}
	defs := quickened(gametest.Load(t, opts))
	theirs := defs.Charters[4:]
	if len(theirs) != 7 {
		t.Fatalf("%d real files became charters, want all seven that name a map", len(theirs))
	}
	for _, c := range theirs {
		g := gametest.New(t, defs)
		g.Create("Alda", "human", "warrior")
		b := &bot{game: g, name: "Alda"}
		b.run(c.ID, false, 1)
		for _, want := range []string{"The Entrance Hall", "Month 3 ends"} {
			if !strings.Contains(b.heard.String(), want) {
				t.Errorf("%s never showed %q", c.Name, want)
			}
		}
		if !regexp.MustCompile(`ends: [1-9]\d* cured`).MatchString(b.heard.String()) {
			t.Errorf("nobody was cured in %s:\n%s", c.Name, tail(b.heard.String()))
		}
	}
}
