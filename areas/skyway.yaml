# yaml-language-server: $schema=area.schema.json
# The road of the air, and its town. Nothing on the through route is locked or attacks first.
name: The Skyway
credits: Fivefold
min_level: 164
max_level: 178
recall: square
reset_message: The wind drops, and all over Lull people look up from their work until it comes back.

rooms:
  # The ascent.
  - id: cable
    name: The Foot of the Cable
    description: >-
      Clip on. The cable is as thick as your waist and alive with a note too low to hear, and there
      are rungs spliced into it all the way up. The mast is still near enough to climb down to, and
      you have never been so fond of a piece of iron.
    terrain: road
    exits:
      down: corniche:mooring-mast
      up: basket
    details:
      - keywords: [tag, label, notice]
        text: >-
          A luggage label is tied to the first rung. 'THE SKYWAY, levels 164 to 178. Keep going up
          for LULL (guild, inn, shops), and change there for everywhere that is left, levels 176 to
          253. Drop nothing.'

  - id: basket
    name: The Halfway Basket
    description: >-
      It is not halfway, but people need to be told so. A wicker landing creaks round the cable,
      which runs up and down through a hole in the middle; between your boots, Verge has shrunk to
      the size of a watch. A plank goes out east.
    terrain: road
    exits:
      up: cloudbase
      east: ballast
    mobs: [{mob: swift, count: 3}]

  - id: ballast
    name: The Ballast Nets
    description: >-
      Everything that travellers could not carry another rung has been slung here: anvils,
      encyclopaedias, a harp. The nets sag with it, and the pickers go over them on all fours. The
      basket is back to the west.
    terrain: road
    mobs: [{mob: picker, count: 3}]
    items: [silk]
    details:
      - keywords: [harp]
        text: The wind has been practising on it for years, and has nearly got a tune.

  - id: cloudbase
    name: The Underside of the Weather
    description: >-
      Put up your hand and it disappears. The cloud is as flat as a ceiling from one horizon to the
      other, and the cable, coming up from the world down there, ends at a ringbolt screwed into it.
      A ramp slopes north into the grey.
    terrain: road
    exits:
      north: fog
    mobs: [swift]

  - id: fog
    name: Inside a Cloud
    description: >-
      White, wet, and no bigger than your own arms. A knotted line leads south to the ramp and up
      towards a brightness, and somewhere east there is a sound of sorting.
    terrain: road
    exits:
      east: loft
      up: cloudtop
    mobs: [{mob: spectre, count: 2}]

  - id: loft
    name: The Rain Loft
    description: >-
      Tomorrow's rain hangs from the rafters in hanks, graded from mizzle to stair-rods. Each is
      ticketed with a parish, and Slackwater has a bay to itself. The fog is west; a cold draught
      comes from the east.
    terrain: road
    exits:
      east: hail
    mobs: [{mob: drizzle, count: 3}]
    items: [rain-butt]
    details:
      - keywords: [ticket, tickets, hanks]
        text: >-
          Several have been altered. 'Tuesday' is struck out, and 'Tuesday, when it comes' put in.

  - id: hail
    name: The Hail Mill
    description: >-
      A speck of grit is flung up a chimney, falls, and is flung again, putting on a coat each time.
      Those that will not leave when they are big enough roll about the floor, bullying. Duck, and
      go west.
    terrain: road
    mobs: [{mob: hailstone, count: 3}]
    items: [{item: ice-box, contains: [hail-gun, bottled-breeze]}]

  - id: cloudtop
    name: Out on Top
    description: >-
      Sun! It has been here the whole time, every day of your life, pouring out on a thousand miles
      of white downland with nobody to see. A hole goes down into the grey, something bleats to the
      west, and northward a string of red kites climbs the blue like a staircase.
    terrain: road
    exits:
      west: pasture
      north: kite1
    items: [ascent-post]

  - id: pasture
    name: The Fair-Weather Pasture
    description: >-
      The little round clouds of summer afternoons are raised here, and trot about on their own
      shadows. Tread where it is whitest. There is a fold to the west, and the road is east.
    terrain: road
    exits:
      west: fold
    mobs: [{mob: lamb, count: 3}]
    items: [dew-cake]

  - id: fold
    name: The Mackerel Fold
    description: >-
      Hurdles of high ice stand in ribs across the sky. They were meant to keep something out, and
      long grey hairs on the top rail show how well they do it. The pasture lies east.
    terrain: road
    mobs: [{mob: mare, count: 2}, shepherd]

  - id: kite1
    name: The Kite Stair
    description: >-
      Each tread is a kite the size of a barn door, and dips as it takes your weight. The trick is
      to be on the next one by then. Run up, or step off south on to the cloud.
    terrain: road
    exits:
      up: kite2
    mobs: [kite]

  - id: kite2
    name: The Ninety-Ninth Kite
    description: >-
      This one has a face painted on it, with its cheeks blown out, and a bench. Look up: keels,
      drains, cellar doors and the roots of a pear tree, a whole town seen from underneath. The
      stair drops down behind you, and a frayed line leads east.
    terrain: road
    exits:
      up: quay
      east: fighters

  - id: fighters
    name: The Fighting Ground
    description: >-
      Children in Lull gum their strings with ground glass and saw at one another's kites until one
      is cut loose. The losers gather here, wheeling, and go on with it. Lines run west to the stair
      and east into a snarl.
    terrain: road
    exits:
      east: tangle
    mobs: [{mob: kite, count: 2}]

  - id: tangle
    name: The Great Tangle
    description: >-
      Every string that was ever let go of has blown into one knot, about an acre across. Toy
      balloons ripen on the outside. Something has been adding to it, more neatly, and the only
      clear thread leads west.
    terrain: road
    mobs: [{mob: spider, count: 3}]
    items: [gum]
    details:
      - keywords: [balloons, balloon]
        text: >-
          One has a card on it. 'Whoever finds this please write to Nan Tolley aged 6.' The card is
          eighty years old.

  # Lull.
  - id: quay
    name: The Weighing Quay
    description: >-
      Welcome to Lull, and step on the scales. A boy throws your weight in sand over the side, and
      the town, which had sunk an inch, comes up again. The square is north, the market south, the
      inn west and the mews east; the kites go down.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: square
      south: market
      west: inn
      east: mews
    details:
      - keywords: [scales, boy, sand]
        text: >-
          The sand is entered in a book. You will be expected to take it up with you if you leave.

  - id: mews
    name: The Tethering Mews
    description: >-
      Perches line one wall and mangers the other, and some lodgers are simply tied to a ring in the
      floor and left to bob. The door is west, and has a net across it.
    terrain: city
    flags: [lit, safe, no_mob, stable]
    mobs: [ostler]

  - id: inn
    name: The Drop Inn
    description: >-
      Hammocks swing over a floor of best plate glass, which the landlady says keeps down the
      drinking. Water boils lukewarm at this height, so the tea is a disgrace, but nobody ever slept
      so well anywhere. The quay is east.
    terrain: city
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    mana_bonus: 100
    mobs: [landlady]

  - id: market
    name: The Light Market
    description: >-
      Goods are priced by what they do not weigh. There are meringues, sponges, lace and pumice, and
      a locked case with a potato in it. The quay is north, and a great leather belt goes slapping
      away south.
    terrain: city
    flags: [lit, safe, no_mob, bank]
    exits:
      south: band
    mobs: [grocer]

  - id: square
    name: Level Square
    coach: {name: Lull, fare: 300}
    description: >-
      Four winds meet here and cancel, and in the stillness a town of basketwork hangs from nine
      hundred balloons. Citizens cross the square in pairs, on opposite sides, without noticing that
      they do it. Streets run north, east and west and the quay is south; ladders go up to the Crown
      and down to the keel.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: north-st
      east: east-st
      west: west-st
      up: crown
      down: keel
    mobs: [trimmer]
    items: [fountain, town-post]
    details:
      - keywords: [bubble, level, pavement]
        text: >-
          A spirit level ten feet long is let into the pavement. The bubble has been creeping south
          for years, and the marks where it used to be are dated.

  - id: east-st
    name: Morning Street
    description: >-
      Dawn gets here an hour before it gets to the ground, and the bakers are insufferable. A forge
      hangs well out to the north on chains, and a herb garden is up a ladder. The square is west,
      the open sky east.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: forge
      up: garden
      east: washing

  - id: forge
    name: The Cold Forge
    description: >-
      No flame is allowed within a mile of the gasbags, so the smith works with a burning-glass and
      shuts when it is cloudy, which is never. His iron is caught in a net as it falls from the
      stars. The street is south.
    terrain: city
    flags: [lit, safe, no_mob]
    mobs: [smith]

  - id: garden
    name: The Rootless Garden
    description: >-
      Orchids and grey mosses dangle from wires, living on air and doing nicely. The apothecary goes
      along the rows with a scent spray. Morning Street is down the ladder.
    terrain: city
    flags: [lit, safe, no_mob]
    mobs: [apothecary]

  - id: west-st
    name: Evening Street
    description: >-
      The old people retire to this side, where the sun stays on the doorsteps long after the world
      below has lit its lamps. A sailmaker's sign swings to the north and the guild is up. Go east
      for the square or west for the edge.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: sail-loft
      up: guild
      west: sunset

  - id: sail-loft
    name: The Armourer's Sail Loft
    description: >-
      Plate would go straight through the floor, so here they quilt. Forty thicknesses of silk will
      stop a ball, and a row of dummies, hanging like hams, have the dents to prove it. The door is
      south.
    terrain: city
    flags: [lit, safe, no_mob]
    mobs: [armourer]

  - id: guild
    name: The School of the Narrow Plank
    description: >-
      All five trades are taught on one board, nine inches wide, with nothing under it. Pupils are
      found to pay attention. The ladder down is at the safe end.
    terrain: city
    flags: [lit, safe, no_mob]
    mobs: [guildmaster]

  - id: north-st
    name: Pole Street
    description: >-
      The houses are thatched with goose down and tied shut. At night the one fixed star stands
      exactly at the north end of the street, and people hang their keys by it. A chapel floats up
      on a short rope, and the square is south.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      up: chapel
      north: vanes

  - id: chapel
    name: The Chapel of Ease
    description: >-
      Having come so far and found nobody, the founders built this in case they had just missed Him.
      It has no roof, and the kettle is kept on. A rope leads down.
    terrain: city
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mobs: [healer]

  - id: crown
    name: The Crown of the Bag
    description: >-
      You stand on top of the greatest balloon, sinking to the ankles in warm silk. The others crowd
      round like a flock of patched and striped planets. Ratlines go down to the square and up,
      absurdly, further.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      up: shrouds

  # The six roads.
  - id: washing
    name: The Washing Lines
    description: >-
      The road east is a clothes line, with another to hold on to. Sheets crack on either hand like
      a fleet action, and some that have been out too long have ideas of their own. Lull is west.
    terrain: road
    exits:
      east: geese
    mobs: [{mob: sheet, count: 3}]

  - id: geese
    name: The Goose Road
    description: >-
      Twice a year the skeins come through here, and they have right of way. Stragglers hold the
      line against all comers, east or west. To the north a grey hulk is drifting, with a grapnel in
      its side.
    terrain: road
    exits:
      east: east-stage
      north: wreck
    mobs: [{mob: gander, count: 3}]

  - id: east-stage
    name: The East Stage
    description: >-
      A breeches buoy hangs ready on a wire that slants away east, down to a white plain where the
      charts show blue. There are specks on the plain, in a row. The geese are west.
    terrain: road
    flags: [lit, safe, no_mob]
    items: [east-post]

  - id: wreck
    name: The Deck of the Assurance
    description: >-
      She went up to set a record and has not been down to claim it. Frost furs the rigging, and the
      people who have moved in since wear knives in their teeth until their lips stick. A saloon
      lies north, and the grapnel line south.
    terrain: road
    exits:
      north: saloon
    mobs: [{mob: pirate, count: 3}]

  - id: saloon
    name: The Aeronauts' Saloon
    description: >-
      Dinner is laid for six, who are still at table in their furs. The barograph has drawn its line
      off the top of the paper and some way along the wall. The deck is south, and the
      <bold>carpet</> will not lie down at one corner.
    terrain: road
    exits:
      down: {to: gondola, door: {name: carpet hatch, flags: [secret]}}
    mobs: [{mob: aeronaut, count: 3}]
    details:
      - keywords: [carpet, corner]
        text: >-
          There is a hatch under it, leading down. They threw out everything else to go higher, but
          not what was in there.

  - id: gondola
    name: What They Would Not Throw Out
    description: >-
      A cupboard of a place, holding six photographs, a child's shoe and a tin trunk. It comes to
      about eleven pounds, and would have made all the difference to the record. Climb up quietly.
    terrain: road
    items: [{item: trunk, contains: [flying-coat, barograph]}]

  - id: sunset
    name: The Sunset Works
    description: >-
      Gauzes of rose and apricot wait in the flies, with a green one that is hardly ever used. The
      hands have had to hold each evening a little longer than the last, and the colours are wearing
      through. The catwalk runs east to Lull and west into warm air.
    terrain: road
    exits:
      west: thermals
    mobs: [{mob: afterglow, count: 3}]
    details:
      - keywords: [gauzes, gauze, green]
        text: >-
          The call sheet allows twenty minutes for dusk. Last night's is pencilled in at twenty-six.

  - id: thermals
    name: The Thermals
    description: >-
      Hot air comes up in pillars, smelling of eggs, and the footway humps over each like a
      caterpillar. It goes on east and west. South stands a cloud eight miles high with a flat top,
      muttering.
    terrain: road
    exits:
      west: west-stage
      south: anvil
    mobs: [{mob: condor, count: 2}]

  - id: west-stage
    name: The West Stage
    description: >-
      The planks are scorched and the handrail is yellow. A line of ore buckets goes clanking west
      to a mountain with its lid off, and comes back east full.
    terrain: road
    flags: [lit, safe, no_mob]
    items: [west-post]

  - id: anvil
    name: The Anvil
    description: >-
      Your hair stands up, and your buckles sing. The top of the thunderhead is hard as slate and
      pocked with hammer marks, and half-made lightning lies about cooling. The way off is north;
      the noise is south.
    terrain: road
    exits:
      south: eye
    mobs: [{mob: elmo, count: 3}, bolt]

  - id: eye
    name: The Thunder's Bed
    description: >-
      Black walls go round and round. In the middle is a hollow like a dog's, lined with
      weathervanes, roof slates and the tops of oak trees. If you can count to one between the flash
      and the bang, leave north now.
    terrain: road
    mobs: [thunder, bolt]

  - id: vanes
    name: The Weathercock Roost
    description: >-
      When a gale takes a vane off a steeple, this is where it is going. They perch along the rail
      by hundreds, gold and rust, all facing the same way and creaking in their sleep. The rail runs
      north, and south to Pole Street.
    terrain: road
    exits:
      north: bow
    mobs: [{mob: vane, count: 3}]

  - id: bow
    name: The Back of the Rainbow
    description: >-
      From above it is a plain grey arch, with the colours on the other side and a number stencilled
      on each section. It is slippery in the middle. One foot is south and the other north.
    terrain: road
    exits:
      north: north-stage
    mobs: [condor]

  - id: north-stage
    name: The North Stage
    description: >-
      A strip of carpet begins here, in mid-air, held down by stair rods. It leads north to a round
      white palace on which the sun and the stars are both shining. The rainbow is south.
    terrain: road
    flags: [lit, safe, no_mob]
    items: [north-post]

  - id: band
    name: Along the Great Belt
    description: >-
      A leather band as wide as a street travels beside the footway, from the south towards the
      north and all the rest of creation. It used to go by in a blur. Now you can read the tanner's
      stamp.
    terrain: road
    exits:
      south: winding-house
    mobs: [bolt]
    details:
      - keywords: [stamp, belt, band]
        text: >-
          'WARRANTED FOR THE LIFE OF THE ARTICLE.'

  - id: winding-house
    name: The Winding House
    description: >-
      A shed, with a stove and a row of six pegs, all empty but one. The belt comes in through the
      south wall from a place where the sky has a seam in it, and goes out north. A needle on a
      brass gauge lies a hair above the word DOWN.
    terrain: road
    flags: [lit, safe, no_mob]
    mobs: [watcher]
    items: [south-post]
    details:
      - keywords: [gauge, needle]
        text: >-
          The other end of the scale says UP. The brass there has never been worn by anything but
          dusters.

  - id: keel
    name: The Keel Walk
    description: >-
      Under the town it is all dripping wicker and other people's drains. The pear tree's roots wave
      about, feeling for a county. Level Square is up, and the walk goes north.
    terrain: road
    exits:
      north: bilge
    mobs: [{mob: gremlin, count: 2}]

  - id: bilge
    name: The Sand Locker
    description: >-
      Here is the weight of everyone who has left, bagged and labelled against their return. Many of
      the bags are old. The keel is south, and a wire goes down through the floor, dead straight.
    terrain: road
    exits:
      down: plumb-line
    mobs: [gremlin]

  - id: plumb-line
    name: The Plumb Line
    description: >-
      Lull knows where it is by this wire, which hangs down to a long green hill. Nobody in the town
      let it out; it was here first, and the bob is at the top. The locker is up.
    terrain: road
    flags: [lit, safe, no_mob]
    items: [down-post]

  - id: shrouds
    name: The Indigo Shrouds
    description: >-
      The blue thins and darkens until stars show through the weave. Breath comes in sips. Down is
      everything; up is a platform, and a long black shape against the moon.
    terrain: road
    exits:
      up: great-gun
    mobs: [{mob: meteor, count: 3}]

  - id: great-gun
    name: The Great Gun
    description: >-
      Ninety feet of bronze point straight up, hung from a balloon of their own. The shell has a
      door in it, a buttoned seat and a strap to bite. There is a long elastic for coming home, and
      the shrouds lead down for the sensible.
    terrain: road
    flags: [lit, safe, no_mob]
    items: [up-post]

