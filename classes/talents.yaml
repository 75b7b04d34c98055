# yaml-language-server: $schema=class.schema.json
# Passive skills of the base classes.
skills:
  - name: parry
    kind: passive
    summary: Turn blows aside with your weapon.
    needs: weapon
    message: $n parr[y|ies] $N's attack.
    passive: {avoid: 15}

  - name: dodge
    kind: passive
    summary: Step out of the way of blows.
    message: $n dodge[s] $N's attack.
    passive: {avoid: 15}

  - name: second attack
    kind: passive
    summary: Sometimes strike twice in a round.
    passive: {extra_attack: 50}

  - name: open hand
    kind: passive
    summary: Hit as hard with bare hands as others do with steel.
    needs: bare_hands
    passive: {unarmed: 100}

  - name: third attack
    kind: passive
    summary: Sometimes fit one more blow into a round.
    passive: {extra_attack: 40}

  - name: dual wield
    kind: passive
    summary: Fight with a second weapon in your off hand.
    passive: {off_hand: true}

  - name: meditation
    kind: passive
    summary: Recover mana faster.
    passive: {meditation: 50}

  - name: focus
    kind: passive
    summary: A mage's first lesson, which puts weight behind every spell.
    passive: {spell_power: 30}

  - name: conviction
    kind: passive
    summary: Mean every word of a prayer, and it does more.
    passive: {spell_power: 25}

  - name: spellcraft
    kind: passive
    summary: Get more out of every spell.
    passive: {spell_power: 10}

  - name: deep reserves
    kind: passive
    summary: Hold more mana, and refill it faster.
    passive: {meditation: 30, per_level: {mana: 2}}

  - name: devotion
    kind: passive
    summary: Faith strengthens your spells, and shields you from those of others.
    passive: {spell_power: 20, bonuses: {saves: 2}}

  - name: shield block
    kind: passive
    summary: Catch blows on your shield.
    needs: shield
    message: $n catch[es] $N's attack on $s shield.
    passive: {avoid: 8}

  - name: enhanced damage
    kind: passive
    summary: Put your whole weight behind a weapon.
    needs: weapon
    passive: {damage: 15}

  - name: fast healing
    kind: passive
    summary: Recover hit points faster.
    passive: {healing: 50}

  - name: toughness
    kind: passive
    summary: Shrug off a part of every hurt.
    passive: {absorb: 5}

  - name: riposte
    kind: passive
    summary: Answer a turned blow with your weapon.
    needs: weapon
    passive: {counter: 25}

  - name: weapon mastery
    kind: passive
    summary: Strike truer and harder with any weapon.
    needs: weapon
    passive: {bonuses: {hitroll: 2}, per_level: {damroll: 0.04}}

  - name: fourth attack
    kind: passive
    summary: Sometimes swing a weapon yet again.
    needs: weapon
    passive: {extra_attack: 30}

  - name: bulwark
    kind: passive
    summary: Make a shield count for far more armour.
    needs: shield
    passive: {per_level: {armour: 0.6}}

  - name: brutal blows
    kind: passive
    summary: Now and then a weapon blow does double damage.
    needs: weapon
    passive: {critical: 8}

  - name: old scars
    kind: passive
    summary: More hit points, and less of you left that can feel pain.
    passive: {absorb: 5, per_level: {hp: 1}}

  - name: haggle
    kind: passive
    summary: Pay less in shops.
    passive: {haggle: 15}

  - name: keen eyes
    kind: passive
    summary: Always notice whoever is hiding.
    passive: {status: detect_hidden}

  - name: slip away
    kind: passive
    summary: Flee from fights more surely.
    passive: {escape: 25}

  - name: find the gap
    kind: passive
    summary: Now and then a blow finds a soft place, and does double damage.
    passive: {critical: 10}

  - name: tumble
    kind: passive
    summary: Roll away from blows and spells.
    message: $n roll[s] under $N's attack.
    passive: {avoid: 6, bonuses: {saves: 2}}

  - name: slippery
    kind: passive
    summary: Roll with the blows that you cannot dodge.
    passive: {absorb: 10}

  - name: knife work
    kind: passive
    summary: Do far more with a dagger than its size suggests.
    needs: dagger
    passive: {damage: 20, bonuses: {hitroll: 1}}

  - name: acquired taste
    kind: passive
    summary: Years of small doses have left you hard to poison or sicken.
    passive: {resists: [poison, disease]}

  - name: opportunist
    kind: passive
    summary: Stab whoever has just missed you.
    needs: dagger
    passive: {counter: 35}

  - name: counterstrike
    kind: passive
    summary: Answer a turned blow with your fist.
    needs: bare_hands
    passive: {counter: 35}

  - name: deflect
    kind: passive
    summary: Brush blows aside with an empty hand.
    needs: bare_hands
    message: $n brush[es] $N's attack aside.
    passive: {avoid: 6}

  - name: iron shirt
    kind: passive
    summary: A body hardened until it is a kind of armour.
    passive: {absorb: 5, per_level: {armour: 0.3}}

  - name: flowing hands
    kind: passive
    summary: Let one bare-handed blow run into the next.
    needs: bare_hands
    passive: {extra_attack: 45, per_level: {hitroll: 0.05, damroll: 0.08}}

  - name: still mind
    kind: passive
    summary: Spells and charms find little in you to grip.
    passive: {resists: [mental, charm], bonuses: {saves: 2}}

  - name: diamond fist
    kind: passive
    summary: Bare hands that hit harder than steel, and sometimes twice as hard.
    needs: bare_hands
    passive: {unarmed: 25, critical: 6}
