// Each finished game gives a child a sticker of her best moment in it, won or lost.

import { recall, remember } from "/static/kit/device.js";
import { h, picture } from "/static/kit/dom.js";
import { speakerWith } from "/static/kit/language.js";
import { gameArt, termsOf } from "/static/kit/pieces.js";

/**
 * @typedef {object} Sticker
 * @property {string} table
 * @property {string} game
 * @property {string | null} edition
 * @property {string} piece
 * @property {number} [copy] which of an edition's drawings of it
 * @property {import("/static/kit/language.js").Message} remark
 * @property {Spot} [spot] none while it waits in the tray
 */

/** @typedef {{x: number, y: number, size: number}} Spot its centre and width, in hundredths of the scene */
/** @typedef {{stickers: Sticker[], scene: string, self?: Spot}} Album */

const albums = () => recall("albums", /** @type {Record<string, Album>} */ ({}));

export const albumOwners = () => Object.keys(albums());

/** @param {string} avatar @returns {Album} */
export const albumOf = (avatar) => albums()[avatar] ?? { stickers: [], scene: "meadow" };

/** Those that wait in the tray, the newest first. @param {string} avatar */
export const looseStickers = (avatar) =>
  albumOf(avatar)
    .stickers.filter(({ spot }) => !spot)
    .reverse();

/** @param {string} avatar @param {Partial<Album>} change */
export function changeAlbum(avatar, change) {
  remember("albums", { ...albums(), [avatar]: { ...albumOf(avatar), ...change } });
}

/** @param {string} avatar @param {Sticker} sticker */
export function giveSticker(avatar, sticker) {
  const others = albumOf(avatar).stickers.filter(({ table }) => table !== sticker.table);
  changeAlbum(avatar, { stickers: [...others, sticker] });
}

/** @typedef {Pick<Sticker, "game" | "piece" | "copy" | "remark">} Souvenir */
/** @typedef {import("/static/kit/pieces.js").Edition | null} Edition */

/** @param {Souvenir} sticker @param {Edition} [edition] */
const copyOf = ({ piece, copy = 0 }, edition) => edition?.copies[piece]?.[copy] ?? piece;

/** The piece, with how many dice or cards it won. @param {Souvenir} sticker @param {Edition} [edition] */
export function stickerPicture(sticker, edition) {
  const count = Number(sticker.remark.values?.count);
  const url = edition?.art[copyOf(sticker, edition)] ?? gameArt(sticker.game, sticker.piece);
  return h("span", { class: "sticker", "data-count": count > 1 && count }, picture(url));
}

/** @param {Souvenir} sticker @param {Edition} [edition] */
export function stickerWords(sticker, edition = null) {
  const { id, values } = sticker.remark;
  const piece = edition?.shown[copyOf(sticker, edition)]?.name ?? values?.piece;
  return speakerWith(termsOf(edition)).say({ id, values: { ...values, piece } });
}
