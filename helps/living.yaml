# yaml-language-server: $schema=help.schema.json
# Daily life, fighting and magic.
helps:
  - topic: equipment
    keywords: [gear, wear, wield, hold, offhand, remove, compare, weapons, weight]
    text: |
      <command>inventory</> lists what you carry, and <command>equipment</> what you use. <command>wear</> armour, <command>wield</> a weapon, and <command>hold</> a light, a wand or a gun. <command>wear all</> puts on whatever fits, and <command>remove</> takes a thing off. With the skill, <command>offhand</> wields a second weapon.

      Higher levels of gear are better, but you cannot use what is far above your own. <command>compare</> weighs a thing against what you have on. Armour counts most on the body, and then on the head and legs. Gear in poor condition does less and sells for less.

      Strength limits what you can carry: see <command>score</>.
    see_also: [targets, shops, tinkering]

  - topic: shops
    keywords: [shopping, money, gold, buy, sell, list, value]
    text: |
      <command>list</> shows what is for sale. <command>buy pie</> buys one, <command>buy 3 pie</> three, and <command>buy 2</> the second thing on the list. <command>value</> describes something on sale, or says what the keeper would pay if you were to <command>sell</> it.

      A shop buys only what it deals in, and pays less than it asks. Slackwater's shops are north of the square; the pawnbroker, by the quay, takes almost anything. <command>gold</> counts your money.
    see_also: [equipment, pets]

  - topic: food
    keywords: [hunger, thirst, drunk, eat, drink, fill, pour]
    text: |
      <command>eat</> when you are hungry and <command>drink</> when you are thirsty. Neither want will kill you, but each slows your recovery. <command>fill</> a waterskin at any fountain, for nothing, and <command>pour</> out what you do not want.

      Strong drink spoils most skill checks until it wears off, though a little helps a liar. <command>score</> shows your state.
    see_also: [rest, feeding, morale]

  - topic: rest
    keywords: [resting, recovery, healing, sit, sleep, wake, stand, heal]
    text: |
      Hit points, mana and moves come back by themselves: slowly on your feet, faster if you <command>rest</>, and fastest if you <command>sleep</>. <command>wake</> and <command>stand</> to go on.

      Some rooms help, and so does furniture: <command>rest bench</>, <command>sleep bed</>. Hunger, thirst, poison and disease hinder. In a hurry, see the apothecary, or type <command>heal</> in the chapel.
    see_also: [food, magic items]

  - topic: channels
    keywords: [talking, communication, say, emote, shout, tell, reply, chat, question, auction, who]
    text: |
      <command>say</> and <command>emote</> reach the room, <command>shout</> the area, <command>gtell</> your group, and <command>tell</> one player anywhere. <command>reply</> answers the last tell.

      <command>chat</>, <command>question</> and <command>auction</> reach everyone. Type a channel's name alone to turn it off or on. <command>who</> lists the players.
    see_also: [socials, groups, community]

  - topic: socials
    keywords: [gestures]
    text: |
      A social is a gesture, made alone or at someone: <command>bow</>, <command>bow queen</>. <command>commands</> lists them all. For anything else there is <command>emote</>.
    see_also: [channels]

  - topic: combat
    keywords: [fighting, kill, consider, flee, wimpy, surrender]
    text: |
      <command>consider</> a creature first, and then <command>kill</> it. The fight goes on by itself, round by round. Meanwhile you can use a skill by its name, <command>cast</> a spell, <command>shoot</> or <command>quaff</>; most such things leave you busy for a moment.

      <command>flee</> tries to escape by any exit, and <command>wimpy</> with a number has you try unasked at so many hit points. A few foes will let you <command>surrender</>. After a win, <command>get all corpse</>.

      Some creatures attack on sight, some help their friends, and many resist one kind of harm and dread another. Nobody can be harmed in a place of peace. Players can harm each other only if both have typed <command>pvp on</>.
    see_also: [death, experience, groups, recruits]

  - topic: death
    keywords: [dying, corpse, morgue, allow]
    text: |
      With no hit points left you are stunned, and a little lower you begin to bleed to death. The dead wake in their recall room, barely alive.

      At low levels that is all. Later it costs part of your progress to the next level, never a level itself, and your belongings stay in your corpse. Go back and <command>get all corpse</>. Only you can, and those whom you <command>allow</>.

      A corpse left too long is carted to the morgue, with nothing lost. <command>morgue</> says where yours is, and <command>morgue buy</> gets it back for a fee, there or in your recall room.
    see_also: [combat, rest]

  - topic: groups
    keywords: [group, follow, grouping, assist, gtell, split]
    text: |
      To join someone, <command>follow</> them; they then type <command>group</> and your name. <command>follow self</> leaves. <command>group</> alone shows how everyone is doing.

      The members in the room share the experience of each victory, though one far below the strongest gets next to none. <command>assist</> joins a friend's fight, <command>gtell</> talks to the group, and <command>split</> shares gold.
    see_also: [experience, pets, recruits]

  - topic: pets
    keywords: [pet, order, dismiss]
    text: |
      The stable by the Marsh Gate sells pets: <command>list</>, then <command>buy</>. You must be of at least the animal's level. A pet follows you, fights for you, needs no feeding and is saved with you, but if it is killed it is gone.

      <command>order terrier kill rat</> commands one follower, and <command>order all</> every one. <command>dismiss</> sends a pet away for good.
    see_also: [recruits, groups]

  - topic: magic
    keywords: [cast, casting, mana, spells]
    text: |
      <command>spells</> lists yours, with the mana that each costs. <command>practice</> one, and then <command>cast</> it: <command>cast 'magic missile' rat</>, or just <command>cast mag</> in a fight. A helpful spell with no target falls on you.

      A spell that you know poorly may be fumbled, which wastes some mana. Spells grow cheaper as you rise above their level. A victim may save against one, and take less of it or none. You cannot cast while silenced.

      <command>affects</> lists the spells on you, and <command>help</> with a spell's name says just what it does.
    see_also: [magic items, practice, rest]

  - topic: magic items
    keywords: [potions, pills, scrolls, wands, staffs, staves, quaff, recite, zap, brandish]
    text: |
      Anyone can use these, with no skill and no mana, unless the item is far above their level.

        <command>quaff cordial</>        a potion works on you
        <command>eat pill</>             so does a pill
        <command>recite label sword</>   a scroll works once, on what you name
        <command>zap rat</>              the wand that you hold, on one target
        <command>brandish</>             the staff that you hold, on all foes or all friends

      Wands and staffs have only so many charges. A scroll needs light and a voice. The apothecary, in Gate Street, sells all five kinds.
    see_also: [magic, shops]
