# yaml-language-server: $schema=class.schema.json
# A cleric's ways of doing harm.
skills:
  - name: cause light
    summary: Opens a small wound.
    target: enemy
    mana: 8
    message: $n point[s], and a cut opens on $N.
    effects:
      - damage: {power: 80, harm: negative, noun: rebuke}

  - name: cause serious
    summary: Opens a deep wound.
    target: enemy
    mana: 14
    message: $n clench[es] a fist, and $N's old scars split.
    effects:
      - damage: {power: 105, harm: negative, noun: reproach}

  - name: earthquake
    summary: Shakes every foe that stands on the ground, and may fell them.
    target: enemies
    mana: 22
    message: $n stamp[s] once, and the ground heaves.
    effects:
      - damage: {power: 75, harm: bash}
        only: grounded
      - control: knock_down
        only: grounded
        chance: 25
        save: negates
        message: $n's tremor tumbles $N over.

  - name: cause critical
    summary: Opens a grave wound.
    target: enemy
    mana: 22
    message: $n speak[s] a hard word, and $N's bones creak.
    effects:
      - damage: {power: 125, harm: negative, noun: condemnation}

  - name: dispel evil
    summary: Scourges an evil foe, and does nothing to others.
    target: enemy
    mana: 22
    message: $n hold[s] $N's sins up to the light.
    effects:
      - damage: {power: 180, harm: holy, noun: holy light}
        only: evil
        save: halves

  - name: dispel good
    summary: Scourges a good foe, and does nothing to others.
    target: enemy
    mana: 22
    message: $n turn[s] $N's virtues into thorns.
    effects:
      - damage: {power: 180, harm: negative, noun: unholy shadow}
        only: good
        save: halves

  - name: call lightning
    summary: Brings a storm down on every foe, given open sky and foul weather.
    target: enemies
    needs: rain
    mana: 28
    message: $n raise[s] a hand, and the clouds answer.
    effects:
      - damage: {power: 150, harm: lightning, noun: thunderbolt}
        save: halves

  - name: flamestrike
    summary: A pillar of fire from above.
    target: enemy
    mana: 30
    message: $n stand[s] a pillar of fire on $N.
    effects:
      - damage: {power: 160, harm: fire}
        save: halves

  - name: harm
    summary: "The reverse of healing: slow to cast, and terrible."
    target: enemy
    mana: 48
    lag: 12
    message: $n pour[s] black cold into $N.
    effects:
      - damage: {power: 240, harm: negative, noun: harming touch}
        save: halves

  - name: turn undead
    summary: Burns the undead, and may drive them off; the living are merely annoyed.
    target: enemies
    mana: 40
    message: $n read[s] the burial service, loudly.
    effects:
      - damage: {power: 170, harm: holy, noun: rite}
        only: undead
      - move: away
        only: undead
        save: negates
        message: $n drive[s] $N away.

  - name: ray of truth
    summary: A light that hurts anyone, hurts the evil more, and may blind.
    target: enemy
    mana: 70
    message: $n show[s] $N the plain, unbearable truth.
    wear_off: The glare fades from your eyes.
    effects:
      - damage: {power: 130, harm: [holy, light]}
        save: halves
      - damage: {power: 70, harm: holy, noun: judgement}
        only: evil
      - affect: {rounds: 2, status: blind}
        chance: 50
        save: negates
        against: light
        message: $n's light blinds $N.

  - name: demonfire
    summary: Hellish fire that hurts the good more, and may curse.
    target: enemy
    mana: 75
    message: $n let[s] something with burning teeth loose on $N.
    wear_off: The smell of brimstone leaves you.
    effects:
      - damage: {power: 150, harm: [negative, fire]}
        save: halves
      - damage: {power: 50, harm: negative, noun: torment}
        only: good
      - affect: {hours: 2, status: cursed, bonuses: {saves: -2}}
        save: negates
        against: negative
        message: $n's demon leaves its mark on $N.

  - name: holy word
    summary: Smites every foe, the evil hardest, and fires you for the fight.
    target: enemies
    mana: 150
    lag: 12
    message: $n utter[s] a word that was old before there were mouths.
    wear_off: The echo of the holy word dies away.
    effects:
      - damage: {power: 110, harm: holy}
        save: halves
      - damage: {power: 80, harm: holy, noun: anathema}
        only: evil
      - affect: {rounds: 15, bonuses: {hitroll: 2}, per_level: {damroll: 0.08}}
        on_self: true

  - name: sunlance
    summary: A spear of daylight that leaves a foe lit up and easy to hit.
    target: enemy
    mana: 180
    message: $n run[s] $N through with a shaft of noon.
    wear_off: The daylight drains out of you.
    effects:
      - damage: {power: 245, harm: light}
        save: halves
      - affect: {rounds: 4, status: outlined, per_level: {armour: -0.6}}

  - name: tithe
    summary: Takes life from a foe, and pays half of it to you.
    target: enemy
    mana: 260
    message: $n collect[s] what is owed from $N.
    effects:
      - damage: {power: 250, harm: holy, drain: 50}
        save: halves

  - name: last rites
    summary: Finishes a foe who is already near death.
    target: enemy
    needs: wounded
    mana: 320
    cooldown: 20
    message: $n commend[s] $N's soul, a little early.
    effects:
      - damage: {power: 480, harm: holy, noun: final blessing}
