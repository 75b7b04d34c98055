package level

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

type kind int

const (
	wholeKind kind = iota
	decimalKind
	switchKind // 0 or 1
	textKind
	refKind
)

func (k kind) isText() bool { return k == textKind || k == refKind }

// Scalar is a number or a text. It marshals to a JSON number or string.
type Scalar struct {
	kind   kind
	number int64 // a decimal's is in millionths
	text   string
}

// String is the value on one line: a number, or a text in quotes.
func (s Scalar) String() string {
	switch {
	case s.kind.isText():
		return strconv.Quote(s.text)
	case s.kind == decimalKind:
		return def.Decimal(s.number).String()
	}
	return strconv.FormatInt(s.number, 10)
}

// MarshalJSON implements [json.Marshaler].
func (s Scalar) MarshalJSON() ([]byte, error) {
	if s.kind.isText() {
		return json.Marshal(s.text)
	}
	return []byte(s.String()), nil
}

var (
	numberPattern = regexp.MustCompile(`^[+-]?(\d+|\d*\.\d+)$`)
	commaPattern  = regexp.MustCompile(`^[+-]?[\d.]*(,[\d.]*)+$`)
	refPattern    = regexp.MustCompile(`^(([^\s:]+:)?[^\s:]+)?$`)
)

// read makes a token into a value of the field. An error reads on from the field's name.
func (f *field) read(t token) (Scalar, error) {
	switch {
	case f.kind == refKind && !refPattern.MatchString(t.text):
		return Scalar{}, fmt.Errorf("must be an id such as harbour:rat, not %s", t)
	case f.kind.isText() && len(t.text) > maxText:
		return Scalar{}, fmt.Errorf("is over the limit of %d KiB", maxText>>10)
	case f.kind.isText():
		return Scalar{kind: f.kind, text: string(text.Plain(t.text))}, nil
	case t.quoted:
		return Scalar{}, fmt.Errorf("must be a number, not the quoted text %s", t)
	case commaPattern.MatchString(t.text):
		return Scalar{}, fmt.Errorf("cannot be %s; write numbers without commas, as in 0.5 or 40000", t)
	case f.kind == switchKind && t.text != "0" && t.text != "1":
		return Scalar{}, fmt.Errorf("must be 0 or 1, not %s", t)
	case !t.isNumber():
		return Scalar{}, fmt.Errorf("must be a number, not %s", t)
	}
	n, err := f.number(t.text)
	return Scalar{kind: f.kind, number: n}, err
}

// number reads digits that match numberPattern.
func (f *field) number(digits string) (int64, error) {
	const maxDecimals = 6
	var n int64
	var tooLarge error
	switch _, fraction, _ := strings.Cut(digits, "."); {
	case f.kind != decimalKind && fraction != "":
		return 0, fmt.Errorf("must be a whole number, not %s", clip(digits))
	case f.kind != decimalKind:
		n, tooLarge = strconv.ParseInt(digits, 10, 64)
	case len(fraction) > maxDecimals:
		return 0, fmt.Errorf("must have at most %d decimals, not %s", maxDecimals, clip(digits))
	default:
		tooLarge = (*def.Decimal)(&n).UnmarshalText([]byte(digits))
	}
	if tooLarge != nil || !f.bounds.hold(n) {
		low, high := Scalar{kind: f.kind, number: f.bounds.low}, Scalar{kind: f.kind, number: f.bounds.high}
		return 0, fmt.Errorf("must be from %s to %s, not %s", low, high, clip(digits))
	}
	return n, nil
}
