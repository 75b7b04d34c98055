# yaml-language-server: $schema=area.schema.json
# A filing cabinet: three floors of corridor, with a drawer on either hand. Each drawer quotes its refusal.
name: The Patent Office
credits: Fivefold
min_level: 153
max_level: 167
recall: corniche:square
reset_message: Somewhere a rubber stamp comes down, and the whole building is refused again.

rooms:
  # The public side: levels 153 to 156.
  - id: steps
    name: The Steps of the Patent Office
    description: >-
      NOTICE. Every application must be accompanied by a working model. Models of refused
      applications become the property of the Office and cannot be returned, destroyed or, in some
      cases, stopped. Applicants enter to the east, and rejoin the queue to the west.
    flags: [lit, no_mob]
    terrain: city
    exits:
      west: corniche:queue
      east: hall
    details:
      - keywords: [notice]
        text: >-
          Underneath is a brass frame for the number of patents granted this year. A robin has
          nested in the nought.

  - id: hall
    name: The Hall of Application
    description: >-
      A rope on posts leads back and forth across a floor that could be crossed in nine steps, and
      makes a mile and a quarter of it. Someone once proposed a better arrangement, and it is
      downstairs. The window is east, the waiting room north, stationery south and the steps west.
    flags: [lit]
    exits:
      east: window
      north: waiting
      south: forms
    mobs: [{mob: applicant, count: 2}]

  - id: waiting
    name: The Improved Waiting Room
    description: >-
      The benches have been improved by everyone who ever sat on them, and now recline, massage and
      make tea. It is the only part of the building where invention has had a free hand, and it is
      extremely comfortable. The hall is south.
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    mobs: [inventor]

  - id: forms
    name: The Stationery Office
    description: >-
      Form 1 is an application for Form 2. The shelves go back a long way, and in the warm places
      behind the pipes the tape has been left on the reel too long, and quickened. The door is
      north.
    flags: [lit]
    items: form
    mobs: [{mob: tape, count: 2}, applicant]

  - id: window
    name: The Window
    description: >-
      It is nine inches square and set at the height of the stomach, so that all business is done
      bowing. A flap in the counter lets the staff through to the east, and is not fastened, since
      nobody has ever dreamed of trying it. The hall is west.
    flags: [lit, no_mob]
    exits:
      east: registry
    mobs: [clerk]

  - id: registry
    name: The Registry
    description: >-
      Here each idea is given a number, after which it is not necessary to think about it. Baskets
      pass overhead on wires, from IN to PENDING and round again. Examiners sit to the north and the
      post goes from the south; the stairs are east and the window west.
    flags: [lit]
    exits:
      east: well
      north: examiners
      south: post
    mobs: [{mob: junior, count: 2}]

  - id: examiners
    name: The Examiners' Room
    description: >-
      There are three grounds of refusal: that it will not work, that it has been done before, and
      that it is obvious. A good examiner can use all three at once. Their door, to the south, has a
      handle that was turned down in its day.
    flags: [lit]
    mobs: [{mob: examiner, count: 2}, junior]

  - id: post
    name: The Post Room
    description: >-
      Ten thousand letters a year go out from here, all beginning with the word 'While'. One
      pigeonhole, marked GRANTED, is shut with a little door and has been painted over several
      times. The Registry is north.
    flags: [lit]
    items: [{item: dead-letters, contains: [grant]}]
    mobs: [tape]

  - id: well
    name: The Stairwell
    description: >-
      DOWN: First Basement, Domestic; Second, Locomotion and War; Third, Contrary to Nature. UP: the
      Comptroller, by appointment, which see. NORTH: Drawings. SOUTH: Appeals. WEST: Registry, and
      the way out.
    flags: [lit]
    exits:
      down: domestic
      up: anteroom
      north: drawing
      south: appeal
    mobs: [examiner]

  - id: drawing
    name: Figures and Sections
    description: >-
      Every device is drawn here in section, with a calm man in a hat standing beside it for scale.
      It is always the same man. He has been shown with his head in twenty thousand machines, and
      the draughtsmen, who never met him, leave a glass of beer out at midwinter by the south door.
    flags: [lit]
    mobs: [junior]
    details:
      - keywords: [man, hat, drawings]
        text: In Fig. 7 of the Punctual Bed he is, very slightly, looking at you.

  - id: appeal
    name: The Court of Appeal
    description: >-
      An applicant who is dissatisfied may state his case at any length into a brass funnel. The
      pipe goes through the wall, round the boiler, and back to a second funnel, from which he hears
      that there is a great deal in what he says. Most leave by the north much comforted.
    flags: [lit]
    mobs: [applicant]

  - id: anteroom
    name: The Comptroller's Anteroom
    description: >-
      The carpet is so deep that it has closed over a footstool. On the wall, in gold, is a list of
      the great things that the Office has saved the public from, beginning with the umbrella. The
      presence is east, and the stairs go down.
    flags: [lit]
    exits:
      east: comptroller
    mobs: [examiner]

  - id: comptroller
    name: The Comptroller's Room
    description: >-
      There is nothing in here that was not known to the ancients: a rush light, a stool, a slab. He
      has seen every new thing for forty years, and what each would have led to, and he sleeps very
      badly. The door is west.
    flags: [lit, no_mob]
    mobs: [comptroller]

  # First basement, Domestic: levels 156 to 160.
  - id: domestic
    name: >-
      First Basement: Domestic
    description: >-
      A corridor of green tiles runs east, with steel doors on either hand and a card on each. There
      is a smell of singed flannel. The first two drawers are north and south, and the stairs go up
      and down.
    exits:
      east: domestic-2
      north: bed
      south: hat
      down: motion
    mobs: [mangle]

  - id: bed
    name: >-
      No. 4,417: The Punctual Bed
    description: >-
      'At the appointed hour the sleeper is stood upright, washed, and put into the street. REFUSED,
      the inventor having been unable to attend the hearing owing to his injuries.' There is a dent
      in the ceiling with a nightcap in it, and a door south.
    mobs: [{mob: bed, count: 2}]

  - id: hat
    name: >-
      No. 5,902: The Self-Raising Hat
    description: >-
      'For saluting ladies when the arms are full. REFUSED: it exercises its own judgement as to who
      is a lady.' They roost along the picture rail, and rise in a body as you come in from the
      north.
    mobs: [{mob: hat, count: 3}]

  - id: domestic-2
    name: The Corridor of Small Comforts
    description: >-
      Along this stretch are the things too slight for a room: the moustache guard, the heated egg,
      the fork with a bell. They tap on their cases as you go by. Doors north and south; corridor
      east and west.
    exits:
      east: domestic-3
      north: nurse
      south: dinner
    mobs: [mangle]

  - id: nurse
    name: >-
      No. 7,150: The Steam Nursemaid
    description: >-
      'Rocks, feeds and corrects up to twelve infants. REFUSED, as the infants preferred it.' Twelve
      cots are drawn up, all made, and she has turned down the corner of each. Tiptoe south.
    items: [{item: toy-box, contains: [reins]}]
    mobs: [{mob: nanny, count: 2}]
    details:
      - keywords: [cots]
        text: They are grown up now, and some of them still write.

  - id: dinner
    name: >-
      No. 8,008: The Dining Railway
    description: >-
      'Conveys the dishes round the table at sixty miles an hour. REFUSED: see Coroner.' A gravy
      boat goes by with a scream, and you may time your dash north by it.
    items: biscuit
    mobs: [mangle, hat]

  - id: domestic-3
    name: The End of Domestic
    description: >-
      The tiles stop at a blank wall with a card on it. A bell is ringing patiently to the north,
      and from the south comes a smell of cheese. The corridor goes back west.
    exits:
      north: coffin
      south: mousetrap
      east:
        to: cupboard
        door: {name: disappearing door, keywords: [door, disappearing], flags: [secret]}
    mobs: [bed]
    details:
      - keywords: [card, wall]
        text: >-
          'No. 9,999: The Disappearing Door. REFUSED, no model having been found.' The card is on
          the east wall, at about the height of a knocker.

  - id: coffin
    name: >-
      No. 9,214: The Second-Thoughts Coffin
    description: >-
      'With bell, air pipe, ladder and small library, in case of premature burial. REFUSED: works
      equally well when the burial was not premature.' The exit is south, and they know it.
    mobs: [{mob: coffin, count: 2}]

  - id: mousetrap
    name: >-
      No. 9,660: A Better Mousetrap
    description: >-
      'REFUSED: has led to a better mouse.' The floor is a beaten path. Watch where you put your
      feet on the way north.
    mines: trap-mine
    mobs: [{mob: mouse, count: 3}]

  - id: cupboard
    name: >-
      No. 9,999: The Room Behind It
    description: >-
      The junior staff come here to eat their sandwiches, and have brought in a few of the things
      that they could not bear to see shelved. Every one of them is simple, cheap and would have
      been a blessing. From this side the door, west, is perfectly plain.
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    items: [everlasting, model]

  # Second basement, Locomotion and War: levels 160 to 164.
  - id: motion
    name: >-
      Second Basement: Locomotion
    description: >-
      The walls are padded to a height of six feet, and scuffed to a height of twenty. KEEP LEFT,
      says a sign, OR WHATEVER IT IS NOT DOING. Bays open north and south, the track runs east, and
      the stairs go up and down.
    exits:
      east: motion-2
      north: wheel
      south: wings
      down: nature
    mobs: [boots]

  - id: wheel
    name: >-
      No. 12,001: The Wheel
    description: >-
      'REFUSED: see prior art.' It is sent in about once a month, by shepherds and bishops, each of
      whom has thought of it quite by himself, and the room is stacked with them to the roof. Roll
      south.
    mobs: [{mob: wheel, count: 2}]

  - id: wings
    name: >-
      No. 13,340: Flight, by Flapping
    description: >-
      'The applicant states that it worked for the greater part of the distance. REFUSED.' A shaft
      goes up into darkness, with a diving board near the top. Visitors leave on foot, to the north.
    items: feathers
    mobs: [{mob: flapper, count: 2}]

  - id: motion-2
    name: The Proving Straight
    description: >-
      A measured furlong is painted on the floor, east and west. The record is held by something
      that is still embedded in the fire door, and has not been identified. There are bays north and
      south.
    exits:
      east: war
      north: league
      south: tunnel
    mobs: [boots, wheel]

  - id: league
    name: >-
      No. 14,777: Seven-League Boots
    description: >-
      'REFUSED: no provision is made for the other leg.' The model is kept chained to a ring, and
      the inventor is buried at Verge and at a place near the coast. Take a very short step south.
    items: [{item: boot-locker, contains: [league-boots]}]
    mobs: [boots]

  - id: tunnel
    name: >-
      No. 15,102: The Submarine Omnibus
    description: >-
      'Descends admirably. REFUSED, pending particulars of the second half of the scheme.' It lies
      in a tank with its lamps lit, and the conductor is still going round for fares. The ladder is
      north.
    terrain: shallows
    mobs: [{mob: diver, count: 2}]

  - id: war
    name: The War Annexe
    description: >-
      Sandbags narrow the corridor, and the cards are typed in red. Each of these was going to make
      fighting so terrible that nobody would do it again. They are to the north, south and east, and
      Locomotion is west.
    exits:
      north: corner
      south: peace
      east: last-weapon
    mobs: [gun]

  - id: corner
    name: >-
      No. 17,360: The Gun for Shooting Round Corners
    description: >-
      'REFUSED: the demonstration was held in a square.' There are four corners in this room also,
      and it would be wise to leave by the south before anything goes off.
    items: [{item: gun-case, contains: [bent-gun, works:cartridges]}]
    mobs: [{mob: gun, count: 2}]

  - id: peace
    name: >-
      No. 18,004: The Reconciling Engine
    description: >-
      'Causes each party to see the other's point of view. REFUSED: the armies changed ends and went
      on.' It is a sort of large white dovecote, with a crank, and faces north.
    mobs: [{mob: dove, count: 2}]

  - id: last-weapon
    name: >-
      No. 19,045: (Title Withheld)
    description: >-
      The card says only 'REFUSED', and the examiner's hand has shaken. On a table is a box about
      the size of a tea caddy, and all round it, at a distance of six feet, the floor has been worn
      by people walking up and down. West is the way out.
    items: red-button
    mobs: [dove]
    details:
      - keywords: [box, caddy, table]
        text: It would work. That is all that is the matter with it.

  # Third basement, Contrary to Nature: levels 164 to 167.
  - id: nature
    name: >-
      Third Basement: Contrary to Nature
    description: >-
      Below this point the Office does not dispute that the models work, only that they may. The
      corridor is cut in the living rock, and the drips go both ways. It leads east between vaults
      to north and south, and the stairs go up.
    terrain: cave
    flags: [lit]
    exits:
      east: nature-2
      north: solvent
      south: shadow
    mobs: [demon]

  - id: solvent
    name: >-
      No. 21,212: The Universal Solvent
    description: >-
      'REFUSED: the applicant is asked what he proposes to keep it in.' There is a neat round hole
      in the bench, and one under it in the floor, and a faint smell of the other side of the world.
      Keep to the edge, and go south.
    terrain: cave
    flags: [lit]
    mobs: [{mob: solvent, count: 2}]

  - id: shadow
    name: >-
      No. 22,500: The Dark Lantern
    description: >-
      'Throws a beam of darkness, for the use of night workers wishing to sleep. REFUSED: cannot be
      found.' It has been left on. The door is north, or was.
    terrain: cave
    flags: [dark]
    mobs: [{mob: dark, count: 2}]

  - id: nature-2
    name: The Corridor of Last Resort
    description: >-
      The cards down here have been corrected a good deal, and some are dated next year. A fire
      bucket stands on the ceiling. You may go north, south, east or west, and in one case already
      have.
    terrain: cave
    flags: [lit]
    exits:
      east: nature-3
      north: tomorrow
      south: double
    mobs: [demon]

  - id: tomorrow
    name: >-
      No. 23,999: An Engine for Visiting Last Week
    description: >-
      'REFUSED, on the ground of an identical application received seven days earlier.' There is a
      saddle, a lever, and a clean patch where it will have been. You remember leaving by the south.
    terrain: cave
    flags: [lit]
    mobs: [{mob: traveller, count: 2}]

  - id: double
    name: >-
      No. 24,024: The Duplicator
    description: >-
      'Makes a perfect copy of any object or person. REFUSED. REFUSED.' Two examiners signed, with
      the same name, and there has been trouble about the pension. The door is north.
    terrain: cave
    flags: [lit]
    mobs: [traveller, solvent]

  - id: nature-3
    name: The Humming Door
    description: >-
      The rock is warm here, and trembles. A door to the north is marked with a figure eight lying
      down, and the Comptroller keeps the key. There is a last vault to the south, and the corridor
      from the west goes on east, much older and lower.
    terrain: cave
    flags: [lit]
    exits:
      north:
        to: perpetual
        door: {name: flywheel door, keywords: [door, flywheel], state: locked, key: master-key, flags: [clockwork]}
      east: archive
      south: gold
    mobs: [demon]

  - id: gold
    name: >-
      No. 25,313: The Philosopher's Stone, Reversed
    description: >-
      'Turns gold into lead. REFUSED, though the Office notes that it is the first to have worked at
      all.' The applicant felt that he was halfway there, and had only to find out which end to put
      things in. Hold your purse tight, and go north.
    terrain: cave
    flags: [lit]
    mobs: [demon]

  - id: perpetual
    name: >-
      No. 2: Perpetual Motion
    description: >-
      'Decision deferred until it stops.' That was three hundred years ago, and it was then the size
      of a plate; having nothing to do with the surplus, it has put on weight. The door is south.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [perpetual]

  - id: archive
    name: The Old Series
    description: >-
      Paper gives way to parchment, and parchment to clay. Here are the refusals of the plough, the
      loaf and the alphabet, the last in pictures. A niche flickers to the north; stoop east, or go
      back west.
    terrain: cave
    flags: [lit]
    exits:
      east: first
      north: fire
    mobs: [{mob: anticipation, count: 2}]

  - id: fire
    name: >-
      No. 3: Fire
    description: >-
      'REFUSED as dangerous, and likely to lead to cookery. The model appears to have been stolen.'
      Some of it is still here, on a flat stone, and it is a different colour from the copies. The
      shelves are south.
    terrain: cave
    flags: [lit]
    mobs: [anticipation]

  - id: first
    name: No. 1
    description: >-
      It is a cave. On the wall, by the light of a wick in fat, somebody has drawn a horse, and a
      hand, and then, quickly and without corrections, everything else: the screw, the lens, the
      thing in the tea caddy, the thing that you thought of in the bath. The way back is west.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [prior-art]
    details:
      - keywords: [wall, horse, hand]
        text: The horse is still the best.

