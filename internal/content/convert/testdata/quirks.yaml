# yaml-language-server: $schema=area.schema.json
name: "Null"
credits: Odile
min_level: 1
max_level: 5

rooms:
  - id: lane  # vnum 1
    name: The Lane
    description: After a blank line.
    terrain: city
    exits:
      north: {to: lane-2, door: locked}
      south: {to: lane, one_way: true}
      west: {description: Fog.}
    mobs:
      - mob: pedlar
        world_limit: 1
        wears:
          - {item: rag, slot: head, force: true}
        sells: lamp

  - id: lane-2  # vnum 2
    name: The Lane
    terrain: city
    exits:
      east: {to: room, door: {name: grate, state: open}, one_way: true}
    mobs:
      - {mob: "null", world_limit: 2}

  - id: room  # vnum 3
    name: "???"
    exits:
      west: {to: lane, description: The lane.}
    items:
      - item: sack
        contains:
          - {item: sack, force: true}
      - pocket-spring

mobs:
  - id: pedlar  # vnum 1
    name: the pedlar
    keywords: [pedlar, old]
    level: 5
    sex: male
    flags: wanders
    assists: kin
    attack: hit
    shop: {sell_percent: 100, buy_percent: 50, closes: 23}

  - id: "null"  # vnum 2
    name: "Null"
    line: "- 12: \"yes\""
    description: <red>Red</>, then [plain].
    level: 3
    flags: sentinel
    assists: kin
    attack: hit

items:
  - id: sack  # vnum 1
    name: a sack
    level: 1
    weight: 1
    container: 0

  - id: pocket-spring  # vnum 2
    name: a pocket spring
    keywords: spring
    line: A spring bubbles here.
    kind: fountain
    level: 1
    flags: portable
    weight: 1

  - id: lamp  # vnum 3
    name: a lamp
    kind: light
    level: 1
    weight: 0

  - id: rag  # vnum 4
    name: a rag
    kind: armour
    level: 3
    wear: []
    weight: 1

helps:
  - topic: two words
    keywords: look
    text: |2
        Indented: with a colon, and # a hash. 
        <<red> is not a style here.
    imported: true
