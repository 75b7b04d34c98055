# yaml-language-server: $schema=area.schema.json
# A ring of twenty-four rooms, sunwise from the south, through which each Day walks her one life.
name: The Palace of Hours
credits: Fivefold
min_level: 200
max_level: 214
recall: skyway:square
reset_message: Somewhere in the palace a baby cries, and all the shadows move up one.

rooms:
  - id: carpet
    name: The End of the Carpet
    description: >-
      The palace lies before you like a dropped plate, white on its western rim and black on its
      eastern, with one tall blade standing in the middle. Every day that there has ever been was
      born in it, and walked once round. The porch is north and the Skyway south.
    terrain: road
    flags: [lit, safe, no_mob]
    exits:
      south: skyway:north-stage
      north: porch

  - id: porch
    name: The Porch of Precedence
    description: >-
      Two footmen, one in primrose and one in grey, hold the leaves of the north door. Callers are
      asked to go round sunwise, beginning to their left, as the Day does; the other way is shorter
      to the end, and nobody is the better for that. The carpet is south.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      north: six
    mobs: [chamberlain]
    items: [basin]
    details:
      - keywords: [order, plate, notice]
        text: >-
          'MORNING, levels 200 to 204. AFTERNOON, 205 to 208. NIGHT, 209 to 214. Their Majesties do
          not receive each other.'

  # Morning.
  - id: six
    name: Six in the Morning
    description: >-
      Here she is carried in, red and roaring, and every bird in the world is told. The walls are
      the inside of a shell. Her life lies west; the porch is south, and the door to the east is the
      one that she will not be shown.
    terrain: inside
    flags: [lit]
    exits:
      west: seven
    mobs: [{mob: lark, count: 3}]

  - id: seven
    name: Seven in the Morning
    description: >-
      She learns to walk in this room, from one long sunbeam to the next. Everything is wet and has
      just been invented. The gallery runs east and west, and a garden door stands open to the
      south.
    terrain: inside
    flags: [lit]
    exits:
      west: eight
      south: dew
    mobs: [page]

  - id: dew
    name: The Dew Garden
    description: >-
      Every blade and cobweb has been hung with lamps by people who were up all night doing it, and
      who will see it all taken down by nine. Small bare footprints go everywhere. They return
      north.
    terrain: field
    flags: [lit]
    mobs: [{mob: dewfall, count: 3}]

  - id: eight
    name: Eight in the Morning
    description: >-
      Pencil marks climb the doorpost, a hand's breadth to the minute. She has lost a tooth and
      means to be a sea captain. Boots are being looked for to the east and west, and there is toast
      to the south.
    terrain: inside
    flags: [lit]
    exits:
      west: nine
      south: breakfast
    mobs: [page]

  - id: breakfast
    name: The Breakfast Room
    description: >-
      It has always been breakfast here, and the marmalade has a geology. Courtiers sit behind
      newspapers, in which nothing has happened yet. One may be excused to the north.
    terrain: inside
    flags: [lit]
    mobs: [page, lark]
    items: [toast]

  - id: nine
    name: Nine in the Morning
    description: >-
      A corner room with a globe and a smell of chalk. She is taught her name and number, what
      weather she is to have, and who is to be born and die in her; she looks out of the window. The
      way turns here from east to north.
    terrain: inside
    flags: [lit]
    exits:
      north: ten
    mobs: [{mob: usher, count: 2}]

  - id: ten
    name: Ten in the Morning
    description: >-
      Sleeves are rolled. She is seventeen and can see exactly how everything should be done, and
      there is so much time that it seems silly to begin. Doors are wide open north and south, and
      west on a great scratching of pens.
    terrain: inside
    flags: [lit]
    exits:
      north: eleven
      west: agenda
    mobs: [intention]

  - id: agenda
    name: The Office of Good Intentions
    description: >-
      Lists come up from the whole world by pneumatic tube, and are entered fair. At dusk the ledger
      is carried out and its contents copied into the next, without comment. Some items have been
      going round since the invention of writing; you might go east and see to one.
    terrain: inside
    flags: [lit]
    mobs: [{mob: intention, count: 2}]
    items: [{item: bureau, contains: [planner, elevenses]}]

  - id: eleven
    name: Eleven in the Morning
    description: >-
      The shadows draw in their skirts. She is being dressed in cloth of gold, with pins in her
      hair, and has begun to be a little frightened of how well it is all going. South is her
      childhood, north the trumpets.
    terrain: inside
    flags: [lit]
    exits:
      north: noon
    mobs: [{mob: herald, count: 2}]

  - id: noon
    name: Noon
    description: >-
      No ceiling, no shadow, no doubt. She stands on the brass line and is crowned, and it should
      take no time at all; but lately the King has been making a speech. His court is west, a long
      black bridge goes east, and the gallery runs north and south.
    terrain: inside
    flags: [lit]
    exits:
      north: thirteen
      west: glare
      east: hand-root
    mobs: [herald]

  - id: glare
    name: The Hall of Glare
    description: >-
      Gold floor, gold walls, and guards in gold who have not blinked since their appointment. The
      heat stands on your head like a jar. Grope west for the throne, or east for mercy.
    terrain: inside
    flags: [lit]
    exits:
      west: zenith
    mobs: [{mob: lion, count: 3}]

  - id: zenith
    name: The Throne of the Meridian
    description: >-
      It is at the top of all the steps there are. He falls in love with every one of them, and
      every one goes on into the afternoon, and he has found out that if he holds her hand a little
      longer nobody can make him stop. The way out is east, and all downhill.
    terrain: inside
    flags: [lit]
    mobs: [king]

  # Afternoon.
  - id: thirteen
    name: One in the Afternoon
    description: >-
      The crown is on the sideboard among the cheese rinds. She has children now, some hundreds of
      millions, and all of them want something. Go north or south without treading on the crumbs.
    terrain: inside
    flags: [lit]
    exits:
      north: fourteen
    mobs: [lion]

  - id: fourteen
    name: Two in the Afternoon
    description: >-
      Slatted light lies across a floor where a fly is the only traffic. She sits down, just for a
      moment, with her shoes off. The gallery plods north and south, and snoring comes from the
      west.
    terrain: inside
    flags: [lit]
    exits:
      north: fifteen
      west: siesta
    mobs: [torpor]

  - id: siesta
    name: The Court of Hammocks
    description: >-
      A fountain lifts an inch and thinks better of it. The Duke of this hour has been about to give
      an order since the palace was built, and his council is waiting, with its eyes closed. Tiptoe
      east.
    terrain: inside
    flags: [lit]
    heal_bonus: 50
    mobs: [{mob: torpor, count: 2}]

  - id: fifteen
    name: Three in the Afternoon
    description: >-
      Too late to start anything and too early to stop. At this corner she finds a grey hair, and
      the list that she made at ten, and reads it standing up. The passage bends from south to east.
    terrain: inside
    flags: [lit]
    exits:
      east: sixteen
    mobs: [{mob: regret, count: 2}]

  - id: sixteen
    name: Four in the Afternoon
    description: >-
      And then, for no reason, it is all right. The light has turned the colour of tea, she has
      given up being remarkable, and someone has brought a cake. There is a lawn to the north; the
      gallery goes east and west.
    terrain: inside
    flags: [lit]
    exits:
      east: seventeen
      north: lawn
    mobs: [dowager]

  - id: lawn
    name: The Long Lawn
    description: >-
      Cedars lay their shadows out across the grass, further and further, like merchants with silk.
      A ball is knocked, a long way off, and the sound arrives when it is ready. The windows are
      south.
    terrain: field
    flags: [lit]
    mobs: [{mob: shadow, count: 3}]
    items: [cake]

  - id: seventeen
    name: Five in the Afternoon
    description: >-
      Coats are being put on all down one side of the room. She goes along the line shaking hands,
      and is surprised by who thanks her. People hurry off east and west.
    terrain: inside
    flags: [lit]
    exits:
      east: eighteen
    mobs: [dowager, shadow]

  - id: eighteen
    name: Six in the Evening
    description: >-
      Halfway round, and she has never looked so well. Every window is on fire, and down in the
      world people who ignored her all day are stopping in the street. The gold lies west and the
      blue east, with a stair of lamps to the north.
    terrain: inside
    flags: [lit]
    exits:
      east: nineteen
      north: lamps
    mobs: [lamplighter]

  - id: lamps
    name: The Star Pantry
    description: >-
      They are kept in baize, in order of magnitude, and taken out one at a time so that nobody sees
      it done. The first has a shelf to itself and is sticky with wishes. The gallery is south.
    terrain: inside
    flags: [lit]
    mobs: [{mob: lamplighter, count: 2}]
    items: [{item: star-case, contains: [evening-star, slippers]}]

  # Night.
  - id: nineteen
    name: Seven in the Evening
    description: >-
      Between dog and wolf. She has taken a stick, and calls it a cane, and things at the edge of
      the room might be furniture or might be going to move. The grey thickens from west to east.
    terrain: inside
    flags: [lit]
    exits:
      east: twenty
    mobs: [{mob: dog, count: 2}]

  - id: twenty
    name: Eight in the Evening
    description: >-
      Candles, and a long table, and she at the head of it telling them about the morning. It was a
      much finer morning than they have nowadays. Fiddles are tuning to the north, and the gallery
      goes east and west.
    terrain: inside
    flags: [lit]
    exits:
      east: twentyone
      north: ball
    mobs: [masker]

  - id: ball
    name: The Ballroom of the Evening
    description: >-
      The Minutes dance here, sixty to a set, each handing on to the next and dropping out. She
      takes one turn round the floor, very upright, and they all stand back. Slip out south before
      it ends.
    terrain: inside
    flags: [lit]
    mobs: [{mob: masker, count: 3}]

  - id: twentyone
    name: Nine in the Evening
    description: >-
      A corner with a fire in it. She has stopped talking, and is going through her pockets: a
      wedding, a shipwreck, the first word of a child in Verge. The way turns from west to south.
    terrain: inside
    flags: [lit]
    exits:
      south: twentytwo
    mobs: [owl]

  - id: twentytwo
    name: Ten at Night
    description: >-
      Bolts are shot, cats put out. She goes round once more to see that everyone has been got
      indoors, and worries over those who have not. The gallery lies north and south, and a linen
      room breathes to the east.
    terrain: inside
    flags: [lit]
    exits:
      south: twentythree
      east: linen
    mobs: [owl]

  - id: linen
    name: The Dream Press
    description: >-
      Dreams are aired here and given out, and there are never enough of the nice ones, so that the
      one about the examination has been patched until it is hardly decent. A sandy trail leads
      west.
    terrain: inside
    flags: [lit]
    mobs: [{mob: nightmare, count: 3}]
    items: [sand]

  - id: twentythree
    name: The Eleventh Hour
    description: >-
      Messengers run through with reprieves, proposals and finished essays. She signs as many as she
      can. North is the firelight, and from the south comes the whirr of something drawing back to
      strike.
    terrain: inside
    flags: [lit]
    exits:
      south: midnight
    mobs: [nightmare, owl]

  - id: midnight
    name: Midnight
    description: >-
      Twelve steps of black glass, and on each she gives up something: her name, her number, her
      place in the week. It does not hurt. The Queen's rooms are east and a thin bridge goes west;
      the gallery runs north, and south for what is left.
    terrain: inside
    flags: [lit]
    exits:
      south: one
      east: veils
      west: minute-tip
    mobs: [{mob: stroke, count: 2}]

  - id: veils
    name: The Hall of Veils
    description: >-
      One darkness hangs behind another, each a little softer. You part them with your hands and
      lose count. West is the last light, and east someone is waiting without impatience.
    terrain: inside
    flags: [lit]
    exits:
      east: nadir
    mobs: [{mob: stroke, count: 2}]

  - id: nadir
    name: The Throne of the Nadir
    description: >-
      It is a low chair, such as one nurses in. She has closed the eyes of every day since the
      first, and used to do it on the stroke; but they come to her so late now, and so tired, and
      she has begun to think that it would be kinder to let one be the last. Leave by the west.
    terrain: inside
    flags: [lit]
    mobs: [queen]

  - id: one
    name: One in the Morning
    description: >-
      Officially she is over. But people who have not been to bed still call her today, and so an
      old woman in a nightgown goes on down the passage, north to south, touching the wall.
    terrain: inside
    flags: [lit]
    exits:
      south: two
    mobs: [vigil]

  - id: two
    name: Two in the Morning
    description: >-
      A tap drips. Everything that she said at luncheon comes back to her, word for word. Bare
      boards run north and south, and something is scratching at the east door.
    terrain: inside
    flags: [lit]
    exits:
      south: three
      east: den
    mobs: [vigil]

  - id: den
    name: Where the Wolf Is Kept
    description: >-
      It has the run of this one hour, and visits every bedroom in the world. On the floor are the
      things that it brings to show people: a lump, a bill, a silence after a question. By daylight
      they would be quite small; the door is west.
    terrain: inside
    flags: [lit]
    mobs: [{mob: wolf, count: 2}]

  - id: three
    name: Three in the Morning
    description: >-
      The last corner, and the coldest. There is a chair, and a night nurse who has seen it all
      before and stays anyway. The passage turns from north to west.
    terrain: inside
    flags: [lit]
    exits:
      west: four
    mobs: [wolf]

  - id: four
    name: Four in the Morning
    description: >-
      The bed is stripped and the window open. A nightgown has been folded by someone who knew how.
      Stairs descend to the south, and the gallery goes east and west, where one bird has just said
      something.
    terrain: inside
    flags: [lit]
    exits:
      west: five
      south: vault

  - id: vault
    name: The Yesterdays
    description: >-
      They lie on shelves, in white, seven to a bay, and the bays go back until they meet. Most are
      forgotten by everybody, and look just as peaceful as the famous. The stair is north and the
      far end a long way south.
    terrain: inside
    flags: [lit]
    exits:
      south: first
    mobs: [{mob: yesterday, count: 3}]
    details:
      - keywords: [shelves, bay, bays]
        text: >-
          One small shelf, left empty for years, has lately been filled. There are snowdrops on it,
          and a card from the town of Verge.

  - id: first
    name: The First Day
    description: >-
      She is enormous, and rough, with thumb marks on her. Five people made her out of whatever
      there was, not knowing if she would go. Every one since has had her chin; they are all to the
      north.
    terrain: inside
    flags: [lit]
    items: [first-light]

  - id: five
    name: Five in the Morning
    description: >-
      Grey, and hushed, with kettles. Maids go by from east to west with towels, and are sent back,
      since it is not time, though it is well past time. The nursery is south.
    terrain: inside
    flags: [lit, safe, no_mob]
    exits:
      west: six
      south: nursery
    mobs: [midwife]

  - id: nursery
    name: Tomorrow's Nursery
    description: >-
      A cradle, made up and turned down. Nobody has ever seen it with anyone in it, for by then she
      is Today. There used to be a cupboard full of little gowns, laid by for ages to come; it is
      open, on your way north, and there are nine.
    terrain: inside
    flags: [lit, safe, no_mob]

  # The hands.
  - id: hand-root
    name: The Hour Hand
    description: >-
      A bridge of blued steel, broad as a high road and shaped like a spade, reaches from Noon in
      the west towards the middle of things. It ought to move. Grass has seeded along its east end.
    terrain: road
    flags: [lit]
    exits:
      east: boss
    mobs: [second]

  - id: boss
    name: The Counterpoise
    description: >-
      Swallows have built under the hand, trusting it. An oiler's cart has been left in the middle
      of the way, with a note on it: 'It is not the oil.' Edge past to the east or west.
    terrain: road
    flags: [lit]
    exits:
      east: arbor

  - id: arbor
    name: The Arbor
    description: >-
      All the hours stand round you in a ring, gold, rose, blue and black, and here it is none of
      them. Bridges go east and west and the gnomon up. Counting the windows, you make it
      twenty-five, and the odd one is a <bold>skylight</> that looks down.
    terrain: road
    flags: [lit]
    exits:
      east: minute-root
      up: gnomon
      down: {to: spare, door: {name: skylight, flags: [secret]}}
    mobs: [second]
    details:
      - keywords: [skylight, windows]
        text: It is set in the floor, and would open if someone had a moment.

  - id: minute-root
    name: Above the Dial
    description: >-
      White enamel lies far below, crazed all over like an old cup. Each crack is somebody's long
      wait. The arbor is west, and the span runs out east into the dark.
    terrain: road
    flags: [lit]
    exits:
      east: minute-tip
    mobs: [second]

  - id: minute-tip
    name: The Minute Hand
    description: >-
      This bridge narrows as it goes, from a lane in the west to a knife in the east. It gathers
      itself, trembles, and does not quite tick.
    terrain: road
    flags: [lit]
    mobs: [second]

  - id: gnomon
    name: The Top of the Gnomon
    description: >-
      From here you can see her: one small figure, somewhere on the ring, with the whole world's
      light on her like a load of hay. She is walking as fast as she can. It is the floor that has
      slowed, and there is nothing to do but go down.
    terrain: road
    flags: [lit]
    items: [dial-plate]

  - id: spare
    name: The Twenty-Fifth Hour
    description: >-
      This is the one that everybody says they need. It has a sofa, a good lamp and the book that
      you have been meaning to read, and nobody knows that you are here. It will be the same time
      when you go up.
    terrain: inside
    flags: [lit, safe, no_mob]
    heal_bonus: 150
    mana_bonus: 150
    items: [spare-ring]