mobs:
  # Those who may be addressed.
  - id: inventor
    name: Miss Philippa Crake
    line: Miss Philippa Crake sits with an empty cloth on her knees.
    description: >-
      She has a sister-in-law in baking at Slackwater, who is thought to have done well. She handed
      in her model at nineteen and is now grey.
    level: 150
    flags: [sentinel, protected]
    sex: female
    keywords: [crake, philippa, inventor]

  - id: clerk
    name: the clerk at the window
    line: A waistcoat, belonging to the clerk, can be seen through the window.
    description: It has a watch chain and a crumb. Nobody has ever seen any more of him.
    level: 155
    flags: [sentinel, protected]
    keywords: [clerk, window]
    shop: {sells: [biscuit, works:repair-kit], buys: [treasure, gem, part]}
    questioner:
      question: $n asks 'Is it entirely your own idea?'
      wisdom: 85
      hours: 48
      truth: {message: $n says 'Nobody has ever said that before. How original.' A biscuit comes through., item: biscuit}
      believed: {message: $n sighs and pushes a form through to $N., item: form}
      exposed: {message: $n says 'We had it from a Mr Ug.' There is a search fee., gold: -100}

  # The staff and the stock.
  - id: applicant
    name: a disappointed applicant
    line: A disappointed applicant wants to show you how it works.
    description: They laughed at the man who invented the steam spoon, too, and this is who they were laughing at.
    level: 153
    flags: [sentinel]
    sex: either
    skills: [berserk]
    wears: [multi-tool]

  - id: tape
    name: a length of red tape
    line: A length of red tape rears up and sways.
    description: It is pink, really. It kills by referring its prey back.
    level: 154
    flags: [sentinel]
    skills: [web]
    resists: bash
    vulnerable: slash
    attack: {noun: loop, harm: bash}
    carries: [tape-wraps]

  - id: junior
    name: a junior clerk
    line: A junior clerk is carrying a piece of paper somewhere, for safety.
    description: It is the same piece every day. It is blank, and has been twice promoted.
    level: 155
    flags: [sentinel]
    sex: either
    skills: [dodge]
    wears: [oversleeves]

  - id: examiner
    name: an examiner
    line: An examiner considers you, and finds no inventive step.
    description: Two arms and two legs would have been obvious to anyone skilled in the art.
    level: 156
    flags: [sentinel]
    sex: either
    behaviours: [cast_psionicist]
    attack: {noun: objection, harm: mental}
    carries: [blotter]

  - id: mangle
    name: a self-feeding mangle
    line: A self-feeding mangle is doing so.
    description: The specification did not say what on.
    level: 157
    flags: [sentinel]
    attack: {noun: wring, harm: bash}
    skills: [crush]
    immune: poison

  - id: hat
    name: a self-raising hat
    line: A self-raising hat looks you over, and stays pointedly where it is.
    description: It can be brought to acknowledge almost anyone who keeps a patent biscuit in the band.
    level: 157
    flags: [sentinel]
    status: flying
    attack: {noun: brim, harm: slash}
    recruit_chance: 25

  - id: bed
    name: a punctual bed
    line: A punctual bed paws the ground. It is time that you were up.
    description: That you are up already is no part of its concern.
    level: 158
    flags: [sentinel]
    attack: {noun: toss, harm: bash}
    skills: [bash]
    carries: [counterpane]

  - id: nanny
    name: a steam nursemaid
    line: A steam nursemaid has seen the state of your neck.
    description: >-
      Her bosom is kept at blood heat by a small boiler. This is going to hurt her more than it
      hurts you, and she has a gauge to prove it.
    level: 159
    flags: [sentinel]
    sex: female
    attack: {noun: smack, harm: bash}
    behaviours: [cast_cleric]
    carries: [spoonful]

  - id: mouse
    name: a better mouse
    line: A better mouse is checking your calculations.
    description: It has gone off cheese, for obvious reasons, but would discuss a biscuit.
    level: 159
    flags: [sentinel]
    skills: [dodge, trip]
    attack: {noun: nip, harm: pierce}
    recruit_chance: 20

  - id: coffin
    name: a second-thoughts coffin
    line: A second-thoughts coffin walks up on its corners, ringing.
    description: The occupant has finished the library and wants to change his books.
    level: 160
    flags: [sentinel, undead]
    behaviours: [cast_undead]
    attack: {noun: lid, harm: bash}
    vulnerable: fire

  - id: boots
    name: a pair of walking boots
    line: A pair of walking boots goes by, with nobody in them.
    description: They were meant to take the exercise for you, and are in wonderful condition.
    level: 160
    flags: [sentinel]
    keywords: [boots, walking]
    attack: {noun: kick, harm: bash}
    skills: [kick]

  - id: wheel
    name: a reinvented wheel
    line: A reinvented wheel bumps towards you.
    description: >-
      This one is triangular, which does away with one bump in four. It will follow a rolled biscuit
      anywhere.
    level: 161
    flags: [sentinel]
    attack: {noun: rim, harm: bash}
    skills: [charge]
    recruit_chance: 20

  - id: flapper
    name: an ornithopter
    line: An ornithopter is beating itself to pieces, a foot off the floor.
    description: It has never lost faith, and it has lost nearly everything else.
    level: 162
    flags: [sentinel]
    status: flying
    attack: {noun: pinion, harm: slash}
    skills: [gust]

  - id: diver
    name: a submarine conductor
    line: A submarine conductor wades up, and says something in bubbles.
    description: There is room for one more inside.
    level: 162
    flags: [sentinel]
    sex: male
    status: swimming
    resists: [drowning, fire]
    attack: {noun: punch, harm: pierce}
    carries: [diving-dress]

  - id: gun
    name: a corner gun
    line: A corner gun is pointing away from you, in a threatening manner.
    description: Its barrel has the curve of a question mark, and much the same use.
    level: 163
    flags: [sentinel]
    attack: {noun: ricochet, harm: pierce}
    skills: [second attack]
    immune: poison

  - id: dove
    name: an iron dove
    line: An iron dove bears down, determined that there shall be peace.
    description: It weighs nine stone, and does not mind how few are left to enjoy it.
    level: 164
    flags: [sentinel]
    status: flying
    attack: {noun: olive branch, harm: bash}
    skills: [weaken]
    carries: [olive]

  - id: demon
    name: a sorting demon
    line: A sorting demon is putting all the warm air on the left.
    description: It was submitted with a little door, and works for nothing, which is the objection.
    level: 164
    flags: [sentinel]
    attack: {noun: shutter, harm: fire}
    skills: [burning hands, chill touch]
    resists: [fire, cold]

  - id: solvent
    name: a drop of universal solvent
    line: A drop of universal solvent has come back up through the floor.
    description: >-
      It falls right through the world and returns every hour and a half, a little more curious each
      time.
    level: 165
    flags: [sentinel]
    keywords: [drop, solvent]
    immune: acid
    attack: {noun: touch, harm: acid}
    behaviours: [breath_acid]

  - id: dark
    name: a beam of darkness
    line: A beam of darkness swings round and picks you out.
    description: Moths flee down it in terror.
    level: 165
    flags: [sentinel, aggressive]
    status: dark_vision
    vulnerable: light
    skills: [blindness]
    attack: {noun: shade, harm: negative}

  - id: traveller
    name: a man from next Thursday
    line: A man from next Thursday ducks, a moment before you think of it.
    description: He has a black eye, and says that you will be sorry.
    level: 166
    flags: [sentinel]
    sex: male
    keywords: [man, thursday]
    skills: [parry, dodge]
    wears: [watch]

  - id: anticipation
    name: an anticipation
    line: An anticipation got here first.
    description: It is the ghost of someone who thought of it years ago, and did nothing about it.
    level: 167
    flags: [sentinel, undead]
    behaviours: [cast_undead]
    attack: {noun: precedent, harm: negative}

  - id: comptroller
    name: the Comptroller
    line: The Comptroller reaches for his stamp without looking up.
    description: >-
      He is a gentle, haggard man, who believes that the world is a child in a room full of knives.
      He may be right. He has also refused a cure for chilblains.
    level: 163
    flags: [sentinel]
    challenge: 165
    sex: male
    skills: [disarm, dispel magic, second attack]
    wears: [stamp]
    carries: [master-key]

  - id: perpetual
    name: the Perpetual Motion
    line: The Perpetual Motion comes off its bearings, and does not slow down.
    description: >-
      It is a wheel with hinged weights, always heavier on the side going down. Anyone can prove
      that it does not work, if they are quick.
    level: 167
    flags: [sentinel, aggressive]
    challenge: 169
    status: regenerating
    immune: [poison, charm]
    attack: {noun: overbalance, harm: bash}
    skills: [second attack]
    carries: [free-lunch]
    script: |
      def on_death(me, killer):
          echo("It runs on for a turn, and half a turn, and rocks, and is still.")
          echo("Far overhead, after three hundred years, somebody stamps something.", "area")

  - id: prior-art
    name: Prior Art
    line: Prior Art squats by the wall, with red on her fingers.
    description: >-
      She is about four feet ten, and wears part of a deer. Whatever you are going to do, she has
      done it, one wet afternoon, and thought it not worth going on with.
    level: 167
    flags: [sentinel]
    challenge: 169
    sex: female
    keywords: [prior, art]
    immune: charm
    behaviours: [cast_mage]
    skills: [parry]
    wears: [flint]
    carries: [ochre]
    script: |
      def on_fight(me, foe):
          if chance(15):
              emote("points to a small drawing of you, trying that.")
              damage(foe, roll("6d14"), "precedent", "mental")

