# yaml-language-server: $schema=area.schema.json
# The lowland road, from Slackwater to the mountains. Nothing on the road itself starts a fight.
# Its turnings are written in orchard, nitre, frostfair, foundry, siege, canal and corniche.
name: The Tarry Turnpike
credits: Fivefold
min_level: 10
max_level: 22
reset_message: A post horn sounds a long way off, and all down the road the bars drop.

rooms:
  - id: wall-end
    name: The Start of the Turnpike
    description: >-
      The smell of low tide gives out a few yards from Slackwater's gate, east of here, and dust takes
      over. A white road runs west between ruled ditches. The Trustees have put up a <bold>sign</>
      listing everywhere it goes, in order of how long you are likely to last.
    terrain: road
    flags: [lit, no_mob]
    exits:
      east: harbour:gate
      west: first-bar
    details:
      - keywords: [sign, signpost]
        text: |
          <bold>THE TARRY TURNPIKE</>  Keep west. Nothing on the road will strike first.

          The verges and Hanging Heath     levels 10 to 22
          Long Tarry                       beds, shops and schooling
          The Walled Orchard               levels 16 to 29
          The Nitre Beds                   levels 26 to 38
          The Frost Fair                   levels 35 to 47
          Orrin's Bell Foundry             levels 44 to 56
          The Siege of Fort Patience       levels 53 to 65
          The Summit Canal                 levels 61 to 73
          The mountain road                level 70 and upwards

  - id: first-bar
    name: Farthing Bar
    description: >-
      A toll house with a window on every side stands with its toes in the road. Foot passengers go
      free, east or west, but are looked at. A gap in the hedge to the south has been worn as smooth
      as a banister by people with something to declare.
    terrain: road
    flags: [lit, no_mob]
    exits:
      west: stones
      south: shunpike
    details:
      - keywords: [toll, house, board, tolls]
        text: >-
          For every wheel, a farthing. For every hoof, a farthing. For a thing that has both and winds
          up with a key, apply in writing. Ghosts, half.
    mobs: [pikeman]
    script: |
      def on_enter(me, who):
          if who.is_player and not flag(who, "counted"):
              set_flag(who, "counted")
              tell(who, "A brass tally clicks twice, once for each of your feet.")

  - id: stones
    name: The Stonebreakers' Mile
    description: >-
      Heaps of flint line the verge, graded from loaf to walnut. Every piece in the road has been
      passed through a two-inch ring, east to the bar and west to the ford, and the men who did it
      have not straightened since. Barrow ruts come in from the north.
    terrain: road
    exits:
      west: splash
      north: gravel-pit
    mobs: [{mob: breaker, count: 2}]

  - id: gravel-pit
    name: The Parish Gravel Pit
    description: >-
      So much of this hill has been spread along the road that the parish claims to be eleven miles
      long. Sand martins bore into what is left. The barrow run leaves south, and a track pressed as
      flat as a sheet goes west.
    terrain: hills
    exits:
      west: roller-shed
    mobs: [breaker, {mob: surveyor, count: 2}]

  - id: roller-shed
    name: The Roller Shed
    description: >-
      The shed has a doorway to the east, of exactly the size and shape of what lives in it. Things
      that were left on the floor are now hung on the wall: a bucket, a lunch, a hat. They take up
      very little room.
    terrain: inside
    details:
      - keywords: [bucket, lunch, hat]
        text: The lunch is a yard across and can be read through. It was egg.
    mobs: [{mob: roller, count: 2}, surveyor]
    items: [{item: tool-chest, contains: [hobnails, flint-ring]}]

  - id: shunpike
    name: The Shunpike
    description: >-
      This lane exists to go round a farthing. It slips out of the hedge to the north and flounders
      west through mud that has cost its users, in boots alone, about the price of the road.
    terrain: field
    exits:
      west: pound
    mobs: [{mob: goose, count: 2}, dodger]

  - id: pound
    name: The Stray Pound
    description: >-
      Whatever fails to pay is put in this ring of stone until called for. The present stock includes
      a harmonium and somebody's uncle, both with grass growing round them. Hurdles lie flat to the
      east and west.
    terrain: field
    exits:
      west: drove
    details:
      - keywords: [harmonium, uncle]
        text: He has taught himself to play it, and hopes that nobody comes.
    mobs: [dodger, goose, pony]

  - id: drove
    name: The Green Drove
    description: >-
      Geese walk to market this way, shod for the journey with tar and sand. Their small
      three-cornered prints come from the east by the thousand and turn north for the water. None
      points back.
    terrain: field
    exits:
      north: splash
    mobs: [goose, dodger, pony]

  - id: splash
    name: Parson's Splash
    description: >-
      A brook crosses the road, four inches deep and very pleased with itself. Coaches take it at a
      gallop, east or west, for the sake of the outside passengers. Feathers eddy at the mouth of a
      drove to the south.
    terrain: road
    exits:
      west: pear-corner
    mobs: [pony]

  - id: pear-corner
    name: Pear Tree Corner
    description: >-
      One bough has got over a high brick wall to the north, and blossom blows along the road in both
      directions, east and west. There is a hum here that you feel in your fillings. A <bold>sign</>
      is nailed beside the green door.
    terrain: road
    flags: [lit, no_mob]
    exits:
      west: long-hill
    details:
      - keywords: [sign, signpost]
        text: NORTH, the Walled Orchard, levels 16 to 29. WEST, Long Tarry. EAST, Slackwater.

  - id: long-hill
    name: Get-Out-and-Walk Hill
    description: >-
      First-class passengers keep their seats on this hill, second-class walk, and third-class push.
      It rises from the east for most of a mile. At the western end, against the sky, stands something
      like a very plain inn sign.
    terrain: road
    exits:
      west: cross
    mobs: [{mob: postboy, count: 2}]

  - id: cross
    name: Gallows Cross
    description: >-
      The gibbet is empty, and its iron cage has been left neatly latched from the outside. Chimneys
      smoke to the west and the hill falls away east. To the south lies a great brown heath, about
      which there is a <bold>sign</>.
    terrain: road
    flags: [lit, no_mob]
    exits:
      west: town-bar
      south: heath
    details:
      - keywords: [sign, signpost]
        text: >-
          SOUTH, Hanging Heath, levels 15 to 22. Persons leaving the turnpike WILL be robbed. By order
          of the Trustees.
      - keywords: [gibbet, cage]
        text: A card is tucked into the bars. BACK PRESENTLY.
    mobs: [widow]

  - id: town-bar
    name: Tarry East Bar
    description: >-
      Long Tarry is where the horses are changed, a matter of four minutes, and the town has been
      built to get a living out of that time. Runners crouch along the kerb with soup. The street
      opens west, and the open road east.
    terrain: road
    flags: [lit, no_mob]
    exits:
      west: high-street
    mobs: [postboy]

  - id: high-street
    name: Four Minute Street
    description: >-
      Every shop has its counter at the height of a coach window, so that people on foot do business
      with their arms over their heads. Sparks fly from a forge on the north side and greatcoats swing
      on the south. The bar is east, the market west.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      west: market
      north: smithy
      south: outfitter

  - id: smithy
    name: The Running Smithy
    description: >-
      The anvil is on wheels, for shoeing horses that cannot stop. Between coaches it makes arms for
      the road, which hang by the door south in five rows, according to how far you say you are going.
    flags: [lit, safe, no_mob]
    mobs: [smith]

  - id: outfitter
    name: Capes, the Travellers' Armourer
    description: >-
      Nobody has ever stayed long enough for a fitting, so the mirror is placed to catch you on the
      way out, north. The stock runs from felt for the weather, through leather for the other
      passengers, to plate.
    flags: [lit, safe, no_mob]
    mobs: [armourer]

  - id: market
    name: Tarry Market
    coach: {name: Long Tarry, fare: 15}
    description: >-
      Roads from the east and west shake hands here round a stone trough. The arch of the Stirrup Cup
      yawns to the north, facing a thin chapel to the south. Steps go up to the Trustees' room, which
      stands over the market on legs so as to miss nothing. A <bold>sign</> is tied to one of the
      legs.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      west: west-street
      north: inn-yard
      south: chapel
      up: trust
    details:
      - keywords: [sign, signpost]
        text: |
          <bold>LONG TARRY</>
          NORTH  The Stirrup Cup: stabling, food and beds.
          SOUTH  The chapel, for healing.
          EAST   Smith and armourer; then the heath, the orchard and Slackwater.
          WEST   School and apothecary; then the harder turnings and the mountains.
          From any of the six turnings, <command>recall</> brings you here.
    mobs: [pedlar]
    items: [trough]

  - id: trust
    name: The Trustees' Room
    description: >-
      Twelve chairs surround a table, and the dust on eleven of them is as deep as felt. A graph of
      receipts has been continued on to the ceiling. The only way out is down.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [graph, receipts, chairs]
        text: >-
          Someone has pencilled in the robberies on the heath. The two lines go up together like a
          pair of larks.
    mobs: [auditor]

  - id: inn-yard
    name: The Yard of the Stirrup Cup
    description: >-
      Galleries lean in on three sides, hung with wet harness. Horses of both kinds stand in the
      stalls, the one sort being fed and the other wound, and there is room to <command>stable</>
      whatever you have picked up on the way. The taproom is north and the market south.
    terrain: city
    flags: [lit, safe, no_mob, stable]
    exits:
      north: taproom
    mobs: [ostler]

  - id: taproom
    name: The Stirrup Cup
    description: >-
      Dinner is served boiling, so that it cannot be eaten before the horn goes and may be sold again.
      One steak pudding is a local celebrity. People who are staying get a different pot, and a candle
      to take upstairs; the yard is south.
    flags: [lit, safe, no_mob]
    exits:
      up: bedroom
    details:
      - keywords: [pudding, steak]
        text: It has been paid for nine hundred times. The landlord's children call it Uncle.
    mobs: [landlord]

  - id: bedroom
    name: Number Four, over the Arch
    description: >-
      The bed is hung on coach springs, and a boy can be hired to jolt it, for those who can no longer
      sleep any other way. Lamplight from the yard swings across the ceiling. The stairs go down.
    flags: [lit, safe, no_mob]
    items: [bed]
    heal_bonus: 100
    mana_bonus: 100

  - id: chapel
    name: The Chapel of Safe Arrival
    description: >-
      Linchpins hang from the rafters in hundreds, each given by someone whose wheel stayed on. The
      service has been got down to ninety seconds. It is very quiet in between, with the door north
      propped open and swallows going in and out.
    flags: [lit, safe, no_mob]
    mobs: [curate]

  - id: west-street
    name: Farewell Street
    description: >-
      Handkerchiefs are let by the minute along here. A school of arms occupies the old waiting room
      to the north, and an apothecary lies in wait to the south. Eastward is the market; westward the
      houses stop, and the mountains show like a torn edge.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      west: midden-turn
      north: school
      south: druggist

  - id: school
    name: The Waiting Room
    description: >-
      A fencing mistress, a wizard, a bishop, a pickpocket and a boxer were once snowed in here for a
      winter with the girl who did the fires. They left by the door south in April. She has been
      teaching all five subjects ever since.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [fires, fire, notice]
        text: >-
          Over the mantel: ALL CLASSES TAKEN. <command>practice</> and <command>train</> at any hour.
    mobs: [guildmaster]

  - id: druggist
    name: The Sign of the Green Passenger
    description: >-
      The business was founded on coach sickness and has followed its customers into wounds. Bottles
      stand in order of strength, the last few in a cage. There is a basin just inside the door north,
      and a well-judged second one just outside.
    flags: [lit, safe, no_mob]
    mobs: [apothecary]

  - id: midden-turn
    name: Nosegay Turn
    description: >-
      All the sweepings of Tarry's stables are carted here from the east and taken away south, down a
      lane where the nettles are nine feet high. Travellers going west are advised to breathe in
      beforehand. The paint is peeling off a <bold>sign</>.
    terrain: road
    flags: [lit, no_mob]
    exits:
      west: bridge
    details:
      - keywords: [sign, signpost]
        text: >-
          SOUTH, the Nitre Beds, levels 26 to 38. Chalked across it: NO WORK TODAY.

  - id: bridge
    name: Lidden Bridge
    description: >-
      Five arches carry the road east and west over a river that is frozen solid, whatever the month.
      Fiddle music and the smell of chestnuts come up over the parapet. Watermen's stairs go down
      beside a <bold>sign</> bearded with icicles.
    terrain: road
    flags: [lit, no_mob]
    exits:
      west: bell-corner
    details:
      - keywords: [sign, signpost]
        text: DOWN, the Frost Fair, levels 35 to 47. LAST DAY TODAY. The notice is very old.

  - id: bell-corner
    name: Clapper Corner
    description: >-
      The road comes off the bridge from the east and swings north for the hills. A cinder track runs
      south towards a red stain on the clouds. Every so often the <bold>sign</> buzzes on its nail, at
      a note too low to hear.
    terrain: road
    flags: [lit, no_mob]
    exits:
      north: cutting
    details:
      - keywords: [sign, signpost]
        text: SOUTH, Orrin's Bell Foundry, levels 44 to 56. NORTH, the siege, the canal and the pass.

  - id: cutting
    name: The Chalk Cutting
    description: >-
      White walls rise on either hand, carved as high as a man can reach from a coach roof with
      initials and dates. Higher up is the spine of something forty feet long, which also once passed
      this way. The road runs north and south.
    terrain: road
    exits:
      north: diversion

  - id: diversion
    name: The Temporary Diversion
    description: >-
      The turnpike used to go west from here, but has been asked to go round, north and south, until
      hostilities are over. An oak has grown up through the trestle. Guns thud beyond the
      <bold>sign</>, as regular as a grandfather clock.
    terrain: road
    flags: [lit, no_mob]
    exits:
      north: wharf
    details:
      - keywords: [sign, signpost]
        text: WEST, the Siege of Fort Patience, levels 53 to 65. We apologise for any delay.

  - id: wharf
    name: Rival Wharf
    description: >-
      The Trustees have planted a tall hedge to the east so that nobody shall see the canal, and the
      canal company has cut a hole in it and put up a <bold>sign</>. No boat has come through for some
      time. The road, north and south, is trying not to look smug.
    terrain: road
    flags: [lit, no_mob]
    exits:
      north: last-bar
    details:
      - keywords: [sign, signpost]
        text: EAST, the Summit Canal, levels 61 to 73. Tunnel closed. Do not answer anyone who calls from it.

  - id: last-bar
    name: Last Bar
    description: >-
      The toll house is roped down, with boulders on its roof. Its keeper has gone, leaving a saucer,
      and the coins in it are from countries that are not on the way to anywhere. All the lowlands lie
      south in a blue haze; cold air pours from the north.
    terrain: road
    flags: [lit, no_mob]
    exits:
      north: pass-foot

  - id: pass-foot
    name: The Foot of the Pass
    description: >-
      The Trust's neat flints end at a ruled line. South, the road is a road; north, it is a scratch
      on the side of a mountain, going up in zigzags until the cloud takes it. The last milestone
      serves as a <bold>sign</>.
    terrain: road
    flags: [lit, no_mob]
    details:
      - keywords: [sign, signpost, milestone]
        text: >-
          NORTH, the mountain road, level 70 and upwards. SOUTH, Long Tarry and the sea. The Trustees
          accept no responsibility for anything steeper than this.

  - id: heath
    name: Hanging Heath
    description: >-
      Heather runs to the horizon, ticking in the wind. With the gibbet behind you to the north there
      are two paths, east into the furze and south to a dead tree, and a man could be lying down
      within a yard of either.
    terrain: field
    exits:
      east: furze
      south: oak
    mobs: [{mob: footpad, count: 2}]

  - id: furze
    name: Among the Furze
    description: >-
      The bushes are hung with emptied purses, like the nests of some unlucky bird. Tunnels at the
      height of a dog go everywhere. Those at the height of a person go west and south.
    terrain: field
    exits:
      south: overturn
    details:
      - keywords: [purses, purse]
        text: Each has a receipt in it. They are numbered, in a clerk's hand.
    mobs: [footpad, {mob: lurcher, count: 2}]

  - id: overturn
    name: The Overturned Diligence
    description: >-
      A yellow coach lies on its side with one wheel still idling round. Shirts have blown from its
      luggage all over the bushes to the north, and a trail of dropped spoons leads west.
    terrain: field
    exits:
      west: oak
    mobs: [{mob: wrecker, count: 2}, lurcher]
    items: [{item: boot, contains: [rug, cold-fowl]}]

  - id: oak
    name: The Stand-and-Deliver Oak
    description: >-
      Lightning killed it, but it is too good a pitch to give up. The ground behind the trunk is
      trodden hollow by waiting horses, and a rota is pinned to the bark. Paths come in from the north
      and east, and a sunken one goes south.
    terrain: forest
    exits:
      south: old-road
    details:
      - keywords: [rota, bark]
        text: >-
          Mondays, Gentleman Ned. Tuesdays, Gentleman Other Ned. All takings to the Clerk by Friday,
          who is NOT to be looked for under the hearthrug.
    mobs: [highwayman, wrecker]

  - id: old-road
    name: The Old Road
    description: >-
      Before there was a turnpike there was this, and it was free, and it has not forgiven anybody.
      Grass has closed over it to the west, though the grass is bent as if by wheels. It dives east
      between banks, and the oak is north.
    terrain: road
    exits:
      west: ruts
      east: hollow-way
    mobs: [{mob: passenger, count: 2}]

  - id: ruts
    name: The Bottomless Ruts
    description: >-
      Two slots of black water run east and west, four feet eight inches apart. A hat floats in one.
      Local opinion is that there is a man under it, and a horse under him.
    terrain: marsh
    exits:
      west: boneyard
    mobs: [passenger, {mob: lamp, count: 2}]

  - id: boneyard
    name: Where the Coaches Go
    description: >-
      When a clockwork team feels its springs failing it leaves the turnpike, at night, with or
      without the consent of those aboard. Dozens kneel here in the bracken in their rotted traces.
      They came from the east, and all of them face south.
    terrain: field
    exits:
      south: last-stage
    details:
      - keywords: [teams, team, traces, bracken]
        text: The Perseverance, the Tally-Ho, the True Briton's Wife. Wrens are nesting in the Alacrity.
    mobs: [lamp, {mob: leader, count: 2}]

  - id: last-stage
    name: The Last Stage
    description: >-
      The old road ends at the lip of a quarry, where there used to be more of it. Wheel marks go up
      to the edge, and back, and up to the edge, thousands of times over. The only way to leave is
      north.
    terrain: field
    flags: [no_mob]
    mobs: [mail]

  - id: hollow-way
    name: The Hollow Way
    description: >-
      Hazels meet over the lane and make it dusk. A thread is stretched across at shin height, with a
      small bell on it, and has been stepped over by so many regulars that there is a dip on each
      side. Daylight is west; woodsmoke, south.
    terrain: forest
    exits:
      south: ken-yard
    mobs: [highwayman, bailiff]

  - id: ken-yard
    name: Behind the Case Is Altered
    description: >-
      This inn has no front. Black horses stand in a row while a boy touches up their white socks with
      a brush, and masks are pegged out on the line. The lane is north and the kitchen door south.
    terrain: field
    exits:
      south: ken
    mobs: [leader, bailiff]

  - id: ken
    name: The Thieves' Kitchen
    description: >-
      For a den of outlaws it has a great many notices about tidiness. Pistols hang on numbered hooks
      between the door north and a ladder up. The <bold>hearthrug</> is nailed down along one edge
      only.
    flags: [lit]
    exits:
      up: loft
      down:
        to: counting
        door: {name: hearthrug, keywords: [hearthrug, rug, trapdoor], flags: [secret]}
    details:
      - keywords: [hearthrug, rug]
        text: It has hinges. One might <command>open hearthrug</> and go down.
    mobs: [highwayman, bailiff]

  - id: loft
    name: The Captain's Loft
    description: >-
      Three cut nooses are displayed over the bed, with dates, like oars. The rest is looking-glasses
      and printed ballads. A ladder leads down, though the occupant has always preferred the window.
    flags: [lit, no_mob]
    details:
      - keywords: [ballads, ballad, nooses]
        text: Each gives his Last Dying Words. He has marked the second lot 'better'.
    mobs: [captain]

  - id: counting
    name: The Other Set of Books
    description: >-
      Here is a high stool, a green lamp and the same brand of ink as they use at Tarry. Every robbery
      on the heath is entered in advance. Steps lead up to the underside of a rug.
    flags: [lit, no_mob]
    mobs: [clerk]
    items: [{item: strongbox, contains: [ledger, coach-pistol, works:cartridges]}]

