# yaml-language-server: $schema=area.schema.json
# The starting town. Its west exit is written in yard.yaml, its north in marsh.yaml,
# and the way east from the workshop in works.yaml.
name: Slackwater
credits: Fivefold
min_level: 1
max_level: 15
start: square

rooms:
  - id: square
    name: Penny Square
    coach: {name: Slackwater, fare: 5}
    description: >-
      Slackwater's one level piece of ground is paved with ballast from forty
      countries and lit by lamps that the Corporation has forgotten how to turn
      off. A bronze cod spouts into the fountain, beside a <bold>sign</> for
      newcomers. Fore Street runs north, Charter Street east and Capstan Hill
      south to the water. West is the arch of the training ground, and a stair
      winds up into the tide clock.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      north: fore-street
      east: charter-street
      south: capstan-hill
      up: tide-clock
    details:
      - keywords: [sign, newcomers]
        text: |
          <bold>TO PERSONS NEWLY LANDED</>

          WEST   The training ground. Go there first.
          NORTH  Shops, the tinker and the proof works; then the gate and marsh.
          EAST   The five guilds and the chapel.
          SOUTH  The tavern, the pawnbroker, the quays and Her Majesty.

          Type a direction, such as <command>west</>, to walk. Type <command>recall</> to come back here.
          In any other difficulty, type <command>help</>.
      - keywords: [lamps, lamp]
        text: >-
          A wizard lit them for a coronation, on the understanding that he would
          be paid when he came back to put them out.
    items: [fountain]

  - id: tide-clock
    name: Inside the Tide Clock
    description: >-
      Wheels as tall as a cart horse turn behind the dial, which has one hand and
      no hours. Before each ebb an iron arm takes a penny from a hopper and posts
      it into a lead pipe, and shortly afterwards the sea goes out. The town's
      charter hangs by the stair down, where the winder can be reminded of it.
    flags: [no_mob]
    details:
      - keywords: [charter]
        text: >-
          The Sea lets the ground to the Town at a penny a tide, and may re-enter
          on default. The Town has signed with a cross. The other signature is
          still wet.
      - keywords: [hopper, pipe, penny, arm]
        text: >-
          The hopper has three locks. Beside the pipe is the stump of a second,
          labelled OVERY and stopped with a rag.
    mobs: [winder]

  - id: fore-street
    name: Fore Street
    description: >-
      The houses have been adding to their upper floors for so long that
      neighbours across the street now share a curtain rail. Warm air rolls out
      of the bakery to the west and meets the smell of tar from the chandler's to
      the east. Penny Square lies south, and hammering comes from the north.
    terrain: city
    exits:
      north: anvil-street
      east: chandlery
      west: bakery
    details:
      - keywords: [houses, rail, curtain]
        text: >-
          Rates are charged on the ground floor only. One house stands on a plot
          the size of a card table.
    mobs: [porter, cat]

  - id: bakery
    name: Crake's Bakery
    description: >-
      The oven is a ship's boiler, bricked in where it landed. Loaves cool on
      racks by the door east, each pricked with the day it was baked, and move
      down a shelf every morning. The bottom shelf is sold to the Navy.
    flags: [no_mob]
    details:
      - keywords: [oven, boiler]
        text: >-
          A maker's plate guarantees it against bursting. The roof above is a
          good deal newer than the walls.
      - keywords: [racks, shelf, slate]
        text: >-
          Chalked on the rack: <command>list</> to see what there is, <command>buy pie</> to have
          it, <command>eat pie</> outside.
    mobs: [baker]

  - id: chandlery
    name: Oakum and Daughter, Chandlers
    description: >-
      The stock has taken the floor, the walls and most of the ceiling, leaving a
      channel one customer wide that runs west to the street. It is buoyed.
      Lanterns hang in bunches over coils of rope, and a stack of coracles leans
      in the corner like washing-up.
    flags: [no_mob]
    details:
      - keywords: [coracles, stack]
        text: >-
          A ticket says that a boat need only be carried to be of use in deep
          water, and that no complaint has ever been brought back.
    mobs: [chandler]

  - id: anvil-street
    name: Anvil Street
    description: >-
      A weaponsmith on the west side faces an armourer on the east, and each
      window displays the other's work, ruined. The cobbles between them glitter
      with filings. North and south the street is noticeably wider, having been
      built by people who got on.
    terrain: city
    exits:
      north: gate-street
      east: armoury
      west: smithy
    details:
      - keywords: [window, windows]
        text: >-
          To the west, a breastplate with a hole in it. To the east, a sword bent
          like a pot hook. Both relics come from the same wedding.
    mobs: [watchman]

  - id: smithy
    name: Hester Brandt, Edges and Points
    description: >-
      A belt comes up through the floor from a tide wheel and keeps the
      grindstone turning, six hours one way and six the other. Blades are racked
      by length, from oyster knife to boarding pike. The best of them are placed
      to be seen through the door east, from across the street.
    flags: [no_mob]
    details:
      - keywords: [grindstone, belt, stone]
        text: >-
          Regular customers ask for an ebb edge or a flood edge, and will fight
          about which is better.
    mobs: [weaponsmith]

  - id: armoury
    name: Josiah Brandt, Plate and Leather
    description: >-
      Headless wicker customers stand in rows, dressed for the worst. Every
      breastplate carries one round dent, where it was proved with a pistol, and
      the back wall records those that failed. A blind is drawn over the door
      west.
    flags: [no_mob]
    details:
      - keywords: [wall, dent]
        text: >-
          The holes in the plaster are ringed and dated. They stop nine years
          ago, when he learned either to make better plate or to use less powder.
    mobs: [armourer]

  - id: gate-street
    name: Gate Street
    description: >-
      Trades that are liable to go off are kept at this end of town, behind a
      line of fire buckets. The apothecary's coloured bottles glow to the west;
      to the east is a workshop whose roof is held on with hinges. The Marsh Gate
      closes the view north, and the street drops south among the forges.
    terrain: city
    exits:
      north: gate
      east: workshop
      west: apothecary
    details:
      - keywords: [roof, hinges]
        text: It lifts, lets the bang out, and drops back. There is a counter on it, at 214.
      - keywords: [buckets, bucket]
        text: Five are marked WATER, four SAND, and the last RUN.
    mobs: [sweeper]

  - id: apothecary
    name: The Apothecary's Shop
    description: >-
      Three hundred small drawers cover the walls, labelled in a language of the
      owner's invention. A jar of leeches on the counter serves as both stock and
      barometer. Over the door east hangs the stuffed crocodile required by the
      regulations, or at any rate a pike with legs sewn on.
    flags: [no_mob]
    details:
      - keywords: [drawers, directions]
        text: >-
          One label is in plain words. DIRECTIONS: <command>quaff</> a potion, <command>eat</> a pill,
          <command>recite</> a scroll. <command>hold</> a wand and <command>zap</>, or a staff and <command>brandish</>.
      - keywords: [leeches, jar]
        text: They climb before a gale. The fat one also climbs before a visit from the Excise.
      - keywords: [crocodile, pike]
        text: It has passed eleven inspections. The legs were a heron's.
    mobs: [apothecary]

  - id: workshop
    name: The Tinker's Workshop
    description: >-
      Everything here is in pieces, laid out on old newspapers in the order in
      which it came off. Springs, flints and lengths of slow match fill a cabinet
      meant for birds' eggs. A strip of floor is painted white from the bench to
      the door west, and nothing is ever left on it. A sign points east, through
      the back of the shop, to the Proof Works.
    flags: [safe, no_mob]
    details:
      - keywords: [sign]
        text: |
          <bold>TOOLS, PARTS AND SUNDRIES</>
          <command>list</>        shows the stock, and <command>buy picks</> makes a start on it.
          <command>recipes</>     shows what goes with the things that you have.
          Picks and a crowbar open most things. Their use is taught to the east,
          from level 3, where guns and powder are also sold.
          NO DEMONSTRATIONS IN THE SHOP.
      - keywords: [bench, pieces, newspapers]
        text: >-
          A musical box, a wheel lock and a mousetrap have been dismantled rather
          close together. Whatever gets reassembled will be memorable.
    mobs: [tinker]

  - id: gate
    name: The Marsh Gate
    description: >-
      The town wall is eight feet thick and caulked like a hull. Its gate stands
      open to the north, where a causeway sets out over a great deal of nothing,
      and a board under the lamp gives the Corporation's opinion of going there.
      A stable is built into the wall to the east. Gate Street leads south, and
      the turnpike west to the rest of the kingdom.
    terrain: city
    flags: [lit]
    exits:
      east: stable
    details:
      - keywords: [board, opinion]
        text: |
          <bold>OVERY MARSH</>
          Not advised below level 3. Take food, water and a light.
          As far as the sluice, nothing will start a fight.
          The channel wants a boat. The hulk and the far bank want friends.
          The Corporation does not send out for bodies.
      - keywords: [wall, gate]
        text: The gate has no bar against men, only a leather seal along the bottom.
    mobs: [gatekeeper]

  - id: stable
    name: The Gate Stable
    description: >-
      No horse has been hired here since the road north stopped going anywhere.
      The stalls have been divided, and divided again, for a smaller class of
      animal, though the brass name plates have been left up. Straw drifts out
      west under the gate arch, past a sign about boarders.
    flags: [no_mob, stable]
    details:
      - keywords: [sign, boarders]
        text: |
          <bold>RECRUITS TAKEN AT LIVERY</>
          <command>stable goat</>     boards one, for a single fee by its level. It is kept fed.
          <command>unstable goat</>   has it led out again, for nothing.
          <command>buy mash</>        feeds those that you take with you.
          Any number, any length of time, any number of legs.
      - keywords: [plates, stalls, plate]
        text: >-
          THUNDERER is a ferret. A card below says that <command>list</> gives the
          prices, and <command>buy ferret</> is final.
    mobs: [ostler]
    pets: [terrier, ferret, gosling]

  - id: charter-street
    name: Charter Street
    description: >-
      Lawyers and marine insurers keep their plates polished along this street,
      which runs from the square in the west to the guilds in the east. Bunting
      for the Queen's one-day visit has been up for eleven weeks and is all one
      colour now. A gap between two offices leads south, smelling of fish, and an
      iron stair goes up to the bank. Area steps lead down to the Charter Office.
    terrain: city
    exits:
      east: guild-row
      south: squeeze
      up: bank
    details:
      - keywords: [plates, plate]
        text: >-
          Scrimp and Lovage insure against fire, wreck and piracy. Next door,
          Lovage and Scrimp dispute the claims.
      - keywords: [bunting]
        text: It cannot come down until she leaves. Sparrows have raised a family in WELCOME.
    mobs: [clerk]

  - id: bank
    name: The Slackwater Savings Bank
    description: >-
      The bank has read the town's lease, and keeps to the top floor. Its vault is
      copper-bottomed and stands on a slipway, with the manager's hat and
      sandwiches already aboard. Clerks weigh coin behind a brass grille, under a
      <bold>sign</> giving the terms. The stair leads down to Charter Street.
    flags: [safe, no_mob, bank]
    details:
      - keywords: [sign, terms]
        text: |
          <bold>TERMS OF BUSINESS</>
          <command>deposit 50</>     or <command>deposit all</>, leaves gold with us.
          <command>withdraw 50</>    has it back, and no hard feelings.
          <command>balance</>        may be asked from anywhere.
          The Bank makes no charge and takes no interest, in you or otherwise.
          Accounts are not affected by the death of the holder.
      - keywords: [vault, slipway]
        text: It is launched every Lady Day for practice, and has twice beaten the lifeboat.
    mobs: [teller]

  - id: guild-row
    name: Guild Row
    description: >-
      The Warriors' Guild, to the north, has a door of studded oak flanked by two
      captured cannon. The martial artists, to the south, have a bead curtain,
      and have been burgled exactly as often. The row continues east to Candle
      Court and west towards the square.
    terrain: city
    exits:
      north: warrior-guild
      east: candle-court
      south: martial-guild
    details:
      - keywords: [cannon]
        text: Both bear the royal arms. The guild prefers not to say which side it was on.
    mobs: [watchman]

  - id: warrior-guild
    name: The Warriors' Guild
    description: >-
      The hall is floored with planks from a gun deck, painted red for the usual
      reason. An oak post in the middle has been hacked to the shape of an apple
      core. By the door south, the roll of past masters gives each one's dates
      and mistake.
    flags: [safe, no_mob]
    details:
      - keywords: [roll, masters]
        text: >-
          Aldous Finn, looked round. Maud Garrity, thought it was not loaded. Big
          Tom Sallow, oysters.
    mobs: [warrior-master]

  - id: martial-guild
    name: The Martial Artists' Guild
    description: >-
      The school was founded by a ship's cook who was forbidden knives. Its floor
      is a hatch cover slung on four chains, so that pupils may learn to stand
      before they try anything ambitious. Shoes wait in pairs by the curtain to
      the north.
    flags: [safe, no_mob]
    details:
      - keywords: [floor, hatch, chains]
        text: A full cup of tea stands at one corner. It is the examination.
    mobs: [martial-master]

  - id: candle-court
    name: Candle Court
    description: >-
      The Mages' Guild on the north side and the Clerics' on the south have been
      disputing the ownership of this yard for two centuries. Rain falls on one
      half at a time. A brass line in the paving marks the truce, and the public
      may walk along it, west to Guild Row or east to the churchyard.
    terrain: city
    exits:
      north: mage-guild
      east: churchyard
      south: cleric-guild
    details:
      - keywords: [line, brass, paving]
        text: It bends round a drain that neither party wants.
    mobs: [cat]

  - id: mage-guild
    name: The Mages' Guild
    description: >-
      The books are chained to the desks, and some of the chains are taut. Since
      gunpowder took over the coarser end of the business the guild has let its
      tower, and teaches in this one room, which is rather longer than the
      building. The door south is the only one of the five that is not painted on.
    flags: [safe, no_mob]
    details:
      - keywords: [books, chains, desks]
        text: A treatise on migration has worn a groove in its desk, pointing south.
    mobs: [mage-master]

  - id: cleric-guild
    name: The Clerics' Guild
    description: >-
      This is the working side of religion, and looks like a lifeboat station.
      Oilskin vestments hang on numbered pegs by the door north, each above a
      packed bag and a mace. A slate lists the calls outstanding.
    flags: [safe, no_mob]
    details:
      - keywords: [slate, calls]
        text: >-
          Mrs Pugh, leg. Mr Pugh, remorse. Thing in well, Fore Street, second
          visit, take the big book.
    mobs: [cleric-master]

  - id: churchyard
    name: The Churchyard
    description: >-
      Most of the stones here stand over nobody, and give a latitude instead of a
      text. The chapel is to the north, roofed with an upturned hull, and Candle
      Court lies west. Against the east wall leans a Lost Property Office that
      everyone knows to be the Thieves' Guild.
    terrain: city
    exits:
      north: chapel
      east: thief-guild
    details:
      - keywords: [stones, stone]
        text: >-
          Captain Amos Reeve has three, put up by three widows, who take turns
          with the shears.
    mobs: [widow]

  - id: thief-guild
    name: The Thieves' Guild
    description: >-
      Umbrellas, watches and a font are shelved behind the counter, all neatly
      ticketed, some with next week's date. Further in stand a wall of practice
      locks and a tailor's dummy sewn all over with bells. The door west has the
      best-oiled hinges in the kingdom.
    flags: [safe, no_mob]
    details:
      - keywords: [dummy, bells]
        text: Some promising student has stolen the clappers.
    mobs: [thief-master]

  - id: chapel
    name: The Chapel of the Safe Return
    description: >-
      The roof was a herring buss, and still drips a little at spring tides.
      Model ships hang from its ribs, each given by someone who promised a real
      one at the time. The porch is to the south, and a ramp, worn by small
      wheels, goes down beside the font's empty plinth.
    flags: [safe, no_mob]
    heal_bonus: 25
    mana_bonus: 25
    exits:
      down: morgue
    details:
      - keywords: [ships, model, models]
        text: They swing together to face the weather, some hours before it comes.
      - keywords: [plinth, font]
        text: A note says that enquiries have been made at the Lost Property Office.
    mobs: [chaplain]

  - id: morgue
    name: The Morgue
    description: >-
      Six slate tables stand in a vault kept cold by the same ice merchant who
      serves the fish market. So many of the customers come back for their things
      that a counter has been put in, with a bell. The ramp leads up to the
      chapel.
    flags: [safe, no_mob, morgue]
    details:
      - keywords: [counter, bell]
        text: >-
          A card reads: EFFECTS RELEASED TO THE DECEASED ONLY, IN PERSON, ON
          PAYMENT.
    mobs: [attendant]

  - id: squeeze
    name: The Squeeze
    description: >-
      This alley is a legal error, two feet wide, left between properties that
      each thought the other had it. The walls are polished at hip height from
      Charter Street in the north to the fish market in the south. Halfway along,
      a niche has been cut for losers of arguments.
    terrain: city
    exits:
      south: fish-market
    details:
      - keywords: [niche]
        text: >-
          Someone with time to spare has scratched: THE BISHOP'S BIG CASK NEVER
          RUNS DRY AND NEVER RUNS.
    mobs: [urchin]

  - id: capstan-hill
    name: Capstan Hill
    description: >-
      The hill falls south from the square to the quay so steeply that carts are
      wound up it on a cable. A handrail has been fitted on the west side,
      starting at the door of the Pickled Bishop. It ends, after some thought,
      just short of the water.
    terrain: city
    exits:
      south: quay
      west: tavern
    details:
      - keywords: [cable, capstan]
        text: The tariff is a penny a cart, or twopence to be told when the cable was last changed.
    mobs: [sailor]

  - id: tavern
    name: The Pickled Bishop
    description: >-
      The house is named for a prelate who died abroad and was shipped home in
      brandy, arriving dry. Its tables have rims, for the comfort of men just
      ashore, and the ceiling is the colour of a kipper. Stairs go up to the beds,
      a trapdoor down to the cellar, and the street door east.
    flags: [no_mob]
    exits:
      up: loft
      down: {to: cellar, door: trapdoor}
    details:
      - keywords: [ceiling]
        text: A ring of clean plaster shows where a pistol settled a question about cribbage.
      - keywords: [tables, table]
        text: Each has a chart of some battle drawn on it in beer, and they are all the same battle.
    mobs: [landlady, fiddler]

  - id: loft
    name: Upstairs at the Bishop
    description: >-
      The tavern chimney passes through this room and keeps it as warm as a
      pocket. Everything in it came out of the stern cabin of an admiral who
      believed in being comfortable, up to and including the wreck. The talk from
      down the stairs arrives with the words worn off.
    flags: [safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    details:
      - keywords: [chimney]
        text: House rules are pinned to it. No boots in the bed, no powder on the hob, no dying.
    items: [bed, armchair]

  - id: cellar
    name: The Bishop's Cellar
    description: >-
      Barrels lie in rows on wet brick, chained down so that they stay in order
      when the tide gets in. A ladder goes up to the trapdoor. One enormous cask
      is set into the east wall, and it alone has no stain under its tap.
    flags: [dark]
    exits:
      east:
        to: snug
        door: {name: cask, flags: [secret]}
    details:
      - keywords: [cask, tap]
        text: >-
          The tap is solid wood and worn like a door handle. A cask with hinges
          is a cask that one might <command>open</>.
    mobs: [{mob: cellar-rat, count: 2}]

  - id: snug
    name: The Other Cellar
    description: >-
      This room appears on no plan and is much the best kept in the building.
      Tea, lace and small kegs are shelved under a shaded lamp, all still wearing
      the seals of the Queen's bonded store. The only way out is west, through
      the back of the cask.
    flags: [lit, no_mob]
    details:
      - keywords: [kegs, seals, tea, lace]
        text: >-
          The kegs are stencilled FORBEARANCE and have marsh mud in the hoops.
          They seem to have been seized and recovered several times each.
    mobs: [runner]

  - id: quay
    name: The Town Quay
    description: >-
      Twice a day this is a harbour, and twice a day a field with ships in it.
      The bollards are old guns, sunk muzzle down. Capstan Hill climbs north and
      weedy steps drop south to the Hard; the fish market is east, and three
      brass balls hang to the west, where a sailor sees them first.
    terrain: city
    exits:
      east: fish-market
      south: hard
      west: pawnshop
    details:
      - keywords: [bollards, guns, bollard]
        text: The third from the end is painted red. Nobody is certain that it was unloaded.
    mobs: [watchman, {mob: gull, count: 2}]

  - id: pawnshop
    name: Uncle Mordaunt's
    description: >-
      Sextants, concertinas and wooden legs are hung up by the voyage, with the
      overdue ships at the back. The counter has a brass grille and a pair of
      scales that leans, very slightly, towards the management. Customers leave
      by the door east, generally colder.
    flags: [no_mob]
    details:
      - keywords: [grille, counter, scales]
        text: >-
          A card is wired to the grille. ALMOST ANYTHING BOUGHT. Ask its
          <command>value</>, take a moment, then <command>sell</>.
    mobs: [pawnbroker]

  - id: hard
    name: The Hard
    description: >-
      A tongue of shingle runs out from the steps to the north, never quite dry
      and never more than knee deep. Off the end of it the royal yacht Punctual
      sits bolt upright on a mudbank, with every flag flying. A lead pipe from the
      town discharges here, with a clink.
    terrain: shallows
    details:
      - keywords: [yacht, punctual, mudbank]
        text: >-
          She took the ground at the top of the year's highest tide. Samphire has
          come up round the rudder, and a marine has been posted to guard it.
      - keywords: [pipe]
        text: Every child in town has waited here with a sieve. No penny has ever reached it.
    mobs: [gull]
    items: [bottle]

  - id: fish-market
    name: The Fish Market
    description: >-
      Stone slabs slope to a gutter under a roof with no walls. The catch is sold
      by a falling clock, from five in the morning until about three, and
      anything that speaks is put back. The quays run east and west, and a crack
      between the buildings leads north.
    terrain: city
    exits:
      east: customs-quay
    details:
      - keywords: [clock]
        text: Its hand sweeps down through the prices until somebody sneezes.
      - keywords: [slabs, gutter]
        text: Scales have worked so far into the stone that it shines like a wet salmon.
    mobs: [fishwife, cat]

  - id: customs-quay
    name: Customs Quay
    description: >-
      A treadwheel crane stands over the berth where the Queen came ashore for an
      hour. The red carpet is still down, and has begun to grow mussels at the
      seaward end. It leads east into the Customs House; the fish market, to the
      west, has been asked to be quieter.
    terrain: city
    exits:
      east: customs-house
    details:
      - keywords: [crane, treadwheel]
        text: Crates of state papers hang from it, waiting for someone to decide what duty they pay.
    mobs: [courtier]

  - id: customs-house
    name: The Long Room
    description: >-
      The Customs occupy one side of a mahogany counter and the government of the
      realm, for the present, the other. Ambassadors queue with men declaring
      onions. A staircase goes up to the Queen, an iron door east guards the
      bonded store, and the quay is west.
    flags: [no_mob]
    exits:
      up: audience
      east:
        to: bond
        door: {name: iron door, state: locked, key: bond-key}
    details:
      - keywords: [counter, hook]
        text: >-
          Behind it is a hook labelled BOND, with nothing on it. A memorandum
          asks whoever took the key to the Pickled Bishop to try to remember.
    mobs: [tidewaiter]

  - id: bond
    name: The Bonded Store
    description: >-
      Seized goods are held here until the duty is paid, or until about Thursday.
      The shelves carry a complete set of labels and a series of clean rectangles
      in the dust. What little remains has been pushed near the door west, ready
      for collection.
    flags: [no_mob]
    details:
      - keywords: [labels, shelves]
        text: Tea, lace, powder, powder, one mermaid (disputed), powder.
    items:
      - item: crate
        contains: [spyglass, tea]

  - id: audience
    name: The Audience Room
    description: >-
      Until lately this was where the Customs weighed tobacco. The throne is the
      Collector's chair, raised on four volumes of the tariff and turned to the
      window, which commands a view of the royal yacht. Petitioners are expected
      to go down the stairs backwards, and a mattress has been put at the bottom.
    flags: [safe, no_mob]
    details:
      - keywords: [window, view]
        text: A tide table is tucked into the sash. It has been corrected in red ink, and initialled.
      - keywords: [throne, chair, tariff]
        text: One leg rests on Spirits to Tallow, which is thinner, so that the monarchy rocks.
    mobs: [queen]

mobs:
  # Shopkeepers.
  - id: baker
    name: Mrs Crake the baker
    keywords: [baker, crake]
    line: Mrs Crake the baker is knocking the wind out of some dough.
    description: She is floured to the shoulder and has not been asleep at night since she was twelve.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n raps a loaf, listens, and demotes it one shelf.
      - $n says 'It is mutton if it says mutton.'
    shop:
      sells: [loaf, bun, pie, biscuit]
      buys: [food]

  - id: chandler
    name: Miss Oakum the chandler
    keywords: [chandler, oakum]
    line: Miss Oakum the chandler looks out from between two coils of rope.
    description: She is the Daughter, and seventy. Her father is believed to be somewhere towards the back.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n reaches behind her without looking and finds the very thing.
      - $n says 'People never think they will want a light until it is dark.'
    shop:
      sells: [link, lantern, storm-lantern, ditty-bag, kitbag, waterskin, coracle, chart]
      buys: [light, container, drink, boat, map]

  - id: weaponsmith
    name: Hester Brandt the weaponsmith
    keywords: [weaponsmith, smith, hester, brandt]
    line: Hester Brandt the weaponsmith sights along a blade at the shop opposite.
    description: Her left forearm is shaved bare from testing edges. She kept the name because it was on the sign.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n says 'Under the arm. He never could do armpits.'
      - $n drops a hair across a cutlass and frowns at both halves.
    shop:
      sells: [oyster-knife, belaying-pin, hanger, boathook, ash-staff, hatchet, rope-end, dirk, cutlass,
              caulking-mallet, sounding-lead, ironshod-staff, boarding-axe, boarding-pike, stiletto,
              gunners-maul, backsword]
      buys: [weapon]

  - id: armourer
    name: Josiah Brandt the armourer
    keywords: [armourer, josiah, brandt]
    line: Josiah Brandt the armourer is tapping a dent out of something.
    description: A mild, padded man, who wears a gorget to meals. He has never felt safer than since the divorce.
    level: 30
    sex: male
    flags: [sentinel]
    chatter:
      - $n lifts a corner of the blind, and adds another rivet.
      - $n says 'Anyone can make a hole in a thing. Where is the art in that?'
    shop:
      sells: [tarred-hat, trousers, deck-shoes, palms, neckcloth, belt, sleeves, buckler, boat-cloak,
              wrist-strap, thumb-ring, buff-coat, sea-boots, parrying-iron, gorget, morion, gauntlets,
              tassets, gyroscope, vambraces, targe, cuirass]
      buys: [armour, clothing]

  - id: landlady
    name: the landlady
    line: The landlady stands behind the bar with her arms folded.
    description: She can tell what a customer has in his pocket from the way he shuts the door.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n stamps twice on the floor, and something below stops rolling.
      - $n says 'Beds are upstairs. The cellar is rats, and only rats.'
    shop:
      sells: [small-beer, stout, rum, brandy]
      buys: [drink]

  - id: pawnbroker
    name: Uncle Mordaunt the pawnbroker
    keywords: [pawnbroker, uncle, mordaunt]
    line: Uncle Mordaunt the pawnbroker waits behind his grille.
    description: Nothing he is wearing was made for him, and all of it is a little better than he needs.
    level: 30
    sex: male
    flags: [sentinel]
    chatter:
      - $n winds a watch that is not his.
      - $n reads the shipping losses and moves a concertina into the window.
    shop:
      sells: [wooden-leg, wedding-ring]
      buys: [other, light, weapon, armour, clothing, container, drink, food, boat, potion, pill, scroll,
             wand, staff, furniture, treasure, gem, jewellery, map]

  - id: apothecary
    name: the apothecary
    line: The apothecary is weighing out something very small.
    description: He tries everything on himself first, and is in perfect health but slightly green.
    level: 30
    sex: male
    flags: [sentinel]
    chatter:
      - $n takes his own pulse and writes down a second opinion.
      - $n says 'If it tasted nice, how would you know it was working?'
    shop:
      sells: [cordial, black-draught, antidote, volatile, iron-pill, liver-pill, label-scroll, homing-scroll,
              knock-scroll, lancet, ward-staff, lozenge, ginger, lime]
      buys: [potion, pill, scroll, wand, staff, food]

  - id: fishwife
    name: a fishwife
    line: A fishwife is gutting herring without looking at them.
    description: She has been used as a fog signal, and was paid the proper rate.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n says 'Fresh? It has an appointment this afternoon.'
      - $n flicks a fish head over her shoulder. It does not reach the ground.
    shop:
      sells: [kipper, whelks]
      buys: [food]
      opens: 5
      closes: 14

  # Those with an office.
  - id: tinker
    name: the tinker
    line: The tinker is bent over the bench with a screw between her lips.
    description: She has eight fingers, no eyebrows and a clear idea of what went wrong each time.
    level: 30
    sex: female
    flags: [sentinel, protected]
    chatter:
      - $n finishes a repair and puts the leftover parts in a jar with the others.
      - $n says 'If you hear it stop ticking, do mention it.'
    shop:
      sells: [works:picks, works:crowbar, works:repair-kit, works:transmitter, works:rod, works:extender,
              works:tube, works:wires, works:whetstone, works:file, works:dubbin, works:nails, works:poppy,
              works:vitriol, works:coil]
      buys: [tool, part]

  - id: ostler
    name: the ostler
    line: The ostler is grooming something with a toothbrush.
    description: Bow-legged from a career that has left him, he still gives the height of a ferret in hands.
    level: 30
    sex: male
    flags: [sentinel, protected]
    chatter:
      - $n says 'Never walk behind a gosling.'
      - $n hisses soothingly through his teeth, and is hissed at.
    shop:
      sells: [yard:mash]
      sell_percent: 100

  - id: attendant
    name: the morgue attendant
    line: The morgue attendant sits at the counter in mittens, tying labels.
    description: He is a cheerful man who never forgets a face, although he is better at feet.
    level: 30
    sex: male
    flags: [sentinel, protected]
    chatter:
      - $n says 'We get a lot of regulars.'
      - $n takes his sandwiches off the end table, in case it is wanted.

  - id: teller
    name: the bank teller
    line: The bank teller peers through the grille, in a collar and a cork jacket.
    description: She can tell a clipped coin by ear, and a clipped customer by the way he says good morning.
    level: 30
    sex: female
    flags: [sentinel, protected]
    chatter:
      - $n says 'They say you can't take it with you. We find that you can leave it here.'
      - $n bites a coin, thinks, and enters the flavour in a ledger.

  - id: chaplain
    name: the chaplain
    line: The chaplain is moving a bucket under a new drip.
    description: She was a ship's surgeon until she noticed which of her two methods was getting the results.
    level: 30
    sex: female
    alignment: 750
    flags: [sentinel, protected, healer]
    chatter:
      - $n threads a needle, and says grace over it.
      - $n says 'Sit down before you fall down. The floor has just been done.'

  - id: queen
    name: the Queen
    line: The Queen is here, governing, with one eye on the tide.
    description: >-
      A small, square woman of sixty, in sea boots and the second-best crown. She
      came to open a lighthouse. She has since read the town's accounts, for want
      of anything else, and several people have emigrated.
    level: 60
    sex: female
    alignment: 500
    flags: [sentinel, protected]
    questioner:
      question: $n says 'You have come by the quay. Our yacht has begun to lift, has she not?'
      wisdom: 70
      leadership: 50
      hours: 168
      truth:
        message: $n says 'No. We thought not. You are the first to say so, and may have a bun.'
        item: bun
        experience: 100
      believed:
        message: $n says 'We knew it!' She sends for her hat, and confers the nearest honour on $N.
        item: order
        experience: 300
      exposed:
        message: $n says 'We have a window.' Two marines take $N for a closer look, and charge for it.
        gold: -15
        room: hard
    chatter:
      - $n signs a treaty, blots it, and asks what the water is doing.
      - $n says 'We are not aground. We are in residence.'
      - $n says 'We had a powder hulk once. We should like to know who is living in it.'

  - id: winder
    name: the clock winder
    line: The clock winder is counting pennies into stacks of fourteen.
    description: He has not had a whole night's sleep or a day's holiday in thirty years, and lives on the top floor.
    level: 20
    sex: male
    flags: [sentinel, protected]
    chatter:
      - $n bites a penny, thinks who it is for, and wipes it.
      - $n says 'Overy missed one. Just the one. Lovely church, it had.'

  # Guild masters.
  - id: warrior-master
    name: Major Thrale
    keywords: [major, thrale, guildmaster, master]
    line: Major Thrale, master of the guild, is leaning on a sword with a notch in it.
    description: About four fifths of her came back from the wars. She has left a space on the roll and is being careful.
    level: 40
    sex: female
    flags: [sentinel, protected, teacher, trainer]
    chatter:
      - $n says 'A pistol is one opinion. A sword is a conversation.'
      - $n hits the post without warning, to keep it honest.

  - id: martial-master
    name: Cook Anselm
    keywords: [cook, anselm, guildmaster, master]
    line: Cook Anselm, master of the guild, stands on one leg, shelling peas.
    description: The ninth to hold the title, he is stout and sleepy, and the floor does not move under him at all.
    level: 40
    sex: male
    flags: [sentinel, protected, teacher, trainer]
    chatter:
      - $n dices a turnip with the edge of his hand.
      - $n says 'First the feet. In a year or so, the other things.'

  - id: mage-master
    name: Doctor Quill
    keywords: [doctor, quill, guildmaster, master]
    line: Doctor Quill, master of the guild, is marking essays with a small flame.
    description: Her shadow is at the next desk, getting on with the accounts.
    level: 40
    sex: female
    flags: [sentinel, protected, teacher, trainer]
    chatter:
      - $n says 'Powder is all very well until it rains.'
      - $n says 'Bless you' and waits. In the court outside, somebody sneezes.

  - id: cleric-master
    name: Canon Bray
    keywords: [canon, bray, guildmaster, master]
    line: Canon Bray, master of the guild, is greasing his boots.
    description: He has a boxer's nose and addresses heaven as one would a harbour pilot, loudly and with bearings.
    level: 40
    sex: male
    alignment: 750
    flags: [sentinel, protected, teacher, trainer]
    chatter:
      - $n times a blessing against a watch and is not satisfied.
      - $n says 'Stop the bleeding, then ask what they believe.'

  - id: thief-master
    name: Mr Nobbs
    keywords: [nobbs, guildmaster, master]
    line: Mr Nobbs, master of the guild, turns out to have been here all along.
    description: Witnesses agree that he is of medium height, unless that was somebody else.
    level: 40
    sex: male
    flags: [sentinel, protected, teacher, trainer]
    chatter:
      - $n writes out a ticket for a hat that is just going past outside.
      - $n says 'Everything is lost property. It is a question of when.'

  # The streets.
  - id: watchman
    name: a watchman
    keywords: [watchman, watch, guard]
    line: A watchman is proceeding along here.
    description: His coat is the Corporation's and his pace is his own. He has never been seen to run, or known to need to.
    level: 15
    sex: male
    alignment: 500
    flags: [stays_outdoors]
    assists: guard
    wears: [truncheon]
    chatter:
      - $n calls the state of the tide, and adds that all is fairly well.
      - $n tries a door handle and seems let down.

  - id: gatekeeper
    name: the gatekeeper
    keywords: [gatekeeper, keeper, guard]
    line: The gatekeeper stands under the arch with a piece of chalk.
    description: She makes a stroke for everyone who goes out and crosses it when they return. The wall looks like a fence.
    level: 15
    sex: female
    alignment: 500
    flags: [sentinel]
    assists: guard
    wears: [truncheon]
    chatter:
      - $n says 'Read the board. I am tired of saying I told them so to the relatives.'

  - id: tidewaiter
    name: a customs officer
    line: A customs officer is prodding a diplomatic bag with a rod.
    description: He has assessed the crown as a hat, and is waiting for the right moment to bring it up.
    level: 12
    sex: male
    alignment: 250
    flags: [sentinel]
    chatter:
      - $n pats his pockets one after another, and glances at the iron door.
      - $n stamps something, on general grounds.

  - id: sweeper
    name: a crossing sweeper
    line: A crossing sweeper is going along with her eyes on the ground.
    description: Whatever touches the cobbles is hers by ancient right. She is said to own two houses.
    level: 4
    sex: female
    flags: [scavenger, stays_outdoors]
    chatter:
      - $n holds a button up to the light and prices it.

  - id: urchin
    name: a mudlark
    line: A mudlark loiters here, grey to the thighs.
    description: He is anywhere between fifteen and fifty under the silt, and clinks when he walks.
    level: 3
    sex: male
    flags: [scavenger, wimpy, stays_outdoors]
    chatter:
      - $n says 'Are you going to be wanting those boots long?'

  - id: porter
    name: a porter
    line: A porter goes by under a sea chest.
    description: Years of loads have given him a flat place on top, where he keeps his lunch between jobs.
    level: 6
    sex: male
    flags: [stays_outdoors]
    chatter:
      - $n asks the way to an address that fell into the harbour last spring.

  - id: clerk
    name: an insurance clerk
    line: An insurance clerk picks his way along, avoiding ladders.
    description: He knows the odds on everything, and it has ruined his digestion.
    level: 3
    sex: male
    flags: [wimpy, stays_outdoors]
    chatter:
      - $n glances at a chimney pot and raises somebody's premium.

  - id: widow
    name: one of the Mrs Reeves
    keywords: [widow, reeve, reeves, mrs]
    line: One of the Mrs Reeves is here with a pair of shears.
    description: Black suits her. She met the other two at the funeral and has never had such good friends.
    level: 4
    sex: female
    alignment: 350
    flags: [sentinel]
    chatter:
      - $n says 'At least now we all know where he is, to within a few miles.'

  - id: sailor
    name: a paid-off sailor
    line: A paid-off sailor is tacking up the street.
    description: He had two years' wages on Monday, and has a parrot's cage to show for it.
    level: 7
    sex: male
    flags: [stays_outdoors]
    chatter:
      - $n braces for a wave that does not come, and sits down.

  - id: courtier
    name: a stranded courtier
    line: A stranded courtier stands here, holding his hem clear of things.
    description: He packed for an afternoon. The lace has been turned twice and the stockings are partly ink.
    level: 5
    sex: male
    flags: [wimpy, stays_outdoors]
    chatter:
      - $n asks whether there is anything to do here in the evenings, and dreads the answer.

  - id: fiddler
    name: a fiddler
    line: A fiddler has the seat nearest the fire.
    description: He learned his trade on top of a capstan, and still revolves slowly during the longer tunes.
    level: 5
    sex: male
    flags: [sentinel]
    chatter:
      - $n plays something loud, just as a rumbling starts under the floor.
      - $n sings of the miller of Overy, who built a pair of wings and left them upstairs.

  - id: runner
    name: a brandy runner
    keywords: [runner, brandy, smuggler]
    line: A brandy runner sits on a keg, doing the books.
    description: She has a clerk's cuffs and a docker's shoulders. A key with a Customs label hangs at her belt.
    level: 5
    sex: female
    alignment: -350
    flags: [sentinel]
    wears: [oyster-knife]
    carries: [bond-key]
    chatter:
      - $n says 'If you are looking for the privy, you have been very thorough.'

  - id: cat
    name: a harbour cat
    line: A harbour cat is sitting where it is most in the way.
    description: It has one and a half ears, and a different name at each of six back doors.
    level: 2
    race: cat
    flags: [wimpy, stays_outdoors]
    attack: {noun: claw, harm: slash}
    chatter:
      - $n stares at an empty doorway until it becomes worrying.

  - id: gull
    name: a herring gull
    line: A herring gull is walking about as if it held the lease.
    description: It has a yellow eye and a red spot on its beak, and has not been to sea in years.
    level: 1
    race: bird
    flags: [wimpy, stays_outdoors]
    attack: {noun: peck, harm: pierce}

  - id: cellar-rat
    name: a beery rat
    line: A beery rat lies under a spigot with its mouth open.
    description: It is sleek, unsteady and prepared to fight anyone.
    level: 3
    race: rat
    flags: [sentinel]
    attack: {noun: bite, harm: pierce}

  # Pets.
  - id: terrier
    name: a ship's terrier
    keywords: [terrier, dog]
    line: A ship's terrier stands here, vibrating.
    description: It is eleven inches high and has not been told.
    level: 3
    race: dog
    flags: [pet]
    attack: {noun: bite, harm: pierce}

  - id: ferret
    name: a ferret
    line: A ferret is pouring itself along the ground.
    description: It was bred to carry a line through the bore of a cannon, and smells of the work.
    level: 2
    race: ferret
    flags: [pet]
    attack: {noun: bite, harm: pierce}

  - id: gosling
    name: a guard gosling
    line: A guard gosling is on duty here.
    description: So far it is mostly fluff, but the malice has come through.
    level: 1
    race: bird
    flags: [pet]
    attack: {noun: peck, harm: pierce}

items:
  # Starting gear costs 1, so that making characters is no source of gold.
  - id: practice-sword
    name: a practice sword
    description: It has been issued so many times that the grip fits everybody a little.
    level: 1
    cost: 1
    weapon: sword
  - id: practice-dagger
    name: a practice dagger
    description: The point was filed off for safety, and has been filed on again.
    level: 1
    cost: 1
    weapon: dagger
  - id: practice-mace
    name: a practice mace
    description: Nobody has found a way to make a mace harmless, so it is merely small.
    level: 1
    cost: 1
    weapon: mace
  - id: practice-staff
    name: a practice staff
    description: One end still shows where the broom was.
    level: 1
    cost: 1
    weapon: staff
  - id: jerkin
    name: a canvas jerkin
    description: It was cut from a condemned topsail, and has part of a large 7 on the back.
    kind: armour
    wear: body
    level: 1
    cost: 1
  - id: lantern
    name: a tin lantern
    description: Its horn panes give five days of light the colour of weak tea.
    level: 1
    cost: 1
    light: 120
  - id: loaf
    name: a loaf of bread
    keywords: [loaf, bread]
    description: It is brown, dense and pricked with a recent date.
    level: 1
    cost: 1
    food: 12
  - id: waterskin
    name: a waterskin
    keywords: [waterskin, skin, water]
    description: Whatever goes in comes out tasting faintly of goat.
    level: 1
    cost: 1
    drink: {liquid: water, capacity: 12}

  # Fixtures and finds.
  - id: fountain
    name: the cod fountain
    line: Fresh water pours from the mouth of the cod fountain.
    description: The cod wears an alderman's chain. It is said to be a good likeness.
    kind: fountain
    flags: [fixed]
    drink: water
  - id: bed
    name: a feather bed
    line: A feather bed hangs from the beams in gimbals.
    description: It would stay level if the house turned over.
    flags: [fixed]
    furniture: {seats: 2, heal_bonus: 50, mana_bonus: 25}
  - id: armchair
    name: a leather armchair
    keywords: [armchair, chair, leather]
    line: A leather armchair is drawn up to the chimney.
    description: It floated ashore with the admiral in it, and keeps his shape.
    flags: [fixed]
    furniture: {seats: 1, heal_bonus: 25, mana_bonus: 50}
  - id: bond-key
    name: a labelled key
    keywords: [key, labelled, bond]
    description: The label reads H.M. CUSTOMS, BONDED STORE. NOT TO BE TAKEN TO THE PUB.
    kind: key
  - id: crate
    name: a seized crate
    line: A seized crate stands by the door, its nails already drawn.
    description: It is marked HYMN BOOKS, KEEP AWAY FROM FLAME.
    flags: [fixed]
    container: {capacity: 100, lid: closed}
  - id: spyglass
    name: a night spyglass
    description: Warm things show in it as smudges, upside down.
    kind: treasure
    wear: hold
    level: 5
    status: infravision
  - id: tea
    name: a brick of tea
    description: It has crossed the Customs counter so often that the corners are round.
    kind: treasure
    level: 4
  - id: bottle
    name: a corked bottle
    line: A corked bottle nudges the shingle, with a paper inside.
    description: The paper can be read through the glass. It says, 'Yours of the 9th received. No.'
    kind: trash
  - id: order
    name: the Order of the Rising Tide
    keywords: [order, rising, tide]
    description: It is given for good news, and has no second-hand value, everyone knowing how it is got.
    kind: jewellery
    wear: neck
    level: 5
    cost: 1
    bonuses: {hp: 5, saves: 1}
  - id: truncheon
    name: a Corporation truncheon
    description: The town arms are carved on the end in reverse, so that they come out right on the suspect.
    level: 12
    weapon: mace

  # The apothecary's.
  - id: cordial
    name: a pink cordial
    keywords: [cordial, pink, potion]
    description: It closes small wounds, apparently out of embarrassment.
    kind: potion
    level: 3
    cost: 6
    magic: {spells: [cure light]}
  - id: black-draught
    name: a black draught
    keywords: [draught, black, potion]
    description: It mends deep wounds. Patients get better rather than face a second.
    kind: potion
    level: 8
    cost: 18
    magic: {spells: [cure serious]}
  - id: antidote
    name: a general antidote
    keywords: [antidote, general, potion]
    description: It is good against poison and blindness, including those caused by the other stock.
    kind: potion
    level: 6
    cost: 15
    magic: {spells: [cure poison, cure blindness]}
  - id: volatile
    name: a very volatile spirit
    keywords: [spirit, volatile, potion]
    description: It is kept on the underside of the shelf. Whoever drinks it flies for a while.
    kind: potion
    level: 8
    cost: 45
    magic: {spells: [fly]}
  - id: iron-pill
    name: an iron pill
    description: It toughens the skin for hours, and makes the patient tend to face north.
    kind: pill
    level: 4
    cost: 10
    magic: {spells: [armour]}
  - id: liver-pill
    name: a little liver pill
    description: It puts the spring back in tired legs. The liver is not consulted.
    kind: pill
    level: 3
    cost: 5
    magic: {spells: [refresh]}
  - id: label-scroll
    name: a blank label
    keywords: [label, blank, scroll]
    description: Recited over any article, it fills itself in.
    kind: scroll
    level: 3
    cost: 8
    magic: {spells: [identify]}
  - id: homing-scroll
    name: a sick note
    keywords: [note, sick, scroll]
    description: It excuses the bearer from wherever the bearer is, and sends them home.
    kind: scroll
    level: 5
    cost: 20
    magic: {spells: [word of recall]}
  - id: knock-scroll
    name: a letter of introduction
    keywords: [letter, introduction, scroll]
    description: It is addressed To Whom It May Concern, and is recited at a locked door.
    kind: scroll
    level: 8
    cost: 35
    magic: {spells: [knock]}
  - id: lancet
    name: a long-distance lancet
    keywords: [lancet, wand]
    description: This wand was devised for bleeding infectious patients from the landing.
    kind: wand
    level: 6
    cost: 45
    magic: {spells: [magic missile], charges: 10}
  - id: ward-staff
    name: a ward-round staff
    keywords: [staff, ward-round]
    description: One flourish treats everybody on your side, and the snake on it looks at their tongues.
    kind: staff
    level: 10
    cost: 90
    magic: {spells: [cure serious], charges: 6}

  # Food and drink.
  - id: bun
    name: a currant bun
    description: The currant is on the underside.
    food: 4
  - id: pie
    name: a mutton pie
    description: Marsh mutton comes ready salted. The word MUTTON is spelled out on the lid in pastry.
    level: 2
    food: 18
  - id: biscuit
    name: a ship's biscuit
    keywords: [biscuit]
    description: It is a day's food, and takes most of the day.
    level: 3
    food: 24
  - id: kipper
    name: a kipper
    description: It is flat, bronze and surprised.
    food: 8
  - id: whelks
    name: a paper of whelks
    description: The pin is included, and is the tenderest part.
    food: 5
  - id: lozenge
    name: a horehound lozenge
    description: It takes the mind off a cough.
    food: 1
  - id: ginger
    name: a knob of candied ginger
    description: It is sold against seasickness, and guaranteed on land.
    food: 2
  - id: lime
    name: a pickled lime
    description: One a day keeps the teeth in, and on edge.
    food: 3
  - id: small-beer
    name: a mug of small beer
    description: It is safer than the pump and very nearly as strong.
    drink: {liquid: {name: small beer, alcohol: 1}, capacity: 4}
  - id: stout
    name: a pot of oyster stout
    description: The landlady maintains that the oyster is meant to be there.
    level: 1
    drink: {liquid: {name: stout, alcohol: 2}, capacity: 4}
  - id: rum
    name: a flask of rum
    description: Gunpowder soaked in it will still light. So will the drinker.
    level: 2
    drink: {liquid: {name: rum, alcohol: 4}, capacity: 5}
  - id: brandy
    name: a bottle of Bishop's brandy
    keywords: [bottle, brandy]
    description: The label promises that it is from a different barrel.
    level: 3
    drink: {liquid: {name: brandy, alcohol: 5}, capacity: 6}

  # The chandler's and the pawnbroker's.
  - id: link
    name: a pitch torch
    description: It is a foot of old cable dipped in tar, and drips on the wrist.
    light: 12
  - id: storm-lantern
    name: a storm lantern
    description: A clockwork pump feeds the wick for a week and more, with a noise like a small cough.
    level: 5
    light: 200
  - id: ditty-bag
    name: a ditty bag
    description: It is meant for needles and letters, but will take a surprising amount of pie.
    level: 1
    container: 25
  - id: kitbag
    name: a canvas kitbag
    keywords: [kitbag, bag, canvas]
    description: Four names have been stencilled on it and three crossed out.
    level: 4
    container: {capacity: 100, lid: open}
  - id: coracle
    name: a coracle
    keywords: [coracle, boat]
    description: A tarred basket with a seat, it is carried on the back and steered by argument.
    kind: boat
    level: 3
    weight: 15
  - id: chart
    name: a chart of the marsh
    keywords: [chart, map, marsh]
    description: |
      Corrected to last spring, and wrong since.

                               Overy
                                 :
               Heronry         Reeds
                  |              |
        Mill -- Decoy -- Carr -- + -- Ford -- Flats ~~ Channel ~~ Hulk
                                 |
                         Hut -- Sluice
                                 |
                    Samphire -- Stone -- Oysters
                        |        |         |
                    Saltings -- Road ---- Pans
                                 |
                                Gate
    kind: map
  - id: wooden-leg
    name: a wooden leg
    description: It has been pledged every winter for twelve years. This time he did not hop back.
    level: 4
    weapon: mace
  - id: wedding-ring
    name: a secondhand wedding ring
    description: It is engraved FOR EVER, and under that, in another hand, AGAIN.
    kind: jewellery
    wear: finger
    level: 6
    bonuses: {saves: 1}

  # The weaponsmith's.
  - id: oyster-knife
    name: an oyster knife
    description: It is short and thick, for opening things that would rather not.
    level: 2
    weapon: dagger
  - id: belaying-pin
    name: a belaying pin
    description: Ships carry a great many more of these than they have ropes.
    level: 2
    weapon: mace
  - id: hanger
    name: a plain hanger
    keywords: [hanger, sword, plain]
    description: This short sword is sold to people who hope that wearing it will be enough.
    level: 3
    weapon: sword
  - id: boathook
    name: a boathook
    description: It fends off or draws near, according to how the acquaintance is going.
    level: 4
    weapon: {class: polearm, flags: [two_handed]}
  - id: ash-staff
    name: an ash staff
    description: It is notched in feet, for asking the marsh how deep it is.
    level: 4
    weapon: staff
  - id: hatchet
    name: a cooper's hatchet
    keywords: [hatchet, axe]
    description: The blade is ground on one side only and pulls a little to the left.
    level: 5
    weapon: axe
  - id: rope-end
    name: a bosun's starter
    keywords: [starter, rope, whip]
    description: A yard of tarred rope with a knot in it, understood in every language.
    level: 6
    weapon: whip
  - id: dirk
    name: a midshipman's dirk
    keywords: [dirk, dagger]
    description: There is room on the hilt for a name and a short career.
    level: 7
    weapon: dagger
  - id: cutlass
    name: a cutlass
    keywords: [cutlass, sword]
    description: The whole manual of its use is stamped on the guard, and reads THIS END.
    level: 8
    weapon: sword
  - id: caulking-mallet
    name: a caulking mallet
    description: Its slotted head rings on a true blow, which is a help to beginners.
    level: 8
    weapon: mace
  - id: sounding-lead
    name: a sounding lead
    keywords: [lead, sounding, flail]
    description: Seven pounds on a short line, with tallow in the end to bring back a sample.
    level: 9
    weapon: flail
  - id: ironshod-staff
    name: an ironshod staff
    description: Pilgrims buy these for the road, and arrive with more than they set out with.
    level: 11
    weapon: staff
  - id: boarding-axe
    name: a boarding axe
    description: The spike is for climbing the side of a ship and the blade for explaining why.
    level: 11
    weapon: axe
  - id: boarding-pike
    name: a boarding pike
    description: It keeps a disagreement eight feet away.
    level: 13
    weapon: {class: polearm, flags: [two_handed]}
  - id: stiletto
    name: a gunner's stiletto
    keywords: [stiletto, dagger]
    description: The scale on the blade is for measuring bores, which makes it legally an instrument.
    level: 13
    weapon: dagger
  - id: gunners-maul
    name: a bronze maul
    keywords: [maul, bronze, mace]
    description: It strikes no sparks, and can be used on people in a powder magazine.
    level: 14
    weapon: mace
  - id: backsword
    name: a Brandt backsword
    keywords: [backsword, sword, brandt]
    description: It is her best work. The blade is etched, very small, THINKING OF YOU, JOSIAH.
    level: 15
    weapon: sword

  # The armourer's.
  - id: tarred-hat
    name: a tarred hat
    description: It turns rain and small falling objects.
    kind: armour
    wear: head
    level: 1
  - id: trousers
    name: a pair of duck trousers
    description: They can stand watch by themselves.
    kind: armour
    wear: legs
    level: 1
  - id: deck-shoes
    name: a pair of rope-soled shoes
    description: There is no left or right until they have been worn for a month.
    kind: armour
    wear: feet
    level: 2
  - id: palms
    name: a pair of sailmaker's gloves
    description: Each has an iron plate in the palm, for pushing needles and ending handshakes.
    kind: armour
    wear: hands
    level: 2
  - id: neckcloth
    name: a leather stock
    description: It guards the neck and gives the wearer a look of high principle.
    kind: armour
    wear: neck
    level: 3
  - id: belt
    name: a broad belt
    description: The holes run from Home Port to Ninety Days Out.
    kind: armour
    wear: waist
    level: 3
  - id: sleeves
    name: a pair of quilted sleeves
    description: They are sold without the coat, for those who are getting one by stages.
    kind: armour
    wear: arms
    level: 4
  - id: buckler
    name: a cask-head buckler
    keywords: [buckler, shield]
    description: It is two inches of oak, and smells agreeably of sherry when struck.
    kind: armour
    wear: shield
    level: 4
  - id: boat-cloak
    name: a boat cloak
    description: There is enough of it to conceal a sword, a ham or a second person.
    kind: armour
    wear: about
    level: 5
  - id: wrist-strap
    name: a riveted wristband
    description: A blank plate is provided for the address of the next of kin.
    kind: armour
    wear: wrist
    level: 5
  - id: thumb-ring
    name: a steel thumb ring
    description: It protects very little, but protects it completely.
    kind: armour
    wear: finger
    level: 6
  - id: buff-coat
    name: a buff coat
    description: The hide is as thick as a slice of toast, and much the same colour.
    kind: armour
    wear: body
    level: 7
  - id: sea-boots
    name: a pair of sea boots
    description: They come to the thigh, and hold four gallons each.
    kind: armour
    wear: feet
    level: 8
  - id: parrying-iron
    name: a parrying iron
    description: This forked bar is held in the spare hand. It is designed round one particular maker's blades.
    kind: armour
    wear: hold
    level: 8
  - id: gorget
    name: a steel gorget
    description: The maker wears one himself, and has rounded the edge where it catches on soup.
    kind: armour
    wear: neck
    level: 9
  - id: morion
    name: a morion
    keywords: [morion, helmet]
    description: The brim rises to a point at each end, so that at a pinch it can be launched.
    kind: armour
    wear: head
    level: 10
  - id: gauntlets
    name: a pair of lobstered gauntlets
    description: The plates were copied from life. The left hand is a little larger.
    kind: armour
    wear: hands
    level: 11
  - id: tassets
    name: a pair of tassets
    description: They cover the thighs and announce each step like a dropped tray.
    kind: armour
    wear: legs
    level: 12
  - id: gyroscope
    name: a clockwork outrider
    description: A brass saucer on whirring vanes, it floats at the shoulder and gets in the way of things.
    kind: armour
    wear: float
    level: 12
    flags: [humming]
  - id: vambraces
    name: a pair of vambraces
    description: They are blacked against the salt, and lined with somebody's flannel shirt.
    kind: armour
    wear: arms
    level: 13
  - id: targe
    name: a steel targe
    keywords: [targe, shield, steel]
    description: It has a spyhole with a little sliding cover, for seeing whether they have gone.
    kind: armour
    wear: shield
    level: 14
  - id: cuirass
    name: a proofed cuirass
    description: The dent is over the heart. Inside is engraved, very small, DO YOUR WORST, HESTER.
    kind: armour
    wear: body
    level: 15

quests:
  - id: mainspring
    name: A Spring for the Tide Clock
    from: winder
    min_level: 4
    offer: >-
      $n loses count. "The clock's spring is tired, and if it stops we miss a payment. The eel-wife out
      on the marsh knows what is still wound up there. Ask her."
    steps:
      - talk: marsh:eel-wife
        hint: Ask the eel-wife, in her hut on Overy Marsh.
        message: $n does not look up. "Try the drake at the decoy. Nobody has wound it for years and it still bites."
      - {fetch: marsh:mainspring}
    thanks: $n holds the spring to his ear, and very nearly smiles.
    reward: {gold: 40, experience: 1500}
