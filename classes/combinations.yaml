# What two base classes make. Each takes its numbers and skills from its parents.
classes:
  - {name: Sorceror, who: sor, parents: [Mage, Mage]}
  - {name: Warlock, who: wlk, parents: [Mage, Cleric]}
  - {name: Illusionist, who: ill, parents: [Mage, Thief]}
  - {name: Ranger, who: ran, parents: [Mage, Warrior]}
  - {name: Psionicist, who: psi, parents: [Mage, Martial Artist]}
  - {name: Bishop, who: bis, parents: [Cleric, Cleric]}
  - {name: Bard, who: bar, parents: [Cleric, Thief]}
  - {name: Paladin, who: pal, parents: [Cleric, Warrior]}
  - {name: Monk, who: mnk, parents: [Cleric, Martial Artist]}
  - {name: Assassin, who: ass, parents: [Thief, Thief]}
  - {name: Crusader, who: cru, parents: [Thief, Warrior]}
  - {name: Ninja, who: nnj, parents: [Thief, Martial Artist]}
  - {name: Knight, who: kni, parents: [Warrior, Warrior]}
  - {name: Samurai, who: sam, parents: [Warrior, Martial Artist]}
  - {name: Mystic, who: mys, parents: [Martial Artist, Martial Artist]}
