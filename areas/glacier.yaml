# yaml-language-server: $schema=area.schema.json
# A quarry that spirals down through frozen sound: the deeper the gallery, the older what is heard.
name: The Listening Glacier
credits: Fivefold
min_level: 81
max_level: 95
recall: corniche:square
reset_message: The glacier moves forward by the width of a hair, and everyone who ever spoke in it draws breath.

rooms:
  # The quarry: levels 81 to 85.
  - id: sledge-road
    name: The Sledge Road
    description: >-
      Your footsteps fall silent a moment sooner than they should. It is so cold in this valley that
      sounds freeze as they are made, and come down with the snow, and are kept. The runners' tracks
      lead west, and back east to the Corniche.
    terrain: ice
    flags: [no_mob]
    exits:
      east: corniche:third-bend
      west: moraine
    details:
      - keywords: [tracks, snow]
        text: A chip has fallen from some load. In your palm it says '...and bring the washing in', and is water.

  - id: moraine
    name: The Moraine
    description: >-
      Everything that the ice has finished with is heaped here: boulders, gravel, a grey silt of
      coughs. Meltwater mutters away north. The road picks through from east to west.
    terrain: mountain
    exits:
      west: yard
      north: tarn
    mobs: [{mob: stoat, count: 2}]

  - id: tarn
    name: Babble Tarn
    description: >-
      All the thaw of the glacier collects in this one milky pool, and talks. No word lasts longer
      than a ripple, but every few minutes you hear your own name. The shore runs north, and south
      to the stones.
    terrain: shallows
    exits:
      north: outfall
    mobs: [{mob: babble, count: 2}]

  - id: outfall
    name: The Outfall
    description: >-
      Here the water goes over a lip of rock and the voices go with it, thinning into the ordinary
      noise of a stream. It is where they get away at last. Someone has set a bench here, south of
      the fall, and worn it smooth.
    terrain: shallows
    items: cloudberries
    mobs: [babble, stoat]
    details:
      - keywords: [bench]
        text: >-
          Cut in the back rail: IT IS ALL RIGHT TO LET THEM.

  - id: yard
    name: The Quarry Yard
    description: >-
      Blocks stand about on straw, blue and clear, each with a flaw in its heart like a feather. The
      men handle them in mittens and talk on their fingers, so as not to spoil next century's crop.
      The office is north, the ice house south, the glacier west and the road east.
    terrain: ice
    exits:
      west: snout
      north: office
      south: ice-house
    mobs: [{mob: cutter, count: 2}]
    details:
      - keywords: [blocks, flaw, feather]
        text: >-
          Chalked on the nearest: LARKS, GOOD, ABT. 1 HR.

  - id: office
    name: The Assayer's Hut
    description: >-
      A spirit lamp, a saucer and an ear trumpet are all the equipment. Shavings from each block are
      melted here and graded, from Choirs down to Weather. The order book lies open by the south
      door.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mobs: [assayer]
    details:
      - keywords: [book, order]
        text: >-
          Most want music. But again and again, in different hands, there is only a name, a village
          and a year, and 'anything at all'.

  - id: ice-house
    name: The Ice House
    description: >-
      Sawdust deadens the floor, the walls and the inside of your mouth. The stock goes up into the
      dark in labelled tiers, sermons at the bottom because of the weight. There are doors north and
      south.
    terrain: inside
    items: [{item: reserved-bin, contains: [anthem, ear-trumpet]}]
    exits:
      south: packing
    mobs: [cutter, pilferer]

  - id: packing
    name: The Packing Shed
    description: >-
      Here a nightingale is sewn into felt for a banker's dinner, to be set in a dish and melt
      through the fish course. Smaller parcels, with black edges, go by the ordinary post. The store
      is north, and a chute lets out east.
    terrain: inside
    items: felt
    exits:
      east: spoil
    mobs: [{mob: pilferer, count: 2}]

  - id: spoil
    name: The Spoil Heap
    description: >-
      Whatever cannot be sold is tipped on the sunny side. It is chiefly what carters have said on
      the hairpins, and on a warm afternoon the air above it is actually blue. The shed is west.
    terrain: ice
    mobs: [{mob: oath, count: 3}]

  - id: snout
    name: The Snout
    description: >-
      The glacier ends in a cliff of green glass, ninety feet high, and the hush that comes off it
      presses on the ears like deep water. A ramp has been cut to the west. There is a low arch to
      the south, and the yard is east.
    terrain: ice
    exits:
      west: ramp
      south: cave
    mobs: [cutter]

  - id: cave
    name: The Dripping Arch
    description: >-
      Each drop that falls from this roof lets out one syllable. A patient listener once sat here
      for a summer with a notebook, and got most of a recipe for jam. Daylight is north.
    terrain: cave
    mobs: [{mob: hare, count: 2}]

  - id: ramp
    name: The Cutters' Ramp
    description: >-
      Steps have been sawn up the flank of the ice and strewn with ashes. At the top the white river
      opens out, miles of it, coming down from the peaks without seeming to. The workings are north
      and west, the snout east.
    terrain: ice
    exits:
      west: moulin
      north: saw-field
    mobs: [hare]

  - id: saw-field
    name: The Saw Field
    description: >-
      The surface is ruled into squares like a page for sums. Clockwork saws walk the lines on their
      own, in list slippers, and have not been told when to stop. Ice towers stand to the north, a
      crane to the west, and the ramp is south.
    terrain: ice
    exits:
      west: crane
      north: seracs
    mobs: [{mob: saw, count: 2}]

  - id: seracs
    name: Among the Seracs
    description: >-
      Pinnacles lean together, house-high and rotten with sun. Something that was called across the
      valley long ago has got loose among them, and goes from one to another looking for the person
      it was meant for. There are gaps north and south.
    terrain: ice
    exits:
      north: firn
    mobs: [{mob: yodel, count: 2}]

  - id: firn
    name: The New Snow
    description: >-
      Nothing is older here than last night. Today is coming down in large slow flakes, a cowbell, a
      far-off clock, your own breathing, and settling on the rest. Your tracks lead south.
    terrain: ice
    mobs: [yodel, hare]
    details:
      - keywords: [flakes]
        text: One lands on your sleeve. It is something you said on the way up, and had hoped was forgotten.

  - id: crane
    name: The Muffled Crane
    description: >-
      The jib is wrapped in blankets and the chain is plaited wool. It lifts the deep ice out of a
      hole to the south as gently as a child is lifted out of a cart, asleep. The saws are east.
    terrain: ice
    exits:
      south: moulin
    mobs: [saw]

  - id: moulin
    name: The Mouth of the Moulin
    description: >-
      A stream has bored a well straight into the glacier, smooth as a throat. Ladders go down it,
      and the years are painted beside the rungs. A small tent is pitched to the south; the crane is
      north and the ramp east.
    terrain: ice
    flags: [no_mob]
    exits:
      down: last-year
      south: tent
    details:
      - keywords: [years, rungs, ladders]
        text: >-
          FIRST GALLERY, living memory, 86 to 88. SECOND, history, 88 to 91. THIRD, before names, 91
          to 94. The fourth has no paint.

  - id: tent
    name: The Widow's Tent
    description: >-
      It has been patched until none of the first tent is left. Inside are a cot, a candle, and some
      hundreds of saucers, each with a dry ring in the bottom. The flap opens north.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    mobs: [widow]
    details:
      - keywords: [saucers]
        text: Every one was somebody else's husband. She wrote to all the families that she could trace.

  # The first gallery, living memory: levels 86 to 88.
  - id: last-year
    name: The Foot of the First Ladder
    description: >-
      Daylight comes through the walls, the colour of a vein. The warmth of your body is enough to
      start them, and wherever you stand a murmur begins at the height of your heart. The gallery
      opens west, and the ladder goes up.
    terrain: cave
    flags: [lit]
    exits:
      west: fair
    mobs: [chatterer]

  - id: fair
    name: A Fair Day, Twenty Years Ago
    description: >-
      Fiddles, pigs and a man selling pills are all packed in one bright seam. You walk through it
      with the crowd parting round you, and there is nobody there. It thins to east and west, and a
      dark streak leads south.
    terrain: cave
    flags: [lit]
    exits:
      west: school
      south: quarrel
    mobs: [{mob: chatterer, count: 2}]

  - id: quarrel
    name: The Quarrel
    description: >-
      Two people stood on the pass one night and said it all. The ice here is yellow and full of
      cracks, and even the cutters, who will sell anything, have gone round. The fair is north.
    terrain: cave
    flags: [lit]
    mobs: [{mob: last-word, count: 3}]
    details:
      - keywords: [cracks, ice]
        text: Low down, very small, is what one of them said after the other had gone. It would have been enough.

  - id: school
    name: The Seven Times Table
    description: >-
      Thirty children are chanting, with one a little behind. They are grandparents now, or nothing,
      and he is still about to get fifty-six wrong. The passage bends from east to south.
    terrain: cave
    flags: [lit]
    exits:
      south: lullaby
    mobs: [chatterer]

  - id: lullaby
    name: Cradle Seam
    description: >-
      A thread of rose-coloured ice runs along the wall, north and south, no thicker than a finger.
      It is the same four bars, laid down every winter by a different voice. The quarrymen go by it
      quickly, with their caps over their ears, for it is very cold here and it would be so easy to
      lie down.
    terrain: cave
    flags: [lit]
    exits:
      south: guide
    mobs: [{mob: cradle-song, count: 2}]

  - id: guide
    name: The Crevasse of the Guide
    description: >-
      A split comes in from far overhead, with a frayed rope hanging in it. At the bottom is a ledge
      just long enough to sit on. The gallery goes north and east.
    terrain: cave
    flags: [lit]
    items: small-block
    exits:
      east: avalanche
    mobs: [last-word]
    details:
      - keywords: [rope, ledge]
        text: He was here for two days, and he did not spend them shouting.

  - id: avalanche
    name: The Year of the Great Snow
    description: >-
      The layer is twice your height and has nothing in it at all. Then, right at the top, there is
      one spade. Go softly, east or west.
    terrain: cave
    flags: [lit]
    exits:
      east: second-ladder
    mobs: [cradle-song]

  - id: second-ladder
    name: The Second Ladder
    description: >-
      Nobody now alive has heard what lies below this rung. The cutters draw double pay from here
      down, and work in pairs, so that each can tell the other which voices are real. The gallery is
      west.
    terrain: cave
    flags: [lit]
    exits:
      down: bells
    mobs: [carillon]

  # The second gallery, history: levels 88 to 91.
  - id: bells
    name: The Coronation
    description: >-
      Every bell in the kingdom was rung for three days, and the ice is ribbed with it like the roof
      of a dog's mouth. Which king, it does not say. The ladder goes up, and the peal rolls east.
    exits:
      east: speech
    mobs: [{mob: carillon, count: 2}]

  - id: speech
    name: The General's Address
    description: >-
      A fine voice is explaining that it will all be over by the harvest. Nearer, and much clearer,
      somebody is asking if anyone has a bit of string. The army has come from the west and moves
      off north.
    exits:
      north: battle
    mobs: [drummer]

  - id: battle
    name: The Battle of the Pass
    description: >-
      The walls are black, starred all over with white. Do not touch them; do not breathe on them;
      the props along here are splintered by shots that were fired three hundred years ago and
      finished last week. The fighting is thickest to the east, and the gallery runs north and
      south.
    exits:
      north: after
      east: battery
    mobs: [{mob: drummer, count: 2}, volley]

  - id: battery
    name: The Frozen Battery
    description: >-
      Twelve reports hang in a row, each as big as a haystack and shaped like a cauliflower. One of
      them is dripping. The way back is west.
    items: [{item: caisson, contains: [thaw-gun, works:cartridges]}]
    mobs: [{mob: volley, count: 2}]

  - id: after
    name: The Night After
    description: >-
      It is quieter here, and worse. They are calling for water, in both languages, and for someone
      else, who has the same name in both. Go west or south.
    exits:
      west: plague
    mobs: [wolf-note]

  - id: plague
    name: The Shut Villages
    description: >-
      A handbell and a cart go by, and further on, the cart without the bell. After that, for the
      length of a long room, there are only cattle wanting to be milked. The seam runs east and
      west.
    exits:
      west: monks
    mobs: [wolf-note]

  - id: monks
    name: Plainsong
    description: >-
      Six centuries of the same psalm have made an ice so even that you can see forty feet into it.
      It is the best the quarry has, and one feels the shoulders come down. The gallery turns from
      east to south.
    exits:
      south: tongue
      north:
        to: anchorite
        door: {name: sheet of rime, keywords: [sheet, rime], flags: [secret]}
    mobs: [wolf-note]
    details:
      - keywords: [ice, psalm]
        text: >-
          One voice keeps a little apart from the rest. It seems to come from behind a sheet of
          rime, to the north.

  - id: anchorite
    name: The Anchorite's Cell
    description: >-
      She kept silence for fifty years, and it is all here, in a room the size of a bed. It is not
      like the absence of noise; it is like being listened to. The rime is south.
    flags: [lit, no_mob, safe]
    mana_bonus: 100
    items: [vow]

  - id: tongue
    name: The Lost Language
    description: >-
      People are laughing at something, and someone tops it, and they laugh harder. Not one word of
      their speech is written anywhere. The psalm is north, and a knotted rope goes down.
    exits:
      down: hunt
    mobs: [drummer]
    details:
      - keywords: [rope, knots]
        text: You find that you are smiling. It was evidently about a goat.

  # The third gallery, before names: levels 91 to 94.
  - id: hunt
    name: The First Fire
    description: >-
      No light gets this deep, and the ice is hard as iron. Two stones are being knocked together,
      over and over, and then there is a small, astonished grunt. The rope goes up; a crawl leads
      west.
    terrain: cave
    flags: [dark]
    exits:
      west: flute
    mobs: [stalker]

  - id: flute
    name: The Bone Flute
    description: >-
      It has three notes. Whoever is playing has just found that they can be put in another order,
      and is going to be up all night. The crawl widens to the west, and pinches to the east.
    terrain: cave
    flags: [dark]
    exits:
      west: herds
    mobs: [{mob: stalker, count: 2}]

  - id: herds
    name: The Going of the Herds
    description: >-
      Hooves pass overhead, without a gap, for what would be nine days. The whole tunnel hums with
      them, from the east round to the north. A rank hole opens to the south.
    terrain: cave
    flags: [dark]
    exits:
      north: trumpet
      south: den
    mobs: [trumpeting]

  - id: den
    name: The Bear's Winter
    description: >-
      Something slept here through an age of the world, and its breathing has hollowed the place
      into a perfect egg. The bones have long since gone down to the tarn. The sleep has not, and
      lies between you and the way north.
    terrain: cave
    flags: [dark]
    items: [{item: old-ice, contains: [amber]}]
    mobs: [{mob: snore, count: 3}]

  - id: trumpet
    name: The Last Mammoth
    description: >-
      It calls, and leaves the proper interval for the answer, and calls. The intervals have been
      preserved as carefully as the rest. You can go north or south.
    terrain: cave
    flags: [dark]
    exits:
      north: wind
    mobs: [{mob: trumpeting, count: 2}]

  - id: wind
    name: Wind, With Nothing to Blow Through
    description: >-
      There is no leaf in it, no grass, no corner of a house. You had not known how much of the
      sound of wind was other things. It blows from the south and away east.
    terrain: cave
    flags: [dark]
    exits:
      east: rain
    mobs: [grinding]

  - id: rain
    name: The Long Rain
    description: >-
      This fell for a million years on hot stone, and made the sea. It hisses in the walls on either
      hand, east and west, without the least sign of clearing.
    terrain: cave
    flags: [dark]
    exits:
      east: groan
    mobs: [grinding]

  - id: groan
    name: The Raising of the Mountains
    description: >-
      The note is too low to hear, and arrives through the knees. It is the range itself, being
      bent. A crack goes down to the rock, the rain is west, and from the north comes a flicker.
    terrain: cave
    flags: [dark]
    exits:
      down: bed
      north: thunder-den
    mobs: [grinding]

  - id: thunder-den
    name: The Eldest Thunder
    description: >-
      The lightning was over before there were eyes. What was to have followed it was caught by the
      frost halfway through, and has been pacing this vault ever since with the rest still in its
      chest. The only way out is south.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [thunder]

  # The bed of the glacier: level 95.
  - id: bed
    name: The Bed of the Glacier
    description: >-
      You lie on polished stone with the whole weight of everything ever said an inch above your
      back. It is moving; you can feel it take the nap of your coat. There is room to wriggle south,
      or up.
    terrain: cave
    flags: [dark, no_mob]
    exits:
      south: last-sound
    mobs: [{mob: pause, count: 2}]

  - id: last-sound
    name: The Lowest Sound
    description: >-
      One bubble is set in the clear black roof, by itself, lower than all the others. It is very
      short. It may be a word, and if so it is in the imperative. North is everything since, and
      south is what came before.
    terrain: cave
    flags: [dark, no_mob]
    exits:
      south: before
    mobs: [pause]
    details:
      - keywords: [bubble, word]
        text: The Assayer has never dared to melt it, in case it all happens again.

  - id: before
    name: Before
    description: >-
      There is no drip here, no creak, and no pulse in your ears. It was like this everywhere, once,
      and it has never accepted that the interruption is permanent. North, if you can remember the
      word.
    terrain: cave
    flags: [dark, no_mob]
    mobs: [silence]

