// The places where an edition may put a picture: pieces, their later copies, and emblems.

import { capitalised, say } from "/static/kit/language.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */
/** @typedef {import("/static/kit/pieces.js").Family} Family */

/**
 * @typedef {object} Slot
 * @property {string} id
 * @property {string} art the name under which its picture is shown
 * @property {Piece} [piece]
 * @property {Family} [family] for an emblem
 */

const CARD_SHAPE = 5 / 7;

/** Those in play, and any that hold work though the rules leave them out. @param {LiveEdition} live @param {Piece} piece @returns {Slot[]} */
export function copiesOf({ edition }, piece) {
  const isCopy = (/** @type {string} */ id) => new RegExp(`^${piece.id}[b-z]?$`).test(id);
  return Object.keys(edition.pieces)
    .filter(isCopy)
    .map((id) => ({ id, art: id, piece }));
}

/** @param {Family} family @returns {Slot} */
export const emblemOf = (family) => ({ id: family.id, art: family.emblem, family });

/** @param {LiveEdition} live */
export const allSlots = (live) => [
  ...live.game.pieces.flatMap((piece) => copiesOf(live, piece)),
  ...live.game.families.map(emblemOf),
];

/** A copy that leaves the deck while it is open here has nothing in it. @param {LiveEdition} live @param {Slot} slot */
export const contentOf = ({ edition }, { id }) =>
  edition.pieces[id] ?? { name: null, power: null, picture: null, version: null };

/** What a table would show for it, once what waits here is sent. @param {LiveEdition} live @param {Slot} slot */
export const pictureOf = (live, slot) =>
  live.outbox.unsentFor(slot.id)?.address ??
  contentOf(live, slot).picture ??
  live.pieces.url(slot.piece?.id ?? slot.art);

/** Its picture's width over its height. @param {Slot} slot */
export const shapeOf = ({ piece }) => (piece?.kind === "back" ? CARD_SHAPE : 1);

/** Our name for it, in the edition's words. @param {Slot} slot */
export function plainName({ piece, family }) {
  if (piece) return capitalised(say(piece.name));
  return capitalised(say(`term.${family?.term}`));
}
