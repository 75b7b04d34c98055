// Package check is the arithmetic of the fifteen skill checks, after Jagged
// Alliance 2. Division is of integers, toward zero, left to right.
package check

import (
	"fmt"

	"fivefold/internal/def"
)

// Inputs are the effective values that a check takes, each 0 to 100 unless noted.
type Inputs struct {
	Mechanical, Explosives, Leadership int
	Wisdom, Dexterity, Strength        int
	Experience                         int // 1 to 10
	Lockpicking                        int // rank, 0 to 2
	Electronics                        bool
	Energy, Morale                     int
	Kit                                int // the condition of the picks; 0 without any
	RivalWisdom, RivalLeadership       int
}

// need is something without which a check has no chance.
type need struct {
	name string
	has  func(*Inputs) bool
}

// stage is one change on the way from a check's formula to its base.
type stage struct {
	name  string
	apply func(s int, in *Inputs) (next int, applies bool)
}

type rule struct {
	formula string
	base    func(*Inputs) int
	stages  []stage
	needs   []need
	floor   bool
}

var (
	needsMechanics  = need{"mechanics", func(in *Inputs) bool { return in.Mechanical > 0 }}
	needsExplosives = need{"explosives", func(in *Inputs) bool { return in.Explosives > 0 }}
	needsEither     = need{"mechanics or explosives", func(in *Inputs) bool { return max(in.Mechanical, in.Explosives) > 0 }}
	needsKit        = need{"a kit of picks", func(in *Inputs) bool { return in.Kit > 0 }}

	halved   = stage{"without electronics, / 2", func(s int, in *Inputs) (int, bool) { return s / 2, !in.Electronics }}
	lessened = stage{"without electronics, x 3 / 4", func(s int, in *Inputs) (int, bool) { return s * 3 / 4, !in.Electronics }}
	byKit    = stage{"x kit condition / 100", func(s int, in *Inputs) (int, bool) { return s * in.Kit / 100, true }}
	skewed   = stage{"skewed", func(s int, _ *Inputs) (int, bool) { return (s + 100*(s/25)) / (s/25 + 1), true }}
)

const (
	tinkerFormula    = "M x (W+100) / 200 x (D+100) / 200 + 3E"
	detonatorFormula = "(3X + D) / 4"
	plantFormula     = "(7X + 2W + 10E) / 10"
)

func tinker(in *Inputs) int {
	return in.Mechanical*(in.Wisdom+100)/200*(in.Dexterity+100)/200 + 3*in.Experience
}

func lockpick(in *Inputs) int  { return tinker(in) + 25*in.Lockpicking }
func detonator(in *Inputs) int { return (3*in.Explosives + in.Dexterity) / 4 }
func plant(in *Inputs) int     { return (7*in.Explosives + 2*in.Wisdom + 10*in.Experience) / 10 }

func disarm(skill int, in *Inputs) int {
	return (7*skill+2*in.Dexterity+10*in.Experience)/10 - (100-in.Wisdom)/5
}

var rules = [def.CheckCount]rule{
	def.Lockpick:              {formula: tinkerFormula + " + 25 x rank", base: lockpick, stages: []stage{byKit}, needs: []need{needsMechanics, needsKit}, floor: true},
	def.ElectronicLockpick:    {formula: tinkerFormula + " + 25 x rank", base: lockpick, stages: []stage{halved, byKit}, needs: []need{needsMechanics, needsKit}, floor: true},
	def.AttachDetonator:       {formula: detonatorFormula, base: detonator, needs: []need{needsExplosives}},
	def.AttachRemoteDetonator: {formula: detonatorFormula, base: detonator, stages: []stage{halved}, needs: []need{needsExplosives}},
	def.PlantBomb:             {formula: plantFormula, base: plant, stages: []stage{skewed}},
	def.PlantRemoteBomb:       {formula: plantFormula, base: plant, stages: []stage{lessened, skewed}},
	def.Crowbar:               {formula: "S + 20", base: func(in *Inputs) int { return in.Strength + 20 }, floor: true},
	def.SmashDoor:             {formula: "S", base: func(in *Inputs) int { return in.Strength }, floor: true},
	def.DisarmTrap: {formula: "(7X + 2D + 10E) / 10 - (100 - W) / 5", needs: []need{needsExplosives}, floor: true,
		base: func(in *Inputs) int { return disarm(in.Explosives, in) }},
	def.Unjam:      {formula: "30 + M / 2", base: func(in *Inputs) int { return 30 + in.Mechanical/2 }},
	def.NoticeDart: {formula: "W / 10 + E", base: func(in *Inputs) int { return in.Wisdom/10 + in.Experience }},
	def.Lie: {formula: "50 x (W + Ld) / the listener's (W + Ld)",
		base: func(in *Inputs) int {
			return 50 * (in.Wisdom + in.Leadership) / max(1, in.RivalWisdom+in.RivalLeadership)
		}},
	def.AttachSpecial:           {formula: tinkerFormula, base: tinker, needs: []need{needsMechanics}, floor: true},
	def.AttachSpecialElectronic: {formula: tinkerFormula, base: tinker, stages: []stage{halved}, needs: []need{needsMechanics}, floor: true},
	def.DisarmElectronicTrap: {formula: "(7 x max(M, X) + 2D + 10E) / 10 - (100 - W) / 5", stages: []stage{lessened}, needs: []need{needsEither}, floor: true,
		base: func(in *Inputs) int { return disarm(max(in.Mechanical, in.Explosives), in) }},
}

