// Each finished game gives a child a sticker of her best moment in it, won or lost.

import { recall, remember } from "/static/kit/device.js";
import { h, picture } from "/static/kit/dom.js";
import { gameArt } from "/static/kit/pieces.js";

/**
 * @typedef {object} Sticker
 * @property {string} table
 * @property {string} game
 * @property {string | null} edition
 * @property {string} piece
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

/** The piece, with how many dice or cards it won. @param {Sticker} sticker @param {import("/static/kit/pieces.js").Edition | null} [edition] */
export function stickerPicture({ game, piece, remark }, edition) {
  const count = Number(remark.values?.count);
  const url = edition?.art[piece] ?? gameArt(game, piece);
  return h("span", { class: "sticker", "data-count": count > 1 && count }, picture(url));
}
