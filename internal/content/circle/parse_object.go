package circle

import (
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/def"
)

func (p *parser) object(head diku.Head) *object {
	o := &object{Object: diku.Object{Head: head, Names: p.names()}}
	action := p.phrase("the action description")
	line := p.row("the object's type and flags")
	tba := len(line.words) > 2*wideWords
	recolour(tba, &o.Keywords, &o.Short, &o.Long)
	p.objectType(o, line.number("the type"), tba)
	p.objectFlags(o, line.flags("the object's flags", tba), line.flags("the wear flags", tba))
	if len(line.words) > 0 {
		o.status = p.status(line, tba)
	}

	var values [4]int
	line = p.row("the object's four values")
	for i := range values {
		values[i] = line.number("each of the object's four values")
	}
	p.objectValues(o, values)
	line = p.row("the object's weight, cost and rent")
	o.Pounds, o.Coins = line.number("the weight"), line.number("the cost")
	line.number("the rent")
	o.Level = line.optional("the level")
	p.noteIf(line.optional("the timer") > 0 || strings.TrimSpace(action) != "", unusedActions, head.Pos)

	for {
		switch field := p.peek(); {
		case field == "E":
			p.advance()
			o.Details = append(o.Details, p.detail(tba))
		case field == "A":
			p.advance()
			line = p.row("an apply and its amount")
			o.Applies = append(o.Applies, diku.Apply{Pos: p.pos(), Stat: line.number("the apply"), Amount: line.number("its amount")})
		case !p.script():
			return o
		}
	}
}

func (p *parser) objectType(o *object, number int, tba bool) {
	t, known := at(itemTypes, number)
	if t.kind == def.KindFurniture && !tba {
		t, known = itemTypes[0], false // Circle 3 kept the number for bows, which it never had
	}
	o.Kind = t.kind
	p.noteIf(!known, unusedItemTypes, o.Pos)
	p.noteIf(t.word == "note" || t.word == "pen", unusedWriting, o.Pos)
}

func (p *parser) objectFlags(o *object, extra, wear bits) {
	o.flags, o.wear = translate(&extra, itemFlags), translate(&wear, wearFlags)
	if takeable := wear.take("a"); !takeable {
		o.flags |= def.Fixed
	}
	p.noteIf(extra.take("mnop"), unusedClassLimits, o.Pos)
	p.noteIf(extra|wear != 0, unusedItemFlags, o.Pos)
}

// objectValues puts Circle's values where ROM has them.
func (p *parser) objectValues(o *object, v [4]int) {
	const fullWeight = 100
	spell := func(i int) {
		o.Words[i] = spellNumbered(v[i])
		p.noteIf(o.Words[i] == "" && v[i] > 0, unusedSpells, o.Pos)
	}
	copy(o.Values[:], v[:])
	switch o.Kind {
	case def.KindScroll, def.KindPotion:
		for i := 1; i < len(v); i++ {
			spell(i)
		}
	case def.KindWand, def.KindStaff:
		spell(3)
	case def.KindWeapon:
		attack := p.attack(v[3])
		o.Words[0], o.Words[3], o.noun = attack.class.String(), attack.like, attack.noun
	case def.KindArmour:
		o.Values = [5]int{v[0], v[0], v[0]}
	case def.KindContainer:
		o.Values = [5]int{v[0], v[1], reference(v[2]), 0, fullWeight}
	case def.KindDrink, def.KindFountain:
		o.Words[2] = liquidNumbered(v[2])
	case def.KindFood:
		o.Values = [5]int{v[0], 0, 0, v[3]}
	case def.KindMoney, def.KindFurniture:
		o.Values = [5]int{v[0]}
	default:
	}
}
