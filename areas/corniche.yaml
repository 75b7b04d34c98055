# yaml-language-server: $schema=area.schema.json
# The road of the mountains, and its town. Nothing on the through route is locked or attacks first.
name: The Corniche
credits: Fivefold
min_level: 70
max_level: 83
recall: square
reset_message: Every clock in Verge strikes, each when it thinks best, and the peaks hand the argument about.

rooms:
  # The hairpins: levels 70 to 75.
  - id: foot
    name: The Foot of the Corniche
    description: >-
      The lowlands end here, as abruptly as a table. To the north a wall of limestone goes into the
      clouds with a road folded across it like a carpenter's rule, and at the very top, small and
      clear, something strikes eleven and is contradicted. The turnpike lies south.
    terrain: road
    exits:
      south: turnpike:pass-foot
      north: chains
    details:
      - keywords: [guide, handbook, rule, road]
        text: >-
          A page of Ferrant's Handbook is nailed to a larch. 'THE CORNICHE, levels 70 to 83. The
          vigorous will walk, and pass the Glacier on their way. Others take the funicular. Both
          arrive at VERGE (guild, inn, shops), beyond which the high road serves six places of
          interest, levels 93 to 167, and ends at the Mooring Mast.'

  - id: chains
    name: The Chaining Place
    description: >-
      Carters stop here to put drag-chains on their wheels and their affairs in order. The road from
      the south starts north in earnest; a fretwork station stands to the east, and from the west
      comes the noise of water being thrown downstairs.
    terrain: road
    exits:
      north: first-bend
      east: lower-station
      west: torrent
    mobs: [{mob: mule, count: 2}]

  - id: torrent
    name: The Torrent
    description: >-
      Snow-water goes by, green as a bottle and too loud to think beside. Boulders the size of
      cottages can be felt walking along the bottom. A wet plank leads west to a mill, and the road
      is east.
    terrain: mountain
    exits:
      west: sawmill
    mobs: [{mob: dipper, count: 2}]

  - id: sawmill
    name: The Cuckoo Mill
    description: >-
      Whole pine trees go in at one end of this shed and come out at the other as very small doors.
      The birds that belong behind them are carved upstairs, and those that fail the examination
      nest in the rafters. The plank goes back east.
    terrain: inside
    items: seed-cake
    mobs: [{mob: cuckoo, count: 3}, dipper]
    details:
      - keywords: [doors, rafters]
        text: Each door has been tested by being burst through twelve times.

  - id: first-bend
    name: The First Hairpin
    description: >-
      The road comes from the south, meets the cliff, and turns east so sharply that the leading
      mule of a long team can be fed from the tailboard. Centuries of hubs have polished a groove in
      the corner stone.
    terrain: road
    exits:
      east: shelf
    mobs: [mule, marmot]

  - id: shelf
    name: The Shelf
    description: >-
      For half a mile, east and west, the way is a notch one cart wide. There is rock overhead and
      rock underfoot, and on the open side the backs of hawks. Custom gives the wall to whoever has
      more children.
    terrain: road
    exits:
      east: second-bend
    mobs: [{mob: marmot, count: 2}]

  - id: second-bend
    name: Widow's Elbow
    description: >-
      The parapet at this corner is always new. Here the shelf from the west doubles back and goes
      up, while a thread of a path carries straight on east, in the direction taken by those who did
      not turn.
    terrain: road
    exits:
      east: ledge
      up: shrine
    mobs: [brigand]
    details:
      - keywords: [parapet]
        text: The mason has left his trowel on it, to save carrying.

  - id: ledge
    name: The Chamois Ledge
    description: >-
      The path narrows to a ribbon, then to an opinion. Gentians of a violent blue grow just beyond
      the reach of anyone sensible, and a hat hangs on a root. Edge back west.
    terrain: mountain
    items: gentian
    mobs: [{mob: chamois, count: 3}]

  - id: shrine
    name: Our Lady of the Brakes
    description: >-
      A niche holds a painted woman hauling on a lever, with her heels dug in. Round her hang
      scorched brake-blocks by the hundred, each with a date and the one word THANKS. The road runs
      west, or drops down to the elbow.
    terrain: road
    exits:
      west: gallery
    mobs: [brigand]
    details:
      - keywords: [woman, lady, niche, blocks]
        text: One block, worn through to the bolt, says NEARLY.

  - id: gallery
    name: The Avalanche Gallery
    description: >-
      A timber roof carries the mountain's snow across the road and tips it into the valley, so that
      in spring one travels east or west behind a white curtain. Daylight comes through the posts in
      slices. The road-menders have cut a store into the rock to the north.
    terrain: road
    exits:
      west: third-bend
      north: magazine
    mobs: [brigand, gunner]

  - id: magazine
    name: The Snow-Gunners' Store
    description: >-
      These are the people who shoot at the mountain every morning so that it shall fall while
      nobody is under it. They have a mortar, a kettle and a chart of the score. The gallery is
      south.
    terrain: cave
    flags: [lit]
    items: [{item: gunners-locker, contains: [snow-gun, works:cartridges]}]
    mobs: [{mob: gunner, count: 2}]
    details:
      - keywords: [chart, score]
        text: GUNNERS 4,112. MOUNTAIN 9. The nine are written out in full, with their ages.

  - id: third-bend
    name: The Cold Corner
    description: >-
      A draught comes round this bend that has been in store for ten thousand years, and there seem
      to be voices in it. Sledge tracks turn off west towards a blue glare. The road goes up to the
      hospice, or east into the gallery.
    terrain: road
    items: glacier-post
    exits:
      up: hospice

  - id: hospice
    name: The Hospice Door
    description: >-
      The brothers keep a lamp, a bell and a pot of soup going here for anyone found in a drift. It
      is a point of theology with them that everyone is in a drift. Their kennels are west, and the
      road goes east between poles, or down.
    terrain: road
    exits:
      east: poles
      west: kennels
    mobs: [almoner]

  - id: kennels
    name: The Hospice Kennels
    description: >-
      Straw lies a yard deep, with large warm hills in it that sigh. Lost travellers have been
      scarce this year, and the dogs have taken to knocking people over in order to find them. The
      door is east.
    terrain: inside
    items: marrowbone
    exits:
      north:
        to: still-room
        door: {name: panel, flags: [secret]}
    mobs: [{mob: hound, count: 3}]
    details:
      - keywords: [straw, hills]
        text: A path has been worn through it by sandals, to a panel in the north wall.

  - id: still-room
    name: Where the Kegs Are Filled
    description: >-
      The brothers have always let it be thought that the little barrels fill by a miracle. It has a
      copper pipe and stands on three legs, and there is a hassock in front of it, much knelt on.
      The panel is south.
    terrain: inside
    flags: [lit, no_mob]
    items: [bitters, flask]

  - id: poles
    name: Between the Snow Poles
    description: >-
      Red poles twenty feet high mark where the road would be in winter. A boot has been tied to the
      top of one, by someone who sat down on it to rest in February. They lead east and west.
    terrain: road
    exits:
      east: last-bend
    mobs: [chamois, hound]

  - id: last-bend
    name: The Last Hairpin
    description: >-
      From here the whole climb can be seen at once, laid out beneath like a dropped bootlace. The
      ground has begun, very faintly, to tick. The poles march off west, and a ramp goes up to a
      gate.
    terrain: road
    exits:
      up: gate
    mobs: [runner]

  # The funicular.
  - id: lower-station
    name: The Lower Station
    description: >-
      Two cars share one rope, and the one at the top is filled with water until it outweighs the
      one at the bottom. Passengers are therefore asked to be honest on the form. Step up to ride to
      Verge, or go west to the road.
    flags: [lit, no_mob]
    exits:
      up: car
    details:
      - keywords: [form]
        text: It has one question, and a space marked 'and with the boots?'

  - id: car
    name: Aboard the Number Two Car
    description: >-
      The car is built like a flight of stairs, so that everyone has a view of someone's hat. Pines
      slide past at a slant. The line goes up, and the platform is down.
    flags: [lit, no_mob]
    exits:
      up: loop
    mobs: [brakeman]

  - id: loop
    name: The Passing Loop
    description: >-
      Halfway, the rails part to let the cars go by one another, and for four seconds you are looked
      at by people who have already been. Things with oilcans live among the rollers. The rope hums
      up and down.
    flags: [lit, no_mob]
    terrain: mountain
    exits:
      up: upper-station
    mobs: [{mob: greaser, count: 2}]

  - id: upper-station
    name: The Upper Station
    description: >-
      The rope turns here round a wheel as big as a threshing floor, and goes down again. A board
      gives the time of the next departure according to each of the principal makers. The way out is
      north.
    flags: [lit, no_mob]
    exits:
      north: cistern
    mobs: [greaser]

  - id: cistern
    name: Cistern Walk
    description: >-
      A lead tank the length of the street holds tomorrow's journeys. Trout have got into it, and
      make several trips a day. The station is south and the town gate east.
    flags: [lit, no_mob]
    terrain: city
    exits:
      east: gate
    mobs: [runner]

  # Verge.
  - id: gate
    name: The Gate of Verge
    description: >-
      The town is built on the brink and out over it, on brackets. Nine dials are set above the
      arch, no two alike, for every master here makes his own time and would sooner share a
      toothbrush. Pinion Street is north, the funicular west, and the hairpins down.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: pinion
    details:
      - keywords: [dials, arch]
        text: The spread is about forty minutes. Duels are hard to arrange, and the town is very peaceful.

  - id: pinion
    name: Pinion Street
    description: >-
      Brass filings have been trodden into the street for so long that it shines down the middle.
      All the upper windows are enormous, with someone stooping in each. A smith works to the west
      and an armourer to the east, between the gate, south, and the square, north.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: square
      west: smithy
      east: armoury

  - id: smithy
    name: The Spring-Smith's
    description: >-
      A sword is only a spring that has been let off the work, says the proprietor, and she tempers
      both in the same trough. Blades hang in order of colour from straw to peacock. The street is
      east.
    terrain: inside
    flags: [lit, safe, no_mob]
    mobs: [smith]

  - id: armoury
    name: The Case-Maker's
    description: >-
      This firm made watch cases until a customer asked for one in his own size. Everything shuts
      with a soft, expensive click and is engraved inside the lid. Pinion Street is west.
    terrain: inside
    flags: [lit, safe, no_mob]
    mobs: [armourer]

  - id: square
    name: Meridian Square
    coach: {name: Verge, fare: 100}
    description: >-
      A brass line crosses the paving, with kinks in it where it has been to law. Steps go up into
      the Town Clock, and a manhole leads down among its weights. The inn is west and the market
      east; Balance Street runs north, Pinion Street south.
    terrain: city
    flags: [lit, safe, no_mob]
    items: [fountain, town-post]
    exits:
      north: balance
      west: inn
      east: market
      up: tower
      down: shaft
    details:
      - keywords: [line, brass, paving]
        text: It goes right round the mayor's house, so that noon comes to him twice.

  - id: inn
    name: The Stopped Clock
    description: >-
      This is the one room in Verge where nothing ticks, and the watchmakers sit in it with their
      eyes shut like people in a hot bath. Watches are left at the door, in a box of bran. Beds are
      up the ladder and the square is east.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      up: beds
    mobs: [landlord]

  - id: beds
    name: The Eiderdown Loft
    description: >-
      Each bed is a cupboard, and each cupboard is full to the top with quilt. One gets in as a
      letter gets into an envelope. The ladder goes down, when you are ready, and nobody will say
      when that is.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    mana_bonus: 100

  - id: market
    name: The Covered Market
    description: >-
      Cheeses are sold here by the diameter, with the number of teeth. The stalls also run to lamps,
      rope and everything else that a person wishes, an hour later, that they had bought. A stable
      opens to the east, and the square is west.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      east: stable
    mobs: [grocer]

  - id: stable
    name: The Mule Exchange
    description: >-
      Beasts of all kinds are boarded in these stalls, the live ones on the left and the wound ones
      on the right. The same boy goes round with a bucket and a key. The market is west.
    terrain: inside
    flags: [lit, safe, no_mob, stable]
    mobs: [muleteer]

  - id: tower
    name: Inside the Town Clock
    description: >-
      The dial is glass, and from behind it the whole range of mountains has numerals round it. The
      clock is set each morning to the average of all the others, and so is the only one that nobody
      believes. The stair goes down.
    terrain: inside
    flags: [lit, safe, no_mob]
    mobs: [horologer]
    details:
      - keywords: [dial, glass, numerals]
        text: The Mooring Mast stands at five past twelve, with a balloon tied to it.

  - id: balance
    name: Balance Street
    description: >-
      The street is hung from a single pivot, and dips politely as you go along it. Householders
      have to give notice before buying a piano. The apothecary is west and the guildhall east, the
      square south and the upper gate north.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: north-gate
      west: apothecary
      east: guild

  - id: apothecary
    name: At the Sign of the Gentian
    description: >-
      Everything on these shelves was picked from a ledge by someone on a rope, and the prices go by
      the length of the rope. The bitterness can be tasted from the door, which is east.
    terrain: inside
    flags: [lit, safe, no_mob]
    mobs: [apothecary]

  - id: guild
    name: The Hall of the Five Hands
    description: >-
      There was room on the ledge for only one guildhall, so all five callings share it, and one
      mistress. The floor shows sword cuts, scorch marks, knee prints and a place where a board has
      been quietly stolen. The street is west.
    terrain: inside
    flags: [lit, safe, no_mob]
    mobs: [guildmaster]

  - id: north-gate
    name: The Upper Gate
    description: >-
      The town stops at a turnstile, which counts those leaving and subtracts them from the bread
      order. North lies the high road. A small chapel leans on the wall to the west, and Balance
      Street sways to the south.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: common
      west: chapel

  - id: chapel
    name: The Chapel of the Eleventh Hour
    description: >-
      The clock over the altar has a single hand, fixed at a point where there is still just time.
      People are carried in from the east on doors, and generally carry the door home themselves.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mobs: [healer]

  # Under the town: levels 77 to 83.
  - id: shaft
    name: The Weight Shaft
    description: >-
      Every clock in town lets its weights down through the cellar floor into this one cavern, where
      they hang in thousands, sinking as slowly as a mood. Rungs go up to the square. Someone has
      tied the cords back to make a path east.
    terrain: cave
    flags: [lit]
    exits:
      east: lost-time
    mobs: [{mob: deathwatch, count: 2}]

  - id: lost-time
    name: Where the Lost Time Goes
    description: >-
      A clock that loses must lose it somewhere. It drips from the roof, a minute here and a minute
      there, and stands in pools in which last Tuesday's sky can be seen. Gutters have been laid to
      carry it east; the shaft is west.
    terrain: cave
    flags: [lit]
    exits:
      east: still
    mobs: [deathwatch, {mob: odd-minute, count: 3}]
    details:
      - keywords: [pools, sky, gutters]
        text: In the nearest you are just coming in.

  - id: still
    name: The Hour Still
    description: >-
      Under a copper hood, odd minutes are boiled down into hours and bottled for sale to the dying
      and to students. No duty has been paid on any of it. The gutters come in from the west, and a
      hatch leads down.
    terrain: cave
    flags: [lit]
    items: [{item: bonded-chest, contains: [spare-hour, balance-wheel]}]
    exits:
      down:
        to: cellar
        door: {name: copper hatch, state: locked, key: hatch-key}
    mobs: [{mob: distiller, count: 3}, runner]

  - id: cellar
    name: The Vintage Cellar
    description: >-
      Whole summers lie here in racks, with the dust on them. The air is so thick with spilt leisure
      that a dropped cork takes a minute to land. The hatch is a long way up, but there seems to be
      no hurry.
    terrain: cave
    flags: [lit]
    mobs: [mother-leap]
    details:
      - keywords: [racks, summers]
        text: One label reads 'An afternoon, by a river, nobody ill.' It is the dearest.

  # The high road: levels 78 to 83.
  - id: common
    name: Sundial Common
    description: >-
      A single peak throws its shadow across this pasture, and the cows move with it so exactly that
      they are used for checking watches. To the west a green copper dome fills an entire valley.
      The road runs north, and south to Verge.
    terrain: road
    items: orrery-post
    exits:
      north: viaduct
    mobs: [ibex]

  - id: viaduct
    name: The Viaduct
    description: >-
      Thirty arches stride north and south over a gorge with a cloud asleep in it. From the middle
      pier a private bridge goes off east to a pair of gilded gates, which have been chewed.
    terrain: road
    items: menagerie-post
    exits:
      north: park-wall
    mobs: [{mob: lammergeier, count: 2}]

  - id: park-wall
    name: The Scree Crossing
    description: >-
      The hillside is moving here at about the pace of a queue, and the road is relaid every Monday.
      It bends from south to west. Eastward a line of black flags climbs to an overhang of snow, by
      a notice printed in very small, quiet letters.
    terrain: road
    exits:
      west: bullion
      east: cornice
    mobs: [{mob: ibex, count: 2}]
    details:
      - keywords: [notice, letters, flags]
        text: >-
          'please. it is asleep. (level 83)'

  - id: cornice
    name: Under the Cornice
    description: >-
      A wave of snow has been about to break over this spot for sixty years. Little slides run about
      beneath it, playing at burying stones. Something to the east is breathing, about twice a
      minute; the road is west.
    terrain: ice
    exits:
      east: cradle
    mobs: [{mob: slip, count: 3}, lammergeier]

  - id: cradle
    name: The Cradle
    description: >-
      In this hollow lies the one that the gunners never got. It has a village in it already, with
      the weathercock showing, and it turns over in its sleep towards the lights of Verge. Tiptoe
      west.
    terrain: ice
    flags: [no_mob]
    mobs: [avalanche]

  - id: bullion
    name: Bullion Bend
    description: >-
      Ruts a foot deep swing off west, to a building with no windows and a great many chimneys.
      Nothing that weighs so much is ever as well guarded as it looks, as people hereabouts are fond
      of saying just before they disappear. The public road goes north and east.
    terrain: road
    items: mint-post
    exits:
      north: sweep
    mobs: [{mob: outrider, count: 2}]

  - id: sweep
    name: The Carriage Sweep
    description: >-
      Carriages are drawn up three deep, with saplings growing through their wheels, having been
      ordered for eleven. The lamps of a great theatre burn to the west, and a soprano is going up
      something by stages. The road turns from south to east.
    terrain: road
    items: opera-post
    exits:
      east: slide
    mobs: [outrider]

  - id: slide
    name: The Timber Slide
    description: >-
      A wooden trough crosses overhead, and now and then a tree a hundred feet long goes down it to
      the sea with a noise like a torn sheet. It comes out of the forest to the east. Travellers
      hurry under it, west or north.
    terrain: road
    items: mastwood-post
    exits:
      north: queue
    mobs: [lammergeier]

  - id: queue
    name: The End of the Queue
    description: >-
      Camp stools line the verge, some with cottages built round them. Each occupant nurses
      something under a cloth, and all face east, where a grey portico is open on alternate
      Thursdays. The road gets by to north and south.
    terrain: road
    items: patents-post
    exits:
      north: col
    details:
      - keywords: [stools, cloth, cottages]
        text: Something under the nearest cloth says 'Mama', and catches fire.

  - id: col
    name: The Col
    description: >-
      The mountains give out. There is a cairn, some lichen, and a wind that has touched nothing
      since the other side of the world. The last furlong of road goes north, and all the rest of it
      south.
    terrain: road
    exits:
      north: mooring-mast
    mobs: [ibex]

  - id: mooring-mast
    name: The Mooring Mast
    description: >-
      An iron mast stands on the final rock, leaning a little to the pull of a cable that goes up,
      and up, and is not seen to be fastened to anything. Sandbags are stacked at the foot for those
      who have changed their minds. The col is south.
    terrain: road
    flags: [lit, safe, no_mob]
    items: sky-post

