# yaml-language-server: $schema=class.schema.json
# Skills that only the combinations of thief, warrior and martial artist have.
skills:
  - name: assassinate
    kind: action
    summary: A studied thrust from hiding, far deadlier than a backstab.
    target: enemy
    needs: [dagger, hiding, unaware]
    moves: 55
    lag: 16
    cooldown: 45
    message: $n keep[s] an appointment with $N.
    effects:
      - damage: {weapon: 850, noun: fatal thrust}

  - name: death mark
    kind: action
    summary: Mark a victim, so that points find it and shadows do not hide it.
    command: mark
    target: enemy
    moves: 55
    lag: 4
    cooldown: 60
    message: $n look[s] at $N as at a finished job.
    wear_off: The feeling between your shoulder blades passes.
    effects:
      - affect: {rounds: 4, status: outlined, vulnerable: pierce}

  - name: cold blood
    kind: passive
    summary: Your dagger finds the fatal place more often.
    needs: dagger
    passive: {critical: 12, bonuses: {hitroll: 1}}

  - name: widow's kiss
    kind: action
    summary: The worst poison known to the trade.
    command: widow
    target: enemy
    needs: dagger
    moves: 190
    cooldown: 60
    message: $n touch[es] $N with a blade that is never licked.
    wear_off: Against all advice, you have survived the poison.
    effects:
      - damage: {weapon: 200, noun: stab}
      - affect: {rounds: 6, status: poisoned, hurts: 65, harm: poison}
        against: poison
        only: living
        message: $N's veins turn black.

  - name: low blow
    kind: action
    summary: "What the rules forbid: it hurts, and may stun."
    target: enemy
    moves: 35
    cooldown: 15
    message: $n hit[s] $N where the armourer economised.
    effects:
      - damage: {power: 130, harm: bash}
      - stun: 1
        save: negates
        only: living
        message: $N make{s} a small, high noise.

  - name: old campaigner
    kind: passive
    summary: March further, buy cheaper and heal on the road.
    passive: {haggle: 5, healing: 40, per_level: {moves: 1.2}}

  - name: pillage
    kind: action
    summary: Strike every foe, and rob those who flinch.
    target: enemies
    needs: weapon
    moves: 100
    cooldown: 45
    message: $n [go|goes] through the enemy with one hand swinging and the other open.
    effects:
      - damage: {weapon: 210, noun: raid}
      - control: steal
        save: negates

  - name: no quarter
    kind: action
    summary: Cut down a failing foe, and rush on to the next.
    target: enemy
    needs: [weapon, wounded]
    moves: 160
    cooldown: 30
    message: $n decline[s] $N's surrender.
    wear_off: Your zeal cools.
    effects:
      - damage: {weapon: 330, hits: 2, noun: merciless blow}
      - affect: {rounds: 8, status: hasted}
        on_self: true

  - name: shuriken
    kind: action
    summary: Three steel stars, thrown in an instant.
    target: enemy
    mana: 15
    moves: 25
    lag: 4
    cooldown: 10
    message: $n's sleeve flickers at $N.
    effects:
      - damage: {power: 55, hits: 3, harm: pierce, noun: steel star}

  - name: flickering blade
    kind: passive
    summary: The speed of the empty hand, with a dagger in it.
    needs: dagger
    message: $n [are|is] not quite where $N struck.
    passive: {extra_attack: 60, damage: 20, avoid: 10}

  - name: shadow walk
    kind: action
    summary: Move unseen and unheard, even through doors, until you attack.
    target: self
    needs: peace
    mana: 60
    moves: 40
    message: $n put[s] on the dark like a hood.
    wear_off: The dark slips off you.
    effects:
      - affect: {hours: 3, status: [invisible, sneaking, pass_door]}

  - name: blinding ash
    kind: action
    summary: Blind every foe, and slip into hiding behind the cloud.
    command: ash
    target: enemies
    mana: 70
    moves: 70
    lag: 4
    cooldown: 60
    message: $n crush[es] an eggshell, and the air is all ash.
    wear_off: The ash settles.
    effects:
      - affect: {rounds: 3, status: blind}
        save: negates
        message: $N grope{s} about, weeping.
      - control: calm
        on_self: true
      - affect: {rounds: 10, status: hidden}
        on_self: true

  - name: five shadows
    kind: action
    summary: Strike from hiding, from five sides at once.
    target: enemy
    needs: hiding
    mana: 200
    moves: 150
    lag: 12
    cooldown: 45
    message: $n fall[s] on $N from every shadow in the place.
    effects:
      - damage: {weapon: 200, hits: 5, noun: shadow}

  - name: plate mastery
    kind: passive
    summary: Wear armour as if born in it.
    passive: {absorb: 6, per_level: {armour: 0.4}}

  - name: gauntlet
    kind: action
    summary: Call a foe out; it turns on you, and its blows lose heart.
    target: enemy
    moves: 45
    lag: 4
    cooldown: 30
    message: $n throw[s] down a gauntlet, by way of $N's face.
    wear_off: Honour is satisfied.
    effects:
      - damage: {power: 70, harm: bash}
      - control: taunt
      - affect: {rounds: 8, per_level: {damroll: -0.12}}
        message: $N {are|is} called to account.

  - name: shield rush
    kind: action
    summary: Plough through every foe behind your shield.
    command: rush
    target: enemies
    needs: shield
    moves: 110
    cooldown: 30
    message: $n [go|goes] through the press like a plough.
    effects:
      - damage: {power: 120, harm: bash}
      - control: taunt
      - control: knock_down
        save: negates
        message: $N {are|is} turned over like a furrow.

  - name: unbreakable
    kind: action
    summary: For a few rounds no weapon can hurt you, and you mend.
    target: self
    needs: [shield, fight]
    moves: 220
    lag: 2
    cooldown: 300
    message: $n decide[s] not to fall.
    wear_off: You are flesh and blood again.
    effects:
      - affect: {rounds: 5, immune: weapon, mends: 30}

  - name: drawing cut
    kind: action
    summary: Draw and cut in one movement, before the fight has begun.
    command: drawcut
    target: enemy
    needs: [weapon, unaware]
    mana: 25
    moves: 35
    lag: 6
    message: $n's weapon is at rest, and then it is on the far side of $N.
    effects:
      - damage: {weapon: 400}

  - name: way of the blade
    kind: passive
    summary: Bring the empty hand's answers to a weapon.
    needs: weapon
    passive: {counter: 25, critical: 5}

  - name: death poem
    kind: action
    summary: "Count yourself dead already: no guard, no retreat, and terrible blows."
    command: poem
    target: self
    needs: [weapon, fight]
    mana: 90
    moves: 70
    lag: 4
    cooldown: 180
    message: $n compose[s] three short lines, and [are|is] ready.
    wear_off: It seems that the poem will keep.
    effects:
      - affect: {rounds: 12, status: berserk, bonuses: {hitroll: 4}, per_level: {damroll: 0.3, armour: -1.2}}

  - name: falling leaf
    kind: action
    summary: One perfect cut, which cannot miss.
    command: leaf
    target: enemy
    needs: weapon
    mana: 180
    moves: 150
    lag: 12
    cooldown: 45
    message: $n cut[s] once. For a moment $N notice{s} nothing.
    effects:
      - damage: {power: 430, harm: [slash, weapon], noun: perfect cut}

  - name: third eye
    kind: passive
    summary: See the hidden, the invisible and whatever is in the dark.
    passive: {status: [detect_hidden, detect_invisible, dark_vision]}

  - name: cloud walk
    kind: action
    summary: Tread on air, where blows are harder to land.
    target: self
    mana: 70
    moves: 30
    message: $n step[s] up onto nothing, and stay[s] there.
    wear_off: The air stops bearing you.
    effects:
      - affect: {hours: 8, status: flying, per_level: {armour: 0.4}}

  - name: not there
    kind: passive
    summary: Be elsewhere when the blow arrives, and answer it.
    needs: bare_hands
    message: $n [are|is] not where $N's attack arrives.
    passive: {avoid: 12, counter: 20}

  - name: one breath
    kind: action
    summary: For the length of one breath you are faster, stronger and beyond magic.
    target: self
    needs: [bare_hands, fight]
    mana: 300
    moves: 140
    lag: 2
    cooldown: 240
    message: $n breathe[s] in, and the world waits.
    wear_off: You breathe out.
    effects:
      - affect: {rounds: 6, status: hasted, immune: magic, bonuses: {hitroll: 4}, per_level: {damroll: 0.25}}
