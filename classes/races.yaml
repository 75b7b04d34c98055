# yaml-language-server: $schema=class.schema.json
# The peoples that a player may belong to. One with an adjustment learns more slowly,
# most of all at first, and stops that many levels short of the top.
races:
  - name: Human
    summary: At home anywhere, and good enough at everything.
    about: >-
      Humans invented the musket, the mortgage and the alarm clock, all from a feeling
      that there was not much time. They have no special gifts and no special
      weaknesses, and suit any class.

  - name: Elf
    subraces: [High Elf, Wood Elf]
    summary: Quick, clever and slight; sees warm bodies in the dark.
    about: >-
      Elves remember when all this was forest, and mention it. They are deft and quick
      to learn, and have heard too many charms to fall for another, but they do not
      stand up well to being hit.
    bonuses: {dexterity: 1, intelligence: 1, constitution: -2}
    status: infravision
    resists: charm

  - name: Dwarf
    subraces: [Hill Dwarf, Mountain Dwarf]
    summary: Tough and slow; shrugs off poison.
    about: >-
      Dwarves dig the sulphur, cast the barrels and drink what is used to clean them.
      They are hard to wear down and harder to poison. Nobody has ever seen one dodge.
    bonuses: {constitution: 2, dexterity: -2}
    resists: poison

  - name: Halfling
    summary: Small, nimble and lucky; hides by nature.
    about: >-
      Halflings live in the gaps that larger people leave, and live well. They have
      little strength, but clever fingers, unfair luck against spells, and a way of
      not being there when looked for.
    bonuses: {dexterity: 2, strength: -2, saves: 2}
    skills: {hide: 1}

  - name: Gnome
    subraces: [Rock Gnome]
    summary: Bright and puny; can tell what anything is by handling it.
    about: >-
      A gnome cannot pass a closed case without wanting the back off. They built the
      first clockwork and have been apologising since. They are weak in the arm, but
      learn fast and soon know any article by the feel.
    bonuses: {intelligence: 2, strength: -2}
    skills: {clockwork lore: 1, appraise: 10}

  - name: Orc
    subraces: [Half-Orc]
    summary: Strong and short-tempered; no scholar.
    about: >-
      Every army has hired orcs, and a few have paid them. They are strong and hardy,
      see warm bodies in the dark, and can lose their tempers to order. Lessons take
      them longer.
    bonuses: {strength: 2, constitution: 1, intelligence: -2, wisdom: -1}
    status: infravision
    skills: {blood fury: 1}

  - name: Tiefling
    summary: A little infernal; resists fire, and sees in the dark.
    about: >-
      Somewhere up the family tree, somebody signed something. Tieflings inherit the
      horns, the quick wits and the quick hands, along with eyes that need no lamp, a
      skin that the elements find hard going, and a lick of brimstone for emergencies.
    adjustment: 1
    bonuses: {dexterity: 2, intelligence: 2}
    status: dark_vision
    resists: [fire, cold, lightning]
    skills: {brimstone: 3}

  - name: Starborn
    summary: A little celestial; heals with a touch, and knows evil on sight.
    about: >-
      The starborn arrive in ordinary families, on clear nights, faintly glowing. They
      are wise and strong beyond their years, see evil for what it is and resist its
      magic, and can spend their own light to heal.
    adjustment: 1
    bonuses: {wisdom: 2, strength: 2, saves: 2}
    status: [detect_evil, infravision]
    resists: [negative, holy, light]
    skills: {starlight: 1}

  - name: Selkie
    subraces: [Sealfolk]
    summary: At home in the sea; sleek, hardy and proof against cold.
    about: >-
      Selkies are seals who have come ashore on business. They swim any water and
      cannot drown in it, hardly feel the cold, heal quickly, and know songs that drag
      at the legs like a tide.
    adjustment: 1
    bonuses: {constitution: 2, dexterity: 2}
    status: [swimming, gills]
    resists: cold
    immune: drowning
    skills: {sea song: 3, fast healing: 1}

  - name: Clockwork
    subraces: [Automaton]
    summary: Brass and springs; armoured, and immune to poison and disease.
    about: >-
      Now and then an automaton is made so well that it gives notice. The clockwork
      folk are strong and plated, need no air, cannot be poisoned or sickened, and can
      overwind themselves for a burst of speed. They still stoke and water the works
      like anyone else, and they dread a thunderstorm.
    adjustment: 2
    bonuses: {strength: 3, constitution: 3}
    status: [gills, infravision]
    resists: [mental, charm]
    immune: [poison, disease, drowning]
    vulnerable: lightning
    skills: {clockwork lore: 1, brass hide: 1, overwind: 5}

  - name: Sylph
    summary: Half made of air; always flying, and hard to lay a hand on.
    about: >-
      Sylphs are what becomes of a wind that stays too long in one place. They never
      touch the ground, so nothing trips them and no road tires them. They are quick
      in mind and body, slip blows by instinct, see the invisible, and keep a gale in
      reserve.
    adjustment: 2
    bonuses: {dexterity: 3, intelligence: 2, wisdom: 2, strength: -1, saves: 3}
    status: [flying, detect_invisible]
    resists: [lightning, sound]
    skills: {dodge: 1, meditation: 1, gust: 5}

  - name: Troll
    subraces: [Bridge Troll, Marsh Troll]
    summary: Enormous, and grows back; fears only fire and acid.
    about: >-
      Iron bridges have put the trolls out of their old line of work. They are huge
      and hugely strong, barely notice a club, and mend so fast that it can be
      watched. Fire and acid hurt them badly, and so does arithmetic.
    adjustment: 3
    bonuses: {strength: 5, constitution: 5, intelligence: -2}
    status: [regenerating, dark_vision]
    resists: [bash, poison, disease, cold]
    vulnerable: [fire, acid]
    skills: {huge frame: 1, regrow: 1, crush: 10}

  - name: Dragonkin
    subraces: [Drake]
    summary: Scaled, winged and fireproof, with the breath to match.
    about: >-
      The dragons are mostly gone, but they were sociable while they lasted. Their
      descendants are stronger, tougher and cleverer than other people, and know it.
      They fly, see in the dark, take no harm from fire and breathe it at will, and
      their scales thicken all their lives.
    adjustment: 3
    bonuses: {strength: 3, constitution: 2, intelligence: 2, wisdom: 2, saves: 2}
    status: [flying, dark_vision]
    immune: fire
    skills: {dragon scales: 1, dragonfire: 1, tail: 15}
