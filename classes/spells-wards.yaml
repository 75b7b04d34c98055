# yaml-language-server: $schema=class.schema.json
# Spells that protect and strengthen.
skills:
  - name: armour
    summary: A light ward against blows, which lasts all day.
    target: ally
    mana: 10
    message: $n buckle[s] unseen plates around $N.
    wear_off: Your unseen armour falls away.
    effects:
      - affect: {hours: 24, bonuses: {armour: 5}, per_level: {armour: 0.35}}

  - name: bless
    summary: Steadies a friend's aim and luck, or hallows an item.
    target: ally
    mana: 10
    wear_off: The blessing on you wears thin.
    effects:
      - affect: {hours: {base: 8, per_level: 0.1}, bonuses: {hitroll: 2, saves: 2}}
        message: $n mark[s] $N's brow with a blessing.
      - enchant: {add: blessed, remove: evil}
        message: $n hallow[s] $p.

  - name: protection evil
    aliases: [protection, protection from evil]
    summary: Softens the blows of the evil.
    target: self
    mana: 20
    message: $n draw[s] a ring of white chalk on the air.
    wear_off: Your ward against evil is rubbed out.
    effects:
      - dispel: protect_good
      - affect: {hours: 12, status: protect_evil}

  - name: protection good
    aliases: [protection from good]
    summary: Softens the blows of the good.
    target: self
    mana: 20
    message: $n draw[s] a ring of soot on the air.
    wear_off: Your ward against good is rubbed out.
    effects:
      - dispel: protect_evil
      - affect: {hours: 12, status: protect_good}

  - name: giant strength
    aliases: [enhanced strength]
    summary: Lends strength, and weight to every blow.
    target: ally
    mana: 20
    message: $n pack[s] a giant's muscle onto $N's frame.
    wear_off: You shrink back to your usual strength.
    effects:
      - affect:
          hours: {base: 8, per_level: 0.1}
          bonuses: {strength: 2}
          per_level: {strength: 0.01, damroll: 0.03}

  - name: shield
    summary: A pane of force that turns blows and blunts raw energy.
    target: ally
    mana: 20
    message: $n hang[s] a pane of hard air before $N.
    wear_off: Your pane of force cracks and is gone.
    effects:
      - affect:
          hours: {base: 8, per_level: 0.05}
          resists: energy
          bonuses: {armour: 5}
          per_level: {armour: 0.4}

  - name: fireproof
    summary: Wards a friend against fire.
    target: ally
    mana: 30
    message: $n glaze[s] $N against the flames.
    wear_off: Your glaze against fire flakes off.
    effects:
      - affect: {hours: {base: 4, per_level: 0.04}, resists: fire}

  - name: haste
    summary: Undoes slowness, and adds a blow to every round.
    target: ally
    mana: 45
    message: $n wind[s] $N up like a watch.
    wear_off: You run down to your usual speed.
    effects:
      - dispel: slowed
      - affect: {hours: {base: 2, per_level: 0.02}, status: hasted, bonuses: {dexterity: 2}}

  - name: frenzy
    summary: "A holy rage: harder blows, a careless guard and no retreat."
    target: ally
    mana: 35
    message: $n kindle[s] a holy rage in $N.
    wear_off: Your holy rage burns out.
    effects:
      - affect:
          hours: {base: 2, per_level: 0.02}
          status: berserk
          bonuses: {hitroll: 2, damroll: 1}
          per_level: {damroll: 0.1, armour: -0.5}

  - name: sanctuary
    summary: Halves all damage for a short time.
    target: ally
    mana: 75
    message: $n wrap[s] $N in still, white light.
    wear_off: The white light around you goes out.
    effects:
      - affect: {hours: {base: 2, per_level: 0.02}, status: sanctuary}

  - name: stone skin
    summary: Heavy armour for yourself alone, at some cost in nimbleness.
    target: self
    mana: 40
    message: $n's skin greys and hardens into granite.
    wear_off: Your skin softens.
    effects:
      - affect:
          hours: {base: 8, per_level: 0.05}
          bonuses: {armour: 10, dexterity: -1}
          per_level: {armour: 0.8}

  - name: fire shield
    summary: Scorches whoever strikes you, and keeps out the cold.
    target: self
    mana: 80
    message: $n shrug[s] on a coat of flames.
    wear_off: Your coat of flames burns down.
    effects:
      - affect: {hours: 3, status: burning, resists: cold}

  - name: death ward
    summary: Wards off draining, disease and poison.
    target: ally
    mana: 130
    message: $n chalk[s] a sign on $N that death does not care to pass.
    wear_off: The sign against death fades.
    effects:
      - affect: {hours: 6, resists: [negative, disease, poison]}

  - name: litany
    summary: Gives your whole party more hit points and better saves.
    target: party
    mana: 180
    lag: 12
    message: $n name[s] each companion in a long, rolling prayer.
    wear_off: The litany fades from your mind.
    effects:
      - affect: {hours: 8, bonuses: {saves: 3}, per_level: {hp: 1}}

  - name: globe of warding
    summary: Blunts all hostile magic for a short time.
    target: self
    mana: 170
    message: $n blow[s] a glassy bubble and step[s] inside.
    wear_off: Your globe of warding bursts.
    effects:
      - affect: {hours: 2, resists: magic, bonuses: {saves: 2}}

  - name: aegis
    summary: For a few rounds no weapon can touch a friend.
    target: ally
    mana: 260
    cooldown: 240
    message: $n set[s] a vast, unseen hand in front of $N.
    wear_off: The unseen hand is withdrawn.
    effects:
      - affect: {rounds: 3, immune: weapon}

  - name: mass sanctuary
    summary: Halves all damage to your whole party for a short time.
    target: party
    mana: 380
    lag: 12
    message: $n raise[s] a nave of white light over the company.
    wear_off: The nave of light comes down.
    effects:
      - affect: {hours: 4, status: sanctuary}
