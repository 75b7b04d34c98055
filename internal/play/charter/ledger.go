package charter

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/rules/calendar"
	"fivefold/internal/rules/hospice"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

// books is the hospice that a player is in or else their own, which need have no rooms to be read.
func books(ch *world.Character) (*site, error) {
	if s := siteOf(ch.Room); s != nil {
		return s, nil
	}
	d, w := deedOf(ch), ch.World()
	if d == nil {
		return nil, noCharter
	}
	c := scenario(w, d.Scenario)
	if c == nil || d.Hospice == nil {
		return open(ch)
	}
	return &site{Hospice: hospice.Resume(d.Hospice, c.Scenario, nil), deed: d, charter: c, holder: ch, world: w}, nil
}

func ledger(c *command.Call) error {
	ch := c.Actor
	s, err := books(ch)
	if err != nil {
		return err
	}
	var pages []text.Text
	switch page, _ := command.Choose(cmp.Or(c.Next(), "all"), []string{"all", "goals", "rivals", "months", "chart"}, strings.ToLower); page {
	case "all":
		pages = []text.Text{s.summary(), goals(s.Hospice, progress), s.rivals(ch)}
		if len(s.History) > 0 {
			pages = append(pages, s.chart(ch, charts()[0], 6))
		}
	case "goals":
		pages = append(pages, goals(s.Hospice, progress))
	case "rivals":
		pages = append(pages, s.rivals(ch))
	case "months":
		pages = append(pages, s.months(ch))
	case "chart":
		measure, found := command.Choose(cmp.Or(c.Args, "balance"), charts(), func(m series) string { return m.name })
		if !found {
			return world.Refusal("You can chart balance, reputation, cures, deaths, income or outlay.")
		}
		pages = append(pages, s.chart(ch, measure, hospice.MaxHistory))
	default:
		return command.ErrUsage
	}
	ch.Page(text.Join(pages, "\n\n"))
	return nil
}

func (s *site) summary() text.Text {
	sheet := &world.Sheet{}
	sheet.Addf("<title>The ledger of %s</>, on %s", text.Plain(s.charter.Name), s.Today)
	holders := []text.Text{s.holder.Name}
	for _, p := range s.deed.Partners {
		holders = append(holders, text.Plain(p.Name))
	}
	sheet.Addf("Held by %s. Reputation %d of %d.", text.List(holders, "and"), s.Reputation, hospice.MaxReputation)
	sheet.Addf("Purse %d crowns, loan %d, value %d. Each month: wages %d, interest %d.", s.Purse, s.Loan, s.Value(), s.Wages(), s.Interest())
	sheet.Addf("%d cured, %d dead and %d gone home; %d waiting.", s.Total.Cured, s.Total.Died, s.Total.Left, len(s.Sufferers))
	sheet.Addf("This year, for the awards: %s of %d; lowest reputation %d, to beat %d; %s.",
		text.Count(s.Year.Drinks, "drink"), s.Rules.Awards.CansOfCoke, s.YearLow, s.Rules.Awards.Reputation, text.Count(s.Year.Died, "death"))
	if s.Studying != (hospice.Topic{}) {
		sheet.Lines = append(sheet.Lines, s.researchReport())
	}
	for _, e := range s.Emergencies {
		sheet.Addf("<bad>Emergency:</> %s So far, %d.", s.plight(e), e.DealtWith)
	}
	return sheet.Text()
}

// terms is a criterion in words: "reputation 560 or more".
func terms(g hospice.Goal) text.Text {
	format := [...]string{
		hospice.Reputation: "reputation %d", hospice.Balance: "a balance of %d", hospice.PercentTreated: "%d%% treated",
		hospice.NumberCured: "%d cured", hospice.PercentKilled: "%d%% killed", hospice.Value: "a value of %d",
	}[g.Measure]
	if g.AtLeast {
		return text.F(format+" or more", g.Target)
	}
	return text.F(format+" or less", g.Target)
}

// progress is a criterion, and how the hospice stands by it.
func progress(g hospice.Goal) text.Text {
	switch {
	case g.Wins && g.Holds:
		return terms(g) + text.F(" (<good>now %d, met</>)", g.Now)
	case !g.Wins && (g.Holds || g.Near):
		return terms(g) + text.F(" (<bad>now %d, in danger</>)", g.Now)
	}
	return standing(g)
}

func standing(g hospice.Goal) text.Text { return terms(g) + text.F(" (now %d)", g.Now) }

