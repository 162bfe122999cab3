// The server's sentences, whose values are seats (`@0`) and pieces, as pictures or as speech.

import { h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {import("/static/kit/language.js").Message} Message */
/** @typedef {import("/static/kit/players.js").Player} Player */

// It holds a picture's place in a sentence. No name may contain it.
const SLOT = "\0";

/**
 * @param {Game} game @param {Message} message
 * @param {(pieces: string[]) => string | string[]} show what stands for a piece, or a list of them
 * @returns {Message}
 */
function filled(game, { id, values = {} }, show) {
  const pieceOf = (/** @type {any} */ item) =>
    game.pieces.game.pieces.find(({ name }) => /** @type {any} */ (name).id === item?.id)?.id;
  const fill = (/** @type {any} */ value) => {
    const pieces = [value].flat().map(pieceOf);
    if (pieces.length && pieces.every(Boolean)) return show(/** @type {string[]} */ (pieces));
    if (value?.id?.startsWith("@")) return game.players[Number(value.id.slice(1))].name;
    return value?.id ? filled(game, value, show) : value;
  };
  const entries = Object.entries(values).map(([name, value]) => [name, fill(value)]);
  return { id, values: Object.fromEntries(entries) };
}

/** @param {Game} game @param {Message} message */
export const spoken = (game, message) =>
  say(filled(game, message, (pieces) => pieces.map((piece) => game.pieces.names[piece])));

/**
 * With a picture for each piece, so that a child who can't read follows it too.
 * @param {Game} game @param {Message} message
 */
export function pictured(game, message) {
  const { names } = game.pieces;
  const chip = (/** @type {string} */ id) =>
    h("img", { class: "chip", src: game.pieces.url(id), alt: names[id], title: names[id] });
  /** @type {HTMLElement[]} */
  const pictures = [];
  const slotted = filled(game, message, ([id, ...others]) => {
    const shown = others.length
      ? h("span", { class: "chips" }, [id, ...others].map(chip))
      : h("span", { class: "named" }, picture(game.pieces.url(id), "chip"), names[id]);
    return `${SLOT}${pictures.push(shown) - 1}${SLOT}`;
  });
  // A full stop after a row of pictures would fall alone on the next line.
  return say(slotted)
    .replace(`${SLOT}.`, SLOT)
    .split(SLOT)
    .map((part, index) => (index % 2 ? pictures[Number(part)] : part));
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
 * @param {string} id of a sentence with `{move}`, and perhaps `{who}`
 * @param {import("./model.js").Choice} choice @param {string} move
 * @returns {Message}
 */
export function aboutMove(id, choice, move) {
  const label = choice.moves.find((option) => option.move === move)?.label ?? move;
  return { id, values: { who: { id: `@${choice.seat}` }, move: label } };
}
