# The five classes that a new character chooses from.
classes:
  - name: Mage
    who: mag
    summary: Frail, and deadly for as long as the mana lasts.
    prime: intelligence
    weapon: harbour:practice-staff
    kit: &kit [harbour:jerkin, harbour:lantern, harbour:loaf, harbour:waterskin]
    guild: harbour:mage-guild
    adept: 95
    combat_number: 390
    hp_min: 6
    hp_max: 8
    mana_factor: 10

  - name: Cleric
    who: cle
    summary: Heals, wards and outlasts; welcome in any group.
    prime: wisdom
    weapon: harbour:practice-mace
    kit: *kit
    guild: harbour:cleric-guild
    adept: 95
    combat_number: 400
    hp_min: 7
    hp_max: 10
    mana_factor: 10

  - name: Thief
    who: thi
    summary: Strikes first, from hiding, and is hard to hit back.
    prime: dexterity
    weapon: harbour:practice-dagger
    kit: *kit
    guild: harbour:thief-guild
    adept: 85
    combat_number: 410
    hp_min: 8
    hp_max: 13
    mana_factor: 4
    skills: {dodge: 1, second attack: 12}

  - name: Warrior
    who: war
    summary: Hits hardest and stands longest. The easiest start.
    prime: strength
    weapon: harbour:practice-sword
    kit: *kit
    guild: harbour:warrior-guild
    adept: 85
    combat_number: 420
    hp_min: 11
    hp_max: 15
    mana_factor: 2
    skills: {parry: 1, second attack: 5}

  - name: Martial Artist
    who: mar
    summary: Fights bare-handed, spending breath on speed and stances.
    prime: constitution
    kit: *kit
    guild: harbour:martial-guild
    adept: 85
    combat_number: 415
    hp_min: 9
    hp_max: 13
    mana_factor: 5
    skills: {open hand: 1, dodge: 3, second attack: 8}
