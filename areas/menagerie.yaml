# yaml-language-server: $schema=area.schema.json
# A park that branches like a family tree. The further east, the later the generation and the less like a toy.
name: The Late King's Menagerie
credits: Fivefold
min_level: 105
max_level: 119
recall: corniche:square
reset_message: A bell rings for feeding time, and from every thicket comes the sound of animals winding each other up.

rooms:
  # The gates and the avenue: levels 105 to 107.
  - id: bridge
    name: The King's Bridge
    description: >-
      King Casimir loved animals and could not bear it when they died, so he had some made that
      would not. Then he did. His bridge runs east from the viaduct, west, and every nut within
      reach of the ground has been stolen from it.
    terrain: road
    flags: [no_mob]
    exits:
      west: corniche:viaduct
      east: gates

  - id: gates
    name: The Chewed Gates
    description: >-
      The gilding is all gone below the height of a giraffe. It was eaten, along with the
      turnstiles, in the first hard winter, when the keepers had left and the creatures found out
      what they were made of and how to make more. A hut of branches stands to the north and a kiosk
      to the south; the avenue is east, the bridge west.
    terrain: field
    exits:
      east: avenue
      north: hide
      south: kiosk
    mobs: [{mob: rabbit, count: 2}]

  - id: hide
    name: The Naturalist's Hide
    description: >-
      There is no metal in here at all: the kettle is stone and the bed is tied together with bast.
      Forty notebooks stand on a plank, and a family tree has been drawn on the wall, continued on
      the ceiling, and brought down the other side. Crawl out to the south.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    mobs: [naturalist]
    details:
      - keywords: [notebooks, tree, wall]
        text: >-
          'First generation: does one trick when a penny is put in. Fourth: does the trick to get
          the penny. Ninth: no trick. Twentieth: saw one today lying in the sun for no reason. Had
          to go and sit down.'

  - id: kiosk
    name: The Bun Kiosk
    description: >-
      Visitors used to buy a bag of washers here to throw to the bears. The till has been dragged
      into a corner and lined with fluff, and has four small tills in it. The gates are north.
    terrain: inside
    items: washers
    mobs: [rabbit, magpie]

  - id: avenue
    name: The Avenue of Cages
    description: >-
      On both hands stand pavilions like wedding cakes, each with an enamel label and a hole. The
      bars were not bent; they were unscrewed, and the screws taken too. The gravel leads east and
      west.
    terrain: field
    exits:
      east: bandstand
    mobs: [{mob: magpie, count: 2}]
    details:
      - keywords: [label, labels, pavilions]
        text: LEOPARD. By Haas of Verge. Yawns at ten and at four. Please do not wait for anything else.

  - id: bandstand
    name: The Bandstand
    description: >-
      The bears were built to waltz, and in the rutting season they still come here and do it, at
      each other, until one falls to pieces. The boards are scarred in threes. A dome of wire rises
      to the north and water shines to the south, and the avenue goes east and west.
    terrain: field
    exits:
      east: topiary
      north: aviary
      south: steps
    mobs: [{mob: bear, count: 2}]

  - id: topiary
    name: The Topiary Walk
    description: >-
      Yews that were once clipped into beasts have grown out into yews. Among them, keeping very
      still, stand beasts that have painted themselves green. Walk east or west, down the middle.
    terrain: field
    exits:
      east: statue
    mobs: [stag, bear]

  - id: statue
    name: The King's Statue
    description: >-
      The plinth is empty, for the statue was made by the same firm as everything else, and has got
      down. Four paths meet: north to the Monkey House, south to the Reptiles, west to the gates,
      and east to where the map says only PARK.
    terrain: field
    flags: [no_mob]
    exits:
      east: ha-ha
      north: monkeys
      south: reptiles
    mobs: [king]
    details:
      - keywords: [plinth]
        text: >-
          CASIMIR THE TENDER-HEARTED. Under it, in pencil: 'Back shortly.'

  # The north branch, birds and apes: levels 108 to 113.
  - id: aviary
    name: The Aviary Door
    description: >-
      There are two doors, so that nothing should get out, and they lie one on top of the other.
      Beyond them to the north the air glitters and whirrs like the inside of a dropped watch. The
      bandstand is south.
    exits:
      north: dome
    mobs: [peacock]

  - id: dome
    name: Under the Wire Dome
    description: >-
      Each bird was given one tune, on a pinned barrel. In the chicks the barrels get mixed, and the
      dawn chorus is now a hundred hymns and polkas cut into inch lengths. Paths go north, south,
      east and west, and an iron stair winds up.
    terrain: forest
    exits:
      west: nightingale
      east: mews
      north: lawn
      up: nests
    mobs: [{mob: hummer, count: 2}]

  - id: nests
    name: The Nesting Ledges
    description: >-
      The nests are woven of hairpins, fuse wire and the ribs of parasols. In each sit three or four
      eggs, with a keyhole. It is a long way down.
    items: [{item: nest, contains: [spectacles, egg-cup]}]
    mobs: [hummer, magpie]
    details:
      - keywords: [eggs, keyhole, nests]
        text: The hen turns them every day, clockwise.

  - id: nightingale
    name: The Nightingale's Grove
    description: >-
      She was the King's favourite, all over rubies, and ran down years ago on this branch with her
      beak open. A small brown bird has come in through the wire and sits beside her every evening.
      It has learned her song, including the click. The dome is east.
    terrain: forest
    flags: [no_mob]
    items: jewel-feather

  - id: lawn
    name: The Peacock Lawn
    description: >-
      The hens choose by the tail, and the cocks will bolt on anything. One is dragging a fire
      screen, a set of fish knives and most of a chandelier across the grass, in an agony of beauty.
      South is the dome.
    mobs: [{mob: peacock, count: 2}]

  - id: mews
    name: The Mews
    description: >-
      A row of hoods hangs over a row of perches. The hawks have discovered lodestone, and the floor
      is littered with pellets made of other people's buttons. It is open to east and west.
    terrain: inside
    exits:
      east: ape-yard
    mobs: [{mob: hawk, count: 2}]

  - id: monkeys
    name: The Monkey House
    description: >-
      It was thought amusing to give them hands. A tea table is still laid in the middle of the
      cage, and they still sit down to it at four, but now somebody takes minutes. The yard is north
      and the plinth south.
    terrain: inside
    exits:
      north: ape-yard
    mobs: [{mob: monkey, count: 2}]

  - id: ape-yard
    name: The Apes' Yard
    description: >-
      Parts are laid out on the flags by size, and bartered, a cog for three springs. In one corner
      an old ape is being taken to bits by his family, with every mark of respect. There is a shed
      to the east, a tall door north, the mews west and the Monkey House south.
    exits:
      east: ape-shop
      north: giraffe
    mobs: [monkey, hawk]

  - id: ape-shop
    name: What the Apes Are Making
    description: >-
      It stands under a sheet at the end of the shed, about six feet high. It has a hat. When a
      penny is put in, it walks along, stops, points, and says 'Look, dear, how lifelike.' The yard
      is west.
    terrain: inside
    items: [{item: tool-chest, contains: [ape-cuffs, works:picks]}]
    mobs: [{mob: ape, count: 3}]

  - id: giraffe
    name: The Giraffe House
    description: >-
      Four brass columns go up into the gloom, and shift their feet. The building is all door, like
      a clock case. A ladder is fixed to the wall, and the yard is south.
    terrain: inside
    exits:
      up: gallery
    mobs: [giraffe]

  - id: gallery
    name: The Feeding Gallery
    description: >-
      Up here one meets the face. They began by browsing on the gas brackets, and each generation
      has added a length of pipe; the calves now have their eye on the lightning conductor. The
      ladder goes down.
    terrain: inside
    mobs: [giraffe]

  # The south branch, water and scales: levels 109 to 114.
  - id: steps
    name: The Water Steps
    description: >-
      Marble stairs go into a lake with a rainbow skin on it. Nothing made by Haas of Verge was
      meant to get wet, and the bottom step is heaped with those who showed that it could nearly be
      done. Stepping stones lead south, and the band used to play to the north.
    exits:
      south: lake
    mobs: [swan]

  - id: lake
    name: The Ornamental Water
    description: >-
      The swans once ran on an underwater rail, in a figure of eight. They have been free of it for
      thirty generations and can go wherever they like, and they go in a figure of eight. Stones
      cross the water north, south, east and west.
    terrain: shallows
    exits:
      west: dam
      east: bank
      south: island
    mobs: [{mob: swan, count: 2}]

  - id: dam
    name: The Beavers' Works
    description: >-
      It started as a dam. It now has a sluice, an undershot wheel and a line of shafting, at which
      the colony queues up backwards to be wound. The lake is east.
    terrain: shallows
    mobs: [{mob: beaver, count: 3}]
    details:
      - keywords: [wheel, shafting, sluice]
        text: There is a second wheel, half built, which does not seem to be for anything. It has been decorated.

  - id: island
    name: Pelican Island
    description: >-
      A pelican was set here to wound her breast for her young every quarter of an hour, as a moral
      lesson. There being real young now, she has stopped, and makes them find their own. Steps go
      down behind her, and the stones lead north.
    items: [{item: pouch, contains: [roe]}]
    exits:
      down: grotto
    mobs: [beaver]

  - id: grotto
    name: The Shell Grotto
    description: >-
      Green light wobbles on a vault of mussel shells. The King used to come here to be alone with
      his feelings, and the couch is still here, and something twenty feet long is on it. The steps
      go up.
    terrain: cave
    flags: [lit]
    mobs: [{mob: crocodile, count: 2}]

  - id: bank
    name: The Basking Bank
    description: >-
      Logs lie along the mud, ticking. It is the only warning that you get, and the ones that tick
      least leave the most descendants. The lake is west and a glasshouse east.
    exits:
      east: insects
    mobs: [crocodile]

  - id: reptiles
    name: The Reptile House
    description: >-
      The snakes are made of cups and balls, threaded on a chain, and grow by swallowing anything
      with a hole in it. Cast skins of foil hang over the pipes. There are doors north and south.
    terrain: inside
    exits:
      south: insects
    mobs: [{mob: python, count: 2}]

  - id: insects
    name: The Insect Cabinet
    description: >-
      The drawers have been pushed open from within. Small things breed fastest, and some of these
      have had four thousand generations; the dust on the sill, looked at closely, is going
      somewhere. The reptiles are north, the mud west, a paddock south and a darkened room east.
    terrain: inside
    exits:
      east: moths
      south: tortoise
    mobs: [python]

  - id: moths
    name: The Moth Room
    description: >-
      They were silver until the boiler began to smoke, and the hawks could see them against the
      soot. Now they are all japanned. The walls open and close their wings as you go by, and the
      door is west.
    terrain: inside
    flags: [dark]
    mobs: [{mob: moth, count: 3}]

  - id: tortoise
    name: The Tortoise Paddock
    description: >-
      Everything else broke out on the night the keepers left. So did the tortoise, and she is now
      within a yard of the gate, to the north.
    flags: [no_mob]
    mobs: [tortoise]

  # The open park: levels 114 to 118.
  - id: ha-ha
    name: The Ha-Ha
    description: >-
      A sunk fence divides the gardens from the park, and the old kinds from the new. Beyond it to
      the east nothing has a maker's name on it. The paths are west.
    exits:
      east: plain
    mobs: [{mob: stag, count: 2}]

  - id: plain
    name: The Brass Savannah
    description: >-
      Dry grass runs to the foot of the mountains, and herds are drifting over it, flashing like a
      sea. It takes you a moment to notice what is strange, which is that nothing is. There is a
      gleam to the north, a windpump south, birds circling east and the ha-ha west.
    exits:
      north: waterhole
      south: windpump
      east: kill
    mobs: [{mob: zebra, count: 2}]

  - id: waterhole
    name: The Oil Hole
    description: >-
      The main from the keepers' tank has burst and made a black pond. At dusk everything comes down
      to it together, under a truce, and stands working its joints. Trails lead south and east.
    exits:
      east: grass
    mobs: [zebra, rhino]

  - id: grass
    name: The Long Grass
    description: >-
      The stems are over your head, and striped with shadow. Some of the shadow has been done in
      niello. You could push on north, or get out to the west or south.
    exits:
      south: kill
      north: lair
    mobs: [tiger]

  - id: lair
    name: The Tigress's Form
    description: >-
      A bed has been pressed in the grass, and round it lie the things she has brought home for the
      cubs to practise on: a mangle, a suit of armour, the head keeper. The way out is south.
    items: [{item: bones, contains: [keepers-gun, works:cartridges]}]
    mobs: [{mob: tiger, count: 2}]

  - id: kill
    name: The Kill
    description: >-
      A zebra is being shared out. The lions have had the mainspring and the hyenas are cracking the
      pinions, and by spring it will all be cubs. Tracks come in from north, south and west, and a
      rock stands up to the east.
    exits:
      south: graveyard
      east: rock
    mobs: [{mob: hyena, count: 3}]

  - id: windpump
    name: The Winding Post
    description: >-
      A square shaft sticks out of the pump at the height of a rump. Whoever holds this ground need
      never run down, and the earth for a furlong round is ploughed with argument. The plain is
      north, and a worn way leads east.
    exits:
      east: graveyard
    mobs: [{mob: rhino, count: 2}]

  - id: graveyard
    name: Where the Elephants Stop
    description: >-
      They know to a step how much is left in the spring, and arrange to be here. Dozens stand with
      one foot lifted, and the living come and touch them over with their trunks, and take nothing.
      Paths go north and west, and a keepers' ramp leads down.
    exits:
      down: tunnel
    mobs: [{mob: elephant, count: 2}]
    details:
      - keywords: [dozens, foot, trunks]
        text: It is the only metal in the park that has been allowed to rust.

  - id: rock
    name: The Artificial Crag
    description: >-
      The rock is stucco, with a door in the back for the man. Lionesses lie along it with their
      lids open, cooling. Behind it to the east is a white dome, and the kill is west.
    exits:
      east: tomb-steps
    mobs: [{mob: lioness, count: 2}]

  - id: tomb-steps
    name: The Steps of the Mausoleum
    description: >-
      He asked to be buried among his friends. The steps are hollowed by paws, and on each lies some
      small offering, a bolt or a glass eye, left by creatures that could have used it. The door is
      east and the rock west.
    exits:
      east: tomb
    mobs: [lioness]

  - id: tomb
    name: The King's Tomb
    description: >-
      A lion was carved at the feet of the effigy, and another has pushed it off and lain down in
      its place. He is the first that was made and the only one who remembers the hand. Daylight is
      west.
    terrain: inside
    flags: [lit, no_mob]
    exits:
      north:
        to: closet
        door: {name: marble panel, flags: [secret]}
    mobs: [lion]
    details:
      - keywords: [effigy, hand]
        text: The marble fingers are crooked to scratch an ear, and point at a panel in the north wall.

  - id: closet
    name: The King's Closet
    description: >-
      There is a small basket here, with a blanket in it and a chewed ball. This is the one that
      began it all, by being fourteen and not getting up one morning. The panel is south.
    terrain: inside
    flags: [lit, no_mob]
    items: [collar, slippers]

  # Under the park: levels 118 and 119.
  - id: tunnel
    name: The Keepers' Tunnel
    description: >-
      Trolley rails run under the park, for bringing in the worn-out exhibits by night. They are
      bright with use. The ramp goes up and the rails east.
    terrain: cave
    flags: [lit]
    exits:
      east: stores
    mobs: [midwife]

  - id: stores
    name: The Spares Store
    description: >-
      Bins marked EARS, PAWS and EXPRESSIONS were scraped clean long ago. It was when the spares ran
      out that the engine next door began taking half from one animal and half from another. Go east
      to see it, or west.
    terrain: cave
    flags: [lit]
    items: spring
    exits:
      east: repair
    mobs: [{mob: midwife, count: 2}]

  - id: repair
    name: The Repair Shop
    description: >-
      She was told to keep the collection going, and nobody said for how long or by what means. Her
      arms fill the vault like the roots of a tree, and every one is holding something gently. A
      padded door is east, and the store west.
    terrain: cave
    flags: [lit, no_mob]
    exits:
      east:
        to: nursery
        door: {name: padded door, state: locked, key: nursery-key}
    mobs: [dam-engine]

  - id: nursery
    name: The Warm Room
    description: >-
      One lamp hangs low over a heap of rags. After all the din of the park, what you notice here is
      that nothing ticks. The door is west.
    terrain: cave
    flags: [lit, safe, no_mob]
    items: [warm-egg, brood-lamp]
    details:
      - keywords: [rags, heap]
        text: There are several eggshells. They are made of shell.

