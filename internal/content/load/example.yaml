# yaml-language-server: $schema=area.schema.json
# An area to read, change, copy or delete. The line above lets an editor complete
# and explain each field. After a change, run: fivefold check --game YOUR_GAME
#
# The file's name is the area's id, so staff come here with: goto example:garden
name: The Beekeeper's Garden
min_level: 1 # advice for players, not a gate
max_level: 5

rooms:
  - id: garden # other areas call it example:garden
    name: The Beekeeper's Garden
    # ">-" joins the lines below it into one paragraph.
    description: >-
      Three straw hives hum along a south-facing wall. A tarred shed leans
      against the far end of it, to the north.
    terrain: field
    # To open the area to players, remove staff_only and add an exit to a room
    # elsewhere, written as AREA:ROOM.
    flags: [lit, safe, staff_only]
    exits:
      # The way back, and the door's other side, are added for you.
      north:
        to: shed
        door: {name: tarred door, state: locked, key: key}
    details: # things to look at
      - keywords: [hives, hive]
        text: The middle one is <yellow>sticky</> to the touch.
    mobs: beekeeper # one entry needs no [ ]
    items: key

  - id: shed
    name: The Honey Shed
    description: Empty jars fill every shelf. Something has been at the full ones.
    mobs: {mob: wasp, count: 2} # each reset brings back what is missing
    items:
      - item: crate
        contains: knife

mobs:
  # Hit points, damage, armour and gold follow from the level, and keywords from the name.
  - {id: wasp, name: a fat wasp, level: 1, attack: sting, flags: sentinel}

  - id: beekeeper
    name: the beekeeper
    level: 10
    sex: female
    chatter: $n lifts a bee from $s sleeve. # $n is the mob, and $s is his, her or its
    shop:
      sells: honeycomb # never runs out
      buys: [food, weapon]

items:
  # Weight and cost follow from the kind and the level.
  - {id: key, name: a waxy key, kind: key}
  - {id: honeycomb, name: a piece of honeycomb, kind: food, cost: 2}
  - {id: knife, name: an uncapping knife, weapon: dagger, level: 2}
  - {id: crate, name: a slatted crate, kind: container, flags: fixed}
