# yaml-language-server: $schema=area.schema.json
# Where the skill checks are taught and met. Above ground nothing attacks first,
# and no one trap or buried mine can kill an unhurt character of level 3.
name: The Proof Works
credits: Fivefold
min_level: 3
max_level: 12
reset_message: A hooter sounds, and all over the works things are locked, loaded and buried again.

rooms:
  # The school: levels 3 to 5.
  - id: lodge
    name: The Proof House Lodge
    description: >-
      Nothing may be sold in the kingdom as proof against anything until it has
      been brought here and had that thing done to it. Visitors sign the book on
      the way in, under a sign, and are checked against it for completeness on
      the way out. The fitting shop is north, the gun room south, the lock court
      east and the tinker's west.
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    mana_bonus: 50
    exits:
      north: fitting-shop
      east: court
      south: gun-room
      west: harbour:workshop
    details:
      - keywords: [sign]
        text: |
          <bold>TO PERSONS WISHING TO KEEP THEIR FINGERS</>
          <command>practice mechanics</>    for locks, jams and fitting. Do it three times.
          <command>practice explosives</>   for traps, mines and bombs. Likewise.
          <command>skills</>                says at what level your class may.
          <command>odds</>, put before anything taught here, gives your chance for nothing.
          Tools are sold to the west and powder to the south. Tired hands fail,
          so <command>rest</> here between tries. The signs begin to the east.
      - keywords: [book]
        text: The columns are headed NAME, BUSINESS, FINGERS IN and FINGERS OUT.
    mobs: [proof-master]

  - id: gun-room
    name: The Gun Room
    description: >-
      Barrels that passed are racked on the left, and barrels that did not are
      arranged on the right, in a vase. Powder is served through a hatch by
      someone who never comes nearer than that. A sign hangs by the door north,
      over a tray for pipes.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [sign]
        text: |
          <bold>WHAT GOES WITH WHAT</>
          Pistols and muskets take cartridges, the crossbow bolts, the blowpipe darts.
          A bomb wants a detonator. A remote detonator wants a transmitter too.
          A mine and a shaped charge want only nerve.
          The trade pistol and the pepperbox jam, the musket less, the duelling
          pistol and the crossbow hardly ever. <command>examine</> a gun for the figures.
      - keywords: [vase, barrels]
        text: They have opened like lilies, and are changed weekly.
    mobs: [gunsmith]

  - id: fitting-shop
    name: The Fitting Shop
    description: >-
      Twelve vices stand along a bench, each gripping something that was meant to
      be an improvement. A sign is pinned above the scrap bin, and the floor has
      been marked out in squares for the reporting of lost screws. The lodge is
      south.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [sign]
        text: |
          <bold>IMPROVEMENTS</>
          <command>get all bin</>             gives you something to spoil.
          <command>recipes</>                 shows what your things go with, and the check.
          <command>merge whetstone knife</>   works the one into the other.
          <command>attach rod pistol</>       fits a part. <command>detach rod</> takes it off.
          <command>repair pistol</>           undoes a botch, given a repair kit.
          The tinker sells the parts. Ask the <command>odds</> first: the finest work is
          beyond anyone who lacks good mechanics and clockwork lore.
      - keywords: [vices, bench, squares]
        text: One holds a pistol with a corkscrew attached, which has been used once as each.
    items:
      - item: bin
        contains: [scrap-knife, whetstone]

  - id: court
    name: The Lock Court
    description: >-
      Locksmiths send their work here to be insulted by experts. This week's
      stands along the wall under a sign, and the remains of last week's have
      been used to gravel the path. A blast door is set in the bank to the north.
      The trap gallery is south, the range east and the lodge west.
    terrain: city
    flags: [lit, no_mob]
    exits:
      north:
        to: casemate
        door: {name: blast door, state: locked, flags: [pickproof], smash: 55}
      east: range
      south: gallery
    details:
      - keywords: [sign]
        text: |
          <bold>PROOF 1: LOCKS</>
          <command>odds pick caddy</>   gives your chance, and what holds it down.
          <command>pick caddy</>        wants picks and mechanics. Then <command>get all caddy</>.
          <command>pick musical</>      is clockwork, and twice as hard without the lore.
          <command>smash cupboard</>    wants only a shoulder.
          <command>pry crate</>         wants a crowbar.
          <command>blow north</>        wants a shaped charge, and very likely a second.
          Stand well rested and unhurt. Proof 2 is south.
      - keywords: [path, gravel]
        text: Here and there a fragment can still be read. Most say UNPICK or ABLE.
    items:
      - {item: caddy, contains: [harbour:bun, float]}
      - {item: musical-box, contains: [wires]}
      - {item: cupboard, contains: [damp-cartridges]}
      - {item: nailed-crate, contains: [charge]}

  - id: casemate
    name: The Casemate
    description: >-
      The walls are nine feet thick and the room is what was left. It exists to
      be on the other side of the door to the south, and the staff, finding it so
      seldom disturbed, keep their valuables and their lunch here.
    flags: [lit, no_mob]
    details:
      - keywords: [walls, wall]
        text: Scratched at eye level is, DOOR LOCKS ITSELF AT THE HOOTER. And lower down, TRY <command>recall</>.
    items:
      - item: lunch-tin
        contains: [harbour:pie, marsh:mainspring, goggles]

  - id: gallery
    name: The Trap Gallery
    description: >-
      Three pieces of luggage and a candlestick are set out well apart, each in
      the middle of its own scorch mark. The charges have been cut to a quarter
      for teaching, says the sign, which has been replaced more often than its
      nail. The lock court is north.
    flags: [lit, no_mob]
    details:
      - keywords: [sign]
        text: |
          <bold>PROOF 2: TRAPS</>
          <command>defuse trunk</>         is powder, and wants explosives. Then <command>open trunk</>.
          <command>defuse hatbox</>        is a shock, for which mechanics will also do.
          <command>defuse valise</>        is an alarm, and wakes the dog.
          <command>search</>               may find a fourth trap, given explosives. Try often.
          <command>defuse candlestick</>   comes before <command>get candlestick</>.
          A failure sets the trap off. So does a try at no chance: ask the <command>odds</>.
          Proof 3 is north, then east.
      - keywords: [scorch, mark, marks]
        text: Each has two clean patches at the near edge, side by side, about size nine.
    mobs: [watchdog]
    items:
      - {item: trunk, contains: [detonator]}
      - {item: hatbox, contains: [harbour:tarred-hat]}
      - {item: valise, contains: [harbour:cordial]}
      - candlestick

  - id: range
    name: The Range
    description: >-
      A firing step faces thirty yards of cinders, across which the targets are
      drawn on rails. One sign stands by the step and a red notice by the wicket
      to the south. Sandbags lead north to the bomb pit, the lock court is west,
      and to the east a small stone porch stands over a stair.
    terrain: city
    flags: [lit, no_mob]
    exits:
      north: pit
      east: stairhead
      south: {to: near-field, door: wicket}
    details:
      - keywords: [sign]
        text: |
          <bold>PROOF 3: SHOOTING</>
          <command>get all rack</>    lends you the worst pistol in the kingdom.
          <command>hold pistol</>     and then <command>prime</>, to load it.
          <command>shoot target</>    fires. Again loads, and again fires.
          <command>unjam</>           when it jams, as this one will. Keep at it.
          <command>shoot sentry</>    with a blowpipe and darts, and he may never know.
          Proof 4 is north.
      - keywords: [notice, red]
        text: |
          <bold>MINES TO THE SOUTH</>
          Those in the first field can be seen by anyone. Those in the second
          cannot, and will take most of a beginner. Go whole, or go flying.
    mobs:
      - {mob: target, count: 2}
      - sentry
    items:
      - item: rack
        contains: [condemned-pistol, damp-cartridges]

  - id: pit
    name: The Bomb Pit
    description: >-
      This began as a level lawn. A straw enemy is drawn up at the bottom, in the
      close order that it is hoped a real one would adopt, and the sign is kept
      at the top on a long chain. The way out is south, and has been made wide
      and free of anything to trip on.
    terrain: city
    flags: [lit, no_mob]
    details:
      - keywords: [sign]
        text: |
          <bold>PROOF 4: BOMBS</>
          <command>attach detonator bomb</>   comes first. The gun room sells both.
          <command>plant bomb 3</>            gives you three rounds. Spend them going <command>south</>.
          With a remote detonator the number is a frequency instead:
          <command>detonate 3</>              sets it off, given a transmitter. Leave first.
          <command>defuse bomb</>             is for second thoughts.
          A bomb does not know who paid for it, and a bad fumble sets it off at
          once. Proof 5 is two rooms south.
      - keywords: [chain, lawn]
        text: A croquet hoop is embedded in the rim, forty feet from where it was last played.
    mobs: [{mob: grenadier, count: 3}]

  - id: near-field
    name: The First Minefield
    description: >-
      The mines here were laid by apprentices, and each sits under a neat mound
      with the spade marks showing. Rabbits graze between them. A sign leans by
      the wicket north; to the east the turf is perfectly smooth, and there are
      no rabbits.
    terrain: field
    flags: [lit, no_mob]
    exits:
      east: far-field
    mines: [prentice-mine, prentice-mine]
    details:
      - keywords: [sign]
        text: |
          <bold>PROOF 5: MINES</>
          A mine that you have spotted, you step round.
          <command>defuse mine</>   lifts one, and it is yours.
          <command>plant mine</>    buries it again, for the next creature along.
          <bad>EAST ARE TWO THAT YOU WILL PROBABLY NOT SPOT.</> Wisdom and explosives
          sharpen the eye. Go unhurt, and <command>search</> before you leave and come back.
      - keywords: [rabbits, mound, mounds]
        text: They are a thoughtful, light-footed strain, the others having been bred out.

  - id: far-field
    name: The Second Minefield
    description: >-
      The examiners laid this field themselves, and then lost the plan. It is
      the finest turf in the county and has not been mown, except in places, for
      thirty years. The pay chest was put in the middle for safety. The only way
      out is west.
    terrain: field
    flags: [lit, no_mob]
    mines: [examiners-mine, masters-mine]
    details:
      - keywords: [turf]
        text: A mower stands at the end of one short, beautiful stripe.
    items:
      - item: pay-chest
        contains: [back-pay, sappers-boots]

  - id: stairhead
    name: The Head of the Vault Stair
    description: >-
      The porch shelters a round steel hatch, leading down, and a booth with half
      a man in it. The Ordnance kept its patterns below until the machinery that
      guarded them stopped accepting the Ordnance. A sign has been put up by the
      way west, where it can be read while backing off.
    flags: [lit, no_mob]
    exits:
      down:
        to: anteroom
        door:
          name: steel hatch
          state: locked
          key: vault-key
          flags: [clockwork]
          pick: 5
          smash: 40
          trap: {kind: shock, level: 1, damage: 2d6}
    details:
      - keywords: [sign]
        text: |
          <bold>PROOF 6: BAREFACED LYING</>
          <command>ask</>       has the doorkeeper repeat his question.
          <command>lie</>       wants wisdom and leadership. <command>confess</> wants nothing.
          <bad>THE VAULT IS NOT PART OF THE COURSE.</> It is for levels 6 to 12, every
          door and chest in it is trapped at full charge, and the thing in the
          strongroom attacks on sight. If shut in, <command>recall</>.
      - keywords: [booth]
        text: It was built for a fortune teller, and still has the stars on.
    mobs: [doorkeeper]

  # The vault: levels 6 to 12.
  - id: anteroom
    name: The Vault Anteroom
    description: >-
      A row of chairs faces a clock that shows how long you have been waiting.
      Everything is dusted daily, and the magazines are replaced with fresh
      copies of the same ones. The stair goes up to the hatch, and a grille to
      the east lets through a draught of warm oil.
    flags: [lit, no_mob]
    exits:
      east:
        to: train
        door:
          name: grille
          state: locked
          pick: 15
          smash: 30
          trap: {kind: alarm, level: 2}
    details:
      - keywords: [chairs, clock, magazines]
        text: The end chair holds a hat, a pair of boots and a ticket numbered 2. It has been dusted.
    mobs: [{mob: duster, count: 2}]
    items:
      - item: deed-box
        contains: [harbour:knock-scroll, rod]

  - id: train
    name: The Going Train
    description: >-
      The passage runs through the works of the vault itself, between wheels that
      take a week to turn and a pendulum that has to be timed like a skipping
      rope. An oak door is north and the grille west. To the east is a door with
      no handle, cut from one piece of something, and a plate on it.
    flags: [lit, no_mob]
    exits:
      north:
        to: pattern-room
        door:
          name: oak door
          state: locked
          pick: 25
          smash: 45
          trap: {kind: explosion, level: 3, damage: 3d6+6}
      east:
        to: strongroom
        door:
          name: seamless door
          state: locked
          key: winding-key
          flags: [clockwork, bashproof]
          pick: 20
          trap: {kind: shock, level: 3, damage: 3d6+8}
    details:
      - keywords: [plate]
        text: >-
          PROOF AGAINST BAR, SHOULDER AND POWDER. The key is kept by the Curator.
          The Regulator, within, is level 12 and does not take questions.
      - keywords: [wheels, pendulum]
        text: The slowest wheel has one tooth, and is labelled AUDIT.
    mobs: [oiler, beetle]

  - id: pattern-room
    name: The Pattern Room
    description: >-
      One perfect example of everything the Crown has ever issued lies here under
      glass, with a wax seal on it: the sealed musket, the sealed boot, the sealed
      sausage. No copy has ever come up to them. The oak door is south.
    flags: [lit, no_mob]
    details:
      - keywords: [glass, sausage, boot]
        text: The sealed boot is a left. This explains a good deal about the militia.
    mobs: [curator]
    items:
      - item: cabinet
        contains: [pattern-pistol, tube]
      - yardstick

  - id: strongroom
    name: The Strongroom
    description: >-
      Every shaft and chain in the vault ends here, in the back of one tall
      figure. It was told to keep the safe until someone came with proper
      authority, and has had sixty years to refine its idea of that. The door is
      west, and from this side also has no handle.
    flags: [lit, no_mob]
    details:
      - keywords: [shaft, shafts, chain, chains]
        text: One thin chain goes up through the roof and, by the sound of it, works the hooter.
    mobs: [regulator]
    items:
      - item: safe
        contains: [reserve, chronometer, coil]

