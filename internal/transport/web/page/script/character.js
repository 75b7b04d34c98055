// Who is playing, and how they fare.

import { byId } from "./dom.js";
import { Meter } from "./meter.js";

/** @import { Name, Status, Vitals } from "./protocol.js" */

export class CharacterPanel {
  #health = new Meter("health", "Health").withDial();
  #mana = new Meter("mana", "Mana").withDial();
  #moves = new Meter("moves", "Moves").withDial();
  #advance = new Meter("experience", "Next level");
  #enemy = new Meter("health", "Enemy");

  constructor() {
    byId("dials", HTMLElement).append(this.#health.element, this.#mana.element, this.#moves.element);
    byId("advance", HTMLElement).append(this.#advance.element);
    byId("enemy", HTMLElement).append(this.#enemy.element);
  }

  /** @param {Name} who */
  showName({ name }) {
    byId("character-name", HTMLElement).textContent = name;
    document.title = `${name} · Fivefold`;
  }

  /** @param {Vitals} vitals */
  showVitals(vitals) {
    this.#health.show(vitals.hp, vitals.maxhp);
    this.#mana.show(vitals.mp, vitals.maxmp);
    this.#moves.show(vitals.mv, vitals.maxmv);
    this.#advance.show(vitals.nl, 100, `${vitals.nl}%`);
  }

  /** @param {Status} status */
  showStatus(status) {
    byId("character-calling", HTMLElement).textContent = `Level ${status.level} ${status.race} ${status.class}`;
    byId("character-gold", HTMLElement).textContent = status.gold.toLocaleString("en-GB");
    byId("character-position", HTMLElement).textContent = status.position;
    byId("enemy", HTMLElement).hidden = !status.enemy;
    if (status.enemy) {
      this.#enemy.label(`Fighting ${status.enemy}`);
      this.#enemy.show(status.enemypct ?? 0, 100, `${status.enemypct ?? 0}%`);
    }
  }
}
