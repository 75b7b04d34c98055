package telnet

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/link"
	"fivefold/internal/session"
	"fivefold/internal/text"
)

const (
	will, wont, do, dont = "\xff\xfb", "\xff\xfc", "\xff\xfd", "\xff\xfe"
	sb, se, ga, eor      = "\xff\xfa", "\xff\xf0", "\xff\xf9", "\xff\xef"

	eightBit, echo, sga, mark, ttype, record, naws, gmcp = "\x00", "\x01", "\x03", "\x06", "\x18", "\x19", "\x1f", "\xc9"

	charsets, mssp, mccp, msdp = "\x2a", "\x46", "\x56", "\x45"

	offers     = do + eightBit + will + record + do + naws + do + ttype + will + charsets + will + gmcp
	askCharset = sb + charsets + "\x01;UTF-8;US-ASCII;ASCII" + se
	askType    = sb + ttype + "\x01" + se
)

func names(all ...string) string {
	out := will + ttype
	for _, name := range all {
		out += sb + ttype + "\x00" + name + se
	}
	return out
}

type outcome struct {
	Lines    []string // an error is its text in brackets
	Sent     string
	Terminal session.Terminal
	Asides   []session.Aside
}

func opened() *protocol {
	p := newProtocol(&Config{})
	p.Flush(nil)
	return p
}

func feed(p *protocol, packets ...string) (o outcome) {
	for _, packet := range packets {
		for in := []byte(packet); len(in) > 0; {
			n, typed, ok, err := p.Decode(in)
			in = in[n:]
			o.Sent += string(p.Flush(nil))
			o.Terminal = p.Terminal()
			if aside, isAside := errors.AsType[session.Aside](err); isAside {
				o.Asides = append(o.Asides, aside)
			} else if err != nil {
				o.Lines = append(o.Lines, "("+err.Error()+")")
			} else if ok {
				o.Lines = append(o.Lines, typed)
			}
			if errors.Is(err, ErrSubnegotiationTooLong) {
				return o
			}
		}
	}
	return o
}

func bytewise(s string) (packets []string) {
	for i := range len(s) {
		packets = append(packets, s[i:i+1])
	}
	return packets
}

var described = []session.Aside{{Described: true}}

