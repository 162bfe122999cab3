// The server's sentences, in which `{@0}` is a seat and `{belle}` a piece, as pictures or speech.

import { h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {import("/static/kit/language.js").Text} Text */
/** @typedef {import("/static/kit/players.js").Player} Player */

const MARK = /\{(@?\w+)\}/;
const LIST_OR_MARK = /(\{\w+\}(?:, \{\w+\})+\.?|\{@?\w+\})/;

/** @param {Game} game @param {string} mark */
const nameOf = ({ players, pieces }, mark) =>
  mark.startsWith("@") ? players[Number(mark.slice(1))].name : (pieces.names[mark] ?? mark);

/** @param {Game} game @param {Text} text */
export const spoken = (game, text) =>
  say(text)
    .split(MARK)
    .map((part, index) => (index % 2 ? nameOf(game, part) : part))
    .join("");

/**
 * With a picture for each piece, so that a child who can't read follows it too.
 * @param {Game} game @param {Text} text
 */
export function pictured(game, text) {
  return say(text)
    .split(LIST_OR_MARK)
    .map((part, index) => {
      if (index % 2 === 0) return part;
      const marks = part.split(MARK).filter((_, at) => at % 2);
      const [mark] = marks;
      if (marks.length > 1) return h("span", { class: "chips" }, marks.map(chip));
      if (mark.startsWith("@")) return nameOf(game, mark);
      const image = picture(game.pieces.url(mark), "chip");
      return h("span", { class: "named" }, image, nameOf(game, mark));
    });

  /** @param {string} piece */
  function chip(piece) {
    const name = nameOf(game, piece);
    return h("img", { class: "chip", src: game.pieces.url(piece), alt: name, title: name });
  }
}

/** A player's face, with the shape of their colour. @param {Player} player */
export const portrait = ({ face, token, colour }) =>
  h(
    "span",
    { class: "portrait", style: { "--seat": `var(--${colour})` } },
    picture(face),
    picture(token, "portrait-token"),
  );

/**
 * A sentence about a choice, with the move's marks kept for `pictured` or `spoken`.
 * @param {Text} sentence holds `{move}`, and perhaps `{who}`
 * @param {import("./model.js").Choice} choice @param {string} move
 * @returns {Text}
 */
export function aboutMove(sentence, choice, move) {
  const label = choice.moves.find((option) => option.move === move)?.label ?? move;
  const words = say(sentence, { who: `{@${choice.seat}}`, move: label });
  return { fr: words, en: words };
}
