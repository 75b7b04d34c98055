# yaml-language-server: $schema=area.schema.json
# One street up the middle of the river, a loop on either side, and the same again underneath.
name: The Frost Fair
credits: Fivefold
min_level: 35
max_level: 47
recall: turnpike:market
reset_message: The fiddles reach the end of the bar, and find themselves at the beginning of it.

rooms:
  - id: stairs
    name: Watermen's Stairs
    description: >-
      On the ninth step down the daylight stops and it is a winter night. Snow hangs in the air
      without falling, and you leave a tunnel in it the shape of yourself. Up is the bridge; north,
      under the arch, are all the lamps in the world.
    terrain: ice
    flags: [lit, no_mob]
    exits:
      up: turnpike:bridge
      north: arch
    details:
      - keywords: [snow, tunnel]
        text: You can pick a flake out and put it back somewhere else.
    mobs: [waterman]

  - id: arch
    name: Under the Middle Arch
    description: >-
      LAST NIGHT! cry the bills. POSITIVELY THE LAST NIGHT! ALL MUST END AT TWELVE! Far up the river
      to the north a lit clock face shows one second to, and nobody is looking at it, so hard that it
      hurts. The stairs are south.
    terrain: ice
    flags: [lit, no_mob]
    exits:
      north: freezeland
    mobs: [reveller]

  - id: freezeland
    name: Shiver Street
    description: >-
      Walk up, walk up, a whole high street built of oars and blankets, and not a penny of ground
      rent! Have your name printed on the west side and forget it on the east! The crowd surges north
      and south, laughing, and has been for sixty years, and its eyes follow you like beggars.
    terrain: ice
    flags: [lit]
    exits:
      north: cheap
      west: printer
      east: gin
    mobs: [reveller, cutpurse]

  - id: printer
    name: The Press on the Ice
    description: >-
      For sixpence you may have a card with your name, the date and PRINTED ON THE LIDDEN. The date
      has never had to be reset and is worn nearly flat. Spoiled sheets are drifted against the flap,
      east, where the compositor's hands have been setting something else.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [sheets, sheet, card]
        text: PRINTED ON THE LIDDEN. PRINTED ON THE LIDDEN. WE ALL HEARD IT GO. PRINTED ON THE LIDDEN.
    mobs: [printer]

  - id: gin
    name: The Fuddling Tent
    description: >-
      Hot purl, hot flip, hot elder wine! The steam stands on each mug like a twist of wool and has to
      be broken off. Nobody can get drunk, since that takes a little while, but they come in from the
      west and try.
    flags: [lit, safe, no_mob]
    mobs: [purl-man]
    items: [kettle]

  - id: cheap
    name: Gingerbread Row
    description: >-
      Kings, queens and cavalry, gilt on the one side, a halfpenny each! They have been on the point
      of being eaten for so long that they have formed a regiment. A squeaking comes from the west and
      a rumble from the east, and the street goes on north and south.
    terrain: ice
    flags: [lit]
    exits:
      north: ox
      west: puppets
      east: skittles
    mobs: [{mob: ginger, count: 2}]

  - id: puppets
    name: The Puppet Booth
    description: >-
      The hangman is just about to be tricked into his own noose. Forty children sit with their mouths
      open, knowing what comes next, and he knows too, and has lately begun to get down between
      performances. The street is east. A striped <bold>curtain</> hides the back.
    terrain: ice
    flags: [lit]
    exits:
      west:
        to: behind
        door: {name: striped curtain, keywords: [curtain, striped], flags: [secret]}
    details:
      - keywords: [curtain, striped]
        text: It is warm, and it is moving, in a draught, as cloth used to. Try <command>open curtain</>.
    mobs: [hangman]

  - id: behind
    name: Five Past Four on a Thursday
    description: >-
      Somebody had a summer afternoon in his pocket when the clock stopped, and it has been let out in
      here, behind the booth. It is about six feet square. There is a patch of grass, and a fly that
      really goes along, and a rota by the curtain, east, giving everyone a minute a year.
    terrain: field
    flags: [lit, safe, no_mob]
    items: [moment, sun-hat]

  - id: skittles
    name: The Skittle Ground
    description: >-
      Nine pins hang in the air in a wooden bouquet. It is the finest throw ever made on the river,
      and the man who made it goes round and round it with his hands behind him, waiting to be paid
      when they land. The street is west.
    terrain: ice
    flags: [lit]
    mobs: [cutpurse, reveller]

  - id: ox
    name: The Roasting of the Ox
    description: >-
      A shilling to see it and a shilling a slice! The flames stand round it like tulips, quite hard,
      and people have hung their hats on them. Lanes go off east and west from the main street's north
      and south, and the spit is empty.
    terrain: ice
    flags: [lit]
    exits:
      north: lottery
      west: swings
      east: barges
    details:
      - keywords: [flames, spit]
        text: You can snap one off. It is hot for as long as you think about it.
    mobs: [{mob: ox, count: 2}]

  - id: swings
    name: The Swing Boats
    description: >-
      All six are at the top of their swing. A young man in the highest had just asked a question, and
      the young woman has had time to think of a great many things on both sides. You pass beneath
      them, east to the ox or west to open ice.
    terrain: ice
    flags: [lit]
    exits:
      west: rink
    mobs: [skater]

  - id: rink
    name: The Swept Ice
    description: >-
      Away from the booths the river is black and polished, with stars in it. Skaters go by with their
      hands in their muffs and a sound like knives being sharpened in another room. The lamps are
      east, and the tracks curve north.
    terrain: ice
    flags: [lit]
    exits:
      north: eight
    mobs: [{mob: skater, count: 2}]

  - id: eight
    name: The Figure of Eight
    description: >-
      One woman has been cutting the same figure since it happened, and has gone down eleven feet. You
      can see the top of her bonnet going round. There is room to edge past, north or south.
    terrain: ice
    flags: [lit]
    exits:
      north: reeds
    mobs: [skater]

  - id: reeds
    name: The Glass Reeds
    description: >-
      The bank is just there. It is four steps off, with a stile and a cottage, and a row of people
      stand facing it with one foot lifted, for it takes about three seconds to reach and they have
      only the one. Paths go south and east.
    terrain: ice
    exits:
      east: sledges
    details:
      - keywords: [bank, people, stile]
        text: You, who brought your own time with you, could stroll there and back. It seems kinder not to.
    mobs: [{mob: swan, count: 2}]

  - id: sledges
    name: The Sledge Stand
    description: >-
      Anywhere on the river, sir, anywhere at all so long as it is here! The sledges are carved like
      shells and dragons, and their bells are stuck at the top of a jingle, which comes to a kind of
      whine. Reeds are west and the big ring east.
    terrain: ice
    flags: [lit]
    exits:
      east: ring
    mobs: [swan, bear]

  - id: barges
    name: The Frozen Tier
    description: >-
      Coal barges lie locked in a row, with planks laid from the fair in the west to a tall sailing
      hoy in the east. Their crews were the first to understand. They know ice, and they were already
      running.
    terrain: ice
    flags: [lit]
    exits:
      east: hoy
    mobs: [{mob: bargee, count: 2}]

  - id: hoy
    name: The Deck of the Patient Anne
    description: >-
      Every rope is as thick as a leg with rime, and sings when touched. A boat will float, whatever
      happens, and places on this deck have changed hands for whole estates. A hatch leads down, a
      plank west, and a ladder north on to the ice.
    terrain: ice
    flags: [lit]
    exits:
      north: weir
      down: hold
    mobs: [bargee]

  - id: hold
    name: The Hoy's Hold
    description: >-
      Berths are chalked on the floor, eighteen inches each, with the names of aldermen. In the corner
      the skipper keeps what they paid. The only light falls from above.
    flags: [dark]
    mobs: [bargee, cutpurse]
    items: [{item: sea-chest, contains: [skates, deeds]}]

  - id: weir
    name: The Standing Weir
    description: >-
      This never froze. The river comes over the sill in one long muscle and is simply stopped, wet to
      the touch, with a salmon halfway up. You can put your arm in and leave a hole; the way is north
      or south.
    terrain: ice
    exits:
      north: starlings
    details:
      - keywords: [salmon]
        text: It is going to make it.
    mobs: [{mob: icicle, count: 2}]

  - id: starlings
    name: The Startled Birds
    description: >-
      Two thousand starlings have just gone up from the willows all at once. They hang at every height
      from your knee to the stars, and you part them like a bead curtain, going south or west.
      Something made a very loud noise here, a moment ago.
    terrain: ice
    exits:
      west: rockets
    mobs: [icicle]

  - id: rockets
    name: The Grand Set Piece
    description: >-
      To conclude at midnight precisely with A VIEW OF SPRING, in coloured fires! The first rockets
      have left their sticks and stand about at head height on stalks of gold. Duck under them going
      west, or go east into the dark.
    terrain: ice
    flags: [lit]
    exits:
      west: ring
    mobs: [{mob: rocket, count: 2}]

  - id: lottery
    name: Lucky Alley
    description: >-
      Every one a winner! The wheel is between two numbers, and enormous sums have been lent on each.
      A starry tent stands west and a glittering one east, and the noise is loudest to the north and
      stalest to the south.
    terrain: ice
    flags: [lit]
    exits:
      north: ring
      west: sibyl
      east: carver
    mobs: [cutpurse, ginger]

  - id: sibyl
    name: Madame Morrow's
    description: >-
      FORTUNES TOLD, said the board, and now says FORTUNE. She has turned the crystal to the wall and
      put a cloth over the tea leaves. Customers still come in from the east, and she holds their
      hands, and does not look at them.
    flags: [lit, no_mob]
    details:
      - keywords: [crystal]
        text: It is full of green water, with a hat going down through it.
    mobs: [sibyl]

  - id: carver
    name: The Ice Carver's Gallery
    description: >-
      He began with swans, and went on to the royal family. The later work, farther from the west
      door, is all of people swimming, very accurately, in heavy clothes.
    flags: [lit]
    mobs: [{mob: statue, count: 2}]

  - id: ring
    name: The Great Ring
    description: >-
      Take your partners! Five hundred couples are going down the middle, with bears, and whoever
      flags is prodded by the court of Misrule from a scaffold overhead. Ways open east, west and
      south. On the north side everybody dances with their back turned.
    terrain: ice
    flags: [lit]
    exits:
      north: rope
      up: throne
    mobs: [{mob: bear, count: 2}]

  - id: throne
    name: The Court of Misrule
    description: >-
      A throne of herring barrels looks down on the dance. Its occupant was a crossing sweeper, chosen
      by a bean in a cake to be king until twelve o'clock, and is now the longest-reigning monarch in
      history. His one law is painted on a tray: NOBODY MENTION IT.
    terrain: ice
    flags: [lit, no_mob]
    mobs: [misrule]

  - id: rope
    name: The Rope
    description: >-
      A clothes line has been stretched from bank to bank, with a card on it that says PRIVATE PARTY.
      The music is all to the south. To the north there are no footprints, and you notice that you
      have been hearing something the whole time: the first part of a crack.
    terrain: ice
    flags: [lit]
    exits:
      north: crack
    mobs: [{mob: beadle, count: 2}]

  - id: crack
    name: The Crack
    description: >-
      It comes down the river like black lightning, a yard wide, with splinters standing over it in a
      glittering hedge. It has run east and west and put out branches beneath every booth to the
      south. A door has been laid across it, leading north, and you could climb down between the
      edges.
    terrain: ice
    flags: [lit, no_mob]
    exits:
      north: eyot
      east: along
      west: hole
      down: under
    details:
      - keywords: [splinters, hedge, edges]
        text: There are five thousand people on the ice. It has already broken. It just has not happened yet.

  - id: along
    name: The Tilted Floe
    description: >-
      A slab the size of a tennis lawn has begun to stand on end. A chestnut stall is leaving it, with
      the chestnuts in a neat curve behind. Climb along the upper edge, west or east.
    terrain: ice
    exits:
      east: step
    mobs: [{mob: splinter, count: 2}]

  - id: step
    name: The Last Step
    description: >-
      A girl of six in a red hood is in the air between the ice and the bank, where she has been
      thrown. It was a good throw, but anyone who looks along it can see that it is about a foot
      short. The floe is west.
    terrain: ice
    flags: [lit, safe, no_mob]
    details:
      - keywords: [girl, hood]
        text: >-
          She thinks that it is a game. Someone has put a scarf on her since, and mended it, and
          mended it again.
    mobs: [father]

  - id: hole
    name: The Angler's Hole
    description: >-
      A stool, a jar of worms and a round hole. The angler has gone, but his line stands out of the
      water as stiff as wire, with the biggest bite of his life on the end. The crack goes by from
      east to west.
    terrain: ice
    exits:
      west: mill
    mobs: [splinter]

  - id: mill
    name: The Mill Outfall
    description: >-
      Here is where it began: a pipe, from the dye works, running a little warm. The ice below it is
      stained pink and is as thin as a plate. There is nothing else, no curse or villain, and you may
      as well go back east.
    terrain: ice
    mobs: [splinter, icicle]
    items: [{item: sluice-box, contains: [mill-mitts, ice-lens]}]

  - id: eyot
    name: Clock Eyot
    description: >-
      Solid ground feels indecent. A willow, an upturned punt and a brick tower share an island the
      size of a barn, in full view of the fair to the south. One set of running footprints goes north
      to the tower door.
    terrain: field
    flags: [lit]
    exits:
      north: weights
    mobs: [minute]

  - id: weights
    name: The Weight Pit
    description: >-
      Three stone weights hang on ropes that have been about to let them down an inch for sixty years.
      The strain has turned the air thick and yellowish. A door opens south, and a ladder goes up with
      a slipper caught in it.
    flags: [lit]
    exits:
      up: pendulum
    mobs: [minute]

  - id: pendulum
    name: The Pendulum Loft
    description: >-
      The bob is as big as a millstone and is at the very end of its swing. A woman in a nightgown has
      her back against the wall and both feet against the bob. Ladders go up and down, and she would
      be obliged if you did not brush against her.
    flags: [lit, safe, no_mob]
    exits:
      up: hammer
    mobs: [keeper]

  - id: hammer
    name: The Lifted Hammer
    description: >-
      Drawn back as far as it will go, the hammer stands over the bell. All the time that should have
      passed has been arriving here and waiting, and it is packed to the rafters, grey and fluttering.
      Push up through it, or go down.
    flags: [lit]
    exits:
      up: escapement
    mobs: [{mob: minute, count: 2}]

  - id: escapement
    name: The Escapement
    description: >-
      One brass tooth rests on the very corner of one steel pallet. You could not get a hair into what
      is left of the overlap. Something is leaning on the little door to the east, and the ladder down
      trembles with it.
    flags: [lit, no_mob]
    exits:
      east: dial
    mobs: [minute]

  - id: dial
    name: Behind the Dial
    description: >-
      The whole fair shines through the white glass, tiny and backwards. Between the long hand and the
      twelve there is a gap about as wide as a person, and there is a person in it. The door is west.
    flags: [lit, no_mob]
    mobs: [next]

  - id: under
    name: Between the Edges
    description: >-
      You go down through four feet of ice and then, with a slight pop, into the river. Stopped water
      parts like cold jelly and stays parted, and someone has cut a passage in it, leading south. The
      crack is a strip of stars above.
    terrain: cave
    flags: [lit]
    exits:
      south: green
    mobs: [pike]

  - id: green
    name: The Green Corridor
    description: >-
      Lamplight comes down through the ice in long bottle-coloured planks. Minnows are set in the
      walls like flies in amber. The passage runs north and south with a room on either hand, east and
      west, and the tool marks on it are those of fingernails.
    terrain: cave
    flags: [lit]
    exits:
      south: soles
      east: larder
      west: lost
    mobs: [pike, undertow]

  - id: larder
    name: The Pike's Larder
    description: >-
      A hooked line comes through the roof here, and what took the bait has had leisure to bite
      through it. It has also eaten its way out in all directions, leaving a chamber like the inside
      of a sponge. Yours is the hole to the west.
    terrain: cave
    flags: [dark]
    mobs: [{mob: pike, count: 2}]

  - id: lost
    name: Things Dropped Through
    description: >-
      A skate, a set of teeth, a watch and a lady's bag are on their way to the bottom. Each has a
      tail of silver bubbles. They have been dusted, and little labels tied on them, ready, like the
      shelves by the east door, which are empty and go on a long way.
    terrain: cave
    flags: [dark]
    mobs: [undertow]
    items: [{item: reticule, contains: [muff-pistol, watch]}, moment]

  - id: soles
    name: Under the Dance
    description: >-
      Look up: a thousand pairs of soles, going down the middle and back. Beneath each pair, on the
      floor here, a number has been neatly marked. The corridor goes north and south, and there is a
      cloakroom of sorts to the west.
    terrain: cave
    flags: [lit]
    exits:
      south: tables
      west: weeds
    mobs: [{mob: usher, count: 2}]

  - id: weeds
    name: The Weed Wardrobe
    description: >-
      Long green gowns hang in rows, in all sizes, down to very small. They have been let out and
      taken in as the fashion changed. Nobody down here is in any hurry, and the way east is not
      barred.
    terrain: cave
    flags: [dark]
    mobs: [{mob: undertow, count: 2}]

  - id: tables
    name: The Other Fair
    description: >-
      Booth for booth and lamp for lamp, it is all here, in mud and mussel shell. There is a mud ox.
      Everything has been done to make the guests feel at home when they come from the north, and
      steps lead down to the hostess.
    terrain: cave
    flags: [lit]
    exits:
      down: bed
    mobs: [usher]

  - id: bed
    name: The River's Bed
    description: >-
      It is turned down. The gravel has been raked and the pillows of silt plumped up, five thousand
      of them, in rows going off into the gloom. Steps lead up, and from the north comes a sound that
      you have not heard since the bridge: a drip.
    terrain: cave
    flags: [dark]
    exits:
      north: thaw
    mobs: [usher]

  - id: thaw
    name: The Drip
    description: >-
      It is quite warm. Primroses are coming up through the mud around a chair, and water runs from
      its arms, really runs, and trickles away south. She has been kept waiting at her own party for
      sixty years.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [thaw]

