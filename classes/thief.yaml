# yaml-language-server: $schema=class.schema.json
# A thief's tricks.
skills:
  - name: backstab
    kind: action
    summary: Open a fight with a dagger in the back.
    target: enemy
    needs: [dagger, unaware]
    moves: 10
    lag: 12
    message: $n step[s] in close behind $N.
    effects:
      - damage: {weapon: 420}

  - name: hide
    kind: action
    summary: Stay out of sight until you move or attack.
    target: self
    needs: peace
    moves: 3
    lag: 4
    message: $n melt[s] into the nearest shadow.
    wear_off: You are no longer hidden.
    effects:
      - affect: {hours: 24, status: hidden}

  - name: sneak
    kind: action
    summary: Come and go unannounced.
    target: self
    needs: peace
    moves: 5
    lag: 4
    message: $n begin[s] to tread softly.
    wear_off: Your footsteps find their voice again.
    effects:
      - affect: {hours: {base: 6, per_level: 0.1}, status: sneaking}

  - name: steal
    kind: action
    summary: Lift some gold from a purse, or start a fight trying.
    target: other
    needs: peace
    moves: 8
    lag: 12
    cooldown: 20
    effects:
      - control: steal
        save: negates

  - name: peek
    kind: action
    summary: See what someone is carrying.
    target: other
    moves: 2
    lag: 4
    effects:
      - reveal: belongings

  - name: dirt kicking
    kind: action
    summary: Blind a foe for a moment with a bootful of grit.
    command: dirt
    target: enemy
    moves: 10
    cooldown: 12
    message: $n kick[s] grit at $N's face.
    wear_off: You blink the grit away.
    effects:
      - affect: {rounds: 2, status: blind, bonuses: {hitroll: -4}}
        save: negates
        message: $N claw{s} at $S eyes.

  - name: ambush
    kind: action
    summary: Spring from hiding with any weapon, and leave your victim reeling.
    target: enemy
    needs: [weapon, hiding]
    moves: 16
    lag: 12
    message: $n burst[s] out of nowhere at $N.
    effects:
      - damage: {weapon: 520}
      - stun: 1
        save: negates
        message: $N {are|is} caught flat-footed.

  - name: gash
    kind: action
    summary: A cut that goes on bleeding.
    target: enemy
    needs: weapon
    moves: 14
    cooldown: 6
    message: $n draw[s] an edge across $N.
    wear_off: Your gash stops bleeding.
    effects:
      - damage: {weapon: 120}
      - affect: {rounds: 5, hurts: 16, harm: slash}
        only: living
        message: $N bleed{s} freely.

  - name: trip
    kind: action
    summary: Hook the feet from under a foe that stands on the ground.
    target: enemy
    moves: 12
    cooldown: 8
    message: $n hook[s] a foot behind $N's ankle.
    effects:
      - damage: {power: 30, harm: bash}
        only: grounded
      - control: knock_down
        only: grounded
        save: negates
        message: $N land{s} hard.

  - name: track
    kind: action
    summary: Find the first step toward someone.
    target: distant
    needs: peace
    moves: 8
    message: $n crouch[es] and read[s] the ground.
    effects:
      - reveal: trail

  - name: envenom
    kind: action
    summary: Poison a weapon, a meal or a drink.
    target: item
    needs: peace
    moves: 30
    lag: 16
    effects:
      - enchant: {kinds: [weapon, food, drink], add: poisoned}
        message: $n work[s] something dark and sticky into $p.

  - name: scout
    kind: action
    summary: Learn what lies through an exit without going in.
    target: direction
    needs: peace
    moves: 5
    lag: 4
    message: $n steal[s] a glance at the way ahead.
    effects:
      - reveal: place

  - name: circle
    kind: action
    summary: Slip round a foe in mid-fight and stab.
    target: enemy
    needs: [dagger, fight]
    moves: 22
    cooldown: 6
    message: $n slide[s] round to $N's blind side.
    effects:
      - damage: {weapon: 260, noun: stab}

  - name: blackjack
    kind: action
    summary: Knock someone out from hiding, without a fight.
    target: other
    needs: [peace, unaware, hiding]
    moves: 30
    lag: 12
    cooldown: 30
    wear_off: Your head clears, apart from the lump.
    effects:
      - affect: {hours: 2, status: asleep}
        save: negates
        against: bash
        only: living
      - control: sleep
        only: living
        message: $n tap[s] $N behind the ear and lower[s] $M gently.

  - name: poisoned needle
    kind: action
    summary: A quick scratch that may poison.
    command: needle
    target: enemy
    moves: 26
    lag: 4
    cooldown: 15
    message: $n flick[s] a needle at $N.
    wear_off: The needle's poison is spent.
    effects:
      - damage: {power: 20, harm: pierce, noun: needle}
      - affect: {rounds: 8, status: poisoned, hurts: 20, harm: poison}
        save: negates
        against: poison
        only: living
        message: $N turn{s} grey at the lips.

  - name: appraise
    kind: action
    summary: Learn all about an item by handling it.
    target: item
    needs: peace
    moves: 20
    lag: 16
    message: $n turn[s] $p over with a fence's eye.
    effects:
      - reveal: item

  - name: size up
    kind: action
    summary: Learn a mark's level, health and weak points.
    target: other
    moves: 10
    lag: 4
    effects:
      - reveal: creature

  - name: vanish
    kind: action
    summary: Break off a fight and drop out of sight, ready to ambush again.
    target: self
    moves: 60
    lag: 2
    cooldown: 120
    message: $n point[s] at something, and [are|is] not there afterwards.
    wear_off: You are no longer hidden.
    effects:
      - control: calm
      - affect: {hours: 2, status: hidden}

  - name: feint
    kind: action
    summary: Draw a foe's guard and aim the wrong way.
    target: enemy
    needs: fight
    moves: 35
    lag: 4
    cooldown: 20
    message: $n show[s] $N an opening that is not there.
    wear_off: You find your guard again.
    effects:
      - affect: {rounds: 5, bonuses: {hitroll: -3}, per_level: {armour: -1.2}}
        save: negates
        against: mental
        message: $N lunge{s} at nothing.

  - name: garrotte
    kind: action
    summary: Choke a victim from hiding, so that no spell gets out.
    target: enemy
    needs: [hiding, unaware]
    moves: 70
    lag: 12
    message: $n drop[s] a wire over $N's head.
    wear_off: Air whistles back into your lungs.
    effects:
      - damage: {power: 150, harm: slash}
        only: living
      - affect: {rounds: 5, status: mute, hurts: 30, harm: slash}
        only: living
        message: $N choke{s} without a sound.

  - name: fan of knives
    kind: action
    summary: Fling a knife at every foe, and leave some bleeding.
    command: knives
    target: enemies
    moves: 85
    cooldown: 15
    message: $n turn[s] once on $s heel, shedding knives.
    wear_off: Your knife wound closes.
    effects:
      - damage: {power: 85, harm: pierce, noun: thrown knife}
      - affect: {rounds: 3, hurts: 18, harm: pierce}
        save: negates
        only: living
        message: $N {are|is} left bleeding.

  - name: numbing venom
    kind: action
    summary: A poisoned stab that slows a foe and weakens its blows.
    command: numb
    target: enemy
    needs: dagger
    moves: 85
    cooldown: 25
    message: $n prick[s] $N with a blade that smells of cloves.
    wear_off: Feeling prickles back into your limbs.
    effects:
      - damage: {weapon: 160, noun: stab}
      - affect: {rounds: 8, status: [poisoned, slowed], per_level: {damroll: -0.12}}
        save: negates
        against: poison
        only: living
        message: $N's limbs go heavy.

  - name: mug
    kind: action
    summary: Strike a foe and rob it in the same movement.
    target: enemy
    needs: weapon
    moves: 80
    cooldown: 45
    message: $n [go|goes] for $N's ribs and purse together.
    effects:
      - damage: {weapon: 280, noun: mugging}
      - control: steal
        save: negates

  - name: open artery
    kind: action
    summary: A small cut that bleeds terribly.
    command: artery
    target: enemy
    needs: dagger
    moves: 120
    cooldown: 25
    message: $n make[s] one small, well-informed cut in $N.
    wear_off: The spurting slows and stops.
    effects:
      - damage: {weapon: 100, noun: nick}
      - affect: {rounds: 5, hurts: 50, harm: slash}
        only: living
        message: $N's blood comes in pulses.

  - name: shadow dance
    kind: action
    summary: For a few rounds you are quicker, and very hard to hit.
    target: self
    needs: fight
    moves: 130
    lag: 4
    cooldown: 150
    message: $n begin[s] to move like a shadow by a guttering candle.
    wear_off: Your feet touch the ground again.
    effects:
      - affect: {rounds: 8, status: hasted, per_level: {armour: 2}}

  - name: kidney punch
    kind: action
    summary: A foul blow that may leave a foe helpless.
    command: kidney
    target: enemy
    needs: fight
    moves: 130
    cooldown: 45
    message: $n sink[s] a fist into the small of $N's back.
    wear_off: You manage to unfold.
    effects:
      - damage: {power: 120, harm: bash}
      - affect: {rounds: 2, status: held}
        save: negates
        only: living
        message: $N fold{s} up.

  - name: thousand cuts
    kind: action
    summary: More cuts than anyone can follow.
    command: cuts
    target: enemy
    needs: dagger
    moves: 170
    lag: 12
    cooldown: 30
    message: $n's dagger becomes a bright haze around $N.
    effects:
      - damage: {weapon: 90, hits: 7, noun: cut}

  - name: heartseeker
    kind: action
    summary: The perfect thrust, from hiding.
    target: enemy
    needs: [dagger, hiding]
    moves: 220
    lag: 12
    cooldown: 60
    message: $n count[s] $N's ribs and choose[s] a gap.
    effects:
      - damage: {weapon: 1000}