// The bounds of a chance.
const (
	// Floor is the sum below which some checks have no chance at all.
	Floor = 30
	// Certain is the highest chance, which always succeeds.
	Certain = 99
)

// Step is one line of a sum, and the total after it.
type Step struct {
	Name  string `json:"step"`
	Total int    `json:"total"`
}

// Sum is a check worked out.
type Sum struct {
	Chance int
	Steps  []Step
	// Missing names what the check needs and lacks.
	Missing string
	// Floored says that the sum fell short of the [Floor].
	Floored bool
	// Raw is the sum with morale, before the floor and the clamp.
	Raw int
}

func (s *Sum) step(total int, format string, args ...any) int {
	s.Steps = append(s.Steps, Step{fmt.Sprintf(format, args...), total})
	return total
}

// Work works out a check.
func Work(which def.Check, in Inputs, modifier int) Sum {
	var sum Sum
	if which == def.NoCheck {
		sum.Raw = sum.step(Certain, "always succeeds")
		sum.Chance = Certain
		return sum
	}
	r := &rules[which]
	for _, need := range r.needs {
		if !need.has(&in) {
			sum.Missing = need.name
			sum.step(0, "needs %s", need.name)
			return sum
		}
	}
	s := sum.step(r.base(&in), "base: %s", r.formula)
	for _, stage := range r.stages {
		if next, applies := stage.apply(s, &in); applies {
			s = sum.step(next, "%s", stage.name)
		}
	}
	s = sum.step(s-s*Fatigue(in.Energy)/100/2, "fatigue at energy %d", in.Energy)
	s = sum.step(s+modifier, "modifier %+d", modifier)
	sum.Raw = s + spirits(in.Morale)
	if sum.Floored = r.floor && s < Floor; sum.Floored {
		sum.step(0, "below the floor of %d", Floor)
		return sum
	}
	sum.step(sum.Raw, "morale %d", in.Morale)
	sum.Chance = sum.step(min(max(sum.Raw, 0), Certain), "held to 0..%d", Certain)
	return sum
}

// Fatigue is the penalty at an energy, in percent; half of it comes off a sum.
func Fatigue(energy int) int {
	for _, band := range [...]struct{ from, penalty int }{{85, 0}, {70, 10}, {50, 25}, {30, 50}, {15, 75}, {1, 90}} {
		if energy >= band.from {
			return band.penalty
		}
	}
	return 100
}

func spirits(morale int) int {
	if morale > RestingMorale {
		return (morale - 45) / 10
	}
	return (morale - RestingMorale) * 2 / 5
}

// Result is the margin of a roll from 0 to 99. It succeeds at 0 or more, which a chance of 0 never does.
func Result(chance, roll int) int {
	if chance == 0 {
		return min(-roll, -1)
	}
	return chance - roll
}

// Percent is how often a chance succeeds, which is what a player is shown.
func Percent(chance int) int {
	if chance == 0 {
		return 0
	}
	return chance + 1
}

// ForMerge is the check and modifier of a recipe: its own, or else its kind's.
func ForMerge(recipe *def.Recipe) (which def.Check, modifier int) {
	const hard = -30
	switch recipe.Kind {
	case def.ExplosiveMerge:
		which, modifier = def.AttachDetonator, hard
	case def.ElectronicMerge:
		which, modifier = def.AttachSpecialElectronic, hard
	case def.UseItemHard:
		which, modifier = def.AttachSpecial, hard
	default:
	}
	if recipe.Check != nil {
		which = *recipe.Check
	}
	if recipe.Modifier != nil {
		modifier = *recipe.Modifier
	}
	return which, modifier
}
