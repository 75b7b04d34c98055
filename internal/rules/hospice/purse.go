package hospice

import "fivefold/internal/rules/calendar"

// rateDivisor turns a yearly rate per 10,000 into a month's share.
const rateDivisor = 10_000 * calendar.Year / calendar.Month

func (h *Hospice) earn(amount int) {
	h.Purse = min(h.Purse+amount, MaxPurse)
	h.count(func(t *Tally) { t.Income += amount })
}

// spend may overdraw the purse.
func (h *Hospice) spend(amount int) {
	h.Purse = max(h.Purse-amount, -MaxPurse)
	h.count(func(t *Tally) { t.Outlay += amount })
}

func (h *Hospice) buy(price int) error {
	if price > max(h.Purse, 0) {
		return refuse("That costs %d crowns, and the purse holds %d.", price, h.Purse)
	}
	h.spend(price)
	return nil
}

// Balance is the purse less the loan.
func (h *Hospice) Balance() int { return h.Purse - h.Loan }

// Value is the price of the wards and apparatus, and the goodwill of the cured.
func (h *Hospice) Value() int {
	value := h.Total.Cured * h.Rules.Charter.Goodwill
	for _, ward := range h.Wards {
		value += h.Rules.Wards[ward.Kind].Cost
	}
	for _, machine := range h.Machines {
		value += h.Rules.Apparatus[machine.Kind].StartCost
	}
	return value
}

// Credit is how much more can be borrowed.
func (h *Hospice) Credit() int {
	return max(0, min(h.Rules.Charter.LoanLimit-h.Loan, MaxPurse-h.Purse))
}

// Borrow adds a positive amount to the loan and the purse.
func (h *Hospice) Borrow(amount int) error {
	if amount > h.Credit() {
		return refuse("The bank will lend only %d crowns more.", h.Credit())
	}
	h.Loan += amount
	h.Purse += amount
	return nil
}

// Repay takes a positive amount off the loan and the purse.
func (h *Hospice) Repay(amount int) error {
	switch {
	case amount > h.Loan:
		return refuse("The loan is only %d crowns.", h.Loan)
	case amount > h.Purse:
		return refuse("The purse holds only %d crowns.", h.Purse)
	}
	h.Loan -= amount
	h.Purse -= amount
	return nil
}

// Interest is a month's, on the loan and any overdraft, rounded up.
func (h *Hospice) Interest() int {
	town := h.Rules.Town
	yearly := h.Loan*town.InterestRate + max(0, -h.Purse)*(town.InterestRate+town.OverdraftDiff)
	return (yearly + rateDivisor - 1) / rateDivisor
}

// Wages is a month's.
func (h *Hospice) Wages() (sum int) {
	for _, worker := range h.Staff {
		sum += h.Wage(worker)
	}
	return sum
}

func (h *Hospice) closeMonth() {
	h.spend(h.Wages() + h.Interest())
	h.moveRivals()
	if h.Today.Ends(calendar.Year) {
		h.award()
	}
	entry := Entry{h.Month, h.Today.Month(), h.Balance(), h.Reputation}
	h.History = append(h.History[max(0, len(h.History)+1-MaxHistory):], entry)
	h.Month = Tally{}
	h.tell(Happening{Kind: MonthEnded, Entry: entry})
	h.judge()
}

func (h *Hospice) award() {
	awards := h.Rules.Awards
	for _, prize := range [...]struct {
		kind   Kind
		earned bool
		amount int
	}{
		{DrinksAward, h.Year.Drinks >= max(1, awards.CansOfCoke), awards.CansOfCokeBonus},
		{RenownAward, h.YearLow > awards.Reputation, awards.TrophyReputationBonus},
		{MercyAward, h.Year.Died == 0 && h.Year.Cured > 0, awards.TrophyDeathBonus},
	} {
		if prize.earned && prize.amount > 0 {
			h.earn(prize.amount)
			h.tell(Happening{Kind: prize.kind, Amount: prize.amount})
		}
	}
	h.Year, h.YearLow = Tally{}, h.Reputation
}