mobs:
  - id: proof-master
    name: the Proof Master
    keywords: [master, proof, teacher]
    line: The Proof Master is here, cupping an ear.
    description: He has been stamped with the broad arrow himself, after the accident, having held.
    level: 30
    sex: male
    flags: [sentinel, protected, teacher]
    chatter:
      - $n says 'There is no such thing as a failure. There is a result, and a mop.'
      - $n ducks, and a moment later something goes off in the distance.

  - id: gunsmith
    name: Mrs Lovelock the gunsmith
    keywords: [gunsmith, lovelock]
    line: Mrs Lovelock the gunsmith is looking down a barrel, from the wise end.
    description: One side of her face is freckled blue. She presents that side to hagglers.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n says 'It is always loaded. I sell them empty, and it is always loaded.'
      - $n says 'The cheap one goes off nine times in ten. It does not say when.'
    shop:
      sells: [trade-pistol, musket, duelling-pistol, pepperbox, crossbow, blowpipe, cartridges, damp-cartridges,
              bolts, darts, charge, mine, bomb, petard, detonator, remote-detonator]
      buys: [gun, explosive]

  - id: doorkeeper
    name: the clockwork doorkeeper
    line: The clockwork doorkeeper sits in his booth, and ends at the waist.
    description: He has glass eyes, a key on a hook and one question. He was never given a way of checking the answer.
    level: 20
    sex: male
    race: clockwork
    flags: [sentinel, protected]
    questioner:
      question: $n whirs, and says 'Are you the Inspector General of Ordnance?'
      wisdom: 30
      leadership: 30
      hours: 6
      truth:
        message: $n says 'Nobody ever is. Mind the hatch, it bites.' He issues a visitor's bun.
        item: harbour:bun
      believed:
        message: $n says 'You have been expected for sixty years' and unhooks the key.
        item: vault-key
        experience: 50
      exposed:
        message: $n says 'The Inspector General is taller' and pulls a lever. The floor takes $N away.
        gold: -5
        room: lodge

  - id: watchdog
    name: a tin watchdog
    keywords: [watchdog, dog, tin]
    line: A tin watchdog lies here, with one ear cocked at the valise.
    description: It has a bell for a bark and a mousetrap for the rest.
    level: 2
    race: clockwork
    flags: [sentinel]
    immune: [poison, disease]
    attack: {noun: snap, harm: pierce}
    skills: [trip]
    recruit_chance: 60

  - id: target
    name: a running target
    line: A running target trundles along its rail, looking over its shoulder.
    description: It is a plank in the shape of the enemy, with a peg for whichever hat the enemy is wearing this year.
    level: 3
    challenge: 1
    hp: 2d4+20
    damage: 1d2
    gold: 0
    race: clockwork
    flags: [sentinel]
    attack: {noun: bump, harm: bash}

  - id: sentry
    name: a volunteer sentry
    line: A volunteer sentry stands with his back to the firing step, thinking of other things.
    description: He is paid a penny a dart, and only for those that he notices. He is not getting rich.
    level: 3
    sex: male
    flags: [sentinel]
    attack: {noun: clout, harm: bash}

  - id: grenadier
    name: a straw grenadier
    line: A straw grenadier holds his ground, being tied to it.
    description: He has been gathered up and restuffed so often that he is partly all his friends.
    level: 3
    challenge: 1
    hp: 2d4+14
    damage: 1d2
    gold: 0
    flags: [sentinel]
    vulnerable: fire
    attack: {noun: flop, harm: bash}
    recruit_chance: 25

  - id: duster
    name: a clockwork housemaid
    keywords: [housemaid, maid, clockwork]
    line: A clockwork housemaid is dusting whatever holds still.
    description: She has four arms, each with a duster, and sorts the world into furniture and dirt.
    level: 6
    sex: female
    race: clockwork
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    attack: {noun: flick, harm: slash}
    skills: [dirt kicking]
    recruit_chance: 30

  - id: oiler
    name: a long-necked oiler
    line: A long-necked oiler stalks among the wheels, dipping its beak.
    description: It treats every squeak the same way, including those of the wounded, and it often helps.
    level: 8
    race: clockwork
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: fire
    attack: {noun: peck, harm: pierce}
    skills: [cure serious]
    recruit_chance: 25
    carries: [dubbin]

  - id: beetle
    name: a deathwatch beetle
    line: A deathwatch beetle, in blued steel, is keeping excellent time.
    description: It is the size of a coal scuttle, and has seventeen jewels and a grudge.
    level: 7
    race: clockwork
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    attack: {noun: nip, harm: slash}
    skills: [brass hide, shocking grasp]
    recruit_chance: 25

  - id: curator
    name: the Curator
    line: The Curator glides up, and compares you with the sealed pattern.
    description: It is a pair of callipers seven feet high, in white cotton gloves. You are out of tolerance.
    level: 10
    race: clockwork
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    attack: {noun: pinch, harm: pierce}
    skills: [disarm]
    carries: [winding-key]

  - id: regulator
    name: the Regulator
    line: The Regulator unhooks itself from the machinery, one chain at a time.
    description: >-
      It has a dial for a face and two iron balls that fly out from its shoulders
      as it gets excited. They are rising now.
    level: 12
    challenge: 13
    race: clockwork
    flags: [sentinel, aggressive]
    resists: pierce
    immune: [poison, disease, charm]
    vulnerable: lightning
    skills: [area attack, brass hide]
    wears: [governor]

