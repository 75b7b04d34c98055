# yaml-language-server: $schema=class.schema.json
# Skills of the builder and the angel.
skills:
  - name: survey
    kind: action
    summary: Read off a creature's level, health, weaknesses and belongings.
    target: ally
    lag: 1
    message: $n run[s] a tape measure over $N.
    effects:
      - reveal: creature
      - reveal: belongings

  - name: site pass
    kind: passive
    summary: Go anywhere and see everything, as the work requires.
    passive:
      status: [flying, swimming, gills, pass_door, dark_vision, detect_invisible, detect_hidden, detect_magic]

  - name: down tools
    kind: action
    summary: Stop every fight with you, so that work can go on.
    target: enemies
    lag: 1
    message: $n blow[s] a whistle, and everything stops for tea.
    wear_off: The break is over.
    effects:
      - affect: {hours: 2, status: calm}
      - control: calm

  - name: wings of light
    kind: passive
    summary: Fly, see all, and stand in sanctuary.
    passive:
      status: [flying, sanctuary, dark_vision, detect_invisible, detect_hidden, detect_evil, detect_good]

  - name: grace
    summary: Makes someone whole, rested and clean.
    target: ally
    mana: 20
    message: $n fold[s] a wing around $N.
    effects:
      - heal: {hp: {base: 5000, per_level: 20}, moves: {base: 2000, per_level: 5}}
      - dispel: [poisoned, diseased, cursed, blind, mute, slowed, held, asleep]

  - name: safe conduct
    summary: Carries you and your party home.
    target: party
    mana: 20
    message: $n gather[s] the company up in a rush of feathers.
    effects:
      - move: recall
