# yaml-language-server: $schema=help.schema.json
helps:
  - topic: staff
    keywords: [builder, admin, immortal]
    rank: builder
    text: |
      <command>commands</> lists what your rank allows, under Staff. A reference is an area and an id, such as harbour:gate or classic:3001.

      Builders can <command>goto</> a room or a person, <command>load</> a mob or an item, and talk on the <command>staff</> channel. Admins can also <command>advance</>, <command>award</>, <command>set</>, <command>restore</> and <command>slay</>, and run the clock on with <command>tick</>. Aggressive mobs leave the staff alone, and guild doors and level gates let them by.

      To look into things, builders have <command>where</>, <command>find</>, <command>stat</>, <command>at</> and <command>invis</>, and to tidy up, <command>purge</> and <command>peace</>. Admins also have <command>users</>, <command>snoop</>, <command>transfer</>, <command>force</>, <command>echo</>, <command>mute</>, <command>freeze</>, <command>disconnect</>, <command>rename</>, <command>resetpassword</> and <command>shutdown</>. Give a player's whole name, and most of them work while that player is offline. Nobody can act on an equal or higher rank, or on their followers.

      An admin gives ranks with <command>rank</>. An admin's own is taken away with the server stopped: fivefold player rank NAME RANK. Areas are YAML files: change them in the game with the commands under Building, or in an editor and then <command>reload</>.
    see_also: [channels]