items:
  # Tools.
  - id: picks
    name: a roll of lock picks
    keywords: [picks, lockpicks, roll]
    description: They are sold for the cleaning of pipes, and come with a diagram of a five-lever pipe.
    level: 2
    cost: 12
    weight: 0.5
    tool: picks
  - id: crowbar
    name: a crowbar
    keywords: [crowbar, bar]
    description: It is the only key that the tinker guarantees.
    level: 2
    cost: 10
    weight: 5
    tool: crowbar
  - id: repair-kit
    name: a repair kit
    description: It holds wire, glue, three sizes of hammer and a card of things to say.
    level: 3
    cost: 25
    tool: repair_kit
  - id: transmitter
    name: a spark transmitter
    description: A crank, a key and a numbered dial. Every dog in the parish knows when it is used.
    level: 6
    cost: 50
    tool: transmitter

  # Guns and ammunition.
  - id: condemned-pistol
    name: a condemned pistol
    description: It is kept for teaching, like the liver in the jar at the surgeon's.
    level: 1
    cost: 1
    condition: 30
    gun: {calibre: ball, reliability: -2}
  - id: trade-pistol
    name: a trade pistol
    description: It is made for export, to people who live a long way from the maker.
    level: 3
    cost: 25
    gun: {calibre: ball, reliability: -2}
  - id: trued-pistol
    name: a trued pistol
    description: Everything that rattled has been filed until it stopped. It is noticeably lighter.
    level: 5
    cost: 50
    gun: {calibre: ball, reliability: 3}
  - id: musket
    name: a sea-service musket
    keywords: [musket, gun]
    description: It is blacked all over, and will hit a ship from anywhere inside it.
    level: 8
    cost: 100
    weight: 10
    gun: {calibre: ball, reliability: 1}
  - id: rifle
    name: a rifled musket
    keywords: [musket, rifled, rifle, gun]
    description: The ball now goes where it is pointed, which the Army considers unsporting.
    level: 12
    cost: 220
    weight: 10
    gun: {calibre: ball, reliability: 2}
    bonuses: {hitroll: 2}
  - id: duelling-pistol
    name: a duelling pistol
    description: It was one of a pair. The other is with the owner.
    level: 12
    cost: 220
    weight: 3
    gun: {calibre: ball, reliability: 6}
  - id: pepperbox
    name: a pepperbox
    keywords: [pepperbox, gun]
    description: Its four barrels fire one after another, as a rule.
    level: 14
    cost: 300
    gun: {calibre: ball, capacity: 4, reliability: -3}
  - id: pattern-pistol
    name: the sealed pattern pistol
    description: This is what all the others were supposed to be like. It has two barrels, and they are parallel.
    level: 12
    cost: 180
    weight: 3
    gun: {calibre: ball, capacity: 2, reliability: 7}
  - id: crossbow
    name: a poacher's crossbow
    keywords: [crossbow, bow]
    description: It makes no more noise than a cough, and folds up to look like a leg of mutton.
    level: 5
    cost: 60
    gun: {calibre: bolt, reliability: 4, damage: 2d6+6, quiet: true}
  - id: blowpipe
    name: a blowpipe
    description: One end is painted red. It is important to remember which, and not to gasp.
    level: 3
    cost: 15
    weight: 1
    gun: {calibre: dart, reliability: 8, damage: 1d3, quiet: true}
  - id: cartridges
    name: a packet of dry cartridges
    keywords: [cartridges, dry, packet]
    description: Each is rolled in a page of sermons, and is bitten off at the text.
    cost: 8
    ammo: {calibre: ball, rounds: 20, reliability: 1, noun: ball}
  - id: damp-cartridges
    name: a packet of damp cartridges
    keywords: [cartridges, damp, packet]
    description: They were salvaged from the marsh, and one has sprouted.
    cost: 2
    ammo: {calibre: ball, rounds: 12, reliability: -1, noun: ball}
  - id: bolts
    name: a bundle of bolts
    description: They are fletched with pheasant, to save a journey.
    cost: 6
    ammo: {calibre: bolt, rounds: 20, noun: bolt}
  - id: darts
    name: a card of darts
    description: They are darning needles with a tuft of thistledown, and feel like a gnat with a purpose.
    cost: 3
    ammo: {calibre: dart, noun: dart, dart: true}
  - id: drowsy-darts
    name: a card of drowsy darts
    description: The points are brown and sticky. Do not hold them in the mouth while loading.
    cost: 15
    ammo: {calibre: dart, noun: dart, dart: true, sleep: 8}

  # Powder.
  - id: charge
    name: a shaped charge
    description: It is a cone of powder in a tin funnel, marked THIS END TOWARDS PROBLEM.
    level: 3
    cost: 8
    explosive: {use: shaped_charge, damage: 2d6+11}
  - id: mine
    name: a pie-dish mine
    keywords: [mine, pie-dish]
    description: The tinker gets the dishes from Mrs Crake, and they are careful about the deliveries.
    level: 6
    cost: 15
    explosive: {use: mine, damage: 3d6+16}
  - id: prentice-mine
    name: an apprentice's mine
    description: It has a quarter charge, and the maker's name and form on the lid.
    level: 1
    cost: 2
    explosive: {use: mine, damage: 2d4+2, hidden: 1}
  - id: examiners-mine
    name: an examiner's mine
    description: It is set, like the papers, to catch those who have done only the reading.
    level: 3
    cost: 6
    explosive: {use: mine, damage: 2d4+2, hidden: 2}
  - id: masters-mine
    name: a Proof Master's mine
    description: Real moss has been trained over it.
    level: 4
    cost: 8
    explosive: {use: mine, damage: 2d4+4, hidden: 3}
  - id: bomb
    name: a round black bomb
    description: Other shapes have been tried, but people did not run. It has a socket for a detonator.
    level: 3
    cost: 8
    explosive: {use: bomb, damage: 2d6+14}
  - id: nail-bomb
    name: a bristling bomb
    description: It looks like a sea urchin and is about as pleasant to step on. It has a socket for a detonator.
    level: 9
    cost: 25
    explosive: {use: bomb, damage: 4d6+26}
  - id: petard
    name: a siege petard
    keywords: [petard, siege, bomb]
    description: The instructions on hoisting have been underlined by a previous owner. It has a socket for a detonator.
    level: 12
    cost: 40
    weight: 8
    explosive: {use: bomb, damage: 5d6+32}
  - id: infernal-machine
    name: an infernal machine
    keywords: [machine, infernal, bomb]
    description: It is a whole keg of the Queen's powder, with a petard for a cork. It has a socket for a detonator.
    level: 15
    cost: 110
    weight: 15
    explosive: {use: bomb, damage: 8d8+60}

  # Attachments.
  - id: detonator
    name: a timed detonator
    description: It is an egg timer with ambitions.
    level: 2
    cost: 4
    attachment: {fits: &bombs [bomb, nail-bomb, petard, infernal-machine], check: attach-detonator, trigger: timed}
  - id: remote-detonator
    name: a remote detonator
    description: A tuning fork listens for the transmitter, and is hardly ever fooled by singing.
    level: 6
    cost: 10
    attachment: {fits: *bombs, check: attach-remote-detonator, modifier: -10, trigger: remote}
  - id: rod
    name: a rod and spring
    description: It cocks the piece again by itself, so that a shot takes a quarter less time.
    level: 5
    cost: 35
    attachment:
      fits: [condemned-pistol, trade-pistol, trued-pistol, musket, rifle, duelling-pistol, pepperbox, pattern-pistol, crossbow]
      check: attach-special
      speed: 25
  - id: extender
    name: a barrel extender
    description: Another foot of barrel adds a fifth to the force of a shot, and a little to the chance of a jam.
    level: 7
    cost: 50
    attachment:
      fits: &firearms [condemned-pistol, trade-pistol, trued-pistol, musket, rifle, duelling-pistol, pepperbox, pattern-pistol]
      check: attach-special
      damage: 20
      reliability: -1
  - id: tube
    name: an x-ray tube
    keywords: [tube, x-ray, xray]
    description: Sighted along a gun, it shows the hidden and the invisible as skeletons, and just where to aim.
    level: 12
    cost: 150
    attachment: {kinds: [gun], check: attach-special-electronic, modifier: -15}
    status: [detect_hidden, detect_invisible]
    bonuses: {hitroll: 2}
  - id: wires
    name: a twist of copper wires
    description: They fire the charge with a spark in place of a flint, and a gun so fitted jams far less.
    level: 3
    cost: 12
    attachment: {fits: *firearms, check: attach-special-electronic, modifier: 20, reliability: 3}

  # What recipes take and make.
  - id: whetstone
    name: a whetstone
    description: It is worn to the shape of a saddle, and will see out any number of blades.
    cost: 1
  - id: file
    name: a gunsmith's file
    description: It removes a thousandth of an inch at a stroke, and puts none back.
    cost: 30
  - id: dubbin
    name: a pot of proofing wax
    keywords: [wax, proofing, pot]
    description: Rubbed into cloth or leather, it sets like a crab.
    cost: 15
  - id: nails
    name: a pound of nails
    description: The tinker does not ask what they are for, but sells very few hammers.
    cost: 5
  - id: poppy
    name: a phial of poppy syrup
    keywords: [syrup, poppy, phial]
    description: The label says TO BE APPLIED TO DARTS, and trails off.
    cost: 10
  - id: vitriol
    name: a carboy of vitriol
    description: It is the approved way to be rid of an unwanted bomb, and then of the carboy.
    cost: 2
  - id: coil
    name: an induction coil
    description: A mile of wire is wound on it, and all of it wants to be somewhere else.
    level: 10
    cost: 90
  - id: scrap-knife
    name: a blunt knife
    keywords: [knife, blunt, dagger]
    description: It has been used for opening paint.
    level: 1
    cost: 1
    weapon: dagger
  - id: ground-knife
    name: a reground knife
    keywords: [knife, reground, dagger]
    description: There is half as much of it, and all of that is edge.
    level: 3
    cost: 2
    weapon: dagger
  - id: keen-hanger
    name: a keen hanger
    keywords: [hanger, sword, keen]
    description: Wearing it is now very nearly enough.
    level: 5
    cost: 34
    weapon: sword
  - id: waxed-jerkin
    name: a waxed jerkin
    description: It has to be climbed into, but the 7 has come up beautifully.
    kind: armour
    wear: body
    level: 5
    cost: 25
  - id: waxed-coat
    name: a waxed buff coat
    description: Points skid off it, and so does the wearer, from chairs.
    kind: armour
    wear: body
    level: 10
    cost: 65
    resists: cold
  - id: wind-up-lamp
    name: a wind-up lamp
    keywords: [lamp, wind-up, lantern]
    description: It strikes its own flint forty times a second for ever, and now and then says 'Quack'.
    level: 5
    cost: 50
    light: -1
  - id: galvanic-cutlass
    name: a galvanic cutlass
    keywords: [cutlass, sword, galvanic]
    description: A second line has been added to the manual on the guard. It reads REALLY, THIS END.
    level: 13
    cost: 200
    weapon: {class: sword, flags: [shocking]}

  # Things to open.
  - id: bin
    name: the scrap bin
    line: The scrap bin stands at the end of the bench.
    description: Most of the works' best ideas have been in here at least once.
    flags: [fixed]
    container: 50
  - id: rack
    name: a loan rack
    line: A loan rack stands by the firing step.
    description: Nothing has ever been stolen from it twice by the same person.
    flags: [fixed]
    container: 50
  - id: caddy
    name: a tea caddy
    line: A tea caddy is screwed to a post.
    description: Its lock is meant to keep out a housemaid who is not really trying.
    flags: [fixed]
    container: {capacity: 5, lid: {state: locked, pick: -15, smash: 5}}
  - id: musical-box
    name: a musical box
    line: A musical box ticks on a pedestal.
    description: It plays a little more of a gavotte for each lever lifted, and starts again at any mistake.
    flags: [fixed]
    container: {capacity: 5, lid: {state: locked, flags: [clockwork, bashproof], pick: -20}}
  - id: cupboard
    name: a deal cupboard
    line: A deal cupboard stands here, flinching.
    description: The lock is excellent. It is held on by two short screws.
    flags: [fixed]
    container: {capacity: 30, lid: {state: locked, pick: 40, smash: 5}}
  - id: nailed-crate
    name: a nailed crate
    line: A nailed crate has been entered by a maker who does not hold with keyholes.
    description: There is a gap under the lid, just the width of a crowbar.
    flags: [fixed]
    container: {capacity: 50, lid: {state: locked, flags: [pickproof], smash: 25}}
  - id: lunch-tin
    name: the staff's lunch tin
    keywords: [tin, lunch]
    line: The staff's lunch tin is chained to the wall, open.
    description: A note in the lid says, IF YOU HAVE GOT THIS FAR YOU MAY AS WELL.
    flags: [fixed]
    container: 20
  - id: trunk
    name: a cabin trunk
    line: A cabin trunk stands here, smelling of matches.
    description: It is labelled NOT WANTED ON VOYAGE, with feeling.
    flags: [fixed]
    container: {capacity: 50, lid: {state: closed, trap: {kind: explosion, level: 1, damage: 2d4}}}
  - id: hatbox
    name: a hatbox
    line: A hatbox hums quietly on a stand.
    description: The ribbon is copper, and all the dust near it is standing on end.
    flags: [fixed]
    container: {capacity: 10, lid: {state: closed, trap: {kind: shock, level: 1, damage: 2d4}}}
  - id: valise
    name: a valise
    line: A valise has been left here, as if by accident.
    description: It looks entirely innocent, and must have taken weeks.
    flags: [fixed]
    container: {capacity: 20, lid: {state: closed, trap: {kind: alarm, level: 1}}}
  - id: candlestick
    name: a plated candlestick
    line: A plated candlestick stands on the floor, asking to be picked up.
    description: It has been blown out more thoroughly than most.
    kind: treasure
    cost: 10
    trap: {kind: explosion, level: 2, damage: 2d4}
  - id: pay-chest
    name: the pay chest
    line: The pay chest sits in the exact middle of the field.
    description: No wages have been drawn from it since it was put here, and the books have never looked better.
    flags: [fixed]
    container: {capacity: 50, lid: {state: locked, pick: 10, smash: 20}}
  - id: deed-box
    name: a japanned deed box
    line: A japanned deed box is bolted under the clock.
    description: It is marked SUGGESTIONS, and is warm to the touch.
    flags: [fixed]
    container:
      capacity: 20
      lid: {state: locked, pick: 5, smash: 20, trap: {kind: explosion, level: 2, damage: 3d6+2}}
  - id: cabinet
    name: a steel cabinet
    line: A steel cabinet holds the patterns too good for glass.
    description: It is the sealed pattern of a cabinet. A wire runs from it to the Curator's ear.
    flags: [fixed]
    container:
      capacity: 50
      lid: {state: locked, flags: [clockwork], pick: 10, smash: 50, trap: {kind: alarm, level: 3}}
  - id: safe
    name: the Ordnance safe
    line: The Ordnance safe fills the end wall.
    description: It was proved upstairs for eleven days. The gravel in the lock court is mostly the tools.
    flags: [fixed]
    container:
      capacity: 200
      lid: {state: locked, pick: 50, smash: 100, trap: {kind: shock, level: 4, damage: 4d6+10}}

  # What is in them.
  - id: vault-key
    name: the Inspector General's key
    keywords: [key, inspector, vault]
    description: It is worn quite smooth, from being polished in readiness.
    kind: key
  - id: winding-key
    name: a winding key
    description: It is shaped like a butterfly, and is still turning.
    kind: key
  - id: float
    name: the tea money
    keywords: [money, coins, gold]
    description: There is a button in it.
    gold: 6
  - id: back-pay
    name: thirty years' back pay
    keywords: [pay, coins, gold]
    description: It is less than one would think.
    gold: 40
  - id: reserve
    name: the contingency fund
    keywords: [fund, coins, gold]
    description: Nothing that has happened so far was felt to be a contingency.
    gold: 200
  - id: goggles
    name: a pair of proof goggles
    description: They leave the wearer with two clean circles and, usually, two eyes.
    kind: armour
    wear: head
    level: 5
    bonuses: {wisdom: 1}
  - id: sappers-boots
    name: a pair of sapper's slippers
    description: They are felt, with a separate compartment for each toe to think in.
    kind: armour
    wear: feet
    level: 6
    bonuses: {dexterity: 1}
  - id: yardstick
    name: the standard yard
    keywords: [yard, standard, staff]
    line: The standard yard rests on two hooks, a little too invitingly.
    description: It is bronze, with gold studs. Whatever is hit with it has been hit from exactly three feet.
    level: 10
    weapon: staff
    bonuses: {hitroll: 2}
    trap: {kind: shock, level: 3, damage: 3d6+4}
  - id: governor
    name: a flyball governor
    keywords: [governor, flyball, flail]
    description: The harder it is swung, the more it tries to calm things down.
    level: 12
    weapon: flail
    bonuses: {damroll: 2}
  - id: chronometer
    name: the Ordnance chronometer
    keywords: [chronometer, watch]
    description: It is so accurate that the wearer has slightly more time than other people.
    kind: jewellery
    wear: wrist
    level: 12
    flags: [magical, humming]
    bonuses: {dexterity: 1, wisdom: 1}

