// The editions that this device knows, and what this server allows.

import { ownerKey, recall, remember } from "/static/kit/device.js";
import { api, Refusal } from "/static/lib/api.js";
import { forgetUnsent, unsentOf } from "./unsent.js";

/** @typedef {{id: string, game: string, name: string, token: string | null}} Known */

/** @typedef {Wire.WorkshopBody} Workshop */

/** @returns {Known[]} */
export const knownEditions = () =>
  recall("editions", /** @type {Known[]} */ ([])).filter((known) => typeof known?.id === "string");

/** @param {string} id */
const others = (id) => knownEditions().filter((known) => known.id !== id);

/** @param {Known} edition */
export function rememberEdition({ id, game, name, token }) {
  remember("editions", [{ id, game, name, token }, ...others(id)]);
}

/** About each edition: words not yet saved, the slots worked on here, and that this device leads it. */
const KEPT = /** @type {const} */ (["drafts", "mine", "origins"]);

/** @param {(typeof KEPT)[number]} key @param {string} id @returns {any} */
export const recallFor = (key, id) => recall(key, /** @type {Record<string, unknown>} */ ({}))[id];

/** @param {(typeof KEPT)[number]} key @param {string} id @param {unknown} value undefined forgets it */
export const rememberFor = (key, id, value) => remember(key, { ...recall(key, {}), [id]: value });

/** @param {string} id */
export async function forgetEdition(id) {
  remember("editions", others(id));
  for (const key of KEPT) rememberFor(key, id, undefined);
  for (const { drawing } of await unsentOf(id)) await forgetUnsent(drawing);
}

/** @returns {Promise<Workshop>} */
export const loadWorkshop = () => api("GET", "/api/workshop", { token: ownerKey() });

/** Refuse here, rather than after a long upload. @param {File} file @param {number} most */
export function checkSize(file, most) {
  if (file.size <= most) return;
  const reason = { id: "edition.file.too-heavy", values: { most: most / 1e6 } };
  throw new Refusal(413, { code: "too-large", reason });
}
