// Passes a page's calls to Python, but for those whose answer it has left on the disk or in the
// site's files: a child can then choose while it boots.

import { tableIds } from "./disk.js";
import { abridged, Blobs, keptEditions } from "./editions.js";
import { at } from "./site.js";

/** @typedef {import("./python.js").Answer} Answer */

export const blobs = new Blobs();

/** @param {URL} address @returns {Promise<unknown>} nothing, if Python must be asked */
async function known({ pathname: path, searchParams }) {
  const [, area, id] = path.match(/^\/api\/(games|editions)\/([^/]+)$/) ?? [];
  if (path === "/api/games") return (await fetch(at("/games.json"))).json();
  if (path === "/api/device/tables") return tableIds();
  if (area === "editions") return (await keptEditions([id]))?.[id]?.shown;
  const all = (area || path === "/api/editions") && (await keptEditions(null));
  if (!all) return null;
  if (!area) return Object.values(all).map(({ shown }) => shown);
  const options = searchParams.get("options");
  const fits = (/** @type {any} */ shown) =>
    shown.game === id && JSON.stringify(shown.options) === options;
  return Object.values(all).find(({ shown }) => fits(shown))?.game;
}

/**
 * @param {import("./python.js").Call} call @param {import("./python.js").Python} python
 * @returns {Promise<Answer>}
 */
export async function answer(call, python) {
  const address = new URL(call.path, location.origin);
  const found = call.method === "GET" && (await known(address).catch(() => null));
  const answered = found
    ? { status: 200, headers: { "Content-Type": "application/json" }, body: JSON.stringify(found) }
    : await python.request(call);
  let { body } = answered;
  if (typeof body !== "string" || !call.path.startsWith("/api/editions")) return answered;
  if (call.method === "GET" && address.pathname === "/api/editions" && answered.status === 200)
    body = JSON.stringify(JSON.parse(body).map(abridged));
  const ask = async (/** @type {string} */ path) => {
    const file = await python.request({ method: "GET", path });
    return file.status === 200 && file.body instanceof Blob ? file.body : null;
  };
  return { ...answered, body: await blobs.fill(body, ask) };
}
