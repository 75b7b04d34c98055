# yaml-language-server: $schema=help.schema.json
helps:
  - topic: events
    keywords: [invasions, invaders, bounty]
    text: |
      Now and then an area is invaded, and the Crier tells everyone. <command>events</> shows who is invading, where they were seen, how many are left, the time left and your share. <command>events off</> silences the Crier, and <command>history events</> repeats the news.

      <command>look</> tells you when there are invaders in the room, and <command>kill invader</> attacks one. A capture counts as a defeat. Defeat them all, or enough of them by the time that is allowed, and a bounty is paid for each. With too few, nothing is paid. Survivors leave.

      An invader's bounty is divided by the damage done to it. Your recruits' and pets' damage counts as yours, and each blow is shared evenly among the players of your group who are there, so a healer earns too. You keep your share if you die or quit: it is paid when you are next in the game.
    see_also: [briefing, groups, recruits]

  - topic: briefing
    keywords: [briefings]
    text: |
      Many areas have something to say to you on your first visit. <command>briefing</> reads it again, <command>briefing list</> names those that you have had, and <command>briefing marsh</> reads one from anywhere.

      <command>language fr</> gives you briefings in French, where there is one.
    see_also: [events]

  - topic: invasion
    rank: builder
    text: |
      <command>invasion</> shows the calendar of the area that you are in, its arrivals, and its monsters by entry. They come from the level file beside the area.

      <command>invasion start</> begins an invasion by the first monster at once, however lately there was one; <command>invasion start 2 10</> brings ten of entry 2. <command>invasion end</> calls it off, and pays for those defeated so far.
    see_also: [events]
