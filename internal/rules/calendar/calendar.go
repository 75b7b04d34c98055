// Package calendar is the passing of days in an area's story or a charter: the
// months, the curve of arrivals, and when emergencies fall due. Its state is
// plain data that can be saved.
package calendar

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"fivefold/internal/def"
)

// The length of each period, in days.
const (
	Month   = 30
	Quarter = 3 * Month
	Year    = 12 * Month
)

// Day counts the days that are over, so 0 is the first day of month 1.
type Day int

// Month counts from 1, and goes on past 12.
func (d Day) Month() int { return int(d)/Month + 1 }

// Year counts from 1.
func (d Day) Year() int { return int(d)/Year + 1 }

// Ends reports whether this is the last day of a [Month], [Quarter] or [Year].
func (d Day) Ends(period int) bool { return (int(d)+1)%period == 0 }

func (d Day) String() string {
	return fmt.Sprintf("day %d of month %d, year %d", int(d)%Month+1, int(d)%Year/Month+1, d.Year())
}

// Share is this day's part of a monthly amount. The parts of a month add up to
// the whole, so it serves for arrivals and for the pulses that a day lasts.
func (d Day) Share(monthly int) int {
	nth := int(d) % Month
	through := func(days int) int { return (days*monthly + Month - 1) / Month }
	return through(nth+1) - through(nth)
}

// MaxRate is the most arrivals in a month, however long the curve has climbed.
const MaxRate = 3000

// Rate is how many arrive in a month. Month 1 has the first row's Change. After
// each month the rate moves by that of the latest row whose Month is completed.
func Rate(curve map[int]def.PopulationRow, month int) int {
	var rows []def.PopulationRow
	for _, i := range slices.Sorted(maps.Keys(curve)) {
		rows = append(rows, curve[i])
	}
	if len(rows) == 0 {
		return 0
	}
	rate := min(max(rows[0].Change, 0), MaxRate)
	slices.SortStableFunc(rows, func(a, b def.PopulationRow) int { return cmp.Compare(a.Month, b.Month) })
	for i, row := range rows {
		until := month
		if i+1 < len(rows) {
			until = min(month, rows[i+1].Month)
		}
		months := max(0, until-max(row.Month, 1))
		rate = min(max(rate+months*row.Change, 0), MaxRate)
	}
	return rate
}

// Arrivals is how many arrive on a day.
func Arrivals(curve map[int]def.PopulationRow, today Day) int {
	return today.Share(Rate(curve, today.Month()))
}
