# yaml-language-server: $schema=area.schema.json
# Where charters are taken. The hospices themselves are in configs/scenarios.
name: The Charter Office
credits: Fivefold

rooms:
  - id: office
    name: The Charter Office
    description: >-
      A map of the frontier covers one wall, stuck with a pin for every town
      that has written to ask for a hospice. The Crown supplies the building and
      a purse, and would like to hear no more about it. A coach stands always
      ready in the mews, and the area steps lead up to Charter Street. Type
      <command>charter</> to see what is on offer.
    flags: [safe, lit]
    exits:
      up: harbour:charter-street
    details:
      - keywords: [map, pins, pin]
        text: The white pins are waiting and the red are being seen to. Nobody will tell you about the black.
      - keywords: [coach, mews]
        text: It carries the holders of charters there and back for nothing, which is about what the springs are worth.
    mobs: [registrar]

mobs:
  - id: registrar
    name: the Registrar of Charters
    keywords: [registrar]
    line: The Registrar of Charters warms a stick of sealing wax, hopefully.
    description: She has sealed four hundred charters and visited none. Her cuffs are red to the elbow, but it is only wax.
    level: 30
    sex: female
    gold: 0
    flags: [sentinel, protected]
    chatter:
      - "$n says 'No medical knowledge is required. It has not been found to help.'"
      - "$n says 'The purse is in crowns, and the crowns stay in the hospice. People do ask.'"
