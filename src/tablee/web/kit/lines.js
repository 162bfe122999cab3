// What the table says. Each line is shown as pictures and a caption, and most are spoken.

import { capitalised, say } from "./language.js";

/**
 * A line is secret unless it says otherwise: where players who hide things share a device, one
 * that comes while a hand is showing is only shown, never spoken.
 * @typedef {object} Manner
 * @property {boolean} [isPublic] it tells nothing that the other players can't see
 * @property {string} [standIn] what is spoken in place of a secret
 * @property {boolean} [isQuiet] it is never spoken unasked
 * @property {string} [brief] what is spoken once its topic has been heard twice; by default, nothing
 * @property {string} [topic] by default, its words
 */

/** @typedef {{words: string, pictures: string[]} & Manner} Line */

/**
 * @param {string} id a message @param {import("./language.js").Values} values
 * @param {string[]} pictures @param {Manner} [manner] @returns {Line}
 */
export const line = (id, values, pictures, manner) => ({
  topic: id,
  words: capitalised(say(id, values)),
  pictures,
  ...manner,
});
