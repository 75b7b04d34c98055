# yaml-language-server: $schema=area.schema.json
# The barrow is a hand, palm up, with a Maker buried in each finger. The Makers tell it themselves.
name: The Makers' Barrow
credits: Fivefold
min_level: 212
max_level: 226
recall: skyway:square
reset_message: >-
  Deep in the hill, stone knocks on stone, twice, as one does to try if a thing is sound.

rooms:
  # The hill.
  - id: crown
    name: The Top of the Long Hill
    description: >-
      Small one, you have come down our string. We hung it up to find which way was down, for that
      had not been settled, and we never took it in. Stand on our roof and get your breath, and then
      go south, where the door is.
    terrain: hills
    flags: [lit, safe, no_mob]
    exits:
      up: skyway:plumb-line
      south: flank
    details:
      - keywords: [string, wire, hill]
        text: >-
          From the wire you saw the shape of the hill: one long ridge and five short ones. It is a
          hand, lying open.

  - id: flank
    name: The Sheep Walk
    description: >-
      We did not make the grass. It came afterwards, by itself, and we think it better than anything
      we did. Go north to the string, east to the horse, west to the pits, or down to the door.
    terrain: hills
    exits:
      east: horse
      west: pits
      down: court
    mobs: [{mob: hare, count: 3}]

  - id: horse
    name: The Chalk Drawing
    description: >-
      Your people scour this every seven years and call it a horse. It is a side view of a pawl and
      ratchet, but we are glad that it is kept clean. The walk is west, and the pond east.
    terrain: hills
    exits:
      east: pond
    mobs: [{mob: chalk, count: 2}]
    items: [chalk-lump]

  - id: pond
    name: The Quenching Pond
    description: >-
      We put the sun in here when it was new, to harden it. The water has never been quite cold
      since, and frogs come from a long way off. Go west when you have paddled.
    terrain: hills
    mobs: [chalk]

  - id: pits
    name: The Flint Pits
    description: >-
      Here we dug for edges. Before that, nothing was different from the thing next to it, and it
      was hard to get on. Mind the holes as you go east, or go down one on purpose.
    terrain: hills
    exits:
      down: seam
    mobs: [{mob: knapper, count: 2}]

  - id: seam
    name: The Floorstone
    description: >-
      The best flint lies lowest, black and wet as an eye. One of us left a pick here, meaning to
      come back after dinner, and the print of the hand is in the clay on it still. Climb up.
    terrain: cave
    mobs: [knapper]
    items: [antler]

  - id: court
    name: The Horned Forecourt
    description: >-
      Two walls curve out to gather you in. People used to bring us broken things and leave them
      overnight, with a coin, and we did what we could, being dead. The hill is up, the stones are
      south, and the door is north.
    terrain: hills
    flags: [lit, safe, no_mob]
    exits:
      south: avenue
      north: door
    mobs: [digger]
    items: [spring]

  - id: avenue
    name: The Grey Wethers
    description: >-
      These are not a temple. They are what was left over; there is always something left over, and
      you put it in rows and hope that it did not matter. Go back north, or on south to the ring.
    terrain: hills
    exits:
      south: ring
    mobs: [{mob: sarsen, count: 2}]

  - id: ring
    name: The Ring That Is a Bearing
    description: >-
      Thirty stones, and a race cut for them, and once a thing turned on them that you would not
      believe. Now a woman sits in the middle with her goats. The rows lead north, and her midden is
      east.
    terrain: hills
    exits:
      east: midden
    mobs: [goatherd]
    items: [cheese]

  - id: midden
    name: The Shell Heap
    description: >-
      We ate a great many oysters while we were thinking. Your doctor has dug a trench through them
      and found our opinions on religion. The ring is west.
    terrain: hills
    mobs: [hare]

  # The wrist and palm.
  - id: door
    name: The Door Stone
    description: >-
      It weighs as much as a village, and a child can move it with one finger. We were showing off.
      Daylight is south; go north, and do not stoop, it makes us laugh.
    terrain: cave
    exits:
      north: {to: wrist, door: {name: door stone}}
    mobs: [sarsen]

  - id: wrist
    name: The Wrist
    description: >-
      Lay your palm on the wall. That slow knock is not water. We tied the hill to the great work so
      that we should know how it did, and we have lain here and felt it lengthen; now go north, or
      south if you would rather not know.
    terrain: cave
    exits:
      north: heel
    mobs: [{mob: hound, count: 2}]

  - id: heel
    name: The Heel of the Hand
    description: >-
      We were five, and there was nobody before us to ask. Each found one thing. The eldest lies
      apart, to the west; the rest are north, across the palm, and the wrist is south.
    terrain: cave
    exits:
      north: life
      west: ball
    mobs: [hound]
    items: [pot]

  - id: life
    name: The Life Line
    description: >-
      A gutter curves through the floor, and we set a trickle in it to show how long the work would
      run. We thought that we had cut it very long. It goes by ways north, south, east and west, and
      it is damp for about a yard more.
    terrain: cave
    exits:
      west: mount
      east: hollow
      north: k-wedge
    mobs: [wight]

  - id: mount
    name: The Mount of Hands
    description: >-
      Everyone who helped put a hand on this wall and blew red earth over it. There are our five,
      high up. Then, lower, thousands and thousands of yours, for you were always underfoot, wanting
      to hold something; go east or north and see what came of it.
    terrain: cave
    exits:
      north: k-lever
    mobs: [{mob: handprint, count: 3}]
    details:
      - keywords: [hands, wall]
        text: >-
          One very small print, with a bent little finger, is ahead of all the others, and partly
          under one of the giants'. It has been signed with a dab of ochre: Prior Art.

  - id: hollow
    name: The Hollow of the Palm
    description: >-
      Here we sat at night with the fire in the middle. What we held dearest is under the hearth, as
      with anyone. Ways go north, east and west, and the slab lets down one who has been to the
      thumb.
    terrain: cave
    exits:
      east: edge
      north: k-wheel
      down: {to: under, door: {name: hearth slab, state: locked, key: peg}}
    mobs: [wight]

  - id: edge
    name: The Edge of the Hand
    description: >-
      This is the part you strike with, and so we put the failures here, where they would get some
      use. A square wheel, a rope of sand, a thing for making it be yesterday. They are bitter; pass
      west or north.
    terrain: cave
    exits:
      north: k-rope
    mobs: [{mob: botch, count: 3}]

  # The first finger: Ur, who found the lever.
  - id: k-lever
    name: Ur's Knuckle
    description: >-
      Ur was lazy, and we owe her everything. She sat down on one end of a log and a rock got up off
      the other. Her finger points north; the palm is south and her brother east.
    terrain: cave
    exits:
      north: beam
      east: k-wedge
    mobs: [heaver]

  - id: beam
    name: The Long Beam
    description: >-
      The floor is one tree, and rests on one point. Walk north and you will feel a hill rise
      somewhere behind you in the south. Put it back, please, before you go up to the loft.
    terrain: cave
    exits:
      north: fulcrum
      up: scales
    mobs: [heaver]

  - id: scales
    name: The Level Log
    description: >-
      Ur put a stone on each end, and the log lay still, and she said, that is fair. None of us had
      heard the word. It has given more trouble than all the rest together, and you may take it down
      with you.
    terrain: cave
    mobs: [wight]

  - id: fulcrum
    name: The Place to Stand
    description: >-
      It is only a flat stone with two footprints in it. Your wise men have often asked for it. Go
      on north or back south, and do not lean on anything while you are here.
    terrain: cave
    exits:
      north: ur
    mobs: [heaver]

  - id: ur
    name: Where Ur Lies
    description: >-
      We laid her on her side with her cheek on her arm, as she mostly was. She lifted the sky off
      the ground, so that there should be somewhere to put things, and then she had a rest. Go south
      softly.
    terrain: cave
    mobs: [stag]
    items: [crow]

  # The second: Knap, who found the wedge.
  - id: k-wedge
    name: Knap's Knuckle
    description: >-
      Knap could not see a thing without wanting it in two. He parted wet from dry and yours from
      mine, and we have wondered since about the second. He is north, the longest; the palm is
      south, with sisters east and west.
    terrain: cave
    exits:
      north: flakes
      east: k-wheel
    mobs: [splitter]

  - id: flakes
    name: The Floor of Flakes
    description: >-
      You are wading in what he took off. For each thing that there is, there is this much that it
      is not. It chimes as you go north or south.
    terrain: cave
    exits:
      north: narrows
    mobs: [splitter]

  - id: narrows
    name: The Thin End
    description: >-
      The walls come together so slowly that you agree to each step. That is how it works. Turn
      sideways for the north, or back out south.
    terrain: cave
    exits:
      north: cleft
    mobs: [splitter]

  - id: cleft
    name: The Split Rock
    description: >-
      He put dry pegs in a row and wetted them and went to bed, and in the morning the mountain had
      opened like a loaf. He was always gentlest with the biggest things. The crack runs north and
      south.
    terrain: cave
    exits:
      north: knap
    mobs: [bear]

  - id: knap
    name: Where Knap Lies
    description: >-
      He cut light from dark last of all, and it is the one place where his hand shook; you call
      that evening. He was ashamed of it. Tell him what you think of it, before you go south.
    terrain: cave
    mobs: [bear]
    items: [{item: kist, contains: [leaf, arm-ring]}]

  # The third: Trundle, who found the wheel.
  - id: k-wheel
    name: Trundle's Knuckle
    description: >-
      Trundle dropped her dinner on a hill. She ran after it a long way, and came back slowly,
      without it, thinking. Follow her north, or go south to the fire, or east or west to her
      brothers.
    terrain: cave
    exits:
      north: rollers
      east: k-rope
    mobs: [quern]

  - id: rollers
    name: The Rollers
    description: >-
      Take the log from the back and carry it to the front, and take the log from the back. We did
      that for an age before she said, what if it came with us? The floor will carry you north or
      south whichever you meant.
    terrain: cave
    exits:
      north: pegs
    mobs: [quern]

  - id: pegs
    name: The Antler Gears
    description: >-
      She stuck tines round two rounds, and one turned the other the opposite way, and we all
      screamed. They are turning yet, brown and glossy, a tooth in a lifetime. Duck north or south
      between them, or down to the wet wheel.
    terrain: cave
    exits:
      north: trundle
      down: potter
    mobs: [{mob: stag, count: 2}]

  - id: potter
    name: The Wheel Laid Flat
    description: >-
      She tipped one on its side to mend it, and some mud fell on. So there were bowls, and so there
      was soup, and so the old and the toothless did not have to die. We had not been aiming at
      that; go up.
    terrain: cave

  - id: trundle
    name: Where Trundle Lies
    description: >-
      It was she who said that the days should come round, instead of our making each one new. So
      nothing is ever quite gone, and nothing is ever quite finished. Her grave is the only round
      one, and you leave it by the south.
    terrain: cave
    mobs: [quern]
    items: [disc]

  # The fourth: Little Twine, who found the rope.
  - id: k-rope
    name: Twine's Knuckle
    description: >-
      Twine was the runt, hardly forty feet. He could not lift or split, and sat picking at grass;
      and one grass is nothing, and two grasses are nothing, and then he twisted them. He is north,
      Trundle west, the failures south.
    terrain: cave
    exits:
      north: ropewalk
    mobs: [knot]

  - id: ropewalk
    name: The Nettle Walk
    description: >-
      He tied the moon to the sea, and the calf to the cow, and what you do to what comes of it.
      Some of those have worked loose. Strands lead north and south, and one goes up.
    terrain: cave
    exits:
      north: twine
      up: cradle
    mobs: [{mob: knot, count: 2}]

  - id: cradle
    name: The Cat's Cradle
    description: >-
      This is of no use. He did it on his fingers one wet day, and passed it to Ur, and she to Knap,
      and it was dark before we noticed. It is the only thing we made that was not work; come down
      when it is your turn.
    terrain: cave

  - id: twine
    name: Where Twine Lies
    description: >-
      He died first. We had not known about that, and we tried everything: we prised, we cut, we
      rolled him over. The cord on his wrist goes into the north <bold>wall</>, and the rest of us
      go south.
    terrain: cave
    exits:
      north: {to: mender, door: {name: woven wall, keywords: [wall, woven], flags: [secret]}}
    mobs: [wight]
    details:
      - keywords: [wall, cord]
        text: The north wall is not stone but plaited grass, gone grey. It would open.

  - id: mender
    name: What Twine Was Making
    description: >-
      Four bracelets, big as cartwheels, and a fifth begun. We never knew. We cannot get in here,
      small one, we are too large; tell us, when you come south, what colours they are.
    terrain: cave
    flags: [lit, safe, no_mob]
    items: [plait]
    details:
      - keywords: [bracelets, colours]
        text: >-
          Sky blue, for Ur. Half black and half white, for Knap. Every colour, going round, for
          Trundle. Plain brown for Yew, who would have said that she did not want one.

  # The thumb: Old Yew, who found the spring.
  - id: ball
    name: The Ball of the Thumb
    description: >-
      The thumb stands against the others, and that is how anything is held. Yew was our mother or
      our eldest, we forget. She said no to everything; go west to her, or east to easier company.
    terrain: cave
    exits:
      west: bows
    mobs: [bow]

  - id: bows
    name: The Bent Wood
    description: >-
      She bowed a sapling to the ground, and it struck her in the face. Anyone else would have
      learned not to. She learned that you can put today's strength in a thing and have it back
      tomorrow, and all these, east and west, are still holding hers.
    terrain: cave
    exits:
      west: withy
    mobs: [{mob: bow, count: 2}]

  - id: withy
    name: The Withy Coil
    description: >-
      Here is the small one that she made first, to try: a band of green wood, folded five times
      round a peg. Walk its turns from east to north. The great one is the same, but we had to use
      everything.
    terrain: cave
    exits:
      north: yew
    mobs: [{mob: adder, count: 2}]

  - id: yew
    name: Where Yew Sits
    description: >-
      She would not lie down. She is against the end wall with her knees drawn up and roots through
      her, and she has been waiting all this while to see if anyone would come who was good enough.
      The rest is south, if you are not.
    terrain: cave
    mobs: [yew]

  # Under the hearth.
  - id: under
    name: Under the Hearth
    description: >-
      Ash, and under the ash, steps. We are going to tell you something now that we did not put in
      the songs. Go up if you like us as we are, or else north.
    terrain: cave
    exits:
      north: model
    mobs: [{mob: ember, count: 2}]

  - id: model
    name: The Clay World
    description: >-
      We made it small first, on this table, with the sea in a dish. It is all here, your marsh,
      your mountains. We meant only to see if it could be done, and then to do it properly; go
      south, or go on north.
    terrain: cave
    exits:
      north: proper
    mobs: [ember]
    items: [bead]

  - id: proper
    name: The Room for the Proper One
    description: >-
      It is empty. The trial piece had started going, and there were things living on it, and one of
      them looked at us. So that is the world, small one: it is the rough one, and we could not bear
      to stop it; now go south, or east to the key, or west to what we feared.
    terrain: cave
    exits:
      east: keybed
      west: pit
    mobs: [{mob: aurochs, count: 2}]

  - id: keybed
    name: The Bed of the Key
    description: >-
      This hollow is the shape of it. We knew that the spring would want winding, and we should be
      dead, so we made the key small enough for you. Your people took it out and were faithful for a
      long time, and then somebody put it down somewhere; go west, and think where lost things go.
    terrain: cave
    mobs: [aurochs]
    items: [{item: cist, contains: [hide, sling]}]

  - id: pit
    name: The Unmade
    description: >-
      Before us there was this. We did not kill it, we only took the world out of it, as one takes a
      pot out of clay, and it has the hole still and wants it back. East, small one, if you are not
      sure.
    terrain: cave
    mobs: [unmade]

