# yaml-language-server: $schema=area.schema.json
# A square of walls, each kept at its own season, with the hive winding up from the middle.
name: The Walled Orchard
credits: Fivefold
min_level: 16
max_level: 29
recall: turnpike:market
reset_message: The hum rises by a semitone, and petals, leaves and snow come down together.

rooms:
  - id: door
    name: Inside the Green Door
    description: >-
      The noise of the turnpike stops at the door, south, as though it had been asked to wipe its
      feet. A brick path goes north into blossom. The gardener's lodge is east and the cider house
      west, and between them, on the path, a small brass bee is walking round and round with one wing
      going.
    terrain: field
    flags: [lit, no_mob]
    exits:
      south: turnpike:pear-corner
      north: spring-gate
      east: lodge
      west: press
    details:
      - keywords: [bee, wing]
        text: >-
          It is no longer than a finger joint. On the underside, where nobody would ever see, someone
          has engraved the hairs.

  - id: lodge
    name: The Gardener's Lodge
    description: >-
      Two mugs hang on the dresser and two chairs face the grate. One of each is dusted daily and
      never used. The door, west, is kept ajar by a pair of small muddy boots that have been there
      since last year.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [boots, mugs, chairs]
        text: The mud has a brass filing in it.
    mobs: [gardener]
    items: [butt]

  - id: press
    name: The Cider House
    description: >-
      An oak screw as thick as a man stands over the bed of the press, and the air is so sweet that it
      has a grain. Juice runs along a gutter and down the cellar steps. Light comes in from the east,
      full of motes.
    flags: [lit, no_mob]
    exits:
      down: vats
    mobs: [cider-wife]

  - id: vats
    name: Among the Vats
    description: >-
      Each vat has a name chalked on it and mutters in its sleep. Something has worked the bung out of
      Old Margery and is lying underneath with its mouth open. The steps up are sticky enough to be
      safe.
    flags: [lit]
    mobs: [{mob: pig, count: 2}, wasp]
    items: [{item: cask, contains: [old-cider, old-cider, perry-ring]}]

  - id: spring-gate
    name: Under the Cherry Arch
    description: >-
      It is April here, and has been for thirty years. Fires in the walls keep each side of the
      orchard at its own season, so that there need never be a day without both flower and fruit.
      Paths follow the wall east and west, an alley runs north to the middle, and the green door is
      south.
    terrain: field
    exits:
      east: plum
      west: almond
      north: pleach
    mobs: [scrumper]

  - id: plum
    name: The Plum Wall
    description: >-
      White flower covers the bricks so thickly that the wall seems to be boiling over. Bees go from
      one to the next with a tiny click, in order, missing none. The year gets later to the east and
      earlier to the west; a wicket opens north.
    terrain: field
    exits:
      east: may
      north: nursery
    mobs: [{mob: forager, count: 2}, scrumper]

  - id: nursery
    name: The Graft Nursery
    description: >-
      Knee-high trees stand in rows, each with a bandage. The labels are in two hands, one square and
      one quick, and often argue. Only the square hand has written on the rows nearest the wicket,
      south.
    terrain: field
    details:
      - keywords: [labels, label]
        text: >-
          'Will never take. T.' 'Will. I.' 'Did not take. T.' 'LOOK AGAIN.' It is now the tallest in
          the row.
    mobs: [scarecrow, forager]

  - id: may
    name: May Corner
    description: >-
      Where the wall turns, the petals let go. They lie drifted to the knee in the angle of the
      bricks, cool on top and warm beneath, like a bed just left. Blossom is west; to the north,
      everything is green.
    terrain: field
    exits:
      north: cherries
    mobs: [scrumper, forager]

  - id: cherries
    name: The Netted Cherries
    description: >-
      Old herring nets are draped from wall to path, and the light comes through in diamonds. Cherries
      hang inside, black and out of reach, with a June morning all to themselves. The path is cooler
      southward and hotter northward.
    terrain: field
    exits:
      north: noon
    mobs: [{mob: scarecrow, count: 2}, scrumper]

  - id: noon
    name: The Peach Wall at Noon
    description: >-
      The bricks are too hot to touch. Peaches lie along them, each on its own little shelf, being
      turned by the hour like invalids. You can go north or south in the glare, west between grey
      hedges, or down some sooty steps to where the summer is made.
    terrain: field
    exits:
      north: figs
      west: lavender
      down: stokehole
    mobs: [{mob: wasp, count: 2}]

  - id: figs
    name: The Fig Shade
    description: >-
      Leaves like big green hands close over the path, north and south. It is the end of August and
      nothing wants to move. A ripe fig splits, somewhere, with the sound of a kiss, and glass flashes
      to the west.
    terrain: field
    exits:
      north: harvest
      west: melons
    mobs: [wasp, espalier]

  - id: melons
    name: The Melon Frames
    description: >-
      Under the panes each melon lies in a hammock of its own. Lately the bees have been crossing them
      with things, to see what happens. The one nearest the way out, east, has a row of rivets.
    terrain: field
    details:
      - keywords: [rivets, melon]
        text: It is ripe at ten past four, and then not again until the next day.
    mobs: [{mob: pruner, count: 2}]

  - id: harvest
    name: Ladder Corner
    description: >-
      Picking ladders, wide at the foot and narrow at the head, lean into the trees just as they were
      left on the afternoon when someone came running from the cottage. The baskets beneath are half
      full. Summer is south, and the smell of apples west.
    terrain: field
    exits:
      west: russets
    mobs: [pig, pruner]

  - id: russets
    name: The Russet Walk
    description: >-
      Apples drop, east and west, one here and one there, like the first of a shower that never comes
      on. The grass is cobbled with them. Low gold light stretches your shadow all the way to the
      corner.
    terrain: field
    exits:
      west: cottage-gate
    mobs: [pig, moth]

  - id: cottage-gate
    name: The Cottage Gate
    description: >-
      A pear tree has been trained over the gate in the north wall, and has begun to train itself
      across it. Leaves blow by from the east and settle to the west. Down an alley to the south
      something very tall is shining.
    terrain: field
    exits:
      west: medlars
      south: sunflowers
      north: kitchen
    mobs: [espalier]

  - id: kitchen
    name: The Clockmaker's Kitchen
    description: >-
      Bees have been coming in under the door, south, every morning, and leaving a drop of honey on a
      saucer. When the saucer was full they went on. It has spread over the table, and hangs from the
      edge in amber ropes, between the workshop to the east and the stairs up.
    flags: [lit, no_mob]
    exits:
      east: bench
      up: bedroom
    details:
      - keywords: [saucer, honey]
        text: It is how she took her breakfast.

  - id: bench
    name: Ismay's Bench
    description: >-
      A magnifying glass on a stand still looks down at half a bee. Four thousand and six are entered
      in the daybook, each with a name. A stool has been pushed back towards the door, west, by
      someone who meant to be only a moment.
    flags: [lit, no_mob]
    details:
      - keywords: [daybook, book]
        text: >-
          The first page: 'The hives all dead this spring, and Tobit not speaking, only standing under
          the trees with a paintbrush doing it flower by flower. I believe I can do something about
          this.'
    mobs: [moth]
    items: [{item: drawer, contains: [loupe, graver]}, bee-spring]

  - id: bedroom
    name: The Room Under the Thatch
    description: >-
      The bed is made and the clock is stopped. Bees crowd the outside of the shut window, so thickly
      that the light is brown, shifting to let each other have a turn at looking in. A length of black
      ribbon lies on the sill, by the stair down.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [ribbon, sill]
        text: >-
          When the keeper dies, the hives must be told, and tied with black, or they will never
          settle. It has been picked up and put down a great many times. Someone would have to go to
          the queen and <command>say</> that she is dead.

  - id: medlars
    name: The Medlars
    description: >-
      These are the fruit that are not ready until they are rotten, and they hang on bare twigs in a
      fine November rain. The path, east and west, is slick with black leaves. Something green and
      yellowish shows through a gap to the south.
    terrain: field
    exits:
      west: bonfire
      south: mistletoe
    mobs: [{mob: moth, count: 2}]

  - id: mistletoe
    name: The Mistletoe Trees
    description: >-
      Six old trees carry great globes of it, and are dying of the compliment. Toast has been lodged
      in their forks and cider poured on their roots, by people who are still here, in a sense. The
      gap is north.
    terrain: forest
    mobs: [{mob: wassailer, count: 2}]

  - id: bonfire
    name: Bonfire Corner
    description: >-
      Prunings smoulder in a heap that has never been allowed to go out or get going. The smoke lies
      down along the wall to the east. Southward the puddles have lids on.
    terrain: field
    exits:
      south: frost
    mobs: [wassailer, salamander]

  - id: frost
    name: The Bare Wall
    description: >-
      With the leaves off you can see what has been done to the trees: every arm drawn out level, and
      tied, and nailed. Rime furs the wires from north to south. On the west side hangs one curtain of
      <bold>ivy</>, and the frost on it has melted in a patch the size of a hand.
    terrain: ice
    exits:
      south: midwinter
      west:
        to: gap
        door: {name: ivy, flags: [secret]}
    details:
      - keywords: [ivy, patch]
        text: Something very small goes in, and it does not click. You could <command>open ivy</>.
    mobs: [{mob: espalier, count: 2}]

  - id: gap
    name: Through the Wall
    description: >-
      The passage is a yard long and comes out in whatever month it really is. Nettles, brambles and
      unimproved weather lie about anyhow. The ivy is east, and from the west comes a hum with a burr
      in it, like a voice after a musical box.
    terrain: forest
    flags: [no_mob]
    exits:
      west: wilding

  - id: wilding
    name: The Wilding
    description: >-
      A crab tree has come up from a core thrown over the wall, and there is a hole in it, and in and
      out of the hole go bees. They are brown and furry and bump into things. Under the tree is a
      grave, dug from the east side by someone who could not see very well at the time.
    terrain: forest
    flags: [lit, safe, no_mob]
    details:
      - keywords: [grave, stone]
        text: ISMAY, WHO MADE DO. The bees must have come since.
    items: [honeycomb, rosemary]

  - id: midwinter
    name: The Midwinter Seat
    description: >-
      A bench for two faces the snow. This wall has no fire in it, and was put in because an apple
      tree must have some cold, or it will not know when to begin. The path runs north and south, and
      a dark alley east.
    terrain: ice
    exits:
      south: snowdrops
      east: yews
    mobs: [wassailer]

  - id: snowdrops
    name: The Thaw
    description: >-
      Everything drips. Snowdrops have shouldered up along the foot of the wall, thin to the north and
      thick to the south. Roots as big as drains cross the path from the east, where the gardeners do
      not prune.
    terrain: field
    exits:
      south: blackthorn
      east: oldest
    mobs: [scarecrow, pruner]

  - id: oldest
    name: The Oldest Tree
    description: >-
      It was here before the walls, and every tree in the orchard is a cutting of a cutting of it. It
      lies on one elbow in the moss, hollow, propped with crutches, bearing a single apple. The way
      out is west, and it has been edging a root across that.
    terrain: forest
    flags: [no_mob]
    mobs: [grandsire]

  - id: blackthorn
    name: Blackthorn Corner
    description: >-
      A few white stars have come out on black twigs, too early, and are sticking to it. A thrush
      tries the same phrase twice. Winter is only a few steps north, but to the east the air smells of
      rain and beginnings.
    terrain: field
    exits:
      east: almond

  - id: almond
    name: The Almond Wall
    description: >-
      Pink blossom shakes in a March wind that blows from the west corner to the arch, east, and is
      then led round behind the wall and used again. Under the trees lies a paintbrush, worn to the
      ferrule and yellow with pollen.
    terrain: field
    details:
      - keywords: [paintbrush, brush]
        text: It did one spring's work for forty thousand bees, and set eleven almonds.
    mobs: [forager]

  - id: pleach
    name: The Pleached Alley
    description: >-
      Limes have been plaited overhead into a tunnel running north and south. Bees pass along it at
      head height, outward on the left and homeward on the right. The homeward ones are carrying
      screws.
    terrain: field
    exits:
      north: skeps
    mobs: [guard]

  - id: lavender
    name: Between the Lavender Hedges
    description: >-
      Not one bee is on the flowers. They are all on the sundial, taking it apart, and bearing it off
      west a shaving at a time. It is still hot to the east, but no longer any particular hour.
    terrain: field
    exits:
      west: skeps
    mobs: [guard]

  - id: sunflowers
    name: The Sunflower Alley
    description: >-
      The great seed heads have stopped following the sun and all stare south. Those with their backs
      to the cottage, north, have been stripped of their stakes and wire, and hold each other up.
    terrain: field
    exits:
      south: skeps
    mobs: [drone]

  - id: yews
    name: The Yew Alley
    description: >-
      Snow slides from the black hedges in soft thumps. The hinges have gone from a gate, the nails
      from a barrow, and the barrow lies there in the right shape out of habit. Tracks too small to be
      footprints stream from the west to the east.
    terrain: field
    exits:
      east: skeps
    mobs: [drone]

  - id: skeps
    name: The Empty Skeps
    description: >-
      Twelve straw hives stand in a ring where the alleys meet from north, south, east and west, and
      all twelve are empty. The bees have built their own. It goes up from the middle on a stalk of
      fused garden tools, eighty feet of brass comb, leaning a little towards the cottage window.
    terrain: field
    flags: [lit, no_mob]
    exits:
      up: board
    details:
      - keywords: [comb, hive, stalk]
        text: Rake teeth make a sort of ladder. The hive is for those of level 25 or so.

  - id: stokehole
    name: The Stokehole
    description: >-
      A row of furnace doors is labelled JUNE, JULY and AUGUST, with a small one for September. Nobody
      has brought coal for a year, but something has moved in that likes the work. Steps go up, and a
      flue big enough to crawl along goes west.
    flags: [lit]
    exits:
      west: flue
    mobs: [{mob: salamander, count: 2}]

  - id: flue
    name: The Long Flue
    description: >-
      Warm soot lies as soft as fur, east and west. Root hairs have come through the mortar and hang
      in the draught. Something has been along here that fits exactly.
    terrain: cave
    flags: [dark]
    exits:
      west: roots
    mobs: [salamander, worm]

  - id: roots
    name: Under the Middle
    description: >-
      The foot of the hive has come through the roof and spread out among the tree roots, copying them
      in wire. Where the two kinds touch they have been neatly grafted. The flue is east.
    terrain: cave
    flags: [dark]
    details:
      - keywords: [wire, roots, graft]
        text: It has taken.
    mobs: [{mob: worm, count: 2}]
    items: [{item: tin, contains: [smoker, veil]}]

  - id: board
    name: The Alighting Board
    description: >-
      A tea tray has been hammered out into a ledge, and incoming bees hit it with a sound like steady
      hail. Each is felt all over and asked one question, and each gives the same answer, which is no.
      The entrance is east, the ground a long way down.
    flags: [lit]
    exits:
      east: fanning
    mobs: [{mob: guard, count: 2}]

  - id: fanning
    name: The Fanning Gallery
    description: >-
      Ranks of workers grip the floor and beat their wings, and a warm gale smelling of oil and clover
      blows from the north and out to the west. Those that wear out are lifted away and the rank
      closes up.
    flags: [lit]
    exits:
      north: dance
    mobs: [nurse]

  - id: dance
    name: The Dancing Floor
    description: >-
      Scouts come in from the south and dance where they have been, and their feet have scratched it
      into the brass. It is a map of the whole county. Every lane has been searched, and crossed off,
      and searched again; fresh scouts set out past the doorway west.
    flags: [lit]
    exits:
      west: cells
    details:
      - keywords: [map, county, brass]
        text: At the middle is a little figure on a stool. They have got the way she pushed her hair back.
    mobs: [drone, nurse]

  - id: cells
    name: The Honey Cells
    description: >-
      Six-sided tanks rise in tiers, each stopped with a watch glass. There are tons of it, and nobody
      here has a mouth. The gallery comes from the east, and a ramp winds up.
    flags: [lit]
    exits:
      up: wax
    mobs: [wright]
    items: [brass-honey]

  - id: wax
    name: The Wire-Drawing Room
    description: >-
      Spoons go in at one side and come out as fine as hair. The workers here are as big as dogs,
      having been made by bees, who saw no reason to stop where she did. The wire is carried off west,
      and the ramp leads down.
    flags: [lit]
    exits:
      west: brood
    mobs: [{mob: wright, count: 2}]

  - id: brood
    name: The Brood Comb
    description: >-
      In each cell lies a soft-looking coil of spring, ticking very fast. Nurses go along with a drop
      of oil. New bees are given the next number, but there is a pause afterwards where the name used
      to go, and then they are sent east or south.
    flags: [lit]
    exits:
      south: mistakes
    mobs: [{mob: nurse, count: 2}]

  - id: mistakes
    name: The Hall of Likenesses
    description: >-
      They have been trying to make another. The first attempts, by the north door, are just an apron
      on a heap of legs. Towards the east they get better, and that is much worse.
    flags: [lit]
    exits:
      east: royal
    details:
      - keywords: [attempts, apron]
        text: >-
          The last has her hands exactly. It is threading nothing on to nothing, and looking round for
          someone to show.
    mobs: [{mob: likeness, count: 2}]

  - id: royal
    name: The Royal Cells
    description: >-
      Long brass acorns hang from the roof, and a thin note comes out of each, and is answered from
      above. When they hatch they will take a swarm apiece and look farther afield. The passage goes
      west and a shaft goes up.
    flags: [lit]
    exits:
      up: piping
    mobs: [princess, likeness]

  - id: piping
    name: The Swarm's Door
    description: >-
      One whole side is open to the sky. The four seasons lie below like the quarters of a shield, and
      beyond them are Tarry and Slackwater, full of clocks, locks and pins. A shaft drops away, and
      the comb narrows to the south.
    flags: [lit]
    exits:
      south: ante
    mobs: [{mob: princess, count: 2}]

  - id: ante
    name: The Hush
    description: >-
      The bees in this last cell hold their wings still. They line the walls from the north door to
      the opening overhead, facing inward, like people outside a sickroom.
    flags: [lit, no_mob]
    exits:
      up: throne

  - id: throne
    name: Number One
    description: >-
      At the very top a pair of spectacles has been set into the wall for a window, and through them
      you can see the cottage, and the upstairs sill. The floor before them is worn into a dish. It is
      a long way down, and nobody has come up it with any news.
    flags: [lit, no_mob]
    details:
      - keywords: [spectacles, window]
        text: She has waited a year for somebody to <command>say</> what has become of Ismay.
    mobs: [queen]

