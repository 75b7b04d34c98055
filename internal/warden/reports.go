package warden

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"fivefold/internal/def"
	"fivefold/internal/link"
	"fivefold/internal/text"
)

const (
	reportsFile                    = "reports.jsonl"
	reportsFiles, reportsFileBytes = 4, 1 << 20
	maxReportLength                = 500 // characters
	// A player may make maxReports in any reportSpan.
	maxReports, reportSpan = 5, 10 * time.Minute
	// helpKind stands for the failed help look-ups, where a kind of report is asked for.
	helpKind = "help"
)

// report is one line of the reports: a report, or the clearing of the earlier one with its number.
type report struct {
	Number  int       `json:"number"`
	Time    time.Time `json:"time"`
	Player  string    `json:"player"`
	Kind    string    `json:"kind,omitempty"`
	Room    def.Ref   `json:"room,omitempty"`
	Text    string    `json:"text,omitempty"`
	Cleared bool      `json:"cleared,omitempty"`
}

func (w *Warden) report(p link.Petition) (text.Text, error) {
	now := w.config.Now()
	if utf8.RuneCountInString(p.Words) > maxReportLength {
		return "", refusal(text.F("A report has up to %d characters. Please shorten it, or send it in parts.", maxReportLength))
	}
	if wait := w.reporting.charge(p.Who, now); wait > 0 {
		return "", refusal(text.F("That is a lot of reports at once. Please send it again in %s.", inMinutes(wait)))
	}
	w.lastReport++
	r := report{Number: w.lastReport, Time: now.UTC(), Player: p.Who, Kind: p.Subject, Room: p.Room, Text: p.Words}
	return text.F("Thank you. The staff have that as report %d.", r.Number), appendTo(w.reports, r)
}

// openReports visits those that are not cleared, newest first.
func (w *Warden) openReports(visit func(report) bool) error {
	cleared := map[int]bool{}
	return readBack(w.reports, func(r report) bool {
		if r.Cleared {
			cleared[r.Number] = true
		}
		return cleared[r.Number] || visit(r)
	})
}

func (w *Warden) listReports(kind string) (text.Text, error) {
	if kind == helpKind {
		return w.listMisses(), nil
	}
	if !slices.Contains([]string{"", "bug", "typo", "idea"}, kind) {
		return "", refusal("The kinds are bug, typo, idea and help. To clear a report, type: reports clear NUMBER")
	}
	var list listing
	err := w.openReports(func(r report) bool {
		return kind != "" && r.Kind != kind ||
			list.offer(fmt.Sprintf("#%d %s, %s, %s in %s: %s", r.Number, r.Kind, stamp(r.Time), r.Player, r.Room, r.Text))
	})
	return list.text("No reports found."), err
}

func (w *Warden) clearReport(p link.Petition) (text.Text, error) {
	if p.Subject == helpKind {
		return w.clearMisses()
	}
	number, _ := strconv.Atoi(strings.TrimPrefix(p.Subject, "#")) // no report is number 0
	found := false
	err := w.openReports(func(r report) bool {
		found = r.Number == number
		return !found
	})
	switch {
	case err != nil:
		return "", err
	case !found:
		return "", refusal("No open report has that number.")
	}
	clearing := report{Number: number, Time: w.config.Now().UTC(), Player: p.Who, Cleared: true}
	return text.F("Report %d is cleared.", number), appendTo(w.reports, clearing)
}
