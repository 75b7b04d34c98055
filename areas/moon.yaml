# yaml-language-server: $schema=area.schema.json
# Two shores of lost things curve round the tide works and meet at the terminator. The far side lies north.
name: The Moon
credits: Fivefold
min_level: 224
max_level: 239
recall: skyway:square
reset_message: >-
  Something small comes down out of the black sky, and lands without a sound. Somebody is looking
  for it.

rooms:
  - id: butts
    name: Where the Shell Comes Down
    description: >-
      You remember a noise, and then a long, considering silence. Now the door has fallen off, and
      you are sitting in grey dust under a black sky, with everything that you ever knew hanging
      overhead like a blue plum. Footprints lead north; the elastic will take you down.
    terrain: desert
    flags: [lit, safe, no_mob]
    exits:
      down: skyway:great-gun
      north: fall

  - id: fall
    name: The Plain of Soft Arrivals
    description: >-
      It is snowing, very thinly, and the snow is hairpins, pencils and the backs of earrings. Each
      makes its own small crater. There is a lighted window to the north, a rise to the east, and
      your shell to the south.
    terrain: desert
    flags: [lit]
    exits:
      north: office
      east: earthlight
    mobs: [{mob: bunny, count: 3}]

  - id: earthlight
    name: Earthlight Hill
    description: >-
      Sit down a moment. From here you can cover Slackwater with a grain of dust, and the whole of
      your life with a thumb; and if you watch the edge, where the morning is, you can see that it
      hardly moves. The plain is west.
    terrain: desert
    flags: [lit, safe, no_mob]
    mana_bonus: 100

  - id: office
    name: The Lost Property Office
    description: >-
      A counter, a bell, and a woman who asks where you had it last. Nobody has ever come to claim
      anything, but she has kept it all in order, small things to the west and dear things to the
      east. The tide works are north and the plain south.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      west: stockings
      east: toys
      north: yard
    mobs: [clerk]
    items: [urn]

  # The western shore: small things.
  - id: stockings
    name: The Sea of Stockings
    description: >-
      It stretches to the horizon in soft grey swells, and no two are alike. You knew that they must
      be going somewhere. The office is east, the shore runs west, and something glitters to the
      south.
    terrain: desert
    flags: [lit]
    exits:
      west: umbrellas
      south: pins
    mobs: [{mob: sock, count: 3}]

  - id: pins
    name: The Marsh of Pins
    description: >-
      Millions are made every day, and nobody has ever worn one out. They stand here upright, like
      frost, as far as you can see. Go back north on the sides of your feet.
    terrain: desert
    flags: [lit]
    mobs: [{mob: urchin, count: 3}]
    items: [needle-eye]

  - id: umbrellas
    name: The Umbrella Forest
    description: >-
      They have taken root, and opened, in a country where it has never rained. You walk east or
      west beneath them in a black silk hush. Each still has the warmth of a hand on it, about the
      height of a hand.
    terrain: desert
    flags: [lit]
    exits:
      west: buttons
    mobs: [{mob: brolly, count: 3}]

  - id: buttons
    name: Button Beach
    description: >-
      Horn, brass and pearl shift underfoot, graded by some tide. You catch yourself looking for one
      in particular. The beach curves from east to north, and there is a white cove to the west.
    terrain: desert
    flags: [lit]
    exits:
      north: tempers
      west: teeth
    mobs: [urchin]

  - id: teeth
    name: The Bay of Milk Teeth
    description: >-
      These were paid for, and are the only things here with receipts. They have been built into a
      small, neat, dreadful town. Its gate faces east.
    terrain: desert
    flags: [lit]
    mobs: [{mob: fairy, count: 2}]
    items: [{item: till, contains: [tooth-ring, pop-gun]}]

  - id: tempers
    name: The Crater of Tempers
    description: >-
      They arrive red hot and take years to cool, rolling about and muttering what they should have
      said. Nearly all were lost over something on the beach to the south. It is quieter north.
    terrain: desert
    flags: [lit]
    exits:
      north: threads
    mobs: [{mob: temper, count: 3}]

  - id: threads
    name: The Rille of Lost Threads
    description: >-
      A gully winds along, full of the ends of stories, and you were just thinking something about
      that, it was to do with the north, or was it the south. It will come back to you. No, it has
      gone.
    terrain: desert
    flags: [lit]
    exits:
      north: names
    mobs: [{mob: thread, count: 2}]
    items: [end-of-thread]

  - id: names
    name: The Tip of the Tongue
    description: >-
      A long pink promontory, crowded with names. That man's is here, with the ears, who married the
      other one. They press forward hopefully as you pass from south to east.
    terrain: desert
    flags: [lit]
    exits:
      east: wits
    mobs: [thread]

  - id: wits
    name: The Vale of Wits
    description: >-
      They are kept in stoppered flasks, being volatile, and labelled. It is a shock to see how full
      some are, whose owners are in the government. The racks run east and west, and the larger
      sizes are north.
    terrain: desert
    flags: [lit]
    exits:
      east: causes
      north: carboys
    mobs: [{mob: wit, count: 2}]

  - id: carboys
    name: The Poets' Carboys
    description: >-
      Some of these took two men to lift. You find a small flask with your own name on it, about a
      third full, dated the day that you took up adventuring. Leave it, and go south; you have done
      well enough without.
    terrain: desert
    flags: [lit]
    mobs: [wit]
    items: [flask]

  - id: causes
    name: The Field of Lost Causes
    description: >-
      The banners stand straight out, with no wind to drop them. Here the rightful heir is always
      about to land, and the new spelling about to catch on. The ranks open to east and west, and a
      throne is kept ready to the north.
    terrain: desert
    flags: [lit]
    exits:
      east: terminator
      north: kingdoms
    mobs: [{mob: champion, count: 2}]

  - id: kingdoms
    name: The Heap of Kingdoms
    description: >-
      They are smaller than you expected, and stack. Near the bottom is one that went for want of a
      nail; the nail is in the marsh, and they have never been introduced. The field is south.
    terrain: desert
    flags: [lit]
    mobs: [champion]

  # The eastern shore: dear things.
  - id: toys
    name: The Lake of Toys
    description: >-
      Left on coaches, dropped from bridges, put down for one moment in the long grass. They all lie
      facing the same way, which is up, at the blue world. The shore goes east and west, and there
      is a <bold>hollow</> by your foot that you seem to know.
    terrain: desert
    flags: [lit]
    exits:
      east: pets
      down: {to: yours, door: {name: hollow, flags: [secret]}}
    mobs: [{mob: bear, count: 3}]
    details:
      - keywords: [hollow]
        text: >-
          It is just the size of a place where you used to hide things. It would open, if you got
          down.

  - id: yours
    name: The One You Lost
    description: >-
      There it is. It is smaller, and you had the colour slightly wrong. It has not been unhappy,
      and it does not want to know what you have done with your life, only that you were not left
      out all night as well; go up when you are ready.
    terrain: desert
    flags: [lit, safe, no_mob]
    heal_bonus: 150
    items: [keepsake]

  - id: pets
    name: The Bay of Strays
    description: >-
      Every head comes up as you appear, and there is a moment before they see that you are someone
      else. They are very nice about it. The bay runs east and west, and to the south there is a
      gate.
    terrain: desert
    flags: [lit]
    exits:
      east: ways
      south: gate
    mobs: [{mob: stray, count: 3}]

  - id: gate
    name: The Gate That Was Left Open
    description: >-
      It stands by itself on the plain, five bars and a loop of string. A child has been sorry about
      it for seventy years. You can shut it, if you like, before you go north.
    terrain: desert
    flags: [lit]
    items: [garden-gate, cheese]

  - id: ways
    name: The Highlands of Lost Ways
    description: >-
      Paths lie about in coils, with the stile or the blasted oak still attached by which you could
      not possibly miss them. Any of them feels right. The true ones go west and north, and east is
      a harbour.
    terrain: desert
    flags: [lit]
    exits:
      north: sleep
      east: ships
    mobs: [{mob: wanderer, count: 2}]

  - id: ships
    name: The Port of Overdue Ships
    description: >-
      They ride at anchor in the dust, with no mark on them. On each the table is laid, and the log
      stops at 'Fine, light airs.' The quay leads west.
    terrain: desert
    flags: [lit]
    mobs: [wanderer]
    items: [{item: slop-chest, contains: [oilskins, draught]}]

  - id: sleep
    name: The Lake of Lost Sleep
    description: >-
      It is deep, warm and dark, and was mostly contributed by mothers. Do not so much as sit on the
      bank. Keep walking, north or south, and pinch yourself.
    terrain: desert
    flags: [lit]
    exits:
      north: voices
    mobs: [{mob: wink, count: 3}]

  - id: voices
    name: The Whispering Gulf
    description: >-
      There is no air to carry them, so you must put your forehead to the rock. Tenors, mostly, and
      schoolteachers; and under those, fainter, the exact way that somebody used to say your name.
      The cliff goes north and south.
    terrain: desert
    flags: [lit]
    exits:
      north: hearts
    mobs: [wink]

  - id: hearts
    name: The Sea of Hearts
    description: >-
      Not the broken ones, which stay with their owners. These were lost outright, across a room or
      on a staircase, and are still going like mad. Pick your way from south to west.
    terrain: desert
    flags: [lit]
    exits:
      west: youth
    mobs: [{mob: heart, count: 2}]

  - id: youth
    name: The Meadows of Youth
    description: >-
      So this is where it went. It is all just as you left it, hardly used, and running about with
      nothing on its feet. It does not recognise you as you go by, east or west, and is rather rude.
    terrain: desert
    flags: [lit]
    exits:
      west: chances
    mobs: [{mob: youth, count: 2}]

  - id: chances
    name: The Slope of Missed Chances
    description: >-
      Doors lie on the hillside, each ajar, with lamplight coming out. It is better not to look in,
      though most lead only to a different set of worries. East is the meadow, and west the edge of
      the dark.
    terrain: desert
    flags: [lit]
    exits:
      west: terminator
    mobs: [youth, heart]

  # The tide works.
  - id: yard
    name: The Tide Yard
    description: >-
      Chains come up over the horizon, dripping, and weed hangs on them in a place where nothing
      else is wet. Men in sea boots are leaning on things. The capstan is north, the counting house
      west, the hawser east and the office south; steps go down to the shutters.
    terrain: desert
    flags: [lit]
    exits:
      north: capstan
      west: counting
      east: hawser
      down: shutters
    mobs: [hauler]

  - id: counting
    name: The Penny Room
    description: >-
      A lead pipe comes in through the wall, and twice a day it coughs up a penny, still cold from
      Slackwater. The cashier bites it and pulls a cord, and the sea goes out. A second pipe has a
      cobweb over it, and the door is east.
    terrain: inside
    flags: [lit]
    mobs: [cashier]
    details:
      - keywords: [pipe, cobweb, second]
        text: It is labelled BLUE SQUADRON. Lately there has been a rattling in it, a long way down.

  - id: hawser
    name: The Great Hawser
    description: >-
      It is made of nettles, and was tied by someone with very large, neat fingers. Put your hand on
      it and you can feel the whole weight of the sea, turning over like a sleeper. The yard is
      west.
    terrain: desert
    flags: [lit]
    mobs: [{mob: hauler, count: 2}]

  - id: shutters
    name: The Phase Shutters
    description: >-
      Down here they wind the black blind across, a little each night, and back. It is said to be
      for the sake of the poets, but really one side has to be dusted. The steps go up.
    terrain: cave
    flags: [lit]
    mobs: [{mob: moth, count: 3}]

  - id: capstan
    name: The Capstan of the Tides
    description: >-
      Two hundred bars, and a trench worn round it deeper than a man. They used to have it round in
      twelve hours and a bit, singing. Sheds stand east and west, a cottage is up on the drumhead,
      and the way goes north and south.
    terrain: desert
    flags: [lit]
    exits:
      north: terminator
      west: neap
      east: springs
      up: cottage
    mobs: [hauler]

  - id: neap
    name: The Neap Shed
    description: >-
      The small tides are stabled here, mild grey creatures that would hardly wet a step. They are
      used for learners. The half-door is east.
    terrain: desert
    flags: [lit]
    mobs: [{mob: neap, count: 2}]

  - id: springs
    name: The Spring Tide's Stall
    description: >-
      The bars are a foot thick and bent outwards. It is let out at the full and the change, and
      with the months so long it is not getting its exercise. Wrack hangs from the rafters; the door
      is west.
    terrain: desert
    flags: [lit]
    mobs: [tide]

  - id: cottage
    name: The Man's Cottage
    description: >-
      A thorn bush, a lantern and a basket for the dog. He was sent up for gathering sticks on a
      holy day, and has been foreman so long that he thinks of it as promotion. The ladder is down.
    terrain: inside
    flags: [lit, safe, no_mob]
    mobs: [man]
    items: [cheese]

  - id: terminator
    name: The Terminator
    description: >-
      A line is ruled across the ground, white to the south and black to the north, and the two
      shores come in from east and west to meet at it. Everything so far is missed by someone.
      Beyond here are the things that are not.
    terrain: desert
    flags: [lit]
    exits:
      north: limb
    mobs: [moth]

  # The far side.
  - id: limb
    name: Over the Edge
    description: >-
      The blue world sinks behind you to the south, and goes out. You had not known how much you
      were leaning on it. There are a great many stars to the north, and none of them is anything to
      do with you.
    terrain: desert
    flags: [dark]
    exits:
      north: unmissed
    mobs: [blank]

  - id: unmissed
    name: The Unlabelled Plain
    description: >-
      Shapes lie in rows, carefully made, worn with use, and there is no one left who could say what
      they were for. This one was held every day. The rows go north, south, east and west.
    terrain: desert
    flags: [dark]
    exits:
      north: shore
      west: tongues
      east: books
    mobs: [{mob: blank, count: 2}]

  - id: tongues
    name: The Dead Languages
    description: >-
      Each ended as one old woman talking to a hen. They drift along the ground in the cold, and
      they had words for things that you have felt all your life and thought were only you. Go east,
      or west towards some very large chairs.
    terrain: desert
    flags: [dark]
    exits:
      west: gods
    mobs: [{mob: tongue, count: 2}]

  - id: gods
    name: The Almshouse of Gods
    description: >-
      They sit along a wall with rugs on their knees: of a ford, of a kind of barley, of a town that
      is now a smell of nettles. When they hear a step they try to look terrible. It would be kind
      to flinch, before going east.
    terrain: desert
    flags: [dark]
    mobs: [{mob: god, count: 3}]

  - id: books
    name: The Burnt Library
    description: >-
      Here are the other ninety plays, and the second volume, and the poems that she asked her
      sister to destroy and her sister did. They are better than what survived. The stacks run east
      and west.
    terrain: desert
    flags: [dark]
    exits:
      east: nobodies
    mobs: [tongue]

  - id: nobodies
    name: The People Nobody Remembers
    description: >-
      It is nearly everyone. They stand about easily, in the clothes of all ages, like a crowd after
      a fair; it came as a relief to most of them, when the last person stopped. One or two nod, as
      you turn back west, and move up a little to leave room.
    terrain: desert
    flags: [dark, safe, no_mob]

  - id: shore
    name: The Last Shore
    description: >-
      Even the dust gives out. Things that have lain long enough on the plain to the south creep
      here at an inch a century, losing their corners, and tip over. A slope of nothing much goes
      down.
    terrain: desert
    flags: [dark]
    exits:
      down: throat
    mobs: [{mob: lapse, count: 2}]

  - id: throat
    name: The Slope of Forgetting
    description: >-
      You had a reason for coming. It was up there, with the other things, your name and so on. It
      seems a pity to bother, when it is so smooth going north.
    terrain: desert
    flags: [dark]
    exits:
      north: oblivion
    mobs: [lapse]

  - id: oblivion
    name: The Sea of Oblivion
    description: >-
      No ripple, no shore, no sea. It is not unkind; there would be no room for anything new without
      it. You came from the south, hold on to that; and to the east, of all things, there is a sofa.
    terrain: desert
    flags: [dark]
    exits:
      east: sofa
    mobs: [oblivion]

  - id: sofa
    name: Down the Back
    description: >-
      Everything that is really lost is in the last place that you look, and this is it. You put
      your arm in to the shoulder, past crumbs and a comb. When you have what you came for, the
      whole way home is west.
    terrain: inside
    flags: [lit, no_mob]
    items: [key]

