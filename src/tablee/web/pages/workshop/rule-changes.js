// The edition's options as she taps them: each change shows at once, and goes out in its turn.

import { explain } from "/static/lib/api.js";
import { isSame } from "/static/lib/options.js";

/** @typedef {import("/static/kit/inventing.js").Place} Place */
/** @typedef {Record<string, any>} Options */

/** @param {Options} options @param {Place} place */
const valueAt = (options, place) => place.reduce((held, key) => held?.[key], options);

/** @param {Options} options @param {{place: Place, value: unknown}} change @returns {Options} */
function withChange(options, { place: [id, ...within], value }) {
  const isInside = within.length > 0;
  const now = {
    ...options,
    [id]: isInside ? withChange(options[id] ?? {}, { place: within, value }) : value,
  };
  if (now[id] === undefined || (isInside && !Object.keys(now[id]).length)) delete now[id];
  return now;
}

export class RuleChanges {
  /** @type {{place: Place, value: unknown}[]} */
  #waiting = [];
  /** Her last choice, which someone else may overrule. @type {{place: Place, value: unknown} | null} */
  #last = null;
  /** Why her last choice was not possible, if it was not. */
  refusal = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {import("./live.js").LiveEdition} live */
  constructor(live) {
    this.live = live;
  }

  get options() {
    return this.#waiting.reduce(withChange, this.live.edition.options);
  }

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  get isOverruled() {
    const last = this.#last;
    return (
      !this.isWaiting && last !== null && !isSame(valueAt(this.options, last.place), last.value)
    );
  }

  /** @param {boolean} isMineKept */
  settle(isMineKept) {
    this.refusal = "";
    if (isMineKept && this.#last) this.change(this.#last.place, this.#last.value);
    else this.#last = null;
  }

  /**
   * Resolves to whether it was accepted.
   * @param {Place} place @param {unknown} value undefined goes back to the usual rule
   */
  change(place, value) {
    const change = { place, value };
    this.#waiting.push(change);
    this.refusal = "";
    const sent = this.#queue.then(() => this.#send(change));
    this.#queue = sent;
    return sent;
  }

  /** @param {{place: Place, value: unknown}} change */
  async #send(change) {
    const { live } = this;
    const was = live.edition.options;
    try {
      await live.save("PATCH", "", { options: { was, now: withChange(was, change) } });
      this.#last = { ...change, value: valueAt(live.edition.options, change.place) };
      // A piece's rule is handed in with any of its copies.
      const [, piece] = change.place;
      const copies = live.edition.copies[piece] ?? [];
      if (piece) live.markMine(copies.find((copy) => copy in live.mine) ?? piece, {});
      await live.insist(() => live.describe());
      return true;
    } catch (error) {
      const hasMoved = !isSame(was, live.edition.options);
      if (hasMoved) this.#last = change;
      else this.refusal = explain(error);
      return false;
    } finally {
      this.#waiting.shift();
      live.changed();
    }
  }
}
