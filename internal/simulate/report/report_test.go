package report_test

import (
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivefold/internal/simulate/report"
)

// build takes so many minutes over each level of each band of ten.
func build(name string, kind report.Kind, minutes ...float64) report.Build {
	b := report.Build{Name: name, Kind: kind}
	for b.Reached = 1; b.Reached <= 10*len(minutes); b.Reached++ {
		seconds := 60 * minutes[(b.Reached-1)/10]
		b.Levels = append(b.Levels, report.Level{Level: b.Reached, Tally: report.Tally{Seconds: seconds, Fighting: seconds, Kills: 2, Gold: 5}})
		b.Total.Add(b.Levels[b.Reached-1].Tally)
	}
	return b
}

func judged(builds ...report.Build) *report.Report {
	r := &report.Report{Seed: 7, From: 1, To: 21, Builds: builds}
	r.Judge()
	return r
}

func TestTargets(t *testing.T) {
	multiclassed := build("B", report.TwoClass, 2, 2)
	multiclassed.Levels[14].Sublevels = &report.Tally{Seconds: 1e6}
	stuck := build("B", report.Pure)
	stuck.Stuck = &report.Stuck{}
	for name, c := range map[string]struct {
		builds []report.Build
		want   []string
	}{
		"each on its limit": {
			[]report.Build{build("A", report.Pure, 5, 5), build("B", report.Pure, 7.5, 7.5)},
			[]string{"true 2 of 2", "true 0.67, A to B", "true 1.00, A's 11-20 to 1-10", "true 30.0 at the most, B"},
		},
		"each past it": {
			[]report.Build{build("A", report.Pure, 9, 3), build("B", report.Pure, 7, 12)},
			[]string{"true 2 of 2", "false 0.63, A to B", "false 3.00, A's 1-10 to 11-20", "false 36.0 at the most, A"},
		},
		"unlike builds and sublevels are not compared": {
			[]report.Build{build("A", report.Pure, 1, 1), multiclassed},
			[]string{"true 2 of 2", "true 1.00, A's 11-20 to 1-10", "true 8.0 at the most, B"},
		},
		"stuck": {
			[]report.Build{build("A", report.Pure, 1, 2), stuck},
			[]string{"false 1 of 2", "true 2.00, A's 11-20 to 1-10", "false B never gets there"},
		},
	} {
		var got []string
		for _, target := range judged(c.builds...).Targets {
			got = append(got, fmt.Sprint(target.Met, " ", target.Found))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestText(t *testing.T) {
	lost := build("Mage", report.Pure, 6)
	lost.Stuck, lost.Killers = &report.Stuck{Level: "11", Room: "fen:pit", Why: "it is lost"}, map[string]int{"fen:eel": 1, "fen:ogre": 3}
	want := `Levels 1 to 21, seed 7. Hours are hours of play.

Build    Level  Hours  Kills  Deaths  Gold  Fighting  Resting  Walking  Waiting
Mage        11   1.00     20       0    50      100%       0%       0%       0%
Warrior     21   1.50     40       0   100      100%       0%       0%       0%

Hours  Mage  Warrior
1-10   1.00     0.50
11-20           1.00

Most deaths: fen:ogre 3, fen:eel 1.
Mage is stuck at level 11 in fen:pit: it is lost.

MISSED  Every build reaches level 21: 1 of 2
met     No band of ten levels takes 3 times a neighbour's time: 2.00, Warrior's 11-20 to 1-10
met     Level 5 comes within 30 minutes: 24.0 at the most, Mage
`
	if diff := cmp.Diff(want, judged(lost, build("Warrior", report.Pure, 3, 6)).Text(false)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestChart(t *testing.T) {
	var chart struct {
		Panels []struct {
			Texts []string `xml:"text"`
			Lines []struct {
				Points string `xml:"points,attr"`
			} `xml:"polyline"`
		} `xml:"g"`
	}
	svg := judged(build("<script>&", report.Pure, 3, 3), build("B", report.Pure, 1, 2), build("C", report.Specialist, 2, 1)).Chart()
	if err := xml.Unmarshal(svg, &chart); err != nil || len(chart.Panels) != 2 || len(chart.Panels[0].Lines) != 2 {
		t.Fatalf("%v in\n%s", err, svg)
	}
	if texts := strings.Join(chart.Panels[0].Texts, "|"); !strings.Contains(texts, "|<script>&, 1.0 h|") {
		t.Errorf("the name is not shown as text: %s", texts)
	}
	// Half the longest time ends half way up, in either panel.
	if points := chart.Panels[1].Lines[0].Points; !strings.HasPrefix(points, "0.0,190.0 ") || !strings.HasSuffix(points, " 620.0,95.0") {
		t.Errorf("the line runs %s", points)
	}
}