mobs:
  - id: clerk
    name: Miss Lacuna
    line: Miss Lacuna is tying a label on a sigh.
    description: She was mislaid herself, as a baby, at a coach office, and has worked her way up.
    level: 235
    flags: [sentinel, protected]
    sex: female

  - id: man
    name: the Man in the Moon
    line: The Man in the Moon is resting his face.
    description: Off duty it is quite narrow.
    level: 240
    flags: [sentinel, protected]
    sex: male

  - id: cashier
    name: the tide cashier
    line: The tide cashier waits with one hand under the pipe.
    description: The Sea has never spent any of it. She likes to be asked.
    level: 235
    flags: [sentinel, protected]
    sex: male
    shop: {sells: [cheese], buys: [treasure, gem, jewellery, weapon, armour]}

  - id: bunny
    name: a dust rabbit
    line: A dust rabbit goes by in forty-foot hops.
    description: It came from under a bed, and can be seen from the earth on a clear night.
    level: 224
    flags: [sentinel, wimpy]
    attack: {noun: thump, harm: bash}
    skills: [kick]
    recruit_chance: 30

  - id: sock
    name: an odd stocking
    line: An odd stocking rears up and looks at your ankles.
    description: It has been told that there is someone for everyone.
    level: 225
    flags: [sentinel]
    attack: {noun: constriction, harm: bash}
    skills: [entangle]
    carries: [odd-boots]

  - id: urchin
    name: a pin urchin
    line: A pin urchin rolls up, with a tiny continuous sound of dropping.
    description: You could hear it anywhere.
    level: 226
    flags: [sentinel]
    attack: {noun: prick, harm: pierce}
    resists: pierce
    carries: [hatpin]

  - id: brolly
    name: a feral umbrella
    line: A feral umbrella drops from its branch, flapping.
    description: It was left in a hall by a bishop, and has lost its faith in people.
    level: 227
    flags: [sentinel]
    attack: {noun: ferrule, harm: pierce}
    status: flying
    skills: [parry]
    recruit_chance: 25
    carries: [gamp]

  - id: fairy
    name: a tooth factor
    line: A tooth factor is looking at your mouth and doing a sum.
    description: The wings are for the trade. The pliers are for when business is slow.
    level: 228
    flags: [sentinel]
    attack: {noun: pliers, harm: pierce}
    sex: female
    skills: [sleep]

  - id: temper
    name: a lost temper
    line: A lost temper is going up and down, slamming things.
    description: It was about a spoon.
    level: 229
    flags: [sentinel]
    attack: {noun: outburst, harm: fire}
    skills: [berserk]
    carries: [fists]

  - id: thread
    name: a lost thread
    line: A lost thread is, where was it, anyway.
    description: It began with somebody's aunt.
    level: 230
    flags: [sentinel]
    attack: {noun: digression, harm: mental}
    skills: [web]

  - id: bear
    name: a one-eyed bear
    line: A one-eyed bear stands guard over the smaller toys.
    description: It was told to wait right there, and that nobody else was to pick it up.
    level: 230
    flags: [sentinel]
    attack: {noun: hug, harm: bash}
    resists: bash
    vulnerable: fire
    skills: [bash]

  - id: stray
    name: a good dog
    line: A good dog has been barking at the earth.
    description: It only went to see about a rabbit.
    level: 231
    flags: [sentinel]
    attack: {noun: bite, harm: pierce}
    alignment: 500
    recruit_chance: 50

  - id: wit
    name: an escaped wit
    line: An escaped wit is sparkling dangerously.
    description: It belongs to a judge, who has not noticed.
    level: 231
    flags: [sentinel]
    attack: {noun: sally, harm: mental}
    behaviours: [cast_mage]
    carries: [stopper]

  - id: wanderer
    name: a short cut
    line: A short cut beckons, through some gorse.
    description: It saves a mile, and has never been seen to end.
    level: 232
    flags: [sentinel]
    attack: {noun: bramble, harm: slash}
    skills: [trip, dirt kicking]
    carries: [bearings]

  - id: hauler
    name: a tide-hauler
    line: A tide-hauler spits on his hands, and watches it float off.
    description: He has been on half pay since the days got long, and would enjoy a fight.
    level: 233
    flags: [sentinel]
    attack: {noun: handspike, harm: bash}
    sex: male
    skills: [bash, second attack]
    carries: [jersey]

  - id: wink
    name: one of the forty winks
    line: One of the forty winks is drooping nearby.
    description: The other thirty-nine are not far behind.
    level: 233
    flags: [sentinel]
    attack: {noun: nod, harm: mental}
    keywords: [wink, forty]
    skills: [sleep, slow]

  - id: champion
    name: a lost champion
    line: A lost champion asks if you have come to join.
    description: One more would do it. It has only ever needed one more.
    level: 234
    flags: [sentinel]
    sex: either
    skills: [parry, third attack]
    carries: [banner]

  - id: heart
    name: a lost heart
    line: A lost heart throws itself at you.
    description: It has learned nothing.
    level: 234
    flags: [sentinel]
    attack: {noun: throb, harm: bash}
    status: regenerating

  - id: neap
    name: a neap tide
    line: A neap tide sidles along the wall.
    description: It comes in apologetically, but it does come in.
    level: 235
    flags: [sentinel]
    attack: {noun: lap, harm: drowning}
    immune: drowning

  - id: youth
    name: a misspent youth
    line: A misspent youth is lounging where you want to walk.
    description: It would do it all again.
    level: 235
    flags: [sentinel]
    sex: either
    status: hasted
    skills: [dodge]
    carries: [salad-days]

  - id: moth
    name: a moth that got there
    line: A moth that got there walks about, at a loss.
    description: All the others settled for candles.
    level: 236
    flags: [sentinel]
    attack: {noun: wing, harm: light}
    status: flying
    skills: [colour spray]

  - id: blank
    name: a nameless implement
    line: A nameless implement does what it does.
    description: There is a place for the thumb.
    level: 236
    flags: [sentinel]
    attack: {noun: use, harm: slash}
    skills: [sunder]
    carries: [whatsit]

  - id: tongue
    name: a dead language
    line: A dead language declines to let you pass.
    description: It has nineteen cases, one of them just for this.
    level: 237
    flags: [sentinel, undead]
    attack: {noun: verb, harm: sound}
    behaviours: [cast_undead]

  - id: god
    name: a retired god
    line: A retired god gropes for his thunderbolt, and finds his spectacles.
    description: He once had four hundred people and a goat every spring.
    level: 238
    flags: [sentinel]
    attack: {noun: wrath, harm: holy}
    sex: male
    behaviours: [cast_cleric]
    carries: [halo]

  - id: lapse
    name: a lapse
    line: A lapse is just where something was.
    description: You looked at it a moment ago.
    level: 238
    flags: [sentinel, aggressive]
    attack: {noun: blank, harm: negative}
    skills: [energy drain]

  - id: tide
    name: the Spring Tide
    line: The Spring Tide stands eleven fathoms high at the back of its stall.
    description: It has a white mane, and a church bell rolling about inside it.
    level: 239
    flags: [sentinel]
    attack: {noun: surge, harm: drowning}
    challenge: 241
    immune: [drowning, cold, charm]
    vulnerable: lightning
    skills: [crush, ice storm]
    carries: [trident, bit]

  - id: oblivion
    name: Oblivion
    line: Oblivion is here, and has been all along.
    description: You cannot afterwards recall a single feature.
    level: 239
    flags: [sentinel, aggressive]
    attack: {noun: forgetting, harm: negative}
    challenge: 241
    immune: [negative, charm, poison]
    skills: [dispel magic, energy drain]
    carries: [lethe, forget-me-not]
    script: |
      def on_fight(me, foe):
          if chance(20):
              tell(foe, pick([
                  "You used to know a song about a duck.",
                  "There was a street that you lived in. It had a number.",
                  "Somebody taught you to hold a weapon like this. Somebody with a beard, or a hat.",
              ]))

      def on_death(me, killer):
          echo("It all comes back to you, including the duck.")

