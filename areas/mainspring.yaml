# yaml-language-server: $schema=area.schema.json
# One spiral of five folds. The Key of the World, from the moon, carries players from the middle to the last rooms.
name: The Mainspring
credits: Fivefold
min_level: 237
max_level: 253
recall: skyway:square
reset_message: Tick.

rooms:
  - id: seam
    name: The Seam in the Sky
    description: >-
      The blue is enamel, and here is the hinge. It has been left open by the width of one person.
      North are the stove, the town and everything that you know; south it smells of oil.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      north: skyway:winding-house
      south: case

  - id: case
    name: Inside the Case
    description: >-
      A wall of blue steel goes up out of sight and curves away on both hands. It is the outermost
      turn of the spring. Once it stood miles from here, drawn tight about the middle; now there is
      just room to walk south between it and the edge of the world, or to go north, or west into the
      crew's hut.
    terrain: inside
    flags: [lit]
    exits:
      south: hook
      west: hut
    details:
      - keywords: [wall, steel, spring]
        text: Close to, it is not steel. It is green wood, very old, with the bark on.

  - id: hut
    name: The Winders' Hut
    description: >-
      Five dinner cans stand on a bench. On the wall is a card of instructions, in full: 'Key on
      square. Turn until it clicks. Do not force.' The door is east.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    mana_bonus: 100
    mobs: [oiler]
    items: [tap, dinner]

  # The first fold drives what turns.
  - id: hook
    name: The First Fold
    description: >-
      The end of the spring is hooked over a peg, and everything depends on that. This turn drives
      the things that go round: stars, seasons, weather. The way in is east, and the way out north.
    terrain: inside
    flags: [lit]
    exits:
      east: stars
    mobs: [{mob: mote, count: 2}]

  - id: stars
    name: The Take-Off for the Stars
    description: >-
      A shaft goes up through the roof, and at the top of it the whole night is turning. You can
      stop it with your hand. Do not; go east or west, or climb up and look.
    terrain: inside
    flags: [lit]
    exits:
      east: seasons
      up: pole
    mobs: [mote]

  - id: pole
    name: Behind the Pole Star
    description: >-
      It is the head of a rivet. From the back the constellations are all wires, with a knot here
      and there where one has been mended by somebody short of time. The shaft leads down.
    terrain: inside
    flags: [lit]
    mobs: [{mob: idler, count: 2}]
    items: [star-rivet]

  - id: seasons
    name: The Four Cams
    description: >-
      Green, gold, brown, white. The follower has been climbing the white one for a long while, and
      slips, and climbs. The passage runs east and west.
    terrain: inside
    flags: [lit]
    exits:
      east: winds
    mobs: [idler]

  - id: winds
    name: The Fly of the Winds
    description: >-
      Two vanes the size of counties beat the air, to keep the rest from racing. There is no danger
      of that. They pass with a sigh, at long intervals, and you go between them from west to south.
    terrain: inside
    flags: [lit]
    exits:
      south: belt
    mobs: [{mob: backlash, count: 2}]

  - id: belt
    name: The Head of the Great Belt
    description: >-
      Here is the drum that drives the belt that you walked beside. It goes to the palace, the tide
      works, the orrery, and a branch no wider than a bootlace to a clock in Slackwater. Go north or
      south, or east to where it is dressed.
    terrain: inside
    flags: [lit]
    exits:
      south: dunstan
      east: dressing
    mobs: [backlash]

  - id: dressing
    name: The Belt Loft
    description: >-
      Pots of resin, a bone needle, a stool. The belt has been patched with sailcloth, with boot
      leather, and for one stretch with a wedding dress. The drum is west.
    terrain: inside
    flags: [lit]
    mobs: [mote]
    items: [{item: locker, contains: [apron, resin-gun]}]

  - id: dunstan
    name: Where the Soldier Stopped
    description: >-
      A big woman has her shoulder against the coil and her boots dug into the floor. Two grooves in
      front of her show how far she has been pushed, and she has not once stood up. There is room to
      get by, north or south.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      south: sap
    mobs: [soldier]

  # The second drives what grows.
  - id: sap
    name: The Second Fold
    description: >-
      The wall is damp here, and has buds on it. This turn drives whatever grows. The curve is
      tighter going south than north, and the tick, when it comes, is further from the last.
    terrain: inside
    flags: [lit]
    exits:
      south: roots
    mobs: [{mob: rust, count: 2}]

  - id: roots
    name: The Root Drive
    description: >-
      Cables go down through the floor, dividing and dividing, to push each white thread through the
      dark. One has been trying to lift the same paving stone in Verge since before you were born.
      It is north to the soldier and south to the seeds.
    terrain: inside
    flags: [lit]
    exits:
      south: seeds
    mobs: [gum]

  - id: seeds
    name: The Seed Escapement
    description: >-
      Each seed in the ground is held by a tiny catch, and a wheel comes round and lets it go. The
      catches stretch away like stubble, all still set. The way bends from north to west, and drips
      run east.
    terrain: inside
    flags: [lit]
    exits:
      west: rings
      east: sump
    mobs: [rust]

  - id: sump
    name: The Sump
    description: >-
      The oil of all the ages has drained to this corner, black and sweet. Things have fallen in and
      gone on living, slowly. Wade west.
    terrain: inside
    flags: [lit]
    mobs: [{mob: gum, count: 3}]
    items: [old-oil]

  - id: rings
    name: The Lathe of Tree Rings
    description: >-
      One cutter travels round inside every trunk at once, the masts of the Mastwood and the pear
      tree of Lull. This year's line is so fine that it has not come through. Go east or west.
    terrain: inside
    flags: [lit]
    exits:
      west: hearts
    mobs: [{mob: burr, count: 2}]

  - id: hearts
    name: The Gallery of Pulses
    description: >-
      Rods as thin as hairs go up by the million, each nodding. The quick ones are mice. Somewhere
      along here, east or west, is one that speeds up as you start to look for it.
    terrain: inside
    flags: [lit]
    exits:
      west: healing
    mobs: [burr]
    details:
      - keywords: [rod, rods]
        text: There. It is no different from the others. You put your hands behind your back.

  - id: healing
    name: The Mending Train
    description: >-
      These small wheels close cuts, knit bones, and bring it about that one morning you have not
      thought of him until breakfast. They are the most worn of all. The passage goes east and west,
      and a stair down.
    terrain: inside
    flags: [lit]
    exits:
      west: milk
      down: nest
    mobs: [{mob: fatigue, count: 2}]

  - id: nest
    name: A Wren's Nest
    description: >-
      In the angle of two wheels, where it would have been crushed at once in the old days,
      something has built. There are five eggs. Not everything is the worse for a slow world; think
      of that as you go up.
    terrain: inside
    flags: [lit]
    mobs: [{mob: wren, count: 2}]

  - id: milk
    name: The Wheel of Generations
    description: >-
      It has only three teeth, child, parent and grandparent, and as each goes under another comes
      up with the same nose. It is stopped between two. Squeeze by, east or west.
    terrain: inside
    flags: [lit]
    exits:
      west: priest
    mobs: [fatigue]

  - id: priest
    name: Where the Priest Stopped
    description: >-
      An old man kneels at the corner with both palms flat on the spring. He is not praying to it;
      he is telling it that it is doing very well. The way turns from east to north.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      north: fire
    mobs: [priest]

  # The third drives what is made.
  - id: fire
    name: The Third Fold
    description: >-
      Warmer, and a smell of shops. This turn drives what people do: it is why one thing leads to
      another. You put a foot forward, north or south, and after a moment it follows that you have
      moved.
    terrain: inside
    flags: [lit]
    exits:
      north: powder
    mobs: [{mob: slack, count: 2}]

  - id: powder
    name: The Pin That Makes Powder Burn
    description: >-
      It is a very small pin. Beside it are the ones for bread rising, glue setting and iron taking
      an edge, each with its label. Go north or south, and keep your sleeves in; spares are west.
    terrain: inside
    flags: [lit]
    exits:
      north: luck
      west: spares
    mobs: [slack]

  - id: spares
    name: The Spare Laws
    description: >-
      Drawers of them, greased and wrapped, never fitted. In this one things would have fallen
      sideways, and in this one kindness would have paid. The door is east.
    terrain: inside
    flags: [lit]
    mines: caltrop
    mobs: [{mob: shear, count: 2}]
    items: [{item: drawer, contains: [law, greaves]}]

  - id: luck
    name: The Loose Wheel
    description: >-
      It is not on any axle, and rattles about among the rest, now helping, now jamming. Every crew
      has reported it. The Makers' note says 'Leave in', and you may pass it north or south.
    terrain: inside
    flags: [lit]
    exits:
      north: bells
    mobs: [{mob: chance, count: 2}]

  - id: bells
    name: The Striking Work
    description: >-
      Hammers wait over everything that is ever going to happen suddenly. Some are drawn right back.
      You go under them from south to east, not running.
    terrain: inside
    flags: [lit]
    exits:
      east: words
    mobs: [shear]

  - id: words
    name: The Worm of Speech
    description: >-
      A long screw carries meaning from one head to another, losing about half. It is turning so
      slowly now that people begin a sentence and. East and west.
    terrain: inside
    flags: [lit]
    exits:
      east: jewel
    mobs: [chance]

  - id: jewel
    name: The Jewel
    description: >-
      The whole weight of the third fold bears on one ruby, and has worn a dimple in it. You stand
      in red light like a child under a blanket. Go east or west; a <bold>cap</> is screwed down in
      the middle of the floor.
    terrain: inside
    flags: [lit]
    exits:
      east: thief
      down: {to: mark, door: {name: jewel cap, keywords: [cap, jewel], flags: [secret]}}
    mobs: [{mob: dragger, count: 2}]
    details:
      - keywords: [cap]
        text: The slot is burred. Someone used to open it and go down, just to look.

  - id: mark
    name: The Makers' Mark
    description: >-
      Where no customer would ever see it, the underside of the world has been engraved all over
      with ferns. It does nothing. It must have taken them as long as all the rest, and you go up
      with the feeling that you have been told something.
    terrain: inside
    flags: [lit, safe, no_mob]
    items: [fern]

  - id: thief
    name: Where the Thief Stopped
    description: >-
      A thin man has wedged the coil with a jemmy, then with his picks, then with eleven spoons that
      belong to the Drop Inn. He is holding the last wedge in with his thumb. Pass behind him, west
      to east.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      east: memory
    mobs: [thief]

  # The fourth drives what is remembered.
  - id: memory
    name: The Fourth Fold
    description: >-
      The walls are close, and polished, and someone a little younger than you is walking in them.
      This turn keeps what has happened from coming undone. It leads from west to south.
    terrain: inside
    flags: [lit]
    exits:
      south: mirror-marsh
    mobs: [{mob: echo, count: 2}]

  - id: mirror-marsh
    name: The Tooth for Slackwater
    description: >-
      One tooth of a great wheel, and on it, as small as frost, a harbour. There is someone in the
      square who has just arrived and does not know how to hold a sword. You would like to tell them
      something, but it is north or south from here.
    terrain: inside
    flags: [lit]
    exits:
      south: mirror-road
    mobs: [echo]

  - id: mirror-road
    name: The Teeth for the Road
    description: >-
      An orchard, a frozen river, a fort. Bells, a town of clocks, an opera, ships on sand. They
      come up one after another out of the north and go down into the south, and you had not
      realised that it made a pattern.
    terrain: inside
    flags: [lit]
    exits:
      south: ratchet
    mobs: [{mob: wear, count: 2}]

  - id: ratchet
    name: The Ratchet
    description: >-
      This is why you cannot go back. It is a plain iron finger, dropping into notch after notch,
      and everyone who has ever been here has stood a while with a hand on it. The way is north or
      west, and a gantry goes up.
    terrain: inside
    flags: [lit]
    exits:
      west: losses
      up: gantry
    mobs: [wear]

  - id: gantry
    name: The Gantry Over the Coils
    description: >-
      From above you see all five folds, lying slack against each other like a dropped ribbon.
      Something is moving along them, leaning on each in turn, and where it has been they shine and
      are thinner. It has reached this end; the ladder is down.
    terrain: inside
    flags: [lit]
    mobs: [friction]

  - id: losses
    name: The Filings
    description: >-
      Whatever turns, wears. It lies along the foot of the wall in a soft bright drift: all that it
      cost to have had the days. It is surprisingly beautiful, and ankle deep to east and west.
    terrain: inside
    flags: [lit]
    exits:
      west: scholar
    mobs: [{mob: lull, count: 2}]
    items: [filings]

  - id: scholar
    name: Where the Scholar Stopped
    description: >-
      The floor is chalked with a proof that the spring cannot run down. It is false, and she knows
      where, and so long as she keeps adding lines the spring cannot find the place. Step over it,
      east or west.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      west: dark
    mobs: [scholar]

  - id: dark
    name: Between Two Ticks
    description: >-
      The last one was some time ago. You wait at the corner, with the east behind you and the north
      ahead, and find that you have been holding your breath, and that it is no trouble.
    terrain: inside
    flags: [lit]
    exits:
      north: want
    mobs: [lull]

  # The fifth drives the wish to go on.
  - id: want
    name: The Fifth Fold
    description: >-
      It is no higher than a cottage, and thin as a leaf. This turn drives only one thing, which is
      getting up in the morning. North, if you can see any reason to; or south.
    terrain: inside
    flags: [lit]
    exits:
      north: why
    mobs: [{mob: enough, count: 2}]

  - id: why
    name: The Narrow Way
    description: >-
      Both shoulders touch. You have done a great deal, more than anyone could have asked, and
      nobody would ever know. It bends from south to east.
    terrain: inside
    flags: [lit]
    exits:
      east: bench
    mobs: [enough]

  - id: bench
    name: A Place to Sit Down
    description: >-
      There is a bench. It is just the right height. The way goes on east, and back west, and will
      still be there later.
    terrain: inside
    flags: [lit]
    exits:
      east: boxer
    mobs: [{mob: rest, count: 2}]

  - id: boxer
    name: Where the Foreman Stopped
    description: >-
      He has no tool. He has taken the inmost coil in his bare hands, and sunk into his stance, and
      breathed out; that was sixty years ago. One pocket of his waistcoat is turned inside out. The
      way is west, or south.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      south: last
    mobs: [foreman]

  - id: last
    name: The Last Inch
    description: >-
      Dust hangs where it was. Your footsteps do not arrive. North is everything, and west is the
      middle.
    terrain: inside
    flags: [lit]
    exits:
      west: middle
    mobs: [{mob: stillness, count: 2}]

  - id: middle
    name: The Middle of the World
    description: >-
      A round room, the size of a kitchen. The spring ends in a post, and the post ends in a small
      square, at about the height of your heart. There is no other way but east.
    terrain: inside
    flags: [lit, no_mob]
    mobs: [standstill]
    items: [square]

  # Afterwards.
  - id: click
    name: Click
    description: >-
      It turns quite easily. It was made for someone of your size. You turn it again, and again, and
      the walls draw in past you, blue and singing, fold upon fold, and far off five people fall
      over backwards; then it clicks, and you do not force it. There is a stair going up that was
      behind the slack.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      up: morning
    script: |
      def on_enter(me, who):
          if who.is_player and not flag(who, "wound"):
              set_flag(who, "wound")
              echo("<bold>Every clock in the world strikes together, and is right. %s has wound the Mainspring.</>" % who.name, "world")

  - id: morning
    name: The Top of the Morning
    description: >-
      You come out on the rim of the case, and it is all going. The sun is fairly bowling up; in a
      palace somebody is shouting for more gowns; four ships lift off their props, one after
      another, with their crews too busy to cheer. It is only the rough one, and it will run down
      again. The stair is down, and the lid stands open to the north.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      north: lid

  - id: lid
    name: Inside the Lid
    description: >-
      Whoever has a watch to mend scratches a mark inside the case. Here are five thumbprints, as
      big as doors, and under them names, in every script, thousands, down to a space at the height
      of your hand. A nail hangs on a string. The morning is south, and a slide goes down to the
      stove.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      down: {to: 'skyway:winding-house', one_way: true}
    items: [nail]

