// Package warden keeps what moderation needs, in plain files: bans, the lock,
// the audit log, reports and the claim code. It rules on the game's petitions.
package warden

import (
	"errors"
	"fmt"
	"net/netip"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"fivefold/internal/link"
	"fivefold/internal/record"
	"fivefold/internal/text"
)

// maxListed bounds the rows of any list.
const maxListed = 100

// Config is what a [Warden] needs.
type Config struct {
	Dir string // the data folder, which exists
	// Load reads a saved player; nil, nil if there is none.
	Load func(name string) (*record.Player, error)
	Now  func() time.Time
	Log  zerolog.Logger
}

// Connections are the live connections.
type Connections interface {
	// Address is where a connection comes from; the zero value if it has gone.
	Address(link.ConnID) netip.Addr
	// Expel ends each connection for which reason gives one, and counts them.
	// The name is the one that it logs in by, if any.
	Expel(reason func(id link.ConnID, addr netip.Addr, name string) text.Text) int
}

// Warden is the moderation of one game. Any goroutine may use it.
type Warden struct {
	config Config
	// Connections, if there are any to watch, is set before the first petition.
	Connections Connections

	// state is replaced and never changed, so that a login does not wait for the disk.
	state atomic.Pointer[state]
	inbox inbox

	mu                 sync.Mutex // held over the disk
	audit, reports     journal
	lastReport         int
	code               string // empty once claimed
	reporting, guesses allowance
}

// Open reads the warden's files. It makes none until there is something to keep.
func Open(config Config) (*Warden, error) {
	w := &Warden{
		config:    config,
		audit:     journal{path: filepath.Join(config.Dir, auditFile), maxBytes: auditFileBytes, files: auditFiles},
		reports:   journal{path: filepath.Join(config.Dir, reportsFile), maxBytes: reportsFileBytes, files: reportsFiles},
		reporting: allowance{limit: maxReports, span: reportSpan},
		guesses:   allowance{limit: maxGuesses, span: guessSpan},
	}
	s, err := readState(filepath.Join(config.Dir, stateFile))
	if err != nil {
		return nil, err
	}
	w.state.Store(s)
	w.readMisses()
	err = readBack(w.reports, func(r report) bool {
		w.lastReport = max(w.lastReport, r.Number)
		return true
	})
	if err != nil {
		return nil, fmt.Errorf("cannot read the reports: %w", err)
	}
	return w, nil
}

// Take picks out the warden's share of a step of the engine. It never waits:
// whatever needs the disk is handed to errand, to be run elsewhere.
func (w *Warden) Take(ready link.Ready, errand func(func()), answer func(link.Message)) {
	now, due := w.config.Now(), false
	for _, entry := range ready.Logs {
		if entry.Message == link.StaffCommand {
			a := actionOf(entry, now)
			due = a.Outcome != link.OutcomeReferred && w.inbox.addAction(a) || due
		}
	}
	for _, p := range ready.Petitions {
		if p.Plea == link.MissHelp {
			due = w.inbox.addMiss(p.Subject, now) || due
		} else {
			errand(func() { answer(w.Rule(p)) })
		}
	}
	if due {
		errand(w.Flush)
	}
}

// Flush writes what waits in memory. A server calls it as it stops.
func (w *Warden) Flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.writeActions()
	if err := w.writeMisses(); err != nil {
		w.config.Log.Error().Err(err).Msg("cannot save the failed help look-ups")
	}
}

// refusal is a no, in words for whoever asked.
type refusal text.Text

func (r refusal) Error() string { return string(r) }

// Rule does what a petition asks, or says why not.
func (w *Warden) Rule(p link.Petition) link.Ruling {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.writeActions()
	told, err := w.consider(p)
	outcome := link.OutcomeDone
	if why, refused := errors.AsType[refusal](err); refused {
		told, outcome = text.Text(why), link.OutcomeRefused
	} else if err != nil {
		w.config.Log.Error().Err(err).Str("player", p.Who).Msg("the warden could not do what was asked")
		told, outcome = "That could not be done, and nothing has changed. The server's log says why.", link.OutcomeFailed
	}
	if p.Line != "" {
		w.record(p.Who, p.Line, outcome)
	}
	return link.Ruling{ID: p.ID, Who: p.Who, Plea: p.Plea, Granted: err == nil, Text: told}
}

func (w *Warden) consider(p link.Petition) (told text.Text, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	switch p.Plea {
	case link.Ban:
		return w.ban(p)
	case link.Unban:
		return w.unban(p.Subject)
	case link.ListBans:
		return w.listBans(p.Subject), nil
	case link.LockGame:
		return w.setLock(p.Subject)
	case link.SearchAudit:
		return w.searchAudit(p.Subject)
	case link.Report:
		return w.report(p)
	case link.ListReports:
		return w.listReports(p.Subject)
	case link.ClearReport:
		return w.clearReport(p)
	case link.VetName:
		if notice := w.Banned(netip.Addr{}, p.Subject); notice != "" {
			return "", refusal("Nobody could log in by that name. " + notice)
		}
		return "", nil
	case link.Claim:
		return w.claim(p)
	}
	return "", fmt.Errorf("there is no plea %d", p.Plea)
}

func stamp(t time.Time) string { return t.UTC().Format("2006-01-02 15:04 UTC") }

// listing gathers the rows that hold every word of a search, up to [maxListed].
type listing struct {
	search string
	rows   []text.Text
	more   bool
}

// offer reports whether there is room to go on. A row may come from a file that was edited, so it is cleaned.
func (l *listing) offer(row string) bool {
	lower := strings.ToLower(row)
	for word := range strings.FieldsSeq(strings.ToLower(l.search)) {
		if !strings.Contains(lower, word) {
			return true
		}
	}
	if l.more = len(l.rows) == maxListed; !l.more {
		l.rows = append(l.rows, text.Text(text.Clean(row)))
	}
	return !l.more
}

func (l *listing) text(none text.Text) text.Text {
	switch {
	case len(l.rows) == 0:
		return none
	case l.more:
		return text.F("%s\nThere are more; only the first %d are shown.", text.Join(l.rows, "\n"), maxListed)
	}
	return text.Join(l.rows, "\n")
}
