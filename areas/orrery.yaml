# yaml-language-server: $schema=area.schema.json
# One column with an arm at each storey: the outer planets lowest and easiest, the Sun on top.
name: The Grand Orrery
credits: Fivefold
min_level: 93
max_level: 107
recall: corniche:square
reset_message: With a sound like a long breath, all the worlds move on by one tooth.

rooms:
  # The floor of the dome: levels 93 to 96.
  - id: porch
    name: The Porch of the Heavens
    description: >-
      A valley has been roofed from ridge to ridge in green copper, and this is the door. Over it is
      cut AS BELOW, SO ABOVE, and visitors who point out that this is the wrong way round are told
      that it is not. Enter to the west; the common is east.
    flags: [lit, no_mob]
    exits:
      east: corniche:common
      west: threshold

  - id: threshold
    name: The First Sight
    description: >-
      Night goes up for half a mile. In the midst of it stands a column of brass, and from the
      column, arm above arm, the worlds are held out, turning, each with its own weather and its own
      small thunder; and on the summit burns the Sun. The floor lies west and the porch east, with a
      lodge to the north and a lecture room south.
    flags: [lit, no_mob]
    exits:
      west: ram
      north: lodge
      south: theatre
    details:
      - keywords: [column, worlds, sun]
        text: >-
          From the bottom they are the Miser, the Alderman, the Butcher, Home, the Bride and the
          Courier. The lowest collar has a socket for one arm more.

  - id: lodge
    name: The Astronomer's Lodge
    description: >-
      One window looks on the machine and one on the sky, and a chair swivels between them. It was
      in this chair, the night a cleaner leaned on the Moon and the tide came up the high street at
      Slackwater, that it was understood which of the two is the copy. The door is south.
    flags: [lit, safe, no_mob]
    heal_bonus: 50
    mana_bonus: 50
    mobs: [astronomer]

  - id: theatre
    name: The Lecture Theatre
    description: >-
      Benches rise steeply round a table, on which an orange is going round a candle. Those who
      calculate the almanac work here, in rows, each passing one figure to the next and none knowing
      what it is for. The way out is north.
    flags: [lit]
    mobs: [child, {mob: computer, count: 2}]

  - id: ram
    name: The Pavement of the Ram
    description: >-
      The floor is lapis, and the constellations are let into it in silver, as large as fields. They
      were not fixed down well. The circle goes north and south, the column is west, and the
      entrance east.
    flags: [lit]
    exits:
      north: crab
      south: fishes
      west: foot
    mobs: [ram]

  - id: crab
    name: The Pavement of the Crab
    description: >-
      Dust has drifted into this corner, and sparkles, and here and there has begun to draw together
      into very small stars. The sweepers have orders to leave it. The ring bends from south to
      west.
    flags: [lit]
    exits:
      west: lion
    mobs: [{mob: crab, count: 2}]
    details:
      - keywords: [dust, stars]
        text: One of them, the size of a mustard seed, already has something going round it.

  - id: lion
    name: The Pavement of the Lion
    description: >-
      A shadow the size of a county passes over, and a little cold rain falls out of it. That was
      the Alderman. The silver beasts go on to east and west.
    flags: [lit]
    exits:
      west: scales
    mobs: [ram]

  - id: scales
    name: The Pavement of the Scales
    description: >-
      The pans of the Balance are two round ponds of quicksilver, and day and night are weighed in
      them. A clerk comes twice a year to see them level. South and east the circle continues.
    flags: [lit]
    exits:
      south: archer
    mobs: [computer]

  - id: archer
    name: The Pavement of the Archer
    description: >-
      For three hundred years he has been drawing a bead on something in the wall. A ring has been
      chalked round the place, and the staff duck as they pass it going north or south.
    flags: [lit]
    exits:
      south: goat
    mobs: [{mob: archer, count: 2}]

  - id: goat
    name: The Pavement of the Sea-Goat
    description: >-
      This is the winter end of the floor, where the Sun's light comes in low under the arms and
      every rivet has a long blue shadow. There is real ice on the silver. Warmer signs lie north
      and east.
    flags: [lit]
    exits:
      east: water
    mobs: [archer]

  - id: water
    name: The Pavement of the Water-Bearer
    description: >-
      The dome sweats, and all that runs down it is led to one tilted urn. The stream crosses the
      floor in a bed of stars, from west to east.
    flags: [lit]
    items: urn
    exits:
      east: fishes
    mobs: [crab]

  - id: fishes
    name: The Pavement of the Fishes
    description: >-
      Two silver backs roll in the lapis, tied tail to tail, and the year ends between them. A brass
      strip marks the place, worn hollow by people stepping over it for luck. The Ram is north and
      the urn west.
    flags: [lit]
    mobs: [ram]

  - id: foot
    name: The Foot of the Axis
    description: >-
      It takes sixty paces to walk round the column, which is seven tubes, one inside another, all
      turning at their own speeds. A stair winds up the outside. Warm air and a smell of oil rise
      from the steps that go down, and the pavement is east.
    flags: [lit]
    exits:
      up: first
      down: pit
    mobs: [oiler]

  - id: pit
    name: The Pit of Wheels
    description: >-
      Here is the reason for everything. It has a great many teeth, and drips. The drive comes in
      from the west, some later additions are crowded to the east, and the steps go up.
    flags: [lit]
    exits:
      west: race
      east: epicycles
    mobs: [{mob: oiler, count: 2}]

  - id: race
    name: The Prime Mover
    description: >-
      A mountain brook comes through a grating and turns a mossy wooden wheel, such as might grind
      for a village. Theologians are brought to see it, and given a chair. The wheels are east.
    flags: [lit]
    items: star-oil
    mobs: [oiler]
    details:
      - keywords: [wheel, brook, grating]
        text: A stick is kept by the grating, for clearing leaves. The long winter of '09 was a dead badger.

  - id: epicycles
    name: The Epicycles
    description: >-
      Whenever the machine disagreed with somebody's theory, another small wheel was put on. They
      ride on each other's rims by thousands, like fleas, and since the theories died they have had
      nothing to do. Squeeze out to the west.
    flags: [lit]
    mobs: [{mob: epicycle, count: 3}]

  # The Miser, and the empty socket: levels 97 to 99.
  - id: first
    name: The First Collar
    description: >-
      The outermost tube turns once in thirty years, and swallows have built on it. Its arm goes out
      west, beyond the reach of the light. The stair goes up and down.
    flags: [lit]
    exits:
      up: second
      west: long-arm
      east:
        to: stump
        door: {name: brass blank, keywords: [blank, brass, plate], flags: [secret]}
    mobs: [epicycle]
    details:
      - keywords: [socket, swallows, tube]
        text: On the east side is a socket as high as a door, closed with a brass blank. The screws are bright.

  - id: long-arm
    name: The Long Arm
    description: >-
      For a quarter of a mile you walk a girder, with the Sun dwindling at your back to a spangle.
      Your breath begins to fall as snow. A dull yellow bulk is rising in the west; the column is
      east.
    flags: [lit]
    exits:
      west: miser
    mobs: [shepherd]

  - id: miser
    name: The Miser
    description: >-
      The planet is solid lead, and everything on it is tired. Your feet, your eyelids and your past
      all weigh three times what they did. A gangway goes north to the rings, and the arm east.
    flags: [lit]
    exits:
      north: rings
    mobs: [{mob: leaden, count: 2}]

  - id: rings
    name: On the Rings
    description: >-
      From the ground they look like a halo. They are small change, millions upon millions of coins,
      going round edge to edge with a continual whisper of being counted. Wade west, or south to the
      planet.
    flags: [lit]
    exits:
      west: gap
    mobs: [{mob: shepherd, count: 2}]
    details:
      - keywords: [coins, change]
        text: They are all the ones that ever rolled under something.

  - id: gap
    name: The Great Division
    description: >-
      A clean black lane runs through the money, where a sum was once lent. The planet has never got
      over it. The rings are east, and a hatch stands open in its night side to the south.
    flags: [lit]
    exits:
      south: hoard
    mobs: [leaden]

  - id: hoard
    name: The Heart of the Miser
    description: >-
      It is hollow, of course. There is one stool, one candle end, not lit, and a coffer. The hatch
      is north.
    flags: [lit]
    items: [{item: lead-coffer, contains: [ring-of-rings, lead-legs]}]
    mobs: [leaden]

  - id: stump
    name: The Sawn-Off Arm
    description: >-
      The girder has been cut through, and the gap crossed since with planks and a clothes line.
      Somebody has been coming here with an oilcan, secretly, for years. The planks go east into
      utter dark, and the collar is west.
    flags: [dark, no_mob]
    exits:
      east: exile

  - id: exile
    name: The Poor Relation
    description: >-
      A ball of dirty ice no bigger than a barn, it was struck off by a vote of the Society for
      being small and keeping irregular hours. It has a large, pale, heart-shaped mark, which it
      keeps turned towards the others. The planks lead west.
    flags: [dark, no_mob]
    items: seventh-pin
    mobs: [exile]

  # The Alderman: levels 99 to 101.
  - id: second
    name: The Second Collar
    description: >-
      This tube is as thick as a keep and groans like a man getting out of a bath. The arm that it
      carries north is trussed, propped and trussed again. There are stairs up and down.
    flags: [lit]
    exits:
      up: third
      north: broad-arm
    mobs: [moon]

  - id: broad-arm
    name: The Broad Arm
    description: >-
      The way slopes downhill in the direction of its load, and so does everything else; your hair
      and your pockets lean north. Getting back south will be a pull.
    flags: [lit]
    exits:
      north: alderman
    mobs: [moon]

  - id: alderman
    name: The Alderman
    description: >-
      There is no ground, only belt upon belt of cream and brown and claret, a waistcoat of storms.
      A catwalk is slung round the equator like a watch chain. It goes east and west, and the arm is
      south.
    flags: [lit]
    exits:
      east: spot
      west: retinue
    mobs: [squall]

  - id: spot
    name: The Red Spot
    description: >-
      It began as a drop of port, spilt at the opening dinner. It has now been raging for three
      centuries and could swallow Home twice. Claw your way west.
    flags: [lit]
    items: [{item: storm-glass, contains: [bottled-storm]}]
    mobs: [{mob: squall, count: 2}]

  - id: retinue
    name: The Retinue
    description: >-
      Moons wait on their stalks in order of precedence, hoping for an eclipse. Four are persons of
      consequence, and the other sixty have come about a position. The planet is east.
    flags: [lit]
    mobs: [{mob: moon, count: 2}]

  # The Butcher, and the comet: levels 101 to 103.
  - id: third
    name: The Third Collar
    description: >-
      The brass is pitted here as if by shot, and a rack of tin hats is provided. An arm runs south
      through a sort of hail. A single wire swoops off east, and the stair continues up and down.
    exits:
      up: fourth
      south: gravel
      east: wire
    mobs: [comet]

  - id: gravel
    name: The Broken World
    description: >-
      There was a planet at this distance until an apprentice dropped it. The pieces have been wired
      on as nearly as possible where they fell, and that night there were new lights in the sky.
      Pick your way north or south.
    exits:
      south: butcher
    mobs: [{mob: fragment, count: 2}]
    details:
      - keywords: [pieces]
        text: One has a bit of coast on it, and half a very small harbour.

  - id: butcher
    name: The Butcher
    description: >-
      Red iron rings underfoot, from one near horizon to the other. Whenever this globe swings close
      to Home, people down there begin to feel that they have been insulted. There are ditches to
      the east and a mountain west; the arm is north.
    exits:
      east: canals
      west: volcano
    mobs: [{mob: rust, count: 2}]

  - id: canals
    name: The Canals
    description: >-
      They were scratches, made in moving it. But they were seen through telescopes, and believed in
      so warmly that there are now locks, towpaths and the remains of a dry, sad, elegant
      civilisation. The plain is west.
    mobs: [rust, fragment]

  - id: volcano
    name: The Shield of the Butcher
    description: >-
      The greatest mountain in creation comes up to your chin. Regiments of the little rust-coloured
      people have died to hold it, and their flags are stuck in it like pins. East is the only
      retreat.
    items: butcher-boss
    mobs: [rust]

  - id: wire
    name: The Comet's Wire
    description: >-
      No arm would serve for such an orbit, so it runs on a wire like the change in a draper's. The
      wire is singing, which means that it is on its way. There are stirrups for going east and
      west.
    exits:
      east: aphelion
    mobs: [comet]

  - id: aphelion
    name: The Far Turn
    description: >-
      Out here against the copper the comet slows, and hangs, and for a year or two is only a grey
      lump with nothing to foretell. From this place all the worlds can be covered with one hand. It
      is a long fall west.
    items: comet-hair
    mobs: [comet]

  # Home, the Bride and the Courier: levels 103 to 106.
  - id: fourth
    name: The Fourth Collar
    description: >-
      A rope is hung across the eastern arm, with a card asking you to wipe your feet and think what
      you are doing. Nobody has ever needed it explained. The stair goes up and down.
    exits:
      up: fifth
      east: home
    mobs: [eclipse]

  - id: home
    name: Home
    description: >-
      It is blue, and wet, and smaller than you expected. Clouds the size of lambs wander over your
      boots, and you find that you are walking on tiptoe, along the seas, where there is less to
      break. The Moon is north, the arm west, and the mountains that you came by are a step to the
      east.
    flags: [lit, safe, no_mob]
    exits:
      north: luna
      east: model
    details:
      - keywords: [clouds, seas]
        text: There is Slackwater, with the tide out. You could put your thumb on everyone you have ever met.

  - id: model
    name: A Green Speck in the Mountains
    description: >-
      A lens is mounted here over one valley. It shows a copper dome like a lentil, and through a
      hole in the dome a blue grain, and on the grain someone bending over a lens. You do not look
      up; you go quietly west.
    flags: [lit, safe, no_mob]

  - id: luna
    name: The Back of the Moon
    description: >-
      The side that shows is beautifully finished. This side is bare lath, with the maker's name, a
      pot of glue, and the place where the shadows are hung between eclipses. Home is south.
    mobs: [{mob: eclipse, count: 2}]

  - id: fifth
    name: The Fifth Collar
    description: >-
      The rail is too hot to hold, and the tubes are now no thicker than trees. A slender arm goes
      west into brightness, and a short one whips by to the north four times a year. Above is the
      fire, and below everything else.
    exits:
      up: corona
      west: veil
      north: courier
    mobs: [quicksilver]

  - id: veil
    name: The Veil
    description: >-
      Fold on fold of shining cloud parts before you, each lovelier than the last. It is the light
      that lovers look at in the evening. Your buttons have started to dissolve, and you may go on
      west or back east.
    exits:
      west: bride
    mobs: [{mob: handmaid, count: 2}]

  - id: bride
    name: The Bride
    description: >-
      Under the veil it is hot enough to melt a spoon, and rains vitriol. She turns slowly,
      backwards, against all the others, and has never let anyone stay for more than an hour. The
      clouds are east.
    mobs: [handmaid]

  - id: courier
    name: The Courier
    description: >-
      One side of this little scorched ball is molten and the other frozen, and you must keep
      trotting to stay on the strip between. It has been carrying a message since the beginning and
      has not had time to read it. Jump south when the collar comes round.
    mobs: [{mob: quicksilver, count: 2}]

  # The Sun: levels 106 and 107.
  - id: corona
    name: The Corona
    description: >-
      Gilt rays as long as masts stand out on every side, and between them leap others that are not
      gilt. There is no shadow anywhere, even in your mouth. A ladder goes up into the glare, and
      the stair down.
    exits:
      up: sun
    mobs: [{mob: flare, count: 2}]

  - id: sun
    name: The Face of the Sun
    description: >-
      It has a face, as in the almanacs, forty yards from brow to chin, and at this distance the
      smile is one of terrible effort. You stand on the lower lip. There is a golden door to the
      north, between the teeth, and the ladder goes down.
    exits:
      north:
        to: lamp
        door: {name: golden door, state: locked, key: sun-key, flags: [clockwork]}
    mobs: [flare]

  - id: lamp
    name: The Lamp Room
    description: >-
      At the centre of all the mirrors is one wick, in a saucer. Every morning that there has ever
      been came from here, and somebody has had to stay awake and trim it. The door is south.
    flags: [lit, no_mob]
    mobs: [lamplighter]
    details:
      - keywords: [wick, saucer, mirrors]
        text: The oil is about a third of the way down. You wish that you had not looked.