mobs:
  - id: waterman
    name: an old waterman
    line: An old waterman sits on the eighth step, just in the daylight.
    description: He was ten, and had been sent back for his mother's gloves. He has them in his pocket.
    level: 60
    sex: male
    flags: [sentinel, protected]
    chatter:
      - $n says 'They are all right so far as the rope. Past that it gets serious.'
      - $n says 'She is younger than my granddaughter now. I wave, sometimes.'

  - id: printer
    name: the printer
    line: The printer pulls another card, and does not read it.
    description: He is black to the elbows, and smiling like a man carrying a wardrobe downstairs.
    level: 60
    sex: male
    flags: [sentinel, protected]

  - id: purl-man
    name: the purl-man
    line: The purl-man is ladling as though his life depended on it.
    description: He has taken the same shilling eleven million times.
    level: 60
    sex: male
    keywords: [purl, man]
    flags: [sentinel]
    shop: {sells: [purl, chestnuts, ox-slice], buys: [food, drink]}
    chatter:
      - $n cries 'All hot! All hot! All hot! All hot! All hot!'

  - id: father
    name: a man with empty arms
    line: A man with empty arms stands at the edge of the ice, following through.
    description: He knew as she left his hands.
    level: 60
    sex: male
    keywords: [man, father]
    flags: [sentinel, protected]

  - id: keeper
    name: the clock-keeper
    line: The clock-keeper is holding the pendulum with her feet.
    description: >-
      She looked out of the window, and saw it go, and did the only thing that she could think of. It
      ought not to have worked. She is careful not to wonder why it did.
    level: 60
    sex: female
    keywords: [keeper, clock]
    flags: [sentinel, protected]
    chatter:
      - $n says 'Would you scratch my nose? No. Better not.'

  - id: sibyl
    name: Madame Morrow
    line: Madame Morrow sits with her back to her crystal.
    description: She used to make it all up, and was much happier.
    level: 60
    sex: female
    keywords: [madame, morrow]
    flags: [sentinel, protected]
    questioner:
      question: $n takes your hand. 'You are from outside. Tell me, dear. Do we get off?'
      truth: {message: "$n nods. 'No. You would not know. Thank you for not saying.'", experience: 400}
      believed: {message: "$n weeps, and presses on $N something that she had been saving.", item: moment}
      exposed: {message: "$n says 'I did that for a living, dear' and charges for the sitting.", gold: -20}

  - id: reveller
    name: a hoarse reveller
    line: A hoarse reveller wants you to have a wonderful time.
    description: The smile has split at the corners and been stuck with stamp paper.
    level: 35
    sex: either
    attack: {noun: hug, harm: bash}
    wears: [comforter]
    chatter:
      - $n whispers 'Hooray.'

  - id: cutpurse
    name: a time-pincher
    line: A time-pincher sidles up and asks if you have a moment.
    description: Visitors leak it, and a quick hand can get a little into a pillbox.
    level: 36
    sex: either
    keywords: [pincher, time, thief]
    attack: {noun: nick, harm: pierce}
    flags: [wimpy]
    skills: [dodge, trip]
    wears: [thumb-knife]
    carries: [moment]

  - id: ginger
    name: a gingerbread dragoon
    line: A gingerbread dragoon rides by, edge on.
    description: >-
      He and the horse are one piece. He lost a corner in the early fighting and does not care to talk
      about it.
    level: 37
    sex: male
    attack: {noun: sabre, harm: slash}
    vulnerable: [bash, drowning]
    resists: fire
    recruit_chance: 30
    carries: [gilt]

  - id: hangman
    name: the puppet hangman
    line: The puppet hangman has come round to the front, with nobody's hand in him.
    description: He would like, just once, to show somebody how it is done.
    level: 38
    sex: male
    attack: {noun: slapstick, harm: bash}
    flags: [sentinel]
    vulnerable: fire
    skills: [garrotte, trip]
    wears: [slapstick]

  - id: skater
    name: a scything skater
    line: A scything skater goes by on one leg, with the other at the height of your neck.
    description: Sixty years of practice, and never once able to stop.
    level: 38
    sex: either
    attack: {noun: blade, harm: slash}
    skills: [kick, dodge]
    wears: [muff]

  - id: ox
    name: a half-roast ox
    line: A half-roast ox stands about, done on one side.
    description: It found that nothing further was going to happen, and got down.
    level: 39
    attack: {noun: gore, harm: pierce}
    flags: [sentinel]
    resists: fire
    skills: [bash]
    recruit_chance: 20
    carries: [ox-slice]

  - id: swan
    name: an ice-bound swan
    line: An ice-bound swan walks at you, wearing part of the river like a tutu.
    description: It can break a man's arm, and is tired of only being told so.
    level: 40
    attack: {noun: wing, harm: bash}
    resists: cold
    skills: [bash]
    wears: [swansdown]

  - id: bargee
    name: a desperate bargee
    line: A desperate bargee is sure that you are after his place.
    description: He has a cork under each arm and a bladder down his trousers.
    level: 41
    sex: male
    attack: {noun: boathook, harm: pierce}
    flags: [sentinel]
    assists: kin
    skills: [second attack]
    wears: [pea-jacket]

  - id: bear
    name: a dancing bear
    line: A dancing bear offers you a paw, without much hope.
    description: It should have been asleep since November, and it has been a long November.
    level: 42
    attack: {noun: paw, harm: slash}
    skills: [crush]
    resists: cold
    recruit_chance: 20

  - id: icicle
    name: a hanging splash
    line: A hanging splash spreads its fingers.
    description: It was thrown up by something and has nothing to do with its momentum but hate.
    level: 42
    attack: {noun: spray, harm: cold}
    flags: [sentinel]
    immune: cold
    resists: pierce
    behaviours: [breath_frost]

  - id: rocket
    name: an unburst rocket
    line: An unburst rocket swings its nose towards you.
    description: It is full of green stars, and has been holding them in.
    level: 43
    attack: {noun: spark, harm: fire}
    flags: [sentinel]
    status: flying
    immune: fire
    skills: [colour spray]
    carries: [star]

  - id: statue
    name: a swimmer in ice
    line: A swimmer in ice reaches for you, as for a plank.
    description: You passed the original a minute ago, buying nuts.
    level: 43
    attack: {noun: clutch, harm: cold}
    flags: [sentinel]
    immune: [cold, poison]
    vulnerable: [fire, bash]
    skills: [chill touch]
    carries: [icicle-dirk]

  - id: beadle
    name: a beadle of Misrule
    line: A beadle of Misrule says that there is nothing to see.
    description: His bladder on a stick has been filled with shot.
    level: 44
    sex: male
    attack: {noun: bladder, harm: bash}
    flags: [sentinel]
    skills: [bash, mute]
    wears: [motley]

  - id: splinter
    name: a branch of the crack
    line: A branch of the crack feels its way towards your feet.
    description: It is nothing, with very sharp edges.
    level: 44
    keywords: [branch, crack]
    attack: {noun: split, harm: slash}
    flags: [sentinel]
    immune: [cold, poison]
    skills: [gash]

  - id: pike
    name: a tunnelling pike
    line: A tunnelling pike looks out of the wall.
    description: It is nine feet long, and thinks of the fair as a lid.
    level: 45
    attack: {noun: bite, harm: pierce}
    flags: [sentinel]
    resists: cold
    skills: [second attack]
    wears: [old-hook]

  - id: minute
    name: an overdue minute
    line: An overdue minute beats about the place like a moth.
    description: Someone was to have been born in it.
    level: 45
    attack: {noun: tick, harm: energy}
    flags: [sentinel]
    status: flying
    skills: [slow]
    carries: [moment]

  - id: undertow
    name: an undertow
    line: An undertow winds round your ankles like a cat.
    description: It is only practising.
    level: 46
    attack: {noun: drag, harm: drowning}
    flags: [sentinel]
    resists: [slash, cold]
    skills: [trip, weaken]

  - id: usher
    name: a river usher
    line: A river usher looks for you on the list.
    description: Drowned in some ordinary year, it has been promised company.
    level: 47
    sex: either
    flags: [undead, sentinel, aggressive]
    attack: {noun: welcome, harm: cold}
    behaviours: [cast_undead]
    wears: [weed-sash]

  - id: misrule
    name: the Lord of Misrule
    line: The Lord of Misrule beats time with a broom.
    description: >-
      He has kept five thousand people from screaming for sixty years, by being a tyrant. He would
      give anything to be sweeping a crossing.
    level: 44
    sex: male
    challenge: 46
    attack: {noun: broom, harm: bash}
    flags: [sentinel]
    behaviours: [cast_mage]
    skills: [trip]
    wears: [paper-crown]
    script: |
      def on_speech(me, who, words):
          if who.is_player and not me.foe and mentions(words, ["crack", "midnight", "thaw"]):
              say("Somebody has MENTIONED it. Louder, fiddles!")
              attack(who)

  - id: next
    name: the Next Second
    line: The Next Second stands in the gap, with its hat in its hands.
    description: >-
      It is slight and plain and looks like all the others. It has nothing against anybody. It is
      simply next.
    level: 47
    challenge: 50
    attack: {noun: stroke, harm: energy}
    flags: [sentinel]
    immune: [poison, charm, disease]
    skills: [second attack, slow]
    carries: [second-hand]
    script: |
      def on_attack(me, foe):
          say("I am sorry. I shall only be a second.")

      def on_death(me, killer):
          echo("The weight comes off the door. Some way behind, another one picks up its hat.")

  - id: thaw
    name: the Thaw
    line: The Thaw rises from her chair, streaming.
    description: >-
      She is young and muddy and smells of everything that you have ever looked forward to. She has
      never been able to understand why people scream.
    level: 47
    sex: female
    challenge: 50
    attack: {noun: flood, harm: drowning}
    flags: [sentinel, aggressive]
    immune: [drowning, charm]
    resists: fire
    vulnerable: cold
    skills: [area attack, weaken]
    wears: [melt-gown]
    carries: [primrose]