mobs:
  - id: digger
    name: Doctor Ferrule
    line: Doctor Ferrule is measuring the door for the ninth time.
    description: >-
      She came to prove that the mound was ritual, and it keeps telling her, kindly, that it is not.
    level: 220
    flags: [sentinel, protected]
    sex: female

  - id: goatherd
    name: the goatherd
    line: The goatherd is plaiting grass without looking at it.
    description: Her family has always sat here. They were asked to keep an eye on things for a bit.
    level: 220
    flags: [sentinel, protected]
    sex: female

  - id: hare
    name: a wicker hare
    line: A wicker hare sits up, ticking.
    description: It was made to find out how legs should go, and was never called in.
    level: 212
    flags: [sentinel, wimpy]
    attack: {noun: kick, harm: bash}
    skills: [kick, dodge]
    recruit_chance: 30

  - id: chalk
    name: a chalk colt
    line: A chalk colt gets up out of the turf, in five lines.
    description: It has been called a horse for so long that it has foaled.
    level: 213
    flags: [sentinel]
    attack: {noun: hoof, harm: bash}
    resists: pierce
    skills: [charge]
    recruit_chance: 25

  - id: knapper
    name: a flint-picker
    line: A flint-picker taps you, to hear if you have a flaw.
    description: It is two antlers and a thong, and knows one thing.
    level: 214
    flags: [sentinel]
    attack: {noun: tap, harm: pierce}
    skills: [sunder]
    carries: [scraper]

  - id: sarsen
    name: a left-over stone
    line: A left-over stone leans out of its row.
    description: >-
      It is sure that it was meant to go somewhere, and that this is why things are as they are.
    level: 215
    flags: [sentinel]
    attack: {noun: topple, harm: bash}
    immune: poison
    resists: slash
    skills: [bash]

  - id: hound
    name: a bone hound
    line: A bone hound rattles to its feet.
    description: They made it from what was left of the real one, and it very nearly helped.
    level: 216
    flags: [sentinel, undead]
    attack: {noun: bite, harm: pierce}
    recruit_chance: 25
    carries: [torc]

  - id: wight
    name: a barrow helper
    line: A barrow helper is still holding the other end of something.
    description: It was a person of about your size, who asked to be buried near the work.
    level: 217
    flags: [sentinel, undead]
    attack: {noun: grip, harm: cold}
    behaviours: [cast_undead]
    carries: [leggings]

  - id: handprint
    name: a red hand
    line: A red hand peels off the wall.
    description: It wants to be given something to do.
    level: 218
    flags: [sentinel]
    attack: {noun: slap, harm: bash}
    resists: pierce
    skills: [disarm]
    carries: [ochre]

  - id: botch
    name: a first attempt
    line: A first attempt lurches round in a sort of circle.
    description: >-
      It has three of some things and none of others, and was loved for most of a morning.
    level: 219
    flags: [sentinel]
    attack: {noun: flail, harm: bash}
    skills: [trip]
    carries: [square-wheel]

  - id: heaver
    name: a heaver
    line: A heaver slides its toe under you.
    description: >-
      It is a pine trunk with a stone for a hip, and given time it could throw the county.
    level: 220
    flags: [sentinel]
    attack: {noun: heave, harm: bash}
    skills: [hip toss]

  - id: splitter
    name: a walking wedge
    line: A walking wedge is looking for a way in.
    description: It need only be agreed with a very little.
    level: 221
    flags: [sentinel]
    attack: {noun: cleaving, harm: slash}
    skills: [cleave]

  - id: quern
    name: a rolling quern
    line: A rolling quern comes round again.
    description: It grinds slowly, and you know the rest.
    level: 222
    flags: [sentinel]
    attack: {noun: grind, harm: bash}
    resists: slash
    skills: [crush]
    carries: [girdle]

  - id: knot
    name: the first knot
    line: The first knot tightens at the sight of you.
    description: It is a granny.
    level: 222
    flags: [sentinel]
    attack: {noun: hitch, harm: bash}
    vulnerable: slash
    skills: [entangle]
    carries: [shoes]

  - id: stag
    name: an antler engine
    line: An antler engine lowers forty heads, in order.
    description: Every tine drives another, and the last is for you.
    level: 223
    flags: [sentinel]
    attack: {noun: tine, harm: pierce}
    skills: [third attack]
    carries: [frontlet]

  - id: bear
    name: a flint bear
    line: A flint bear rears, with a noise like a dropped tray.
    description: Each hair was struck separately.
    level: 223
    flags: [sentinel]
    attack: {noun: claw, harm: slash}
    resists: [slash, fire]
    skills: [second attack]

  - id: bow
    name: a bent sapling
    line: A bent sapling is trembling all over.
    description: It has been about to let go for ninety thousand years.
    level: 224
    flags: [sentinel]
    attack: {noun: lash, harm: slash}
    vulnerable: fire
    skills: [second attack]

  - id: adder
    name: a withy adder
    line: A withy adder winds itself a turn tighter.
    description: The poison is only sap, but it has been kept a long time.
    level: 224
    flags: [sentinel]
    attack: {noun: strike, harm: poison}
    skills: [venom bite]

  - id: ember
    name: an ember of the first fire
    line: An ember of the first fire opens one red eye.
    description: All the others were lit from it, and never write.
    level: 225
    flags: [sentinel]
    attack: {noun: scorch, harm: fire}
    immune: fire
    behaviours: [breath_fire]

  - id: aurochs
    name: a clay aurochs
    line: A clay aurochs swings its unfinished head.
    description: This is how cattle were going to be, in the proper one.
    level: 225
    flags: [sentinel, aggressive]
    attack: {noun: gore, harm: pierce}
    skills: [charge]

  - id: yew
    name: Old Yew
    line: Old Yew opens her eyes, and a good deal of earth falls.
    description: >-
      She tested everything that the others made by trying to break it. She made you too, in a way,
      and has not tested you yet.
    level: 226
    flags: [sentinel]
    attack: {noun: thumb, harm: bash}
    sex: female
    challenge: 228
    immune: [charm, poison]
    skills: [earthquake, crush]
    carries: [peg, stave]
    script: |
      def on_fight(me, foe):
          if recall("bent"):
              remember("bent", None)
              emote("lets go.")
              damage(foe, roll("10d18"), "recoil", "bash")
          elif chance(20):
              remember("bent", True)
              emote("bends slowly backwards, creaking, further than seems possible.")

      def on_death(me, killer):
          echo("'That will do,' says Old Yew, settling back among her roots. She has never said it before.")

  - id: unmade
    name: the Unmade
    line: The Unmade is here, if that is the word.
    description: It has no parts. In the middle of it is a gap, with coastlines.
    level: 226
    flags: [sentinel, aggressive]
    attack: {noun: undoing, harm: negative}
    challenge: 228
    immune: [charm, poison, disease]
    resists: negative
    skills: [disintegrate, dispel magic]
    carries: [first-edge, clay]

