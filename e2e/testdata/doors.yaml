name: Two Doors
rooms:
  - id: hall
    name: The Hall
    description: A hall with two doors and a way out.
    flags: [lit, safe]
    exits:
      north: {to: pantry, door: closed}
      east: {to: vault, door: locked}
      south: porch
    items: [pebble]
  - {id: pantry, name: The Pantry}
  - {id: vault, name: The Vault}
  - {id: porch, name: The Porch}
items:
  - {id: pebble, name: a white pebble}
