// A game's description, and its pieces' names and pictures: ours, or an edition's.

import { at } from "./addresses.js";
import { say } from "./language.js";

/** @typedef {import("./language.js").Text} Text */

/**
 * @typedef {object} GameOption
 * @property {string} id
 * @property {Text} label
 * @property {Record<string, any>} defaults by seat count
 * @property {{value: any, label: Text}[]} choices
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Text} title
 * @property {number} age
 * @property {Text | null} credit
 * @property {number[]} seat_counts
 * @property {boolean} has_secrets
 * @property {boolean} has_coach
 * @property {Record<string, any>} facts what the game tells its board, such as who beats whom
 * @property {string[]} bots
 * @property {GameOption[]} options
 * @property {{id: string, label: Text, actions: Record<string, string[]>}[]} inventions
 *   the options that are built from tiles, with the tiles that each action takes
 * @property {Piece[]} pieces
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} kind
 * @property {Text} name
 * @property {Text | null} note
 * @property {{do: string, when?: string, cards?: string} | null} tiles what its note is made of
 * @property {boolean} in_box whether the options leave it out of the game
 */

/**
 * @typedef {object} Edition
 * @property {string} id
 * @property {string} name
 * @property {Record<string, any> | null} options
 * @property {Record<string, {name: string | null, picture: string | null}>} pieces
 */

/** The address of one of a game's own pictures. @param {string} game @param {string} name */
export const gameArt = (game, name) => at(`/games/${game}/art/${name}.svg`);

export class Pieces {
  /** @param {Game} game @param {Edition | null} edition */
  constructor(game, edition) {
    this.game = game;
    this.edition = edition;
    this.title = edition?.name || say(game.title);
    /** Every piece's name by id, to fill placeholders with. @type {Record<string, string>} */
    this.names = Object.fromEntries(
      game.pieces.map(({ id, name }) => [id, edition?.pieces[id]?.name || say(name)]),
    );
  }

  /** A piece's picture, or any other of the game's. @param {string} id */
  url(id) {
    return this.edition?.pieces[id]?.picture ?? gameArt(this.game.id, id);
  }

  /** What the piece does, if it needs saying. @param {string} id */
  note(id) {
    const note = this.game.pieces.find((piece) => piece.id === id)?.note;
    return note ? say(note) : "";
  }
}

// An edition's picture may be replaced or erased during a game. Ours then takes its place.
/** @param {Pieces} pieces @param {HTMLElement} root */
export function fallBackToOurArt(pieces, root) {
  const replace = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLImageElement)) return;
    for (const [id, piece] of Object.entries(pieces.edition?.pieces ?? {})) {
      if (piece.picture === target.getAttribute("src")) target.src = gameArt(pieces.game.id, id);
    }
  };
  root.addEventListener("error", replace, true);
}
