package diku

import "fivefold/internal/def"

// race is what a mob has by birth.
type race struct {
	name                        string
	flags                       def.MobFlags
	offence                     bits
	status                      def.Status
	immune, resists, vulnerable def.Harm
}

const nimble = offFast | offDodge

var romRaces = []race{
	{name: "unique"},
	{name: "human"},
	{name: "elf", status: def.Infravision, resists: def.Charm, vulnerable: def.Iron},
	{name: "dwarf", status: def.Infravision, resists: def.Poison | def.Disease, vulnerable: def.Drowning},
	{name: "giant", resists: def.Fire | def.Cold, vulnerable: def.Mental | def.Lightning},
	{name: "bat", offence: nimble, status: def.Flying | def.DarkVision, vulnerable: def.Light},
	{name: "bear", offence: offCrush | offDisarm | offBerserk, resists: def.Bash | def.Cold},
	{name: "cat", offence: nimble, status: def.DarkVision},
	{name: "centipede", status: def.DarkVision, resists: def.Pierce | def.Cold, vulnerable: def.Bash},
	{name: "dog", offence: offFast},
	{name: "doll", resists: def.Bash | def.Light,
		immune:     def.Cold | def.Poison | def.Holy | def.Negative | def.Mental | def.Disease | def.Drowning,
		vulnerable: def.Slash | def.Fire | def.Acid | def.Lightning | def.Energy},
	{name: "dragon", status: def.Infravision | def.Flying, resists: def.Fire | def.Bash | def.Charm,
		vulnerable: def.Pierce | def.Cold},
	{name: "fido", offence: offDodge | offAssistRace, vulnerable: def.Magic},
	{name: "fox", offence: nimble, status: def.DarkVision},
	{name: "goblin", status: def.Infravision, resists: def.Disease, vulnerable: def.Magic},
	{name: "hobgoblin", status: def.Infravision, resists: def.Disease | def.Poison},
	{name: "kobold", status: def.Infravision, resists: def.Poison, vulnerable: def.Magic},
	{name: "lizard", resists: def.Poison, vulnerable: def.Cold},
	{name: "modron", offence: offAssistRace | offAssistAlignment, status: def.Infravision,
		immune: def.Charm | def.Disease | def.Mental | def.Holy | def.Negative, resists: def.Fire | def.Cold | def.Acid},
	{name: "orc", status: def.Infravision, resists: def.Disease, vulnerable: def.Light},
	{name: "pig"},
	{name: "rabbit", offence: nimble},
	{name: "school monster", immune: def.Charm | def.Summon, vulnerable: def.Magic},
	{name: "snake", resists: def.Poison, vulnerable: def.Cold},
	{name: "song bird", offence: nimble, status: def.Flying},
	{name: "troll", offence: offBerserk, status: def.Regenerating | def.Infravision | def.DetectHidden,
		resists: def.Charm | def.Bash, vulnerable: def.Fire | def.Acid},
	{name: "water fowl", status: def.Swimming | def.Flying, resists: def.Drowning},
	{name: "wolf", offence: nimble, status: def.DarkVision},
	{name: "wyvern", offence: nimble | offBash, status: def.Flying | def.DetectInvisible | def.DetectHidden,
		immune: def.Poison, vulnerable: def.Light},
}

var envyRaces = []race{
	{name: "human"},
	{name: "elf", status: def.Infravision},
	{name: "halfelf", status: def.Infravision},
	{name: "drow", status: def.Infravision},
	{name: "dwarf", status: def.Infravision},
	{name: "halfdwarf", status: def.Infravision},
	{name: "hobbit", status: def.Infravision},
	{name: "gnome", status: def.Infravision},
	{name: "halfkobold", status: def.Infravision},
	{name: "giant"},
	{name: "ogre"},
	{name: "orc", status: def.Infravision},
	{name: "kobold", status: def.Infravision},
	{name: "minotaur"},
	{name: "troll", status: def.Infravision},
	{name: "hobgoblin", status: def.Infravision},
	{name: "insect"},
	{name: "dragon", status: def.Flying | def.Infravision},
	{name: "animal"},
	{name: "god", status: def.Flying | def.Infravision | def.Gills},
	{name: "undead", flags: def.Undead, status: def.Infravision},
	{name: "harpy", status: def.Flying},
	{name: "bear"},
	{name: "githyanki"},
	{name: "elemental"},
	{name: "bat", status: def.Flying | def.Infravision},
	{name: "plant"},
	{name: "rat"},
	{name: "vampire", flags: def.Undead, status: def.Flying | def.Infravision},
	{name: "werewolf", status: def.Infravision},
	{name: "goblin", status: def.Infravision},
	{name: "faerie", status: def.Flying | def.Infravision},
	{name: "arachnid"},
	{name: "mindflayer", status: def.Infravision},
	{name: "object"},
	{name: "mist", status: def.Flying | def.PassDoor},
	{name: "snake"},
	{name: "worm"},
	{name: "fish", status: def.Gills | def.Swimming},
	{name: "hydra"},
	{name: "lizard"},
}
