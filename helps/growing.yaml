# yaml-language-server: $schema=help.schema.json
# Levels, classes and races.
helps:
  - topic: experience
    keywords: [xp, levels, ecl]
    text: |
      Victories bring experience: more for a foe above your level, and next to none for one far below. A group shares it, recruits included. Some areas pay better than others, and a skill that improves by use brings a little too.

      <command>score</> shows how much the next level needs. You advance as soon as you have it, and gain hit points, mana, moves and practices.

      Your effective level, or ECL, is your level plus your race's adjustment. A race with an adjustment earns less from everything, most of all at first.
    see_also: [practice, races, multiclass]

  - topic: practice
    keywords: [skills, practices, teachers, guilds]
    text: |
      <command>skills</> and <command>spells</> show what your class gets, and at what level. With a teacher, <command>practice</> and a name spends one practice to learn it better; intelligence decides by how much. A skill that you know also improves by use, up to your class's limit.

      Each level brings more practices, by your wisdom. They also pay for training attributes, so spend them with care.

      The sergeant in the yard and the Proof Master teach everyone. The guilds, east of the square, admit only their own. Long Tarry, Verge and Lull each have a teacher for all.
    see_also: [attributes, classes, checks]

  - topic: attributes
    keywords: [stats, train, strength, intelligence, wisdom, dexterity, constitution]
    text: |
      <bold>Strength</>       aim, damage, what you can carry, and forcing locks
      <bold>Intelligence</>   how fast you learn, and mana
      <bold>Wisdom</>         practices, mana, spotting traps, and most checks
      <bold>Dexterity</>      defence, moves, and fine work
      <bold>Constitution</>   hit points and moves

      <command>train</> shows yours, and the price in practices of raising each with a trainer. Your class's prime attribute is cheaper, and only a prime can be raised by gear and spells past the limit of training.
    see_also: [practice, checks]

  - topic: classes
    keywords: [class]
    text: |
      You begin as one of five: Mage, Cleric, Thief, Warrior or Martial Artist. Later you can add another, and each pair is a class of its own, with its own name and skills. A Warrior who adds Cleric is a Paladin.

      <command>classes</> shows the whole grid, and <command>help</> with any name on it gives that class's skills.
    see_also: [multiclass, practice, races]

  - topic: multiclass
    keywords: [sublevel, sublevels, specialist]
    text: |
      At a high enough level you can take up a second class, or your own again to become a specialist. <command>multiclass</> says when. With a class's name it shows all that you would gain and pay, and asks before it acts.

      Your level then stands still while you climb through sublevels in the new class, which bring its skills and half its usual gains. When they catch up you become the combined class, and go on. You keep all that you had.

      It cannot be undone, and every later advance costs more. Further multiclasses open at higher levels.
    see_also: [classes, experience]

  - topic: races
    keywords: [race, adjustment]
    text: |
      Your race is chosen once. It shifts your attributes, and may give senses, resistances and powers that need no practice.

      The stronger races have a level adjustment: they earn less experience, most of all at first, and stop that many levels short of the top. <command>help</> with a race's name gives the figures.
    see_also: [experience, attributes, classes]
