package diku

import (
	"slices"
	"strings"

	"fivefold/internal/def"
)

func (t translator) mob(m *mobRecord) def.Mob {
	mob := def.Mob{
		Pos:         m.pos,
		ID:          t.ref(m.vnum),
		Description: t.styled(m.description),
		Level:       t.bound(m.pos, "the level", m.level, 0, def.MaxLevel),
		Alignment:   t.bound(m.pos, "the alignment", m.alignment, -maxAlignment, maxAlignment),
		Sex:         t.sex(m),
		Position:    t.position(m),
		Attack:      attackTypes[0].attack(),
	}
	mob.Name, mob.Keywords, mob.Line = t.names(m.short, m.keywords, m.long)
	born := t.race(m)
	mob.Race = born.name
	mob.Flags = t.mobFlags(m) | born.flags
	mob.Traits = t.mobTraits(m, born)
	if m.shape.dialect() == rom {
		mob.Gold = t.gold(m.pos, int64(m.wealth))
	}
	if m.shape == romShape {
		t.addROMNumbers(&mob, m)
		t.addOffence(&mob, (m.flags.offence|born.offence)&^m.removed.offence)
	} else {
		mob.Assists = def.AssistsKin
	}
	return mob
}

func (t translator) sex(m *mobRecord) def.Sex {
	i, found := lookUp(sexNames, m.sex, itself)
	if !found && !strings.HasPrefix(strings.ToLower(m.sex), "neut") {
		t.fallBack(m.pos, "sex", m.sex, "neutral")
	}
	return def.Sex(i)
}

// position is nil for a mob that stands.
func (t translator) position(m *mobRecord) *def.Position {
	if m.position == "" {
		return nil
	}
	i, found := lookUp(positionNames, m.position, itself)
	switch position := def.Position(i); {
	case !found:
		t.fallBack(m.pos, "position", m.position, "standing")
	case position < def.Sleeping:
		t.note(unusedPositions, m.pos)
		return new(def.Sleeping)
	case position <= def.Sitting:
		return &position
	}
	return nil
}

// race keeps the name of an unknown race, which then brings nothing with it.
func (t translator) race(m *mobRecord) race {
	table := romRaces
	if m.shape == envyShape {
		table = envyRaces
	}
	if i, found := lookUp(table, m.race, func(r race) string { return r.name }); found {
		return table[i]
	}
	t.noteIf(m.race != "", unusedRaces, m.pos)
	return race{name: strings.ToLower(oneLine(m.race))}
}

func (t translator) mobFlags(m *mobRecord) def.MobFlags {
	dialect := t.dialectOf(m.shape)
	flags, rest := actFlags.translate(m.flags.act&^m.removed.act, dialect)
	if staysInArea := rest.take("G"); !staysInArea {
		flags |= def.Roams
	}
	t.noteIf(dialect == envy && rest.take("L"), unusedGames, m.pos)
	t.noteIf(dialect == rom && rest.take("d"), unusedChangers, m.pos)
	t.noteIf(dialect == rom && rest.take("QRST"), unusedMobClasses, m.pos)
	t.noteIf(rest != 0, unusedMobFlags, m.pos)
	return flags
}

// dialectOf says whose meaning a record's flags have. Envy 1.0 has Merc's shape with Envy's flags.
func (t translator) dialectOf(sh shape) string {
	if sh == mercShape && t.dialect == envy {
		return envy
	}
	return sh.dialect()
}

func (t translator) mobTraits(m *mobRecord, born race) def.Traits {
	dialect := t.dialectOf(m.shape)
	var unknown bits
	traits := def.Traits{
		Status:     inherit(affectFlags, dialect, born.status, m.flags.affect, m.removed.affect, &unknown),
		Immune:     inherit(harmFlags, dialect, born.immune, m.flags.immune, m.removed.immune, &unknown),
		Resists:    inherit(harmFlags, dialect, born.resists, m.flags.resist, m.removed.resist, &unknown),
		Vulnerable: inherit(harmFlags, dialect, born.vulnerable, m.flags.vulnerable, m.removed.vulnerable, &unknown),
	}
	t.noteIf(unknown != 0, unusedAffects, m.pos)
	return traits
}

// inherit joins a race's flags with a mob's own, less those removed, and gathers the unknown ones.
func inherit[F ~uint64](table flagTable[F], dialect string, born F, own, removed bits, unknown *bits) F {
	flags, rest := table.translate(own&^removed, dialect)
	without, _ := table.translate(removed, dialect)
	*unknown |= rest
	return flags | born&^without
}

