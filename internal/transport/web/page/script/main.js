// Joins the socket to the parts of the page.

import { CharacterPanel } from "./character.js";
import { ChatPanel } from "./chat.js";
import { CommandLine } from "./command-line.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { installDrawers } from "./drawers.js";
import { Exits } from "./exits.js";
import { installKeys } from "./keys.js";
import { LinkState } from "./link-state.js";
import { MapPanel, roomHere } from "./map.js";
import { Preferences } from "./preferences.js";
import { MAX_LINE } from "./protocol.js";
import { RecruitPanel } from "./recruits.js";
import { Story } from "./story.js";

/** @import { Ending } from "./connection.js" */
/** @import { News, Update } from "./protocol.js" */

/** Who is playing, or was until the link was lost. */
let player = "";
/** Whether the next "Name: " is answered for them. */
let returning = false;
let connected = false;
/** The screen as the server knows it. */
let described = "";

const connection = new Connection({ opened, received, closed });
const commandLine = new CommandLine(send, (words) => story.rule(words));
const story = new Story({ run: follow, draft: (line) => commandLine.draft(line), resized: describeScreen });
const preferences = new Preferences(describeScreen);
const linkState = new LinkState(() => {
  connection.open();
  commandLine.focus();
});
const character = new CharacterPanel();
const recruits = new RecruitPanel(command);
const map = new MapPanel(command);
const exits = new Exits(command);
const chat = new ChatPanel(command);

installDrawers();
installKeys(commandLine, story.scrollback);
byId("unencrypted", HTMLElement).hidden = isSecureContext;
commandLine.focus();
connection.open();

/**
 * @param {string} line
 * @param {string} echo
 */
function send(line, echo) {
  // Too long a line is cut, so that the game refuses it and the socket survives.
  if (!connection.send({ line: line.slice(0, MAX_LINE + 1) })) {
    connection.open();
    return false;
  }
  story.echo(echo.slice(0, MAX_LINE));
  return true;
}

/**
 * Runs a panel's command, which means nothing to the login.
 * @param {string} line
 */
function command(line) {
  return commandLine.mode === "command" && commandLine.run(line);
}

/**
 * Runs a link in the text. The focus goes back to the command line, unless that would raise a keyboard.
 * @param {string} line
 */
function follow(line) {
  commandLine.run(line);
  if (!matchMedia("(pointer: coarse)").matches) {
    commandLine.focus();
  }
}

function describeScreen() {
  const screen = { ...story.size(), reader: preferences.reader };
  const description = JSON.stringify(screen);
  if (description !== described && connection.send({ screen })) {
    described = description;
  }
}

function opened() {
  connected = true;
  described = "";
  describeScreen();
  linkState.showOpen();
}

/** @param {Ending} ending */
function closed(ending) {
  if (connected) {
    story.rule(ending.meant ? "Disconnected" : "Connection lost");
  }
  connected = false;
  if (ending.meant) {
    player = "";
  }
  returning = player !== "";
  commandLine.close();
  linkState.showClosed(ending);
}

/** @param {Update} update */
function received({ news = [], body, prompt, input }) {
  news.forEach(show);
  if (prompt && input) {
    if (input !== "secret") {
      document.body.classList.toggle("playing", input === "command");
    }
    commandLine.ask(prompt, input);
  }
  if (returning && commandLine.question.endsWith("Name: ")) {
    returning = false;
    commandLine.run(player); // they have read the greeting
  } else if (body) {
    story.print(body);
  }
}

/** @param {News} news Topics that are not listed here are ignored. */
function show({ topic, data }) {
  switch (topic) {
    case "Char.Name":
      player = data.name;
      return character.showName(data);
    case "Char.Vitals":
      return character.showVitals(data);
    case "Char.Status":
      return character.showStatus(data);
    case "Room.Info":
      return map.showRoom(data);
    case "Fivefold.Map": {
      const here = roomHere(data.rooms ?? []);
      exits.show(here?.exits ?? "", here?.doors ?? "");
      return map.show(data.rooms ?? []);
    }
    case "Comm.Channel.Text":
      return chat.hear(data, player);
    case "Comm.Channel.List":
      return chat.showChannels(data ?? []);
    case "Fivefold.Recruits":
      return recruits.show(data);
  }
}
