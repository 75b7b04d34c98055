# yaml-language-server: $schema=area.schema.json
# Two rings and a heart, like a sawn trunk. The outer ring is the Navy's; the inner is older.
name: The Mastwood
credits: Fivefold
min_level: 141
max_level: 155
recall: corniche:square
reset_message: A wind goes through the tops, and the whole forest heels a little and comes up again.

rooms:
  # The Navy's ground: levels 141 to 143.
  - id: slide-head
    name: The Head of the Slide
    description: >-
      This is where a tree sees the sea for the first time, a bright line eighty miles off, just
      before it is let go. The trough is polished like a saddle. The forest stands to the east,
      darker and a great deal taller than you had allowed for, and the road is west.
    terrain: forest
    flags: [no_mob]
    exits:
      west: corniche:slide
      east: depot

  - id: depot
    name: The Purveyor's Yard
    description: >-
      Trunks lie side by side with numbers on their feet. The numbers used to be small and far
      apart; since the new Purveyor came they have run into four figures. There is a sawpit north, a
      pond south, the slide west, and the trees begin to the east.
    terrain: forest
    exits:
      east: bark
      north: sawpit
      south: pond
    mobs: [{mob: axeman, count: 2}]

  - id: sawpit
    name: The Sawpit
    description: >-
      One man stands on the log and one beneath, and they have not seen each other's faces in years.
      Lately the saw has been coming up wet, and red, and they have agreed that it is iron in the
      soil. The yard is south.
    terrain: forest
    items: [{item: navy-chest, contains: [fowler, works:cartridges]}]
    mobs: [{mob: sawyer, count: 2}]

  - id: pond
    name: The Mast Pond
    description: >-
      Felled sticks are sunk here under chains for seven years, to season. It used to be enough for
      them to forget in. Now, on still nights, the chains are heard taking the strain, and nobody
      lingers who can go north.
    terrain: shallows
    mobs: [sawyer, axeman]

  # The outer ring: levels 142 to 149.
  - id: bark
    name: The Edge of the Wood
    description: >-
      Between one step and the next the wind stops and the light turns brown. The firs go up two
      hundred feet without a branch, straight as a sentence passed. A track rings the forest, north
      and south; a ride strikes east into it, and the yard is west.
    exits:
      north: arrows
      south: stumps
      east: ride
    mobs: [marten]

  - id: arrows
    name: The Marked Trees
    description: >-
      Each has three cuts in its bark, in the form of an arrow, and belongs from that day to the
      Queen. They know. Those that are marked begin to sway in dead calm, getting their sea legs,
      all along the track from south to north.
    exits:
      north: tar
    mobs: [{mob: marine, count: 2}]

  - id: tar
    name: The Tar Kilns
    description: >-
      Roots are stacked under turf and made to weep. The smell gets into bread, hair and dreams, and
      is said to be why no sailor is ever quite lost: he has only to sniff his own hand. The track
      bends from south to east.
    items: tar
    exits:
      east: burners
    mobs: [{mob: tarling, count: 2}]

  - id: burners
    name: The Burners' Clearing
    description: >-
      Shadows move about in the smoke, with rakes, and one of them coughs. They were here before the
      Navy, and take only what the wood has dropped. A turf hut is north, and the track runs east
      and west.
    exits:
      east: clamp
      north: hut
    mobs: [{mob: burner, count: 2}]

  - id: hut
    name: Gammer Sallow's Hut
    description: >-
      It is a cone of poles and sods, and every pole was asked. There is a one-legged stool, so that
      whoever watches the fire will fall over if she sleeps. You are welcome to the bracken bed, and
      the door is south.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    mobs: [gammer]
    details:
      - keywords: [stool, poles]
        text: >-
          A rhyme is burnt into the doorpost. 'Ask the ash and ask the fir, ask the oak, and call
          her Sir. Three times ask, and stand, and bide. What says no, you leave inside.'

  - id: clamp
    name: The Great Clamp
    description: >-
      A mound as big as a church has been kept just short of burning for nine days. White smoke is
      well, and blue smoke is ill. It is coming blue from one place low down, between the ways east
      and west, where something has dug itself out.
    items: charcoal
    exits:
      east: windthrow
    mobs: [{mob: ember, count: 2}]

  - id: windthrow
    name: The Windthrow
    description: >-
      One night's gale laid these threescore trees side by side, and their roots stand up like the
      ends of pews. They are thought lucky, having been neither asked nor taken. Clamber east or
      west.
    exits:
      east: nurse-log
    mobs: [boar]

  - id: nurse-log
    name: The Nurse Log
    description: >-
      A giant fell here before there was a Navy, and has gone to a long soft ridge of moss. Along
      the top stand her own seedlings, in a perfect line, with their roots round her like arms. They
      show the way, east and west.
    exits:
      east: burn
    mobs: [ember]

  - id: burn
    name: The Old Burn
    description: >-
      Fire went through in Gammer Sallow's mother's time, and willowherb still comes up pink to the
      shoulder. Certain cones will open for nothing else, and had been waiting two hundred years.
      The burners know whose clamp it was, and the path goes east and west without saying.
    exits:
      east: lek
    mobs: [burner]

  - id: lek
    name: The Dancing Ground
    description: >-
      Before dawn in spring the great grouse come to this patch of bilberry, and make a noise like
      corks being drawn. The burners' wedding dance is the same, step for step, and nobody knows who
      had it first. The track turns from west to south.
    exits:
      south: ants
    mobs: [{mob: caper, count: 3}]

  - id: ants
    name: The Needle Cities
    description: >-
      Heaps of fir needles stand shoulder-high on either hand, and seethe. Each has its roads, its
      herds and its wars, and drags home timber for some navy of its own. Step carefully north or
      south.
    exits:
      south: east-stone
    mobs: [{mob: ant, count: 2}]

  - id: east-stone
    name: The Sunrise Stone
    description: >-
      On the far side of the forest from all the axes, a grey stone leans towards the morning. There
      is a hollow in the top, and there is always a little milk in the hollow. The ring goes on
      north and south.
    exits:
      south: graves
    mobs: [wolf]

  - id: graves
    name: The Sailors' Acre
    description: >-
      No one is buried here. But when a ship is lost, the stump that her mainmast came from is found
      next day running with salt water, and the burners put a stone on it and send word to the
      Admiralty. The stones go on a long way, north and south.
    exits:
      south: home
    mobs: [topman]
    details:
      - keywords: [stones, stump]
        text: The Admiralty used to wait for confirmation. It no longer does.

  - id: home
    name: Where They Come Home
    description: >-
      A furrow comes up over the mountain from the direction of the sea. Along it, end over end, a
      few yards a year, come the masts of wrecks, barnacled and trailing rope, each looking for its
      own stump. The track turns from north to west.
    exits:
      west: rigging
    mobs: [{mob: jury, count: 2}]

  - id: rigging
    name: The Standing Rigging
    description: >-
      Those that have got home stand among the living trees with their yards still crossed. Ivy has
      gone up the shrouds, and on some of them it is not only ivy that came back with the ship.
      Ratlines go up, and the track east and west.
    exits:
      west: knees
      up: top
    mobs: [{mob: topman, count: 2}]

  - id: top
    name: The Fighting Top
    description: >-
      From this platform the forest is a dark green swell, running to the horizon. In the very
      middle one tree stands out of it as a lighthouse does, and the clouds part to go round. The
      lubber's hole leads down.
    items: [{item: sea-chest, contains: [slops, grog]}]
    mobs: [topman]

  - id: knees
    name: The Crooked Grove
    description: >-
      These oaks were tied down as saplings, to grow into the bent pieces that a hull needs. The
      ships that they were meant for went out of fashion a century ago. They kneel on, on both sides
      of the way east and west.
    exits:
      west: nursery
    mobs: [{mob: boar, count: 2}]

  - id: nursery
    name: The Nursery Rows
    description: >-
      Seedlings as long as a finger stand in lines, and a label says that they are for the war of
      two hundred years hence. It is the most hopeful thing that the Navy does, and the least. Paths
      go east and west.
    items: cone
    exits:
      west: figureheads
    mobs: [{mob: marten, count: 2}]

  - id: figureheads
    name: The Carver's Pitch
    description: >-
      A man used to sit here and rough out figureheads from the offcuts. He said that he only took
      away the wood from in front of the face. Since he left, the faces have been coming up by
      themselves, in the living trunks to east and west, all with their chins lifted.
    exits:
      west: drag
    mobs: [sawyer]

  - id: drag
    name: The Drag Road
    description: >-
      It takes sixteen yoke of oxen to move one mast, and the road is sunk to the depth of their
      horns. No bend in it may be sharper than the tree is long. So it goes east and west in one
      slow curve, through whatever was in the way, including a chapel.
    exits:
      west: camp
    mobs: [axeman]

  - id: camp
    name: The Marines' Picket
    description: >-
      Sandbags have been piled facing the trees. Every morning the trees are paced out, and found to
      be the same distance away, and every morning the sergeant has the sandbags moved back. A
      marquee stands south; the track goes north and east.
    exits:
      north: stumps
      south: tent
    mobs: [{mob: marine, count: 2}]

  - id: tent
    name: The Purveyor's Marquee
    description: >-
      The table, the chair and the tent poles are all of iron, for he no longer cares to be alone
      with wood. A map of the forest is pinned up, with red wash over what has been felled. It looks
      like something eaten from one side, the side away from the north door.
    terrain: inside
    flags: [lit, no_mob]
    mobs: [purveyor]

  - id: stumps
    name: The Unasked
    description: >-
      Here is last winter's felling, ninety acres of it, done by the clock with nobody's leave. The
      stumps have not greyed as they should. They are as white as on the day, and they turn to
      follow you as you go north or south.
    mobs: [{mob: stump, count: 2}]

  # The inner ring: levels 149 to 153.
  - id: ride
    name: The Straight Ride
    description: >-
      The Navy cut this avenue to get at the big timber, and it is ruled as if on a chart. It gets
      narrower as it goes east, though the surveyors swear that it was cut parallel. West is the
      edge of the wood.
    exits:
      east: asking
    mobs: [{mob: wolf, count: 2}]

  - id: asking
    name: The Asking Place
    description: >-
      The ride stops. There is a flat stone, worn into two hollows by knees, and beyond it a wall of
      trunks with no gap to put a hand in. From the beginning, whoever wanted a tree came here and
      said what for, and waited; a mossy way curves off north and south, and the ride goes back
      west.
    flags: [no_mob]
    exits:
      north: ash
      south: yew
    mobs: [woodward]
    details:
      - keywords: [stone, hollows]
        text: Mostly the answer was yes. They are curious about the sea.
    script: |
      def on_speech(me, who, words):
          if who.is_player and mentions(words, ["please", "may i"]):
              echo("High overhead, with no wind, the boughs stir. It is a long time since anyone said that.")
              if not flag(who, "asked"):
                  set_flag(who, "asked")
                  load_item("leave", who)
                  tell(who, "A green sprig drops into your hand.")

  - id: ash
    name: The Ash That Gives Oars
    description: >-
      She has been cut to the stool forty times, and forty times come again. Every boat on the coast
      is rowed with her, and she is tired in the mornings, having been out all night with the
      herring. The moss leads south and east.
    exits:
      east: holly
    mobs: [wife]

  - id: holly
    name: The Holly That Keeps the Door
    description: >-
      Below the height of a deer's mouth the leaves are all spines, and above it they are smooth as
      a tongue. He bears no grudge; he only remembers how high things reach. Since last winter he
      has been prickly to the top, and the way east and west is narrow.
    exits:
      east: birch
    mobs: [{mob: holly, count: 2}]

  - id: birch
    name: The Birches That Went First
    description: >-
      When the ice drew off, these came up the valley behind it, barefoot, and made the first soil
      out of their own leaves. They are still a little apart from the others, like all who have been
      poor. Pass between them east or west.
    exits:
      east: rowan
      up:
        to: hollow
        door: {name: curtain of lichen, keywords: [curtain, lichen], flags: [secret]}
    mobs: [{mob: wife, count: 2}]
    details:
      - keywords: [leaves, soil, birches]
        text: A curtain of lichen hangs from a fork, a little way up, and stirs as if there were a room behind it.

  - id: hollow
    name: Inside the Hollow Tree
    description: >-
      It is dry here, and glows faintly, and is just the shape of someone sitting with their knees
      drawn up. Children lost in the Mastwood are always found in this place, warm, and cross at
      being woken. The way down is through the lichen.
    terrain: inside
    flags: [lit, safe, no_mob]
    mana_bonus: 100
    items: [wisp-seed, honey]

  - id: rowan
    name: The Rowan That Says No
    description: >-
      She has been asked for a flagstaff, a wand and a cradle, by kings, and has never once
      consented. The burners bring their daughters to look at her. The path bends from west to
      south.
    exits:
      south: alder
    mobs: [elk]

  - id: alder
    name: The Alder That Stands in Water
    description: >-
      He bleeds when he is cut and does not rot when he is drowned, and whole cities stand on his
      patience. A black stream comes out from the west, under his roots, and it is the only way
      further in. The ring goes north and south.
    terrain: marsh
    exits:
      south: oak
      west: heartwood
    mobs: [elk]

  - id: oak
    name: The Oak That Was Struck
    description: >-
      Half of her is silver and dead and half in leaf. She had a word with the lightning once, and
      it is understood that she gave as good as she got. Go north, or west.
    exits:
      west: lime
    mobs: [{mob: woodwose, count: 2}]

  - id: lime
    name: The Lime That Hums
    description: >-
      The scent is like being forgiven. All summer there are so many bees in her that she can be
      heard a mile off, and fiddles made from her never need to be taught. It is hard to go on, east
      or west.
    exits:
      west: thorn
    mobs: [{mob: bees, count: 2}]

  - id: thorn
    name: The Thorn That Is Not to Be Touched
    description: >-
      It is a small, mean, crooked bush, and the giants stand back from it on all sides. Rags are
      tied to every twig. The path makes a wide and careful loop round it, from east to west.
    items: rag
    exits:
      west: yew
    mobs: [holly]

  - id: yew
    name: The Yew That Waits
    description: >-
      Nothing grows under him and nothing sings. He was old when the birches came, though that
      cannot be so, and he has let his branches down to the ground and rooted them, and is walking
      outward in all directions at about a yard a century. Slip away north or east.
    mobs: [woodwose]

  # The heart: levels 153 to 155.
  - id: heartwood
    name: The Black Stream
    description: >-
      You wade with a hand on each wall, and the walls are alive. The water is warm, and comes in
      slow pulses. It flows east, from a clearing to the west, and some of it goes down between two
      roots.
    terrain: shallows
    flags: [dark]
    exits:
      west: foot
      down: roots
    mobs: [keel]

  - id: roots
    name: Among the Roots
    description: >-
      Down here there are no separate trees. Every root is wrapped in white threads, and every
      thread is joined to every other, and the news of your arrival has reached the Sunrise Stone
      before you have got your other foot down. A burrow goes west, and the stream is up.
    terrain: cave
    flags: [dark]
    exits:
      west: threads
    mobs: [{mob: thread, count: 2}]

  - id: threads
    name: The Parliament
    description: >-
      Pale lights run to and fro in the walls. A question was put last winter, and is still being
      debated: whether people are a kind of weather, which must be borne, or a kind of beetle. The
      burrow is east.
    terrain: cave
    flags: [lit]
    items: [{item: burl, contains: [amber-ring]}]
    mobs: [{mob: thread, count: 2}]
    details:
      - keywords: [lights, walls, question]
        text: It is going to be close.

  - id: foot
    name: The Foot of the Mainmast
    description: >-
      You take it for a cliff until you see the bark. Someone has cut a broad arrow in it, at the
      height of a man's chest, and it looks like a fleabite, and the whole forest is holding its
      breath. The furrows are deep enough to climb up; the stream is east.
    exits:
      up: bole
    mobs: [{mob: keel, count: 2}]

  - id: bole
    name: The Long Climb
    description: >-
      There is an hour of bark, and then another. You pass ledges with full-grown woods on them, and
      a tarn, and the wreck of a balloon. There is only up and down.
    exits:
      up: clouds
    mobs: [eagle]

  - id: clouds
    name: The Cloud Line
    description: >-
      Mist streams by, always from the same side, and you notice that the trunk is bowed before it,
      and creaking, as a spar does that is drawing well. Far down, the mountains have a wake. A
      little more remains to go up.
    exits:
      up: truck
    mobs: [{mob: eagle, count: 2}]

  - id: truck
    name: The Masthead
    description: >-
      The whole sky is bent to this one tree, and is full. So that is what the world is, and that is
      what moves it along; and the Purveyor has it down for a flagship. There is a lookout's place
      in the last fork, and a very long way down.
    flags: [lit, no_mob]
    mobs: [lookout]
    details:
      - keywords: [sky, fork]
        text: Ahead, a great way off among the stars, there is something that might be land.

