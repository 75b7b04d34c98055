name: Wood
rooms:
  - {id: edge, name: The Edge, mobs: [{mob: vole, count: 6}], exits: {east: glade}}
  - {id: glade, name: The Glade, mobs: [{mob: stoat, count: 6}], exits: {east: dell}}
  - {id: dell, name: The Dell, mobs: [{mob: fox, count: 6}]}
mobs:
  - {id: vole, name: a vole, level: 1, flags: [sentinel], carries: [pelt]}
  - {id: stoat, name: a stoat, level: 3, flags: [sentinel], carries: [cap]}
  - {id: fox, name: a fox, level: 5, flags: [sentinel]}
items:
  - {id: pelt, name: a pelt, level: 3, kind: treasure}
  - {id: cap, name: a cap, level: 3, kind: armour, wear: head}
