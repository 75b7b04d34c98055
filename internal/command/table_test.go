package command_test

import (
	"strings"
	"testing"

	"fivefold/internal/command"
	"fivefold/internal/content/load"
	"fivefold/internal/def"
	"fivefold/internal/gametest"
	"fivefold/internal/world"
)

const hall = `
name: Testing
start: hall
rooms: {id: hall, name: Hall, mobs: rat}
mobs: {id: rat, name: a rat, level: 1, flags: sentinel}
`

// play starts a game in which Alda stands by a rat, with more commands in its table.
func play(t *testing.T, more ...command.Command) (*gametest.Game, *command.Table, *world.Character) {
	t.Helper()
	var table *command.Table
	defs := gametest.Load(t, load.Options{Game: gametest.Files(t, map[string]string{"areas/x.yaml": hall})})
	g := gametest.New(t, defs, func(_ *world.World, t *command.Table) {
		table = t
		t.Add("Testing", more...)
	})
	alda := g.Create("Alda", "human", "warrior")
	g.Drain()
	return g, table, alda
}

func done(c *command.Call) error {
	c.Actor.Send("Done.")
	return nil
}

func TestTheAbbreviationsThatPlayersExpect(t *testing.T) {
	_, table, alda := play(t)
	const expected = `n=north e=east s=south w=west u=up d=down l=look k=kill i=inventory
		g=get dr=drink dro=drop p=put gi=give eq=equipment ex=exits exa=examine o=open cl=close un=unlock
		wea=wear wi=wield rem=remove r=rest sl=sleep st=stand wa=wake sa=say t=tell rep=reply em=emote
		sc=score sca=scan wh=who whe=where h=help li=list b=buy fo=follow gr=group gt=gtell rec=recall
		c=cast con=consider f=flee fl=flee ea=east ti=time af=affects`
	for _, rank := range []def.Rank{def.Player, def.Admin} {
		alda.Player.Rank = rank
		for pair := range strings.FieldsSeq(expected) {
			typed, want, _ := strings.Cut(pair, "=")
			if got := table.Find(alda, typed); got == nil || got.Name != want {
				t.Errorf("for a %s, %q selects %+v, want %s", rank, typed, got, want)
			}
		}
	}
}

func TestPrefixesGoByPriorityThenOrder(t *testing.T) {
	_, _, alda := play(t)
	table := command.NewTable()
	table.Add("Testing",
		command.Command{Name: "abandon", Whole: true, Priority: command.Movement},
		command.Command{Name: "abbey", Rank: def.Builder, Priority: command.Movement},
		command.Command{Name: "abbot", Aliases: []string{"prior"}},
		command.Command{Name: "abbess"},
		command.Command{Name: "abode", Priority: command.Common},
		command.Command{Name: "abracadabra", Priority: command.Movement, Offered: func(*world.Character) bool { return false }},
	)
	for typed, want := range map[string]string{
		"a": "abode", "ABB": "abbot", "abbe": "abbess", "aba": "abandon", "prior": "abbot", "abracadabra": "abracadabra",
		"pri": "", "abr": "", "abbey": "",
	} {
		var got string
		if c := table.Find(alda, typed); c != nil {
			got = c.Name
		}
		if got != want {
			t.Errorf("%q selects %q, want %q", typed, got, want)
		}
	}
}

func TestANameGivenTwiceIsAFault(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it was accepted")
		}
	}()
	command.NewTable().Add("Testing", command.Command{Name: "a"}, command.Command{Name: "b", Aliases: []string{"a"}})
}

