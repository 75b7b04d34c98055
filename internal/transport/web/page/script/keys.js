// The keys that work anywhere on the page.

/** @import { CommandLine } from "./command-line.js" */
/** @import { Scrollback } from "./scrollback.js" */

/**
 * @param {CommandLine} commandLine
 * @param {Scrollback} scrollback
 */
export function installKeys(commandLine, scrollback) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) {
      return;
    }
    const inField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (key === "Escape") {
      scrollback.toEnd();
      commandLine.focus();
    } else if ((key === "PageUp" || key === "PageDown") && target instanceof HTMLInputElement) {
      event.preventDefault();
      scrollback.turn(key === "PageUp" ? -1 : 1);
    } else if (!inField && /^\S$/u.test(key)) {
      commandLine.focus(); // in time to take the letter
    }
  });
}
