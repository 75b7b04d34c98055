# yaml-language-server: $schema=class.schema.json
# Spells that make and change things.
skills:
  - name: continual light
    summary: Makes a light that never goes out.
    target: self
    mana: 8
    message: $n pinch[es] a light out of nothing.
    effects:
      - create: conjured:light

  - name: create water
    summary: Fills a vessel with water.
    target: item
    mana: 5
    effects:
      - enchant: {kinds: [drink], refill: true}
        message: $n wring[s] the air out over $p.

  - name: create food
    summary: Makes a plain, filling meal.
    target: self
    mana: 8
    message: $n say[s] grace, and a loaf turns up to deserve it.
    effects:
      - create: {item: conjured:loaf, hours: 48}

  - name: floating disc
    summary: Makes a hovering tray to carry your load.
    target: self
    mana: 25
    message: $n spin[s] a disc of black glass out of the air.
    effects:
      - create: {item: conjured:disc, hours: {base: 24, per_level: 0.5}}

  - name: create spring
    summary: Opens a spring for all to drink from.
    target: self
    mana: 25
    message: $n strike[s] the ground, and it runs with water.
    effects:
      - create: {item: conjured:spring, hours: {base: 4, per_level: 0.1}}

  - name: create rose
    summary: Makes a rose. What you do with it is your affair.
    target: self
    mana: 15
    message: $n shake[s] a red rose from an empty sleeve.
    effects:
      - create: {item: conjured:rose, hours: 72}

  - name: control weather
    summary: Turns the weather better or worse.
    target: words
    needs: outdoors
    mana: 25
    message: $n [have|has] a word with the sky.
    effects:
      - control: weather

  - name: enchant weapon
    summary: Makes a plain weapon truer and deadlier for good.
    target: item
    needs: peace
    mana: 100
    lag: 24
    effects:
      - enchant:
          kinds: [weapon]
          add: [magical, glowing]
          bonuses: {hitroll: 1, damroll: 1}
          per_level: {hitroll: 0.008, damroll: 0.05}
        message: $n etch[es] a line of blue fire along $p.

  - name: enchant armour
    summary: Makes a plain piece of armour tougher for good.
    target: item
    needs: peace
    mana: 100
    lag: 24
    effects:
      - enchant: {kinds: [armour], add: magical, bonuses: {armour: 1}, per_level: {armour: 0.05}}
        message: $n hammer[s] a golden rune into $p.

  - name: earth elemental
    summary: Raises a slow, sturdy servant out of the ground.
    target: self
    needs: peace
    mana: 90
    lag: 16
    cooldown: 120
    message: $n knead[s] the ground until it stands up.
    effects:
      - summon: {mob: conjured:earth-elemental, level: 70, hours: {base: 6, per_level: 0.02}}

  - name: recharge
    summary: Fills a wand or staff with charges again.
    target: item
    needs: peace
    mana: 150
    lag: 24
    cooldown: 900
    effects:
      - enchant: {kinds: [wand, staff], refill: true}
        message: $n wind[s] fresh magic into $p.

  - name: fire elemental
    summary: Calls up a fierce servant that soon burns out.
    target: self
    mana: 190
    lag: 12
    cooldown: 180
    message: $n blow[s] on a spark until it has shoulders.
    effects:
      - summon: {mob: conjured:fire-elemental, level: 85, hours: 3}

  - name: guardian spirit
    summary: Calls a spirit that fights beside you and mends itself.
    target: self
    mana: 190
    lag: 12
    cooldown: 180
    message: $n ask[s] for help, and a tall brightness arrives.
    effects:
      - summon: {mob: conjured:guardian, level: 75, hours: 6}

  - name: burn the candle
    summary: Gives you mana now, and leaves you frail for a while.
    target: self
    mana: 10
    cooldown: 300
    message: $n light[s] $s own life at both ends.
    wear_off: Your colour comes back.
    effects:
      - heal: {mana: {base: 20, per_level: 3.5}}
      - affect: {hours: 4, per_level: {hp: -1.5}}
