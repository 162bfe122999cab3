// The class that this device plays in, and those that it teaches, with their tokens.

import { recall, remember } from "/static/kit/device.js";

/**
 * @typedef {object} Membership
 * @property {string} id
 * @property {Record<string, string>} tokens by pupil
 * @property {string} [sentTo] where the class last sent this device
 * @property {number} [sentAt] when, in milliseconds
 */

/** A device plays in one class at a time. @returns {Membership} */
export const ownClass = () => recall("class", { id: "", tokens: {} });

/** @param {string} id @returns {Membership} */
export const membership = (id) => (ownClass().id === id ? ownClass() : { id, tokens: {} });

/** @param {string} id @param {Partial<Membership>} change */
export const rememberMembership = (id, change) =>
  remember("class", { ...membership(id), ...change });

/** For an hour after a class has sent it somewhere, a pupil's device follows it from any page. */
export function isInLesson() {
  const { id, sentAt = 0 } = ownClass();
  return Math.abs(Date.now() - sentAt) < 3_600_000 && !taughtClasses()[id];
}

/** Any of a device's tokens speaks for all its pupils. @param {string} id @returns {string | null} */
export const pupilToken = (id) => Object.values(membership(id).tokens)[0] ?? null;

/** The teacher's tokens, by class. */
export const taughtClasses = () => recall("classes", /** @type {Record<string, string>} */ ({}));

/** @param {string} id @param {string} [token] none forgets the class */
export const rememberTaught = (id, token) =>
  remember("classes", { ...taughtClasses(), [id]: token });

/** @param {string} id */
export function forgetClass(id) {
  rememberTaught(id);
  if (ownClass().id === id) remember("class", null);
}
