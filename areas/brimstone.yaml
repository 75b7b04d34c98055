# yaml-language-server: $schema=area.schema.json
# A descent in terraces, round and down the crater. The Contract is posted clause by clause along the way.
name: Brimstone
credits: Fivefold
min_level: 188
max_level: 202
recall: skyway:square
reset_message: The mountain clears its throat, and the shift changes.

rooms:
  # The rim and the village.
  - id: buckets
    name: The Bucket Head
    description: >-
      The ore buckets swing in from the east, tip, and go back for more. Everything is yellow: the
      ground, the ropes, the sparrows. West, an arch has been built over the path so that nobody can
      say they did not pass under the <bold>Contract</>.
    terrain: mountain
    flags: [lit, safe, no_mob]
    exits:
      east: skyway:west-stage
      west: arch
    details:
      - keywords: [contract]
        text: >-
          'BETWEEN the people of Lower Fume, who are hungry, AND the Party of the Second Part, who
          is below: they may take the sulphur, and he shall not get up.' It goes on for ninety
          clauses.

  - id: arch
    name: The Arch of the Preamble
    description: >-
      The word WHEREAS is cut overhead in letters a yard high. It was all meant kindly at the time,
      and the first few lines can be read by a child. A street begins to the west, the buckets are
      east, and the spoil tips slide away south.
    terrain: mountain
    exits:
      west: street
      south: tips
    mobs: [{mob: canary, count: 2}]

  - id: tips
    name: The Spoil Tips
    description: >-
      Grey heaps smoulder in the rain. Women used to glean here for the bits that had been missed,
      until it was found that Clause 31 covers those. The arch is north, and a path picks its way
      west.
    terrain: mountain
    exits:
      west: vines
    mobs: [{mob: ashling, count: 3}]

  - id: vines
    name: The Black Vineyard
    description: >-
      Each vine crouches in its own pit of cinders behind its own small wall. The wine is the best
      in the world, and that is why people have always come back, after every time. Paths go east to
      the tips and north to the street.
    terrain: mountain
    exits:
      north: street
    mobs: [ashling, canary]
    items: [grapes]

  - id: street
    name: Lower Fume
    description: >-
      One street, with no brass on any door, since it would be black by noon. People here cough
      before they speak, as others say 'well'. The arch is east and the rim west; a kitchen stands
      open to the north, and vines grow to the south.
    terrain: mountain
    flags: [lit, safe, no_mob]
    exits:
      north: kitchen
      west: rim
    items: [pump]

  - id: kitchen
    name: Mother Orpiment's Kitchen
    description: >-
      There is no fire. The pot sits on a crack in the floor, and bread is buried overnight in the
      yard. Seven caps hang by the south door, and she lays the table for one.
    terrain: inside
    flags: [lit, safe, no_mob]
    mobs: [mother]
    items: [bread]
    details:
      - keywords: [caps]
        text: They go down in size. The smallest was taken under Clause 58, as interest.

  - id: rim
    name: The Rim
    description: >-
      The ground stops, and there is a mile of air with a red thread at the bottom. Terraces go
      round and down inside like the seats of a theatre, all facing the one performer. The village
      is east, the weigh-house north, a shrine west along the lip, and the steps go down.
    terrain: mountain
    exits:
      north: weigh
      west: shrine
      down: first
    mobs: [carrier]

  - id: weigh
    name: The Weigh-House
    description: >-
      Clause 7: 'For each load, a fair price.' Clause 7a defines 'load', and 7b 'fair', and by 7k
      the carrier generally owes something. The scales are honest, which is the cruel part; the rim
      is south.
    terrain: inside
    mobs: [{mob: tally, count: 3}]

  - id: shrine
    name: The Throwing Place
    description: >-
      Before there were lawyers, people came here once a year and threw in a cheese. Nothing was
      promised on either side, and the arrangement lasted two thousand years. The lip runs back
      east, and on west to a hut.
    terrain: mountain
    exits:
      west: hut
    mobs: [canary]

  - id: hut
    name: The Observatory
    description: >-
      A bowl of quicksilver stands on a pillar, and an observer used to write down whenever it
      shivered. His last volume remarks that the tremors are exactly those of someone with an itch
      who is trying not to scratch. He was dismissed by the east door.
    terrain: inside

  # The first terrace: the works.
  - id: first
    name: The Carriers' Steps
    description: >-
      Twice a day each of them comes up here with two baskets on a pole, and twice his own weight in
      the baskets. The stone has been worn into cups, and so have the shoulders. The terrace runs
      north and west.
    terrain: mountain
    flags: [lit]
    exits:
      north: pipes
      west: rest
    mobs: [{mob: carrier, count: 2}]

  - id: pipes
    name: The Pipes
    description: >-
      Clay pipes are cemented over the vents, and the smoke sweats in them and dribbles out red as
      blood. It turns orange as it crawls, and by your feet it is primrose. The steps are south and
      the breaking floor north.
    terrain: mountain
    flags: [lit]
    exits:
      north: breaking
    mobs: [{mob: fumarole, count: 2}]

  - id: breaking
    name: Three Blows and Out
    description: >-
      Men with wet rags in their teeth run into the smoke, strike three blows with a bar, and run
      out. Clause 12 allows them the air free of charge. The ledge leads south and west.
    terrain: mountain
    flags: [lit]
    exits:
      west: flowers
    mobs: [{mob: breaker, count: 3}]

  - id: flowers
    name: The Flower Chamber
    description: >-
      In this brick vault the vapour settles as a bloom so fine that a footstep brings it down like
      pollen. It is the loveliest thing in the mountain, and goes to make gunpowder and ointment in
      equal parts. Doors open east and west.
    terrain: inside
    flags: [lit]
    exits:
      west: moulds
    mobs: [{mob: moth, count: 2}]
    items: [flowers-of]

  - id: moulds
    name: The Roll Shop
    description: >-
      Wet wooden moulds stand in racks, and the sticks that come out of them crackle when held in a
      warm hand. Every match in the lowlands starts here. Go east for the flowers, or south along
      the far wall.
    terrain: inside
    flags: [lit]
    exits:
      south: blue
    mobs: [moth, breaker]
    items: [splints]

  - id: blue
    name: The Blue Falls
    description: >-
      Here it has caught light, and pours over the ledge in a slow, silent, violet-blue cascade.
      Couples from the village come down to look, when they have breath. The terrace goes north and
      south behind the flame.
    terrain: mountain
    flags: [lit]
    exits:
      south: stair
    mobs: [{mob: wisp, count: 3}]

  - id: stair
    name: The Second Stair
    description: >-
      A board says that beyond this point the Company's writ ends and the Other Party's begins. It
      is hard to see any change in the management. Ledges lead north and east, and the stair goes
      down.
    terrain: mountain
    flags: [lit]
    exits:
      east: rest
      down: counter
    mobs: [fumarole]

  - id: rest
    name: The Resting Stone
    description: >-
      A shelf at shoulder height lets a carrier take the weight off without setting it down, for he
      would never get it up again. It is polished like a pew. The steps are east and the second
      stair west.
    terrain: mountain
    flags: [lit]
    mobs: [steward]
    details:
      - keywords: [shelf, stone]
        text: >-
          Under the lip, where the tallymen do not look, someone has scratched: HAS ANYBODY ACTUALLY
          READ IT

  # The second terrace: chambers.
  - id: counter
    name: The Front Office
    description: >-
      A mahogany counter has been let into the lava, with a bell on it too hot to ring. When the
      Contract was signed there was no staff at all. Passages run north and east between the
      pigeonholes, and the stair is up.
    terrain: cave
    flags: [lit]
    exits:
      north: copying
      east: waiting
    mobs: [usher, imp]

  - id: copying
    name: The Engrossing Room
    description: >-
      Imps sit in rows, copying with their tails on to sheets of slate. Each copy comes out one word
      longer than the last, and each is binding. The aisle runs north and south.
    terrain: cave
    flags: [lit]
    exits:
      north: small
    mobs: [{mob: imp, count: 2}]

  - id: small
    name: The Small Print
    description: >-
      The writing goes on over the walls, dwindling, until it is only a greyness, and then a sort of
      itch. It gets into the folds of your clothes. Feel your way south or east.
    terrain: cave
    flags: [lit]
    exits:
      east: definitions
    mobs: [{mob: print, count: 3}]

  - id: definitions
    name: The Hall of Definitions
    description: >-
      Words are brought here and stretched. 'Reasonable' is on the rack at present, and 'temporary'
      has been got out to three hundred years. Arches lead west and east, and a wicket north.
    terrain: cave
    flags: [lit]
    exits:
      east: schedule
      north: {to: sureties, door: {name: iron wicket, state: locked, key: seal-key}}
    mobs: [{mob: advocate, count: 2}]

  - id: sureties
    name: The Sureties
    description: >-
      A man and six boys sit on a bench with tickets round their necks, not harmed, not older,
      waiting to be redeemed. The smallest has been told that it will not be long. The wicket is
      south.
    terrain: cave
    flags: [lit, safe, no_mob]
    mobs: [surety]

  - id: schedule
    name: The Schedule of Dilapidations
    description: >-
      Here are the things that he has been charged for: a town in plaster casts, a dog, a loaf with
      the baker's thumb in it. They are shown to him whenever he stirs. The gallery goes west and
      south.
    terrain: cave
    flags: [lit]
    exits:
      south: kennel
    mobs: [{mob: cast, count: 3}]
    details:
      - keywords: [loaf, dog, casts]
        text: The labels are angled downward, so as to be read from below.

  - id: kennel
    name: The Bailiffs' Kennel
    description: >-
      Chains as thick as thighs run into holes in the wall, and the holes pant. Over each is a list
      of what it has taken, beginning with clocks and ending with doors. Pass north or south, down
      the exact middle, or east to see the takings.
    terrain: cave
    flags: [lit]
    exits:
      south: hole
      east: pound
    mobs: [{mob: hound, count: 3}]

  - id: pound
    name: The Pound
    description: >-
      Cradles, fiddles and front doors are heaped to the roof, slowly charring. None of it is ever
      sold. The point was that somebody else should not have it; the kennel is west.
    terrain: cave
    flags: [lit]

  - id: hole
    name: The Foot of Page Ninety
    description: >-
      The floor is one great slab of text, and ends in two marks: a row of crosses, and a scorch.
      Beside the scorch a shaft goes down. Passages lead north and west, and in the east wall the
      letter O of a <bold>proviso</> is strangely deep.
    terrain: cave
    flags: [lit]
    exits:
      west: waiting
      down: tube
      east: {to: loophole, door: {name: loophole, keywords: [loophole, proviso], flags: [secret]}}
    mobs: [bailiff]
    details:
      - keywords: [proviso, letter]
        text: >-
          'PROVIDED ALWAYS'. The first O is a loophole, and would open to the east for anyone who
          breathed in.

  - id: loophole
    name: Through the Loophole
    description: >-
      Nothing in here is covered. It is cool, a fern is growing, and the drafting imps come in one
      at a time to sit and mean what they say. Squeeze back west.
    terrain: cave
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    items: [fern-ring, cool-water]

  - id: waiting
    name: The Appeals Room
    description: >-
      Any carrier may appeal, in person, during working hours, provided that he is not absent from
      work. The benches are as good as new. The office is west and the last page east.
    terrain: cave
    flags: [lit]
    mobs: [{mob: bailiff, count: 2}]

  # The throat.
  - id: tube
    name: The Lava Tube
    description: >-
      The rock ran out from under its own skin and left a tunnel, ribbed like the roof of a dog's
      mouth. There is no more writing. The shaft is up, and the tube winds west.
    terrain: cave
    flags: [lit]
    exits:
      west: glass
    mobs: [{mob: salamander, count: 2}]

  - id: glass
    name: The Obsidian Gallery
    description: >-
      Black mirrors lean on every side, and in each you look like someone who would sign. The edges
      are thinner than sight. Walk east or west with your elbows in, or north where something golden
      is blowing about.
    terrain: cave
    flags: [lit]
    exits:
      west: lake
      north: hair
    mobs: [{mob: shard, count: 3}]

  - id: hair
    name: The Combings
    description: >-
      Glass spun by the wind has drifted here in long blond hanks. Birds that nest in it hatch with
      a cough and a spark. The gallery is south.
    terrain: cave
    flags: [lit]
    mobs: [salamander, canary]
    items: [{item: casket, contains: [spun-cloak, wand]}]

  - id: lake
    name: The Vitriol Lake
    description: >-
      It is the tender turquoise of a baby's blanket, and a boat put on it lasts a count of forty.
      The shore can be followed east or north, and pumice has been heaped into a causeway to the
      west.
    terrain: cave
    flags: [lit]
    exits:
      north: mud
      west: island
    mobs: [{mob: vitriol, count: 2}]

  - id: island
    name: The Sounding Island
    description: >-
      The Company once sent a man here to take the lake's temperature. His notebook is on a rock,
      with his spectacles on top to keep the place, and the last entry is 'Brisk.' Go back east
      while the causeway lasts.
    terrain: cave
    flags: [lit]
    mobs: [vitriol]
    items: [spectacles]

  - id: mud
    name: The Mud Pots
    description: >-
      Grey mouths open in the floor, say 'but', and close. It is the only objection that has ever
      been lodged. Firm ground runs north and south.
    terrain: cave
    flags: [lit]
    exits:
      north: bombs
    mobs: [{mob: bomb, count: 2}]

  - id: bombs
    name: The Bomb Nursery
    description: >-
      Gobbets of lava are tossed up here and caught again, until they have a crust and a good spin
      on them. There is a great stock in hand, each chalked with the name of a house in Lower Fume.
      The way is south or east.
    terrain: cave
    flags: [lit]
    exits:
      east: organ
    mobs: [bomb]

  - id: organ
    name: The Basalt Organ
    description: >-
      Six-sided columns go up out of sight, and the draught sounds them in a chord that you feel in
      your fillings. Listen: it swells and sinks, about four times a minute, like something else you
      know. A way leads west, another east, and broken columns step down.
    terrain: cave
    flags: [lit]
    exits:
      east: deeds
      down: anteroom
    mobs: [{mob: drake, count: 2}]

  - id: deeds
    name: The Deed Room
    description: >-
      One shelf, cut for one document, and a great deal of empty space kept warm. Whatever used to
      lie here has left a clean patch no bigger than a hand. The organ is west.
    terrain: cave
    flags: [lit]
    mines: squib
    mobs: [drake]
    items: [{item: deed-box, contains: [breastplate, codicil-gun]}]

  # The Party of the Second Part.
  - id: anteroom
    name: Chambers
    description: >-
      Carpet, at this depth, woven of stone wool. Somebody has done very well out of being in the
      middle, and has hung the walls with pictures of himself shaking hands with both sides. Stairs
      go up, and doors south and west.
    terrain: cave
    flags: [lit]
    exits:
      south: clerks
      west: {to: study, door: {name: baize door}}
    mobs: [partner]

  - id: study
    name: The Notary's Study
    description: >-
      The desk is a single ruby, and the blotter has never been needed. From one speaking tube he
      tells the village what the mountain demands, and from the other he tells the mountain what the
      village thinks of it. The door is east.
    terrain: cave
    flags: [lit]
    mobs: [notary]
    details:
      - keywords: [tubes, tube]
        text: Neither is connected to anything. He does both voices.

  - id: clerks
    name: The Partners' Corridor
    description: >-
      Brass plates line the walls: Scoria, Scoria, Tuff and Scoria. The carpet stops short of the
      south end, where nobody from the firm has been in a century. Chambers are north.
    terrain: cave
    flags: [lit]
    exits:
      south: crust
    mobs: [{mob: partner, count: 2}]

  - id: crust
    name: The Crust
    description: >-
      Black plates shift underfoot, with scarlet in the joints. Keep moving, north or east, and do
      not smell your boots.
    terrain: cave
    flags: [lit]
    exits:
      east: hand
    mobs: [{mob: magma, count: 2}]

  - id: hand
    name: The Five Ridges
    description: >-
      You climb over one long smooth ridge, and another, and three more, the last of them shorter
      and set apart. It has a nail. The crust is west, and a slope that you would rather not name
      goes down.
    terrain: cave
    flags: [lit]
    exits:
      down: pillow
    mobs: [magma]

  - id: pillow
    name: The Bedside
    description: >-
      The heat is like a wall, and comes and goes. Pins have been driven in all along the edge of
      something, thousands, each with a ribbon and a seal. The ridges are up, the voice is south,
      and to the east something has been squeezed out of him.
    terrain: cave
    flags: [lit]
    exits:
      south: face
      east: temper
    mobs: [{mob: cramp, count: 2}]

  - id: temper
    name: Three Hundred Years of Lying Still
    description: >-
      He promised not to get up, and he has not. But it has to go somewhere, and it has collected in
      this chamber, pacing. The only way out is west, and it is nearer to it than you are.
    terrain: cave
    flags: [lit]
    mobs: [wrath]

  - id: face
    name: The Party of the Second Part
    description: >-
      An eye opens in the wall, as big as a millpond and the colour of a banked fire. It is anxious.
      It has been told every day for three centuries that the little people are still angry, and it
      tries to breathe shallowly, so as not to singe you on your way north.
    terrain: cave
    flags: [lit, safe, no_mob]
    mobs: [mountain]

