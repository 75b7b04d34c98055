// The commands typed so far. They live in memory only.

const MAX_ENTRIES = 200;

export class History {
  /** @type {string[]} */
  #entries = [];
  /** Which entry is shown; one past the last for what was being typed. */
  #at = 0;
  #typed = "";

  /** @param {string} line */
  add(line) {
    if (line.trim()) {
      this.#entries = [...this.#entries.filter((entry) => entry !== line), line].slice(-MAX_ENTRIES);
    }
    this.rewind();
  }

  rewind() {
    this.#at = this.#entries.length;
    this.#typed = "";
  }

  /**
   * Moves to the next entry that starts with what was typed.
   * @param {-1 | 1} step
   * @param {string} shown What the command line holds now.
   * @returns {string} What it should hold.
   */
  move(step, shown) {
    if (shown !== this.#entries[this.#at]) {
      this.#at = this.#entries.length;
      this.#typed = shown;
    }
    for (let i = this.#at + step; i >= 0 && i <= this.#entries.length; i += step) {
      const entry = this.#entries[i] ?? this.#typed;
      if (entry.startsWith(this.#typed)) {
        this.#at = i;
        return entry;
      }
    }
    return shown;
  }
}