mobs:
  # Those who will speak.
  - id: gammer
    name: Gammer Sallow
    line: Gammer Sallow sits on one leg of a stool, watching the smoke.
    description: >-
      Her wrinkles are drawn in with charcoal, like a map. She has not had a whole night's sleep, or
      a lie, since she was a girl.
    level: 145
    flags: [sentinel, protected]
    sex: female
    shop: {sells: [bannock, corniche:road-lamp], buys: [treasure, gem]}

  - id: woodward
    name: the last woodward
    line: The last woodward kneels on the stone, with his hat off.
    description: >-
      He was paid to do the asking until it was found to be an inefficiency. He still comes, and
      apologises.
    level: 150
    flags: [sentinel, protected]
    sex: male
    keywords: [woodward]
    chatter:
      - $n says 'You could try saying please. It is all that it ever was.'

  # The wood, and those at work in it.
  - id: axeman
    name: a Navy axeman
    line: A Navy axeman is whistling, so as not to hear anything.
    description: He is paid by the foot, and sleeps out in the open, well away from the furniture.
    level: 141
    flags: [sentinel]
    sex: male
    skills: [cleave]
    wears: [axe]

  - id: sawyer
    name: a bottom sawyer
    line: A bottom sawyer climbs out, blind with dust, and swings at the nearest sound.
    description: Everything that has ever gone wrong has come down on him in a fine, steady stream.
    level: 142
    flags: [sentinel]
    sex: male
    skills: [dirt kicking]
    wears: [sawyers-hat]

  - id: marten
    name: a pine marten
    line: A pine marten looks round a trunk, upside down.
    description: It has a yellow bib, and no conscience. It would sell the whole forest for a bannock.
    level: 143
    flags: [sentinel]
    skills: [dodge]
    attack: {noun: bite, harm: pierce}
    recruit_chance: 25

  - id: marine
    name: a marine
    line: A marine challenges a tree, and then, with relief, you.
    description: The coat was made red so as not to show blood, and here it shows from a mile off.
    level: 144
    flags: [sentinel]
    sex: either
    faction: navy
    skills: [bash, parry]
    wears: [bayonet]

  - id: tarling
    name: a tarling
    line: A tarling pulls one foot after the other out of the ground.
    description: It is the last of the run, that would not go in the barrel. Several gloves are stuck in it.
    level: 145
    flags: [sentinel]
    vulnerable: fire
    resists: bash
    skills: [web]
    attack: {noun: smear, harm: fire}

  - id: burner
    name: a young burner
    line: A young burner takes you for Navy, and spits on both hands.
    description: >-
      The old ones counsel patience. This one has been up for nine nights and would like to hit
      something.
    level: 145
    flags: [sentinel]
    sex: either
    resists: fire
    skills: [kick, hip toss]
    wears: [soot-wraps]

  - id: ember
    name: an ember fox
    line: An ember fox trots by, black outside and red within.
    description: It went to earth in the clamp before it was lit. It likes its bannock burnt.
    level: 146
    flags: [sentinel]
    immune: fire
    vulnerable: cold
    attack: {noun: snap, harm: fire}
    recruit_chance: 20

  - id: boar
    name: a mast-fed boar
    line: A mast-fed boar is ploughing up the path.
    description: >-
      It has rubbed against so many firs that its shoulders are cased in an inch of resin, with
      musket balls in it.
    level: 147
    flags: [sentinel]
    attack: {noun: tusk, harm: slash}
    skills: [charge]
    carries: [bristle-belt]

  - id: caper
    name: a capercaillie
    line: A capercaillie spreads his tail and offers to fight the world.
    description: He is quite deaf while he sings. Bannock crumbs are the only thing that he loves more than himself.
    level: 147
    flags: [sentinel]
    attack: {noun: wing, harm: bash}
    skills: [berserk]
    recruit_chance: 25

  - id: ant
    name: a column of wood ants
    line: A column of wood ants has decided that you are timber.
    description: The advance party is already marking you with a very small arrow.
    level: 148
    flags: [sentinel]
    keywords: [ants, column, wood]
    resists: pierce
    attack: {noun: spray, harm: acid}

  - id: topman
    name: a drowned topman
    line: A drowned topman is still holding on.
    description: One hand for yourself, they told him, and one for the ship. It has been eighty miles, overland.
    level: 148
    flags: [sentinel, undead]
    sex: male
    behaviours: [cast_undead]
    vulnerable: holy
    carries: [fid]

  - id: stump
    name: an unasked stump
    line: An unasked stump drags itself out of the ground.
    description: It can still feel its branches. It would have said yes.
    level: 149
    flags: [sentinel]
    vulnerable: fire
    resists: pierce
    attack: {noun: root, harm: bash}
    skills: [entangle]
    carries: [round]

  - id: wolf
    name: a grey-green wolf
    line: A grey-green wolf has been keeping level with you for some time.
    description: Lichen grows on its back. It is how the forest goes to look at things.
    level: 149
    flags: [sentinel]
    assists: kin
    attack: {noun: bite, harm: pierce}
    skills: [hamstring]

  - id: jury
    name: a homing mast
    line: A homing mast topples slowly towards you, and gets up, and topples.
    description: It has been round the world three times, and has so much to tell them.
    level: 150
    flags: [sentinel]
    attack: {noun: yardarm, harm: bash}
    resists: [pierce, drowning]
    skills: [crush]
    carries: [canvas]

  - id: wife
    name: a wood-wife
    line: A wood-wife is careful to keep her face towards you.
    description: From in front she is a tall, fair woman. From behind she is hollow, with a wren's nest.
    level: 151
    flags: [sentinel]
    sex: female
    behaviours: [cast_cleric]
    vulnerable: iron
    carries: [wand]

  - id: holly
    name: a holly knight
    line: A holly knight bars the way, glossy and green from head to foot.
    description: If you take his head off he will expect you back in a year.
    level: 152
    flags: [sentinel]
    sex: male
    skills: [parry, second attack]
    vulnerable: fire
    attack: {noun: spine, harm: pierce}
    carries: [holly-mail]

  - id: elk
    name: a moss elk
    line: A moss elk stands in the shadows, with saplings growing from its brow.
    description: It is so seldom in a hurry that it has a north side.
    level: 152
    flags: [sentinel]
    attack: {noun: antler, harm: bash}
    skills: [bash]
    resists: cold

  - id: bees
    name: a swarm of lime bees
    line: A swarm of lime bees hangs in the air, in the shape of a listener.
    description: They must be told of every death. They were not told about the ninety acres.
    level: 153
    flags: [sentinel]
    keywords: [bees, swarm, lime]
    status: flying
    resists: [slash, pierce]
    behaviours: [poison]
    attack: {noun: sting, harm: pierce}
    carries: [honey]

  - id: woodwose
    name: a woodwose
    line: A woodwose parts its hair, all over, to look at you.
    description: It is what the people became who asked for nothing, and stayed.
    level: 153
    flags: [sentinel]
    sex: either
    skills: [bash, crush]
    attack: {noun: club, harm: wood}

  - id: thread
    name: a white messenger
    line: A white messenger swells up out of the floor, wearing a cap.
    description: It is a single word of something seven miles long.
    level: 154
    flags: [sentinel]
    status: dark_vision
    behaviours: [cast_psionicist]
    immune: poison
    attack: {noun: filament, harm: poison}

  - id: keel
    name: a ship that never was
    line: A ship that never was comes through the trees under all sail.
    description: >-
      The young firs dream it, between them. They have got the general idea, but it has leaves, and
      far too many bows.
    level: 154
    flags: [sentinel, aggressive]
    keywords: [ship, never]
    attack: {noun: ram, harm: bash}
    resists: weapon
    vulnerable: fire

  - id: eagle
    name: a masthead eagle
    line: A masthead eagle slides off its ledge.
    description: Its kind has lived on this one tree for ever, and regards the ground as a superstition.
    level: 155
    flags: [sentinel]
    status: flying
    attack: {noun: talon, harm: slash}
    skills: [gust]

  - id: purveyor
    name: the Purveyor
    line: The Purveyor looks you up and down, and gets it to the nearest cubic foot.
    description: >-
      He is not cruel. He has only never been able to see why a thing should be consulted that can
      be measured.
    level: 150
    flags: [sentinel]
    challenge: 152
    sex: male
    alignment: -500
    faction: navy
    skills: [disarm, second attack]
    wears: [race-knife]
    carries: [warrant]

  - id: lookout
    name: the Green Lookout
    line: The Green Lookout takes its eyes from the horizon, for the first time.
    description: >-
      Leaves come out of its mouth. It has kept this watch since the world was launched, and since
      the arrow was cut it has supposed that anyone climbing up is a boarder.
    level: 155
    flags: [sentinel]
    challenge: 157
    immune: [poison, charm, wood]
    vulnerable: fire
    attack: {noun: bough, harm: wood}
    skills: [entangle, call lightning, second attack]
    carries: [spar, leaf-crown]
    script: |
      def on_attack(me, foe):
          if find("leave", foe.items):
              emote("sees the green sprig, and bows. This is to be a bout between shipmates.")
              cast("sanctuary", foe)
          else:
              say("WHO GAVE YOU LEAVE?")

