package build

import (
	"slices"
	"strings"

	"fivefold/internal/command"
	"fivefold/internal/link"
	"fivefold/internal/world"
)

// maxEntries bounds the entries of a list that one command may name.
const maxEntries = 64

// assign turns what was typed for a field into changes, with paths from the thing that has the field.
func (f field) assign(typed, area string) ([]link.Change, error) {
	if short, has := f.short(); has {
		// A group that is there keeps its other fields.
		if f.isSet || short.isList() || short.isGroup() {
			return short.assign(typed, area)
		}
		short.path = f.path
		return short.assign(typed, area)
	}
	if f.isList() || f.isFlags() {
		return f.assignList(typed, area)
	}
	value, err := f.read(typed)
	return []link.Change{change(link.Set, f.path, value)}, err
}

// read is one typed value. Only a choice is checked here: the loader judges the rest.
func (f field) read(typed string) (link.Value, error) {
	if f.isRecord() {
		return f.readRecord(typed)
	}
	choices := f.choices()
	if choices == nil {
		return f.scalarFor(typed), nil
	}
	i, err := choose(typed, "choice for "+f.name(), choices)
	return scalar(choices[i]), err
}

// isRecord reports whether the field is a group that no bare value can stand for.
func (f field) isRecord() bool {
	_, hasShort := f.short()
	return f.isGroup() && !hasShort
}

func (f field) required() []field {
	return slices.DeleteFunc(f.parts(), func(part field) bool { return !part.isRequired() })
}

// readRecord gives a word to each required field in turn, and the rest to the last.
func (f field) readRecord(typed string) (value link.Value, err error) {
	parts := f.required()
	for i, part := range parts {
		word := typed
		if i < len(parts)-1 {
			word, typed = command.Word(typed)
		}
		if word == "" {
			return value, world.Refuse("An entry of %s needs its %s.", f.name(), part.key())
		}
		value.Fields = append(value.Fields, link.NamedValue{Name: part.key(), Value: part.scalarFor(word)})
	}
	return value, nil
}

// signed is an entry of a list as typed, after its "+" or "-" if it has one.
type signed struct{ sign, word string }

func cutSign(s string) (sign, rest string) {
	if s = strings.TrimSpace(s); strings.HasPrefix(s, "+") || strings.HasPrefix(s, "-") {
		return s[:1], strings.TrimSpace(s[1:])
	}
	return "", s
}

// split parts a list at its commas, or if it has none at its spaces.
func split(typed string) (entries []signed) {
	hasCommas := strings.Contains(typed, ",")
	for typed != "" {
		var e signed
		if e.sign, typed = cutSign(typed); hasCommas {
			e.word, typed, _ = strings.Cut(typed, ",")
		} else {
			e.word, typed = command.Word(typed)
		}
		if e.word = strings.TrimSpace(e.word); e.word != "" {
			entries = append(entries, e)
		}
	}
	return entries
}

// assignList replaces a list or a set of flags, or amends it if any entry has a sign.
func (f field) assignList(typed, area string) ([]link.Change, error) {
	entry, entries := f, split(typed)
	if f.isList() {
		entry = f.entry()
	}
	if entry.isProse() || entry.isRecord() {
		sign, sentence := cutSign(typed)
		entries = []signed{{sign, sentence}}
	}
	if len(entries) == 0 || len(entries) > maxEntries {
		return nil, world.Refuse("Name from 1 to %d entries.", maxEntries)
	}
	amends := slices.ContainsFunc(entries, func(e signed) bool { return e.sign != "" })
	var list []link.Value
	if amends {
		list = f.encode(area).Items
	}
	// A list of words is written whole, as some of them may be defaults that the file lacks.
	whole := !amends || !entry.isGroup() && !entry.isProse()
	var changes []link.Change
	for _, e := range entries {
		value, err := scalar(e.word), error(nil)
		if e.sign != "-" || !entry.isRecord() {
			value, err = entry.read(e.word)
		}
		at := slices.IndexFunc(list, func(v link.Value) bool { return goesBy(v, value.Text) })
		switch {
		case err != nil:
			return nil, err
		case e.sign == "-" && at < 0:
			return nil, world.Refuse("That is not in %s.", f.name())
		case e.sign == "-":
			list, whole = slices.Delete(list, at, at+1), whole || entry.isRecord()
			changes = append(changes, change(link.Drop, f.path, value))
		case at < 0 || entry.isGroup():
			list, changes = append(list, value), append(changes, change(link.Append, f.path, value))
		}
	}
	switch {
	case len(list) == 0:
		return []link.Change{deletion(f.path)}, nil
	case whole:
		return []link.Change{change(link.Set, f.path, link.Value{Items: list})}, nil
	}
	return changes, nil
}

// goesBy reports whether a word is an entry, or is in its first field.
func goesBy(v link.Value, word string) bool {
	if len(v.Fields) > 0 {
		v = v.Fields[0].Value
	}
	return word != "" && strings.EqualFold(v.Text, word) || slices.ContainsFunc(v.Items, func(v link.Value) bool { return goesBy(v, word) })
}
