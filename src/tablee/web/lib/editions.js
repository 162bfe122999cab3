// The editions that this device knows.

import { recall } from "/static/kit/device.js";
import { api } from "./api.js";
import { can } from "./door.js";

/** @typedef {import("/static/kit/pieces.js").Edition & {built_in?: boolean, has_update?: boolean}} Edition */

/** Those that still exist. @param {string[]} ids @returns {Promise<Edition[]>} */
export async function findEditions(ids) {
  const asked = ids.map((id) =>
    api("GET", `/api/editions/${encodeURIComponent(id)}`).catch(() => []),
  );
  return (await Promise.all(asked)).flat();
}

/** Those that this device has made, opened or been given. @returns {Promise<Edition[]>} */
export function loadEditions() {
  if (can("backup")) return api("GET", "/api/editions").catch(() => []);
  return findEditions(recall("editions", /** @type {{id: string}[]} */ ([])).map((one) => one?.id));
}

/** Its emblems, or else its pieces' pictures. @param {Edition} [edition] @returns {string[]} */
export function drawingsOf(edition) {
  const emblems = Object.entries(edition?.art ?? {}).filter(([name]) => name.startsWith("type-"));
  return emblems.length > 2
    ? emblems.map(([, url]) => url)
    : Object.values(edition?.pieces ?? {}).flatMap((piece) => piece.picture ?? []);
}
