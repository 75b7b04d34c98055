// The game's text, and the links in it.

import { byId, html } from "./dom.js";
import { Scrollback } from "./scrollback.js";
import { linesOf } from "./spans.js";

/** @import { Span } from "./protocol.js" */

const MAX_LINES = 5000;

export class Story {
  #view = byId("log", HTMLElement);
  #ruler = byId("ruler", HTMLElement);
  #latest = byId("latest", HTMLButtonElement);
  scrollback = new Scrollback(this.#view, MAX_LINES, (missed) => {
    this.#latest.hidden = !missed;
  });

  /**
   * @param {object} actions
   * @param {(line: string) => void} actions.run
   * @param {(line: string) => void} actions.draft
   * @param {() => void} actions.resized
   */
  constructor({ run, draft, resized }) {
    this.#latest.addEventListener("click", () => {
      this.scrollback.toEnd();
      this.#view.focus();
    });
    this.#view.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLElement) || getSelection()?.isCollapsed === false) {
        return;
      }
      if (target.dataset.run) {
        run(target.dataset.run);
      } else if (target.dataset.draft) {
        draft(target.dataset.draft);
      }
    });
    const observer = new ResizeObserver(() => {
      this.scrollback.keepUp();
      resized();
    });
    observer.observe(this.#view);
    observer.observe(this.#ruler);
  }

  /** @param {Span[]} body */
  print(body) {
    const lines = linesOf(body);
    lines[0]?.classList.add("opening");
    this.scrollback.append(lines);
  }

  /**
   * Shows what the player sent. A screen reader has heard it being typed.
   * @param {string} words
   */
  echo(words) {
    const line = html("div", "echo", words);
    line.ariaHidden = "true";
    this.scrollback.append([line]);
    this.scrollback.toEnd();
  }

  /** @param {string} words From the page itself, not the game. */
  rule(words) {
    this.scrollback.append([html("div", "rule", words)]);
  }

  /** How many characters fit across and down. */
  size() {
    const style = getComputedStyle(this.#view);
    const sample = this.#ruler.getBoundingClientRect();
    const across = this.#view.clientWidth - 2 * Number.parseFloat(style.paddingLeft);
    const down = this.#view.clientHeight - 2 * Number.parseFloat(style.paddingTop);
    return {
      width: Math.floor((across * this.#ruler.textContent.length) / sample.width) || 0,
      height: Math.floor(down / sample.height) || 0,
    };
  }
}
