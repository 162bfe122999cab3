// A power's tiles at the table: on the hunter's card, and on the cards that it changes.

import { h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/** @typedef {import("/static/kit/pieces.js").Pieces} Pieces */
/** @typedef {import("/static/kit/inventing.js").Tiles} Tiles */

/** @param {Pieces} pieces @param {string | undefined} hunter @returns {Tiles} */
export const tilesOf = (pieces, hunter) =>
  pieces.game.pieces.find(({ id }) => id === hunter)?.tiles ?? { do: "" };

/** A tile's letters, then its digits. */
export const signsOf = (tile = "") => [tile.replace(/\d/g, ""), tile.replace(/\D/g, "")];

/** "1, 2 or 4". @param {string[]} numbers */
export function formatChoice(numbers) {
  const [a, b] = [numbers.slice(0, -1).join(", "), numbers[numbers.length - 1]];
  return a ? say("hunt.cards.one-of-2", { a, b }) : b;
}

/** @param {string | undefined} tile @param {string} card or one of its copies */
export const isAmong = (tile, card) =>
  signsOf(tile).every((signs, index) => !signs || signs.includes(card[index]));

/** Whether a won card is worth one more to that power. @param {Tiles} tiles @param {string} card */
export const earnsBonus = (tiles, card) => tiles.do === "bonus" && isAmong(tiles.cards, card);

export const plusOne = () => h("b", { class: "plus-one", "aria-hidden": true }, "+1");

/** When, what and with which cards, small enough for a card's foot. @param {Pieces} pieces @param {Tiles} tiles */
export function tileBar(pieces, tiles) {
  /** @param {"when" | "cards"} name */
  function chip(name) {
    const [types, numbers] = signsOf(tiles[name]);
    const emblems = [...types].map((type) => picture(pieces.url(`type-${type}`)));
    return (
      tiles[name] &&
      h(
        "span",
        { class: `chip-${name}`, "aria-hidden": true },
        types && h("span", {}, emblems),
        numbers && h("b", { "data-numbers": [...numbers].join("·") }),
      )
    );
  }
  const action = tiles.do && picture(pieces.url(`do-${tiles.do}`));
  return h("span", { class: "beats" }, chip("when"), action, chip("cards"));
}
