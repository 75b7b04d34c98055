package main

import (
	"cmp"
	"fmt"
	"strings"

	"fivefold/internal/content/problem"
	"fivefold/internal/def"
	"fivefold/internal/rules/xp"
)

type xpCommand struct {
	Level     int  `required:"" help:"The character's class level."`
	CR        int  `required:"" name:"cr" help:"The mob's challenge rating."`
	Adjust    int  `default:"0" help:"The race's level adjustment."`
	Party     int  `default:"1" help:"Members of the party in the room."`
	JSON      bool `name:"json" help:"Print one JSON object."`
	gameFlags `embed:""`
}

func within(flag string, value, low, high int) error {
	if value < low || value > high {
		return usageError{fmt.Errorf("--%s must be from %d to %d, not %d", flag, low, high, value)}
	}
	return nil
}

func (c *xpCommand) Run() error {
	const largestParty = 1000
	game, _, err := c.load(worldFlags{})
	if err != nil {
		return err
	}
	s := game.Settings
	if err := cmp.Or(within("level", c.Level, 1, s.Advance.TopLevel), within("cr", c.CR, 0, def.MaxLevel),
		within("adjust", c.Adjust, 0, s.XP.MaxECL), within("party", c.Party, 1, largestParty)); err != nil {
		return err
	}
	gain := xp.ForKill(s, c.Level, c.Adjust, c.CR, c.Party)
	if c.JSON {
		return printJSON(map[string]int{"xp": gain})
	}
	return printText(fmt.Sprintf("Table award %d, divided by %d, times %s, times %d/%d, held to %d..%d: %d experience.\n",
		xp.Table(c.Level, c.CR, s.XP.Cutoff), c.Party, s.XP.Modifier, c.Level, c.Level+c.Adjust, s.XP.MinGain, s.XP.MaxGain, gain))
}

type classCommand struct {
	First     string `arg:"" name:"class" help:"A class, by name or who name."`
	Second    string `arg:"" optional:"" name:"other" help:"A second base class."`
	JSON      bool   `name:"json" help:"Print one JSON object."`
	gameFlags `embed:""`
}

type classJSON struct {
	Name         string         `json:"name"`
	Who          string         `json:"who"`
	Parents      []string       `json:"parents,omitempty"`
	Primes       []string       `json:"primes"`
	Adept        int            `json:"adept"`
	CombatNumber int            `json:"combat_number"`
	HPMin        int            `json:"hp_min"`
	HPMax        int            `json:"hp_max"`
	ManaFactor   int            `json:"mana_factor"`
	Skills       map[string]int `json:"skills"`
}

func findClass(game *def.Game, name string) (*def.Class, error) {
	if c := game.Class(strings.NewReplacer("_", " ", "-", " ").Replace(name)); c != nil {
		return c, nil
	}
	var names []string
	for _, c := range game.Classes {
		names = append(names, c.Name)
	}
	return nil, fmt.Errorf("there is no class %q%s", name, cmp.Or(problem.Suggest(name, names), "; there are "+strings.Join(names, ", ")))
}

func (c *classCommand) choose(game *def.Game) (*def.Class, error) {
	// "martial artist" may come as two arguments.
	if whole := game.Class(c.First + " " + c.Second); whole != nil {
		return whole, nil
	}
	first, err := findClass(game, c.First)
	if err != nil || c.Second == "" {
		return first, err
	}
	second, err := findClass(game, c.Second)
	if err != nil {
		return nil, err
	}
	if both := game.Combination(first, second); both != nil {
		return both, nil
	}
	return nil, fmt.Errorf("%s and %s make no combination: both must be base classes", first.Name, second.Name)
}

func (c *classCommand) Run() error {
	game, _, err := c.load(worldFlags{})
	if err != nil {
		return err
	}
	class, err := c.choose(game)
	if err != nil {
		return err
	}
	shown := classJSON{
		Name: class.Name, Who: class.Who, Parents: class.Parents, Adept: game.Adept(class), CombatNumber: class.CombatNumber,
		HPMin: class.HPMin, HPMax: class.HPMax, ManaFactor: class.ManaFactor, Skills: class.Skills,
	}
	for _, prime := range class.Primes {
		shown.Primes = append(shown.Primes, prime.String())
	}
	if c.JSON {
		return printJSON(shown)
	}
	out := fmt.Sprintf("%s (%s)\nprime %s; adept %d%%; combat number %d; hit points %d-%d; mana factor %d\n",
		shown.Name, shown.Who, strings.Join(shown.Primes, ", "), shown.Adept, shown.CombatNumber, shown.HPMin, shown.HPMax, shown.ManaFactor)
	for _, skill := range def.ByLevel(class.Skills) {
		out += fmt.Sprintf("%5d  %s\n", class.Skills[skill], skill)
	}
	return printText(out)
}
