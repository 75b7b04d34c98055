# yaml-language-server: $schema=area.schema.json
# Told as the two sides' reports. Trenches zigzag in from the east to a star, and mines run under both.
name: The Siege of Fort Patience
credits: Fivefold
min_level: 53
max_level: 65
recall: turnpike:market
reset_message: The evening gun is fired. The fort replies. Both sides call the children in.

rooms:
  - id: rear
    name: The Rear of the Army
    description: >-
      Journal of the Siege, day 32,871. Weather fine. Fort still there. Communications with the
      turnpike, east, remain open; camp, west, in good heart; all ranks confident of being home by the
      autumn.
    terrain: road
    flags: [lit, no_mob]
    exits:
      east: turnpike:diversion
      west: lines
    details:
      - keywords: [journal, siege]
        text: >-
          Day 1 reads: Arrived before Fort Patience. It cannot hold out a fortnight. Nobody has
          entered what it was about, that being then too well known.
    mobs: [sentry]

  - id: lines
    name: The Tent Lines
    description: >-
      Permanent buildings are forbidden, as bad for morale. The tents have therefore been slated, and
      some have bay windows. Officers north, canteen south, enemy west, home, it is believed, east;
      wipe your feet.
    terrain: city
    flags: [lit]
    exits:
      west: parallel
      north: mess
      south: sutler
    mobs: [{mob: drummer, count: 2}]

  - id: sutler
    name: The Canteen
    description: >-
      Prices as posted. Eggs are from the fort and are not to be described as such. Customers are
      reminded that the door north is for the army and the door south for its children, and that the
      person in the other uniform at the corner table is not there.
    flags: [lit, safe, no_mob]
    exits:
      south: school
    mobs: [sutler]
    items: [cart]

  - id: school
    name: The Regimental School
    description: >-
      Infants: gabions. Juniors: the parabola. Seniors: Our Enemy, His Character and Cousins. The
      canteen is north, the playground is the cemetery, west, and the globe has been withdrawn as
      giving a false idea of how much else there is.
    flags: [lit]
    exits:
      west: graves
    mobs: [drummer]

  - id: graves
    name: The Field of Honour
    description: >-
      Return of casualties to date: old age, 4,112; measles, 260; fell off something, 88; enemy
      action, 3. The three have an obelisk, towards which the enemy subscribed. School to the east,
      trenches to the north.
    terrain: field
    exits:
      north: south-end
    details:
      - keywords: [obelisk, three]
        text: It was a barrel of herring, thrown down as a present.
    mobs: [{mob: veteran, count: 2}]

  - id: mess
    name: The Officers' Mess
    description: >-
      Commissions descend from father to son with the napkin ring. The port goes round to the left,
      and so, every spring, does the plan of attack. Gentlemen will leave their spades at the south
      door and not talk shop within hearing of the staff, north.
    flags: [lit]
    exits:
      north: staff
    mobs: [{mob: subaltern, count: 2}]

  - id: staff
    name: The Model Room
    description: >-
      The fort is here at one inch to the yard, with the camp, and in the camp this tent, with a model
      in it. A red thread marks the Great Mine. It has gained a foot a month for ninety years, and
      somebody has just noticed, between the south door and the stairs up, that there is no more
      thread.
    flags: [lit, safe, no_mob]
    exits:
      up: general
    details:
      - keywords: [thread, model, mine]
        text: It ends under the middle of the parade ground. A very small flag says TUESDAY.
    mobs: [engineer]

  - id: general
    name: The General's Tent, First Floor
    description: >-
      It is the same General. Parts have been replaced as they failed, by the armourer, from stores,
      and the last original piece was a moustache. He swore not to go down those stairs until the fort
      fell, and has a telescope let into his face.
    flags: [lit, no_mob]
    mobs: [general]
    items: [{item: dispatch-box, contains: [match, field-glass]}]

  - id: parallel
    name: The First Parallel
    description: >-
      Opened on the ninth night, at six hundred yards. Since paved. It runs north and south, with a
      lamp at each traverse and a bench in memory of a major; for the camp, keep east.
    terrain: road
    exits:
      north: north-end
      south: south-end
    mobs: [grenadier]

  - id: south-end
    name: The Left Flank
    description: >-
      The line is refused at this point and rests on a rhubarb bed. Fascines have rooted and are laid
      every winter by a man who does hedges. Nothing to report north. Nothing, ever, to report south.
    terrain: field
    mobs: [{mob: goat, count: 2}, grenadier]

  - id: north-end
    name: The Right Flank
    description: >-
      Post of honour; also gets the morning sun. Parties for the battery go north, parties for the
      approaches west, parties returning south. Parties with perambulators will give way to parties
      with powder.
    terrain: road
    exits:
      north: battery
      west: zig
    mobs: [grenadier, subaltern]

  - id: battery
    name: The Breaching Battery
    description: >-
      Six guns fire daily at ten and four, at the place agreed. The fort collects the shot and fires
      it back at eleven and five. There are nineteen balls in the war altogether, all known by name,
      and any that rolls off south is to be handed in.
    terrain: field
    details:
      - keywords: [guns, shot, balls]
        text: >-
          Chalked on a board: Fat Susan, away. The Bishop, away. Little Tom, home, chipped, REST HIM.
    mobs: [{mob: matross, count: 2}, ball]

  - id: zig
    name: The Zig
    description: >-
      An approach must never point at the place approached. This one comes from the east, appears to
      lose interest, and makes off south. People born in it are noted for never asking anything
      directly.
    terrain: road
    exits:
      south: zag
    mobs: [sapper]

  - id: zag
    name: The Zag
    description: >-
      Dug in the twenties, in the heavier taste of that period. Sandbags are carved in stone along the
      parapet, north to south. Heads down, by tradition.
    terrain: road
    exits:
      south: second
    mobs: [sapper, goat]

  - id: second
    name: The Second Parallel
    description: >-
      Three hundred yards. One can make out the enemy's washing, and there has been correspondence
      about it. Back by the north, forward by the west; the pit to the south is out of bounds to
      anyone under twelve.
    terrain: road
    exits:
      west: sap
      south: mortar
    mobs: [veteran, matross]

  - id: mortar
    name: The Mortar Pit
    description: >-
      One bomb was fired from here in the year 31, at maximum elevation, with a double charge. It has
      not come down. Its brothers have been left ready, and have grown restless; retire north on
      hearing a whistle.
    terrain: field
    mobs: [{mob: shell, count: 2}]
    items: [{item: locker, contains: [fuse-knife, quick-match]}]

  - id: sap
    name: The Flying Sap
    description: >-
      Rate of advance, last year: nil. Year before: nil, consolidated. A wicker roller is pushed ahead
      of the leading man for cover, from the east round to the north, and has been pushed so little
      that it has come into catkin.
    terrain: road
    exits:
      north: saphead
    mobs: [{mob: gabion, count: 2}]

  - id: saphead
    name: The Sap Head
    description: >-
      Farthest point reached. It is marked by a brass plate, a pot of geraniums and a shaft going
      down. The trench is south, and steps, with a handrail, go over the top to the north and west.
    terrain: road
    flags: [lit, no_mob]
    exits:
      west: glacis
      north: wheat
      down: gallery
    mobs: [bride]

  - id: wheat
    name: No Man's Land
    description: >-
      Forty acres, under wheat. Sown by the army in a night attack each October and reaped by the
      garrison in a sortie; the flour is captured back. Keep to the headland, north or south, and shut
      the gate.
    terrain: field
    exits:
      north: craters
    mobs: [{mob: hare, count: 2}]

  - id: craters
    name: The Old Minefield
    description: >-
      DANGER. The plan of this field was lent to the enemy, who cannot lay his hand on it. Poppies and
      mushrooms do very well. Leave by the south, in your own footprints.
    terrain: field
    mobs: [hare, shell]
    items: [{item: knapsack, contains: [hare-boots, iron-ration]}]
    mines: [old-mine]

  - id: glacis
    name: The Glacis
    description: >-
      A smooth green slope, so shaped that every inch is swept by fire. Mown Fridays. Volunteers for
      the first assault have been lying on it since day 40, between the sap to the east and the
      palisade to the west, waiting for a signal that was cancelled.
    terrain: field
    exits:
      west: ravelin
    mobs: [{mob: hope, count: 2}]

  - id: ravelin
    name: The East Ravelin
    description: >-
      Garrison Order Book begins here. The rabble to the east are at their last gasp and will raise
      the siege within the month. This outwork covers the gate, west, and is to be held to the last
      man, who is Corporal Dunnock on weekdays.
    terrain: city
    exits:
      west: gate
    mobs: [{mob: halberdier, count: 2}]

  - id: gate
    name: The Gate of Patience
    description: >-
      Shut in the face of the enemy on the first day, and never since opened. The wicket beside it is
      another matter. Ramps lead to the walls north and south, the bridge is east and the parade west.
    terrain: city
    flags: [lit, no_mob]
    exits:
      west: parade
      north: hope-bastion
      south: thrift
    mobs: [porter]

  - id: hope-bastion
    name: Bastion Fortitude
    description: >-
      This is the place agreed. It is breached every day and made good every night, by a family of
      masons who have put three sons through the law. Visitors should be off it, west or south, by
      five to ten.
    terrain: city
    exits:
      west: north-curtain
    mobs: [halberdier, ball]

  - id: north-curtain
    name: The North Curtain
    description: >-
      Strength of the garrison is to be exaggerated by all means. The figures along this wall, from
      east to west, are straw. They have been carried on the roll for so long that several are now
      senior to the colonel, and they have their own mess in the work to the north.
    terrain: city
    exits:
      west: meekness
      north: horn
    mobs: [{mob: dummy, count: 2}]

  - id: horn
    name: The Hornwork
    description: >-
      Reserved for straw officers. They sit round a table in the sun with sparrows going in and out of
      them, and their advice, taken by opening the south door and listening, has been consistently the
      best available.
    terrain: city
    mobs: [{mob: dummy, count: 2}, ball]

  - id: meekness
    name: Bastion Long-Suffering
    description: >-
      From the point of the star you can see the whole design: each face guarded by the next, and that
      by the next, all the way round. It is perfect, and like looking at a snowflake with guns in. The
      walls run east and south.
    terrain: city
    exits:
      south: west-curtain
    mobs: [marksman]

  - id: west-curtain
    name: The West Curtain
    description: >-
      Sentries on this side will face inwards. No reason is given. They will patrol north and south,
      and will not take any interest in the small work to the west.
    terrain: city
    exits:
      south: silence
      west: lunette
    mobs: [marksman]

  - id: lunette
    name: The Disused Lunette
    description: >-
      Nothing is kept here and it is guarded day and night. The way back is east. On the opposite wall
      is a <bold>board</>, the size and shape of a door, with a notice on it about something else.
    terrain: city
    exits:
      west:
        to: meadow
        door: {name: notice board, keywords: [board, notice], flags: [secret]}
    details:
      - keywords: [board, notice]
        text: It concerns the return of library books. There is a handle. One could <command>open board</>.
    mobs: [provost]

  - id: meadow
    name: Round the Back
    description: >-
      There is nobody here. There never has been: the army did not bring enough men to go all the way
      round, and has been too proud to say, and the garrison too tactful. A footpath goes off through
      buttercups to the rest of the world, and you look at it for a while, and go back in, east.
    terrain: field
    flags: [lit, safe, no_mob]
    details:
      - keywords: [footpath, path, buttercups]
        text: It is well worn for about fifty yards, as far as a stile, where people sit.
    items: [daisies]

  - id: silence
    name: Bastion Resignation
    description: >-
      The white flag is stored here. It is aired annually, with great precautions, after a note has
      been sent across to say that it does not mean anything. Proceed north or east.
    terrain: city
    exits:
      east: south-curtain
    mobs: [marksman, provost]

  - id: south-curtain
    name: The South Curtain
    description: >-
      Vines are trained on the inner face, east and west, and the embrasures are glazed for tomatoes.
      Guns may be run out only on application to the gardener. Droppings whiten the way south.
    terrain: city
    exits:
      east: thrift
      south: dovecote
    mobs: [pigeon]

  - id: dovecote
    name: The Pigeon Tower
    description: >-
      A bird is sent every Monday to ask when relief may be expected. It flies once round the tower
      and comes in at the north door, having been born here. The message is then read, and causes
      great anxiety about the poor devils who sent it.
    flags: [lit]
    mobs: [{mob: pigeon, count: 2}]

  - id: thrift
    name: Bastion Thrift
    description: >-
      The last horse was eaten in the second year, and the last rat in the third, after which it was
      thought simpler to go shopping. Their shoes and tails are displayed in a case. Walls lead north
      and west.
    terrain: city
    mobs: [halberdier, provost]

  - id: parade
    name: The Parade
    description: >-
      Gravel, pump, flagstaff, lime tree. The gate is east, the keep up a flight of steps and the
      casemates down another. For some weeks the gravel in the exact centre has been hopping slightly,
      and the band has been asked to play louder.
    terrain: city
    flags: [lit]
    exits:
      up: keep
      down: casemate
    mobs: [provost]

  - id: keep
    name: The Hall of Summonses
    description: >-
      The fort is called on to surrender each New Year's Day, and its answers are framed up the
      stairs. The early ones are a page long and mention lions. Further up they get shorter, and the
      last, which you can read from down here, says 'No, thank you, and how is your mother?'
    flags: [lit]
    exits:
      up: governor
    mobs: [{mob: guardsman, count: 2}]

  - id: governor
    name: The Governor's Lookout
    description: >-
      She was born during the first bombardment and handed the keys at nineteen. From this chair she
      can see one lit upstairs window in the camp, with a glint of brass in it. Neither has looked
      away for seventy years; meals are brought up from below.
    flags: [lit, no_mob]
    mobs: [governor]

  - id: casemate
    name: The Bombproofs
    description: >-
      Eleven feet of brick overhead, and two hundred families underneath, with curtains. Children here
      are afraid of quiet and are put to sleep with a drum. Water west, countermines east, daylight
      up.
    flags: [lit]
    exits:
      west: cistern
      east: counter
    mobs: [guardsman]

  - id: cistern
    name: The Cistern
    description: >-
      Holds water for ninety years. The gauge, by the steps to the east, was thought very funny when
      it was painted. There are about four inches left.
    terrain: cave
    flags: [dark]
    mobs: [listener]
    items: [{item: reserve, contains: [last-cartridge, patience-ring, works:cartridges]}]

  - id: counter
    name: The Countermine
    description: >-
      Felt shoes to be worn. No coughing. The gallery goes from west to east at a height of four feet,
      and the men who serve in it are issued with shorter beds.
    terrain: cave
    flags: [dark]
    exits:
      east: listening
    mobs: [listener, mole]

  - id: listening
    name: The Listening Post
    description: >-
      A dried pea lies on a drumhead, and jumps when the enemy digs. Log, this month: Jumped. Jumped.
      Jumped, but from underneath. Sent west for instructions; sent Private Lovell east to look,
      again, at his own request.
    terrain: cave
    flags: [dark]
    exits:
      east: hole
    mobs: [listener]

  - id: hole
    name: Where the Galleries Meet
    description: >-
      Mine broke into countermine here in the year 12, and there was a frightful struggle in the dark,
      as a result of which most people on both sides are now related. There is a seat. Initials are
      cut all over the props, in pairs, one from the east and one from the west.
    terrain: cave
    flags: [lit, safe, no_mob]
    exits:
      east: gallery
    mobs: [groom]

  - id: gallery
    name: The Miners' Lodge
    description: >-
      Army ground again. The shaft goes up to the sap head, and a side gallery west, officially
      blocked. The Great Mine is down: no pipes, no nails, no visitors, and no answering anything that
      the old hands say.
    terrain: cave
    flags: [lit]
    exits:
      down: incline
    mobs: [sapper, mole]

  - id: incline
    name: The Great Mine, Years 1 to 30
    description: >-
      Fine, square, eager work, with the date cut at every yard. The men who did this expected to see
      the end of it. The ladder is above you, and the gallery points west like a finger.
    terrain: cave
    flags: [dark]
    exits:
      west: middle
    mobs: [mole]

  - id: middle
    name: The Great Mine, Years 31 to 60
    description: >-
      The second generation wanders. There is a loop, a long stretch with fossils set out on ledges,
      and a place where they seem to have been digging back east. Then someone has taken them in hand,
      and it goes on west.
    terrain: cave
    flags: [dark]
    exits:
      west: late
    mobs: [{mob: miner, count: 2}]

  - id: late
    name: The Great Mine, Years 61 to 89
    description: >-
      Dug with spoons, as slowly as was consistent with orders. By now every man had an aunt overhead.
      Each inch from east to west is finished like cabinet work, to use up the time, and the time has
      been used up.
    terrain: cave
    flags: [dark]
    exits:
      west: tamping
    mobs: [{mob: miner, count: 2}]

  - id: tamping
    name: The Tamping
    description: >-
      Sandbags to the roof, and a crawlway. A canvas hose full of powder lies along it, from the east
      to the west, as fat as a well-fed snake. Nobody wants this. It is simply the next thing in the
      manual.
    terrain: cave
    flags: [dark]
    exits:
      west: chamber
    mobs: [{mob: keg, count: 2}]

  - id: chamber
    name: The Chamber
    description: >-
      Ninety years of the powder allowance, less two shots a day. The barrels go up out of sight, and
      through the roof, quite clearly, comes the sound of a band. There is one exit, east, and it
      would not be nearly far enough.
    terrain: cave
    flags: [dark, no_mob]
    mobs: [tuesday]

