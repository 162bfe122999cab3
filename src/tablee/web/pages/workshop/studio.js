// One edition: all its pieces, and what can be done with it.

import { at, goTo } from "/static/kit/addresses.js";
import { art, button, fill, h, icon, link, setStyle } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton, pageHeader } from "/static/lib/chrome.js";
import { loadInventing } from "./abilities.js";
import { setText } from "./controls.js";
import { savedField } from "./fields.js";
import { openPrinting, saveFile } from "./files.js";
import { houseRules } from "./house-rules.js";
import { openInvitation, openMakersLink } from "./invite.js";
import { forgetEdition, loadWorkshop } from "./known.js";
import { LiveEdition } from "./live.js";
import { shelfPanel } from "./shelf.js";
import { saveStatus, unsentWarning } from "./status.js";
import { felt } from "./tiles.js";

/** @typedef {Record<string, number>} Limits */

/** @param {string} id */
export async function showStudio(id) {
  const [live, { limits }] = await Promise.all([LiveEdition.open(id), loadWorkshop()]);
  const inventing = await loadInventing(live.game);
  const back = link(
    { label: say("workshop.page.workshop"), picture: art("workshop"), kind: "round" },
    at("/workshop"),
  );
  const header = pageHeader(live.edition.name, undefined, [back]);
  const warning = h("p", { class: "warning", role: "status" });
  live.follow(() => {
    document.title = `${live.edition.name} · Tablée`;
    setText(header.querySelector("h1 span"), live.edition.name);
    setText(warning, live.role ? live.lost : say("workshop.page.read-only"));
  });
  fill(
    document.body,
    header,
    h(
      "main",
      { class: "page stack" },
      toolbar(live),
      warning,
      unsentWarning(live),
      felt(live, inventing, limits),
      live.role ? [shelfPanel(live, limits.shelf), settings(live, limits)] : [],
    ),
  );
}

/** @param {LiveEdition} live */
function toolbar(live) {
  const count = h("strong", {});
  const bar = h("span", { class: "progress" });
  live.follow(() => {
    const slots = Object.values(live.edition.copies).flat();
    const done = slots.filter((slot) => live.edition.pieces[slot].picture).length;
    setText(count, say("workshop.page.progress", { done, all: slots.length }));
    setStyle(bar, { "--done": done / slots.length });
  });
  const { game, id } = live.edition;
  const lab = { label: say("workshop.page.to-lab"), picture: art("lab") };
  const print = { label: say("workshop.page.print"), icon: "print" };
  const play = { label: say("workshop.page.play"), icon: "play", kind: "primary" };
  return h(
    "div",
    { class: "toolbar" },
    h("div", { class: "tally" }, count, bar, live.role && saveStatus(live)),
    h(
      "div",
      { class: "row" },
      live.role &&
        button(
          { label: say("workshop.page.invite"), icon: "invite" },
          attempt(() => openInvitation(live)),
        ),
      link(lab, at(`/lab?game=${game}&edition=${id}`)),
      button(print, () => openPrinting(live.game, live.path)),
      link(play, at(`/new/${game}?edition=${id}`)),
    ),
  );
}

/** Folded away on the pupils' devices. @param {LiveEdition} live @param {Limits} limits */
function settings(live, limits) {
  const words = h(
    "section",
    { class: "panel stack" },
    h("h2", {}, icon("smile"), say("workshop.page.our-edition")),
    savedField(live, {
      label: say("workshop.page.edition-name"),
      path: "",
      key: "name",
      read: () => live.edition.name,
      most: limits.name,
      required: true,
    }).element,
    savedField(live, {
      label: say("workshop.page.makers"),
      note: say("workshop.page.makers-how"),
      path: "",
      key: "credits",
      read: () => live.edition.credits,
      most: limits.credits,
      rows: 4,
    }).element,
    keeping(live),
  );
  const panels = h("div", { class: "pair" }, words, houseRules(live));
  if (live.role !== "editor") return panels;
  return h("details", {}, h("summary", {}, say("workshop.page.more")), panels);
}

/** @param {LiveEdition} live */
function keeping(live) {
  async function erase() {
    await api("DELETE", live.path, { token: live.token });
    await forgetEdition(live.edition.id);
    goTo(at("/workshop"));
  }
  return h(
    "div",
    { class: "row" },
    button(
      { label: say("workshop.page.export"), icon: "download" },
      attempt(() => saveFile(`${live.path}/zip`)),
    ),
    live.role === "maker" &&
      button(
        { label: say("workshop.page.my-link"), icon: "key" },
        attempt(() => openMakersLink(live)),
      ),
    live.role !== "editor" &&
      carefulButton({ label: say("workshop.page.erase"), icon: "trash" }, erase),
  );
}
