// One slot, open in a dialog: its words, and its picture from the pad, a photo or the shelf.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { redraw } from "/static/kit/render.js";
import { playRecording } from "/static/kit/sound.js";
import { explain } from "/static/lib/api.js";
import { attempt, notice } from "/static/lib/chrome.js";
import { doneButton, easel, photoButtons } from "/static/lib/drawing/easel.js";
import { askForSound, canRecord } from "/static/lib/recorder.js";
import { abilityTile } from "./builders.js";
import { savedField } from "./controls.js";
import { draw } from "./drawing.js";
import { familyFields } from "./families.js";
import { randomId } from "./outbox.js";
import { reframe, takePhoto } from "./photo.js";
import { place, shelfPictures } from "./shelf.js";
import { contentOf, faceOf, plainName } from "./slots.js";
import { openWork, troubles } from "./status.js";

/** @typedef {import("/static/lib/drawing/easel.js").Easel} Easel */

/** @param {string} label @param {string} icon @param {() => unknown} action */
const tool = (label, icon, action) => button({ label: say(label), icon }, attempt(action));

export class PieceEditor {
  /** @type {import("./photo.js").Photo | null} The last one, which can be framed again whole. */
  photo = null;

  #step = () => this.#overview("");
  #leavingStep = new AbortController();
  /** @type {string | null} The version that our last change replaced. */
  #before = null;

  /** It opens at once. @param {import("./live.js").LiveEdition} live @param {import("./slots.js").Slot} slot */
  constructor(live, slot) {
    this.live = live;
    this.slot = slot;
    /** As things were when she went to pick a file, which may take a while. */
    this.picking = this.begin();
    this.dialog = openWork(
      live,
      slot.id,
      () => plainName(slot),
      () => {
        const parts = this.#step();
        return easel(parts, troubles(live, slot.id, parts.step === "overview"));
      },
    );
    this.dialog.addEventListener("close", () => this.#leavingStep.abort());
  }

  get content() {
    return contentOf(this.live, this.slot);
  }

  /** A new picture, meant to replace the one that is seen now. @returns {Omit<import("./unsent.js").Unsent, "content" | "settings">} */
  begin() {
    const { live, slot } = this;
    const [was, after] = [this.content.version, live.outbox.unsentFor(slot.id)?.drawing];
    return { drawing: randomId(), edition: live.edition.id, slot: slot.id, was, after };
  }

  /** @param {import("./unsent.js").Unsent} picture */
  keep(picture) {
    this.#before = picture.was;
    this.live.outbox.keep(picture);
  }

  /** The signal tells when this step is left, in whatever way. @param {() => Easel} step */
  show(step) {
    this.#leavingStep.abort();
    this.#leavingStep = new AbortController();
    this.#step = step;
    redraw();
    return this.#leavingStep.signal;
  }

  overview(trouble = "") {
    this.show(() => this.#overview(trouble));
  }

  /** @param {string} drawing */
  finish(drawing) {
    this.live.outbox.send(drawing).catch((error) => {
      if (this.dialog.open) this.overview(explain(error));
      else notice(explain(error));
    });
  }

  /** @param {string | null} version null empties the slot */
  async #put(version) {
    const before = this.content.version;
    await place(this.live, this.slot, version);
    [this.#before, this.photo] = [before, null];
    this.overview();
  }

  /** @param {string} trouble @returns {Easel} */
  #overview(trouble) {
    const { live, slot } = this;
    const { shelf } = live.edition;
    const sources = h(
      "div",
      { class: "sources" },
      tool("workshop.page.draw", "pencil", () => draw(this)),
      photoButtons(
        (file) => takePhoto(this, this.picking, file),
        () => Object.assign(this, { picking: this.begin() }),
      ),
      shelf.length > 0 &&
        tool("workshop.shelf.title", "shelf", () => this.show(() => this.#shelf())),
    );
    const isSaved = this.content.picture && !live.outbox.unsentFor(slot.id);
    const changes = [
      isSaved && tool("workshop.page.crop", "crop", () => reframe(this)),
      isSaved && tool("workshop.page.remove", "shelf", () => this.#put(null)),
      shelf.some(({ version }) => version === this.#before) &&
        tool("workshop.page.put-back", "undo", () => this.#put(this.#before)),
    ].filter(Boolean);
    return {
      step: "overview",
      shape: slot.shape,
      stage: faceOf(live, slot),
      tools: [
        trouble && h("p", { class: "warning", role: "alert" }, trouble),
        sources,
        changes.length > 0 && h("div", { class: "row" }, changes),
        slot.family && familyFields(live, slot.family),
        this.#fields(),
      ],
      buttons: [doneButton(() => this.dialog.close())],
    };
  }

  /** @returns {Easel} */
  #shelf() {
    const choose = attempt((/** @type {{version: string}} */ { version }) => this.#put(version));
    return {
      step: "shelf",
      shape: this.slot.shape,
      stage: faceOf(this.live, this.slot),
      tools: [shelfPictures(this.live.edition.shelf, choose)],
      buttons: [
        button({ label: say("workshop.page.cancel"), icon: "back" }, () => this.overview()),
      ],
    };
  }

  #fields() {
    const { live, slot } = this;
    const piece = live.game.pieces.find(({ id }) => id === slot.piece?.id);
    const isPlayed = slot.piece && slot.piece.kind !== "back";
    const path = `/pieces/${slot.id}`;
    const name = { label: say("workshop.page.piece-name"), placeholder: plainName(slot) };
    const note = { label: say("workshop.page.note"), note: say("workshop.page.note-how"), rows: 2 };
    return [
      h(
        "div",
        { class: "names" },
        isPlayed && savedField(live, path, "name", { ...name, most: live.limits.piece_name }),
        savedField(live, path, "artist", {
          label: say("workshop.page.artist"),
          most: live.limits.artist,
        }),
      ),
      piece && abilityTile(live, piece),
      isPlayed &&
        slot.shape < 1 &&
        savedField(live, path, "power", { ...note, most: live.limits.power }),
      isPlayed && this.#sound(),
    ];
  }

  #sound() {
    const { live, slot } = this;
    const { sound } = this.content;
    /** @param {string} method @param {Blob} [body] */
    async function save(method, body) {
      await live.save(method, `/pieces/${slot.id}/sound`, body);
      live.markMine(slot.id, {});
    }
    async function record() {
      const recording = await askForSound(say("workshop.sound.record"));
      if (recording) await save("PUT", recording);
    }
    const buttons = [
      canRecord && tool("workshop.sound.record", "microphone", record),
      sound && tool("workshop.ability.hear", "sound", () => playRecording(sound)),
      sound && tool("workshop.sound.erase", "trash", () => save("DELETE")),
    ];
    return buttons.some(Boolean) && h("div", { class: "row" }, buttons);
  }
}
