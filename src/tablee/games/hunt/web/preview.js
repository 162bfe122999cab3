// For a player who asked for it: a first tap shows where a card would go, and a second plays it.

import { h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { drop, place, scaled, shifted } from "/static/kit/layout.js";
import { feel } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { beside } from "./capture.js";
import { cardFace, preyOf } from "./cards.js";

/** A second tap this soon is a bounce, not a yes. */
const BOUNCE = 350;

export class Preview {
  isSettled = false;

  /**
   * @param {import("/static/kit/board.js").Stage} stage @param {import("./table.js").Table} table
   * @param {import("./table.js").Card} card @param {string} verb @param {() => void} confirm
   */
  constructor({ element, pieces }, table, card, verb, confirm) {
    this.table = table;
    this.card = card;
    const top = table.pile.at(-1);
    const wins = preyOf(pieces)[card.id?.[0] ?? ""] === top?.id?.[0];
    this.outcome =
      verb === "play" ? (wins ? "capture" : "follow") : verb === "discard" ? verb : "power";
    const pictures = [pieces.url(card.copy), pieces.url("beats")];
    if (this.outcome === "capture") pictures.push(pieces.url("basket"));
    const again = say("hunt.board.tap-again");
    this.line = line(`hunt.board.preview.${this.outcome}`, {}, pictures, { standIn: again });
    this.ghost = h(
      "button",
      { class: "piece card ghost glow", type: "button", "aria-label": again, onclick: confirm },
      cardFace(pieces, card.copy),
      this.outcome === "capture" ? picture(pieces.url("basket"), "icon") : icon("check"),
    );
    this.ghost.setAttribute("aria-disabled", "false");
    element.append(this.ghost);
    drop(this.ghost, table.layout.hand(table.hand.length)[table.hand.indexOf(card)]);
    this.arrange();
    if (top && this.outcome === "capture") feel(top.element, "gasp", 2000);
    sound("card");
    sleep(BOUNCE).then(() => {
      this.isSettled = true;
    });
  }

  arrange() {
    const { pile, discards } = this.table.layout;
    const spots = {
      capture: scaled(beside(pile), 0.9),
      follow: shifted(pile, pile.w * 0.45, pile.h * 0.06),
      discard: scaled(discards, 0.85),
      power: scaled(beside(pile), 0.9),
    };
    place(this.ghost, spots[/** @type {keyof typeof spots} */ (this.outcome)], 6);
  }
}