mobs:
  # Those who will talk.
  - id: naturalist
    name: Miss Tace Merriden
    line: Miss Tace Merriden, the naturalist, is writing with a quill, her pen having been eaten.
    description: >-
      Her clothes are done up with string. She came for a fortnight and has a theory that will upset
      the bishops.
    level: 110
    flags: [sentinel, protected]
    sex: female
    keywords: [merriden, tace, naturalist]
    shop: {sells: [washers], buys: [treasure, gem]}

  - id: king
    name: the statue of King Casimir
    line: The statue of King Casimir stands about with a bag of washers, holding one out.
    description: The sculptor caught exactly the look of a man whom animals do not quite take to.
    level: 110
    flags: [sentinel, protected]
    sex: male
    keywords: [statue, king, casimir]
    chatter:
      - $n says 'Puss, puss,' to something the size of a wagon.

  - id: tortoise
    name: the escaping tortoise
    line: The escaping tortoise is making a break for it.
    description: There is a wild light in her eye.
    level: 105
    flags: [sentinel, protected]

  # The collection.
  - id: rabbit
    name: a tin rabbit
    line: A tin rabbit is nibbling a nail.
    description: The King ordered two. It will sit up and drum for a washer.
    level: 105
    flags: [sentinel, wimpy]
    assists: kin
    attack: {noun: kick, harm: bash}
    recruit_chance: 35
    carries: [rabbit-foot]

  - id: magpie
    name: a pewter magpie
    line: A pewter magpie is looking at your buckles as a parent looks at school shoes.
    description: Its bill has come, over the years, to fit a slotted screw.
    level: 106
    flags: [sentinel]
    status: flying
    attack: {noun: peck, harm: pierce}
    behaviours: [thief]
    carries: [turnscrew]

  - id: bear
    name: a waltzing bear
    line: A waltzing bear advances, one-two-three.
    description: The plush has worn off everywhere but the armpits. It will lead.
    level: 107
    flags: [sentinel]
    attack: {noun: hug, harm: bash}
    skills: [crush]
    carries: [bearskin]

  - id: peacock
    name: a cutlery peacock
    line: A cutlery peacock spreads his tail, with a noise like a waiter falling downstairs.
    description: He has not been able to turn round since April.
    level: 108
    flags: [sentinel]
    attack: {noun: fan, harm: slash}
    skills: [colour spray]
    carries: [fan]

  - id: hummer
    name: a hatpin hummingbird
    line: A hatpin hummingbird hangs in front of your eye.
    description: It sips the oil from other creatures' joints, and wears a washer as a treat.
    level: 109
    flags: [sentinel]
    status: flying
    skills: [dodge]
    attack: {noun: stab, harm: pierce}
    recruit_chance: 25

  - id: swan
    name: a silver swan
    line: A silver swan glides up, with a crank turning furiously underneath.
    description: It can break a man's arm, and has a notch on its neck for each.
    level: 109
    flags: [sentinel]
    status: swimming
    attack: {noun: wing, harm: bash}
    skills: [bash]

  - id: stag
    name: a hat-stand stag
    line: A hat-stand stag lifts his head, and a bowler falls off.
    description: He casts his antlers every spring, in a sand mould.
    level: 110
    flags: [sentinel]
    attack: {noun: gore, harm: pierce}
    skills: [charge]
    carries: [antler]

  - id: beaver
    name: a millwright beaver
    line: A millwright beaver is checking something with a level.
    description: It slaps the water with a trowel when alarmed.
    level: 110
    flags: [sentinel]
    assists: kin
    attack: {noun: chisel, harm: slash}
    resists: drowning

  - id: hawk
    name: a lodestone hawk
    line: A lodestone hawk sits facing north, and resenting it.
    description: It does not so much catch its prey as receive it.
    level: 111
    flags: [sentinel]
    status: flying
    skills: [disarm]
    attack: {noun: stoop, harm: slash}

  - id: monkey
    name: an organ monkey
    line: An organ monkey has put down its cymbals and is reading the back of a label.
    description: It works for washers, but would like that in writing.
    level: 111
    flags: [sentinel]
    faction: apes
    skills: [trip, dirt kicking]
    attack: {noun: cymbal, harm: sound}
    recruit_chance: 25

  - id: python
    name: a cup-and-ball python
    line: A cup-and-ball python comes clicking off the pipes.
    description: A teapot is about a third of the way along.
    level: 112
    flags: [sentinel]
    attack: {noun: coil, harm: bash}
    skills: [crush]
    carries: [coil-bangle]

  - id: moth
    name: a japanned moth
    line: A japanned moth the size of a tea tray is eating a hole in the stove.
    description: On each wing is painted a view of a harbour, to frighten birds.
    level: 112
    flags: [sentinel]
    status: [flying, dark_vision]
    vulnerable: fire
    attack: {noun: flutter, harm: slash}
    carries: [moth-dust]

  - id: ape
    name: an artificer ape
    line: An artificer ape measures your arm by eye, and makes a note.
    description: It thinks that you are a remarkable piece of work, and wonders who winds you.
    level: 113
    flags: [sentinel]
    faction: apes
    skills: [second attack, bash]
    attack: {noun: spanner, harm: bash}

  - id: giraffe
    name: a gas-pipe giraffe
    line: Part of a gas-pipe giraffe is here.
    description: There is a small blue flame on each horn.
    level: 113
    flags: [sentinel]
    attack: {noun: neck, harm: bash}
    behaviours: [breath_gas]

  - id: crocodile
    name: a quiet crocodile
    line: A quiet crocodile has been a log until just now.
    description: Its tears are a light machine oil.
    level: 114
    flags: [sentinel, aggressive]
    status: swimming
    resists: slash
    attack: {noun: snap, harm: pierce}
    skills: [tail]
    carries: [croc-coat]

  - id: zebra
    name: a piano zebra
    line: A piano zebra shivers its flank, in a scale of C.
    description: Somebody's grandsire got into the music room.
    level: 114
    flags: [sentinel, wimpy]
    assists: kin
    attack: {noun: kick, harm: bash}
    skills: [kick]

  - id: hyena
    name: a ratchet hyena
    line: A ratchet hyena is laughing, one tooth at a time.
    description: Its jaw is built to go in one direction only.
    level: 115
    flags: [sentinel]
    assists: kin
    attack: {noun: bite, harm: pierce}
    skills: [hamstring]

  - id: rhino
    name: a boiler rhinoceros
    line: A boiler rhinoceros is getting up pressure.
    description: The first was made from a famous woodcut, rivets and all, by a man who took it literally.
    level: 116
    flags: [sentinel]
    resists: [pierce, fire]
    vulnerable: cold
    attack: {noun: charge, harm: bash}
    skills: [charge]
    carries: [rivet-arms]

  - id: tiger
    name: a niello tigress
    line: A niello tigress separates herself from the grass.
    description: Her ancestor lay on a wooden soldier and growled when a handle was turned. She has kept the growl.
    level: 117
    flags: [sentinel, aggressive]
    sex: female
    attack: {noun: claw, harm: slash}
    skills: [second attack]
    carries: [claws]

  - id: elephant
    name: a mourning elephant
    line: A mourning elephant rocks from foot to foot.
    description: Everything that has ever happened to it is punched on a roll, and it cannot throw any away.
    level: 117
    flags: [sentinel]
    attack: {noun: trunk, harm: bash}
    skills: [crush]
    resists: bash

  - id: lioness
    name: a bronze lioness
    line: A bronze lioness opens one eye.
    description: There is not a straight line in her, or a part that a clockmaker could name.
    level: 118
    flags: [sentinel]
    sex: female
    faction: pride
    attack: {noun: maul, harm: slash}
    skills: [bash]

  - id: midwife
    name: a midwife spider
    line: A midwife spider hurries by with hot oil and towels.
    description: Each of her eight legs ends in something that you would rather not have explained.
    level: 118
    flags: [sentinel]
    attack: {noun: forceps, harm: pierce}
    skills: [web]
    carries: [spring]

  - id: lion
    name: the First Lion
    line: The First Lion lies across the King's feet, with his chin on his paws.
    description: >-
      He is a stiff, heraldic, old-fashioned thing, with a slot for a penny. He has never bred and
      never left, and he takes it that you have come for the crown.
    level: 119
    flags: [sentinel]
    challenge: 121
    sex: male
    attack: {noun: paw, harm: slash}
    skills: [second attack, bash]
    immune: [poison, charm]
    carries: [mane, winder]
    script: |
      def on_give(me, who, item, gold):
          if gold and not me.foe:
              emote("sits up, lifts one paw, and roars three times. He looks round to see if the King was watching.")
          else:
              give_gold(who, gold)
              move(item, who)

  - id: dam-engine
    name: the Dam
    line: The Dam lowers a dozen lenses, and looks you over for anything worth passing on.
    description: >-
      She is a lathe, a crane and a sewing machine, and the mother of forty thousand. You are
      between her and nothing, but she is between you and that door.
    level: 119
    flags: [sentinel]
    challenge: 121
    keywords: [dam, engine, mother]
    sex: female
    immune: [poison, charm]
    vulnerable: lightning
    attack: {noun: pincer, harm: pierce}
    skills: [disarm, second attack]
    carries: [nursery-key, lancet]
    script: |
      def on_fight(me, foe):
          if me.health < 50 and not recall("delivered") and not find("menagerie:hyena"):
              remember("delivered", True)
              emote("sweeps up what you have knocked off her, and makes a hyena of it.")
              do("kill " + foe.keywords[0], load_mob("hyena"))

