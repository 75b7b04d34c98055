# yaml-language-server: $schema=help.schema.json
# Everyday commands that no larger topic explains.
helps:
  - topic: guide
    keywords: [lessons, tuppence, hint]
    text: |
      A new character is met by a guide, whom nobody else can hear. She sets one small task at a time, from walking to a first fight, lock and recruit. You may ignore her: every command works from the start.

        <command>guide</>        says the lesson again, with the way there, and replaces what you have lost
        <command>guide next</>   passes over it
        <command>guide off</>    stops the lessons
        <command>guide on</>     takes them up where you left off
    see_also: [start, areas]

  - topic: areas
    keywords: [world, zones]
    text: |
      <command>areas</> lists every area with the levels that it suits, stars those that suit you, and gives the way to them as steps to <command>run</>. <command>areas orchard</> gives the way to any one.

      An area is easiest by its entrance. Three roads hold the world together: the Turnpike, west from Slackwater's gate; the Corniche, above it; and the Skyway, above that. Each has a town, with a teacher, a healer and shops.
    see_also: [coach, run, map, experience]

  - topic: coach
    keywords: [coaches, fares, towns]
    text: |
      A coach stops in the main square of Slackwater, Long Tarry, Verge and Lull. Once you have stood at a stop, you can ride to it from any other: <command>coach verge</>. Your pets and recruits ride free.

      <command>coach</> alone lists your stops and their fares, and <command>run coach</> takes you to the nearest.
    see_also: [areas, recall, run]

  - topic: looking
    keywords: [look, examine, scan, where, weather]
    text: |
      Looking is free, and takes no time.

        <command>look</>             the room again
        <command>look sign</>        anything that the room mentions, or a thing or creature in it
        <command>look north</>       what lies that way
        <command>look in corpse</>   what something holds
        <command>examine chest</>    closely, inside and out; it may show a trap
        <command>scan</>             who is in the rooms around; <command>scan north</> for one way
        <command>where rat</>        where one is in this area; <command>where</> alone finds players
        <command>weather</>          the sky, if you can see it
    see_also: [targets, light, map]

  - topic: carrying
    keywords: [inventory, drop, put, give, sacrifice, containers]
    text: |
      You can carry only so many things, and so much weight. A bag counts as one thing.

        <command>inventory</>            what you carry; <command>i</> will do
        <command>get cap</>              pick it up; <command>drop cap</> puts it down
        <command>put loaf sack</>        stow it; <command>get loaf sack</> takes it out
        <command>give loaf Alda</>       hand it over; so does <command>give 5 gold Alda</>
        <command>sacrifice corpse</>     destroy something on the ground, and leave what it held
    see_also: [targets, equipment, shops]

  - topic: your character
    keywords: [score, affects, sheet]
    text: |
      <command>score</> shows your level, the experience that the next one needs, your attributes, your gold and your state. <command>affects</> lists the spells and ailments on you, and how long each will last.

      Hit points are your life. Mana pays for spells, and moves for walking and for most fighting skills. All three come back with rest.
    see_also: [experience, attributes, rest]

  - topic: devices
    keywords: [use, levers, enter, portals]
    text: |
      Some things have a use of their own, which their description hints at: <command>use lever</>, or <command>use key on clock</>. A portal is entered: <command>enter portal</>.

      Ordinary things have their own verbs. You <command>wear</> armour, <command>eat</> food, <command>quaff</> a potion and <command>unlock</> a door.
    see_also: [looking, magic items, doors]

  - topic: typing
    keywords: [commands, stop]
    text: |
      A command is a verb, and then what it acts on: <command>get cap</>. Most can be shortened, as <command>l</> is for <command>look</>. <command>commands</> lists all that you can type, and <command>help</> with any of them says more.

      Some commands leave you busy for a moment, and what you type meanwhile waits its turn. <command>stop</> drops what is waiting, and ends a run.
    see_also: [targets, alias]
