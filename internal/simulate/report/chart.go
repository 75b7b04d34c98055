package report

import (
	"cmp"
	"fmt"
	"html"
	"math"
	"slices"
	"strings"
)

// The chart's measures, in pixels.
const (
	chartWidth  = 860
	titleHeight = 44
	panelHeight = 270
	plotLeft    = 56
	plotWidth   = 620
	plotTop     = 34
	plotHeight  = 190
	legendLine  = 18
)

// Chart is an SVG of the hours played against the level reached, with a panel for each kind of build.
func (r *Report) Chart() []byte {
	var body strings.Builder
	longest := 0.0
	for _, build := range r.Builds {
		longest = max(longest, build.Total.Hours())
	}
	step := roundStep(longest / 5)
	axes := scale{from: r.From, to: r.To, hourStep: step, hours: step * max(1, math.Ceil(longest/step))}
	height := titleHeight
	for _, like := range r.kinds() {
		fmt.Fprintf(&body, "<g transform=\"translate(%d %d)\">\n", plotLeft, height+plotTop)
		axes.draw(&body, like[0].Kind)
		axes.plot(&body, like)
		body.WriteString("</g>\n")
		height += max(panelHeight, plotTop+legendLine*(len(like)+1))
	}
	title := fmt.Sprintf("Hours of play from level %d to %d (seed %d)", r.From, r.To, r.Seed)
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%[1]d" height="%[2]d" viewBox="0 0 %[1]d %[2]d" font-family="sans-serif" font-size="12" fill="#333">
<title>%[3]s</title>
<rect width="%[1]d" height="%[2]d" fill="#fff"/>
<text x="%[4]d" y="28" font-size="17" font-weight="bold">%[3]s</text>
%[5]s</svg>
`, chartWidth, height, title, plotLeft, body.String())
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is at least so much.
func roundStep(least float64) float64 {
	least = max(least, 0.01)
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, times := range []float64{1, 2, 5} {
		if times*power >= least {
			return times * power
		}
	}
	return 10 * power
}

// scale places levels and hours in a panel. All panels share one, so that they can be compared.
type scale struct {
	from, to        int
	hours, hourStep float64
}

func (s scale) x(level int) float64 {
	return plotWidth * float64(level-s.from) / float64(max(1, s.to-s.from))
}

func (s scale) y(hours float64) float64 { return plotHeight * (1 - hours/s.hours) }

func (s scale) draw(out *strings.Builder, kind Kind) {
	fmt.Fprintf(out, "<text y=\"-12\" font-size=\"14\" font-weight=\"bold\">%s builds</text>\n", strings.ToUpper(string(kind[:1]))+string(kind[1:]))
	for i := range int(math.Round(s.hours/s.hourStep)) + 1 {
		hours := float64(i) * s.hourStep
		fmt.Fprintf(out, "<path d=\"M0 %.1fh%d\" stroke=\"#ddd\"/><text x=\"-8\" y=\"%.1f\" text-anchor=\"end\">%.4g h</text>\n", s.y(hours), plotWidth, s.y(hours)+4, hours)
	}
	step := max(1, int(roundStep(float64(s.to-s.from)/10)))
	for level := (s.from + step - 1) / step * step; level <= s.to; level += step {
		fmt.Fprintf(out, "<path d=\"M%.1[1]f %[2]dv4\" stroke=\"#999\"/><text x=\"%.1[1]f\" y=\"%[3]d\" text-anchor=\"middle\">%[4]d</text>\n", s.x(level), plotHeight, plotHeight+17, level)
	}
	fmt.Fprintf(out, "<text x=\"%d\" y=\"%d\" text-anchor=\"middle\">Level</text>\n", plotWidth/2, plotHeight+33)
}

// plot draws a line for each build, and a legend in the order in which the lines end.
func (s scale) plot(out *strings.Builder, like []Build) {
	// Okabe and Ito's colours, which the colour-blind can tell apart; dashes tell the next five from them.
	colours, dashes := []string{"#0072b2", "#e69f00", "#009e73", "#d55e00", "#cc79a7"}, []string{"none", "6 3", "2 3"}
	ranked := slices.SortedStableFunc(slices.Values(like), func(a, b Build) int { return cmp.Compare(b.Total.Seconds, a.Total.Seconds) })
	for i, build := range like {
		pen := fmt.Sprintf(`fill="none" stroke="%s" stroke-dasharray="%s" stroke-width="1.6"`, colours[i%len(colours)], dashes[i/len(colours)%len(dashes)])
		fmt.Fprintf(out, "<polyline %s points=\"%s\"/>\n", pen, s.points(build))
		y := legendLine * slices.IndexFunc(ranked, func(b Build) bool { return b.Name == build.Name })
		label := fmt.Sprintf("%.1f h", build.Total.Hours())
		if build.Stuck != nil {
			label = "stuck"
		}
		fmt.Fprintf(out, "<path d=\"M%d %dh22\" %s/><text x=\"%d\" y=\"%d\">%s, %s</text>\n",
			plotWidth+14, y+4, pen, plotWidth+42, y+8, html.EscapeString(build.Name), label)
	}
}

// points rise straight up for a multiclass, and for the level at which a bot stuck.
func (s scale) points(build Build) string {
	var points []string
	hours := 0.0
	add := func(level int, t *Tally) {
		hours += t.Hours()
		points = append(points, fmt.Sprintf("%.1f,%.1f", s.x(level), s.y(hours)))
	}
	add(s.from, &Tally{})
	for _, level := range build.Levels {
		if level.Sublevels != nil {
			add(level.Level, level.Sublevels)
		}
		add(min(level.Level+1, build.Reached), &level.Tally)
	}
	return strings.Join(points, " ")
}
