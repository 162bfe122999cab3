// One edition: all its pieces, and what can be done with it.

import { at, goTo } from "/static/kit/addresses.js";
import { art, button, h, icon, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw } from "/static/kit/render.js";
import { api } from "/static/lib/api.js";
import { attempt, carefulButton, pageHeader } from "/static/lib/chrome.js";
import { savedField } from "./controls.js";
import { openPrinting, takeAway } from "./files.js";
import { houseRules } from "./house-rules.js";
import { openInvitation, openMakersLink } from "./invite.js";
import { forgetEdition } from "./known.js";
import { LiveEdition } from "./live.js";
import { shelfPanel } from "./shelf.js";
import { saveStatus, troubles } from "./status.js";
import { felt } from "./tiles.js";

/** @param {string} id */
export async function showStudio(id) {
  const live = await LiveEdition.open(id);
  const back = { label: say("workshop.page.workshop"), picture: art("workshop"), kind: "round" };
  draw(document.body, () => [
    pageHeader(live.edition.name, undefined, [link(back, at("/workshop"))]),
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

/** @param {string} title @param {string} sign @param {import("/static/kit/dom.js").Child[]} content */
const panel = (title, sign, content) =>
  h("section", { class: "panel stack" }, h("h2", {}, icon(sign), say(title)), content);

/** Folded away on the pupils' devices. @param {LiveEdition} live */
function settings(live) {
  const { limits } = live;
  const panels = h(
    "div",
    { class: "pair" },
    panel("workshop.page.our-edition", "smile", [
      savedField(live, "", "name", { label: say("workshop.page.edition-name"), most: limits.name }),
      savedField(live, "", "credits", {
        label: say("workshop.page.makers"),
        note: say("workshop.page.makers-how"),
        most: limits.credits,
        rows: 4,
      }),
      keeping(live),
    ]),
    panel("workshop.page.house-rules", "settings", houseRules(live)),
  );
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
      attempt(() => takeAway(`${live.path}/zip`)),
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
