name: Vale
start: green
rooms:
  - id: green
    name: The Green
    flags: [lit, safe]
    mobs: [master]
    items: [pump]
    exits: {north: store, east: {to: wood:edge, door: wicket}}
  - {id: store, name: The Store, flags: [lit, safe], mobs: [grocer]}
mobs:
  - {id: master, name: the master, level: 30, flags: [sentinel, teacher, trainer]}
  - {id: grocer, name: the grocer, level: 30, shop: {sells: [loaf, flask, lamp, sword, coat], buys: [treasure]}}
items:
  - {id: pump, name: a pump, kind: fountain}
  - {id: loaf, name: a loaf, food: 20}
  - {id: flask, name: a flask, kind: drink, drink: {capacity: 2}}
  - {id: lamp, name: a lamp, light: 100}
  - {id: sword, name: a sword, level: 1, weapon: sword}
  - {id: coat, name: a coat, level: 2, kind: armour, wear: body}
