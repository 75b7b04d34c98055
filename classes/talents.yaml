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
