# yaml-language-server: $schema=class.schema.json
# Skills that recruiting and the skill checks read by name.
skills:
  - name: slave_master
    aliases: [capture]
    kind: passive
    summary: Take a beaten creature into your service. Knowing it at all is enough; see 'help recruits'.
  - name: mechanics
    aliases: [mechanical]
    kind: passive
    summary: Pick locks, clear jams, and fit one part to another; see 'help checks'.
  - name: explosives
    kind: passive
    summary: Arm, plant and disarm whatever has powder in it; see 'help checks'.
  - name: leadership
    kind: passive
    summary: Be believed, with or without cause; see 'help checks'.
  - name: lockpicking
    kind: passive
    summary: A thief's feel for locks, on top of mechanics. It comes in two ranks; see 'help checks'.
  - name: clockwork lore
    aliases: [electronics]
    kind: passive
    summary: Work on clockwork locks, traps and devices without penalty, once half learned; see 'help checks'.