mobs:
  - id: pikeman
    name: the pikeman
    line: The pikeman is counting your wheels, just in case.
    description: He sleeps in snatches of eleven seconds, and has a nightcap with a badge on it.
    level: 30
    sex: male
    flags: [sentinel, protected]
    chatter:
      - $n says 'Geese and dodgers this end, highwaymen past the hill. Work up to them.'

  - id: widow
    name: the Captain's widow
    line: The Captain's widow sits under the gibbet, tapping her foot.
    description: She has been into mourning three times for the same man, and the crape is wearing out.
    level: 30
    sex: female
    keywords: [widow]
    flags: [sentinel, protected]
    chatter:
      - $n says 'I do not ask for much. I ask to know where I stand.'

  - id: auditor
    name: Miss Tace the auditor
    line: Miss Tace the auditor has found something, and is keeping her finger on it.
    description: She came for an afternoon, two years ago, about a discrepancy of ninepence.
    level: 30
    sex: female
    keywords: [auditor, tace]
    flags: [sentinel, protected]
    chatter:
      - $n says 'Why would a road buy forty masks?'

  - id: guildmaster
    name: Dame Ember
    line: Dame Ember, guildmaster to all comers, is making up the fire.
    description: She can kill you, raise you or have your watch, and does them all with the poker.
    level: 80
    sex: female
    keywords: [dame, ember, guildmaster, master]
    flags: [sentinel, protected, teacher, trainer]
    chatter:
      - $n says 'Guard up. No, your other guard. No, the spiritual one.'

  - id: curate
    name: the curate
    line: The curate waits with his sleeves rolled, ready to heal at short notice.
    description: >-
      He once set a leg, heard a confession and married the patient to the other party, all while the
      guard was finding his horn.
    level: 80
    sex: male
    alignment: 750
    flags: [sentinel, protected, healer]

  - id: smith
    name: Bess Trivet the smith
    line: Bess Trivet the smith is jogging on the spot.
    description: >-
      She has never seen a customer's face for long, but would know any of them by the back of the
      neck.
    level: 80
    sex: female
    keywords: [smith, bess, trivet]
    flags: [sentinel]
    shop: {sells: [sword16, knife16, club16, sword28, knife28, club28, sword40, knife40, club40, sword52,
      knife52, club52, sword64, knife64, club64, works:cartridges, works:picks, works:crowbar], buys: [weapon,
      gun, explosive, tool]}

  - id: armourer
    name: Mr Capes the armourer
    line: Mr Capes the armourer has already guessed your size.
    description: He wears seven capes, one over another, and is believed to be quite a small man.
    level: 80
    sex: male
    keywords: [armourer, capes]
    flags: [sentinel]
    shop: {sells: [body16, head16, legs16, shield16, body28, head28, legs28, shield28, body40, head40, legs40,
      shield40, body52, head52, legs52, shield52, body64, head64, legs64, shield64], buys: [armour, clothing,
      jewellery, treasure, gem]}

  - id: apothecary
    name: Mrs Queasy the apothecary
    line: Mrs Queasy the apothecary sways gently behind the counter.
    description: She has never been in a coach. It is sympathy.
    level: 80
    sex: female
    keywords: [apothecary, queasy]
    flags: [sentinel]
    shop: {sells: [drops16, drops28, drops40, drops52, drops64, harbour:antidote, harbour:liver-pill,
      harbour:label-scroll, harbour:homing-scroll], buys: [potion, pill, scroll, wand, staff]}

  - id: landlord
    name: the landlord
    line: The landlord is keeping the soup at a rolling boil.
    description: His smile lasts four minutes exactly. After that you see the real one, which is nicer.
    level: 80
    sex: male
    flags: [sentinel]
    shop: {sells: [hotpot, cold-fowl, harbour:small-beer, harbour:brandy], buys: [food, drink]}

  - id: ostler
    name: the head ostler
    line: The head ostler has a curry comb in one hand and a key in the other.
    description: He has twice tried to wind a real horse, and walks accordingly.
    level: 80
    sex: male
    flags: [sentinel, protected]
    shop: {sells: [nosebag], sell_percent: 100}

  - id: pedlar
    name: a lamp pedlar
    line: A lamp pedlar stands in the middle of her own glow.
    description: She is hung all over with lanterns, bags and bottles, and has her own moths.
    level: 80
    sex: female
    flags: [sentinel]
    shop: {sells: [harbour:link, harbour:storm-lantern, harbour:kitbag, harbour:coracle, leather-bottle], buys:
      [light, container, other]}
    chatter:
      - $n says 'Caves, is it? Tunnels? You will want two.'

  - id: goose
    name: a tar-footed goose
    line: A tar-footed goose has dropped out of the march, having thought about it.
    description: It has walked sixty miles and has just worked out what Michaelmas is.
    level: 10
    attack: {noun: peck, harm: pierce}
    recruit_chance: 40
    assists: kin

  - id: dodger
    name: a toll dodger
    line: A toll dodger is carrying his wheels under his coat.
    description: He has saved elevenpence this year, and will fight anyone who looks official.
    level: 11
    sex: male
    attack: {noun: jab, harm: bash}
    flags: [wimpy]
    skills: [dodge, trip]
    carries: [cold-fowl]

  - id: breaker
    name: a stonebreaker
    line: A stonebreaker eyes your head, and then his two-inch ring.
    description: Behind the wire goggles is a man who sees the cleavage plane in everything.
    level: 12
    sex: male
    attack: {noun: swing, harm: bash}
    flags: [sentinel]
    skills: [bash]
    wears: [knapper]

  - id: pony
    name: a bolted post pony
    line: A bolted post pony stands with a stirrup over its ear.
    description: It will go anywhere at fourteen miles an hour for ten miles, and then nowhere.
    level: 13
    attack: {noun: kick, harm: bash}
    skills: [kick]
    recruit_chance: 30

  - id: surveyor
    name: a Trust surveyor
    line: A Trust surveyor finds that you are in the line of the road.
    description: She has put a straight line through two farms and a bishop.
    level: 14
    sex: female
    attack: {noun: lash, harm: slash}
    flags: [sentinel]
    skills: [disarm]
    wears: [chain]

  - id: postboy
    name: an elderly postboy
    line: An elderly postboy is looking for someone to take it out on.
    description: He is sixty-four, weighs seven stone, and has been called Boy all day.
    level: 15
    sex: male
    attack: {noun: lash, harm: slash}
    flags: [sentinel]
    wears: [iron-boot]

  - id: footpad
    name: a footpad
    line: A footpad crouches here, saving up for a horse.
    description: He practises saying it under his breath, but from ground level it only sounds like a request.
    level: 15
    sex: male
    attack: {noun: cosh, harm: bash}
    skills: [trip, dirt kicking]
    wears: [mufflers]

  - id: roller
    name: a clockwork road roller
    line: A clockwork road roller has noticed that you stick up.
    description: It holds one idea, but holds it with six tons.
    level: 16
    race: clockwork
    attack: {noun: trundle, harm: bash}
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    skills: [bash]
    carries: [hot-tar]

  - id: lurcher
    name: a brindled lurcher
    line: A brindled lurcher is elaborately not watching you.
    description: It has been taught to come when told to go home, and to deny knowing its owner.
    level: 16
    attack: {noun: bite, harm: pierce}
    skills: [trip]
    recruit_chance: 30

  - id: wrecker
    name: a luggage wrecker
    line: A luggage wrecker is wearing five hats.
    description: She moves the milestones on dark nights, and lives on what comes ashore.
    level: 17
    sex: female
    attack: {noun: hatpin, harm: pierce}
    flags: [scavenger]
    skills: [gash]
    wears: [hatpin]

  - id: passenger
    name: a late passenger
    line: A late passenger stands at the roadside, with the heather showing through.
    description: The coach was due in the old king's time. It seems a pity to give up now.
    level: 18
    flags: [undead, sentinel]
    sex: either
    attack: {noun: touch, harm: cold}
    behaviours: [cast_undead]
    vulnerable: holy
    carries: [ticket]
    chatter:
      - $n asks whether you have come from the direction of the coach.

  - id: lamp
    name: a stray coach lamp
    line: A stray coach lamp bobs along at the height where the coach would be.
    description: It looks for another of its kind, and then they keep five feet apart and frighten people.
    level: 19
    attack: {noun: flare, harm: fire}
    status: flying
    resists: fire
    vulnerable: cold
    skills: [burning hands]
    carries: [lamp-glass]

  - id: highwayman
    name: a salaried highwayman
    line: A salaried highwayman checks his watch, and then yours.
    description: He gets twelve shillings a week, oats and lace. It is not what he ran away from home for.
    level: 19
    sex: male
    attack: {noun: thrust, harm: pierce}
    flags: [sentinel]
    skills: [parry, disarm]
    faction: heath
    wears: [mask]

  - id: leader
    name: a run-down coach horse
    line: A run-down coach horse lifts one brass hoof, by stages.
    description: There is about a mile left in it, which it has been keeping for an occasion.
    level: 20
    race: clockwork
    attack: {noun: trample, harm: bash}
    flags: [sentinel]
    immune: [poison, disease]
    skills: [kick]
    recruit_chance: 20

  - id: bailiff
    name: a Trust bruiser
    line: A Trust bruiser has his badge turned to the inside.
    description: He is here to see that the lawlessness is carried out properly.
    level: 21
    sex: male
    attack: {noun: punch, harm: bash}
    flags: [sentinel]
    skills: [jab, bash]
    wears: [box-coat]

  - id: clerk
    name: the Trustees' Clerk
    line: The Trustees' Clerk blots a line, and sighs.
    description: He found that people will pay for a safe road in exact proportion as the other one is not.
    level: 21
    sex: male
    keywords: [clerk]
    attack: {noun: penknife, harm: pierce}
    flags: [sentinel]
    behaviours: [cast_mage]
    carries: [box-key]
    wears: [seal]

  - id: captain
    name: Captain Presently
    line: Captain Presently turns from the mirror, on his good side.
    description: >-
      He has been hanged three times, and each time was heard to say that he would be along in a
      moment. His neck is remarkably long and he dresses for it.
    level: 22
    sex: male
    challenge: 24
    attack: {noun: thrust, harm: pierce}
    flags: [sentinel]
    skills: [parry, dodge, second attack, disarm]
    wears: [smallsword]
    carries: [locket]
    script: |
      def on_attack(me, foe):
          say("Your money or your life. No hurry.")

      def on_death(me, killer):
          say("Tell her... presently.")

  - id: mail
    name: the Night Mail
    line: The Night Mail backs from the edge, and brings its lamps round on you.
    description: >-
      Four iron horses, no driver, and forty years late. It may not stop until the bag is delivered,
      and the village was quarried.
    level: 22
    keywords: [mail, night, coach]
    challenge: 24
    race: clockwork
    attack: {noun: wheel, harm: bash}
    flags: [sentinel, aggressive]
    immune: [poison, disease, charm]
    behaviours: [breath_frost]
    carries: [post-horn, mailbag]
    script: |
      def on_death(me, killer):
          echo("The horn sounds two notes, the call for <bold>arriving</>, and the lamps go out.")

