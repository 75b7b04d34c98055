# yaml-language-server: $schema=area.schema.json
# Two camps face each other across the beds; the caves go down between them in three floors.
name: The Nitre Beds
credits: Fivefold
min_level: 26
max_level: 38
recall: turnpike:market
reset_message: The works whistle blows for the next shift, and is answered by a loud, rude cheer.

rooms:
  - id: lane
    name: Nosegay Lane
    description: >-
      Every shot fired in the kingdom starts here, as dung. Forty carts of it are backed up from the
      south to the turnpike, north, with their shafts on the ground. A bedsheet strung across the lane
      says NOT A GRAIN TILL THEY ARE UP.
    terrain: road
    flags: [lit, no_mob]
    exits:
      north: turnpike:midden-turn
      south: picket
    details:
      - keywords: [bedsheet, sheet, carts]
        text: >-
          Smaller, along the hem: Eleven men on the third level since Lady Day. The Company has shut
          the shaft and stopped their pay for absence.

  - id: picket
    name: The Picket Line
    description: >-
      A brazier, a bench and a line drawn in the dirt with a heel. Nobody stops you crossing it
      southward, but forty people take the pipes out of their mouths to watch. The strikers' camp is
      west and the lane north.
    terrain: road
    flags: [lit, no_mob]
    exits:
      south: weighbridge
      west: soup
    mobs: [convener]

  - id: soup
    name: The Soup Kitchen
    description: >-
      Week nineteen. The copper is filled every morning and the bone is lowered into it for a count of
      ten. Children queue from the picket, east, all the way to the chapel door in the west, and those
      who had some yesterday stand at the back without being told.
    terrain: field
    flags: [lit, safe, no_mob]
    exits:
      west: banner
    mobs: [cook]
    items: [pump]

  - id: banner
    name: The Banner Room
    description: >-
      The chapel pews are pushed aside, and nine yards of red silk lie over trestles. The women are
      working eleven faces on it from memory. They have left room under each for one date or two, and
      the doors east and south are kept shut against the smuts.
    flags: [lit, no_mob]
    exits:
      south: row
    details:
      - keywords: [silk, banner, faces]
        text: >-
          Ten are finished. The youngest keeps being unpicked, because his mother says that he is not
          like that when he laughs.
    mobs: [mother]

  - id: row
    name: Company Row
    description: >-
      Twenty doors, twenty notices to quit. The furniture has been carried into the street, where the
      tenants have arranged it as before and go on living in it, wiping their feet. The chapel is
      north and the wash-house south.
    terrain: city
    exits:
      south: wash
    mobs: [{mob: bailiff, count: 2}]

  - id: wash
    name: The Wash-House
    description: >-
      For the first time in living memory the shirts on these lines are clean, and stay so. They reach
      from the north door to the south like a regiment surrendering. Eleven at the end are washed
      every Monday with the rest.
    flags: [lit]
    exits:
      south: allotments

  - id: allotments
    name: The Allotments
    description: >-
      On this soil a leek comes up like a lamp post. It also goes off if boiled, so that the strikers
      are starving in the midst of the finest vegetables in the country. A cinder path runs north and
      south.
    terrain: field
    exits:
      south: tip
    mobs: [{mob: hen, count: 2}, bailiff]

  - id: tip
    name: The Spent Tip
    description: >-
      Earth that has given all it can is thrown here, and the Row, to the north, sees the point.
      Barrow planks lead east. An old <bold>mattress</> lies against the slope, breathing slowly in
      and out, as if there were something under it.
    terrain: hills
    exits:
      east: bed-four
      down:
        to: adit
        door: {name: old mattress, keywords: [mattress], flags: [secret]}
    details:
      - keywords: [mattress]
        text: There is a draught behind it. <command>open mattress</>, and go down.
    mobs: [hen, beetle]

  - id: weighbridge
    name: The Weighbridge
    description: >-
      Men are paid by the load, and this iron plate says what a load is. Step on it from the north and
      you weigh about what you did at twelve years old. The beds steam to the south; a gravel walk
      leads east.
    terrain: road
    exits:
      south: bed-one
      east: office
    details:
      - keywords: [plate, iron]
        text: The plate on the other side of the works, where the Company sells, makes you nineteen stone.
    mobs: [{mob: special, count: 2}]

  - id: office
    name: The Pay Window
    description: >-
      The window is a foot square and set at the height of the knee, so that wages are received in the
      proper attitude. Beside it hangs the list of fines. The truck shop is east, the weighbridge
      west, and laurels begin to the south.
    terrain: city
    exits:
      east: shop
      south: drive
    details:
      - keywords: [fines, list]
        text: >-
          Whistling, 2d. Coughing on the product, 3d. Being found in a fall of rock, 1s. Reading this
          list in the Company's time, 1d.
    mobs: [special, timekeeper]

  - id: shop
    name: The Truck Shop
    description: >-
      Wages come in tin tokens, good only here. The flour is part chalk, and the chalk, for those who
      want that, is part flour. Nothing has crossed the counter since spring, and the bell over the
      west door has a web on it.
    flags: [lit]
    mobs: [{mob: timekeeper, count: 2}]
    items: [{item: till, contains: [tokens, candle-hat]}]

  - id: drive
    name: The Laurel Drive
    description: >-
      The drive bends twice, for no reason but to lose the view. Fans on poles, driven by clockwork,
      push the smell back north where it belongs. A portico stands at the east end.
    terrain: road
    exits:
      east: hall
    mobs: [{mob: mastiff, count: 2}, special]

  - id: hall
    name: The Hall at Fairwinds
    description: >-
      Bowls of dried rose leaves stand on every surface. Hired men are asleep on the good chairs with
      their boots on, and have already cost more than the digging would have. The front door is west
      and the stairs go up.
    flags: [lit]
    exits:
      up: study
    mobs: [mastiff, breaker]

  - id: study
    name: The Proprietor's Study
    description: >-
      It is a pleasant room, with a picture of a cow. A speaking tube comes through the floor from the
      third level, and has been stopped with a silk handkerchief. The stairs down are thickly
      carpeted, so that one hears nothing at all.
    flags: [lit, no_mob]
    details:
      - keywords: [tube, handkerchief]
        text: >-
          You ease it out. Far away, someone is knocking: ten, and a rest, and then, rather late, one
          more.
    mobs: [owner]
    items: [{item: safe, contains: [report, owners-pistol, works:cartridges]}]

  - id: bed-one
    name: Number One Bed
    description: >-
      A ridge of muck, mortar and straw, as high as a man and as long as a street, lies under a
      thatched roof of its own. It should be turned every week. The people now trying to do so were
      hired in a town to the north, and told that it was gardening; more ridges lie south.
    terrain: field
    exits:
      south: bed-two
    mobs: [{mob: blackleg, count: 2}]

  - id: bed-two
    name: Number Two Bed
    description: >-
      This one is in its second year and has a pulse. Heat shivers over the thatch, north and south. A
      wooden gutter takes whatever comes out of the bottom away east, and nobody walks under the
      joints.
    terrain: field
    exits:
      south: bed-three
      east: leach
    mobs: [{mob: beetle, count: 2}]

  - id: leach
    name: The Leaching Tubs
    description: >-
      Tubs stand in steps, each dribbling into the next. The liquor is ready when an egg will float in
      it. The egg has been eaten, so nobody knows; the gutter comes from the west and goes on south
      regardless.
    terrain: inside
    exits:
      south: boiling
    mobs: [{mob: blackleg, count: 2}]

  - id: boiling
    name: The Boiling House
    description: >-
      Six coppers stand cold for the first time in a century, and the building ticks and groans as it
      shrinks. Cots have been set up between them, and pick handles issued from a barrel. There are
      doors north and south.
    flags: [lit]
    exits:
      south: crystal
    mobs: [{mob: breaker, count: 2}]

  - id: crystal
    name: The Crystal Loft
    description: >-
      Left alone, the last batch has gone on growing. Needles as long as lances cross the room from
      wall to wall, clear as ice and colder on the tongue. Go back north in felt slippers, if you can
      find any.
    flags: [lit]
    mobs: [{mob: bloom, count: 2}]
    items: [saltpetre]

  - id: bed-three
    name: Number Three Bed
    description: >-
      Ripe, and past ripe. White fur has broken out all over it, and no one has come to scrape. The
      ridge used to run due north and south, but has drawn up one end, and seems to be trying to see
      its neighbour to the west.
    terrain: field
    exits:
      west: bed-four
      south: headframe
    mobs: [heap, beetle]

  - id: bed-four
    name: Where Number Four Was
    description: >-
      The thatched roof shelters a long, damp, empty patch. A smear as wide as a road wanders east a
      little way, and west towards the tip, and comes back. It has not yet thought of anywhere to go.
    terrain: field
    mobs: [{mob: heap, count: 2}]

  - id: headframe
    name: The Headframe
    description: >-
      The wheel is chained. Beds are slow, and the bats had been at the same work underneath for ten
      thousand years, so the Company sank a shaft. Eleven brass tallies hang on the board by the path
      north, and there are ladders down.
    terrain: hills
    flags: [lit, no_mob]
    exits:
      down: cage
    details:
      - keywords: [tallies, board]
        text: You hang yours up going down and take it off coming out. Somebody polishes them.

  - id: cage
    name: >-
      First Level: the Cage Landing
    description: >-
      CAGE NOT RUNNING, says the chalk. BY ORDER, says another chalk, and a third says whose and what
      he is. Ladders go up, rails go west, and a raw smell comes from the south that makes the eyes
      stream.
    terrain: cave
    flags: [dark]
    exits:
      west: tramway
      south: twilight
    mobs: [pony]

  - id: tramway
    name: The Tramway
    description: >-
      Loaded tubs stand nose to tail from east to west, where they were when the word came. On the
      last, a shovel is still stuck in at the angle of a man straightening his back.
    terrain: cave
    flags: [dark]
    exits:
      west: stables
    mobs: [pony, bat]

  - id: stables
    name: The Underground Stables
    description: >-
      The mangers are full. Strike or no strike, somebody has been getting in from the north every
      night with hay, and has plaited a mane. The rails end here, coming from the east.
    terrain: cave
    flags: [dark]
    exits:
      north: adit
    mobs: [{mob: pony, count: 2}]

  - id: adit
    name: The Poachers' Adit
    description: >-
      The committee meets in this burrow, on its side. Minutes are kept on the roof in candle smoke.
      You can wriggle up to the tip or south to the stables.
    terrain: cave
    flags: [dark, no_mob]
    details:
      - keywords: [minutes, roof]
        text: >-
          Resolved, that we dig for them ourselves. Dug four yards. Met something. Resolved, to ask
          for outside help.
    items: [{item: fund, contains: [knuckles, works:charge, works:charge]}]

  - id: twilight
    name: The Bats' Door
    description: >-
      A crack in the roof lets in a thread of day, and every evening three million bats go out by it.
      Lately they have not. The walls are polished black by wings, from the landing in the north to a
      vast, rustling dark in the south.
    terrain: cave
    flags: [dark]
    exits:
      south: roost
    mobs: [{mob: bat, count: 2}]

  - id: roost
    name: The Great Roost
    description: >-
      What you took for the roof is fur. It is also perfectly continent: not a speck has fallen for
      nineteen weeks, at what cost one can only guess. The bats are out in sympathy. Ways lead north,
      east and west.
    terrain: cave
    flags: [dark]
    exits:
      east: dunes
      west: creche
    details:
      - keywords: [roof, fur, bats]
        text: Those in the middle have arranged themselves, pale among dark, into a passable NOT A GRAIN.
    mobs: [bat, steward]

  - id: creche
    name: The Nursery Vault
    description: >-
      Pink young are packed overhead like grapes, five hundred to the yard, and each mother flying in
      from the east goes straight to her own. It is as warm as a bakehouse. You are not wanted.
    terrain: cave
    flags: [dark]
    mobs: [{mob: steward, count: 2}]

  - id: dunes
    name: The Brown Dunes
    description: >-
      Ten thousand years of droppings roll away beyond the reach of your lamp, with a quarry face cut
      in them like a slice from a cake. The surface glitters and seethes. Duckboards lead west and
      south; do not step off.
    terrain: cave
    flags: [dark]
    exits:
      south: winze
    mobs: [{mob: crawler, count: 2}]

  - id: winze
    name: The Head of the Winze
    description: >-
      A gate was put across here, and sealed with the Company's wax, and has since been taken off its
      hinges so as not to break the seal. Beyond it a rope goes down. The duckboards return north.
    terrain: cave
    flags: [dark, no_mob]
    exits:
      down: second

  - id: second
    name: >-
      Second Level: the Lamp Station
    description: >-
      NO NAKED LIGHTS PAST THIS POINT. NO IRON. NO SINGING IN A SHARP KEY. The rope hangs from above,
      and the walls, east and west, have begun to sparkle.
    terrain: cave
    flags: [dark]
    exits:
      west: frost
      east: sump
    mobs: [crawler]

  - id: sump
    name: The Bitter Sump
    description: >-
      All that the rain has washed out of the hill ends in this pool, which is so strong that a
      dropped hammer is lying on top. Pale things have learned to live in it. A ledge runs round from
      the west to the south.
    terrain: cave
    flags: [dark]
    exits:
      south: organ
    mobs: [{mob: olm, count: 2}]

  - id: organ
    name: The Organ
    description: >-
      Pipes of white salt hang in ranks, and the draught plays them. It has been the same chord since
      before there were ears, but men coming from the north on their first day always waited for it to
      resolve. The way on is west.
    terrain: cave
    flags: [dark]
    exits:
      west: plank
    mobs: [olm, bloom]

  - id: plank
    name: The Plank
    description: >-
      A crack with no known bottom is crossed, east to west, by one board. There was to have been a
      handrail. The men were asked whether they would rather have it or the annual outing, and the
      outing was rained off.
    terrain: cave
    flags: [dark]
    exits:
      west: snap

  - id: frost
    name: The Frost Gallery
    description: >-
      Nitre grows from the rock like the hair of an old man, a yard long and stirring as you pass.
      Your sleeves are white with it already. Galleries go east and south, and a low one west is
      marked with a chalk skull, smiling.
    terrain: cave
    flags: [dark]
    exits:
      south: snap
      west: damp
    mobs: [bloom, crawler]

  - id: damp
    name: The Laughing Damp
    description: >-
      The air in this dip is sweetish, and it occurs to you that you are half a mile under a dunghill
      in the dark. It is the funniest thing that has ever happened. East is sense; west is funnier.
    terrain: cave
    flags: [dark]
    exits:
      west: giggle
    mobs: [{mob: damp, count: 2}]

  - id: giggle
    name: The Best Joke
    description: >-
      Three skeletons in the clothes of the last century sit against the end wall, holding their ribs.
      One is pointing east, at the way out, which was as near as that the whole time.
    terrain: cave
    flags: [dark]
    mobs: [damp]
    items: [{item: pack, contains: [davy, pick-axe]}]

  - id: snap
    name: The Snap Cabin
    description: >-
      Here the shift ate, on planks, each in his own place. A game of draughts is waiting for black to
      move. The passages north and east are sound, but dust is sifting in the one to the south.
    terrain: cave
    flags: [dark, no_mob]
    exits:
      south: props
    details:
      - keywords: [draughts, game]
        text: Black can take three and win. Nobody who has been down since has had the heart.
    items: [snap-tin]

  - id: props
    name: The Talking Props
    description: >-
      Pine is used because it complains before it breaks. These props are eight feet apart where the
      rule says four, and every one is screaming quietly. Hurry north, or south if you must.
    terrain: cave
    flags: [dark]
    exits:
      south: fall
    details:
      - keywords: [props, pine]
        text: The stumps of the missing ones have been sawn, and sold.
    mobs: [{mob: knocker, count: 2}]

  - id: fall
    name: The Fall
    description: >-
      The roof has come down from side to side. It has been dug at from the north with shovels, then
      with a saucepan. Low in one corner is a hole that was made from below, by something with more
      patience.
    terrain: cave
    flags: [dark]
    exits:
      down: squeeze
    mobs: [knocker]

  - id: squeeze
    name: >-
      Third Level: the Squeeze
    description: >-
      You go through on your face, with one arm ahead like a swimmer, and breathe out to get past the
      worst. The hill rests a finger on your back. Up is behind you and west is in front.
    terrain: cave
    flags: [dark]
    exits:
      west: tally
    mobs: [knocker]

  - id: tally
    name: The Wall of Days
    description: >-
      Scratches in fives cover the rock from the east end. They are firm for the first twenty days,
      and shaky for the next ten. After that, going west, they become very firm and regular indeed,
      and have a sparkle in them.
    terrain: cave
    flags: [dark]
    exits:
      west: pillars
    mobs: [petreman]

  - id: pillars
    name: Pillar and Stall
    description: >-
      The rock has been eaten away until the hill stands on legs. White figures from older accidents
      move among them, still filling tubs, since no one has ever told them that they could stop.
      Knocking comes from the north, a heavy cold from the south, and the way back is east.
    terrain: cave
    flags: [dark]
    exits:
      north: lodge
      south: face
    mobs: [{mob: petreman, count: 2}]

  - id: lodge
    name: The Eleven
    description: >-
      They are sitting in a row with their backs to the wall, white all over, like a monument to
      themselves. Saltpetre keeps things. It has kept them, more or less, and they have held a
      meeting, and they are not going out by the south door or any other until it is agreed that they
      are paid for the whole time.
    terrain: cave
    flags: [lit, safe, no_mob]
    details:
      - keywords: [eleven, men, row]
        text: The youngest grins at you, with a small crunch. So that is what he is like when he laughs.
    mobs: [deputy]

  - id: face
    name: The Working Face
    description: >-
      This is what they were sent to get: a wall of pure nitre, that paid better with every yard
      south. The pick marks stop at a smooth, curved surface with a grain like a fingernail. The
      stalls are north.
    terrain: cave
    flags: [dark]
    exits:
      south: vein
    mobs: [petreman, fulminate]

  - id: vein
    name: The White Throat
    description: >-
      No tool made this passage. It is ribbed, and slopes down from the north, and your lamp flame
      stands up tall and brilliant and begins to hiss.
    terrain: cave
    flags: [dark]
    exits:
      down: peter
    mobs: [{mob: fulminate, count: 2}]

  - id: peter
    name: Old Peter's Bed
    description: >-
      Every battle that will ever be fought is lying here asleep, in one crystal, with its knees drawn
      up. It has been scraped at for a hundred years and has turned over once. The throat leads up.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [peter]

