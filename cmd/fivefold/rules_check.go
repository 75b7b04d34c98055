package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/rules/check"
)

const maxModifier = 1000

type skillCheckCommand struct {
	Check    def.Check `arg:"" help:"A check, by name or number."`
	Modifier int       `default:"0" help:"The external modifier; write a negative one as --modifier=-10."`
	Set      []string  `placeholder:"NAME=VALUE" help:"An effective value: mechanical, explosives, wisdom, dexterity, strength, leadership (0 if unset), experience (1), energy (100), morale (50), electronics (0), lockpicking (0), kit (100), rival_wisdom (50), rival_leadership (50). Repeats."`
	JSON     bool      `name:"json" help:"Print one JSON object."`
}

type skillCheckJSON struct {
	Chance  int          `json:"chance"`
	Percent int          `json:"percent"`
	Steps   []check.Step `json:"steps"`
}

func (c *skillCheckCommand) inputs() (check.Inputs, error) {
	in := check.Inputs{Experience: 1, Energy: 100, Morale: check.RestingMorale, Kit: 100, RivalWisdom: 50, RivalLeadership: 50}
	var electronics int
	type input struct {
		value     *int
		low, high int
	}
	inputs := map[string]input{
		"mechanical": {&in.Mechanical, 0, 100}, "explosives": {&in.Explosives, 0, 100}, "wisdom": {&in.Wisdom, 0, 100},
		"dexterity": {&in.Dexterity, 0, 100}, "strength": {&in.Strength, 0, 100},
		"leadership": {&in.Leadership, 0, 120}, // drink lifts it past 100
		"experience": {&in.Experience, 1, 10}, "energy": {&in.Energy, 0, 100}, "morale": {&in.Morale, 0, 100},
		"electronics": {&electronics, 0, 1}, "lockpicking": {&in.Lockpicking, 0, 2}, "kit": {&in.Kit, 0, 100},
		"rival_wisdom": {&in.RivalWisdom, 0, 100}, "rival_leadership": {&in.RivalLeadership, 0, 100},
	}
	for _, setting := range c.Set {
		name, written, _ := strings.Cut(setting, "=")
		target, known := inputs[strings.ToLower(name)]
		if !known {
			return in, usageError{fmt.Errorf("--set has no value called %q%s", name, problem.Suggest(name, slices.Sorted(maps.Keys(inputs))))}
		}
		n, err := strconv.Atoi(written)
		if err != nil || n < target.low || n > target.high {
			return in, usageError{fmt.Errorf("--set %s must be a whole number from %d to %d, not %q", name, target.low, target.high, written)}
		}
		*target.value = n
	}
	in.Electronics = electronics == 1
	return in, within("modifier", c.Modifier, -maxModifier, maxModifier)
}

func (c *skillCheckCommand) Run() error {
	in, err := c.inputs()
	if err != nil {
		return err
	}
	sum := check.Work(c.Check, in, c.Modifier)
	if c.JSON {
		return printJSON(skillCheckJSON{sum.Chance, check.Percent(sum.Chance), sum.Steps})
	}
	out := fmt.Sprintf("Check %d, %s\n", c.Check, c.Check)
	for _, step := range sum.Steps {
		out += fmt.Sprintf("%5d  %s\n", step.Total, step.Name)
	}
	return printText(out + fmt.Sprintf("The chance is %d, which succeeds %d%% of the time.\n", sum.Chance, check.Percent(sum.Chance)))
}
