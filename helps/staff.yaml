# yaml-language-server: $schema=help.schema.json
helps:
  - topic: staff
    keywords: [builder, admin, immortal]
    rank: builder
    text: |
      <command>commands</> lists what your rank allows, under Staff. A reference is an area and an id, such as harbour:gate or classic:3001.

      Builders can <command>goto</> a room or a person, <command>load</> a mob or an item, and talk on the <command>staff</> channel. Admins can also <command>advance</>, <command>award</>, <command>set</>, <command>restore</> and <command>slay</>, and run the clock on with <command>tick</>. Aggressive mobs leave the staff alone, and guild doors and level gates let them by.

      Ranks are given with the server stopped: fivefold player rank NAME RANK. Areas are YAML files: change them in the game with the commands under Building, or in an editor and then <command>reload</>.
    see_also: [channels]
