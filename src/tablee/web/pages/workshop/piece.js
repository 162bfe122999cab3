// One slot, open in a dialog: its words, and its picture from the pad, a photo or the shelf.

import { art, button, fill, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { explain } from "/static/lib/api.js";
import { attempt, notice, openDialog } from "/static/lib/chrome.js";
import { fileButton, setPicture, setText } from "./controls.js";
import { draw } from "./drawing.js";
import { familyFields } from "./families.js";
import { savedField } from "./fields.js";
import { randomId } from "./outbox.js";
import { reframe, takePhoto } from "./photo.js";
import { askWhere, place, shelfPictures } from "./shelf.js";
import { contentOf, pictureOf, plainName } from "./slots.js";
import { saveStatus, unsentWarning } from "./status.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

export class PieceEditor {
  /** @type {import("./photo.js").Photo | null} The last one, which can be framed again whole. */
  photo = null;

  #closing = new AbortController();
  #leavingView = new AbortController();
  #stage = h("div", { class: "stage" });
  #view = h("div", { class: "view" });
  #footer = h("div", { class: "row footer" });
  #tools = h("div", { class: "scrolling tools", tabindex: -1 });
  #bench = h("div", { class: "bench" }, this.#stage, this.#tools, this.#footer);
  /** The last drawing or photo begun here. */
  #mine = "";
  /** @type {string | null} The version that our last change replaced. */
  #before = null;

  /** @param {import("./live.js").LiveEdition} live @param {import("./slots.js").Slot} slot @param {Record<string, number>} limits */
  constructor(live, slot, limits) {
    this.live = live;
    this.slot = slot;
    this.limits = limits;
    this.fields = this.#fields();
  }

  get content() {
    return contentOf(this.live, this.slot);
  }

  open() {
    const { live, slot } = this;
    const { signal } = this.#closing;
    const warning = h("p", { class: "warning", role: "status" });
    // Warnings come below the tools, so that nothing moves under a finger.
    fill(this.#tools, this.#view, warning, unsentWarning(live, signal));
    const dialog = openDialog(plainName(slot), this.#bench);
    dialog.classList.add("workbench", "piece-editor");
    dialog.querySelector("h2")?.after(saveStatus(live, signal));
    dialog.addEventListener("close", () => {
      this.#leavingView.abort();
      this.#closing.abort();
      live.workOn(null);
      const tellWhere = () => this.#shelved && notice(say("workshop.shelf.yours"));
      live.outbox.send(this.#mine).then(tellWhere, () => {});
    });
    this.close = () => dialog.close();
    live.follow(() => {
      const busy = live.busy.includes(slot.id) ? say("workshop.page.busy-here") : "";
      setText(warning, live.lost || (this.#shelved ? say("workshop.shelf.yours") : busy));
      setText(dialog.querySelector("h2"), plainName(slot));
    }, signal);
    live.workOn(slot.id);
    this.overview();
  }

  /** A new picture, meant to replace the one that is seen now. */
  begin() {
    const was = this.content.version;
    return { drawing: randomId(), edition: this.live.edition.id, slot: this.slot.id, was };
  }

  /** From now on it can't be lost. @param {import("./unsent.js").Unsent} picture */
  keep(picture) {
    [this.#mine, this.#before] = [picture.drawing, picture.was];
    this.live.outbox.keep(picture);
  }

  /** Our last picture, if someone else's has the slot. */
  get #shelved() {
    const saved = this.live.outbox.saved.get(this.#mine);
    return this.live.edition.shelf.find(({ version }) => version === saved);
  }

  /**
   * The signal tells when this view is left, in whatever way.
   * @param {Node} stage @param {(Child | Child[])[]} tools @param {Child[]} buttons
   */
  show(stage, tools, buttons = []) {
    this.#leavingView.abort();
    this.#leavingView = new AbortController();
    this.#bench.classList.toggle("small-stage", stage instanceof HTMLImageElement);
    fill(this.#stage, stage);
    fill(this.#view, ...tools);
    fill(this.#footer, buttons);
    this.#tools.scrollTop = 0;
    this.#tools.focus({ preventScroll: true });
    return this.#leavingView.signal;
  }

  wait() {
    const words = h("p", { role: "status" }, say("workshop.page.wait"));
    return this.show(picture(art("workshop"), "waiting"), [words]);
  }

  /** @param {() => unknown} action */
  doneButton(action) {
    const look = { label: say("workshop.page.done"), icon: "check", kind: "primary done" };
    return button(look, attempt(action));
  }

  /** Back to the overview, which shows the picture while it is on its way. @param {string} drawing */
  finish(drawing) {
    this.live.outbox.send(drawing).catch((error) => {
      if (this.#closing.signal.aborted) notice(explain(error));
      else this.overview(explain(error));
    });
  }

  /** @param {string | null} version null empties the slot */
  async put(version) {
    const before = this.content.version;
    await place(this.live, this.slot, version);
    [this.#mine, this.#before, this.photo] = ["", before, null];
    this.overview();
  }

  overview(trouble = "") {
    if (this.#closing.signal.aborted) return;
    const { live, slot } = this;
    const preview = picture(pictureOf(live, slot), "preview");
    /** @param {string} label @param {string} icon @param {() => unknown} action */
    const tool = (label, icon, action) => button({ label: say(label), icon }, attempt(action));
    const crop = tool("workshop.page.crop", "crop", () => reframe(this));
    const remove = tool("workshop.page.remove", "shelf", () => this.put(null));
    const putBack = tool("workshop.page.put-back", "undo", () => this.put(this.#before));
    const fromShelf = tool("workshop.shelf.title", "shelf", () => this.#browse());
    const elsewhere = () => this.#shelved && askWhere(live, this.#shelved);
    const ways = [
      tool("workshop.shelf.elsewhere", "next", elsewhere),
      tool("workshop.shelf.here", "swap", () => this.#shelved && this.put(this.#shelved.version)),
    ];
    const thumbnail = h("img", { class: "moved", alt: say("workshop.page.photo") });
    const conflict = h("div", { class: "warning row" }, thumbnail, ways);
    const sources = h("div", { class: "sources" }, this.#sources(), fromShelf);
    const signal = this.show(
      preview,
      [
        trouble && h("p", { class: "warning", role: "alert" }, trouble),
        conflict,
        slot.family ? [...this.fields, sources] : [sources, ...this.fields],
        h("div", { class: "row" }, crop, remove, putBack),
      ],
      [this.doneButton(() => this.close?.())],
    );
    /** @type {string | undefined} */
    let unsentAddress;
    signal.addEventListener("abort", () => unsentAddress && URL.revokeObjectURL(unsentAddress));
    live.follow(() => {
      const { shelf } = live.edition;
      const unsent = live.outbox.waiting.get(this.#mine);
      if (unsent) unsentAddress ??= URL.createObjectURL(unsent.content);
      setPicture(preview, (unsent && unsentAddress) || pictureOf(live, slot));
      if (this.#shelved) setPicture(thumbnail, this.#shelved.picture);
      conflict.hidden = !this.#shelved;
      crop.hidden = remove.hidden = !this.content.picture || Boolean(unsent);
      putBack.hidden = !shelf.some(({ version }) => version === this.#before);
      fromShelf.hidden = !shelf.length;
    }, signal);
  }

  #sources() {
    const fromFile = () => {
      const begun = this.begin();
      return (/** @type {File} */ file) => takePhoto(this, begun, file);
    };
    const camera = { label: say("workshop.page.camera"), icon: "camera" };
    const upload = { label: say("workshop.page.upload"), icon: "upload" };
    const hasCamera = matchMedia("(any-pointer: coarse)").matches;
    return [
      button(
        { label: say("workshop.page.draw"), icon: "pencil" },
        attempt(() => draw(this)),
      ),
      ...(hasCamera
        ? fileButton(camera, { accept: "image/*", capture: "environment" }, fromFile)
        : []),
      ...fileButton(upload, { accept: "image/*,.heic,.heif" }, fromFile),
    ];
  }

  #browse() {
    const choose = attempt((/** @type {{version: string}} */ { version }) => this.put(version));
    this.show(
      picture(pictureOf(this.live, this.slot), "preview"),
      [h("div", { class: "thumbnails" }, shelfPictures(this.live.edition.shelf, choose))],
      [button({ label: say("workshop.page.cancel"), icon: "back" }, () => this.overview())],
    );
  }

  #fields() {
    const { live, slot, limits } = this;
    const { signal } = this.#closing;
    if (slot.family) return [familyFields(live, slot.family, limits.family_word, signal)];
    const name = {
      label: say("workshop.page.piece-name"),
      attributes: { placeholder: plainName(slot) },
      key: "name",
      read: () => this.content.name,
      most: limits.piece_name,
    };
    const note = {
      label: say("workshop.page.note"),
      note: say("workshop.page.note-how"),
      key: "power",
      read: () => this.content.power,
      most: limits.power,
      rows: 2,
    };
    return [
      ...(slot.piece?.kind === "back" ? [] : [name]),
      ...(slot.piece?.note ? [note] : []),
    ].map((field) => savedField(live, { ...field, path: `/pieces/${slot.id}` }, signal).element);
  }
}