mobs:
  - id: mother
    name: Mother Orpiment
    line: Mother Orpiment is darning a sock that nobody has worn out.
    description: She borrowed for a funeral, once, and it has been compounding since.
    level: 190
    flags: [sentinel, protected]
    sex: female

  - id: steward
    name: Jory Realgar
    line: Jory Realgar leans his load on the stone, and moves his lips.
    description: >-
      He is teaching himself to read from the clauses, one a trip, and has begun to notice things.
    level: 195
    flags: [sentinel, protected]
    sex: male

  - id: surety
    name: the smallest surety
    line: The smallest surety swings his legs.
    description: His ticket says LOT 7.
    level: 10
    flags: [sentinel, protected]
    sex: male

  - id: mountain
    name: the Mountain
    line: The Mountain is keeping very still.
    description: He turned over in his sleep once, before he knew that anyone was there.
    level: 260
    flags: [sentinel, protected]
    sex: male
    chatter:
      - $n whispers 'Are they all right, up there? Did the vines come back?'

  - id: usher
    name: an usher imp
    line: An usher imp bars the way with a clipboard of slate.
    description: It has a form for every answer but the true one.
    level: 195
    flags: [sentinel, protected]
    questioner:
      question: $n asks 'Are you a party to the Contract, or his heir or assign?'
      wisdom: 70
      leadership: 60
      truth: $n writes down 'Third party', and loses interest in $N.
      believed: {message: '$n bows, and pays $N a small sum on account.', gold: 300}
      exposed: {message: $n charges $N for the consultation., gold: -150}

  - id: canary
    name: a brimstone canary
    line: A brimstone canary is singing bass.
    description: Its forebears were brought to give warning of bad air, and acquired a taste for it.
    level: 188
    flags: [sentinel]
    attack: {noun: peck, harm: pierce}
    status: flying
    immune: poison
    recruit_chance: 30

  - id: ashling
    name: an ashling
    line: An ashling gets up out of the tip, and most of it stays up.
    description: It is warm in the middle and wants to be held.
    level: 189
    flags: [sentinel]
    attack: {noun: smother, harm: fire}
    resists: fire
    skills: [dirt kicking]
    carries: [clogs]

  - id: carrier
    name: a smoke-mad carrier
    line: A smoke-mad carrier will not give way on the path.
    description: His teeth have dissolved. He thinks that you have come for the baskets.
    level: 190
    flags: [sentinel]
    sex: male
    skills: [bash]
    wears: [yoke]

  - id: tally
    name: a tallyman
    line: A tallyman is deducting something.
    description: He was a carrier, and will do anything not to be one again.
    level: 191
    flags: [sentinel]
    sex: male
    alignment: -300
    skills: [trip]
    wears: [spindle]

  - id: fumarole
    name: a fumarole
    line: A fumarole has come off its pipe.
    description: It is a shriek with a smell round it.
    level: 192
    flags: [sentinel]
    attack: {noun: scald, harm: fire}
    immune: poison
    behaviours: [breath_gas]

  - id: breaker
    name: a crust-breaker
    line: A crust-breaker charges out of the smoke with his eyes shut.
    description: He strikes three times at whatever is there.
    level: 192
    flags: [sentinel]
    attack: {noun: bar, harm: bash}
    sex: male
    skills: [second attack]
    carries: [rags]

  - id: moth
    name: a brimstone moth
    line: A brimstone moth is looking for a flame worthy of it.
    description: Do not let it rub its legs together.
    level: 193
    flags: [sentinel]
    attack: {noun: dust, harm: poison}
    status: flying
    vulnerable: fire
    skills: [sleep]

  - id: wisp
    name: a blue flame
    line: A blue flame comes over the ground like a spilt drink.
    description: By day it cannot be seen at all, and is known by the hopping.
    level: 193
    flags: [sentinel]
    attack: {noun: lick, harm: fire}
    immune: fire
    vulnerable: cold
    carries: [blue-lamp]

  - id: imp
    name: an engrossing imp
    line: An engrossing imp dips its tail.
    description: It is paid by the word, hereinafter, heretofore and notwithstanding.
    level: 194
    flags: [sentinel]
    attack: {noun: nib, harm: pierce}
    resists: fire
    alignment: -500
    skills: [curse]
    recruit_chance: 25
    carries: [quill]

  - id: print
    name: a swarm of small print
    line: A swarm of small print rises with a whine.
    description: You should have looked at it more closely before now.
    level: 195
    flags: [sentinel]
    attack: {noun: stipulation, harm: pierce}
    resists: slash
    skills: [blindness]

  - id: advocate
    name: a devil's advocate
    line: A devil's advocate would just like to put the other side.
    description: It does not necessarily believe in disembowelling you.
    level: 195
    flags: [sentinel]
    attack: {noun: point, harm: pierce}
    alignment: -700
    behaviours: [cast_mage]
    carries: [wig, seal-key]

  - id: cast
    name: a plaster citizen
    line: A plaster citizen has one arm over its face.
    description: It is the shape of a hole where somebody was. The firm has had several copies made.
    level: 196
    flags: [sentinel, undead]
    attack: {noun: embrace, harm: bash}
    immune: poison

  - id: hound
    name: a distraining hound
    line: A distraining hound is valuing your boots.
    description: By law it must leave you a bed and the tools of your trade.
    level: 197
    flags: [sentinel]
    attack: {noun: seizure, harm: pierce}
    resists: fire
    skills: [disarm]

  - id: bailiff
    name: a horned bailiff
    line: A horned bailiff has its hoof in the door.
    description: It takes no pleasure in this, having had its pleasure taken in lieu.
    level: 197
    flags: [sentinel]
    alignment: -600
    skills: [bash]
    carries: [bracers]

  - id: salamander
    name: a salamander
    line: A salamander is shivering in the draught.
    description: Anything under red heat gives it chilblains.
    level: 198
    flags: [sentinel]
    attack: {noun: bite, harm: fire}
    immune: fire
    vulnerable: cold
    recruit_chance: 20

  - id: shard
    name: an obsidian likeness
    line: An obsidian likeness steps out of the wall with your walk.
    description: It is you, with every edge that you ever thought better of.
    level: 198
    flags: [sentinel]
    attack: {noun: edge, harm: slash}
    vulnerable: bash
    skills: [parry]
    carries: [flake]

  - id: vitriol
    name: a vitriol nymph
    line: A vitriol nymph says that the water is lovely.
    description: Everything she says takes the skin off.
    level: 199
    flags: [sentinel]
    attack: {noun: remark, harm: acid}
    sex: female
    immune: acid
    skills: [acid blast]

  - id: bomb
    name: a lava bomb
    line: A lava bomb spins on its point, humming.
    description: It is addressed to No. 4, but will take a message.
    level: 199
    flags: [sentinel]
    attack: {noun: impact, harm: fire}
    resists: fire
    skills: [charge]

  - id: drake
    name: a basalt drake
    line: A basalt drake unfolds, in hexagons.
    description: It cooled slowly and has never been hurried since.
    level: 200
    flags: [sentinel]
    attack: {noun: claw, harm: slash}
    immune: fire
    behaviours: [breath_fire]

  - id: partner
    name: a junior partner
    line: A junior partner starts a small clock on seeing you.
    description: The horns are worn short in the profession.
    level: 200
    flags: [sentinel]
    attack: {noun: fee, harm: negative}
    alignment: -800
    skills: [energy drain]
    carries: [fob]

  - id: magma
    name: a gout of magma
    line: A gout of magma heaves up between the plates.
    description: It is only sweat.
    level: 201
    flags: [sentinel]
    attack: {noun: splash, harm: fire}
    immune: fire
    vulnerable: cold
    skills: [fireball]

  - id: cramp
    name: a cramp
    line: A cramp knots and unknots in the rock.
    description: Down here it is a twinge. In the lowlands it has a name and a date.
    level: 201
    flags: [sentinel]
    attack: {noun: spasm, harm: bash}
    skills: [earthquake]

  - id: notary
    name: Mr Scoria the notary
    line: Mr Scoria the notary caps his pen.
    description: >-
      He was passing when a frightened village and a sorry mountain needed someone to write down one
      sentence. He acts for both.
    level: 202
    flags: [sentinel]
    attack: {noun: clause, harm: fire}
    sex: male
    challenge: 204
    alignment: -1000
    immune: [fire, charm]
    behaviours: [cast_mage]
    wears: [pen]
    carries: [original, pledge]
    script: |
      def on_fight(me, foe):
          if me.health < 50 and not recall("served") and not find("brimstone:imp"):
              remember("served", True)
              say("I think that we had better have this in writing.")
              echo("An imp drops out of the ceiling with its tail already wet.")
              load_mob("imp")

      def on_death(me, killer):
          echo("All through the mountain, small print lets go of the walls and falls like soot.", "area")

  - id: wrath
    name: the Eruption
    line: The Eruption turns at the end of its chamber, and has someone to happen to.
    description: It is three hundred years overdue and has been going over what it will say.
    level: 202
    flags: [sentinel, aggressive]
    attack: {noun: blast, harm: fire}
    challenge: 204
    immune: [fire, poison, charm]
    vulnerable: cold
    behaviours: [breath_fire]
    carries: [maul, heart]

