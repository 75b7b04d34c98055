# yaml-language-server: $schema=class.schema.json
# Skills that only a cleric's combinations have.
skills:
  - name: benediction
    summary: Heals your party a little, and leaves it quick to recover.
    target: party
    mana: 70
    message: $n raise[s] two fingers over the company.
    wear_off: The benediction lifts.
    effects:
      - heal: {hp: {base: 15, per_level: 0.8}}
      - affect: {hours: 6, status: regenerating, bonuses: {saves: 2}}

  - name: high office
    kind: passive
    summary: Your prayers are heard sooner, and answered more fully.
    passive: {spell_power: 15, meditation: 25}

  - name: excommunicate
    summary: "Casts a foe out: stripped of spells, cursed and silenced."
    target: enemy
    mana: 180
    cooldown: 30
    message: $n ring[s] the bell, shut[s] the book and snuff[s] the candle on $N.
    wear_off: You are received back into the fold.
    effects:
      - dispel: {}
        message: $n strip[s] the grace from $N.
      - damage: {power: 200, harm: holy, noun: sentence}
        save: halves
      - affect: {rounds: 6, status: [cursed, mute], bonuses: {saves: -4}}
        save: negates
        message: $n cast[s] $N out.

  - name: intercession
    summary: For a few rounds neither weapon nor spell can touch your party.
    target: party
    mana: 500
    lag: 4
    cooldown: 600
    message: $n take[s] the matter to the highest authority.
    wear_off: The stay of judgement expires.
    effects:
      - affect: {rounds: 3, immune: [weapon, magic]}

  - name: battle hymn
    summary: A song that puts force and aim into your party's blows.
    target: party
    mana: 55
    message: $n strike[s] up a hymn with a beat like marching boots.
    wear_off: The battle hymn ends.
    effects:
      - affect: {rounds: 40, bonuses: {hitroll: 2}, per_level: {damroll: 0.08}}

  - name: silver tongue
    kind: passive
    summary: Talk prices down, and your way out of fights.
    passive: {haggle: 10, escape: 10, resists: charm}

  - name: lampoon
    summary: A verse so apt that it wounds, and spoils a foe's aim.
    target: enemy
    mana: 110
    message: $n find[s] a rhyme for $N that will never be forgotten.
    wear_off: You begin to live it down.
    effects:
      - damage: {power: 210, harm: sound}
        save: halves
      - affect: {rounds: 5, bonuses: {hitroll: -5}}
        save: negates
        against: mental
        message: $n's verse leaves $N shaking with rage.

  - name: lullaby
    summary: Sings every living foe to sleep, even in mid-fight.
    target: enemies
    mana: 200
    cooldown: 120
    message: $n sing[s] the one that everybody's mother knew.
    wear_off: The tune lets go of you.
    effects:
      - affect: {rounds: 10, status: asleep}
        only: living
        save: negates
        against: charm
      - control: sleep
        only: living
        message: $n sing[s] $N to sleep.

  - name: grand finale
    summary: Your whole party fights faster, and mends as it goes.
    target: party
    needs: fight
    mana: 380
    cooldown: 240
    message: $n bring[s] every theme home at once.
    wear_off: The last chord dies away.
    effects:
      - affect: {rounds: 10, status: hasted, mends: 20}

  - name: lay on hands
    kind: action
    summary: A great healing that needs no voice, but is slow to come again.
    command: layhands
    target: ally
    mana: 30
    lag: 4
    cooldown: 180
    message: $n lay[s] both gauntlets on $N, and light leaks between the fingers.
    effects:
      - heal: {hp: {base: 30, per_level: 3.5}}

  - name: smite
    kind: action
    summary: A weapon blow that also burns the evil and the undead.
    target: enemy
    needs: weapon
    mana: 45
    moves: 40
    cooldown: 10
    message: $n bring[s] a blazing weapon down on $N.
    effects:
      - damage: {weapon: 230}
      - damage: {power: 90, harm: holy, noun: holy fire}
        only: evil
      - damage: {power: 90, harm: holy, noun: banishment}
        only: undead

  - name: armour of faith
    kind: passive
    summary: You sense evil, resist its magic, and never sicken.
    passive: {status: detect_evil, immune: disease, resists: negative, bonuses: {saves: 3}}

  - name: martyr's shield
    kind: action
    summary: Heal a friend, take on their attackers, and bear it in sanctuary.
    command: martyr
    target: other
    mana: 200
    moves: 120
    lag: 4
    cooldown: 90
    message: $n step[s] into the blows meant for $N.
    wear_off: The martyr's light leaves you.
    effects:
      - heal: {hp: {per_level: 2.5}}
      - control: rescue
      - affect: {rounds: 8, status: sanctuary, mends: 20}
        on_self: true

  - name: mantra
    kind: action
    summary: A murmur that mends you round after round while you fight.
    target: self
    mana: 45
    lag: 4
    cooldown: 60
    message: $n begin[s] to murmur one syllable, over and over.
    wear_off: You lose the thread of your mantra.
    effects:
      - affect: {rounds: 12, mends: 22}

  - name: prayer wheel
    kind: passive
    summary: Blows that come round as steadily as the words.
    needs: bare_hands
    passive: {extra_attack: 55, unarmed: 20}

  - name: temple fist
    kind: action
    summary: A holy blow that heals you as it lands.
    target: enemy
    needs: bare_hands
    mana: 60
    moves: 40
    cooldown: 6
    message: $n bow[s] to $N, and the bow ends in a fist.
    effects:
      - damage: {power: 240, harm: [bash, holy], drain: 30}

  - name: ascetic
    kind: passive
    summary: Long fasting has left little for poison or sickness to work on.
    passive: {immune: [poison, disease], healing: 30, meditation: 30}

  - name: lotus blossom
    kind: action
    summary: "Share your stillness: your party is healed, rested and freed."
    command: lotus
    target: party
    mana: 320
    moves: 100
    cooldown: 120
    message: $n open[s] $s hands, petal by petal.
    effects:
      - heal: {hp: {per_level: 2.2}, moves: {per_level: 1}}
      - dispel: [held, slowed, cursed]