items:
  # Things to open.
  - id: navy-chest
    name: a Navy arms chest
    line: A Navy arms chest serves the sawyers as a table.
    description: The lid has warped, and is trying to put out a root.
    flags: [fixed]
    container: {capacity: 60, lid: {state: locked, trap: {kind: explosion, level: 5}}}
  - id: sea-chest
    name: a barnacled sea chest
    line: A barnacled sea chest is lashed to the mast.
    description: Inside the rope handle is worked a girl's name, most of it.
    flags: [fixed]
    container: {capacity: 60, lid: {state: locked, pick: 20, smash: 40}}
  - id: burl
    name: a great burl
    line: A great burl bulges from a root, grown shut round something.
    description: It would have to be split.
    flags: [fixed]
    container: {capacity: 10, lid: {state: locked, flags: [pickproof], smash: 50}}

  # Finds.
  - id: bannock
    name: an ash bannock
    description: It is baked in the edge of the clamp. Everything in the wood with a mouth comes to the smell.
    food: 14
    cost: 4
  - id: leave
    name: a green sprig
    description: It does not wither. It means that you asked, and whatever keeps watch over this wood will know it.
    kind: other
    cost: 0
    keywords: [sprig, green]
  - id: warrant
    name: the felling warrant
    description: It is for 'one stick, extra large', and has a space for the Purveyor's knighthood.
    kind: other
    cost: 0
  - id: cone
    name: a sound fir cone
    line: A sound fir cone lies at the end of a row.
    description: There are about ninety acres in it, given time.
    kind: other
    cost: 0
  - id: tar
    name: a pot of forest tar
    line: A pot of forest tar is keeping warm by the kiln.
    description: Worked into old sailcloth, it makes a coat that nothing gets through.
    level: 30
    kind: other
  - id: canvas
    name: a rag of topsail
    description: There is still a little wind in it. It wants only tar.
    level: 50
    kind: treasure
  - id: charcoal
    name: a stick of alder charcoal
    line: A stick of alder charcoal has rolled from the clamp.
    description: It rings like glass. The powder mills will take no other kind.
    level: 55
    kind: treasure
  - id: rag
    name: a silk rag with a ring in it
    line: A silk rag with a ring in it is tied to the thorn, in easy reach.
    description: You have been told.
    level: 70
    kind: treasure
    keywords: [rag, silk]
    trap: {kind: shock, level: 6}

  # Prizes.
  - id: tarpaulin
    name: a tarpaulin jacket
    description: It has been through a hurricane already, and thinks little of swords.
    level: 148
    kind: armour
    wear: body
    bonuses: {hp: 65}
    resists: drowning
  - id: axe
    name: a Navy felling axe
    description: The handle is ash, and ashamed.
    level: 141
    weapon: axe
    bonuses: {damroll: 6}
  - id: sawyers-hat
    name: a sawyer's brim
    description: It is a yard across, and sheds whatever comes from above.
    level: 142
    kind: armour
    wear: head
    bonuses: {hp: 55}
  - id: fowler
    name: a sergeant's volley gun
    description: It was issued for clearing enemy tops, and has been used on an owl.
    level: 144
    keywords: [gun, volley]
    gun: {calibre: ball, capacity: 3}
  - id: bayonet
    name: a sea-service bayonet
    description: Until this posting it had only opened tins.
    level: 144
    weapon: dagger
    keywords: [bayonet, dagger]
    bonuses: {hitroll: 5}
  - id: soot-wraps
    name: a pair of burner's hand-rags
    description: Hands bound in these can pick up a live coal, or a marine.
    level: 145
    kind: armour
    wear: hands
    keywords: [rags, hand-rags]
    bonuses: {hitroll: 4, damroll: 6}
  - id: bristle-belt
    name: a resin-cased belt
    description: A fly and a pistol ball are preserved in the buckle.
    level: 147
    kind: armour
    wear: waist
    bonuses: {constitution: 2, hp: 50}
  - id: slops
    name: a pair of topman's slops
    description: The knees grip by themselves.
    level: 148
    kind: armour
    wear: legs
    bonuses: {dexterity: 2, hp: 45}
  - id: grog
    name: a tot of drowned man's grog
    description: It is rather more than three parts water by now.
    level: 148
    kind: potion
    magic: {spells: [restoration]}
  - id: fid
    name: a lignum fid
    description: It is for opening the lay of a rope, or of anything.
    level: 149
    weapon: dagger
    keywords: [fid, dagger]
    bonuses: {hitroll: 3, damroll: 5}
  - id: round
    name: a round of white fir
    description: It has three hundred rings, and a blow has to get through each of those years.
    level: 149
    kind: armour
    wear: shield
    keywords: [round, fir, shield]
    bonuses: {hp: 60, saves: 2}
  - id: race-knife
    name: the Purveyor's race knife
    description: Three strokes, and a thing is government property.
    level: 150
    weapon: {class: dagger, flags: [sharp]}
    keywords: [knife, race, dagger]
    bonuses: {hitroll: 7, damroll: 7}
  - id: wand
    name: a wood-wife's switch
    description: It dips towards water, and then the water arrives.
    level: 151
    kind: wand
    magic: {spells: [call lightning], charges: 6}
  - id: wisp-seed
    name: a winged seed
    line: A winged seed is spinning in the air, and never landing.
    description: It has not yet seen anywhere good enough.
    level: 151
    kind: jewellery
    wear: float
    bonuses: {mana: 75, wisdom: 1}
  - id: holly-mail
    name: a hauberk of holly leaves
    description: Nobody will embrace you, with any motive.
    level: 152
    kind: armour
    wear: body
    bonuses: {hp: 70, damroll: 2}
  - id: honey
    name: a comb of lime honey
    description: It is green, and tastes of the longest day.
    level: 150
    kind: pill
    magic: {spells: [heal, refresh]}
  - id: amber-ring
    name: a growth ring
    description: It was a wet, mild year, in which nothing happened to anyone.
    level: 154
    kind: jewellery
    wear: finger
    bonuses: {hp: 60, mana: 50}
  - id: spar
    name: a twig of the Mainmast
    description: It is seven feet long, and pulls gently the way that the world is going.
    level: 155
    weapon: staff
    keywords: [twig, staff, mainmast]
    bonuses: {hitroll: 8, damroll: 9, mana: 60}
  - id: leaf-crown
    name: the Lookout's leaves
    description: They take root behind the ears, and you begin to see things coming.
    level: 155
    kind: armour
    wear: head
    keywords: [leaves, lookout]
    bonuses: {hp: 90, wisdom: 2}
    status: detect_hidden
  - id: withy
    name: a withy ring
    description: Gammer Sallow twisted it in a moment, and no smith could get it off.
    level: 150
    kind: jewellery
    wear: finger
    bonuses: {damroll: 4, hp: 45}
  - id: gaiters
    name: the woodward's knee-caps
    description: They are of bull's hide, and nearly worn through with good manners.
    level: 153
    kind: armour
    wear: legs
    keywords: [knee-caps, caps]
    bonuses: {wisdom: 2, hp: 65}

