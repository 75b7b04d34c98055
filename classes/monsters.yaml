# yaml-language-server: $schema=class.schema.json
# What creatures do, and what classic items hold. No class teaches these.
skills:
  - name: acid breath
    summary: A jet of acid that eats into armour.
    target: enemy
    mana: 40
    message: $n spew[s] a smoking jet over $N.
    wear_off: The acid on you fizzles out.
    effects:
      - damage: {power: 140, harm: acid}
        save: halves
      - affect: {rounds: 10, per_level: {armour: -0.8}}
        save: negates
        against: acid
        message: $n's acid pits $N's armour.

  - name: fire breath
    summary: A sheet of flame over every foe.
    target: enemies
    mana: 40
    message: $n breathe[s] out a roaring sheet of flame.
    effects:
      - damage: {power: 130, harm: fire}
        save: halves

  - name: frost breath
    summary: A freezing blast that may slow.
    target: enemy
    mana: 40
    message: $n breathe[s] midwinter over $N.
    wear_off: You thaw.
    effects:
      - damage: {power: 140, harm: cold}
        save: halves
      - affect: {rounds: 3, status: slowed}
        save: negates
        against: cold
        message: $n's breath sheathes $N in rime.

  - name: gas breath
    summary: A choking cloud that may poison every foe.
    target: enemies
    mana: 40
    message: $n belch[es] a rolling yellow cloud.
    wear_off: You cough up the last of the gas.
    effects:
      - damage: {power: 90, harm: poison}
        save: halves
      - affect: {rounds: 5, status: poisoned, hurts: 10, harm: poison}
        save: negates
        against: poison
        only: living
        message: $n's fumes settle in $N's lungs.

  - name: lightning breath
    summary: A bolt from the jaws that may stun.
    target: enemy
    mana: 40
    message: $n spit[s] a white fork of lightning at $N.
    effects:
      - damage: {power: 155, harm: lightning}
        save: halves
      - stun: 1
        chance: 30
        save: negates
        against: lightning
        message: $n's bolt locks $N's muscles.

  - name: general purpose
    summary: A plain round of ammunition.
    target: enemy
    mana: 20
    message: $n put[s] a round into $N.
    effects:
      - damage: {power: 120, harm: pierce, noun: general purpose round}
        save: halves

  - name: high explosive
    summary: A round that bursts where it lands.
    target: enemy
    mana: 30
    message: $n lob[s] a shell at $N.
    effects:
      - damage: {power: 150, harm: [pierce, fire], noun: high explosive round}
        save: halves

  - name: tail
    kind: action
    summary: A sweep of the tail that may fell a foe.
    target: enemy
    moves: 10
    message: $n lash[es] $s tail at $N.
    effects:
      - damage: {power: 60, harm: bash}
      - control: knock_down
        chance: 50
        save: negates
        message: $N {are|is} swept off $S feet.

  - name: crush
    kind: action
    summary: A hug that cracks ribs, and may stun.
    target: enemy
    moves: 15
    lag: 12
    message: $n seize[s] $N and squeeze[s].
    effects:
      - damage: {power: 90, harm: bash}
      - stun: 1
        chance: 40
        save: negates
        message: $N gasp{s} for air.

  - name: area attack
    kind: action
    summary: A blow at every foe within reach.
    target: enemies
    moves: 15
    message: $n lash[es] out on all sides.
    effects:
      - damage: {weapon: 100, noun: wild blow}

  - name: venom bite
    kind: action
    summary: A bite that may poison.
    target: enemy
    moves: 8
    message: $n sink[s] wet fangs into $N.
    wear_off: The venom works its way out of you.
    effects:
      - damage: {power: 35, harm: pierce, noun: bite}
      - affect: {rounds: 10, status: poisoned, hurts: 8, harm: poison}
        save: negates
        against: poison
        only: living
        message: $N shiver{s} as the venom spreads.
