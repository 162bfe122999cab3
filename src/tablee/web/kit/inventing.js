// What a game gives the workshop, so that a class can build what a piece does from tiles.

/** @typedef {NonNullable<import("./pieces.js").Piece["tiles"]>} Tiles */
/** @typedef {import("./pieces.js").Pieces} Pieces */

/**
 * In both, null tiles are those of a piece that is left in the box.
 * @typedef {object} Inventing
 * @property {(pieces: Pieces, tiles: Tiles | null) => Node[]} showTiles in a few small pictures
 * @property {(
 *   pieces: Pieces,
 *   actions: Record<string, string[]>,
 *   tiles: Tiles | null,
 *   change: (tiles: Tiles) => void,
 * ) => Node[]} buildTiles the controls, as those tiles leave them
 */

export {};
