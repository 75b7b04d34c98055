package report

import (
	"fmt"
	"strings"
	"text/tabwriter"
)

// Text is the report for a terminal: the builds' totals, then each band of levels
// or, in detail, each level of each build, and then the targets.
func (r *Report) Text(detail bool) string {
	var out strings.Builder
	fmt.Fprintf(&out, "Levels %d to %d, seed %d. Hours are hours of play.\n\n", r.From, r.To, r.Seed)
	totals := [][]string{append([]string{"Build", "Level"}, tallyHeadings()...)}
	for _, build := range r.Builds {
		totals = append(totals, append([]string{build.Name, fmt.Sprint(build.Reached)}, tallyCells(build.Total)...))
	}
	writeTable(&out, totals)
	if detail {
		for _, build := range r.Builds {
			writeTable(&out, levelRows(build))
		}
	} else {
		for _, like := range r.kinds() {
			writeTable(&out, bandRows(like))
		}
	}
	r.writeTroubles(&out)
	for _, target := range r.Targets {
		verdict := "met   "
		if !target.Met {
			verdict = "MISSED"
		}
		fmt.Fprintf(&out, "%s  %s: %s\n", verdict, target.Name, target.Found)
	}
	return out.String()
}

func tallyHeadings() []string {
	return []string{"Hours", "Kills", "Deaths", "Gold", "Fighting", "Resting", "Walking", "Waiting"}
}

func tallyCells(t Tally) []string {
	cells := []string{fmt.Sprintf("%.2f", t.Hours()), fmt.Sprint(t.Kills), fmt.Sprint(t.Deaths), fmt.Sprint(t.Gold)}
	for _, part := range []float64{t.Fighting, t.Resting, t.Walking, t.Waiting} {
		cells = append(cells, fmt.Sprintf("%.0f%%", 100*part/max(t.Seconds, 1)))
	}
	return cells
}

func levelRows(build Build) [][]string {
	rows := [][]string{append([]string{build.Name}, tallyHeadings()...)}
	for _, level := range build.Levels {
		rows = append(rows, append([]string{fmt.Sprint(level.Level)}, tallyCells(level.Tally)...))
		if level.Sublevels != nil {
			rows = append(rows, append([]string{"sublevels"}, tallyCells(*level.Sublevels)...))
		}
	}
	return rows
}

// bandRows gives the hours that like builds take over each band, and over their sublevels.
func bandRows(like []Build) [][]string {
	rows, sublevels, multiclassed := [][]string{{"Hours"}}, []string{"sublevels"}, false
	for column, build := range like {
		rows[0] = append(rows[0], build.Name)
		for i, band := range build.bands() {
			if i+1 == len(rows) {
				rows = append(rows, make([]string, len(like)+1))
			}
			if label := fmt.Sprintf("%d-%d", band.first, band.last); band.last%bandWidth == 0 || rows[i+1][0] == "" {
				rows[i+1][0] = label
			}
			rows[i+1][column+1] = fmt.Sprintf("%.2f", band.Hours())
		}
		var sum Tally
		for _, level := range build.Levels {
			if level.Sublevels != nil {
				multiclassed = true
				sum.Add(*level.Sublevels)
			}
		}
		sublevels = append(sublevels, fmt.Sprintf("%.2f", sum.Hours()))
	}
	if multiclassed {
		rows = append(rows, sublevels)
	}
	return rows
}

// writeTable sets the first column to the left and the figures to the right. A table of headings alone is left out.
func writeTable(out *strings.Builder, rows [][]string) {
	if len(rows) < 2 {
		return
	}
	width := 0
	for _, row := range rows {
		width = max(width, len([]rune(row[0])))
	}
	table := tabwriter.NewWriter(out, 0, 0, 0, ' ', tabwriter.AlignRight)
	for _, row := range rows {
		_, _ = fmt.Fprintf(table, "%-*s\t  %s\t\n", width, row[0], strings.Join(row[1:], "\t  ")) // a Builder never fails
	}
	_ = table.Flush()
	out.WriteString("\n")
}

func (r *Report) writeTroubles(out *strings.Builder) {
	const mostKillers = 5
	before := out.Len()
	if causes, deaths := r.killers(); len(causes) > 0 {
		causes = causes[:min(len(causes), mostKillers)]
		for i, cause := range causes {
			causes[i] = fmt.Sprintf("%s %d", cause, deaths[cause])
		}
		fmt.Fprintf(out, "Most deaths: %s.\n", strings.Join(causes, ", "))
	}
	for _, build := range r.Builds {
		if s := build.Stuck; s != nil {
			fmt.Fprintf(out, "%s is stuck at level %s in %s: %s.\n", build.Name, s.Level, s.Room, s.Why)
		}
	}
	if out.Len() > before {
		out.WriteString("\n")
	}
}
