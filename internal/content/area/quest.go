package area

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
)

// fillQuests gives quests their full ids. The area's own must be settled.
func (r reader) fillQuests() {
	qualified := func(id string) string {
		space, bare := def.Ref(strings.ToLower(id)).Split()
		return string(def.NewRef(cmp.Or(space, r.area.ID), bare))
	}
	for _, q := range r.area.Quests {
		if err := CheckID(strings.TrimPrefix(strings.ToLower(q.ID), r.area.ID+":")); err != nil && !r.places.Faulty(&q.ID) {
			r.problems.Errorf(r.places.Of(&q.ID, q.Pos), "%v", err)
		}
		if q.ID = qualified(q.ID); q.After != "" {
			q.After = qualified(q.After)
		}
		for _, step := range q.Steps {
			step.Count = cmp.Or(step.Count, 1)
			goals := []*def.Ref{&step.Talk, &step.Fetch, &step.Defeat, &step.Reach}
			switch stated := slices.DeleteFunc(goals, func(ref *def.Ref) bool { return *ref == "" && !r.places.Faulty(ref) }); {
			case len(stated) != 1:
				r.problems.Errorf(step.Pos, "a step has exactly one of talk, fetch, defeat and reach")
			case step.Count > 1 && step.Fetch == "" && step.Defeat == "":
				r.problems.Errorf(r.places.Of(&step.Count, step.Pos), "only a fetch or a defeat can have a count")
			}
		}
	}
}

// linkQuests checks the order of quests, and puts their givers under protection.
func (w *World) linkQuests(partial bool, problems *problem.List) {
	quests := map[string]*def.Quest{}
	var ids []string
	for _, f := range w.Files {
		for _, q := range f.Area.Quests {
			if first := quests[q.ID]; first != nil {
				problems.Errorf(q.Pos, "the quest %q is already defined at %s", q.ID, first.Pos)
				continue
			}
			quests[q.ID], ids = q, append(ids, q.ID)
			if giver := w.Mobs[q.Giver]; giver != nil {
				giver.Flags |= def.Protected
			}
		}
	}
	for _, id := range ids {
		q := quests[id]
		space, _ := def.Ref(q.After).Split()
		if q.After != "" && quests[q.After] == nil && !w.unread[space] && (!partial || w.native[space] != nil) {
			problems.Errorf(q.Pos, "there is no quest %q to come after%s", q.After, w.suggester.Suggest(q.After, ids))
		}
		for before, steps := quests[q.After], 0; before != nil && steps < len(ids); before, steps = quests[before.After], steps+1 {
			if before == q {
				problems.Errorf(q.Pos, "the quest %q comes after itself, so it would never be offered", q.ID)
				break
			}
		}
	}
}