items:
  - id: urn
    name: a tea urn
    line: A tea urn, left on a platform in the year of the comet, is still warm.
    description: Miss Lacuna feels that the owner would not mind.
    flags: [fixed]
    kind: fountain
    drink: {liquid: tea}
  - id: garden-gate
    name: the garden gate
    line: The garden gate swings a little.
    description: You could use the loop of string.
    flags: [fixed]
    keywords: [gate, garden, string, loop]
    script: |
      def on_use(me, who, target):
          tell(who, "You drop the loop over the post. Far overhead, an old man turns over and sleeps properly.")

  - id: till
    name: an ivory till
    line: An ivory till grins on a counter.
    description: It bites.
    flags: [fixed]
    container: {capacity: 30, lid: {state: locked, trap: {kind: shock, level: 6}}}
  - id: slop-chest
    name: a slop chest
    line: A slop chest has been swung out on to the quay.
    description: Its key, unusually, was never lost, and so is not here.
    flags: [fixed]
    container: {capacity: 40, lid: locked}
  - id: cheese
    name: a wedge of green cheese
    description: >-
      It is only found in a few places, whatever you have heard. Dogs and rabbits dig for it.
    food: 30
    cost: 8
  - id: key
    name: the Key of the World
    description: >-
      It is antler, brown with handling, and no longer than your finger. One end is a square socket.
      Use it at the middle of the Mainspring.
    kind: other
    line: A small antler key lies among the crumbs.
    cost: 0
    weight: 0.1
    flags: [glowing]
    keywords: [key, world, antler]
    script: |
      def on_use(me, who, target):
          if not find("mainspring:square"):
              tell(who, "It fits nothing here. It leans a little in your hand, towards the middle of the Mainspring.")
          elif find("mainspring:standstill"):
              tell(who, "Standstill has a hand over the square. You will have to move it.")
          else:
              echo("%s fits the key to the square, and every hand in the room goes out to help." % who.name, but=who)
              for player in who.room.players:
                  if player.is_staff:
                      tell(player, "The key cannot carry the staff. Follow with: goto mainspring:click")
                  else:
                      move(player, room("mainspring:click"))

  - id: bit
    name: the Spring Tide's bit
    description: It is an anchor, chewed.
    kind: other
    cost: 0
    keywords: [bit]
  - id: needle-eye
    name: the needle from the haystack
    description: It needs only the end of a thread.
    level: 40
    kind: treasure
    keywords: [needle]
  - id: end-of-thread
    name: the end of a thread
    description: So that is what she was going to say. It would go through a needle.
    level: 40
    kind: treasure
  - id: stitch
    name: a stitch in time
    description: It saves nine.
    level: 232
    kind: potion
    magic: {spells: [restoration, haste]}
  - id: odd-boots
    name: a pair of odd boots
    description: They have decided to make a go of it.
    level: 225
    kind: armour
    wear: feet
    bonuses: {hp: 85, moves: 100}
  - id: hatpin
    name: a duchess's hatpin
    description: A footman was dismissed over this.
    level: 226
    weapon: dagger
    keywords: [duchess, hatpin, dagger]
    bonuses: {hitroll: 9, damroll: 5}
  - id: gamp
    name: the bishop's umbrella
    description: It is proof against anything from above.
    level: 227
    kind: armour
    wear: shield
    bonuses: {hp: 95, saves: 4}
  - id: tooth-ring
    name: a ring of wisdom teeth
    description: They were not being used.
    level: 228
    kind: jewellery
    wear: finger
    bonuses: {mana: 105, wisdom: 2}
  - id: pop-gun
    name: the gun that was not loaded
    description: Everyone was quite sure.
    level: 229
    gun: {calibre: ball, capacity: 3, reliability: 6}
  - id: fists
    name: a pair of thrown gauntlets
    description: Nobody picked them up, and they are still furious.
    level: 229
    kind: armour
    wear: hands
    bonuses: {hitroll: 8, damroll: 10}
  - id: keepsake
    name: the thing you lost
    description: You know what it is.
    level: 230
    kind: jewellery
    wear: float
    bonuses: {hp: 100, saves: 5}
    keywords: [thing, lost]
  - id: stopper
    name: a crystal stopper
    description: It keeps your wits about you.
    level: 231
    kind: treasure
    wear: hold
    bonuses: {mana: 115, intelligence: 2}
  - id: flask
    name: a poet's wits
    description: He did his best work afterwards.
    level: 231
    kind: potion
    magic: {spells: [sanctuary, frenzy]}
    keywords: [wits, flask]
  - id: bearings
    name: a string of lost bearings
    description: They all point to where somebody thought that north was.
    level: 232
    kind: armour
    wear: wrist
    bonuses: {hitroll: 8, dexterity: 1}
  - id: oilskins
    name: a pair of overdue oilskins
    description: They are perfectly dry.
    level: 232
    kind: armour
    wear: legs
    bonuses: {hp: 110}
  - id: draught
    name: a long-lost cordial
    description: It falls on your neck.
    level: 232
    kind: potion
    magic: {spells: [heal, heal]}
  - id: jersey
    name: a hauler's gansey
    description: The pattern is a tide table.
    level: 233
    kind: armour
    wear: body
    bonuses: {hp: 120, strength: 1}
  - id: banner
    name: the banner of a lost cause
    description: It was right, too.
    level: 234
    kind: armour
    wear: about
    bonuses: {hp: 110, damroll: 4}
  - id: salad-days
    name: a belt from your salad days
    description: It does up.
    level: 235
    kind: armour
    wear: waist
    bonuses: {hp: 90, dexterity: 2}
  - id: whatsit
    name: a nameless bracer
    description: It may not be for the arm, but it is very good at it.
    level: 236
    kind: armour
    wear: arms
    bonuses: {hp: 100, damroll: 5}
  - id: halo
    name: a second-hand halo
    description: It has been taken in.
    level: 238
    kind: armour
    wear: head
    bonuses: {mana: 115, saves: 5}
  - id: trident
    name: the high-water mark
    description: Everything is below it.
    level: 239
    bonuses: {hitroll: 12, damroll: 15}
    weapon: {class: polearm, flags: [frost]}
    keywords: [mark, high-water, polearm]
  - id: lethe
    name: a knife that you had forgotten
    description: So will they.
    level: 239
    bonuses: {hitroll: 14, damroll: 13}
    weapon: {class: dagger, flags: [vampiric]}
  - id: forget-me-not
    name: a forget-me-not
    description: It was growing at the very bottom.
    level: 239
    kind: jewellery
    wear: neck
    bonuses: {hp: 130, mana: 100}
  - id: lantern
    name: the Man's lantern
    description: Sailors, lovers and poachers have all been glad of it.
    level: 236
    bonuses: {hp: 70, mana: 70}
    light: -1
  - id: label
    name: a label with your name on it
    description: It is tied on with string, and says NOT LOST.
    level: 238
    kind: jewellery
    wear: finger
    bonuses: {hp: 115, saves: 6}

