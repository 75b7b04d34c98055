# yaml-language-server: $schema=area.schema.json
# Four ships in line ahead, west to east, told as the fleet's log. The enemy lies south and the deeps north.
name: The Dry Fleet
credits: Fivefold
min_level: 176
max_level: 190
recall: skyway:square
reset_message: >-
  Eight bells pass down the line from ship to ship. A voice reports no change in the depth.

rooms:
  # The line.
  - id: buoy
    name: The Fairway Buoy
    description: >-
      From the log of the Blue Squadron, forty-first year of the present cruise. Wind light, sea
      absent. A stranger observed to come down the wire from the west and land beside the buoy,
      which lies on its side at the end of ninety fathoms of chain; stranger advised that the fleet
      bears east.
    terrain: desert
    flags: [lit, safe, no_mob]
    exits:
      west: skyway:east-stage
      east: ripples
    details:
      - keywords: [buoy, chain, notice]
        text: >-
          A paper is stuck to the buoy with a limpet. 'To the occupiers. The rent being unpaid and
          the demand answered with cannon, I have removed. THE SEA.'

  - id: ripples
    name: The Last Ripples
    description: >-
      The bottom here is ribbed sand, exactly as the water left it. Hands are forbidden to tread on
      the pattern, as it may be wanted again. Stepping stones laid east and west, and north to the
      pans.
    terrain: desert
    exits:
      east: wake
      north: pans
    mobs: [{mob: crab, count: 3}]

  - id: pans
    name: Four Thousand Tons of Salt
    description: >-
      Sent a party north of the stones for salt, in case we should run short. Glare very bad. Two
      men reported a sail, and one a public house; all three brought back south.
    terrain: desert
    mobs: [{mob: mirage, count: 3}]
    items: [salt]

  - id: wake
    name: The Wake
    description: >-
      By order, the wake is raked fresh each morning astern of the rearmost ship, and whitened with
      shell. It runs from the west, straight as a rule, to a rudder standing in the air to the east.
      It is agreed to be the finest in the service.
    terrain: desert
    exits:
      east: punctual
    mobs: [{mob: raker, count: 3}]

  - id: punctual
    name: Under the Frigate Punctual
    description: >-
      Thirty-two guns, upright on forty props. Her copper has been polished right down to the keel,
      a thing no other navy can say. Side ladder rigged for going up; the wake west, the next in
      line east.
    terrain: desert
    exits:
      up: p-deck
      east: interval
    mobs: [raker]

  - id: interval
    name: Two Cables' Interval
    description: >-
      Kept station. Have kept station fourteen thousand nine hundred and six days together, and been
      twice commended. Punctual bears west and Obdurate east, with a foul bottom of dead weed to the
      south.
    terrain: desert
    exits:
      east: obdurate
      south: weed
    mobs: [{mob: flier, count: 3}]

  - id: obdurate
    name: Under the Obdurate, Seventy-Four
    description: >-
      Her shadow is the only shade for some miles, and is issued by watches. Barnacles, finding no
      water, have let go and taken to walking about. A port stands open for going up, and the line
      continues east and west.
    terrain: desert
    exits:
      up: o-lower
      east: centre
    mobs: [{mob: barnacle, count: 3}]

  - id: centre
    name: The Centre of the Line
    description: >-
      Divine service held here, with the hymn for those in peril, some of the men weeping from envy.
      The ships lie east and west. North, the ground begins to shelve; south is the burying place,
      and beyond it the enemy.
    terrain: desert
    exits:
      east: clemency
      north: shelf
      south: graves
    mobs: [chaplain]
    items: [butt]

  - id: clemency
    name: Under the Hospital Ship Clemency
    description: >-
      Passed quietly, in stockinged feet. She is slung in cables between two rocks, and a party of
      volunteers pushes her all day so that she rolls. A cot is lowered for those going up; the flag
      is east and the centre west.
    terrain: desert
    exits:
      up: c-ward
      east: anchor

  - id: anchor
    name: The Best Bower
    description: >-
      Let go the anchor on the day, the ship being felt to drop. It fell eleven feet, and has held
      ever since. Sentries posted on it against dragging; Clemency to the west, the flagship east.
    terrain: desert
    exits:
      east: dominion
    mobs: [{mob: marine, count: 2}]

  - id: dominion
    name: Under the Flagship Dominion
    description: >-
      One hundred and ten guns, and from below about the size of a cathedral laid on its back. All
      her starboard ports are still run out and depressed, from when she fired on the water. Entry
      is up, by a stair; the anchor is west and the van east.
    terrain: desert
    exits:
      up: f-orlop
      east: van
    mobs: [marine]

  - id: van
    name: Ahead of the Fleet
    description: >-
      The leadsman walks out here at dawn, from the west, and drops his lead on the ground. Nothing
      further to report. There is a line along the edge of the sky that is only more sand, but it is
      looked at a good deal.
    terrain: desert
    mobs: [leadsman]

  - id: p-deck
    name: The Punctual's Waist
    description: >-
      Washed decks, dry. Exercised the hands at reefing, swimming and being sick. The ladder goes
      down and the shrouds up, and the captain, in his cabin to the north, is not to be told the
      date.
    terrain: inside
    flags: [lit]
    exits:
      up: p-top
      north: p-cabin
    mobs: [{mob: topman, count: 2}]

  - id: p-top
    name: The Punctual's Crosstrees
    description: >-
      Lookout hailed the deck at six bells with 'Land ho', and was reminded of the standing order.
      From here all four ships can be seen, every sail set and drawing, and the props bending with
      it. Sent him down.
    terrain: inside
    flags: [lit]
    mobs: [topman]

  - id: p-cabin
    name: The Chronometer Room
    description: >-
      Wound the three chronometers. They agree with each other, and no longer with the sun, which is
      coming up later than it should; the master has noted the sun as defective. Door to the south
      kept shut against sand.
    terrain: inside
    flags: [lit]
    mobs: [{mob: middy, count: 2}]
    items: [{item: sea-chest, contains: [glass, grog]}]

  - id: o-lower
    name: The Obdurate's Gun Deck
    description: >-
      Beat to quarters, as every forenoon. The guns have been run in and out until they have worn
      grooves, and one has worn through its breeching and is at large. Galley north, magazine south,
      ladders up and down.
    terrain: inside
    flags: [lit]
    exits:
      north: o-galley
      south:
        to: o-magazine
        door: {name: felt door, state: locked, key: copper-key, trap: {kind: explosion, level: 4}}
      up: o-deck
    mobs: [{mob: cannon, count: 2}]

  - id: o-galley
    name: The Galley
    description: >-
      Opened cask No. 9,114, beef, marked as containing sixty pieces; found to contain a horseshoe
      and some history. The cook continues to do wonders with lichen. Mess tables are south.
    terrain: inside
    flags: [lit]
    mobs: [{mob: weevil, count: 2}]
    items: [biscuit]

  - id: o-magazine
    name: The Driest Powder in the World
    description: >-
      Inspected the magazine in felt slippers. The gunner states that it has never been in such
      condition, and that a harsh word would do it. Withdrew north, speaking pleasantly.
    terrain: inside
    flags: [lit]
    items: [pistol, powder]

  - id: o-deck
    name: The Obdurate's Upper Deck
    description: >-
      Punished J. Harkaway, seaman, for saying 'aground'. The correct term is 'awaiting water'.
      Boats are stowed to the north and the schoolroom is south; the hatch leads down.
    terrain: inside
    flags: [lit]
    exits:
      north: o-boats
      south: o-school
    mobs: [{mob: bosun, count: 2}]

  - id: o-boats
    name: The Boat Tier
    description: >-
      Launch, barge and cutter have been filled with earth and put down to beans. The jolly boat is
      marigolds, which is irregular, and the captain has been seen to go the long way round to avoid
      having to notice. Gangway south.
    terrain: inside
    flags: [lit]
    mobs: [weevil]

  - id: o-school
    name: The Schoolroom
    description: >-
      Examined the young gentlemen, the youngest now fifty-two, there having been no vacancies. The
      children born since were asked to draw a wave, and their attempts are pinned up. Dismissed
      them north.
    terrain: inside
    flags: [lit]
    mobs: [boy, middy]
    details:
      - keywords: [drawings, attempts, wave]
        text: >-
          Most have drawn a man waving. One has drawn a hill, with an arrow, and written IT MOVES?

  - id: c-ward
    name: The Rolling Ward
    description: >-
      Nineteen on the sick list, all the same complaint. They lie with shells tied over their ears,
      and an orderly goes between the cots with a wet rag and a little tar. The surgeon is north;
      air may be taken up on deck, and visitors go down.
    terrain: inside
    flags: [lit]
    heal_bonus: 50
    exits:
      north: c-surgery
      up: c-deck

  - id: c-surgery
    name: The Surgeon's Cabin
    description: >-
      Opened Wm. Teal, quartermaster, who died on Sunday of nothing. Found the heart to have a
      tidemark. Closed him, and sat for some time before going south to the others.
    terrain: inside
    flags: [lit]
    mobs: [surgeon]

  - id: c-deck
    name: The Clemency's Rail
    description: >-
      In the late stage they see green water all round, and step over the side to swim. It is a drop
      of fifty feet. Nettings rigged, but those who went before come back at dusk and call to the
      rest that it is lovely; all patients to be got down by then.
    terrain: inside
    flags: [lit]
    mobs: [{mob: calenture, count: 3}]

  - id: f-orlop
    name: The Dominion's Orlop
    description: >-
      Pumped ship, one hour; raised a quantity of dust and a lizard. It is very dark, and the
      timbers have shrunk so that thin blades of day stand between them. Bread room north, purser
      south, ladders up and down.
    terrain: inside
    flags: [lit]
    exits:
      north: f-bread
      south: f-purser
      up: f-guns
    mobs: [marine]

  - id: f-bread
    name: The Bread Room
    description: >-
      Surveyed the bread, and condemned it. The bread appealed. Retired south with the loss of one
      lantern.
    terrain: inside
    flags: [lit]
    mobs: [weevil]
    items: [biscuit]

  - id: f-purser
    name: The Purser's Office
    description: >-
      Accounts made up to date, and perfect but for one item, carried forward every quarter for
      forty-one years. It is a penny. The purser asks that people going north should not keep
      bringing it up.
    terrain: inside
    flags: [lit]
    mobs: [{mob: purser, count: 2}]
    details:
      - keywords: [accounts, item, penny]
        text: >-
          'To the Sea, for use of same, one tide: 1d. DISALLOWED by the Admiral, who rules it.'

  - id: f-guns
    name: The Middle Gun Deck
    description: >-
      These are the guns that did it. Nobody has been ordered to clean them and nobody has, and the
      crews take their meals facing the other way. Wardroom north, the head east, ladders up and
      down.
    terrain: inside
    flags: [lit]
    exits:
      north: f-wardroom
      east: f-head
      up: f-quarter
    mobs: [cannon, lieutenant]

  - id: f-wardroom
    name: The Wardroom
    description: >-
      The officers dined, with fiddles on the table to keep the plates from sliding. Toast, 'Absent
      friends', drunk as usual with all eyes on the window. Broke up early and went south to their
      duties.
    terrain: inside
    flags: [lit]
    mobs: [{mob: lieutenant, count: 2}]

  - id: f-head
    name: The Beakhead
    description: >-
      The figurehead is a lady with a trident and her foot on a dolphin. Carpenter reports that she
      has taken the foot off. He has been told to put it back, and has come in west without doing
      so.
    terrain: inside
    flags: [lit]
    mobs: [{mob: figurehead, count: 2}]

  - id: f-quarter
    name: The Quarterdeck
    description: >-
      Two men at the wheel. Course east by north, and very well held. The Admiral remains in the
      great cabin, to the west; signals are made from up aloft, and all others keep down.
    terrain: inside
    flags: [lit]
    exits:
      west: {to: f-cabin, door: {name: gilded door}}
      up: f-top
    mobs: [{mob: captain, count: 2}]

  - id: f-top
    name: The Flag Locker
    description: >-
      The same hoist has flown since the day, renewed as it bleaches. It is addressed to the horizon
      and reads RETURN TO YOUR STATION. The yeoman has another made up ready, only five flags, which
      he puts behind his back until you go down.
    terrain: inside
    flags: [lit]
    mobs: [topman]
    details:
      - keywords: [hoist, flags, five]
        text: S, O, R, R, Y.

  - id: f-cabin
    name: The Admiral's Day Cabin
    description: >-
      The following in the Admiral's own hand. 'I was told by my King that I ruled the waves, and I
      do not see how I could have paid rent for them.' The door is east; the carpet is worn in a
      track that ends at the north <bold>panelling</>.
    terrain: inside
    flags: [lit]
    exits:
      north: {to: f-gallery, door: {name: panel, keywords: [panel, panelling], flags: [secret]}}
    mobs: [admiral]
    details:
      - keywords: [panelling, panel]
        text: One panel on the north side has been opened so often that the gilt is gone.

  - id: f-gallery
    name: The Quarter Gallery
    description: >-
      Not entered in the log. A hip bath, with an inch of salted water in it and a boat made of a
      walnut shell. The way back is south.
    terrain: inside
    flags: [lit]
    items: [boat-cloak]

  # Towards the enemy.
  - id: weed
    name: The Kelp Hay
    description: >-
      Weed that stood a hundred feet tall lies all one way, like a field after rain, and goes off
      underfoot in pops. Foraging parties to keep together. Course north for the line, south for the
      whale.
    terrain: desert
    exits:
      south: whale
    mobs: [flier, conger]

  - id: whale
    name: The Whale's Head
    description: >-
      She kept the fleet company for three days before, and would not go when the water did, having
      a calf under the flagship's stern. The men carried buckets for a week. Entered by the jaw,
      from the north, and proceeded east.
    terrain: desert
    exits:
      east: ribs
    mobs: [{mob: conger, count: 2}]

  - id: ribs
    name: The Whale's Nave
    description: >-
      Ninety feet of white arches, with the wind making a low note through them. Hats are taken off
      here without any order. Out by the west or the east.
    terrain: desert
    exits:
      east: range
    items: [ambergris]

  - id: range
    name: Extreme Range
    description: >-
      A ridge of round shot lies across the plain, ours and theirs together, where both fall short.
      It is collected on Saturdays under a flag of truce and shared out. The whale is west, our
      graves north, the enemy south.
    terrain: desert
    exits:
      south: enemy
      north: graves
    mobs: [cannon]

  - id: graves
    name: The Burying Ground
    description: >-
      Committed to the deep this day one more, sewn in his hammock with a shot at his feet. They are
      laid on top of the sand in rows, since this is the deep, and the service does not provide for
      digging. The line is north and the range south.
    terrain: desert
    mobs: [calenture]

  - id: enemy
    name: Under the Belle Excuse
    description: >-
      Closed with the enemy on foot, to borrow an onion. She is an eighty, and lies over on her
      bilge with washing out. Her people came down in the same minute as ourselves and had done
      nothing at all; it is awkward, and one goes up or back north without referring to it.
    terrain: desert
    exits:
      up: e-deck
    mobs: [{mob: corsair, count: 2}]

  - id: e-deck
    name: The Enemy's Deck
    description: >-
      Everything slopes, and they have let it. Vines are trained up the mizzen and a game of bowls
      is in progress, always to the same corner. They will fight if it is wanted. Their commodore is
      east, and the side is down.
    terrain: desert
    exits:
      east: e-cabin
    mobs: [corsair]

  - id: e-cabin
    name: The Commodore's Terrace
    description: >-
      The stern windows have been knocked out to make a veranda. The commodore asked whether our
      Admiral had thought any more about it, and on being told not, shrugged and cut the melon. Took
      leave to the west.
    terrain: desert
    mobs: [commodore]

  # The deeps.
  - id: shelf
    name: The Edge of Soundings
    description: >-
      Surveyed north from the centre. Beyond this the chart has only a picture of a fish, and the
      ground goes over like the lip of a basin. Marked the way south with oars.
    terrain: desert
    exits:
      north: slope
    mobs: [crab]

  - id: slope
    name: The Long Slope
    description: >-
      Every runnel and dragged stone points the same way, down, showing how she went. She appears to
      have stopped once and turned round. The shelf is south.
    terrain: desert
    exits:
      down: coral
    mobs: [conger]

  - id: coral
    name: The Bone Garden
    description: >-
      Coral, acres of it, white and sharp, in the shapes of antlers, brains and ladies' fans. It
      rings when the sun comes off it. An old wreck lies east; ways lead up, and down a cleft.
    terrain: desert
    exits:
      east: wreck
      down: trench
    mobs: [angler]

  - id: wreck
    name: A Ship That Sank Properly
    description: >-
      A merchantman, lost with all hands two centuries back. Her people had got used to the quiet
      and resent being uncovered. Our men, who would give a year's pay to be sunk, were uncivil, and
      had to be marched west.
    terrain: desert
    mobs: [{mob: drowned, count: 3}]
    items: [{item: strongbox, contains: [pearl, doubloons]}]

  - id: trench
    name: The Cleft
    description: >-
      Descended four hours by rope. The sky a thread. The walls are cool, and the mate put his
      tongue to one and would not say anything, and then said 'Damp.' Rope left hanging for going
      up; pressed on north.
    terrain: cave
    exits:
      north: lamps
    mobs: [angler]

  - id: lamps
    name: The Street of Lamps
    description: >-
      Small lights ahead, swaying, very homely, like a village seen from the roads. Do not go
      towards them. Repeat for the benefit of any who come after, north or south: each has a mouth
      under it.
    terrain: cave
    exits:
      north: nurse
    mobs: [angler]

  - id: nurse
    name: The Nurse's Chamber
    description: >-
      Found the passage stopped by what we took for cables. They are wound round and round the mouth
      of a cave to the east, and have been holding something in out of the sun for a very long time.
      Five of us returned south.
    terrain: cave
    exits:
      east: pool
    mobs: [kraken]

  - id: pool
    name: The Rock Pool
    description: >-
      It is about four feet across. In it is one small wave, which was playing down here when its
      mother left, and it runs to whichever side you stand on. Nobody who has been here has been
      able to write it up; the way out is west.
    terrain: cave
    flags: [lit, safe, no_mob]
    mobs: [wavelet]