items:
  # Fixtures.
  - id: nest
    name: a magpie's nest
    line: A magpie's nest, with a lid, is wedged in the girders.
    description: A shop bell has been worked into the hinge.
    flags: [fixed]
    container: {capacity: 20, lid: {state: closed, trap: {kind: alarm, level: 3}}}
  - id: tool-chest
    name: the apes' tool chest
    line: The apes' tool chest has a lock of their own design.
    description: It is meant to be opened with a foot.
    flags: [fixed]
    container: {capacity: 60, lid: {state: locked, flags: [clockwork], trap: {kind: shock, level: 4}}}
  - id: pouch
    name: the pelican's pouch
    line: The pelican's pouch hangs open, like a carpet bag.
    description: It was one.
    flags: [fixed]
    container: 20
  - id: bones
    name: the head keeper's remains
    line: The head keeper's remains have been tidied into his hat and coat.
    description: Only the buttons were eaten.
    flags: [fixed]
    container: 40
    keywords: [remains, keeper]

  # Finds.
  - id: washers
    name: a bag of washers
    description: They are baked, in fact, out of oatmeal and blacklead, and every beast in the park adores them.
    food: 6
    cost: 3
  - id: nursery-key
    name: a nappy pin
    description: It is a foot long, and has wards.
    kind: key
    keywords: [pin, nappy, key]
  - id: winder
    name: the King's own winder
    description: The handle is worn to the shape of a small, plump, anxious hand.
    kind: other
    cost: 0
    keywords: [winder, king]
  - id: warm-egg
    name: a warm egg
    line: A warm egg lies in the rags.
    description: You turn it all the way round, twice. There is no keyhole.
    kind: other
    cost: 0
  - id: jewel-feather
    name: a ruby feather
    line: A ruby feather has dropped on the moss.
    description: The brown bird has not touched it.
    level: 55
    kind: gem
  - id: egg-cup
    name: a christening mug
    description: It was going to be somebody's stomach.
    level: 50
    kind: treasure
  - id: spring
    name: a milk spring
    description: >-
      It is the first, soft one, that is shed at six months. It would put the life back into a
      rabbit's foot.
    level: 50
    kind: treasure
  - id: rabbit-foot
    name: a tin rabbit's foot
    description: It would be luckier with a spring in it.
    level: 30
    kind: treasure
    keywords: [foot, rabbit]

  # Prizes.
  - id: hoppers
    name: a pair of hopping boots
    description: You made only one. By morning there were two.
    level: 112
    kind: armour
    wear: feet
    bonuses: {dexterity: 2, moves: 50}
  - id: turnscrew
    name: a magpie's bill
    description: A half turn after the thrust, and most things come undone.
    level: 106
    weapon: dagger
    keywords: [bill, dagger, magpie]
    bonuses: {hitroll: 4}
  - id: bearskin
    name: a moth-eaten plush cape
    description: Small children will confide in you.
    level: 107
    kind: armour
    wear: about
    bonuses: {hp: 45}
  - id: fan
    name: a fan of fish knives
    description: A spell cast from behind it arrives with a great deal more presence.
    level: 108
    kind: treasure
    wear: hold
    bonuses: {mana: 50, intelligence: 1}
  - id: spectacles
    name: Miss Merriden's spare spectacles
    description: She has given them up, and says that you may keep them if you have climbed all that way.
    level: 109
    kind: armour
    wear: head
    keywords: [spectacles]
    bonuses: {wisdom: 1}
    status: detect_hidden
  - id: antler
    name: a mahogany antler
    description: It has twelve points and a ring for umbrellas.
    level: 110
    weapon: polearm
    bonuses: {damroll: 4}
  - id: roe
    name: a spoonful of ball bearings
    description: They are the roe of something, and make everything go more smoothly.
    level: 110
    kind: pill
    keywords: [bearings, spoonful, pill]
    magic: {spells: [haste]}
  - id: coil-bangle
    name: a python bangle
    description: It tightens a little whenever you breathe out.
    level: 112
    kind: jewellery
    wear: wrist
    bonuses: {strength: 1, hp: 40}
  - id: moth-dust
    name: a paper of moth dust
    description: The taker is mistaken for the wall.
    level: 112
    kind: potion
    magic: {spells: [invisibility]}
  - id: ape-cuffs
    name: a pair of ape-made knuckles
    description: They are meant for walking on, and nothing that you hit will be harder than the ground.
    level: 113
    kind: armour
    wear: hands
    bonuses: {hitroll: 3, damroll: 5}
  - id: croc-coat
    name: a crocodile corslet
    description: It closes down the front with teeth.
    level: 114
    kind: armour
    wear: body
    bonuses: {hp: 55}
  - id: rivet-arms
    name: a pair of boiler-plate sleeves
    description: They are tested to two hundred pounds, and whistle when you are angry.
    level: 116
    kind: armour
    wear: arms
    bonuses: {constitution: 2, hp: 35}
  - id: keepers-gun
    name: the head keeper's elephant gun
    description: Both barrels are clean. He had raised her from a kit.
    level: 116
    keywords: [gun, elephant]
    gun: {calibre: ball, capacity: 2, reliability: 3}
  - id: claws
    name: a necklace of steel claws
    description: They knead, when you are comfortable.
    level: 117
    kind: jewellery
    wear: neck
    bonuses: {damroll: 4}
  - id: collar
    name: a small red collar
    line: A small red collar hangs on a nail.
    description: The tag says BISCUIT, and 'I belong to the King', and on the other side, 'and he to me'.
    level: 115
    kind: jewellery
    wear: wrist
    bonuses: {hp: 50, saves: 3}
  - id: slippers
    name: the King's slippers
    line: The King's slippers stand side by side, one of them chewed.
    description: He would never have it mended.
    level: 115
    kind: armour
    wear: feet
    keywords: [slippers]
    bonuses: {mana: 50}
  - id: brood-lamp
    name: a brooding lamp
    line: A spare brooding lamp glows in the corner.
    description: Whatever it shines on feels that it might amount to something.
    level: 118
    light: -1
    bonuses: {hp: 30}
  - id: mane
    name: the First Lion's mane
    description: Every curl is a clock spring, gilded by hand.
    level: 119
    kind: armour
    wear: about
    keywords: [mane]
    bonuses: {hp: 85, damroll: 4}
  - id: lancet
    name: the Dam's parting tool
    description: It divides anything into the half that takes after its father and the half that does not.
    level: 119
    weapon: {class: sword, flags: [sharp]}
    keywords: [tool, parting, sword]
    bonuses: {hitroll: 6, damroll: 7}
  - id: order-paw
    name: the Order of the Paw
    description: It is the first class, for kindness under fire.
    level: 117
    kind: jewellery
    wear: neck
    bonuses: {hp: 50, wisdom: 1}
  - id: notebook
    name: the forty-first notebook
    description: It has one entry, and a blot.
    level: 118
    kind: treasure
    wear: hold
    keywords: [notebook]
    bonuses: {intelligence: 2, mana: 55}

