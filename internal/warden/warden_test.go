package warden

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
)

// rig is a warden on a fake clock, with connections 1, 2, 3 and 4 for the admins Alda and Cato, Brin and a stranger.
type rig struct {
	*Warden
	t        *testing.T
	dir      string
	now      time.Time
	expelled []link.ConnID
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	r := &rig{t: t, dir: t.TempDir(), now: time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC)}
	r.check(r.open())
	return r
}

func (r *rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) open() (err error) {
	load := func(string) (*record.Player, error) { return &record.Player{Rank: "player"}, nil }
	if r.Warden, err = Open(Config{Dir: r.dir, Load: load, Now: func() time.Time { return r.now }, Log: zerolog.Nop()}); err == nil {
		r.Connections = r
	}
	return err
}

func (r *rig) Address(id link.ConnID) netip.Addr {
	return netip.MustParseAddr([]string{1: "::ffff:198.51.100.1", "2001:db8:1::2", "203.0.113.3", "203.0.113.4"}[id])
}

func (r *rig) Expel(reason func(link.ConnID, netip.Addr, string) text.Text) int {
	r.expelled = nil
	for i, name := range []string{"Alda", "Cato", "Oldname", ""} {
		if id := link.ConnID(i + 1); reason(id, r.Address(id), name) != "" {
			r.expelled = append(r.expelled, id)
		}
	}
	return len(r.expelled)
}

// ask petitions as Alda, and expects a part of the answer.
func (r *rig) ask(plea link.Plea, subject, words, want string) string {
	r.t.Helper()
	told := r.Rule(link.Petition{Who: "Alda", Rank: def.Admin, Plea: plea, Subject: subject, Words: words, Playing: []link.Presence{
		{Name: "Alda", Rank: def.Admin, Conn: 1}, {Name: "Cato", Rank: def.Admin, Conn: 2}, {Name: "Brin", Rank: def.Builder, Conn: 3},
	}}).Text.Unstyled()
	if !strings.Contains(told, want) {
		r.t.Errorf("%q %q: want %q, got:\n%s", subject, words, want, told)
	}
	return told
}

func (r *rig) wantBanned(addr, name string, want bool) {
	r.t.Helper()
	if why := r.Banned(netip.MustParseAddr(addr), name); (why != "") != want {
		r.t.Errorf("%s %q: banned is not %t: %s", addr, name, want, why)
	}
}

func (r *rig) take(ready link.Ready) {
	r.Take(ready, func(errand func()) { errand() }, func(m link.Message) { r.t.Errorf("%v answers nothing", m) })
}

func (r *rig) act(lines ...string) {
	var ready link.Ready
	for _, line := range lines {
		ready.Logs = append(ready.Logs, link.Log{Message: link.StaffCommand, Fields: []link.Field{{Key: "line", Value: line}}})
	}
	r.take(ready)
}

func TestRangesHoldTheirAddressesHoweverWritten(t *testing.T) {
	r := newRig(t)
	for _, target := range []string{"192.0.2.77/25", "::ffff:192.0.2.200", "2001:DB8:7::1/64", "fe80::1%eth0"} {
		r.ask(link.Ban, target, "bots", "is banned for good.")
	}
	r.check(r.open())
	for addr, want := range map[string]bool{
		"192.0.2.0": true, "::ffff:192.0.2.127": true, "192.0.2.128": false, "192.0.2.200": true,
		"2001:db8:7::ffff": true, "2001:db8:7:1::": false, "fe80::1%eth1": true,
	} {
		r.wantBanned(addr, "", want)
	}
}

func TestBadBansAreRefused(t *testing.T) {
	r := newRig(t)
	for _, c := range [][3]string{
		{"10.0.0.0/15", "x", "too wide"}, {"2001::/31", "x", "too wide"}, {"::ffff:0:0/96", "x", "too wide"}, {"::ffff:0:0/80", "x", "too wide"},
		{"example.org", "x", "not a name"}, {"192.0.2.0/33", "x", "not a name"},
		{"198.51.100.0/24", "x", "your own"}, {"2001:db8::/32", "x", "does not rank below"}, {"cato", "x", "does not rank below"},
		{"brin", "0m x", "A time is"}, {"brin", "99999999999w x", "A time is"}, {"brin", "7d", "Give a reason"},
		{"brin", strings.Repeat("é", maxReason+1), "Give a reason"},
	} {
		r.ask(link.Ban, c[0], c[1], c[2])
	}
	r.ask(link.ListBans, "", "", "No bans")
}

func TestABanExpelsWhomItHolds(t *testing.T) {
	r := newRig(t)
	for target, want := range map[string]string{"brin": "[3]", "oldname": "[]", "203.0.113.0/24": "[3 4]"} {
		if r.ask(link.Ban, target, "spam", "is banned"); fmt.Sprint(r.expelled) != want {
			t.Errorf("a ban on %s expelled %v, want %s", target, r.expelled, want)
		}
	}
}

