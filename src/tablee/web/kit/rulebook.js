// What a game's `rulebook.js` hands to the rules page: `steps(pieces, options)` and `notes(options)`.

import { say } from "./language.js";

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} words
 * @property {HTMLElement[]} scene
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
