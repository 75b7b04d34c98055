package e2e

import (
	"bufio"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"fivefold/internal/testenv"
)

const (
	doGMCP, doMSSP, doMCCP, dontMCCP = "\xff\xfd\xc9", "\xff\xfd\x46", "\xff\xfd\x56", "\xff\xfe\x56"
	willNAWS, willTType              = "\xff\xfb\x1f", "\xff\xfb\x18"
)

func subnegotiation(option byte, payload string) string {
	return string([]byte{255, 250, option}) + payload + "\xff\xf0"
}

func gmcp(message string) string { return subnegotiation(201, message) }
func naws(size string) string    { return willNAWS + subnegotiation(31, size) }
func mtts(bits int) string       { return willTType + subnegotiation(24, fmt.Sprint("\x00MTTS ", bits)) }

// write sends bytes as they are.
func (p *player) write(raw string) {
	p.t.Helper()
	_, err := io.WriteString(p.conn, raw)
	check(p.t, err)
}

// serveSmall is the shipped rules with the rooms of doors.yaml alone, which start quickly and can be rebooted.
func serveSmall(t *testing.T, data string, flags ...string) *server {
	t.Helper()
	game := t.TempDir()
	for _, folder := range []string{"classes", "configs", "helps"} {
		check(t, os.CopyFS(filepath.Join(game, folder), os.DirFS(filepath.Join(testenv.Root(t), folder))))
	}
	check(t, os.Mkdir(filepath.Join(game, "areas"), 0o700))
	check(t, os.WriteFile(filepath.Join(game, "areas", "doors.yaml"), readFile(t, fixture(t, "doors.yaml")), 0o600))
	return serve(t, data, append([]string{"--game", game, "--start-room", "doors:hall"}, flags...)...)
}

// admin makes a character, who claims the game.
func (s *server) admin(name string) *player {
	s.t.Helper()
	p := s.create(name)
	p.do("claim "+s.stdout.expect(`claim (\w+)\n`)[1], "You are now an admin")
	return p
}

// over plays on a connection that the test has made.
func over(t *testing.T, conn net.Conn) *player {
	p := &player{output: newOutput(t, "the connection"), conn: conn}
	go func() {
		defer close(p.end)
		spellTelnet(p.output, bufio.NewReader(conn))
	}()
	return p
}

// secureServer is a server with telnet over TLS.
type secureServer struct {
	*server
	TLS  string
	pool *x509.CertPool
}

func serveTLS(t *testing.T, flags ...string) *secureServer {
	t.Helper()
	cert, key := filepath.Join(t.TempDir(), "cert.pem"), filepath.Join(t.TempDir(), "key.pem")
	s := &secureServer{pool: testenv.WriteCertificate(t, cert, key)}
	s.server = serveSmall(t, t.TempDir(), append(flags, "--tls", "127.0.0.1:0", "--tls-cert", cert, "--tls-key", key)...)
	s.TLS = regexp.MustCompile(`"tls":"(.*?)"`).FindStringSubmatch(s.stderr.String())[1]
	return s
}

// dialTo connects to one of the server's ports, and sends what goes before anything else.
func (s *server) dialTo(address, first string) net.Conn {
	s.t.Helper()
	conn := (&server{process: s.process, Telnet: address}).socket()
	_, err := io.WriteString(conn, first)
	check(s.t, err)
	return conn
}

func (s *secureServer) openTLS(proxyHeader string) *player {
	return over(s.t, tls.Client(s.dialTo(s.TLS, proxyHeader), &tls.Config{RootCAs: s.pool, ServerName: "127.0.0.1"}))
}

func TestGMCPAsMudletSpeaksIt(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	s.create("Alda").quit()
	p := s.dial()
	p.write(doGMCP + gmcp(`Core.Hello {"client":"Mudlet","version":"4.19"}`) + gmcp(`Core.Supports.Set ["Char 1","Room 1","Char.Login 1"]`))
	p.expect(`«SB 201 Char.Login.Default {"type":\["password-credentials"\]}»`)
	p.write(gmcp(`Char.Login.Credentials {"account":"Alda","password":"not it at all"}`))
	p.expect(`Char.Login.Result {"success":false,"message":"Wrong password."}`)
	p.write(gmcp(`Char.Login.Credentials {"account":"Alda","password":"` + password + `"}`))
	p.expect(`Char.Login.Result {"success":true}`)
	p.do("say unasked", "You say")
	for _, news := range []string{`Char.Name {"name":"Alda"`, `Char.Vitals {"hp":\d+,"maxhp"`, `Room.Info {"num":\d+,"name":"The Hall"`} {
		wantMatch(t, p.String(), news)
	}
	wantNoMatch(t, p.String(), `Comm\.|Fivefold\.[A-Z]`)

	p.write(gmcp(`Core.Supports.Add ["Comm.Channel 1"]`) + gmcp("Core.Ping"))
	p.expect("«SB 201 Core.Ping»")
	p.do("say asked", `Comm.Channel.Text {"channel":"say","talker":"Alda"`)
	p.quit()
	wantMatch(t, p.String(), `«SB 201 Core.Goodbye ".*saved.*"»$`)
	s.stderr.expect(`"client":"Mudlet 4.19"`)
}

