# yaml-language-server: $schema=class.schema.json
# Ways for mobs to act. A mob lists them under `behaviours`; a classic area
# names them as specials, with "spec_" in front. Numbers are the mob's level.
behaviours:
  - {name: breath_acid, fights: {acid breath: 1}}
  - {name: breath_fire, fights: {fire breath: 1}}
  - {name: breath_frost, fights: {frost breath: 1}}
  - {name: breath_gas, fights: {gas breath: 1}}
  - {name: breath_lightning, fights: {lightning breath: 1}}
  - name: breath_any
    fights: {acid breath: 1, fire breath: 1, frost breath: 1, gas breath: 1, lightning breath: 1}

  - name: cast_adept
    blesses: {armour: 1, bless: 1, cure light: 1, cure blindness: 1, cure poison: 1, refresh: 1}
  - name: cast_cleric
    fights: {cause light: 1, cure light: 3, cause serious: 7, blindness: 9, earthquake: 12, curse: 14,
      cause critical: 16, cure critical: 18, flamestrike: 22, harm: 28, dispel magic: 30}
  - name: cast_mage
    fights: {magic missile: 1, chill touch: 3, burning hands: 7, weaken: 10, shocking grasp: 12, blindness: 14,
      lightning bolt: 18, colour spray: 22, fireball: 25, energy drain: 32, acid blast: 40}
  - name: cast_undead
    fights: {chill touch: 1, weaken: 5, curse: 8, poison: 12, blindness: 15, energy drain: 18, harm: 28, plague: 32}
  - name: cast_ghost
    habit: haunts
    fights: {chill touch: 1, curse: 6, weaken: 10, blindness: 15, energy drain: 18}
  - name: cast_psionicist
    fights: {mind thrust: 1, combat mind: 8, flesh armour: 12, psychic crush: 18, ultrablast: 35}
  - {name: cast_judge, fights: {high explosive: 1}}
  - {name: poison, fights: {venom bite: 1}}

  - {name: guard, habit: guards}
  - {name: executioner, habit: guards, fights: {execute: 1, bash: 1}}
  - {name: patrolman, habit: keeps_peace}
  - {name: fido, habit: eats_corpses}
  - {name: janitor, habit: sweeps}
  - {name: thief, habit: steals}
  - {name: nasty, habit: mugs}
  - {name: mayor, habit: keeps_gates, fights: {cause serious: 1, cure critical: 1}}
  - {name: repairman, habit: mends_doors}
  - {name: ogre_member, rival: troll_member}
  - {name: troll_member, rival: ogre_member}

  # Every mob with the healer flag has this one. These numbers are prices.
  - name: healer
    sells: {cure light: 5, refresh: 5, cure serious: 12, cure blindness: 15, cure poison: 15, cure disease: 20,
      cure critical: 25, remove curse: 40, heal: 60}
