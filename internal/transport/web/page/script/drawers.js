// On a small screen the panels are put away, and one at a time is drawn out.

import { byId } from "./dom.js";

export function installDrawers() {
  const buttons = [...byId("drawers", HTMLElement).querySelectorAll("button")];
  for (const pressed of buttons) {
    pressed.addEventListener("click", () => {
      const opening = pressed.ariaExpanded !== "true";
      for (const button of buttons) {
        const open = opening && button === pressed;
        button.ariaExpanded = String(open);
        byId(button.getAttribute("aria-controls") ?? "", HTMLElement).classList.toggle("open", open);
      }
    });
  }
}