items:
  - id: spring
    name: a chalk spring
    line: A chalk spring runs from under the kerb.
    description: They named the other kind after it.
    flags: [fixed]
    kind: fountain
  - id: pot
    name: a beaker as tall as a door
    line: A beaker as tall as a door stands where it was put down.
    description: There is a ring in the bottom, and a chip that its owner used to drink round.
    flags: [fixed]
  - id: kist
    name: a stone kist
    line: A stone kist is wedged shut.
    description: There is no lock as such, only a very good wedge.
    flags: [fixed]
    container: {capacity: 40, lid: locked}
  - id: cist
    name: a balanced cist
    line: A balanced cist stands under a hanging boulder.
    description: >-
      Two flints and some black dust are arranged by the lid. They had been getting on to that.
    flags: [fixed]
    container: {capacity: 40, lid: {state: locked, trap: {kind: explosion, level: 5}}}
  - id: cheese
    name: a goat's cheese in nettles
    description: Wicker hares eat the nettles, and bone hounds bury the rest.
    food: 28
    cost: 6
  - id: peg
    name: a yew peg
    description: >-
      It is the pattern of all keys, and has no wards, since there was nobody to keep out.
    kind: key
  - id: clay
    name: a handful of before
    description: It could be anything.
    kind: other
    cost: 0
    keywords: [handful, before]
  - id: chalk-lump
    name: a lump of drawing chalk
    description: With a bead of the clay world to draw on, it could put a line round you.
    level: 40
    kind: treasure
  - id: bead
    name: a bead of the clay world
    description: It is a hill that you have climbed. It wants marking out in chalk.
    level: 40
    kind: treasure
  - id: charm
    name: a true outline
    description: It goes round you at a little distance, and says where you stop.
    level: 222
    kind: jewellery
    wear: float
    bonuses: {hp: 90, saves: 5}
  - id: antler
    name: an antler pick
    description: It is the small one, for getting things out of teeth.
    level: 213
    weapon: axe
    keywords: [antler, pick, axe]
    bonuses: {hitroll: 5, damroll: 8}
  - id: scraper
    name: a thumbnail scraper
    description: It is named from the shape. In your hand it is a foot long.
    level: 214
    weapon: dagger
    keywords: [thumbnail, scraper, dagger]
    bonuses: {hitroll: 8, damroll: 4}
  - id: torc
    name: a hound's torc
    description: The name on it is the first name, and means 'Here'.
    level: 216
    kind: jewellery
    wear: neck
    bonuses: {hp: 95}
  - id: leggings
    name: a pair of bog-tanned leggings
    description: They have outlasted three languages.
    level: 217
    kind: armour
    wear: legs
    bonuses: {hp: 95, constitution: 1}
  - id: ochre
    name: a coat of red ochre
    description: It does not wash off, and everything you hit knows who did it.
    level: 218
    kind: armour
    wear: hands
    bonuses: {hitroll: 7, damroll: 9}
  - id: square-wheel
    name: the square wheel
    description: It has found its calling at last.
    level: 219
    kind: armour
    wear: shield
    bonuses: {hp: 100}
  - id: crow
    name: Ur's toothpick
    description: Find the right place for it and nothing is heavy.
    level: 220
    weapon: polearm
    keywords: [ur, toothpick, polearm]
    bonuses: {strength: 2, damroll: 9}
  - id: leaf
    name: a laurel-leaf blade
    description: It is too thin to use, and he knew that, and it works anyway.
    level: 221
    weapon: sword
    keywords: [laurel-leaf, blade, sword]
    bonuses: {hitroll: 8, damroll: 8}
  - id: arm-ring
    name: a giant's finger ring
    description: It goes above your elbow, with some packing.
    level: 221
    kind: armour
    wear: arms
    bonuses: {hp: 85, strength: 2}
  - id: girdle
    name: a quernstone girdle
    description: The wearer is very hard to knock over, or to help up.
    level: 222
    kind: armour
    wear: waist
    bonuses: {hp: 100}
  - id: shoes
    name: a pair of grass shoes
    description: One grass is nothing.
    level: 222
    kind: armour
    wear: feet
    bonuses: {hp: 70, moves: 110}
  - id: disc
    name: Trundle's dinner
    description: She found it in the end. It is stone now, and what you send out from it comes back.
    level: 222
    kind: treasure
    wear: hold
    bonuses: {mana: 110, wisdom: 2}
  - id: frontlet
    name: an antler frontlet
    description: Two holes have been bored for looking out of something else's face.
    level: 223
    kind: armour
    wear: head
    bonuses: {mana: 90, hp: 50}
  - id: plait
    name: the fifth bracelet
    description: He had only just begun it, and so it fits. It is green and yellow.
    level: 224
    kind: armour
    wear: wrist
    bonuses: {hp: 100, hitroll: 5}
  - id: hide
    name: an aurochs-hide coat
    description: The beast never existed, and so nothing has ever got through it.
    level: 225
    kind: armour
    wear: body
    bonuses: {hp: 115}
  - id: sling
    name: a thunder-tube
    description: It is a hollow bone, and they had decided not to tell anyone.
    level: 225
    gun: {calibre: ball, reliability: 5}
  - id: stave
    name: the first spring
    description: Whatever you put into it, you will get back.
    level: 226
    weapon: staff
    keywords: [first, spring, staff]
    bonuses: {mana: 165, hitroll: 8, damroll: 8}
  - id: first-edge
    name: the edge of the world
    description: It was left in the cut.
    level: 226
    bonuses: {hitroll: 13, damroll: 13}
    weapon: {class: dagger, flags: [sharp]}
    keywords: [edge, world, dagger]
  - id: lens
    name: Doctor Ferrule's signet
    description: The motto is 'Probably Ceremonial'.
    level: 224
    kind: jewellery
    wear: finger
    bonuses: {mana: 100, intelligence: 2}
  - id: cloak
    name: a plaited grass cloak
    description: >-
      It has been in hand for four hundred generations, and she thinks that it is about done.
    level: 224
    kind: armour
    wear: about
    bonuses: {hp: 115, saves: 4}