mobs:
  - id: chamberlain
    name: the Lord Chamberlain
    line: The Lord Chamberlain consults a watch, and shakes it.
    description: >-
      He has announced every day by name, and has never let one see that he had favourites.
    level: 220
    flags: [sentinel, protected]
    sex: male

  - id: midwife
    name: the midwife
    line: The midwife sits with her sleeves rolled and nothing to do.
    description: She has delivered them all, and never lost one yet.
    level: 220
    flags: [sentinel, protected, healer]
    sex: female

  - id: lark
    name: a herald lark
    line: A herald lark goes up like a cork.
    description: It has tremendous news, the same as yesterday.
    level: 200
    flags: [sentinel]
    attack: {noun: trill, harm: sound}
    status: flying
    recruit_chance: 30

  - id: dewfall
    name: a dew-hanger
    line: A dew-hanger has seen you brush against a cobweb.
    description: That one took four hours.
    level: 201
    flags: [sentinel]
    attack: {noun: droplet, harm: cold}
    sex: either
    skills: [chill touch]
    carries: [dew-ring]

  - id: page
    name: a page of the morning
    line: A page of the morning slides by on the polish.
    description: He is horribly cheerful, and opens curtains at people.
    level: 202
    flags: [sentinel]
    sex: male
    skills: [kick, dodge]
    carries: [butter-knife]

  - id: usher
    name: a governess
    line: A governess would like to know why you are late.
    description: She has twelve minutes to give each pupil an education, and does.
    level: 203
    flags: [sentinel]
    attack: {noun: ruler, harm: bash}
    sex: female
    skills: [mute]
    carries: [gloves]

  - id: intention
    name: a good intention
    line: A good intention is just about to start.
    description: It is square and flat, and would make an excellent paving stone.
    level: 204
    flags: [sentinel]
    attack: {noun: reproach, harm: mental}
    skills: [slow]

  - id: herald
    name: a forenoon trumpeter
    line: A forenoon trumpeter wets his lips.
    description: He has been holding the same fanfare a little longer each day, and is purple.
    level: 204
    flags: [sentinel]
    attack: {noun: fanfare, harm: sound}
    sex: male
    skills: [war cry]
    carries: [tabard]

  - id: lion
    name: a noonday lion
    line: A noonday lion lies exactly on top of its shadow.
    description: The mane cannot be looked at.
    level: 205
    flags: [sentinel]
    attack: {noun: paw, harm: light}
    resists: [fire, light]
    skills: [second attack]
    recruit_chance: 20

  - id: torpor
    name: a torpor
    line: A torpor has settled over the furniture.
    description: It weighs about the same as a large lunch.
    level: 206
    flags: [sentinel]
    attack: {noun: yawn, harm: mental}
    skills: [sleep, slow]
    carries: [sash]

  - id: regret
    name: a mild regret
    line: A mild regret falls into step with you.
    description: It is nothing much. It only wonders whether you should have gone to sea.
    level: 206
    flags: [sentinel]
    attack: {noun: pang, harm: mental}
    skills: [weaken]

  - id: dowager
    name: a teatime dowager
    line: A teatime dowager raises her lorgnette.
    description: She knew you when you were this morning.
    level: 207
    flags: [sentinel]
    attack: {noun: snub, harm: cold}
    sex: female
    behaviours: [cast_mage]
    carries: [tray]

  - id: shadow
    name: a lengthening shadow
    line: A lengthening shadow has reached your feet.
    description: It began as a croquet hoop's, and has got ideas.
    level: 207
    flags: [sentinel]
    attack: {noun: reach, harm: negative}
    resists: pierce
    vulnerable: light

  - id: lamplighter
    name: a starlighter
    line: A starlighter shoulders his pole.
    description: He has done the same round since there were only six.
    level: 208
    flags: [sentinel]
    attack: {noun: taper, harm: fire}
    sex: male
    skills: [faerie fire]
    wears: [pole]

  - id: dog
    name: a dog or wolf
    line: Something trots out of the dusk, a dog or a wolf.
    description: It has not decided, and much may depend on how you behave.
    level: 209
    flags: [sentinel]
    attack: {noun: bite, harm: pierce}
    skills: [dodge]
    recruit_chance: 25

  - id: masker
    name: a dancing Minute
    line: A dancing Minute holds out a gloved hand.
    description: This is her only dance, and she does not intend to sit it out.
    level: 209
    flags: [sentinel]
    attack: {noun: whirl, harm: slash}
    sex: female
    skills: [dodge, trip]
    carries: [hose]

  - id: owl
    name: a night porter owl
    line: A night porter owl wants to know who.
    description: It will not be put off with what.
    level: 210
    flags: [sentinel]
    attack: {noun: talon, harm: slash}
    status: [flying, dark_vision]
    skills: [second attack]

  - id: second
    name: a split second
    line: A split second is here, and here.
    description: Both halves are sharp.
    level: 210
    flags: [sentinel]
    attack: {noun: tick, harm: energy}
    status: hasted

  - id: nightmare
    name: a patched nightmare
    line: A patched nightmare paws the boards.
    description: You are on its back with no clothes on, and have not revised.
    level: 211
    flags: [sentinel]
    attack: {noun: hoof, harm: mental}
    behaviours: [cast_psionicist]
    carries: [nightcap]

  - id: stroke
    name: a stroke of midnight
    line: A stroke of midnight hangs in the air, spreading.
    description: Coaches that it touches are not the same afterwards.
    level: 212
    flags: [sentinel]
    attack: {noun: toll, harm: sound}
    resists: slash
    skills: [dispel magic]

  - id: vigil
    name: a sleepless thought
    line: A sleepless thought comes round again.
    description: It has worn a groove.
    level: 212
    flags: [sentinel]
    attack: {noun: nag, harm: mental}
    skills: [curse]

  - id: yesterday
    name: a restless yesterday
    line: A restless yesterday sits up on her shelf.
    description: Somebody down in the world will not leave her alone.
    level: 213
    flags: [sentinel, undead]
    attack: {noun: memory, harm: negative}
    sex: female
    behaviours: [cast_ghost]
    carries: [shroud]

  - id: wolf
    name: the wolf of the small hours
    line: The wolf of the small hours puts its chin on your chest.
    description: It does not growl. It just goes through the figures.
    level: 213
    flags: [sentinel, aggressive]
    attack: {noun: dread, harm: mental}
    vulnerable: light
    skills: [weaken, second attack]

  - id: king
    name: King Noon
    line: King Noon is saying a few more words.
    description: >-
      He is the handsomest man who ever lived, and has never seen anything get older without taking
      it personally.
    level: 214
    flags: [sentinel]
    attack: {noun: blaze, harm: light}
    sex: male
    challenge: 216
    immune: [fire, light, charm]
    skills: [sunlance, third attack]
    wears: [sceptre]
    carries: [speech, crown]
    script: |
      def on_fight(me, foe):
          if chance(15):
              say(pick(["And another thing.", "I shall not detain you long.", "Which brings me to my ninth point."]))
              cast("slow", foe)

  - id: queen
    name: Queen Midnight
    line: Queen Midnight looks up from winding a ball of black wool.
    description: >-
      She has a plain, tired, sensible face, and you have the feeling that she has often looked in
      on you.
    level: 214
    flags: [sentinel]
    attack: {noun: hush, harm: negative}
    sex: female
    challenge: 216
    immune: [cold, negative, charm]
    behaviours: [cast_mage]
    skills: [sleep]
    wears: [scissors]
    carries: [snuffer]
    script: |
      def on_death(me, killer):
          echo("'One more, then,' says the dark, from all round. 'Since you feel so strongly.'")

