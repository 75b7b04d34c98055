# yaml-language-server: $schema=class.schema.json
# Spells for getting about.
skills:
  - name: fly
    aliases: [levitation]
    summary: Lifts a friend off the ground.
    target: ally
    mana: 18
    message: $n excuse[s] $N from the pull of the earth.
    wear_off: The earth remembers you, and you settle.
    effects:
      - affect: {hours: {base: 10, per_level: 0.1}, status: flying}

  - name: knock
    summary: Persuades a lock to open.
    target: direction
    mana: 25
    message: $n rap[s] three times on the air.
    effects:
      - control: unlock

  - name: teleport
    summary: Throws you somewhere else in the area, with no say in where.
    target: self
    mana: 35
    message: $n shut[s] $s eyes and step[s] off the edge of here.
    effects:
      - move: random

  - name: word of recall
    summary: Takes you home.
    target: self
    mana: 30
    message: $n speak[s] the name of home.
    effects:
      - move: recall

  - name: breathe water
    summary: Lets a friend swim, and breathe under water.
    target: ally
    mana: 25
    message: $n stroke[s] gills into $N's neck.
    wear_off: Your gills close up.
    effects:
      - affect: {hours: {base: 8, per_level: 0.1}, status: [gills, swimming]}

  - name: summon
    summary: Brings someone to you from afar.
    target: distant
    needs: peace
    mana: 50
    lag: 12
    message: $n call[s] a name across the miles.
    effects:
      - move: bring
        save: negates
        against: summon

  - name: pass door
    aliases: [pass wall]
    summary: Lets you walk through closed doors.
    target: self
    mana: 35
    message: $n thin[s] to the substance of a draught.
    wear_off: You are solid again.
    effects:
      - affect: {hours: {base: 3, per_level: 0.04}, status: pass_door}

  - name: gate
    summary: Takes you to someone far away.
    target: distant
    needs: peace
    mana: 80
    message: $n sketch[es] a doorway in the air.
    effects:
      - move: to
        against: summon

  - name: portal
    summary: Opens a way to someone far off, which anyone may enter.
    target: distant
    needs: peace
    mana: 110
    lag: 16
    message: $n slit[s] the air and pin[s] back the edges.
    effects:
      - move: portal
        against: summon

  - name: nexus
    summary: Opens a way to someone far off, and a way back.
    target: distant
    needs: peace
    mana: 180
    lag: 16
    message: $n pleat[s] the miles and stitch[es] two places together.
    effects:
      - move: nexus
        against: summon
