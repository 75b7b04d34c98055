# yaml-language-server: $schema=area.schema.json
# A ladder of locks, a tunnel, and a river under it. Its water makes people forget, so the
# descriptions lose their words the further in they lie. That is deliberate; the exits stay true.
name: The Summit Canal
credits: Fivefold
min_level: 61
max_level: 73
recall: turnpike:market
reset_message: A paddle is drawn somewhere above, and there was something that you were about to do.

rooms:
  - id: hedge
    name: Through the Hedge
    description: >-
      The Summit Canal Navigation, opened last year, rises one hundred and ten feet by three pairs of
      gates and pierces Harrow Hill by a tunnel of 3,056 yards. Its engineer was told that there was
      no water on the hill to fill it, and found some. The turnpike is west and the basin east. You
      will want to remember that.
    terrain: field
    flags: [lit, no_mob]
    exits:
      west: turnpike:wharf
      east: basin

  - id: basin
    name: The Bottom Basin
    description: >-
      Warehouses of new yellow brick stand round a sheet of the clearest water that you have ever
      seen. It reflects the cranes and the sky, but takes a moment to think of you. The Company's
      office is south, moorings north, the hedge west and the first lock east.
    terrain: city
    flags: [lit, no_mob]
    exits:
      east: lock-one
      south: office
      north: boats
    details:
      - keywords: [water, sheet]
        text: >-
          A painted notice says DO NOT DRINK, BATHE OR WASH CLOTHES. Under it is a second, just the
          same, and a third, each put up by someone who had been meaning to.
    mobs: [horse]

  - id: office
    name: The Navigation Office
    description: >-
      Everything has a label on it: DESK, INK, WINDOW. The one on the north door says DOOR, and below
      that, YOU HAVE ALREADY LOCKED IT. A section of the hill is pinned to the wall, very exact, with
      a place near the middle that has been rubbed out until the paper is a hole.
    flags: [lit, safe, no_mob]
    details:
      - keywords: [labels, label, section]
        text: >-
          There is one on the back of the chair. YOU ARE JUDITH MARL. YOU BUILT THIS. IT IS YOUR
          FAULT. TEA AT FOUR.
    mobs: [engineer]
    items: [rain-butt]

  - id: boats
    name: The Waiting Boats
    description: >-
      Thirty narrow boats lie abreast, all roses and castles, loaded with coal for somewhere. The
      families sit on the cabin roofs in the sun. They are perfectly happy, and at dusk the children
      go to whichever boat is nearest; the basin is south and a path goes east.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      east: offside
    mobs: [boatwoman]

  - id: lock-one
    name: Bottom Lock
    description: >-
      Black gates, white beams, a curve of ribbed brick for the heels. It is seventy-two feet by
      seven, and as handsome as a thing can be that is only meant to work. Cross by the gates to the
      north, or follow the towpath west or east.
    terrain: road
    exits:
      east: pound-one
      north: offside
    mobs: [{mob: hobbler, count: 2}]

  - id: offside
    name: The Lock Cottage
    description: >-
      The garden has been dug, and dug again, and has three crops planted on top of one another. A
      kettle has been put on beside two other kettles. The boats are west, the gates south, and a wet
      path leads east.
    terrain: field
    exits:
      east: withies
    mobs: [keeper]

  - id: pound-one
    name: The Long Pound
    description: >-
      Half a mile of level water lies between the locks, east and west. Anglers sit along it, catching
      the same fish, to the great surprise of all parties. There is a public house to the south.
    terrain: road
    exits:
      east: lock-two
      south: inn
    mobs: [horse, hobbler]

  - id: inn
    name: The Navigation Arms
    description: >-
      Nobody has ever had such a trade. The beer is brewed with canal water, and people walk thirty
      miles with a thing that they cannot bear, and have one glass, and look about them pleasantly.
      Their hats and wedding rings are in a tub by the north door.
    flags: [lit]
    details:
      - keywords: [tub, rings, hats]
        text: There are some small shoes in it too.
    mobs: [hobbler, {mob: legger, count: 2}]

  - id: withies
    name: The Withy Bed
    description: >-
      The willows that have their feet in the canal have come out in oak leaves, holly and a sort of
      feather. They do not seem distressed. Boards are laid through them east and west.
    terrain: marsh
    exits:
      east: weir
    mobs: [{mob: heron, count: 2}]

  - id: lock-two
    name: Middle Lock
    description: >-
      This is the deep one, with ferns down its sides. Its number is on the beam and is either two or
      the other one. The towpath goes on, west and east, and a plank with a rail crosses north.
    terrain: road
    exits:
      east: pound-two
      north: weir
    mobs: [keeper, gate]

  - id: weir
    name: The Bywash
    description: >-
      Spare water goes round the lock by a little stair, and as it goes it talks. You catch a street,
      a tune, the name of a dog. They are not yours, and then for a moment as you step west, south or
      east, one is.
    terrain: field
    exits:
      east: side-pond
    mobs: [{mob: otter, count: 2}]

  - id: pound-two
    name: The Short Pound
    description: >-
      There is a bridge here with a rope-worn corner, and a milepost, from somewhere to somewhere
      else. The hill is ahead, to the east. West is the way that you came, almost certainly.
    terrain: road
    exits:
      east: lock-three
    mobs: [horse, gate]

  - id: side-pond
    name: The Side Pond
    description: >-
      White flowers on tall stalks have come up all round the edge, of a kind that is not in the book.
      They have no smell, and bees go round them. Paths lead east and west and up a bank to the north.
    terrain: marsh
    exits:
      east: top-hut
      north: reservoir
    details:
      - keywords: [flowers, stalks]
        text: You have seen them once before, carved on something in a churchyard.
    mobs: [otter, heron]

  - id: reservoir
    name: The Dry Reservoir
    description: >-
      This was to have fed the summit, and never held a drop. The Company was three days from ruin
      when the men in the tunnel sent word that it was all right. Cracked mud stretches from the bank,
      south, to a chimney in the east.
    terrain: field
    exits:
      east: engine
    mobs: [{mob: wisp, count: 2}]

  - id: engine
    name: The Engine House
    description: >-
      The great beam nods and nods. There is nothing for it to pump, but it has had a splash of the
      water and cannot think whether it has done this stroke yet. The way out is the, the tall hole,
      with the handle. West.
    flags: [lit]
    mobs: [{mob: pump, count: 2}]
    items: [{item: tool-box, contains: [spanner, grease]}]

  - id: lock-three
    name: Top Lock
    description: >-
      From here you can see back west over all the country that you have come through, with the towns
      in it. They will have names. The gates go across to the north, and the water lies on to the east
      without a wrinkle.
    terrain: road
    exits:
      east: summit
      north: top-hut
    mobs: [keeper, gate]

  - id: top-hut
    name: The Lengthsman's Hut
    description: >-
      A man lived here who saw what was happening and tied a knot in his handkerchief. Then he tied
      one to remind him of that. The hut is full, to the roof, from the west door to the south, of one
      enormous knot.
    flags: [lit]
    mobs: [wisp]
    items: [{item: oilskin-bag, contains: [knot-cord]}]

  - id: summit
    name: The Summit Level
    description: >-
      No birds. The cutting deepens from west to east, and the sky gets narrow and far off, like
      something that you used to be keen on. Steps have been cut in the side, going south.
    terrain: road
    exits:
      east: portal
      south: shanty
    mobs: [legger, wisp]

  - id: shanty
    name: Shanty Town
    description: >-
      Four hundred men lived in these turf huts, and none went by his own name even then. Tramp Jack,
      Rainbow Tom and the Duke are chalked on the doors. They went in on a Monday, by the steps to the
      north, and a barrow run goes east.
    terrain: hills
    exits:
      east: spoil
    mobs: [{mob: ganger, count: 2}]

  - id: spoil
    name: The Spoil Banks
    description: >-
      The inside of the hill is laid out here in the order that it was met: clay, shale, blue rock,
      black rock. The last few barrowloads, farthest from the huts in the west, are a fine grey sand.
      It is full of small coins, all worn smooth, in pairs.
    terrain: hills
    mobs: [ganger, legger]
    items: [obol]

  - id: portal
    name: The West Portal
    description: >-
      A plain arch, with the date. The towpath goes in, east, on a shelf a foot wide, and cold air
      comes out. Someone a long way inside is calling a name, over and over, patiently, and it is a
      good thing that you cannot quite hear whose. Daylight is west.
    terrain: road
    flags: [lit, no_mob]
    exits:
      east: tunnel
    script: |
      def on_enter(me, who):
          if who.is_player:
              after(6, lambda: tell(who, "Far up the tunnel, quite gently, someone says '%s?'" % who.name))

  - id: tunnel
    name: Five Hundred Yards
    description: >-
      The distances are on little plates. Boats are walked through by men lying on their backs, and
      the roof has two lines of footprints along it, which is natural when you know. West is a bright
      bead. East is not.
    terrain: cave
    flags: [dark]
    exits:
      east: thousand
    mobs: [legger, caller]

  - id: thousand
    name: A Thousand Yards
    description: >-
      Drips fall on your head, and each one is a small relief. That thing that you said when you were
      fourteen has gone. So has the person that you said it to. The brickwork runs east and west, with
      an unfinished hole to the south.
    terrain: cave
    flags: [dark]
    exits:
      east: shaft-foot
      south: heading
    mobs: [caller]

  - id: heading
    name: The Wrong Heading
    description: >-
      They turned aside here, for no reason on the plan, and dug forty yards in order not to go
      straight on. The foreman made them come back north. You can see from the pick marks how slowly
      they came.
    terrain: cave
    flags: [dark]
    mobs: [{mob: navvy, count: 2}]
    items: [{item: powder-box, contains: [works:petard, works:detonator, navvy-boots]}]

  - id: shaft-foot
    name: Some More Yards
    description: >-
      A round piece of that blue stuff is a long way up, with iron things for climbing to it. It is
      nice. You had some once. The long wet room goes east and west.
    terrain: cave
    flags: [dark]
    exits:
      east: breach
      up: shaft
    mobs: [caller, navvy]

  - id: shaft
    name: The Top of the Air Shaft
    description: >-
      Wind! Harrow Hill, gorse, sheep, Tuesday fortnight, your mother's maiden name. It all comes back
      like blood into a foot, and you sit against the brick drum of the shaft and say the alphabet for
      pleasure. The rungs go down again when you are ready.
    terrain: hills
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    mana_bonus: 100

  - id: breach
    name: Where They Went Through
    description: >-
      The floor has a hole in it and the water comes up out of the hole. They thought that it was a
      spring. But it was the side of something, that was already going somewhere, and had been since
      the first person. You can go west or east, or down by the edge of it.
    terrain: cave
    flags: [dark]
    exits:
      east: blind
      down: bank
    mobs: [navvy]

  - id: blind
    name: The Other End
    description: >-
      It does not come out. They never did the rest. There is a wall of rock with a coat hanging on
      it, and the boats that went in have been pushed up tidily one behind another, empty, pointing
      away from the west.
    terrain: cave
    flags: [dark]
    mobs: [caller, wisp]

  - id: bank
    name: The Near Bank
    description: >-
      It is light here, but not from anywhere. A wide, low, grey place, with what was a river in it,
      east; but the river has been let out through the roof, up there, to float coal. People are
      standing along the edge to the north. There are not so many to the south.
    terrain: cave
    flags: [lit]
    exits:
      north: queue
      south: mud
      east: bed
    mobs: [shade]

  - id: queue
    name: The People
    description: >-
      Everyone since last spring. They have their two coins ready. They cannot get over, and they
      cannot have the drink that makes it all right, so they stand from south to north and remember
      everything, and some have begun to be angry.
    terrain: cave
    flags: [lit]
    exits:
      north: poplars
    details:
      - keywords: [people, everyone, coins]
        text: >-
          There is an old woman with grey hair and a magnifying glass, who asks if you know whether
          anyone has told the bees.
    mobs: [{mob: shade, count: 2}]

  - id: poplars
    name: The Tall Things with Leaves
    description: >-
      They are white on one side, and they shake. You used to climb one, or fall out of it. It is
      pleasant under them, and there are ways to go north and south and east, if one were going.
    terrain: cave
    flags: [lit]
    exits:
      north: cup
      east: names
    mobs: [shade, bough]

  - id: cup
    name: The Place for Drinking
    description: >-
      A step, worn hollow. A thing on a chain, to hold the wet. Everybody kneels here once, kings and
      the other sort, and gets up light. Now there is a stain, and the way back, which is south.
    terrain: cave
    flags: [lit]
    mobs: [{mob: bough, count: 2}]
    items: [dipper]

  - id: mud
    name: The Soft Part
    description: >-
      What the water took off people sank, and this is it. It comes over the tops of your foot-coats.
      It is mostly small: a word at breakfast, a letter not sent. North is firmer, and something to
      the south is breathing in threes.
    terrain: cave
    flags: [lit]
    exits:
      south: kennel
    mobs: [{mob: eel, count: 2}]

  - id: kennel
    name: Where the Animal Is
    description: >-
      A big one, the kind that likes you. It has a bowl and a bowl and a bowl. It is supposed to stop
      them going back north, but they have not come, and nobody has said good, good, what is it that
      you say.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [dog]

  - id: bed
    name: The Bottom of the River
    description: >-
      Ripples, made of sand. You walk on them. Nobody with feet has done it before. The side with the
      people is west and the rest of it is east, and north there is a shine.
    terrain: cave
    flags: [lit]
    exits:
      east: middle
      north: coins
    mobs: [eel]

  - id: coins
    name: The Round Things
    description: >-
      Heaps and heaps, with little faces. He takes them because it is the rule, and then drops them
      over the side, as there is nothing to buy. They slide about when you go north or south. They
      were important.
    terrain: cave
    flags: [lit]
    exits:
      north: names
    mobs: [{mob: miser, count: 2}]

  - id: names
    name: Where the Names Wash Up
    description: >-
      They lie along the line where the water was, like shells. Some are long and some have been worn
      down to a pet name. One looks as if it would fit. West, south; and there is a white
      <bold>stone</> to the north, that is wet on the wrong side.
    terrain: cave
    flags: [lit]
    exits:
      north:
        to: spring
        door: {name: white stone, keywords: [stone, white], flags: [secret]}
    details:
      - keywords: [stone, white]
        text: >-
          Scratched very small, by someone in a hurry: NOT THE FIRST WATER. ASK FOR THE OTHER.
          <command>open stone</>.
    mobs: [miser, caller]

  - id: spring
    name: The Other Water
    description: >-
      It is so cold that it rings. You remember the pattern on your first blanket, and every face in
      every crowd, and the smell of the hall on the day that the news came, and exactly what you did.
      It is unbearable and you would not give back a crumb. The stone is south; it is limestone; your
      name has never left you.
    terrain: cave
    flags: [lit, safe, no_mob]
    items: [memory, cold-spring]

  - id: middle
    name: The Middle
    description: >-
      Here is as far from one as from the other. There is a way that is west and a way that is east.
      There is a big dark shape, south, and north a noise of hitting. There is somebody standing here,
      wearing your things.
    terrain: cave
    flags: [lit]
    exits:
      east: shallows
      south: keel
      north: works
    mobs: [navvy]

  - id: keel
    name: Under the Boat
    description: >-
      It is on its side. It is very old, and sewn together, and has never been dry. Long wooden arms
      have got down from it and are rowing the sand. Go up, or north.
    terrain: cave
    flags: [lit]
    exits:
      up: deck
    mobs: [{mob: oar, count: 2}]

  - id: deck
    name: The Boat
    description: >-
      He has never been late. He has never been anything, he has only gone over and come back, and now
      he has had a year to sit and think about who he has been carrying, and how some of them were so
      small. Down is the way off.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [ferryman]

  - id: works
    name: The Men
    description: >-
      Four hundred, with the things for digging. They do not know who they are or that they are,
      whichever it is. But they know a job when they see one, and they have started, from the south,
      going north, and it is beautifully straight.
    terrain: cave
    flags: [lit]
    exits:
      north: new-lock
    mobs: [{mob: foreman, count: 2}]

  - id: new-lock
    name: The Thing with Gates
    description: >-
      They have made one of those. Like the three outside. It is to let the people down, or up; and it
      would work, too, it would all go back as it was, if the one to the north would let go of the
      wet. South is where you were.
    terrain: cave
    flags: [lit]
    exits:
      north: source
    mobs: [foreman, hush]

  - id: source
    name: Her
    description: >-
      Oh, it is you. No. It is nobody. It is lying down with its hair going everywhere and it has been
      outside now, and seen how much there is that people would be better without. South. Keep hold of
      that. South.
    terrain: cave
    flags: [lit, no_mob]
    mobs: [river]

  - id: shallows
    name: Nearly
    description: Not much now. Flat. West is back. East.
    terrain: cave
    flags: [lit]
    exits:
      east: far
    mobs: [{mob: hush, count: 2}]

  - id: far
    name: The Far Bank
    description: >-
      There is a step up, and grass, and you could. But it is not your turn, and somebody that you had
      forgotten comes down to the edge, looking just the same, and turns you round by the shoulders to
      face west.
    terrain: cave
    flags: [lit, safe, no_mob]
    details:
      - keywords: [somebody, grass]
        text: They say that there is no hurry. They say that you look well.

