// Tells the player how the connection stands.

import { announce, byId } from "./dom.js";

/** @import { Ending } from "./connection.js" */

export class LinkState {
  #lamp = byId("link-state", HTMLElement);
  #outage = byId("outage", HTMLElement);
  #text = byId("outage-text", HTMLElement);
  #button = byId("reconnect", HTMLButtonElement);

  /** @param {() => void} reconnect */
  constructor(reconnect) {
    this.#button.addEventListener("click", reconnect);
  }

  showOpen() {
    this.#light("open", "Connected");
    this.#outage.hidden = true;
  }

  /** @param {Ending} ending */
  showClosed({ meant, retryMs }) {
    const retrying = retryMs !== null;
    let text = meant ? "The connection is closed." : "The server cannot be reached.";
    if (retrying) {
      text = `No connection. Trying again in ${Math.ceil(retryMs / 1000)} s.`;
    }
    // Once is enough to hear of the retries.
    if (!retrying || this.#outage.hidden) {
      announce(retrying ? "No connection. Trying again." : `${text} Press Enter to connect again.`);
    }
    this.#light(retrying ? "waiting" : "closed", retrying ? "Reconnecting" : "Disconnected");
    this.#text.textContent = text;
    this.#button.textContent = retrying ? "Try now" : "Connect again";
    this.#outage.hidden = false;
  }

  /**
   * @param {"open" | "waiting" | "closed"} state
   * @param {string} caption
   */
  #light(state, caption) {
    document.body.dataset.link = state;
    this.#lamp.textContent = caption;
  }
}
