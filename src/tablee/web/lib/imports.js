// Opens an edition's zip on a device, where each edition is kept once: another version of one that
// is here is offered as an update, and what a pupil handed in joins it.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api, Refusal } from "./api.js";
import { notice, openDialog } from "./chrome.js";

/** @typedef {{id: string, problems: import("/static/kit/speaker.js").Message[]}} Opened */

/** Says how it went. Null if the person kept her own version. @param {File} file @returns {Promise<Opened | null>} */
export async function openZip(file) {
  const sent = { body: file };
  notice(say("offline.import.opening"));
  try {
    const { id, name, problems } = await api("POST", "/api/edition-imports", sent);
    return told(say("offline.import.added", { name }), { id, problems });
  } catch (error) {
    document.querySelector(".notice")?.remove();
    const { id, name } = (error instanceof Refusal && error.body.reason?.values) || {};
    if (!(error instanceof Refusal && id)) throw error;
    if (error.code === "already-here") return told(error.message, { id, problems: [] });
    if (error.code === "hand-in") {
      const { problems } = await api("POST", `/api/editions/${id}/merges`, sent);
      return told(say("offline.import.merged", { name }), { id, problems });
    }
    if (!(await agreesToUpdate(id, error.message))) return null;
    const { edition, problems } = await api("PUT", `/api/editions/${id}/zip`, sent);
    return told(say("offline.import.updated", { name: edition.name }), { id, problems });
  }
}

/** For an edition that `has_update`: it was changed here, and on the site since. @param {{id: string, name: string}} edition */
export async function offerSiteVersion({ id, name }) {
  if (!(await agreesToUpdate(id, say("offline.import.site-version", { name })))) return;
  await api("POST", `/api/device/editions/${id}/update`);
  notice(say("offline.import.updated", { name }));
}

/** @param {string} outcome @param {Opened} opened */
function told(outcome, opened) {
  const { length: count, 0: first } = opened.problems;
  notice(count ? say("offline.left-out", { count, first }) : outcome);
  return opened;
}

/** @param {string} id @param {string} reason */
async function agreesToUpdate(id, reason) {
  const { is_exported: isExported } = await api("GET", `/api/editions/${id}`);
  document.querySelector(".notice")?.remove();
  const update = { label: say("offline.import.update"), icon: "again", kind: "primary" };
  const dialog = openDialog(reason, () =>
    h(
      "div",
      { class: "stack" },
      h("p", {}, say("offline.import.what-stays")),
      !isExported && h("p", {}, h("strong", {}, say("offline.import.unexported"))),
      h(
        "div",
        { class: "row" },
        button(update, () => dialog.close("update")),
        button({ label: say("offline.import.keep") }, () => dialog.close()),
      ),
    ),
  );
  await new Promise((closed) => dialog.addEventListener("close", closed));
  return dialog.returnValue === "update";
}
