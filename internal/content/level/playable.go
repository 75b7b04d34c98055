package level

import (
	"fmt"
	"maps"
	"slices"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/text"
)

// Origin is where a setting was made, by its name as [Stack.Values] gives it.
func (s *Stack) Origin(name string) (def.Pos, bool) {
	for k, e := range s.values {
		if k.String() == name {
			return e.from, true
		}
	}
	return def.Pos{}, false
}

// rowOrigin is where a field of a row was set, or else the first line that sets any.
func (s *Stack) rowOrigin(table string, row int, field string) def.Pos {
	t := s.schema.table(table)
	if e, found := s.values[key{field: t.field(field), row: row}]; found {
		return e.from
	}
	for _, f := range t.fields {
		if e, found := s.values[key{field: f, row: row}]; found {
			return e.from
		}
	}
	return def.Pos{}
}

func rows[T any](table map[int]T) []int { return slices.Sorted(maps.Keys(table)) }

func isRandom(row def.EmergencyRow) bool { return row.Random != nil || row.Mean > 0 }

// CheckEmergencies reports those that could never come as they are written. Scenario is the stack's own.
func (s *Stack) CheckEmergencies(sc *def.Scenario, problems *problem.List) {
	if usual := sc.Emergency; usual.Min > usual.Max {
		problems.Errorf(s.rowOrigin("emergency", 0, "Max"), "emergency.Max is %d, which is below its Min of %d", usual.Max, usual.Min)
	}
	hasRandom := false
	for _, i := range rows(sc.Emergencies) {
		at := func(field string) def.Pos { return s.rowOrigin("emergency_control", i, field) }
		switch row := sc.Emergencies[i]; {
		case isRandom(row) && hasRandom:
			problems.Warnf(at("Mean"), "emergency_control[%d] has no effect, as an earlier row already asks for random emergencies", i)
		case isRandom(row):
			hasRandom = true
		case row.EndMonth < row.StartMonth:
			problems.Errorf(at("EndMonth"), "emergency_control[%d] could never come: its EndMonth, %d, is before its StartMonth, %d", i, row.EndMonth, row.StartMonth)
		case row.Max < row.Min:
			problems.Errorf(at("Max"), "emergency_control[%d] has a Max of %d, which is below its Min of %d", i, row.Max, row.Min)
		case row.Max == 0 && row != def.EmergencyRow{}:
			problems.Warnf(at("Max"), "emergency_control[%d] has no effect, as it brings no cases; give it a Min and a Max", i)
		}
	}
}

// CheckPlayable reports what keeps the stack's own scenario from being a
// charter. A fault that is on no one line is put at whole.
func (s *Stack) CheckPlayable(sc *def.Scenario, whole def.Pos, problems *problem.List) {
	s.CheckEmergencies(sc, problems)
	p := playable{s, sc, problems}
	if p.checkAilments("visuals", sc.Visuals, def.FirstVisual)+p.checkAilments("non_visuals", sc.NonVisuals, def.FirstNonVisual) == 0 {
		problems.Errorf(whole, "this scenario cannot be played, as no ailment is enabled; add a line such as #visuals[0] 1")
	}
	p.checkIllnesses()
	p.checkWards()
	p.checkApparatus()
	for _, i := range rows(sc.StartingStaff) {
		if row := sc.StartingStaff[i]; !row.Doctor && !row.Nurse && !row.Handyman && !row.Receptionist && row != (def.StartStaffRow{}) {
			problems.Warnf(s.rowOrigin("start_staff", i, "Doctor"), "start_staff[%d] has no effect, as it is no Doctor, Nurse, Handyman or Receptionist", i)
		}
	}
}

type playable struct {
	*Stack
	sc       *def.Scenario
	problems *problem.List
}

func (p playable) checkAilments(table string, ailments map[int]def.AilmentRow, first int) (enabled int) {
	for _, i := range rows(ailments) {
		if ailments[i].Value == 0 {
			continue
		}
		if enabled++; !p.sc.Expertise[first+i].IsAilment() {
			p.problems.Errorf(p.rowOrigin(table, i, soleField), "%s[%d] stands for expertise[%d], which is no ailment; an ailment has a Ward, and no Diagnosis or Mob", table, i, first+i)
		}
	}
	return enabled
}

func (p playable) checkIllnesses() {
	for _, i := range rows(p.sc.Emergencies) {
		row, at := p.sc.Emergencies[i], p.rowOrigin("emergency_control", i, "Illness")
		switch entry := p.sc.Expertise[row.Illness]; {
		case isRandom(row), row.Max == 0, entry.Mob != "":
		case !entry.IsAilment():
			p.problems.Errorf(at, "emergency_control[%d] names expertise[%d] as its Illness, which is no ailment or monster", i, row.Illness)
		case p.sc.Frequency(row.Illness) == 0:
			line := fmt.Sprintf("#non_visuals[%d] 1", row.Illness-def.FirstNonVisual)
			if row.Illness < def.FirstNonVisual {
				line = fmt.Sprintf("#visuals[%d] 1", row.Illness-def.FirstVisual)
			}
			p.problems.Errorf(at, "emergency_control[%d] names %s, which is not enabled; add %s", i, entry.Name, line)
		}
	}
}

func (p playable) checkWard(table string, row int, field string, ward int) {
	if ward != 0 && p.sc.Wards[ward].Name == "" {
		p.problems.Errorf(p.rowOrigin(table, row, field), "%s[%d].%s is %d, but rooms[%[4]d] has no Name", table, row, field, ward)
	}
}

func (p playable) checkWards() {
	for _, i := range rows(p.sc.Expertise) {
		entry, at := p.sc.Expertise[i], p.rowOrigin("expertise", i, "Ward")
		p.checkWard("expertise", i, "Ward", entry.Ward)
		switch use := p.sc.Wards[entry.Ward].Use; {
		case entry.Ward == 0 || entry.Mob != "":
		case entry.Name == "":
			p.problems.Errorf(at, "expertise[%d] has a Ward, so it needs a Name", i)
		case !use.SeesSufferers():
			p.problems.Errorf(at, "expertise[%d].Ward is %d, which is for %s and sees no sufferers", i, entry.Ward, use)
		}
	}
	var nameless []int
	for _, i := range rows(p.sc.Wards) {
		ward := p.sc.Wards[i]
		p.checkWard("rooms", i, "Needs", ward.Needs)
		if ward.Name == "" {
			nameless = append(nameless, i)
		} else if !slices.Contains(def.WardUses(), ward.Use) {
			p.problems.Errorf(p.rowOrigin("rooms", i, "Use"), "rooms[%d].Use is %q; choose %s", i, ward.Use, text.List(def.WardUses(), "or"))
		}
	}
	p.warnOfNameless("rooms", nameless)
}

func (p playable) checkApparatus() {
	var nameless []int
	for _, i := range rows(p.sc.Apparatus) {
		p.checkWard("objects", i, "Ward", p.sc.Apparatus[i].Ward)
		if p.sc.Apparatus[i].Name == "" {
			nameless = append(nameless, i)
		}
	}
	p.warnOfNameless("objects", nameless)
}

func (p playable) warnOfNameless(table string, indexes []int) {
	if len(indexes) == 0 {
		return
	}
	others := ""
	if len(indexes) > 1 {
		others = fmt.Sprintf("; the same goes for %s", text.Count(len(indexes)-1, "later row"))
	}
	p.problems.Warnf(p.rowOrigin(table, indexes[0], "Name"), "%s[%d] has no Name, and so no effect%s", table, indexes[0], others)
}