var inputs = []struct {
	name, in string
	want     outcome
}{
	{"line endings", "a\nb\r\x00c\r\nd\r", outcome{Lines: []string{"a", "b", "c", "d"}}},
	{"a command inside an ending", "a\r\xff\xf1\nb\n", outcome{Lines: []string{"a", "b"}}},
	{"wide text", "say Zażółć 火锅\r\n", outcome{Lines: []string{"say Zażółć 火锅"}}},
	{"a doubled 255", "\xff\xff\xe9\n", outcome{Lines: []string{"ÿé"}}},
	{"keys", "Bx\b\x1b[Aob\n", outcome{Lines: []string{"Bob"}}},
	{"EC and EL", "no\xff\xf8yes火\xff\xf7\n", outcome{Lines: []string{"yes"}}},
	{"AYT", "\xff\xf6", outcome{Sent: "[Yes]\r\n"}},
	{"Ctrl-C twice", "no\xff\xf4" + do + mark + do + mark + "\n", outcome{Lines: []string{""}, Sent: wont + mark + wont + mark}},
	{"size", will + naws + sb + naws + "\x00\x50\x00\x18" + se + "say hi\n",
		outcome{Lines: []string{"say hi"}, Terminal: session.Terminal{Width: 80, Height: 24}}},
	{"size 255", sb + naws + "\x00\xff\xff\x00\x50" + se, outcome{Terminal: session.Terminal{Width: 255, Height: 80}}},
	{"size 255, not doubled", sb + naws + "\x00\xff\x00\x50" + se + "a\n",
		outcome{Lines: []string{"a"}, Terminal: session.Terminal{Width: 255, Height: 80}}},
	{"short size", sb + naws + "\x00\x50" + se, outcome{}},
	{"unknown subnegotiation", "a" + sb + gmcp + "x\r\ny" + se + "b\n", outcome{Lines: []string{"ab"}}},
	{"abandoned subnegotiation", sb + naws + "\x00" + do + sga + "a\n", outcome{Lines: []string{"a"}, Sent: wont + sga}},
	{"agreeing again", do + record + do + record + will + naws + will + naws, outcome{}},
	{"declining", dont + record + wont + naws + wont + ttype + dont + gmcp, outcome{}},
	{"changing its mind", do + record + dont + record + dont + record + do + record, outcome{Sent: wont + record + will + record}},
	{"uninvited", do + msdp + do + msdp + will + gmcp + will + gmcp + do + naws + do + mssp + do + mccp,
		outcome{Sent: wont + msdp + dont + gmcp + wont + naws + wont + mssp + wont + mccp}},
	{"binary input only", will + eightBit + do + eightBit + "ą\n", outcome{Lines: []string{"ą"}, Sent: wont + eightBit}},
	{"plink", will + naws + will + "\x20" + will + ttype + will + "\x27" + do + echo + will + sga + do + sga,
		outcome{Sent: dont + "\x20" + askType + dont + "\x27" + wont + echo + dont + sga + wont + sga}},
	{"xterm", names("XTERM", "xterm"), asked(2, session.Terminal{Colour: true, Program: "XTERM"})},
	{"256 colours by name", names("xterm-256color"), asked(2, session.Terminal{Colour: true, Depth: text.Colours256, Program: "XTERM-256COLOR"})},
	{"dumb", names("dumb", "UNKNOWN", "UNKNOWN"), asked(3, session.Terminal{Program: "DUMB"})},
	{"Windows telnet", names("ANSI"), asked(1, session.Terminal{Colour: true, Program: "ANSI"})},
	{"TinyFugue", names("TINYFUGUE", "ANSI-ATTR", "ANSI", "UNKNOWN", "UNKNOWN"), asked(5, session.Terminal{Colour: true, ASCII: true, Program: "TINYFUGUE"})},
	{"TinTin++", names("TINTIN++", "xterm", "MTTS 271"), asked(3, session.Terminal{Colour: true, Depth: text.TrueColour, Program: "TINTIN++"})},
	{"MTTS with 256 colours", names("MTTS 13"), asked(1, session.Terminal{Colour: true, Depth: text.Colours256})},
	{"MTTS with nothing", names("CLIENT", "XTERM-256COLOR", "MTTS 2"), asked(3, session.Terminal{ASCII: true, Program: "CLIENT"})},
	{"MTTS with a screen reader", names("MTTS 68"), outcome{Sent: askType, Terminal: session.Terminal{ScreenReader: true}, Asides: described}},
	{"endless names", names(strings.Split("abcdefghijkl", "")...), asked(maxTerminalTypes, session.Terminal{Colour: true, Program: "A"})},

	{"UTF-8 accepted, whatever MTTS says", do + charsets + sub(charsets, "\x02utf-8") + names("MTTS 0"), outcome{Sent: askCharset + askType}},
	{"ASCII accepted", do + charsets + sub(charsets, "\x02US-ASCII"), outcome{Sent: askCharset, Terminal: session.Terminal{ASCII: true}}},
	{"every charset rejected", do + charsets + sub(charsets, "\x03"), outcome{Sent: askCharset, Terminal: session.Terminal{ASCII: true}}},
	{"a rejection of no request", sub(charsets, "\x03") + will + charsets + sub(charsets, "\x03") + sub(charsets, ""), outcome{Sent: do + charsets}},
	{"the client's own request", will + charsets + sub(charsets, "\x01[TTABLE]\x01 ascii utf-8 KOI8-R"), outcome{Sent: do + charsets + sub(charsets, "\x02utf-8")}},
	{"a request for what we lack", will + charsets + sub(charsets, "\x01;KOI8-R"),
		outcome{Sent: do + charsets + sub(charsets, "\x03"), Terminal: session.Terminal{ASCII: true}}},
	{"requests that cross", do + charsets + sub(charsets, "\x01;ASCII") + sub(charsets, "\x02UTF-8"), outcome{Sent: askCharset + sub(charsets, "\x03")}},
	{"a translation table", do + charsets + sub(charsets, "\x04\x01x"),
		outcome{Sent: askCharset + sub(charsets, "\x05"), Terminal: session.Terminal{ASCII: true}}},

	{"GMCP before it is agreed", sub(gmcp, "Core.Ping"), outcome{}},
	{"GMCP and back", do + gmcp + dont + gmcp, outcome{Sent: wont + gmcp, Asides: append(described, described...)}},
	{"hello", talk(`core.hello {"Client":"Mud\u001blet","Version":"4.19"}`), outcome{Terminal: session.Terminal{News: true, Program: "Mudlet 4.19"}, Asides: described}},
	{"ping", talk("Core.Ping 120", "CORE.PING"), talked(sub(gmcp, "Core.Ping") + sub(gmcp, "Core.Ping"))},
	{"keep alive", talk("Core.KeepAlive"), talked("", session.Aside{Alive: true})},
	{"supports", talk(`Core.Supports.Set ["Char 1"]`), talked("", described...)},
	{"a saved login", talk(`Core.Supports.Set ["Char.Login 1"]`, `Core.Supports.Add ["char.login 1"]`, `Char.Login.Credentials {"account":"Alda","password":" a b"}`),
		talked(sub(gmcp, `Char.Login.Default {"type":["password-credentials"]}`), described[0], described[0], session.Aside{Name: "Alda", Password: " a b"})},
	{"no saved login", talk("Char.Login.Credentials {}"), talked("")},
	{"malformed GMCP", talk("", " ", "Core.Hello", "Core.Hello [", "Core.Supports.Set null", `Core.Supports.Add {"a":1}`, "Core.Supports.Set [1]",
		`Char.Login.Credentials {"account":1}`, "No.Such 1", "Core.Supports.Set "+strings.Repeat("[", 50)), talked("")},
}