items:
  - id: basin
    name: a silver basin
    line: A silver basin is kept filled for travellers to wash the sleep from their eyes.
    description: It is very cold, and meant to be.
    flags: [fixed]
    kind: fountain
  - id: bureau
    name: a bureau marked LATER
    line: A bureau marked LATER is bulging at the joints.
    description: Someone has been meaning to find the key.
    flags: [fixed]
    container: {capacity: 30, lid: locked}
  - id: star-case
    name: a baize-lined case
    line: A baize-lined case leaks light at the hinges.
    description: It twinkles warningly.
    flags: [fixed]
    container: {capacity: 30, lid: {state: locked, flags: [clockwork], trap: {kind: shock, level: 5}}}
  - id: toast
    name: a rack of toast
    description: Larks take the crumbs and lions the butter.
    food: 20
    cost: 5
  - id: cake
    name: a slice of four o'clock cake
    description: Offered this, a dog or wolf is generally a dog.
    food: 28
    cost: 6
  - id: speech
    name: the King's speech
    description: It is headed 'A Moment', and weighs nine pounds.
    kind: other
    cost: 0
    keywords: [speech]
  - id: snuffer
    name: the last snuffer
    description: It is a size larger than the one she uses every night, and would fit the sun.
    kind: other
    cost: 0
  - id: sand
    name: a pinch of sleeping sand
    description: >-
      Mixed with the first light, it would make a night's rest with the morning already in it.
    level: 40
    kind: treasure
  - id: first-light
    name: a gleam of first light
    description: It is coarse stuff, with bits in, and has never been bettered.
    level: 40
    kind: treasure
  - id: good-night
    name: a good night's sleep
    description: Things do look better.
    level: 210
    kind: potion
    magic: {spells: [restoration, sanctuary]}
  - id: elevenses
    name: a cup of elevenses
    description: It gets one as far as lunch.
    level: 203
    kind: potion
    magic: {spells: [heal, haste]}
  - id: dew-ring
    name: a dewdrop ring
    description: The whole garden is in it, upside down.
    level: 201
    kind: jewellery
    wear: finger
    bonuses: {mana: 95}
  - id: butter-knife
    name: a royal butter knife
    description: It goes through most things as though they were.
    level: 202
    weapon: dagger
    keywords: [royal, butter, knife, dagger]
    bonuses: {hitroll: 8, damroll: 3}
  - id: gloves
    name: a pair of chalky mittens
    description: They know just where the knuckles are.
    level: 203
    kind: armour
    wear: hands
    bonuses: {hitroll: 7, damroll: 9}
  - id: planner
    name: a perpetual list
    description: The first item is 'Make list', and gives a feeling of power.
    level: 204
    kind: treasure
    wear: hold
    bonuses: {mana: 100, intelligence: 2}
  - id: tabard
    name: a sunburst tabard
    description: The rays are real, and need trimming.
    level: 204
    kind: armour
    wear: body
    bonuses: {hp: 100}
  - id: sash
    name: a loosened sash
    description: It has been let out one hole, for good.
    level: 206
    kind: armour
    wear: waist
    bonuses: {hp: 85, constitution: 1}
  - id: tray
    name: a salver of state
    description: Whatever is left on it is not at home.
    level: 207
    kind: armour
    wear: shield
    bonuses: {hp: 80, saves: 4}
  - id: pole
    name: a starlighter's pole
    description: It is longer than it looks, by some way.
    level: 208
    weapon: staff
    keywords: [starlighter, pole, staff]
    bonuses: {mana: 100, hitroll: 4}
  - id: evening-star
    name: a spare evening star
    description: It is also the morning one, but they are not to be told.
    level: 208
    bonuses: {mana: 80}
    light: -1
  - id: slippers
    name: a pair of twilight slippers
    description: Nobody hears them fall.
    level: 208
    kind: armour
    wear: feet
    bonuses: {dexterity: 2, moves: 90, hp: 50}
  - id: hose
    name: a pair of dancing hose
    description: They have been worn for sixty seconds.
    level: 209
    kind: armour
    wear: legs
    bonuses: {hp: 85, dexterity: 1}
  - id: nightcap
    name: a sandman's nightcap
    description: Bad dreams slide down to the tassel and drop off.
    level: 211
    kind: armour
    wear: head
    bonuses: {hp: 80}
    resists: mental
  - id: dial-plate
    name: a motto bracelet
    description: >-
      'I count only those that turn up.'
    level: 210
    kind: armour
    wear: wrist
    bonuses: {hitroll: 6, damroll: 6}
  - id: spare-ring
    name: a moment to yourself
    description: It keeps just behind your shoulder, where nobody can ask for it.
    level: 210
    kind: jewellery
    wear: float
    bonuses: {hp: 70, mana: 70}
  - id: shroud
    name: yesterday's mantle
    description: It was warmer than you remember.
    level: 213
    kind: armour
    wear: about
    bonuses: {hp: 100, saves: 3}
  - id: sceptre
    name: the meridian
    description: It is a straight line, with a handle.
    level: 214
    bonuses: {hitroll: 11, damroll: 13}
    weapon: {class: sword, flags: [flaming]}
    keywords: [meridian, sword]
  - id: crown
    name: the crown of noon
    description: It has been worn by more queens than any other, and never for long.
    level: 214
    kind: armour
    wear: head
    bonuses: {hp: 150, wisdom: 2}
  - id: scissors
    name: the Queen's scissors
    description: They part one day from the next, and nobody wakes.
    level: 214
    bonuses: {hitroll: 12, damroll: 12}
    weapon: {class: dagger, flags: [sharp]}
    keywords: [scissors, dagger]
  - id: chain
    name: the Chamberlain's chain
    description: It has twenty-four links, and he has had it shortened again.
    level: 210
    kind: jewellery
    wear: neck
    bonuses: {hp: 90, mana: 50}
  - id: armlets
    name: a pair of rolled sleeves
    description: Whoever wears them is ready.
    level: 214
    kind: armour
    wear: arms
    bonuses: {hp: 100, strength: 2}