mobs:
  # The staff.
  - id: astronomer
    name: Dr Halcyon Prewitt
    line: Dr Halcyon Prewitt, the Astronomer, swivels from one window to the other.
    description: She moves as if carrying a full basin, and has not sneezed in the building for nineteen years.
    level: 110
    flags: [sentinel, protected]
    sex: female
    keywords: [prewitt, halcyon, astronomer, doctor]
    chatter:
      - $n says 'Fight if you must, but do not lean on anything.'

  - id: child
    name: a small boy with a satchel
    line: A small boy with a satchel has stayed behind, with his hand up.
    description: He learned the planets by a rhyme, and now it does not scan.
    level: 20
    flags: [sentinel, protected]
    sex: male
    keywords: [boy, small]

  # The heavens.
  - id: ram
    name: a silver ram
    line: A silver ram has got up out of the floor and is grazing on star dust.
    description: It is four stars and a great deal of imagination. Star oil will bring it at a trot.
    level: 93
    flags: [sentinel]
    attack: {noun: butt, harm: bash}
    skills: [bash]
    recruit_chance: 25
    carries: [star-fleece]

  - id: computer
    name: a computer
    line: A computer is carrying one, and does not want to be spoken to.
    description: Half a lifetime on the same logarithm has left the eyes quite flat.
    level: 94
    flags: [sentinel]
    sex: either
    behaviours: [cast_psionicist]
    wears: [dividers]

  - id: crab
    name: a silver crab
    line: A silver crab sidles along the ecliptic.
    description: Those born under it are said to be home-loving. It has the remains of one in its claw.
    level: 95
    flags: [sentinel]
    resists: slash
    attack: {noun: pinch, harm: pierce}
    carries: [carapace]

  - id: archer
    name: a silver centaur
    line: A silver centaur stands at full draw.
    description: Seen from the side he is magnificent, and from the front a thin bright line.
    level: 96
    flags: [sentinel]
    attack: {noun: arrow, harm: pierce}
    skills: [kick]
    wears: [three-stars]

  - id: oiler
    name: a celestial mechanic
    line: A celestial mechanic slides out from under the autumn, wiping both hands.
    description: The overalls were once blue, and so, the mechanic says, was the void.
    level: 96
    flags: [sentinel]
    sex: either
    skills: [trip]
    carries: [star-oil]

  - id: epicycle
    name: a feral epicycle
    line: A feral epicycle approaches, by way of going backwards.
    description: It can account for any appearance, including yours.
    level: 97
    flags: [sentinel]
    attack: {noun: mesh, harm: slash}
    skills: [dodge]
    immune: poison

  - id: shepherd
    name: a shepherd moon
    line: A shepherd moon bustles along, nipping stray coins into line.
    description: It is about the size of a collie. It would go round you for ever in return for a drop of star oil.
    level: 98
    flags: [sentinel]
    status: flying
    attack: {noun: nudge, harm: bash}
    resists: cold
    recruit_chance: 20

  - id: leaden
    name: a saturnine
    line: A saturnine sits with its leaden chin on its leaden fist.
    description: It knew that you would come, and that it would be no good.
    level: 99
    flags: [sentinel]
    resists: [bash, lightning]
    vulnerable: fire
    skills: [slow]
    attack: {noun: sigh, harm: bash}

  - id: moon
    name: a minor moon
    line: A minor moon gets between you and the light, importantly.
    description: It has a number, and hopes in time for a name.
    level: 100
    flags: [sentinel]
    status: flying
    assists: kin
    attack: {noun: transit, harm: bash}

  - id: squall
    name: a claret squall
    line: A claret squall comes rumbling round the curve of the waistcoat.
    description: It is rich, fruity and three hundred miles an hour.
    level: 101
    flags: [sentinel]
    status: flying
    immune: lightning
    attack: {noun: bluster, harm: lightning}
    behaviours: [breath_lightning]
    carries: [sash]

  - id: fragment
    name: a piece of the broken world
    line: A piece of the broken world tumbles at the end of its wire.
    description: It tries itself against everything that passes, to see if it fits.
    level: 101
    flags: [sentinel]
    keywords: [piece, broken, world]
    resists: pierce
    attack: {noun: impact, harm: bash}
    carries: [sky-iron]

  - id: rust
    name: a rust legionary
    line: A rust legionary is advancing on something.
    description: He is knee-high and flaking, and has never been told of any other way to spend the day.
    level: 102
    flags: [sentinel]
    faction: butcher
    skills: [second attack, disarm]
    vulnerable: acid
    wears: [red-helm]

  - id: comet
    name: a comet pup
    line: A comet pup tears past, portending the death of a minor canon.
    description: Its tail points away from the Sun however hard it wags. It laps star oil from a saucer.
    level: 103
    flags: [sentinel]
    status: flying
    immune: cold
    attack: {noun: tail, harm: cold}
    skills: [tail]
    recruit_chance: 15

  - id: eclipse
    name: an eclipse
    line: An eclipse has slipped off its peg, and the birds have stopped.
    description: It is a disc of black velvet, not due until the year after next.
    level: 104
    flags: [sentinel]
    attack: {noun: shadow, harm: negative}
    skills: [blindness]
    vulnerable: light
    carries: [penumbra]

  - id: handmaid
    name: a handmaid of the Bride
    line: A handmaid of the Bride drifts forward with her arms out.
    description: She is all pearl and dawn, and the girder smokes where her hem touches it.
    level: 105
    flags: [sentinel]
    sex: female
    immune: acid
    attack: {noun: kiss, harm: acid}
    behaviours: [breath_acid]
    carries: [dew]

  - id: quicksilver
    name: a quicksilver postboy
    line: A quicksilver postboy is here, and there, and here.
    description: When he trips he arrives as several smaller postboys.
    level: 105
    flags: [sentinel]
    skills: [dodge, second attack]
    resists: slash
    attack: {noun: dash, harm: poison}
    wears: [quick-gloves]

  - id: flare
    name: a prominence
    line: A prominence arches over you, roaring.
    description: It is only a stray hair of the Sun's, and could lick the paint off a continent.
    level: 106
    flags: [sentinel, aggressive]
    immune: fire
    vulnerable: cold
    attack: {noun: lash, harm: fire}
    carries: [sun-key]

  - id: exile
    name: the Keeper of the Seventh
    line: The Keeper of the Seventh sits on the ice, with a muffler round the pole.
    description: >-
      He was told that his post no longer existed, and said that in that case they could not dismiss
      him from it.
    level: 100
    flags: [sentinel, protected]
    keywords: [keeper, seventh]
    sex: male
    chatter:
      - $n says 'It still goes round, you know. It doesn't know.'

  - id: lamplighter
    name: the Lamplighter
    line: The Lamplighter turns on you two eyes that have never once been shut.
    description: >-
      He was to have been relieved at six on the first evening. He has burnt down to a kind of
      golden wire, and has lately been thinking how restful it would be to lick his finger and
      thumb.
    level: 107
    flags: [sentinel, aggressive]
    challenge: 109
    sex: male
    immune: [fire, light]
    vulnerable: cold
    behaviours: [breath_fire]
    skills: [parry]
    wears: [snuffer, noon-plate]
    carries: [trimmings]
    script: |
      def on_fight(me, foe):
          if chance(15):
              emote("swings a mirror round, and it is noon on one square foot of the floor.")
              damage(foe, roll("4d12"), "noon", "light")
      def on_death(me, killer):
          echo("The Sun dips, and all the worlds hold their breath. Then it steadies.", "area")
          say("Is it six?")

