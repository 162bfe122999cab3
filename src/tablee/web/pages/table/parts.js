// What the table page's modules share.

/**
 * @typedef {object} Parts
 * @property {string} id
 * @property {import("./keys.js").Keys} keys
 * @property {import("./connection.js").Connection} connection
 * @property {import("./narrator.js").Narrator} narrator
 * @property {import("./screen.js").Screen} screen
 * @property {import("./mover.js").Mover} mover
 * @property {import("/static/kit/pieces.js").Pieces} pieces
 * @property {import("/static/kit/board.js").Board} board
 * @property {import("/static/kit/plates.js").Plates} plates
 * @property {(view: any, scores: number[]) => void} show
 * @property {import("./connection.js").TableInfo} table as last heard
 */

export {};