quests:
  - id: rounds
    name: The King's Rounds
    from: king
    min_level: 110
    offer: >-
      $n speaks with a faint ring. "We used to go round every evening, but We sink in the grass.
      Would you see how Our nightingale does? And the tortoise. And then Our poor Lion has Our
      winder, and keeps himself going with it, and will not stop guarding Us. We should like him to
      have a rest."
    steps:
      - reach: nightingale
        hint: Look in on the nightingale, west of the Aviary dome.
        message: You decide to tell him that she is still singing.
      - talk: tortoise
        hint: Call on the tortoise, south of the Insect Cabinet.
        message: $n cannot stop to talk.
      - fetch: winder
        hint: Take the winder from the First Lion, in the tomb at the far east of the park.
    thanks: >-
      $n holds the winder for a while. "And they are all quite happy without Us? They do not ask?
      No. No, that is what one wants, of course. That is just what one wants."
    reward: {gold: 1500, experience: 18000, item: order-paw}

  - id: descent
    name: The Descent of Clocks
    from: naturalist
    min_level: 114
    offer: >-
      $n pulls you down out of sight. "Every brood is less like clockwork than the last. Softer.
      Warmer. I have plotted it, and the line crosses the edge of the paper this spring. They carry
      something down the ramp where the elephants stop, and I have never got past the spiders. Bring
      me the newest thing you can find."
    steps:
      - defeat: midwife
        count: 2
        hint: Get past two midwife spiders, under the elephants' graveyard.
      - fetch: warm-egg
        hint: Bring what lies behind the Dam's padded door.
    thanks: >-
      $n holds the egg to her ear. It does not tick. After a time it says 'peep', and she puts it
      down the front of her dress, and stares at the wall. "Then who," she says, "made us out of
      what?"
    reward: {gold: 1500, experience: 19000, item: notebook}

recipes:
  - {kind: easy, giver: spring, receiver: rabbit-foot, results: [hoppers]}
