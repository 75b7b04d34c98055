package circle

import (
	"strings"

	"fivefold/internal/content/diku"
	"fivefold/internal/def"
)

// worstThac0 is that of a mob with no bonus to hit.
const worstThac0 = 20

func (p *parser) mob(head diku.Head) *mob {
	m := &mob{Mob: diku.Mob{Head: head, Names: p.names(), Description: p.phrase("the mob's description")}}
	line := p.row("the mob's flags, affects, alignment and S or E")
	tba := len(line.words) >= 2*wideWords+2
	recolour(tba, &m.Keywords, &m.Short, &m.Long, &m.Description)
	p.mobFlags(m, line.flags("the mob's flags", tba))
	m.status = p.status(line, tba)
	m.Alignment = line.number("the alignment")
	form := strings.ToUpper(line.word())
	if form != "S" && form != "E" {
		p.expected("S or E", form)
	}

	line = p.row("the mob's level, thac0, armour and dice")
	m.Level, m.Hitroll, m.Armour = line.number("the level"), worstThac0-line.number("the thac0"), line.number("the armour")
	m.HP, m.Damage = line.dice("the hit dice"), line.dice("the damage dice")
	m.Coins = p.number("the mob's gold")
	line = p.row("the mob's positions and sex")
	line.number("the position it loads in")
	m.Position, m.Sex = line.number("its usual position"), line.number("the sex")

	attack := attackTypes[0]
	if form == "E" {
		attack = p.enhancements(head.Pos)
	}
	m.Attack, m.noun = attack.like, attack.noun
	for p.script() {
	}
	return m
}

func (p *parser) mobFlags(m *mob, flags bits) {
	m.flags, m.immune = translate(&flags, mobFlags), translate(&flags, immunities)
	if staysInZone := flags.take("g"); !staysInZone {
		m.flags |= def.Roams
	}
	if helps := flags.take("m"); helps {
		m.assists = def.AssistsAll
	}
	if flags.take("ijk") {
		p.noteIf(!m.flags.Has(def.Aggressive), unusedGrudges, m.Pos)
	}
	p.noteIf(flags.take("a"), unusedSpecials, m.Pos)
	p.noteIf(flags != 0, unusedMobFlags, m.Pos)
}

// enhancements reads the keyed lines of an E mob, of which only the attack has a place.
func (p *parser) enhancements(owner def.Pos) attackType {
	const fields = `a line such as "Str: 18", or the E that ends them`
	attack := attackTypes[0]
	for p.ok() {
		line := p.next(fields)
		switch key, value, _ := strings.Cut(line, ":"); {
		case line == "E":
			return attack
		case strings.HasPrefix(line, "#"), strings.HasPrefix(line, "$"):
			p.expected(fields, line)
		case strings.EqualFold(key, "BareHandAttack"):
			attack = p.attack(p.integer("the attack", strings.TrimSpace(value)))
		default:
			p.noteIf(true, unusedAttributes, owner)
		}
	}
	return attack
}