items:
  - id: kettle
    name: a great copper kettle
    description: You bite off as much as you want.
    kind: fountain
    line: A great copper kettle stands with a rope of water hanging from its spout.
  - id: purl
    name: a mug of hot purl
    description: Beer, gin and wormwood. It will be hot when you get it home.
    level: 5
    drink: {liquid: {name: purl, alcohol: 1}, capacity: 5}
  - id: chestnuts
    name: a bag of chestnuts
    description: They are sixty years old and just done. Bears will do a good deal for them.
    cost: 5
    food: 12
  - id: ox-slice
    name: a slice of ox
    description: He says that he does not miss it.
    level: 8
    food: 24
  - id: moment
    name: a spare moment
    description: >-
      It is the kind that is lost looking for a glove. Worked into a stopped watch, it might get it
      going.
    cost: 10
    weight: 0.1
  - id: gilt
    name: a flake of gilt
    description: It is the best of the gingerbread.
    kind: pill
    level: 37
    magic: {spells: [armour, bless]}
  - id: star
    name: a green firework star
    description: It was to have been part of a leaf.
    kind: wand
    level: 43
    magic: {spells: [fireball], charges: 4}
  - id: deeds
    name: the price of a berth
    description: It came from an alderman, who has eighteen inches by the pump.
    keywords: [price, berth, gold, coins]
    gold: 260
  - id: comforter
    name: a worsted comforter
    description: It goes round four times, and does its best.
    kind: armour
    wear: neck
    level: 35
    bonuses: {hp: 16}
  - id: thumb-knife
    name: a horn thumb-knife
    description: It can get between one moment and the next.
    level: 36
    weapon: dagger
    bonuses: {hitroll: 2}
  - id: slapstick
    name: the hangman's slapstick
    description: The noise is tremendous, and for once is not misleading.
    level: 38
    weapon: mace
    bonuses: {hitroll: 1, damroll: 2}
  - id: muff
    name: a skater's muff
    description: Nobody can see what your fingers are doing, which is half of magic.
    kind: armour
    wear: hold
    level: 38
    bonuses: {intelligence: 1, mana: 20}
  - id: sun-hat
    name: a straw sun hat
    description: It is always a little past four under the brim.
    kind: armour
    wear: head
    level: 39
    bonuses: {hp: 12, mana: 12}
    resists: cold
  - id: swansdown
    name: a swansdown tippet
    description: It is as soft as the owner was not.
    kind: armour
    wear: about
    level: 40
    bonuses: {hp: 14, saves: 2}
  - id: pea-jacket
    name: a cork-lined pea jacket
    description: It has been tested, in the mind, every night.
    kind: armour
    wear: body
    level: 41
    bonuses: {hp: 22}
    status: swimming
  - id: skates
    name: a pair of fen skates
    description: They are ground from the shin bones of something fast.
    kind: armour
    wear: feet
    level: 41
    bonuses: {dexterity: 2, moves: 25}
  - id: icicle-dirk
    name: an everlasting icicle
    description: There is a drop on the end that will never fall.
    level: 43
    weapon: {class: dagger, flags: [frost]}
    bonuses: {hitroll: 2}
  - id: mill-mitts
    name: a pair of dyer's mittens
    description: They are pink, and frozen into fists.
    kind: armour
    wear: hands
    level: 43
    bonuses: {hitroll: 2, damroll: 2}
  - id: motley
    name: a pair of motley hose
    description: One leg is merry and the other is making an effort.
    kind: armour
    wear: legs
    level: 44
    bonuses: {hp: 20, dexterity: 1}
  - id: paper-crown
    name: the paper crown
    description: It was made to last an evening, and has.
    kind: armour
    wear: head
    level: 44
    bonuses: {wisdom: 2, mana: 30}
  - id: old-hook
    name: an angler's best hook
    description: Bent round a finger, it makes you hard to shake off.
    kind: jewellery
    wear: finger
    level: 45
    bonuses: {damroll: 2}
  - id: muff-pistol
    name: a muff pistol
    description: Its powder is perfectly dry, the water not having had time.
    level: 44
    gun: {calibre: ball, reliability: 4}
  - id: weed-sash
    name: a sash of river weed
    description: It always streams the same way.
    kind: armour
    wear: waist
    level: 47
    bonuses: {mana: 22, saves: 2}
  - id: second-hand
    name: the second hand
    description: Four feet of blued steel. It arrives just before it is expected.
    level: 47
    weapon: {class: sword, flags: [sharp]}
    bonuses: {hitroll: 4, damroll: 2}
  - id: melt-gown
    name: a gown of meltwater
    description: It runs continually from the shoulders and never reaches the floor.
    kind: armour
    wear: body
    level: 47
    bonuses: {hp: 25, mana: 30}
  - id: primrose
    name: the first primrose
    description: There is one swallow of dew in it.
    kind: potion
    level: 47
    magic: {spells: [heal, refresh]}
  - id: watch
    name: a stopped watch
    description: It says one second to twelve, and wants only a spare moment.
    kind: jewellery
    wear: wrist
    level: 42
    bonuses: {saves: 1}
  - id: going-watch
    name: a going watch
    description: It is the only one on the river that says five past.
    kind: jewellery
    wear: wrist
    level: 44
    bonuses: {dexterity: 1, hitroll: 2}
  - id: ice-lens
    name: a lens of pink ice
    description: It hangs wherever it is left, and has decided to be left near you.
    kind: armour
    wear: float
    level: 44
    bonuses: {mana: 20, wisdom: 1}
  - id: red-mitten
    name: a small red mitten
    description: It came off in his hand. It is on a string, so as not to get lost.
    kind: jewellery
    wear: neck
    level: 42
    bonuses: {hp: 22, constitution: 1}
  - id: slipper-shield
    name: the clock-keeper's tea tray
    description: She was carrying it at the time, and it has been hanging by her elbow ever since.
    kind: armour
    wear: shield
    level: 46
    bonuses: {hp: 20, saves: 2}
  - id: sea-chest
    name: the skipper's chest
    description: It would sink like a stone, which he has not thought about.
    flags: [fixed]
    line: The skipper's chest is lashed to a frame.
    container: {capacity: 50, lid: locked}
  - id: sluice-box
    name: a dyer's locker
    description: It is furred with pink frost.
    flags: [fixed]
    line: A dyer's locker leans out from the bank.
    container: {capacity: 30, lid: {state: locked, smash: 15}}
  - id: reticule
    name: a sinking reticule
    description: Something inside it has just gone off, and will finish doing so when disturbed.
    flags: [fixed]
    line: A sinking reticule hangs at eye level.
    container: {capacity: 20, lid: {state: closed, trap: {kind: explosion, level: 3}}}

