package area

import (
	"cmp"
	"slices"
	"strings"

	"fivefold/internal/content/yamlfile"
	"fivefold/internal/def"
)

func (r reader) fillArea() {
	a := r.area
	r.checkLevels(&a.MinLevel, a.MaxLevel, a.Pos)
	for _, room := range a.Rooms {
		r.checkLevels(&room.MinLevel, room.MaxLevel, room.Pos)
	}
	for _, mob := range a.Mobs {
		r.fillMob(mob)
	}
	for _, item := range a.Items {
		r.fillItem(item)
	}
	r.fillChecks()
	yamlfile.Walk(a, r.fillExit)
	yamlfile.Walk(a, func(d *def.Detail, _ yamlfile.Site) { Fill(d) })
	yamlfile.Walk(a, func(s *def.MobSpawn, _ yamlfile.Site) { Fill(s) })
	yamlfile.Walk(a, func(s *def.ItemSpawn, _ yamlfile.Site) { Fill(s) })
}

func (r reader) checkLevels(least *int, most int, owner def.Pos) {
	if most != 0 && *least > most {
		r.problems.Errorf(r.places.Of(least, owner), "min_level %d is above max_level %d", *least, most)
	}
}

func (r reader) fillExit(exit *def.Exit, _ yamlfile.Site) {
	if exit.To == "" && !r.places.Faulty(&exit.To) && exit.Description == "" && exit.Door == nil {
		r.problems.Errorf(exit.Pos, "this exit leads nowhere and shows nothing; give it `to` or a `description`")
	}
	door := exit.Door
	if door == nil {
		return
	}
	// Whoever writes "door: locked" or "door: true" is not naming it.
	state, isState := def.Parse[def.LockState](door.Name)
	switch name := strings.ToLower(door.Name); {
	case isState && yamlfile.Unstated(r.places, &door.State):
		door.Name, door.State = "", state
	case name == "true" || name == "yes":
		door.Name = ""
	case name == "false" || name == "no":
		exit.Door = nil
	}
	door.Name = cmp.Or(withoutArticle(door.Name), "door")
	door.Keywords = keywords(door.Keywords, door.Name)
}

func (r reader) fillMob(mob *def.Mob) {
	mob.Keywords = keywords(mob.Keywords, mob.Name.Unstyled())
	mob.Line = cmp.Or(mob.Line, mob.Name.Capital()+" is here.")
	mob.Position = cmp.Or(mob.Position, new(def.Standing))
	if *mob.Position < def.Sleeping && !r.places.Faulty(mob.Position) {
		r.problems.Errorf(r.places.Of(mob.Position, mob.Pos),
			"a mob cannot start %s; choose sleeping, resting, sitting or standing", mob.Position)
	}
	if hasJob := mob.Shop != nil || mob.Flags.Has(def.Trainer|def.Teacher|def.Healer); hasJob && !mob.Flags.Has(def.Wanders) {
		mob.Flags |= def.Sentinel
	}
	fillAttack(&mob.Attack, "blow")
}

func fillAttack(attack *def.Attack, noun string) {
	attack.Noun = cmp.Or(attack.Noun, noun)
	attack.Harm = cmp.Or(attack.Harm, harmOf(attack.Noun))
}

var harmNouns = [...]struct {
	harm  def.Harm
	nouns []string
}{
	{def.Slash, []string{"slash", "slice", "cut", "chop", "cleave", "hack", "claw", "scratch", "rake", "swipe", "whip", "lash"}},
	{def.Pierce, []string{"pierce", "stab", "thrust", "jab", "bite", "sting", "peck", "gore", "fang", "nip", "chomp", "arrow"}},
	{def.Fire, []string{"fire", "flame", "flaming", "burn", "burning", "scorch", "sear"}},
	{def.Cold, []string{"cold", "frost", "chill", "freeze", "freezing", "icy"}},
	{def.Lightning, []string{"lightning", "shock", "shocking", "spark", "zap"}},
	{def.Acid, []string{"acid", "acidic", "slime", "digestion"}},
	{def.Poison, []string{"poison", "venom"}},
	{def.Negative, []string{"drain", "wither"}},
	{def.Holy, []string{"holy", "divine"}},
	{def.Energy, []string{"energy", "magic", "wrath"}},
	{def.Sound, []string{"shriek", "scream", "wail", "howl"}},
}

// harmOf goes by the first word that it knows, so a "flaming bite" is fire.
func harmOf(noun string) def.Harm {
	for word := range strings.FieldsSeq(strings.ToLower(noun)) {
		for _, row := range harmNouns {
			if slices.Contains(row.nouns, word) || slices.Contains(row.nouns, strings.TrimSuffix(word, "s")) {
				return row.harm
			}
		}
	}
	return def.Bash
}