mobs:
  - id: gardener
    name: Tobit the gardener
    line: Tobit the gardener is sharpening a knife that is already sharp.
    description: >-
      A long, stooped man with string round his knees. He looks at the door whenever a bee goes by,
      and then at the floor.
    level: 40
    sex: male
    keywords: [tobit, gardener]
    flags: [sentinel, protected]
    chatter:
      - $n says 'I will go up and tell them. I will just see to this first.'

  - id: cider-wife
    name: the cider-wife
    line: The cider-wife is building a cheese of straw and pulp.
    description: Her arms are stained brown to the shoulder, and wasps defer to her.
    level: 40
    sex: female
    flags: [sentinel]
    shop: {sells: [pippin, pomace, cider], buys: [food, drink]}
    chatter:
      - $n says 'Spring is gentle. It gets worse as the year goes round, same as anywhere.'

  - id: scrumper
    name: a hardened scrumper
    line: A hardened scrumper bulges in the shrubbery.
    description: Came over the wall at nine years old and has seen no reason to go back. That was some time ago.
    level: 16
    sex: either
    attack: {noun: catapult, harm: bash}
    flags: [wimpy]
    skills: [dodge]
    carries: [pippin]
    wears: [jersey]

  - id: forager
    name: a brass foraging party
    line: A foraging party of brass bees is sizing up your buttons.
    description: They were made to gather pollen, and have widened the definition.
    level: 17
    keywords: [bees, foragers, brass, party]
    race: clockwork
    attack: {noun: sting, harm: pierce}
    status: flying
    immune: [poison, disease]
    assists: kin
    carries: [bee-spring]

  - id: pig
    name: a windfall pig
    line: A windfall pig leans on the air, smiling.
    description: It has been drunk since it was weaned, and is looking for a friend or a fight.
    level: 18
    attack: {noun: barge, harm: bash}
    skills: [bash]
    recruit_chance: 35

  - id: scarecrow
    name: a wind-up scarecrow
    line: A wind-up scarecrow turns its turnip towards you.
    description: It has Tobit's old coat and Tobit's stoop. She never could resist a joke.
    level: 19
    race: clockwork
    attack: {noun: clapper, harm: bash}
    flags: [sentinel]
    vulnerable: fire
    resists: pierce
    wears: [clapper]

  - id: wasp
    name: a peach wasp
    line: A peach wasp backs out of a fruit, as long as your forearm.
    description: Thirty years of August have gone to its head.
    level: 20
    attack: {noun: sting, harm: pierce}
    status: flying
    behaviours: [poison]

  - id: espalier
    name: an espalier pear
    line: An espalier pear has got one arm free of the wires.
    description: Twelve feet wide and five inches deep, it has had a long time to think about who did this.
    level: 21
    attack: {noun: backhand, harm: bash}
    flags: [sentinel]
    vulnerable: fire
    resists: pierce
    skills: [trip]
    carries: [pear-wand]

  - id: pruner
    name: a stilted pruner
    line: A stilted pruner stalks by, counting your limbs.
    description: It cuts back to the second joint, to encourage new growth.
    level: 22
    race: clockwork
    attack: {noun: snip, harm: slash}
    immune: [poison, disease]
    vulnerable: lightning
    skills: [disarm]
    wears: [budding-knife]

  - id: salamander
    name: a flue salamander
    line: A flue salamander lies along the embers with its chin on its feet.
    description: It is the colour of a peach, and quite possibly the reason why they are.
    level: 23
    attack: {noun: lick, harm: fire}
    flags: [sentinel]
    immune: fire
    vulnerable: cold
    skills: [burning hands]
    recruit_chance: 25

  - id: moth
    name: a codling moth
    line: A codling moth hangs here like a dusty umbrella.
    description: It spent its childhood in an apple and finds the world a draughty disappointment.
    level: 24
    attack: {noun: flutter, harm: bash}
    status: flying
    skills: [blindness]
    wears: [moth-cape]

  - id: wassailer
    name: a mossy wassailer
    line: A mossy wassailer is singing to a tree, with what is left.
    description: The custom is to keep on until the tree answers.
    level: 25
    sex: either
    flags: [undead, sentinel]
    attack: {noun: bowl, harm: bash}
    behaviours: [cast_cleric]
    wears: [wassail-bowl]
    chatter:
      - $n sings 'Bud well, bear well, and let us go home.'

  - id: worm
    name: a root-bore grub
    line: A root-bore grub fills the way, white and thoughtful.
    description: Since it got on to the wire it has been growing a thread, like a screw.
    level: 25
    attack: {noun: gnaw, harm: pierce}
    flags: [sentinel]
    resists: bash
    behaviours: [breath_acid]

  - id: guard
    name: a door-ward bee
    line: A door-ward bee hangs in the air, feeling towards your face.
    description: It checks whether you are a small woman with grey hair, and takes the answer badly.
    level: 26
    race: clockwork
    attack: {noun: sting, harm: pierce}
    flags: [sentinel]
    status: flying
    immune: [poison, disease]
    faction: hive
    wears: [sting]

  - id: drone
    name: a tin drone
    line: A tin drone bumbles along, as big as a coal scuttle.
    description: >-
      The hive has copied him faithfully from the books, and cannot find out what he is for. He would
      love to be asked along to something.
    level: 27
    sex: male
    race: clockwork
    attack: {noun: blunder, harm: bash}
    status: flying
    immune: [poison, disease]
    skills: [bash]
    recruit_chance: 30

  - id: nurse
    name: an oil-nurse
    line: An oil-nurse hurries past with a drop held out in front of her.
    description: She has been told that you are not a grub, but thinks that you look peaky.
    level: 27
    sex: female
    race: clockwork
    attack: {noun: spout, harm: pierce}
    flags: [sentinel]
    immune: [poison, disease]
    skills: [cure serious]
    carries: [jelly]

  - id: wright
    name: a comb-wright
    line: A comb-wright is measuring you for a hexagon.
    description: Its jaws are a pair of sugar tongs, and its tail is white-hot.
    level: 28
    race: clockwork
    attack: {noun: solder, harm: fire}
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    wears: [comb-greaves]

  - id: likeness
    name: a likeness of Ismay
    line: A likeness of Ismay pushes back a lock of wire.
    description: It is made of bees holding on to each other. When it smiles, some of them have to go round.
    level: 28
    sex: female
    race: clockwork
    attack: {noun: caress, harm: slash}
    flags: [sentinel]
    immune: [poison, disease, charm]
    skills: [second attack]
    wears: [thimbles]

  - id: princess
    name: an unflown princess
    line: An unflown princess is drying her wings, which are cut from a lantern.
    description: She never met the person she is to spend her life looking for.
    level: 29
    sex: female
    race: clockwork
    attack: {noun: sting, harm: pierce}
    flags: [sentinel, aggressive]
    status: flying
    immune: [poison, disease]
    behaviours: [poison]

  - id: grandsire
    name: the Grandsire
    line: The Grandsire opens a knothole and looks at you.
    description: Nine hundred years old, and cut for grafts in every one. The last apple is his.
    level: 28
    sex: male
    keywords: [grandsire, tree]
    challenge: 30
    attack: {noun: bough, harm: bash}
    flags: [sentinel]
    resists: [pierce, bash]
    vulnerable: fire
    skills: [earthquake, entangle]
    carries: [first-apple, crutch]

  - id: queen
    name: the Brass Queen
    line: The Brass Queen is at the window, with her back to you.
    description: >-
      They have built on to her until she is the size of a pony. Somewhere in the middle is the first
      bee, rather clumsily made, with a thumbprint in the solder.
    level: 29
    sex: female
    challenge: 32
    race: clockwork
    attack: {noun: sting, harm: pierce}
    flags: [sentinel]
    immune: [poison, disease, charm]
    vulnerable: lightning
    behaviours: [poison]
    skills: [second attack, area attack]
    wears: [comb-mail]
    carries: [first-wing]
    script: |
      def on_speech(me, who, words):
          if not who.is_player or me.foe or not mentions(words, ["dead", "died"]):
              return
          if flag(who, "told"):
              emote("lowers her head. She knows. It will not stay in the works.")
              return
          set_flag(who, "told")
          echo("Every wing in the orchard stops. You can hear an apple fall, a long way off.", "area")
          emote("works something loose from her own breast, and puts it in your hand.")
          load_item("name-plate", who)

      def on_death(me, killer):
          echo("The great body comes apart. One small bee crawls out of it, and flies off towards the ivy on the winter wall.")

