// A list of lines that is bounded, and follows its end unless someone is reading further up.

/** So many pixels from the end still count as being there. */
const SLACK = 8;

export class Scrollback {
  #view;
  #limit;
  #onMissed;
  #following = true;
  #lastTop = 0;

  /**
   * @param {HTMLElement} view
   * @param {number} limit How many lines are kept; twice as many while someone reads back.
   * @param {(missed: boolean) => void} [onMissed] Told whether there are new lines out of sight.
   */
  constructor(view, limit, onMissed = () => {}) {
    this.#view = view;
    this.#limit = limit;
    this.#onMissed = onMissed;
    view.addEventListener("scroll", () => this.#notePosition(), { passive: true });
    new ResizeObserver(() => this.keepUp()).observe(view);
  }

  /** @param {HTMLElement[]} lines */
  append(lines) {
    if (lines.length === 0) {
      return;
    }
    this.#notePosition(); // the scroll event may be still to come
    for (const line of lines) {
      this.#view.append(line);
    }
    this.#trim(this.#following ? this.#limit : 2 * this.#limit);
    this.keepUp();
    this.#onMissed(!this.#following);
  }

  /** Stays at the end, if it was there, when the layout has changed. */
  keepUp() {
    if (this.#following) {
      this.toEnd();
    }
  }

  toEnd() {
    this.#following = true;
    this.#scrollTo(this.#view.scrollHeight);
    this.#onMissed(false);
  }

  /** @param {number} pages Up if negative. */
  turn(pages) {
    this.#view.scrollTop += 0.9 * pages * this.#view.clientHeight;
  }

  /** Only a move upwards stops the following, since a window that shrinks also leaves the end. */
  #notePosition() {
    const { scrollTop, scrollHeight, clientHeight } = this.#view;
    if (scrollHeight - scrollTop - clientHeight <= SLACK) {
      this.#following = true;
      this.#onMissed(false);
    } else if (scrollTop < this.#lastTop) {
      this.#following = false;
    }
    this.#lastTop = scrollTop;
  }

  /** @param {number} keep */
  #trim(keep) {
    const view = this.#view;
    let excess = view.childElementCount - keep;
    if (excess <= 0) {
      return;
    }
    const fromEnd = this.#following ? 0 : view.scrollHeight - view.scrollTop;
    for (; excess > 0; excess--) {
      view.firstElementChild?.remove();
    }
    this.#scrollTo(view.scrollHeight - fromEnd);
  }

  /** @param {number} top */
  #scrollTo(top) {
    this.#view.scrollTop = top;
    this.#lastTop = this.#view.scrollTop;
  }
}
