// What has been said, kept apart from the rest so that a fight does not bury it.

import { byId, html } from "./dom.js";
import { Scrollback } from "./scrollback.js";

/** @import { Channel, ChannelText } from "./protocol.js" */

const MAX_LINES = 500;
const MOST_UNREAD = 99;

export class ChatPanel {
  #log = byId("chat-log", HTMLElement);
  #lines = new Scrollback(this.#log, MAX_LINES);
  #channel = byId("chat-channel", HTMLSelectElement);
  #words = byId("chat-words", HTMLInputElement);
  #unread = 0;

  /** @param {(line: string) => boolean} run Reports whether the line went. */
  constructor(run) {
    byId("chat-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#words.value.trim() && run(`${this.#channel.value} ${this.#words.value}`)) {
        this.#words.value = "";
        this.#lines.toEnd();
      }
    });
    this.#channel.addEventListener("change", () => this.#hint());
    new ResizeObserver(() => this.#count(0)).observe(this.#log);
  }

  /** @param {Channel[]} channels */
  showChannels(channels) {
    const chosen = this.#channel.value;
    const options = channels
      .filter(({ command }) => command)
      .map(({ caption, command }) => new Option(caption, command, false, command === chosen));
    if (options.length > 0) {
      this.#channel.replaceChildren(...options);
      this.#hint();
    }
  }

  /**
   * @param {ChannelText} heard
   * @param {string} self The player's name.
   */
  hear({ channel, talker, text }, self) {
    const time = new Date().toLocaleTimeString([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });
    const line = html("p", "", html("time", "", time), html("span", "", text));
    line.dataset.channel = channel;
    this.#lines.append([line]);
    this.#count(talker === self ? 0 : 1);
  }

  #hint() {
    this.#words.placeholder = this.#channel.value === "tell" ? "A name, then your words" : "Your words";
  }

  /** @param {number} more Lines that are unread, unless the panel is in view. */
  #count(more) {
    this.#unread = this.#log.clientHeight > 0 ? 0 : Math.min(this.#unread + more, MOST_UNREAD);
    const badge = byId("unread", HTMLElement);
    badge.replaceChildren(String(this.#unread), html("span", "unseen", " unread"));
    badge.hidden = this.#unread === 0;
  }
}
