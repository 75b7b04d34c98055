# yaml-language-server: $schema=class.schema.json
# A mage's ways of doing harm.
skills:
  - name: magic missile
    summary: A cheap dart of force that no saving throw can blunt.
    target: enemy
    mana: 8
    message: $n flick[s] a dart of white light at $N.
    effects:
      - damage: {power: 110, harm: energy}

  - name: chill touch
    summary: A freezing grip that may sap the victim's strength.
    target: enemy
    mana: 10
    message: $n reach[es] for $N with a hand furred in frost.
    wear_off: The warmth creeps back into your limbs.
    effects:
      - damage: {power: 105, harm: cold}
      - affect: {hours: 2, bonuses: {strength: -1}, per_level: {damroll: -0.04}}
        save: negates
        against: cold
        message: $n's frost sinks into $N's bones.

  - name: burning hands
    summary: A fan of flame that may leave the victim smouldering.
    target: enemy
    mana: 12
    message: $n spread[s] $s fingers and fan[s] $N with flame.
    wear_off: You beat out the last of the embers.
    effects:
      - damage: {power: 110, harm: fire, noun: fan of flame}
      - affect: {rounds: 3, hurts: 12, harm: fire}
        save: negates
        against: fire
        message: $n's sparks catch on $N and smoulder.

  - name: shocking grasp
    summary: A jolt that now and then drops the victim twitching.
    target: enemy
    mana: 15
    message: $n clap[s] a crackling hand on $N.
    effects:
      - damage: {power: 130, harm: lightning}
      - control: knock_down
        chance: 25
        save: negates
        against: lightning
        message: $n's jolt kicks $N's legs away.

  - name: lightning bolt
    summary: A stroke of lightning, quicker to cast than most spells.
    target: enemy
    mana: 20
    lag: 6
    message: $n point[s] at $N, and the air splits.
    effects:
      - damage: {power: 145, harm: lightning}
        save: halves

  - name: colour spray
    summary: A burst of searing colours that may dazzle.
    target: enemy
    mana: 22
    message: $n fling[s] a fistful of colours in $N's face.
    wear_off: The coloured blots fade from your sight.
    effects:
      - damage: {power: 145, harm: light}
        save: halves
      - affect: {rounds: 2, status: blind}
        chance: 50
        save: negates
        against: light
        message: $n's colours leave $N dazzled.

  - name: fireball
    summary: A ball of fire, the mage's answer to most questions.
    target: enemy
    mana: 25
    message: $n roll[s] a spark into a roaring ball and hurl[s] it at $N.
    effects:
      - damage: {power: 180, harm: fire}
        save: halves

  - name: energy drain
    summary: Draws life, mana and breath out of the living, and feeds you some of the life.
    target: enemy
    mana: 40
    message: $n draw[s] a grey thread out of $N's chest.
    effects:
      - damage: {power: 150, harm: negative, drain: 40}
        save: halves
        only: living
      - heal: {mana: {base: -5, per_level: -1}, moves: {base: -5, per_level: -0.5}}
        save: negates
        against: negative
        only: living

  - name: acid blast
    summary: A gout of acid that may eat into armour.
    target: enemy
    mana: 42
    message: $n drench[es] $N in hissing green acid.
    wear_off: The acid on you fizzles out.
    effects:
      - damage: {power: 195, harm: acid}
        save: halves
      - affect: {rounds: 6, per_level: {armour: -0.7}}
        save: negates
        against: acid
        message: $n's acid bites into $N's armour.

  - name: chain lightning
    summary: Lightning that leaps through every foe, and comes round again.
    target: enemies
    mana: 60
    message: $n loose[s] a bolt that leaps from body to body.
    effects:
      - damage: {power: 65, hits: 2, harm: lightning}
        save: halves

  - name: ice storm
    summary: Hail that batters every foe and may slow them.
    target: enemies
    mana: 105
    message: $n bring[s] down hail the size of musket balls.
    wear_off: The ice cracks from your joints.
    effects:
      - damage: {power: 140, harm: cold}
        save: halves
      - affect: {rounds: 3, status: slowed}
        save: negates
        against: cold
        message: $n's storm crusts $N with ice.

  - name: disintegrate
    summary: A thin ray that turns what it touches to dust.
    target: enemy
    mana: 110
    message: $n draw[s] a thin green line through $N.
    effects:
      - damage: {power: 270, harm: energy, noun: green ray}
        save: halves

  - name: meteor swarm
    summary: Calls burning stones from the open sky on every foe.
    target: enemies
    needs: outdoors
    mana: 210
    lag: 12
    message: $n beckon[s] to the sky, and pieces of it come.
    effects:
      - damage: {power: 90, hits: 3, harm: [fire, bash], noun: meteor}
        save: halves
      - control: knock_down
        chance: 40
        save: negates
        only: grounded
        message: $n's meteors throw $N flat.

  - name: ball lightning
    summary: Sets a globe of lightning on a foe, to sting while you cast other things.
    target: enemy
    mana: 220
    message: $n bowl[s] a fizzing globe at $N, and it stays.
    wear_off: The fizzing globe goes out with a pop.
    effects:
      - damage: {power: 140, harm: lightning}
      - affect: {rounds: 6, hurts: 55, harm: lightning}
        against: lightning

  - name: prismatic ray
    summary: Fire, frost, acid and lightning at once; few resist them all.
    target: enemy
    mana: 260
    message: $n split[s] the light and turn[s] its edges on $N.
    effects:
      - damage: {power: 90, harm: fire, noun: red ray}
        save: halves
      - damage: {power: 90, harm: cold, noun: blue ray}
        save: halves
      - damage: {power: 90, harm: acid, noun: green ray}
        save: halves
      - damage: {power: 90, harm: lightning, noun: violet ray}
        save: halves

  - name: black star
    summary: A point of darkness that crushes every foe and feeds you a little.
    target: enemies
    mana: 380
    message: $n hang[s] a black star in the air, and everything leans toward it.
    effects:
      - damage: {power: 235, harm: negative, drain: 10}
        save: halves

  - name: unmaking
    summary: Strips a foe of spells, then of substance.
    target: enemy
    mana: 350
    message: $n say[s] the word that made $N, backwards.
    effects:
      - dispel: {}
        message: $n unravel[s] the magic on $N.
      - damage: {power: 400, harm: energy}
        save: halves
