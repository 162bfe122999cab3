// Working together with no server: each pupil hands in a small file, and the teacher opens them all.

import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { explain } from "/static/lib/api.js";
import { attempt, notice, openDialog } from "/static/lib/chrome.js";
import { can } from "/static/lib/door.js";
import { fileButton } from "/static/lib/file-button.js";
import { takeAway } from "./files.js";
import { checkSize, recallFor, rememberFor } from "./known.js";
import { askWhere } from "./shelf.js";
import { allSlots, contentOf, nameOf, pictureOf, plainName } from "./slots.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {Wire.Arrival} Arrival */

const OUTCOMES = {
  landed: "workshop.collect.landed",
  shelved: "workshop.collect.shelved",
  already: "workshop.collect.already",
};

/** Those worked on here, unless an update has put a classmate's drawing there. @param {LiveEdition} live */
const mySlots = (live) =>
  allSlots(live).filter((slot) => {
    const mine = live.mine[slot.id];
    const isKept = mine && [undefined, contentOf(live, slot).version].includes(mine.version);
    return isKept || live.outbox.unsentFor(slot.id);
  });

/** The edition came from someone else, as a file, and she has worked on it. @param {LiveEdition} live */
export const hasWorkToHandIn = (live) =>
  live.role === "maker" && !recallFor("origins", live.edition.id) && mySlots(live).length > 0;

/** @param {LiveEdition} live */
export const handInButton = (live) =>
  button({ label: say("workshop.hand-in.title"), icon: "upload" }, () => openHandIn(live));

/** @param {LiveEdition} live */
function openHandIn(live) {
  const slots = mySlots(live);
  // The tablet may be shared: what an earlier pupil handed in is not ticked again.
  const fresh = slots.filter(({ id }) => !live.mine[id]?.isHanded);
  const ticked = new Set((fresh.length ? fresh : slots).map(({ id }) => id));

  const artistOf = (/** @type {string} */ id) => live.edition.pieces[id]?.artist ?? "";
  /** @type {string | undefined} As typed. */
  let artist;

  /**
   * She signs only what she drew: a card that she named may be a classmate's to draw. And a table
   * may hand in all its cards at once, each with its own name.
   */
  function toSign() {
    const drawn = [...ticked].filter((id) => live.mine[id]?.version || live.outbox.unsentFor(id));
    return drawn.length > 1 ? drawn.filter((id) => !artistOf(id)) : drawn;
  }

  async function handIn() {
    if (artist?.trim())
      for (const id of toSign()) live.drafts.choose(`/pieces/${id}`, "artist", artist);
    if (!(await live.settled())) return notice(say("workshop.status.stalled"));
    const { isTaken } = await takeAway(`${live.path}/zip?pieces=${[...ticked].join(",")}`);
    if (!isTaken) return;
    for (const id of ticked) live.markMine(id, { isHanded: true });
    dialog.close();
    notice(say("workshop.hand-in.done"));
  }

  /** @param {import("./slots.js").Slot} slot */
  function choice(slot) {
    const isOn = ticked.has(slot.id);
    const onclick = () => ticked.delete(slot.id) || ticked.add(slot.id);
    const properties = { type: "button", class: "tile", "aria-pressed": isOn, onclick };
    const tick = isOn && picture(art("icons/check"), "sticker");
    return h(
      "button",
      properties,
      picture(pictureOf(live, slot), "portrait"),
      nameOf(live, slot),
      h("strong", {}, artistOf(slot.id)),
      tick,
    );
  }
  const name = {
    maxlength: live.limits.artist,
    oninput: (/** @type {any} */ { currentTarget }) => {
      artist = currentTarget.value;
    },
  };
  const look = { label: say("workshop.hand-in.go"), icon: "upload", kind: "primary big" };
  const dialog = openDialog(say("workshop.hand-in.title"), () =>
    h(
      "div",
      { class: "stack" },
      h("div", { class: "thumbnails" }, slots.map(choice)),
      toSign().length > 0 &&
        h(
          "label",
          { class: "field" },
          h("span", {}, say("workshop.hand-in.artist")),
          h("input", { ...name, value: artist ?? artistOf(toSign()[0]) }),
        ),
      h("p", {}, say("workshop.hand-in.how")),
      button({ ...look, with: { disabled: !ticked.size } }, attempt(handIn)),
    ),
  );
}

/** @param {LiveEdition} live */
export const collectButton = (live) =>
  fileButton(
    { label: say("workshop.collect.title"), icon: "download" },
    { accept: ".zip,application/zip", multiple: true },
    (...files) => collect(live, files),
  );

/** @param {LiveEdition} live @param {File[]} files */
async function collect(live, files) {
  /** @type {Arrival[]} */
  const arrivals = [];
  /** @type {string[]} */
  const problems = [];
  let done = 0;
  // Whoever collects is the teacher, wherever her edition came from.
  rememberFor("origins", live.edition.id, { ...recallFor("origins", live.edition.id) });
  openDialog(say("workshop.collect.title"), () =>
    h(
      "div",
      { class: "stack" },
      h("p", { role: "status" }, say("workshop.collect.progress", { done, all: files.length })),
      problems.map((problem) => h("p", { class: "warning" }, problem)),
      Object.entries(OUTCOMES).map(([outcome, title]) => {
        const some = arrivals.filter((one) => one.outcome === outcome);
        const heading = h("h3", {}, say(title, { count: some.length }));
        const tiles = h(
          "div",
          { class: "thumbnails" },
          some.map((one) => arrivalTile(live, one)),
        );
        return some.length > 0 && h("section", { class: `${outcome} stack` }, heading, tiles);
      }),
    ),
  );
  for (const file of files) {
    /** @param {string} reason */
    const complain = (reason) =>
      problems.push(say("edition.file.about", { file: file.name, reason }));
    try {
      checkSize(file, live.limits.zip_bytes);
      // A server that is away comes back, but a full device stays full, and must say so.
      const merged = await live[can("devices") ? "save" : "send"]("POST", "/merges", file);
      arrivals.push(...merged.pieces);
      for (const problem of merged.problems) complain(say(problem));
      await live.describe();
    } catch (error) {
      complain(explain(error));
    }
    done += 1;
    live.changed();
  }
}

/** @param {LiveEdition} live @param {Arrival} arrival */
function arrivalTile(live, { slot: id, artist, version }) {
  const shelved = live.edition.shelf.find((one) => one.version === version);
  const slots = allSlots(live);
  const placed = version && slots.find((one) => contentOf(live, one).version === version);
  const slot = placed || slots.find((one) => one.id === id);
  const hers = placed ? contentOf(live, placed) : shelved;
  const parts = [
    hers?.picture && picture(hers.picture, "portrait"),
    h("strong", {}, artist),
    h("span", {}, hers?.name ?? (slot ? plainName(slot) : id)),
  ];
  if (!shelved) return h("div", { class: "tile redrawn" }, parts);
  const onclick = () => askWhere(live, shelved);
  const invitation = h("span", { class: "invite" }, say("workshop.collect.place"));
  return h("button", { type: "button", class: "tile redrawn", onclick }, parts, invitation);
}
