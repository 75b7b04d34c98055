// The roster, with buttons that move a recruit into the party and out of it.

import { byId, html } from "./dom.js";
import { Meter } from "./meter.js";

/** @import { Recruit, Roster } from "./protocol.js" */

const PLACES = { party: "In party", bench: "Benched", stable: "Stabled" };

export class RecruitPanel {
  #list = byId("roster", HTMLUListElement);
  /** @type {Card[]} */
  #cards = [];

  /** @param {(line: string) => void} run */
  constructor(run) {
    byId("recruits-help", HTMLButtonElement).addEventListener("click", () => run("help recruits"));
    // A button that cannot work still sends its command, so that the game says why.
    this.#list.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) {
        run(target.value);
      }
    });
  }

  /**
   * Cards are changed in place, so that a button keeps the focus.
   * @param {Roster} roster
   */
  show({ partylimit, recruits }) {
    const all = recruits ?? [];
    const fielded = all.filter((recruit) => recruit.place === "party").length;
    byId("party-count", HTMLElement).textContent = `${fielded} of ${partylimit} in party`;
    byId("no-recruits", HTMLElement).hidden = all.length > 0;
    for (const card of this.#cards.splice(all.length)) {
      card.element.remove();
    }
    for (const [i, recruit] of all.entries()) {
      let card = this.#cards[i];
      if (!card) {
        card = new Card();
        this.#cards.push(card);
        this.#list.append(card.element);
      }
      card.show(recruit, fielded >= partylimit);
    }
  }
}

class Card {
  #name = html("h3", "");
  #health = new Meter("health", "");
  #state = html("p", "state");
  #feed = html("button", "", "Feed");
  #move = html("button", "");
  element = html("li", "", this.#name, this.#health.element, html("div", "", this.#state, this.#feed, this.#move));

  /**
   * @param {Recruit} recruit
   * @param {boolean} partyIsFull
   */
  show({ ref, name, level, hp, maxhp, place, hunger }, partyIsFull) {
    Object.assign(this.element.dataset, { place, hunger });
    this.#name.textContent = name;
    this.#health.label(`Level ${level}`);
    this.#health.element.ariaLabel = `Health of ${name}, level ${level}`;
    this.#health.show(hp, maxhp);
    this.#state.textContent = PLACES[place] + (hunger === "fed" ? "" : `, ${hunger}`);

    this.#feed.hidden = hunger === "fed";
    this.#feed.value = `feed ${ref}`;
    this.#feed.ariaLabel = `Feed ${name}`;

    const inParty = place === "party";
    this.#move.textContent = inParty ? "Remove" : "Add";
    this.#move.value = `${inParty ? "bench" : "field"} ${ref}`;
    this.#move.ariaLabel = inParty ? `Remove ${name} from the party` : `Add ${name} to the party`;
    this.#move.ariaDisabled = String(place === "stable" || (!inParty && partyIsFull));
  }
}
