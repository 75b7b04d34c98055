# yaml-language-server: $schema=area.schema.json
# Laid out as a bell: the old trade down the west side, the guns down the east, the clapper between.
name: Orrin's Bell Foundry
credits: Fivefold
min_level: 44
max_level: 56
recall: turnpike:market
reset_message: One great stroke comes up through the ground, and every piece of metal that you carry answers it.

rooms:
  - id: track
    name: The Cinder Track
    description: >-
      You hear it first in the breastbone. The puddles along this track stand in fine concentric
      rings, and the cinders creep, slowly, north towards the turnpike, away from the gate in the
      south. It is a single note, and it has been held since the order came. There is a paddock to the
      east.
    terrain: road
    flags: [lit, no_mob]
    exits:
      north: turnpike:bell-corner
      south: gate
      east: oxen

  - id: oxen
    name: The White Oxen's Paddock
    description: >-
      The team that drew the new bells out to their parishes has been stood down, as too festive.
      Twelve great beasts wait along the west rail with last year's ribbons on their horns. Their boy
      has nothing to do, and will <command>stable</> anything.
    terrain: field
    flags: [lit, safe, no_mob, stable]

  - id: gate
    name: The Founder's Gate
    description: >-
      For six hundred years bells have gone out north under this arch, garlanded, behind white oxen.
      Now they are coming back. Every parish has been made to give up one, and the wagons roll south
      into the yard with their loads roped down and gagged with straw.
    terrain: city
    flags: [lit, no_mob]
    exits:
      south: yard
    details:
      - keywords: [arch, inscription, order]
        text: >-
          Cut in the stone: WE GIVE THE DUMB EARTH TONGUES. Pasted over it: an order for two hundred
          24-pounders, by spring.
    mobs: [founder]

  - id: yard
    name: The Yard of the Taken
    description: >-
      Three hundred bells sit mouth down inside the north gate, each with a lot number daubed across
      its saint. They have been married under, and buried under, and rung backwards for fire, and they
      are not accustomed to being stacked. The old shops lie west, the Ordnance's new ones east, and
      the tower south.
    terrain: city
    flags: [lit]
    exits:
      west: porch
      east: office
      south: nave
    details:
      - keywords: [bells, lot, saint]
        text: >-
          I TOLD THE TOWN WHEN IT WAS WED. I ONCE HAD BIRDS ABOVE MY HEAD. The second line is new, and
          has come up from inside the metal.
    mobs: [{mob: handbell, count: 2}]

  - id: porch
    name: The Ringers' Porch
    description: >-
      Ringers have followed their bells here from all over the lowlands, as families follow a
      prisoner. They sit along the benches between the east door and the west with their hands going
      up and down. On the wall are the rules, in verse, and a fine for wearing spurs.
    flags: [lit, safe, no_mob]
    exits:
      west: loam
    mobs: [captain, ale-wife]
    items: [jug]

  - id: loam
    name: The Loam Shop
    description: >-
      Clay, horsehair and dung are trodden together here by barefoot men, to a slow song. Of this, and
      nothing nobler, is made the shape of every voice that ever crossed a valley. Footprints lead
      east to the porch and south to the moulds.
    flags: [lit]
    exits:
      south: strickle
    mobs: [{mob: moulder, count: 2}]

  - id: strickle
    name: The Hall of Strickles
    description: >-
      The curved boards that sweep a bell's outline hang overhead, from the length of a finger to the
      height of a house. Nine generations of Orrins have each shaved away a hair's breadth, and died.
      Doors stand north, south and east.
    flags: [lit]
    exits:
      south: letters
      east: cores
    details:
      - keywords: [boards, curve, outline]
        text: >-
          It is the line of a wave just before it falls. Against the wall leans the Ordnance's
          pattern, which is a plank.
    mobs: [moulder]

  - id: cores
    name: The Drying Stove
    description: >-
      Moulds stand baking in the red dusk like the huts of a silent people. Each is two shapes, one
      within the other, and the bell is the nothing in between. Some of that nothing has grown
      impatient, and is between you and the west door.
    flags: [lit]
    mobs: [{mob: cope, count: 2}]

  - id: letters
    name: The Letter Room
    description: >-
      Here a bell is given the one thing that it will ever say. The stamps lie backwards in their
      trays, with borders of vine and little lions, and they are rattling like teeth. The way runs
      north and south, and a closet opens east.
    flags: [lit]
    exits:
      south: tuning
      east: peal
    details:
      - keywords: [stamps, trays]
        text: >-
          They have set themselves. Read in a mirror: YOU MADE US OUT OF TIN AND BREATH TO TELL THE
          TIME, AND NOT THE DEATH. Then, smaller: EXCEPT AFTERWARDS.
    mobs: [{mob: motto, count: 2}]

  - id: peal
    name: The Closet of Peal Boards
    description: >-
      Gold on black, from floor to roof, are the names of people who once stood in a circle for three
      hours and made no mistake. Nothing else is known of most of them. It seems enough, and you go
      out west more quietly than you came.
    flags: [lit]
    mobs: [motto]
    items: [{item: press, contains: [method, fork]}]

  - id: tuning
    name: The Tuning Floor
    description: >-
      A bell is five notes pretending to be one, and on this great turntable they are pared until they
      agree. Golden shavings lie ankle deep. The notes that were cut away are still in the room, and
      follow you from the north door to the west.
    flags: [lit]
    exits:
      west: forks
    mobs: [{mob: overtone, count: 2}]

  - id: forks
    name: The Gallery of Forks
    description: >-
      Eight hundred tuning forks stand in order, a steel meadow sloping from waist height down to a
      stubble that only bats can use. A ripple goes over them as you enter from the east. It runs
      ahead of you, south, carrying the news.
    flags: [lit]
    exits:
      south: ropewalk
    mobs: [overtone]

  - id: ropewalk
    name: The Rope Loft
    description: >-
      Ropes hang in coils, with their woollen grips striped like sweets. The passage turns here from
      north to east. Against the west wall one black <bold>sally</> comes down through a hole by
      itself, and has no dust on it.
    flags: [lit]
    exits:
      east: frames
      west:
        to: grave
        door: {name: sally, keywords: [sally, rope], flags: [secret]}
    details:
      - keywords: [sally, black, rope]
        text: It is not hung to ring anything. It is hung to <command>open</>.
    mobs: [{mob: sally, count: 2}]

  - id: grave
    name: The Unrecorded Passage
    description: >-
      The founders are buried upright in the walls, each under a small bell in place of a hat. As you
      pass from east to west they sound, very faintly, oldest last.
    terrain: cave
    flags: [dark, no_mob]
    exits:
      west: first

  - id: first
    name: The Cowbell
    description: >-
      On a pillar, in a shaft of daylight, is the place of the first thing that the first Orrin made.
      It was bent out of a sheet and riveted, so that a child could find a cow in fog. All the rest,
      back there to the east, is commentary.
    terrain: cave
    flags: [lit, safe, no_mob]
    details:
      - keywords: [pillar]
        text: HERE I AM, it says. WHERE ARE YOU?
    items: [cowbell]

  - id: frames
    name: The Frame Shop
    description: >-
      Oak is cut here to bear a thing that weighs two tons and turns a somersault every other second.
      Wheels twelve feet high lean along the wall from west to east. They have been told that they are
      to go on gun carriages, and have warped overnight.
    flags: [lit]
    exits:
      east: clappers
    mobs: [sally, headstock]

  - id: clappers
    name: The Place of Tongues
    description: >-
      The first thing done to a taken bell is to cut out its clapper. They are thrown here, in a heap
      that reaches the rafters, and the heap is never still. A path is kept open, east and west, with
      shovels.
    flags: [lit]
    exits:
      east: lip
    mobs: [{mob: clapper, count: 2}]

  - id: lip
    name: The Breaking Floor
    description: >-
      An iron ball is hauled to the roof and let fall. It takes three blows as a rule: one that rings,
      one that jars, and one that sounds like a sack of crockery. The pieces go north to the fire or
      east to the heap; the tongues lie west, and to the south the floor ends.
    flags: [lit]
    exits:
      east: scrap
      north: furnace
      south: brink
    mobs: [{mob: breaker, count: 2}]

  - id: scrap
    name: The Heap of Syllables
    description: >-
      Shards lie in a bank, with a few letters on each. ORA, they say, and ANNO, and ME FEC. At night
      they can be heard sliding over each other, from east to west and back, looking for the rest of
      the word.
    flags: [lit]
    exits:
      east: boring
    mobs: [{mob: crack, count: 2}]

  - id: boring
    name: The Boring Mill
    description: >-
      The gun turns and the cutter stands still, and a long bright curl comes out like a scream made
      visible. What was all mouth is given a throat. Barrels come in from the west and leave to the
      east.
    flags: [lit]
    exits:
      east: rack
    mobs: [{mob: borer, count: 2}]

  - id: rack
    name: The Finished Guns
    description: >-
      Forty lie on skids, perfect to the thousandth of an inch. On every one, a day or two after
      casting, a border of vine leaves has come up round the muzzle like a rash. The mill is west, the
      carriage shop north and the range east.
    terrain: city
    flags: [lit]
    exits:
      north: carriage
      east: range
    details:
      - keywords: [muzzle, vine, guns]
        text: >-
          On the nearest: AT TWO MILES I WAS HEARD WITH JOY. AT TWO MILES I CAN KILL A BOY.
    mobs: [cannon, gunner]

  - id: range
    name: The Proving Range
    description: >-
      Each has been loaded with a double charge and fired from behind a bank. Each has gone BONG. The
      shot rolls out of the end and lies in the grass, and in the villages to east and west people put
      on their hats and go to church.
    terrain: field
    exits:
      east: butts
    mobs: [{mob: cannon, count: 2}]

  - id: butts
    name: The Unmarked Butts
    description: >-
      A target in the shape of an enemy has stood here since the autumn, and a robin has built in his
      ear. Larks go up. It is the most peaceful spot in the lowlands, being directly in front of forty
      guns that lie to the west.
    terrain: field
    mobs: [cannon, gunner]
    items: [{item: limber, contains: [carbine, works:cartridges, gunner-sleeves]}]

  - id: carriage
    name: The Carriage Shop
    description: >-
      Everything is painted grey as soon as it stops moving, including a cat. Trails, cheeks and axles
      are stacked between the south door and the west. Bolt a gun to any of them and by morning it has
      hung itself up by the middle, ready to swing.
    flags: [lit]
    exits:
      west: shot
    mobs: [{mob: headstock, count: 2}]

  - id: shot
    name: The Shot Store
    description: >-
      Black pyramids recede into the gloom, east and north. Round shot is cast iron and has no
      opinions. It is the only place in the works where the note does not reach, and gunners come here
      to cry.
    flags: [lit]
    exits:
      north: guardroom
    mobs: [gunner]

  - id: guardroom
    name: The Deaf Guard
    description: >-
      The garrison has wax in its ears and conducts itself by placard. HALT is held up as you come in,
      from north or south, and then WHO GOES THERE, upside down. There is a padded door in the west
      wall.
    flags: [lit]
    exits:
      north: drawing
      west: cell
    mobs: [{mob: fusilier, count: 2}]

  - id: cell
    name: The Padded Cell
    description: >-
      The ringleader is kept here, under six mattresses. It is nine inches high and comes from a
      convent. It was the first to refuse, and the guard at the east door is changed hourly, as they
      tend to get religion.
    flags: [lit, no_mob]
    mobs: [fusilier]
    items: [{item: cage, contains: [sanctus]}]

  - id: drawing
    name: The Drawing Office
    description: >-
      Bell metal is four parts copper to one of tin, and gun metal nine to one. It is therefore only a
      matter of taking out some tin, and a row of clever young men between the north door and the
      south are trying to find which part of the tin it is that minds. What they extract is kept to
      the west.
    flags: [lit]
    exits:
      north: quarters
      west: tin
    mobs: [{mob: assayer, count: 2}]

  - id: tin
    name: The Tin Store
    description: >-
      Bend a bar of tin beside your ear and it cries; any plumber will show you. These bars have not
      been bent. They lie on their shelves, white and soft, each from a different steeple, and the
      door to the east has been lined with baize.
    flags: [lit]
    mobs: [assayer, overtone]

  - id: quarters
    name: The Commissioner's Quarters
    description: >-
      All the metal has been taken out of this room, down to the nails, and the furniture is tied
      together with tape. A map on the wall shows a fort, ninety years besieged, that two hundred guns
      would finish in a week. The doors are west and south.
    flags: [lit, no_mob]
    details:
      - keywords: [map, fort]
        text: >-
          Pinned to the corner is a drawing of a young man in uniform, with the same chin as the
          Commissioner.
    mobs: [commissioner]

  - id: office
    name: The Receiving Office
    description: >-
      A bell is weighed, a receipt is written, and a churchwarden is shown out to the west, holding
      it. The receipts promise a bell of equal value after the war. Through the door to the east
      someone is pacing.
    flags: [lit]
    exits:
      east: quarters
    mobs: [fusilier, handbell]

  - id: nave
    name: The Foot of the Tower
    description: >-
      Every bell is hung here once and rung for a day and a night before it is trusted with a parish.
      The walls are twelve feet thick, and sway. A stair goes up in the corner, the yard is north, and
      heat beats in from the south.
    flags: [lit]
    exits:
      south: sand
      up: ringing
    mobs: [handbell, moulder]

  - id: ringing
    name: The Ringing Chamber
    description: >-
      Eight ropes rise and fall in a circle with nobody on them. They are ringing a method that has
      never been attempted, on twenty-four bells, sixteen of which are not there, and at the present
      rate will be finished in some thousands of millions of years. Keep to the wall, up or down.
    flags: [lit]
    exits:
      up: silence
    mobs: [sally, change]

  - id: silence
    name: The Deadening Floor
    description: >-
      This room is packed with sand and seaweed, to spare the ringers below from what is above. You
      cannot hear your own feet. It is like being the gap between two strokes.
    flags: [dark, silent]
    exits:
      up: belfry
    mobs: [change]

  - id: belfry
    name: Among the Bells
    description: >-
      They come up out of the dark on all sides, mouth to heaven, and hang, and go over. It is not
      sound, at this distance, but a kind of weather. A ladder goes up and another down, and a plank
      leads east to the light.
    flags: [lit]
    exits:
      up: leads
      east: louvres
    mobs: [tenor, change]

  - id: louvres
    name: The Louvres
    description: >-
      Slats as big as doors tip the noise out over the country. You can see it go, a shiver in the
      barley, field after field. Jackdaws nest here, deaf for forty generations; the plank is west.
    flags: [lit]
    mobs: [{mob: daw, count: 2}]

  - id: leads
    name: The Leads
    description: >-
      From the roof you can see that the foundry is built in the shape of a bell, and that this tower
      is where the clapper hangs from. You can see thirty steeples too. Not one of them is telling
      anybody anything, and you go down without knowing the time.
    terrain: city
    flags: [lit]
    mobs: [daw, tenor]
    items: [{item: vane-box, contains: [cock-shield]}]

  - id: sand
    name: The Sand Floor
    description: >-
      Channels have been drawn in black sand with a trowel, as carefully as a garden. They lead from
      the glare in the south to a row of narrow graves, each nine feet deep, standing on end. The
      tower is north.
    flags: [lit]
    exits:
      south: furnace
    mobs: [cope]

  - id: furnace
    name: The Great Furnace
    description: >-
      Twenty tons lie in the hearth, too bright to look at, stirred with a whole green tree. Saint
      Osyth is in there, and Old Gabriel, and the six from Nether Tarry, and they are finding that
      they agree. Stand well back as you pass north or south.
    flags: [lit]
    mobs: [{mob: melt, count: 2}]

  - id: brink
    name: The Brink of the Pit
    description: >-
      The breaking floor is north; before you is a hole sixty feet across. In it, forty years ago, the
      Orrins cast the largest bell in the world, and then found that nothing could lift her. The note
      comes from here. Ladders go down.
    flags: [lit, no_mob]
    exits:
      down: staging

  - id: staging
    name: The Crown
    description: >-
      You step off the ladder among bronze loops as thick as oxen, made to hang her from a beam that
      never grew. Daylight is a coin above. A staging winds away east round the curve.
    terrain: cave
    flags: [lit]
    exits:
      east: shoulder
    mobs: [hum]

  - id: shoulder
    name: The Shoulder
    description: >-
      Letters a yard high pass under your hand as you go round from the west. You read them as the
      blind do, and it takes some time. The planks slope down.
    terrain: cave
    flags: [dark]
    exits:
      down: waist
    details:
      - keywords: [letters]
        text: I AM CALLED PEACE. I HAVE NOT YET BEEN RUNG.
    mobs: [hum, tenor]

  - id: waist
    name: The Waist
    description: >-
      Between the earth on one side and the metal on the other there is just room for a person. The
      earth is trembling and the metal is perfectly still, or moving too fast to tell. Go up, or on
      round to the south.
    terrain: cave
    flags: [dark]
    exits:
      south: bow
    mobs: [hum, melt]

  - id: bow
    name: The Sound Bow
    description: >-
      Here she is thickest, a yard through, at the place where the blow would fall. The Ordnance has
      drilled a ring of holes for blasting, and the drills are still in them, and the drillers' boots.
      The staging comes from the north and ends at a rope, down.
    terrain: cave
    flags: [dark]
    exits:
      down: beneath
    mobs: [knell]

  - id: beneath
    name: Under the Lip
    description: >-
      She rests on four stones, with a gap below of about eighteen inches. Air goes in through it,
      west, for a long time, and then for a long time comes out. The rope hangs from above.
    terrain: cave
    flags: [dark]
    exits:
      west: mouth
    mobs: [{mob: knell, count: 2}]

  - id: mouth
    name: Inside Great Peace
    description: >-
      You stand up in a golden dusk, under a dome that has never been seen by the sky. There is no
      note in here. This is the place that it is all about, as still as the middle of a wheel, and the
      gap to the east looks a very long way off.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [peace]