mobs:
  - id: convener
    name: Nan Corrigal the convener
    line: Nan Corrigal the convener stands on a bucket.
    description: >-
      She is five feet tall and can be heard in the next county. She has given her own soup away since
      June.
    level: 50
    sex: female
    keywords: [nan, corrigal, convener]
    flags: [sentinel, protected]
    chatter:
      - $n shouts 'What do we want?' and the picket tells her, at length, with amendments.
    questioner:
      question: $n looks you up and down. 'Have you ever in your life crossed a picket line?'
      truth: {message: "$n says 'Well, you are about to. At least you own to it.'"}
      believed: {message: "$n says 'Then this once is on our business' and gives $N her own bread.", item: strike-loaf, experience: 300}
      exposed: {message: "$n says 'That will be ten for the hardship fund.'", gold: -10}

  - id: cook
    name: the strike cook
    line: The strike cook is timing the bone.
    description: He sells to outsiders at outsiders' prices, and it all goes in the copper.
    level: 50
    sex: male
    flags: [sentinel]
    shop: {sells: [strike-loaf, hay, harbour:link, harbour:storm-lantern], buys: [food]}

  - id: mother
    name: Mrs Ansty
    line: Mrs Ansty is unpicking a mouth.
    description: She has put out his dinner every night, and every night carried it next door.
    level: 50
    sex: female
    keywords: [ansty, mother]
    flags: [sentinel, protected]

  - id: deputy
    name: Deputy Hale
    line: Deputy Hale sits at the end of the row, with a stone in his hand for knocking.
    description: >-
      His eyelashes are an inch long with crystals. He has kept ten men in good heart for nineteen
      weeks, the last fifteen without breathing.
    level: 50
    sex: male
    keywords: [deputy, hale]
    flags: [sentinel, protected]
    chatter:
      - $n knocks ten times on a pipe. The youngest, after a nudge, knocks once.

  - id: blackleg
    name: a bewildered blackleg
    line: A bewildered blackleg is holding a fork by the wrong end.
    description: He was a hairdresser until Thursday, and has children too.
    level: 26
    sex: male
    attack: {noun: fork, harm: pierce}
    flags: [wimpy]
    wears: [muck-fork]

  - id: hen
    name: a nitre-fed hen
    line: A nitre-fed hen scratches about, striking sparks.
    description: She lays with a sharp report.
    level: 27
    sex: female
    attack: {noun: peck, harm: pierce}
    skills: [burning hands]
    vulnerable: fire
    recruit_chance: 35
    carries: [egg]

  - id: special
    name: a special constable
    line: A special constable is enjoying his armlet.
    description: He was sworn in with thirty others, off one prayer book, by throwing it.
    level: 28
    sex: male
    attack: {noun: truncheon, harm: bash}
    faction: company
    skills: [bash]
    wears: [armlet]

  - id: beetle
    name: a dray beetle
    line: A dray beetle goes by backwards with a ball the size of a cottage loaf.
    description: It is the only party to the dispute that is in this for love.
    level: 29
    attack: {noun: shove, harm: bash}
    resists: slash
    skills: [bash]
    recruit_chance: 25

  - id: bailiff
    name: a Company bailiff
    line: A Company bailiff is chalking a number on a cradle.
    description: He does not make the rules, but he has sent in suggestions.
    level: 29
    sex: male
    attack: {noun: crowbar, harm: bash}
    flags: [sentinel]
    faction: company
    skills: [disarm]
    wears: [clogs]

  - id: timekeeper
    name: a clockwork timekeeper
    line: A clockwork timekeeper notes that you are late.
    description: Its hour has fifty minutes in it at dinner and seventy afterwards.
    level: 30
    race: clockwork
    attack: {noun: punch, harm: pierce}
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    skills: [slow]
    wears: [spike]

  - id: mastiff
    name: a Fairwinds mastiff
    line: A Fairwinds mastiff gets up, in instalments.
    description: It has a pound of steak a day, and the Row knows to the ounce.
    level: 31
    attack: {noun: bite, harm: pierce}
    flags: [sentinel]
    skills: [trip]
    wears: [collar]

  - id: pony
    name: a pit pony
    line: A pit pony stands with its head low, listening to the roof.
    description: It refused to go down on the morning of the fall, and was fined.
    level: 31
    attack: {noun: kick, harm: bash}
    status: dark_vision
    skills: [kick]
    recruit_chance: 25

  - id: breaker
    name: a hired strikebreaker
    line: A hired strikebreaker slaps a pick handle into his palm.
    description: He belongs to a very strong union.
    level: 32
    sex: male
    attack: {noun: helve, harm: bash}
    flags: [sentinel]
    faction: company
    skills: [bash, second attack]
    wears: [moleskins]

  - id: heap
    name: a risen heap
    line: A risen heap sways here, steaming, with straw in what may be its hair.
    description: So much life has been through it that some was bound to catch.
    level: 33
    attack: {noun: slump, harm: bash}
    flags: [sentinel]
    resists: [pierce, bash]
    vulnerable: fire
    behaviours: [breath_gas]

  - id: bat
    name: a flying picket
    line: A bat, one of the flying pickets, swoops in to ask your business.
    description: It is calling you something, too high to hear.
    level: 33
    keywords: [bat, flying, picket]
    attack: {noun: bite, harm: pierce}
    status: [flying, dark_vision]
    skills: [dodge]
    vulnerable: sound

  - id: bloom
    name: a nitre bloom
    line: A nitre bloom opens towards the damp of your breath.
    description: It is a chrysanthemum of glass needles, waist high, and grows an inch while you look.
    level: 34
    attack: {noun: needle, harm: pierce}
    flags: [sentinel]
    immune: poison
    vulnerable: [fire, bash]
    skills: [chill touch]
    carries: [saltpetre]

  - id: steward
    name: a horseshoe steward
    line: A great bat, a horseshoe steward, hangs with its arms folded.
    description: It has a face like a crumpled rosette, and represents nine thousand members.
    level: 34
    keywords: [bat, horseshoe, steward]
    attack: {noun: shriek, harm: sound}
    flags: [sentinel]
    status: [flying, dark_vision]
    wears: [wing-cloak]

  - id: crawler
    name: a dune centipede
    line: A dune centipede pours over the edge of the boards.
    description: It lives on what falls from the roof, and the stoppage has hit it very hard.
    level: 35
    attack: {noun: fang, harm: pierce}
    behaviours: [poison]
    status: dark_vision

  - id: olm
    name: a pickled olm
    line: A pickled olm lies on the water, like a finger with legs.
    description: It is six feet long, blind, and will keep indefinitely.
    level: 35
    attack: {noun: nip, harm: acid}
    flags: [sentinel]
    resists: [acid, poison]
    status: regenerating
    carries: [brine]

  - id: damp
    name: a laughing damp
    line: A laughing damp wobbles along the floor.
    description: You can see it only as a place where things look ridiculous.
    level: 36
    attack: {noun: titter, harm: mental}
    flags: [sentinel]
    resists: [slash, pierce]
    vulnerable: fire
    skills: [weaken]

  - id: knocker
    name: a knocker
    line: A knocker squats here, with its big ear against the rock.
    description: >-
      Its people gave three days' warning, as always, and the Company put it down to mice. It is past
      being civil.
    level: 36
    attack: {noun: hammer, harm: bash}
    flags: [sentinel]
    status: dark_vision
    skills: [earthquake]
    wears: [knock-ring]

  - id: petreman
    name: an old petreman
    line: An old petreman shovels on, cured right through.
    description: He is as pink as a ham under the crust, and eighty years into his shift.
    level: 37
    sex: male
    flags: [undead, sentinel]
    attack: {noun: shovel, harm: slash}
    vulnerable: fire
    behaviours: [cast_undead]
    wears: [salt-jack]

  - id: fulminate
    name: an unfired volley
    line: An unfired volley paces here, all flash and no shape.
    description: It belongs to a war that is not due for sixty years, and cannot wait.
    level: 38
    attack: {noun: crack, harm: fire}
    flags: [sentinel, aggressive]
    immune: fire
    vulnerable: cold
    skills: [fireball]

  - id: owner
    name: Sir Lucius Fairwind
    line: Sir Lucius Fairwind looks up from a seed catalogue.
    description: >-
      He is a kind husband and fond of birds. He has worked out that it is cheaper, and honestly
      cannot see what else there is to say.
    level: 35
    sex: male
    keywords: [sir, lucius, fairwind, proprietor]
    challenge: 37
    attack: {noun: cane, harm: slash}
    flags: [sentinel]
    skills: [parry, second attack]
    wears: [pomander]
    carries: [safe-key]
    script: |
      def on_attack(me, foe):
          say("This will be stopped out of somebody's wages.")
          if not find("breaker"):
              emote("tugs the bell pull, and boots come up the stairs.")
              load_mob("breaker")

  - id: peter
    name: Old Peter
    line: Old Peter unfolds, with a noise like a mile of breaking windows.
    description: >-
      He is clear all through. Far down inside him, very small, are cavalry, and smoke, and cities
      with their roofs off.
    level: 38
    sex: male
    challenge: 41
    attack: {noun: thunderclap, harm: bash}
    flags: [sentinel, aggressive]
    immune: [poison, charm]
    resists: pierce
    vulnerable: cold
    behaviours: [breath_fire]
    skills: [crush]
    carries: [peter-tooth, peter-heart]
    script: |
      def on_fight(me, foe):
          if me.health < 40 and not recall("cracked"):
              remember("cracked", True)
              echo("A crack runs up Old Peter, and <red>one afternoon of some future war</> gets out.")
              damage(foe, roll("4d8"), "cannonade", "fire")

