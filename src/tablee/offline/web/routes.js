// The routes that are answered without Python, so that a child can choose while it boots.

import { at } from "/static/kit/addresses.js";
import { Editions } from "./editions.js";

/** @typedef {import("./python.js").Answer} Answer */

const NO_EDITION = { code: "unknown-edition", reason: { id: "offline.no-edition" } };

const editions = new Editions();

/** @param {unknown} body @returns {Answer} */
const json = (body, status = 200) => ({ status, text: JSON.stringify(body) });

/**
 * @param {import("./python.js").Call} call @param {import("./python.js").Python} python
 * @returns {Promise<Answer>}
 */
export async function answer(call, python) {
  const [path] = call.path.split("?");
  const [, id] = path.match(/^\/api\/editions\/([^/]+)$/) ?? [];
  if (path === "/api/games") return json(await (await fetch(at("/games.json"))).json());
  if (path === "/api/editions") return json(await editions.all());
  if (id && call.method === "DELETE") {
    await editions.forget(id);
    return { status: 204, text: "" };
  }
  if (id) {
    const edition = await editions.find(id);
    return edition ? json(edition) : json(NO_EDITION, 404);
  }
  if (path === "/api/edition-imports") {
    const answered = await python.request(call);
    if (answered.status !== 200) return answered;
    const opened = JSON.parse(answered.text);
    if (!(await editions.keep(opened))) python.noteUnsaved();
    const { id, game, name } = opened.edition;
    return json({ id, game, name, problems: opened.problems }, 201);
  }
  if (path === "/api/tables") {
    const wanted = JSON.parse(new TextDecoder().decode(call.body)).edition;
    const edition = wanted && (await editions.find(wanted));
    return wanted && !edition ? json(NO_EDITION, 404) : python.request({ ...call, edition });
  }
  return python.request(call);
}
