// Whether everything is saved, and what to do when it is not, or when a classmate got in the way.

import { button, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw } from "/static/kit/render.js";
import { attempt, openDialog } from "/static/lib/chrome.js";
import { saveFile } from "/static/lib/files.js";
import { askWhere, place } from "./shelf.js";
import { allSlots } from "./slots.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/dom.js").Child} Child */

/** All three pictures are there from the start: the last can't be fetched when it is needed. @param {LiveEdition} live */
export const saveStatus = ({ lost, saving }) =>
  !(lost && saving === "saved") &&
  h(
    "span",
    { class: "save-status", role: "status", "data-saving": saving },
    ["check", "again", "slow"].map(icon),
    h("span", {}, say(`workshop.status.${saving}`)),
  );

/**
 * A large dialog for work on the edition.
 * @param {LiveEdition} live @param {string | null} slot other devices see it as taken
 * @param {() => string} title @param {import("/static/kit/render.js").View} view
 */
export function openWork(live, slot, title, view) {
  const dialog = openDialog(title(), view);
  dialog.classList.add("roomy");
  const heading = /** @type {Element} */ (dialog.querySelector("h2"));
  draw(heading, () => [h("span", {}, title()), saveStatus(live)]);
  const before = live.workOn(slot);
  live.covers += 1;
  dialog.addEventListener("close", () => {
    live.covers -= 1;
    live.drafts.leave();
    live.rules.settle(false);
    live.workOn(before);
  });
  return dialog;
}

/** @param {string} words @param {...(Child | Child[])} ways */
const warning = (words, ...ways) =>
  h("div", { class: "warning row", key: words }, h("p", {}, words), ...ways);

/** @param {string} words @param {(isMineKept: boolean) => unknown} settle */
const dispute = (words, settle) =>
  warning(
    words,
    button({ label: say("workshop.page.keep-theirs") }, () => settle(false)),
    button({ label: say("workshop.page.use-mine") }, () => settle(true)),
  );

/**
 * @param {LiveEdition} live @param {string | null} [open] the slot, in its dialog
 * @param {boolean} [hasRoom] for more than a few words @param {Child[]} [more]
 */
export function troubles(live, open, hasRoom = true, more = []) {
  const { drafts, rules } = live;
  const shelved = shelvedDrawings(live, open, hasRoom);
  const isBusy = live.busy.includes(open ?? "") && !shelved.length && !rules.isOverruled;
  return h(
    "div",
    { class: "troubles", role: "status" },
    live.lost && warning(live.lost),
    isBusy && warning(say("workshop.page.busy-here")),
    shelved,
    rules.refusal && warning(rules.refusal),
    unsent(live, hasRoom),
    hasRoom &&
      drafts.contested.map((draft) => {
        const words = drafts.saved(draft.path, draft.key) ?? "…";
        const settle = (/** @type {boolean} */ isMineKept) => drafts.settle(draft, isMineKept);
        return dispute(say("workshop.page.other-words", { words }), settle);
      }),
    hasRoom &&
      rules.isOverruled &&
      dispute(say("workshop.page.other-rule"), (isMineKept) => rules.settle(isMineKept)),
    more,
  );
}

/** Hers, where someone else's has the piece. @param {LiveEdition} live @param {string | null | undefined} open @param {boolean} hasRoom */
function shelvedDrawings(live, open, hasRoom) {
  return Object.entries(live.mine).flatMap(([id, { version: mine }]) => {
    const shelved = live.edition.shelf.find(({ version }) => version === mine);
    if (!shelved || (open !== undefined && open !== id)) return [];
    const slot = allSlots(live).find((one) => one.id === id);
    const elsewhere = { label: say("workshop.shelf.elsewhere"), icon: "next" };
    const here = { label: say("workshop.shelf.here"), icon: "swap" };
    const close = { label: say("workshop.shelf.leave"), icon: "check" };
    const ways = [
      picture(shelved.picture, "moved"),
      button(elsewhere, () => askWhere(live, shelved)),
      open && slot
        ? button(
            here,
            attempt(() => place(live, slot, shelved.version)),
          )
        : button(close, () => live.markMine(id, null)),
    ];
    return warning(say("workshop.shelf.yours"), hasRoom && ways);
  });
}

/** @param {LiveEdition} live @param {boolean} hasRoom */
function unsent({ outbox }, hasRoom) {
  const stuck = [...outbox.waiting.values()].filter(({ trouble }) => trouble);
  async function downloadAll() {
    for (const { content, slot } of stuck)
      await saveFile(content, `${slot}.${content.type.split("/")[1] || "jpg"}`);
  }
  const save = hasRoom && button({ label: say("workshop.page.save-mine") }, downloadAll);
  const reason = hasRoom ? stuck[0]?.trouble : "";
  return stuck.length > 0 && warning(say("workshop.page.unsent", { reason }), save);
}
