package hospice

import (
	"slices"

	"fivefold/internal/def"
)

// Ward is one that has been built.
type Ward struct {
	ID   int    `json:"id"`
	Kind int    `json:"kind"` // an index of rooms
	Plot string `json:"plot"` // where it stands, in the caller's terms
}

// Machine is a piece of apparatus that has been bought.
type Machine struct {
	ID   int `json:"id"`
	Kind int `json:"kind"`           // an index of objects
	Ward int `json:"ward,omitempty"` // its id; 0 is the entrance
	Wear int `json:"wear,omitempty"` // uses since it was last repaired
}

// WardKinds lists the kinds of ward that this scenario has a use for.
func (h *Hospice) WardKinds() []int {
	used := map[int]bool{}
	for _, entry := range slices.Concat(h.ailments, h.diagnoses) {
		kind := h.Rules.Expertise[entry].Ward
		if !slices.ContainsFunc(h.ApparatusFor(kind), func(i int) bool { return !h.Rules.Apparatus[i].AvailableForLevel }) {
			used[kind], used[h.Rules.Wards[kind].Needs] = true, true
		}
	}
	return slices.DeleteFunc(indexes(h.Rules.Wards), func(kind int) bool {
		row := h.Rules.Wards[kind]
		return row.Name == "" || row.Use.SeesSufferers() && !used[kind]
	})
}

// ApparatusFor lists the kinds that belong in a kind of ward, or at 0 in the entrance. The list must not be changed.
func (h *Hospice) ApparatusFor(wardKind int) []int { return h.apparatus[wardKind] }

// Catalogue lists the apparatus that is to be had, now or after research, for the entrance and the [Hospice.WardKinds].
func (h *Hospice) Catalogue() (kinds []int) {
	for _, ward := range append(h.WardKinds(), 0) {
		kinds = append(kinds, h.ApparatusFor(ward)...)
	}
	return slices.DeleteFunc(kinds, func(kind int) bool { return !h.Rules.Apparatus[kind].AvailableForLevel })
}

// Build pays for a ward, of one of the [Hospice.WardKinds].
func (h *Hospice) Build(kind int, plot string) (*Ward, error) {
	if err := h.buy(h.Rules.Wards[kind].Cost); err != nil {
		return nil, err
	}
	ward := &Ward{ID: h.newID(), Kind: kind, Plot: plot}
	h.Wards = append(h.Wards, ward)
	return ward, nil
}

// Demolish removes a ward and its apparatus, and returns what they fetch: half their price.
func (h *Hospice) Demolish(ward *Ward) (refund int) {
	before := h.Value()
	h.Wards = without(h.Wards, ward)
	h.Machines = slices.DeleteFunc(h.Machines, func(m *Machine) bool { return m.Ward == ward.ID })
	for _, worker := range h.Staff {
		if worker.Job.Ward == ward.ID {
			worker.Job = Job{}
		}
	}
	refund = (before - h.Value()) / 2
	h.earn(refund)
	return refund
}

// Ward finds a ward by its id, or nil.
func (h *Hospice) Ward(id int) *Ward { return find(h.Wards, func(w *Ward) bool { return w.ID == id }) }

func (h *Hospice) wardOfKind(kind int) *Ward {
	return find(h.Wards, func(w *Ward) bool { return w.Kind == kind })
}

// WardFor finds a ward for training, research or rest, or nil.
func (h *Hospice) WardFor(use def.WardUse) *Ward {
	return find(h.Wards, func(w *Ward) bool { return h.Rules.Wards[w.Kind].Use == use && !h.lacksNeighbour(w) })
}

func (h *Hospice) lacksNeighbour(ward *Ward) bool {
	needs := h.Rules.Wards[ward.Kind].Needs
	return needs != 0 && h.wardOfKind(needs) == nil
}

func (h *Hospice) machineIn(wardID, kind int) *Machine {
	return find(h.Machines, func(m *Machine) bool { return m.Ward == wardID && m.Kind == kind })
}

// Install buys apparatus for the ward preferred, which may be nil, or else for the first that lacks it.
func (h *Hospice) Install(kind int, preferred *Ward) (*Machine, error) {
	row := h.Rules.Apparatus[kind]
	lacks := func(w *Ward) bool { return w != nil && w.Kind == row.Ward && h.machineIn(w.ID, kind) == nil }
	if !lacks(preferred) {
		preferred = find(h.Wards, lacks)
	}
	switch {
	case !row.AvailableForLevel:
		return nil, refuse("No %s is to be had in these parts.", row.Name)
	case !h.Knows(Topic{Apparatus, kind}):
		return nil, refuse("The %s has yet to be invented. Research it.", row.Name)
	case row.Ward == 0 && h.machineIn(0, kind) != nil:
		return nil, refuse("One %s is enough.", row.Name)
	case row.Ward != 0 && preferred == nil:
		return nil, refuse("You have no %s that lacks one.", h.Rules.Wards[row.Ward].Name)
	}
	if err := h.buy(row.StartCost); err != nil {
		return nil, err
	}
	machine := &Machine{ID: h.newID(), Kind: kind}
	if preferred != nil {
		machine.Ward = preferred.ID
	}
	h.Machines = append(h.Machines, machine)
	return machine, nil
}

// Strength is the uses that a kind of apparatus gives between repairs, or 0 if it never wears.
func (h *Hospice) Strength(kind int) int {
	strength := h.Rules.Apparatus[kind].StartStrength
	return strength + (strength*h.improvement(Topic{Apparatus, kind})+99)/100
}

// Broken reports whether a machine must be repaired before it is used again.
func (h *Hospice) Broken(m *Machine) bool {
	return m.Wear > 0 && h.Strength(m.Kind) > 0 && m.Wear >= h.Strength(m.Kind)
}

// Repair makes a machine as good as new.
func (h *Hospice) Repair(m *Machine) { m.Wear = 0 }

func (h *Hospice) wear(m *Machine) {
	if h.Strength(m.Kind) == 0 || h.Broken(m) {
		return
	}
	if m.Wear++; h.Broken(m) {
		h.tell(Happening{Kind: BrokeDown, Machine: m})
	}
}

func (h *Hospice) useWard(ward *Ward) {
	for _, m := range h.Machines {
		if m.Ward == ward.ID {
			h.wear(m)
		}
	}
}

// studyIn is a day's training or research in a ward, ten of which count as one use.
func (h *Hospice) studyIn(ward *Ward) {
	if h.Today.Ends(10) {
		h.useWard(ward)
	}
}

// Fault says why a ward cannot work, or is nil. Only those that see sufferers must have their apparatus.
func (h *Hospice) Fault(ward *Ward) error {
	row := h.Rules.Wards[ward.Kind]
	switch kind, m := h.missing(ward); {
	case h.lacksNeighbour(ward):
		return refuse("The %s cannot work until you build the %s.", row.Name, h.Rules.Wards[row.Needs].Name)
	case kind < 0 || !row.Use.SeesSufferers():
		return nil
	case m == nil:
		return refuse("The %s lacks its %s.", row.Name, h.Rules.Apparatus[kind].Name)
	default:
		return refuse("The %s is broken.", h.Rules.Apparatus[kind].Name)
	}
}

// missing is the first kind of apparatus that a ward lacks or has broken, or -1.
func (h *Hospice) missing(ward *Ward) (kind int, broken *Machine) {
	for _, kind := range h.apparatus[ward.Kind] {
		if m := h.machineIn(ward.ID, kind); m == nil || h.Broken(m) {
			return kind, m
		}
	}
	return -1, nil
}
