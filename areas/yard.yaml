# yaml-language-server: $schema=area.schema.json
# The training ground. Nothing here attacks first or joins another's fight, and
# what lies about for the taking costs 1.
name: The Militia Yard
credits: Fivefold
min_level: 1
max_level: 4
reset_message: A whistle blows, and all over the yard things are stood up and wound again.

rooms:
  - id: arch
    name: The Yard Arch
    description: >-
      The Slackwater Militia will train anybody, having given up waiting for the
      right sort. Its entrance is a brick arch between Penny Square to the east
      and the slop room to the west. Every room beyond has a sign, beginning with
      this one, which is headed TYPE <command>look sign</>.
    terrain: city
    flags: [lit, safe, no_mob]
    exits:
      east: harbour:square
      west: slops
    details:
      - keywords: [sign]
        text: |
          <bold>NOTICING THINGS</>
          <command>look</>        shows the room again.
          <command>look arch</>   shows one thing in it. Try whatever a room mentions.
          <command>exits</>       lists the ways out and where they go.
          <command>west</>        walks west. So does <command>w</>.
      - keywords: [arch, brick]
        text: >-
          The keystone bears the regimental motto, READY SHORTLY. Recruits who
          have found it are already in the top half of the class.

  - id: slops
    name: The Slop Room
    description: >-
      Uniform is issued here in two sizes, both wrong. It is tipped out on the
      floor beneath a sign and a long mirror, and recruits are left to come to
      terms with it. The parade ground is west, the sergeant's office south and
      the arch east.
    flags: [lit, safe, no_mob]
    exits:
      west: parade
      south: office
    details:
      - keywords: [sign]
        text: |
          <bold>DRESSING</>
          <command>get cap</>     picks up the cap. <command>get all</> picks up everything.
          <command>inventory</>   shows what you carry.
          <command>wear cap</>    puts it on. <command>wear all</> saves time.
          <command>equipment</>   shows what you have on. See that it includes a weapon:
                      if not, <command>wield</> one. Then go west.
      - keywords: [mirror]
        text: A moustache and a medal are painted on the glass, for encouragement.
    items: [cap, gaiters]

  - id: parade
    name: The Parade Ground
    description: >-
      Clockwork feet have worn this square of gravel into a pattern of neat
      circles. A sign is nailed to the flagpole, under lamps that allow the
      suffering to go on all night. The ring is north, the drying green west, the
      mess south and the slop room east.
    terrain: city
    flags: [lit]
    exits:
      north: ring
      south: mess
      west: green
    details:
      - keywords: [sign]
        text: |
          <bold>VIOLENCE</>
          <command>consider figure</>   says how a fight would go. Always ask.
          <command>kill figure</>       starts one. It then goes on by itself.
          The first number in your prompt is your hit points. Keep some.
          Nothing in this yard strikes first. Go north next, or south if hurt.
      - keywords: [flagpole, flag]
        text: The colours show a cod, rampant, and the names of two battles that the militia nearly reached.
    mobs:
      - {mob: figure, count: 3}
      - drummer

  - id: ring
    name: The Ring
    description: >-
      Old hawsers rope off a patch of sawdust, with generous gaps left at the
      north, south and west. The militia regards retreat as its particular
      contribution to the art of war. Its sign is hung low, where it can be read
      from the ground.
    terrain: city
    flags: [lit]
    exits:
      north: scrap
      west: butts
    details:
      - keywords: [sign]
        text: |
          <bold>LEAVING</>
          <command>flee</>      runs from a fight by any exit. If it fails, try again.
          <command>wimpy 8</>   makes you flee unasked when your hit points fall below 8.
          <command>recall</>    takes you back to Penny Square when you are lost.
          Go north to learn what winning is for.
      - keywords: [hawsers, sawdust, gaps]
        text: The footprints going in are close together. Those going out are a good five feet apart.
    mobs:
      - {mob: boxer, count: 2}
      - fencer

  - id: scrap
    name: The Scrap Corner
    description: >-
      Beaten figures are barrowed to this angle of the wall and sorted into arms,
      legs and miscellaneous. Some get up again with whatever was nearest. A sign
      is held aloft by a hand from the first heap; the ring is south, and a shed
      stands to the west.
    terrain: city
    flags: [lit]
    exits:
      west: lockers
    details:
      - keywords: [sign]
        text: |
          <bold>THE FALLEN</>
          <command>look oddment</>     shows what it is wearing. Covet that, and kill it.
          <command>look in corpse</>   shows what it left.
          <command>get all corpse</>   makes it yours. Corpses do not keep.
          Wear what fits and sell the rest in town. Then go west.
      - keywords: [heap, heaps, miscellaneous]
        text: Near the bottom of Miscellaneous, something is still marking time.
    mobs:
      - {mob: oddment, wears: [pot-lid]}
      - {mob: oddment, wears: [drill-gloves]}

  - id: lockers
    name: The Kit Shed
    description: >-
      Shelves of left boots run up into the rafters, the right ones having been
      sent to another regiment. A sign hangs above the only locker that still has
      its lid. Doorways lead east to the scrap and south to the butts.
    flags: [lit]
    exits:
      south: butts
    details:
      - keywords: [sign]
        text: |
          <bold>THINGS INSIDE OTHER THINGS</>
          <command>open locker</>            comes first.
          <command>look in locker</>         shows what is there.
          <command>get haversack locker</>   takes it out.
          <command>put loaf haversack</>     stows your lunch.
          Doors are taught two rooms south.
      - keywords: [boots, shelves]
        text: A letter from the other regiment is pinned to the shelf, proposing a meeting halfway.
    mobs: [{mob: moth, count: 2}]
    items:
      - item: locker
        contains: [haversack, ration]

  - id: butts
    name: The Butts
    description: >-
      A bank of sand along the west wall has absorbed sixty years of musketry,
      and so has the wall for some way on either side. The target is as good as
      new. Duckboards lead north to the kit shed, east to the ring and south to
      the green, past a sign with a hole in it.
    terrain: city
    flags: [lit]
    exits:
      south: green
    details:
      - keywords: [sign]
        text: |
          <bold>KNOW YOUR POSITION</>
          <command>score</>         shows your level and how you are getting on.
          <command>scan</>          shows who is in the rooms nearby.
          <command>kill 2.crab</>   picks the second of two crabs.
      - keywords: [target]
        text: A wren is nesting in the bull.
    mobs:
      - {mob: crab, count: 2}
      - musketeer

  - id: green
    name: The Drying Green
    description: >-
      Forty grey shirts hang at attention on the lines, dressed by the right. The
      grass runs north to the butts, east to the parade ground and west to a
      stone porch. To the south a sign is screwed to a plank door, the bottom of
      which has been eaten.
    terrain: field
    flags: [lit]
    exits:
      south: {to: biscuit-store, door: plank door}
      west: porch
    details:
      - keywords: [sign]
        text: |
          <bold>DOORS</>
          <command>open south</>    opens this one. So does <command>open door</>.
          <command>close south</>   keeps the rats in, in theory.
          Recruits who have mastered this may attempt the locked one, west.
      - keywords: [shirts, lines]
        text: Seen from the sea they pass for a garrison, and have twice been mentioned in dispatches.
    mobs: [{mob: pigeon, count: 2}]

  - id: biscuit-store
    name: The Biscuit Store
    description: >-
      Enough biscuit was laid down here to stand a siege, and it has been under
      one ever since. The sacks rustle. A caged lamp shows the way north to the
      door, and a sign with tooth marks in it.
    flags: [lit]
    details:
      - keywords: [sign]
        text: |
          <bold>UPKEEP OF THE RECRUIT</>
          <command>eat loaf</>         when hungry.
          <command>drink waterskin</>  when thirsty.
          <command>fill waterskin</>   at the fountain in the square. It is free.
      - keywords: [sacks, biscuit]
        text: The oldest bear the head of the Queen's grandfather, and are the only ones the rats have given up on.
    mobs:
      - {mob: rat, count: 3}
      - {mob: weevil, count: 2}

  - id: mess
    name: The Mess
    description: >-
      A stove, a bench and an urn make this the best attended part of the course.
      The sign over the stove has been read so often that people recite it at
      weddings. The parade ground is north, and the sergeant's office is
      unfairly close to the east.
    flags: [lit, safe, no_mob]
    heal_bonus: 100
    mana_bonus: 100
    exits:
      east: office
    details:
      - keywords: [sign]
        text: |
          <bold>ON LYING DOWN</>
          <command>rest</>    mends you faster than standing about.
          <command>sleep</>   is faster still, but you see nothing.
          <command>wake</> and <command>stand</> when it cannot be put off.
          Wounds heal quicker in this room than anywhere else in the yard.
      - keywords: [stove]
        text: It is fuelled with biscuit, which burns longer than coal.
    items: [bench, urn]

  - id: office
    name: The Sergeant's Office
    description: >-
      The pens on the desk are arranged by height and the coal in the scuttle has
      been whitewashed. A sign hangs exactly in the middle of the wall. There is
      a door north to the slop room, one south to the mascot lines, and one west
      to the mess that is kept ajar for listening.
    flags: [lit, safe, no_mob]
    exits:
      south: mascots
    details:
      - keywords: [sign]
        text: |
          <bold>SELF-IMPROVEMENT</> (all classes)
          <command>practice</>         lists your skills. Add the name of one to get better at it.
          <command>train</>            shows what else can be improved, and the price.
          <command>train strength</>   does so, for instance.
          Come back whenever you gain a level, or see your guild, east of the square.
          From level 2, go south and learn how to have your fighting done for you.
      - keywords: [desk, pens, coal]
        text: A tray marked IN is empty. So is a tray marked OUT. A third, marked EXCUSES, has a lid.
    mobs: [sergeant]

  - id: mascots
    name: The Mascot Lines
    description: >-
      The militia has never filled its ranks by asking, and here it shows how the
      thing is done. Pens and perches line a strawed alley, under a sign that has
      been hung above the reach of the goat. A sutler's barrow is parked by the
      office door, to the north.
    terrain: city
    flags: [lit, no_mob]
    details:
      - keywords: [sign]
        text: |
          <bold>RECRUITING</> (all classes, from level 2)
          <command>practice slave master</>   once, with the sergeant, to the north.
          <command>consider goat</>           gives your chance to capture it.
          <command>kill goat</>               does the capturing, if you win.
          <command>recruits</>                lists your catch.
          <command>field goat</>              has it follow you and fight. It mends with time.
          <command>buy mash</>, <command>feed goat</>     when it gets hungry, or it starves and deserts.
          <command>autofeed on</>             lets it help itself from your pack.
          You may keep one of each kind. Try the orderly, the boxer, the crab, the
          rat, the moth and the pigeon: no two fight alike.
      - keywords: [pens, perches, straw]
        text: Each has a card giving name, rank and what it has eaten. The goat's card is listed on the next one along.
    mobs: [{mob: goat, count: 2}, orderly, sutler]

  - id: porch
    name: The Examination Porch
    description: >-
      Candidates wait here on a stone step, hollowed by fidgeting. The green lies
      east. To the west is a brass door with a sign on it, and from behind the
      door comes a slow tick that can be felt in the teeth.
    flags: [lit, no_mob]
    exits:
      west:
        to: hall
        door: {name: brass door, state: locked, key: brass-key}
    details:
      - keywords: [sign]
        text: |
          <bold>LOCKS</>
          The corporal has the key. Knock him down, and search what is left.
          <command>unlock west</>   works if you carry the key. Then <command>open west</>.
          The Colonel is level 4. Rest first, and <command>consider</> him before you begin.
      - keywords: [step]
        text: Among the initials someone has carved, LEFT ARM STICKS. Someone else has added, NOT NOW.
    mobs: [corporal]

  - id: hall
    name: The Drill Hall
    description: >-
      The hall was built for two hundred men and is given over to one machine,
      which has scored the floor in long, confident arcs. Honours boards cover
      the walls, in splinters up to the height of its reach. A last
      sign hangs by the door east.
    flags: [lit, no_mob]
    details:
      - keywords: [sign]
        text: |
          <bold>PASSING OUT</>
          Whoever has beaten the Colonel is trained, and no longer our fault.
          Spend your gold in the shops north of the square: <command>list</>, <command>buy</>, <command>sell</>.
          Beyond them are the tinker's, where locks and powder are taught, and then
          the gate and the marsh. <command>areas</> gives the way. For all else there is <command>help</>.
      - keywords: [boards, honours]
        text: The names are in gold leaf. The same dozen reappear a year later on the stones in the churchyard.
    mobs: [colonel]