mobs:
  - id: smith
    name: Caspar Glint the smith
    line: Caspar Glint the smith is bringing a spot of sun to a point.
    description: He wears two pairs of smoked spectacles and has no eyebrows to speak of.
    level: 250
    flags: [sentinel, protected]
    sex: male
    shop:
      sells: [sword-178, dagger-178, axe-190, dagger-190, sword-202, dagger-202, staff-214, dagger-214, mace-226,
        dagger-226, sword-238, dagger-238, sword-250, dagger-250]
      buys: [weapon, gun, ammo, tool, part]

  - id: armourer
    name: Widow Tiffany the armourer
    line: Widow Tiffany the armourer talks through a mouthful of pins.
    description: >-
      She tries every piece herself, with a horse pistol, and prefers the customer to be in it.
    level: 250
    flags: [sentinel, protected]
    sex: female
    shop:
      sells: [body-178, head-178, legs-178, body-190, head-190, legs-190, body-202, head-202, legs-202, body-214,
        head-214, legs-214, body-226, head-226, legs-226, body-238, head-238, legs-238, body-250, head-250,
        legs-250]
      buys: [armour, clothing, jewellery]

  - id: apothecary
    name: Sorrel the apothecary
    line: Sorrel the apothecary is corking an empty bottle with great care.
    description: He is Dame Arnica's boy, and came up here to get above her.
    level: 250
    flags: [sentinel, protected]
    sex: male
    shop:
      sells: [heal-178, heal-190, heal-202, heal-214, heal-226, heal-238, heal-250, 'harbour:antidote',
        'harbour:homing-scroll']
      buys: [potion, pill, scroll, wand, staff]

  - id: grocer
    name: the meringue seller
    line: The meringue seller is holding her stall down with one foot.
    description: She has heard of turnips, and does not believe in them.
    level: 180
    flags: [sentinel, protected]
    sex: female
    shop:
      sells: [meringue, dew-cake, sun-jar, 'harbour:waterskin', 'harbour:kitbag', 'works:picks', 'works:crowbar',
        'works:repair-kit', 'works:cartridges']
      buys: [food, light, container, drink, treasure, gem, other]

  - id: landlady
    name: the landlady
    line: The landlady is cleaning a nose mark off the floor.
    description: She has never had to throw anyone out. She has only had to mention it.
    level: 180
    flags: [sentinel, protected]
    sex: female
    shop: {sells: [goose-pie, 'harbour:stout', 'harbour:brandy'], buys: [drink]}

  - id: ostler
    name: the mews girl
    line: The mews girl is reeling in somebody's pet for its dinner.
    description: Her gauntlet comes up to the shoulder and has been mostly eaten.
    level: 170
    flags: [sentinel, protected]
    sex: female
    shop: {sells: [dew-cake, 'yard:mash']}

  - id: guildmaster
    name: Old Teeter
    line: Old Teeter, master of the five guilds, stands on one leg at the far end of the plank.
    description: >-
      He has fallen off once in each profession, and says that it is the only part he could not have
      got from books.
    level: 260
    flags: [sentinel, protected, teacher, trainer]
    sex: male
    keywords: [teeter, guildmaster, master]
    chatter:
      - $n says 'There is nobody after me, you know. When I have done with you, you are what there is.'

  - id: healer
    name: Sister Meanwhile
    line: Sister Meanwhile is warming the pot, in case.
    description: >-
      Until the proprietor returns she does what she thinks He would have wanted, which is mostly
      bandages.
    level: 250
    flags: [sentinel, protected, healer]
    sex: female
    keywords: [sister, meanwhile, healer]
    alignment: 800

  - id: trimmer
    name: the Town Trimmer
    line: The Town Trimmer asks you to stand a little to the left.
    description: >-
      She knows what everybody weighs, and can tell from her bed when someone is in the wrong one.
    level: 190
    flags: [sentinel, protected]
    sex: female

  - id: shepherd
    name: the cloud shepherd
    line: The cloud shepherd is counting his flock, and fighting to stay awake.
    description: His smock is wet through, from carrying the new ones.
    level: 175
    flags: [sentinel, protected]
    sex: male

  - id: watcher
    name: Ansa Pawl
    line: Ansa Pawl sits by the gauge, with a second mug set out.
    description: >-
      She is the last of the Winders' crew. Her job was to stay behind and mind the stove.
    level: 250
    flags: [sentinel, protected]
    sex: female
    chatter:
      - $n taps the gauge, and wishes that she had not.
      - $n says 'The sea, the mountain, the palace, the hill, the moon. Then come and see me.'

  - id: swift
    name: a scything swift
    line: A scything swift goes by, asleep.
    description: It has not landed since the egg, and regards the ground as a rumour.
    level: 164
    flags: [sentinel]
    attack: {noun: wing, harm: slash}
    status: flying
    skills: [dodge]
    recruit_chance: 30

  - id: picker
    name: a ballast picker
    line: A ballast picker looks you over for anything that you might be tired of.
    description: Pickers begin by waiting for things to be put down, and grow impatient with age.
    level: 165
    flags: [sentinel]
    sex: either
    skills: [disarm]
    wears: [splicer]

  - id: spectre
    name: a fog giant
    line: A fog giant stands in a ring of rainbow, copying you.
    description: It is your own shadow, forty feet high, and has wanted a word for some time.
    level: 166
    flags: [sentinel]
    attack: {noun: shadow, harm: negative}
    resists: pierce
    vulnerable: light
    carries: [glory]

  - id: drizzle
    name: a settled drizzle
    line: A settled drizzle has set in here.
    description: It is not heavy, but it has nothing else to do all week.
    level: 167
    flags: [sentinel]
    attack: {noun: damp, harm: drowning}
    skills: [weaken]
    immune: drowning
    carries: [souwester]

  - id: hailstone
    name: a prize hailstone
    line: A prize hailstone trundles at your shins.
    description: >-
      It has been compared to a pea, an egg and a turnip, and means to be compared to a shed.
    level: 168
    flags: [sentinel]
    attack: {noun: knock, harm: bash}
    immune: cold
    vulnerable: fire
    skills: [bash]

  - id: lamb
    name: a woolpack lamb
    line: A woolpack lamb bounces, and takes a while to come down.
    description: From one side it is very like a whale.
    level: 169
    flags: [sentinel, wimpy]
    attack: {noun: butt, harm: bash}
    status: flying
    recruit_chance: 35
    carries: [fleece]

  - id: mare
    name: a mare's-tail wolf
    line: A mare's-tail wolf streams along the hurdles.
    description: It is nine miles long and very thin, and means a change in the weather.
    level: 170
    flags: [sentinel]
    attack: {noun: bite, harm: cold}
    skills: [second attack]

  - id: kite
    name: a glass-stringed kite
    line: A glass-stringed kite stoops, buzzing.
    description: The tiger on it was painted by someone who had been told about tigers.
    level: 170
    flags: [sentinel]
    attack: {noun: string, harm: slash}
    status: flying
    vulnerable: fire
    carries: [glass-wraps]

  - id: spider
    name: a gossamer spider
    line: A gossamer spider pays out line.
    description: She set off from a hedge one autumn, the size of a full stop, and has done well.
    level: 171
    flags: [sentinel]
    attack: {noun: bite, harm: poison}
    skills: [web, venom bite]

  - id: sheet
    name: a sheet in the wind
    line: A sheet in the wind has slipped all but one peg.
    description: It and two friends are responsible for a great deal.
    level: 172
    flags: [sentinel]
    attack: {noun: flap, harm: bash}
    resists: bash
    skills: [blindness]
    assists: kin

  - id: gander
    name: a point gander
    line: A point gander lowers his neck and hisses.
    description: >-
      He has led four hundred geese over the roof of the world, and is not going round you.
    level: 173
    flags: [sentinel]
    attack: {noun: peck, harm: pierce}
    sex: male
    skills: [gust]
    recruit_chance: 25

  - id: gremlin
    name: a wicker-biter
    line: A wicker-biter is unpicking something that looks important.
    description: It has no plan for afterwards.
    level: 173
    flags: [sentinel]
    attack: {noun: gnaw, harm: slash}
    skills: [trip]
    carries: [sand-belt]

  - id: pirate
    name: a sky pirate
    line: A sky pirate swings in on a rope that is not attached to anything.
    description: >-
      There is little to steal up here, but walking the plank has never been so impressive.
    level: 174
    flags: [sentinel]
    sex: either
    skills: [parry, trip]
    wears: [cutlass]

  - id: afterglow
    name: an afterglow
    line: An afterglow lingers.
    description: It should have gone half an hour ago, and has turned a nasty red.
    level: 174
    flags: [sentinel]
    attack: {noun: blush, harm: light}
    skills: [colour spray]
    carries: [green-flash]

  - id: aeronaut
    name: a frozen aeronaut
    line: A frozen aeronaut rises, crackling, to propose a toast.
    description: The lips are black and the eyes are perfectly happy.
    level: 175
    flags: [sentinel, undead]
    attack: {noun: handshake, harm: cold}
    behaviours: [cast_undead]
    carries: [fur-boots]

  - id: vane
    name: a wild weathercock
    line: A wild weathercock swings round to point at you.
    description: It still has the top yard of a church attached.
    level: 175
    flags: [sentinel]
    attack: {noun: spur, harm: pierce}
    resists: lightning
    skills: [kick]

  - id: condor
    name: a sulphur condor
    line: A sulphur condor goes up a pillar of air without moving a feather.
    description: It can see eleven counties, and something is dying in all of them.
    level: 176
    flags: [sentinel]
    attack: {noun: beak, harm: slash}
    status: flying
    skills: [second attack]

  - id: elmo
    name: a corposant
    line: A corposant burns blue on the nearest point.
    description: It would like to sit on your head.
    level: 176
    flags: [sentinel]
    attack: {noun: fizz, harm: lightning}
    immune: lightning
    skills: [shocking grasp]

  - id: bolt
    name: an unfinished thunderbolt
    line: An unfinished thunderbolt lies kinking and spitting.
    description: Only one end has been forked.
    level: 177
    flags: [sentinel]
    attack: {noun: jolt, harm: lightning}
    immune: lightning
    skills: [lightning bolt]

  - id: meteor
    name: a shooting star
    line: A shooting star is getting its nerve up.
    description: It will have one second, and wants it to be good.
    level: 178
    flags: [sentinel]
    attack: {noun: streak, harm: fire}
    resists: fire
    skills: [fireball]
    carries: [wish]

  - id: thunder
    name: the Thunder
    line: The Thunder turns round three times and sees you.
    description: >-
      It is a black dog as big as a parish. All its life it has been running after the lightning,
      and it has never once been in time.
    level: 178
    flags: [sentinel, aggressive]
    attack: {noun: bark, harm: sound}
    challenge: 180
    immune: [lightning, charm]
    behaviours: [breath_lightning]
    carries: [collar, fork]
    script: |
      def on_fight(me, foe):
          if recall("flash"):
              remember("flash", None)
              echo("<bold>The bang arrives.</>")
              damage(foe, roll("8d16"), "thunderclap", "sound")
          elif chance(20):
              remember("flash", True)
              echo("Everything goes white. One, and two, and...")