items:
  # Things to open.
  - id: dead-letters
    name: the pigeonhole marked GRANTED
    line: The pigeonhole marked GRANTED has a keyhole, under the paint.
    description: Something white shows through the crack. The Comptroller's key would fit.
    flags: [fixed]
    keywords: [pigeonhole, granted]
    container: {capacity: 5, lid: {state: locked, key: master-key, pick: 25, smash: 45}}
  - id: toy-box
    name: an improving toy box
    line: An improving toy box stands between the cots.
    description: It teaches that we cannot have everything we want.
    flags: [fixed]
    container: {capacity: 30, lid: {state: closed, trap: {kind: shock, level: 4}}}
  - id: boot-locker
    name: an unpickable locker
    line: An unpickable locker is kicking, from inside.
    description: >-
      'No. 11,870. REFUSED: see attached hairpin.'
    flags: [fixed]
    container: {capacity: 30, lid: {state: locked, pick: 0}}
  - id: gun-case
    name: a crescent-shaped gun case
    line: A crescent-shaped gun case hangs on the wall.
    description: The charge in the lock is aimed at the person behind you, in theory.
    flags: [fixed]
    container: {capacity: 30, lid: {state: locked, flags: [clockwork], trap: {kind: explosion, level: 5}}}
  - id: red-button
    name: a small box with a button
    line: A small box with a button sits on the table.
    description: There is nothing to stop you using it.
    flags: [fixed]
    keywords: [box, button]
    script: |
      def on_use(me, who, target):
          tell(who, "Click. A slip comes out: 'We took the works out, of course. But we have noted your name.'")

  # Exhibits.
  - id: biscuit
    name: a patent biscuit
    description: It contains everything needed to sustain life except a reason. The models are wild for it.
    food: 24
    cost: 6
  - id: form
    name: a copy of Form 2
    line: A copy of Form 2 has slipped off the pile.
    description: It is for requesting a copy of Form 1.
    kind: other
    cost: 0
    keywords: [form, copy]
  - id: grant
    name: a letter beginning 'We are pleased'
    description: It is addressed to Miss P. Crake, and was never posted. No one knew the procedure.
    kind: other
    cost: 0
    keywords: [letter, pleased]
  - id: model
    name: Miss Crake's model
    line: Miss Crake's model has been given the best place on the shelf.
    description: >-
      It is a bit of wire, bent three times, for holding papers together. The staff have all
      secretly copied it.
    kind: other
    cost: 0
    keywords: [model, crake]
  - id: master-key
    name: the Comptroller's pass key
    description: It is of a pattern that he has refused on four occasions.
    kind: key
    keywords: [key, pass]
  - id: trap-mine
    name: the better mousetrap
    description: It uses a pound of powder, and does not need the mouse to be very near.
    level: 70
    explosive: {use: mine, hidden: 4}
  - id: feathers
    name: a bale of numbered feathers
    line: A bale of numbered feathers has been swept into a corner.
    description: Sewn to a counterpane, they might at least make a cloak of it.
    level: 40
    kind: treasure
  - id: counterpane
    name: a spring-loaded counterpane
    description: It throws itself off. With feathers on, it might take the wearer too.
    level: 60
    kind: treasure

  # Prizes.
  - id: flying-cloak
    name: a flying counterpane
    description: It works, and you would be well advised not to tell anyone upstairs.
    level: 160
    kind: armour
    wear: about
    bonuses: {hp: 50}
    status: flying
  - id: multi-tool
    name: a forty-bladed knife
    description: One of them is for getting the others open.
    level: 153
    weapon: dagger
    keywords: [knife, dagger]
    bonuses: {hitroll: 6}
  - id: tape-wraps
    name: a binding of red tape
    description: A fist done up in this can stop anything.
    level: 154
    kind: armour
    wear: wrist
    keywords: [binding, tape]
    bonuses: {hitroll: 4, damroll: 6}
  - id: oversleeves
    name: a pair of clerk's oversleeves
    description: Neither ink nor blame will stick to them.
    level: 155
    kind: armour
    wear: arms
    bonuses: {hp: 60, dexterity: 1}
  - id: blotter
    name: an examiner's blotter
    description: It has soaked up a lifetime of other people's genius, backwards.
    level: 156
    kind: treasure
    wear: hold
    bonuses: {mana: 75, intelligence: 1}
  - id: reins
    name: a set of leading reins
    description: They have bells on, and the wearer cannot come to much harm.
    level: 158
    kind: armour
    wear: neck
    bonuses: {hp: 65, saves: 3}
  - id: spoonful
    name: a spoonful of something
    description: Open wide.
    level: 159
    kind: potion
    magic: {spells: [restoration, cure disease]}
  - id: everlasting
    name: an everlasting candle
    line: An everlasting candle burns in a saucer.
    description: It was refused on the advice of the Candlemakers.
    level: 158
    light: -1
    bonuses: {mana: 50}
  - id: league-boots
    name: a pair of seven-yard boots
    description: They are the widow's revised model.
    level: 161
    kind: armour
    wear: feet
    bonuses: {dexterity: 2, moves: 80, hp: 40}
  - id: diving-dress
    name: a conductor's diving dress
    description: The ticket rack is on the outside, and has never been a success.
    level: 162
    kind: armour
    wear: body
    bonuses: {hp: 80}
    status: gills
  - id: bent-gun
    name: a gently curved carbine
    description: Aim at somebody else.
    level: 163
    keywords: [carbine, gun]
    gun: {calibre: ball, capacity: 2, reliability: 4}
  - id: olive
    name: a cast-iron olive branch
    description: It has never been known to be offered twice.
    level: 164
    weapon: mace
    bonuses: {damroll: 7}
  - id: watch
    name: a watch that is four days fast
    description: It is right, where it comes from.
    level: 166
    kind: jewellery
    wear: wrist
    keywords: [watch]
    bonuses: {hitroll: 6, mana: 50}
  - id: stamp
    name: the great stamp
    description: The fallen can be read afterwards, in purple.
    level: 163
    weapon: mace
    bonuses: {hitroll: 7, damroll: 9}
  - id: free-lunch
    name: the overbalanced wheel
    description: This is the original, from the hub. It gives back a little more than it gets.
    level: 167
    kind: armour
    wear: shield
    keywords: [wheel, overbalanced, shield]
    bonuses: {hp: 100}
    status: regenerating
  - id: flint
    name: the first knife
    description: All the others infringe it.
    level: 167
    weapon: {class: dagger, flags: [sharp]}
    keywords: [knife, first, flint, dagger]
    bonuses: {hitroll: 9, damroll: 10}
  - id: ochre
    name: a lump of red ochre
    description: There is about a third of it left, and nobody knows what she was going to draw next.
    level: 167
    kind: treasure
    wear: hold
    bonuses: {mana: 125, intelligence: 2}
  - id: clip
    name: the Crake clip
    description: It is No. 1 of the first batch, and holds the wearer together.
    level: 162
    kind: jewellery
    wear: neck
    bonuses: {hp: 70, constitution: 2}
  - id: umbrella
    name: a prohibited umbrella
    description: It has been under the counter since the ruling, and he has sometimes opened it, alone.
    level: 165
    kind: armour
    wear: shield
    bonuses: {hp: 70, saves: 4}
    resists: acid

