package class

import (
	"fmt"
	"slices"

	"fivefold/internal/def"
)

// Factor is what multiclassing has made of the cost of an advance.
func (c *Career) Factor(s *def.AdvanceSettings) def.Decimal {
	if len(c.Classes) < 2 {
		return def.One
	}
	factor := s.MulticlassFactor
	if c.specialist() {
		factor = s.SpecialistFactor
	}
	return factor + s.LaterFactor*def.Decimal(len(c.Classes)-2)
}

// Cost is the experience that the next advance takes.
func (c *Career) Cost(s *def.AdvanceSettings) int {
	step := max(c.Level, 1)
	if c.Sublevel > 0 {
		step = c.Sublevel
	}
	return max(1, c.Factor(s).Times(s.Cost*step))
}

// Step is what one advance did.
type Step struct {
	Class     *def.Class // whose gains it gives
	Half      bool       // it raised the sublevel
	Completed bool       // it ended a multiclass
}

// Advance raises the sublevel or the level by one. It does not touch Experience.
func (c *Career) Advance() Step {
	if c.Sublevel > 0 && c.Sublevel < c.Level {
		c.Sublevel++
		return Step{Class: c.Learning(), Half: true}
	}
	completed := c.Sublevel > 0
	c.Level++
	c.Sublevel = 0
	return Step{Class: c.Class(), Completed: completed}
}

// Gains are what an advance adds to a character.
type Gains struct{ HP, Mana, Moves, Practices int }

// Gains works out a step's gains from the character's attributes and a roll
// between the class's hit point bounds.
func (step Step) Gains(s *def.Settings, attribute func(def.Stat) int, hpRoll int) Gains {
	fullMana := (attribute(def.Intelligence) + attribute(def.Wisdom)) / s.Advance.ManaDivisor
	gains := Gains{
		HP:        max(1, hpRoll+s.Attributes[attribute(def.Constitution)].HP),
		Mana:      (fullMana*step.Class.ManaFactor + 9) / 10,
		Moves:     (attribute(def.Dexterity) + attribute(def.Constitution)) / s.Advance.MovesDivisor,
		Practices: s.Attributes[attribute(def.Wisdom)].Practices,
	}
	if step.Half {
		gains = Gains{(gains.HP + 1) / 2, (gains.Mana + 1) / 2, (gains.Moves + 1) / 2, (gains.Practices + 1) / 2}
	}
	return gains
}

// Refusal says, as a sentence for the player, why a multiclass is not open.
type Refusal string

func (r Refusal) Error() string { return string(r) }

func refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// MayMulticlass says why no multiclass at all is open now, or returns nil.
func (c *Career) MayMulticlass(s *def.AdvanceSettings, adjustment int) error {
	opens := []int{s.FirstMulticlass, s.SecondMulticlass, s.ThirdMulticlass}
	taken := len(c.Classes) - 1
	switch {
	case c.Classes[0].Special:
		return refuse("The %s class stands alone: it cannot multiclass.", c.Classes[0].Name)
	case c.Sublevel > 0:
		return refuse("You already have a multiclass under way: finish learning %s first.", c.Learning().Name)
	case taken >= len(opens):
		return refuse("You have made all three multiclasses.")
	case c.Level+adjustment >= s.TopLevel:
		return refuse("You are at your top level, %d, and have no advance left to complete a multiclass.", c.Level)
	case c.Level < opens[taken]:
		return refuse("Your %s multiclass opens at level %d, and you are level %d.",
			[]string{"first", "second", "third"}[taken], opens[taken], c.Level)
	}
	return nil
}

// Multiclass is the career that taking up a class would start. It leaves c as it is.
func (c *Career) Multiclass(game *def.Game, adjustment int, next *def.Class) (Career, error) {
	if err := c.MayMulticlass(&game.Settings.Advance, adjustment); err != nil {
		return Career{}, err
	}
	switch {
	case !next.IsBase():
		return Career{}, refuse("%s is not a base class.", next.Name)
	case len(c.Classes) > 1 && slices.Contains(c.Classes, next):
		return Career{}, refuse("You already hold %s, and the chance to specialise comes only once, at the first multiclass.", next.Name)
	}
	started, err := NewCareer(game, append(slices.Clone(c.Classes), next)...)
	if err != nil {
		return Career{}, refuse("This game lacks %s.", err)
	}
	started.Level, started.Sublevel, started.Experience = c.Level, 1, c.Experience
	return started, nil
}

// SpellCost is the mana for a spell that was opened so many levels ago.
func SpellCost(s *def.MagicSettings, minimum, levelsBeyond int) int {
	return max(minimum, s.CostNumerator/(2+max(levelsBeyond, 0)))
}
