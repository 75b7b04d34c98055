package e2e

import (
	"io"
	"regexp"
	"strings"
	"syscall"
	"testing"
)

// serveDoors starts players in a room that no change to the shipped town disturbs.
func serveDoors(t *testing.T, data string) *server {
	t.Helper()
	return serve(t, data, "--areas", fixture(t, "doors.yaml"), "--start-room", "doors:hall")
}

func TestTheWordingThatScriptsRelyOn(t *testing.T) {
	t.Parallel()
	s := serveDoors(t, t.TempDir())
	alda := s.dial()
	wantMatch(t, alda.String(), "Name: "+goAhead+"$")
	wantMatch(t, alda.do("create Alda "+password+" human mage", exits), `\n<20/20hp 100/100m 100/100mv> $`)
	brin := s.create("Brin")
	alda.hear("Brin")

	wantMatch(t, alda.do("look", exits), `(?ms)^The Hall$.*^`+exits+`$`)
	for _, step := range []struct{ line, answer string }{
		{"west", "You cannot go that way.\n"},
		{"north", "The door is closed.\n"},
		{"east", "The door is locked.\n"},
		{"say hi", "You say 'hi'\n"},
		{"inventory", "You are carrying"},
		{"time", "It is"},
		{"gold", "You have 20 gold.\n"},
	} {
		answer := regexp.QuoteMeta(step.answer)
		wantMatch(t, alda.do(step.line, answer), `(?s)^`+answer+`.*\n`+prompt+`$`)
	}
	alda.do("score", "Level")
	alda.do("give 5 gold Brin", "5 gold")
	alda.do("drop 5 gold", "5 gold")
	wantEqual(t, "the giver's gold", alda.gold(), 10)
	wantEqual(t, "the receiver's gold", brin.gold(), 25)
	wantMatch(t, alda.do("south", exits), `(?ms)^The Porch$.*^\[Exits: north\]$`)
	wantNoMatch(t, alda.String(), prompt+"[^"+goAhead+"]")
}

func TestPromptsEndInEOROnceThatIsAgreed(t *testing.T) {
	t.Parallel()
	const doEndOfRecord = "\xff\xfd\x19"
	p := serve(t, t.TempDir()).dial()
	wantMatch(t, p.String(), "«WILL 25»")
	p.send(doEndOfRecord + createLine("Alda"))
	wantEqual(t, "the mark after a prompt", p.expect(prompt + "(" + goAhead + "|" + endOfRecord + ")")[1], endOfRecord)
}

func TestEveryLineEnding(t *testing.T) {
	t.Parallel()
	p := serve(t, t.TempDir()).create("Alda")
	_, err := io.WriteString(p.conn, "say one\nsay two\r\x00say three\r\nsay fóur\n")
	check(t, err)
	for _, word := range []string{"one", "two", "three", "fóur"} {
		p.expect("You say '" + word + "'\n")
	}
}

func TestWhatAPlayerTypesIsNeverMarkup(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir())
	alda, brin := s.create("Alda"), s.create("Brin")
	alda.send("say <red>a</> $n {r %s \x1b[31m\xff\xff end")
	heard := brin.hear("end'")
	wantMatch(t, heard, regexp.QuoteMeta("Alda says '<red>a</> $n {r %s "))
	wantNoMatch(t, heard, "\x1b|«")
}

func TestNamesAndPasswords(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s := serve(t, data, "--password-cost", "normal")
	p := s.dial()
	for _, name := range []string{"Al", strings.Repeat("a", 17), "Ald4"} {
		p.do(createLine(name), "A name ")
	}
	longest := password + strings.Repeat("x", 256-len(password))
	p.do("create Alda 1234567 human warrior", "too short")
	p.do("create Alda "+longest+"x human warrior", "too long")
	p.do("create Alda "+longest+" human warrior", exits)
	p.quit()
	s.dial().do("create "+strings.Repeat("b", 16)+" 12345678 human warrior", exits)

	p = s.dial()
	p.do(createLine("ALDA"), "taken")
	p.do("connect Alda "+longest[:255]+"y", "Wrong password")
	// Passwords typed in the wrong place must stay out of the log too.
	p.do(password+"1", "A name ")
	p.do("conect Alda "+longest, "A name ")
	p.do("connect aLDA "+longest, exits)
	p.do(connectLine("Alda"), prompt)
	s.stop(syscall.SIGTERM)
	wantMatch(t, s.stderr.String(), "wrong password")
	for name, content := range snapshot(t, data) {
		if strings.Contains(content, password) {
			t.Errorf("%s holds a password", name)
		}
	}
}

func TestEachNewLoginTakesOverTheBody(t *testing.T) {
	t.Parallel()
	s := serveDoors(t, t.TempDir())
	watcher, holder := s.create("Brin"), s.create("Alda")
	holder.do("get pebble", "pebble")
	for range 2 {
		next := s.connect("Alda")
		holder.expect("taken over")
		holder.expectEnd()
		holder = next
	}
	wantEqual(t, "pebbles", strings.Count(holder.inventory(), "pebble"), 1)
	wantEqual(t, "bodies in the room", strings.Count(watcher.list("look", exits), "Alda"), 1)

	check(t, holder.conn.Close())
	watcher.hear("Alda has lost")
	wantMatch(t, s.connect("Alda").inventory(), "pebble")
	wantEqual(t, "bodies in the room", strings.Count(watcher.list("look", exits), "Alda"), 1)
}

func TestOfTwoWhoAskForOneNameAtOnceOneGetsIt(t *testing.T) {
	t.Parallel()
	// Real hashing holds both between asking whether the name is free and taking it.
	s := serve(t, t.TempDir(), "--password-cost", "normal")
	rivals := map[string]*player{"Bob": s.dial(), "bOB": s.dial()}
	for name, p := range rivals {
		p.send("create " + name + " " + password + name + " human warrior")
	}
	var winners, losers []string
	for name, p := range rivals {
		if p.expect("taken|" + exits)[0] == "taken" {
			losers = append(losers, name)
		} else {
			winners = append(winners, name)
		}
	}
	if len(winners) != 1 {
		t.Fatalf("%v got the name", winners)
	}
	p := s.dial()
	p.do(connectLine("bob")+losers[0], "Wrong password")
	p.do(connectLine("bob")+winners[0], exits)
}
