// Package quest is tasks that mobs give, and the journal that tracks them.
package quest

import (
	"slices"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/world"
)

// maxOpen bounds the quests that one player has under way.
const maxOpen = 20

// journal is a player's quests. Those of an area that is not loaded stay in it, unseen.
type journal struct {
	Open []*entry `json:"open,omitempty"`
	Done []string `json:"done,omitempty"`
}

// entry is a quest under way: the step reached, and the count within it.
type entry struct {
	Quest string `json:"quest"`
	Step  int    `json:"step"`
	Count int    `json:"count,omitempty"`
}

// task is an entry with its quest's definition.
type task struct {
	*entry
	quest *def.Quest
}

// board is every quest in the game.
type board struct {
	byID    map[string]*def.Quest
	byGiver map[def.Ref][]*def.Quest
}

func (b *board) index(w *world.World) {
	b.byID, b.byGiver = map[string]*def.Quest{}, map[def.Ref][]*def.Quest{}
	for _, area := range w.Defs.Areas {
		for _, q := range area.Quests {
			b.byID[q.ID], b.byGiver[q.Giver] = q, append(b.byGiver[q.Giver], q)
		}
	}
}

// Install adds the feature to a game.
func Install(w *world.World, t *command.Table) {
	b := &board{}
	b.index(w)
	w.Events.Reloaded.On(func(*world.Reload) { b.index(w) })
	t.Add("Quests",
		command.Command{Name: "talk", Usage: "[to] SOMEONE", Summary: "Ask someone for work, pass on a message, or report back.", Position: def.Resting, NeedsArgs: true, PlayersOnly: true, Peaceful: true, Run: b.talk},
		command.Command{Name: "journal", Aliases: []string{"quests"}, Summary: "See your quests, and the next step of each.", PlayersOnly: true, Priority: command.Rare, Run: b.showJournal},
		command.Command{Name: "abandon", Usage: "QUEST", Summary: "Give up a quest. You can ask for it again.", NeedsArgs: true, PlayersOnly: true, Whole: true, Run: b.abandon},
	)
	world.SaveWithCharacters(w, world.Section[*world.Character, journal]{Name: "quests", Version: 1})
	w.Events.Entered.On(func(e world.Entry) { b.arrive(e.Who) })
	w.Events.Defeated.On(b.defeated)
	w.Events.Surveyed.On(b.advertise)
}

func (b *board) tasks(ch *world.Character) []task {
	j := world.Peek[journal](ch)
	if j == nil {
		return nil
	}
	var tasks []task
	for _, e := range j.Open {
		if q := b.byID[e.Quest]; q != nil {
			tasks = append(tasks, task{e, q})
		}
	}
	return tasks
}

// step is what is to be done next; an empty one when only reporting back is left.
func (t task) step() *def.QuestStep {
	if t.finished() {
		return &def.QuestStep{}
	}
	return t.quest.Steps[t.Step]
}

func (t task) finished() bool { return t.Step >= len(t.quest.Steps) }

// offer is the first quest that a mob has for a player, or nil.
func (b *board) offer(ch, mob *world.Character) *def.Quest {
	if mob.Proto == nil || mob.Master != nil || len(b.byGiver[mob.Proto.ID]) == 0 {
		return nil
	}
	j := world.Part[journal](ch)
	for _, q := range b.byGiver[mob.Proto.ID] {
		taken := slices.Contains(j.Done, q.ID) || slices.ContainsFunc(j.Open, func(e *entry) bool { return e.Quest == q.ID })
		if !taken && ch.ECL() >= q.MinLevel && (q.After == "" || slices.Contains(j.Done, q.After)) {
			return q
		}
	}
	return nil
}

func (b *board) advertise(sheet *world.Sheet) {
	for _, mob := range sheet.Viewer.Room.Characters {
		if b.offer(sheet.Viewer, mob) != nil && sheet.Viewer.Sees(mob) && len(mob.Keywords) > 0 {
			sheet.Addf("<dim>%s has work for you: <command>talk %s</>.</>", mob.Name.Capital(), mob.Keywords[0])
		}
	}
}