mobs:
  # Verge.
  - id: smith
    name: Ottilie Gann the smith
    line: Ottilie Gann the smith is bending a sword into a circle, to see if it minds.
    description: She can tell the heat of steel by its colour, and judges people the same way.
    level: 170
    flags: [sentinel, protected]
    sex: female
    keywords: [smith, ottilie, gann]
    shop: {sells: [sword-70, dagger-70, sword-82, dagger-82, mace-94, dagger-94, sword-106, dagger-106, staff-118,
        dagger-118, sword-130, dagger-130, mace-142, dagger-142, sword-154, dagger-154, sword-166, dagger-166], buys:
        [weapon, gun, ammo, tool, part]}
    chatter:
      - $n says 'Anything will take an edge. What I sell is the coming back straight.'

  - id: armourer
    name: Mr Lunette the armourer
    line: Mr Lunette the armourer breathes on a breastplate and rubs it with his cuff.
    description: He refers to the customer, not unkindly, as the movement.
    level: 170
    flags: [sentinel, protected]
    sex: male
    keywords: [armourer, lunette]
    shop: {sells: [body-70, head-70, legs-70, body-82, head-82, legs-82, body-94, head-94, legs-94, body-106,
        head-106, legs-106, body-118, head-118, legs-118, body-130, head-130, legs-130, body-142, head-142, legs-142,
        body-154, head-154, legs-154, body-166, head-166, legs-166], buys: [armour, clothing, jewellery]}

  - id: apothecary
    name: Dame Arnica the apothecary
    line: Dame Arnica the apothecary is coiling a rope.
    description: >-
      She is eighty, with forearms like a stevedore's, and has a sprig of something rare caught in
      her hair.
    level: 170
    flags: [sentinel, protected]
    sex: female
    keywords: [apothecary, arnica, dame]
    shop: {sells: [heal-70, heal-82, heal-94, heal-106, heal-118, heal-130, heal-142, heal-154, heal-166,
        harbour:antidote, harbour:homing-scroll], buys: [potion, pill, scroll, wand, staff]}

  - id: grocer
    name: the market wife
    line: The market wife is cutting cheese with a wire and a protractor.
    description: She will buy anything brought down from the high road, and never asks why it is still twitching.
    level: 90
    flags: [sentinel, protected]
    sex: female
    shop: {sells: [cheese, seed-cake, road-lamp, harbour:waterskin, harbour:kitbag, works:picks, works:crowbar,
        works:repair-kit, works:cartridges], buys: [food, light, container, drink, treasure, gem, other]}

  - id: landlord
    name: the landlord
    line: The landlord polishes a glass, taking care not to do it in rhythm.
    description: He has never called time, and would be lynched.
    level: 90
    flags: [sentinel, protected]
    sex: male
    shop: {sells: [dumplings, harbour:stout, harbour:brandy], buys: [drink]}

  - id: muleteer
    name: the stable boy
    line: The stable boy is here with his bucket and key.
    description: He has only once mixed them up, and the mule has forgiven him.
    level: 70
    flags: [sentinel, protected]
    sex: male
    shop: {sells: [yard:mash, marrowbone]}

  - id: guildmaster
    name: Mistress Quint
    line: Mistress Quint, head of all five guilds, is changing hats.
    description: >-
      She has a helmet, a mitre, a hood, a headband and a thing with stars on, and is not on
      speaking terms with two of them.
    level: 175
    flags: [sentinel, protected, teacher, trainer]
    sex: female
    keywords: [mistress, quint, guildmaster, master]
    chatter:
      - $n says 'As a cleric I forgive you. As a warrior, do it again and keep your elbow in.'

  - id: healer
    name: Father Nunc
    line: Father Nunc waits by the altar with his sleeves rolled.
    description: He learned on watches, and still lays the parts out in order on a clean cloth.
    level: 170
    flags: [sentinel, protected, healer]
    sex: male
    keywords: [father, nunc, healer]
    alignment: 750

  - id: horologer
    name: the Town Horologer
    line: The Town Horologer is adding up a column of times and not liking the answer.
    description: A lens has been in her eye so long that the eyebrow has grown round it.
    level: 90
    flags: [sentinel, protected]
    sex: female

  - id: almoner
    name: Brother Odo
    line: Brother Odo stands in the road with a ladle, looking for signs of exposure.
    description: He has been dug out six times himself, and regards it as a sacrament.
    level: 90
    flags: [sentinel, protected]
    sex: male

  - id: brakeman
    name: the brakeman
    line: The brakeman has both hands on the wheel and his eyes on the rope.
    description: He has ridden this line for thirty years and is told that there is a view.
    level: 70
    flags: [sentinel, protected]
    sex: male
    chatter:
      - $n says 'It has never broken. Not this one.'

  # The road.
  - id: mule
    name: a runaway mule
    line: A runaway mule is standing perfectly still.
    description: It ran away in the spring, about four yards, and nobody has been able to get it back.
    level: 70
    flags: [sentinel]
    attack: {noun: kick, harm: bash}
    skills: [kick]
    recruit_chance: 30
    carries: [mule-girth]

  - id: dipper
    name: a torrent hag
    line: A torrent hag is beating somebody's shirt on a rock.
    description: She is mostly spray. It is thought unlucky to recognise the shirt.
    level: 71
    flags: [sentinel]
    sex: female
    resists: [cold, drowning]
    attack: {noun: slap, harm: cold}
    skills: [chill touch]
    carries: [pebble-ring]

  - id: cuckoo
    name: a failed cuckoo
    line: A failed cuckoo lunges out on a yard of lazy-tongs.
    description: It has the first syllable perfectly. The wait for the second has driven men mad.
    level: 72
    flags: [sentinel]
    status: flying
    vulnerable: fire
    attack: {noun: peck, harm: pierce}
    recruit_chance: 30
    chatter:
      - $n says 'Cuck.'

  - id: marmot
    name: a sentry marmot
    line: A sentry marmot stands bolt upright, filling its lungs.
    description: It has the figure of a sergeant-major and can crack slate at ten paces.
    level: 73
    flags: [sentinel, wimpy]
    assists: kin
    attack: {noun: whistle, harm: sound}

  - id: brigand
    name: a hairpin brigand
    line: A hairpin brigand leans on the wall, getting some breath back.
    description: By running straight up the hill, one brigand can rob the same coach five times.
    level: 74
    flags: [sentinel]
    sex: either
    alignment: -400
    skills: [trip, dirt kicking]
    wears: [graver, brigand-hat]

  - id: chamois
    name: a chamois
    line: A chamois is standing on nothing that you can see.
    description: It knows what the town wants it for, and keeps itself dirty on purpose.
    level: 75
    flags: [sentinel, wimpy]
    skills: [dodge]
    attack: {noun: butt, harm: bash}
    carries: [shammy]

  - id: gunner
    name: a snow-gunner
    line: A snow-gunner is shouting a confidential remark.
    description: Deaf, scorched and happy, the gunner takes anything that moves for the start of a slide.
    level: 76
    flags: [sentinel]
    sex: either
    resists: [sound, cold]
    skills: [bash]
    wears: [gunners-breeches]
    carries: [flask]

  - id: hound
    name: a hospice hound
    line: A hospice hound studies you hopefully for signs of collapse.
    description: It weighs as much as a pony. You will be rescued if it takes all day.
    level: 77
    flags: [sentinel]
    resists: cold
    attack: {noun: paw, harm: bash}
    skills: [bash]
    recruit_chance: 25

  - id: greaser
    name: a rope-greaser
    line: A rope-greaser swings by on one long tin arm.
    description: The company built six and has counted nineteen. Nobody has ever kept hold of one.
    level: 78
    flags: [sentinel]
    resists: bash
    vulnerable: fire
    skills: [trip]
    wears: [sheave]

  - id: runner
    name: an hour-runner
    line: An hour-runner saunters past, clinking.
    description: Runners sample the goods. This one is twenty-two, and remembers the old king.
    level: 78
    flags: [sentinel]
    sex: either
    alignment: -250
    skills: [dodge, second attack]
    carries: [neat-minutes]

  - id: deathwatch
    name: a deathwatch beetle
    line: A deathwatch beetle as long as a bench is knocking its head on the floor.
    description: It is the only thing in Verge that keeps true time, and it is counting backwards.
    level: 79
    flags: [sentinel]
    resists: slash
    attack: {noun: bite, harm: pierce}
    carries: [wing-case]

  - id: ibex
    name: an old ibex
    line: An old ibex is scratching its rump with the tip of its horn.
    description: There is a ridge on the horn for every winter, and a dent for every coach.
    level: 79
    attack: {noun: charge, harm: bash}
    skills: [bash]

  - id: odd-minute
    name: an odd minute
    line: An odd minute hangs about with nothing to do.
    description: It is the one in which you went into a room and forgot why.
    level: 80
    flags: [sentinel]
    immune: poison
    attack: {noun: tick, harm: energy}
    skills: [slow]

  - id: lammergeier
    name: a lammergeier
    line: A lammergeier sails level with the road, holding a thighbone.
    description: It opens things by dropping them, and has begun to wonder about people.
    level: 80
    flags: [sentinel]
    status: flying
    attack: {noun: talon, harm: slash}
    skills: [gust]

  - id: distiller
    name: a moonshiner of hours
    line: A moonshiner holds a spoonful of Thursday to the light.
    description: The fumes have left one hand a child's and the other a grandfather's.
    level: 81
    flags: [sentinel]
    keywords: [moonshiner, distiller]
    sex: either
    alignment: -350
    behaviours: [cast_mage]
    wears: [worm]
    carries: [hatch-key]

  - id: outrider
    name: a bullion outrider
    line: A bullion outrider would like to know what you are looking at.
    description: The pay is good, and is the only money that the outrider is not allowed to be suspicious of.
    level: 82
    flags: [sentinel]
    sex: either
    skills: [parry, disarm]
    wears: [riding-coat]

  - id: slip
    name: a young snowslip
    line: A young snowslip rushes up and covers your feet.
    description: It is no bigger than a haycart, but look at the size of its paws.
    level: 82
    flags: [sentinel]
    keywords: [snowslip, slip]
    immune: cold
    vulnerable: fire
    attack: {noun: tumble, harm: cold}

  - id: mother-leap
    name: Mother Leap
    line: Mother Leap sets down her glass, and has already crossed the room.
    description: >-
      She has had a birthday every four years since before the road was built. The rest she has
      stolen, a minute at a time, from people who were only resting their eyes.
    level: 83
    flags: [sentinel, aggressive]
    challenge: 85
    sex: female
    alignment: -600
    behaviours: [cast_mage]
    skills: [slow]
    wears: [minute-hand]
    carries: [leap-day]
    script: |
      def on_fight(me, foe):
          if me.health < 35 and not recall("drunk"):
              remember("drunk", True)
              emote("knocks the neck off a bottle, and takes back the last half minute.")
              heal(me, me.max_hp // 5)

  - id: avalanche
    name: the Old Avalanche
    line: The Old Avalanche lies curled in the hollow, with a steeple under its chin.
    description: >-
      It came halfway down in your grandmother's time and stopped for a rest. It dreams of the other
      half.
    level: 83
    flags: [sentinel]
    challenge: 85
    position: sleeping
    immune: [cold, poison, charm]
    vulnerable: fire
    attack: {noun: fall, harm: bash}
    behaviours: [breath_frost]
    wears: [weathercock]

items:
  # Signposts and fixtures.
  - id: fountain
    name: the water clock
    line: A water clock splashes in the middle of the square.
    description: Every drink taken from it makes the afternoon a little longer.
    flags: [fixed]
    kind: fountain
    keywords: [water, clock, fountain]
  - id: town-post
    name: a town signpost
    line: A town signpost points both ways, to the minute.
    description: >-
      SOUTH, then down the hairpins: the Glacier, 81 to 95. NORTH, in this order: the Orrery, 93 to
      107; the Menagerie, 105 to 119; the Mint, 117 to 131; the Opera, 129 to 143; the Mastwood, 141
      to 155; the Patent Office, 153 to 167; the Skyway, 164 to 178. DOWN: no admittance, 79 to 83.
    flags: [fixed]
  - id: glacier-post
    name: a frosted signpost
    line: >-
      A frosted signpost points west: THE GLACIER, levels 81 to 95.
    description: Visitors are asked not to breathe on the exhibits.
    flags: [fixed]
  - id: orrery-post
    name: a revolving signpost
    line: >-
      A revolving signpost mostly points west: THE ORRERY, levels 93 to 107.
    description: The distance is given as 'varies'.
    flags: [fixed]
  - id: menagerie-post
    name: a gnawed signpost
    line: >-
      A gnawed signpost points east: THE MENAGERIE, levels 105 to 119.
    description: The tooth marks are evenly spaced, and have a maker's name in them.
    flags: [fixed]
  - id: mint-post
    name: a milled signpost
    line: >-
      A milled signpost points west: THE MINT, levels 117 to 131.
    description: It adds that no samples are given.
    flags: [fixed]
  - id: opera-post
    name: a gilt signpost
    line: >-
      A gilt signpost gestures west: THE OPERA, levels 129 to 143.
    description: Latecomers will be admitted at a suitable pause.
    flags: [fixed]
  - id: mastwood-post
    name: a tarred signpost
    line: >-
      A tarred signpost points east: THE MASTWOOD, levels 141 to 155.
    description: It has put out a leaf.
    flags: [fixed]
  - id: patents-post
    name: an improved signpost
    line: >-
      An improved signpost points east: THE PATENT OFFICE, levels 153 to 167.
    description: The idea of pointing is the subject of an application.
    flags: [fixed]
  - id: sky-post
    name: an upright signpost
    line: >-
      An upright signpost points straight up: THE SKYWAY, levels 164 to 178.
    description: A bird has built on the tip.
    flags: [fixed]
  - id: gunners-locker
    name: a gunners' locker
    line: A gunners' locker is wedged under the mortar.
    description: It is marked KNOCK LOUDLY.
    flags: [fixed]
    container: {capacity: 50, lid: {state: locked, trap: {kind: explosion, level: 3}}}
  - id: bonded-chest
    name: a bonded chest
    line: A bonded chest stands behind the still.
    description: It has a time lock, naturally.
    flags: [fixed]
    container: {capacity: 50, lid: {state: locked, flags: [clockwork]}}

  # Provisions and oddments.
  - id: cheese
    name: a cogwheel of cheese
    description: The rule is a tooth a day, and it meshes with the biscuits.
    food: 24
    cost: 6
  - id: dumplings
    name: a bowl of dumplings
    description: Two of them will keep an eight-day clock going.
    food: 30
    cost: 8
  - id: seed-cake
    name: a pine-seed cake
    description: Cuckoos will come out for it at any hour, and mules will very nearly move.
    food: 6
    cost: 2
  - id: marrowbone
    name: a marrowbone
    description: A hound given this will rescue it, over and over.
    food: 6
    cost: 2
  - id: road-lamp
    name: a carriage lamp
    description: These are gathered at the bottom of Widow's Elbow, and are as good as new.
    level: 1
    light: 200
    cost: 25
  - id: gentian
    name: a blue gentian
    line: A blue gentian nods over the drop.
    description: Steeped in a gunner's flask, it is said to raise the dead, if only to complain.
    level: 20
  - id: flask
    name: a gunner's flask
    description: What is in it does not freeze, and wants only a gentian to make it medicine.
    level: 20
    kind: other
  - id: bitters
    name: a flask of gentian bitters
    description: Wounds close up so as not to get any in them.
    level: 76
    kind: potion
    magic: {spells: [heal, refresh]}
  - id: hatch-key
    name: a copper winder
    description: It is worn by use that it has not had yet.
    kind: key
    keywords: [winder, copper, key]
  - id: leap-day
    name: the twenty-ninth of February
    description: It is in a stone bottle, cold and bright, with a smell of snowdrops at the cork.
    level: 40
    kind: treasure
    keywords: [february, day, bottle]

  # Prizes.
  - id: mule-girth
    name: a mule's girth
    description: The wearer finds it much easier to say no.
    level: 70
    kind: armour
    wear: waist
    bonuses: {constitution: 1, moves: 30}
  - id: pebble-ring
    name: a holed pebble
    description: The torrent took nine hundred years to make it your size.
    level: 71
    kind: jewellery
    wear: finger
    keywords: [pebble, ring]
    bonuses: {mana: 30}
  - id: graver
    name: a watchmaker's graver
    description: It leaves a wound with a tasteful border.
    level: 73
    weapon: dagger
    keywords: [graver, dagger]
    bonuses: {hitroll: 3}
  - id: brigand-hat
    name: a ribboned steeple hat
    description: There is a ribbon for each coach, or for each fifth of one.
    level: 74
    kind: armour
    wear: head
    bonuses: {dexterity: 1, hitroll: 1}
  - id: shammy
    name: a pair of shammy wraps
    description: Whoever is punched with these comes up beautifully.
    level: 75
    kind: armour
    wear: hands
    bonuses: {hitroll: 2, damroll: 3}
  - id: gunners-breeches
    name: a pair of quilted breeches
    description: The seat is tin, for getting home quickly.
    level: 76
    kind: armour
    wear: legs
    bonuses: {hp: 25}
  - id: snow-gun
    name: a snow-gunner's hand mortar
    description: The sights are marked for hills, large hills and mountains.
    level: 77
    keywords: [mortar, gun]
    gun: {calibre: ball, reliability: 2}
  - id: sheave
    name: a funicular sheave
    description: Blows run round the rim and go back down.
    level: 78
    kind: armour
    wear: shield
    keywords: [sheave, shield]
    bonuses: {strength: 1}
  - id: neat-minutes
    name: a nip of neat minutes
    description: For a little while everybody else seems to be explaining something.
    level: 78
    kind: potion
    magic: {spells: [haste]}
  - id: wing-case
    name: a black wing-case
    description: The town makes mourning watches out of these.
    level: 40
    kind: treasure
  - id: balance-wheel
    name: a free balance wheel
    description: It has escaped from its escapement, and swings along beside you in the air.
    level: 80
    kind: jewellery
    wear: float
    bonuses: {mana: 30, intelligence: 1}
  - id: spare-hour
    name: a spare hour
    description: It is all spent lying down, and over before the glass is lowered.
    level: 80
    kind: potion
    magic: {spells: [restoration]}
  - id: worm
    name: a copper worm
    description: Spells go round and round in it, and come out stronger.
    level: 81
    weapon: staff
    keywords: [worm, copper, staff]
    bonuses: {mana: 35}
  - id: riding-coat
    name: an outrider's plated coat
    description: The plates are spoiled pennies, overlapping like a fish.
    level: 82
    kind: armour
    wear: body
    bonuses: {hp: 35}
  - id: minute-hand
    name: the great minute hand
    description: Nobody has ever seen it move, and yet there it is.
    level: 83
    weapon: {class: sword, flags: [sharp]}
    keywords: [minute, hand, sword]
    bonuses: {hitroll: 4, damroll: 5}
  - id: weathercock
    name: the weathercock of Nether Verge
    description: It swings on the arm to face whatever is coming. It did so on the day, too.
    level: 83
    kind: armour
    wear: shield
    bonuses: {hp: 55}
    resists: cold
  - id: loupe
    name: the Horologer's loupe
    description: Through it, every problem is a speck of dust in an otherwise sound design.
    level: 80
    kind: armour
    wear: head
    bonuses: {wisdom: 2, hitroll: 2}
  - id: odo-ring
    name: a hospice ring
    description: It is engraved IF FOUND, THAW.
    level: 78
    kind: jewellery
    wear: finger
    bonuses: {hp: 30}
    resists: cold

  # The smith's stock.
  - id: sword-70
    name: a straw-tempered sabre
    description: It is the colour of harvest, and the first thing her apprentices are let near.
    level: 70
    weapon: sword
  - id: dagger-70
    name: a case knife
    description: It was meant for getting the backs off things.
    level: 70
    weapon: dagger
  - id: sword-82
    name: a bronze-tempered hanger
    description: The blade is short, for use on ledges.
    level: 82
    weapon: sword
  - id: dagger-82
    name: a pallet dirk
    description: It goes in on the tick and out on the tock.
    level: 82
    weapon: dagger
  - id: mace-94
    name: a pendulum mace
    description: A nut under the bob adjusts the rate of striking.
    level: 94
    weapon: mace
  - id: dagger-94
    name: a pivot bodkin
    description: The point can be seen with a good lens.
    level: 94
    weapon: dagger
  - id: sword-106
    name: a plum-tempered broadsword
    description: There is a bloom on it that comes off on the thumb.
    level: 106
    weapon: sword
  - id: dagger-106
    name: a detent stiletto
    description: Slipped between two ribs or two cogs, it stops either.
    level: 106
    weapon: dagger
  - id: staff-118
    name: a steel alpenstock
    description: Room is left down the shaft for a list of conquests.
    level: 118
    weapon: staff
  - id: dagger-118
    name: a click-spring knife
    description: The noise it makes on opening settles most matters.
    level: 118
    weapon: dagger
  - id: sword-130
    name: a violet-tempered rapier
    description: It is delivered coiled, in a hatbox. Stand back.
    level: 130
    weapon: sword
  - id: dagger-130
    name: a jewelled poniard
    description: The seventeen rubies are all on the inside, where they do some good.
    level: 130
    weapon: dagger
  - id: mace-142
    name: a striking hammer
    description: It came out of a cathedral, and likes to do twelve.
    level: 142
    weapon: mace
  - id: dagger-142
    name: a hairspring dagger
    description: Seen edge on, it is a handle.
    level: 142
    weapon: dagger
  - id: sword-154
    name: a peacock-tempered sabre
    description: One breath longer in the fire and it would have been a poker.
    level: 154
    weapon: sword
  - id: dagger-154
    name: a split-second knife
    description: This is what they are split with.
    level: 154
    weapon: dagger
  - id: sword-166
    name: a masterpiece longsword
    description: She has signed it, very small, under the grip.
    level: 166
    weapon: sword
  - id: dagger-166
    name: a masterpiece misericord
    description: She could find nothing wrong with it, and was low for a week.
    level: 166
    weapon: dagger

  # The armourer's stock.
  - id: body-70
    name: a tin cuirass
    description: It is the schoolboy's model, and expects to be dropped.
    level: 70
    kind: armour
    wear: body
  - id: head-70
    name: a bell helmet
    description: A blow on it wakes the wearer at once.
    level: 70
    kind: armour
    wear: head
  - id: legs-70
    name: a pair of carter's gaiters
    description: They are thickest at the height of a mule's opinion.
    level: 70
    kind: armour
    wear: legs
  - id: body-82
    name: a pinchbeck breastplate
    description: From across a valley it passes for gold.
    level: 82
    kind: armour
    wear: body
  - id: head-82
    name: a felt-lined sallet
    description: The ice-cutters order these by the dozen.
    level: 82
    kind: armour
    wear: head
  - id: legs-82
    name: a pair of chain leggings
    description: Forty thousand links went into them, and one child's eyesight.
    level: 82
    kind: armour
    wear: legs
  - id: body-94
    name: a gunmetal corslet
    description: It is guaranteed against dust, damp and small moons.
    level: 94
    kind: armour
    wear: body
  - id: head-94
    name: a crystal-fronted helm
    description: The face can be read without opening it.
    level: 94
    kind: armour
    wear: head
  - id: legs-94
    name: a pair of hinged cuisses
    description: Each knee runs on its own small bearing.
    level: 94
    kind: armour
    wear: legs
  - id: body-106
    name: a half-hunter cuirass
    description: A little window shows how the heart is going.
    level: 106
    kind: armour
    wear: body
  - id: head-106
    name: a nickel burgonet
    description: Lions are said to dislike the taste.
    level: 106
    kind: armour
    wear: head
  - id: legs-106
    name: a pair of nickel greaves
    description: Teeth slide off them with a squeak.
    level: 106
    kind: armour
    wear: legs
  - id: body-118
    name: a full-hunter cuirass
    description: Press the stud at the neck and it flies open.
    level: 118
    kind: armour
    wear: body
  - id: head-118
    name: a blued morion
    description: It does not catch the light of a watchman's lantern.
    level: 118
    kind: armour
    wear: head
  - id: legs-118
    name: a pair of oiled tassets
    description: Mr Lunette does not ask why a customer wants them silent.
    level: 118
    kind: armour
    wear: legs
  - id: body-130
    name: an enamelled breastplate
    description: The shepherdess on it is correct for evening wear.
    level: 130
    kind: armour
    wear: body
  - id: head-130
    name: a dress helmet
    description: It folds flat, out of regard for the row behind.
    level: 130
    kind: armour
    wear: head
  - id: legs-130
    name: a pair of engine-turned greaves
    description: The pattern makes an enemy slightly seasick.
    level: 130
    kind: armour
    wear: legs
  - id: body-142
    name: a pair-cased harness
    description: The outer suit is there to keep the inner one nice.
    level: 142
    kind: armour
    wear: body
  - id: head-142
    name: a damascened armet
    description: It has been tested under a falling fir.
    level: 142
    kind: armour
    wear: head
  - id: legs-142
    name: a pair of shagreen chausses
    description: Brambles come off worse.
    level: 142
    kind: armour
    wear: legs
  - id: body-154
    name: a shockproof hauberk
    description: The wearer hangs inside it on eight springs.
    level: 154
    kind: armour
    wear: body
  - id: head-154
    name: a screw-down helm
    description: No fumes can get in, nor any argument.
    level: 154
    kind: armour
    wear: head
  - id: legs-154
    name: a pair of compensated greaves
    description: Brass and steel pull opposite ways, so that they fit in all weathers.
    level: 154
    kind: armour
    wear: legs
  - id: body-166
    name: a platinum cuirass
    description: It is the kind presented after fifty years' service.
    level: 166
    kind: armour
    wear: body
  - id: head-166
    name: a chronometer helm
    description: Gimbals keep the head level, whatever the rest is doing.
    level: 166
    kind: armour
    wear: head
  - id: legs-166
    name: a pair of skeleton greaves
    description: Everything has been filed away except the strength.
    level: 166
    kind: armour
    wear: legs

  # The apothecary's stock, each from a higher ledge.
  - id: heal-70
    name: an arnica potion
    description: She grows it in the window box, but the window is over the gorge.
    level: 70
    kind: potion
    magic: {spells: [heal]}
  - id: heal-82
    name: a juniper potion
    description: It is not to be taken with tonic.
    level: 82
    kind: potion
    magic: {spells: [heal]}
  - id: heal-94
    name: a saxifrage potion
    description: What splits rocks can be persuaded to join bones.
    level: 94
    kind: potion
    magic: {spells: [heal]}
  - id: heal-106
    name: a stonecrop potion
    description: The plant lives on nothing, and passes on the knack.
    level: 106
    kind: potion
    magic: {spells: [heal]}
  - id: heal-118
    name: a moss-campion potion
    description: A century's growth makes one dose.
    level: 118
    kind: potion
    magic: {spells: [heal]}
  - id: heal-130
    name: a snowbell potion
    description: It melts its way up through a person as it does through a drift.
    level: 130
    kind: potion
    magic: {spells: [heal]}
  - id: heal-142
    name: an edelweiss potion
    description: The taste is of flannel and young men's last words.
    level: 142
    kind: potion
    magic: {spells: [heal]}
  - id: heal-154
    name: a crowfoot potion
    description: Three ropes were knotted together to get it.
    level: 154
    kind: potion
    magic: {spells: [heal]}
  - id: heal-166
    name: a summit-lichen potion
    description: For this one she had to be lowered from a balloon.
    level: 166
    kind: potion
    magic: {spells: [heal]}

quests:
  - id: short-year
    name: The Short Year
    from: horologer
    min_level: 76
    offer: >-
      $n taps the column. "Clocks lose, I allow for that. But it ought to be lying about somewhere,
      and we are a whole day short. People are dying before they have finished. Go down the manhole
      and see who is sweeping it up."
    steps:
      - reach: lost-time
        hint: Go down from Meridian Square, and east.
      - defeat: distiller
        count: 2
        message: Between curses, the moonshiner lets fall that Mother keeps the best under the hatch.
      - fetch: leap-day
        hint: Take the missing day from Mother Leap, under the still.
    thanks: >-
      $n draws the cork. For a moment it is early spring, and all over Verge old people remember
      what they were going to say.
    reward: {gold: 900, experience: 12000, item: loupe}

  - id: nether-verge
    name: The Other Half
    from: almoner
    min_level: 77
    offer: >-
      $n lowers the ladle. "I was born in Nether Verge. I was out with the goats. It is still up
      there, past the viaduct, with my mother's house in it, and lately it has been stirring. Ask
      the Horologer how long we have."
    steps:
      - talk: horologer
        hint: Ask the Town Horologer, up from Meridian Square.
        message: $n does not need to look it up. "It moves an inch a day. It used to be an inch a year."
      - defeat: avalanche
        hint: End the Old Avalanche, east of the Scree Crossing.
    thanks: >-
      $n listens to the quiet for some time. "They will thaw out by June," he says. "I shall go and
      put them somewhere with a view."
    reward: {gold: 900, experience: 12000, item: odo-ring}

recipes:
  - {kind: easy, giver: gentian, receiver: flask, results: [bitters]}
