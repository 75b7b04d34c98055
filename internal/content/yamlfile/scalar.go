package yamlfile

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"fivefold/internal/def"
	"fivefold/internal/text"
)

// maxQuoted is how many characters of a faulty value a message repeats.
const maxQuoted = 60

// scalar reads a single value, and reports whether it was sound.
func (d *decoder) scalar(n *yaml.Node, v reflect.Value, s *shape, to target) bool {
	if s.form == formEnum {
		i, found := d.choose(n, s, to)
		if found {
			setChoice(v, i, s.names[i])
		}
		return found
	}
	if !d.isSingle(n, to) {
		return false
	}
	if s.isProse {
		d.checkProse(n, to)
	}
	if err := set(v, s.form, n.Value, to.limits); err != nil {
		v.SetZero()
		d.errorf(n, "%s: %s", to.key, strings.ReplaceAll(err.Error(), strconv.Quote(n.Value), quote(n.Value)))
		return false
	}
	return true
}

func (d *decoder) isSingle(n *yaml.Node, to target) bool {
	switch {
	case n.Kind == yaml.MappingNode:
		d.errorf(n, "%s takes a single value, not a group of fields; text that starts with { or holds \": \" needs quotes", to.key)
	case n.Kind == yaml.SequenceNode:
		d.errorf(n, "%s takes a single value, not a list; text that starts with [ or \"- \" needs quotes", to.key)
	case n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!"):
		d.errorf(n, "%s starts with %s, which YAML reads as a tag; put the text in quotes", to.key, quote(n.Tag))
	default:
		return true
	}
	return false
}

// checkProse warns of text that will not read as it was written.
func (d *decoder) checkProse(n *yaml.Node, to target) {
	if n.Style == 0 && looksLikeText(n.LineComment) {
		d.warnf(n, "%s is cut short, because %s is read as a comment; put the text in quotes, or a space after the #",
			to.key, quote(n.LineComment))
	}
	// Only an escape can have put one there: parse refuses the bytes themselves.
	if n.Style&yaml.DoubleQuotedStyle != 0 && strings.ContainsFunc(n.Value, isForbidden) {
		d.warnf(n, "%s holds a control character, which is left out; colour is written as <red>text</>", to.key)
	}
}

// looksLikeText tells "#3" from "# a remark".
func looksLikeText(comment string) bool {
	return len(comment) > 1 && !strings.ContainsAny(comment[1:2], "# \t")
}

// choose finds which of a type's names n is.
func (d *decoder) choose(n *yaml.Node, s *shape, to target) (index int, found bool) {
	if !d.isSingle(n, to) {
		return 0, false
	}
	if index, found = s.lookup(n.Value); found {
		return index, true
	}
	advice := "; choose from " + text.List(s.names, "or")
	if nearest, near := text.Nearest(Fold(shorten(n.Value)), s.names); near {
		advice = "; did you mean " + quote(nearest) + "?"
	} else if s.form == formFlags && strings.ContainsAny(n.Value, ", ") {
		advice += ", and write several as [one, another]"
	}
	d.errorf(n, "%s: %s is not known%s", to.key, quote(n.Value), advice)
	return 0, false
}

func setChoice(v reflect.Value, index int, name string) {
	switch {
	case v.CanInt():
		v.SetInt(int64(index))
	case v.CanUint():
		v.SetUint(uint64(index))
	default:
		v.SetString(name)
	}
}

func set(v reflect.Value, f form, written string, within *limits) error {
	switch f {
	case formString:
		v.SetString(oneLine(written))
	case formTemplate:
		template := text.Template(text.Plain(strings.TrimRight(written, "\n")))
		v.SetString(string(template))
		return template.Check()
	case formBool:
		return setBool(v, written)
	case formInteger:
		return setInteger(v, written, within)
	case formUnmarshaler:
		return unmarshal(v, written, within)
	default:
		return fmt.Errorf("a file cannot set a %s", v.Type())
	}
	return nil
}

func oneLine(s string) string {
	return strings.TrimSpace(text.Clean(strings.ReplaceAll(s, "\n", " ")))
}

func setBool(v reflect.Value, written string) error {
	switch strings.ToLower(written) {
	case "true", "yes", "on":
		v.SetBool(true)
	case "false", "no", "off":
		v.SetBool(false)
	default:
		return fmt.Errorf("%q is neither true nor false", written)
	}
	return nil
}

// setInteger reads decimal digits only: to a builder, 010 is ten.
func setInteger(v reflect.Value, written string, within *limits) error {
	n, err := strconv.ParseInt(written, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return fmt.Errorf("%q is not a whole number", written)
	case within != nil && (n < int64(within.low/def.One) || n > int64(within.high/def.One)):
		return within.refuse(written)
	case err == nil && v.CanInt() && !v.OverflowInt(n):
		v.SetInt(n)
	case err == nil && v.CanUint() && n >= 0 && !v.OverflowUint(uint64(n)):
		v.SetUint(uint64(n))
	default:
		return fmt.Errorf("%q is out of range", written)
	}
	return nil
}

func unmarshal(v reflect.Value, written string, within *limits) error {
	into, _ := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr())
	if err := into.UnmarshalText([]byte(text.Plain(written))); err != nil {
		return err
	}
	if n, isDecimal := into.(*def.Decimal); isDecimal && within != nil && (*n < within.low || *n > within.high) {
		return within.refuse(written)
	}
	return nil
}

func (l *limits) refuse(written string) error {
	return fmt.Errorf("%s is out of range; it must be from %s to %s", shorten(written), l.low, l.high)
}

func quote(s string) string { return strconv.Quote(shorten(s)) }

func shorten(s string) string {
	count := 0
	for i := range s {
		if count++; count > maxQuoted {
			return oneLine(s[:i]) + "..."
		}
	}
	return oneLine(s)
}
