// The few routes that are answered without Python, so that a child can choose while it boots.

import { at } from "/static/kit/addresses.js";

/**
 * @param {import("./python.js").Call} call @param {import("./python.js").Python} python
 * @returns {Promise<import("./python.js").Answer>}
 */
export async function answer(call, python) {
  if (call.path === "/api/games") {
    const response = await fetch(at("/games.json"));
    return { status: response.status, text: await response.text() };
  }
  return python.request(call);
}
