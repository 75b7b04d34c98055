package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"fivefold/internal/def"
	"fivefold/internal/session"
	"fivefold/internal/text"
	"fivefold/internal/transport/telnet"
)

// The limits on what an operator adds to the listing.
const maxFacts, maxFactLength = 64, 256

// Clients is what telnet clients are offered beyond plain text.
type Clients struct {
	TLS               string // an address, or Off or empty
	CertFile, KeyFile string
	// MaxCompressed bounds the MCCP2 streams.
	MaxCompressed int
	// Facts add to the MSSP listing, or replace its defaults.
	Facts   []Fact
	Version string
}

// Fact is one value of an MSSP variable.
type Fact struct{ name, value string }

// counted are the variables that only the server can know.
var counted = []string{"PLAYERS", "UPTIME", "AREAS", "ROOMS", "MOBILES", "OBJECTS", "HELPFILES", "CLASSES", "RACES", "SKILLS", "LEVELS"}

// UnmarshalText reads NAME=VALUE. The name may be in any case, with "_" for a space.
func (f *Fact) UnmarshalText(written []byte) error {
	name, value, found := strings.Cut(string(written), "=")
	f.name, f.value = strings.ToUpper(strings.TrimSpace(strings.ReplaceAll(name, "_", " "))), strings.TrimSpace(value)
	switch {
	case !found || f.name == "":
		return fmt.Errorf("%q must be VARIABLE=VALUE, such as CONTACT=staff@example.org", written)
	case len(written) > maxFactLength || text.Clean(string(written)) != string(written):
		return fmt.Errorf("%.40q must be one line of plain text, of at most %d bytes", written, maxFactLength)
	case slices.Contains(counted, f.name):
		return fmt.Errorf("%s is counted by the server, and cannot be set", f.name)
	}
	return nil
}

// Validate reports a combination that cannot work.
func (c Clients) Validate() error {
	switch secure := !strings.EqualFold(cmp.Or(c.TLS, Off), Off); {
	case secure && (c.CertFile == "" || c.KeyFile == ""):
		return errors.New("--tls needs --tls-cert and --tls-key")
	case c.MaxCompressed < 0:
		return errors.New("--max-compressed must be 0 or more")
	case len(c.Facts) > maxFacts:
		return fmt.Errorf("--mssp may be given at most %d times", maxFacts)
	}
	return nil
}

// serveTelnet starts the plain and the secure listener.
func serveTelnet(cfg Config, d doors, l *loop, hub *session.Hub, fail context.CancelCauseFunc) {
	started, described := time.Now(), cfg.Clients.describe(d)
	plain := telnet.Config{
		Listing: func() []telnet.Variable {
			return append(count(l.game.Load(), hub.Playing(), started), described...)
		},
		Compression: telnet.NewCompression(cfg.Clients.MaxCompressed),
		Log:         cfg.Log.Logger,
	}
	secure := plain
	secure.TLS = d.certificate
	if d.telnet != nil {
		go serve(fail, func() error { return telnet.Serve(d.telnet, plain, l.monitor.Counting(hub.Serve)) })
	}
	if d.tls != nil {
		go serve(fail, func() error { return telnet.Serve(d.tls, secure, l.monitor.Counting(hub.Serve)) })
	}
}

// count gives the variables of counted, in its order.
func count(game *def.Game, players int, started time.Time) []telnet.Variable {
	numbers := []int{
		players, int(started.Unix()), len(game.Areas), len(game.Rooms), len(game.Mobs), len(game.Items),
		len(game.Helps), len(game.Classes), len(game.Races), len(game.Skills), game.Settings.Advance.TopLevel,
	}
	variables := make([]telnet.Variable, len(numbers))
	for i, n := range numbers {
		variables[i] = telnet.Variable{Name: counted[i], Values: []string{strconv.Itoa(n)}}
	}
	return variables
}

// describe gives the variables that do not change.
func (c Clients) describe(d doors) (variables []telnet.Variable) {
	compresses := strconv.Itoa(min(c.MaxCompressed, 1))
	defaults := []Fact{
		{"NAME", "Fivefold"}, {"CODEBASE", strings.TrimSpace("Fivefold " + c.Version)},
		{"PORT", portOf(d.telnet)}, {"SSL", portOf(d.tls)}, {"TLS", portOf(d.tls)},
		{"CRAWL DELAY", "-1"}, {"FAMILY", "Custom"}, {"GENRE", "Fantasy"}, {"LANGUAGE", "English"},
		{"CHARSET", "ASCII"}, {"CHARSET", "UTF-8"},
		{"ANSI", "1"}, {"UTF-8", "1"}, {"XTERM 256 COLORS", "1"}, {"XTERM TRUE COLORS", "1"}, {"VT100", "0"},
		{"GMCP", "1"}, {"MCCP", compresses}, {"MSDP", "0"}, {"MSP", "0"}, {"MXP", "0"},
	}
	defaults = slices.DeleteFunc(defaults, func(fact Fact) bool {
		return slices.ContainsFunc(c.Facts, func(given Fact) bool { return given.name == fact.name })
	})
	for _, fact := range slices.Concat(c.Facts, defaults) {
		if fact.value == "" {
			continue
		}
		at := slices.IndexFunc(variables, func(v telnet.Variable) bool { return v.Name == fact.name })
		if at < 0 {
			at, variables = len(variables), append(variables, telnet.Variable{Name: fact.name})
		}
		variables[at].Values = append(variables[at].Values, fact.value)
	}
	return variables
}

func portOf(l net.Listener) string {
	if l == nil {
		return ""
	}
	_, port := dialable(l)
	return strconv.Itoa(port)
}
