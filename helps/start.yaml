# yaml-language-server: $schema=help.schema.json
# The front page, and what a new player needs first.
helps:
  - topic: help
    keywords: [contents]
    text: |
      You type what you want to do, and the game says what came of it. If you are new, read <command>help start</>, or type <command>guide</> to be shown.

      Type <command>help</> and any of these:
      <bold>First</>      start, guide, typing, looking, movement, targets, doors, light, saving
      <bold>Travel</>     areas, coach, quests, time
      <bold>Comforts</>   config, map, run, alias, prompt, screen, screenreader
      <bold>Living</>     carrying, equipment, shops, food, rest, channels, socials
      <bold>Fighting</>   combat, death, groups, pets, magic, magic items
      <bold>Growing</>    experience, practice, attributes, classes, multiclass, races
      <bold>Recruits</>   recruits, feeding
      <bold>Checks</>     checks, locks, traps, bombs, guns, tinkering, morale, lying

      Every command, class, race, skill and spell has a page too. <command>commands</> lists all that you can type, and <command>question</> with some words asks the other players.

  - topic: start
    keywords: [starting, new, beginner, tutorial]
    text: |
      1. Do as the <command>guide</> says, or go <command>west</> to the Militia Yard and <command>look sign</> in each room. Nothing there attacks first.
      2. <command>practice</> your skills with the sergeant, south of the slop room, and <command>talk sergeant</> for a quest.
      3. At level 2, go south from her office and capture a goat.
      4. Spend your gold in the shops north of the square. Keep food, water and a light.
      5. From level 3, try the Proof Works, east of the tinker's, and the marsh beyond the gate.
      6. At level 10, take the turnpike, west from the gate.

      <command>score</> shows how you are getting on, <command>areas</> where to go next, and <command>recall</> brings you home. The prompt shows your hit points, mana and moves.
    see_also: [guide, movement, combat, practice, recruits, areas]

  - topic: movement
    keywords: [moving, walking, moves, directions, recall, exits, north, east, south, west, up, down]
    text: |
      Type <command>north</>, <command>east</>, <command>south</>, <command>west</>, <command>up</> or <command>down</>, or the first letter. <command>exits</> says where each leads, and <command>scan</> who is there.

      A step costs moves, more on rough ground, and resting brings them back. Deep water needs a boat in your pack, unless you swim or fly. Open air needs flight. Under water you drown without gills.

      <command>recall</> takes you to safety for a share of your moves: to Penny Square, or from farther afield to the region's town. A curse prevents it, and so do some places.
    see_also: [run, map, coach, doors, light, rest]

  - topic: targets
    keywords: [things, all, keywords, get, abbreviations]
    text: |
      Name a thing or a creature by any word of its name, or the start of one.

        <command>get sword</>            the first sword
        <command>get 2.sword</>          the second
        <command>get all.sword</>        every sword
        <command>get all</>              everything
        <command>get all corpse</>       everything in the corpse
        <command>put 'long sword' bag</> quotes keep words together
        <command>give 5 gold Alda</>     money goes by number

      Commands can be shortened too, except a few dangerous ones. Those that you type while busy wait their turn, and <command>stop</> drops them.
    see_also: [equipment, shops]

  - topic: doors
    keywords: [door, keys, open, close, lock, unlock]
    text: |
      <command>open</> and <command>close</> take a direction, a door's name or a container: <command>open south</>, <command>open chest</>. So do <command>unlock</> and <command>lock</>, if you carry the key. With the key, <command>open</> unlocks too.

      A secret door is not listed among the exits while it is shut. Read the room, and try to open what it mentions.

      When an area resets, its doors go back to how they were. If one locks you in, <command>recall</>.
    see_also: [locks, traps]

  - topic: light
    keywords: [dark, darkness, lantern]
    text: |
      Streets and most interiors are always lit. Open country is dark at night, and some places are dark at any hour. In the dark you cannot see the room, or the mines in it.

      <command>hold</> a lantern or a torch to light the room for everyone. Most lights burn out with use, and the chandler sells more. Infravision shows creatures in the dark; dark vision shows everything.
    see_also: [time, equipment]

  - topic: time
    keywords: [hour, tick, round, reset]
    text: |
      Fights go by rounds, of a few seconds or less. Hunger, lights and most spells go by game hours, each about a minute on a usual server. <command>time</> tells the hour, and some shops keep hours.

      Every so often an area resets: its creatures and things come back, and its locks and traps are mended. That comes sooner when no player is in it.
    see_also: [light, food]

  - topic: saving
    keywords: [save, quit, link-dead]
    text: |
      The game saves you by itself, with your belongings, pets and recruits. <command>save</> does it at once, and says so when it is done. What you leave on the ground is not saved.

      <command>quit</> works anywhere, but not in a fight. If your connection drops, your body stays in the world for a short while; log in again to take it over.
    see_also: [death]

  - topic: screen
    keywords: [pager, paging, wrapping]
    text: |
      <command>help colour</> and <command>help charset</> say how to change the look of the text. Lines are wrapped to the width that your client reports.

      A long text comes a page at a time. Press Enter for more, <command>b</> to go back or <command>q</> to stop. Any other command closes the pager and is carried out.

      The prompt shows your hit points (hp), mana (m) and moves (mv), each beside its maximum.
    see_also: [prompt, screenreader, comforts, channels]
