/**
 * What the server sends. Arrays of six follow the order of `faces`.
 * @typedef {object} View
 * @property {number | null} seat
 * @property {number} players
 * @property {number} turns
 * @property {string[]} faces
 * @property {(number | null)[][]} rows for each row, the column of each seat's token
 * @property {number} turn
 * @property {"enchant" | "roll" | "choose" | "over"} step
 * @property {string | null} enchanted
 * @property {string[]} dice
 * @property {number} throws
 * @property {number[]} counts
 * @property {number[]} landings
 * @property {number[]} tied
 * @property {number[]} tiebreak
 */

/** @param {import("/static/kit/pieces.js").Pieces} pieces */
export const facesOf = (pieces) => pieces.game.pieces.map(({ id }) => id);