mobs:
  - id: founder
    name: Hawise Orrin the founder
    line: Hawise Orrin the founder is signing for another wagon.
    description: >-
      She is the ninth of her name and can tell a bell's note from its shadow. She signed the contract
      because the alternative was somebody who would do it badly.
    level: 70
    sex: female
    keywords: [hawise, orrin, founder]
    flags: [sentinel, protected]
    chatter:
      - $n says 'I cast that one. I was nineteen. Put it with the rest.'

  - id: captain
    name: the tower captain
    line: The tower captain of Nether Tarry sits with his hat on his knees.
    description: He rang the same bell for fifty-one years, and walked behind the wagon.
    level: 70
    sex: male
    keywords: [tower, captain]
    flags: [sentinel, protected]
    chatter:
      - $n says 'Look to. Treble's going.' After a while he says 'She's gone.'

  - id: ale-wife
    name: the ringers' ale-wife
    line: The ringers' ale-wife goes along the benches with a can.
    description: She takes orders by lip-reading, and nobody has ever been brought the wrong thing twice.
    level: 70
    sex: female
    flags: [sentinel]
    shop: {sells: [seed-cake, tallow, harbour:stout], buys: [food, drink]}

  - id: handbell
    name: a yapping handbell
    line: A yapping handbell scuttles round your ankles on its strap.
    description: It came from a school, and thinks that everyone should go in now.
    level: 44
    attack: {noun: tinkle, harm: sound}
    immune: [poison, sound]
    assists: kin
    recruit_chance: 30

  - id: moulder
    name: a loam-footed moulder
    line: A loam-footed moulder has taken the bells' side, and takes you for the Ordnance.
    description: He is the same colour all over, except when he blinks.
    level: 45
    sex: male
    attack: {noun: slap, harm: bash}
    skills: [dirt kicking]
    wears: [loam-boots]

  - id: fusilier
    name: a wax-eared fusilier
    line: A wax-eared fusilier is sorting through his placards.
    description: He has one for OR I FIRE, but has lent it to somebody.
    level: 46
    sex: male
    attack: {noun: bayonet, harm: pierce}
    flags: [sentinel]
    immune: sound
    faction: ordnance
    skills: [parry]
    wears: [bayonet]

  - id: motto
    name: a loose motto
    line: A loose motto crawls along the wall like a bronze centipede.
    description: It is a couplet, and the second line is the end that bites.
    level: 47
    attack: {noun: rhyme, harm: mental}
    flags: [sentinel]
    resists: pierce
    behaviours: [cast_cleric]
    carries: [couplet]

  - id: cope
    name: an empty mould
    line: An empty mould shuffles forward, lifting its skirt.
    description: It needs to be filled with something, and is past caring what.
    level: 48
    attack: {noun: engulf, harm: fire}
    flags: [sentinel]
    resists: [fire, slash]
    vulnerable: bash
    skills: [crush]
    carries: [loam]

  - id: assayer
    name: an Ordnance assayer
    line: An Ordnance assayer wonders what you would come to, melted.
    description: Top of the year in metals, and has begun to hum.
    level: 48
    sex: either
    attack: {noun: splash, harm: acid}
    flags: [sentinel]
    faction: ordnance
    behaviours: [cast_mage]
    wears: [touchstone]

  - id: overtone
    name: a discarded overtone
    line: A discarded overtone hangs just behind your left ear.
    description: It was a little sharp, and has got sharper.
    level: 49
    attack: {noun: whine, harm: sound}
    status: flying
    resists: [slash, pierce]
    immune: sound
    skills: [mind thrust]
    carries: [shavings]

  - id: sally
    name: a striped sally
    line: A striped sally rears out of its coil.
    description: It is red, white and blue, and has taken more than one learner up to the ceiling.
    level: 50
    attack: {noun: lash, harm: slash}
    flags: [sentinel]
    vulnerable: fire
    skills: [trip, garrotte]
    recruit_chance: 20
    wears: [rope-belt]

  - id: daw
    name: a deaf jackdaw
    line: A deaf jackdaw is shouting, it supposes.
    description: It has a grey hood, a white eye and somebody's collar stud.
    level: 50
    attack: {noun: peck, harm: pierce}
    status: flying
    immune: sound
    skills: [dodge]
    recruit_chance: 25

  - id: headstock
    name: a bucking headstock
    line: A bucking headstock paws the floor with its gudgeons.
    description: Half a ton of elm has been relieved of its responsibilities.
    level: 51
    attack: {noun: somersault, harm: bash}
    flags: [sentinel]
    vulnerable: fire
    resists: pierce
    skills: [bash]

  - id: gunner
    name: a shamed gunner
    line: A shamed gunner dares you to say it.
    description: Thirty years in the artillery, and last week he was asked to do a wedding.
    level: 51
    sex: male
    attack: {noun: rammer, harm: bash}
    flags: [sentinel]
    faction: ordnance
    skills: [bash, second attack]
    wears: [rammer]

  - id: clapper
    name: a severed clapper
    line: A severed clapper humps across the floor, looking for something to be inside.
    description: It has a great deal to say and only one way of putting it.
    level: 52
    attack: {noun: stroke, harm: bash}
    flags: [sentinel]
    immune: [poison, sound]
    skills: [pommel strike]
    carries: [tongue]

  - id: breaker
    name: a bell-breaker
    line: A bell-breaker spits on his hands, not meeting anyone's eye.
    description: He is paid triple and has to drink in another county.
    level: 52
    sex: male
    attack: {noun: sledge, harm: bash}
    flags: [sentinel]
    faction: ordnance
    skills: [sunder]
    wears: [apron]

  - id: crack
    name: a cracked treble
    line: A cracked treble has put herself together from what there was.
    description: She says that she is sacred to the memory of Saint Churchwarden, 14 cwt.
    level: 53
    sex: female
    attack: {noun: jangle, harm: slash}
    flags: [sentinel]
    immune: [poison, sound]
    skills: [gash]
    wears: [shard]

  - id: borer
    name: a boring engine
    line: A boring engine advances by a sixteenth of an inch.
    description: It goes on and on, and always about the same thing.
    level: 53
    race: clockwork
    attack: {noun: bit, harm: pierce}
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    skills: [sleep]

  - id: cannon
    name: a conscientious cannon
    line: A conscientious cannon turns its muzzle aside.
    description: It will not fire on you. It has no objection to rolling over your foot.
    level: 54
    attack: {noun: toll, harm: sound}
    flags: [sentinel]
    immune: [poison, sound]
    resists: slash
    skills: [bash]

  - id: change
    name: a runaway change
    line: A runaway change weaves through the room, never twice in the same order.
    description: >-
      It is one of six hundred thousand million million million, and feels that it has been
      overlooked.
    level: 54
    attack: {noun: dodge, harm: sound}
    flags: [sentinel]
    immune: sound
    status: hasted
    skills: [dodge]
    wears: [hunting-ring]

  - id: melt
    name: a tongue of the melt
    line: A tongue of the melt has come over the sill.
    description: It speaks for eleven parishes.
    level: 55
    keywords: [tongue, melt]
    attack: {noun: scald, harm: fire}
    flags: [sentinel]
    immune: [fire, poison]
    vulnerable: cold
    behaviours: [breath_fire]

  - id: tenor
    name: a parish tenor
    line: A parish tenor has got out of his frame, and is coming down the aisle.
    description: He has had the last word for three centuries.
    level: 55
    sex: male
    attack: {noun: swing, harm: bash}
    flags: [sentinel]
    immune: [poison, sound]
    skills: [crush]
    wears: [crown-helm]

  - id: hum
    name: the hum note
    line: The hum note stands in the way, like a wall of warm felt.
    description: It is what is left when the rest of the stroke has died, and it does not see why it ever should.
    level: 56
    attack: {noun: drone, harm: sound}
    flags: [sentinel]
    immune: sound
    resists: [slash, pierce]
    skills: [earthquake]

  - id: knell
    name: a passing knell
    line: A passing knell is counting, slowly, and looking at you.
    description: Nine for a man and six for a woman, and then one for each year. It has your number about right.
    level: 56
    flags: [undead, sentinel, aggressive]
    attack: {noun: toll, harm: negative}
    behaviours: [cast_undead]
    carries: [muffle]

  - id: commissioner
    name: the Commissioner of Ordnance
    line: The Commissioner of Ordnance is pacing, in list slippers.
    description: >-
      He is not a wicked man. He has a son in the trenches, and has done a sum about how many bells
      that is worth.
    level: 53
    sex: male
    challenge: 55
    attack: {noun: ruler, harm: slash}
    flags: [sentinel]
    faction: ordnance
    immune: sound
    behaviours: [cast_judge]
    carries: [cage-key, warrant]

  - id: peace
    name: the Tongue of Great Peace
    line: The Tongue of Great Peace hangs from the dark, and has begun to swing.
    description: >-
      Four tons of wrought iron. She means to strike once, and stop every gun in the world, and has
      not considered what else would stop.
    level: 56
    sex: female
    keywords: [tongue, great, peace]
    challenge: 60
    attack: {noun: stroke, harm: sound}
    flags: [sentinel]
    immune: [poison, sound, charm]
    resists: slash
    skills: [crush, area attack]
    carries: [peace-maul, peace-wraps]
    script: |
      def on_fight(me, foe):
          swing = recall("swing", 0) + 1
          remember("swing", swing % 5)
          if swing == 4:
              echo("The Tongue draws back, up and up, until she is out of sight.")
          elif swing == 5:
              echo("<bold>She grazes the bronze.</> Dust leaps from every beam in the foundry.", "area")
              damage(foe, roll("4d10"), "note", "sound")