items:
  - id: trough
    name: the market trough
    description: The top is for horses, the bottom for dogs, and a cup on a chain for the fare-paying public.
    kind: fountain
    line: Clear water brims in the market trough.
  - id: bed
    name: a sprung bed
    description: It sleeps two inside and one on top.
    flags: [fixed]
    line: A sprung bed sways invitingly.
    furniture: {seats: 3, heal_bonus: 50, mana_bonus: 50}
  - id: hotpot
    name: a dish of hotpot
    description: It will be cool enough at about the next town.
    level: 5
    food: 24
  - id: cold-fowl
    name: a cold fowl
    description: It has travelled, and is the leaner for it.
    level: 3
    food: 14
  - id: nosebag
    name: a filled nosebag
    description: Oats, bacon rind and a little machine oil. Any recruit will find something in it.
    cost: 4
    food: 12
  - id: leather-bottle
    name: a leather bottle
    description: Whatever goes in comes out tasting of saddle.
    level: 3
    drink: {liquid: water, capacity: 20}
  - id: drops16
    name: a phial of first-stage drops
    description: For cuts, bruises and sitting backwards.
    kind: potion
    level: 16
    magic: {spells: [cure critical]}
  - id: drops28
    name: a phial of second-stage drops
    description: For being overturned, once.
    kind: potion
    level: 28
    magic: {spells: [cure critical, cure serious]}
  - id: drops40
    name: a bottle of long-distance mixture
    description: There is no need to shake it, if you came by road.
    kind: potion
    level: 40
    magic: {spells: [heal]}
  - id: drops52
    name: a bottle of overnight mixture
    description: It does in a swallow what a month at the seaside is said to.
    kind: potion
    level: 52
    magic: {spells: [heal, cure critical]}
  - id: drops64
    name: a flask of terminus cordial
    description: It is for passengers who have arrived in more than one consignment.
    kind: potion
    level: 64
    magic: {spells: [heal, heal]}
  - id: sword16
    name: a passenger's sword
    description: It is short enough to draw with five other people in the coach.
    level: 16
    weapon: sword
  - id: knife16
    name: a hoof knife
    description: The hook at the end gets stones out, and other things.
    level: 16
    weapon: dagger
  - id: club16
    name: a wheel spoke
    description: Seasoned ash, with ten thousand miles on it.
    level: 16
    weapon: mace
  - id: sword28
    name: an outrider's sabre
    description: The curve is for passing remarks.
    level: 28
    weapon: sword
  - id: knife28
    name: a trace cutter
    description: It parts a horse from a disaster in one stroke.
    level: 28
    weapon: dagger
  - id: club28
    name: a farrier's hammer
    description: Seven blows to a shoe, and fewer to a footpad.
    level: 28
    weapon: mace
  - id: sword40
    name: a leaf-spring broadsword
    description: It gives a very comfortable ride to whatever is on the end.
    level: 40
    weapon: sword
  - id: knife40
    name: a linchpin dirk
    description: Somewhere a coach is about to miss it.
    level: 40
    weapon: dagger
  - id: club40
    name: an iron swingletree
    description: It was made to take the opinions of two horses at once.
    level: 40
    weapon: mace
  - id: sword52
    name: a mail guard's cutlass
    description: The Post Office allows one cut per robber, and a form.
    level: 52
    weapon: sword
  - id: knife52
    name: a courier's poniard
    description: It opens dispatches and those who ask about them.
    level: 52
    weapon: dagger
  - id: club52
    name: a drag-shoe mace
    description: It has stopped three tons on a hill.
    level: 52
    weapon: mace
  - id: sword64
    name: a tyre-steel longsword
    description: The road did most of the hammering.
    level: 64
    weapon: sword
  - id: knife64
    name: a horseshoe-nail stiletto
    description: Two hundred old nails went into it, and their luck.
    level: 64
    weapon: dagger
  - id: club64
    name: a stub axle
    description: Nothing has been done to it but a bit of string round one end.
    level: 64
    weapon: mace
  - id: body16
    name: a felt travelling coat
    description: It keeps out rain, elbows and conversation.
    kind: armour
    wear: body
    level: 16
  - id: head16
    name: a hard felt hat
    description: It is rated for low branches.
    kind: armour
    wear: head
    level: 16
  - id: legs16
    name: a pair of cord gaiters
    description: Allow twenty minutes for the buttons.
    kind: armour
    wear: legs
    level: 16
  - id: shield16
    name: a hamper lid
    description: The wicker is close enough to stop a fork.
    kind: armour
    wear: shield
    level: 16
  - id: body28
    name: a harness-leather jack
    description: The wearer feels an urge to lean forward on hills.
    kind: armour
    wear: body
    level: 28
  - id: head28
    name: a postilion's cap
    description: There is an iron bowl under the velvet.
    kind: armour
    wear: head
    level: 28
  - id: legs28
    name: a pair of buckskin breeches
    description: They are put on wet and taken off by a friend.
    kind: armour
    wear: legs
    level: 28
  - id: shield28
    name: a coach-door shield
    description: The window still lets down.
    kind: armour
    wear: shield
    level: 28
  - id: body40
    name: a curb-chain shirt
    description: It jingles like a wedding.
    kind: armour
    wear: body
    level: 40
  - id: head40
    name: a hub-cap helmet
    description: The grease has been mostly removed.
    kind: armour
    wear: head
    level: 40
  - id: legs40
    name: a pair of splinter guards
    description: They go between the shin and what is about to happen.
    kind: armour
    wear: legs
    level: 40
  - id: shield40
    name: an iron-bound footboard
    description: Generations of coachmen have braced against it and shut their eyes.
    kind: armour
    wear: shield
    level: 40
  - id: body52
    name: a bullion guard's brigandine
    description: It is plated more thickly behind, from experience.
    kind: armour
    wear: body
    level: 52
  - id: head52
    name: a blinkered sallet
    description: It prevents shying.
    kind: armour
    wear: head
    level: 52
  - id: legs52
    name: a pair of sprung cuisses
    description: Kneeling is easy, and getting up is sudden.
    kind: armour
    wear: legs
    level: 52
  - id: shield52
    name: a strongbox lid
    description: It has been shot at by the best in the profession.
    kind: armour
    wear: shield
    level: 52
  - id: body64
    name: a japanned cuirass
    description: Nineteen coats of coach varnish, with a fine yellow line.
    kind: armour
    wear: body
    level: 64
  - id: head64
    name: an avalanche helm
    description: A little flag on top shows where to dig.
    kind: armour
    wear: head
    level: 64
  - id: legs64
    name: a pair of mountain greaves
    description: They are sold to people going north. None has been returned.
    kind: armour
    wear: legs
    level: 64
  - id: shield64
    name: a toll-gate pavise
    description: Nothing has ever got past it for nothing.
    kind: armour
    wear: shield
    level: 64
  - id: knapper
    name: a knapping hammer
    description: The head is no bigger than an egg. It is all in knowing where.
    level: 12
    weapon: mace
    bonuses: {damroll: 1}
  - id: chain
    name: a surveyor's chain
    description: Twenty-two yards, of which the last few inches do the work.
    level: 14
    weapon: flail
    bonuses: {hitroll: 1}
  - id: iron-boot
    name: a pair of postboy's boots
    description: The right one is iron, to go between the horses. The wearer tends to walk in circles.
    kind: armour
    wear: feet
    level: 15
    bonuses: {moves: 15}
  - id: mufflers
    name: a pair of footpad's mufflers
    description: Flannel outside, for quiet, and lead shot within, for those who work without a weapon.
    kind: armour
    wear: hands
    level: 15
    bonuses: {hitroll: 1, damroll: 1}
  - id: hatpin
    name: a nine-inch hatpin
    description: It has held a hat on through an overturn, though not to the same lady.
    level: 17
    weapon: dagger
    bonuses: {hitroll: 1}
  - id: rug
    name: a travelling rug
    description: Its tartan belongs to a clan of wool merchants.
    kind: armour
    wear: about
    level: 16
    bonuses: {hp: 10}
  - id: ticket
    name: an inside ticket
    description: So much patient hope has gone into it that a spell can be run off the surplus.
    kind: armour
    wear: hold
    level: 18
    bonuses: {mana: 12}
  - id: mask
    name: a black crape mask
    description: Inside is stamped PROPERTY OF THE and then a blot.
    kind: armour
    wear: head
    level: 19
    bonuses: {dexterity: 1}
  - id: box-coat
    name: a bruiser's box coat
    description: The shoulders can be had separately, but in this case were not needed.
    kind: armour
    wear: body
    level: 21
    bonuses: {hp: 12}
  - id: seal
    name: the Trustees' seal ring
    description: It shows a gate, shut, and a hand, open.
    kind: jewellery
    wear: finger
    level: 21
    bonuses: {intelligence: 1, mana: 10}
  - id: smallsword
    name: the Captain's smallsword
    description: It has cut more ropes than people, but it has kept in practice.
    level: 22
    weapon: {class: sword, flags: [sharp]}
    bonuses: {hitroll: 2, damroll: 1}
  - id: post-horn
    name: the Night Mail's horn
    description: A yard of tin, very cold. Doors seem to want to open when it is near.
    kind: jewellery
    wear: neck
    level: 22
    bonuses: {hp: 15, moves: 20}
  - id: coach-pistol
    name: a brass blunderbuss
    description: It need only be pointed at the right county.
    level: 20
    gun: {calibre: ball, reliability: 2}
  - id: flint-ring
    name: a two-inch ring
    description: Anything that will pass through it is road. A wrist just does.
    kind: jewellery
    wear: wrist
    level: 13
    bonuses: {strength: 1}
  - id: hobnails
    name: a twist of hobnails
    description: They are for putting into boots, or into something sticky.
    cost: 5
  - id: hot-tar
    name: a pot of road tar
    description: It never quite cools. Worked into a felt travelling coat, it would turn more than rain.
    cost: 10
  - id: tarred-coat
    name: a tarred travelling coat
    description: It is now legally a highway.
    kind: armour
    wear: body
    level: 17
    bonuses: {hp: 8, saves: 1}
  - id: nailed-spoke
    name: a hobnailed spoke
    description: It gets an excellent grip.
    level: 17
    weapon: mace
    bonuses: {damroll: 1}
  - id: lamp-glass
    name: a wandering flame
    description: It keeps a little ahead of you and to the left.
    level: 19
    light: 300
  - id: tool-chest
    name: a roadman's chest
    description: The padlock is the Trust's cheapest.
    flags: [fixed]
    line: A roadman's chest is hung well up off the floor.
    container: {capacity: 30, lid: {state: locked, pick: 0}}
  - id: boot
    name: the coach boot
    description: The wreckers have not reached it, being still on hats.
    flags: [fixed]
    line: The coach boot hangs by one strap.
    container: {capacity: 50, lid: closed}
  - id: strongbox
    name: the Clerk's strongbox
    description: A pistol is built into the lid, pointing at whoever is not the Clerk.
    flags: [fixed]
    line: The Clerk's strongbox is chained to the stool.
    container: {capacity: 30, lid: {state: locked, key: box-key, trap: {kind: explosion, level: 2}}}
  - id: box-key
    name: a key on red tape
    description: It is warm from a waistcoat.
    kind: key
  - id: ledger
    name: the heath ledger
    description: To masks, forty. To oats. To one ballad, and the singing of it in markets.
    cost: 1
  - id: locket
    name: a hair locket
    description: It holds a curl of the widow's hair, and has been rubbed almost through.
    cost: 1
  - id: mailbag
    name: the last mailbag
    description: >-
      There is one letter in it, sent on from a village that is now a hole: Miss E., who does the
      fires, Long Tarry.
    cost: 1
  - id: jet-beads
    name: a string of jet beads
    description: They have been to three funerals and know the way.
    kind: jewellery
    wear: neck
    level: 20
    bonuses: {wisdom: 1, mana: 8}
  - id: blue-pencil
    name: the auditor's blue pencil
    description: It goes straight to the weak point of anything.
    level: 21
    weapon: dagger
    bonuses: {hitroll: 1, damroll: 1}

