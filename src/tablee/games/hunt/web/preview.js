// A first tap shows where a card would go, and a second plays it: for a player who asked for that,
// and for a card that may be either played or discarded.

import { art, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { drop, place, scaled, shifted } from "/static/kit/layout.js";
import { feel } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { afterBounce } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { beside } from "./capture.js";
import { cardFace } from "./cards.js";
import { CHOICES } from "./power-scenes.js";

/** @typedef {import("./table.js").Table} Table */

/**
 * What is said, the badge on the card (one of the game's pictures, or a shared icon), and its place.
 * @type {Record<string, {id: string, badge: string, spot: (table: Table) => import("/static/kit/layout.js").Box}>}
 */
// biome-ignore format: one outcome a line
const OUTCOMES = {
  capture: { id: "hunt.board.preview.capture", badge: "basket", spot: ({ layout }) => scaled(beside(layout.pile), 0.9) },
  bomb: { id: "hunt.board.preview.bomb", badge: "effect-bomb", spot: ({ layout }) => layout.pile },
  follow: { id: "hunt.board.preview.follow", badge: "icons/check", spot: ({ layout: { pile } }) => shifted(pile, pile.w * 0.45, pile.h * 0.06) },
  discard: { id: "hunt.board.preview.discard", badge: "icons/trash", spot: ({ layout }) => scaled(layout.discards, 0.8) },
  deck: { id: "hunt.board.preview.deck", badge: "icons/under", spot: ({ layout: { deck } }) => shifted(scaled(deck, 0.85), deck.w * 0.56, deck.h * 0.14) },
  pile: { id: "hunt.board.preview.pile", badge: "icons/swap", spot: ({ layout }) => scaled(beside(layout.pile), 0.9) },
  next: { id: "hunt.board.preview.next", badge: "icons/swap", spot: (table) => table.belowPlate(table.nextSeat) },
};

export class Preview {
  isSettled = false;

  /**
   * @param {import("/static/kit/board.js").Stage} stage @param {Table} table
   * @param {import("./table.js").Card} card @param {string[]} moves @param {(move: string) => void} confirm
   */
  constructor({ element, pieces, plates }, table, card, moves, confirm) {
    this.table = table;
    this.card = card;
    const [top, effect] = [table.pile.at(-1), pieces.piece(card.copy)?.effect];
    const wins = effect === "joker" || card.copy[0] !== top?.copy[0];
    const played = effect === "bomb" ? effect : wins ? "capture" : "follow";
    const values = { other: plates.players[table.nextSeat].name };
    this.ghosts = moves.map((move) => {
      const [verb] = move.split(" ");
      const outcome = verb === "play" ? played : (CHOICES[verb]?.aim ?? verb);
      const { id, badge, spot } = OUTCOMES[outcome];
      const url = badge.startsWith("icons/") ? art(badge) : pieces.url(badge);
      const ghost = h(
        "button",
        {
          class: `piece card ghost glow to-${outcome}`,
          type: "button",
          "aria-label": say(id, values),
          "aria-disabled": false,
          onclick: () => this.isSettled && confirm(move),
        },
        cardFace(pieces, card.copy),
        picture(url, "icon"),
      );
      element.append(ghost);
      drop(ghost, table.layout.hand(table.hand.length)[table.hand.indexOf(card)]);
      if (top && ["capture", "bomb"].includes(outcome)) feel(top.element, "gasp", 2000);
      return { element: ghost, move, id, url, spot };
    });
    const id = moves.length > 1 ? "hunt.board.preview.either" : this.ghosts[0].id;
    const pictures = [pieces.url(card.copy), ...this.ghosts.map(({ url }) => url)];
    this.line = line(id, values, pictures, { standIn: say("hunt.board.tap-again") });
    this.arrange();
    sound("card");
    afterBounce().then(() => {
      this.isSettled = true;
    });
  }

  arrange() {
    for (const { element, spot } of this.ghosts) place(element, spot(this.table), 6);
  }

  remove() {
    for (const { element } of this.ghosts) element.remove();
  }
}
