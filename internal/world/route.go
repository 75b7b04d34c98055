package world

// MaxRoute bounds the rooms that one search for a way looks at.
const MaxRoute = 1000

// WayTo is the first exit on a shortest way to a room that meets the goal, by
// exits that are passable. It is nil if there is none, or if the room itself meets it.
func (r *Room) WayTo(goal func(*Room) bool, passable func(*Exit) bool) *Exit {
	firstStep := map[*Room]*Exit{r: nil}
	for queue := []*Room{r}; len(queue) > 0 && len(firstStep) <= MaxRoute; queue = queue[1:] {
		room := queue[0]
		if goal(room) {
			return firstStep[room]
		}
		for _, exit := range room.Exits {
			if exit == nil || exit.To == nil || !passable(exit) {
				continue
			}
			if _, seen := firstStep[exit.To]; !seen {
				firstStep[exit.To] = firstStep[room]
				if room == r {
					firstStep[exit.To] = exit
				}
				queue = append(queue, exit.To)
			}
		}
	}
	return nil
}
