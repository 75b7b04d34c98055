# yaml-language-server: $schema=help.schema.json
helps:
  - topic: community
    keywords: [players, friends]
    text: |
      <command>mail</> writes to any player, in the game or not, and <command>board</> lists the boards, where everyone can. <command>history</> repeats what you missed, <command>afk</> says that you are away, and <command>ignore</> spares you a bore. <command>title</> and <command>description</> say who you are.
    see_also: [mail, boards, history, ignoring, titles, banking, duelling, deletion]

  - topic: history
    keywords: [afk, away, replay]
    text: |
      <command>history</> repeats the last 20 lines of chat, and <command>history auction 50</> the most that is kept of another channel. <command>history tells</> and <command>history group</> go back as far as your login.

      <command>afk</>, with a reason if you like, marks you as away until your next command. Up to 30 tells are kept while you are away or have lost your link, and shown when you come back.
    see_also: [channels, mail]

  - topic: ignoring
    keywords: [ignore, unignore, block]
    text: |
      <command>ignore Bram</> stops his tells, letters, says, emotes, socials and lines on channels from reaching you, and those of his followers. He is told so only if he sends you a tell or a letter. <command>unignore Bram</> ends it.

      You can ignore 50 players, in the game or not, but none of the staff. If someone is more than a bore, tell the staff.

  - topic: mail
    keywords: [letters, letter, mailbox]
    text: |
      <command>mail Bram About the goat</> begins a letter with that subject. Type its lines, and then <command>.</> alone to send it. Bram need not be playing.

      <command>mail</> lists your letters, and <command>mail read</> shows the next new one. With a letter's number there are <command>mail read 3</>, <command>mail reply 3</> and <command>mail delete 3</>. <command>mail delete read</> burns all that you have read; a full mailbox takes no more.

      For a player whose name is one of those words, type <command>mail to</> and the name.
    see_also: [writing, boards]

  - topic: boards
    keywords: [board, note, notes, announcements]
    text: |
      <command>note</> shows the next note that you have not read, from anywhere. <command>board</> lists the boards, <command>board market</> the notes on one, and <command>note 12</> shows one. <command>note catchup</> marks them all as read.

      <command>note write general Lost goat</> begins a note, and <command>note reply 12</> an answer. <command>note remove 12</> takes down one of yours; the staff can take down any. When a board is full, its oldest note comes off.
    see_also: [writing, mail]

  - topic: writing
    text: |
      While you write a letter, a note or a description, each line that you type is added to it, and none is a command. On a line of its own, <command>.</> finishes, <command>.abort</> gives up, <command>.show</> shows the text and <command>.help</> lists the ways to mend it.

      If you lose your link, come straight back and begin the same letter or note again: the text will be there.

  - topic: titles
    keywords: [title, description]
    text: |
      <command>title the Unwashed</> puts those words after your name in <command>who</> and when someone looks at you. One that starts with a comma needs no space. <command>title colour green</> colours it, and <command>title none</> takes it away.

      <command>description</> and some words sets what a look at you shows. <command>description edit</> takes up to 12 lines.
    see_also: [writing]

  - topic: banking
    keywords: [bank, deposit, withdraw, balance]
    text: |
      Gold in the bank stays there when you die, and cannot be stolen. At a bank, <command>deposit 50</> or <command>withdraw all</>; <command>balance</> works anywhere. Every bank keeps the same account, with no fee and no interest.

      Slackwater's is east from the square, and then up.
    see_also: [death]

  - topic: duelling
    keywords: [pvp, pk, duel]
    text: |
      Two players, and their followers, can harm each other only if both have typed <command>pvp on</>, and never in a place of peace. <command>who</> marks those who have.

      You cannot type <command>pvp off</> until a while after you turned it on or last fought a player, and time out of the game does not count. Dying frees you at once.

      Death at a player's hands costs as much as any other. The winner gains no experience and cannot loot the corpse; <command>score</> counts wins and losses.
    see_also: [death, combat]

  - topic: password
    text: |
      You are asked for the present one, and then twice for a new one of 8 to 256 bytes. None of them shows. If you forget it, the staff can reset it.

  - topic: deletion
    keywords: [delete]
    text: |
      <command>delete</> ends your character for good, once you have typed its name and your password. Its belongings, banked gold, mailbox, recruits, corpses and charter go with it. Letters that it sent and notes that it wrote stay. Anyone may then take the name.

  - topic: untitle
    rank: admin
    text: |
      This works on a player who is offline too. To keep them from writing another, <command>mute</> them.