mobs:
  # The living.
  - id: assayer
    name: Mr Aumery the assayer
    line: Mr Aumery the assayer is bent over a saucer with his eyes shut.
    description: He can date a sneeze to within five years. At home he keeps bees, for the monotony.
    level: 95
    flags: [sentinel, protected]
    sex: male
    keywords: [assayer, aumery]
    shop: {sells: [cloudberries, corniche:road-lamp, felt], buys: [treasure, gem]}

  - id: widow
    name: Anneke Roth
    line: Anneke Roth, the guide's widow, is warming a chip of ice between her hands.
    description: She came up for the search and has not quite gone down yet. That was thirty-one years ago.
    level: 60
    flags: [sentinel, protected]
    sex: female
    keywords: [anneke, roth, widow]
    chatter:
      - $n listens, shakes her head, and says 'Somebody's, though.'

  # What works in the ice, and what has thawed out of it.
  - id: stoat
    name: an ermine
    line: An ermine pours itself between two stones.
    description: >-
      It hunts by thawing the squeak of a mouse and waiting for the relatives. It is a fool for
      cloudberries.
    level: 81
    flags: [sentinel]
    attack: {noun: bite, harm: pierce}
    skills: [dodge]
    resists: cold
    recruit_chance: 30
    carries: [tippet]

  - id: babble
    name: a babble
    line: A babble stands up out of the water, all mouths.
    description: It is made of the ends of ten thousand remarks, and is trying to get a word in.
    level: 82
    flags: [sentinel]
    resists: [pierce, drowning]
    attack: {noun: splash, harm: cold}

  - id: cutter
    name: an ice-cutter
    line: An ice-cutter signs something short at you, with a mitten.
    description: Twenty years of holding it in have given the cutter a terrible temper and beautiful hands.
    level: 83
    flags: [sentinel]
    sex: either
    resists: cold
    skills: [kick]
    assists: kin
    wears: [crampons]

  - id: pilferer
    name: an eavesdropper
    line: An eavesdropper is holding a candle to a block marked PRIVATE.
    description: Half the old families of the lowlands pay this person by the quarter.
    level: 84
    flags: [sentinel]
    sex: either
    alignment: -400
    skills: [trip, dodge]
    wears: [ice-pick]

  - id: oath
    name: a thawed oath
    line: A thawed oath is going round and round the heap, looking for a mule.
    description: It is purple, with any number of legs, and anatomically most unlikely.
    level: 84
    flags: [sentinel]
    attack: {noun: blast, harm: sound}
    skills: [curse]
    vulnerable: holy

  - id: hare
    name: a snow hare
    line: A snow hare is listening to something that happened last March.
    description: >-
      In this valley the ears have been worth growing, and it has to fold them to get indoors. It
      will take a cloudberry from the hand.
    level: 85
    flags: [sentinel, wimpy]
    attack: {noun: kick, harm: bash}
    resists: cold
    skills: [kick]
    recruit_chance: 30

  - id: saw
    name: a walking saw
    line: A walking saw comes down the line on tiptoe.
    description: Whatever is on the line is part of the line.
    level: 85
    flags: [sentinel]
    immune: poison
    vulnerable: lightning
    attack: {noun: rip, harm: slash}
    carries: [ice-saw]

  - id: yodel
    name: a stray yodel
    line: A stray yodel bounces from wall to wall.
    description: It means 'the cheese is ready'. It would follow anyone who answered.
    level: 86
    flags: [sentinel]
    status: flying
    attack: {noun: top note, harm: sound}
    immune: sound
    recruit_chance: 20

  - id: chatterer
    name: a crowd of one
    line: A crowd of one shoulders along the wall, saying rhubarb.
    description: It is a patch of fog in the shape of everybody.
    level: 86
    flags: [sentinel]
    keywords: [crowd]
    attack: {noun: jostle, harm: bash}
    resists: slash
    carries: [fairing]

  - id: last-word
    name: a last word
    line: A last word hangs here, point outwards.
    description: It was polished for years before it was used, and it has never stopped being true.
    level: 87
    flags: [sentinel]
    alignment: -300
    attack: {noun: retort, harm: slash}
    skills: [parry]
    carries: [barb]

  - id: cradle-song
    name: a cradle song
    line: A cradle song sways to and fro, with its arms in the shape for it.
    description: It means no harm. It has only noticed how tired you are.
    level: 88
    flags: [sentinel]
    attack: {noun: hush, harm: cold}
    skills: [weaken, chill touch]
    carries: [shawl]

  - id: carillon
    name: a loose peal
    line: A loose peal tumbles down the gallery, over and over.
    description: Eight bronze-coloured shudders follow one another, never twice in the same order.
    level: 89
    flags: [sentinel]
    keywords: [peal, loose]
    attack: {noun: clang, harm: sound}
    immune: sound
    carries: [clapper-bands]

  - id: drummer
    name: a drum-roll
    line: A drum-roll marches on the spot, about four feet tall.
    description: You can tell from the sound that the sleeves were too long for him.
    level: 90
    flags: [sentinel]
    attack: {noun: tattoo, harm: bash}
    skills: [second attack]
    carries: [drum-wraps]

  - id: volley
    name: a melting volley
    line: A melting volley swings round towards your warmth.
    description: The word 'Fire' is still stuck to the back of it.
    level: 91
    flags: [sentinel, aggressive]
    attack: {noun: report, harm: [sound, pierce]}
    vulnerable: cold
    carries: [buff-coat]

  - id: wolf-note
    name: a howl
    line: A howl lopes along with its head down.
    description: It is not certain that it came from a wolf.
    level: 91
    flags: [sentinel, undead]
    attack: {noun: cry, harm: cold}
    behaviours: [cast_undead]

  - id: stalker
    name: a snapped twig
    line: A snapped twig is just behind you.
    description: >-
      This is the oldest fear there is. What trod on it has been extinct for forty thousand years,
      and that is no help.
    level: 92
    flags: [sentinel, aggressive]
    status: dark_vision
    attack: {noun: pounce, harm: pierce}
    skills: [dodge]
    carries: [flute]

  - id: trumpeting
    name: a mammoth's call
    line: A mammoth's call fills the tunnel from side to side.
    description: Frost has grown on it like hair. It turns to you with dreadful hope.
    level: 93
    flags: [sentinel]
    keywords: [call, mammoth]
    status: dark_vision
    attack: {noun: trumpet, harm: sound}
    skills: [crush]
    resists: cold
    carries: [ivory]

  - id: snore
    name: a cave bear's snore
    line: A cave bear's snore rises and falls in the corner.
    description: Every so often it stops, and you wait, and it goes on.
    level: 93
    flags: [sentinel]
    keywords: [snore, bear]
    position: sleeping
    status: dark_vision
    attack: {noun: rumble, harm: bash}
    skills: [bash]

  - id: grinding
    name: a groan of granite
    line: A groan of granite leans slowly across the way.
    description: It is about a third of the way through its first syllable.
    level: 94
    flags: [sentinel]
    status: dark_vision
    attack: {noun: grind, harm: bash}
    resists: [slash, pierce]
    vulnerable: sound

  - id: pause
    name: a pause
    line: A pause lengthens in front of you.
    description: Such small ones get up as far as dinner parties. This has never been broken.
    level: 95
    flags: [sentinel]
    status: dark_vision
    attack: {noun: lull, harm: negative}
    skills: [mute]
    vulnerable: sound

  - id: thunder
    name: the Eldest Thunder
    line: The Eldest Thunder gets to its feet, in instalments.
    description: It is slate-blue and goes back a long way. You catch yourself counting.
    level: 94
    flags: [sentinel, aggressive]
    challenge: 96
    immune: [sound, lightning]
    attack: {noun: clap, harm: sound}
    behaviours: [breath_lightning]
    carries: [thunderstone]

  - id: silence
    name: the First Silence
    line: The First Silence is here, and always was.
    description: >-
      It has no shape, but you can tell where it is looking. It regards the universe as a cough in a
      concert.
    level: 95
    flags: [sentinel]
    challenge: 97
    status: dark_vision
    immune: [cold, poison, charm]
    vulnerable: sound
    attack: {noun: stillness, harm: negative}
    behaviours: [cast_undead]
    skills: [mute]
    wears: [mantle]
    carries: [core]
    script: |
      def on_speech(me, who, words):
          if who.is_player and not me.foe:
              echo("The words crack across the dark like a dropped plate. <bold>It has heard.</>")
              attack(who)
      def on_death(me, killer):
          echo("Somewhere a drop of water falls, and you have never heard anything so lovely.")

