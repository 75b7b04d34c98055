// The six ways out of a room, by the letters that the news uses.

/** @type {Record<string, {name: string, dx: number, dy: number}>} */
export const DIRECTIONS = {
  n: { name: "north", dx: 0, dy: 1 },
  e: { name: "east", dx: 1, dy: 0 },
  s: { name: "south", dx: 0, dy: -1 },
  w: { name: "west", dx: -1, dy: 0 },
  u: { name: "up", dx: 0, dy: 0 },
  d: { name: "down", dx: 0, dy: 0 },
};

/**
 * The command that takes a way out, or opens its door if that is shut.
 * @param {string} letter
 * @param {string} doors
 */
export function commandFor(letter, doors) {
  return (doors.includes(letter) ? "open " : "") + (DIRECTIONS[letter]?.name ?? letter);
}
