// The places where an edition may put a picture: pieces, their later copies, emblems and the cover.

import { h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */
/** @typedef {import("/static/kit/pieces.js").Family} Family */

/**
 * @typedef {object} Slot
 * @property {string} id
 * @property {string} art the name under which its picture is shown
 * @property {number} shape its picture's width over its height
 * @property {Piece} [piece]
 * @property {Family} [family] for an emblem
 */

const CARD_SHAPE = 5 / 7;
const CARDS = ["card", "hunter", "back"];

/** The front of the box. @type {Slot} */
export const COVER = { id: "cover", art: "cover", shape: CARD_SHAPE };

/** Those in play, and any that hold work though the rules leave them out. @param {LiveEdition} live @param {Piece} piece @returns {Slot[]} */
export function copiesOf({ edition }, piece) {
  const isCopy = new RegExp(`^${piece.id}[b-z]?$`);
  const shape = CARDS.includes(piece.kind) ? CARD_SHAPE : 1;
  return Object.keys(edition.pieces)
    .filter((id) => isCopy.test(id))
    .map((id) => ({ id, art: id, shape, piece }));
}

/** @param {Family} family @returns {Slot} */
export const emblemOf = (family) => ({ id: family.id, art: family.emblem, shape: 1, family });

/** @param {LiveEdition} live */
export const allSlots = (live) => [
  ...live.game.pieces.flatMap((piece) => copiesOf(live, piece)),
  ...live.game.families.map(emblemOf),
  COVER,
];

const EMPTY = { name: null, power: null, artist: null, sound: null, picture: null, version: null };

/** A copy that leaves the deck while it is open here has nothing in it. @param {LiveEdition} live @param {Slot} slot */
export const contentOf = ({ edition }, { id }) => edition.pieces[id] ?? EMPTY;

/** What a table would show for it, once what waits here is sent. @param {LiveEdition} live @param {Slot} slot */
export const pictureOf = (live, slot) =>
  live.outbox.unsentFor(slot.id)?.address ??
  contentOf(live, slot).picture ??
  live.pieces.url(slot.piece?.id ?? slot.art);

/** The whole card, if it is one, or else its picture. @param {LiveEdition} live @param {Slot} slot */
export function faceOf(live, slot) {
  const piece = live.game.pieces.find(({ id }) => id === slot.piece?.id);
  if (piece && live.inventing) return live.inventing.face(live.pieces, piece, slot.id);
  const image = picture(pictureOf(live, slot), "portrait");
  return slot === COVER
    ? h("span", { class: "card lid" }, image, h("b", {}, live.edition.name))
    : image;
}

/** Our name for it, in the edition's words. @param {Slot} slot */
export function plainName({ piece, family }) {
  if (family) return capitalised(say(`term.${family.term}`));
  return piece ? capitalised(say(piece.name)) : say("workshop.page.cover");
}

/** @param {LiveEdition} live @param {Slot} slot */
export const nameOf = (live, slot) => contentOf(live, slot).name ?? plainName(slot);