mobs:
  - id: engineer
    name: Judith Marl the engineer
    line: Judith Marl the engineer is reading the back of her hand.
    description: >-
      She took one sip, to test it. Every morning she works out afresh from the drawings what she has
      done, and it takes until about eleven.
    level: 90
    sex: female
    keywords: [judith, marl, engineer]
    flags: [sentinel, protected]
    chatter:
      - $n says 'Have I asked you? I have it down here to ask someone.'

  - id: boatwoman
    name: a boatwoman
    line: A boatwoman in a black bonnet is selling things out of her cabin.
    description: >-
      She has laid one place too many at every meal for a year, and cannot think why her hands keep
      doing it.
    level: 90
    sex: female
    flags: [sentinel, protected]
    shop: {sells: [bacon, bran, harbour:storm-lantern], buys: [food]}
    chatter:
      - $n says 'Was there somebody with me when I came in?'

  - id: horse
    name: an unhitched boat horse
    line: An unhitched boat horse leans into nothing, and plods.
    description: >-
      It has a crocheted cap on each ear, and will follow anyone who seems to know where they are
      going.
    level: 61
    attack: {noun: kick, harm: bash}
    skills: [kick]
    recruit_chance: 30

  - id: hobbler
    name: a vacant hobbler
    line: A vacant hobbler has his fists up, and is waiting to be reminded why.
    description: He works boats through the locks for a penny, sometimes with no boat.
    level: 62
    sex: male
    attack: {noun: windlass, harm: bash}
    skills: [bash]
    wears: [windlass]

  - id: heron
    name: a heron at a loss
    line: A heron stands on one leg, having mislaid the other.
    description: It knows that it is waiting to stab something.
    level: 63
    keywords: [heron]
    attack: {noun: stab, harm: pierce}
    status: flying
    skills: [second attack]
    carries: [bill]

  - id: keeper
    name: a lock-keeper
    line: A lock-keeper demands the toll, again.
    description: He has been paid eleven times this morning, and is getting angry at the way that nobody pays.
    level: 63
    sex: male
    keywords: [keeper, lock]
    attack: {noun: beam, harm: bash}
    flags: [sentinel]
    skills: [disarm]
    wears: [spider-belt]

  - id: otter
    name: an otter with somebody's past
    line: An otter sits on the bank, brooding on its years in the wool trade.
    description: What is washed out of one has to go into another.
    level: 64
    keywords: [otter]
    attack: {noun: bite, harm: pierce}
    status: swimming
    skills: [dodge]
    recruit_chance: 25

  - id: gate
    name: a walking lock gate
    line: A walking lock gate has forgotten that it cannot.
    description: It is three tons of green oak, and spouts at the seams when it turns.
    level: 65
    attack: {noun: slam, harm: bash}
    flags: [sentinel]
    resists: [pierce, drowning]
    vulnerable: fire
    skills: [crush]
    wears: [paddle]

  - id: legger
    name: an upside-down legger
    line: An upside-down legger is walking along on his back.
    description: He has thighs like bollards, and has lost the knack of which way is the floor.
    level: 65
    sex: male
    attack: {noun: boot, harm: bash}
    skills: [kick, flying kick]
    wears: [cords]

  - id: wisp
    name: a thing on the tip of the tongue
    line: A thing on the tip of the tongue hovers just out of view.
    description: It begins with a B. No, an M.
    level: 66
    keywords: [thing, tip, tongue]
    attack: {noun: nag, harm: mental}
    status: flying
    resists: [slash, pierce]
    behaviours: [cast_psionicist]
    carries: [word]

  - id: pump
    name: an absent-minded pump
    line: An absent-minded pump has wandered off its bed.
    description: It does everything twice, to be sure. It does everything twice.
    level: 66
    race: clockwork
    attack: {noun: piston, harm: bash}
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: lightning
    skills: [second attack]

  - id: ganger
    name: a left-behind ganger
    line: A left-behind ganger is calling the roll.
    description: >-
      He was drunk that Monday, and has not touched water since, so that he remembers all four
      hundred.
    level: 67
    sex: male
    attack: {noun: fist, harm: bash}
    flags: [sentinel]
    skills: [berserk, jab]
    wears: [plush]

  - id: caller
    name: a caller
    line: A caller stands with its back to you, trying names.
    description: It has lost its own, and will have the first that anyone answers to.
    level: 68
    flags: [undead, sentinel]
    attack: {noun: call, harm: negative}
    behaviours: [cast_undead]
    carries: [hood]

  - id: navvy
    name: a grey navvy
    line: A grey navvy is shifting twenty tons a day.
    description: There is nothing left of him but the swing.
    level: 69
    sex: male
    flags: [undead, sentinel]
    attack: {noun: graft, harm: slash}
    skills: [cleave]
    wears: [graft]

  - id: shade
    name: one of the waiting
    line: One of the waiting would like to know who is in charge.
    description: You can see the next one through it, and the next through that.
    level: 70
    sex: either
    keywords: [waiting, shade]
    flags: [undead, sentinel]
    attack: {noun: grievance, harm: cold}
    behaviours: [cast_undead]
    wears: [pennies]

  - id: bough
    name: a white, shaking thing
    line: A white, shaking thing bends down over you.
    description: Tree. That is it. That is the word. It has gone again.
    level: 70
    keywords: [white, shaking, thing, tree, poplar]
    attack: {noun: shiver, harm: cold}
    flags: [sentinel]
    resists: pierce
    vulnerable: fire
    skills: [sleep]
    carries: [leaf]

  - id: eel
    name: a regret
    line: A regret slides out of the mud, as long as a bad night.
    description: It is not one of yours, but it is willing to learn.
    level: 71
    attack: {noun: gnaw, harm: acid}
    flags: [sentinel]
    status: regenerating
    behaviours: [poison]
    recruit_chance: 15

  - id: miser
    name: one who kept the change
    line: One who kept the change is sitting on a heap.
    description: It would not pay the fare, some thousands of years ago, and has done very well since.
    level: 71
    keywords: [miser, change, one]
    flags: [undead, sentinel]
    attack: {noun: clutch, harm: negative}
    skills: [weaken, curse]
    carries: [obol]

  - id: oar
    name: a long wooden arm
    line: A long wooden arm comes round, and dips, and comes round.
    description: It has a flat hand. It wants you to be behind it.
    level: 72
    keywords: [arm, oar, wooden]
    attack: {noun: sweep, harm: bash}
    flags: [sentinel]
    immune: [poison, disease]
    vulnerable: fire
    skills: [trip, second attack]
    wears: [rowlocks]

  - id: foreman
    name: the shouting one
    line: The shouting one is doing it.
    description: There are no words in it any more, but it is perfectly clear.
    level: 72
    sex: male
    keywords: [foreman, shouting, one]
    flags: [undead, sentinel]
    attack: {noun: shout, harm: sound}
    skills: [war cry, bash]
    wears: [level]

  - id: hush
    name: a hush
    line: A hush is here.
    description: It is like when. It is the same as. No.
    level: 73
    attack: {noun: blank, harm: mental}
    flags: [sentinel, aggressive]
    resists: [slash, pierce, bash]
    vulnerable: sound
    skills: [mute, psychic crush]

  - id: dog
    name: the three-times animal
    line: The three-times animal lifts a head, and a head, and a head.
    description: One is asleep, one is sad and one has brought you a bone that you would rather not look at.
    level: 72
    keywords: [animal, dog, three]
    challenge: 74
    attack: {noun: bite, harm: pierce}
    flags: [sentinel]
    skills: [third attack]
    wears: [third-collar]
    script: |
      def on_speech(me, who, words):
          if who.is_player and not me.foe and mentions(words, ["good dog", "good boy", "good girl"]):
              emote("remembers. The tail starts, and the ground shakes with it.")
              if not flag(who, "good-dog"):
                  set_flag(who, "good-dog")
                  load_item("dog-tag", who)
                  tell(who, "The sad head drops something wet into your hand.")

  - id: ferryman
    name: the one with the pole
    line: The one with the pole sits with it across his knees.
    description: He has a beard and eyes. He looks at you to see if you are light enough, and you are not, yet.
    level: 73
    sex: male
    keywords: [ferryman, pole, one]
    challenge: 76
    attack: {noun: pole, harm: bash}
    flags: [sentinel]
    immune: [negative, charm]
    behaviours: [cast_undead]
    skills: [second attack]
    wears: [pole]
    script: |
      def on_attack(me, foe):
          say("You are early, %s." % foe.name)

  - id: river
    name: the one lying down
    line: She is here, and it does not matter.
    description: You look for a long time, and look away, and have not seen her yet.
    level: 73
    sex: female
    keywords: [she, her, river, one, lying]
    challenge: 77
    attack: {noun: kindness, harm: mental}
    flags: [sentinel, aggressive]
    immune: [drowning, mental, charm]
    vulnerable: fire
    behaviours: [cast_psionicist]
    skills: [weaken]
    wears: [nothing]
    carries: [plug]
    script: |
      LOST = ["why you came", "which hand you use", "the colour of your front door", "what the sharp end is for", "somebody's face"]

      def on_fight(me, foe):
          if chance(30):
              tell(foe, "<cyan>You forget %s.</>" % pick(LOST))

      def on_death(me, killer):
          echo("The River of Forgetting, that is who she was, turns over and runs back down her own bed.")

