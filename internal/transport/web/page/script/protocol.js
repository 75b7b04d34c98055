// The messages on the socket. They mirror message.go, and the news in package link.

/**
 * @typedef {object} Span
 * @property {string} text
 * @property {string[]} [styles] Tags such as "title" or "#ff8800", the outermost first.
 * @property {string} [run] A line that a click sends.
 * @property {string} [draft] A line that a click puts in the command line.
 */

/** @typedef {"command" | "private" | "secret"} InputMode */
/** @typedef {{news?: News[], body?: Span[], prompt?: Span[], input?: InputMode}} Update */
/** @typedef {{width: number, height: number, reader: boolean}} Screen */
/** @typedef {{line: string} | {screen: Screen}} Request */

/** @typedef {{name: string, fullname: string}} Name */
/** @typedef {{hp: number, maxhp: number, mp: number, maxmp: number, mv: number, maxmv: number, nl: number}} Vitals */
/**
 * @typedef {object} Status
 * @property {number} level
 * @property {string} class
 * @property {string} race
 * @property {number} gold
 * @property {string} position
 * @property {string} [enemy]
 * @property {number} [enemypct]
 */
/** @typedef {{name: string, area: string}} Room */
/**
 * @typedef {object} NearbyRoom
 * @property {number} x
 * @property {number} y Grows to the north.
 * @property {string} name
 * @property {string} environment
 * @property {string} exits Letters of "neswud".
 * @property {string} [doors] Those of them that are shut.
 * @property {string[]} [details]
 */
/** @typedef {{channel: string, talker: string, text: string}} ChannelText */
/** @typedef {{name: string, caption: string, command: string}} Channel */
/**
 * @typedef {object} Recruit
 * @property {string} ref
 * @property {string} name
 * @property {number} level
 * @property {number} hp
 * @property {number} maxhp
 * @property {"party" | "bench" | "stable"} place
 * @property {"fed" | "hungry" | "starving"} hunger
 */
/** @typedef {{partylimit: number, recruits: Recruit[] | null}} Roster */

/**
 * @typedef {{topic: "Char.Name", data: Name}
 *   | {topic: "Char.Vitals", data: Vitals}
 *   | {topic: "Char.Status", data: Status}
 *   | {topic: "Room.Info", data: Room}
 *   | {topic: "Fivefold.Map", data: {rooms: NearbyRoom[] | null}}
 *   | {topic: "Comm.Channel.Text", data: ChannelText}
 *   | {topic: "Comm.Channel.List", data: Channel[] | null}
 *   | {topic: "Fivefold.Recruits", data: Roster}} News
 */

/** The longest line that the server takes, in bytes. */
export const MAX_LINE = 4096;
