# yaml-language-server: $schema=help.schema.json
# The skill checks, and what uses them.
helps:
  - topic: checks
    keywords: [check, odds, chance]
    text: |
      Locks, traps, bombs, jams, fitting and lying are each settled by a check. Put <command>odds</> before the command to learn your chance and what holds it down, at no cost: <command>odds pick north</>.

        <bold>mechanics</>        picking, fitting, unjamming and repairing
        <bold>explosives</>       detonators, planting and defusing
        <bold>leadership</>       lying
        <bold>lockpicking</>      a thief's large bonus to picking
        <bold>clockwork lore</>   lifts the penalty on clockwork and remote devices

      Wisdom, dexterity, strength and level count too. Fatigue, drink and low morale count against you, and each try takes time and moves, so rest between them.

      With locks, traps and fine fitting, a poor chance is no chance at all. Skills improve by use, but not from the hopeless or the trivial. The Proof Works, east of the tinker's, teach every check.
    see_also: [locks, traps, bombs, guns, tinkering, morale, lying]

  - topic: locks
    keywords: [pick, pry, smash, blow]
    text: |
      Without the key, there are four ways through a locked door or lid. Each sets off any trap on it, so <command>search</> first.

        <command>pick</>    needs picks and mechanics. It is quiet, and spares the lock.
        <command>pry</>     needs a crowbar and strength. The bar wears.
        <command>smash</>   needs only strength, but more of it.
        <command>blow</>    uses up a shaped charge, which a bad fumble sets off on you.

      A clockwork lock is twice as hard to pick without clockwork lore. Wounds sap your strength. A near miss with bar or shoulder bends the lock, as does a charge that fails to break it, and the next try is easier. A broken lock stays so until the area resets.

      Some locks cannot be picked, and some cannot be forced or blown.
    see_also: [checks, traps, doors]

  - topic: traps
    keywords: [trap, search, defuse]
    text: |
      A door, a lid or a thing lying about may be trapped, with powder, a shock, or an alarm that brings the creatures nearby down on you. Opening, forcing or lifting it sets the trap off, once. The right key makes it safe.

      You spot traps by level, wisdom and explosives. <command>search</> or <command>examine</> may find one a little beyond you, and is worth repeating. Finding nothing proves nothing.

      <command>defuse</> a trap that you have spotted. Powder needs explosives; for a shock or an alarm mechanics will also do, and clockwork lore helps. A failure sets it off, so ask the <command>odds</>.
    see_also: [checks, locks, bombs]

  - topic: bombs
    keywords: [bomb, mines, mine, plant, detonate]
    text: |
      A bomb needs a detonator: <command>attach detonator bomb</>. With a timed one, <command>plant bomb 3</> gives you three rounds to leave. With a remote one the number is a frequency, and <command>detonate 3</> sets off every bomb on it in the area, if you have a transmitter. A small slip in planting may shift the number by one, and you will not know. A bad one explodes.

      <command>plant mine</> buries a mine, to go off underfoot. Players step round those that they have spotted, and their own group's; fliers pass over.

      A blast hits everyone in the room whom the planter could attack, and the planter too. Its victories count as the planter's, for experience and capture. No powder may be set in a place of peace.

      <command>defuse</> recovers a mine or bomb, more easily if it is yours or your group's. A failure explodes it.
    see_also: [checks, traps, tinkering]

  - topic: guns
    keywords: [gun, crossbow, darts, blowpipe, ammunition, shoot, prime, unjam]
    text: |
      <command>hold</> a gun, crossbow or blowpipe, carry ammunition of its calibre, and <command>prime</> it. <command>shoot rat</> fires at someone in the room, before a fight or during one; if the gun is empty, it loads instead. <command>examine</> a gun for its damage, load and reliability.

      An unreliable gun, bad ammunition and poor condition all bring jams. <command>unjam</> clears one, more surely with mechanics, and <command>repair</> undoes wear.

      A dart does little harm, but its target may not notice, and then does not fight back. Drugged darts may put it to sleep.
    see_also: [checks, tinkering, combat]

  - topic: tinkering
    keywords: [attach, detach, merge, recipes, repair, condition, crafting]
    text: |
      <command>recipes</> shows what each thing that you have goes with, what comes of it, and the check if there is one.

      <command>attach rod pistol</> fits a part, which does its work until you <command>detach</> it. <command>merge wax jerkin</> works one thing into another for good. Most merges use up the first thing, but a tool such as a whetstone is kept. Two worn tools of a kind can be merged into one better. A few pairs only ruin each other, and <command>recipes</> says so.

      A botched job lowers the condition of both things, but destroys neither. <command>repair</> restores condition, and slowly uses up a repair kit. The tinker, in Gate Street, sells tools and parts.
    see_also: [checks, guns, bombs]

  - topic: morale
    keywords: [fatigue, energy]
    text: |
      <command>score</> shows three things that bear on every check.

      <bold>Morale</> rises with victories, meals and new levels, and falls when you die, flee or let a recruit starve. It drifts back to the middle. High morale helps a little; low morale hurts more.

      <bold>Energy</> is the share of your moves that you have left. As it falls, fatigue takes up to half of your skill.

      <bold>Drink</> dulls wisdom, dexterity, mechanics and explosives. Being slightly drunk, and no more, improves leadership.
    see_also: [checks, rest, food]

  - topic: lying
    keywords: [lie, confess, ask, questioners]
    text: |
      A few people, the Queen among them, have a question for whoever comes in. <command>ask</> to hear it again. You can <command>confess</> the truth, <command>lie</>, or walk away.

      A lie sets your wisdom and leadership against theirs, and <command>odds lie</> gives the chance. One that is believed usually pays better than the truth. One that is exposed may get you fined, thrown out or attacked. Either way you have answered, and will not be asked again for a good while, if ever.
    see_also: [checks, morale]
