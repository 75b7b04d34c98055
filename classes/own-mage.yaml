# yaml-language-server: $schema=class.schema.json
# Skills that only a mage's combinations have.
skills:
  - name: raw power
    kind: passive
    summary: Your spells hit harder than any other mage's.
    passive: {spell_power: 15}

  - name: wild surge
    summary: "Magic let off the leash: always some harm, and sometimes a great deal."
    target: enemy
    mana: 110
    message: $n stop[s] holding back, roughly in $N's direction.
    effects:
      - damage: {power: 150, harm: energy}
      - damage: {power: 130, harm: fire, noun: stray flame}
        chance: 40
      - damage: {power: 130, harm: lightning, noun: stray bolt}
        chance: 40

  - name: quickfire
    summary: A bolt cast in the gap between two other spells.
    target: enemy
    mana: 150
    lag: 2
    cooldown: 10
    message: $n snap[s] $s fingers at $N in passing.
    effects:
      - damage: {power: 190, harm: fire}

  - name: cataclysm
    summary: Fire and thunder on every foe, leaving you spent of breath.
    target: enemies
    mana: 600
    lag: 16
    cooldown: 120
    message: $n take[s] the lid off the world.
    effects:
      - damage: {power: 260, harm: fire}
        save: halves
      - damage: {power: 200, harm: sound, noun: thunderclap}
        save: halves
      - heal: {moves: {per_level: -1.5}}
        on_self: true

  - name: soul leech
    summary: Feeds on a living foe now, and gnaws at it afterwards.
    target: enemy
    mana: 55
    message: $n fasten[s] something thin and hungry on $N.
    wear_off: The hungry thing drops off you.
    effects:
      - damage: {power: 140, harm: negative, drain: 60}
        only: living
        save: halves
      - affect: {rounds: 4, hurts: 20, harm: negative}
        only: living
        against: negative

  - name: bind fiend
    summary: Contracts a lesser fiend to fight for you.
    target: self
    needs: peace
    mana: 140
    lag: 16
    cooldown: 180
    message: $n sign[s] something, and the other party climbs out of the ink.
    effects:
      - summon: {mob: conjured:fiend, level: 80, hours: 8}

  - name: evil eye
    summary: Leaves a foe open to every kind of magic.
    target: enemy
    mana: 160
    cooldown: 30
    wear_off: You no longer feel watched.
    effects:
      - affect: {rounds: 5, status: cursed, vulnerable: magic, bonuses: {saves: -5}}
        save: negates
        message: $n fix[es] $N with one dreadful eye.

  - name: harvest of souls
    summary: Reaps every living foe, and feeds you on the crop.
    target: enemies
    mana: 400
    cooldown: 45
    message: $n swing[s] a scythe that is only its own shadow.
    effects:
      - damage: {power: 240, harm: negative, drain: 35, noun: reaping}
        only: living
        save: halves

  - name: mirror image
    summary: Makes a short-lived double that fights, and confuses blows meant for you.
    target: self
    mana: 60
    cooldown: 60
    message: $n step[s] to the left, and also to the right.
    wear_off: There is plainly only one of you.
    effects:
      - summon: {mob: conjured:image, level: 60, hours: 2}
      - affect: {hours: 2, per_level: {armour: 0.6}}

  - name: phantasm
    summary: "Shows a foe its worst fear: harmless if disbelieved, dreadful if not."
    target: enemy
    mana: 100
    message: $n show[s] $N what waits at the foot of the stairs.
    effects:
      - damage: {power: 330, harm: mental}
        save: negates
      - stun: 1
        chance: 30
        against: mental
        message: $n's phantasm roots $N to the spot.

  - name: sleight of place
    summary: Leaves your foes fighting the air, and you invisible behind them.
    target: self
    mana: 130
    lag: 2
    cooldown: 45
    message: $n turn[s] out to have been a trick of the light.
    wear_off: You are visible again.
    effects:
      - control: calm
      - affect: {hours: 2, status: [invisible, sneaking]}

  - name: hall of mirrors
    summary: Loses every foe among reflections, to flail and cut itself.
    target: enemies
    mana: 340
    cooldown: 60
    message: $n unfold[s] mirror after mirror out of the air.
    wear_off: The mirrors fold away.
    effects:
      - affect: {rounds: 5, status: blind, hurts: 45, harm: mental, bonuses: {hitroll: -4}}
        save: negates
        against: mental
        message: $n lose[s] $N among the reflections.

  - name: call wolf
    summary: Calls a wolf out of the wild to hunt with you.
    target: self
    needs: outdoors
    mana: 60
    lag: 12
    cooldown: 120
    message: $n whistle[s] low, and something grey comes trotting.
    effects:
      - summon: {mob: conjured:wolf, level: 75, hours: 12}

  - name: woodcraft
    kind: passive
    summary: March further, heal faster, and see game in the dark.
    passive: {healing: 30, status: infravision, per_level: {moves: 1}}

  - name: entangle
    summary: Briars seize and tear every foe on the ground.
    target: enemies
    needs: outdoors
    mana: 110
    cooldown: 45
    message: $n wake[s] the briars under the soil.
    wear_off: The briars let go.
    effects:
      - damage: {power: 80, harm: [pierce, wood], noun: briar}
        only: grounded
      - affect: {rounds: 2, status: held}
        only: grounded
        save: negates
        message: $n's briars bind $N fast.

  - name: storm blade
    kind: action
    summary: A weapon blow with a thunderbolt behind it.
    target: enemy
    needs: weapon
    mana: 150
    moves: 100
    cooldown: 15
    message: $n swing[s] at $N, trailing lightning.
    effects:
      - damage: {weapon: 280}
      - damage: {power: 170, harm: lightning, noun: thunderbolt}
        save: halves

  - name: call bear
    summary: Calls a great bear, nearly your own match.
    target: self
    needs: outdoors
    mana: 300
    lag: 12
    cooldown: 300
    message: $n growl[s], and what seemed a boulder gets up.
    effects:
      - summon: {mob: conjured:bear, level: 92, hours: 8}

  - name: mind thrust
    summary: A quick stab of thought, with no saving throw.
    target: enemy
    mana: 45
    lag: 6
    message: $n think[s] something sharp at $N.
    effects:
      - damage: {power: 150, harm: mental}

  - name: thought shield
    summary: Guards your mind, and a little of your body.
    target: self
    mana: 30
    message: $n close[s] the shutters behind $s eyes.
    wear_off: Your thoughts lie open again.
    effects:
      - affect: {hours: 12, resists: mental, bonuses: {armour: 5, saves: 1}}

  - name: combat mind
    summary: Lets a friend see each blow a moment early.
    target: ally
    mana: 50
    message: $n set[s] $N's mind half a second fast.
    wear_off: Your mind drops back into the present.
    effects:
      - affect: {hours: 6, bonuses: {hitroll: 2}, per_level: {armour: 0.25}}

  - name: flesh armour
    summary: Wills your skin into plates that resist edges.
    target: self
    mana: 70
    message: $n's skin rises in overlapping plates.
    wear_off: Your skin lies flat again.
    effects:
      - affect: {hours: 4, resists: slash, bonuses: {armour: 8}, per_level: {armour: 0.3}}

  - name: ectoplasmic form
    summary: Turns you to a mist that passes doors and is hard to pierce.
    target: self
    mana: 90
    message: $n [go|goes] pale, then cloudy, then vague.
    wear_off: You set solid again.
    effects:
      - affect: {hours: 3, status: pass_door, resists: pierce}

  - name: psychic crush
    summary: Squeezes a foe's mind, and its mana with it.
    target: enemy
    mana: 150
    message: $n close[s] $s will around $N's skull.
    effects:
      - damage: {power: 280, harm: mental}
        save: halves
      - heal: {mana: {per_level: -2}}
        save: negates
        against: mental

  - name: intellect fortress
    summary: Walls your whole party inside your own mind's defences.
    target: party
    mana: 170
    lag: 12
    message: $n raise[s] battlements of pure reason.
    wear_off: The battlements of reason crumble.
    effects:
      - affect: {hours: 8, resists: [mental, charm], bonuses: {armour: 8}, per_level: {armour: 0.4}}

  - name: ultrablast
    summary: A scream of thought that tears through every foe.
    target: enemies
    mana: 330
    message: $n think[s] one thought, far too loudly.
    effects:
      - damage: {power: 240, harm: mental}
        save: halves
      - stun: 1
        chance: 30
        save: negates
        against: mental
        message: $n's blast leaves $N vacant.
