# yaml-language-server: $schema=area.schema.json
# A horseshoe of a house, and behind the curtain the five acts, one set after another. Told in stage directions.
name: The Opera Perpetua
credits: Fivefold
min_level: 129
max_level: 143
recall: corniche:square
reset_message: A baton raps twice. There is a great sigh of springs, and the overture begins again.

rooms:
  # Front of house: levels 129 to 134.
  - id: portico
    name: The Portico
    description: >-
      Night. A flight of steps, with lamps. A bill, pasted over many hundred copies of itself,
      announces THE FERRYMAN'S DAUGHTER, in five acts, for one night only. Enter a traveller, from
      the carriage sweep to the east; the doors stand open to the west.
    flags: [lit, no_mob]
    terrain: city
    exits:
      east: corniche:sweep
      west: foyer
    details:
      - keywords: [bill]
        text: Performed entirely by Automata. Carriages at eleven. The date is sixty-two years ago.

  - id: foyer
    name: The Grand Foyer
    description: >-
      Mirrors, palms, and a red carpet worn through to a grey one. Music, off. The cloakroom is
      north, the bar south and the street east; a staircase sweeps up, and to the west are the doors
      through which nobody may pass while the performance is in progress.
    flags: [lit]
    exits:
      west: stalls-door
      north: cloaks
      south: bar
      up: staircase
    mobs: [{mob: usher, count: 2}]

  - id: cloaks
    name: The Cloakroom
    description: >-
      Two thousand coats, discovered hanging. They have been together in the dark for so long, arm
      in arm, that they have formed attachments. Exit south.
    flags: [lit]
    items: [{item: lost-property, contains: [glasses]}]
    mobs: [{mob: cloak, count: 3}]

  - id: bar
    name: The Crush Bar
    description: >-
      The interval drinks are set out on a shelf, each with its name on a slip, and have been topped
      up as they evaporated. There is a settee on which it is possible to hear almost nothing. The
      foyer is north.
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    mobs: [critic, barmaid]

  - id: stalls-door
    name: The Pass Door
    description: >-
      A baize door with a porthole. Through it, far off and very bright, a tiny figure is flinging
      out her arms. The corridor curves away north and south, the stalls are west, and the foyer
      east.
    flags: [lit]
    exits:
      west: stalls
      north: north-aisle
      south: south-aisle
    mobs: [usher]

  - id: north-aisle
    name: The North Corridor
    description: >-
      A row of gilt chairs. On them sit those who arrived after the overture had begun, and were
      asked to wait for a suitable break. The passage bends from south to west.
    flags: [lit]
    exits:
      west: nursery
    mobs: [{mob: latecomer, count: 2}]

  - id: nursery
    name: Row Z
    description: >-
      The audience were too well bred to leave before the end. Here at the back, where it was felt
      that they would disturb least, they have their cradles, their school and their allotments, all
      conducted in a whisper. The corridor is east and the better seats south.
    flags: [lit]
    exits:
      south: stalls
    mobs: [claque]
    details:
      - keywords: [cradles, school, allotments]
        text: >-
          A copybook lies open. 'What I Think Happens in Act Five, by Emmeline, aged 7. They all
          have a sandwich.'

  - id: south-aisle
    name: The South Corridor
    description: >-
      Busts of composers, each deafer than the last. A fire bucket, in which somebody has raised a
      pear tree. Exeunt north and west.
    flags: [lit]
    exits:
      west: ices
    mobs: [latecomer]

  - id: ices
    name: The Standing Room
    description: >-
      A brass rail, and behind it the professionals, who are paid by the round to applaud. They were
      engaged until the final curtain, and their hands are now like hooves. Seats to the north,
      corridor east.
    flags: [lit]
    exits:
      north: stalls
    mobs: [{mob: claque, count: 2}]

  - id: stalls
    name: The Stalls
    description: >-
      A vast gold horseshoe, hazy with breath. Every face is lifted, and every pair of lips is
      moving with the words. Gangways go north and south, the door is east, and the aisle slopes
      west to the orchestra.
    flags: [lit]
    exits:
      west: pit
    mobs: [{mob: subscriber, count: 2}]

  - id: staircase
    name: The Grand Staircase
    description: >-
      It was built for being seen on, and is a third of the building. A lady has been descending it
      since the second interval, waiting for somebody to look. The circle is west; one may also go
      up, or down.
    flags: [lit]
    exits:
      west: circle
      up: gods
    mobs: [subscriber]

  - id: circle
    name: The Dress Circle
    description: >-
      Diamonds, in tiers. The original owners have in many cases passed away, but it has not
      affected their posture. Boxes open north and south, and the staircase is east.
    flags: [lit]
    exits:
      north: box-five
      south: royal-box
    mobs: [{mob: dowager, count: 2}]

  - id: box-five
    name: The Composer's Box
    description: >-
      The curtains are drawn. Behind them, with his back to the stage, sits a very old man with his
      fingers in his ears. The door is south.
    flags: [lit, no_mob]
    mobs: [composer]

  - id: royal-box
    name: The Royal Box
    description: >-
      An armchair with a crown on it, and a dent. The late King slipped out during Act Two by a
      private stair, leaving a hat on a stick, and it has been bowed to ever since. Retire
      backwards, north.
    flags: [lit]
    items: [{item: bonbons, contains: [sash, lozenge]}]
    mobs: [dowager]

  - id: gods
    name: The Gods
    description: >-
      Benches, at the pitch of a roof. From here the singers are the size of rice, and the painted
      ceiling is so close that its inhabitants have taken to coming out for the orange peel. A plank
      leads west, and the stairs down.
    flags: [lit]
    exits:
      west: chandelier
    mobs: [{mob: cherub, count: 2}]

  - id: chandelier
    name: On the Chandelier
    description: >-
      Six tons of glass, turning slowly on one bolt. It is written into the lease that it shall fall
      at some suitably dramatic moment, and every night it gathers itself. The plank is east.
    flags: [lit]
    items: lustre
    mobs: [cherub]

  # The orchestra and the wings: levels 134 to 138.
  - id: pit
    name: The Orchestra Pit
    description: >-
      Green-shaded lamps. The players are built into their instruments, so that it is hard to say
      where the cello leaves off. Strings to the north and brass to the south; the stalls are east,
      and steps go west on to the stage.
    exits:
      west: apron
      north: strings
      south: brass
    mobs: [fiddle]

  - id: strings
    name: Among the Strings
    description: >-
      Rosin lies in drifts. Forty elbows go in and out on one shaft, and the violas, which have come
      disconnected, have not been missed. Exit south, ducking.
    mobs: [{mob: fiddle, count: 2}]

  - id: brass
    name: The Brass and Kitchen
    description: >-
      They have four hundred bars' rest, and a card school. At the back a figure stands with cymbals
      apart, for his one note, which is in Act Five. The way out is north.
    items: cymbal
    mobs: [{mob: trombone, count: 3}]

  - id: apron
    name: The Footlights
    description: >-
      A wall of light, and beyond it a breathing dark. You are on. The scene opens to the west, with
      wings north and south; the pit is east, and at your feet a little hood leads down.
    exits:
      west: act-one
      north: prompt-side
      south: off-prompt
      down: prompt-box
    mobs: [chorus]

  - id: prompt-box
    name: The Prompt Box
    description: >-
      A stool, a candle, and the book. It is worn as soft as flannel up to the end of Act Four,
      where the stubs of nine leaves stick out of the binding. Go up to the stage, or west beneath
      it.
    exits:
      west: traps
    mobs: [spider]
    details:
      - keywords: [book, stubs, leaves]
        text: After the last bar someone has written in pencil, pressing hard, DA CAPO.

  - id: prompt-side
    name: The Prompt Side
    description: >-
      Ropes, cleats, and the backs of things. Warriors stand about knitting. The dressing rooms are
      north and the stage south, and a ladder goes up.
    exits:
      north: dressing
      up: flies
    mobs: [{mob: stagehand, count: 2}]

  - id: dressing
    name: The Dressing-Room Passage
    description: >-
      A smell of hot dust and greasepaint, and a hand-cart of spare faces. The door to the west has
      a star on it; the one to the east has a mop. South to the wings.
    exits:
      west: diva-room
      east: understudy
    mobs: [chorus]

  - id: understudy
    name: The Broom Cupboard
    description: >-
      Buckets. Among them, in full costume, with the tissue paper still in her sleeves, somebody is
      standing ready. The door is west.
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mobs: [understudy]

  - id: diva-room
    name: The Star's Dressing Room
    description: >-
      Sixty-two years of bouquets, the lower strata now peat. The mirror has been turned to the
      wall, and on the back of it, in eyebrow pencil, she has kept count of the nights that she did
      not die. Exit east.
    items: [{item: jewel-case, contains: [choker, spray]}]
    mobs: [dresser]

  - id: off-prompt
    name: The Opposite Prompt
    description: >-
      The side on which nobody can tell you what to say. A sheet of tin hangs here for thunder, and
      a drum of dried peas for grief. Properties to the south, stage to the north.
    exits:
      south: props
    mobs: [stagehand]

  - id: props
    name: The Property Room
    description: >-
      Plaster fowls, wooden wine, letters with nothing on them. One thing in here is real, and the
      property master has forgotten which. Wardrobe is east and the wings north.
    items: [{item: hamper, contains: [prop-pistol, works:cartridges]}, prop-dagger]
    exits:
      east: wardrobe
    mobs: [dragon]

  - id: wardrobe
    name: The Wardrobe
    description: >-
      Peasants, by the gross; nuns, by the yard. Everything fastens with one hook, so that a person
      may be somebody else in eight bars. The door is west.
    items: blood
    mobs: [{mob: dresser, count: 2}]

  - id: flies
    name: The Fly Floor
    description: >-
      Forests, palaces and the open sea hang side by side, an inch apart, like hams. Whistling is
      forbidden, as it brings down a mountain. A catwalk runs west, and the ladder goes down.
    terrain: inside
    exits:
      west: grid
    mobs: [stagehand]

  - id: grid
    name: The God's Machine
    description: >-
      A gilt car on two wires, with cloud attached. Its passengers are to descend at the very end
      and put everything right, and they have had to watch it all go wrong, from directly above,
      twenty-two thousand times. The catwalk is east.
    mobs: [{mob: deus, count: 2}]

  - id: traps
    name: Under the Stage
    description: >-
      A forest of posts, with feet going to and fro overhead. Those who come up through the floor in
      red fire wait here on their little platforms, with their knees bent. Water laps to the west,
      and the prompter's candle shows east.
    flags: [dark]
    exits:
      west: lake
    mobs: [{mob: demon, count: 2}]

  - id: lake
    name: The Usual Lake
    description: >-
      Every opera house has one. Mist, a gondola, and a great many candles that nobody will own to
      lighting. The cellars are east.
    terrain: shallows
    flags: [dark]
    exits:
      south:
        to: organ
        door: {name: tall mirror, keywords: [mirror, tall], flags: [secret]}
    mobs: [demon]
    details:
      - keywords: [mist, gondola, candles]
        text: The flames all lean towards a tall mirror on the south wall.

  - id: organ
    name: Behind the Mirror
    description: >-
      Furnished for a disfigured genius, but none ever applied. There is an organ, under a dust
      sheet, and a music stool that someone has crept down here once to lock. The mirror is north.
    items: [{item: music-stool, contains: [last-act]}]
    mobs: [spider]

  # The five acts: levels 138 to 143.
  - id: act-one
    name: >-
      Act One: A Village by a River
    description: >-
      Morning. Villagers explain to one another that they are villagers, and that it is morning. An
      inn, north, practicable; a river, west; the footlights, east.
    exits:
      west: ferry
      north: inn
    mobs: [{mob: chorus, count: 2}]

  - id: inn
    name: >-
      Act One, Scene Two: The Drinking Song
    description: >-
      Tankards are swung in a way that shows them to be empty. A Count, disguised as a student by
      means of a hat, sees the ferryman's daughter through the window and is unable to go on for
      twenty minutes. Exit south.
    mobs: [{mob: baritone, count: 2}]

  - id: ferry
    name: The Canvas River
    description: >-
      Three long strips of blue, shaken by boys. The ferry crosses on casters, and halfway over, the
      lovers' hands touch on the rope; she has worn his down to the armature. The banks are east and
      west.
    exits:
      west: act-two
    mobs: [dragon]

  - id: act-two
    name: >-
      Act Two: A Masked Ball
    description: >-
      Everyone is somebody's brother. A letter is dropped, picked up by the wrong person, and sung.
      The river is east, and French windows give south.
    exits:
      south: garden
    mobs: [{mob: swan, count: 2}]

  - id: garden
    name: >-
      Act Two, Scene Two: A Garden, by Moonlight
    description: >-
      Six people hide behind one rose bush and comment. The moon is a lamp in a biscuit tin, and it
      is, there is no help for it, the most beautiful moonlight that you have ever seen. Steal away
      north or south.
    exits:
      south: act-three
    mobs: [tenor]

  - id: act-three
    name: >-
      Act Three: The Wolf's Glen
    description: >-
      Owls, with lamps in them. The Baron sells his soul, for reasons that were in a passage since
      cut. The garden is north, and to the west is a clearing of suspicious flatness.
    exits:
      west: ballet
    mobs: [demon, dragon]

  - id: ballet
    name: The Ballet
    description: >-
      It has nothing to do with the plot, and was put in for the gentlemen who dine late. Thirty-two
      left legs rise on a single cam. The story resumes to the west, or east.
    exits:
      west: act-four
    mobs: [{mob: swan, count: 2}]

  - id: act-four
    name: >-
      Act Four: A Dungeon
    description: >-
      Straw; a grating. The Count, who has been starved for a year, can be heard in the next valley.
      He is to be shot at dawn unless a pardon comes by the ferry, and the river is rising. The
      dancers are east, and a stair winds north.
    exits:
      north: mad
    mobs: [{mob: tenor, count: 2}]

  - id: mad
    name: The Mad Scene
    description: >-
      She has let down her hair, and duets with a flute. It is known to the audience that she has a
      weak chest, a leaking boat and a pardon to deliver, and all over the house handkerchiefs are
      being got ready. North to the river bank, or south.
    exits:
      north: brink
    mobs: [baritone]

  - id: brink
    name: The End of Act Four
    description: >-
      Storm. She puts one foot in the boat; the orchestra climbs to the chord before the last; and
      here, every night, a figure that has left its desk and come round behind the scenes raps twice
      on the wall. The iron curtain, west, has never been raised. South is the way back to the
      beginning.
    flags: [lit, no_mob]
    exits:
      west:
        to: act-five
        door: {name: iron curtain, state: locked, key: baton-key}
    mobs: [maestro]

  - id: act-five
    name: >-
      Act Five: The Other Bank
    description: >-
      The paint is as fresh as the day it was done. Reeds, a grey dawn, and a mossy bank of just the
      length of a soprano. The storm is east, and there is a gap in the sky to the west.
    flags: [lit, no_mob]
    exits:
      west: curtain-call
    mobs: [diva]

  - id: curtain-call
    name: The Stage Door
    description: >-
      A brick passage, a rack for letters, a half-door with the top open. Outside, it is an ordinary
      night and raining a little, and no one is singing about it. The stage is east.
    flags: [lit, safe, no_mob]
    items: ghost-light