func TestBansAndTheLockOutliveARestartAndBansExpire(t *testing.T) {
	r := newRig(t)
	r.ask(link.Ban, "brin", "spam", "for good")
	r.ask(link.Ban, "BRIN", "2h spam", "until 2030-03-01 14:00 UTC. This replaces")
	r.ask(link.LockGame, "all", "", "all but the staff")
	r.check(r.open())
	if newcomers, players := r.Locked(); !newcomers || !players {
		t.Error("the lock was lost")
	}
	r.now = r.now.Add(2*time.Hour - time.Second)
	r.wantBanned("192.0.2.1", "brin", true)
	r.now = r.now.Add(time.Second)
	r.wantBanned("192.0.2.1", "brin", false)
	r.ask(link.ListBans, "", "", "No bans")
	info, err := os.Stat(filepath.Join(r.dir, stateFile))
	if r.check(err); runtime.GOOS != "windows" && info.Mode().Perm() != fileMode {
		t.Errorf("the file's mode is %v", info.Mode())
	}
}

func TestADamagedFileStopsTheStart(t *testing.T) {
	r := newRig(t)
	for content, want := range map[string]string{
		``: "is damaged", `{"format":1,"lo`: "is damaged", `{}`: "no format", `{"format":2,"bans":7}`: "a newer Fivefold",
		`{"format":1,"lock":"off","banz":[]}`: "banz", `{"format":1,"lock":"on"}`: "its lock",
		`{"format":1,"lock":"off","bans":[{}]}`: "ban 1", `{"format":1,"lock":"off","bans":[{"range":"0.0.0.0/0"}]}`: "ban 1",
	} {
		r.check(os.WriteFile(filepath.Join(r.dir, stateFile), []byte(content), fileMode))
		if told := fmt.Sprint(r.open()); !strings.Contains(told, want) || !strings.Contains(told, stateFile) || strings.Contains(told, "\n") {
			t.Errorf("%s: want %q, got %s", content, want, told)
		}
	}
}

func TestAFailingDiskChangesNothingAndTheAuditCatchesUp(t *testing.T) {
	r := newRig(t)
	r.check(os.Remove(r.dir))
	r.act("goto inn")
	r.ask(link.Ban, "brin", "spam", "nothing has changed")
	r.wantBanned("192.0.2.1", "brin", false)
	r.ask(link.Report, "bug", "it sticks", "nothing has changed")
	r.check(os.Mkdir(r.dir, 0o700))
	r.ask(link.SearchAudit, "", "", "goto inn")
}

func TestTheAuditLogIsBoundedAndOutlivesATornLine(t *testing.T) {
	r := newRig(t)
	r.check(os.WriteFile(r.audit.path, []byte(`{"time":"20`), fileMode))
	r.act("tick first")
	r.ask(link.SearchAudit, "FIRST tick", "", "tick first")
	r.audit.maxBytes, r.audit.files = 1, 3
	r.act("tick second")
	r.act("tick third")
	r.act("tick fourth")
	if told := r.ask(link.SearchAudit, "", "", "tick"); !strings.HasSuffix(told, "second") || strings.Count(told, "\n") != 2 {
		t.Errorf("after rotation:\n%s", told)
	}
	r.act(strings.Fields(strings.Repeat("tick ", maxListed+1))...)
	if told := r.ask(link.SearchAudit, "", "", "There are more"); strings.Count(told, "tick") != maxListed {
		t.Errorf("the list is not bounded:\n%s", told)
	}
}

func TestReportsAreLimitedAndKeepTheirNumbers(t *testing.T) {
	r := newRig(t)
	r.ask(link.Report, "bug", strings.Repeat("é", maxReportLength+1), "shorten")
	for range maxReports {
		r.ask(link.Report, "bug", "it sticks", "Thank you")
	}
	r.now = r.now.Add(reportSpan - time.Second)
	r.ask(link.Report, "bug", "it sticks", "in 1 minute")
	r.now = r.now.Add(time.Second)
	r.ask(link.Report, "typo", "a slip", "report 6")
	r.ask(link.ClearReport, "6", "", "is cleared")
	r.check(r.open())
	r.ask(link.ListReports, "typo", "", "No reports")
	r.ask(link.Report, "idea", "cheese", "report 7")
}

func TestAFloodOfTopicsKeepsTheCommonOnes(t *testing.T) {
	r := newRig(t)
	miss := func(topic string) {
		r.take(link.Ready{Petitions: []link.Petition{{Plea: link.MissHelp, Subject: topic}}})
	}
	miss(strings.Repeat("é", 50))
	miss(strings.Repeat("é", 60))
	for i := range maxTopics + 10 {
		miss(fmt.Sprint(i))
	}
	r.Flush()
	r.check(r.open())
	r.ask(link.ListReports, "help", "", "2 times: "+strings.Repeat("é", maxTopicLength)+"\n")
	if kept := len(r.inbox.misses); kept != maxTopics {
		t.Errorf("%d topics are kept", kept)
	}
}

func TestGuessesAtTheCodeAreLimited(t *testing.T) {
	r := newRig(t)
	r.ask(link.Claim, "", "", "nothing to claim")
	code := r.OfferClaim()
	for range maxGuesses {
		r.ask(link.Claim, "guess", "", "not the code")
	}
	r.ask(link.Claim, code, "", "too many tries")
	r.now = r.now.Add(guessSpan)
	r.ask(link.Claim, strings.ToLower(code), "", "now an admin")
	r.ask(link.Claim, code, "", "nothing to claim")
}
