import { fill, h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { WORDS } from "./words.js";

const ICONS = { saved: "check", saving: "again", stalled: "slow" };

/**
 * Says whether everything is saved.
 * @param {import("./live.js").LiveEdition} live @param {AbortSignal} [signal]
 */
export function saveStatus(live, signal) {
  const element = h("p", { class: "save-status", role: "status" });
  function follow() {
    element.hidden = Boolean(live.lost);
    if (element.dataset.saving === live.saving) return;
    element.dataset.saving = live.saving;
    fill(element, icon(ICONS[live.saving]), h("span", {}, say(WORDS[live.saving])));
  }
  live.addEventListener("change", follow, { signal });
  follow();
  return element;
}