items:
  - id: butt
    name: a water butt
    description: It has petals on it, and a rim of ice.
    kind: fountain
    line: A water butt stands under the eaves.
  - id: pippin
    name: a golden pippin
    description: The pips rattle when it is ripe.
    level: 2
    food: 8
  - id: pomace
    name: a cake of pomace
    description: >-
      What is left of the apple after the cider has gone. Pigs adore it, and even clockwork likes to
      be offered.
    cost: 4
    food: 14
  - id: cider
    name: a jar of cider
    description: It goes first to the knees.
    level: 4
    drink: {liquid: cider, capacity: 8}
  - id: old-cider
    name: a bottle of Old Margery
    description: A horseshoe was dropped in the vat to give it body, and has not been found.
    kind: potion
    level: 22
    magic: {spells: [giant strength]}
  - id: honeycomb
    name: a piece of wild honeycomb
    description: The cells are all slightly different. There is a leg in it.
    cost: 1
    food: 12
  - id: brass-honey
    name: a watch glass of honey
    description: It is perfectly clear, and tastes of every month at once.
    level: 5
    food: 20
  - id: jelly
    name: a drop of royal oil
    description: Fed on nothing else, a pocket watch would become a town clock.
    kind: potion
    level: 27
    magic: {spells: [cure critical, refresh]}
  - id: rosemary
    name: a sprig of rosemary
    description: It was planted at the head of the grave, and does not wilt.
    kind: jewellery
    wear: neck
    level: 22
    bonuses: {wisdom: 1, saves: 1}
  - id: jersey
    name: a scrumper's jersey
    description: It has been stretched to hold a peck, and is armoured with old toffee.
    kind: armour
    wear: body
    level: 16
    bonuses: {dexterity: 1}
  - id: clapper
    name: a bird clapper
    description: Three oak bats on a thong. It is alarming even when it misses.
    level: 19
    weapon: flail
    bonuses: {damroll: 1}
  - id: perry-ring
    name: a cask-hoop bracelet
    description: It came off a very small, very strong barrel.
    kind: jewellery
    wear: wrist
    level: 18
    bonuses: {constitution: 1}
  - id: pear-wand
    name: a pearwood wand
    description: It is perfectly straight, and full of resentment.
    kind: wand
    level: 21
    magic: {spells: [lightning bolt], charges: 6}
  - id: budding-knife
    name: a budding knife
    description: It makes a cut so clean that the two sides hardly like to mention it.
    level: 22
    weapon: dagger
    bonuses: {hitroll: 1}
  - id: graver
    name: Ismay's graver
    description: The handle has worn to fit a smaller hand than yours, and steadies it.
    level: 25
    weapon: {class: dagger, flags: [sharp]}
    bonuses: {hitroll: 2}
  - id: loupe
    name: a clockmaker's loupe
    description: Through it, everything turns out to have been done with great care.
    kind: armour
    wear: head
    level: 24
    bonuses: {intelligence: 1, mana: 12}
  - id: moth-cape
    name: a moth-wing cape
    description: It leaves a little silver on whatever it brushes.
    kind: armour
    wear: about
    level: 24
    bonuses: {mana: 15}
  - id: wassail-bowl
    name: a maple wassail bowl
    description: It has twelve handles, and is always faintly warm.
    kind: armour
    wear: hold
    level: 25
    bonuses: {wisdom: 1, mana: 12}
  - id: sting
    name: a door-ward's sting
    description: It began as the gnomon of the sundial.
    level: 26
    weapon: sword
    bonuses: {hitroll: 1, damroll: 1}
  - id: veil
    name: a beekeeper's veil
    description: It was never needed with the brass ones. She wore it so that they would feel real.
    kind: armour
    wear: head
    level: 26
    bonuses: {hp: 12}
    resists: poison
  - id: comb-greaves
    name: a pair of honeycomb greaves
    description: They are nine parts air, and the tenth is coal shovel.
    kind: armour
    wear: legs
    level: 28
    bonuses: {hp: 15}
  - id: thimbles
    name: a set of ten thimbles
    description: They are joined by fine chain, and make a bare fist very precise.
    kind: armour
    wear: hands
    level: 28
    bonuses: {hitroll: 1, damroll: 2}
  - id: crutch
    name: the Grandsire's crutch
    description: It propped him so long that it has come into leaf.
    level: 28
    weapon: staff
    bonuses: {damroll: 2, mana: 20}
  - id: comb-mail
    name: the Queen's comb mail
    description: Every cell of it hums a little before a blow lands.
    kind: armour
    wear: body
    level: 29
    bonuses: {hp: 25, saves: 2}
  - id: name-plate
    name: a tiny name plate
    description: >-
      It curls round a finger. With good eyes you can read: No. 1, DARLING.
    kind: jewellery
    wear: finger
    level: 26
    bonuses: {wisdom: 1, hp: 15}
  - id: first-wing
    name: a mica wing
    description: It was cut out with nail scissors.
    cost: 1
  - id: first-apple
    name: the Grandsire's apple
    description: >-
      It is small, lopsided and scabbed, and the smell of it makes you homesick for somewhere you have
      never been.
    cost: 1
    food: 24
  - id: bee-spring
    name: a bee's mainspring
    description: It is finer than an eyelash. Fitted to a budding knife, it would keep the edge shivering.
    cost: 8
  - id: humming-knife
    name: a humming knife
    description: It goes through a branch as if it had been invited.
    level: 24
    weapon: dagger
    flags: [humming]
    bonuses: {hitroll: 1, damroll: 1}
  - id: smoker
    name: a bee smoker
    description: Two puffs of the bellows, and nothing seems so very urgent.
    kind: wand
    level: 25
    magic: {spells: [sleep], charges: 4}
  - id: black-band
    name: a black ribbon armband
    description: There was just enough left over from the hives.
    kind: armour
    wear: arms
    level: 28
    bonuses: {hp: 12, saves: 2}
  - id: grafting-belt
    name: a grafter's belt
    description: It is hung with bast and wax, and whatever it goes round tends to knit.
    kind: armour
    wear: waist
    level: 24
    bonuses: {constitution: 1, hp: 10}
  - id: cask
    name: a locked spirit safe
    description: There are tooth marks on it all the same.
    flags: [fixed]
    line: A spirit safe is bolted above the reach of pigs.
    container: {capacity: 20, lid: locked}
  - id: drawer
    name: a shallow drawer
    description: The lock is a small joke in eleven parts.
    flags: [fixed]
    line: A shallow drawer runs under the bench.
    container: {capacity: 10, lid: {state: locked, flags: [clockwork], pick: 0}}
  - id: tin
    name: a wired-up trunk
    description: The bees have brought her things here for safety, and the wire sings.
    flags: [fixed]
    line: A trunk hangs among the roots, wound round with wire.
    container: {capacity: 30, lid: {state: closed, trap: {kind: shock, level: 2}}}

