# yaml-language-server: $schema=class.schema.json
# Spells that mend and cure.
skills:
  - name: cure light
    summary: Closes small wounds.
    target: ally
    mana: 8
    message: $n smooth[s] away $N's cuts and bruises.
    effects:
      - heal: {hp: {base: 8, per_level: 0.5}}

  - name: refresh
    summary: Restores moves.
    target: ally
    mana: 10
    message: $n lift[s] the weariness from $N's legs.
    effects:
      - heal: {moves: {base: 25, per_level: 1}}

  - name: cure serious
    summary: Closes deeper wounds.
    target: ally
    mana: 15
    message: $n press[es] $N's wounds shut with a warm hand.
    effects:
      - heal: {hp: {base: 12, per_level: 0.8}}

  - name: cure blindness
    summary: Gives back sight.
    target: ally
    mana: 10
    effects:
      - dispel: blind
        message: $n wipe[s] the darkness from $N's eyes.

  - name: cure poison
    summary: Draws poison out of a body, a meal or a blade.
    target: ally
    mana: 12
    effects:
      - dispel: poisoned
        message: $n draw[s] the poison out of $N in black beads.
      - enchant: {remove: poisoned}
        message: $n sweat[s] the poison out of $p.

  - name: cure critical
    summary: Knits broken bones and grave wounds.
    target: ally
    mana: 24
    message: $n knit[s] $N's flesh and bone together.
    effects:
      - heal: {hp: {base: 16, per_level: 1.2}}

  - name: cure disease
    summary: Ends a sickness.
    target: ally
    mana: 20
    effects:
      - dispel: diseased
        message: $n cool[s] $N's fever with a touch.

  - name: remove curse
    summary: Lifts a curse from someone, or from an item that will not let go.
    target: ally
    mana: 25
    effects:
      - dispel: cursed
        message: $n lift[s] the curse from $N.
      - enchant: {remove: [no_drop, no_remove]}
        message: $n loosen[s] the grip of $p.

  - name: cancellation
    summary: Unpicks the spells on a friend, good and bad alike.
    target: ally
    mana: 30
    message: $n feel[s] for loose ends in the air around $N.
    effects:
      - dispel: {}
        message: $n unpick[s] a spell from $N.

  - name: heal
    summary: Mends a great deal at once.
    target: ally
    mana: 50
    message: $n pour[s] golden warmth into $N.
    effects:
      - heal: {hp: {base: 40, per_level: 1.7}}

  - name: remove silence
    summary: Gives back a stolen voice.
    target: ally
    mana: 20
    effects:
      - dispel: mute
        message: $n untie[s] $N's tongue.

  - name: mass healing
    summary: Heals and refreshes your whole party.
    target: party
    mana: 100
    lag: 12
    message: $n open[s] $s arms, and warmth rolls out like a tide.
    effects:
      - heal: {hp: {base: 30, per_level: 1.3}, moves: {base: 10, per_level: 0.5}}

  - name: regeneration
    summary: Mends a little each round, and speeds recovery meanwhile.
    target: ally
    mana: 60
    message: $n set[s] $N's flesh to mending itself.
    wear_off: Your flesh stops its busy itching.
    effects:
      - affect: {rounds: 15, mends: 22, status: regenerating}

  - name: destroy cursed
    summary: Burns out a curse, even from an item too far gone for remove curse.
    target: ally
    mana: 90
    effects:
      - dispel: cursed
        message: $n burn[s] the curse off $N with white fire.
      - enchant: {remove: [no_drop, no_remove, no_uncurse, evil]}
        message: $n burn[s] the malice out of $p.

  - name: restoration
    summary: A great healing that also ends poison and blindness.
    target: ally
    mana: 130
    message: $n remind[s] $N's body how it was made.
    effects:
      - heal: {hp: {base: 50, per_level: 2.4}}
      - dispel: [poisoned, blind]
        message: $n wash[es] the taint from $N.

  - name: purify
    summary: Rids your party of poison, disease, curses and whatever binds them.
    target: party
    mana: 150
    message: $n ring[s] out a note as clean as spring water.
    effects:
      - dispel: [poisoned, diseased, cursed, blind, mute, slowed, held]
        message: $n wash[es] $N clean.

  - name: circle of life
    summary: Mends your whole party round after round.
    target: party
    mana: 260
    message: $n pace[s] out a circle, and it comes up green.
    wear_off: The green circle withers.
    effects:
      - affect: {rounds: 10, mends: 28}

  - name: miracle
    summary: Brings your whole party back from the brink.
    target: party
    mana: 500
    cooldown: 300
    message: $n ask[s], and for once the answer is simply yes.
    effects:
      - heal: {hp: {base: 100, per_level: 7}, moves: {base: 50, per_level: 2}}
      - dispel: [poisoned, diseased, cursed, blind, mute, slowed, held]
