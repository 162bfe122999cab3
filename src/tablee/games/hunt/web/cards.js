// What the cards look like.

import { h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { character } from "/static/kit/life.js";
import { pips } from "/static/kit/pips.js";
import { tileBar, tilesOf } from "./tiles.js";

/** @typedef {import("/static/kit/pieces.js").Pieces} Pieces */

/** The family that each family beats. @param {Pieces} pieces @returns {Record<string, string>} */
export const preyOf = (pieces) =>
  Object.fromEntries(pieces.game.families.map(({ id, prey }) => [id, prey ?? ""]));

/** Smaller as it gets longer, and never cut. @param {string} name */
const nameTag = (name) =>
  h("span", { class: "given-name", style: { "--letters": name.length } }, name);

/** The face of a card or of one of its copies, or with none the back. @param {Pieces} pieces @param {string | null} card */
export function cardFace(pieces, card) {
  if (!card) return h("span", { class: "face back" }, picture(pieces.url("back")));
  const [type, number] = card;
  const given = pieces.givenName(card);
  return h(
    "span",
    { class: `face type-${type}${given ? " named" : ""}` },
    h("span", { class: "rank" }, h("b", {}, number), pips(Number(number))),
    character(pieces.url(card)),
    given && nameTag(given),
    h(
      "span",
      { class: "beats" },
      picture(pieces.url(`type-${type}`)),
      picture(pieces.url("beats"), "arrow"),
      picture(pieces.url(`type-${preyOf(pieces)[type]}`)),
    ),
  );
}

/** @param {Pieces} pieces @param {string} hunter */
export const hunterFace = (pieces, hunter) =>
  h(
    "span",
    { class: "face hunter" },
    character(pieces.url(hunter)),
    nameTag(capitalised(pieces.names[hunter])),
    tileBar(pieces, tilesOf(pieces, hunter)),
  );

/** An edition's name says nothing of type or number, so they follow it. @param {Pieces} pieces @param {string} card */
export function cardName(pieces, card) {
  const [given, plain] = [pieces.givenName(card), pieces.plainName(card)];
  return given ? `${given} (${plain})` : plain;
}

/** Who beats whom, as a ring. @param {Pieces} pieces */
export const cycle = (pieces) =>
  h(
    "span",
    { class: "cycle", role: "img", "aria-label": say("hunt.board.cycle") },
    picture(pieces.url("cycle")),
    Object.keys(preyOf(pieces)).map((type) => picture(pieces.url(`type-${type}`), `cycle-${type}`)),
  );