items:
  - id: pump
    name: a standpipe
    description: The water is piped from well uphill.
    kind: fountain
    line: A standpipe drips here, with the Company's padlock lying beside it.
  - id: strike-loaf
    name: a strike loaf
    description: It is scored into sixteen.
    level: 3
    food: 14
  - id: hay
    name: a net of hay and beetles
    description: There is something here for a pony and something for a hen.
    keywords: [net, hay, beetles]
    cost: 4
    food: 14
  - id: egg
    name: a live egg
    description: It is brown, speckled and ticking over. There is a place for a detonator at the blunt end.
    level: 27
    cost: 30
    explosive: bomb
  - id: saltpetre
    name: a lump of grough saltpetre
    description: It is cold to the touch. Packed round a live egg, it would make a breakfast to remember.
    cost: 15
  - id: double-yolker
    name: a double-yolker
    description: It wants a detonator, and about three minutes' start.
    level: 36
    cost: 45
    explosive: bomb
  - id: brine
    name: a flask of sump brine
    description: It cures, in one sense or the other.
    kind: potion
    level: 35
    magic: {spells: [cure critical, cure poison]}
  - id: tokens
    name: a bag of real money
    description: The shop took tokens, but it did not keep them.
    keywords: [bag, money, gold, coins]
    gold: 180
  - id: snap-tin
    name: a snap tin
    description: It is shaped like a slice of bread, and scratched J. ANSTY HIS TIN KEEP OFF.
    level: 5
    container: 8
  - id: report
    name: the surveyor's report
    description: >-
      It says that the third level will fall by Lady Day. It is initialled, and dated the autumn
      before.
    cost: 1
  - id: muck-fork
    name: a five-tined muck fork
    description: No wound from it has ever been called clean.
    level: 26
    weapon: {class: polearm, flags: [two_handed]}
    bonuses: {damroll: 2}
  - id: armlet
    name: a special's armlet
    description: It makes the arm feel that it can do no wrong.
    kind: armour
    wear: arms
    level: 28
    bonuses: {strength: 1}
  - id: clogs
    name: a pair of copper-nailed clogs
    description: They strike no sparks, and were distrained from someone who needed that.
    kind: armour
    wear: feet
    level: 29
    bonuses: {hp: 10, moves: 20}
  - id: spike
    name: a docket spike
    description: A great many half hours have died on it.
    level: 30
    weapon: dagger
    bonuses: {hitroll: 2}
  - id: candle-hat
    name: a candle hat
    description: It is hard felt with a dab of clay in front. The price was stopped out of three generations.
    kind: armour
    wear: head
    level: 30
    bonuses: {hp: 12}
    status: infravision
  - id: collar
    name: a silver-studded collar
    description: It cost a year of a man's wages, and is engraved BOUNCER.
    kind: armour
    wear: neck
    level: 31
    bonuses: {constitution: 1, hp: 10}
  - id: moleskins
    name: a pair of padded moleskins
    description: They are thickest at the shin, where the clogs come.
    kind: armour
    wear: legs
    level: 32
    bonuses: {hp: 16}
  - id: knuckles
    name: a pair of committee knuckles
    description: They are for moving next business.
    kind: armour
    wear: hands
    level: 33
    bonuses: {hitroll: 2, damroll: 2}
  - id: wing-cloak
    name: a steward's wing cloak
    description: It hangs best if you are upside down.
    kind: armour
    wear: about
    level: 34
    bonuses: {dexterity: 1, mana: 15}
  - id: pomander
    name: a gold pomander
    description: With this under the nose one can concentrate wonderfully, whatever is going on.
    kind: armour
    wear: hold
    level: 35
    bonuses: {intelligence: 2, mana: 25}
  - id: owners-pistol
    name: a presentation pistol
    description: From his grateful workpeople, says the plate. It was stopped out of their wages.
    level: 35
    gun: {calibre: ball, capacity: 2, reliability: 5}
  - id: knock-ring
    name: a knocker's ring
    description: It taps the finger a moment before anything heavy arrives.
    kind: jewellery
    wear: finger
    level: 36
    bonuses: {wisdom: 1, saves: 2}
  - id: pick-axe
    name: a bronze pick
    description: The haft has tooth marks in it, from trying to keep a straight face.
    level: 36
    weapon: axe
    bonuses: {hitroll: 1, damroll: 2}
  - id: davy
    name: a gauze lamp
    description: The flame is kept in a little meat safe, where it cannot start anything.
    level: 34
    light: -1
    bonuses: {wisdom: 1}
  - id: salt-jack
    name: a salt-cured jack
    description: It has outlasted the man, and he has lasted very well.
    kind: armour
    wear: body
    level: 37
    bonuses: {hp: 22}
  - id: peter-tooth
    name: Old Peter's tooth
    description: A yard of clear crystal that burns lilac along the edge.
    level: 38
    weapon: {class: sword, flags: [flaming]}
    bonuses: {hitroll: 2, damroll: 3}
  - id: peter-heart
    name: an unfought battle
    description: It hangs at your shoulder, the size of a plum. So long as you have it, it will not happen.
    kind: armour
    wear: float
    level: 38
    bonuses: {mana: 30, hp: 10}
    flags: [glowing]
  - id: union-belt
    name: a lodge belt
    description: The buckle is two hands, clasped. It takes some undoing.
    kind: armour
    wear: waist
    level: 35
    bonuses: {strength: 1, hp: 18}
  - id: tally
    name: a brass tally
    description: Number eleven. It has been taken off the board.
    kind: jewellery
    wear: wrist
    level: 36
    bonuses: {hp: 15, saves: 2}
  - id: till
    name: the shop till
    description: Its drawer is made to shut faster than a hand.
    flags: [fixed]
    line: The shop till crouches on the counter.
    container: {capacity: 20, lid: {state: locked, trap: {kind: alarm, level: 2}}}
  - id: safe
    name: the Company safe
    description: The door is packed with the firm's own product.
    flags: [fixed]
    line: The Company safe is disguised as a smaller safe.
    container: {capacity: 50, lid: {state: locked, key: safe-key, trap: {kind: explosion, level: 3}}}
  - id: safe-key
    name: a scented key
    description: It has been kept with the handkerchiefs.
    kind: key
  - id: fund
    name: the committee's box
    description: FOR THE USE OF ANYONE GOING DOWN, says the lid.
    flags: [fixed]
    line: The committee's box is wedged in a niche.
    container: {capacity: 20, lid: closed}
  - id: pack
    name: a mouldering pack
    description: Its owner seems to have been beating it with his fist.
    flags: [fixed]
    line: A mouldering pack lies among the bones.
    container: 30

