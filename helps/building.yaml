# yaml-language-server: $schema=help.schema.json
# The staff's commands, by the job that they do.
helps:
  - topic: building
    keywords: [area, room, dig, link, unlink, exit, undo]
    rank: builder
    text: |
      Each change is checked, written to the area's file and in play at once. The server must have been started with a game folder.

        <command>area new mill The Old Mill</>   begins an area
        <command>dig north The Wheel Pit</>      makes a room, and takes you there
        <command>room</>                         shows this room's fields
        <command>room terrain cave</>            sets one; <command>room unset terrain</> clears it
        <command>link east mill:loft</>          joins two rooms; <command>unlink east</> parts them
        <command>exit north door oak door</>     changes an exit
        <command>undo</>                         takes back your latest change
    see_also: [stocking, reloading, staff]

  - topic: stocking
    keywords: [mob, item, place, unplace, shop]
    rank: builder
    text: |
      Make a kind of mob or item once, and then place it wherever it belongs.

        <command>mob new 3 a mill rat</>         makes a kind of mob; its numbers follow from its level
        <command>item new weapon a flail</>      makes a kind of item
        <command>mob</>, <command>item</>                    list this area's; add an id to see one, then a field and a value to change it
        <command>place mob rat</>                has one appear here at each reset; <command>unplace</> stops that
        <command>shop miller sells flail</>      makes a shopkeeper, and stocks the shop
    see_also: [building, staff]

  - topic: reloading
    keywords: [reload, reboot, grant, revoke, shutdown]
    rank: builder
    text: |
      After editing files, <command>reload</> reads the areas and helps again. If any is faulty it says where, and nothing changes. Classes and settings need an admin's <command>reboot</>, which rebuilds the world and disconnects nobody. <command>shutdown 5</> warns everyone and stops the server in five minutes, unless you <command>shutdown cancel</>.

      An admin lets a builder change an area with <command>grant Alda mill</>, and ends that with <command>revoke Alda mill</>.
    see_also: [building, staff]

  - topic: inspecting
    keywords: [goto, at, find, stat, invis, load, purge, peace]
    rank: builder
    text: |
      None of these changes an area's file.

        <command>goto harbour:gate</>       go to a room, or to someone
        <command>at harbour:gate look</>    do one thing there
        <command>find rat</>                the kinds of mob and item with a name, and where they are
        <command>stat rat</>                its numbers; <command>stat</> alone gives the room's
        <command>load mob yard:rat</>       make one, for now; also <command>load item</>
        <command>purge</>                   destroy what is here and belongs to no player
        <command>peace</>                   stop the fights here
        <command>invis</>                   hide from lower ranks
    see_also: [staff, building]

  - topic: testing
    keywords: [advance, award, set, restore, slay, transfer, force, echo]
    rank: admin
    text: |
      These bend the game's rules, and each use is logged.

        <command>advance Alda 20</>         give every advance up to a level
        <command>award Alda 500</>          give experience
        <command>set Alda kick 80</>        change a skill or a field
        <command>restore Alda</>            heal, feed and cure
        <command>slay rat</>                kill outright, to nobody's gain
        <command>tick 3</>                  run the whole game on by three hours
        <command>transfer Alda</>           bring someone here
        <command>force Alda stand</>        make someone act
        <command>echo all Back soon.</>     show a line to everyone
    see_also: [staff, inspecting]

  - topic: discipline
    keywords: [users, snoop, mute, freeze, disconnect, rename, resetpassword, rank]
    rank: admin
    text: |
      Give a player's whole name. Nobody can act on an equal or higher rank, and each use is logged.

        <command>users</>                   who is playing, and from where
        <command>snoop Alda</>              watch, but not their talk; <command>snoop</> alone stops
        <command>mute Alda on</>            stop their talk; <command>freeze Alda on</> stops all but quit
        <command>disconnect Alda</>         save them, and put them out
        <command>rename Alda Aldith</>      change a name
        <command>resetpassword Alda</>      make a new password, which only you are shown
        <command>rank Alda builder</>       change a rank
    see_also: [moderation, staff]

  - topic: claim
    text: |
      A server with no admin prints a code as it starts. Whoever runs it makes a character, types <command>claim</> and that code, and becomes the first admin. Other players have no use for this.