items:
  # Fixtures.
  - id: reserved-bin
    name: a zinc bin
    line: A zinc bin is padlocked, and marked RESERVED FOR THE PALACE.
    description: Frost has formed on the lid in staves of five lines.
    flags: [fixed]
    container: {capacity: 50, lid: {state: locked}}
  - id: caisson
    name: a frozen caisson
    line: A frozen caisson stands with its lid a little raised.
    description: It blew up during the battle. The bang has not come out yet.
    flags: [fixed]
    container: {capacity: 80, lid: {state: closed, trap: {kind: explosion, level: 4}}}
  - id: old-ice
    name: a knot of black ice
    line: A knot of black ice has something yellow in it.
    description: A good blow would split it.
    flags: [fixed]
    container: {capacity: 10, lid: {state: locked, flags: [pickproof], smash: 35}}

  # Finds.
  - id: cloudberries
    name: a handful of cloudberries
    description: They grow where the voices go over, and taste faintly of gossip. Hares and ermine love them.
    food: 6
    cost: 2
  - id: felt
    name: a square of packing felt
    description: Wrapped round a snatch of good music, it would make something to wear over the ears.
    level: 20
    kind: other
  - id: anthem
    name: a snatch of anthem
    description: It is the bit with the trebles, and would keep for ever in felt.
    level: 40
    kind: treasure
  - id: muffs
    name: a pair of singing earmuffs
    description: Whatever is going on outside, in here it is evensong.
    level: 85
    kind: armour
    wear: head
    bonuses: {mana: 30, wisdom: 1}
    resists: sound
  - id: small-block
    name: a small block of ice
    line: A small block of ice sits on the ledge, at the height of a seated man's mouth.
    description: It is quite clear. You are careful to hold it by the edges.
    keywords: [block, ice, small]
    kind: other
    cost: 0
  - id: core
    name: a core of silence
    description: It is the size of an egg. The room goes quiet round it, as when someone is about to be told.
    level: 50
    kind: treasure
  - id: amber
    name: a bead of amber
    description: There is a gnat in it, and held to the ear, the whine.
    level: 92
    kind: jewellery
    wear: neck
    bonuses: {hp: 40, saves: 2}

  # Prizes.
  - id: tippet
    name: an ermine tippet
    description: A judge would give his ears for it, and then be cold.
    level: 81
    kind: armour
    wear: neck
    bonuses: {hp: 25}
  - id: crampons
    name: a pair of felted crampons
    description: They bite without a sound.
    level: 83
    kind: armour
    wear: feet
    bonuses: {dexterity: 1, moves: 40}
  - id: ice-pick
    name: an eavesdropper's pick
    description: It can lift one name out of a conversation and leave the rest standing.
    level: 84
    weapon: dagger
    keywords: [pick, dagger]
    bonuses: {hitroll: 3}
  - id: ice-saw
    name: a five-foot ice saw
    description: The teeth are set to cut between words.
    level: 85
    weapon: sword
    keywords: [saw, sword]
    bonuses: {damroll: 3}
  - id: ear-trumpet
    name: a silver ear trumpet
    description: Through it you can hear a spell before you have thought of it.
    level: 86
    kind: treasure
    wear: hold
    bonuses: {mana: 35, intelligence: 1}
  - id: fairing
    name: a bottle of fairground pills
    description: Only the patter has survived, but that was always the active part.
    level: 86
    kind: potion
    magic: {spells: [heal]}
  - id: barb
    name: a barbed remark
    description: It goes in easily, and is still there at four in the morning.
    level: 89
    weapon: {class: dagger, flags: [frost]}
    keywords: [remark, barbed, dagger]
    bonuses: {damroll: 3}
  - id: shawl
    name: a rose-coloured shawl
    description: It is knitted from four bars, repeated.
    level: 88
    kind: armour
    wear: about
    bonuses: {mana: 35}
    resists: cold
  - id: clapper-bands
    name: a pair of ringer's sleeves
    description: The arms inside them want to go on pulling.
    level: 89
    kind: armour
    wear: arms
    bonuses: {strength: 2}
  - id: drum-wraps
    name: a drummer's wrist-cord
    description: With this on, an empty hand finds that it can strike twice in the time of once.
    level: 90
    kind: armour
    wear: wrist
    keywords: [cord, wrist-cord, drummer]
    bonuses: {hitroll: 2, damroll: 3}
  - id: buff-coat
    name: a shot-starred cuirass
    description: All the holes that were ever going to be made in it have been.
    level: 91
    kind: armour
    wear: body
    bonuses: {hp: 40}
  - id: thaw-gun
    name: a hang-fire musket
    description: The ball leaves at once. The noise follows in the spring.
    level: 91
    keywords: [musket, gun]
    gun: {calibre: ball, reliability: 3, quiet: true}
  - id: flute
    name: a swan's-bone flute
    description: The three notes mean winter, winter and winter.
    level: 92
    kind: wand
    magic: {spells: [ice storm], charges: 5}
  - id: ivory
    name: a curl of old ivory
    description: It is all that the call had to hold on to.
    level: 45
    kind: treasure
  - id: vow
    name: a vow of silence
    line: A vow of silence shines on the sill.
    description: Kept long enough, they go clear and begin to give light.
    level: 90
    light: -1
    flags: [glowing, blessed]
    bonuses: {wisdom: 1, mana: 25}
  - id: thunderstone
    name: a thunderstone maul
    description: The second half of the clap is in it, and gets out a little at a time.
    level: 94
    weapon: {class: mace, flags: [shocking]}
    bonuses: {hitroll: 4, damroll: 6}
  - id: mantle
    name: the mantle of Before
    description: Under it your own heart sounds like a neighbour's.
    level: 95
    kind: armour
    wear: about
    bonuses: {hp: 60, mana: 40}
    status: sneaking
  - id: guide-boots
    name: Matthis Roth's second-best boots
    description: They have been greased every Sunday for thirty-one years. He should have worn these.
    level: 88
    kind: armour
    wear: feet
    keywords: [boots, roth]
    bonuses: {constitution: 2, hp: 30}
  - id: fork
    name: the Assayer's tuning fork
    description: Whatever it is struck on tells the truth about itself.
    level: 94
    kind: treasure
    wear: hold
    bonuses: {hitroll: 3, mana: 40}

