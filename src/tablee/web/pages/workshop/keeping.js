// What is done with a whole edition: giving it to a class, keeping it, duplicating it, erasing it.

import { at, goTo } from "/static/kit/addresses.js";
import { art, button, h, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton, openDialog } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { takeAway } from "./files.js";
import { collectButton, handInButton, hasWorkToHandIn } from "./handing-in.js";
import { openInvitation, openMakersLink } from "./invite.js";
import { forgetEdition, knownEditions, recallFor } from "./known.js";
import { askName } from "./naming.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */

/** @param {LiveEdition} live @param {string} label */
function exportButton(live, label = say("workshop.page.export")) {
  async function exportZip() {
    await live.settled();
    const { isTaken } = await takeAway(`${live.path}/zip?count=false`);
    if (isTaken) await api("POST", `${live.path}/exported`, { token: live.token });
    await live.refresh();
  }
  return button({ label, icon: "download" }, attempt(exportZip));
}

/** Where this device has the only copy, and only while it is needed. @param {LiveEdition} live */
export const backupReminder = (live) =>
  can("backup") &&
  !live.edition.is_exported &&
  !hasWorkToHandIn(live) &&
  exportButton(live, say("workshop.page.keep"));

/** By a link where devices can meet, else by files. @param {LiveEdition} live */
export function togetherButton(live) {
  const look = { label: say("workshop.page.invite"), icon: can("devices") ? "invite" : "adults" };
  if (can("devices"))
    return button(
      look,
      attempt(() => openInvitation(live)),
    );
  if (hasWorkToHandIn(live)) return handInButton(live);
  const steps = () =>
    h(
      "ol",
      { class: "stack steps" },
      h(
        "li",
        {},
        h("p", {}, say("workshop.by-file.give")),
        exportButton(live, say("workshop.by-file.send")),
      ),
      h("li", {}, h("p", {}, say("workshop.by-file.draw"))),
      h("li", {}, h("p", {}, say("workshop.by-file.collect")), collectButton(live)),
    );
  return button(look, () => openDialog(look.label, steps));
}

/** The first that this device lacks: version 2 gives version 3. @param {string} original @param {number} most */
function nextVersion(original, most) {
  const ending = (/** @type {number} */ number) => say("workshop.page.version", { number });
  const own = Number(/\d+$/.exec(original)?.[0] ?? 1);
  const isNumbered = original.endsWith(ending(own));
  const stem = isNumbered ? original.slice(0, -ending(own).length) : original;
  for (let number = isNumbered ? own + 1 : 2; ; number++) {
    const name = stem.slice(0, most - ending(number).length) + ending(number);
    if (!knownEditions().some((known) => known.name === name)) return name;
  }
}

/** @param {LiveEdition} live */
export function versionButtons(live) {
  const { edition, path, limits } = live;
  const lab = `/lab?game=${edition.game}&edition=${edition.id}&question=playtest`;
  // The robots judge only a game whose rules can be invented.
  const hasPlaytest = live.inventing !== null;
  const original = recallFor("origins", edition.id)?.original;
  const duplicate = { label: say("workshop.page.duplicate"), icon: "plus" };
  const name = nextVersion(edition.name, limits.name);
  const wish = { path: `${path}/copies`, name, most: limits.name, original: edition.id };
  return [
    hasPlaytest && link({ label: say("workshop.page.fun"), picture: art("lab") }, at(lab)),
    button(duplicate, () => live.settled().then(() => askName(duplicate.label, wish))),
    hasPlaytest &&
      knownEditions().some(({ id }) => id === original) &&
      link(
        { label: say("workshop.page.compare"), picture: art("scales") },
        at(`${lab}&versus=${original}`),
      ),
  ];
}

/** @param {LiveEdition} live */
export function fileButtons(live) {
  async function erase() {
    await api("DELETE", live.path, { token: live.token });
    await forgetEdition(live.edition.id);
    goTo(at("/workshop"));
  }
  const secret = { label: say("workshop.page.my-link"), icon: "key" };
  return [
    exportButton(live),
    ...(live.role === "editor" ? [] : collectButton(live)),
    hasWorkToHandIn(live) && handInButton(live),
    live.role === "maker" &&
      can("devices") &&
      button(
        secret,
        attempt(() => openMakersLink(live)),
      ),
    live.role !== "editor" &&
      carefulButton({ label: say("workshop.page.erase"), icon: "trash" }, erase),
  ];
}
