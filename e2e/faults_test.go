package e2e

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
)

// Each test here is a fault reported against other servers. docs/clients.md lists them all.

func TestARebootLogsNobodyIn(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	alda, stranger := s.admin("Alda"), s.dial()
	s.create("Brin").quit()
	stranger.do("Brin", "Password: ")
	alda.do("reboot", "made anew")
	wantMatch(t, stranger.do("inventory", "Wrong password"), "Password: $")
	wantNoMatch(t, alda.do("who", "1 player"), "Brin")
}

func TestEveryPromptIsMarkedAndNoOtherLine(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	s.admin("Alda").quit()
	p := s.dial()
	p.write(naws("\x00\x50\x00\x08"))
	p.do("Alda", "Password: ")
	p.do(password, exits)
	for range 2 {
		p.do("help", `\[Page 1 of`)
		p.do("q", prompt)
		p.do("room description", "You edit")
		p.do(".abort", prompt)
		p.do("password", "Present password: ")
		p.do("", "stays as it is")
		p.do("reboot", "made anew")
	}
	prompts := regexp.MustCompile(`Name: |[Pp]assword: |q to quit\] |` + prompt)
	for line := range strings.Lines(p.String()) {
		wantEqual(t, "the marks in "+line, strings.Count(line, goAhead), len(prompts.FindAllString(line, -1)))
	}
	wantNoMatch(t, p.String(), "(?:"+prompts.String()+")[^"+goAhead+"]")
}

func TestOptionsOutlastARebootAndRepeatsGetNoReply(t *testing.T) {
	t.Parallel()
	p := serveSmall(t, t.TempDir()).admin("Alda")
	p.write(doMCCP + doGMCP + naws("\x00\x28\x00\x64"))
	p.do("reboot", `made\s+anew`)
	p.write(doMCCP + doGMCP + willNAWS)
	p.do("say "+strings.Repeat("word ", 9), `(?s)Comm.Channel.Text.*You say '(word ){5}word\n`)
	p.write(dontMCCP)
	p.expect("«END»«WONT 86»")
	p.do("time", "It is")
	for _, once := range []string{"«WILL 86»", "«SB 86 »", "«WILL 201»", "«DO 31»", "«END»"} {
		wantEqual(t, once, strings.Count(p.String(), once), 1)
	}
}

// widest is the longest line, in letters, of a long speech.
func (p *player) widest() (letters int) {
	p.t.Helper()
	for line := range strings.SplitSeq(p.do("say "+strings.Repeat("x", 600), "You say"), "\n") {
		letters = max(letters, strings.Count(line, "x"))
	}
	return letters
}

// inTwoPackets lets the server read the first part before the second is sent, as another's command shows.
func (p *player) inTwoPackets(first, second string, other *player) {
	p.t.Helper()
	p.write(first)
	other.do("time", "It is")
	p.write(second)
}

func TestASequenceMayBreakAtAPacketsEdge(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	brin, alda := s.create("Brin"), s.create("Alda")
	alda.inTwoPackets(willNAWS+"\xff\xfa\x1f\x00", "\x3c\x00\x18\xff\xf0", brin)
	alda.do("say hi", "^You say 'hi'\n")
	wantEqual(t, "the width", alda.widest(), 60)
}

func TestAWindowOf255OrOfNothing(t *testing.T) {
	t.Parallel()
	p := serveSmall(t, t.TempDir()).create("Alda")
	p.write(naws("\x00\xff\xff\x00\x50"))
	wantEqual(t, "the width", p.widest(), 255)
	p.write(naws("\x00\x00\x00\x00"))
	wantEqual(t, "the width, given none", p.widest(), 80)
	wantNoMatch(t, p.do("help sshkey", "sshkey add"), `\[Page`)
}

func TestLettersBeyondASCIIArriveWholeAndWrapByWidth(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	brin, alda := s.create("Brin"), s.create("Alda")
	brin.write(naws("\x00\x14\x00\x18"))
	said := "say Zażółć " + strings.Repeat("火锅", 6) + "\r\n"
	alda.inTwoPackets(said[:len(said)-3], said[len(said)-3:], brin)
	brin.expect("Alda says 'Zażółć\n火锅火锅火锅火锅火锅\n火锅'\n")
}

func TestThePagerCapturesNoCommand(t *testing.T) {
	t.Parallel()
	p := serveSmall(t, t.TempDir()).create("Alda")
	p.write(naws("\x00\x50\x00\x06"))
	p.do("help", `\[Page 1 of`)
	wantMatch(t, p.do("look", "The Hall"), prompt+"$")
	p.do("help", `\[Page 1 of`)
	p.do("quit", "^"+prompt)
	p.do("time", "It is")
}

func TestEchoIsOfferedOnlyAroundAPassword(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	s.create("Alda").quit()
	p := s.dial()
	p.do("Alda", "Password: ")
	p.do("\xff\xfd\x01"+password, exits)
	p.do("\xff\xfe\x01time", "It is")
	wantEqual(t, "the order", strings.Join(regexp.MustCompile(`«\w+ 1»|Name:|Password:|The Hall`).FindAllString(p.String(), -1), " "),
		"Name: «WILL 1» Password: «WONT 1» The Hall")
}

func TestAHugePileOfGoldIsConserved(t *testing.T) {
	t.Parallel()
	const pile, more = 2_000_000_000, 147_483_648 // the most in a purse, and what brings it to 2^31
	s := serveSmall(t, t.TempDir())
	alda, brin := s.admin("Alda"), s.create("Brin")
	alda.do("set brin level 11", "Brin")
	alda.do("set brin gold 2147483648", "2000000000")
	alda.do("set brin gold 2000000000", "Brin")
	wantEqual(t, "the purse", brin.gold(), pile)
	for _, amount := range []string{"-1", "0", "2147483648", "99999999999999999999"} {
		brin.send("drop " + amount + " coins")
		wantEqual(t, "the purse after dropping "+amount, brin.gold(), pile)
	}
	alda.do("slay brin", "killed")
	wantEqual(t, "the purse of the dead", brin.gold(), 0)
	alda.do("set brin gold 147483648", "gold")
	brin.send("stand\r\nget all corpse")
	first := brin.gold()
	brin.send(fmt.Sprintf("drop %d gold\r\nget all corpse", first))
	wantEqual(t, "the gold, fetched back in two trips", first+brin.gold(), pile+more)
}

func TestBackspacesStayOutOfAName(t *testing.T) {
	t.Parallel()
	serveSmall(t, t.TempDir()).dial().do("Bx\box\x7fb", "Bob is a new name")
}

func TestAnEndlessSubnegotiationEndsOnlyItsConnection(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	brin, alda := s.create("Brin"), s.create("Alda")
	alda.write(doGMCP + gmcp("Core.Supports.Set [") + gmcp("\x00\xc3") + subnegotiation(42, "\x01") + subnegotiation(31, ""))
	alda.do("time", "It is")
	_, _ = io.WriteString(alda.conn, "\xff\xfa\xc9"+strings.Repeat("x", 2<<20)) // it is cut off part of the way
	alda.expectEnd()
	brin.hear("Alda has lost")
	brin.do("time", "It is")
}