items:
  - id: jug
    name: the ringers' jug
    description: WHO PULLS ME DRY SHALL PULL AWRY, it says. It held beer in happier times.
    kind: fountain
    line: The ringers' jug stands on a shelf, holding sixteen quarts of water.
  - id: seed-cake
    name: a slab of seed cake
    description: A jackdaw will follow it to the ends of the earth.
    level: 6
    food: 20
  - id: tallow
    name: a lump of bell grease
    description: Ropes and handbells thrive on it. People have been known to.
    cost: 5
    food: 14
  - id: loam
    name: a pat of founder's loam
    description: It is best not to remember what goes into it.
    kind: pill
    level: 48
    magic: {spells: [stone skin]}
  - id: couplet
    name: a cast couplet
    description: WHO HEARS ME, THOUGH HE LIE IN PAIN, SHALL FIND HIS BOOTS AND WALK AGAIN.
    kind: scroll
    level: 47
    magic: {spells: [heal]}
  - id: shavings
    name: a handful of tunings
    description: These bright curls still hold a note. Worked into a bayonet, they would give it one.
    cost: 20
  - id: singing-bayonet
    name: a singing bayonet
    description: It gives an A on the way in.
    level: 50
    weapon: dagger
    flags: [humming]
    bonuses: {hitroll: 2, damroll: 2}
  - id: loam-boots
    name: a pair of baked loam boots
    description: They were not put on, but accumulated.
    kind: armour
    wear: feet
    level: 45
    bonuses: {hp: 20}
  - id: bayonet
    name: a plug bayonet
    description: It stops up the gun, which is felt here to be a step in the right direction.
    level: 46
    weapon: dagger
    bonuses: {hitroll: 2}
  - id: touchstone
    name: an assayer's touchstone
    description: It knows what everything is really made of, and is poor company.
    kind: jewellery
    wear: neck
    level: 48
    bonuses: {intelligence: 2, mana: 18}
  - id: method
    name: a book of methods
    description: >-
      It is all columns of figures with a blue line staggering through them. Spells are child's play
      afterwards.
    kind: armour
    wear: hold
    level: 50
    bonuses: {intelligence: 1, mana: 28}
  - id: fork
    name: the Orrins' great fork
    description: It is five feet long, and whatever it hits is briefly in tune.
    level: 51
    weapon: staff
    bonuses: {hitroll: 2, mana: 20}
  - id: rope-belt
    name: a sally girdle
    description: It gives a little tug when it is your turn.
    kind: armour
    wear: waist
    level: 50
    bonuses: {strength: 1, hp: 20}
  - id: rammer
    name: an ash rammer
    description: One end is a sponge. Use the other.
    level: 51
    weapon: {class: polearm, flags: [two_handed]}
    bonuses: {damroll: 3}
  - id: gunner-sleeves
    name: a pair of gunner's sleeves
    description: They are scorch-proof, and as good as new.
    kind: armour
    wear: arms
    level: 52
    bonuses: {hp: 18, strength: 1}
  - id: carbine
    name: an iron carbine
    description: There is no bronze in it anywhere, and it is perfectly willing.
    level: 53
    gun: {calibre: ball, reliability: 5}
  - id: tongue
    name: a treble's clapper
    description: It has struck the same spot nine million times.
    level: 52
    weapon: mace
    bonuses: {hitroll: 1, damroll: 3}
  - id: apron
    name: a breaker's apron
    description: Splinters of scripture are stuck in it all over.
    kind: armour
    wear: body
    level: 52
    bonuses: {hp: 28}
  - id: shard
    name: a lettered shard
    description: It says AMEN, or did.
    level: 53
    weapon: {class: dagger, flags: [sharp]}
    bonuses: {hitroll: 2, damroll: 1}
  - id: hunting-ring
    name: a ring of eight
    description: Its stones are in a different order whenever you look.
    kind: jewellery
    wear: finger
    level: 54
    bonuses: {dexterity: 1, hitroll: 2}
  - id: cock-shield
    name: a gilt weathercock
    description: It turns by itself to face the next blow.
    kind: armour
    wear: shield
    level: 54
    bonuses: {hp: 20, saves: 2}
  - id: crown-helm
    name: a sanctus-metal helm
    description: A blow on it is heard with pleasure for miles.
    kind: armour
    wear: head
    level: 55
    bonuses: {hp: 25}
    resists: sound
  - id: muffle
    name: a leather muffle
    description: It was strapped on a clapper for the deaths of kings, and just fits a pair of knees.
    kind: armour
    wear: legs
    level: 56
    bonuses: {hp: 22, saves: 2}
  - id: peace-maul
    name: the flight of Great Peace
    description: It is only the tip of her tongue. Those struck by it lose interest in fighting.
    keywords: [flight, peace, maul]
    level: 56
    weapon: mace
    bonuses: {hitroll: 3, damroll: 4}
  - id: peace-wraps
    name: a pair of bronze palms
    description: They flaked from the inside of the bell, and make an open hand toll.
    kind: armour
    wear: hands
    level: 56
    bonuses: {hitroll: 3, damroll: 4}
  - id: cowbell
    name: a riveted cowbell
    description: It goes clonk. Wherever you are, you feel that someone is on their way.
    kind: jewellery
    wear: neck
    level: 50
    bonuses: {hp: 22, wisdom: 1}
  - id: sanctus
    name: a small convent bell
    description: >-
      Round the lip, in very plain letters: NO.
    cost: 1
  - id: warrant
    name: the Ordnance warrant
    description: It requires two hundred guns, or the reason why.
    cost: 1
  - id: orrin-bracer
    name: a founder's gauge
    description: It shows how thick a thing must be to bear what it has to say.
    kind: jewellery
    wear: wrist
    level: 55
    bonuses: {hp: 22, damroll: 2}
  - id: ringer-cloak
    name: a tower captain's cloak
    description: The right shoulder is worn thin by fifty-one years of rope.
    kind: armour
    wear: about
    level: 52
    bonuses: {hp: 18, mana: 18}
  - id: cage-key
    name: a wooden key
    description: It is boxwood. The brass one went over to the other side.
    kind: key
  - id: cage
    name: a quilted cage
    description: A string runs from the door to the sergeant's toe.
    flags: [fixed]
    line: A quilted cage hangs from the ceiling.
    container: {capacity: 20, lid: {state: locked, key: cage-key, trap: {kind: alarm, level: 3}}}
  - id: press
    name: an oak press
    description: Its five levers must be lifted in all hundred and twenty orders.
    flags: [fixed]
    line: An oak press stands under the oldest board.
    container: {capacity: 30, lid: {state: locked, flags: [clockwork]}}
  - id: limber
    name: a grey limber
    description: The powder in it has been sweating all summer.
    flags: [fixed]
    line: A grey limber has been left in the long grass.
    container: {capacity: 50, lid: {state: closed, trap: {kind: explosion, level: 3}}}
  - id: vane-box
    name: a steeplejack's box
    description: He has never had anything stolen.
    flags: [fixed]
    line: A steeplejack's box is wired to the lightning rod.
    container: {capacity: 30, lid: {state: closed, trap: {kind: shock, level: 2}}}