mobs:
  - id: chaplain
    name: the chaplain
    line: The chaplain is looking for a text with no water in it.
    description: He has preached on the parting of the waves only once.
    level: 185
    flags: [sentinel, protected]
    sex: male

  - id: leadsman
    name: the leadsman
    line: The leadsman coils his line for another cast.
    description: He arms the lead with fresh tallow every time. It would be easy not to.
    level: 185
    flags: [sentinel, protected]
    sex: male
    chatter:
      - $n sings out 'By the mark, nothing!'

  - id: boy
    name: the ship's boy
    line: The ship's boy, a man of forty, is tying a perfect bowline.
    description: >-
      He was born on the gun deck the spring after. He can hand, reef and steer, and has never been
      wet.
    level: 176
    flags: [sentinel, protected]
    sex: male

  - id: surgeon
    name: the surgeon
    line: The surgeon is measuring out brine with a dropper.
    description: She can mend anything that is actually the matter.
    level: 200
    flags: [sentinel, protected, healer]
    sex: female

  - id: commodore
    name: Commodore Delahaye
    line: Commodore Delahaye offers you the better chair.
    description: >-
      He has tried to pay it himself, many times. It has to come from the party who refused.
    level: 195
    flags: [sentinel, protected]
    sex: male

  - id: wavelet
    name: a very small wave
    line: A very small wave runs up to your boots, and back, and up again.
    description: It is nine inches high and has a curl of white on top.
    level: 1
    flags: [sentinel, protected]
    chatter:
      - $n breaks, and pulls itself together.
    script: |
      def on_speech(me, who, words):
          if who.is_player:
              emote("says 'Hush', which is the only word that it knows.")

  - id: crab
    name: a dust crab
    line: A dust crab sidles up, creaking.
    description: It keeps one drop under its shell and would kill for another.
    level: 176
    flags: [sentinel]
    attack: {noun: pinch, harm: slash}
    resists: slash
    recruit_chance: 30

  - id: mirage
    name: a mirage
    line: A mirage shimmers, with gulls.
    description: It is a harbour, and someone you know is on the quay.
    level: 177
    flags: [sentinel]
    attack: {noun: longing, harm: mental}
    resists: pierce
    skills: [colour spray]

  - id: raker
    name: a wake-raker
    line: A wake-raker has seen where you are putting your feet.
    description: Forty years of foam have given him the eye of an artist, and the temper.
    level: 178
    flags: [sentinel]
    attack: {noun: rake, harm: pierce}
    sex: male
    skills: [trip]
    carries: [ducks]

  - id: flier
    name: a flying fish
    line: A flying fish flaps by, and perches.
    description: Its family had always kept up the other accomplishment, just in case.
    level: 179
    flags: [sentinel]
    attack: {noun: slap, harm: bash}
    status: flying
    skills: [dodge]
    recruit_chance: 30

  - id: topman
    name: a grey topman
    line: A grey topman slides down a backstay to see you off.
    description: His pigtail reaches his heels, and he has been known to reef with it.
    level: 180
    flags: [sentinel]
    sex: male
    skills: [dodge, kick]
    wears: [spike]

  - id: barnacle
    name: a walking barnacle
    line: A walking barnacle is looking for something to stick to.
    description: It has stood on its head since infancy and sees no reason to stop.
    level: 180
    flags: [sentinel]
    attack: {noun: scrape, harm: slash}
    resists: bash
    carries: [buckler]

  - id: middy
    name: an elderly midshipman
    line: An elderly midshipman draws his little dirk.
    description: His wrists have come a long way out of his jacket. He is thought promising.
    level: 181
    flags: [sentinel]
    sex: male
    skills: [parry]
    carries: [sextant]

  - id: weevil
    name: the greater weevil
    line: The greater weevil shoulders out of a biscuit.
    description: It is on the ship's books as able.
    level: 182
    flags: [sentinel]
    attack: {noun: snout, harm: pierce}
    recruit_chance: 25
    skills: [bash]

  - id: cannon
    name: a loose cannon
    line: A loose cannon rumbles round to face you.
    description: With no roll to blame, it has had to admit that it enjoys this.
    level: 183
    flags: [sentinel]
    attack: {noun: recoil, harm: bash}
    immune: poison
    skills: [charge]

  - id: bosun
    name: a boatswain's mate
    line: A boatswain's mate slaps a rope's end into his palm.
    description: He can be heard aboard the enemy, who sometimes obey.
    level: 183
    flags: [sentinel]
    sex: male
    skills: [bash]
    carries: [copper-key, fists]

  - id: conger
    name: a sand conger
    line: A sand conger pours out of a hole.
    description: It has learned to swim in what there is.
    level: 184
    flags: [sentinel]
    attack: {noun: bite, harm: pierce}
    skills: [second attack]

  - id: calenture
    name: a calenture
    line: A calenture treads air at the height of the old surface.
    description: Its hair floats. It holds out a hand, laughing.
    level: 184
    flags: [sentinel, undead]
    attack: {noun: beckoning, harm: mental}
    status: flying
    behaviours: [cast_ghost]

  - id: corsair
    name: an enemy seaman
    line: An enemy seaman puts down his glass with a sigh.
    description: He is married to the sister of the Obdurate's cook, but war is war.
    level: 185
    flags: [sentinel]
    sex: male
    skills: [parry, disarm]
    carries: [sash]

  - id: marine
    name: a salted marine
    line: A salted marine comes to the present, shedding crystals.
    description: He may have died some years ago. It has not affected his drill.
    level: 185
    flags: [sentinel]
    attack: {noun: bayonet, harm: pierce}
    sex: male
    resists: poison
    carries: [stock]

  - id: purser
    name: a purser's clerk
    line: A purser's clerk is weighing you, at fourteen ounces to the pound.
    description: He has sold the same candle to three generations.
    level: 186
    flags: [sentinel]
    sex: male
    skills: [weaken]

  - id: drowned
    name: a drowned merchant
    line: A drowned merchant shades his sockets from the glare.
    description: He has dried out very badly.
    level: 186
    flags: [sentinel, undead]
    attack: {noun: clutch, harm: drowning}
    behaviours: [cast_undead]

  - id: lieutenant
    name: a passed-over lieutenant
    line: A passed-over lieutenant asks if you have come about a vacancy.
    description: He drinks nightly to a bloody war and a rainy season.
    level: 187
    flags: [sentinel]
    sex: male
    skills: [parry, second attack]

  - id: figurehead
    name: a gilt triton
    line: A gilt triton wrenches itself off the trailboards.
    description: It has split along the grain from blowing a dry shell.
    level: 187
    flags: [sentinel]
    attack: {noun: conch, harm: sound}
    vulnerable: fire
    carries: [conch]

  - id: angler
    name: a lamp-fish
    line: A lamp-fish dangles a cosy light.
    description: It walks on its elbows now, and is otherwise all door.
    level: 188
    flags: [sentinel]
    attack: {noun: gulp, harm: pierce}
    status: dark_vision
    skills: [blindness]
    carries: [lure]

  - id: captain
    name: a post captain
    line: A post captain paces the weather side, twelve steps and turn.
    description: He has known for forty-one years what somebody ought to say to the Admiral.
    level: 189
    flags: [sentinel]
    sex: male
    skills: [parry, disarm, third attack]
    carries: [hat]

  - id: admiral
    name: Admiral Lord Overbear
    line: Admiral Lord Overbear stands at the stern windows with his right fist shut.
    description: >-
      He is ninety, and straight as a prop. The hand has not been opened since the day, and the
      nails have been cut where they came through.
    level: 190
    flags: [sentinel]
    sex: male
    challenge: 192
    skills: [parry, third attack, war cry]
    wears: [sword, coat]
    carries: [penny]
    script: |
      def on_fight(me, foe):
          if me.health < 50 and not recall("fired"):
              remember("fired", True)
              say("Starboard battery!")
              echo("For the first time in his life, nothing happens.")

      def on_death(me, killer):
          echo("His hand comes open. He had had it ready the whole time.")

  - id: kraken
    name: the Nurse
    line: The Nurse unwinds one cracked arm from the cave mouth.
    description: >-
      She is a kraken, and was told to mind the baby for a minute. She has given it all her own wet.
    level: 190
    flags: [sentinel]
    attack: {noun: arm, harm: bash}
    sex: female
    challenge: 192
    vulnerable: fire
    skills: [crush, second attack]
    carries: [beak, shell]

