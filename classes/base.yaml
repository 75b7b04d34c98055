# yaml-language-server: $schema=class.schema.json
# The five classes that a new character chooses from.
classes:
  - name: Mage
    who: mag
    summary: Frail, and deadly for as long as the mana lasts.
    about: >-
      Gunpowder has taken over the coarser end of the trade, and left mages the part
      that needs thought. A mage turns mana into fire, frost and lightning faster than
      anyone else can do harm, and has a trick for most other occasions: flight,
      sleep, invisibility, a door where there was none. With the mana gone there
      remains a scholar in a thin coat, so win early or leave.
    prime: intelligence
    weapon: harbour:practice-staff
    kit: &kit [harbour:jerkin, harbour:lantern, harbour:loaf, harbour:waterskin]
    guild: harbour:mage-guild
    adept: 95
    combat_number: 390
    hp_min: 6
    hp_max: 8
    mana_factor: 10
    skills:
      magic missile: 1
      focus: 1
      meditation: 1
      detect magic: 1
      continual light: 1
      slave_master: 2
      chill touch: 3
      mechanics: 3
      ventriloquate: 4
      explosives: 4
      armour: 5
      detect invisible: 6
      leadership: 6
      burning hands: 7
      faerie fire: 8
      invisibility: 9
      infravision: 11
      shocking grasp: 12
      floating disc: 13
      sleep: 14
      identify: 15
      giant strength: 16
      weaken: 17
      lightning bolt: 18
      fly: 19
      blindness: 20
      clockwork lore: 20
      knock: 21
      create rose: 21
      colour spray: 22
      shield: 23
      detect hidden: 24
      fireball: 25
      locate object: 26
      enchant weapon: 27
      dispel magic: 28
      teleport: 29
      charm person: 30
      breathe water: 31
      enchant armour: 32
      cancellation: 33
      haste: 34
      faerie fog: 35
      energy drain: 36
      pass door: 37
      slow: 38
      acid blast: 40
      stone skin: 42
      word of recall: 43
      mass invisibility: 44
      farsight: 45
      chain lightning: 46
      earth elemental: 48
      gate: 50
      web: 60
      recharge: 66
      fire shield: 72
      portal: 78
      ice storm: 85
      disintegrate: 100
      spellcraft: 112
      nexus: 120
      fire elemental: 125
      burn the candle: 138
      meteor swarm: 150
      globe of warding: 162
      petrify: 175
      ball lightning: 188
      prismatic ray: 200
      deep reserves: 212
      stop the clock: 225
      black star: 238
      unmaking: 250

  - name: Cleric
    who: cle
    summary: Heals, wards and outlasts; welcome in any group.
    about: >-
      Clerics go where the casualties are, with a mace in case there are not enough.
      They close wounds, lift poison and curses, and lay wards that make a friend
      twice as hard to kill. Their wrath is slower than a mage's, and at its best
      against the wicked and the dead. Alone, a cleric wins by still being there at
      the end.
    prime: wisdom
    weapon: harbour:practice-mace
    kit: *kit
    guild: harbour:cleric-guild
    adept: 95
    combat_number: 400
    hp_min: 7
    hp_max: 10
    mana_factor: 10
    skills:
      cure light: 1
      cause light: 1
      conviction: 1
      meditation: 1
      armour: 1
      slave_master: 2
      leadership: 2
      create water: 3
      detect evil: 4
      detect good: 4
      create food: 5
      mechanics: 5
      bless: 6
      refresh: 7
      cure serious: 8
      explosives: 8
      cure blindness: 9
      cause serious: 10
      detect poison: 11
      cure poison: 13
      protection evil: 14
      protection good: 14
      know alignment: 15
      second attack: 15
      earthquake: 16
      blindness: 17
      cure critical: 18
      create spring: 19
      cause critical: 20
      cure disease: 21
      dispel evil: 22
      dispel good: 22
      poison: 23
      remove curse: 24
      curse: 25
      call lightning: 26
      control weather: 27
      flamestrike: 28
      word of recall: 29
      summon: 31
      calm: 32
      fireproof: 33
      heal: 34
      dispel magic: 35
      frenzy: 36
      remove silence: 37
      sanctuary: 38
      harm: 40
      mute: 42
      heat metal: 44
      clockwork lore: 45
      plague: 46
      mass healing: 48
      turn undead: 50
      regeneration: 58
      ray of truth: 66
      demonfire: 72
      cone of silence: 80
      destroy cursed: 85
      holy word: 90
      restoration: 100
      devotion: 112
      death ward: 125
      guardian spirit: 138
      litany: 150
      sunlance: 162
      purify: 175
      circle of life: 188
      aegis: 200
      tithe: 212
      mass sanctuary: 225
      last rites: 238
      miracle: 250

  - name: Thief
    who: thi
    summary: Strikes first, from hiding, and is hard to hit back.
    about: >-
      A thief regards a fair fight as a failure of planning. Hide, choose the moment,
      and open with a dagger; then keep the victim blind, bleeding and poisoned while
      you stay out of the way. Between fights there are purses to lift, trails to
      follow and shopkeepers to talk down.
    prime: dexterity
    weapon: harbour:practice-dagger
    kit: *kit
    guild: harbour:thief-guild
    adept: 85
    combat_number: 410
    hp_min: 8
    hp_max: 13
    mana_factor: 4
    skills:
      dodge: 1
      backstab: 1
      hide: 1
      mechanics: 1
      slave_master: 2
      lockpicking: 2
      sneak: 3
      explosives: 4
      gash: 4
      steal: 5
      leadership: 5
      second attack: 6
      peek: 7
      dirt kicking: 9
      ambush: 10
      circle: 12
      knife work: 14
      clockwork lore: 15
      haggle: 16
      trip: 18
      track: 20
      envenom: 22
      scout: 24
      dual wield: 26
      disarm: 30
      keen eyes: 32
      slip away: 35
      blackjack: 38
      poisoned needle: 41
      appraise: 44
      size up: 47
      find the gap: 50
      third attack: 60
      vanish: 72
      feint: 85
      garrotte: 100
      tumble: 112
      slippery: 125
      fan of knives: 138
      numbing venom: 150
      mug: 162
      acquired taste: 175
      open artery: 188
      shadow dance: 200
      opportunist: 212
      kidney punch: 225
      thousand cuts: 238
      heartseeker: 250

  - name: Warrior
    who: war
    summary: Hits hardest and stands longest. The easiest start.
    about: >-
      Somebody has to stand in front. Warriors have the most hit points and the best
      aim, and much of their craft works without being asked: parries, extra blows, a
      hide like a boot. The rest is paid for in moves, and lets them floor a foe, draw
      it off a friend, or finish it. A shield opens one set of tricks and a second
      weapon another.
    prime: strength
    weapon: harbour:practice-sword
    kit: *kit
    guild: harbour:warrior-guild
    adept: 85
    combat_number: 420
    hp_min: 11
    hp_max: 15
    mana_factor: 2
    skills:
      parry: 1
      kick: 1
      slave_master: 2
      rescue: 3
      leadership: 3
      explosives: 3
      mechanics: 4
      second attack: 5
      bash: 7
      shield block: 9
      enhanced damage: 12
      challenge: 14
      disarm: 16
      fast healing: 18
      shield slam: 20
      berserk: 23
      third attack: 25
      cleave: 28
      second wind: 31
      toughness: 34
      hamstring: 37
      dual wield: 40
      clockwork lore: 40
      riposte: 43
      sunder: 46
      execute: 50
      shield wall: 60
      war cry: 72
      weapon mastery: 85
      whirlwind: 100
      fourth attack: 112
      charge: 125
      bulwark: 138
      pommel strike: 150
      last stand: 162
      brutal blows: 175
      hold the line: 188
      onslaught: 200
      old scars: 212
      earthshaker: 225
      juggernaut: 238
      colossal blow: 250

  - name: Martial Artist
    who: mar
    summary: Fights bare-handed, spending breath on speed and stances.
    about: >-
      A martial artist cannot be disarmed and never needs to reload. Choose a stance
      to suit the foe, set up with a quick strike and follow with a heavy one, and
      punish every blow that misses you. The art draws on moves and mana together, and
      most of it needs empty hands.
    prime: constitution
    kit: *kit
    guild: harbour:martial-guild
    adept: 85
    combat_number: 415
    hp_min: 9
    hp_max: 13
    mana_factor: 5
    skills:
      open hand: 1
      kick: 1
      jab: 1
      slave_master: 2
      dodge: 3
      leadership: 4
      mechanics: 4
      tiger stance: 5
      explosives: 6
      second attack: 8
      trip: 10
      turtle stance: 12
      centre: 14
      counterstrike: 16
      chain punch: 18
      meditation: 20
      crane stance: 22
      nerve strike: 25
      disarm: 27
      hip toss: 30
      iron palm: 33
      deflect: 36
      flying kick: 39
      clockwork lore: 40
      third attack: 42
      iron shirt: 45
      spinning kick: 48
      cleansing breath: 50
      serpent stance: 60
      light step: 72
      joint lock: 85
      spirit shout: 100
      flowing hands: 112
      cracking blow: 125
      mountain stance: 138
      seven stars: 150
      still mind: 162
      borrow breath: 175
      distant fist: 188
      dragon stance: 200
      diamond fist: 212
      tolling palm: 225
      hundred hands: 238
      empty fist: 250