func (t translator) addROMNumbers(mob *def.Mob, m *mobRecord) {
	// ROM counts down from 100 in tens, and on twice our scale.
	const unarmoured, perPoint, scale = 100, 10, 2
	total := int64(m.armour[0]) + int64(m.armour[1]) + int64(m.armour[2])
	armour := max(0, (unarmoured-perPoint*total/int64(len(m.armour)))/scale)
	mob.Armour = new(t.bound(m.pos, "the armour", narrow(armour), 0, maxQuantity))
	mob.HP = t.boundDice(m.pos, "the hit dice", m.hp)
	if least := mob.HP.Count + mob.HP.Bonus; least < 1 {
		t.problems.Warnf(m.pos, "the hit dice %s could leave mob %d without hit points; using those of its level", mob.HP, m.vnum)
		mob.HP = nil
	}
	mob.Damage = t.boundDice(m.pos, "the damage dice", m.damage)
	mob.Attack = t.attackNamed(m.pos, m.attack).attack()
	t.addBonus(&mob.Traits, m.pos, def.Hitroll, m.hitroll)
	if m.group != 0 {
		mob.Faction = string(t.ref(m.group))
	}
	t.note(unusedBodies, m.pos)
}

func (t translator) addOffence(mob *def.Mob, offence bits) {
	mob.Assists, offence = assistFlags.translate(offence, rom)
	if offence&offFast != 0 {
		mob.Status |= def.Hasted
	}
	for _, skill := range offenceSkills {
		if offence&skill.flag != 0 {
			mob.Skills = append(mob.Skills, skill.name)
			offence &^= skill.flag
		}
	}
	t.noteIf(offence&^offFast != 0, unusedMobFlags, mob.Pos)
}

func (b *builder) attackNamed(pos def.Pos, word string) attackType {
	i, found := lookUp(attackTypes, word, func(a attackType) string { return a.word })
	if !found && word != "" && !strings.EqualFold(word, attackTypes[0].noun) {
		b.fallBack(pos, "attack", word, "a plain hit")
	}
	return attackTypes[i]
}

func (b *builder) addBonus(traits *def.Traits, pos def.Pos, stat def.Stat, amount int) {
	if amount == 0 {
		return
	}
	if traits.Bonuses == nil {
		traits.Bonuses = map[def.Stat]int{}
	}
	total := narrow(int64(traits.Bonuses[stat]) + int64(amount))
	traits.Bonuses[stat] = b.bound(pos, "the bonus to "+stat.String(), total, -maxQuantity, maxQuantity)
}

// assignJobs gives mobs their shops and specials. A later line replaces an earlier one.
func (t translator) assignJobs() {
	for _, shop := range t.file.shops {
		if keeper, found := t.mobs[shop.keeper]; found {
			keeper.def.Shop = t.shop(shop)
		} else {
			t.missing(shop.pos, "mob", shop.keeper, "its shop is skipped")
		}
	}
	for _, special := range t.file.specials {
		mob, found := t.mobs[special.vnum]
		name := strings.TrimPrefix(strings.ToLower(oneLine(special.name)), "spec_")
		switch {
		case special.onObject:
			t.note(unusedObjectSpecials, special.pos)
		case !found:
			t.missing(special.pos, "mob", special.vnum, "its special is skipped")
		case name == "":
			t.fallBack(special.pos, "special", special.name, "none")
		default:
			mob.def.Behaviours = []string{name}
		}
	}
}

func (t translator) shop(record shopRecord) *def.Shop {
	shop := &def.Shop{
		Pos:         record.pos,
		SellPercent: t.bound(record.pos, "the selling percentage", record.sellPercent, 0, maxQuantity),
		BuyPercent:  t.bound(record.pos, "the buying percentage", record.buyPercent, 0, maxQuantity),
		Opens:       t.bound(record.pos, "the opening hour", record.opens, 0, lastHour),
		Closes:      t.bound(record.pos, "the closing hour", record.closes, 0, lastHour),
	}
	for _, number := range record.buys {
		// To buy the catch-all kind would be to buy far more than the file says.
		switch kind, _ := kindOf(number, t.dialect); {
		case kind == def.KindOther:
			t.noteIf(number != 0, unusedItemTypes, record.pos)
		case !slices.Contains(shop.Buys, kind):
			shop.Buys = append(shop.Buys, kind)
		}
	}
	return shop
}