func allOf(group []hospice.Goal, word func(hospice.Goal) text.Text) text.Text {
	var parts []text.Text
	for _, g := range group {
		parts = append(parts, word(g))
	}
	return text.Text(text.List(parts, "and"))
}

func goals(h *hospice.Hospice, word func(hospice.Goal) text.Text) text.Text {
	sheet := &world.Sheet{}
	section := func(wins bool, heading, none string) {
		groups := h.Goals(wins)
		if len(groups) == 0 {
			sheet.Addf("%s", none)
			return
		}
		sheet.Addf("<title>%s</>", heading)
		for i, group := range groups {
			sheet.Addf("  %s%s", [...]string{"", "or "}[min(i, 1)], allOf(group, word))
		}
	}
	section(true, "To win, end a quarter with no loan and:", "This charter has no goal: run it for as long as you like.")
	section(false, "It is lost if a year ends with:", "It cannot be lost.")
	return sheet.Text()
}

func (s *site) rivals(viewer *world.Character) text.Text {
	district := text.F("This month %d fall ill in the district.", s.Rate())
	if len(s.Rivals) == 0 {
		return district + " You have no rivals."
	}
	if delay := s.Rules.Hospice.AllocDelay; s.Today.Month() <= delay {
		district += text.F(" They are shared evenly until month %d is over, and then by reputation.", delay)
	}
	own := &hospice.Rival{Name: "Your hospice", Reputation: s.Reputation, Taken: s.Total.Cured + s.Total.Died + s.Total.Left + len(s.Sufferers)}
	all := append([]*hospice.Rival{own}, s.Rivals...)
	slices.SortStableFunc(all, func(a, b *hospice.Rival) int { return b.Reputation - a.Reputation })
	list := newTable("Hospice", "Reputation", "Share", "Sufferers so far")
	for _, r := range all {
		list.add(text.Plain(r.Name), number(r.Reputation), text.F("%d%%", s.Share(r.Reputation)/10), number(r.Taken))
	}
	return list.text(viewer) + "\n" + district
}

func (s *site) noHistory() text.Text {
	return text.F("The first month has %s to run.", text.Count(calendar.Month-int(s.Today), "day"))
}

func (s *site) months(viewer *world.Character) text.Text {
	list := newTable("Month", "Cured", "Died", "Left", "Income", "Outlay", "Balance", "Reputation")
	for _, m := range s.History {
		list.add(text.F("Month %d", m.Month), number(m.Cured), number(m.Died), number(m.Left), number(m.Income), number(m.Outlay), number(m.Balance), number(m.Reputation))
	}
	if list.empty() {
		return s.noHistory()
	}
	return list.text(viewer)
}

// series is something that can be charted.
type series struct {
	name string
	of   func(hospice.Entry) int
}

func charts() []series {
	return []series{
		{"balance", func(m hospice.Entry) int { return m.Balance }},
		{"reputation", func(m hospice.Entry) int { return m.Reputation }},
		{"cures", func(m hospice.Entry) int { return m.Cured }},
		{"deaths", func(m hospice.Entry) int { return m.Died }},
		{"income", func(m hospice.Entry) int { return m.Income }},
		{"outlay", func(m hospice.Entry) int { return m.Outlay }},
	}
}

// chart draws the latest months as bars from a line at 0, or tells them to a screen reader.
func (s *site) chart(viewer *world.Character, measure series, months int) text.Text {
	const width = 40
	history := s.History[max(0, len(s.History)-months):]
	if len(history) == 0 {
		return s.noHistory()
	}
	low, high := 0, 1
	for _, m := range history {
		low, high = min(low, measure.of(m)), max(high, measure.of(m))
	}
	length := func(n int) int { return (max(n, 0)*width + high - low - 1) / (high - low) }
	sheet := &world.Sheet{}
	sheet.Addf("<title>%s, month by month</>", text.Text(measure.name).Capital())
	for i, m := range history {
		if n := measure.of(m); viewer.ScreenReader() {
			sheet.Addf("Month %d: %d%s.", m.Month, n, change(measure.of(history[max(i-1, 0)]), n))
		} else {
			sheet.Addf("%4d <bad>%*s</>|<good>%s</> %d", m.Month, length(-low), strings.Repeat("=", length(-n)), strings.Repeat("#", length(n)), n)
		}
	}
	return sheet.Text()
}

func change(before, after int) text.Text {
	switch {
	case after > before:
		return text.F(", up %d", after-before)
	case after < before:
		return text.F(", down %d", before-after)
	}
	return ""
}
