// A game's description, and its pieces' names and pictures: ours, or an edition's.

import { at } from "./addresses.js";
import { say, speakerWith } from "./language.js";
import { playRecording } from "./sound.js";

/** @typedef {import("./language.js").Message} Message */

/** @typedef {Wire.GameOption} GameOption */

/** @typedef {Wire.GameBody} Game */

/** @typedef {Wire.GamePiece} Piece */

/** @typedef {Wire.Family} Family */

/** @typedef {Wire.EditionBody} Edition */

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

  /** The sentence for something that differs from the usual game, if it does. @param {string} id */
  ownRule(id) {
    const rule = this.game.own_rules.find((own) => own.id === id);
    return rule ? say(rule.text) : "";
  }

  /** The sound that a class recorded for it, if any. @param {string} copy */
  playSound(copy) {
    const url = this.given(copy)?.sound;
    if (url) playRecording(url);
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