recipes:
  - {kind: easy, giver: shavings, receiver: bayonet, results: [singing-bayonet]}

quests:
  - id: ringleader
    name: The Ringleader
    from: captain
    min_level: 47
    offer: >-
      $n turns his hat round. "Ours have gone in the pot, and I have made my peace with that. But
      there is a little one from the convent that they keep under mattresses, off the guardroom on the
      east side. It is not right, a bell in the dark. The Commissioner has the key, if you cannot
      manage without."
    steps: [{fetch: sanctus}]
    thanks: $n takes it in both hands and rings it once. All along the benches, the hands stop going up and down.
    reward: {gold: 500, experience: 8000, item: ringer-cloak}
  - id: great-peace
    name: The Reason Why
    from: founder
    min_level: 52
    offer: >-
      $n puts down the pen. "That note is my father's bell, in the pit, working herself up to strike.
      If she does there will not be a gun left whole in the kingdom, nor a window, nor an ear. Stop
      her tongue. Then get me the Commissioner's warrant, and I will do what she wanted, the slow
      way."
    steps:
      - defeat: peace
        hint: Go down the pit at the south end, and stop the Tongue of Great Peace.
        message: The note ends. You had forgotten that it was not part of your head.
      - fetch: warrant
        hint: Take the warrant from the Commissioner, east of the yard.
    thanks: >-
      $n finds the space on the warrant for the reason why, and writes in it, in very plain letters, a
      word of two.
    reward: {gold: 600, experience: 10000, item: orrin-bracer}