items:
  - id: butt
    name: the scuttlebutt
    line: The scuttlebutt stands under guard.
    description: It is filled with dew, wrung from the topsails.
    flags: [fixed]
    kind: fountain
  - id: sea-chest
    name: a sea chest
    line: A sea chest is lashed down against heavy weather.
    description: The lashings are renewed monthly.
    flags: [fixed]
    container: {capacity: 40, lid: locked}
  - id: strongbox
    name: a crusted strongbox
    line: A crusted strongbox has fallen through the wreck's side.
    description: Something electrical has been living in the keyhole.
    flags: [fixed]
    container: {capacity: 40, lid: {state: locked, trap: {kind: shock, level: 5}}}
  - id: biscuit
    name: a ship's biscuit
    description: Weevils, crabs and flying fish think the world of it.
    food: 24
    cost: 5
  - id: copper-key
    name: a copper magazine key
    description: It cannot strike a spark.
    kind: key
  - id: penny
    name: the Admiral's penny
    description: The king's head has been worn off by one thumb.
    kind: other
    cost: 1
    keywords: [penny]
  - id: shell
    name: a wet shell
    description: Put it to your ear. It is not a trick of the blood, this time.
    kind: other
    cost: 0
  - id: doubloons
    name: a lump of doubloons
    description: They have grown together like a cauliflower.
    level: 90
    kind: treasure
  - id: salt
    name: a pinch of the old sea
    description: It is all there but the water. Something rich and oily might wake it.
    level: 40
    kind: treasure
  - id: ambergris
    name: a knob of ambergris
    description: It smells of low tide and ballrooms, and wants only salt.
    level: 40
    kind: treasure
  - id: balm
    name: a draught of sea change
    description: Nothing of you but is the better for it.
    level: 184
    kind: potion
    magic: {spells: [restoration, sanctuary]}
  - id: powder
    name: a keg of very dry powder
    description: Try not to think about it loudly.
    level: 180
    explosive: {use: bomb, trigger: timed}
  - id: grog
    name: a tot of unwatered grog
    description: There has been nothing to cut it with.
    level: 178
    kind: potion
    magic: {spells: [heal, frenzy]}
  - id: ducks
    name: a pair of white ducks
    description: They are wide at the ankle, for rolling up when the time comes.
    level: 178
    kind: armour
    wear: legs
    bonuses: {hp: 70, moves: 50}
  - id: spike
    name: a marlinspike
    description: It has been worn as thin as a knitting needle.
    level: 180
    weapon: dagger
    keywords: [marlinspike, dagger]
    bonuses: {hitroll: 7}
  - id: buckler
    name: a barnacle plate
    description: Getting it off the arm again is the difficulty.
    level: 180
    kind: armour
    wear: shield
    bonuses: {hp: 75}
  - id: sextant
    name: a midshipman's sextant
    description: It has given the same answer every noon, and is very sure of it.
    level: 181
    kind: treasure
    wear: hold
    bonuses: {mana: 90, intelligence: 1}
  - id: glass
    name: a half-hour sandglass
    description: They have never been short of refills.
    level: 181
    kind: jewellery
    wear: float
    bonuses: {mana: 70, saves: 3}
  - id: fists
    name: a pair of tarred serving-mitts
    description: HOLD is worked on one and FAST on the other.
    level: 183
    kind: armour
    wear: hands
    bonuses: {hitroll: 6, damroll: 8}
  - id: pistol
    name: a sea-service pistol
    description: The belt hook is for boarding, should anything come alongside.
    level: 184
    gun: {calibre: ball, reliability: 6}
  - id: sash
    name: a foreign sash
    description: It allows for lunch.
    level: 185
    kind: armour
    wear: waist
    bonuses: {hp: 70, dexterity: 1}
  - id: stock
    name: a marine's leather stock
    description: With this on it is impossible to look down and see the sand.
    level: 185
    kind: jewellery
    wear: neck
    bonuses: {hp: 70, saves: 3}
  - id: conch
    name: a triton's armlet
    description: Gilt scales go round it, a little lifted by the heat.
    level: 187
    kind: armour
    wear: arms
    bonuses: {hp: 60, strength: 2}
  - id: pearl
    name: a black pearl ring
    description: It began as an irritation, like most of the crew.
    level: 186
    kind: jewellery
    wear: finger
    bonuses: {mana: 90, saves: 2}
  - id: lure
    name: a lamp-fish's lure
    description: It makes even you want to come closer.
    level: 188
    bonuses: {mana: 70}
    light: -1
  - id: hat
    name: a fore-and-aft hat
    description: It is shaped to throw off spray.
    level: 189
    kind: armour
    wear: head
    bonuses: {hp: 80, wisdom: 1}
  - id: boat-cloak
    name: an unworn boat cloak
    description: It has been brushed every night.
    level: 188
    kind: armour
    wear: about
    bonuses: {hp: 85}
    resists: drowning
  - id: sword
    name: the Sword of the Narrow Seas
    description: It was presented for ruling them.
    level: 190
    bonuses: {hitroll: 9, damroll: 11}
    weapon: {class: sword, flags: [sharp]}
  - id: coat
    name: a full-dress admiral's coat
    description: There is so much bullion on it that it cannot bend, or be got to.
    level: 190
    kind: armour
    wear: body
    bonuses: {hp: 135}
  - id: beak
    name: the Nurse's beak
    description: It was never once used in anger, until you came.
    level: 190
    bonuses: {hitroll: 10, damroll: 10}
    weapon: {class: dagger, flags: [sharp]}
  - id: bowline
    name: a perfect bowline
    description: It will not slip, and he hopes that it may get wet some day.
    level: 185
    kind: armour
    wear: wrist
    bonuses: {hitroll: 5, damroll: 5}
  - id: lead
    name: the deep-sea lead
    description: There is a smear of damp sand on the tallow.
    level: 190
    weapon: flail
    keywords: [deep-sea, lead, flail]
    bonuses: {hitroll: 8, damroll: 10}