items:
  # Fixtures.
  - id: urn
    name: the Water-Bearer's urn
    line: The Water-Bearer's urn pours without stopping.
    description: The water tastes of copper and February.
    flags: [fixed]
    kind: fountain
    keywords: [urn, water]
  - id: lead-coffer
    name: a lead coffer
    line: A lead coffer has sunk a little way into the floor.
    description: The keyhole is pursed.
    flags: [fixed]
    container: {capacity: 80, lid: {state: locked, trap: {kind: shock, level: 4}}}
  - id: storm-glass
    name: a storm glass
    line: A storm glass is lashed to the rail, spitting sparks.
    description: The needle has gone past TEMPEST and is bent.
    flags: [fixed]
    container: {capacity: 10, lid: {state: closed, trap: {kind: shock, level: 3}}}

  # Finds.
  - id: star-oil
    name: a can of star oil
    description: It is pressed from olives, as it happens. Whatever lives in the heavens lives on it.
    food: 6
    cost: 3
    keywords: [oil, can, star]
  - id: sun-key
    name: a white-hot key
    description: It is best carried by the shadow.
    kind: key
    flags: [glowing]
  - id: seventh-pin
    name: the seventh pin
    line: The seventh pin is stuck in the ice, with a label on it.
    description: It held the planet's name to the great chart. The label says KEEP.
    kind: other
    cost: 0
    keywords: [pin, seventh]
  - id: trimmings
    name: a pinch of wick trimmings
    description: Each black crumb was a sunset.
    level: 50
    kind: treasure
  - id: sky-iron
    name: a lump of sky iron
    description: It is hard, dark and homesick. Bound with a comet's hair, it would make a knife.
    level: 45
    kind: treasure
  - id: comet-hair
    name: a hank of comet's hair
    line: A hank of comet's hair is caught on the pulley.
    description: It streams away from any light, and wants something iron to be tied to.
    level: 45
    kind: treasure

  # Prizes.
  - id: star-fleece
    name: a cap of silver fleece
    description: The wearer will meet a tall stranger and should avoid decisions on Thursday.
    level: 93
    kind: armour
    wear: head
    bonuses: {mana: 40}
  - id: dividers
    name: a pair of brass dividers
    description: They make two holes, a known distance apart.
    level: 94
    weapon: dagger
    keywords: [dividers, dagger]
    bonuses: {hitroll: 4}
  - id: carapace
    name: a silver carapace
    description: It is easiest to get into sideways.
    level: 95
    kind: armour
    wear: body
    bonuses: {hp: 40}
  - id: three-stars
    name: a belt of three stars
    description: He won it from a hunter. Sailors will be able to find you.
    level: 96
    kind: armour
    wear: waist
    bonuses: {hitroll: 2, damroll: 2}
  - id: ring-of-rings
    name: the Miser's least ring
    description: It goes round the finger without touching, and without spending anything.
    level: 98
    kind: jewellery
    wear: finger
    keywords: [ring, miser]
    bonuses: {hp: 35, saves: 2}
  - id: lead-legs
    name: a pair of leaden greaves
    description: Nobody wearing them has ever been swept off their feet.
    level: 99
    kind: armour
    wear: legs
    bonuses: {constitution: 2, hp: 25}
  - id: bottled-storm
    name: a rod of bottled storm
    description: It should be passed to the left.
    level: 100
    kind: wand
    magic: {spells: [lightning bolt], charges: 8}
  - id: sash
    name: an alderman's sash
    description: Small objects tend to fall into orbit round it.
    level: 101
    kind: armour
    wear: waist
    bonuses: {hp: 45}
  - id: red-helm
    name: a rust-red helm
    description: It was the legion's bath, and makes everyone look as if they had said something.
    level: 102
    kind: armour
    wear: head
    bonuses: {damroll: 3}
  - id: butcher-boss
    name: the Butcher's north pole
    line: The Butcher's north pole has come unscrewed, and lies here like a shield.
    description: It is white enamel over iron, and shrinks a little in summer.
    level: 102
    kind: armour
    wear: shield
    keywords: [pole, shield, butcher]
    bonuses: {strength: 1, hp: 30}
    trap: {kind: explosion, level: 3}
  - id: meteor
    name: a meteor knife
    description: People who see it coming make a wish.
    level: 103
    weapon: {class: dagger, flags: [flaming]}
    keywords: [knife, meteor, dagger]
    bonuses: {hitroll: 2, damroll: 4}
  - id: penumbra
    name: a pocket penumbra
    description: It follows a little behind the head, and makes the wearer look total.
    level: 104
    kind: jewellery
    wear: float
    bonuses: {mana: 50, intelligence: 1}
  - id: quick-gloves
    name: a pair of quicksilver gloves
    description: They are poured on. The punch is delivered first and thrown afterwards.
    level: 105
    kind: armour
    wear: hands
    bonuses: {hitroll: 3, damroll: 4}
  - id: dew
    name: a drop of evening star
    description: Much diluted, it is what it looks like from a distance.
    level: 105
    kind: potion
    magic: {spells: [heal, bless]}
  - id: snuffer
    name: the Lamplighter's pole
    description: There is a hook at one end for dawn. The cone at the other has never been used.
    level: 107
    weapon: {class: staff, flags: [flaming]}
    keywords: [pole, staff, lamplighter]
    bonuses: {hitroll: 5, damroll: 6, mana: 40}
  - id: noon-plate
    name: the breastplate of noon
    description: Whoever wears it stands on their own shadow.
    level: 107
    kind: armour
    wear: body
    bonuses: {hp: 75}
    resists: fire
  - id: little-moon
    name: a moon of your own
    description: It is modelled in candle wax and silver paper, and raises a slight tide in your tea.
    level: 100
    kind: jewellery
    wear: float
    bonuses: {hp: 40, moves: 40}
  - id: transit-ring
    name: the Astronomer's transit ring
    description: Sighted through, it tells you exactly where you are, which is steadying.
    level: 106
    kind: jewellery
    wear: finger
    bonuses: {wisdom: 2, mana: 45}

