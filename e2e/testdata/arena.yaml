name: The Arena
recall: ring
rooms:
  - {id: gate, name: The Gate, flags: [lit], exits: {north: ring}}
  - {id: ring, name: The Ring, flags: [lit]}
mobs:
  - {id: wolf, name: a wolf, level: 1, hp: 1, gold: 0, recruit_chance: 100}
  - {id: boar, name: a boar, level: 1, hp: 1, gold: 0, recruit_chance: 100}
items:
  - {id: helm, name: a helm, wear: head}
  - {id: vest, name: a vest, wear: body}
  - {id: boots, name: some boots, wear: feet}
  - {id: mitts, name: some mitts, wear: hands}
  - {id: pebble, name: a pebble}
  - {id: thimble, name: a thimble}
