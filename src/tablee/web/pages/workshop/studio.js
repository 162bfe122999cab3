// One edition: all its pieces, and what can be done with it.

import { at } from "/static/kit/addresses.js";
import { art, button, h, icon, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw } from "/static/kit/render.js";
import { pageHeader } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { savedField } from "./controls.js";
import { openPrinting } from "./files.js";
import { houseRules } from "./house-rules.js";
import { backupReminder, fileButtons, togetherButton, versionButtons } from "./keeping.js";
import { LiveEdition } from "./live.js";
import { shelfPanel } from "./shelf.js";
import { saveStatus, troubles } from "./status.js";
import { felt } from "./tiles.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

/** @param {string} id */
export async function showStudio(id) {
  const live = await LiveEdition.open(id);
  const back = { label: say("workshop.page.workshop"), picture: art("workshop"), kind: "round" };
  draw(document.body, () => [
    pageHeader(live.edition.name, undefined, [backupReminder(live), link(back, at("/workshop"))]),
    h(
      "main",
      { class: "page stack" },
      toolbar(live),
      !live.role && h("p", { class: "warning" }, say("workshop.page.read-only")),
      felt(live),
      live.role && [shelfPanel(live), settings(live)],
      troubles(live),
    ),
  ]);
}

/** @param {LiveEdition} live */
function toolbar(live) {
  const { game, id, copies, pieces } = live.edition;
  const slots = Object.values(copies).flat();
  const done = slots.filter((slot) => pieces[slot].picture).length;
  const lab = { label: say("workshop.page.to-lab"), picture: art("lab") };
  const print = { label: say("workshop.page.print"), icon: "print" };
  const play = { label: say("workshop.page.play"), icon: "play", kind: "primary" };
  return h(
    "div",
    { class: "toolbar" },
    h(
      "div",
      { class: "tally" },
      h("strong", {}, say("workshop.page.progress", { done, all: slots.length })),
      h("span", { class: "progress", style: { "--done": done / slots.length } }),
      live.role && saveStatus(live),
    ),
    live.role && togetherButton(live),
    link(lab, at(`/lab?game=${game}&edition=${id}`)),
    can("printing") && button(print, () => openPrinting(live.game, live.path)),
    link(play, at(`/new/${game}?edition=${id}`)),
  );
}

/** @param {string} title @param {string} sign @param {...(Child | Child[])} content */
const panel = (title, sign, ...content) =>
  h("section", { class: "panel stack" }, h("h2", {}, icon(sign), say(title)), ...content);

/** Folded away on the pupils' devices. @param {LiveEdition} live */
function settings(live) {
  /** @param {string} key @param {string} label @param {string} [note] */
  const field = (key, label, note) =>
    savedField(live, "", key, {
      label: say(label),
      most: live.limits[key],
      ...(note && { note: say(note), rows: 3 }),
    });
  const { is_exported } = live.edition;
  const words = panel(
    "workshop.page.our-edition",
    "smile",
    field("name", "workshop.page.edition-name"),
    field("story", "workshop.page.story", "workshop.page.story-how"),
    field("paper_rules", "workshop.page.paper-rules", "workshop.page.paper-rules-how"),
    field("credits", "workshop.page.makers", "workshop.page.makers-how"),
  );
  const others = h(
    "div",
    { class: "stack" },
    !live.inventing &&
      panel(
        "workshop.page.house-rules",
        "settings",
        houseRules(live, (place, value) => live.rules.change(place, value)),
      ),
    panel("workshop.page.versions", "again", h("div", { class: "row" }, versionButtons(live))),
    panel(
      "workshop.page.files",
      "download",
      h(
        "p",
        { class: "aside" },
        say(is_exported ? "workshop.page.exported" : "workshop.page.unexported"),
      ),
      h("div", { class: "row" }, fileButtons(live)),
    ),
  );
  const panels = h("div", { class: "pair" }, words, others);
  if (live.role !== "editor") return panels;
  return h("details", {}, h("summary", {}, say("workshop.page.more")), panels);
}
