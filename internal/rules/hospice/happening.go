package hospice

// Happening is something that came to pass. Its Kind says which fields are set.
type Happening struct {
	Kind      Kind
	Sufferer  *Sufferer
	Worker    *Worker // nil for a holder's own work
	Machine   *Machine
	Emergency *Emergency
	Topic     Topic
	Goal      Goal
	Entry     Entry
	Amount    int
}

// Kind is a kind of happening.
type Kind int

// The kinds, and what they come with.
const (
	Examined    Kind = iota // Sufferer, Worker: the diagnosis is not yet complete
	Diagnosed               // Sufferer, Worker
	Cured                   // Sufferer, Worker, and the fee as Amount
	Unmoved                 // Sufferer, Worker: a treatment failed
	Died                    // Sufferer
	Left                    // Sufferer
	TurnedAway              // the hospice is full
	BrokeDown               // Machine
	Repaired                // Machine, Worker
	Qualified               // Worker
	Discovered              // Topic
	Improved                // Topic
	Alarm                   // Emergency
	Relieved                // Emergency, and the bonus as Amount
	Overwhelmed             // Emergency
	MonthEnded              // Entry
	DrinksAward             // Amount
	RenownAward             // Amount
	MercyAward              // Amount
	Nearing                 // Goal: its Bound has been passed
	Indebted                // the goals are met, but there is a loan
)

func (h *Hospice) tell(what Happening) { h.happenings = append(h.happenings, what) }

// Happenings returns, once, what has happened.
func (h *Hospice) Happenings() []Happening {
	all := h.happenings
	h.happenings = nil
	return all
}
