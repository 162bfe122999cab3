// The class that this device plays in, and those that it teaches, with their tokens.

import { recall, remember } from "/static/kit/device.js";

/**
 * @typedef {object} Membership
 * @property {string} id
 * @property {Record<string, string>} tokens by pupil
 * @property {string} [sentTo] where the class last sent this device
 * @property {number} [sentAt] when, in milliseconds
 * @property {string[]} [seen] the changes of device that its pupils have been shown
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
  const isPupil = roleOfTab() === "pupil" || !(taughtClasses()[id] || roleOfTab());
  return Math.abs(Date.now() - sentAt) < 3_600_000 && isPupil;
}

/** A pupil's token is her device's, a dot and her id. @param {string} token */
export const deviceOf = (token) => token.split(".")[0];

/** It speaks for all the device's pupils. @param {string} id @returns {string | null} */
export const pupilToken = (id) => Object.values(membership(id).tokens).map(deviceOf)[0] ?? null;

/** It works for whoever the class has put on this device. @param {string} id @param {number} pupil */
export const seatToken = (id, pupil) =>
  membership(id).tokens[pupil] ?? `${pupilToken(id)}.${pupil}`;

/** @param {string} id @param {string} token */
export const isOwnToken = (id, token) =>
  Object.values(membership(id).tokens).map(deviceOf).includes(deviceOf(token));

/**
 * A teacher may try her own code. Each of her tabs is then what she last opened in it.
 * @param {"teacher" | "pupil"} [role] @returns {string | null}
 */
export function roleOfTab(role) {
  try {
    if (role) sessionStorage.setItem("tablee.role", role);
    return sessionStorage.getItem("tablee.role");
  } catch {
    return role ?? null;
  }
}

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
