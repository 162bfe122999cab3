// Sends pictures until the edition has them. Only a file that is no picture is ever given up.

import { explain, Refusal } from "/static/lib/api.js";
import { notice } from "/static/lib/chrome.js";
import { forgetUnsent, keepUnsent, unsentOf } from "./unsent.js";

/** @typedef {import("./unsent.js").Unsent} Unsent */

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {unknown} error */
export const isBadFile = (error) => error instanceof Refusal && [413, 422].includes(error.status);

/** Longer each time, and uneven, so that a class does not come back all at once. @param {number} tries */
export const pauseAfter = (tries) =>
  new Promise((resume) => setTimeout(resume, Math.min(tries, 5) * 1000 * (0.5 + Math.random())));

export class Outbox {
  /** By drawing, each with an address at which the page can show it. @type {Map<string, Unsent & {address: string, trouble?: string}>} */
  waiting = new Map();
  /** @type {Map<string, string>} The version under which each drawing was last saved. */
  saved = new Map();
  /** @type {Map<string, Promise<void>>} */
  #sending = new Map();

  /** @param {import("./live.js").LiveEdition} live */
  constructor(live) {
    this.live = live;
  }

  /** Send what an earlier visit could not. */
  async resume() {
    const pictures = await unsentOf(this.live.edition.id);
    for (const picture of pictures) this.#hold(picture);
    for (const { drawing } of pictures) this.send(drawing).catch((error) => notice(explain(error)));
  }

  /** The latest picture that waits for this slot. @param {string} slot */
  unsentFor(slot) {
    const all = [...this.waiting.values()].filter((picture) => picture.slot === slot);
    return all.find(({ drawing }) => !all.some(({ after }) => after === drawing));
  }

  /** From now on it can't be lost. @param {Unsent} picture */
  keep(picture) {
    this.#hold(picture);
    return keepUnsent(picture);
  }

  /** @param {string} drawing */
  drop(drawing) {
    URL.revokeObjectURL(this.waiting.get(drawing)?.address ?? "");
    this.waiting.delete(drawing);
    forgetUnsent(drawing);
    this.live.markSaved(drawing);
  }

  /** Resolves once its latest state is saved. @param {string} drawing */
  send(drawing) {
    const sending =
      this.#sending.get(drawing) ??
      this.#deliver(drawing).finally(() => this.#sending.delete(drawing));
    this.#sending.set(drawing, sending);
    return sending;
  }

  /** @param {Unsent} picture */
  #hold(picture) {
    const { address = "", trouble } = this.waiting.get(picture.drawing) ?? {};
    URL.revokeObjectURL(address);
    const shown = { ...picture, address: URL.createObjectURL(picture.content), trouble };
    this.waiting.set(picture.drawing, shown);
    this.live.markUnsaved(picture.drawing, Boolean(trouble));
  }

  /** @param {string} drawing */
  async #deliver(drawing) {
    const { live } = this;
    const after = this.waiting.get(drawing)?.after;
    if (after) await this.send(after).catch(() => {});
    for (let tries = 1, picture = this.waiting.get(drawing); picture; ) {
      const { slot, settings, content } = picture;
      const was = this.saved.get(after ?? "") ?? picture.was ?? "";
      try {
        const query = new URLSearchParams({ ...settings, was, drawing });
        const { version } = await live.send("PUT", `/pieces/${slot}/picture?${query}`, content);
        this.saved.set(drawing, version);
        live.markMine(slot, { version });
        if (this.waiting.get(drawing) === picture) this.drop(drawing);
      } catch (error) {
        if (isBadFile(error)) {
          this.drop(drawing);
          throw error;
        }
        Object.assign(this.waiting.get(drawing) ?? {}, { trouble: explain(error) });
        if (this.waiting.has(drawing)) live.markUnsaved(drawing, true);
        await pauseAfter(tries++);
      }
      picture = this.waiting.get(drawing);
    }
  }
}
