// The shelf: pictures that were replaced or removed, each of which can go to any piece.

import { button, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { request } from "/static/lib/api.js";
import { attempt, carefulButton, openDialog } from "/static/lib/chrome.js";
import { saveFile } from "/static/lib/files.js";
import { allSlots, contentOf, nameOf, pictureOf } from "./slots.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("./slots.js").Slot} Slot */
/** @typedef {Wire.ShelvedBody} Shelved */

/** @param {LiveEdition} live @param {Slot} slot @param {string | null} now a version; null empties it */
export async function place(live, slot, now, was = contentOf(live, slot).version) {
  await live.save("PATCH", `/pieces/${slot.id}/picture`, { was, now });
  const from = Object.keys(live.mine).find((id) => now && live.mine[id].version === now);
  if (from) live.markMine(from, null);
  live.markMine(slot.id, from && now ? { version: now } : null);
}

/** @param {Shelved[]} shelf @param {(shelved: Shelved) => unknown} choose */
export function shelfPictures(shelf, choose) {
  const tiles = shelf.map((shelved, index) => {
    const label = say("workshop.shelf.picture", { number: index + 1 });
    const properties = { type: "button", class: "tile redrawn", key: shelved.version };
    const image = h("img", {
      loading: "lazy",
      src: shelved.picture,
      alt: label,
      class: "portrait",
    });
    return h("button", { ...properties, onclick: () => choose(shelved) }, image, shelved.artist);
  });
  return h("div", { class: "thumbnails" }, tiles);
}

/** @param {LiveEdition} live */
export const shelfPanel = (live) =>
  live.edition.shelf.length > 0 &&
  h(
    "section",
    { class: "panel stack shelf" },
    h("h2", {}, icon("shelf"), say("workshop.shelf.title")),
    h("p", { class: "aside" }, say("workshop.shelf.how", { most: live.limits.shelf })),
    shelfPictures(live.edition.shelf, (shelved) => askWhere(live, shelved)),
  );

/** @param {LiveEdition} live @param {Shelved} shelved */
export function askWhere(live, shelved) {
  /** @param {Slot} slot */
  const choice = (slot) => {
    const { version } = contentOf(live, slot);
    const onclick = attempt(async () => {
      await place(live, slot, shelved.version, version);
      dialog.close();
    });
    const state = version ? "redrawn" : "echo";
    return h(
      "button",
      { type: "button", class: `tile ${state}`, key: slot.id, "data-place": slot.id, onclick },
      picture(pictureOf(live, slot), "portrait"),
      h("span", {}, nameOf(live, slot)),
    );
  };
  async function save() {
    const content = await (await request("GET", `${live.path}/pictures/${shelved.version}`)).blob();
    await saveFile(content, `${shelved.version}.${content.type.split("/")[1]}`);
  }
  async function erase() {
    await live.save("DELETE", `/pictures/${shelved.version}`);
    dialog.close();
  }
  const dialog = openDialog(say("workshop.shelf.where"), () =>
    h(
      "div",
      { class: "stack" },
      h(
        "div",
        { class: "row" },
        picture(shelved.picture, "moved"),
        button({ label: say("workshop.shelf.download"), icon: "download" }, attempt(save)),
        live.role !== "editor" &&
          carefulButton({ label: say("workshop.shelf.erase"), icon: "trash" }, erase),
      ),
      h("div", { class: "thumbnails" }, allSlots(live).map(choice)),
    ),
  );
}