quests:
  - id: pending
    name: Pending
    from: inventor
    min_level: 157
    offer: >-
      $n smooths the cloth. "I do not like to be a nuisance. But it has been thirty-four years, and
      everyone who came in with me has been refused, and I have had nothing at all. I wondered if it
      might have slipped down behind something. There is a post room. And I should like my model
      back; it went to Domestic, at the far end."
    steps:
      - reach: cupboard
        hint: Find the Disappearing Door, at the east end of the First Basement.
      - fetch: model
      - fetch: grant
        hint: >-
          Open the pigeonhole in the Post Room: by skill, by force or with the Comptroller's key.
    thanks: >-
      $n reads the letter twice. "It ran for fourteen years," she says, "so it expired some time
      ago." Then she clips it to its envelope, and they stay together, and she looks at that with
      deep satisfaction.
    reward: {gold: 2400, experience: 25000, item: clip}

  - id: backlog
    name: The Backlog
    from: clerk
    min_level: 162
    offer: >-
      $n lowers his voice to the level of the window. "Files are closed in order. Nothing can be put
      away until we have closed No. 2, and No. 2 is deferred until it stops. I have four hundred
      thousand open, and I should like to retire. The Comptroller has the key. If it were to stop, I
      should not need to know how."
    steps:
      - defeat: comptroller
        hint: Get the pass key from the Comptroller, up from the Stairwell.
      - defeat: perpetual
        hint: Stop the Perpetual Motion, at the far end of the Third Basement.
    thanks: >-
      $n is heard to blow his nose. There is a thump, a pause, and then thump, thump, thump, faster
      and faster. Something long is pushed out through the window.
    reward: {gold: 2500, experience: 27000, item: umbrella}

recipes:
  - {kind: easy, giver: feathers, receiver: counterpane, results: [flying-cloak]}
