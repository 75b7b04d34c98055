package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"fivefold/internal/testenv"
)

// tinTin runs a script that ends by connecting.
func tinTin(t *testing.T, script string) *console {
	t.Helper()
	file := filepath.Join(t.TempDir(), "script.tin")
	check(t, os.WriteFile(file, []byte("#config charset utf-8\n#event {SESSION DISCONNECTED} {#end}\n"+script+"\n"), 0o600))
	return onTerminal(t, command(t, testenv.Program(t, "tt++"), "-G", file))
}

func TestTinTinSpeaksEveryProtocolOverTLS(t *testing.T) {
	t.Parallel()
	s := serveTLS(t, "--max-compressed", "1")
	c := tinTin(t, `#config {color mode} {true}
#event {IAC WILL GMCP} {#send {\xFF\xFD\xC9\}}
#event {IAC WILL MSSP} {#send {\xFF\xFD\x46\}}
#event {IAC SB GMCP Room.Info IAC SE} {#variable room {%0}}
#event {IAC SB MSSP} {#variable {listing[%0]} {%1}}
#ssl game 127.0.0.1 `+portOf(t, s.TLS))
	c.answer("Name: ", createLine("Alda"))
	c.answer(colouredPrompt, "look")
	c.expect(`38;2;47;168;192mThe Hall`)
	c.answer(colouredPrompt, "say Zażółć")
	c.expect("You say 'Zażółć'")
	c.answer(colouredPrompt, "#showme {seen $room[name] of $listing[NAME]}")
	c.expect("seen The Hall of Fivefold")
	wantNoMatch(t, s.dial().String(), "«WILL 86»") // TinTin++ has the one stream
	c.press("quit" + c.enter)
	c.expect("is saved")
	c.process.expectExit(0)
	wantNoMatch(t, c.String(), "(?i)compression error")
}

func TestTinyFugueGetsCompressedASCII(t *testing.T) {
	t.Parallel()
	s := serveTLS(t, "--max-compressed", "1")
	brin := s.create("Brin")
	for name, args := range map[string][]string{
		"Alda": {"127.0.0.1", portOf(t, s.Telnet)},
		"Cade": {"-n", "-c/connect -x 127.0.0.1 " + portOf(t, s.TLS)},
	} {
		c := onTerminal(t, command(t, testenv.Program(t, "tf5"), append([]string{"-v"}, args...)...))
		c.answer("Name: ", createLine(name))
		c.expect(colouredPrompt)
		wantNoMatch(t, s.dial().String(), "«WILL 86»")
		brin.do("say café", "You say")
		c.answer("Brin says 'cafe'", "quit")
		c.answer("(?s)is saved.*closed", "/quit -y")
		c.process.expectExit(0)
	}
}

func TestPlinkOverTelnetAndSSH(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	_, public := newKey(t)
	brin := s.create("Brin")
	brin.do("sshkey add "+public, "Password: ")
	brin.do(password, "Added") // which plink lacks, so it must fall back
	brin.quit()
	hostKey := regexp.MustCompile(`SHA256:[\w+/]+`).FindString(s.stdout.String())
	for _, args := range [][]string{
		{"-telnet", "-P", portOf(t, s.Telnet), "127.0.0.1"},
		{"-ssh", "-t", "-noagent", "-no-antispoof", "-hostkey", hostKey, "-P", portOf(t, s.SSH), "brin@127.0.0.1"},
	} {
		c := onTerminal(t, command(t, testenv.Program(t, "plink"), append([]string{"-batch"}, args...)...))
		c.answer("Name: ", "brin")
		c.answer("Password: ", password)
		c.answer(colouredPrompt, "say café")
		c.answer("You say 'café'", "quit")
		c.expect("is saved")
		c.process.expectExit(0)
		wantNoMatch(t, c.String(), password)
	}
}