quests:
  - id: seventh
    name: The Seventh Planet
    from: child
    min_level: 95
    offer: >-
      $n lowers his arm with the other one. "Please, it goes Clever Boys Hate Boiled Apples, Mother,
      PLEASE. And now there's no Please. They say there never was. But there's a hole for it, on the
      first landing, on the other side from the Miser. I saw."
    steps:
      - talk: exile
        hint: Open the brass blank, east of the First Collar, and see who is beyond.
        message: $n blows his nose. "Somebody asked? Take the pin, then. It only wants putting back on the chart."
      - fetch: seventh-pin
    thanks: >-
      $n climbs on the table and sticks the pin into the chart, a long way out, in the wallpaper.
      "There," he says. That night, several people with telescopes have to sit down.
    reward: {gold: 1200, experience: 15000, item: little-moon}

  - id: relief
    name: The Relief of the Lamplighter
    from: astronomer
    min_level: 102
    offer: >-
      $n speaks without moving her jaw. "The Sun flickered on Tuesday. Both of them. The man up
      there has been on duty since the Creation and I believe that he means to put it out. He will
      not go off watch while he can stand, so you must see that he cannot. He gets a night's sleep,
      and is back at his post; it is the only way we have found."
    steps:
      - defeat: flare
        count: 2
        hint: Beat back two prominences at the top of the column. They carry the key.
      - defeat: lamplighter
        hint: Relieve the Lamplighter, inside the Sun.
      - fetch: trimmings
    thanks: $n looks out of one window, then the other. "Steady," she says. "Thank you. That is tomorrow seen to."
    reward: {gold: 1400, experience: 17000, item: transit-ring}

recipes:
  - {kind: easy, giver: comet-hair, receiver: sky-iron, results: [meteor]}