items:
  - id: fountain
    name: the dew pond
    line: A dew pond trembles in a saucer of oiled silk.
    description: It is filled each night by leaving it alone.
    flags: [fixed]
    kind: fountain
    keywords: [dew, pond, fountain]
  - id: rain-butt
    name: a rain butt
    line: A rain butt catches the offcuts.
    description: This water has never been anywhere.
    flags: [fixed]
    kind: fountain
  - id: town-post
    name: a six-armed signpost
    line: A six-armed signpost has a finger for every way there is.
    description: >-
      EAST: the Dry Fleet, 176 to 190. WEST: Brimstone, 188 to 202. NORTH: the Palace of Hours, 200
      to 214. DOWN, by the keel: the Makers' Barrow, 212 to 226. UP: the Moon, 224 to 239. SOUTH, by
      the market: the Mainspring, 237 to 253.
    flags: [fixed]
  - id: ascent-post
    name: a bobbing signpost
    line: >-
      A bobbing signpost points north: LULL, by the kites.
    description: It is planted in a cloud, and is accurate to within a county.
    flags: [fixed]
  - id: east-post
    name: a salty signpost
    line: >-
      A salty signpost points east: THE DRY FLEET, levels 176 to 190.
    description: A lifebelt hangs on it, from habit.
    flags: [fixed]
  - id: west-post
    name: a singed signpost
    line: >-
      A singed signpost points west: BRIMSTONE, levels 188 to 202.
    description: By reading this you are deemed to have agreed.
    flags: [fixed]
  - id: north-post
    name: an ivory signpost
    line: >-
      An ivory signpost points north: THE PALACE OF HOURS, levels 200 to 214.
    description: Its shadow points somewhere else.
    flags: [fixed]
  - id: down-post
    name: a notched antler
    line: >-
      A notched antler points down: THE MAKERS' BARROW, levels 212 to 226.
    description: The lettering is recent. The notches say something longer.
    flags: [fixed]
  - id: up-post
    name: a range table
    line: >-
      A range table points up: THE MOON, levels 224 to 239.
    description: It has one entry.
    flags: [fixed]
  - id: south-post
    name: a chalked slate
    line: >-
      A chalked slate points south: THE MAINSPRING, levels 237 to 253.
    description: >-
      Under that, in another hand: 'Back by six.'
    flags: [fixed]
  - id: ice-box
    name: a frosted locker
    line: A frosted locker is bolted behind the chimney.
    description: The lock crackles when a hand comes near.
    flags: [fixed]
    container: {capacity: 40, lid: {state: locked, trap: {kind: shock, level: 4}}}
  - id: trunk
    name: a tin trunk
    line: A tin trunk has six sets of initials on it.
    description: It is not locked. They trusted one another.
    flags: [fixed]
    container: {capacity: 40, lid: closed}
  - id: meringue
    name: a loaf of meringue
    description: It comes with a string.
    food: 16
    cost: 6
  - id: goose-pie
    name: a right-of-way pie
    description: The goose would not give way, and neither would the town.
    food: 30
    cost: 10
  - id: dew-cake
    name: a dew cake
    description: Lambs, swifts and ganders will all come to the hand for it.
    food: 24
    cost: 6
  - id: sun-jar
    name: a jar of top-side sun
    description: It was going to waste.
    light: 200
    cost: 60
  - id: silk
    name: a gore of balloon silk
    description: Proofed with spider gum, it would hold up a person.
    level: 40
    kind: treasure
  - id: gum
    name: a ball of spider gum
    description: It wants spreading on silk, and soon.
    level: 40
    kind: treasure
  - id: barograph
    name: the barograph trace
    description: >-
      The line goes higher than anyone has been. Near the top, someone has written 'Oh, look.'
    level: 40
    kind: treasure
  - id: parasol
    name: a pocket balloon
    description: It tugs at your collar like a child who has seen a shop.
    level: 170
    kind: jewellery
    wear: float
    bonuses: {hp: 50}
    status: flying
  - id: splicer
    name: a splicer's fid
    description: It parts strands, of any kind.
    level: 165
    weapon: dagger
    keywords: [splicer, fid, dagger]
    bonuses: {hitroll: 6}
  - id: glory
    name: a glory
    description: This small round rainbow is always centred on its owner.
    level: 166
    kind: jewellery
    wear: finger
    bonuses: {mana: 75}
  - id: souwester
    name: a rainmaker's sou'wester
    description: The wet is on the inside, where it can be supervised.
    level: 167
    kind: armour
    wear: head
    bonuses: {hp: 65}
    resists: drowning
  - id: fleece
    name: a cumulus fleece
    description: The lining is what you would expect.
    level: 169
    kind: armour
    wear: about
    bonuses: {hp: 60, saves: 3}
  - id: glass-wraps
    name: a pair of glassed hand-strings
    description: Wind them on with the sharp side out.
    level: 170
    kind: armour
    wear: hands
    bonuses: {hitroll: 5, damroll: 7}
  - id: hail-gun
    name: a hail blunderbuss
    description: It has ruined greenhouses from four miles up.
    level: 171
    gun: {calibre: ball, capacity: 2, reliability: 3}
  - id: bottled-breeze
    name: a bottled following wind
    description: Face the way that you want to go before drawing the cork.
    level: 170
    kind: potion
    magic: {spells: [haste, fly]}
  - id: sand-belt
    name: a belt of sandbags
    description: It gives one something to let go of.
    level: 173
    kind: armour
    wear: waist
    bonuses: {hp: 60, constitution: 2}
  - id: cutlass
    name: a feather-edged cutlass
    description: The blade is drilled with so many holes that it plays a chord.
    level: 174
    weapon: sword
    keywords: [feather-edged, cutlass, sword]
    bonuses: {hitroll: 4, damroll: 6}
  - id: green-flash
    name: the green flash
    description: Most people who say that they have seen it have not.
    level: 174
    kind: treasure
    wear: hold
    bonuses: {mana: 85, intelligence: 1}
  - id: fur-boots
    name: a pair of altitude boots
    description: The soles have never been walked on.
    level: 175
    kind: armour
    wear: feet
    bonuses: {hp: 55, moves: 80}
  - id: flying-coat
    name: an aeronaut's sealskin
    description: There is a return ticket in the pocket.
    level: 176
    kind: armour
    wear: body
    bonuses: {hp: 85}
    resists: cold
  - id: wish
    name: an unclaimed wish
    description: Nobody happened to be looking.
    level: 178
    kind: potion
    magic: {spells: [restoration]}
  - id: collar
    name: the Thunder's collar
    description: The tag has been struck too often to read.
    level: 178
    kind: jewellery
    wear: neck
    bonuses: {hp: 120}
    resists: lightning
  - id: fork
    name: a length of forked lightning
    description: It was buried in the bed, with tooth marks. So he did catch one.
    level: 178
    bonuses: {hitroll: 8, damroll: 11}
    weapon: {class: polearm, flags: [shocking]}
  - id: crook
    name: a sky-hook
    description: Apprentices are sent for these all over the world, and here is where they are.
    level: 172
    weapon: staff
    keywords: [sky-hook, staff]
    bonuses: {mana: 80, wisdom: 2}
  - id: bubble
    name: the Trimmer's spare bubble
    description: Keep it between the lines and nothing can upset you.
    level: 176
    kind: armour
    wear: wrist
    bonuses: {dexterity: 2, hp: 70}
  # The smith's stock, all fallen from the sky.
  - id: sword-178
    name: a star-iron hanger
    description: It arrived on a Wednesday, through the roof.
    level: 178
    weapon: sword
    keywords: [star-iron, hanger, sword]
  - id: dagger-178
    name: a cinder knife
    description: This is all that was left of something the size of a church.
    level: 178
    weapon: dagger
    keywords: [cinder, knife, dagger]
  - id: axe-190
    name: an August axe
    description: The best iron falls in the second week.
    level: 190
    weapon: axe
  - id: dagger-190
    name: a sunspot dirk
    description: Do not look straight at the point.
    level: 190
    weapon: dagger
    keywords: [sunspot, dirk, dagger]
  - id: sword-202
    name: a bolide sabre
    description: A green streak hangs in the air behind it.
    level: 202
    weapon: sword
    keywords: [bolide, sabre, sword]
  - id: dagger-202
    name: a tektite lancet
    description: The glass was blown by the fall alone.
    level: 202
    weapon: dagger
    keywords: [tektite, lancet, dagger]
  - id: staff-214
    name: a lightning-rod staff
    description: Hold it by the part wrapped in flannel.
    level: 214
    weapon: staff
  - id: dagger-214
    name: a noon bodkin
    description: It casts no shadow.
    level: 214
    weapon: dagger
    keywords: [noon, bodkin, dagger]
  - id: mace-226
    name: a thunderstone maul
    description: He only fitted the handle.
    level: 226
    weapon: mace
    keywords: [thunderstone, maul, mace]
  - id: dagger-226
    name: a crescent knife
    description: It is thinnest at the start of the month.
    level: 226
    weapon: dagger
    keywords: [crescent, knife, dagger]
  - id: sword-238
    name: a comet-tail blade
    description: Whichever way you swing it, the edge points away from the sun.
    level: 238
    weapon: sword
    keywords: [comet-tail, blade, sword]
  - id: dagger-238
    name: an eclipse stiletto
    description: Birds go quiet when it is drawn.
    level: 238
    weapon: dagger
    keywords: [eclipse, stiletto, dagger]
  - id: sword-250
    name: a polestar sword
    description: Everything else turns round it.
    level: 250
    weapon: sword
  - id: dagger-250
    name: a last-light dagger
    description: He made it at the end of a day, and has not tried to do better.
    level: 250
    weapon: dagger
  # The armourer's stock.
  - id: body-178
    name: a forty-ply jack
    description: A musket ball gets bored about halfway.
    level: 178
    kind: armour
    wear: body
  - id: head-178
    name: a quilted coif
    description: It doubles as a pillow.
    level: 178
    kind: armour
    wear: head
  - id: legs-178
    name: a pair of rigger's slops
    description: They fill with air in a fall, and give time to reflect.
    level: 178
    kind: armour
    wear: legs
  - id: body-190
    name: a fire-balloon doublet
    description: The cloth has been alight before, and thought little of it.
    level: 190
    kind: armour
    wear: body
  - id: head-190
    name: a varnished hood
    description: Sparks skate off.
    level: 190
    kind: armour
    wear: head
  - id: legs-190
    name: a pair of cane greaves
    description: They creak like a picnic.
    level: 190
    kind: armour
    wear: legs
  - id: body-202
    name: a shot-silk cuirass
    description: She shot it herself.
    level: 202
    kind: armour
    wear: body
  - id: head-202
    name: a plumed wicker casque
    description: It may be worn at court.
    level: 202
    kind: armour
    wear: head
  - id: legs-202
    name: a pair of whalebone hose
    description: Kneeling takes planning.
    level: 202
    kind: armour
    wear: legs
  - id: body-214
    name: a gossamer hauberk
    description: It can be drawn through a ring, but a spear cannot be drawn through it.
    level: 214
    kind: armour
    wear: body
  - id: head-214
    name: an eggshell helm
    description: The bird was very large, and the shape cannot be improved.
    level: 214
    kind: armour
    wear: head
  - id: legs-214
    name: a pair of quill chausses
    description: Stroke them downwards only.
    level: 214
    kind: armour
    wear: legs
  - id: body-226
    name: an airtight gambeson
    description: The stitches are two hundred to the inch.
    level: 226
    kind: armour
    wear: body
  - id: head-226
    name: a bubble helm
    description: It was blown in one breath.
    level: 226
    kind: armour
    wear: head
  - id: legs-226
    name: a pair of recoil breeches
    description: These are advised for passengers by the Gun.
    level: 226
    kind: armour
    wear: legs
  - id: body-238
    name: a cirrus brigandine
    description: Each scale is one crystal of ice.
    level: 238
    kind: armour
    wear: body
  - id: head-238
    name: a halo sallet
    description: It was taken from round the moon, before rain.
    level: 238
    kind: armour
    wear: head
  - id: legs-238
    name: a pair of gale-woven leggings
    description: The loom had to be held down by six men.
    level: 238
    kind: armour
    wear: legs
  - id: body-250
    name: a coat of clear sky
    description: There is enough blue in it to be going on with.
    level: 250
    kind: armour
    wear: body
  - id: head-250
    name: a zenith cap
    description: Nothing goes over it.
    level: 250
    kind: armour
    wear: head
  - id: legs-250
    name: a pair of horizon greaves
    description: However near a blow comes, they are a little further off.
    level: 250
    kind: armour
    wear: legs
  # The apothecary's stock: airs, taken as potions.
  - id: heal-178
    name: a potion of sea air
    description: It does as much as a fortnight's holiday.
    level: 178
    kind: potion
    magic: {spells: [heal]}
  - id: heal-190
    name: a potion of pine air
    description: The cough goes first.
    level: 190
    kind: potion
    magic: {spells: [heal]}
  - id: heal-202
    name: a potion of morning air
    description: Nobody else has breathed any of it.
    level: 202
    kind: potion
    magic: {spells: [heal, cure critical]}
  - id: heal-214
    name: a potion of air after rain
    description: Things grow back.
    level: 214
    kind: potion
    magic: {spells: [heal, cure critical]}
  - id: heal-226
    name: a potion of thin air
    description: Injuries vanish into it.
    level: 226
    kind: potion
    magic: {spells: [heal, heal]}
  - id: heal-238
    name: a potion of native air
    description: It smells of a different kitchen to everyone.
    level: 238
    kind: potion
    magic: {spells: [heal, heal]}
  - id: heal-250
    name: a potion of first breath
    description: You may yell.
    level: 250
    kind: potion
    magic: {spells: [heal, heal]}