items:
  - id: pump
    name: the village pump
    line: The village pump steams gently.
    description: It tastes of eggs and is good for the joints.
    flags: [fixed]
    kind: fountain
  - id: casket
    name: a pumice casket
    line: A pumice casket is half buried in the glass.
    description: It would float, if there were anything safe to float it on.
    flags: [fixed]
    container: {capacity: 30, lid: locked}
  - id: deed-box
    name: a japanned deed box
    line: A japanned deed box is marked WITHOUT PREJUDICE.
    description: There is a penalty clause wired to the hasp.
    flags: [fixed]
    container: {capacity: 50, lid: {state: locked, key: seal-key, trap: {kind: explosion, level: 5}}}
  - id: squib
    name: a penalty clause
    description: It takes effect on being stepped over.
    level: 120
    explosive: {use: mine, hidden: 4}
  - id: grapes
    name: a bunch of cinder grapes
    description: Canaries and imps will do a good deal for one.
    food: 16
    cost: 5
  - id: bread
    name: a buried loaf
    description: The crust is black, and a salamander would call it underdone.
    food: 28
    cost: 6
  - id: seal-key
    name: a key of red wax
    description: It is good for any door that respects a seal.
    kind: key
  - id: original
    name: the original Contract
    description: >-
      It is a roof tile, and has one line on it. 'He is sorry, and they may have the yellow stuff.'
    kind: other
    cost: 0
    keywords: [original, contract, tile]
  - id: pledge
    name: a bundle of seven pledges
    description: The sum first lent was four shillings.
    kind: other
    cost: 0
    keywords: [bundle, pledges]
  - id: flowers-of
    name: a scoop of flowers of sulphur
    description: Dip a splint in it and you would have something.
    level: 40
    kind: treasure
  - id: splints
    name: a bundle of pine splints
    description: They have not been tipped yet.
    level: 20
    kind: treasure
  - id: match
    name: an everlasting match
    description: It strikes anywhere, and stays struck.
    level: 192
    bonuses: {hitroll: 4, hp: 40}
    light: -1
  - id: clogs
    name: a pair of pumice clogs
    description: They give about a minute's notice.
    level: 189
    kind: armour
    wear: feet
    bonuses: {hp: 65, moves: 80}
  - id: yoke
    name: a carrier's shoulder pad
    description: It has taken the shape of three generations.
    level: 190
    kind: armour
    wear: arms
    bonuses: {strength: 2, hp: 60}
  - id: spindle
    name: a tally spike
    description: A good many hopes have been filed on it.
    level: 191
    weapon: dagger
    keywords: [tally, spike, dagger]
    bonuses: {hitroll: 7, damroll: 3}
  - id: rags
    name: a pair of crusted hand-rags
    description: They have set as hard as the thing that they were to protect against.
    level: 192
    kind: armour
    wear: hands
    bonuses: {hitroll: 6, damroll: 8}
  - id: blue-lamp
    name: a tame blue flame
    description: It follows at the shoulder, and makes everyone look dead.
    level: 193
    kind: jewellery
    wear: float
    bonuses: {mana: 90}
  - id: quill
    name: an imp's shed nib
    description: Spells written with it are very hard to get out of.
    level: 194
    kind: treasure
    wear: hold
    bonuses: {mana: 95, intelligence: 1}
  - id: wig
    name: a stone-wool wig
    description: It is cleaned by putting it in the fire.
    level: 195
    kind: armour
    wear: head
    bonuses: {mana: 70, saves: 4}
  - id: fern-ring
    name: a ring of exemption
    description: The foregoing does not apply to the wearer.
    level: 196
    kind: jewellery
    wear: finger
    bonuses: {hp: 70, saves: 6}
  - id: cool-water
    name: a cup of plain cold water
    description: There are no conditions.
    level: 196
    kind: potion
    magic: {spells: [restoration]}
  - id: bracers
    name: a bailiff's cuff
    description: It is used for feeling collars.
    level: 197
    kind: armour
    wear: wrist
    bonuses: {damroll: 6, hp: 40}
  - id: flake
    name: an obsidian flake
    description: The cut is not noticed until the following day.
    level: 198
    weapon: dagger
    keywords: [obsidian, flake, dagger]
    bonuses: {hitroll: 8, damroll: 6}
  - id: spun-cloak
    name: a cloak of spun glass
    description: It is as soft as hair, one way.
    level: 198
    kind: armour
    wear: about
    bonuses: {hp: 85}
    resists: fire
  - id: wand
    name: a stick of roll brimstone
    description: It crackles in the hand, and then elsewhere.
    level: 198
    kind: wand
    magic: {spells: [fireball]}
  - id: spectacles
    name: a surveyor's acid-proof apron
    description: It worked perfectly. It is all that did.
    level: 199
    kind: armour
    wear: legs
    bonuses: {hp: 85}
    resists: acid
  - id: breastplate
    name: a basalt breastplate
    description: It is made of hexagons, and so are the bruises.
    level: 200
    kind: armour
    wear: body
    bonuses: {hp: 100}
  - id: codicil-gun
    name: a pocket codicil
    description: This short pistol alters a will at up to twenty paces.
    level: 200
    gun: {calibre: ball, capacity: 2, reliability: 4}
  - id: fob
    name: a partner's watch chain
    description: It divides the hour into ten billable parts.
    level: 200
    kind: armour
    wear: waist
    bonuses: {hp: 60, mana: 60}
  - id: pen
    name: the Notary's pen
    description: There has been some discussion of whether it is mightier. It is.
    level: 202
    bonuses: {hitroll: 10, damroll: 11}
    weapon: {class: sword, flags: [vampiric]}
    keywords: [pen, sword]
  - id: maul
    name: the plug of the volcano
    description: It has been under some pressure.
    level: 202
    bonuses: {hitroll: 8, damroll: 13}
    weapon: {class: mace, flags: [flaming]}
  - id: heart
    name: a coal that will not cool
    description: Everyone has one. This is larger.
    level: 202
    kind: treasure
    wear: hold
    bonuses: {mana: 150, wisdom: 2}
  - id: muffler
    name: a seven-coloured muffler
    description: She knitted a stripe for each, and has no more need to count them.
    level: 200
    kind: jewellery
    wear: neck
    bonuses: {hp: 100, constitution: 2}
  - id: tile
    name: a yellow roof tile
    description: It is a fair copy, in Jory's own capitals.
    level: 202
    kind: armour
    wear: shield
    bonuses: {hp: 110}
    resists: fire