quests:
  - id: five
    name: Five Graves
    from: goatherd
    min_level: 220
    offer: >-
      $n goes on plaiting. "Somebody goes round them once a year, and says that it is still going
      and we are much obliged. It was my mother, and then me, and now it is my knees. The four
      first. The old one last, and she will want a fight; it is only her way."
    steps:
      - reach: ur
        hint: Visit Ur, at the tip of the first finger.
      - reach: knap
        hint: Visit Knap, at the tip of the second.
      - reach: trundle
        hint: Visit Trundle, at the tip of the third.
      - reach: mender
        hint: Visit Twine, in the little finger, and follow his cord.
      - defeat: yew
        hint: Satisfy Old Yew, in the thumb.
    thanks: >-
      $n asks what colours they were, and you tell her. She says it over, loudly, to the hill. For a
      while nothing happens; then all the grass on it leans one way, with no wind.
    reward: {gold: 4000, experience: 46000, item: cloak}

  - id: purpose
    name: Probably Ceremonial
    from: digger
    min_level: 222
    offer: >-
      $n shuts her notebook. "I have written eleven hundred pages on what it symbolises, and I have
      a horrible feeling that it is a workshop. There is a chamber under the hearth. Tell me what it
      was for. Bring me something from the lowest level, and note exactly where you found it."
    steps:
      - reach: keybed
        hint: Go under the Hollow of the Palm. Old Yew has the peg.
      - defeat: unmade
      - fetch: clay
    thanks: >-
      $n turns it over, and it is briefly a bird, a spoon and a Tuesday. "The rough one," she says.
      "All this." She looks at the hill, the goats, the sky. "I think it is rather good. And the key
      is lost? Then it is on the moon, of course; everything is."
    reward: {gold: 4200, experience: 48000, item: lens}

recipes:
  - {kind: easy, giver: chalk-lump, receiver: bead, results: [charm]}
