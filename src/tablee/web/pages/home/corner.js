// The adults' corner: all that a child's home page can do without.

import { at } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, h, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { backupPanel } from "/static/lib/backup.js";
import { attempt, languageButton, openDialog } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { fileButton } from "/static/lib/file-button.js";
import { openZip } from "/static/lib/imports.js";

/** @param {import("./boxes.js").Boxes} boxes @param {() => unknown} changed called when its editions have */
export function openCorner(boxes, changed) {
  const add = attempt(async (/** @type {File} */ file) => {
    dialog.close();
    dialog.remove();
    await openZip(file);
    await changed();
  });
  const adding = { label: say("home.edition.add"), icon: "plus" };
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(say("home.corner.title"), () => [
    h(
      "nav",
      { class: "corner", "aria-label": say("home.page.more") },
      link({ label: say("guide.short-title"), picture: art("book") }, at("/guide")),
      can("classes") && link({ label: say("class.title"), picture: art("class") }, at("/class")),
      link({ label: say("home.page.lab"), picture: art("lab") }, at("/lab")),
      can("backup") && fileButton(adding, { accept: ".zip,application/zip" }, add),
      link({ label: say("review.page.open-title"), picture: art("coach") }, at("/review")),
      can("owner") &&
        ownerKey() &&
        link({ label: say("home.page.owner"), icon: "key" }, at("/owner")),
      languageButton(),
    ),
    can("backup") && backupPanel(boxes.editions, changed),
  ]);
}