quests:
  - id: caps
    name: Seven Caps
    from: mother
    min_level: 195
    offer: >-
      $n bites off the wool. "My man went first, against the loan, and then the boys, against the
      interest. They are not dead. I would not mind so much if you could just see whether Wilf has
      his vest on. And if there is a paper, and you happened to be near it."
    steps:
      - talk: surety
        hint: Find the Sureties, north of the Hall of Definitions. The advocates have the key.
        message: $n says that he has got it on, and that it itches, and is it teatime yet?
      - fetch: pledge
        hint: Take the pledges from the Notary, west of Chambers at the bottom of the mountain.
    thanks: >-
      $n drops the pledges down the crack in the floor, one at a time. There is a noise of boots in
      the street, a good many, and one pair running. She gets down more plates.
    reward: {gold: 3300, experience: 36000, item: muffler}

  - id: terms
    name: The Original Terms
    from: steward
    min_level: 198
    offer: >-
      $n shifts his pole. "Clause 90 says 'as set out in the original'. So this is not the original.
      And I have been thinking: has anybody ever seen him angry? Has anybody ever seen him? Go down
      and ask him what he wants. Then find me the thing we really signed."
    steps:
      - talk: mountain
        hint: Go to the very bottom, and speak to the Party of the Second Part.
        message: >-
          $n blinks. "Want? I thought that they wanted. Only there is a thing next door that I
          cannot hold much longer. It used to run off through the world, when the world went
          faster."
      - defeat: wrath
        hint: Let out the Eruption, east of the Bedside.
      - fetch: original
        hint: The Notary has the original.
    thanks: >-
      $n reads it aloud, with his finger, and then again without. He tips both baskets over the
      edge. "I shall take him down some grapes," he says. "He can sit up a bit, if he tells us
      first."
    reward: {gold: 3500, experience: 38000, item: tile}

recipes:
  - {kind: easy, giver: flowers-of, receiver: splints, results: [match]}