func asked(times int, t session.Terminal) outcome {
	return outcome{Sent: strings.Repeat(askType, times), Terminal: t}
}

func TestInputSplitAtEveryByte(t *testing.T) {
	for _, tt := range inputs {
		t.Run(tt.name, func(t *testing.T) {
			splits := [][]string{bytewise(tt.in)}
			for i := range len(tt.in) {
				splits = append(splits, []string{tt.in[:i], tt.in[i:]})
			}
			for _, packets := range splits {
				if diff := cmp.Diff(tt.want, feed(opened(), packets...)); diff != "" {
					t.Fatalf("as %q (-want +got):\n%s", packets, diff)
				}
			}
		})
	}
}

func TestSubnegotiationLimit(t *testing.T) {
	longest := sb + gmcp + strings.Repeat("x", MaxSubnegotiation)
	got := feed(opened(), longest+se+"a\n"+longest+"x"+se+"b\n").Lines
	if want := []string{"a", "(telnet subnegotiation longer than 8192 bytes)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOutput(t *testing.T) {
	// A step is what the client sends, then a frame, and all that the server sends for both.
	type step struct {
		in    string
		frame session.Frame
		want  string
	}
	prompt := session.Frame{Prompt: "> "}
	secret := session.Frame{Prompt: "? ", Input: session.InputSecret}
	news := session.Frame{Body: session.Body{"Hi\n"}, Prompt: "> "}
	quiet := session.Frame{Body: session.Body{"Hi\n"}, Prompt: "> ", Quiet: true}
	red := session.Frame{Body: session.Body{text.Markup("<red>é</>\n")}}
	for name, steps := range map[string][]step{
		"a fresh line only without Enter": {
			{"", news, "Hi\r\n> " + ga},
			{"lo", news, "\r\nHi\r\n> " + ga},
			{"ok\r\n", news, "Hi\r\n> " + ga},
			{"", session.Frame{Body: session.Body{"Bye\n"}}, "\r\nBye\r\n"},
		},
		"end of record": {{do + record, prompt, "> " + eor}, {dont + record + "\n", prompt, wont + record + "> " + ga}},
		"a password": {
			{"", secret, will + echo + "? " + ga},
			{do + echo + "wrong\r\n", secret, "\r\n? " + ga},
			{"right\r\n", prompt, wont + echo + "\r\n> " + ga},
			{dont + echo + "look\r\n", prompt, "> " + ga},
		},
		"echo is never acknowledged": {
			{"", secret, will + echo + "? " + ga},
			{"a\n", prompt, wont + echo + "\r\n> " + ga},
			{"b\n", secret, will + echo + "? " + ga},
		},
		"echo is acknowledged late": {
			{"", secret, will + echo + "? " + ga},
			{"a\n", prompt, wont + echo + "\r\n> " + ga},
			{"b\n", secret, will + echo + "? " + ga},
			{do + echo + dont + echo + do + echo + "c\n", prompt, wont + echo + will + echo + wont + echo + "\r\n> " + ga},
		},
		"echo is refused":  {{"", secret, will + echo + "? " + ga}, {dont + echo + "a\n", prompt, "> " + ga}},
		"a silent client":  {{"", red, "é\r\n"}},
		"colour by wish":   {{"", session.Frame{Body: red.Body, Colour: link.ColourOn}, "\x1b[0;31mé\x1b[0m\r\n"}},
		"ANSI, not UTF-8":  {{names("MTTS 1"), red, askType + "\x1b[0;31me\x1b[0m\r\n"}},
		"ASCII by wish":    {{"", session.Frame{Body: session.Body{"é\n"}, Charset: link.CharsetASCII}, "e\r\n"}},
		"UTF-8 by wish":    {{names("MTTS 0"), session.Frame{Body: session.Body{"é\n"}, Charset: link.CharsetUTF8}, askType + "é\r\n"}},
		"depth by wish":    {{"", session.Frame{Body: session.Body{text.Markup("<#f80>a")}, Colour: link.Colour256}, "\x1b[0;38;5;208ma\x1b[0m"}},
		"a quiet prompt":   {{"", prompt, "> " + ga}, {"", quiet, "\r\nHi\r\n"}, {"", quiet, "Hi\r\n"}},
		"no IAC from text": {{"", session.Frame{Body: session.Body{"a\xff\xfb\x01ÿ\n"}}, "aÿ\r\n"}},
		"wrapping": {{sb + naws + "\x00\x14\x00\x00" + se, session.Frame{Body: session.Body{"one two three four five\n"}},
			"one two three four\r\nfive\r\n"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := opened()
			for i, s := range steps {
				if got := feed(p, s.in).Sent + string(p.Encode(nil, s.frame)); got != s.want {
					t.Errorf("step %d sent %q, want %q", i, got, s.want)
				}
			}
		})
	}
}

func TestEnterBeforeThePromptDoesNotEndItsLine(t *testing.T) {
	p, in := opened(), []byte("a\r\nb\r\n")
	n, _, _, _ := p.Decode(in)
	p.Encode(nil, session.Frame{Prompt: "> "})
	feed(p, string(in[n:]))
	if got := string(p.Encode(nil, session.Frame{Body: session.Body{"Hi\n"}})); got != "\r\nHi\r\n" {
		t.Errorf("sent %q", got)
	}
}

// Two ends follow the Q method while one changes its mind in every pattern, with
// answers held up for every length of time. They must fall silent and agree.
func TestAgreementSettles(t *testing.T) {
	hear := func(a agreement, sig signal) (agreement, signal) {
		if sig == sendYes {
			return a.heardYes(true)
		}
		return a.heardNo()
	}
	const steps = 6
	for pattern := range 1 << (2 * steps) {
		var us, them agreement
		var wish bool
		var sig signal
		for i := range steps + 2 {
			if i < steps {
				var next signal
				wish = pattern>>(2*i)&1 == 1
				if us, next = us.ask(wish); next != sendNothing {
					sig = next
				}
			}
			if deliver := i >= steps || pattern>>(2*i)&2 != 0; deliver && sig != sendNothing {
				them, sig = hear(them, sig)
				us, sig = hear(us, sig)
			}
		}
		if sig != sendNothing || us != them || (us == yes) != wish {
			t.Fatalf("pattern %b: wished %v, ended with %d and %d, sending %d", pattern, wish, us, them, sig)
		}
	}
}

func FuzzProtocol(f *testing.F) {
	for _, tt := range inputs {
		f.Add(tt.in)
	}
	f.Fuzz(func(t *testing.T, in string) {
		p := opened()
		whole := feed(p, in)
		if diff := cmp.Diff(whole, feed(opened(), bytewise(in)...)); diff != "" {
			t.Fatalf("splitting changed the outcome:\n%s", diff)
		}
		for _, typed := range whole.Lines {
			if !utf8.ValidString(typed) || len(typed) > session.MaxLine || strings.ContainsFunc(typed, func(r rune) bool { return r < ' ' }) {
				t.Errorf("unclean line %q", typed)
			}
		}
		if len(whole.Sent) > len(askCharset)*len(in)/len(do+charsets) || len(p.parser.payload) > MaxSubnegotiation {
			t.Errorf("%d bytes in: sent %d, holding %d", len(in), len(whole.Sent), len(p.parser.payload))
		}
		out := p.Encode(nil, session.Frame{Prompt: "> "})
		if !bytes.HasSuffix(out, []byte(ga)) && !bytes.HasSuffix(out, []byte(eor)) {
			t.Errorf("unmarked prompt %q", out)
		}
	})
}

func BenchmarkEncode(b *testing.B) {
	p := opened()
	frame := session.Frame{Body: session.Body{text.Text(strings.Repeat("A line of the description of a room.\n", 6))}, Prompt: "> "}
	var buf []byte
	b.ReportAllocs()
	for b.Loop() {
		buf = p.Encode(buf[:0], frame)
	}
}

func sub(option, payload string) string { return sb + option + payload + se }

// talk agrees to GMCP and sends these messages, and talked is what comes of that.
func talk(messages ...string) string {
	out := do + gmcp
	for _, message := range messages {
		out += sub(gmcp, message)
	}
	return out
}

func talked(sent string, asides ...session.Aside) outcome {
	return outcome{Sent: sent, Terminal: session.Terminal{News: true}, Asides: slices.Concat(described, asides)}
}