recipes:
  - {kind: treat-armour, giver: hot-tar, receiver: body16, results: [tarred-coat]}
  - {kind: easy, giver: hobnails, receiver: club16, results: [nailed-spoke]}

quests:
  - id: ninepence
    name: A Discrepancy of Ninepence
    from: auditor
    min_level: 15
    offer: >-
      $n turns a page towards $N. "The Trust pays for oats, and owns no horses. I think that it is
      keeping the highwaymen, to frighten people on to the road. There will be another set of books.
      Start at the dead oak on the heath, and read whatever is pinned up."
    steps:
      - reach: oak
        hint: Find the dead oak, south of Gallows Cross.
        message: The rota on the tree is in the same writing as the Trust's accounts.
      - fetch: ledger
        hint: Bring the ledger from under the thieves' kitchen, south and east of the oak.
    thanks: $n runs down a column, stops, and shuts her eyes in bliss. "Ninepence," she says.
    reward: {gold: 150, experience: 3000, item: blue-pencil}
  - id: presently
    name: Three Times a Widow
    from: widow
    min_level: 17
    offer: >-
      $n says "Three times I have bought the ham, and three times he has been down off that thing by
      supper. He is at the inn across the heath. See to it properly, and bring me the locket, for he
      would never part with it living."
    steps: [{defeat: captain}, {fetch: locket}]
    thanks: >-
      $n opens the locket, and is quiet for a time. "He kept it, then," she says. "I shall not get the
      ham in just yet."
    reward: {gold: 150, experience: 3000, item: jet-beads}
  - id: letter
    name: The Night Mail
    from: guildmaster
    min_level: 18
    offer: >-
      $n pokes the fire. "One of the five said that he would write. It would have come by the Night
      Mail, and that went off down the old road over the heath forty years ago. It is of no
      consequence. It is the west end of the old road."
    steps: [{defeat: mail}, {fetch: mailbag}]
    thanks: >-
      $n reads the letter twice and puts it in her apron. "The pickpocket," she says. "He has sent
      back my thimble."
    reward: {gold: 120, experience: 3000, item: drops28}