quests:
  - id: tide
    name: Time and Tide
    from: man
    min_level: 234
    offer: >-
      $n puts down his sticks. "I have a penny come up from the Blue Squadron, or as good as, and
      that means a whole sea to be put back. There is only the one beast can pull it, and he has not
      been out for so long that he has eaten two grooms. See that the money is right, and then go in
      and take the bit off him. He will be a lamb once he has been beaten."
    steps:
      - talk: cashier
        hint: Ask in the Penny Room, west of the Tide Yard.
        message: >-
          $n listens at the second pipe. "It is on its way, or it will be. Tell him that I will
          advance it."
      - defeat: tide
        hint: The Spring Tide is stalled east of the capstan.
      - fetch: bit
    thanks: >-
      $n weighs the bit, and leans out of the window, and bawls. The capstan begins to walk. On the
      blue world overhead, along the edge of a white patch, there is a thread of something darker.
    reward: {gold: 4500, experience: 52000, item: lantern}

  - id: claim
    name: One Key, Antler
    from: clerk
    min_level: 235
    offer: >-
      $n turns back sixty years of ledger. "Key, small, antler; fell out of a waistcoat. I put it
      by, I was so sure that they would come. But the man never told anyone that he had lost it, and
      what is not missed goes over to the far side, and keeps going. It will be at the very back by
      now. Take a light, and say your name to yourself as you go."
    steps:
      - reach: unmissed
        hint: Cross the Terminator, north of the tide works.
      - defeat: oblivion
        hint: Go north and down, to the end of everything lost.
      - reach: sofa
        hint: Look east of Oblivion.
        message: The Key of the World is here. Be sure to pick it up.
    thanks: >-
      $n finds the column headed CLAIMED, and has to blow the dust off it. She writes your name,
      blots it, and looks at it. "Keep it somewhere safe," she says. "Not a waistcoat. Ansa Pawl is
      waiting for you, at the Winding House."
    reward: {gold: 4700, experience: 55000, item: label}

recipes:
  - {kind: easy, giver: end-of-thread, receiver: needle-eye, results: [stitch]}