mobs:
  - id: sergeant
    name: Sergeant Mabb
    keywords: [sergeant, mabb, trainer, teacher]
    line: Sergeant Mabb is here, ready to make something of anyone.
    description: She has trained wizards, curates and pickpockets, and finds that they all respond to shouting.
    level: 30
    sex: female
    flags: [sentinel, protected, teacher, trainer]
    chatter:
      - $n says 'I have seen worse. I was ill at the time.'
      - $n moves a pen a quarter of an inch, and it stays there.

  - id: sutler
    name: the sutler
    line: The sutler leans on her barrow, stirring it.
    description: She follows the regiment wherever it goes, and has been in this alley for nineteen years.
    level: 30
    sex: female
    flags: [sentinel]
    chatter:
      - $n says 'Goats, crabs, clockwork, it is all one. They all eat mash.'
    shop:
      sells: [mash]
      sell_percent: 100

  - id: goat
    name: a regimental goat
    line: A regimental goat is eating its own commission.
    description: It holds the rank of ensign, and will follow anyone who has once got the better of it.
    level: 1
    hp: 2d3+18
    damage: 1d2
    race: goat
    flags: [sentinel]
    attack: {noun: butt, harm: bash}
    skills: [kick]
    recruit_chance: 100

  - id: orderly
    name: a clockwork orderly
    line: A clockwork orderly is rolling a bandage, and unrolling it.
    description: In a fight it dresses whoever on its side is worst hurt. At present its side is itself.
    level: 2
    damage: 1d3
    hp: 2d4+30
    race: clockwork
    flags: [sentinel]
    attack: {noun: splint, harm: bash}
    skills: [cure light]
    recruit_chance: 75

  - id: figure
    name: a wind-up sparring figure
    keywords: [figure, sparring, wind-up]
    line: A wind-up sparring figure is marching in a small circle.
    description: It is made of deal and stuffed ticking, with a painted scowl and a slot in the back for prize money.
    level: 1
    hp: 2d3+18
    damage: 1d2
    race: clockwork
    flags: [sentinel]
    attack: {noun: swipe, harm: bash}

  - id: drummer
    name: a tin drummer
    line: A tin drummer is beating a time that nothing else keeps.
    description: Its drum was taken away after complaints, and it now uses its own stomach.
    level: 1
    race: clockwork
    flags: [sentinel]
    attack: {noun: drumstick, harm: bash}
    wears: [drum-belt]

  - id: boxer
    name: a clockwork boxer
    line: A clockwork boxer bobs on its spring.
    description: It leads with the left, follows with the right, and pauses while the cam comes round.
    level: 2
    race: clockwork
    flags: [sentinel]
    attack: {noun: jab, harm: bash}
    skills: [jab]
    recruit_chance: 60

  - id: fencer
    name: a wicker fencer
    line: A wicker fencer salutes the empty air.
    description: Most thrusts go straight through it, which it has been built to count as a parry.
    level: 2
    race: clockwork
    flags: [sentinel]
    vulnerable: fire
    wears: [foil, fencing-sleeves]

  - id: oddment
    name: a limping oddment
    line: A limping oddment is going through the heaps for a better leg.
    description: It has a drummer's body, a boxer's arm and, for a head, a knee.
    level: 1
    race: clockwork
    flags: [sentinel]
    attack: {noun: flail, harm: bash}

  - id: musketeer
    name: a lead musketeer
    line: A lead musketeer is going through the motions of loading.
    description: It knows all forty-two movements but is not trusted with powder, so it finishes by using the butt.
    level: 3
    race: clockwork
    flags: [sentinel]
    attack: {noun: clout, harm: bash}
    wears: [watch-coat]

  - id: moth
    name: a blanket moth
    line: A blanket moth blunders round the lamp.
    description: Raised on army wool, it is the size of a hymn book and has a faint red stripe.
    level: 1
    flags: [sentinel]
    vulnerable: fire
    attack: {noun: buffet, harm: bash}
    status: flying
    skills: [faerie fire]
    recruit_chance: 75

  - id: crab
    name: a sand crab
    line: A sand crab is rolling a spent ball towards its burrow.
    description: It lives directly in front of the target and has never had a moment's anxiety.
    level: 2
    flags: [sentinel]
    attack: {noun: pinch, harm: slash}
    resists: pierce
    skills: [challenge, toughness]
    recruit_chance: 70

  - id: pigeon
    name: a retired carrier pigeon
    line: A retired carrier pigeon is inspecting the shirts from above.
    description: The message on its leg asks for reinforcements. It has been meaning to deliver it.
    level: 1
    race: bird
    flags: [stays_outdoors]
    attack: {noun: peck, harm: pierce}
    status: flying
    skills: [dodge]
    recruit_chance: 80

  - id: rat
    name: a biscuit rat
    line: A biscuit rat is resting its jaws.
    description: Its diet has left it with huge cheek muscles and very short teeth.
    level: 1
    hp: 2d4+22
    race: rat
    flags: [sentinel]
    attack: {noun: bite, harm: pierce}
    resists: poison
    skills: [venom bite]
    recruit_chance: 75

  - id: weevil
    name: a prize weevil
    line: A prize weevil has its snout deep in a sack.
    description: It is as big as a loaf, and is carried on the ration strength as fresh meat.
    level: 2
    hp: 2d4+24
    damage: 1d3
    flags: [sentinel]
    attack: {noun: bore, harm: pierce}

  - id: corporal
    name: the clockwork corporal
    line: The clockwork corporal stands here with a key round his neck.
    description: He was promoted for being the only figure that could stand still.
    level: 3
    sex: male
    race: clockwork
    flags: [sentinel]
    attack: {noun: salute, harm: bash}
    wears: [ammunition-boots]
    carries: [brass-key]

  - id: colonel
    name: the Colonel
    line: The Colonel towers here, seven feet of brass and horsehair, ticking.
    description: >-
      He was built to review parades when the real one had gout, and the
      substitution went unnoticed for six years. His whiskers are wound
      separately.
    level: 4
    sex: male
    race: clockwork
    flags: [sentinel]
    vulnerable: lightning
    wears: [sabre, medal]
    chatter:
      - $n works a small bellows and says 'Haw.'

