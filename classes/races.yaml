races:
  - name: Human
    summary: At home anywhere, and good enough at everything.
  - name: Elf
    summary: Quick, clever and slight; sees warm bodies in the dark.
    bonuses: {dexterity: 1, intelligence: 1, constitution: -2}
    status: infravision
  - name: Dwarf
    summary: Tough and slow; shrugs off poison.
    bonuses: {constitution: 2, dexterity: -2}
    resists: poison
  - name: Tiefling
    summary: A little infernal; resists fire, and sees in the dark.
    adjustment: 1
    bonuses: {dexterity: 2, intelligence: 2}
    status: dark_vision
    resists: [fire, cold, lightning]
