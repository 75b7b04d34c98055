// The prompt and what is typed at it. Passwords are masked here, and go nowhere but the socket.

import { announce, byId } from "./dom.js";
import { History } from "./history.js";
import { nodeOf } from "./spans.js";

/** @import { InputMode, Span } from "./protocol.js" */

/** A login in one line, up to where its password starts. */
const LOGIN = /^\s*(connect|create)\s+\S+\s/i;
const MASK = "••••••••";
const MAX_PASTED_LINES = 200;

export class CommandLine {
  #input = byId("command", HTMLInputElement);
  #prompt = byId("prompt", HTMLElement);
  #reveal = byId("reveal", HTMLButtonElement);
  #revealed = false;
  #history = new History();
  #send;
  /** @type {InputMode} */
  #mode = "private";

  /**
   * @param {(line: string, echo: string) => boolean} send Reports whether the line went.
   * @param {(words: string) => void} warn
   */
  constructor(send, warn) {
    this.#send = send;
    byId("command-form", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.#submit(this.#input.value)) {
        this.#set("");
      }
      this.focus();
    });
    this.#reveal.addEventListener("click", () => {
      this.#revealed = !this.#revealed;
      this.#mask();
      this.focus();
    });
    this.#input.addEventListener("input", () => this.#mask());
    this.#input.addEventListener("keydown", (event) => this.#recall(event));
    this.#input.addEventListener("paste", (event) => this.#paste(event, warn));
  }

  get mode() {
    return this.#mode;
  }

  get question() {
    return this.#prompt.textContent;
  }

  /**
   * @param {Span[]} prompt
   * @param {InputMode} mode
   */
  ask(prompt, mode) {
    const before = this.question;
    this.#prompt.replaceChildren(...prompt.map(nodeOf));
    // Half a password must not be unmasked, nor half a command be taken for an answer.
    if (mode !== this.#mode && (this.#mode === "secret" || mode === "private")) {
      this.#input.value = "";
    }
    this.#mode = mode;
    this.#mask();
    this.#input.ariaLabel = (mode !== "command" && this.question.replace(/:\s*$/, "")) || "Command";
    if (mode !== "command" || isWorthHearing(this.question, before)) {
      announce(this.question);
    }
  }

  /** Takes the prompt away, once there is nobody to answer. */
  close() {
    this.#prompt.replaceChildren();
    if (this.#holdsPassword()) {
      this.#set("");
    }
  }

  /**
   * Sends a line for a button or a link, and leaves what is being typed.
   * @param {string} line
   */
  run(line) {
    return this.#mode !== "secret" && this.#send(line, this.#echoOf(line));
  }

  /** @param {string} line */
  draft(line) {
    if (this.#mode !== "secret") {
      this.#set(line);
      this.focus();
    }
  }

  focus() {
    this.#input.focus();
  }

  /** @param {string} line */
  #submit(line) {
    if (!this.#send(line, this.#echoOf(line))) {
      return false;
    }
    this.#history.add(this.#mode === "command" && !LOGIN.test(line) ? line : "");
    return true;
  }

  /** @param {string} line */
  #echoOf(line) {
    const login = LOGIN.exec(line);
    if (this.#mode === "secret") {
      return this.question + MASK;
    }
    return (this.#mode === "private" ? this.question : "") + (login ? login[0] + MASK : line);
  }

  /** @param {string} line */
  #set(line) {
    this.#input.value = line;
    this.#revealed = false;
    this.#mask();
  }

  #holdsPassword() {
    return this.#mode === "secret" || LOGIN.test(this.#input.value);
  }

  #mask() {
    const input = this.#input;
    const secret = this.#holdsPassword();
    this.#revealed &&= secret;
    this.#reveal.hidden = !secret;
    this.#reveal.ariaPressed = String(this.#revealed);
    const type = secret && !this.#revealed ? "password" : "text";
    if (input.type !== type) {
      const { selectionStart, selectionEnd } = input;
      input.type = type;
      input.getBoundingClientRect(); // Chromium moves the caret as it lays out the new type
      input.setSelectionRange(selectionStart, selectionEnd);
    }
  }

  /** @param {KeyboardEvent} event */
  #recall(event) {
    const isArrow = event.key === "ArrowUp" || event.key === "ArrowDown";
    if (isArrow && this.#mode === "command" && !event.isComposing) {
      event.preventDefault();
      this.#set(this.#history.move(event.key === "ArrowUp" ? -1 : 1, this.#input.value));
    }
  }

  /**
   * Sends each whole line of a paste, as a terminal would, and keeps the rest.
   * @param {ClipboardEvent} event
   * @param {(words: string) => void} warn
   */
  #paste(event, warn) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (this.#mode !== "command" || !pasted.includes("\n")) {
      return;
    }
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = this.#input;
    const lines = (value.slice(0, selectionStart ?? 0) + pasted + value.slice(selectionEnd ?? 0)).split(/\r?\n/);
    const rest = lines.pop() ?? "";
    if (lines.length > MAX_PASTED_LINES) {
      warn(`Nothing was sent: a paste may hold ${MAX_PASTED_LINES} lines`);
    } else if (lines.every((line) => this.#submit(line))) {
      this.#set(rest);
    }
  }
}

/**
 * A bare ">" is not, and nor is a prompt that differs from the last only in what the gauges show.
 * @param {string} prompt
 * @param {string} last
 */
function isWorthHearing(prompt, last) {
  const gauges = /-?\d+\/\d+/g;
  return /[\p{L}\d]/u.test(prompt) && prompt.replace(gauges, "") !== last.replace(gauges, "");
}
