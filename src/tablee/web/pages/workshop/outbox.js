// Sends pictures until the server has them. Only a file that is no picture is ever given up.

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
  /** @type {Map<string, Unsent>} */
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
    for (const picture of await unsentOf(this.live.edition.id)) {
      this.waiting.set(picture.drawing, picture);
      this.live.markUnsaved(picture.drawing);
      this.send(picture.drawing).catch((error) => notice(explain(error)));
    }
  }

  /** @param {Unsent} picture */
  keep(picture) {
    this.waiting.set(picture.drawing, picture);
    if (!this.live.troubleOf(picture.drawing)) this.live.markUnsaved(picture.drawing);
    return keepUnsent(picture);
  }

  /** @param {string} drawing */
  drop(drawing) {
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

  /** @param {string} drawing */
  async #deliver(drawing) {
    for (let tries = 1; this.waiting.has(drawing); ) {
      const picture = /** @type {Unsent} */ (this.waiting.get(drawing));
      const query = new URLSearchParams({ ...picture.settings, was: picture.was ?? "", drawing });
      try {
        const path = `/pieces/${picture.slot}/picture?${query}`;
        this.saved.set(drawing, (await this.live.send("PUT", path, picture.content)).version);
        if (this.waiting.get(drawing) === picture) this.drop(drawing);
        else this.live.markUnsaved(drawing);
      } catch (error) {
        if (isBadFile(error)) {
          this.drop(drawing);
          throw error;
        }
        this.live.markUnsaved(drawing, explain(error));
        await pauseAfter(tries++);
      }
    }
  }
}
