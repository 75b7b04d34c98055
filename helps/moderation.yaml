# yaml-language-server: $schema=help.schema.json
helps:
  - topic: feedback
    keywords: [bug, typo, idea]
    text: |
      <command>bug</>, <command>typo</> and <command>idea</> send a few words to the staff, with your name, the room and the time. So report a thing from where you found it.

      A report has up to 500 characters, and you can send five in ten minutes.

  - topic: moderation
    keywords: [ban, unban, bans, lockgame, audit, reports]
    rank: builder
    text: |
      Builders read what players have sent with <command>reports</>, and the help that was looked for in vain with <command>reports help</>. The rest is for admins.

      <command>ban brin 7d spamming</> keeps a name out for a week, and <command>ban 192.0.2.0/24 bots</> a range for good. A ban ends live connections, and whoever is banned reads the reason. You cannot ban your own rank. <command>bans</> lists them, and <command>unban</> lifts one.

      <command>lockgame new</> lets in no new characters, and <command>lockgame all</> nobody but the staff, until <command>lockgame off</>.

      <command>audit alda ban</> finds the staff actions that hold both words, newest first.
    see_also: [staff]
