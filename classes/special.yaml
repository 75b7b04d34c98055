# yaml-language-server: $schema=class.schema.json
# The classes that only staff can hand out.
classes:
  - name: Builder
    who: bld
    special: true
    summary: Makes the world, and goes behind the scenery.
    about: >-
      Somebody puts up the hills and winds the sun. A builder can get into any corner
      of the work, see whatever is there, take its measurements, and ask the wildlife
      to stop biting in the meantime. Only staff can make one.
    prime: [intelligence, dexterity]
    adept: 100
    combat_number: 400
    hp_min: 10
    hp_max: 14
    mana_factor: 10
    skills:
      survey: 1
      site pass: 1
      down tools: 1
      identify: 1
      locate object: 1
      farsight: 1
      gate: 1
      continual light: 1
      knock: 1
      invisibility: 1

  - name: Angel
    who: ang
    special: true
    summary: Looks after the lost, the new and the nearly dead.
    about: >-
      Angels are sent to help. They go wherever someone is in trouble, stop the fight,
      mend the damage and carry everybody home, and they try not to say anything about
      the decisions that led to it. Only staff can make one.
    prime: [wisdom, constitution]
    adept: 100
    combat_number: 440
    hp_min: 14
    hp_max: 18
    mana_factor: 10
    skills:
      survey: 1
      wings of light: 1
      grace: 1
      safe conduct: 1
      heal: 1
      mass healing: 1
      sanctuary: 1
      bless: 1
      remove curse: 1
      calm: 1
      summon: 1
      gate: 1
      holy word: 1
      create food: 1
      create spring: 1
