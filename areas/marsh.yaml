# yaml-language-server: $schema=area.schema.json
# The wild country north of the town. Only the hulk and what lies beyond the
# reeds hold aggressive mobs, and those stay where they are put.
name: Overy Marsh
credits: Fivefold
min_level: 3
max_level: 15
reset_message: The tide turns in a thousand small creeks, and far off a bell rings once under water.

rooms:
  # Near the gate: levels 3 to 5.
  - id: causeway
    name: The Causeway
    description: >-
      The road to Overy leaves the town gate to the south and heads north on a
      bank of oyster shell, with the confidence of one that has not heard the
      news. Sheep tracks slip off it to the west, and salt pans glint to the east.
      Nine tenths of the view is sky.
    terrain: road
    flags: [no_mob]
    exits:
      north: milestone
      east: pans
      south: harbour:gate
      west: saltings
    details:
      - keywords: [view, sky]
        text: >-
          Three things stand up out of the flat: a windmill to the north-west,
          a mastless ship to the north-east, and between them, further off, the
          top of a church tower.

  - id: saltings
    name: The Saltings
    description: >-
      The turf here is cropped as close as a billiard table and cut up by creeks
      just too wide to step over. Tufts of wool on a hurdle mark the height of
      the last spring tide. The ground softens to the north; the causeway is east.
    terrain: field
    exits:
      north: samphire
    details:
      - keywords: [hurdle, wool]
        text: The wool is all on the top bar. It appears that they roost.
    mobs: [{mob: sheep, count: 3}]

  - id: pans
    name: The Salt Pans
    description: >-
      Square ponds lie in a row, each a little pinker and thicker than the last.
      A rake left standing in the end one has grown a crust like a bridal cake.
      The salters' path goes west to the causeway and north to the oyster beds.
    terrain: field
    exits:
      north: oyster-beds
    details:
      - keywords: [rake, ponds, crust]
        text: The Sea's lawyers hold that salt-making is theft by evaporation. Work is suspended pending appeal.
    mobs: [{mob: raker, count: 2}]

  - id: milestone
    name: The Second Milestone
    description: >-
      A stone leans beside the road where it runs north and south, wearing a
      skirt of dry weed. Next to it stands a gibbet, put up for smugglers and
      used by them as a sea mark. There are red flats to the west and rows of
      stakes to the east.
    terrain: road
    exits:
      north: sluice
      east: oyster-beds
      west: samphire
    details:
      - keywords: [stone, milestone]
        text: It said OVERY 3 MILES. Someone has added, more deeply, AND 2 FATHOMS.
      - keywords: [gibbet]
        text: The cage has been fitted with a lamp bracket and a green glass.
    mobs: [{mob: crow, count: 2}]

  - id: samphire
    name: The Samphire Flats
    description: >-
      Acres of small, jointed, rust-red plants stand in mud like cold gravy. The
      whole surface ticks and pops as it drains. A picker's boots remain upright
      some way out, pointing south to the saltings, although the road to the
      east was nearer.
    terrain: marsh
    details:
      - keywords: [boots]
        text: A line of sock prints continues from them, with dignity.
    mobs: [{mob: lugworm, count: 2}, bittern]
    items: [samphire]

  - id: oyster-beds
    name: The Oyster Beds
    description: >-
      Withy stakes divide a sheet of shin-deep water into freeholds, each with
      its owner's rag tied on. Now and then a tenant spits. The bottom is firm
      enough for wading west to the road or south to the pans.
    terrain: shallows
    details:
      - keywords: [stakes, rag, rags]
        text: Several have been moved a few inches, and moved back, so often that they stand in slots.
    mobs: [{mob: crab, count: 2}]

  - id: sluice
    name: The Corporation Sluice
    description: >-
      The road crosses a sea bank here, over a pair of tarred gates that are the
      last thing the town maintains. South of them the marsh is drained and has
      owners; north, it has inhabitants. A notice is bolted to the windlass, and
      a hut smokes at every seam on the bank to the west.
    terrain: road
    flags: [no_mob]
    exits:
      north: road-end
      west: hut
    details:
      - keywords: [notice, windlass]
        text: |
          <bold>LIMIT OF THE CORPORATION'S INTEREST</>
          West of the road's end: the woods and the mill. Levels 6 to 10.
          East: the hulk. Levels 9 to 13. Her people attack on sight.
          North: the reeds, then Overy. Levels 10 to 15. So do Overy's.

  - id: hut
    name: The Eel-Wife's Hut
    description: >-
      Half a barge has been stood on end and thatched. Eels hang in the smoke as
      thick as a bead curtain, and wicker traps take up all the floor that the
      fire does not. It is dry, which nowhere is for miles beyond the door east.
    flags: [safe, no_mob]
    heal_bonus: 25
    mana_bonus: 25
    details:
      - keywords: [traps, wicker]
        text: They are wide at one end and narrow at the other, like most arrangements with the sea.
    mobs: [eel-wife]
    items: [water-butt]

  - id: road-end
    name: Where the Road Gives Up
    description: >-
      The paving comes from the south, tilts, and goes under without any fuss. A
      fingerpost has been left to deal with enquiries. Reeds stand along the
      north, alders to the west, and to the east a line of withies wades out into
      a creek.
    terrain: marsh
    flags: [no_mob]
    exits:
      north: reed-edge
      east: ford
      west: carr
    details:
      - keywords: [fingerpost, post]
        text: The arms say MILL, FORD and SLACKWATER. The one for Overy has been reset to point down.

  # The woods and the mill: levels 6 to 10.
  - id: carr
    name: The Alder Carr
    description: >-
      Alders stand on their own roots like people on chairs, above water as black
      as stout. Where one has been gashed, about knee high, the wood has turned
      orange. A chain of tussocks leads from the open marsh in the east to a pond
      in the west.
    terrain: forest
    exits:
      west: decoy
    details:
      - keywords: [alders, gash, wood]
        text: The gashes come in pairs, with bristles in them.
    mobs: [boar, {mob: leech, count: 2}]

  - id: decoy
    name: The Duck Decoy
    description: >-
      A netted ditch curves away from a pond among the trees, narrowing as it
      goes. The decoyman is long dead, but his apparatus has gone on catching
      ducks and, having nobody to give them to, letting them go. Paths run east
      into the carr, west to the mill and north under taller trees.
    terrain: forest
    exits:
      north: heronry
      west: mill
    details:
      - keywords: [ditch, net, pond, apparatus]
        text: The ducks queue. There is barley at the far end.
    mobs: [{mob: drake, count: 2}, otter]

  - id: heronry
    name: The Heronry
    description: >-
      Six oaks, killed by salt and whitewashed by their tenants, hold up nests
      the size of cartwheels. The ground crunches with the bones of eels. The
      only way out is south, and everything overhead is watching to see it taken.
    terrain: forest
    details:
      - keywords: [nests, nest, oaks]
        text: They are built of sticks, ramrods and at least one flute.
    mobs: [{mob: heron, count: 2}]

  - id: mill
    name: Overy Mill
    description: >-
      The mill was built to pump the marsh dry and has not been told to stop. Its
      scoop wheel lifts water from one side of the wall and pours it out on the
      other, whence it runs round. Drawings of birds paper the brickwork from the
      door east to the ladder going up.
    exits:
      up: mill-cap
    details:
      - keywords: [drawings, birds]
        text: >-
          They begin as gulls and acquire, sheet by sheet, straps. The last is
          noted, 'Wear about the body. Then simply go up.'
      - keywords: [wheel, scoop]
        text: The same stick goes over every four minutes.
    mobs: [millhand]

  - id: mill-cap
    name: The Cap of the Mill
    description: >-
      The windshaft groans through this round attic, and the sails chop the
      light from a hatch in the roof. A wire is made fast to the brake wheel and
      goes straight up through the hatch, humming, far too thin to climb. Whoever
      cannot fly must take the ladder down.
    flags: [no_mob]
    exits:
      up: kite
    details:
      - keywords: [wire, hatch]
        text: A speck at the top of it may be a kite. Small blue sparks come down at intervals, like post.
    mobs: [dummy]

  - id: kite
    name: At the End of the Wire
    description: >-
      A box kite as big as a hay wagon has been flying here since the night of
      the flood, with an armchair slung beneath it. The whole marsh lies spread
      out like a wet leaf, and the streets of Overy show plainly under the water.
      The wire leads down.
    terrain: air
    details:
      - keywords: [armchair, chair, kite]
        text: >-
          A note is pinned to the cushion. 'Kite answers perfectly. Have been
          offered a lift by some geese. Do not wait supper.'
      - keywords: [streets, overy, marsh]
        text: Something broad is going from door to door down there, and knocking.
    mobs: [squall]

  # The hulk: levels 7 to 13.
  - id: ford
    name: Pedlar's Ford
    description: >-
      The creek runs thigh deep over a bed of gravel exactly one cart wide, and
      withies mark where that was last year. Spoons, thimbles and cheap combs turn
      up in the shingle after every tide. The road's end is west; east, the far
      bank is only a firmer kind of water.
    terrain: shallows
    exits:
      east: flats
    details:
      - keywords: [withies, spoons, shingle]
        text: The pedlar got out. He keeps a shop inland now and will not have a picture of water in the house.
    mobs: [{mob: eel, count: 2}]

  - id: flats
    name: Powder Flats
    description: >-
      The mud is black here, smells of struck matches and is grooved by the
      rolling of many small kegs. Deep water lies east, and beyond it a dismasted
      two-decker with washing out. A warning has been planted facing the ford to
      the west, with a skull on top by way of a heading.
    terrain: marsh
    exits:
      east: channel
    details:
      - keywords: [warning, skull]
        text: >-
          NOBODY LIVES ON THAT SHIP AND THEY WILL KILL YOU ON SIGHT. BY ORDER,
          THE DRY COMPANY. The skull is a sheep's.
    mobs: [{mob: tubman, count: 2}]

  - id: channel
    name: The Swatchway
    description: >-
      Four fathoms of brown water slide by between the flats to the west and the
      hulk to the east, dimpled like a knee. A red buoy warns all vessels to keep
      a mile off and put out their pipes. The ship's side has a hole in it that
      would admit a barge, and evidently does.
    terrain: deep_water
    flags: [no_mob]
    exits:
      east: breach
    details:
      - keywords: [buoy]
        text: H.M. POWDER HULK FORBEARANCE, it says. LOST WITH ALL STORES. The second part is in fresher paint.
    mobs: [seal]

  - id: breach
    name: Inside the Breach
    description: >-
      The tide goes in and out through the Forbearance's ribs, and the middle of
      her has been made into a dock, with fenders. Ripples of light wander over
      the beams. The channel is west; a ladder goes up to the deck, where boots
      have stopped pacing and somebody is hushing a dog.
    terrain: deep_water
    flags: [indoors, lit, no_mob]
    exits:
      up: deck
    details:
      - keywords: [ribs, hole, beams]
        text: The timbers were not stove in by any rock. They were sawn, from inside, to a chalk line.

  - id: deck
    name: The Deck of the Forbearance
    description: >-
      The deck is roofed over with tarpaulin and lies at a slant that has given
      all the furniture two short legs. Every nail is copper, and NO SMOKING is
      painted on anything flat. The forecastle is north, the great cabin south,
      and the ladder leads down to the water.
    flags: [no_mob]
    exits:
      north: forecastle
      south: {to: cabin, door: cabin door}
    details:
      - keywords: [tarpaulin, furniture, nail]
        text: A tin nailed to the mast stump is labelled FINES. It holds three pipes and a tooth.
    mobs: [lookout, mastiff]

  - id: forecastle
    name: The Forecastle
    description: >-
      Hammocks hang over a galley stove that has been filled with earth and
      planted with cress. The Dry Company has not had a hot meal in four years,
      and it accounts for much of their reputation. The deck is south, and a
      hatch with felt on its edges leads down.
    flags: [no_mob]
    exits:
      down: {to: hold, door: hatch}
    details:
      - keywords: [stove, cress, hammocks]
        text: Over one hammock is pinned a picture, much handled, of a bowl of soup with steam coming off it.
    mobs: [{mob: smuggler, count: 2}]

  - id: hold
    name: The Fore Hold
    description: >-
      A bulkhead keeps the sea out of this end of the ship, and ninety tons of
      the Queen's powder are stacked against it. Grey dust lies on everything
      like the bloom on a plum. A ladder goes up, and a door sheathed in copper
      is let into the partition to the north.
    flags: [dark, no_mob]
    exits:
      north: {to: magazine, door: copper door}
    details:
      - keywords: [powder, dust, bulkhead]
        text: Someone has written in the dust with a finger, IF YOU CAN READ THIS PUT IT OUT.
    mobs: [gunner]

  - id: magazine
    name: The Magazine
    description: >-
      The safest room in the ship is lined with lead and lit through a thick pane
      by a jar of something phosphorescent. The powder has been moved out of it
      to make room for the money. Felt slippers are provided at the door south.
    flags: [lit, no_mob]
    details:
      - keywords: [pane, jar]
        text: It is a very old haddock.
    items:
      - item: chest
        contains: [takings, pearl, tureen, signet, cold-toddy]

  - id: cabin
    name: The Great Cabin
    description: >-
      Seven stern windows look out on mud, through curtains of the finest untaxed
      lace. The table is laid with a chart of the Customs patrols, supplied
      monthly by the Customs. A framed letter hangs beside the door north.
    flags: [no_mob]
    details:
      - keywords: [letter]
        text: >-
          The Admiralty regrets to inform Mrs Vane that Captain Vane went down
          with her ship. It has been countersigned, 'Noted. J. Vane.'
      - keywords: [chart, table]
        text: The patrol is shown as a dotted line from the Customs House to the Pickled Bishop.
    mobs: [captain]

  # The reeds. The four rooms of the maze are off the grid, and name no direction.
  - id: reed-edge
    name: The Edge of the Reeds
    description: >-
      The reeds begin all at once, ten feet high, like the side of a building.
      Cutters have made one opening, to the north, and tied a warning beside it
      with a great many ends of string. The remains of the road are south.
    terrain: marsh
    flags: [no_mob]
    exits:
      north: {to: reeds, one_way: true}
    details:
      - keywords: [warning, string]
        text: >-
          THE PATHS MOVE WITH THE TIDE. STRING NO GOOD. If you come out at a bank
          of shells you have gone too far, and what lives under it will not wait
          to be introduced.

  - id: reeds
    name: Among the Reeds
    description: >-
      Stems close in on every side, hissing, and the sky shrinks to a strip of
      ribbon. Lengths of string lead off in all directions, and one of them is
      tied to its own other end.
    terrain: marsh
    shuffle: 4
    exits:
      north: {to: reed-pool, one_way: true}
      east: {to: reed-punt, one_way: true}
      south: {to: reed-edge, one_way: true}
      west: {to: reed-pool, one_way: true}
    mobs: [adder]

  - id: reed-pool
    name: Among the Reeds
    description: >-
      Four paths meet at a pool the size of a tea tray, in which bubbles rise and
      sometimes catch fire. Footprints go round it several times, getting
      deeper.
    terrain: marsh
    shuffle: 4
    exits:
      north: {to: reed-punt, one_way: true}
      east: {to: reeds, one_way: true}
      south: {to: reeds, one_way: true}
      west: {to: reed-punt, one_way: true}
    mobs: [{mob: wisp, count: 2}]

  - id: reed-punt
    name: Among the Reeds
    description: >-
      A fowler's punt lies here with the reeds growing up through it. Its gun is
      nine feet long and was evidently fired, for a lane of broken stems runs
      backwards from the stern.
    terrain: marsh
    shuffle: 4
    exits:
      north: {to: reed-chimney, one_way: true}
      east: {to: reed-pool, one_way: true}
      south: {to: reeds, one_way: true}
      west: {to: reed-pool, one_way: true}
    details:
      - keywords: [punt, gun]
        text: A tally on the thwart records one duck.
    mobs: [thatch]

  - id: reed-chimney
    name: Among the Reeds
    description: >-
      The footing turns hard and ridged, and is somebody's roof. A chimney pot
      stands among the stems at about the height of a stool, and cold air
      breathes in and out of it.
    terrain: marsh
    shuffle: 4
    exits:
      north: {to: shell-bank, one_way: true}
      east: {to: reed-punt, one_way: true}
      south: {to: reeds, one_way: true}
      west: {to: reed-pool, one_way: true}
    details:
      - keywords: [chimney, pot, roof]
        text: A long way down, someone is laying a table.
    mobs: [adder]

  # Overy: levels 12 to 15.
  - id: shell-bank
    name: The Shell Bank
    description: >-
      The sea has heaped a white ridge of cockles over the high end of Overy,
      leaving out the top of the church tower. A writ is nailed to the belfry
      louvres, one of which has been broken in to make a way down. Wet footprints
      go to and fro between it and the reeds to the south, and do not dry.
    terrain: field
    flags: [no_mob]
    exits:
      south: {to: reed-chimney, one_way: true}
      down: nave
    details:
      - keywords: [writ, louvres, belfry]
        text: >-
          TAKEN IN DISTRAINT, for arrears of one penny: the village of Overy,
          with contents. A bailiff is in possession. Any person entering will be
          treated as contents.
      - keywords: [tower, cockles]
        text: The weathercock is at eye level, and has barnacles on one side.

  - id: nave
    name: The Buried Nave
    description: >-
      Shell has drifted over the church and set hard, and the inside is now a
      cave with pews in it. Every object bears a lot number, down to the hassocks.
      A bell rope leads up through the tower, and the aisle slopes north into a
      sound of slow counting.
    terrain: cave
    flags: [dark, no_mob]
    exits:
      north: chancel
    details:
      - keywords: [pews, hassocks, number]
        text: The pews are lots 310 to 334. The congregation begins at 335.
    mobs: [{mob: drowned, count: 2}]

  - id: chancel
    name: The Chancel
    description: >-
      Salt hangs from the vault in dripping pipes, like a second organ. The
      altar has been pulled out for a desk, and the whole of Overy is entered in
      a ledger on it, spoon by spoon. The aisle climbs south, and a low arch in
      the east wall opens on the flooded vestry.
    terrain: cave
    flags: [dark, no_mob]
    exits:
      east: vestry
    details:
      - keywords: [ledger, altar, desk]
        text: >-
          With interest and costs, the sale of the village will leave a balance
          owing of one penny. The next page is blank, and headed SLACKWATER.
    mobs: [bailiff]

  - id: vestry
    name: The Vestry
    description: >-
      Water stands waist deep among the surplices, which lift their arms a little
      whenever it moves. The parish's end of a lead pipe comes through the wall
      here, under a clock that has stopped. The arch leads back west to the chancel.
    terrain: shallows
    flags: [dark, indoors, no_mob]
    details:
      - keywords: [pipe, clock]
        text: The mouth of the pipe has a dent in it, just deep enough to stop a coin.
    mobs: [conger]
    items: [penny]

