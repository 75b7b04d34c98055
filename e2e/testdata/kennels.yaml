name: The Kennels
rooms:
  - id: kennels
    name: The Kennels
    description: Straw everywhere. Try <command>inventory</>, <command>tell NAME WORDS</> or <command>quit</>.
    flags: [lit]
    exits:
      north: run
      east: {to: larder, door: true}
  - {id: run, name: The Dog Run, flags: [lit], mobs: hound}
  - {id: larder, name: The Larder, flags: [lit]}
mobs:
  - {id: hound, name: a hound, level: 1, hp: 1, flags: [sentinel], recruit_chance: 100}
