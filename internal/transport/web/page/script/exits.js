// A button for each direction.

import { commandFor, DIRECTIONS } from "./directions.js";
import { byId } from "./dom.js";

export class Exits {
  #buttons = [...byId("exits", HTMLElement).querySelectorAll("button")];
  #doors = "";

  /** @param {(line: string) => void} run */
  constructor(run) {
    for (const button of this.#buttons) {
      button.addEventListener("click", () => run(commandFor(button.value, this.#doors)));
    }
    this.show("", "");
  }

  /**
   * Buttons are only marked as disabled: they keep the focus, and still work in the dark.
   * @param {string} ways A letter for each way out.
   * @param {string} doors One for each that is shut.
   */
  show(ways, doors) {
    this.#doors = doors;
    for (const button of this.#buttons) {
      const shut = doors.includes(button.value);
      button.ariaDisabled = String(!ways.includes(button.value));
      button.ariaLabel = `${shut ? "Open the door" : "Go"} ${DIRECTIONS[button.value]?.name}`;
      button.classList.toggle("shut", shut);
    }
  }
}
