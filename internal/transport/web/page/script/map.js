// The rooms nearby, drawn around the player.

import { commandFor, DIRECTIONS } from "./directions.js";
import { byId, html, svg } from "./dom.js";

/** @import { NearbyRoom, Room } from "./protocol.js" */

/** From one room's centre to the next, and from a centre to its wall. */
const PITCH = 40;
const HALF = 11;

/** @type {Record<string, string>} */
const SIGNS = { shop: "$", trainer: "T", healer: "+", stable: "S" };
/** @type {Record<string, string>} */
const STAIRS = { u: "M9-9l4-7 4 7Z", d: "M9 9l4 7 4-7Z" };

export class MapPanel {
  #view = byId("map", SVGSVGElement);

  /** @param {(line: string) => void} run */
  constructor(run) {
    this.#view.addEventListener("click", ({ target }) => {
      const line = target instanceof Element && target.closest("[data-run]")?.getAttribute("data-run");
      if (line) {
        run(line);
      }
    });
  }

  /** @param {Room} room */
  showRoom({ name, area }) {
    byId("room-name", HTMLElement).textContent = name || "Map";
    byId("room-area", HTMLElement).textContent = area;
  }

  /** @param {NearbyRoom[]} rooms */
  show(rooms) {
    const here = roomHere(rooms);
    this.#view.replaceChildren(...rooms.map(drawWays), ...rooms.map((room) => drawRoom(room, here)));
    const services = new Set(rooms.flatMap((room) => room.details ?? []));
    byId("map-key", HTMLElement).replaceChildren(
      ...Object.entries(SIGNS)
        .filter(([service]) => services.has(service))
        .map(([service, sign]) => html("span", "", html("b", "", sign), ` ${service}`)),
    );
    const beside = rooms.flatMap((room) => {
      const letter = wayTo(room, here);
      return letter ? [`${DIRECTIONS[letter]?.name}, ${room.name || "unseen"}`] : [];
    });
    this.#view.ariaLabel = ["A map of the rooms nearby", ...beside].join("; ");
  }
}

/** @param {NearbyRoom[]} rooms */
export function roomHere(rooms) {
  return rooms.find(({ x, y }) => x === 0 && y === 0);
}

/**
 * The letter of the one step from here to a room, if there is one.
 * @param {NearbyRoom} room
 * @param {NearbyRoom | undefined} here
 */
function wayTo(room, here) {
  const leadsThere = (/** @type {string} */ letter) =>
    DIRECTIONS[letter]?.dx === room.x && DIRECTIONS[letter].dy === room.y;
  return room === here ? undefined : [...(here?.exits ?? "")].find(leadsThere);
}

/** @param {NearbyRoom} room */
function placeOf({ x, y }) {
  return `translate(${x * PITCH} ${-y * PITCH})`;
}

/**
 * Each room draws its half of a passage, so one that leads off the map is a stub.
 * @param {NearbyRoom} room
 */
function drawWays(room) {
  const group = svg("g", { transform: placeOf(room) });
  for (const letter of room.exits) {
    const { dx = 0, dy = 0 } = DIRECTIONS[letter] ?? {};
    const x = (dx * PITCH) / 2;
    const y = (-dy * PITCH) / 2;
    group.append(svg("path", { class: "way", d: `M0 0L${x} ${y}` }));
    if (room.doors?.includes(letter) && (dx || dy)) {
      group.append(svg("path", { class: "door", d: `M${x - 6 * dy} ${y - 6 * dx}l${12 * dy} ${12 * dx}` }));
    }
  }
  return group;
}

/**
 * @param {NearbyRoom} room
 * @param {NearbyRoom | undefined} here
 */
function drawRoom(room, here) {
  const details = room.details ?? [];
  const group = svg(
    "g",
    { class: room === here ? "room here" : "room", transform: placeOf(room), "data-ground": room.environment },
    svg("title", {}, details.length > 0 ? `${room.name} (${details.join(", ")})` : room.name),
    svg("circle", { class: "reach", r: PITCH / 2 }),
    svg("rect", { x: -HALF, y: -HALF, width: 2 * HALF, height: 2 * HALF, rx: room.environment === "inside" ? 1 : 6 }),
  );
  const sign = details.map((detail) => SIGNS[detail]).find(Boolean);
  if (room === here) {
    group.append(svg("circle", { class: "you", r: 5 }));
  } else if (sign) {
    group.append(svg("text", { y: 4.5 }, sign));
  }
  for (const [letter, shape] of Object.entries(STAIRS)) {
    if (room.exits.includes(letter)) {
      group.append(svg("path", { class: "stair", d: shape }));
    }
  }
  const letter = wayTo(room, here);
  if (letter) {
    group.dataset.run = commandFor(letter, here?.doors ?? "");
  }
  return group;
}
