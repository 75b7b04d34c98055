# yaml-language-server: $schema=help.schema.json
helps:
  - topic: recruits
    keywords: [recruit, recruiting, capture, capturing, field, bench, name, arm, strip, release]
    text: |
      <command>practice slave master</> once, and some of the creatures that you defeat will join you instead of dying. <command>consider</> gives your chance. The Mascot Lines, in the yard, are the place to begin.

      A new recruit is badly hurt, and travels with your baggage. <command>field</> it to have it follow you, fight with its own skills, take an <command>order</> and share the experience; <command>bench</> it to keep it safe. Only a few can be fielded at once, and none changed in a fight. One that is felled crawls back to the bench, to mend with time. None fights above your own level.

      <command>recruits goat</> looks one over. You can also <command>name</>, <command>arm</>, <command>strip</> and <command>release</> it. All must be fed.

      <bold>Why was nobody captured?</>
      1. Its kind cannot be captured, or it already serves someone.
      2. You already hold one of its kind, perhaps at the stable.
      3. You have not practised slave master.
      4. The roll failed. There is one for each enemy, so try another.
      In a group the chance goes to whoever struck last, or whose follower did, and passes on only if 2 or 3 rules them out.
    see_also: [feeding, groups, pets]

  - topic: feeding
    keywords: [feed, autofeed, stable, unstable, starving]
    text: |
      Every recruit must eat, fielded or benched. <command>recruits</> shows the hours that each has left, and you are warned before they run out. A starving recruit will not fight or mend, loses health each hour, lowers your morale and at last deserts, leaving you what it carried.

      <command>feed goat</> or <command>feed all</> uses your cheapest food. Any food restarts the count, so mash, from the yard or the stable, does as well as pie. With <command>autofeed on</>, the hungry help themselves from your pack.

      At a stable, <command>stable goat</> pays once to have it kept fed until you <command>unstable</> it. No recruit gets hungrier while you are out of the game.
    see_also: [recruits, food]