mobs:
  # Speaking parts.
  - id: critic
    name: the critic of the Courant
    line: The critic of the Courant sits over a notice that lacks only its last paragraph.
    description: >-
      He was the youngest man ever given the post. He makes it a rule never to judge a work until he
      has seen all of it.
    level: 130
    flags: [sentinel, protected]
    sex: male
    keywords: [critic]

  - id: barmaid
    name: the barmaid
    line: The barmaid gazes out over the bottles, thinking of something else.
    description: She was born in Row W, and has heard that there is a place where people say things only once.
    level: 130
    flags: [sentinel, protected]
    sex: female
    shop: {sells: [ice, harbour:brandy], buys: [treasure, gem]}

  - id: composer
    name: old Anatole Verrin
    line: Old Anatole Verrin, the composer, is humming something else, loudly.
    description: >-
      He was twenty-four, and it seemed to him then that there could be nothing finer than for a
      girl to die.
    level: 130
    flags: [sentinel, protected]
    sex: male
    keywords: [verrin, anatole, composer]

  - id: understudy
    name: the understudy
    line: The understudy stands with her hands clasped and her mouth a little open.
    description: >-
      She is the same model as the star, and was finished one day later. Her key has never been
      turned more than once.
    level: 135
    flags: [sentinel, protected]
    sex: female

  # The company and the house.
  - id: usher
    name: an usher
    line: An usher glides up on a rail, with a finger to its lips.
    description: The finger is soldered there.
    level: 129
    flags: [sentinel]
    skills: [mute]
    attack: {noun: shush, harm: sound}
    carries: [lantern]

  - id: cloak
    name: an unclaimed cloak
    line: An unclaimed cloak flaps down from its peg.
    description: >-
      It is number 1,106, and would go home with anybody who dropped a little ice on it, for old
      times' sake.
    level: 130
    flags: [sentinel]
    status: flying
    resists: bash
    attack: {noun: swirl, harm: slash}
    recruit_chance: 25
    carries: [opera-cloak]

  - id: latecomer
    name: a latecomer
    line: A latecomer has had just about enough.
    description: It was four minutes, and it was the horse's fault.
    level: 131
    flags: [sentinel]
    sex: either
    skills: [kick]
    carries: [ticket]

  - id: claque
    name: a claqueur
    line: A claqueur is about to bring both hands together, with you between.
    description: Weeping is extra, and fainting by arrangement.
    level: 132
    flags: [sentinel]
    sex: either
    assists: kin
    attack: {noun: clap, harm: bash}
    wears: [clappers]

  - id: subscriber
    name: a hereditary subscriber
    line: A hereditary subscriber believes that you are in the wrong seat.
    description: The family has been in G14 for three generations, and looks down on G15 as new people.
    level: 133
    flags: [sentinel]
    sex: either
    skills: [parry]
    wears: [sword-stick]

  - id: dowager
    name: a late dowager
    line: A late dowager raises her lorgnette to where her eyes were.
    description: She died during a recitative, and did not like to make a fuss.
    level: 134
    flags: [sentinel, undead]
    sex: female
    behaviours: [cast_undead]
    vulnerable: holy
    attack: {noun: stare, harm: cold}
    carries: [paste]

  - id: cherub
    name: a plaster cherub
    line: A plaster cherub bumbles about, shedding gilt.
    description: Only the front was ever finished. It can be lured anywhere with a strawberry ice.
    level: 134
    flags: [sentinel]
    status: flying
    vulnerable: bash
    attack: {noun: dart, harm: pierce}
    recruit_chance: 25

  - id: fiddle
    name: a second violin
    line: A second violin saws away, with a grudge.
    description: >-
      It has played the same two notes, off the beat, for sixty-two years, and has heard that there
      is a tune.
    level: 135
    flags: [sentinel]
    attack: {noun: bow, harm: slash}
    assists: kin
    carries: [gut]

  - id: trombone
    name: a trombone
    line: A trombone is emptying itself on the floor.
    description: It has a reach of nine feet and has been drinking the valve oil.
    level: 136
    flags: [sentinel]
    attack: {noun: slide, harm: bash}
    skills: [bash]
    immune: sound

  - id: chorus
    name: a happy villager
    line: A happy villager points something out to nobody, and nods.
    description: The smile is stamped from one piece. Behind it, something is screaming 'Tra la.'
    level: 136
    flags: [sentinel]
    assists: kin
    attack: {noun: gesture, harm: bash}

  - id: stagehand
    name: a stagehand
    line: A stagehand, all in black, is by convention not here.
    description: Anything standing still at the end of a scene is struck.
    level: 137
    flags: [sentinel]
    skills: [trip]
    attack: {noun: sandbag, harm: bash}
    wears: [blacks]

  - id: dresser
    name: a dresser
    line: A dresser advances with a mouthful of pins.
    description: It has six arms, and can have you out of that and into a bishop before you have said no.
    level: 137
    flags: [sentinel]
    attack: {noun: pin, harm: pierce}
    skills: [disarm]
    carries: [buskins]

  - id: spider
    name: a prompter
    line: A prompter whispers what you were about to say.
    description: Long residence in the box has left it all forehead and fingers.
    level: 138
    flags: [sentinel]
    skills: [web]
    attack: {noun: hiss, harm: mental}
    behaviours: [cast_psionicist]

  - id: dragon
    name: a property dragon
    line: A property dragon comes on, a little after its cue.
    description: The front and back halves are not speaking, but will both come for an ice.
    level: 138
    flags: [sentinel]
    behaviours: [breath_fire]
    attack: {noun: bite, harm: pierce}
    recruit_chance: 15

  - id: demon
    name: a trapdoor demon
    line: A trapdoor demon shoots up out of the floor, going 'Ha!'
    description: It is the spring that makes them so angry.
    level: 139
    flags: [sentinel, aggressive]
    status: dark_vision
    resists: fire
    attack: {noun: fork, harm: fire}

  - id: swan
    name: a coryphee
    line: A coryphee approaches on two steel points.
    description: She is a gyroscope with a wreath on.
    level: 140
    flags: [sentinel]
    sex: female
    skills: [kick, dodge]
    attack: {noun: pirouette, harm: slash}
    carries: [armlets]

  - id: baritone
    name: a wicked baritone
    line: A wicked baritone is telling the whole house his secret plan.
    description: He would have liked to be kind, but has not the top notes.
    level: 141
    flags: [sentinel]
    sex: male
    alignment: -400
    skills: [second attack]
    wears: [stiletto]

  - id: deus
    name: a god from the machine
    line: A god from the machine drums its fingers on a cloud.
    description: It has come to feel that these people do not deserve to be saved.
    level: 141
    flags: [sentinel]
    keywords: [god, machine]
    status: flying
    behaviours: [cast_cleric]
    attack: {noun: thunderbolt, harm: lightning}

  - id: tenor
    name: a heroic tenor
    line: A heroic tenor plants his feet and begins to inflate.
    description: He is nearly all bellows. Stabbing him only brings on an aria.
    level: 142
    flags: [sentinel]
    sex: male
    attack: {noun: top C, harm: sound}
    immune: sound
    wears: [breastplate]

  - id: maestro
    name: the Maestro
    line: The Maestro stands before the iron curtain with his baton raised.
    description: >-
      He was built to follow her breathing, to the thousandth of a second, and there is another name
      for that. He has read ahead. While he has an arm to lift, she is not getting into that boat.
    level: 143
    flags: [sentinel]
    challenge: 145
    sex: male
    immune: [sound, charm]
    skills: [parry, second attack, slow]
    wears: [baton]
    carries: [baton-key]
    script: |
      def on_fight(me, foe):
          if me.health < 30 and not recall("repeat"):
              remember("repeat", True)
              say("No. No. From the top, ladies and gentlemen.")
              heal(me, me.max_hp // 4)
      def on_death(me, killer):
          echo("The orchestra, with nobody to stop it, goes on to the next chord.", "area")

  - id: diva
    name: La Serafina
    line: La Serafina waits among the reeds, to be killed.
    description: >-
      She has been a quarter of an hour from death for sixty-two years, and has thought of some
      things to do with it. She will not make it easy. That would be an insult to you both.
    level: 143
    flags: [sentinel]
    challenge: 145
    sex: female
    keywords: [serafina, diva]
    immune: [sound, charm]
    attack: {noun: cadenza, harm: sound}
    behaviours: [cast_mage]
    carries: [voice, wreath]
    script: |
      def on_death(me, killer):
          echo("She sinks on the moss, and sings one small plain note, and lets it go.")
          echo("There is a silence. Then the applause begins, like the sea coming in.", "area")

items:
  # Things to open.
  - id: lost-property
    name: the lost property drawer
    line: The lost property drawer is under the counter.
    description: It is mainly single gloves and reputations.
    flags: [fixed]
    container: {capacity: 20, lid: closed}
  - id: bonbons
    name: a royal bonbon box
    line: A royal bonbon box is chained to the armchair.
    description: He had all the soft centres before he went.
    flags: [fixed]
    container: {capacity: 10, lid: {state: locked, pick: 15}}
  - id: jewel-case
    name: a shagreen jewel case
    line: A shagreen jewel case shows among the bouquets.
    description: If touched, it screams a perfect F.
    flags: [fixed]
    container: {capacity: 10, lid: {state: locked, flags: [clockwork], trap: {kind: alarm, level: 5}}}
  - id: hamper
    name: a wicker hamper
    line: A wicker hamper is stencilled ACT THREE, FLASHES.
    description: There is red powder in the weave.
    flags: [fixed]
    container: {capacity: 60, lid: {state: closed, trap: {kind: explosion, level: 4}}}
  - id: music-stool
    name: a music stool
    line: A music stool stands before the organ, with a keyhole in its seat.
    description: A corner of ruled paper is caught in the lid.
    flags: [fixed]
    container: {capacity: 10, lid: {state: locked, key: stool-key}}

  # Properties.
  - id: ice
    name: a strawberry ice
    description: The spoon is in the lid. Anything that lives in a theatre will beg for one.
    food: 8
    cost: 4
  - id: baton-key
    name: the key of E flat
    description: It has three wards, and is thought to be the noblest.
    kind: key
    keywords: [key, flat]
  - id: stool-key
    name: a tuning key
    description: It has been on a string round somebody's neck for a lifetime.
    kind: key
  - id: last-act
    name: nine leaves of music
    description: They are headed ACT FIVE, and the ink has run in spots. The soprano's part stops on the seventh.
    kind: other
    cost: 0
    keywords: [leaves, music, act]
  - id: wreath
    name: La Serafina's wreath
    description: It is of wax water lilies, and goes with the part.
    kind: other
    cost: 0
    keywords: [wreath]
  - id: ticket
    name: an untorn ticket
    description: Collectors will give a good deal for one in this state.
    level: 40
    kind: treasure
  - id: paste
    name: a rope of diamonds
    description: The real ones are at the bank, and these are the other real ones.
    level: 65
    kind: gem
  - id: lustre
    name: a chandelier drop
    line: A chandelier drop hangs by a thread, within reach.
    description: It has a small rainbow in it, and is connected to all the others.
    level: 65
    kind: gem
    trap: {kind: alarm, level: 4}
  - id: gut
    name: a hank of fiddle string
    description: It is still slightly flat.
    level: 50
    kind: treasure
  - id: prop-dagger
    name: a retracting dagger
    line: A retracting dagger lies on the table, in its chalk outline.
    description: >-
      The blade slides harmlessly into the hilt. A bottle of stage blood, left to dry in the works,
      would put a stop to that.
    level: 20
    weapon: dagger
  - id: blood
    name: a bottle of stage blood
    line: A bottle of stage blood has stuck to the shelf.
    description: It is treacle and cochineal, and sets like iron.
    kind: other
    cost: 0

  # Prizes.
  - id: real-dagger
    name: a dagger that does not retract
    description: The look of surprise is always much admired.
    level: 136
    weapon: dagger
    keywords: [dagger]
    bonuses: {hitroll: 4, damroll: 3}
  - id: lantern
    name: an usher's dark lantern
    description: It lights the feet only, and makes whoever it points at feel in the wrong.
    level: 129
    light: -1
    bonuses: {hitroll: 2, mana: 30}
  - id: opera-cloak
    name: an opera cloak
    description: The lining is scarlet, and it is impossible to leave a room in it quietly.
    level: 130
    kind: armour
    wear: about
    bonuses: {dexterity: 1, hp: 45}
  - id: glasses
    name: a pair of opera glasses
    description: >-
      Through one end your troubles are closer, and through the other they are a long way off and
      rather sweet.
    level: 131
    kind: treasure
    wear: hold
    bonuses: {mana: 60, wisdom: 1}
  - id: clappers
    name: a pair of claqueur's cuffs
    description: With these on, one hand can do it.
    level: 132
    kind: armour
    wear: wrist
    bonuses: {hitroll: 3, damroll: 5}
  - id: sword-stick
    name: an ebony sword-stick
    description: It is drawn on people who unwrap sweets.
    level: 133
    weapon: sword
    keywords: [sword-stick, sword, stick]
    bonuses: {hitroll: 5}
  - id: sash
    name: the sash of a Patron
    description: It entitles the wearer to sleep.
    level: 134
    kind: armour
    wear: neck
    keywords: [sash, patron]
    bonuses: {hp: 55, saves: 2}
  - id: lozenge
    name: a royal lozenge
    description: The wrapper is the loudest yet made.
    level: 134
    kind: pill
    magic: {spells: [heal, remove silence]}
  - id: cymbal
    name: a spare cymbal
    line: A spare cymbal leans against the drums.
    description: It has been saving itself.
    level: 136
    kind: armour
    wear: shield
    bonuses: {hp: 50}
    resists: sound
  - id: blacks
    name: a pair of stagehand's plimsolls
    description: People look straight at you and see a change of scene.
    level: 137
    kind: armour
    wear: feet
    bonuses: {dexterity: 2}
    status: sneaking
  - id: buskins
    name: a pair of tragic buskins
    description: They add six inches and a sense of doom.
    level: 138
    kind: armour
    wear: feet
    bonuses: {hp: 55, mana: 30}
  - id: prop-pistol
    name: the pistol from Act One
    description: Having once been hung on a wall, it is bound to go off.
    level: 138
    keywords: [pistol, gun]
    gun: {calibre: ball, reliability: 10}
  - id: choker
    name: a soprano's choker
    description: A spell spoken through it carries to the back of the gods.
    level: 139
    kind: jewellery
    wear: neck
    bonuses: {mana: 70, intelligence: 1}
  - id: spray
    name: a throat spray
    description: It has brought her back from consumption twice nightly.
    level: 139
    kind: potion
    magic: {spells: [restoration]}
  - id: armlets
    name: a pair of swansdown armlets
    description: Under the down they are drop-forged.
    level: 140
    kind: armour
    wear: arms
    bonuses: {dexterity: 2, hitroll: 3}
  - id: stiletto
    name: a baritone's stiletto
    description: It works best from behind an arras.
    level: 141
    weapon: dagger
    keywords: [stiletto, dagger]
    bonuses: {damroll: 6}
  - id: breastplate
    name: a heroic breastplate
    description: The muscles are on the outside, leaving room within for dinner.
    level: 142
    kind: armour
    wear: body
    bonuses: {hp: 70}
  - id: baton
    name: the Maestro's baton
    description: Nobody can help coming in when it tells them to.
    level: 143
    weapon: {class: sword, attack: {noun: downbeat, harm: pierce}}
    keywords: [baton, sword]
    bonuses: {hitroll: 8, damroll: 7}
  - id: voice
    name: La Serafina's voice
    description: It is a silver reed, the size of a grain of barley. All the rest was only for carrying it about.
    level: 143
    kind: jewellery
    wear: hold
    keywords: [voice]
    bonuses: {mana: 110, wisdom: 2}
  - id: ghost-light
    name: the ghost light
    line: The ghost light burns on its stand.
    description: It is left on when everybody has gone home, and has been looking forward to it.
    level: 140
    light: -1
    bonuses: {hp: 40, mana: 40}
  - id: pencil
    name: a critic's blue pencil
    description: It has closed more houses than the plague.
    level: 140
    weapon: dagger
    keywords: [pencil, dagger]
    bonuses: {hitroll: 6, damroll: 3}
  - id: stole
    name: the understudy's stole
    description: Whatever happens to the person in front, the wearer is ready.
    level: 142
    kind: armour
    wear: about
    keywords: [stole]
    bonuses: {hp: 65, saves: 3}

quests:
  - id: opening
    name: A Word With the Composer
    from: composer
    min_level: 134
    offer: >-
      $n takes out one finger. "You want to know how it ends. They all do. Go and look at the book,
      in the prompt box, and then stop that tenor for five minutes, and I may be able to bear to
      tell you."
    steps:
      - reach: prompt-box
        hint: Look into the prompt box, down from the footlights.
      - defeat: tenor
    thanks: >-
      $n pulls a string over his head. "I tore it out myself. I had given her my wife's voice, you
      see, and then that winter my wife... It is in the stool, behind the mirror, by the lake. Give
      it to that poor man in the bar."
    reward: {item: stool-key, experience: 6000}

  - id: notice
    name: The Last Paragraph
    from: critic
    min_level: 136
    offer: >-
      $n caps his pen. "My editor will be wondering. I do not ask to hear the last act, I have given
      that up; if I could only read it, I could file. The composer knows where it is. He is in the
      box on the north side, hating it."
    steps:
      - talk: composer
        hint: Speak to the composer, north of the Dress Circle. He has the key.
      - fetch: last-act
        hint: Find Act Five, behind a mirror by the lake under the stage.
    thanks: >-
      $n reads all nine leaves, and wipes his eyes, and sits a long time. Then he writes, 'The
      evening was perhaps a little long.'
    reward: {gold: 2000, experience: 22000, item: pencil}

  - id: going-on
    name: Going On
    from: understudy
    min_level: 139
    offer: >-
      $n speaks without moving from her mark. "I don't wish her any harm. She wants it as much as I
      do, she has told me through the wall. But he will never let her finish, and until she has
      finished I can't begin. Would you? And bring me the wreath. One can't do it without the
      wreath."
    steps:
      - defeat: maestro
        hint: Get past the Maestro, at the end of Act Four.
      - fetch: wreath
        hint: Give La Serafina her death scene, in Act Five.
    thanks: >-
      $n puts it on, and takes the tissue paper out of her sleeves. "Oh," she says. "Oh, no. I feel
      sick. Is it meant to be like this? How lovely."
    reward: {gold: 2000, experience: 23000, item: stole}

recipes:
  - {kind: easy, giver: blood, receiver: prop-dagger, results: [real-dagger]}
