// A gauge. The style sheet shows it as a bar, or as a dial where it has a face and there is room.

import { html, svg } from "./dom.js";

/** The needle's sweep, in degrees. */
const SWEEP = 240;
const TICKS = 20;
const LOW = 0.25;

export class Meter {
  #caption = html("span", "caption");
  #reading = html("span", "reading");
  element = html("div", "meter", this.#caption, this.#reading, html("span", "bar"));

  /**
   * @param {string} kind Its class, which gives its colour.
   * @param {string} caption
   */
  constructor(kind, caption) {
    this.element.classList.add(kind);
    this.element.role = "meter";
    this.element.ariaValueMin = "0";
    this.label(caption);
  }

  /** @param {string} caption */
  label(caption) {
    this.#caption.textContent = caption;
    this.element.ariaLabel = caption;
  }

  /**
   * @param {number} value
   * @param {number} most
   * @param {string} [reading]
   */
  show(value, most, reading) {
    const share = most > 0 ? Math.min(Math.max(value / most, 0), 1) : 0;
    this.#reading.textContent = reading ?? `${value}/${most}`;
    this.element.style.setProperty("--share", String(share));
    this.element.classList.toggle("low", most > 0 && share <= LOW);
    this.element.ariaValueMax = String(most);
    this.element.ariaValueNow = String(Math.round(share * most));
    this.element.ariaValueText = reading ?? `${value} of ${most}`;
  }

  withDial() {
    const arc = "M-29.4 17A34 34 0 1 1 29.4 17";
    const ticks = Array.from({ length: TICKS + 1 }, (_, i) =>
      svg("path", { class: "tick", d: `M0-29v${i % 5 ? 3 : 6}`, transform: `rotate(${SWEEP * (i / TICKS - 0.5)})` }),
    );
    this.element.prepend(
      svg(
        "svg",
        { class: "dial", viewBox: "-44 -44 88 88", "aria-hidden": "true" },
        svg("path", { class: "track", d: arc }),
        svg("path", { class: "fill", d: arc, pathLength: 1 }),
        ...ticks,
        svg("path", { class: "needle", d: "M0-32 2.4 0 1.2 9h-2.4L-2.4 0Z" }),
        svg("circle", { class: "hub", r: 4 }),
      ),
    );
    return this;
  }
}
