# yaml-language-server: $schema=class.schema.json
# A martial artist's stances and strikes, paid for in moves and mana.
skills:
  - name: jab
    kind: action
    summary: A quick punch that sharpens your aim for what follows.
    target: enemy
    needs: bare_hands
    mana: 2
    moves: 4
    lag: 4
    cooldown: 4
    message: $n snap[s] a fist at $N.
    wear_off: You lose the range.
    effects:
      - damage: {weapon: 70}
      - affect: {rounds: 2, bonuses: {hitroll: 3}}
        on_self: true

  - name: tiger stance
    family: stance
    kind: action
    summary: A stance for harder blows and a looser guard.
    command: tiger
    target: self
    needs: bare_hands
    mana: 10
    moves: 10
    lag: 4
    message: $n sink[s] into the tiger stance, fingers hooked.
    wear_off: You rise out of the tiger stance.
    effects:
      - affect: {rounds: 45, bonuses: {damroll: 2, armour: -3}, per_level: {damroll: 0.12, armour: -0.8}}

  - name: turtle stance
    family: stance
    kind: action
    summary: A stance for a tight guard and softer blows.
    command: turtle
    target: self
    needs: bare_hands
    mana: 12
    moves: 10
    lag: 4
    message: $n draw[s] in behind $s forearms in the turtle stance.
    wear_off: You uncurl from the turtle stance.
    effects:
      - affect: {rounds: 45, bonuses: {armour: 8, damroll: -2}, per_level: {armour: 1.5, damroll: -0.12}}

  - name: centre
    kind: action
    summary: Turn mana into moves and a little health.
    target: self
    mana: 25
    cooldown: 45
    message: $n take[s] one long breath, down to the heels.
    effects:
      - heal: {hp: {base: 6, per_level: 0.6}, moves: {base: 15, per_level: 0.8}}

  - name: chain punch
    kind: action
    summary: Three short punches, best thrown after a jab.
    command: chain
    target: enemy
    needs: bare_hands
    mana: 10
    moves: 14
    cooldown: 6
    message: $n roll[s] punch over punch at $N.
    effects:
      - damage: {weapon: 70, hits: 3}

  - name: crane stance
    family: stance
    kind: action
    summary: A stance for aim and poise, at some cost in force.
    command: crane
    target: self
    needs: bare_hands
    mana: 18
    moves: 14
    lag: 4
    message: $n rise[s] onto one leg in the crane stance.
    wear_off: You put your other foot down.
    effects:
      - affect: {rounds: 45, bonuses: {hitroll: 4, saves: 2}, per_level: {damroll: -0.05}}

  - name: nerve strike
    kind: action
    summary: Deaden a foe's arm, spoiling its aim and force.
    command: nerve
    target: enemy
    needs: bare_hands
    mana: 16
    moves: 16
    cooldown: 12
    message: $n drive[s] two fingers under $N's arm.
    wear_off: Your arm wakes up, all pins and needles.
    effects:
      - damage: {weapon: 120}
      - affect: {rounds: 5, bonuses: {hitroll: -3}, per_level: {damroll: -0.1}}
        save: negates
        only: living
        message: $N's arm drops like a rope.

  - name: hip toss
    kind: action
    summary: Use a foe's own weight to floor it.
    command: toss
    target: enemy
    needs: [bare_hands, fight]
    mana: 12
    moves: 26
    cooldown: 14
    message: $n turn[s] in under $N's attack and heave[s].
    effects:
      - damage: {power: 100, harm: bash}
      - control: knock_down
        save: negates
        message: $N meet{s} the ground from above.

  - name: iron palm
    kind: action
    summary: A blow that passes through any guard, and cannot miss.
    command: palm
    target: enemy
    needs: bare_hands
    mana: 30
    moves: 18
    cooldown: 8
    message: $n lay[s] a palm on $N, quite gently.
    effects:
      - damage: {power: 140, harm: bash}

  - name: flying kick
    kind: action
    summary: Open a fight feet first, and carry the speed into it.
    target: enemy
    needs: unaware
    mana: 15
    moves: 30
    lag: 12
    message: $n leave[s] the ground and arrive[s] at $N heel first.
    wear_off: Your rush is spent.
    effects:
      - damage: {power: 150, harm: bash}
      - affect: {rounds: 3, status: hasted}
        on_self: true

  - name: spinning kick
    kind: action
    summary: Kick every foe in one turn.
    command: spinkick
    target: enemies
    mana: 25
    moves: 35
    cooldown: 10
    message: $n whirl[s] with one heel out like a governor's weight.
    effects:
      - damage: {power: 80, harm: bash}

  - name: cleansing breath
    kind: action
    summary: Breathe out poison, disease and blindness.
    command: cleanse
    target: self
    mana: 50
    cooldown: 60
    message: $n breathe[s] out a long, grey breath.
    effects:
      - dispel: [poisoned, diseased, blind]
        message: $n look[s] the better for it.

  - name: serpent stance
    family: stance
    kind: action
    summary: A brief stance that adds a blow each round, and bares you to spells.
    command: serpent
    target: self
    needs: bare_hands
    mana: 55
    moves: 35
    lag: 4
    cooldown: 60
    message: $n sway[s] low in the serpent stance.
    wear_off: You uncoil from the serpent stance.
    effects:
      - affect: {rounds: 12, status: hasted, bonuses: {saves: -4}}

  - name: light step
    kind: action
    summary: Walk without a sound, even across deep water.
    target: self
    needs: peace
    mana: 45
    moves: 20
    message: $n stop[s] troubling the ground with $s weight.
    wear_off: Your weight comes back.
    effects:
      - affect: {hours: 8, status: [sneaking, swimming]}

  - name: joint lock
    kind: action
    summary: Pin a foe helpless, and wring away its weapon.
    target: enemy
    needs: [bare_hands, fight]
    mana: 50
    moves: 50
    cooldown: 45
    message: $n take[s] $N's wrist somewhere it does not go.
    wear_off: You wrench out of the lock.
    effects:
      - affect: {rounds: 2, status: held}
        save: negates
        message: $N {are|is} pinned.
      - control: disarm
        message: $N's fingers open.

  - name: spirit shout
    kind: action
    summary: A shout that hurts every foe, and may stun.
    command: kiai
    target: enemies
    mana: 90
    moves: 40
    cooldown: 30
    message: $n shout[s], once, from the soles of $s feet.
    effects:
      - damage: {power: 90, harm: sound}
      - stun: 1
        chance: 60
        save: negates
        against: sound
        message: $N stagger{s}.

  - name: cracking blow
    kind: action
    summary: Find the flaw in a foe, so that the blunt blows which follow hurt more.
    command: crack
    target: enemy
    needs: bare_hands
    mana: 70
    moves: 60
    lag: 4
    cooldown: 30
    message: $n rap[s] $N sharply, listening for the flaw.
    wear_off: You feel all of a piece again.
    effects:
      - damage: {weapon: 100}
      - affect: {rounds: 3, vulnerable: bash}
        save: negates
        message: Something in $N rings false.

  - name: mountain stance
    family: stance
    kind: action
    summary: A brief stance that blunts all weapons, and costs you your extra blows.
    command: mountain
    target: self
    needs: bare_hands
    mana: 100
    moves: 70
    lag: 4
    cooldown: 120
    message: $n settle[s] into the mountain stance, and seem[s] to have always been there.
    wear_off: You stir from the mountain stance.
    effects:
      - affect: {rounds: 8, status: slowed, resists: weapon, mends: 15}

  - name: seven stars
    kind: action
    summary: Seven blows to seven points.
    target: enemy
    needs: bare_hands
    mana: 110
    moves: 85
    lag: 12
    cooldown: 20
    message: $n pick[s] out a constellation on $N.
    effects:
      - damage: {weapon: 70, hits: 7, noun: star strike}

  - name: borrow breath
    kind: action
    summary: Knock the wind out of a foe, and keep it.
    command: inhale
    target: enemy
    needs: bare_hands
    mana: 40
    moves: 50
    cooldown: 30
    message: $n strike[s] $N under the ribs and inhale[s].
    effects:
      - damage: {power: 140, harm: bash, drain: 50, noun: hollow fist}
      - heal: {moves: {per_level: -0.6}}
      - heal: {moves: {per_level: 0.6}}
        on_self: true

  - name: distant fist
    kind: action
    summary: A punch of pure force, which may fell a foe.
    target: enemy
    needs: bare_hands
    mana: 170
    moves: 70
    cooldown: 12
    message: $n punch[es] the air a long way short of $N.
    effects:
      - damage: {power: 210, harm: energy}
      - control: knock_down
        chance: 30
        save: negates
        message: $N {are|is} blown off $S feet.

  - name: dragon stance
    family: stance
    kind: action
    summary: A brief stance with no weakness, which scorches whoever strikes you.
    command: dragon
    target: self
    needs: bare_hands
    mana: 200
    moves: 120
    lag: 4
    cooldown: 180
    message: $n flow[s] into the dragon stance, and the air shimmers.
    wear_off: The dragon leaves you.
    effects:
      - affect: {rounds: 15, status: burning, resists: fire, per_level: {damroll: 0.12, armour: 0.6}}

  - name: tolling palm
    kind: action
    summary: A touch that goes on ringing through the body.
    command: toll
    target: enemy
    needs: bare_hands
    mana: 220
    moves: 110
    cooldown: 40
    message: $n strike[s] $N once, as one strikes a bell.
    wear_off: The ringing in your bones stops.
    effects:
      - damage: {power: 90, harm: bash}
      - affect: {rounds: 5, hurts: 50, harm: sound}
        message: $N begin{s} to hum.

  - name: hundred hands
    kind: action
    summary: Rain blows on every foe at once.
    target: enemies
    needs: bare_hands
    mana: 240
    moves: 160
    lag: 12
    cooldown: 30
    message: $n seem[s], for a moment, to be a crowd.
    effects:
      - damage: {weapon: 80, hits: 4, noun: fist}

  - name: empty fist
    kind: action
    summary: A blow with nothing in it to block, which also breaks spells.
    target: enemy
    needs: bare_hands
    mana: 320
    moves: 170
    cooldown: 60
    message: $n [do|does] almost nothing to $N.
    effects:
      - dispel: {}
        message: The magic on $N goes out.
      - damage: {power: 380, harm: energy}