func TestGMCPAgreedAfterTheLoginNeedsNoCommand(t *testing.T) {
	t.Parallel()
	p := serveSmall(t, t.TempDir()).create("Alda")
	p.write(doGMCP)
	p.expect("(?s)Char.Vitals.*Room.Info|Room.Info.*Char.Vitals")
}

func TestMSSPInBothFormsWithTrueCounts(t *testing.T) {
	t.Parallel()
	before := time.Now().Unix()
	s := serveTLS(t, "--mssp", "name=Our Town, at night", "--mssp", "CONTACT=a@example.org;minimum_age=13", "--mssp", "GENRE=")
	s.create("Alda").do("time", "It is")
	p := s.dial()
	p.write(doMSSP)
	negotiated := p.expect("«SB 70 \x01(.*?)»")[1]
	plain := regexp.MustCompile("(?s)\nMSSP-REPLY-START\n(.*)\nMSSP-REPLY-END\n").FindStringSubmatch(p.do("mssp-request", "MSSP-REPLY-END"))[1]
	wantEqual(t, "the two forms", strings.NewReplacer("\x01", "\n", "\x02", "\t").Replace(negotiated), plain)

	listing := map[string]string{}
	for line := range strings.SplitSeq(plain, "\n") {
		name, values, _ := strings.Cut(line, "\t")
		listing[name] = values
	}
	for name, want := range map[string]string{
		"NAME": "Our Town, at night", "CONTACT": "a@example.org", "MINIMUM AGE": "13", "GENRE": "", "PLAYERS": "1",
		"AREAS": "1", "ROOMS": "4", "MOBILES": "0", "PORT": portOf(t, s.Telnet), "SSL": portOf(t, s.TLS),
	} {
		wantEqual(t, name, listing[name], want)
	}
	if started, _ := strconv.ParseInt(listing["UPTIME"], 10, 64); started < before || started > time.Now().Unix() {
		t.Errorf("UPTIME is %d", started)
	}
}

func TestWrongClientFlagsAreExplained(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"--mssp PLAYERS=900":  "PLAYERS is counted by the server",
		"--mssp NAME":         "must be VARIABLE=VALUE",
		"--tls 127.0.0.1:0":   "needs --tls-cert and --tls-key",
		"--max-compressed=-1": "0 or more",
	} {
		wantMatch(t, launch(t, serveCommand(t, t.TempDir(), strings.Fields(flags)...)).expectExit(2).stderr.String(), want)
	}
	missing := launch(t, serveCommand(t, t.TempDir(), "--tls", "127.0.0.1:0", "--tls-cert", "no.pem", "--tls-key", "no.key"))
	wantMatch(t, missing.expectExit(1).stderr.String(), "TLS certificate no.pem")
}

func TestTLSSharesTheLimitsOfTelnet(t *testing.T) {
	t.Parallel()
	s := serveTLS(t, "--max-per-address", "2", "--max-compressed", "1")
	alda := s.openTLS("")
	alda.write(doMCCP)
	alda.do(createLine("Alda"), exits)
	wantMatch(t, alda.String(), "«SB 86 »")
	wantNoMatch(t, s.dial().String(), "«WILL 86»")
	extra := s.openTLS("")
	extra.expect("Too many connections")
	extra.expectEnd()
	alda.quit()
	wantMatch(t, alda.String(), "«END»$")
}

func TestColourAndLettersFollowTheClientThenThePlayer(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	p := s.create("Alda")
	for _, step := range []struct {
		client, wish, title, said string
	}{
		{mtts(5), "time", "1;36", "café"},
		{mtts(13), "time", "1;38;5;37", "café"},
		{mtts(265), "time", "1;38;2;47;168;192", "cafe"},
		{"", "colour 16", "1;36", "cafe"},
		{"", "charset utf8", "1;36", "café"},
	} {
		p.write(step.client)
		p.send(step.wish)
		p.do("look", regexp.QuoteMeta("\x1b[0;"+step.title+"mThe Hall"))
		p.do("say café", step.said)
	}
	p.quit()
	p = s.dial()
	p.write(mtts(265))
	p.do(connectLine("Alda"), regexp.QuoteMeta("\x1b[0;1;36mThe Hall"))
}

func TestAScreenReaderHearsOnePromptForEachCommand(t *testing.T) {
	t.Parallel()
	s := serveSmall(t, t.TempDir())
	brin := s.create("Brin")
	for name, first := range map[string]string{"Alda": mtts(68), "Cade": "screenreader\r\n"} {
		p := s.dial()
		p.write(first)
		p.do(createLine(name), "The Hall")
		brin.do("say one", "You say")
		brin.do("say two", "You say")
		p.expect("Brin says 'one'\nBrin says 'two'\n$")
		p.do("time", "It is")
	}
}
