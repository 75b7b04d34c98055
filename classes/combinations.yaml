# yaml-language-server: $schema=class.schema.json
# What two base classes make. Each takes its numbers and skills from its parents,
# and lists only the skills that are its own.
classes:
  - name: Sorceror
    who: sor
    parents: [Mage, Mage]
    summary: A mage who wanted nothing but more.
    about: >-
      Other mages learn restraint. The sorceror has spent the time on pressure
      instead, and every spell comes out harder for it. The art runs to wild surges,
      bolts slipped between other bolts, and at last a ruin that clears the field.
    skills:
      raw power: 51
      wild surge: 95
      quickfire: 160
      cataclysm: 240

  - name: Warlock
    who: wlk
    parents: [Mage, Cleric]
    summary: Mixes prayer with spellcraft, and lives off other people's lives.
    about: >-
      Having studied both scripture and small print, the warlock knows who else
      answers prayers. Warlocks heal themselves on what they drain from others, keep a
      fiend under contract, and can lay a foe open to any spell with a look.
    skills:
      soul leech: 51
      bind fiend: 90
      evil eye: 155
      harvest of souls: 235

  - name: Illusionist
    who: ill
    parents: [Mage, Thief]
    summary: Fights with doubles, terrors and sudden absences.
    about: >-
      An illusionist is a thief who no longer needs a shadow to hide in. Foes waste
      their blows on doubles, are hurt by things that are not there, and find the
      dagger in their back the only real part of the evening.
    skills:
      mirror image: 51
      phantasm: 90
      sleight of place: 150
      hall of mirrors: 230

  - name: Ranger
    who: ran
    parents: [Mage, Warrior]
    summary: Sword and spell under open sky, with a beast at heel.
    about: >-
      Rangers keep the country where the roads and the clocks give out. They march all
      day, call wolves and bears to their side, raise briars under an enemy and put
      lightning behind a blade. Much of this wants open sky.
    skills:
      call wolf: 51
      woodcraft: 75
      entangle: 120
      storm blade: 180
      call bear: 235

  - name: Psionicist
    who: psi
    parents: [Mage, Martial Artist]
    summary: A mind drilled like a fist.
    about: >-
      The psionicist applies the discipline of the practice floor to the inside of the
      skull. Thought becomes a weapon that few creatures are proof against, and the
      body a thing to be plated, thinned or hurried by will.
    skills:
      mind thrust: 51
      thought shield: 51
      combat mind: 62
      flesh armour: 80
      ectoplasmic form: 100
      psychic crush: 130
      intellect fortress: 170
      ultrablast: 225

  - name: Bishop
    who: bis
    parents: [Cleric, Cleric]
    summary: The greatest of healers, and a terrible person to offend.
    about: >-
      A cleric who stays the course is given a ring, a hat and a more direct line. A
      bishop's every prayer does more, whole companies recover under one blessing, and
      an enemy may be formally cast out of all protection.
    skills:
      benediction: 51
      high office: 90
      excommunicate: 150
      intercession: 240

  - name: Bard
    who: bar
    parents: [Cleric, Thief]
    summary: Sings a party to victory, and the enemy to sleep.
    about: >-
      Part choir and part gutter, the bard has found that hymns and confidence tricks
      work on the same principle. Bards make a whole party fight better, wound with a
      rhyme, and seldom pay the asking price.
    skills:
      battle hymn: 51
      silver tongue: 70
      lampoon: 115
      lullaby: 170
      grand finale: 235

  - name: Paladin
    who: pal
    parents: [Cleric, Warrior]
    summary: "Armoured mercy: stands in front and heals from there."
    about: >-
      A paladin is sworn to get between the helpless and whatever is coming. The oath
      brings healing hands, a weapon that burns the wicked and the dead, and a faith
      on which sickness takes no hold.
    skills:
      lay on hands: 51
      smite: 80
      armour of faith: 150
      martyr's shield: 230

  - name: Monk
    who: mnk
    parents: [Cleric, Martial Artist]
    summary: Mends as fast as the enemy can hurt.
    about: >-
      The monk prays with the whole body. A murmured mantra closes wounds in the thick
      of a fight, each holy blow gives something back, and years of plain living leave
      poison nothing to work on. Monks are rarely quick to win and very slow to lose.
    skills:
      mantra: 51
      prayer wheel: 70
      temple fist: 90
      ascetic: 150
      lotus blossom: 230

  - name: Assassin
    who: ass
    parents: [Thief, Thief]
    summary: Ends most fights before they start.
    about: >-
      The assassin has given up the petty side of thieving to do one thing properly.
      Nobody opens a fight harder. For clients who survive the introduction there are
      the mark, the cold hand and the guild's own poisons.
    skills:
      assassinate: 51
      death mark: 95
      cold blood: 150
      widow's kiss: 235

  - name: Crusader
    who: cru
    parents: [Thief, Warrior]
    summary: A veteran who fights dirty and takes the spoons.
    about: >-
      The crusader set out for a cause, and came home with a limp and a cartload of
      candlesticks. Long campaigns teach where armour is thin, how to rob a man while
      hitting him, and never to leave a wounded enemy behind.
    skills:
      low blow: 51
      old campaigner: 85
      pillage: 145
      no quarter: 225

  - name: Ninja
    who: nnj
    parents: [Thief, Martial Artist]
    summary: Comes through the door unopened, and strikes from every side.
    about: >-
      The ninja is known chiefly from the accounts of people who saw nothing. Ninjas
      walk unseen through locked houses, fill the air with steel and ash, and drop
      back into hiding in the middle of a fight to begin it again.
    skills:
      shuriken: 51
      flickering blade: 51
      shadow walk: 85
      blinding ash: 145
      five shadows: 230

  - name: Knight
    who: kni
    parents: [Warrior, Warrior]
    summary: A wall with a coat of arms.
    about: >-
      The age of powder has not yet found the gun that will make a knight take notice.
      Knights get more from armour than anyone, call foes out and plough them under,
      and in the last resort simply refuse to be hurt.
    skills:
      plate mastery: 51
      gauntlet: 90
      shield rush: 155
      unbreakable: 240

  - name: Samurai
    who: sam
    parents: [Warrior, Martial Artist]
    summary: Stillness, and then one cut.
    about: >-
      The samurai brings the calm of the empty hand to the sword. The first stroke
      comes out of the scabbard, every parry has an answer folded in it, and one who
      has written the last poem fights with nothing held back.
    skills:
      drawing cut: 51
      way of the blade: 85
      death poem: 150
      falling leaf: 235

  - name: Mystic
    who: mys
    parents: [Martial Artist, Martial Artist]
    summary: Has practised until the world is optional.
    about: >-
      Past the last stance there is a kind of standing still. The mystic sees what is
      hidden, walks on air, and is seldom where a blow arrives. Asked how it is done,
      mystics say that it is mostly breathing.
    skills:
      third eye: 51
      cloud walk: 85
      not there: 150
      one breath: 240
