# yaml-language-server: $schema=class.schema.json
# Powers that come with a race.
skills:
  - name: blood fury
    kind: action
    summary: An orc's temper, put to use.
    command: fury
    target: self
    needs: fight
    moves: 10
    lag: 2
    cooldown: 180
    message: $n bare[s] $s tusks and stop[s] being reasonable.
    wear_off: Your blood cools.
    effects:
      - affect: {rounds: 8, status: berserk, bonuses: {damroll: 2}, per_level: {damroll: 0.1}}

  - name: brimstone
    kind: action
    summary: A lick of the family fire.
    target: enemy
    lag: 4
    cooldown: 45
    message: $n snap[s] $s tail, and sulphurous flame jumps at $N.
    effects:
      - damage: {power: 130, harm: fire}

  - name: starlight
    kind: action
    summary: Heal with the light that you were born with.
    target: ally
    lag: 4
    cooldown: 120
    message: $n let[s] a little starlight fall on $N.
    effects:
      - heal: {hp: {base: 12, per_level: 1.8}}

  - name: sea song
    kind: action
    summary: A song with an undertow, which drags at a foe's limbs.
    target: enemy
    lag: 4
    cooldown: 60
    message: $n sing[s] to $N of cold green water.
    wear_off: You come up for air.
    effects:
      - damage: {power: 80, harm: drowning}
      - affect: {rounds: 5, status: slowed}
        save: negates
        against: charm
        message: $N move{s} as if wading.

  - name: brass hide
    kind: passive
    summary: A casing that takes the edge off everything.
    passive: {absorb: 5, bonuses: {armour: 4}, per_level: {armour: 0.4}}

  - name: overwind
    kind: action
    summary: Run your mainspring past the mark, for an extra blow each round.
    target: self
    lag: 2
    cooldown: 180
    message: $n give[s] $s own key three turns too many.
    wear_off: Your mainspring eases.
    effects:
      - affect: {rounds: 12, status: hasted}

  - name: gust
    kind: action
    summary: A blast of wind that may fell every foe.
    target: enemies
    lag: 4
    cooldown: 60
    message: $n let[s] out the gale that $s ribs were keeping.
    effects:
      - damage: {power: 80, harm: bash}
      - control: knock_down
        save: negates
        message: $N {are|is} blown over.

  - name: regrow
    kind: action
    summary: Grow back what has been knocked off you.
    target: self
    lag: 4
    cooldown: 180
    message: $n's wounds pucker and begin to fill in.
    wear_off: You have finished growing back.
    effects:
      - affect: {rounds: 10, mends: 40}

  - name: huge frame
    kind: passive
    summary: There is simply more of you, and more behind each blow.
    passive: {damage: 10, bonuses: {hp: 10}, per_level: {hp: 1.5}}

  - name: dragon scales
    kind: passive
    summary: Scales that thicken with age.
    passive: {bonuses: {armour: 6}, per_level: {armour: 0.7}}

  - name: dragonfire
    kind: action
    summary: Breathe fire over every foe.
    target: enemies
    cooldown: 60
    message: $n fill[s] $s chest and breathe[s] like $s ancestors.
    effects:
      - damage: {power: 190, harm: fire}
        save: halves
