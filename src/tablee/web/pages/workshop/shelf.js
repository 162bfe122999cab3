// The shelf: pictures that were replaced or removed, each of which can go to any piece.

import { button, download, fill, h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { request } from "/static/lib/api.js";
import { attempt, carefulButton, openDialog } from "/static/lib/chrome.js";
import { isSame } from "./controls.js";
import { allSlots, contentOf, pictureOf, plainName } from "./slots.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("./slots.js").Slot} Slot */
/** @typedef {{version: string, picture: string}} Shelved */

/** @param {LiveEdition} live @param {Slot} slot @param {string | null} now a version; null empties it */
export const place = (live, slot, now, was = contentOf(live, slot).version) =>
  live.save("PATCH", `/pieces/${slot.id}/picture`, { was, now });

/** @param {Shelved[]} shelf @param {(shelved: Shelved) => unknown} choose */
export const shelfPictures = (shelf, choose) =>
  shelf.map((shelved, index) => {
    const label = say("workshop.shelf.picture", { number: index + 1 });
    const properties = { type: "button", class: "tile redrawn", "aria-label": label };
    const image = h("img", { src: shelved.picture, alt: "", class: "portrait", loading: "lazy" });
    return h("button", { ...properties, onclick: () => choose(shelved) }, image);
  });

/** @param {LiveEdition} live @param {number} most */
export function shelfPanel(live, most) {
  const pictures = h("div", { class: "thumbnails" });
  const panel = h(
    "section",
    { class: "panel stack shelf" },
    h("h2", {}, icon("shelf"), say("workshop.shelf.title")),
    h("p", { class: "aside" }, say("workshop.shelf.how", { most })),
    pictures,
  );
  /** @type {Shelved[] | null} */
  let shown = null;
  live.follow(() => {
    const { shelf } = live.edition;
    if (isSame(shelf, shown)) return;
    shown = shelf;
    panel.hidden = !shelf.length;
    fill(
      pictures,
      shelfPictures(shelf, (shelved) => askWhere(live, shelved)),
    );
  });
  return panel;
}

/** @param {LiveEdition} live @param {Shelved} shelved */
export function askWhere(live, shelved) {
  /** @param {Slot} slot */
  const choice = (slot) => {
    const { name, version } = contentOf(live, slot);
    const onclick = attempt(async () => {
      await place(live, slot, shelved.version, version);
      dialog.close();
    });
    const state = version ? "redrawn" : "echo";
    return h(
      "button",
      { type: "button", class: `tile ${state}`, "data-place": slot.id, onclick },
      picture(pictureOf(live, slot), "portrait"),
      h("span", {}, name ?? plainName(slot)),
    );
  };
  async function save() {
    const content = await (await request("GET", shelved.picture)).blob();
    download(content, `${shelved.version}.${content.type.split("/")[1]}`);
  }
  async function erase() {
    await live.save("DELETE", `/pictures/${shelved.version}`);
    dialog.close();
  }
  const dialog = openDialog(
    say("workshop.shelf.where"),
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
