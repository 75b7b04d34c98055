package bot

import (
	"fivefold/internal/simulate/report"
	"fivefold/internal/world"
)

// activity is what the bot's time is going on.
type activity int

const (
	walking activity = iota // and errands
	fighting
	resting
	waiting // for prey
)

// books keep the tally of each level.
type books struct {
	career report.Career
	// open is the tally of the level or the sublevels under way.
	open *report.Tally
	// purse is what the bot would have if it had earned nothing since the last turn.
	purse       int
	doing       activity
	since       world.Pulses
	lastAdvance world.Pulses
}

func (b *bot) openBooks() {
	b.books.since, b.books.lastAdvance = b.world.Now(), b.world.Now()
	b.books.purse = b.ch.Gold()
	b.turnPage()
	b.world.Events.Advanced.On(func(ch *world.Character) {
		if ch == b.ch {
			b.advanced, b.trouble, b.books.lastAdvance = true, "", b.world.Now()
		}
	})
}

// turnPage opens the tally for where the character now stands. It comes between turns,
// so that the kill which ends a level counts in it. A level that was leapt gets an empty one.
func (b *bot) turnPage() {
	career := &b.books.career
	b.spend(b.books.doing)
	if earned := b.ch.Gold() - b.books.purse; earned != 0 {
		b.books.open.Gold += earned
		b.books.purse += earned
	}
	for level := b.plan.From + len(career.Levels); level <= b.ch.Level; level++ {
		career.Levels = append(career.Levels, report.Level{Level: level})
		if b.plan.Reached != nil {
			b.plan.Reached(level)
		}
	}
	page := &career.Levels[len(career.Levels)-1]
	b.books.open = &page.Tally
	if b.ch.Sublevel > 0 {
		if page.Sublevels == nil {
			page.Sublevels = new(report.Tally)
		}
		b.books.open = page.Sublevels
	}
}

// spend books the time since the last change, and returns the activity that it went on.
func (b *bot) spend(next activity) (last activity) {
	k := &b.books
	if t := k.open; t != nil {
		spent := seconds(b.world.Now() - k.since)
		t.Seconds += spent
		*[...]*float64{walking: &t.Walking, fighting: &t.Fighting, resting: &t.Resting, waiting: &t.Waiting}[k.doing] += spent
	}
	last, k.doing, k.since = k.doing, next, b.world.Now()
	return last
}

// pass lets time go by on an activity, unless a fight cuts it short.
func (b *bot) pass(span world.Pulses, on activity) {
	defer b.spend(b.spend(on))
	for ; span > 0 && !b.ch.InFight(); span-- {
		b.wait(1)
	}
}

// unearned keeps out of the books the gold that a command moves: a purchase, or the bot's own purse got back.
func (b *bot) unearned(words ...string) {
	b.settle()
	before := b.ch.Gold()
	b.do(words...)
	b.books.purse += b.ch.Gold() - before
}

func (k *books) killed() { k.open.Kills++ }

func (k *books) died(d *world.Defeat) {
	k.open.Deaths++
	if d.Remains != nil {
		for _, it := range d.Remains.Contents {
			if it.IsCoins() {
				k.purse -= it.Uses
			}
		}
	}
	cause := string(d.Room.Def.ID)
	if d.Victor != nil && d.Victor.Proto != nil {
		cause = string(d.Victor.Proto.ID)
	}
	if k.career.Killers == nil {
		k.career.Killers = map[string]int{}
	}
	k.career.Killers[cause]++
}

func (b *bot) closeBooks(stuck *report.Stuck) report.Career {
	b.spend(walking)
	career := b.books.career
	career.Stuck, career.Reached = stuck, b.ch.Level
	if stuck == nil {
		career.Reached = min(career.Reached, b.plan.To)
		career.Levels = career.Levels[:career.Reached-b.plan.From]
	}
	for _, level := range career.Levels {
		career.Total.Add(level.Whole())
	}
	return career
}
