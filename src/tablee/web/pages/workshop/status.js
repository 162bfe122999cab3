// Whether everything is saved, and a way out for the pictures that can't be.

import { button, download, fill, h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */

const ICONS = { saved: "check", saving: "again", stalled: "slow" };

/** @param {LiveEdition} live @param {AbortSignal} [signal] */
export function saveStatus(live, signal) {
  const element = h("p", { class: "save-status", role: "status" });
  live.follow(() => {
    element.hidden = Boolean(live.lost) && live.saving === "saved";
    if (element.dataset.saving === live.saving) return;
    element.dataset.saving = live.saving;
    fill(element, icon(ICONS[live.saving]), h("span", {}, say(`workshop.status.${live.saving}`)));
  }, signal);
  return element;
}

/** @param {LiveEdition} live @param {AbortSignal} [signal] */
export function unsentWarning(live, signal) {
  const element = h("div", { class: "warning stack unsent", role: "status" });
  const stuck = () => [...live.outbox.waiting.values()].filter((p) => live.troubleOf(p.drawing));
  const downloadAll = () => {
    for (const { content, slot } of stuck())
      download(content, `${slot}.${content.type.split("/")[1] || "jpg"}`);
  };
  let shown = "";
  live.follow(() => {
    const reason = live.troubleOf(stuck()[0]?.drawing);
    if (reason === shown) return;
    shown = reason;
    const look = { label: say("workshop.page.save-mine"), icon: "download" };
    const parts = [h("p", {}, say("workshop.page.unsent", { reason })), button(look, downloadAll)];
    fill(element, reason ? parts : []);
  }, signal);
  return element;
}