quests:
  - id: anything-at-all
    name: Anything at All
    from: widow
    min_level: 84
    offer: >-
      $n does not look up from her hands. "Matthis went into a crevasse with a good rope and bad
      boots. We had had words that morning. I have been through all the ice they will sell me, and
      my knees will not do the ladder. It would be in the first gallery, on the far side."
    steps:
      - reach: guide
        hint: Go down the moulin, and follow the first gallery round to the crevasse.
        message: There is something on the ledge.
      - fetch: small-block
        hint: Bring the small block from the crevasse to Anneke Roth.
    thanks: >-
      $n holds the block against her cheek. A man's voice, quite calm, says where the spare key is,
      and that she was right about the boots, and then for a long time only her name. When it is
      gone she looks round at the tent. "Well," she says. "I had better get this packed."
    reward: {gold: 1000, experience: 13000, item: guide-boots}

  - id: standard
    name: A Standard of Quiet
    from: assayer
    min_level: 90
    offer: >-
      $n whispers. "Every measure needs its nought. I grade against a Sunday in my aunt's parlour,
      and it is not good enough; there is a clock in it. At the very bottom there is said to be some
      of the original. You will have to get past the thunder, or I shall not be able to hear it."
    steps:
      - defeat: thunder
        hint: Still the Eldest Thunder, at the end of the third gallery.
      - fetch: core
        hint: Take a core from the First Silence, under the glacier.
    thanks: >-
      $n lays the core in a saucer and listens until the tears run down. "Oh dear," he says.
      "Everything I have ever sold was slightly too loud."
    reward: {gold: 1200, experience: 15000, item: fork}

recipes:
  - {kind: easy, giver: felt, receiver: anthem, results: [muffs]}
