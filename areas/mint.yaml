# yaml-language-server: $schema=area.schema.json
# A heist, told by the planner's notes. Three ways lead to the vault: a lie, a lock and a drain.
# The long way round, by the drain, needs no key.
name: The Royal Mint
credits: Fivefold
min_level: 117
max_level: 131
recall: corniche:square
reset_message: A bell rings, the shift changes, and every lock in the building is tried twice.

rooms:
  # Outside: levels 117 to 119.
  - id: approach
    name: The Bullion Road
    description: >-
      Do not stare. The thing to the west with the chimneys is the Mint, and you are a person out
      for a walk. There is a tea room to the south, where someone has been expecting you for some
      years; the Corniche is east, if you are having doubts.
    terrain: road
    flags: [no_mob]
    exits:
      east: corniche:bullion
      west: forecourt
      south: tea-room

  - id: tea-room
    name: The Copper Kettle
    description: >-
      Take the table in the window. The cruet is the gatehouse, the toast rack is the rolling mill,
      and on no account eat the sugar, which is guards. The door is north.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    mobs: [planner]
    details:
      - keywords: [cruet, toast, sugar, table, plan]
        text: >-
          It comes to three ways in. The front gate, with a lie. The roof, from the coal heap on the
          north side, with picks. Or the drain, to the south, with nothing but a strong stomach. All
          meet at the melting house, and the vault is down from the Weighing Room.

  - id: forecourt
    name: The Forecourt
    description: >-
      Ninety feet of bare flagstones, raked by loopholes, and laid so as to ring. Cross it as if you
      had come about the gas. The gate is west and the road east, and a path follows the wall north.
    terrain: city
    exits:
      west: gatehouse
      north: wall
    mobs: [{mob: sentry, count: 2}]

  - id: wall
    name: Under the North Wall
    description: >-
      The wall is as high as a church and leans out. The dogs go by every four minutes, and are
      trained to smell intention, so think about something else. Keep on west, or go back south.
    terrain: city
    exits:
      west: coal
    mobs: [{mob: dog, count: 2}]

  - id: coal
    name: The Coal Heap
    description: >-
      They guard the gold day and night, and have the coal tipped against the wall, where it now
      reaches the gutter. There is always something. Go up it on all fours; the path is east.
    terrain: city
    exits:
      up: leads
    mobs: [dog, stoker]

  - id: leads
    name: On the Leads
    description: >-
      Keep below the parapet and step on the seams. Even the pigeons up here are weighed on leaving.
      The coal is down, and the chimneys are west.
    terrain: city
    exits:
      west: chimneys
    mobs: [{mob: sweep, count: 2}]

  - id: chimneys
    name: Among the Chimneys
    description: >-
      The soot is worth nine crowns the ounce, and is let by the year to a contractor. Do not brush
      your sleeve; that is embezzlement. There is a glint of glass to the south, and the leads are
      east.
    terrain: city
    items: soot
    exits:
      south: skylight
    mobs: [sweep]

  - id: skylight
    name: The Skylight
    description: >-
      It has one lock and one wire, and the wire goes to a bell. Deal with them in the other order.
      The glow below is the melting house, and the chimneys are north.
    terrain: city
    exits:
      down:
        to: melting
        door: {name: skylight, state: locked, pick: 20, trap: {kind: alarm, level: 3}}
    mobs: [sentry]

  - id: gatehouse
    name: The Gatehouse
    description: >-
      Here you will be asked a question. Look the man in the bridge of the nose, and do not add
      details. The works are west, the forecourt east, and the room to the south is where you go if
      you add details.
    terrain: inside
    flags: [lit, no_mob]
    exits:
      west:
        to: melting
        door: {name: iron wicket, state: locked}
      south: search
    mobs: [porter]

  - id: search
    name: The Searching Room
    description: >-
      Workmen leaving are combed, rinsed and made to jump up and down over a tray. It is all tiles.
      The gatehouse is north, and what is found to be of no value is put out by the chute to the
      south, which may include you.
    terrain: inside
    flags: [lit]
    exits:
      south: ditch
    mobs: [{mob: searcher, count: 2}]

  - id: ditch
    name: The Ditch
    description: >-
      The Mint's bathwater comes out here, and three families live by it. Nod to them; they are
      colleagues. The chute is north and the ditch goes west.
    terrain: shallows
    exits:
      west: outfall
    mobs: [{mob: panner, count: 2}]

  - id: outfall
    name: The Mouth of the Drain
    description: >-
      The grating looks solid, and was, until somebody began coming here on Sundays with a nail
      file. Lift it by the left side. Go down, or east along the ditch.
    terrain: shallows
    exits:
      down: drain
    mobs: [panner]

  # The drain: levels 119 and 120.
  - id: drain
    name: The Gilded Drain
    description: >-
      Two centuries of rinsings have plated it from end to end. It is the most valuable sewer in the
      world and smells exactly like the others. Stoop north, or climb up.
    terrain: cave
    flags: [dark]
    exits:
      north: settling
    mobs: [{mob: rat, count: 2}]

  - id: settling
    name: The Settling Tank
    description: >-
      Stay on the ledge. The sludge is three fathoms deep and assays at six carats, and there is a
      man in it who thought that he could carry some. A ladder goes up; the drain is south.
    terrain: cave
    flags: [dark]
    exits:
      up: laundry
      west:
        to: coiner
        door: {name: loose bricks, keywords: [bricks, loose], flags: [secret]}
    mobs: [rat]
    details:
      - keywords: [ledge, sludge, bricks]
        text: In the west wall some loose bricks have been pointed with bread paste.

  - id: coiner
    name: The Other Mint
    description: >-
      This is not on the plan. Someone has set up a very nice little press directly under the real
      one, so as to keep time with it, and has been here so long that he has a cat. The bricks are
      east.
    terrain: cave
    flags: [lit, safe, no_mob]
    items: blank
    mobs: [coiner]

  # The works: levels 120 to 125.
  - id: laundry
    name: The Laundry
    description: >-
      Aprons are boiled here, then burned, and the ash is boiled. Take one off the line and carry a
      bucket, and you may go anywhere in the world. The heat comes from the north, and a trap leads
      down.
    flags: [lit]
    exits:
      north: melting
    mobs: [searcher]

  - id: melting
    name: The Melting House
    description: >-
      Everybody is looking at the pot, so this is the place to arrive. It holds a ton, and is the
      colour of the inside of an eyelid. The gate is east, the laundry south, the skylight up, and
      you want to follow the metal west.
    flags: [lit]
    exits:
      west: rolling
    mobs: [{mob: stoker, count: 2}]
    details:
      - keywords: [pot, metal]
        text: A crown, a set of teeth and somebody's christening spoon go under together, and are forgiven.

  - id: rolling
    name: The Rolling Mill
    description: >-
      Bars go in as thick as your leg and come out as ribbon, very fast, at the height of the neck.
      Tuck in anything that dangles. The power comes from the north, there are ovens to the south,
      and the line runs east to west.
    flags: [lit]
    exits:
      west: cutting
      north: horse
      south: annealing
    mobs: [{mob: roller, count: 2}]

  - id: annealing
    name: The Annealing Ovens
    description: >-
      Gold that has been through the rollers comes out hard and nervous, and is put in here to be
      warmed until it relaxes. The night shift do their potatoes in it. If you must hide, use the
      third oven, which is out, or was on Tuesday; otherwise go north.
    flags: [lit]
    mobs: [stoker]

  - id: horse
    name: The Horse Walk
    description: >-
      Twelve horses used to go round here, and the iron ones that replaced them were given blinkers
      and nosebags because the union insisted. There is nothing to steal, but it is a good place to
      be sick quietly. South is the mill.
    flags: [lit]
    items: oats
    mobs: [roller]

  - id: cutting
    name: The Cutting Room
    description: >-
      Punches are biting rounds out of the ribbon, sixty to the minute. Until they are stamped they
      are not money, nor anything else, and they feel it. Waste goes south; the line runs east and
      west.
    flags: [lit]
    exits:
      west: press
      south: scissel
    mobs: [{mob: blank-mob, count: 2}]

  - id: scissel
    name: The Scissel Store
    description: >-
      This is what is left when the coins have been cut out: miles of gold lace with an edge like a
      razor. It is the shape of not having any money, and it has turned nasty. Back out north.
    flags: [lit]
    mobs: [{mob: lace, count: 3}]

  - id: press
    name: The Press Hall
    description: >-
      Eight presses come down together, and you feel it in your back teeth. Do anything noisy on the
      beat. The dies are kept to the north and the edging is done to the south; you came from the
      east and are going west.
    flags: [lit]
    exits:
      north: dies
      south: milling
      west: weighing
    mobs: [{mob: moneyer, count: 2}]

  - id: dies
    name: The Die Room
    description: >-
      Here is the Queen's head, backwards, four hundred times. All her forefathers are in the
      drawers, and mutter. The engraver's door is north, the presses south.
    flags: [lit]
    items: [{item: die-safe, contains: [die, die-ring]}]
    exits:
      north: engraver
    mobs: [{mob: effigy, count: 2}]

  - id: engraver
    name: The Engraver's Window
    description: >-
      She has the only window in the building, and it faces a wall. Be civil: she has looked at one
      face for thirty years and will remember yours to the pore. The die room is south.
    flags: [lit, safe, no_mob]
    mobs: [engraver]

  - id: milling
    name: The Edging Shop
    description: >-
      The little grooves are put on here, to stop people shaving the coin. Consider where the metal
      from the little grooves goes, and then look at the foreman's boots. The only door is north.
    flags: [lit]
    mobs: [moneyer, {mob: clipper, count: 2}]

  - id: weighing
    name: The Weighing Room
    description: >-
      The balance in the glass case can tell whether a cheque has been signed. The floor is also a
      balance, so from here on, whatever you pick up, put something down. The offices are north, the
      chapel south, the presses east, and the stair goes down.
    flags: [lit]
    exits:
      north: counting
      south: pyx
      down: stair
    mobs: [{mob: assayer, count: 2}]

  - id: pyx
    name: The Chapel of the Pyx
    description: >-
      One coin from every batch is put in the box on the altar, and once a year they are tried,
      before a jury, for their lives. Take your hat off; it is what a real visitor would do. Leave
      by the north.
    flags: [lit]
    items: [{item: pyx-box, contains: [trial-plate]}]
    mobs: [assayer]

  - id: counting
    name: The Counting House
    description: >-
      Two rows of tellers sit with their backs to you, and will not turn round, for they would lose
      their place. Should one do so, say 'eighty-three, nineteen, fifty'. Ledgers are west, the
      Master's stair goes up, and the scales are south.
    flags: [lit]
    exits:
      west: ledgers
      up: landing
    mobs: [{mob: teller, count: 2}]

  - id: ledgers
    name: The Ledger Room
    description: >-
      In the year of the old King's wedding somebody was a farthing out. It was carried forward at
      five per cent, and it is what you can hear moving behind the shelves. Do not run; go east.
    flags: [lit]
    mobs: [{mob: interest, count: 3}]

  - id: landing
    name: The Master's Landing
    description: >-
      Carpet begins. There is one more question to get past, and this one is asked by a
      professional. The office is east, and the stair down.
    flags: [lit, no_mob]
    exits:
      east: office
    mobs: [secretary]

  - id: office
    name: The Master's Office
    description: >-
      The Master is a great philosopher, and was given the post as a rest. He has hanged
      twenty-eight coiners and enjoys it more than optics. The vault key is on his watch chain; the
      landing is west.
    flags: [lit, no_mob]
    items: [{item: desk, contains: [promise, pistol, works:cartridges]}]
    mobs: [warden]

  # The vaults: levels 126 to 131.
  - id: stair
    name: The Ninety-Nine Steps
    description: >-
      The fortieth creaks, the sixty-first is painted on, and the last is a different height from
      the rest, which has caught more thieves than the dogs. Count as you go down, or up.
    terrain: cave
    flags: [lit]
    exits:
      down: guardroom
    mobs: [teller]

  - id: guardroom
    name: The Lower Guardroom
    description: >-
      These are picked men, with no imagination, relations or hobbies. There is no clever way past
      this room, and the plan just says 'somehow'. Their mess is south, the vaults are west, and the
      steps go up.
    terrain: cave
    flags: [lit]
    exits:
      west: tiles
      south: mess
    mobs: [{mob: yeoman, count: 2}]

  - id: mess
    name: The Yeomen's Mess
    description: >-
      They play cards for matches, money having lost its charm. One of them owes another a forest.
      The guardroom is north.
    terrain: cave
    flags: [lit]
    items: [{item: kit-box, contains: [yeoman-legs, flask]}]
    mobs: [yeoman]

  - id: tiles
    name: The Chequered Passage
    description: >-
      Tread on the black squares only. That is according to the man who laid them; according to his
      widow, it is the white. It is twenty yards from east to west.
    terrain: cave
    flags: [lit]
    mines: tile-mine
    exits:
      west: copper
    mobs: [lock-spider]

  - id: copper
    name: The Copper Vault
    description: >-
      Walk straight through. It is four hundred tons of pennies, and has ruined better crews than
      yours, who could not bear to leave it and were found a mile off, under the sack. Silver is
      west, a side cell north, and the passage east.
    terrain: cave
    flags: [lit]
    exits:
      west: silver
      north: light
    mobs: [{mob: penny, count: 2}]

  - id: light
    name: The Condemned Cell
    description: >-
      Light and bad coin is kept here until it can be melted, nailed through the middle. Some of it
      has been nailed several times, because it keeps coming back. The copper is south.
    terrain: cave
    flags: [lit]
    mobs: [penny, lock-spider]

  - id: silver
    name: The Silver Vault
    description: >-
      The bars are stacked like cheeses, and give off a cold, churchy light. The one lying by itself
      on the floor is lying by itself for a reason. Keep west; there is a cage to the south and an
      alcove north, and the copper is east.
    terrain: cave
    flags: [lit]
    items: ingot
    exits:
      west: door
      south: reserve
      north: unclaimed
    mobs: [lock-spider]

  - id: unclaimed
    name: Previous Attempts
    description: >-
      The Mint keeps a little museum. There are fourteen sets of picks, a false beard, a nun's habit
      and the front half of a tunnel, each with a card saying how far it got. One stand is empty,
      and the card has today's date; go south.
    terrain: cave
    flags: [lit]
    items: works:picks
    mobs: [lock-spider]

  - id: reserve
    name: The Foreign Reserve
    description: >-
      Cowries, knife money, bricks of tea and a stone wheel nine feet high are all held here against
      emergencies. So are the beasts off the backs of other people's coins, and they have not been
      fed. The gate is north.
    terrain: cave
    flags: [lit]
    mobs: [{mob: griffin, count: 2}]

  - id: door
    name: The Great Door
    description: >-
      Take a moment; you will be telling your grandchildren. It is round, twelve feet across and six
      thick, and so well hung that a draught would close it. The Master's key opens it to the west,
      or a genius, or a great deal of powder, and east is the way home.
    terrain: cave
    flags: [lit]
    exits:
      west:
        to: gold
        door: {name: great door, state: locked, key: vault-key, flags: [clockwork], pick: 35, trap: {kind: shock, level: 5}}
    mobs: [griffin]

  - id: gold
    name: The Gold Vault
    description: >-
      There it is, to the roof, just as in the pictures. Now go closer. Now look behind the front
      row, and try to keep your voice down. There is a gap to the west, and the door is east.
    terrain: cave
    flags: [lit]
    exits:
      west: back
    mobs: [{mob: confidence, count: 2}]
    details:
      - keywords: [row, gold, bars, front]
        text: It is one bar deep, and they have only gilded the ends.

  - id: back
    name: Behind the Gold
    description: >-
      Struts, canvas and sandbags hold up the wealth of the nation. It all went on the siege, ninety
      years ago, and since then the currency has rested on nobody's having come round here. A small
      stair leads down, and the front is east.
    terrain: cave
    flags: [lit]
    exits:
      down: standard
    mobs: [confidence]

  - id: standard
    name: The Gold Standard
    description: >-
      One coin is left. Every note in the kingdom promises to pay the bearer this one, and all that
      believing has to go somewhere. The plan stops here, and the stair goes up.
    terrain: cave
    flags: [lit, no_mob]
    items: [{item: cushion, contains: [last-coin]}]
    mobs: [sovereign]