recipes:
  - {kind: electronic, giver: bee-spring, receiver: budding-knife, results: [humming-knife], modifier: 0}

quests:
  - id: telling
    name: Telling the Bees
    from: gardener
    min_level: 24
    offer: >-
      $n tries the knife on his thumb. "My wife made them. She died last apple harvest, and they have
      to be told, and I got as far as the ribbon. Now they are pulling the county to bits looking for
      her. Go and see her room. Then go up and say it to the queen, and let her out of all that brass,
      for she will never stop while she is in it."
    steps:
      - reach: bedroom
        hint: Go upstairs in the cottage, beyond the north wall.
        message: The bees at the window all turn to look at you, and then go back to looking at the bed.
      - reach: throne
        hint: Climb the hive in the middle of the orchard, and tell the queen that Ismay is dead.
      - fetch: first-wing
        hint: Break the Brass Queen open, and bring Tobit a wing.
    thanks: >-
      $n holds the wing up to the light. "Nail scissors," he says. After a while he takes down the
      second mug, and fills it, and gives it to $N.
    reward: {gold: 250, experience: 4500, item: black-band}
  - id: wild-honey
    name: Something That Does Not Click
    from: cider-wife
    min_level: 18
    offer: >-
      $n lowers her voice. "I was stung on Tuesday, and it left the sting in. Brass ones never do. It
      went off towards the winter wall, by the ivy. Find where, and bring me a bit of comb, for I will
      not raise that man's hopes without it."
    steps:
      - reach: wilding
        hint: Look behind the ivy on the west wall.
        message: A bee lands on your hand, wipes its face, and goes on.
      - {fetch: honeycomb}
    thanks: >-
      $n tastes it and has to sit down. "Thirty years," she says. "And where else would they come but
      to her?"
    reward: {gold: 150, experience: 3000, item: grafting-belt}
