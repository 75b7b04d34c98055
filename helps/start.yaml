helps:
  - topic: help
    keywords: [start, newbie, new]
    text: |
      Type <command>commands</> for all you can do, and <command>help</> with a word to read about it.