items:
  - id: rain-butt
    name: a butt of rain water
    description: The lid is padlocked against mistakes.
    kind: fountain
    line: A butt of rain water stands here, labelled THIS ONE.
  - id: cold-spring
    name: the cold spring
    description: It tastes of every drink that you have ever had, in order.
    kind: fountain
    line: The cold spring runs from under a cypress.
  - id: bacon
    name: a boatman's bacon pudding
    description: It was boiled in rain. She is almost sure.
    level: 8
    food: 24
  - id: bran
    name: a tin of bran and sprats
    description: The horse picks out the one and the otter the other. A regret will eat anything.
    cost: 5
    food: 16
  - id: dipper
    name: the thing on a chain
    description: There is one drop in the bottom. Whatever was the matter, it will not have been.
    keywords: [thing, chain, cup, dipper]
    kind: potion
    level: 70
    magic: {spells: [heal, remove curse]}
  - id: memory
    name: a flask of the other water
    description: It is heavier than it should be, like a bundle of old letters.
    cost: 1
  - id: word
    name: the very word
    description: Of course. The relief is enormous.
    kind: scroll
    level: 66
    magic: {spells: [heal]}
  - id: leaf
    name: a two-sided leaf
    description: Show them the white side.
    kind: wand
    level: 70
    magic: {spells: [sleep], charges: 5}
  - id: obol
    name: a smooth coin
    description: It has been under a tongue. Hammered into a windlass, it would open gates of another kind.
    cost: 25
  - id: fare-windlass
    name: a coin-set windlass
    description: It draws a little off whatever it is fitted to.
    level: 68
    weapon: {class: mace, flags: [vampiric]}
    bonuses: {damroll: 2}
  - id: grease
    name: a tin of paddle grease
    description: The label says EAT THIS, but was meant for something else.
    kind: pill
    level: 66
    magic: {spells: [haste]}
  - id: windlass
    name: a bronze windlass
    description: It fits every lock on the canal and most heads.
    level: 62
    weapon: mace
    bonuses: {damroll: 3}
  - id: bill
    name: a heron's bill
    description: It put it down for a moment.
    level: 63
    weapon: dagger
    bonuses: {hitroll: 3}
  - id: spider-belt
    name: a spiderweb belt
    description: Somebody embroidered it for him, in eleven colours. He often wonders at the trouble.
    kind: armour
    wear: waist
    level: 63
    bonuses: {hp: 26, saves: 1}
  - id: paddle
    name: a gate paddle
    description: It has held back nine feet of water with one hand.
    kind: armour
    wear: shield
    level: 65
    bonuses: {hp: 30}
    resists: drowning
  - id: cords
    name: a pair of legger's cords
    description: The seat is double and the knees are like new.
    kind: armour
    wear: legs
    level: 65
    bonuses: {strength: 1, hp: 24}
  - id: spanner
    name: an engine spanner
    description: It is five feet long, and labelled NOT A SPOON.
    level: 66
    weapon: staff
    bonuses: {hitroll: 2, damroll: 3}
  - id: knot-cord
    name: a knotted handkerchief
    description: It was the first one. It keeps a spell in mind wonderfully.
    kind: jewellery
    wear: wrist
    level: 66
    bonuses: {intelligence: 2, mana: 28}
  - id: plush
    name: a scarlet plush waistcoat
    description: It has pearl buttons as big as crown pieces, and cost a month of hill.
    kind: armour
    wear: body
    level: 67
    bonuses: {hp: 34, constitution: 1}
  - id: hood
    name: a caller's hood
    description: There is a name tape in it, unpicked.
    kind: armour
    wear: head
    level: 68
    bonuses: {mana: 32, wisdom: 1}
  - id: navvy-boots
    name: a pair of fifteen-pound boots
    description: They were left side by side, pointing out.
    kind: armour
    wear: feet
    level: 68
    bonuses: {hp: 26, strength: 1}
  - id: graft
    name: a navvy's graft
    description: A long, narrow spade, worn as bright as a spoon on the underside of the world.
    level: 69
    weapon: axe
    bonuses: {hitroll: 2, damroll: 3}
  - id: pennies
    name: a pair of eye pennies
    description: They keep just in front of your face, and you can see rather more through them.
    kind: armour
    wear: float
    level: 70
    bonuses: {mana: 30, saves: 2}
    status: detect_invisible
  - id: rowlocks
    name: a pair of leather grips
    description: For the ends of the arms. They make them hard, and close by themselves.
    kind: armour
    wear: hands
    level: 72
    bonuses: {hitroll: 3, damroll: 3}
  - id: level
    name: a thing with a bubble
    description: The bubble goes to the middle, and then for a moment so do you.
    keywords: [thing, bubble, level]
    kind: armour
    wear: hold
    level: 72
    bonuses: {wisdom: 2, mana: 35}
  - id: third-collar
    name: the middle collar
    description: It would go round a barrel, but draws in to fit anything that is faithful.
    kind: armour
    wear: neck
    level: 72
    bonuses: {hp: 40, constitution: 2}
  - id: dog-tag
    name: a chewed brass tag
    description: IF FOUND, it says, YOU ARE.
    kind: jewellery
    wear: finger
    level: 70
    bonuses: {hp: 25, saves: 2}
  - id: pole
    name: the ferryman's pole
    description: It has never yet failed to find the ground.
    level: 73
    weapon: {class: polearm, flags: [two_handed]}
    bonuses: {hitroll: 4, damroll: 5}
  - id: nothing
    name: a cloak of nothing much
    description: Blows aimed at the wearer tend to wonder what they came in for.
    kind: armour
    wear: about
    level: 73
    bonuses: {hp: 35, mana: 40}
  - id: plug
    name: a lock of wet hair
    description: It is tied round your finger. That must be for something.
    cost: 1
  - id: marl-dividers
    name: the engineer's dividers
    description: The label says SHARP, and under that, YES, STILL.
    level: 72
    weapon: {class: dagger, flags: [sharp]}
    bonuses: {hitroll: 4, damroll: 3}
  - id: bonnet-shawl
    name: a boatman's muffler
    description: She knitted it, and had been using it to polish the brass.
    kind: armour
    wear: arms
    level: 69
    bonuses: {hp: 28, mana: 15}
  - id: tool-box
    name: an engineman's box
    description: He was never sure that he had.
    flags: [fixed]
    line: An engineman's box is here, with three padlocks on it.
    container: {capacity: 40, lid: locked}
  - id: oilskin-bag
    name: an oilskin bag
    description: It is what all the rest was about.
    flags: [fixed]
    line: An oilskin bag hangs at the heart of the knot.
    container: {capacity: 10, lid: closed}
  - id: powder-box
    name: a shot-firer's box
    description: He fitted it with something against thieves, and chalked on the lid a reminder, which has run.
    flags: [fixed]
    line: A shot-firer's box has been left against the face.
    container: {capacity: 50, lid: {state: locked, trap: {kind: explosion, level: 4}}}

