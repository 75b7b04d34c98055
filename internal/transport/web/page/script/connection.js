// The socket: opening it, noticing that it has died, and coming back.

/** @import { Request, Update } from "./protocol.js" */

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 30_000;
/** After so many failures in a row, about ten minutes' worth, the player must ask. */
const MAX_RETRIES = 30;
/** The server speaks at least every 25 s. */
const SILENCE_MS = 60_000;
/** A connection that lasted this long starts the waits afresh. */
const STEADY_MS = 10_000;
/** The close codes of a server that meant it: after quit, a takeover, a ban or a bad message. */
const FINAL_CODES = [1000, 1008, 1009];

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(update: Update) => void} received
 * @property {(ending: Ending) => void} closed
 */

/**
 * @typedef {object} Ending
 * @property {boolean} meant The server ended it on purpose.
 * @property {number | null} retryMs The wait before the next try, if there will be one.
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #listener;
  #failures = 0;
  /** The wait for the next try, or else for the server to speak. */
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    // A phone that wakes, or finds a network, should not sit out the wait.
    const hurry = () => {
      if (this.#timer && !document.hidden) {
        this.open();
      }
    };
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  open() {
    if (this.#socket) {
      return;
    }
    const url = new URL("socket", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    const started = performance.now();
    let heard = false;
    this.#socket = socket;

    /** @param {boolean} meant */
    const end = (meant) => {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      if (meant || (heard && performance.now() - started > STEADY_MS)) {
        this.#failures = 0;
      }
      this.#ended(meant);
    };
    const watch = () => this.#wait(SILENCE_MS, () => end(false));
    watch();
    socket.onopen = () => this.#listener.opened();
    socket.onclose = (event) => end(FINAL_CODES.includes(event.code));
    socket.onmessage = (event) => {
      heard = true;
      watch();
      this.#listener.received(JSON.parse(event.data));
    };
  }

  /**
   * @param {Request} request
   * @returns {boolean} Whether there was a connection to send it on.
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      return false;
    }
    this.#socket.send(JSON.stringify(request));
    return true;
  }

  /** @param {boolean} meant */
  #ended(meant) {
    this.#socket = null;
    if (meant || this.#failures >= MAX_RETRIES) {
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.#listener.closed({ meant, retryMs: null });
      return;
    }
    const ceiling = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    // Chance spreads out the players who all lost the same server.
    const retryMs = ceiling * (0.5 + Math.random() / 2);
    this.#wait(retryMs, () => this.open());
    this.#listener.closed({ meant, retryMs });
  }

  /**
   * @param {number} ms
   * @param {() => void} then
   */
  #wait(ms, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
