// A game's description, and its pieces' names and pictures: ours, or an edition's.

import { at } from "./addresses.js";
import { say, speakerWith } from "./language.js";

/** @typedef {import("./language.js").Message} Message */

/**
 * @typedef {object} GameOption
 * @property {string} id
 * @property {Message} label
 * @property {Record<string, any>} defaults by seat count
 * @property {{value: any, label: Message}[]} choices
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Message} title
 * @property {number} age
 * @property {Message | null} credit
 * @property {number[]} seat_counts
 * @property {boolean} has_secrets
 * @property {boolean} has_coach
 * @property {boolean} has_buddy
 * @property {Message | null} limitation why some bots are absent
 * @property {Record<string, any>} facts what the game tells its board, such as the size of the deck
 * @property {string[]} bots
 * @property {GameOption[]} options
 * @property {{id: string, label: Message, actions: Record<string, string[]>}[]} inventions
 *   the options that are built from tiles, with the tiles that each action takes
 * @property {{id: string, label: Message, default: any}[]} own_options those that make another game
 * @property {{id: string, text: Message}[]} own_rules what they change, a sentence each
 * @property {Piece[]} pieces
 * @property {Family[]} families
 * @property {Family[]} spare_families those that options may add
 * @property {{code: string, about: string, text: Message}[]} warnings of what can't work
 */

/**
 * @typedef {object} Piece
 * @property {string} id
 * @property {string} kind
 * @property {Message} name
 * @property {Message | null} note
 * @property {{do: string, when?: string, cards?: string} | null} tiles what its note is made of
 * @property {boolean} in_box whether the options leave it out of the game
 * @property {number | null} copies
 * @property {number | null} worth
 * @property {string | null} effect
 * @property {Message | null} sentence all of a card, in one
 */

/**
 * @typedef {object} Family
 * @property {string} id
 * @property {string} term its words are `term.<term>` and the like
 * @property {string[]} pieces
 * @property {string} emblem the name of its picture
 * @property {string | null} colour
 * @property {string | null} prey the families that it beats, a letter each
 */

/**
 * As `describe_edition` makes it.
 * @typedef {object} Edition
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} credits
 * @property {string} story
 * @property {string} paper_rules
 * @property {Record<string, any>} options
 * @property {Record<string, Record<"name" | "plural" | "gender" | "verb" | "colour", string | null>>} families
 * @property {Record<string, Record<"name" | "picture" | "power" | "artist" | "sound" | "version", string | null>>} pieces
 * @property {Record<string, string[]>} copies each piece's, such as `M1`, `M1b`…
 * @property {Record<string, Record<"name" | "note" | "artist" | "sound", string | null>>} shown by copy
 * @property {Record<string, string>} words what stands in for our messages, by id
 * @property {Record<string, string>} art what stands in for our pictures, by name or by copy
 * @property {{version: string, picture: string, artist: string | null}[]} shelf
 * @property {boolean} is_exported
 */

/** The address of one of a game's own pictures. @param {string} game @param {string} name */
export const gameArt = (game, name) => at(`/games/${game}/art/${name}.svg`);

/** An edition's words for its families, without its pieces' names. @param {Edition | null} edition */
export const termsOf = (edition) =>
  Object.fromEntries(Object.entries(edition?.words ?? {}).filter(([id]) => id.startsWith("term.")));

export class Pieces {
  /** @param {Game} game @param {Edition | null} edition */
  constructor(game, edition) {
    this.game = game;
    this.edition = edition;
    this.title = edition?.name || say(game.title);
    const plainly = speakerWith(termsOf(edition));
    this.plainNames = Object.fromEntries(
      game.pieces.map(({ id, name }) => [id, plainly.say(name)]),
    );
    const speaker = speakerWith(edition?.words ?? {});
    /** Every piece's name by id, to fill placeholders with. @type {Record<string, string>} */
    this.names = Object.fromEntries(game.pieces.map(({ id, name }) => [id, speaker.say(name)]));
  }

  /** The picture of a piece or of one of its copies, or any other of the game's. @param {string} id */
  url(id) {
    return this.edition?.art[id] ?? gameArt(this.game.id, this.pieceOf(id));
  }

  /** `M1` for `M1b`. @param {string} copy */
  pieceOf(copy) {
    const copies = Object.entries(this.edition?.copies ?? {});
    return copies.find(([, all]) => all.includes(copy))?.[0] ?? copy;
  }

  /** @param {string} copy */
  piece(copy) {
    const id = this.pieceOf(copy);
    return this.game.pieces.find((piece) => piece.id === id);
  }

  /** What a class gave to this copy: its name, note, artist and sound. @param {string} copy */
  given(copy) {
    const shown = this.edition?.shown;
    return shown?.[copy] ?? shown?.[this.pieceOf(copy)];
  }

  /** @param {string} copy */
  givenName(copy) {
    return this.given(copy)?.name ?? null;
  }

  /** @param {string} family */
  colour(family) {
    const ours = this.game.families.find(({ id }) => id === family)?.colour;
    return this.edition?.families[family]?.colour ?? ours ?? "#55a845";
  }

  /** Ours, in the words of the edition's families. @param {string} copy */
  plainName(copy) {
    return this.plainNames[this.pieceOf(copy)];
  }

  /** @param {string} copy */
  name(copy) {
    return this.givenName(copy) ?? this.plainName(copy);
  }

  /** What the piece does, if it needs saying. @param {string} id */
  note(id) {
    const note = this.piece(id)?.note;
    return note ? say(note) : "";
  }
}

// An edition's picture may be replaced or erased during a game. Ours then takes its place.
/** @param {Pieces} pieces @param {HTMLElement} root */
export function fallBackToOurArt(pieces, root) {
  const replace = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLImageElement)) return;
    const shown = Object.entries(pieces.edition?.art ?? {});
    const [id] = shown.find(([, url]) => url === target.getAttribute("src")) ?? [];
    if (id) target.src = gameArt(pieces.game.id, pieces.pieceOf(id));
  };
  root.addEventListener("error", replace, true);
}