quests:
  - id: one-stick
    name: One Stick, Extra Large
    from: gammer
    min_level: 146
    offer: >-
      $n does not take her eyes off the smoke. "He has put his arrow on the big one. I don't know
      what she holds up, but my gran said it was a good deal. He can't cut without his paper. It is
      in the iron tent, south side, and I have a fire here that wants something to get it going."
    steps:
      - defeat: marine
        count: 2
      - fetch: warrant
        hint: Take the warrant from the Purveyor, south of the Marines' Picket.
    thanks: >-
      $n pokes the warrant into the clamp with a stick. The smoke goes blue, then white. "That's the
      first thing he ever wrote that warmed anybody."
    reward: {gold: 2200, experience: 23000, item: withy}

  - id: amends
    name: Amends
    from: woodward
    min_level: 149
    offer: >-
      $n gets up by stages. "They are deciding about us, underneath. I cannot go; I am an interested
      party, and too stout. Put some of those poor stumps out of their pain. Then go and stand
      before the Parliament, under the black stream, with a cone in your pocket from the nursery, so
      that they see we sometimes plant things."
    steps:
      - defeat: stump
        count: 2
      - reach: threads
        hint: Follow the inner ring to the alder, then go west, down and west.
        message: The lights stop. You are looked at from all sides, for about as long as you can bear.
      - fetch: cone
        hint: Bring the woodward a cone from the Nursery Rows.
    thanks: >-
      $n presses the cone into the moss with his thumb, and lays his ear beside it. "Weather," he
      says at last. "By one vote. Oh, thank you. We are weather."
    reward: {gold: 2200, experience: 25000, item: gaiters}

recipes:
  - {kind: treat-armour, giver: tar, receiver: canvas, results: [tarpaulin]}
