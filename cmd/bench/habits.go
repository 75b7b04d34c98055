package main

import "time"

// routine is a habit of the same few commands in turn.
type routine struct {
	commands []command
	turn     int
}

func (r *routine) next(time.Time) command {
	r.turn++
	return r.commands[r.turn%len(r.commands)]
}

func (*routine) see([]byte) sight { return sight{} }

func inTurn(commands ...command) func(id int) habit {
	return func(id int) habit { return &routine{commands, id} }
}

var (
	gold      = command{line: "gold", marks: []string{"You have "}}
	score     = command{line: "score", marks: []string{"Level "}}
	inventory = command{line: "inventory", marks: []string{"You are carrying"}}
	clock     = command{line: "time", marks: []string{"It is"}}
	greet     = command{line: "say hello there", marks: []string{"You say"}}

	quietHabit     = inTurn(gold, score, inventory, clock)
	talkativeHabit = inTurn(gold, score, inventory, clock, greet)
	// floorHabit knows a reply by its prompt, since the floor sends nothing unasked.
	floorHabit = inTurn(command{line: "inventory", marks: []string{promptEnd}})
)
