package def

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// MaxGold is the most gold that one purse, pile or price can hold.
const MaxGold = 2_000_000_000

// MaxLevel bounds every level in a game file.
const MaxLevel = 1000

// Dice is Count dice of Sides sides, plus Bonus.
type Dice struct{ Count, Sides, Bonus int }

// The largest dice that a file may name.
const (
	MaxDiceCount = 1000
	MaxDiceValue = 1_000_000
)

var dicePattern = regexp.MustCompile(`^(?:(\d{1,7})[dD](\d{1,7})([+-]\d{1,7})?|(\d{1,7}))$`)

// UnmarshalText reads "2d6+3", "2d6" or "7".
func (d *Dice) UnmarshalText(b []byte) error {
	parts := dicePattern.FindStringSubmatch(strings.ReplaceAll(string(b), " ", ""))
	if parts == nil {
		return fmt.Errorf("%q is not dice; write them as 2d6+3", b)
	}
	number := func(s string) int { n, _ := strconv.Atoi(s); return n }
	*d = Dice{number(parts[1]), number(parts[2]), number(parts[3] + parts[4])}
	if d.Count > MaxDiceCount || max(d.Sides, d.Bonus, -d.Bonus) > MaxDiceValue {
		return fmt.Errorf("%q is too large; the limits are %d dice and %d for sides and bonus", b, MaxDiceCount, MaxDiceValue)
	}
	return nil
}

func (d Dice) String() string {
	switch {
	case d.Count == 0:
		return strconv.Itoa(d.Bonus)
	case d.Bonus == 0:
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Bonus)
}

// Mean is the average roll, rounded down.
func (d Dice) Mean() int { return d.Count*(d.Sides+1)/2 + d.Bonus }

// Decimal is an exact number of millionths, so that sums with it never drift.
type Decimal int64

// One is 1 as a [Decimal].
const One Decimal = 1_000_000

var decimalPattern = regexp.MustCompile(`^([+-]?)(\d{0,9})(?:\.(\d{1,6}))?$`)

// UnmarshalText reads "3", "-0.25" or ".5".
func (d *Decimal) UnmarshalText(b []byte) error {
	parts := decimalPattern.FindStringSubmatch(string(b))
	if parts == nil || parts[2]+parts[3] == "" {
		return fmt.Errorf("%q is not a number of at most 9 digits and 6 decimals", b)
	}
	n, err := strconv.ParseInt(parts[1]+parts[2]+(parts[3] + "000000")[:6], 10, 64)
	*d = Decimal(n)
	return err
}

func (d Decimal) String() string {
	return strconv.FormatFloat(float64(d)/float64(One), 'f', -1, 64)
}

// Times multiplies n by d, rounding toward zero.
func (d Decimal) Times(n int) int {
	return int(d/One)*n + int(int64(d%One)*int64(n)/int64(One))
}

// Curve is a quantity that grows with level.
type Curve struct {
	Base      Decimal `yaml:"base" short:"true" range:"-100000..100000"`
	PerLevel  Decimal `yaml:"per_level" range:"-1000..1000"`
	PerSquare Decimal `yaml:"per_square" range:"-10..10"` // per level squared
}

// At is the quantity at a level, rounded toward zero.
func (c Curve) At(level int) int {
	l := Decimal(level)
	return int((c.Base + c.PerLevel*l + c.PerSquare*l*l) / One)
}

// DiceAround makes dice that average mean and stray by up to half of it.
func DiceAround(mean int) Dice {
	if mean < 4 {
		return Dice{Count: 1, Sides: max(1, 2*mean-1)}
	}
	return Dice{Count: 2, Sides: mean / 2, Bonus: mean - mean/2 - 1}
}

// String is the curve as a sum: "5", or "(5 + 0.5 x level)".
func (c Curve) String() string {
	if c.PerLevel == 0 && c.PerSquare == 0 {
		return c.Base.String()
	}
	sum := fmt.Sprintf("%s + %s x level", c.Base, c.PerLevel)
	if c.PerSquare != 0 {
		sum += fmt.Sprintf(" + %s x level x level", c.PerSquare)
	}
	return "(" + strings.TrimPrefix(strings.ReplaceAll(sum, "+ -", "- "), "0 + ") + ")"
}
