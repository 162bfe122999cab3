// Words as they are typed. They wait on the device, through a reload, until the edition has them,
// and never replace unawares what someone else has just saved.

import { explain, Refusal } from "/static/lib/api.js";
import { notice } from "/static/lib/chrome.js";
import { recallFor, rememberFor } from "./known.js";

const TYPING_PAUSE_MS = 500;

/**
 * @typedef {object} Draft
 * @property {string} path of what it belongs to, from the edition's own
 * @property {string} key
 * @property {string | null} was
 * @property {string} now
 * @property {"typed" | "saved" | "contested"} state
 */

export class Drafts {
  /** @type {Draft[]} */
  #all;
  /** Its text stays as typed while its field is in use, though the saved one is tidied. @type {Draft | null} */
  #inUse = null;
  #timer = 0;
  #saving = Promise.resolve();

  /** @param {import("./live.js").LiveEdition} live */
  constructor(live) {
    this.live = live;
    this.#all = recallFor("drafts", live.edition.id) ?? [];
  }

  get contested() {
    return this.#all.filter(({ state }) => state === "contested");
  }

  /** @param {string} path @param {string} key @returns {string | null} */
  saved(path, key) {
    const [, kind, id] = path.split("/");
    const edition = /** @type {any} */ (this.live.edition);
    return (id ? edition[kind][id] : edition)?.[key] ?? null;
  }

  /** @param {string} path @param {string} key */
  text(path, key) {
    return this.#find(path, key)?.now ?? this.saved(path, key) ?? "";
  }

  /** @param {string} path @param {string} key @param {string} now */
  type(path, key, now) {
    const draft = this.#find(path, key) ?? { path, key, was: this.saved(path, key) };
    this.#inUse = Object.assign(draft, { now, state: /** @type {const} */ ("typed") });
    this.#all = [...new Set([...this.#all, this.#inUse])];
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.send(), TYPING_PAUSE_MS);
  }

  /** A choice made by a tap. @param {string} path @param {string} key @param {string} now */
  choose(path, key, now) {
    this.type(path, key, now);
    this.leave();
  }

  leave() {
    this.#inUse = null;
    return this.send();
  }

  /** @param {Draft} draft @param {boolean} isMineKept */
  settle(draft, isMineKept) {
    draft.was = this.saved(draft.path, draft.key);
    draft.state = isMineKept ? "typed" : "saved";
    this.leave();
  }

  send() {
    this.#saving = this.#saving.then(async () => {
      for (const draft of this.#all) if (draft.state === "typed") await this.#save(draft);
      this.#keep();
    });
    return this.#saving;
  }

  /** @param {string} path @param {string} key */
  #find(path, key) {
    return this.#all.find((draft) => draft.path === path && draft.key === key);
  }

  /** @param {Draft} draft */
  async #save(draft) {
    const { path, key, was, now } = draft;
    const leavesNoName = !path && key === "name" && !now.trim();
    try {
      if (!leavesNoName) await this.live.save("PATCH", path, { [key]: { was, now } });
      draft.was = this.saved(path, key);
      if (path) this.live.markMine(path.split("/")[2], {});
    } catch (error) {
      if (error instanceof Refusal && error.code === "changed-meanwhile") draft.state = "contested";
      else notice(explain(error));
    }
    if (draft.state === "typed" && draft.now === now) draft.state = "saved";
  }

  #keep() {
    this.#all = this.#all.filter((draft) => draft.state !== "saved" || draft === this.#inUse);
    const unsaved = this.#all.filter(({ state }) => state !== "saved");
    rememberFor("drafts", this.live.edition.id, unsaved.length ? unsaved : undefined);
    if (!unsaved.length) this.live.markSaved(this);
    else this.live.markUnsaved(this, this.contested.length > 0);
  }
}
