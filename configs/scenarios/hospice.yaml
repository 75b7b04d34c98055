# yaml-language-server: $schema=../../areas/area.schema.json
# The stock hospice, of which each charter gets a private copy. Sufferers arrive
# in the first room, and wards are built in those whose ids start with "plot".
name: The Hospice
credits: Fivefold

rooms:
  - id: hall
    name: The Entrance Hall
    description: >-
      Benches line a flagged hall, polished by years of waiting. The ledger lies
      chained to a desk by the door. Rooms open to the east and west, a gallery
      runs north and the yard is south; stairs lead up and down.
    exits: {east: plot-lodge, west: plot-parlour, north: gallery, south: yard, up: landing, down: undercroft}
    details:
      - keywords: [ledger, desk]
        text: It is written up daily. Type <command>ledger</> to read it, or <command>help charters</> for advice.
      - keywords: [benches, bench]
        text: Somebody has carved a calendar into one of them, and got as far as the second month.
  - {id: plot-lodge, name: The Porter's Lodge, description: A row of hooks remembers a row of keys. The hall is west.}
  - {id: plot-parlour, name: The Front Parlour, description: Pale squares on the wallpaper show where the benefactors hung. The hall is east.}

  - id: gallery
    name: The Long Gallery
    description: >-
      A strip of drugget runs north from the hall, between doors to the east and
      west. It is wide enough for two stretchers to pass, if both are polite.
    exits: {east: plot-refectory, west: plot-linen, north: crossing}
  - {id: plot-refectory, name: The Old Refectory, description: "The tables have gone, but the cabbage lingers. The gallery is west."}
  - {id: plot-linen, name: The Linen Room, description: Slatted shelves hold one sock. The gallery is east.}

  - id: crossing
    name: Under the Lantern
    description: >-
      The gallery comes from the south and ends beneath a glass lantern, in which
      a pigeon has been shut for some time. There are doors north, east and west.
    exits: {north: plot-chapel, east: plot-vestry, west: plot-library}
  - {id: plot-chapel, name: The Disused Chapel, description: Coloured light lies about on the floor with nothing to do. The way out is south.}
  - {id: plot-vestry, name: The Vestry, description: Mice have made a thorough study of the hymn books. The door is west.}
  - {id: plot-library, name: The Muniment Room, description: Empty deed boxes are stacked to the cornice. The door is east.}

  - id: landing
    name: The Landing
    description: >-
      A long-case clock stands at the head of the stairs, breathing heavily.
      Doors face south, east and west, and a passage goes north.
    exits: {south: plot-oriel, east: plot-matron, west: plot-nursery, north: passage}
  - {id: plot-oriel, name: The Oriel Room, description: From the window you can see who is coming up the road and how badly. The landing is north.}
  - {id: plot-matron, name: The Matron's Room, description: Even the dust here lies in straight lines. The landing is west.}
  - {id: plot-nursery, name: The Night Nursery, description: A frieze of ducks goes round the wall and does not quite meet. The landing is east.}

  - id: passage
    name: The Upper Passage
    description: >-
      The boards run downhill from the landing in the south, and buckets mark
      the places where the roof is thinking. Doors lead north, east and west.
    exits: {north: plot-loft, east: plot-box, west: plot-garret}
  - {id: plot-loft, name: The Apple Loft, description: The racks are bare and still smell of October. The passage is south.}
  - {id: plot-box, name: The Box Room, description: One trunk has been left until called for. The passage is west.}
  - {id: plot-garret, name: The Garret, description: You can stand upright along the middle. The passage is east.}

  - id: undercroft
    name: The Undercroft
    description: >-
      Squat pillars carry the hospice on their shoulders. Arches open on all four
      sides, and the steps go up to the hall.
    exits: {north: plot-wine, east: plot-coal, south: plot-ice, west: plot-magazine}
  - {id: plot-wine, name: The Wine Vault, description: It was all used for medicinal purposes. The undercroft is south.}
  - {id: plot-coal, name: The Coal Hole, description: A thread of daylight hangs from the chute. The undercroft is west.}
  - {id: plot-ice, name: The Ice Pit, description: Wet straw covers the remains of some winter. The undercroft is north.}
  - {id: plot-magazine, name: The Old Magazine, description: A notice forbids hobnails. The undercroft is east.}

  - id: yard
    name: The Pump Yard
    description: >-
      Sheets crack on a line above the cobbles. Outbuildings stand to the east,
      south and west, and the hall is north.
    terrain: city
    exits: {east: plot-stable, south: plot-wash, west: plot-brew}
  - {id: plot-stable, name: The Stable, description: The name over the stall is Patience. The yard is west.}
  - {id: plot-wash, name: The Wash-house, description: A mangle waits in the corner with its mouth open. The yard is north.}
  - {id: plot-brew, name: The Brewhouse, description: The copper has been sold and the smell thrown in free. The yard is east.}