mobs:
  - id: sentry
    name: a hereditary sentry
    line: A hereditary sentry stands in a hollow worn by his forefathers.
    description: The musket was his grandmother's.
    level: 80
    sex: male
    flags: [sentinel, protected]
    questioner:
      question: $n presents arms. 'Halt! Are you the reinforcements?'
      truth: {message: "$n says 'No. Well. Pass, friend. Both sides will have a go at you if you start it, but it is nothing personal.'"}
      believed: {message: "$n bursts into tears, and issues $N with a ration.", item: iron-ration, experience: 500}
      exposed: {message: "$n says 'There were to be four thousand of you' and levies a fine.", gold: -25}

  - id: sutler
    name: the sutleress
    line: The sutleress keeps two cash boxes, in two currencies.
    description: She is the only person who could end the war tomorrow, by calling in the slate.
    level: 80
    sex: female
    keywords: [sutleress, sutler]
    flags: [sentinel]
    shop: {sells: [fort-egg, forage, harbour:rum, works:cartridges, works:charge], buys: [food, drink, gun,
      explosive]}

  - id: engineer
    name: the Chief Engineer
    line: The Chief Engineer is measuring the thread again, in case it has shrunk.
    description: >-
      His great-grandfather began the mine. It never crossed the mind of any of them that it would get
      there.
    level: 80
    sex: male
    flags: [sentinel, protected]
    chatter:
      - $n says 'My sister lives over that.'

  - id: bride
    name: Sapper Annis Holt
    line: Sapper Annis Holt is watering the geraniums, and watching the shaft.
    description: She has clay in her eyebrows and a curtain ring on a string round her neck.
    level: 80
    sex: female
    keywords: [sapper, annis, holt]
    flags: [sentinel, protected]

  - id: groom
    name: Private Lovell
    line: Private Lovell, of the garrison, is keeping the enemy's seat warm.
    description: >-
      He fell in love with a way of using a pick, through nine feet of clay, a year before he saw who
      it was.
    level: 80
    sex: male
    flags: [sentinel, protected]

  - id: porter
    name: the gate porter
    line: The gate porter sits by the wicket, with an ink stamp.
    description: He marks the hand of each besieger who comes in, so that they can get out again.
    level: 80
    sex: male
    flags: [sentinel, protected]
    chatter:
      - $n says 'None shall pass. Mind the step.'

  - id: drummer
    name: a drummer of the fourth generation
    line: A drummer of the fourth generation is beating the only tune there is.
    description: Fifteen years old, with fifteen years' service.
    level: 53
    sex: either
    keywords: [drummer]
    attack: {noun: drumstick, harm: bash}
    skills: [second attack]
    wears: [drum]

  - id: goat
    name: a turncoat goat
    line: A turncoat goat is eating the defences.
    description: It holds the rank of lance corporal, and has changed sides eleven times.
    level: 54
    attack: {noun: butt, harm: bash}
    skills: [bash]
    recruit_chance: 30

  - id: grenadier
    name: a household grenadier
    line: A household grenadier is on his way to the war, with sandwiches.
    description: He has one grenade, which he polishes on Sundays.
    level: 54
    sex: male
    attack: {noun: butt, harm: bash}
    faction: army
    skills: [kick]
    wears: [mitre]

  - id: subaltern
    name: an elderly subaltern
    line: An elderly subaltern is longing for a chance to distinguish himself.
    description: Promotion is by dead men's shoes, and it is a very healthy spot.
    level: 55
    sex: male
    attack: {noun: sword, harm: slash}
    flags: [sentinel]
    faction: army
    skills: [parry, riposte]
    wears: [spadroon]

  - id: veteran
    name: a veteran of the first day
    line: A veteran of the first day has got up to see if it is over.
    description: He knows what it was about, but his jaw has gone.
    level: 56
    sex: male
    flags: [undead, sentinel]
    attack: {noun: crutch, harm: bash}
    behaviours: [cast_undead]
    wears: [first-coat]

  - id: matross
    name: a deliberate matross
    line: A deliberate matross is checking that nobody is in the way.
    description: It takes great skill to miss the same people for thirty years.
    level: 56
    sex: female
    attack: {noun: handspike, harm: bash}
    flags: [sentinel]
    faction: army
    skills: [bash]
    carries: [quick-match]

  - id: sapper
    name: a sidelong sapper
    line: A sidelong sapper approaches, by way of the far wall.
    description: Sappers cannot cross a room in fewer than three moves.
    level: 57
    sex: either
    attack: {noun: spade, harm: slash}
    faction: army
    skills: [dirt kicking, trip]
    wears: [spade]

  - id: ball
    name: a well-known cannonball
    line: A well-known cannonball is rolling home by itself.
    description: It has crossed over twenty thousand times, and would like to see somewhere else.
    level: 57
    keywords: [cannonball, ball]
    attack: {noun: bounce, harm: bash}
    immune: [poison, disease]
    resists: [slash, pierce]
    recruit_chance: 20

  - id: gabion
    name: a rooted gabion
    line: A rooted gabion creaks round to face you.
    description: A basket of earth was put here to stop bullets, and has had to make its own amusements.
    level: 58
    attack: {noun: withy, harm: slash}
    flags: [sentinel]
    resists: pierce
    vulnerable: fire
    skills: [entangle]
    wears: [mantlet]

  - id: hare
    name: a neutral hare
    line: A neutral hare sits up in the open.
    description: Neither side may fire on it without hitting the other, and it has become insufferable.
    level: 58
    attack: {noun: box, harm: bash}
    flags: [wimpy]
    skills: [dodge, jab]
    recruit_chance: 20

  - id: shell
    name: an unexploded shell
    line: An unexploded shell is fizzing to itself.
    description: It has been counting to ten since before you were born.
    level: 59
    attack: {noun: fizz, harm: fire}
    flags: [sentinel]
    immune: [poison, fire]
    skills: [high explosive]

  - id: hope
    name: one of the forlorn hope
    line: One of the forlorn hope raises his skull from the grass, and asks if that was it.
    description: The mower goes round him.
    level: 59
    sex: male
    keywords: [forlorn, hope]
    flags: [undead, sentinel]
    attack: {noun: ladder, harm: bash}
    skills: [charge]
    wears: [hope-gloves]

  - id: halberdier
    name: a garrison halberdier
    line: A garrison halberdier is looking haggard, for the telescopes.
    description: The hollow cheeks are put on with burnt cork.
    level: 60
    sex: either
    attack: {noun: halberd, harm: slash}
    flags: [sentinel]
    faction: fort
    skills: [cleave]
    wears: [halberd]

  - id: dummy
    name: a straw major
    line: A straw major gazes sternly at the horizon.
    description: He has never been known to flinch, drink or make a suggestion.
    level: 61
    sex: male
    attack: {noun: swagger, harm: bash}
    flags: [sentinel]
    resists: [pierce, bash]
    vulnerable: fire
    wears: [gorget]

  - id: pigeon
    name: a relief pigeon
    line: A relief pigeon struts by, wearing its medals.
    description: It is the size of a turkey, and has flown a total of half a mile.
    level: 61
    attack: {noun: peck, harm: pierce}
    status: flying
    skills: [dodge]
    carries: [dispatch]

  - id: marksman
    name: a wall-piece marksman
    line: A wall-piece marksman is drawing a bead on a distant hat.
    description: She can take the bobble off at six hundred yards, and they send across to have it done.
    level: 62
    sex: female
    attack: {noun: shot, harm: pierce}
    flags: [sentinel]
    faction: fort
    skills: [second attack]
    carries: [wall-gun]

  - id: listener
    name: a countermine listener
    line: A countermine listener winces at the noise of your pulse.
    description: Three generations down here have done remarkable things for the ears.
    level: 62
    sex: either
    attack: {noun: trowel, harm: pierce}
    flags: [sentinel]
    status: dark_vision
    vulnerable: sound
    skills: [circle]
    wears: [probe]

  - id: provost
    name: a provost of morale
    line: A provost of morale asks what you meant by that expression.
    description: It is an offence to say that the siege will never end, and a worse one to say that it will.
    level: 63
    sex: male
    attack: {noun: rebuke, harm: mental}
    flags: [sentinel]
    faction: fort
    behaviours: [cast_cleric]
    wears: [order-book]

  - id: mole
    name: a mining mole
    line: A mining mole, in riveted iron, swims out of the wall.
    description: It was sent by the Ordnance to speed things up, and the men have been feeding it sand.
    level: 63
    race: clockwork
    attack: {noun: claw, harm: slash}
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    skills: [earthquake]

  - id: guardsman
    name: a Governor's guardsman
    line: A Governor's guardsman bars the way with a polished partisan.
    description: Alone in the fort, the guard has kept up the real thing.
    level: 64
    sex: male
    attack: {noun: partisan, harm: pierce}
    flags: [sentinel]
    faction: fort
    skills: [parry, shield slam]
    wears: [tassets]

  - id: miner
    name: an old hand
    line: An old hand has come back to see it go up.
    description: He gave it his whole life, and does not care whose aunt is on top.
    level: 64
    sex: male
    flags: [undead, sentinel]
    attack: {noun: pick, harm: pierce}
    status: dark_vision
    behaviours: [cast_undead]

  - id: keg
    name: a sweating keg
    line: A sweating keg waddles out of the stack.
    description: It is laid down like port, and is now at its best.
    level: 65
    attack: {noun: blast, harm: fire}
    flags: [sentinel, aggressive]
    immune: poison
    vulnerable: cold
    skills: [high explosive]

  - id: general
    name: General Sir Aumery Stroud
    line: General Sir Aumery Stroud revolves to bring you under observation.
    description: >-
      He is a hundred and forty, and mostly gun fittings. The telescope is not trained on the
      defences.
    level: 63
    sex: male
    keywords: [general, aumery, stroud]
    challenge: 66
    race: clockwork
    attack: {noun: sabre, harm: slash}
    flags: [sentinel]
    immune: [poison, disease, charm]
    vulnerable: lightning
    skills: [third attack, war cry]
    wears: [sabre]
    carries: [box-key]
    script: |
      def on_surrender(me, who):
          say("Surrender? To me? Good heavens. Is that how it is done?")

  - id: governor
    name: the Governor
    line: The Governor sits bolt upright, with the keys in her lap.
    description: >-
      Ninety years old and never once outside. She has been asked the same question every year by the
      same gentleman, and would be lost without it.
    level: 65
    sex: female
    challenge: 67
    attack: {noun: keys, harm: bash}
    flags: [sentinel]
    behaviours: [cast_cleric]
    skills: [parry]
    wears: [keys]

  - id: tuesday
    name: Tuesday
    line: Tuesday sits on the topmost barrel, swinging its legs.
    description: >-
      So many people have dreaded it for so long that it has come early, to look round. It is a small
      orange figure, and rather hard to look at.
    level: 65
    challenge: 69
    attack: {noun: detonation, harm: fire}
    flags: [sentinel, aggressive]
    immune: [fire, poison, charm]
    vulnerable: [cold, drowning]
    behaviours: [breath_fire]
    skills: [high explosive]
    carries: [tuesday-coat, spark]
    script: |
      def on_attack(me, foe):
          say("I have to come some time, you know. I come after Monday.")

      def on_death(me, killer):
          echo("It is given out in orders, on both sides, that this week will have two Wednesdays.", "area")

