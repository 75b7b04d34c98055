package diku

import "strings"

func (p *parser) readObjects(shapes ...shape) {
	r, chosen := bestReading(p, shapes, func(sh shape) layout[*objectRecord] {
		return numbered("object", func(s *scanner, h head) *objectRecord { return readObject(s, h, sh) })
	})
	if len(r.records) > 0 {
		p.proved[chosen.dialect()] = true
	}
	area := p.area()
	area.objects = append(area.objects, adopt(p, r)...)
}

var valueNames = [...]string{"value 0", "value 1", "value 2", "value 3", "value 4"}

func readObject(s *scanner, h head, sh shape) *objectRecord {
	o := &objectRecord{head: h, shape: sh}
	o.keywords = s.string("the keywords")
	o.short = s.string("the short description")
	o.long = s.string("the long description")
	if sh == romShape {
		o.material = s.string("the material")
		o.typeWord = s.word("the item type")
		o.itemType = itemTypeNamed(o.typeWord)
	} else {
		s.string("the action description")
		o.itemType = s.number("the item type")
	}
	o.extra = s.flags("the extra flags", sh.dialect() == rom)
	o.wear = s.flags("the wear flags", sh.dialect() == rom)
	for i, form := range valueForms(o) {
		o.values[i] = readValue(s, form, valueNames[i])
	}
	if sh == romShape {
		o.level = s.number("the level")
	}
	o.weight, o.cost = s.number("the weight"), s.number("the cost")
	if sh == romShape {
		o.worn = readCondition(s)
	} else {
		s.skipNumbers("the rent")
	}
	readObjectBlocks(s, o)
	return o
}

// valueForms spells how each value is written: n number, f flags, w word, s string.
func valueForms(o *objectRecord) string {
	switch o.shape {
	case mercShape, oldShape:
		return "nnnn"
	case envyShape:
		return "ssss"
	case ultraShape:
		return "sssss"
	}
	switch o.itemType {
	case typeWeapon:
		return "wnnwf"
	case typeContainer:
		return "nfnnn"
	case typeDrink, typeFountain:
		return "nnwnn"
	case typeWand, typeStaff:
		return "nnnwn"
	case typeScroll, typePotion, typePill:
		return "nwwww"
	}
	return "fffff"
}

func readValue(s *scanner, form rune, what string) value {
	switch form {
	case 'w':
		return value{word: s.word(what)}
	case 's':
		word := s.phrase(what)
		number, _ := (&scanner{text: word}).term(false)
		return value{narrow(number), word}
	}
	return value{number: narrow(s.sum(what, form == 'f'))}
}

// readCondition reads ROM's letter, or the number that some editors put there,
// and reports whether the object is less than perfect.
func readCondition(s *scanner) (worn bool) {
	switch c := s.peek(); {
	case isDigit(c):
		s.number("the condition")
	case isLetter(c):
		s.offset++
		return strings.IndexByte("GAWDBR", c) >= 0
	default:
		s.expected("a letter for the condition")
	}
	return false
}

func readObjectBlocks(s *scanner, o *objectRecord) {
	for {
		a := apply{pos: s.pos(), where: 'A'}
		switch {
		case s.accept('E'):
			o.details = append(o.details, readDetail(s))
			continue
		case s.accept('A'):
			a.stat, a.amount = s.number("the apply type"), s.number("the apply's amount")
			if o.shape == ultraShape {
				a.bits = s.flags("the apply's affect flags", false)
			}
		case o.shape == romShape && s.accept('F'):
			a.where = s.letter("AIRV", "A, I, R or V after F")
			a.stat, a.amount = s.number("the apply type"), s.number("the apply's amount")
			a.bits = s.flags("the apply's flags", true)
		default:
			return
		}
		o.applies = append(o.applies, a)
	}
}

func readDetail(s *scanner) detailRecord {
	return detailRecord{s.string("the extra description's keywords"), s.string("the extra description")}
}
