// The adults' corner: all that a child's home page can do without.

import { at } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, h, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { attempt, languageButton, notice, openDialog } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { fileButton } from "/static/lib/file-button.js";

/** Opens a class's zip on a device with no server. @param {() => unknown} added */
const zipButton = (added) =>
  fileButton(
    { label: say("home.edition.add"), icon: "plus" },
    { accept: ".zip,application/zip" },
    attempt(async (/** @type {File} */ file) => {
      const { problems } = await api("POST", "/api/edition-imports", { body: file });
      await added();
      if (problems.length)
        notice(say("offline.left-out", { count: problems.length, first: problems[0] }));
    }),
  );

/** @param {() => unknown} changed called when the device's editions have */
export function openCorner(changed) {
  function added() {
    dialog.close();
    dialog.remove();
    return changed();
  }
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("home.corner.title"), () =>
    h(
      "nav",
      { class: "corner", "aria-label": say("home.page.more") },
      link({ label: say("guide.short-title"), picture: art("book") }, at("/guide")),
      can("classes") && link({ label: say("class.title"), picture: art("class") }, at("/class")),
      link({ label: say("home.page.lab"), picture: art("lab") }, at("/lab")),
      can("backup") && zipButton(added),
      link({ label: say("review.page.open-title"), picture: art("coach") }, at("/review")),
      can("owner") &&
        ownerKey() &&
        link({ label: say("home.page.owner"), icon: "key" }, at("/owner")),
      languageButton(),
    ),
  );
}