items:
  - id: cart
    name: a water cart
    description: It is ready to move at an hour's notice.
    kind: fountain
    line: A water cart stands here, sunk to the axles.
  - id: fort-egg
    name: a captured egg
    description: It was taken in a daring exchange for some tea.
    level: 3
    food: 10
  - id: forage
    name: a forage net
    description: One day's allowance for a goat, a hare or, rubbed on, a cannonball.
    cost: 5
    food: 16
  - id: iron-ration
    name: an iron ration
    description: To be opened only on the order of an officer, with a chisel.
    kind: pill
    level: 58
    magic: {spells: [heal]}
  - id: dispatch
    name: an urgent dispatch
    description: WE CAN HOLD OUT A LITTLE LONGER. Read aloud, it is true.
    kind: scroll
    level: 61
    magic: {spells: [sanctuary]}
  - id: quick-match
    name: a yard of quick match
    description: It is meant for guns, but would bind the grip of a sapper's spade and warm its work.
    cost: 20
  - id: hot-spade
    name: a match-bound spade
    description: It cuts through frozen ground and the cold-hearted.
    level: 59
    weapon: {class: axe, flags: [flaming]}
    bonuses: {damroll: 2}
  - id: old-mine
    name: a forgotten fougasse
    description: A toadstool has been growing on the trigger.
    level: 50
    cost: 20
    explosive: {use: mine, damage: 6d10+30, hidden: 3}
  - id: drum
    name: a side drum
    description: The battle honours go all round it, and are all the same.
    kind: armour
    wear: shield
    level: 53
    bonuses: {hp: 24}
  - id: mitre
    name: a grenadier's mitre
    description: It is tall enough to hold a quart of tea.
    kind: armour
    wear: head
    level: 54
    bonuses: {strength: 1, hp: 20}
  - id: spadroon
    name: an unblooded spadroon
    description: It has cut four generations of wedding cake.
    level: 55
    weapon: sword
    bonuses: {hitroll: 3}
  - id: first-coat
    name: a coat of the first issue
    description: It is thin summer cloth. They were told that they would not need the other.
    kind: armour
    wear: body
    level: 56
    bonuses: {hp: 26, saves: 1}
  - id: spade
    name: a sapper's spade
    description: One edge is for clay and the other for bacon.
    level: 57
    weapon: axe
    bonuses: {damroll: 2}
  - id: mantlet
    name: a living mantlet
    description: It wants clipping twice a year.
    kind: armour
    wear: about
    level: 58
    bonuses: {hp: 20, constitution: 1}
  - id: hare-boots
    name: a pair of mine-walker's pumps
    description: Only one of them was found at first.
    kind: armour
    wear: feet
    level: 58
    bonuses: {dexterity: 2, moves: 30}
  - id: fuse-knife
    name: a fuse knife
    description: The blade is marked in seconds.
    level: 59
    weapon: dagger
    bonuses: {hitroll: 3, damroll: 1}
  - id: hope-gloves
    name: a pair of escalade gloves
    description: They have been clenched for ninety years.
    kind: armour
    wear: hands
    level: 59
    bonuses: {hitroll: 3, damroll: 3}
  - id: halberd
    name: a garrison halberd
    description: The hook is for ladders, and for taking in parcels.
    level: 60
    weapon: {class: polearm, flags: [two_handed]}
    bonuses: {hitroll: 1, damroll: 3}
  - id: gorget
    name: a straw major's gorget
    description: It confers a reputation for soundness.
    kind: armour
    wear: neck
    level: 61
    bonuses: {wisdom: 1, hp: 24}
  - id: wall-gun
    name: a wall gun
    description: It is seven feet long, and shoots a hand's breadth high from long habit.
    level: 62
    weight: 14
    gun: {calibre: ball, reliability: 4}
  - id: probe
    name: a listener's probe
    description: With the handle in your teeth you can hear just where it has got to.
    level: 62
    weapon: dagger
    bonuses: {hitroll: 2, damroll: 2}
  - id: order-book
    name: the Garrison Order Book
    description: What is written in it is so, until further notice.
    kind: armour
    wear: hold
    level: 63
    bonuses: {wisdom: 2, mana: 32}
  - id: tassets
    name: a pair of guardsman's tassets
    description: They do not bend at the knee, on principle.
    kind: armour
    wear: legs
    level: 64
    bonuses: {hp: 30}
  - id: field-glass
    name: a staff field glass
    description: It hovers where an aide would hold it.
    kind: armour
    wear: float
    level: 62
    bonuses: {intelligence: 1, mana: 26}
  - id: sabre
    name: the General's sabre
    description: It has pointed at the same spot for so long that it swings there like a compass.
    level: 63
    weapon: {class: sword, flags: [sharp]}
    bonuses: {hitroll: 4, damroll: 3}
  - id: keys
    name: the keys of Fort Patience
    description: Eleven pounds of iron on a ring. None has been tried in living memory.
    level: 65
    weapon: flail
    bonuses: {hitroll: 3, damroll: 4}
  - id: tuesday-coat
    name: a coat of held fire
    description: It is always just about to.
    kind: armour
    wear: body
    level: 65
    bonuses: {hp: 40, saves: 2}
    resists: fire
  - id: spark
    name: the spark
    description: It is very small, for what it was going to do.
    cost: 1
  - id: match
    name: the General's linstock
    description: It was lit on the first day, for the purpose.
    kind: wand
    level: 60
    magic: {spells: [fireball], charges: 6}
  - id: last-cartridge
    name: the last-cartridge pouch
    description: They have been down to it since the year 4, and there is always one more.
    kind: armour
    wear: waist
    level: 62
    bonuses: {hp: 22, hitroll: 2}
  - id: patience-ring
    name: a siege-money ring
    description: It was cut from the Governor's spoons, and is stamped with a tortoise.
    kind: jewellery
    wear: finger
    level: 63
    bonuses: {saves: 2, mana: 22}
  - id: daisies
    name: a daisy chain
    description: Somebody made it on the stile, and then heard the evening gun.
    kind: jewellery
    wear: wrist
    level: 60
    bonuses: {hp: 20, mana: 20}
  - id: plumb
    name: the Chief Engineer's plumb bob
    description: >-
      It has been in the family ninety years, and he would like it to go to someone with no sense of
      direction.
    kind: jewellery
    wear: neck
    level: 64
    bonuses: {intelligence: 1, hp: 30}
  - id: favour
    name: a two-coloured wedding favour
    description: It is both sides' ribbon, and gets you a drink in either.
    kind: armour
    wear: arms
    level: 60
    bonuses: {hp: 25, constitution: 1}
  - id: locker
    name: a bombardier's locker
    description: The key went up with the bomb.
    flags: [fixed]
    line: A bombardier's locker is set into the revetment.
    container: {capacity: 30, lid: locked}
  - id: knapsack
    name: a lonely knapsack
    description: No path leads to it.
    flags: [fixed]
    line: A lonely knapsack lies in the very middle of the field.
    container: 30
  - id: reserve
    name: the final reserve
    description: It is stencilled NOT YET.
    flags: [fixed]
    line: An iron chest, the final reserve, has been uncovered by the falling water.
    keywords: [chest, reserve, final]
    container: {capacity: 50, lid: {state: locked, trap: {kind: explosion, level: 4}}}
  - id: dispatch-box
    name: a red dispatch box
    description: The pigeonholes are labelled PENDING, PENDING and PENDING.
    flags: [fixed]
    line: A red dispatch box serves the General as a footstool.
    container: {capacity: 20, lid: {state: locked, key: box-key}}
  - id: box-key
    name: a key like a collar stud
    description: It may have been holding something on.
    kind: key