recipes:
  - {kind: easy, giver: obol, receiver: windlass, results: [fare-windlass]}

quests:
  - id: one-too-many
    name: One Place Too Many
    from: boatwoman
    min_level: 65
    offer: >-
      $n looks at the extra plate. "I am happy all day long, and I do not like it. They say that there
      is another water, under the hill, behind a white stone where the names are. I think it will
      hurt. I should like some, please."
    steps:
      - reach: names
        hint: Go through the tunnel and down. From the river's bed, go north to where the names wash up.
      - fetch: memory
        hint: Bring a flask of the other water, from behind the white stone.
    thanks: >-
      $n drinks it off. "Sam," she says. "He went in with the boat." She cries as though she were
      being sawn, and when $N makes to go she holds on, and says "No, thank you. Thank you. I had lost
      him."
    reward: {gold: 900, experience: 13000, item: bonnet-shawl}
  - id: right-of-way
    name: An Older Navigation
    from: engineer
    min_level: 68
    offer: >-
      $n reads from her cuff. "I have cut into a river. It is the one that the dead go over, and I
      have drained it, and it is getting into the beer. My men are still down there and will have
      built a lock, if I know them, which I am told I do. See it, and make the river go back through
      it. Bring me something to tie round my finger."
    steps:
      - reach: new-lock
        hint: Find the navvies' new lock, north from the middle of the river under the tunnel.
        message: It is the best work that they ever did.
      - defeat: river
        hint: Defeat the one to the north of it.
      - {fetch: plug}
    thanks: >-
      $n ties it on, and writes a new label, and pins it over the old one. It says YOU PUT IT RIGHT.
      "I shall enjoy finding that tomorrow," she says.
    reward: {gold: 1000, experience: 15000, item: marl-dividers}
