// Turns the server's styled spans into elements.

import { html } from "./dom.js";

/** @import { Span } from "./protocol.js" */

const EMPHASES = ["bold", "underline", "command"];
/** What a wrapped line hangs from: its indent, and the first column if it is a row of a list. */
const MARGIN = /^ +(\S+( \S+)* {2,}(?=\S))?/;

/**
 * @param {Span} span
 * @returns {Node}
 */
export function nodeOf({ text, styles = [], run, draft }) {
  if (styles.length === 0 && !run && !draft) {
    return document.createTextNode(text);
  }
  const element = html("span", "", text);
  const colour = styles.findLast((style) => !EMPHASES.includes(style));
  for (const style of styles) {
    if (style === colour && style.startsWith("#")) {
      element.classList.add("exact");
      element.style.setProperty("--exact", style);
    } else if (style === colour || EMPHASES.includes(style)) {
      element.classList.add(`as-${style}`);
    }
  }
  if (run || draft) {
    // Out of the tab order: there are hundreds, and each can be typed.
    element.role = "button";
    Object.assign(element.dataset, run ? { run } : { draft });
  }
  return element;
}

/**
 * @param {Span[]} spans Whole lines, each ending in "\n".
 * @returns {HTMLElement[]} An element for each, less the blank ones at either end.
 */
export function linesOf(spans) {
  let line = html("div", "");
  const lines = [line];
  for (const span of spans) {
    for (const [i, text] of span.text.split("\n").entries()) {
      if (i > 0) {
        line = html("div", "");
        lines.push(line);
      }
      if (text) {
        line.append(nodeOf({ ...span, text }));
      }
    }
  }
  for (const each of lines) {
    const indent = MARGIN.exec(each.textContent)?.[0].length;
    if (indent) {
      each.style.setProperty("--indent", `min(${indent}ch, 24ch, 42vw)`);
    }
  }
  const hasText = (/** @type {HTMLElement} */ each) => each.hasChildNodes();
  return lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1);
}