items:
  - id: cap
    name: a forage cap
    line: A forage cap lies where it was thrown.
    description: It is kept up by the ears.
    kind: armour
    wear: head
    level: 1
    cost: 1
  - id: gaiters
    name: a pair of gaiters
    line: A pair of gaiters has been left in a knot.
    description: They have thirty-six buttons and thirty-four holes.
    kind: armour
    wear: legs
    level: 1
    cost: 1
  - id: locker
    name: a kit locker
    line: A kit locker is bolted to the floor.
    description: The lid is stencilled LID.
    flags: [fixed]
    container: {capacity: 50, lid: closed}
  - id: haversack
    name: a militia haversack
    keywords: [haversack, sack, bag]
    description: There is a loop inside for a field marshal's baton, which takes a sausage nicely.
    level: 1
    cost: 1
    container: 20
  - id: ration
    name: a ration of cheese
    description: It has a broad arrow on the rind, and is the property of the Crown until swallowed.
    cost: 1
    food: 6
  - id: mash
    name: a scoop of mash
    description: It is bran, peelings and a little machine oil, and keeps a recruit of any kind for a day.
    cost: 1
    weight: 0.2
    food: 2
  - id: bench
    name: a long bench
    line: A long bench stands as near the stove as it can without catching.
    description: Generations of malingerers have brought it to a deep shine.
    flags: [fixed]
    furniture: {seats: 8, heal_bonus: 25, mana_bonus: 25}
  - id: urn
    name: the tea urn
    line: The tea urn mutters in the corner.
    description: It has been topped up, but never emptied, since the regiment was raised.
    kind: fountain
    flags: [fixed]
    drink: tea
  - id: brass-key
    name: a brass key
    description: It fits the door of the drill hall, and the small of the Colonel's back.
    kind: key
  - id: tuck-box
    name: a tin tuck box
    keywords: [box, tuck, tin]
    description: It is marked PRIVATE, which was the owner's rank.
    level: 1
    cost: 1
    weight: 1
    container: {capacity: 3, lid: {state: locked, key: tuck-key}}
  - id: tuck-key
    name: a bent tin key
    description: It has been carried some way in a beak.
    kind: key
    cost: 1
  - id: drum-belt
    name: a pipeclayed belt
    description: It leaves a white line on everything that it touches.
    kind: armour
    wear: waist
    level: 1
  - id: pot-lid
    name: a copper pot lid
    keywords: [lid, pot, copper, shield]
    description: The mess has been asking after it.
    kind: armour
    wear: shield
    level: 1
  - id: drill-gloves
    name: a pair of drill gloves
    description: One is marked L and the other NOT L.
    kind: armour
    wear: hands
    level: 1
  - id: foil
    name: a buttonless foil
    keywords: [foil, sword, buttonless]
    description: The button came off some time ago. A form has been sent in.
    level: 2
    weapon: {class: sword, attack: {noun: thrust, harm: pierce}}
  - id: fencing-sleeves
    name: a pair of fencing sleeves
    description: They are padded with old attendance registers.
    kind: armour
    wear: arms
    level: 2
  - id: watch-coat
    name: a sentry's greatcoat
    keywords: [greatcoat, coat]
    description: The collar is stiff enough to sleep against.
    kind: armour
    wear: about
    level: 2
  - id: ammunition-boots
    name: a pair of hobnailed boots
    description: This is the regiment's only right boot, together with a left.
    kind: armour
    wear: feet
    level: 3
  - id: sabre
    name: the Colonel's sabre
    keywords: [sabre, sword, colonel]
    description: It was balanced by a watchmaker, and wants to come back to the salute.
    level: 4
    weapon: sword
    bonuses: {hitroll: 1}
  - id: medal
    name: the Attendance Medal
    description: The militia's highest honour is worn round the neck, on a ribbon of regimental grey.
    kind: jewellery
    wear: neck
    level: 3
    bonuses: {hp: 5}