recipes:
  - {kind: easy, giver: moment, receiver: watch, results: [going-watch]}

quests:
  - id: foot-short
    name: About a Foot Short
    from: father
    min_level: 36
    offer: >-
      $n does not turn his head. "If she had a little longer in the air, she would do it. I have
      worked it out. Three moments. The pinchers in the fair have some, that they get off people like
      you. I would go myself, but she likes to see me here."
    steps: [{fetch: moment, count: 3}]
    thanks: >-
      $n lets them go under the girl's boots, one by one. She sails on four whole inches, and you hear
      a scrap of a laugh. "That is the way," he says. "That is the way, my duck. Nearly there."
    reward: {gold: 350, experience: 6000, item: red-mitten}
  - id: next
    name: One Second to Twelve
    from: keeper
    min_level: 42
    offer: >-
      $n speaks through her teeth. "There is one upstairs pushing and one under the river pulling, and
      my knees are not what they were. I do not ask you to put it right. Just get them off me for a
      bit."
    steps:
      - defeat: next
        hint: Defeat the Next Second, behind the dial.
      - defeat: thaw
        hint: Go down the crack, and defeat the Thaw in the river's bed.
    thanks: $n changes feet. "Oh, that is lovely," she says. "I could do another sixty like this."
    reward: {gold: 450, experience: 8000, item: slipper-shield}
