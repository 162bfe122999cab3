// What a game's `rulebook.js` hands to the rules page.

import { say } from "./language.js";

/** @typedef {import("./language.js").Text} Text */

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string} words
 * @property {HTMLElement[]} scene
 * @property {Text} [ruling] what we settled
 * @property {Text} [ours] what we invented
 */

/** @param {{title: Text, words: Text, ruling?: Text, ours?: Text}} rule @param {...HTMLElement} scene @returns {Step} */
export const illustrated = (rule, ...scene) => ({
  ...rule,
  title: say(rule.title),
  words: say(rule.words),
  scene,
});
