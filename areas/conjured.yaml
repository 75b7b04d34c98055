# yaml-language-server: $schema=area.schema.json
# What spells make. A summoned creature takes its level from whoever calls it,
# and has neither gold nor a challenge worth killing it for.
name: Conjured Things
credits: Fivefold

mobs:
  - id: earth-elemental
    name: an earth elemental
    line: An earth elemental stands here, shedding a little gravel.
    description: It is a ton of subsoil with the general idea of a person. A worm looks out of one shoulder.
    level: 35
    challenge: 0
    gold: 0
    race: elemental
    flags: [sentinel]
    resists: [pierce, slash]
    immune: [poison, disease]
    attack: {noun: fist, harm: bash}

  - id: fire-elemental
    name: a fire elemental
    line: A fire elemental paces about, looking at things that would burn.
    description: It has a blue heart, yellow limbs and no patience.
    level: 105
    challenge: 0
    gold: 0
    race: elemental
    flags: [sentinel]
    status: burning
    immune: [fire, poison, disease]
    vulnerable: [cold, drowning]
    attack: {noun: flame, harm: fire}
    skills: [burning hands]

  - id: guardian
    name: a guardian spirit
    line: A guardian spirit keeps watch here, tall and hard to look at.
    description: It has the worn, attentive face of someone who has been catching you since you could walk.
    level: 105
    challenge: 0
    gold: 0
    race: spirit
    alignment: 1000
    flags: [sentinel]
    status: [flying, regenerating, detect_invisible]
    resists: negative
    immune: [holy, poison, disease]
    attack: {noun: bright sword, harm: holy}
    skills: [cure critical]

  - id: fiend
    name: a bound fiend
    line: A bound fiend squats here, rereading its contract.
    description: It is mostly elbows and teeth, and has underlined several clauses.
    level: 70
    challenge: 0
    gold: 0
    race: fiend
    alignment: -1000
    flags: [sentinel]
    status: dark_vision
    resists: [fire, negative]
    vulnerable: holy
    attack: {noun: claw, harm: slash}
    skills: [brimstone, curse]

  - id: image
    name: a mirror image
    line: A mirror image stands here, with its buttons on the wrong side.
    description: It is a perfect likeness from the front. From the side there is nothing to see.
    level: 30
    challenge: 0
    gold: 0
    race: illusion
    flags: [sentinel]
    immune: [poison, disease, mental]
    vulnerable: [bash, sound]
    attack: {noun: glassy edge, harm: slash}
    skills: [challenge]

  - id: wolf
    name: a grey wolf
    line: A grey wolf stands here, reading the wind.
    description: It is lean, yellow-eyed and nobody's dog. It happens to be going your way.
    level: 40
    challenge: 0
    gold: 0
    sex: either
    race: wolf
    flags: [sentinel]
    status: [infravision, detect_hidden]
    attack: {noun: bite, harm: pierce}
    skills: [trip]

  - id: bear
    name: a great bear
    line: A great bear takes up most of the view.
    description: Several musket balls are lodged in its hide, where it keeps them.
    level: 215
    challenge: 0
    gold: 0
    sex: either
    race: bear
    flags: [sentinel]
    resists: [cold, bash]
    attack: {noun: paw, harm: slash}
    skills: [crush]

items:
  - id: loaf
    name: a loaf of pilgrim's bread
    keywords: [loaf, bread, pilgrim]
    line: A loaf of pilgrim's bread lies here, still warm.
    description: It is entirely nourishing, and tastes of having been good.
    flags: [conjured]
    food: 24

  - id: spring
    name: a clear spring
    line: A clear spring bubbles up where no spring should be.
    description: The water is cold enough to hurt, and runs away to nowhere.
    kind: fountain
    flags: [fixed, conjured]
    drink: {liquid: water}

  - id: light
    name: a ball of witchlight
    keywords: [ball, witchlight, light]
    line: A ball of witchlight bobs a little above the ground.
    description: It is the size of an apple, and needs neither oil nor trimming.
    flags: [glowing, magical, conjured]
    weight: 0
    light: -1

  - id: rose
    name: a red rose
    line: A red rose lies here, with the dew on it.
    description: It is perfect, except that the thorns were put on as an afterthought.
    flags: [conjured]
    wear: hold
    weight: 0.1

  - id: disc
    name: a floating disc
    line: A disc of black glass hovers here, waiting to be loaded.
    description: It is dished like a tea tray, and follows at the elbow without spilling.
    flags: [magical, conjured]
    wear: float
    weight: 0
    container: {capacity: 150, lightens: 100}