func TestConditionsAreCheckedBeforeACommandRuns(t *testing.T) {
	for _, tc := range []struct {
		command             command.Command
		before, typed, want string
	}{
		{command.Command{}, "sleep", "XYZ", "Done."},
		{command.Command{Whole: true}, "", "xyz", "If you mean 'xyzzy', type it in full."},
		{command.Command{Whole: true}, "", "XYZZY", "Done."},
		{command.Command{Position: def.Resting}, "sleep", "xyzzy", "You are asleep. Type 'wake' first."},
		{command.Command{Position: def.Standing}, "rest", "xyzzy", "You are resting. Type 'stand' first."},
		{command.Command{NeedsArgs: true, Usage: "A | B C"}, "", "xyzzy", "Usage: xyzzy A\n       xyzzy B C"},
		{command.Command{Rank: def.Builder}, "", "xyzzy", "There is no such command. Type 'commands' for a list."},
		{command.Command{}, "", "xyzyz", "There is no such command. Did you mean 'xyzzy'?"},
	} {
		tc.command.Name, tc.command.Run = "xyzzy", done
		g, _, _ := play(t, tc.command)
		g.Do("Alda", tc.before)
		if got := g.Do("Alda", tc.typed); got != tc.want {
			t.Errorf("%q answers %q, want %q", tc.typed, got, tc.want)
		}
	}
}

func TestFightersAndMobsAreKeptFromSomeCommands(t *testing.T) {
	_, table, alda := play(t, command.Command{Name: "xyzzy", Peaceful: true, Run: done}, command.Command{Name: "plugh", PlayersOnly: true, Run: done})
	rat := alda.Room.Characters[0]
	if table.Try(rat, "xyzzy") != nil || table.Try(rat, "plugh") == nil {
		t.Error("a mob must be refused just what is for players only")
	}
	rat.Fight(alda)
	if table.Try(alda, "xyzzy") == nil || table.Try(alda, "plugh") != nil {
		t.Error("one who is being fought must be refused just what is peaceful")
	}
}

func TestOnlySuccessLags(t *testing.T) {
	_, table, alda := play(t, command.Command{Name: "xyzzy", Lag: 8, NeedsArgs: true, Run: done})
	for _, tc := range []struct {
		typed string
		want  world.Pulses
	}{{"xyzzy", 0}, {"xyzzy now", 8}} {
		if table.Run(alda, tc.typed); alda.LagLeft() != tc.want {
			t.Errorf("%q lags for %d, want %d", tc.typed, alda.LagLeft(), tc.want)
		}
	}
}

func TestSecretsAreNotLoggable(t *testing.T) {
	_, table, alda := play(t)
	for typed, want := range map[string]string{"l  rat": "look rat", "t bram psst": "tell", "'psst": "say", "correcthorse": ""} {
		if got := table.Loggable(alda, typed); got != want {
			t.Errorf("%q is logged as %q, want %q", typed, got, want)
		}
	}
}

func TestCoins(t *testing.T) {
	_, _, alda := play(t)
	for _, tc := range []struct {
		typed, rest string
		amount      int
		refused     bool
	}{
		{typed: "5 gold", amount: 5},
		{typed: "20 GOLD coins to Bram", amount: 20, rest: "to Bram"},
		{typed: "2.ring gold", rest: "2.ring gold"},
		{typed: "5 apples", rest: "5 apples"},
		{typed: "old coin", rest: "old coin"},
		{typed: "21 gold", refused: true},
		{typed: "0 gold", refused: true},
		{typed: "1.5 gold", refused: true},
		{typed: "-99999999999999999999 gold", refused: true},
	} {
		c := &command.Call{Actor: alda, Args: tc.typed}
		if amount, err := c.Coins(); amount != tc.amount || c.Args != tc.rest || (err != nil) != tc.refused {
			t.Errorf("%q is %d, leaving %q, with error %v", tc.typed, amount, c.Args, err)
		}
	}
}

func TestConfirm(t *testing.T) {
	g, _, _ := play(t, command.Command{Name: "xyzzy", Run: func(c *command.Call) error {
		c.Confirm("Really?", func() error { return done(c) })
		return nil
	}})
	for answer, want := range map[string]string{"Y": "Done.", "n": "You think better of it.", "gold": "You think better of it.\nYou have 20 gold."} {
		g.Do("Alda", "xyzzy")
		if got := g.Do("Alda", answer); got != want {
			t.Errorf("%q gets %q, want %q", answer, got, want)
		}
	}
}