quests:
  - id: speech
    name: A Few Words
    from: chamberlain
    min_level: 209
    offer: >-
      $n draws you behind a pillar. "She reached Noon yesterday at twenty past. The floor is slow, I
      grant, and that is a matter for the engineers; but His Majesty is taking advantage. One cannot
      interrupt a king. One could, I suppose, be looking the other way while somebody did."
    steps:
      - reach: gnomon
        hint: >-
          See for yourself from the gnomon: east from Noon, and up.
      - defeat: king
        hint: Interrupt King Noon, west of his hour.
      - fetch: speech
    thanks: >-
      $n drops the speech into the umbrella stand. "He will be up again tomorrow, he always is. But
      he will have to do it from memory." He listens to the palace. "Eleven minutes saved. It is not
      enough, you know."
    reward: {gold: 3600, experience: 40000, item: chain}

  - id: gowns
    name: Nine Gowns
    from: midwife
    min_level: 210
    offer: >-
      $n does not turn round. "Nine left, and no more coming from the works. That is bad, but nine
      is nine. What I will not have is Her Majesty deciding that it is not worth using them. She has
      sent for the big snuffer. Go and look at the first one, in the vault, and see what she was
      made out of, and then tell me it is not worth going on."
    steps:
      - reach: first
        hint: The First Day lies south of Four in the Morning.
      - defeat: queen
        hint: Change the mind of Queen Midnight, east of her hour.
      - fetch: snuffer
    thanks: >-
      $n puts the snuffer in the bucket with the other things that she does not talk about. "They
      were made under the green hill, by five big fools with a bit of antler. Go and ask them how it
      is wound. And be quick; I have a feeling that this one is a Thursday."
    reward: {gold: 3800, experience: 43000, item: armlets}

recipes:
  - {kind: easy, giver: sand, receiver: first-light, results: [good-night]}
