# yaml-language-server: $schema=class.schema.json
# Spells that find out, and spells that conceal.
skills:
  - name: detect magic
    summary: Shows which things are enchanted.
    target: self
    mana: 5
    message: $n blink[s], and $s eyes glint blue.
    wear_off: The blue glint leaves your sight.
    effects:
      - affect: {hours: {base: 12, per_level: 0.1}, status: detect_magic}

  - name: detect evil
    summary: Shows who and what is evil.
    target: self
    mana: 5
    message: $n sniff[s] the air for brimstone.
    wear_off: You lose the scent of evil.
    effects:
      - affect: {hours: {base: 12, per_level: 0.1}, status: detect_evil}

  - name: detect good
    summary: Shows who and what is good.
    target: self
    mana: 5
    message: $n peer[s] about for haloes.
    wear_off: You stop seeing haloes.
    effects:
      - affect: {hours: {base: 12, per_level: 0.1}, status: detect_good}

  - name: ventriloquate
    summary: Puts your words in someone else's mouth.
    target: words
    mana: 5
    effects:
      - control: voice

  - name: detect invisible
    aliases: [detect invis, detect invisibility]
    summary: Shows what is invisible.
    target: self
    mana: 8
    message: $n rub[s] a silver sheen into $s eyes.
    wear_off: The silver sheen leaves your eyes.
    effects:
      - affect: {hours: {base: 12, per_level: 0.1}, status: detect_invisible}

  - name: invisibility
    aliases: [invis]
    summary: Hides a friend from sight until they attack, or an item for good.
    target: ally
    mana: 12
    wear_off: You are visible again.
    effects:
      - affect: {hours: {base: 12, per_level: 0.05}, status: invisible}
        message: $n fold[s] the light around $N.
      - enchant: {add: invisible}
        message: $n fold[s] the light around $p.

  - name: detect poison
    summary: Tells whether food, drink or a blade is poisoned.
    target: item
    mana: 5
    message: $n pass[es] a careful hand over $p.
    effects:
      - reveal: poison

  - name: infravision
    summary: Shows warm bodies in the dark.
    target: ally
    mana: 8
    message: $n put[s] a red ember in each of $N's eyes.
    wear_off: The embers in your eyes go out.
    effects:
      - affect: {hours: {base: 12, per_level: 0.1}, status: infravision}

  - name: identify
    summary: Tells all about an item.
    target: item
    mana: 18
    lag: 12
    message: $n put[s] some searching questions to $p.
    effects:
      - reveal: item

  - name: know alignment
    summary: Tells how good or evil someone is.
    target: ally
    mana: 10
    message: $n weigh[s] $N's heart at a glance.
    effects:
      - reveal: alignment

  - name: detect hidden
    summary: Shows whoever is hiding.
    target: self
    mana: 12
    message: $n narrow[s] $s eyes at the shadows.
    wear_off: The shadows close up again.
    effects:
      - affect: {hours: {base: 12, per_level: 0.1}, status: detect_hidden}

  - name: locate object
    summary: Tells where things of some name are.
    target: words
    mana: 30
    lag: 12
    message: $n dangle[s] a plumb line and watch[es] it swing.
    effects:
      - reveal: location

  - name: faerie fog
    summary: A brief violet fog in which you see both the hidden and the invisible.
    target: self
    mana: 15
    message: $n breathe[s] out a violet fog that clings to every shape.
    wear_off: The violet fog thins away.
    effects:
      - affect: {hours: 1, status: [detect_hidden, detect_invisible, infravision]}

  - name: mass invisibility
    aliases: [mass invis]
    summary: Hides your whole party from sight.
    target: party
    mana: 50
    lag: 12
    message: $n draw[s] a sheet of bent light over the company.
    wear_off: You are visible again.
    effects:
      - affect: {hours: 12, status: invisible}

  - name: farsight
    summary: Shows the place where someone is.
    target: distant
    mana: 40
    lag: 12
    message: $n curl[s] $s fingers into a spyglass.
    effects:
      - reveal: place
