# yaml-language-server: $schema=help.schema.json
# Gestures. "at" is also used for one aimed at oneself, where $N reads "yourself" or "herself".
socials:
  - name: admire
    alone: $n admire[s] the view, such as it is.
    at: $n admire[s] $N from several angles.
  - name: agree
    alone: $n could not have put it better.
    at: $n agree[s] with $N, to be on the safe side.
  - name: ahoy
    alone: $n hail[s] the room as if it were half a mile off.
    at: "$n hail[s] $N: ahoy!"
  - name: apologise
    alone: $n apologise[s] to the room in general.
    at: $n beg[s] $N's pardon.
  - name: applaud
    alone: $n applaud[s].
    at: $n applaud[s] $N warmly.
  - name: babble
    alone: $n talk[s] on, having mislaid the end of the sentence.
    at: $n tell[s] $N all about it, and then the rest.
  - name: bask
    alone: $n bask[s] in a success that nobody else noticed.
    at: $n bask[s] in $N's good opinion.
  - name: beam
    alone: $n beam[s] like a lighthouse.
    at: $n beam[s] at $N.
  - name: beckon
    alone: $n crook[s] a finger.
    at: $n beckon[s] to $N.
  - name: beg
    alone: $n hold[s] out a hat with a decoy penny in it.
    at: $n beg[s] $N, on whichever knee is the cleaner.
  - name: bicker
    alone: $n take[s] both sides of an argument, and lose[s].
    at: $n bicker[s] with $N about who started it.
  - name: blink
    alone: $n blink[s] slowly.
    at: $n blink[s] at $N.
  - name: blush
    alone: $n turn[s] the colour of a boiled crab.
    at: $n blush[es] for $N.
  - name: boast
    alone: $n describe[s] a fish, and run[s] out of arms.
    at: $n boast[s] to $N of deeds not yet attempted.
  - name: boggle
    alone: $n tr[y|ies] to take it all in, and spill[s] some.
    at: $n boggle[s] at $N.
  - name: boo
    alone: $n boo[s], and look[s] round for a turnip.
    at: $n boo[s] $N off an imaginary stage.
  - name: bounce
    alone: $n bob[s] about like a cork.
    at: $n bounce[s] round $N.
  - name: bow
    alone: $n bow[s].
    at: $n bow[s] to $N.
  - name: brace
    alone: $n take[s] hold of something solid.
    at: $n brace[s] for $N's next idea.
  - name: bristle
    alone: $n bristle[s] like a yard broom.
    at: $n bristle[s] at $N's tone.
  - name: brood
    alone: $n brood[s], but nothing hatches.
    at: $n brood[s] over $N's last remark.
  - name: burp
    alone: $n [are|is] reminded of a herring.
    at: $n burp[s], and look[s] reproachfully at $N.
  - name: cackle
    alone: $n cackle[s].
    at: $n cackle[s] at $N's expense.
  - name: caper
    alone: $n cut[s] a caper, and then a smaller one.
    at: $n caper[s] about $N like a goat on pay day.
  - name: cheer
    alone: $n give[s] three cheers, the last rather thin.
    at: $n cheer[s] $N on.
  - name: chortle
    alone: $n chortle[s] like a drain after rain.
    at: $n chortle[s] at $N.
  - name: chuckle
    alone: $n chuckle[s].
    at: $n chuckle[s] at $N.
  - name: clap
    alone: $n clap[s], once too often.
    at: $n clap[s] $N on the shoulder, raising dust.
  - name: comfort
    alone: $n murmur[s] that worse things happen at sea.
    at: $n remind[s] $N that worse things happen at sea.
  - name: commiserate
    alone: $n shake[s] $s head over things in general.
    at: $n assure[s] $N that it could have happened to any fool.
  - name: congratulate
    alone: $n congratulate[s] all those still standing.
    at: $n congratulate[s] $N, with hardly any surprise.
  - name: cough
    alone: $n cough[s] meaningly.
    at: $n cough[s] pointedly at $N.
  - name: cower
    alone: $n tr[y|ies] to take up less room.
    at: $n shrink[s] from $N.
  - name: cringe
    alone: $n remember[s] something said eleven years ago.
    at: $n cringe[s] on $N's behalf.
  - name: croon
    alone: $n croon[s] a ballad in which everyone drowns.
    at: $n croon[s] to $N, a little under the note.
  - name: cry
    alone: $n burst[s] into tears.
    at: $n weep[s] for $N.
  - name: cuddle
    alone: $n curl[s] up round a sack of something.
    at: $n cuddle[s] $N, buckles permitting.
  - name: curtsey
    alone: $n drop[s] a curtsey.
    at: $n drop[s] $N a curtsey.
  - name: dance
    alone: $n dance[s] a few bars of a hornpipe.
    at: $n whirl[s] $N round the floor.
  - name: dare
    alone: $n offer[s] to take on all comers, quietly.
    at: $n dare[s] $N to go first.
  - name: daydream
    alone: $n [are|is] briefly somewhere with better drains.
    at: $n daydream[s] about $N's funeral, or possibly wedding.
  - name: despair
    alone: $n abandon[s] hope, but note[s] where it was left.
    at: $n despair[s] of $N.
  - name: disagree
    alone: $n beg[s] to differ.
    at: $n disagree[s] with $N like a bad oyster.
  - name: dither
    alone: $n [are|is] in two minds, neither of them made up.
    at: $n dither[s] in $N's way.
  - name: doff
    alone: $n raise[s] a hat, real or implied.
    at: $n raise[s] a hat to $N.
  - name: doubt
    alone: $n suck[s] $s teeth like a shipwright asked for a price.
    at: $n doubt[s] $N's figures.
  - name: doze
    alone: $n rest[s] $s eyes, audibly.
    at: $n nod[s] off in the middle of $N's story.
  - name: drool
    alone: $n think[s] about pie, and it shows.
    at: $n drool[s] over $N's equipment.
  - name: duck
    alone: $n duck[s], on general principles.
    at: $n duck[s] out of $N's line of fire.
  - name: eyebrow
    alone: $n raise[s] one eyebrow.
    at: $n raise[s] an eyebrow at $N.
  - name: eyeroll
    alone: $n roll[s] $s eyes through a full circle.
    at: $n roll[s] $s eyes at $N.
  - name: facepalm
    alone: $n cover[s] $s face, and wait[s] for it to be over.
    at: $n cannot bear to watch $N.
  - name: faint
    alone: $n pick[s] a soft spot, and faint[s] on it.
    at: $n faint[s] in $N's general direction.
  - name: farewell
    alone: $n wish[es] everyone fair winds and dry powder.
    at: $n wish[es] $N fair winds and dry powder.
  - name: feather
    alone: $n produce[s] a feather, ominously.
    at: $n find[s] the gap in $N's armour, and tickle[s].
  - name: fidget
    alone: $n shift[s] from foot to foot.
    at: $n fiddle[s] with $N's buttons.
  - name: flail
    alone: $n flail[s] like a windmill in a law suit.
    at: $n flail[s] at $N, and hit[s] only air.
  - name: flex
    alone: $n flex[es] a muscle, having first found it.
    at: $n flex[es] for $N's benefit.
  - name: flinch
    alone: $n flinch[es], and pretend[s] it was a dance step.
    at: $n flinch[es] as $N reach{es} for a tool.
  - name: flirt
    alone: $n practise[s] a smouldering look, and get[s] mostly smoke.
    at: $n ask[s] whether $N come{s} here every tide.
  - name: flounce
    alone: $n flounce[s] off, and come[s] back for $s hat.
    at: $n flounce[s] past $N, twice.
  - name: forgive
    alone: $n forgive[s] everyone, but keep[s] the list.
    at: $n forgive[s] $N, with costs.
  - name: fret
    alone: $n wonder[s] whether the fuse was put out.
    at: $n fret[s] about $N's chest in this damp.
  - name: frown
    alone: $n frown[s].
    at: $n frown[s] at $N.
  - name: fume
    alone: $n fume[s] like a lamp that wants trimming.
    at: $n fume[s] at $N.
  - name: gape
    alone: $n gape[s] until a fly takes an interest.
    at: $n gape[s] at $N.
  - name: gasp
    alone: $n gasp[s] like a landed cod.
    at: $n gasp[s] at $N's audacity.
  - name: giggle
    alone: $n giggle[s].
    at: $n giggle[s] at $N.
  - name: glare
    alone: $n glare[s] at nothing in particular.
    at: $n glare[s] at $N.
  - name: gloat
    alone: $n tr[y|ies] not to gloat, though not hard.
    at: $n gloat[s] over $N at some length.
  - name: greet
    alone: $n wish[es] everyone a good tide.
    at: $n wish[es] $N a good tide.
  - name: grimace
    alone: $n make[s] a face like a boot.
    at: $n grimace[s] at $N.
  - name: grin
    alone: $n grin[s].
    at: $n grin[s] at $N.
  - name: groan
    alone: $n groan[s] like a wet hawser.
    at: $n groan[s] at $N.
  - name: grovel
    alone: $n grovel[s], with the ease of long practice.
    at: $n grovel[s] before $N, and find[s] a button down there.
  - name: growl
    alone: $n growl[s] like a keel on shingle.
    at: $n growl[s] at $N.
  - name: grumble
    alone: $n grumble[s] about the Corporation.
    at: $n grumble[s] at $N.
  - name: grunt
    alone: $n grunt[s], which covers it.
    at: $n grunt[s] at $N, not unkindly.
  - name: guffaw
    alone: $n guffaw[s], and some plaster comes down.
    at: $n guffaw[s] at $N's joke, or what seemed to be one.
  - name: gulp
    alone: $n swallow[s] hard.
    at: $n measure[s] $N by eye, and gulp[s].
  - name: handshake
    alone: $n hold[s] out a hand, and wait[s].
    at: $n shake[s] $N by the hand.
  - name: harrumph
    alone: $n harrumph[s] like an alderman.
    at: $n harrumph[s] at $N's whole generation.
  - name: heckle
    alone: $n call[s] out that it was better last year.
    at: $n invite[s] $N to speak up, and then to stop.
  - name: hiccup
    alone: $n hiccup[s], and look[s] round for the culprit.
    at: $n hiccup[s] at $N with great dignity.
  - name: highfive
    alone: $n hold[s] up a hand, and [are|is] left holding it.
    at: $n slap[s] palms with $N, and count[s] the fingers after.
  - name: hiss
    alone: $n hiss[es] like a short fuse.
    at: $n hiss[es] at $N.
  - name: hop
    alone: $n hop[s] on one leg, saving the other for best.
    at: $n hop[s] up and down for $N's attention.
  - name: howl
    alone: $n howl[s], and a distant dog corrects $m.
    at: $n howl[s] at $N.
  - name: huff
    alone: $n go[es] into a huff, and shut[s] the door.
    at: $n [are|is] not speaking to $N, and say[s] so.
  - name: hug
    alone: $n look[s] in need of a hug.
    at: $n hug[s] $N.
  - name: hum
    alone: $n hum[s] something with a great many verses.
    at: $n hum[s] a tune to $N.
  - name: hush
    alone: $n put[s] a finger to $s lips.
    at: $n hush[es] $N.
  - name: innocent
    alone: $n look[s] as if butter would keep for weeks.
    at: $n assure[s] $N that it was like that already.
  - name: jeer
    alone: $n jeer[s] from a safe distance.
    at: $n jeer[s] at $N, with one eye on the exit.
  - name: jig
    alone: $n dance[s] a jig, from the knees down only.
    at: $n dance[s] a jig round $N.
  - name: juggle
    alone: $n juggle[s] three onions, then two, then one.
    at: $n juggle[s] for $N, at some risk to bystanders.
  - name: kipper
    alone: $n weigh[s] a kipper in one hand, and look[s] round.
    at: $n slap[s] $N with a kipper, having no glove.
  - name: kiss
    alone: $n blow[s] a kiss, to whom it may concern.
    at: $n kiss[es] $N on the cheek.
  - name: kneel
    alone: $n kneel[s], with a noise like a pistol.
    at: $n kneel[s] before $N.
  - name: lament
    alone: $n lament[s] the old days, which were also bad.
    at: $n lament[s] $N, somewhat in advance.
  - name: laugh
    alone: $n laugh[s].
    at: $n laugh[s] at $N.
  - name: lean
    alone: $n lean[s] on something, and it holds.
    at: $n lean[s] on $N.
  - name: loom
    alone: $n loom[s], on tiptoe where necessary.
    at: $n loom[s] over $N like quarter day.
  - name: lurk
    alone: $n lurk[s], in full view.
    at: $n lurk[s] at $N's elbow.
  - name: marvel
    alone: $n marvel[s] at what they can do nowadays.
    at: $n marvel[s] that $N {have|has} lasted so long.
  - name: mime
    alone: $n haul[s] on a rope that is not there, and lose[s].
    at: $n do[es] an impression of $N, unfairly well.
  - name: moan
    alone: $n moan[s] like wind in the rigging.
    at: $n moan[s] to $N about the price of things.
  - name: mope
    alone: $n mope[s] like a wet flag.
    at: $n mope[s] at $N until asked what is wrong.
  - name: mourn
    alone: $n bare[s] $s head for a moment.
    at: $n mourn[s] $N, and wonder[s] about the boots.
  - name: mutter
    alone: $n mutter[s] darkly.
    at: $n mutter[s] something to $N.
  - name: nod
    alone: $n nod[s].
    at: $n nod[s] to $N.
  - name: nudge
    alone: $n stick[s] out an elbow.
    at: $n nudge[s] $N in the ribs.
  - name: oops
    alone: $n look[s] at the piece that has come off.
    at: $n hope[s] that $N {were|was} not fond of that.
  - name: pace
    alone: $n pace[s] six steps each way, as on a small deck.
    at: $n pace[s] round $N, thinking.
  - name: panic
    alone: $n panic[s], in an orderly manner.
    at: $n urge[s] $N at the top of $s voice to keep calm.
  - name: pat
    alone: $n pat[s] $s pockets.
    at: $n pat[s] $N on the back.
  - name: pinch
    alone: $n check[s] that this is not a dream. It is not.
    at: $n pinch[es] $N, as one would a loaf.
  - name: point
    alone: $n point[s] into the distance.
    at: $n point[s] at $N.
  - name: poke
    alone: $n poke[s] about.
    at: $n poke[s] $N experimentally.
  - name: ponder
    alone: $n ponder[s], almost audibly.
    at: $n wonder[s] what to make of $N.
  - name: pose
    alone: $n strike[s] the attitude of a harbour statue, less the gull.
    at: $n pose[s] for $N, good side foremost.
  - name: pout
    alone: $n pout[s].
    at: $n pout[s] at $N.
  - name: preen
    alone: $n consult[s] a spoon, and [are|is] satisfied.
    at: $n pick[s] a thread off $N, and it keeps coming.
  - name: puzzle
    alone: $n turn[s] the matter over, and find[s] nothing underneath.
    at: $n puzzle[s] over $N.
  - name: rant
    alone: $n hold[s] forth on what is wrong with everything, by districts.
    at: $n rant[s] at $N until short of breath.
  - name: raspberry
    alone: $n blow[s] a raspberry, with a fine tremolo.
    at: $n blow[s] $N a raspberry.
  - name: roar
    alone: $n roar[s] like a bosun with a stubbed toe.
    at: $n roar[s] at $N.
  - name: ruffle
    alone: $n ruffle[s] $s hair, and dislodge[s] a spring.
    at: $n ruffle[s] $N's hair.
  - name: salute
    alone: $n salute[s], with the wrong hand and then the right.
    at: $n salute[s] $N.
  - name: scoff
    alone: $n scoff[s] at the very idea.
    at: $n scoff[s] at $N's theory, and make[s] a note of it.
  - name: scold
    alone: $n wag[s] a finger at the world.
    at: $n give[s] $N a piece of $s mind, though it can ill be spared.
  - name: scowl
    alone: $n scowl[s].
    at: $n scowl[s] at $N.
  - name: scram
    alone: $n shoo[s] away a gull, which stays.
    at: "$n flap[s] $s hands at $N: shoo!"
  - name: scratch
    alone: $n scratch[es] $s head.
    at: $n scratch[es] $N's back, on the usual terms.
  - name: scream
    alone: $n scream[s], and feel[s] the better for it.
    at: $n scream[s] at the sight of $N.
  - name: seasick
    alone: $n turn[s] a delicate green, and ask[s] which side is the lee.
    at: $n warn[s] $N to stand to windward.
  - name: shake
    alone: $n shake[s] $s head.
    at: $n shake[s] $s head at $N.
  - name: shiver
    alone: $n shiver[s].
    at: $n shiver[s] at the thought of $N's prospects.
  - name: shrug
    alone: $n shrug[s].
    at: $n give[s] $N up with a shrug.
  - name: shudder
    alone: $n shudder[s] from stem to stern.
    at: $n shudder[s] at $N's suggestion.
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
  - name: smug
    alone: $n did say so, and [are|is] too big to mention it.
    at: $n give[s] $N time to recall who was right.
  - name: snarl
    alone: $n show[s] $s teeth, the good ones.
    at: $n snarl[s] at $N.
  - name: sneer
    alone: $n curl[s] a lip.
    at: $n look[s] down $s nose at $N.
  - name: sneeze
    alone: $n sneeze[s], and everyone near powder flinches.
    at: $n sneeze[s] all over $N.
  - name: sniff
    alone: $n sniff[s] the air for burning.
    at: $n sniff[s] $N, and [are|is] not reassured.
  - name: snigger
    alone: $n snigger[s] up $s sleeve.
    at: $n snigger[s] behind $N's back, from the front.
  - name: snore
    alone: $n snore[s] like a saw finding a nail.
    at: $n snore[s] pointedly at $N.
  - name: snort
    alone: $n snort[s] like a seal.
    at: $n snort[s] at $N's account of it.
  - name: sob
    alone: $n sob[s], and wring[s] out a handkerchief.
    at: $n sob[s] on $N's shoulder until it rusts.
  - name: splutter
    alone: $n splutter[s] like a damp squib.
    at: $n ask[s] how $N dare{s}, and get[s] no further.
  - name: squint
    alone: $n squint[s] at the weather.
    at: $n squint[s] at $N as at small print.
  - name: squirm
    alone: $n squirm[s] like bait.
    at: $n squirm[s] under $N's eye.
  - name: stagger
    alone: $n cross[es] the floor in a series of tacks.
    at: $n stagger[s] into $N, and apologise[s] to a post.
  - name: stare
    alone: $n stare[s] into the middle distance.
    at: $n take[s] a long, hard look at $N.
  - name: stomp
    alone: $n stomp[s] about, testing the floor.
    at: $n stomp[s] up to $N, and forget[s] why.
  - name: stretch
    alone: $n stretch[es], and several things click into place.
    at: $n stretch[es], narrowly missing $N.
  - name: strut
    alone: $n strut[s] like a gull with a whole bun.
    at: $n strut[s] past $N.
  - name: sulk
    alone: $n sulk[s] where it will be seen.
    at: $n sulk[s] at $N.
  - name: swagger
    alone: $n swagger[s], taking up most of the street.
    at: $n swagger[s] up to $N, thumbs in belt.
  - name: swear
    alone: $n swear[s] for a full minute without repeating a word.
    at: $n call[s] $N something that is properly part of a ship.
  - name: swoon
    alone: $n [are|is] overcome, becomingly.
    at: $n swoon[s] at $N's feet.
  - name: tap
    alone: $n tap[s] a foot.
    at: $n tap[s] $N like a barometer.
  - name: tease
    alone: $n know[s] something, and will not tell.
    at: $n pull[s] $N's leg, and it stays on.
  - name: thank
    alone: $n thank[s] all concerned.
    at: $n thank[s] $N.
  - name: thumbsup
    alone: $n put[s] up both thumbs, pleased to have them.
    at: $n give[s] $N a thumbs-up.
  - name: tiptoe
    alone: $n tiptoe[s], clanking.
    at: $n tiptoe[s] round $N.
  - name: toast
    alone: $n raise[s] a glass to absent fingers.
    at: $n drink[s] $N's health.
  - name: tremble
    alone: $n tremble[s] like a jelly on a gun carriage.
    at: $n tremble[s] before $N.
  - name: tut
    alone: $n tut[s].
    at: $n tut[s] at $N.
  - name: twiddle
    alone: $n twiddle[s] $s thumbs, and then reverse[s] them.
    at: $n twiddle[s] $s thumbs while $N get{s} ready.
  - name: twirl
    alone: $n twirl[s], and some small change leaves.
    at: $n twirl[s] $N once round.
  - name: wave
    alone: $n wave[s].
    at: $n wave[s] to $N.
  - name: welcome
    alone: $n bid[s] all welcome, and mind the step.
    at: $n welcome[s] $N aboard.
  - name: wheeze
    alone: $n wheeze[s] like a harmonium.
    at: $n tell[s] $N to go on ahead, between breaths.
  - name: whimper
    alone: $n whimper[s] bravely.
    at: $n whimper[s] at $N.
  - name: whistle
    alone: $n whistle[s] for a wind.
    at: $n whistle[s] at $N's nerve.
  - name: whoop
    alone: $n whoop[s], and throw[s] up somebody's hat.
    at: $n whoop[s] for $N.
  - name: wince
    alone: $n wince[s].
    at: $n wince[s] at $N's handiwork.
  - name: wink
    alone: $n wink[s].
    at: $n wink[s] at $N.
  - name: wobble
    alone: $n wobble[s], but [are|is] well ballasted.
    at: $n wobble[s], and steer[s] by $N.
  - name: yawn
    alone: $n yawn[s] like a hatchway.
    at: $n yawn[s] at $N's conversation.
