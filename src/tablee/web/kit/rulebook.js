// What a game's `rulebook.js` hands to the rules page: `steps(pieces, options)` and `notes(options)`.

import { say } from "./language.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} words
 * @property {HTMLElement[]} scene
 * @property {boolean} [isWide] a class's own words, which are no numbered step
 */

/**
 * For adults: where we read the original rules our way, and what we added to them.
 * @typedef {{rulings: string[], inventions: string[]}} Notes
 */

/**
 * @param {string} title a message's id @param {string} words another
 * @param {import("./language.js").Values} values @param {...HTMLElement} scene @returns {Step}
 */
export const illustrated = (title, words, values, ...scene) => ({
  title: say(title, values),
  words: say(words, values),
  scene,
});

/**
 * What a class wrote on a piece's copies for playing on paper, each note once.
 * @param {import("./pieces.js").Pieces} pieces @param {string} id
 */
export function paperNotes(pieces, id) {
  const copies = pieces.edition?.copies[id] ?? [];
  const notes = copies.map((copy) => pieces.given(copy)?.note);
  return copies.flatMap((copy, index) => {
    const note = notes[index];
    const isNew = note && notes.indexOf(note) === index;
    return isNew ? [{ copy, note: say("rules.page.on-paper", { note }) }] : [];
  });
}
