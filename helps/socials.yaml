# yaml-language-server: $schema=help.schema.json
# Gestures. "at" is also used for one aimed at oneself, where $N reads "yourself" or "herself".
socials:
  - name: apologise
    alone: $n apologise[s] to the room in general.
    at: $n beg[s] $N's pardon.
  - name: applaud
    alone: $n applaud[s].
    at: $n applaud[s] $N warmly.
  - name: beam
    alone: $n beam[s] like a lighthouse.
    at: $n beam[s] at $N.
  - name: beckon
    alone: $n crook[s] a finger.
    at: $n beckon[s] to $N.
  - name: blink
    alone: $n blink[s] slowly.
    at: $n blink[s] at $N.
  - name: blush
    alone: $n turn[s] the colour of a boiled crab.
    at: $n blush[es] for $N.
  - name: bow
    alone: $n bow[s].
    at: $n bow[s] to $N.
  - name: cackle
    alone: $n cackle[s].
    at: $n cackle[s] at $N's expense.
  - name: cheer
    alone: $n give[s] three cheers, the last rather thin.
    at: $n cheer[s] $N on.
  - name: chuckle
    alone: $n chuckle[s].
    at: $n chuckle[s] at $N.
  - name: comfort
    alone: $n murmur[s] that worse things happen at sea.
    at: $n remind[s] $N that worse things happen at sea.
  - name: cough
    alone: $n cough[s] meaningly.
    at: $n cough[s] pointedly at $N.
  - name: cower
    alone: $n tr[y|ies] to take up less room.
    at: $n shrink[s] from $N.
  - name: cry
    alone: $n burst[s] into tears.
    at: $n weep[s] for $N.
  - name: curtsey
    alone: $n drop[s] a curtsey.
    at: $n drop[s] $N a curtsey.
  - name: dance
    alone: $n dance[s] a few bars of a hornpipe.
    at: $n whirl[s] $N round the floor.
  - name: doff
    alone: $n raise[s] a hat, real or implied.
    at: $n raise[s] a hat to $N.
  - name: eyebrow
    alone: $n raise[s] one eyebrow.
    at: $n raise[s] an eyebrow at $N.
  - name: fidget
    alone: $n shift[s] from foot to foot.
    at: $n fiddle[s] with $N's buttons.
  - name: frown
    alone: $n frown[s].
    at: $n frown[s] at $N.
  - name: gasp
    alone: $n gasp[s] like a landed cod.
    at: $n gasp[s] at $N's audacity.
  - name: giggle
    alone: $n giggle[s].
    at: $n giggle[s] at $N.
  - name: glare
    alone: $n glare[s] at nothing in particular.
    at: $n glare[s] at $N.
  - name: greet
    alone: $n wish[es] everyone a good tide.
    at: $n wish[es] $N a good tide.
  - name: grin
    alone: $n grin[s].
    at: $n grin[s] at $N.
  - name: groan
    alone: $n groan[s] like a wet hawser.
    at: $n groan[s] at $N.
  - name: grumble
    alone: $n grumble[s] about the Corporation.
    at: $n grumble[s] at $N.
  - name: handshake
    alone: $n hold[s] out a hand, and wait[s].
    at: $n shake[s] $N by the hand.
  - name: hug
    alone: $n look[s] in need of a hug.
    at: $n hug[s] $N.
  - name: hum
    alone: $n hum[s] something with a great many verses.
    at: $n hum[s] a tune to $N.
  - name: hush
    alone: $n put[s] a finger to $s lips.
    at: $n hush[es] $N.
  - name: laugh
    alone: $n laugh[s].
    at: $n laugh[s] at $N.
  - name: mutter
    alone: $n mutter[s] darkly.
    at: $n mutter[s] something to $N.
  - name: nod
    alone: $n nod[s].
    at: $n nod[s] to $N.
  - name: nudge
    alone: $n stick[s] out an elbow.
    at: $n nudge[s] $N in the ribs.
  - name: pat
    alone: $n pat[s] $s pockets.
    at: $n pat[s] $N on the back.
  - name: point
    alone: $n point[s] into the distance.
    at: $n point[s] at $N.
  - name: poke
    alone: $n poke[s] about.
    at: $n poke[s] $N experimentally.
  - name: ponder
    alone: $n ponder[s], almost audibly.
    at: $n wonder[s] what to make of $N.
  - name: pout
    alone: $n pout[s].
    at: $n pout[s] at $N.
  - name: salute
    alone: $n salute[s], with the wrong hand and then the right.
    at: $n salute[s] $N.
  - name: scowl
    alone: $n scowl[s].
    at: $n scowl[s] at $N.
  - name: shake
    alone: $n shake[s] $s head.
    at: $n shake[s] $s head at $N.
  - name: shiver
    alone: $n shiver[s].
    at: $n shiver[s] at the thought of $N's prospects.
  - name: shrug
    alone: $n shrug[s].
    at: $n give[s] $N up with a shrug.
  - name: sigh
    alone: $n sigh[s] like the tide going out.
    at: $n sigh[s] at $N.
  - name: sing
    alone: $n sing[s] a shanty, and haul[s] on nothing.
    at: $n sing[s] to $N.
  - name: smile
    alone: $n smile[s].
    at: $n smile[s] at $N.
  - name: smirk
    alone: $n smirk[s].
    at: $n smirk[s] at $N.
  - name: sneeze
    alone: $n sneeze[s], and everyone near powder flinches.
    at: $n sneeze[s] all over $N.
  - name: sniff
    alone: $n sniff[s] the air for burning.
    at: $n sniff[s] $N, and [are|is] not reassured.
  - name: stare
    alone: $n stare[s] into the middle distance.
    at: $n take[s] a long, hard look at $N.
  - name: thank
    alone: $n thank[s] all concerned.
    at: $n thank[s] $N.
  - name: toast
    alone: $n raise[s] a glass to absent fingers.
    at: $n drink[s] $N's health.
  - name: tut
    alone: $n tut[s].
    at: $n tut[s] at $N.
  - name: wave
    alone: $n wave[s].
    at: $n wave[s] to $N.
  - name: whistle
    alone: $n whistle[s] for a wind.
    at: $n whistle[s] at $N's nerve.
  - name: wince
    alone: $n wince[s].
    at: $n wince[s] at $N's handiwork.
  - name: wink
    alone: $n wink[s].
    at: $n wink[s] at $N.
  - name: yawn
    alone: $n yawn[s] like a hatchway.
    at: $n yawn[s] at $N's conversation.
