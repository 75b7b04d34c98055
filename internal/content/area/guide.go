package area

import (
	"slices"

	"fivefold/internal/def"
)

// maxLessons bounds a guide's lessons, which are looked through at a pupil's every command.
const maxLessons = 50

func (r reader) checkGuide() {
	guide := r.area.Guide
	if guide == nil {
		return
	}
	if len(guide.Lessons) > maxLessons {
		r.problems.Errorf(guide.Pos, "a guide has at most %d lessons, and this has %d", maxLessons, len(guide.Lessons))
	}
	stated := func(ref *def.Ref) bool { return *ref != "" || r.places.Faulty(ref) }
	var ids []string
	for _, l := range guide.Lessons {
		goals := slices.DeleteFunc([]bool{
			len(l.Type) > 0, stated(&l.Carry), stated(&l.Wear), stated(&l.Open), stated(&l.Defeat),
			stated(&l.Capture), stated(&l.Field), l.Level > 0, l.Learn != "", l.Guild,
		}, func(has bool) bool { return !has })
		switch {
		case l.ID != "" && slices.Contains(ids, l.ID):
			r.problems.Errorf(l.Pos, "there is already a lesson called %q", l.ID)
		case len(goals) > 1:
			r.problems.Errorf(l.Pos, "a lesson has at most one of type, carry, wear, open, defeat, capture, field, level, learn and guild")
		case !stated(&l.Room) && len(goals) == 0:
			r.problems.Errorf(l.Pos, "this lesson could never be done; give it a goal, or a `room` to reach")
		case !stated(&l.Room) && (l.Mob != "" || len(l.Items) > 0):
			r.problems.Errorf(l.Pos, "a lesson needs a `room` to put its mob or items in")
		}
		ids = append(ids, l.ID)
	}
}
