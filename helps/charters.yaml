# yaml-language-server: $schema=help.schema.json
helps:
  - topic: language
    keywords: [languages, translation]
    text: |
      <command>language fr</> asks for briefings in French, and <command>language en</> in English again. Any code will do: a briefing that was not written in your language is shown in English. Commands and the rest of the game stay as they are.
