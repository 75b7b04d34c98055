# yaml-language-server: $schema=class.schema.json
# A warrior's blows, paid for in moves.
skills:
  - name: kick
    kind: action
    summary: A plain boot, which needs no free hand.
    target: enemy
    moves: 6
    message: $n swing[s] a foot at $N.
    effects:
      - damage: {power: 60, harm: bash}

  - name: rescue
    kind: action
    summary: Take on whoever is attacking a friend.
    target: other
    moves: 10
    lag: 4
    effects:
      - control: rescue
        message: $n shoulder[s] in between $N and harm.

  - name: bash
    kind: action
    summary: Barge a foe off its feet.
    target: enemy
    moves: 12
    lag: 12
    cooldown: 8
    message: $n barge[s] into $N.
    effects:
      - damage: {power: 50, harm: bash}
      - control: knock_down
        save: negates
        message: $N {go|goes} sprawling.

  - name: challenge
    kind: action
    summary: Make a foe turn on you.
    target: enemy
    moves: 8
    lag: 4
    cooldown: 6
    message: $n say[s] something unforgivable about $N.
    effects:
      - control: taunt
        message: $N round{s} on $n.

  - name: disarm
    kind: action
    summary: Knock a foe's weapon out of its grip.
    target: enemy
    needs: fight
    moves: 15
    cooldown: 10
    message: $n strike[s] at $N's grip.
    effects:
      - control: disarm
        save: negates
        message: $n twist[s] $N's weapon away.

  - name: shield slam
    kind: action
    summary: Ring a foe's head with your shield, and perhaps stun it.
    command: slam
    target: enemy
    needs: shield
    moves: 18
    cooldown: 12
    message: $n drive[s] $s shield into $N's face.
    effects:
      - damage: {power: 90, harm: bash}
      - stun: 1
        save: negates
        message: $N reel{s}.

  - name: berserk
    kind: action
    summary: Trade your guard and your retreat for fury.
    target: self
    moves: 30
    cooldown: 90
    message: $n [go|goes] white, then red, then berserk.
    wear_off: The red mist clears.
    effects:
      - heal: {hp: {base: 4, per_level: 0.5}}
      - affect:
          rounds: 30
          status: berserk
          bonuses: {hitroll: 2, damroll: 2}
          per_level: {damroll: 0.12, armour: -0.7}

  - name: cleave
    kind: action
    summary: One slow, heavy, overhand blow.
    target: enemy
    needs: weapon
    moves: 24
    lag: 12
    message: $n heave[s] $s weapon up and bring[s] it down on $N.
    effects:
      - damage: {weapon: 280}

  - name: second wind
    kind: action
    summary: Find fresh hit points in the middle of a fight.
    target: self
    needs: fight
    moves: 25
    lag: 4
    cooldown: 120
    message: $n spit[s], straighten[s] up and start[s] again.
    effects:
      - heal: {hp: {base: 15, per_level: 2}}

  - name: hamstring
    kind: action
    summary: A low cut that may slow a foe.
    target: enemy
    needs: weapon
    moves: 28
    cooldown: 10
    message: $n cut[s] low at $N's legs.
    wear_off: Your leg will bear you again.
    effects:
      - damage: {weapon: 150, noun: low cut}
      - affect: {rounds: 5, status: slowed}
        save: negates
        message: $N hobble{s}.

  - name: sunder
    kind: action
    summary: Hack a foe's armour open for everyone's blows.
    target: enemy
    needs: weapon
    moves: 32
    cooldown: 12
    message: $n hack[s] at the joints of $N's armour.
    wear_off: You tug your armour straight.
    effects:
      - damage: {weapon: 160, noun: sundering blow}
      - affect: {rounds: 8, per_level: {armour: -1}}
        message: $N's guard hangs open.

  - name: execute
    kind: action
    summary: Finish a foe who is near death.
    target: enemy
    needs: [weapon, wounded]
    moves: 40
    cooldown: 15
    message: $n measure[s] $N for the last blow.
    effects:
      - damage: {weapon: 420, noun: killing stroke}

  - name: shield wall
    kind: action
    summary: Shelter from weapons, and strike feebly meanwhile.
    target: self
    needs: shield
    moves: 45
    lag: 4
    cooldown: 90
    message: $n set[s] $s feet and lock[s] $s shield.
    wear_off: You come out from behind your shield.
    effects:
      - affect: {rounds: 8, resists: weapon, per_level: {damroll: -0.15}}

  - name: war cry
    kind: action
    summary: Draw every foe onto you, and shake their aim.
    target: enemies
    moves: 50
    cooldown: 45
    message: $n let[s] out a bellow that shakes dust from everything.
    wear_off: Your nerve steadies.
    effects:
      - control: taunt
      - affect: {rounds: 6, bonuses: {hitroll: -4}}
        save: negates
        against: mental
        message: $N flinch{es}.

  - name: whirlwind
    kind: action
    summary: Strike every foe in one turn of the body.
    target: enemies
    needs: weapon
    moves: 70
    cooldown: 10
    message: $n spin[s] with $s weapon at full stretch.
    effects:
      - damage: {weapon: 170}

  - name: charge
    kind: action
    summary: Open a fight at a run, and perhaps bowl your foe over.
    target: enemy
    needs: [weapon, unaware]
    moves: 70
    lag: 12
    message: $n lower[s] $s head and charge[s] $N.
    effects:
      - damage: {weapon: 380}
      - control: knock_down
        save: negates
        message: $N {are|is} bowled over.

  - name: pommel strike
    kind: action
    summary: A quick blow to the throat that stops spells.
    command: pommel
    target: enemy
    needs: weapon
    moves: 70
    lag: 4
    cooldown: 20
    message: $n jab[s] a pommel at $N's throat.
    wear_off: You get your breath back.
    effects:
      - damage: {weapon: 130, harm: bash}
      - affect: {rounds: 4, status: mute}
        save: negates
        message: $N gag{s}.

  - name: last stand
    kind: action
    summary: Mend round after round, but give up all thought of flight.
    target: self
    needs: fight
    moves: 100
    lag: 4
    cooldown: 300
    message: $n scrape[s] a line on the ground and stand[s] on it.
    wear_off: Your last stand is over, and you are still here.
    effects:
      - affect: {rounds: 10, mends: 40, status: berserk}

  - name: hold the line
    kind: action
    summary: Cover your whole party with your shield.
    command: holdline
    target: party
    needs: shield
    moves: 120
    cooldown: 120
    message: $n step[s] out in front and dress[es] the line.
    wear_off: The line loosens.
    effects:
      - affect: {rounds: 15, bonuses: {saves: 2}, per_level: {armour: 1.2}}

  - name: onslaught
    kind: action
    summary: Three hard blows without a pause.
    target: enemy
    needs: weapon
    moves: 130
    cooldown: 20
    message: $n fall[s] on $N like a drop hammer.
    effects:
      - damage: {weapon: 150, hits: 3}

  - name: earthshaker
    kind: action
    summary: Strike the ground hard enough to fell those who stand on it.
    target: enemies
    needs: weapon
    moves: 160
    cooldown: 40
    message: $n bur[y|ies] $s weapon in the ground, which jumps.
    effects:
      - damage: {power: 150, harm: bash, noun: shock wave}
        only: grounded
      - control: knock_down
        only: grounded
        save: negates
        message: $N {are|is} thrown flat.

  - name: juggernaut
    kind: action
    summary: Throw off whatever slows you, and come on faster than before.
    target: self
    moves: 170
    lag: 4
    cooldown: 240
    message: $n gather[s] way like a loaded wagon on a hill.
    wear_off: You grind to a halt.
    effects:
      - dispel: [slowed, blind]
      - affect: {rounds: 12, status: hasted, resists: magic}

  - name: colossal blow
    kind: action
    summary: The hardest single blow there is.
    command: colossal
    target: enemy
    needs: weapon
    moves: 220
    lag: 12
    cooldown: 60
    message: $n put[s] a whole career behind one swing at $N.
    effects:
      - damage: {weapon: 850}
      - stun: 2
        save: negates
        message: $N {are|is} knocked witless.
