# yaml-language-server: $schema=help.schema.json
# Maps, running, aliases, prompts and settings.
helps:
  - topic: comforts
    keywords: [config, settings, options, toggles, brief, briefcombat, autoloot, autogold, autosplit, autoassist, autodoor, autokey]
    text: |
      <command>config</> lists your settings. Type the name of one to turn it over, or add <command>on</> or <command>off</>.

        <command>automap</>      a small map beside each room
        <command>brief</>        no descriptions as you walk, though <command>look</> still gives them
        <command>briefcombat</>  one line a round; spells and special blows are still told
        <command>autoloot</>     take all from a corpse when you or your follower made it
        <command>autogold</>     take only its gold
        <command>autosplit</>    share gold from a creature's corpse with your group here
        <command>autoassist</>   join your group's fights, if you stand and are above your wimpy
        <command>autodoor</>     open a door by walking into it
        <command>autokey</>      unlock what you open, if you have the key (on at first)
    see_also: [map, run, alias, prompt, screenreader]

  - topic: maps
    keywords: [map, automap]
    text: |
      <command>map</> draws the rooms around you, on your own floor, with north at the top. <command>automap</> puts a small one beside each room.

      You are the @, and a line below the map explains its other marks. Round brackets are water.

      A map shows nothing behind a shut door, beyond a dark place or out of a maze, and no secret door. At night, with a light, you see how the land lies but not what is on it.
    see_also: [run, light]

  - topic: running
    keywords: [run, speedwalk, landmarks, landmark]
    text: |
      <command>3n2e</> goes north three times, then east twice. Without a number, put <command>run</> first: <command>run nne</>.

      <command>run</> and a word or two takes you to the nearest landmark that fits: <command>run home</>, <command>run trainer</>, <command>run chandler</>. You learn a landmark by seeing it: a shop, trainer, healer, stable or morgue, a room that recall leads to, or the room by which you first walked into an area. You remember the 80 that you saw last.

      <command>landmarks</> lists them. <command>landmarks add camp</> names the room that you are in, and <command>landmarks forget camp</> undoes that. You can name 20.

      A run is at most 200 steps, each as slow and tiring as any other. It ends at the first obstacle or fight, or when you type <command>stop</>. It will not find the way in the dark, through a maze or by a secret door.
    see_also: [movement, map, comforts]

  - topic: shorthand
    keywords: [alias, aliases, unalias, semicolon, semicolons]
    text: |
      A semicolon parts commands: <command>open north;north;look</>. If a step fails, or a command asks you something, the rest of the line is dropped.

      Talk takes the whole rest of its line, so <command>say yes; no</> says all of that. So do other commands that take free text. A line that starts with a semicolon is a gtell.

        <command>alias gc get all corpse</>      gc now does that
        <command>alias tb tell Bryn</>           what you type after tb goes at the end
        <command>alias hi bow $1;say Hello!</>   $1 to $9 are the words after hi; $* is all
        <command>unalias gc</>                   forget it

      Inside an alias a semicolon always parts commands, even after talk. Write two to get one.

      An alias may use others, 8 deep, and one named for a command may use that command by its full name. You can have 50, of 400 bytes each, and a line can come to 50 commands.
    see_also: [run, comforts]

  - topic: prompts
    keywords: [prompt]
    text: |
      <command>prompt</> alone lists the codes that a prompt can show, such as %h for your hit points and %f for your foe. Anything else in it is shown as you typed it.

        <command>prompt %h/%Hhp %mm %e%f></>
        <command>prompt off</>        just a >
        <command>prompt default</>

      A prompt holds 120 bytes and 20 codes.
    see_also: [screen, screenreader]

  - topic: screen readers
    keywords: [screenreader, screen reader, accessibility]
    text: |
      <command>screenreader on</> leaves out whatever is drawn in characters. Tables become a sentence for each row, a shut door among the exits is called closed, and <command>map</> says where the nearest rooms lie. <command>screenreader auto</> goes by what your client says, as it does until you choose.

      The prompt then names your hit points or mana only when they have fallen, and your moves only when they are low. A prompt of your own replaces that.

      <command>brief</> and <command>briefcombat</> cut down what there is to hear, and <command>run</> finds the way for you.
    see_also: [comforts, prompt, run]
