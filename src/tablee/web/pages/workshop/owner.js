// The owner's tools: every edition on this server, its links, and who may make new ones.

import { at } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { h, icon, picture } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton, notice } from "/static/lib/chrome.js";
import { checkbox } from "./controls.js";
import { forgetEdition, rememberEdition } from "./known.js";

/** @typedef {{id: string, game: string, name: string}} Named */
/** @typedef {Wire.EditionSummary} Summary */

/** @param {string} method @param {string} path @param {unknown} [body] */
const asOwner = (method, path, body) => api(method, `/api/${path}`, { body, token: ownerKey() });

/** This device then holds the maker's link. @param {Named} edition */
export async function reissueLinks(edition) {
  const { token } = await asOwner("POST", `owner/editions/${edition.id}/links`);
  rememberEdition({ ...edition, token });
}

/** @returns {Promise<Summary[]>} */
export const loadAllEditions = () => asOwner("GET", "owner/editions");

/**
 * @param {Summary[]} editions @param {import("./known.js").Workshop} workshop
 * @param {boolean} isPublic @param {() => unknown} changed
 */
export function ownerPanel(editions, workshop, isPublic, changed) {
  const allow = attempt(async (/** @type {boolean} */ on) => {
    workshop.strangers_may_create = on;
    await asOwner("PUT", "owner/workshop", { strangers_may_create: on }).finally(changed);
  });
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, icon("key"), say("workshop.page.all-editions")),
    h("p", { class: "aside" }, say("workshop.page.owner-only")),
    isPublic && checkbox(say("workshop.page.strangers"), workshop.strangers_may_create, allow),
    h(
      "ul",
      { class: "editions" },
      editions.map((edition) => line(edition, changed)),
      !editions.length && h("li", { class: "aside" }, say("workshop.page.no-editions")),
    ),
  );
}

/** @param {Summary} edition @param {() => unknown} changed */
function line(edition, changed) {
  const { id } = edition;
  const facts = [
    new Date(edition.updated * 1000).toLocaleDateString(language, { dateStyle: "medium" }),
    say("workshop.page.picture-count", { count: edition.pictures }),
    edition.revoked && say("workshop.page.revoked"),
  ];
  async function reissue() {
    await reissueLinks(edition);
    await changed();
    notice(say("workshop.page.reissued"));
  }
  async function revoke() {
    await asOwner("DELETE", `owner/editions/${id}/links`);
    await changed();
  }
  async function erase() {
    await asOwner("DELETE", `editions/${id}`);
    forgetEdition(id);
    await changed();
  }
  return h(
    "li",
    { key: id },
    picture(gameArt(edition.game, "cover")),
    h(
      "div",
      {},
      h("a", { href: at(`/workshop/${id}`) }, edition.name),
      h("p", { class: "aside" }, facts.filter(Boolean).join(" · ")),
    ),
    h(
      "div",
      { class: "row" },
      carefulButton({ label: say("workshop.page.reissue"), icon: "link" }, reissue),
      !edition.revoked &&
        carefulButton({ label: say("workshop.page.revoke"), icon: "lock" }, revoke),
      carefulButton({ label: say("workshop.page.erase"), icon: "trash" }, erase),
    ),
  );
}
