package hospice

import (
	"slices"

	"fivefold/internal/def"
)

// Table is where a topic of research is listed.
type Table string

// The tables.
const (
	Expertise Table = "expertise"
	Apparatus Table = "objects"
)

// Topic is something to discover, and then to improve.
type Topic struct {
	Table Table `json:"table"`
	Index int   `json:"index"`
}

// Study is the research done on a topic.
type Study struct {
	Topic
	Points       int  `json:"points,omitempty"` // toward the next result
	Discovered   bool `json:"discovered,omitempty"`
	Improvements int  `json:"improvements,omitempty"`
}

// MaxImprovements bounds those of one topic.
const MaxImprovements = 5

// Study is a copy of the research done on a topic.
func (h *Hospice) Study(t Topic) Study {
	if study := find(h.Studies, func(s *Study) bool { return s.Topic == t }); study != nil {
		return *study
	}
	return Study{Topic: t}
}

// Name is a topic's name.
func (h *Hospice) Name(t Topic) string {
	if t.Table == Apparatus {
		return h.Rules.Apparatus[t.Index].Name
	}
	return h.Rules.Expertise[t.Index].Name
}

// Knows reports whether a topic was known from the start or has been discovered.
func (h *Hospice) Knows(t Topic) bool {
	if t.Table == Apparatus {
		return h.Rules.Apparatus[t.Index].StartAvail || h.Study(t).Discovered
	}
	return h.Rules.Expertise[t.Index].Known || h.Study(t).Discovered
}

// improvement is how much better research has made something, in percent.
func (h *Hospice) improvement(t Topic) int {
	return h.Study(t).Improvements * h.Rules.Charter.ImprovePercent
}

func (h *Hospice) discoveryPoints(t Topic) int {
	if t.Table == Expertise {
		return h.Rules.Expertise[t.Index].RschReqd
	}
	row := h.Rules.Apparatus[t.Index]
	if row.RschReqd != nil {
		return *row.RschReqd
	}
	return h.Rules.Expertise[row.Serves].RschReqd
}

// PointsNeeded is the research that a topic's next result takes.
func (h *Hospice) PointsNeeded(t Topic) int {
	if !h.Knows(t) {
		return h.discoveryPoints(t)
	}
	gbv := &h.Rules.Hospice
	return h.discoveryPoints(t) * (gbv.RschImproveCostPercent + (h.Study(t).Improvements+1)*gbv.RschImproveIncrementPercent) / 100
}

// Topics lists what is worth researching: first what is unknown, then what can be improved.
func (h *Hospice) Topics() []Topic {
	var all, known []Topic
	kinds := h.WardKinds()
	for _, entry := range slices.Concat(h.ailments, h.diagnoses) {
		if slices.Contains(kinds, h.Rules.Expertise[entry].Ward) {
			all = append(all, Topic{Expertise, entry})
		}
	}
	for _, kind := range h.Catalogue() {
		all = append(all, Topic{Apparatus, kind})
	}
	unknown := slices.DeleteFunc(all, func(t Topic) bool {
		wears := t.Table != Apparatus || h.Strength(t.Index) > 0
		if h.Knows(t) && wears && h.discoveryPoints(t) > 0 && h.Study(t).Improvements < MaxImprovements {
			known = append(known, t)
		}
		return h.Knows(t)
	})
	return append(unknown, known...)
}

// ResearchPace is the points that today's idle doctors give. A researcher does four
// times the work of another, and each piece of apparatus in the ward adds half.
func (h *Hospice) ResearchPace() int {
	ward := h.WardFor(def.ForResearch)
	if ward == nil {
		return 0
	}
	work, halves := 0, 2
	for _, w := range h.Staff {
		switch effort := MaxSkill + w.Skill; {
		case w.Role != Doctor || !w.Free():
		case w.Is(Research):
			work += effort
		default:
			work += effort / 4
		}
	}
	for _, m := range h.Machines {
		if m.Ward == ward.ID && !h.Broken(m) {
			halves++
		}
	}
	divisor := 2 * h.Rules.Hospice.ResearchPointsDivisor
	return (work*halves + divisor - 1) / divisor
}

func (h *Hospice) research() {
	topic := h.Studying
	if topic == (Topic{}) {
		return
	}
	pace := h.ResearchPace()
	if pace == 0 {
		return
	}
	h.studyIn(h.WardFor(def.ForResearch))
	study := find(h.Studies, func(s *Study) bool { return s.Topic == topic })
	if study == nil {
		study = &Study{Topic: topic}
		h.Studies = append(h.Studies, study)
	}
	if study.Points += pace; study.Points < h.PointsNeeded(topic) {
		return
	}
	kind := Discovered
	if h.Knows(topic) {
		kind = Improved
		study.Improvements++
	}
	study.Points, study.Discovered, h.Studying = 0, true, Topic{}
	h.tell(Happening{Kind: kind, Topic: topic})
}