mobs:
  - id: eel-wife
    name: the eel-wife
    keywords: [eel-wife, wife, woman]
    line: The eel-wife sits in the thick of the smoke, weaving a trap.
    description: She was out lifting her traps on the night Overy went, and has been too busy since to move further.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n says 'That bailiff is all water. I never saw water that cared for lightning.'
      - $n says 'Captain Vane keeps her key on her, and her chest at the other end of the ship.'
      - $n says 'Get a leech on your side and a crab in front of you, and you may come back.'
      - $n says 'We did pay, you know. I saw the verger put it in.'
    shop:
      sells: [smoked-eel, eel-heads, rushlight]
      buys: [food]

  - id: sheep
    name: a marsh sheep
    line: A marsh sheep is eating seaweed with every sign of contempt.
    description: It has splayed feet, a tidemark, and a better grasp of the moon than most navigators.
    level: 3
    race: sheep
    flags: [wimpy]
    resists: cold
    attack: {noun: butt, harm: bash}
    skills: [bash]
    recruit_chance: 60
    carries: [fleece]

  - id: crow
    name: a gibbet crow
    line: A gibbet crow waits here, out of habit.
    description: It comes of a family that did well under the old magistrate.
    level: 3
    race: bird
    flags: [scavenger, wimpy]
    attack: {noun: peck, harm: pierce}
    status: flying
    skills: [dirt kicking, dodge]
    recruit_chance: 50

  - id: raker
    name: a salt-caked raker
    line: A salt-caked raker drags itself up and down, squeaking.
    description: Nobody could find its stop lever under the crust. It is now about one third machine.
    level: 4
    race: clockwork
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: bash
    attack: {noun: rake, harm: slash}
    skills: [area attack]
    recruit_chance: 45
    carries: [salt]

  - id: lugworm
    name: a yard of lugworm
    keywords: [lugworm, worm]
    line: A yard of lugworm is showing above the mud.
    description: Anglers speak of it wistfully, and of what it would take to need it.
    level: 4
    flags: [sentinel]
    resists: bash
    vulnerable: slash
    attack: {noun: slap, harm: bash}

  - id: bittern
    name: a bittern
    line: A bittern is pointing its beak at the sky and being a reed.
    description: The disguise is perfect, and would work if there were any others here.
    level: 5
    race: bird
    flags: [wimpy]
    attack: {noun: boom, harm: sound}
    skills: [spirit shout]
    recruit_chance: 40

  - id: crab
    name: a helmet crab
    line: A helmet crab is working along the stakes with its lid down.
    description: It outgrew whelk shells and has moved into the militia's property.
    level: 5
    resists: [slash, pierce]
    vulnerable: bash
    attack: {noun: pinch, harm: slash}
    skills: [challenge, rescue, toughness]
    recruit_chance: 40
    wears: [pot-helmet]

  - id: leech
    name: a bolster leech
    line: A bolster leech is looping hopefully from root to root.
    description: The name refers to its size before meals.
    level: 6
    flags: [sentinel]
    vulnerable: fire
    attack: {noun: suck, harm: pierce}
    skills: [cure light, cure poison]
    recruit_chance: 40

  - id: drake
    name: a clockwork drake
    keywords: [drake, duck, clockwork]
    line: A clockwork drake paddles by, saying 'Quack' quite distinctly.
    description: Most of the paint has gone, and the ducks follow it now out of pity.
    level: 6
    race: clockwork
    flags: [sentinel]
    assists: kin
    immune: [poison, disease]
    vulnerable: lightning
    attack: {noun: snap, harm: pierce}
    skills: [brass hide, overwind]
    recruit_chance: 35
    carries: [mainspring]

  - id: otter
    name: a dog otter
    line: A dog otter lies on its back, taking something apart.
    description: It has learned to wind the decoys, and does so for the pleasure of chasing them.
    level: 7
    flags: [wimpy]
    resists: [cold, drowning]
    attack: {noun: bite, harm: pierce}
    skills: [trip, dodge]
    recruit_chance: 35

  - id: boar
    name: a carr boar
    line: A carr boar stands in the water up to its elbows.
    description: Its people were Overy's pigs. Freedom has given it tusks and a plating of dried mud.
    level: 8
    sex: male
    flags: [sentinel]
    resists: pierce
    attack: {noun: gore, harm: pierce}
    skills: [berserk]
    recruit_chance: 30
    carries: [tusk]

  - id: heron
    name: a grey heron
    line: A grey heron stands hunched here like a mourner who is owed money.
    description: It is six feet tall when it troubles to be, and has not blinked since Tuesday.
    level: 8
    race: bird
    flags: [sentinel]
    attack: {noun: stab, harm: pierce}
    status: flying
    skills: [find the gap]
    recruit_chance: 30
    carries: [plume, flute]

  - id: millhand
    name: an oak millhand
    line: An oak millhand is greasing the machinery from an empty pot.
    description: The miller built it out of spare cogs and a gatepost. It has come into leaf.
    level: 8
    race: clockwork
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: fire
    attack: {noun: thump, harm: bash}
    skills: [rescue, regrow]
    recruit_chance: 25
    wears: [apron]

  - id: dummy
    name: the miller's test dummy
    keywords: [dummy, test]
    line: The miller's test dummy stands under the hatch, flexing a pair of wings.
    description: It has been thrown off the mill two hundred times in the cause of science, and will not give up the only thing that ever helped.
    level: 9
    race: clockwork
    flags: [sentinel]
    resists: bash
    immune: [poison, disease]
    vulnerable: fire
    attack: {noun: buffet, harm: bash}
    wears: [wings]

  - id: squall
    name: a tangled squall
    line: A tangled squall is thrashing about in the kite's rigging.
    description: It blew in with the flood and caught its tail. By now it is about the size of a bullock, and black with temper.
    level: 10
    flags: [sentinel]
    status: flying
    immune: [lightning, poison]
    vulnerable: iron
    attack: {noun: shock, harm: lightning}
    skills: [gust, shocking grasp]
    recruit_chance: 15
    carries: [ball-lightning]

  - id: eel
    name: a silver eel
    line: A silver eel as thick as a hawser is holding its place in the current.
    description: It has put off going to sea for thirty years, and grown a little every time.
    level: 7
    flags: [sentinel, wimpy]
    status: swimming
    resists: [bash, drowning]
    attack: {noun: lash, harm: slash}
    skills: [tail]
    recruit_chance: 35

  - id: seal
    name: a grey seal
    line: A grey seal stands upright in the water, watching like a neighbour.
    description: It has a long nose and a small keg on a collar, and is paid in herring.
    level: 9
    flags: [sentinel, wimpy]
    status: swimming
    resists: [cold, drowning]
    attack: {noun: bite, harm: pierce}
    skills: [sea song]
    recruit_chance: 30
    carries: [keg]

  - id: tubman
    name: a tubman
    keywords: [tubman, smuggler]
    line: A tubman is out for a walk, with a keg on his chest and another on his back.
    description: He is the harmless end of the Dry Company, and if asked is looking for his dog.
    level: 9
    sex: male
    alignment: -250
    flags: [sentinel, wimpy]
    faction: dry-company
    wears: [pattens]
    carries: [keg]
    chatter:
      - $n says 'I would not go aboard. They are not reasonable, like me.'

  - id: lookout
    name: the Company's lookout
    keywords: [lookout, smuggler]
    line: The Company's lookout has seen enough, and is getting up.
    description: She has one eye screwed shut from years at the glass, and sucks an empty pipe.
    level: 10
    sex: female
    alignment: -400
    flags: [sentinel, aggressive]
    faction: dry-company
    status: detect_hidden
    wears: [copper-knife]
    carries: [eye-drops]

  - id: mastiff
    name: a mastiff in felt boots
    keywords: [mastiff, dog]
    line: A mastiff in felt boots crosses the deck without a sound.
    description: Its claws might strike a spark. It knows how it looks, and someone is going to pay.
    level: 9
    race: dog
    flags: [sentinel]
    faction: dry-company
    attack: {noun: bite, harm: pierce}
    skills: [second attack]
    recruit_chance: 25

  - id: smuggler
    name: a smuggler
    line: A smuggler is eating cold porridge with a knife.
    description: He is richer than most aldermen and would give half of it for toast.
    level: 11
    sex: male
    alignment: -400
    flags: [sentinel]
    faction: dry-company
    skills: [kick]
    wears: [guernsey]
    chatter:
      - $n warms his hands, from memory, over the cress.

  - id: gunner
    name: the master gunner
    keywords: [gunner, master, smuggler]
    line: The master gunner comes along the kegs, demanding in a whisper who brought that light.
    description: Powder has worked into him until he is grey all through. He avoids sudden movements and warm days.
    level: 12
    sex: male
    alignment: -400
    flags: [sentinel, aggressive]
    faction: dry-company
    status: infravision
    vulnerable: fire
    behaviours: [cast_judge]
    wears: [rammer]

  - id: captain
    name: Captain Vane
    keywords: [captain, vane, smuggler]
    line: Captain Vane lays down her pen and picks up her sword.
    description: >-
      She was given a ship that could not sail and a cargo that could not be
      counted, and drew the obvious conclusion. Being officially dead has
      done wonders for her.
    level: 13
    sex: female
    alignment: -600
    flags: [sentinel, aggressive]
    faction: dry-company
    skills: [parry, disarm]
    wears: [bronze-sword, captains-coat]
    carries: [chest-key]

  - id: adder
    name: a reed adder
    keywords: [adder, snake, reed]
    line: A reed adder is wound round three stems at about face height.
    description: It is the only creature here that knows the way, and the zigzag on its back may be a map.
    level: 10
    flags: [sentinel]
    immune: poison
    vulnerable: cold
    attack: {noun: bite, harm: [pierce, poison]}
    skills: [venom bite]
    recruit_chance: 25

  - id: wisp
    name: a lantern-man
    keywords: [lantern-man, lantern, man, wisp]
    line: A lantern-man bobs a little way off, being helpful.
    description: There is a lantern, and a way of carrying it, and nothing else.
    level: 11
    alignment: -300
    flags: [sentinel, wimpy]
    status: flying
    immune: [fire, poison]
    vulnerable: cold
    attack: {noun: scorch, harm: fire}
    skills: [burning hands, faerie fire]
    recruit_chance: 20
    carries: [marsh-light]

  - id: thatch
    name: a walking thatch
    line: A walking thatch shuffles through the reeds, looking for its house.
    description: It floated off a cottage in the flood and took root. The straw pheasant on its ridge does the steering.
    level: 12
    flags: [sentinel]
    resists: [pierce, bash]
    vulnerable: fire
    attack: {noun: thrash, harm: slash}
    skills: [crush]
    recruit_chance: 20

  - id: drowned
    name: a drowned parishioner
    line: A drowned parishioner rises from a pew, streaming.
    description: The Sunday clothes have lasted better than the wearer. A lot number is tied to one wrist.
    level: 12
    sex: either
    alignment: -350
    flags: [sentinel, aggressive, undead]
    status: dark_vision
    resists: cold
    immune: [drowning, poison, disease]
    vulnerable: holy
    attack: {noun: clutch, harm: cold}
    behaviours: [cast_undead]

  - id: conger
    name: the vestry conger
    keywords: [conger, eel, vestry]
    line: The vestry conger slides out of the sleeve of a surplice, and goes on sliding.
    description: It has lived in the cupboard so long that it has square corners.
    level: 14
    flags: [sentinel, aggressive]
    status: [swimming, dark_vision]
    resists: [bash, drowning]
    attack: {noun: bite, harm: pierce}
    skills: [crush, tail]
    recruit_chance: 10

  - id: bailiff
    name: the Sea's Bailiff
    keywords: [bailiff, sea]
    line: The Sea's Bailiff looks up from the ledger and assigns a lot number.
    description: >-
      Some nine feet of green water stand here in a broadcloth coat, with a small
      flatfish going round where the face would be. There is no malice in it. It
      has a piece of paper.
    level: 15
    challenge: 17
    flags: [sentinel, aggressive]
    status: [dark_vision, detect_invisible]
    resists: [fire, pierce]
    immune: [drowning, poison, disease, charm, summon]
    vulnerable: lightning
    skills: [chill touch, weaken, frost breath]
    wears: [tipstaff, chain, bailiffs-hat]
    carries: [stay]
    chatter:
      - $n turns a page, which dissolves.

