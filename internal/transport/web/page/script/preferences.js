// The screen-reader switch and the size of the text: the only things that the page stores.

import { byId } from "./dom.js";

const SMALLEST = -3;
const LARGEST = 8;

export class Preferences {
  reader = load("reader") === "true";
  #size = Number(load("size")) || 0;
  #switch = byId("reader", HTMLButtonElement);

  /** @param {() => void} changed */
  constructor(changed) {
    /** @type {[HTMLElement, () => void][]} */
    const controls = [
      [this.#switch, () => (this.reader = !this.reader)],
      [byId("smaller", HTMLElement), () => this.#size--],
      [byId("larger", HTMLElement), () => this.#size++],
    ];
    for (const [control, change] of controls) {
      control.addEventListener("click", () => {
        change();
        this.#apply();
        store("reader", String(this.reader));
        store("size", String(this.#size));
        changed();
      });
    }
    this.#apply();
  }

  #apply() {
    this.#size = Math.min(Math.max(this.#size, SMALLEST), LARGEST);
    this.#switch.ariaChecked = String(this.reader);
    document.body.style.setProperty("--text-step", String(this.#size));
  }
}

/** @param {string} key */
function load(key) {
  try {
    return localStorage.getItem(`fivefold.${key}`);
  } catch {
    return null; // storage is turned off
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function store(key, value) {
  try {
    localStorage.setItem(`fivefold.${key}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}