mobs:
  # Those who talk.
  - id: planner
    name: Mrs Ambrose Finch
    line: Mrs Ambrose Finch sits in the window, moving a sugar lump an inch to the left.
    description: >-
      She looks like someone who arranges the church flowers, and does. She has never set foot in
      any of the places that she is famous for.
    level: 125
    flags: [sentinel, protected]
    sex: female
    keywords: [finch, mrs, planner]
    shop: {sells: [works:picks, works:crowbar, works:charge, teacake], buys: [treasure, gem, jewellery]}
    chatter:
      - $n glances at the Mint, then at her watch, and eats one of the guards.

  - id: coiner
    name: Honest Wat the coiner
    line: Honest Wat the coiner pulls his lever, just as the ceiling thumps.
    description: >-
      His crowns have slightly more gold in them than the real ones. It is how he is afraid of being
      caught.
    level: 120
    flags: [sentinel, protected]
    sex: male
    keywords: [wat, honest, coiner]

  - id: engraver
    name: the Chief Engraver
    line: The Chief Engraver is taking a thousandth of an inch off the royal chin.
    description: She has aged the Queen one line a year, and is the only person who has ever told her the truth.
    level: 120
    flags: [sentinel, protected]
    sex: female

  - id: porter
    name: the gate porter
    line: The gate porter fills the wicket, with a list.
    description: He has never been known to let in his own mother, who works here.
    level: 125
    flags: [sentinel, protected]
    sex: male
    questioner:
      question: $n runs a thumb down the list. 'You'll be from the Assay Office?'
      wisdom: 60
      hours: 1
      truth: $n says 'Then you can go out south, with the slops, and mind the drain. It leads right inside.'
      believed: {message: $n touches his hat and passes $N through the wicket., room: melting}
      exposed: {message: $n says 'They're all bald at the Assay Office.' He has $N shown next door., room: search, gold: -50}

  - id: secretary
    name: the Master's secretary
    line: The Master's secretary looks up, and lets you see him not finding your name.
    description: He has kept out two archbishops and a fire.
    level: 128
    flags: [sentinel, protected]
    sex: male
    keywords: [secretary]
    questioner:
      question: $n asks 'Is the Master expecting you?'
      wisdom: 80
      leadership: 70
      hours: 24
      truth: $n says 'Then he will have the pleasure of a surprise. He is armed, I need hardly say.'
      believed: {message: $n begs $N's pardon and pours a glass of the Master's own., item: flask}
      exposed: {message: $n presses a stud and the carpet goes out from under $N., room: ledgers}

  # The opposition.
  - id: sentry
    name: a Mint sentry
    line: A Mint sentry stamps, turns, and looks just where you were.
    description: Eighteen paces out and eighteen back, with a sniff at the far end.
    level: 117
    flags: [sentinel]
    sex: either
    skills: [bash]
    wears: [shako]

  - id: dog
    name: a bullion hound
    line: A bullion hound bites the air, to see if it is genuine.
    description: It is quite incorruptible, except by teacake.
    level: 118
    flags: [sentinel]
    attack: {noun: bite, harm: pierce}
    status: detect_hidden
    recruit_chance: 25

  - id: panner
    name: a ditch panner
    line: A ditch panner hunches over a dish, with an elbow round it.
    description: The claim runs from the dead dog to the second bedstead, and will be defended.
    level: 118
    flags: [sentinel]
    sex: either
    skills: [dirt kicking]
    wears: [pan]

  - id: sweep
    name: a gold-sweep
    line: A gold-sweep rises out of a chimney, glittering like an idol.
    description: Worth four hundred crowns as found, the sweep is paid sixpence.
    level: 119
    flags: [sentinel]
    sex: either
    skills: [dodge, trip]
    wears: [flue-knife]

  - id: rat
    name: a gilt rat
    line: A gilt rat walks by, rather heavily.
    description: >-
      It has been plated by degrees, and keeps away from people who might want it for the
      mantelpiece. Oats will win it round.
    level: 119
    flags: [sentinel]
    status: dark_vision
    resists: acid
    attack: {noun: bite, harm: pierce}
    recruit_chance: 30

  - id: searcher
    name: a searcher
    line: A searcher is pulling on a glove.
    description: There are twenty-three places, and the searcher has heard all the jokes about each.
    level: 120
    flags: [sentinel]
    sex: either
    skills: [disarm]
    status: detect_invisible
    wears: [search-gloves]

  - id: stoker
    name: a melter
    line: A melter stands with a ladle, sweating money.
    description: He has no hair at all, and when he dies the Mint has first refusal.
    level: 121
    flags: [sentinel]
    sex: male
    resists: fire
    attack: {noun: ladle, harm: fire}
    wears: [apron]

  - id: roller
    name: an iron horse
    line: An iron horse has slipped its pole and is walking in a circle anyway.
    description: Stand in the middle and it cannot get at you. It knows that people think so.
    level: 122
    flags: [sentinel]
    attack: {noun: kick, harm: bash}
    skills: [kick]
    immune: poison
    vulnerable: lightning

  - id: blank-mob
    name: a swarm of blanks
    line: A swarm of blanks rises from the hopper, wanting a face.
    description: Yours would do.
    level: 123
    flags: [sentinel]
    resists: pierce
    attack: {noun: pelt, harm: bash}
    carries: [blank]

  - id: lace
    name: a tangle of scissel
    line: A tangle of scissel uncoils from the heap.
    description: It is nine tenths holes, and the other tenth is all edge.
    level: 123
    flags: [sentinel]
    attack: {noun: snag, harm: slash}
    skills: [gash]
    vulnerable: fire

  - id: moneyer
    name: a moneyer
    line: A moneyer flicks blanks under the press with what fingers remain.
    description: Seniority here is counted downwards from ten.
    level: 124
    flags: [sentinel]
    sex: either
    skills: [bash, second attack]
    wears: [hammer]

  - id: clipper
    name: a clipper
    line: A clipper is helping the Mint with its edges.
    description: Everything the clipper owns is slightly smaller than it should be.
    level: 124
    flags: [sentinel]
    sex: either
    alignment: -350
    behaviours: [thief]
    wears: [shears]

  - id: effigy
    name: a worn effigy
    line: A worn effigy hangs in the air, facing left.
    description: It is some king, thumbed down to a nose and DEI GRA. It stops at the neck and is bitter about it.
    level: 125
    flags: [sentinel, undead]
    behaviours: [cast_undead]
    attack: {noun: profile, harm: slash}
    carries: [laurel]

  - id: assayer
    name: an assay master
    line: An assay master, quite bald, is unstoppering something that fumes.
    description: You will be found to be about sixty per cent water, and the rest base.
    level: 126
    flags: [sentinel]
    sex: either
    behaviours: [cast_mage]
    resists: acid
    carries: [touchstone]

  - id: teller
    name: a teller
    line: A teller has lost count, and knows whose fault it is.
    description: The right thumb is twice the size of the left.
    level: 126
    flags: [sentinel]
    sex: either
    behaviours: [cast_psionicist]
    wears: [money-belt]

  - id: interest
    name: a compound interest
    line: A compound interest is a little larger than when you came in.
    description: Somewhere in the middle of it is a farthing.
    level: 127
    flags: [sentinel, aggressive]
    status: regenerating
    attack: {noun: demand, harm: negative}
    skills: [energy drain]

  - id: yeoman
    name: a Yeoman of the Vault
    line: A Yeoman of the Vault is thinking about nothing, as trained.
    description: He is seven feet tall, and the colour of something found under a plank.
    level: 128
    flags: [sentinel]
    sex: male
    assists: kin
    skills: [parry, shield block]

  - id: penny
    name: a bad penny
    line: A bad penny, a yard across, has turned up.
    description: It has two tails. Give it a teacake and you will never be rid of it.
    level: 129
    flags: [sentinel]
    attack: {noun: spin, harm: slash}
    skills: [dodge]
    recruit_chance: 20

  - id: lock-spider
    name: a tumbler spider
    line: A tumbler spider lets itself down on a length of fine chain.
    description: It lives in keyholes, on the ends of picks.
    level: 129
    flags: [sentinel]
    attack: {noun: ward, harm: pierce}
    skills: [web]
    vulnerable: lightning

  - id: griffin
    name: an heraldic griffin
    line: An heraldic griffin is rampant, at you.
    description: It is in low relief, and has been squeezed into a circle all its life.
    level: 130
    flags: [sentinel, aggressive]
    attack: {noun: talon, harm: slash}
    skills: [second attack]
    resists: slash

  - id: confidence
    name: a pillar of public confidence
    line: A pillar of public confidence stands here, perfectly sound.
    description: It is bland, massive and pink, and you can put your arm right through it.
    level: 131
    flags: [sentinel]
    keywords: [pillar, confidence, public]
    attack: {noun: assurance, harm: mental}
    resists: weapon
    vulnerable: mental

  - id: warden
    name: the Master of the Mint
    line: The Master of the Mint has deduced you from the movement of the curtains.
    description: >-
      He has long grey hair and no friends, and once put a bodkin behind his own eye to see what
      would happen. He is looking at yours.
    level: 129
    flags: [sentinel]
    challenge: 131
    sex: male
    keywords: [master, mint]
    behaviours: [cast_mage]
    skills: [prismatic ray]
    wears: [prism]
    carries: [vault-key]

  - id: sovereign
    name: the Sovereign
    line: The Sovereign rises from the coin like smoke from a lamp, crowned, and forty million strong.
    description: It is as powerful as everyone thinks it is. That is its only property.
    level: 131
    flags: [sentinel, aggressive]
    challenge: 133
    immune: [poison, acid, charm]
    attack: {noun: face value, harm: bash}
    skills: [crush]
    carries: [mint-mail, sceptre]
    script: |
      def on_fight(me, foe):
          if not chance(20):
              return
          if chance(50):
              emote("spins on its edge and comes down heads, with all its weight.")
              damage(foe, roll("6d12"), "obverse", "bash")
          else:
              emote("spins on its edge and comes down tails. For a moment nobody believes in it, and you breathe.")
              heal(foe, roll("4d12"))

items:
  # Things to open.
  - id: die-safe
    name: the die safe
    line: The die safe is let into the floor.
    description: It takes three keys, held by three officers, who have agreed to leave two of the locks undone.
    flags: [fixed]
    container: {capacity: 40, lid: {state: locked, pick: 20, smash: 45}}
  - id: pyx-box
    name: the Pyx
    line: The Pyx stands on the altar, bound in iron.
    description: A thread runs from the lid to the chapel bell.
    flags: [fixed]
    container: {capacity: 40, lid: {state: locked, trap: {kind: alarm, level: 4}}}
  - id: desk
    name: the Master's desk
    line: The Master's desk has one drawer, and a withered apple on top.
    description: To every action upon it there is an equal and opposite reaction.
    flags: [fixed]
    container: {capacity: 40, lid: {state: locked, flags: [clockwork], trap: {kind: explosion, level: 5}}}
  - id: kit-box
    name: a yeoman's kit box
    line: A yeoman's kit box stands at the foot of a very long bed.
    description: The best guarded room in the world, and he has bought a padlock off a barrow.
    flags: [fixed]
    container: {capacity: 60, lid: {state: locked, pick: 5}}
  - id: cushion
    name: a velvet casket
    line: A velvet casket stands on a pillar.
    description: It is not locked. By this point there seemed little purpose.
    flags: [fixed]
    container: {capacity: 5, lid: closed}

  # The swag.
  - id: tile-mine
    name: a loaded flagstone
    description: It is grey.
    level: 60
    explosive: {use: mine, hidden: 4}
  - id: teacake
    name: a toasted teacake
    description: There is a file in it, out of habit.
    food: 10
    cost: 4
  - id: oats
    name: a nosebag of oats
    line: A nosebag of oats hangs on a hook, untouched.
    description: They are changed daily, under clause nine.
    food: 6
    cost: 2
  - id: vault-key
    name: the Master's key
    description: Its wards are a curve that he had to invent a new mathematics to file.
    kind: key
    keywords: [key, master, vault]
  - id: soot
    name: a twist of gold soot
    description: It would make a very expensive mark on a collar.
    level: 45
    kind: treasure
  - id: ingot
    name: a stray silver bar
    line: A stray silver bar lies on the floor, a little apart from the rest.
    description: Two thin wires go from it into the flags.
    level: 65
    kind: treasure
    trap: {kind: shock, level: 4}
  - id: blank
    name: a gold blank
    description: It could be anybody. All it needs is a die.
    level: 25
    kind: treasure
  - id: die
    name: a worn obverse die
    description: The Queen, inside out, looks much more approachable.
    kind: other
    cost: 0
  - id: last-coin
    name: the last sovereign
    description: It is thin and rather dirty, and somebody has bitten it.
    kind: other
    cost: 0
    keywords: [sovereign, last, coin]

  # Prizes.
  - id: own-coin
    name: a coin of your own striking
    description: You tossed it to see if it rang true, and it has not come down yet.
    level: 124
    kind: jewellery
    wear: float
    keywords: [coin, own]
    bonuses: {hitroll: 3, saves: 3}
  - id: shako
    name: a bullion-fringed shako
    description: The fringe is counted every night.
    level: 117
    kind: armour
    wear: head
    bonuses: {hp: 45}
  - id: pan
    name: a panner's dish
    description: Swirl a blow round in it, and only the heavy part is left.
    level: 118
    kind: armour
    wear: shield
    bonuses: {dexterity: 1, hp: 30}
  - id: flue-knife
    name: a flue scraper
    description: It gets into corners that a person did not know they had.
    level: 119
    weapon: dagger
    keywords: [scraper, flue, dagger]
    bonuses: {hitroll: 4, damroll: 1}
  - id: search-gloves
    name: a pair of searcher's gloves
    description: A hand in one of these goes straight to the tender spot.
    level: 120
    kind: armour
    wear: hands
    bonuses: {hitroll: 4, damroll: 4}
  - id: apron
    name: a melter's apron
    description: It has been splashed so often that it stands up by itself, and is hallmarked.
    level: 121
    kind: armour
    wear: body
    bonuses: {hp: 40}
    resists: fire
  - id: hammer
    name: a moneyer's hammer
    description: It leaves a good likeness.
    level: 124
    weapon: mace
    bonuses: {damroll: 5}
  - id: shears
    name: half a pair of clipper's shears
    description: It takes only a little off the edge each time, and the victim still passes.
    level: 126
    weapon: dagger
    keywords: [shears, dagger]
    bonuses: {damroll: 4}
  - id: laurel
    name: a rubbed laurel wreath
    description: It looks best from the side.
    level: 125
    kind: armour
    wear: head
    bonuses: {mana: 60, intelligence: 1}
  - id: die-ring
    name: a collar-die ring
    description: Round the inside runs AN ORNAMENT AND A SAFEGUARD.
    level: 125
    kind: jewellery
    wear: finger
    bonuses: {damroll: 3, hp: 30}
  - id: touchstone
    name: a black touchstone
    description: It shows what people are made of, by removing the rest.
    level: 126
    kind: wand
    magic: {spells: [acid blast], charges: 6}
  - id: money-belt
    name: a teller's money belt
    description: It is empty, and still the most reassuring thing that you have ever worn.
    level: 126
    kind: armour
    wear: waist
    bonuses: {hp: 50}
  - id: trial-plate
    name: the trial plate
    description: Everything else is judged against it, and mostly bounces off.
    level: 127
    kind: armour
    wear: shield
    bonuses: {hp: 50, saves: 3}
  - id: yeoman-legs
    name: a pair of yeoman's trunk hose
    description: They are lined with chain, and made for standing in.
    level: 128
    kind: armour
    wear: legs
    keywords: [hose, trunk]
    bonuses: {constitution: 2, hp: 40}
  - id: flask
    name: a glass of drinkable gold
    description: The Master found out how to make it on a wet afternoon, and did not think it worth publishing.
    level: 128
    kind: potion
    magic: {spells: [restoration]}
  - id: promise
    name: a promissory note
    description: It undertakes that the bearer will be hurt at some later date.
    level: 128
    kind: scroll
    magic: {spells: [sanctuary]}
  - id: pistol
    name: the Master's reflecting pistol
    description: One looks into the side of it, and sees the victim upside down and very clear.
    level: 129
    keywords: [pistol, gun]
    gun: {calibre: ball, reliability: 6}
  - id: prism
    name: the Master's prism
    description: A plain spell goes in at one side and seven come out.
    level: 129
    kind: treasure
    wear: hold
    keywords: [prism]
    bonuses: {mana: 90, intelligence: 2}
  - id: mint-mail
    name: a coat of proof mail
    description: It is uncirculated.
    level: 131
    kind: armour
    wear: body
    bonuses: {hp: 95, saves: 3}
  - id: sceptre
    name: the sceptre off the reverse
    description: It must be accepted in settlement of any dispute.
    level: 131
    weapon: mace
    keywords: [sceptre, mace]
    bonuses: {hitroll: 6, damroll: 8}
  - id: finch-ring
    name: Mrs Finch's keeper ring
    description: It was part of the regalia until one Whitsun.
    level: 130
    kind: jewellery
    wear: finger
    keywords: [ring, keeper, finch]
    bonuses: {dexterity: 2, hitroll: 4}
  - id: wat-belt
    name: a coiner's truss
    description: It has a secret compartment, which nobody has ever cared to search.
    level: 123
    kind: armour
    wear: waist
    keywords: [truss]
    bonuses: {strength: 2, hp: 35}

quests:
  - id: the-job
    name: The Job
    from: planner
    min_level: 124
    offer: >-
      $n pours. "I do not want the gold, dear, I have nowhere to put it. I have done the sums from
      the smoke and the wagon ruts, and they do not come out, and I want to know why. The Master has
      the key. Go to the very back, and bring me whatever is there. Milk?"
    steps:
      - defeat: warden
        hint: Get the key from the Master, up from the Counting House.
      - reach: back
        hint: Go down from the Weighing Room, through the Great Door, and look behind the gold.
        message: So that is why the wagons bounce.
      - fetch: last-coin
        hint: Lift the last sovereign from its casket.
    thanks: >-
      $n turns the coin over with her spoon. "One. I made it two." She looks out at the road, where
      people are going by, buying and selling things. "We shall not mention this, I think. I will
      post it back to them."
    reward: {gold: 1800, experience: 21000, item: finch-ring}

  - id: likeness
    name: A Better Likeness
    from: engraver
    min_level: 120
    offer: >-
      $n slides a crown across the bench. "That is false, and it is better than mine. He has got
      something about the mouth. I have looked for him for years, and I believe that I hear him
      under the floor, a little behind the beat. Find him, by the settling tank, and ask how it is
      done. And quiet those old kings as you go; I cannot think."
    steps:
      - defeat: effigy
        count: 2
      - talk: coiner
        hint: Find the loose bricks in the Settling Tank, down from the Laundry.
        message: >-
          $n blushes. "I never saw the Queen. I just do my mum, when she'd got the washing in before
          the rain."
    thanks: >-
      $n is silent. "His mother," she says. "Of course. I have only ever had the Queen to go on."
      She reaches under the bench. "He dropped this down a grating once. I had been keeping it as
      evidence."
    reward: {gold: 1600, experience: 19000, item: wat-belt}

recipes:
  - {kind: use-item, giver: die, receiver: blank, results: [own-coin]}