items:
  - id: water-butt
    name: a rainwater butt
    keywords: [butt, rainwater, water]
    line: A rainwater butt stands inside the door.
    description: The elver in it is there to show that it is fresh.
    kind: fountain
    flags: [fixed]
    drink: water
  - id: smoked-eel
    name: a smoked eel
    description: It is sold by the foot and can be carried in a scabbard.
    level: 2
    food: 16
  - id: eel-heads
    name: a string of eel heads
    description: They are meant for recruits, who do not mind being looked at by their dinner.
    cost: 1
    weight: 0.2
    food: 2
  - id: rushlight
    name: a bundle of rushlights
    description: They are dipped in eel fat, and can be followed in the dark by nose.
    level: 1
    light: 24
  - id: samphire
    name: a handful of samphire
    line: A handful of samphire is green enough to pick.
    description: It tastes like falling off a boat.
    cost: 1
    food: 3
  - id: fleece
    name: a salty fleece
    description: It is waterproof, windproof and noticeable.
    kind: armour
    wear: about
    level: 3
  - id: salt
    name: a lump of bay salt
    description: It is pink, and has the thread of a screw printed in one side.
    kind: treasure
    level: 2
  - id: pot-helmet
    name: a barnacled helmet
    description: The last occupant has left it very clean.
    kind: armour
    wear: head
    level: 5
  - id: mainspring
    name: a blued mainspring
    keywords: [mainspring, spring, blued]
    description: There is about half a quack left in it.
    kind: treasure
    level: 4
  - id: tusk
    name: a boar's tusk
    keywords: [tusk, dagger]
    description: It has been honed on every alder in the carr.
    level: 8
    weapon: dagger
    bonuses: {damroll: 1}
  - id: plume
    name: a heron's plume
    keywords: [plume, feather]
    description: The court would pay well for it, having run out of everything.
    kind: treasure
    level: 6
  - id: apron
    name: a millwright's apron
    description: Forty years of grease have made it proof against most things, including washing.
    kind: armour
    wear: waist
    level: 8
    bonuses: {moves: 10}
  - id: wings
    name: the miller's wings
    keywords: [wings, miller]
    description: >-
      They are goose quill and umbrella rib, and could not possibly work. A word
      stitched inside the harness, in a very old alphabet, sees to it that they do.
    kind: clothing
    wear: about
    level: 8
    flags: [magical]
    status: flying
  - id: ball-lightning
    name: a ball of tame lightning
    keywords: [ball, lightning, tame]
    description: It floats after its owner, making their hair stand up on that side.
    kind: jewellery
    wear: float
    level: 10
    flags: [glowing, humming, magical]
    bonuses: {mana: 10}
    resists: lightning
  - id: keg
    name: a keg of powder
    description: The broad arrow on it has been made, with two more strokes, into a fish.
    kind: treasure
    level: 7
  - id: pattens
    name: a pair of mud pattens
    description: These boards are tied under the feet, and leave the tracks of a large, square duck.
    kind: armour
    wear: feet
    level: 9
    bonuses: {moves: 15}
  - id: copper-knife
    name: a copper knife
    keywords: [knife, copper, dagger]
    description: It has to be sharpened after every person.
    level: 10
    weapon: dagger
  - id: guernsey
    name: a tarred guernsey
    description: Each village knits its own pattern, so that bodies can be sent home. This one is plain.
    kind: armour
    wear: body
    level: 10
  - id: rammer
    name: a gun rammer
    keywords: [rammer, gun, staff]
    description: It has a block of elm at one end and a sheepskin at the other, for afterwards.
    level: 12
    weapon: staff
    bonuses: {hitroll: 1}
  - id: bronze-sword
    name: a bronze smallsword
    keywords: [smallsword, sword, bronze]
    description: It was cast from the ship's bell, and gives a clear A on a parry.
    level: 13
    weapon: {class: sword, attack: {noun: thrust, harm: pierce}}
    bonuses: {hitroll: 1, damroll: 1}
  - id: captains-coat
    name: a post-captain's coat
    keywords: [coat, captain]
    description: It has a mourning band on the sleeve, for the wearer, and nineteen inside pockets.
    kind: armour
    wear: about
    level: 13
    bonuses: {dexterity: 1}
  - id: chest-key
    name: a copper key
    description: It hangs on a loop of red tape, the last she had any use for.
    kind: key
  - id: chest
    name: the Company's chest
    keywords: [chest, company]
    line: The Company's chest is chained to a ringbolt.
    description: It is teak, bound in copper. A plate on the lid says WIDOWS AND ORPHANS, and under that, APPLY TO THE CAPTAIN.
    flags: [fixed]
    container:
      capacity: 200
      lid: {state: locked, key: chest-key, pick: 35, smash: 60}
  - id: takings
    name: the quarter's takings
    keywords: [takings, coins, gold]
    description: The coins are wrapped singly in felt.
    kind: money
    gold: 250
  - id: pearl
    name: a grey pearl
    description: It formed round a grain of gunpowder, and should not be worn near candles.
    kind: gem
    level: 13
  - id: tureen
    name: a silver soup tureen
    description: It has never been used, and has been wept on.
    kind: treasure
    level: 12
  - id: signet
    name: the Collector's signet ring
    keywords: [signet, ring, collector]
    description: Anything stamped with this has paid its duty. The Customs have been using a button.
    kind: jewellery
    wear: finger
    level: 12
    bonuses: {intelligence: 1, saves: 1}
  - id: marsh-light
    name: a marsh light
    description: It burns for days on nothing, and leans a little towards deep water.
    level: 10
    flags: [glowing, magical]
    light: 120
  - id: penny
    name: the Overy penny
    line: A penny gleams in the mouth of the pipe, where it stuck.
    description: It was paid in good time. Whoever holds it has the rare strength of being in the right.
    kind: treasure
    wear: hold
    level: 14
    flags: [blessed]
    bonuses: {wisdom: 1, saves: 1}
  - id: tipstaff
    name: the Bailiff's tipstaff
    keywords: [tipstaff, bailiff, mace]
    description: It is a yard of narwhal ivory with a crown of black ice, and one touch of it counts as service.
    level: 15
    flags: [magical]
    weapon: {class: mace, flags: [frost]}
    bonuses: {hitroll: 1, damroll: 2}
  - id: chain
    name: a chain of office
    description: Each link is from the cable of a different ship. It hangs heavier at the full moon.
    kind: jewellery
    wear: neck
    level: 15
    flags: [magical]
    bonuses: {constitution: 1, hp: 10}
    resists: drowning
  - id: bailiffs-hat
    name: a streaming black hat
    description: It will never be dry, and the wearer never out of their depth.
    kind: armour
    wear: head
    level: 15
    flags: [magical]
    bonuses: {mana: 10}
    status: swimming
  - id: flute
    name: a whitewashed flute
    keywords: [flute, wand, whitewashed]
    description: It has two notes left in it, and nobody has stayed awake for the second.
    kind: wand
    level: 8
    cost: 20
    magic: {spells: [sleep], charges: 2}
  - id: eye-drops
    name: a bottle of lookout's drops
    keywords: [drops, bottle, potion]
    description: They are swallowed, after which the eyes water so much that nothing can hide in it.
    kind: potion
    level: 10
    magic: {spells: [detect hidden, detect invisible, infravision]}
  - id: cold-toddy
    name: a cold toddy
    keywords: [toddy, cold, potion]
    description: It has been waiting four years for some hot water, and has grown very strong.
    kind: potion
    level: 13
    magic: {spells: [giant strength, cure critical]}
  - id: stay
    name: a stay of execution
    keywords: [stay, execution, scroll]
    description: Read aloud, it halves whatever is about to be done to you, pending appeal.
    kind: scroll
    level: 15
    magic: {spells: [sanctuary]}