mobs:
  - id: oiler
    name: the oiler
    line: The oiler, a small brass person, is wiping its spout.
    description: It was built to tend the crew, and has kept their dinners warm.
    level: 250
    flags: [sentinel, protected, healer]
    shop: {sells: [dinner, 'skyway:heal-238', 'skyway:heal-250'], buys: [weapon, armour, jewellery, treasure]}

  - id: soldier
    name: Big Marl
    line: Big Marl is holding up the first fold.
    description: Her shoulder has taken the curve of it.
    level: 255
    flags: [sentinel, protected]
    sex: female

  - id: priest
    name: Father Ember
    line: Father Ember is encouraging the second fold.
    description: Moss has grown over his hands, and he has been careful not to disturb it.
    level: 255
    flags: [sentinel, protected, healer]
    sex: male

  - id: thief
    name: Lightfoot Sneck
    line: Lightfoot Sneck is keeping his thumb where it is.
    description: He could have left at any time, and is disgusted with himself.
    level: 255
    flags: [sentinel, protected]
    sex: male

  - id: scholar
    name: Doctor Lemma
    line: Doctor Lemma is down to her last half inch of chalk.
    description: She has written 'clearly' four thousand times.
    level: 255
    flags: [sentinel, protected]
    sex: female

  - id: foreman
    name: Tam Pawl
    line: Tam Pawl, the foreman, is not moving at all.
    description: >-
      He found that the key was gone when he got to the middle, and could not think how to go home
      and say so.
    level: 255
    flags: [sentinel, protected]
    sex: male

  - id: mote
    name: a mote
    line: A mote has got into the works.
    description: It is one speck of dust, and at this scale has a face.
    level: 237
    flags: [sentinel]
    attack: {noun: grit, harm: slash}
    skills: [dirt kicking]
    recruit_chance: 25

  - id: idler
    name: an idler wheel
    line: An idler wheel has wandered off its pin.
    description: It never drove anything, and only passed on what it was told.
    level: 238
    flags: [sentinel]
    attack: {noun: tooth, harm: pierce}
    immune: poison
    recruit_chance: 25
    carries: [wheel]

  - id: backlash
    name: a backlash
    line: A backlash waits in the gap between two teeth.
    description: It is the little that is lost whenever anything changes its mind.
    level: 239
    flags: [sentinel]
    attack: {noun: jolt, harm: bash}
    skills: [riposte]
    carries: [click-knife]

  - id: rust
    name: a bloom of rust
    line: A bloom of rust opens on the wall.
    description: It is fire, with all the time in the world.
    level: 240
    flags: [sentinel]
    attack: {noun: corrosion, harm: acid}
    skills: [acid blast]

  - id: gum
    name: a clot of old oil
    line: A clot of old oil draws itself up.
    description: It was put here to make things easier, long ago.
    level: 241
    flags: [sentinel]
    attack: {noun: smear, harm: poison}
    resists: bash
    vulnerable: fire
    skills: [slow]
    carries: [boots]

  - id: burr
    name: a burr
    line: A burr stands up from the edge of a wheel.
    description: It is a small roughness that was let go.
    level: 242
    flags: [sentinel]
    attack: {noun: snag, harm: slash}
    skills: [gash]
    carries: [knuckles]

  - id: wren
    name: a case wren
    line: A case wren is shouting at you.
    description: She weighs as much as a letter, and is the only thing here that is not tired.
    level: 243
    flags: [sentinel]
    attack: {noun: scold, harm: sound}
    sex: female
    status: [flying, hasted]
    recruit_chance: 20

  - id: fatigue
    name: a fatigue
    line: A fatigue runs along the metal, fine as a hair.
    description: No one load did it.
    level: 244
    flags: [sentinel]
    attack: {noun: crack, harm: slash}
    skills: [weaken]
    carries: [bracer]

  - id: slack
    name: a length of slack
    line: A length of slack lolls across the floor.
    description: Somebody was going to take it up.
    level: 245
    flags: [sentinel]
    attack: {noun: loop, harm: bash}
    skills: [entangle, trip]
    carries: [belt]

  - id: shear
    name: a sheared pin
    line: A sheared pin rolls out, in two minds.
    description: It broke so that something dearer should not, and has had no thanks.
    level: 246
    flags: [sentinel]
    attack: {noun: stub, harm: pierce}
    skills: [second attack]

  - id: chance
    name: an off chance
    line: An off chance is hanging about.
    description: It is a million to one, and here it is.
    level: 247
    flags: [sentinel]
    attack: {noun: fluke, harm: energy}
    behaviours: [cast_mage]
    carries: [ring]

  - id: dragger
    name: a drag
    line: A drag takes hold of your coat.
    description: It only wants you to go a little slower than that.
    level: 247
    flags: [sentinel]
    attack: {noun: pull, harm: bash}
    skills: [slow, hamstring]

  - id: echo
    name: someone you used to be
    line: Someone you used to be steps out of the polish.
    description: They have your old boots on, and cannot believe what you have let happen.
    level: 248
    flags: [sentinel]
    keywords: [someone, self]
    skills: [parry, dodge, kick]
    carries: [old-cap]

  - id: wear
    name: wear and tear
    line: Wear and tear come along together.
    description: They are fair, as everyone admits.
    level: 249
    flags: [sentinel]
    attack: {noun: abrasion, harm: slash}
    keywords: [wear, tear]
    skills: [sunder, third attack]
    carries: [cloak]

  - id: lull
    name: a long pause
    line: A long pause lengthens.
    description: Somebody ought to say something.
    level: 250
    flags: [sentinel]
    attack: {noun: silence, harm: mental}
    skills: [mute, slow]
    carries: [pendant]

  - id: enough
    name: a good enough reason
    line: A good enough reason stands in the way.
    description: It is perfectly true.
    level: 251
    flags: [sentinel]
    attack: {noun: argument, harm: mental}
    behaviours: [cast_psionicist]

  - id: rest
    name: a well-earned rest
    line: A well-earned rest moves over to make room.
    description: You have never wanted anything so much.
    level: 252
    flags: [sentinel]
    attack: {noun: ease, harm: negative}
    skills: [sleep, energy drain]
    carries: [cordial]

  - id: stillness
    name: a stillness
    line: A stillness has settled here.
    description: It is what the others were leading up to.
    level: 252
    flags: [sentinel, aggressive]
    attack: {noun: cold, harm: cold}
    immune: cold
    skills: [ice storm]

  - id: friction
    name: Friction
    line: Friction turns round, with a shriek.
    description: >-
      It has taken a little from every motion since the first, and has nothing to show for it but
      warmth. Without it you could not have walked here, or held anything.
    level: 252
    flags: [sentinel]
    attack: {noun: rub, harm: fire}
    challenge: 254
    immune: [fire, charm]
    skills: [heat metal, third attack]
    carries: [file, grip]

  - id: standstill
    name: Standstill
    line: Standstill sits by the post, with one hand over the square.
    description: >-
      It is not cruel, and it is not wrong. Everything will come to it in the end, and it has never
      understood why it should not be today.
    level: 253
    flags: [sentinel]
    attack: {noun: touch, harm: cold}
    challenge: 257
    position: sitting
    immune: [cold, charm, poison, disease]
    skills: [slow, ice storm, third attack]
    carries: [full-stop, repose]
    script: |
      HELP = [
          (80, "Far back along the coil, Big Marl gains a step."),
          (60, "'That is the way,' says an old man's voice. 'That is very good.'"),
          (45, "A spoon comes skidding along the floor, and Standstill looks at it."),
          (30, "Someone calls out 'Therefore!', and a piece of chalk snaps."),
          (15, "Just outside, after sixty years, Tam Pawl breathes in."),
      ]

      def on_attack(me, foe):
          remember("helped", 0)
          say("You will only have to do it again.")

      def on_fight(me, foe):
          helped = recall("helped", 0)
          if helped < len(HELP) and me.health < HELP[helped][0]:
              remember("helped", helped + 1)
              echo(HELP[helped][1])
              for player in me.room.players:
                  heal(player, player.max_hp // 10)

      def on_death(me, killer):
          echo("'Another time, then,' says Standstill, and takes its hand away.")
          echo("The square is bare. <bold>Use the key.</>")

items:
  - id: square
    name: the winding square
    line: The winding square stands at the top of the post.
    description: It is a quarter of an inch across, and its corners are a little rounded.
    flags: [fixed]
    script: |
      def on_use(me, who, target):
          if find("moon:key", who.items):
              tell(who, "Fingers will not do it. Use the key.")
          else:
              tell(who, "Fingers will not do it. There was a key, but it was lost, and lost things go to the moon.")

  - id: nail
    name: a nail on a string
    line: A nail on a string hangs ready for use.
    description: The point is bright.
    flags: [fixed]
    keywords: [nail, string]
    script: |
      def on_use(me, who, target):
          if flag(who, "signed"):
              tell(who, "There it is: <bold>%s</>. There is room underneath for whoever is next." % who.name)
          else:
              set_flag(who, "signed")
              tell(who, "You scratch it small, like the others: <bold>%s</>. Cleaned and wound." % who.name)

  - id: tap
    name: a brass tap
    line: A brass tap drips, about once a week.
    description: It runs well enough when asked.
    flags: [fixed]
    kind: fountain
  - id: locker
    name: a belt-dresser's locker
    line: A belt-dresser's locker stands behind the stool.
    description: It was locked by someone who expected to be back.
    flags: [fixed]
    container: {capacity: 40, lid: locked}
  - id: drawer
    name: a drawer marked NOT YET
    line: A drawer marked NOT YET is shut tighter than the others.
    description: The lock obeys one of the laws inside.
    flags: [fixed]
    container: {capacity: 40, lid: {state: locked, flags: [clockwork], trap: {kind: shock, level: 6}}}
  - id: caltrop
    name: a dropped consequence
    description: It follows from being trodden on.
    level: 150
    explosive: {use: mine, hidden: 5}
  - id: dinner
    name: a winder's dinner
    description: >-
      Bread, bacon and an onion. The wren will take the crumbs, and a mote or a wheel the grease.
    food: 36
    cost: 10
  - id: old-oil
    name: a gill of the first oil
    description: Stirred with the filings of the days, it would make a polish.
    level: 40
    kind: treasure
  - id: filings
    name: a pinch of bright filings
    description: There is a summer in it that you had forgotten. It needs oil to bind it.
    level: 40
    kind: treasure
  - id: polish
    name: a draught of elbow grease
    description: There has never been a substitute.
    level: 248
    kind: potion
    magic: {spells: [restoration, haste, giant strength]}
  - id: star-rivet
    name: a spare pole star
    description: Wherever you hold it is north.
    level: 238
    bonuses: {mana: 100}
    light: -1
  - id: wheel
    name: an idler's rim
    description: It passes everything on.
    level: 238
    kind: armour
    wear: shield
    bonuses: {hp: 120}
  - id: click-knife
    name: a click spring
    description: It goes in one way only.
    level: 239
    weapon: dagger
    keywords: [click, spring, dagger]
    bonuses: {hitroll: 10, damroll: 7}
  - id: apron
    name: a winder's apron
    description: The pocket has a button on it. The foreman preferred his waistcoat.
    level: 241
    kind: armour
    wear: body
    bonuses: {hp: 125}
  - id: resin-gun
    name: a rivet gun
    description: It fastens things to what is behind them.
    level: 242
    gun: {calibre: ball, capacity: 4, reliability: 7}
  - id: boots
    name: a pair of oil-soled boots
    description: Starting is easy.
    level: 241
    kind: armour
    wear: feet
    bonuses: {hp: 90, moves: 120}
  - id: knuckles
    name: a pair of burred knuckles
    description: They catch on everything.
    level: 242
    kind: armour
    wear: hands
    bonuses: {hitroll: 9, damroll: 10}
  - id: bracer
    name: a shot-peened bracer
    description: It has been hit so often that it no longer cracks.
    level: 244
    kind: armour
    wear: arms
    bonuses: {hp: 110, constitution: 2}
  - id: belt
    name: a taken-up belt
    description: Somebody finally did.
    level: 245
    kind: armour
    wear: waist
    bonuses: {hp: 110, strength: 2}
  - id: law
    name: a spare law of nature
    description: It applies to you alone.
    level: 246
    kind: treasure
    wear: hold
    bonuses: {mana: 125, intelligence: 2}
  - id: greaves
    name: a pair of sideways greaves
    description: Blows fall off them to the left.
    level: 246
    kind: armour
    wear: legs
    bonuses: {hp: 120, dexterity: 1}
  - id: ring
    name: a lucky washer
    description: It was left over, and everything has gone better since.
    level: 247
    kind: jewellery
    wear: finger
    bonuses: {hitroll: 8, saves: 6}
  - id: fern
    name: an engraved fern
    description: It does nothing, beautifully, and you are the better for it.
    level: 248
    kind: jewellery
    wear: float
    bonuses: {hp: 100, mana: 100}
  - id: old-cap
    name: your old cap
    description: It still fits, which is a comfort, considering.
    level: 248
    kind: armour
    wear: head
    bonuses: {hp: 120, wisdom: 2}
  - id: cloak
    name: a threadbare cloak
    description: All that could wear out of it has.
    level: 249
    kind: armour
    wear: about
    bonuses: {hp: 125, saves: 4}
  - id: pendant
    name: a held breath
    description: It is in a locket, for when you need one more.
    level: 250
    kind: jewellery
    wear: neck
    bonuses: {hp: 100, mana: 90}
  - id: cordial
    name: five more minutes
    description: They are the best five.
    level: 250
    kind: potion
    magic: {spells: [restoration, sanctuary]}
  - id: file
    name: the rasp of ages
    description: Mountains were done with the coarse side.
    level: 250
    bonuses: {hitroll: 14, damroll: 16}
    weapon: {class: sword, flags: [flaming]}
    keywords: [rasp, ages, sword]
  - id: grip
    name: a firm grip
    description: It is the other thing that Friction was for.
    level: 250
    kind: armour
    wear: hands
    bonuses: {hitroll: 14, damroll: 16}
  - id: full-stop
    name: the full stop
    description: It is a very small point.
    level: 250
    bonuses: {hitroll: 16, damroll: 16}
    weapon: {class: dagger, flags: [sharp, frost]}
    keywords: [stop, full, dagger]
  - id: repose
    name: the staff of repose
    description: It stands up by itself, and so for a while can you.
    level: 250
    weapon: staff
    bonuses: {mana: 190, hp: 80}
  - id: spout
    name: the oiler's spare spout
    description: One drop, in the right place.
    level: 248
    kind: armour
    wear: wrist
    bonuses: {hitroll: 8, damroll: 8, hp: 60}
  - id: mug
    name: the second mug
    description: It is chipped, and has been kept hot for sixty years. She has got out six more.
    level: 250
    kind: treasure
    wear: hold
    bonuses: {hp: 190, mana: 190, saves: 8}

quests:
  - id: dinners
    name: Five Dinners
    from: oiler
    min_level: 244
    offer: >-
      $n points its spout at the bench. "They did not come back for these. I cannot leave the hut, I
      am on a chain. Please tell them that it is keeping warm. And there is a thing up on the gantry
      that leans on them, and I would like it to be hit."
    steps:
      - talk: soldier
        hint: Find Big Marl, at the end of the first fold.
        message: $n speaks through her teeth. "Is it the bacon? Tell it five minutes."
      - talk: priest
        hint: Find Father Ember, at the end of the second.
        message: $n smiles. "How kind. Give mine to the wren."
      - talk: thief
        hint: Find Lightfoot Sneck, at the end of the third.
        message: $n does not look round. "I was only going to borrow the spoons."
      - talk: scholar
        hint: Find Doctor Lemma, in the fourth.
        message: $n writes on. "Assume that I have eaten it."
      - defeat: friction
        hint: Friction is up from the Ratchet.
      - talk: foreman
        hint: Find Tam Pawl, in the fifth.
        message: $n moves only his eyes. "Is it six yet? I told her six."
    thanks: >-
      $n has you repeat what each one said. Then it moves the cans a little closer to the pipe, and
      unscrews something from itself, and holds it out.
    reward: {gold: 5000, experience: 58000, item: spout}

  - id: winding
    name: Back by Six
    from: skyway:watcher
    min_level: 248
    offer: >-
      $n looks at you for some time, and then at the five empty pegs. "He lost the key. I have
      always known; I found the hole in his pocket the same night. It will be on the moon, right at
      the back. Fetch it, go in to the middle, and use it. And tell that fool that I am not angry, I
      have only been keeping the stove in."
    steps:
      - talk: foreman
        hint: >-
          Bring the Key of the World from the far side of the moon, and find Tam Pawl in the fifth
          fold.
        message: >-
          $n hears the message. A tear starts, and at the present rate will reach his chin by
          spring. "Go on in," he says. "We have got it."
      - defeat: standstill
        hint: Move Standstill, in the Middle of the World.
      - reach: click
        hint: >-
          Use the Key of the World in the Middle. If you have not got it, look east of Oblivion, on
          the moon.
      - reach: lid
        hint: Go up, and north, and leave your mark.
    thanks: >-
      $n is not looking at the gauge, though the needle is hard over at UP. There are boots outside,
      five pairs, and one hanging back. Every clock in Lull begins to strike, and she counts them,
      and it is six. "Well," she says. "You cut that fine." She puts the mug into your hands, and
      goes to the door.
    reward: {gold: 10000, experience: 100000, item: mug}

recipes:
  - {kind: easy, giver: filings, receiver: old-oil, results: [polish]}