quests:
  - id: flock
    name: Not a Cloud in the Sky
    from: shepherd
    min_level: 167
    offer: >-
      $n rubs his eyes. "Sixty I had, and the lowlands counting on them for a bit of shade at
      harvest. The wolves have had twenty, and the rest of the missing went after a kite. See to the
      wolves, and then look in the Tangle. I would rather know."
    steps:
      - defeat: mare
        count: 2
      - reach: tangle
        hint: Search the Great Tangle, east of the Ninety-Ninth Kite.
        message: A dozen small clouds hang here in neat cocoons, dripping.
      - defeat: spider
        count: 2
    thanks: >-
      $n listens, and nods. "Wrapped up, were they? They will rain through that by morning, and be
      none the worse." He gives you his spare crook.
    reward: {gold: 2600, experience: 28000, item: crook}

  - id: trim
    name: Out of True
    from: trimmer
    min_level: 172
    offer: >-
      $n points at the bubble. "We are down by the south, and I have moved every piano in the town.
      Either something is biting through the keel, or that dog is leaning on us, or it is what Ansa
      Pawl says it is. Rule out the first two. Please let it be one of the first two."
    steps:
      - defeat: gremlin
        count: 2
        hint: Clear the wicker-biters from the keel, down from Level Square.
      - defeat: thunder
        hint: Quiet the Thunder, south of the Thermals on the west road.
      - talk: watcher
        hint: Hear Ansa Pawl, in the Winding House south of the market.
        message: >-
          $n pours you the second mug. "Verge blames thieves for its lost time, and I dare say they
          had some. But the world goes by a spring, and my crew went in to wind it, and that was
          sixty years ago."
    thanks: >-
      $n looks at the bubble, which has not moved. "So it is not us that is tilting," she says.
      "Well. You had better go and get strong, had you not? Start with the east."
    reward: {gold: 2800, experience: 30000, item: bubble}

recipes:
  - {kind: easy, giver: gum, receiver: silk, results: [parasol]}
