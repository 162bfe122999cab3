// One piece, open in a dialog: its name, and its picture from the pad, the camera or a file.

import { art, button, fill, h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { explain, request } from "/static/lib/api.js";
import { attempt, carefulButton, openDialog } from "/static/lib/chrome.js";
import { checkbox, decodePicture, fileButton } from "./controls.js";
import { Framing } from "./framing.js";
import { checkSize } from "./known.js";
import { Pad } from "./pad.js";
import { autosaver, pictureSaver, savedField } from "./saving.js";
import { saveStatus } from "./status.js";
import { WORDS } from "./words.js";

/** @typedef {import("/static/kit/pieces.js").Game["pieces"][number]} Piece */
/** @typedef {ReturnType<typeof pictureSaver>} Save */

/**
 * A picture that can be framed again from its original.
 * @typedef {{content: Blob, framing: Framing, brighten: boolean, save: Save}} Photo
 */

const DRAWING_PAUSE_MS = 2000;
const CARD_SHAPE = 5 / 7;

export class PieceEditor {
  #closing = new AbortController();
  #leavingView = new AbortController();
  #body = h("div", {});
  /** @type {Photo | null} */
  #photo = null;
  /** @type {Blob | null | undefined} The picture before our first change; undefined until then. */
  #before;

  /**
   * @param {import("./live.js").LiveEdition} live @param {Piece} piece
   * @param {Record<string, number>} limits
   */
  constructor(live, piece, limits) {
    this.live = live;
    this.piece = piece;
    this.limits = limits;
    this.ourArt = gameArt(live.edition.game, piece.id);
    this.fields = this.#fields();
  }

  open() {
    const { live, piece } = this;
    const warning = h("p", { class: "warning", role: "status" });
    const warn = () => {
      warning.textContent = live.lost || (live.busy.includes(piece.id) ? say(WORDS.busyHere) : "");
    };
    const dialog = openDialog(capitalised(say(piece.name)), warning, this.#body);
    dialog.classList.add("piece-editor");
    dialog.querySelector("h2")?.after(saveStatus(live, this.#closing.signal));
    dialog.addEventListener("close", () => {
      this.#leavingView.abort();
      this.#closing.abort();
      live.workOn(null);
    });
    this.close = () => dialog.close();
    live.addEventListener("change", warn, { signal: this.#closing.signal });
    live.workOn(piece.id);
    warn();
    this.#overview();
  }

  get #custom() {
    return this.live.edition.pieces[this.piece.id];
  }

  #fields() {
    const { live, piece, limits } = this;
    const path = `/pieces/${piece.id}`;
    const name = {
      label: say(WORDS.pieceName),
      placeholder: capitalised(say(piece.name)),
      key: "name",
      read: () => this.#custom.name,
      most: limits.piece_name,
    };
    const power = piece.note && {
      label: say(WORDS.power),
      note: say(WORDS.powerOnScreen, { power: piece.note }),
      key: "power",
      read: () => this.#custom.power,
      most: limits.power,
      rows: 2,
    };
    const wanted = [piece.kind !== "back" && name, power];
    return wanted.map(
      (field) => field && savedField(live, { ...field, path }, this.#closing.signal),
    );
  }

  /** @param {Node} stage @param {...(import("/static/kit/dom.js").Child | import("/static/kit/dom.js").Child[])} side */
  #show(stage, ...side) {
    this.#leavingView.abort();
    this.#leavingView = new AbortController();
    const tools = h("div", { class: "tools", tabindex: -1 }, ...side);
    fill(this.#body, h("div", { class: "bench" }, h("div", { class: "stage" }, stage), tools));
    tools.focus({ preventScroll: true });
    return this.#leavingView.signal;
  }

  #overview(trouble = "") {
    const preview = picture(this.#custom.picture ?? this.ourArt, "preview");
    const photo = this.#photo;
    const fromFile = () => {
      const save = this.#saver();
      return (/** @type {File} */ file) => this.#take(file, save);
    };
    const camera = { label: say(WORDS.camera), icon: "camera", kind: "source" };
    const upload = { label: say(WORDS.upload), icon: "upload", kind: "source" };
    const retouches = h(
      "div",
      { class: "row" },
      button(
        { label: say(WORDS.crop), icon: "crop" },
        attempt(() => this.#reframe()),
      ),
      carefulButton({ label: say(WORDS.remove), icon: "trash" }, () => this.#put(null)),
    );
    const signal = this.#show(
      preview,
      trouble && h("p", { class: "warning", role: "alert" }, trouble),
      h(
        "div",
        { class: "sources" },
        button(
          { label: say(WORDS.draw), icon: "pencil", kind: "source" },
          attempt(() => this.#draw()),
        ),
        matchMedia("(any-pointer: coarse)").matches &&
          fileButton(camera, { accept: "image/*", capture: "environment" }, fromFile),
        fileButton(upload, { accept: "image/*,.heic,.heif" }, fromFile),
      ),
      this.fields,
      photo && this.#whitePaper(photo, () => this.#keep(photo)),
      retouches,
      this.#before &&
        button(
          { label: say(WORDS.putBack), icon: "undo" },
          attempt(() => this.#put(this.#before ?? null)),
        ),
      this.#doneButton(() => this.close?.()),
    );
    const follow = () => {
      const url = this.#custom.picture ?? this.ourArt;
      if (preview.getAttribute("src") !== url) preview.src = url;
      retouches.hidden = !this.#custom.picture;
    };
    this.live.addEventListener("change", follow, { signal });
    follow();
  }

  /** @param {() => unknown} action */
  #doneButton(action) {
    return button(
      { label: say(WORDS.done), icon: "check", kind: "primary big done" },
      attempt(action),
    );
  }

  /** @param {Photo} photo @param {() => unknown} [after] */
  #whitePaper(photo, after) {
    return checkbox(say(WORDS.brighten), photo.brighten, (on) => {
      photo.brighten = on;
      after?.();
    });
  }

  /** Made when a tool is picked up: what is saved after that, the user has not seen. */
  #saver() {
    const save = pictureSaver(this.live, this.piece.id, this.ourArt);
    const seen = this.#custom.picture;
    /** @type {Save} */
    return async (content, settings) => {
      if (this.#before === undefined) this.#before = await fetchPicture(seen).catch(() => null);
      return save(content, settings);
    };
  }

  /** @param {Blob | null} content */
  async #put(content) {
    await this.#saver()(content);
    if (content) this.#before = undefined;
    this.#photo = null;
    this.#overview();
  }

  /** @param {File} file @param {Save} save */
  async #take(file, save) {
    const { live } = this;
    const signal = this.#wait();
    try {
      checkSize(file, this.limits.picture_bytes);
      const answer = await request("POST", `${live.path}/draft`, { body: file, token: live.token });
      const content = await answer.blob();
      const framing = new Framing(await decodePicture(content));
      if (!signal.aborted) this.#frame({ content, framing, brighten: true, save });
    } catch (error) {
      this.#overview(say(WORDS.aboutFile, { file: file.name, reason: explain(error) }));
    }
  }

  #wait() {
    return this.#show(
      picture(art("workshop"), "waiting"),
      h("p", { role: "status" }, say(WORDS.wait)),
    );
  }

  async #reframe() {
    if (this.#photo) return this.#frame(this.#photo);
    const save = this.#saver();
    const content = await fetchPicture(this.#custom.picture);
    if (!content) return;
    this.#frame({
      content,
      framing: new Framing(await decodePicture(content)),
      brighten: false,
      save,
    });
  }

  /** @param {Photo} photo */
  #frame(photo) {
    this.#show(
      photo.framing.element,
      h("p", {}, say(WORDS.frameHow)),
      h("div", { class: "sources" }, photo.framing.tools()),
      this.#whitePaper(photo),
      button({ label: say(WORDS.cancel), icon: "back" }, () => this.#overview()),
      this.#doneButton(() => this.#keep(photo)),
    );
  }

  /** @param {Photo} photo */
  async #keep(photo) {
    this.#wait();
    try {
      const settings = { ...photo.framing.settings, brighten: String(photo.brighten) };
      this.#photo = (await photo.save(photo.content, settings)) && photo;
      this.#overview();
    } catch (error) {
      this.#overview(explain(error));
    }
  }

  async #draw() {
    const save = this.#saver();
    const start = await fetchPicture(this.#custom.picture);
    const shape = this.piece.kind === "back" ? CARD_SHAPE : 1;
    let hasGivenWay = false;
    const pad = new Pad(shape, start && (await decodePicture(start)), () => saver.touch());
    const signal = this.#show(
      pad.canvas,
      pad.palette(),
      h("div", { class: "row" }, pad.undo, pad.clear),
      this.#doneButton(async () => {
        await saver.flush();
        this.#overview();
      }),
    );
    const saveDrawing = async () => {
      if (hasGivenWay) return;
      this.#photo = null;
      hasGivenWay = !(await save(pad.isUntouched ? start : await pad.content()));
      if (hasGivenWay) this.#overview();
    };
    const saver = autosaver(this.live, saveDrawing, DRAWING_PAUSE_MS, signal);
  }
}

/** @param {string | null} url @returns {Promise<Blob | null>} */
async function fetchPicture(url) {
  const answer = url ? await request("GET", url) : null;
  // A picture that has just been removed leads to our own art.
  return answer && !answer.redirected ? answer.blob() : null;
}