recipes:
  - {kind: explosive, giver: saltpetre, receiver: egg, results: [double-yolker], modifier: -10}

quests:
  - id: report
    name: What the Company Knew
    from: convener
    min_level: 30
    offer: >-
      $n gets down off the bucket. "They say it was an act of God. Well, God had it surveyed, and the
      paper is in the safe at Fairwinds, east of the weighbridge and up the drive. I cannot ask a
      member to fetch it. You are not a member."
    steps:
      - fetch: report
        hint: Bring the surveyor's report from the safe in Sir Lucius's study.
    thanks: >-
      $n reads it through without a sound, which nobody has heard her do before. Then she gets back on
      the bucket.
    reward: {gold: 300, experience: 5000, item: union-belt}
  - id: eleven
    name: Till They Are Up
    from: mother
    min_level: 33
    offer: >-
      $n bites off a thread. "They knock, you know. You can hear it in the standpipe. Go down the
      shaft, past the fall, and find my Jem, and see what is keeping him. And he has gone without his
      tin."
    steps:
      - talk: deputy
        hint: Find the eleven on the third level, below the fall.
        message: >-
          $n creaks. "We would come up and argue it there, but every time we shift, Old Peter stirs,
          and he would have the Row down. South of the face. And the lad says his tin is in the snap
          cabin, and to tell her he is keeping well."
      - defeat: peter
        hint: Break Old Peter, south of the working face.
        message: From the north come eleven knocks, all together, and a thin, dry cheer.
      - fetch: snap-tin
        hint: Take Jem's tin from the snap cabin, on the second level, to his mother.
    thanks: >-
      $n hears it all, and makes $N do the grin. "Keeping well," she says. "The cheek of him." She
      threads her needle, and gets it right first time.
    reward: {gold: 350, experience: 6500, item: tally}
