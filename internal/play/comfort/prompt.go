package comfort

import (
	"slices"
	"strconv"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/def"
	"fivefold/internal/text"
	"fivefold/internal/world"
)

const (
	maxPromptBytes = 120
	maxPromptCodes = 20
)

// code is a letter that follows % in a prompt.
type code struct {
	letter  byte
	meaning string
	gauge   world.Gauge
}

var codes = []code{
	{'h', "hit points", number(func(ch *world.Character) int { return ch.Left(world.HP) })},
	{'H', "most hit points", number(func(ch *world.Character) int { return ch.Max(world.HP) })},
	{'m', "mana", number(func(ch *world.Character) int { return ch.Left(world.Mana) })},
	{'M', "most mana", number(func(ch *world.Character) int { return ch.Max(world.Mana) })},
	{'v', "moves", number(func(ch *world.Character) int { return ch.Left(world.Moves) })},
	{'V', "most moves", number(func(ch *world.Character) int { return ch.Max(world.Moves) })},
	{'p', "health in percent, coloured", world.Gauge{Read: readHealth, Show: showHealth}},
	{'x', "experience to the next advance", number(experienceWanted)},
	{'l', "level", number(func(ch *world.Character) int { return ch.Level })},
	{'g', "gold", number((*world.Character).Gold)},
	{'t', "the hour", number(func(ch *world.Character) int { return ch.World().Sky.Hour() })},
	{'f', "your foe and its health, in a fight", world.Gauge{Read: readFoe, Show: showFoe}},
	{'r', "the room", world.Gauge{Read: readRoom, Show: func(r world.Reading) text.Text { return r.Words }}},
	{'e', "the open exits", world.Gauge{Read: readExits, Show: showExits}},
	{'%', "a percent sign", literal("%")},
}

func number(read func(*world.Character) int) world.Gauge {
	return world.Gauge{
		Read: func(ch *world.Character) world.Reading { return world.Reading{Number: read(ch)} },
		Show: func(r world.Reading) text.Text { return text.Text(strconv.Itoa(r.Number)) },
	}
}

func literal(typed string) world.Gauge {
	plain := text.Plain(typed)
	return world.Gauge{
		Read: func(*world.Character) world.Reading { return world.Reading{} },
		Show: func(world.Reading) text.Text { return plain },
	}
}

func experienceWanted(ch *world.Character) int {
	if ch.AtTopLevel() {
		return 0
	}
	return ch.Cost(&ch.World().Settings.Advance) - ch.Experience
}

func readHealth(ch *world.Character) world.Reading {
	return world.Reading{Number: ch.Percent(world.HP)}
}

func showHealth(r world.Reading) text.Text {
	switch {
	case r.Number < 33:
		return text.F("<bad>%d%%</>", r.Number)
	case r.Number < 67:
		return text.F("<yellow>%d%%</>", r.Number)
	}
	return text.F("<good>%d%%</>", r.Number)
}

func readFoe(ch *world.Character) world.Reading {
	if ch.Opponent == nil {
		return world.Reading{}
	}
	return world.Reading{Words: ch.NameOf(ch.Opponent), Number: max(1, ch.Opponent.Percent(world.HP))}
}

func showFoe(r world.Reading) text.Text {
	if r.Words == "" {
		return ""
	}
	return text.F("[%s %s]", r.Words, showHealth(r))
}

func seesRoom(ch *world.Character) bool { return ch.Room != nil && ch.Awake() && ch.SeesIn(ch.Room) }

func readRoom(ch *world.Character) world.Reading {
	if !seesRoom(ch) {
		return world.Reading{Words: "Darkness"}
	}
	return world.Reading{Words: ch.Room.Def.Name}
}

// readExits has a bit for each direction.
func readExits(ch *world.Character) (r world.Reading) {
	if !seesRoom(ch) {
		return r
	}
	for direction, exit := range ch.Room.Exits {
		if exit != nil && exit.To != nil && !exit.Shut() {
			r.Number |= 1 << direction
		}
	}
	return r
}

func showExits(r world.Reading) (letters text.Text) {
	for direction := range def.DirectionCount {
		if r.Number&(1<<direction) != 0 {
			letters += text.Text(direction.String()[:1]).Capital()
		}
	}
	return letters
}

// parsePrompt reads a player's format, in which nothing but a code has a meaning. An empty one gives no gauges.
func parsePrompt(format string) (gauges []world.Gauge, err error) {
	if format == "" {
		return nil, nil
	}
	if len(format) > maxPromptBytes || strings.Count(format, "%") > maxPromptCodes {
		return nil, world.Refuse("A prompt holds at most %d bytes and %d codes.", maxPromptBytes, maxPromptCodes)
	}
	// The space keeps what is typed apart from the prompt.
	for rest := format + " "; rest != ""; {
		before, after, coded := strings.Cut(rest, "%")
		if before != "" {
			gauges = append(gauges, literal(before))
		}
		if !coded {
			break
		}
		at := slices.IndexFunc(codes, func(c code) bool { return c.letter == after[0] })
		if at < 0 {
			return nil, world.Refuse("After a percent sign must come one of the codes. Type <command>prompt</> for a list.")
		}
		gauges, rest = append(gauges, codes[at].gauge), after[1:]
	}
	return gauges, nil
}

func promptSetting(ch *world.Character) string {
	if chosen := world.Peek[choices](ch); chosen != nil && chosen.Prompt != "" {
		return "own"
	}
	return "default"
}

func prompt(c *command.Call) error {
	format := c.Args
	switch strings.ToLower(format) {
	case "":
		explainPrompt(c.Actor)
		return nil
	case "default", "all", "on":
		format = ""
	case "off":
		format = ">"
	}
	if _, err := parsePrompt(format); err != nil {
		return err
	}
	change(c.Actor, func(chosen *choices) { chosen.Prompt = format })
	c.Actor.Send("Your prompt is set.")
	return nil
}

func explainPrompt(ch *world.Character) {
	sheet := &world.Sheet{}
	if chosen := world.Peek[choices](ch); chosen != nil && chosen.Prompt != "" {
		sheet.Addf("Your prompt is: %s", chosen.Prompt)
	} else {
		sheet.Addf("You have the default prompt.")
	}
	for _, c := range codes {
		sheet.Addf("  <command>%%%c</>  %s", c.letter, c.meaning)
	}
	sheet.Addf("Try <command>prompt %s</>, or <command>prompt default</>.", "%p %mm %vmv %e%f>")
	ch.Send(sheet.Text())
}
