/** @typedef {Wire.DiceView} View */

/** @param {import("/static/kit/pieces.js").Pieces} pieces */
export const facesOf = (pieces) => pieces.game.pieces.map(({ id }) => id);
