package world

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/def"
	"fivefold/internal/rules/class"
	"fivefold/internal/text"
)

// NewPlayer makes a player at level 1, in no room yet.
func (w *World) NewPlayer(name string, race *def.Race, first *def.Class, sex def.Sex) *Character {
	s := &w.Settings.Players
	ch := w.newPlayer(name)
	ch.Career = class.Career{Classes: []*def.Class{first}, Level: 1}
	ch.Race, ch.Sex, ch.Practices = race, sex, s.Practices
	ch.setGold(s.Gold)
	for stat := range def.AttributeCount {
		score := s.Attribute
		if ch.IsPrime(stat) {
			score = s.Prime
		}
		ch.base[stat] = min(max(score+race.Bonuses[stat], MinAttribute), MaxAttribute)
	}
	ch.base[def.MaxHP], ch.base[def.MaxMoves] = s.HP, s.Moves
	ch.base[def.MaxMana] = s.Mana + s.ManaPerFactor*first.ManaFactor
	w.Events.Created.Emit(ch)
	ch.Refresh()
	ch.Refill()
	return ch
}

func (w *World) newPlayer(name string) *Character {
	// Side by side in memory, since whoever reads the one reads the other.
	both := &struct {
		player Player
		body   Character
	}{}
	both.body = Character{
		world: w, tuning: w.Settings, Player: &both.player, Position: def.Standing,
		Name: text.Plain(name), Keywords: []string{strings.ToLower(name)},
	}
	return &both.body
}

// NewMob makes a mob without its belongings, in no room yet. What its prototype
// leaves unsaid comes from its level and from tuning, the settings of its area.
func (w *World) NewMob(proto *def.Mob, tuning *def.Settings) *Character {
	rolls := w.Dice("spawn")
	ch := w.newMob(proto, tuning)
	if ch.Sex == def.Either {
		ch.Sex = def.Sex(rolls.Between(int(def.Male), int(def.Female)))
	}
	ch.Position = ch.UsualPosition()
	gold := tuning.MobGold.At(proto.Level)
	if proto.Gold != nil {
		gold = *proto.Gold
	}
	ch.setGold(rolls.Between(gold-gold/2, gold+gold/2))
	for stat := range def.AttributeCount {
		ch.base[stat] = w.Settings.Players.Attribute
	}
	ch.SizeTo(proto.Level)
	if proto.HP != nil {
		ch.base[def.MaxHP] = rolls.Roll(*proto.HP)
	}
	if proto.Armour != nil {
		ch.base[def.Armour] = *proto.Armour
	}
	for _, skill := range proto.Skills {
		ch.Learn(skill, w.Settings.NPC.Skill)
	}
	ch.Refresh()
	ch.Refill()
	return ch
}

func (w *World) newMob(proto *def.Mob, tuning *def.Settings) *Character {
	w.mobCount[proto]++
	return &Character{
		world: w, tuning: tuning, Proto: proto, Position: def.Standing,
		Name: proto.Name, Keywords: proto.Keywords, Sex: proto.Sex, Alignment: proto.Alignment,
	}
}

// SizeTo gives a mob a level, and changes its hit points, mana, moves and
// armour by as much as the usual ones differ at that level.
func (ch *Character) SizeTo(level int) {
	s := ch.tuning
	usual := func(level int) (stats [def.StatCount]int) {
		stats[def.MaxHP], stats[def.Armour] = s.MobHP.At(level), s.UsualArmour.At(level)
		stats[def.MaxMana], stats[def.MaxMoves] = s.MobMana.At(level), s.MobMana.At(level)
		return stats
	}
	var before [def.StatCount]int
	if ch.base[def.MaxHP] != 0 {
		before = usual(ch.Level)
	}
	for stat, after := range usual(level) {
		ch.base[stat] += after - before[stat]
	}
	ch.Level = level
	ch.Refresh()
}

// Adopt makes a player the owner and master of a mob, which is then saved with
// them by whichever feature keeps it. It no longer counts toward any reset's limit.
func (ch *Character) Adopt(mob *Character) {
	if mob.Owner == nil {
		ch.world.mobCount[mob.Proto]--
	}
	mob.Owner, mob.Master = ch, ch
	ch.Changed()
}

// Outfit gives a character what it is to wear and carry, and fills its pools.
func (ch *Character) Outfit(wears, carries []*def.ItemSpawn) {
	for _, spawn := range wears {
		for _, item := range ch.world.SpawnItems(spawn, spawn.Count) {
			item.GiveTo(ch)
			if slot := cmp.Or(spawn.Slot, ch.FreeSlot(item)); slot != def.NotWorn && ch.worn[slot] == nil {
				item.Wear(slot)
			}
		}
	}
	for _, spawn := range carries {
		for _, item := range ch.world.SpawnItems(spawn, spawn.Count) {
			item.GiveTo(ch)
		}
	}
	ch.Refill()
}

// SpawnItems makes count of a spawn's items with their contents, or fewer if they are scarce.
func (w *World) SpawnItems(spawn *def.ItemSpawn, count int) []*Item {
	proto := w.Defs.Items[spawn.Item]
	var items []*Item
	for ; count > 0 && proto != nil; count-- { // a reload may have taken a class's kit away
		scarce := spawn.WorldLimit > 0 && w.itemCount[proto] >= spawn.WorldLimit
		if scarce && !w.Dice("spawn").Percent(w.Settings.Reset.ScarceChance) {
			continue
		}
		item := w.NewItem(proto, spawn.Level)
		item.Restock(spawn.Contains)
		items = append(items, item)
	}
	return items
}

// Restock puts in a container whatever of these it lacks.
func (it *Item) Restock(spawns []*def.ItemSpawn) {
	for _, item := range it.world.SpawnMissing(spawns, it.Contents) {
		item.PutIn(it)
	}
}

// SpawnMissing makes the items that are wanted and not yet present. Those that
// are present are restocked and shut as they were at first.
func (w *World) SpawnMissing(wanted []*def.ItemSpawn, present []*Item) []*Item {
	var made []*Item
	unclaimed := slices.Clone(present)
	for _, spawn := range wanted {
		missing := spawn.Count
		unclaimed = slices.DeleteFunc(unclaimed, func(item *Item) bool {
			if missing == 0 || item.Proto.ID != spawn.Item {
				return false
			}
			missing--
			item.Restock(spawn.Contains)
			if lid := item.Lid(); lid != nil {
				item.Lock = lid.State
			}
			return true
		})
		made = append(made, w.SpawnItems(spawn, missing)...)
	}
	return made
}
