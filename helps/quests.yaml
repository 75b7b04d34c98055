# yaml-language-server: $schema=help.schema.json
helps:
  - topic: quests
    keywords: [quest, journal, talk, abandon]
    text: |
      When someone has work for you, <command>look</> says so. <command>talk</> to them to take it on.

      A quest is done one step at a time: talk to someone, reach a place, defeat something, or bring something back. <command>journal</> shows the next step of each. A defeat counts for everyone in your group who is there.

      <command>talk</> to whoever gave you the quest to hand things over and to collect your reward. Each quest pays once. <command>abandon</> gives one up, and you can ask for it again.
    see_also: [groups, experience]
