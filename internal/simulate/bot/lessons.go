package bot

import (
	"slices"

	"fivefold/internal/def"
	"fivefold/internal/simulate/atlas"
	"fivefold/internal/world"
)

// wantsLesson reports whether it is time to go to a teacher.
func (b *bot) wantsLesson() bool {
	const plenty = 10 // practices
	if b.ch.Practices == 0 || b.world.Now() < b.nextLesson {
		return false
	}
	b.nextLesson = b.world.Now() + minute
	if slices.ContainsFunc(b.kit.syllabus[:b.kit.core], func(skill *def.Skill) bool { return b.ch.Learned(skill.Name) == 0 }) {
		return true
	}
	_, untrained := b.toTrain()
	return b.ch.Practices >= plenty && (untrained || slices.ContainsFunc(b.kit.syllabus, b.worthPractice))
}

// worthPractice reports whether a practice would go mostly to use. The rest comes by doing.
func (b *bot) worthPractice(skill *def.Skill) bool {
	return b.ch.Learned(skill.Name)+b.ch.From(def.Intelligence).Learn/2 <= b.ch.Adept(&b.world.Settings.Advance)
}

// toTrain is the attribute that is furthest behind, with a lead for those that matter most.
func (b *bot) toTrain() (next def.Stat, found bool) {
	least := 0
	for stat := range def.AttributeCount {
		score := b.ch.Base(stat) - [def.AttributeCount]int{def.Constitution: 4, def.Wisdom: 2}[stat]
		if b.ch.IsPrime(stat) {
			score -= 4
		}
		if b.ch.Base(stat) < b.world.Settings.Advance.AttributeLimit && (!found || score < least) {
			next, least, found = stat, score, true
		}
	}
	return next, found
}

// takeLesson goes to a teacher, and spends practices on the core skills, then attributes, then the rest.
func (b *bot) takeLesson() {
	const between = 5 * minute
	b.nextLesson = b.world.Now() + between
	has := func(job def.MobFlags) func(*world.Room) bool {
		return func(room *world.Room) bool {
			return atlas.Attendant(room, func(mob *def.Mob) bool { return mob.Flags&job == job }) != nil && b.admitted(room)
		}
	}
	if !b.goToNearest(has(def.Teacher|def.Trainer)) && (b.ch.InFight() || !b.goToNearest(has(def.Teacher))) {
		b.untaught = !b.ch.InFight()
		return
	}
	b.untaught = false
	b.stand()
	b.practise(b.kit.syllabus[:b.kit.core])
	stat, untrained := b.toTrain()
	for ; untrained; stat, untrained = b.toTrain() {
		before := b.ch.Practices
		if b.do("train", stat.String()); b.ch.Practices == before {
			break
		}
	}
	if !untrained || !has(def.Trainer)(b.ch.Room) {
		b.practise(b.kit.syllabus)
	}
	b.takeStock()
	b.dress()
}

// admitted reports whether a room is no guild, or one of the bot's own.
func (b *bot) admitted(room *world.Room) bool {
	guildOf := func(class *def.Class) bool { return slices.Contains(class.Guilds, room.Def.ID) }
	return slices.ContainsFunc(b.ch.Held(), guildOf) || !slices.ContainsFunc(b.world.Defs.Classes, guildOf)
}

// practise takes the skills in turns, so that a few practices are spread over them.
func (b *bot) practise(skills []*def.Skill) {
	for before := -1; before != b.ch.Practices; {
		before = b.ch.Practices
		for _, skill := range skills {
			if b.ch.Practices > 0 && b.worthPractice(skill) {
				b.do("practice", skill.Name)
			}
		}
	}
}
