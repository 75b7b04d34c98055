package report

import (
	"cmp"
	"fmt"
	"slices"
)

// The targets of a balanced game.
const (
	leastPace    = 2.0 / 3 // of the slowest's time that the fastest of like builds takes
	steepestBand = 3       // times a neighbouring band's time
	earlyLevel   = 5
	earlyMinutes = 30
)

// Target is one test of balance, and how it came out.
type Target struct {
	Name  string `json:"name"`
	Met   bool   `json:"met"`
	Found string `json:"found"`
}

// Judge fills in the targets that the builds and levels played can be held to.
func (r *Report) Judge() {
	r.Targets = []Target{r.arrival()}
	for _, like := range r.kinds() {
		finished := slices.DeleteFunc(like, func(b Build) bool { return b.Stuck != nil })
		if len(finished) > 1 {
			r.Targets = append(r.Targets, parity(finished))
		}
	}
	if target, judged := r.smoothness(); judged {
		r.Targets = append(r.Targets, target)
	}
	if r.From == 1 && r.To >= earlyLevel {
		r.Targets = append(r.Targets, r.firstLevels())
	}
}

// Missed counts the targets that were not met.
func (r *Report) Missed() (count int) {
	for _, target := range r.Targets {
		if !target.Met {
			count++
		}
	}
	return count
}

func (r *Report) arrival() Target {
	arrived := 0
	for _, build := range r.Builds {
		if build.Stuck == nil {
			arrived++
		}
	}
	return Target{fmt.Sprintf("Every build reaches level %d", r.To), arrived == len(r.Builds), fmt.Sprintf("%d of %d", arrived, len(r.Builds))}
}

func parity(like []Build) Target {
	byTime := func(a, b Build) int { return cmp.Compare(a.Total.Seconds, b.Total.Seconds) }
	fastest, slowest := slices.MinFunc(like, byTime), slices.MaxFunc(like, byTime)
	pace := fastest.Total.Seconds / max(slowest.Total.Seconds, 1)
	return Target{
		Name:  fmt.Sprintf("The fastest %s build takes at least 2/3 of the slowest's time", fastest.Kind),
		Met:   pace >= leastPace,
		Found: fmt.Sprintf("%.2f, %s to %s", pace, fastest.Name, slowest.Name),
	}
}

// smoothness compares bands by their time a level, since the first and last may be short.
func (r *Report) smoothness() (target Target, judged bool) {
	steepest := 0.0
	for _, build := range r.Builds {
		bands := slices.DeleteFunc(build.bands(), func(b band) bool { return b.levels() < bandWidth/2 })
		for i := 1; i < len(bands); i++ {
			pace := func(b band) float64 { return max(b.Seconds, 1) / float64(b.levels()) }
			slow, quick := bands[i], bands[i-1]
			if pace(slow) < pace(quick) {
				slow, quick = quick, slow
			}
			if ratio := pace(slow) / pace(quick); ratio > steepest {
				steepest = ratio
				target.Found = fmt.Sprintf("%.2f, %s's %d-%d to %d-%d", ratio, build.Name, slow.first, slow.last, quick.first, quick.last)
			}
		}
	}
	target.Name, target.Met = fmt.Sprintf("No band of ten levels takes %d times a neighbour's time", steepestBand), steepest < steepestBand
	return target, steepest > 0
}

func (r *Report) firstLevels() Target {
	target := Target{Name: fmt.Sprintf("Level %d comes within %d minutes", earlyLevel, earlyMinutes)}
	longest := -1.0
	for _, build := range r.Builds {
		if build.Reached < earlyLevel {
			target.Met, target.Found = false, build.Name+" never gets there"
			break
		}
		minutes := 0.0
		for _, level := range build.Levels[:earlyLevel-1] {
			minutes += level.Whole().Seconds / 60
		}
		if minutes > longest {
			longest = minutes
			target.Met, target.Found = minutes <= earlyMinutes, fmt.Sprintf("%.1f at the most, %s", minutes, build.Name)
		}
	}
	return target
}