# No result sells for more than its parts cost in a shop.
recipes:
  - {kind: destruction, giver: vitriol, receiver: bomb}
  - {kind: destruction, giver: vitriol, receiver: prentice-mine}
  - {kind: combine, giver: picks, receiver: picks}
  - {kind: combine, giver: crowbar, receiver: crowbar}
  - {kind: combine, giver: repair-kit, receiver: repair-kit}
  - {kind: treat-armour, giver: dubbin, receiver: harbour:jerkin, results: [waxed-jerkin]}
  - {kind: treat-armour, giver: dubbin, receiver: harbour:buff-coat, results: [waxed-coat]}
  - {kind: explosive, giver: nails, receiver: bomb, results: [nail-bomb]}
  - {kind: explosive, giver: marsh:keg, receiver: petard, results: [infernal-machine]}
  - {kind: easy, giver: poppy, receiver: darts, results: [drowsy-darts]}
  - {kind: electronic, giver: marsh:mainspring, receiver: harbour:lantern, results: [wind-up-lamp], modifier: 15}
  - {kind: electronic, giver: coil, receiver: harbour:cutlass, results: [galvanic-cutlass]}
  - {kind: use-item, giver: whetstone, receiver: scrap-knife, results: [ground-knife]}
  - {kind: use-item, giver: whetstone, receiver: harbour:hanger, results: [keen-hanger]}
  - {kind: use-item-hard, giver: file, receiver: trade-pistol, results: [trued-pistol], modifier: 0}
  - {kind: use-item-hard, giver: file, receiver: musket, results: [rifle]}