quests:
  - id: weevils
    name: The Siege of the Biscuit Store
    from: sergeant
    offer: $n looks $N up and down. "Weevils in the biscuit store. Two of them, and I want it to be none."
    steps:
      - {reach: biscuit-store, hint: "Find the biscuit store, somewhere in the yard.", message: Something in the sacks stops chewing to listen.}
      - {defeat: weevil, count: 2}
    thanks: $n writes it up as a victory. "Draw your pay, and try not to look surprised."
    reward: {gold: 10, experience: 400, item: ration}

guide:
  name: Tuppence
  start: harbour:square
  max_level: 6
  greeting: >-
    A clockwork starling drops off the tide clock and takes hold of your collar.
    Her name is stamped on her leg, and nobody else can hear her.
  farewell: >-
    And that's the course. The sergeant's weevils are south of the drying green,
    and the Colonel, west of it, is the examination: have level 4 and a rest first. After him,
    '<command>areas</>'. When you're peckish, '<command>eat loaf</>' and '<command>drink waterskin</>'.
    I'm wanted on the clock at the ebb. You were not the worst. Mind the goat.
  remarks:
    unknown:
      - I know four hundred words, and that's not one.
      - Was that foreign? Most things here are a verb and then a noun.
      - No, you've lost me.
    refused:
      - Right idea.
      - Nearly.
      - That should have been lovely.
    early:
      - You've been reading ahead. I'll tick that one off, but we have left something out.
      - Out of order, but it counts. Now the one that you skipped.
    astray:
      - Scenic, but wrong.
      - I only mention it, but we're going away from it.
      - I'd have gone the other way, and I have a compass in me.
    lost:
      - Explore, then. I'll put my head under my wing. Type '<command>guide</>' when you want me.
    idle:
      - Take your time. I'm wound for eight days.
      - Are you thinking, or have you run down?
    losing:
      - This is going badly. '<command>flee</>', and again if it fails. It's no disgrace in this regiment.
    hurt:
      - You're leaking. '<command>rest</>' until the first number in your prompt comes back up, then '<command>stand</>'. '<command>sleep</>' is quicker, and so is the mess.
      - Sit down before you fall down. '<command>rest</>', and '<command>stand</>' when you're mended.
    died:
      - That was dying. At your size it costs nothing, but don't get a taste for it. '<command>rest</>' a little, then '<command>stand</>'.
    dismissed:
      - Suit yourself. I shall be on the clock, not watching.
    back:
      - There you are. Where had we got to?
  slips:
    - typed: [move, forward, left, right, back]
      say: Just the direction, by itself. '<command>north</>', '<command>south</>', '<command>east</>' or '<command>west</>', or only the first letter.
    - typed: [hello, hi, hey, thanks]
      say: Charmed. To be heard by people, put '<command>say</>' in front. To hear me again, '<command>guide</>'.
    - typed: [tuppence, look tuppence, talk tuppence, tell tuppence, look starling, talk starling]
      say: Brass, mostly, and one real feather. I'm too close to look at and too busy to chat. '<command>guide</>' has me repeat myself.
    - typed: [kill tuppence, kill starling]
      say: It's been tried, by a better class of cat. '<command>guide off</>' is what you want.
    - typed: [skip, what, how, why]
      say: "'<command>guide</>' says the lesson again, '<command>guide next</>' passes over it, and '<command>guide off</>' gets rid of me."
  lessons:
    - id: walk
      room: arch
      say: >-
        New, are you? I'm paid to get you through your first quarter of an hour. You type, and things
        happen. If you've done this before, '<command>guide off</>'. If not, we'll start with legs.
      hint: Type '<command>west</>' from the square, and press Enter.
      optional: true
      praise: Both legs, first go.
    - id: look
      room: arch
      type: [look sign]
      optional: true
      say: >-
        Every room gives its name, what it's like, and its exits. Whatever it mentions may be worth a
        closer look. Try '<command>look sign</>'.
      hint: Type '<command>look sign</>'.
      praise: A reader! There's one in every room of the yard.
      slips:
        - {typed: [look], say: "That's looking in general. Now look in particular: '<command>look sign</>'."}
    - id: get
      room: slops
      carry: cap
      items: [cap]
      say: You came with a jerkin, a lantern, bread and water, but nobody fights bareheaded. We'll get you a cap.
      hint: Type '<command>get cap</>'.
      praise: Yours. '<command>inventory</>' lists what you carry.
      uses: [get, wear]
      slips:
        - {typed: [pick, grab, pickup], say: "Picking is for locks, here. For hats it's '<command>get cap</>'."}
    - id: wear
      wear: cap
      say: It does no good in your hand. '<command>wear cap</>', or '<command>wear all</>' when you've a heap of things.
      hint: Type '<command>wear cap</>'.
      gifts: [cap]
      praise: Very nearly a soldier. '<command>equipment</>' shows what you have on.
      uses: [wear, wield, hold]
      slips:
        - {typed: [put, equip, use, don], say: "The word is '<command>wear</>'. It does for anything but a weapon, which you '<command>wield</>'."}
    - id: consider
      room: parade
      type: [consider]
      uses: [consider]
      mob: figure
      say: Now for violence. Always ask first how it would go.
      hint: Type '<command>consider figure</>'.
      slips:
        - {typed: [kill], say: "That's doing. Asking is '<command>consider figure</>', and outside this yard it will save your life."}
    - id: fight
      room: parade
      defeat: figure
      mob: figure
      say: Odds you can live with. '<command>kill figure</>', once, and the fight goes on by itself.
      classes:
        Mage: You're no great hand with a stick, so while it lasts, '<command>cast magic</>' for a magic missile. Half of them will fizzle until you've practised.
        Cleric: While it lasts you can '<command>cast cause</>' to hurt it, or '<command>cast cure</>' to mend yourself.
        Thief: Or, being what you are, open with '<command>backstab figure</>'.
        Warrior: While it lasts, put in a '<command>kick</>'.
        Martial Artist: While it lasts, put in a '<command>jab</>' or a '<command>kick</>'.
      hint: Type '<command>kill figure</>'.
      praise: Down it goes!
      uses: [kill]
      slips:
        - {typed: [fight, punch, stab, strike], say: "That's the spirit. The word is '<command>kill figure</>'."}
        - {typed: [flee], say: "Also a skill, and the regiment's best. Go back when you're ready."}
    - id: loot
      room: parade
      type: [get corpse, sacrifice corpse]
      optional: true
      mob: figure
      say: "There's prize money in the back of it. '<command>get all corpse</>'."
      hint: Type '<command>get all corpse</>'. If there's none left, '<command>kill figure</>' makes another.
      praise: That's the whole of economics.
      slips:
        - {typed: [loot, search], say: "Coarse, but I follow you. It's '<command>get all corpse</>'."}
    - id: level
      room: parade
      level: 2
      mob: figure
      say: >-
        Each win is experience, and enough of that is a level. '<command>score</>' says how far you have to go.
        Keep at the figures until you reach level 2. I'll see that they don't run out.
      hint: "'<command>kill figure</>' until you reach level 2, and '<command>rest</>' if you're hurt."
      praise: Level 2! You're visibly larger. A level brings practices, and practices buy skills.
      uses: [kill]
    - id: practise
      room: office
      learn: slave_master
      say: The sergeant sells them. You want the one that makes a beaten creature join you.
      hint: Type '<command>practice</>' for the list, then '<command>practice slave master</>'. It takes one practice.
      classes:
        Mage: While we're there, two goes of '<command>practice magic missile</>' will stop the fizzling.
        Cleric: While we're there, '<command>practice cure light</>' and '<command>practice cause light</>'.
        Thief: While we're there, '<command>practice dodge</>' and '<command>practice backstab</>'.
        Warrior: While we're there, '<command>practice parry</>' and '<command>practice kick</>'.
        Martial Artist: While we're there, '<command>practice open hand</>' and '<command>practice jab</>'.
      praise: Once is enough for that one. Spend the rest on what you fight with, whenever you like.
      uses: [practice]
      slips:
        - {typed: [learn, study], say: "She only answers to '<command>practice slave master</>'."}
        - {typed: [train], say: "That's for muscles, and it eats practices. Keep one for '<command>practice slave master</>'."}
    - id: odds
      type: [odds]
      gifts: [{item: tuck-box, contains: [{item: mash, count: 3}]}]
      say: >-
        A recruit will want feeding, and I happen to have come by somebody's lunch. Locked, of course.
        Anything chancy, you can ask the odds of beforehand: '<command>odds smash box</>'.
      hint: Type '<command>odds smash box</>'.
      praise: So now you know. A thief with picks would ask '<command>odds pick box</>'.
      slips:
        - {typed: [open], say: "Locked, as I said. See what force would do: '<command>odds smash box</>'."}
    - id: lock
      open: tuck-box
      gifts: [{item: tuck-box, contains: [{item: mash, count: 3}]}, tuck-key]
      say: >-
        You may '<command>smash box</>' as often as you have the breath. Or, since I also came by the key,
        '<command>unlock box</>' and '<command>open box</>'. Doors are just the same.
      hint: Type '<command>unlock box</>', then '<command>open box</>'.
      praise: Open! '<command>get all box</>' for the mash.
      uses: [unlock, open, smash, pick, pry]
      slips:
        - {typed: [use], say: "You needn't name the key. '<command>unlock box</>'."}
    - id: capture
      room: mascots
      capture: goat
      mob: goat
      say: Now to find somebody to eat it. Beat a goat, and it's yours.
      hint: "'<command>consider goat</>' gives your chance of a capture. Then '<command>kill goat</>'."
      praise: An ensign! It outranks you, but it doesn't know that.
      uses: [kill]
      slips:
        - {typed: [capture, catch, tame, recruit, recruits], say: "There's no asking a goat. '<command>kill goat</>', and it comes round on your side."}
    - id: field
      field: goat
      say: A recruit rides with the baggage until you call it out. '<command>field goat</>'.
      hint: Type '<command>field goat</>'.
      praise: >-
        It will follow you and fight, once it has mended. '<command>recruits</>' says when it's hungry;
        then '<command>feed goat mash</>', or it deserts.
      uses: [field]
    - id: quest
      room: office
      type: [talk sergeant, talk mabb]
      say: Two of you is a unit, and a unit can be given work. The sergeant has some.
      hint: Type '<command>talk sergeant</>'.
      praise: That's a quest. '<command>journal</>' remembers it for you, and it will keep.
    - id: map
      type: [map]
      say: Three things for finding your way, and I'm done. First, '<command>map</>'.
      hint: Type '<command>map</>'.
      praise: That's how I see it all the time.
    - id: config
      type: [config]
      say: You can have that beside every room, and your looting done for you. '<command>config</>' lists such comforts.
      hint: Type '<command>config</>'.
      praise: "'<command>autoloot</>' and '<command>automap</>' are the ones that people miss. Type a name to turn it on."
    - id: areas
      type: [areas]
      say: And whenever you wonder where to go next, '<command>areas</>'.
      hint: Type '<command>areas</>'.
      praise: It goes up a long way, doesn't it?
    - id: guild
      guild: true
      say: Last, your own people, who will teach you from now on. '<command>run</>' takes many steps at once.
      hint: Go to your guild, east of the square.
      praise: Here you '<command>practice</>' and '<command>train</>' at each level. '<command>run yard</>' takes you back, and '<command>recall</>' to the square.
