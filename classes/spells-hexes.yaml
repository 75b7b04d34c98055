# yaml-language-server: $schema=class.schema.json
# Spells that hinder, sicken or command.
skills:
  - name: faerie fire
    summary: "Outlines a foe in light: easier to hit, and unable to hide."
    target: enemy
    mana: 8
    wear_off: The pink glow about you gutters out.
    effects:
      - affect: {hours: 3, status: outlined, bonuses: {armour: -4}, per_level: {armour: -0.6}}
        message: $n trace[s] $N in cold pink flame.

  - name: sleep
    summary: Puts someone who is not yet fighting to sleep.
    target: other
    needs: unaware
    mana: 20
    wear_off: The weight lifts from your eyelids.
    effects:
      - affect: {hours: {base: 2, per_level: 0.02}, status: asleep}
        save: negates
        against: charm
        only: living
      - control: sleep
        only: living
        message: $n hum[s] three low notes and lull[s] $N to sleep.

  - name: weaken
    summary: Withers a foe's strength, and so its blows.
    target: enemy
    mana: 20
    wear_off: Your strength comes back.
    effects:
      - affect: {hours: 3, bonuses: {strength: -3, damroll: -1}, per_level: {damroll: -0.12}}
        save: negates
        message: $n turn[s] $N's sinews to wet string.

  - name: blindness
    summary: Takes away a foe's sight.
    target: enemy
    mana: 20
    wear_off: The dark drains from your eyes.
    effects:
      - affect: {hours: 1, status: blind, bonuses: {hitroll: -4}}
        save: negates
        message: $n draw[s] a black film over $N's eyes.

  - name: poison
    summary: Sours a foe's blood, to hurt each round and slow recovery.
    target: enemy
    mana: 20
    wear_off: Your blood runs clean again.
    effects:
      - affect: {rounds: 15, status: poisoned, hurts: 16, harm: poison, bonuses: {strength: -2}}
        save: negates
        against: poison
        only: living
        message: $n turn[s] $N's blood to gall.

  - name: curse
    summary: Dogs a foe with bad luck in attack and against spells.
    target: enemy
    mana: 22
    wear_off: Your luck turns at last.
    effects:
      - affect: {hours: {base: 4, per_level: 0.05}, status: cursed, bonuses: {hitroll: -3, saves: -4}}
        save: negates
        against: negative
        message: $n lay[s] a long, thorough curse on $N.

  - name: dispel magic
    summary: Tears at each spell on a foe.
    target: enemy
    mana: 25
    message: $n rake[s] at the air around $N.
    effects:
      - dispel: {}
        message: $n tear[s] a spell from $N.

  - name: charm person
    summary: Makes a creature follow and obey you for a while.
    target: other
    mana: 35
    wear_off: You wonder what you ever saw in your master.
    effects:
      - affect: {hours: {base: 4, per_level: 0.04}, status: charmed}
        save: negates
        against: charm
      - control: charm
        message: $n smile[s], and win[s] $N's whole heart.

  - name: calm
    summary: Ends the fighting here, and takes the heart out of your foes for a time.
    target: enemies
    mana: 40
    cooldown: 120
    message: $n speak[s] one quiet word, and it is heard over everything.
    wear_off: Your temper is your own again.
    effects:
      - dispel: berserk
      - affect: {hours: 1, status: calm, bonuses: {hitroll: -2}}
        against: mental
      - control: calm
        against: mental
        message: $n still[s] $N's anger.

  - name: slow
    summary: Undoes haste, and may rob a foe of its extra blows.
    target: enemy
    mana: 35
    wear_off: The world drops back to your own pace.
    effects:
      - dispel: hasted
        message: $n take[s] the hurry out of $N.
      - affect: {hours: 2, status: slowed, bonuses: {dexterity: -2}}
        save: negates
        message: $n thicken[s] the air around $N to treacle.

  - name: mute
    summary: Stops one foe from casting spells.
    target: enemy
    mana: 40
    wear_off: Your voice comes back with a croak.
    effects:
      - affect: {rounds: 10, status: mute}
        save: negates
        message: $n pinch[es] out $N's voice like a candle.

  - name: heat metal
    summary: Scorches a foe with its own gear, and may make it let go of its weapon.
    target: enemy
    mana: 45
    message: $n glare[s] at $N until every buckle glows.
    effects:
      - damage: {power: 140, harm: fire, noun: searing heat}
        save: halves
      - control: disarm
        save: negates
        against: fire
        message: $n make[s] $N's weapon too hot to hold.

  - name: plague
    summary: A slow, wasting sickness.
    target: enemy
    mana: 45
    wear_off: Your fever breaks.
    effects:
      - affect:
          rounds: 40
          status: diseased
          hurts: 14
          harm: disease
          bonuses: {strength: -4}
          per_level: {damroll: -0.05}
        save: negates
        against: disease
        only: living
        message: $n raise[s] black sores on $N's skin.

  - name: web
    summary: Binds a foe so that it can neither move nor strike.
    target: enemy
    mana: 65
    cooldown: 30
    wear_off: You tear free of the web.
    effects:
      - affect: {rounds: 2, status: held}
        save: negates
        message: $n truss[es] $N in grey, clinging strands.

  - name: cone of silence
    summary: Smothers the voice of every foe here, and your own for a moment.
    target: enemies
    mana: 80
    message: $n lower[s] a hush over the place like a bell jar.
    wear_off: Sound comes rushing back.
    effects:
      - affect: {rounds: 15, status: mute}
        save: negates
        message: $n's hush swallows $N's voice.
      - affect: {rounds: 2, status: mute}
        on_self: true

  - name: petrify
    summary: "Turns a foe briefly to stone: helpless, and brittle under blunt blows."
    target: enemy
    mana: 200
    cooldown: 90
    wear_off: Your flesh softens, and you remember to breathe.
    effects:
      - affect: {rounds: 4, status: held, vulnerable: [bash, sound]}
        save: negates
        message: $n turn[s] $N to grey stone from the feet up.

  - name: stop the clock
    summary: Halts every foe between one tick and the next, with no saving throw.
    target: enemies
    mana: 320
    cooldown: 240
    message: $n lay[s] a finger on the world's escapement.
    wear_off: Tock.
    effects:
      - affect: {rounds: 2, status: held}
        message: $n leave[s] $N stuck between moments.

  - name: change sex
    summary: Changes someone's sex.
    target: other
    mana: 15
    effects:
      - control: sex
        save: negates
        message: $n recast[s] $N in another mould.