recipes:
  - {kind: easy, giver: quick-match, receiver: spade, results: [hot-spade]}

quests:
  - id: banns
    name: Banns Under Fire
    from: bride
    min_level: 55
    offer: >-
      $n sets down the can. "I am confined to the trench for fraternising, and I have to get an answer
      to Private Lovell. Down the shaft and west. The answer is yes. He has not asked, but he has been
      tapping round the subject since March."
    steps:
      - talk: groom
        hint: Find Private Lovell, down the shaft at the sap head and west.
        message: >-
          $n goes red to the tips of his ears. "Then I need an officer's consent. Any of the straw
          ones on the north wall will do. Silence is consent, and his gorget will be proof of it."
      - fetch: gorget
        hint: Bring Annis a gorget from a straw major, on the fort's north wall.
    thanks: >-
      $n reads the name on it. "Major Thatcher. He gave my mother away, too." She pins something on
      your sleeve.
    reward: {gold: 650, experience: 10000, item: favour}
  - id: tuesday
    name: Not Tuesday
    from: engineer
    min_level: 60
    offer: >-
      $n shuts the door. "The mine is finished. I have tried everything, I have even had it inspected.
      On Tuesday it goes up, with the fort, and everybody's relations, and then I suppose we shall all
      have to go home, wherever that is. I am told that Tuesday is down there already. I cannot order
      you to put it off."
    steps:
      - reach: chamber
        hint: Follow the Great Mine, two floors under the sap head, to its west end.
      - fetch: spark
        hint: Put off Tuesday, and bring back the spark.
    thanks: >-
      $n drops the spark in his tea. Then he moves the thread a quarter of an inch on the model. "Dear
      me," he says. "We have missed. We shall have to start again from the beginning."
    reward: {gold: 800, experience: 12000, item: plumb}
