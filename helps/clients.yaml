# yaml-language-server: $schema=help.schema.json
helps:
  - topic: clients
    keywords: [client, gmcp, mccp, mssp, mtts, tls, ssl, mudlet, tintin]
    see_also: [colour, charset, sshkey]
    text: |
      Any telnet or SSH program will do, and a MUD client does more. Yours is told your vitals, the room and what is said by GMCP, so Mudlet's gauges, chat tabs and saved login work as they are. Output is compressed if your client asks.

      Plain telnet does not hide your password from the network. Use SSH, or the TLS port if this game has one.

  - topic: colour
    keywords: [color, truecolour, truecolor]
    see_also: [charset, clients]
    text: |
      <command>colour auto</> goes by what your client says of itself. <command>colour on</> and <command>colour off</> overrule it.

      <command>colour 16</>, <command>colour 256</> and <command>colour true</> also say how many colours you have. With 16, the game uses your client's own palette.

  - topic: charset
    keywords: [ascii, utf8, unicode, accents]
    see_also: [colour, clients]
    text: |
      If accented letters come out as rubbish, type <command>charset ascii</>, and you are sent the nearest plain letter instead. <command>charset utf8</> sends every letter, and <command>charset auto</> goes by what your client says.

  - topic: sshkey
    keywords: [ssh, sshkeys]
    see_also: [password, clients]
    text: |
      With a key, SSH under your character's name comes straight in, with no password.

      <command>sshkey add LINE</> takes the one line of your public key file, such as ~/.ssh/id_ed25519.pub. Never paste the file without .pub: that is your private key.
      <command>sshkey list</> shows your keys. You may have 8.
      <command>sshkey remove NUMBER</> takes one away.

      Your password still works, and changing it leaves your keys as they are. If the staff reset your password, your keys are removed.