quests:
  - id: wave
    name: What It Was Like
    from: boy
    min_level: 184
    offer: >-
      $n pulls the knot out and starts again. "They all try to tell me. Like a field, they say, but
      getting up. Like breathing. Then they have to go and lie down. The mate says there is a bit of
      it left, at the bottom of the cleft, and I am not allowed. I only want to know what noise it
      made."
    steps:
      - reach: pool
        hint: Go north from the Centre of the Line, and down to the very bottom.
      - talk: wavelet
        message: $n pushes a ribbon of weed towards you, and waits to see if you will throw it.
      - fetch: shell
        hint: The Nurse keeps a shell that still has the sound in it.
    thanks: >-
      $n holds the shell to his ear for a long time. His knees bend a little, and straighten, and
      bend: he is standing as if the deck moved. "Oh," he says. "That is what it is all for."
    reward: {gold: 3000, experience: 32000, item: bowline}

  - id: arrears
    name: Arrears
    from: leadsman
    min_level: 186
    offer: >-
      $n speaks without moving his lips. "Slackwater pays it. A penny a tide, and they a fishing
      village. He has it on him; I was at the wheel, I saw him take it out. And then he saw us all
      looking. Ask the enemy how it is to be done, and then do it, for none of us can lift a hand to
      him."
    steps:
      - talk: commodore
        hint: Call on the enemy's commodore, south of the Centre of the Line.
        message: >-
          $n spreads his hands. "It must be that penny, and no other. She is not mercenary, you
          understand. She is hurt."
      - defeat: admiral
        hint: The Admiral is west of the flagship's quarterdeck.
      - fetch: penny
    thanks: >-
      $n lays the penny on the sand, and heaves the lead. He looks at the tallow, and smells it. "It
      will take her years," he says, "and she will want coaxing from the moon. But that is damp." He
      fills his chest. "By the mark, DAMP!" Down the line, the cheering begins.
    reward: {gold: 3200, experience: 35000, item: lead}

recipes:
  - {kind: easy, giver: salt, receiver: ambergris, results: [balm]}
