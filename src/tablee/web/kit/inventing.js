// What a game gives the workshop, so that a class can build its rules by tapping pictures:
// an `inventing.js` beside its board, whose exports are an `Inventing`, and an `inventing.css`.

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {import("./pieces.js").Game} Game */
/** @typedef {import("./pieces.js").Piece} Piece */
/** @typedef {import("./pieces.js").Pieces} Pieces */
/** @typedef {NonNullable<Piece["tiles"]>} Tiles */
/** An option, or a path into it, such as `["cards", "M9", "worth"]`. @typedef {string[]} Place */
/** What is shown and read aloud, under the rules as they then are. @typedef {(game: Game) => string} Sentence */

/**
 * What the workshop lends to a game's views.
 * @typedef {object} Desk
 * @property {Pieces} pieces
 * @property {Game} usual the game with no option chosen
 * @property {Record<string, any>} options with her latest taps, which `pieces` may not show yet
 * @property {Record<string, any>} memory lasts while the view is open
 * @property {(place: Place, value: unknown, sentence?: Sentence) => Promise<boolean>} change
 *   undefined goes back to the usual rule; resolves to whether it was accepted
 * @property {(sentence: Sentence) => void} tell
 * @property {(family: string) => string} familySentence
 * @property {(family: string) => unknown} openFamily its name, colour and emblem
 * @property {(piece: string) => unknown} openPiece its own builder
 * @property {() => Child[]} houseRules
 * @property {(look: import("./dom.js").Look, action: () => unknown) => Child} carefulButton
 */

/**
 * @typedef {object} Builder
 * @property {string} option in which each piece has an entry
 * @property {(pieces: Pieces, piece: Piece) => Child[]} show what it does, in a few small pictures
 * @property {(desk: Desk, piece: string) => Child[]} build
 */

/**
 * @typedef {object} Inventing
 * @property {(pieces: Pieces, piece: Piece, copy: string) => Node} face as at the table
 * @property {(pieces: Pieces) => Node} overview the rules in one picture
 * @property {Record<string, Builder>} builders by kind of piece
 * @property {{title: string, how: string, art: string, build: (desk: Desk) => Child | Child[]}[]} chapters
 *   the rules of the whole game; `title` and `how` are messages
 */

export {};
