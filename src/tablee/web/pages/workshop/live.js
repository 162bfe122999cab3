// An edition as several devices change it: their news comes in, and our changes go out in order.

import { ownerKey, takeFragment } from "/static/kit/device.js";
import { useWords } from "/static/kit/language.js";
import { Pieces, termsOf } from "/static/kit/pieces.js";
import { api, explain, Refusal } from "/static/lib/api.js";
import { gameUnder, loadPieces } from "/static/lib/games.js";
import { isSame } from "./controls.js";
import { forgetEdition, knownEditions, rememberEdition } from "./known.js";
import { Outbox, pauseAfter, randomId } from "./outbox.js";

/** @typedef {"maker" | "editor" | "owner"} Role */
/** @typedef {import("/static/kit/pieces.js").Edition} Edition */
/** @typedef {import("/static/kit/pieces.js").Game} Game */

const POLL_MS = 3000;
/** @type {Role[]} The best first. Only a link's token can show the class's link. */
const ROLES = ["maker", "editor", "owner"];

const device = randomId();

/** It fires `change` whenever any of its public fields may have changed. */
export class LiveEdition extends EventTarget {
  /** @type {Role | null} Null may only look, play and print. */
  role = null;
  /** @type {string | null} */
  token = null;
  /** @type {string | null} */
  editToken = null;
  /** @type {string[]} The slots that other devices have open. */
  busy = [];
  /** Why it can no longer be changed here, if it can't. */
  lost = "";
  outbox = new Outbox(this);

  /** @type {Map<unknown, string>} All the work that the server lacks, with any reason why. */
  #unsaved = new Map();
  /** @type {string | null} */
  #open = null;
  #rememberedName = "";
  /** @type {unknown} The options under which `game` is described. */
  #described = {};
  #sent = 0;
  #answered = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Edition} edition @param {Game} usualGame */
  constructor(edition, usualGame) {
    super();
    this.edition = edition;
    this.usualGame = usualGame;
    this.game = usualGame;
    this.path = `/api/editions/${edition.id}`;
  }

  /** With the best of the tokens that this device has for it. @param {string} id */
  static async open(id) {
    const key = ownerKey();
    const known = knownEditions().find((edition) => edition.id === id);
    const tokens = [takeFragment().get("edit"), known?.token, key];
    const edition = await api("GET", `/api/editions/${id}`);
    const live = new LiveEdition(edition, (await loadPieces(edition.game)).game);
    for (const token of new Set(tokens)) {
      const news = token && (await live.#visit(token).catch(ignoreWrongToken));
      if (news && (!live.role || ROLES.indexOf(news.role) < ROLES.indexOf(live.role))) {
        const { role, busy, edition } = news;
        Object.assign(live, { token, role, busy, edition, editToken: news.edit_token });
      }
    }
    await live.#describe();
    live.#changed();
    if (live.role) live.#watch();
    await live.outbox.resume();
    return live;
  }

  get pieces() {
    return new Pieces(this.game, this.edition);
  }

  /** @returns {"saved" | "saving" | "stalled"} */
  get saving() {
    if ([...this.#unsaved.values()].some(Boolean)) return "stalled";
    return this.#unsaved.size ? "saving" : "saved";
  }

  /** Now, and at each change. @param {() => void} update @param {AbortSignal} [signal] */
  follow(update, signal) {
    this.addEventListener("change", update, { signal });
    update();
  }

  /** Tell the others which slot is open here. @param {string | null} slot */
  workOn(slot) {
    this.#open = slot;
    this.#poll();
  }

  /** @param {unknown} work anything that stands for it @param {string} [trouble] */
  markUnsaved(work, trouble = "") {
    this.#unsaved.set(work, trouble);
    this.#changed();
  }

  /** @param {unknown} work */
  markSaved(work) {
    this.#unsaved.delete(work);
    this.#changed();
  }

  /** @param {unknown} work */
  troubleOf(work) {
    return this.#unsaved.get(work) ?? "";
  }

  /**
   * One try, after those before it.
   * @param {string} method @param {string} path from the edition's own @param {unknown} [body]
   * @returns {Promise<any>}
   */
  send(method, path, body) {
    this.#sent += 1;
    const sent = this.#queue.then(async () => {
      try {
        const answer = await api(method, this.path + path, { body, token: this.token });
        this.edition = answer.edition ?? answer;
        return answer;
      } catch (error) {
        if (isConflict(error)) this.edition = (await this.#visit(this.token)).edition;
        throw error;
      } finally {
        this.#answered += 1;
      }
    });
    this.#queue = sent.catch(() => {});
    return sent;
  }

  /**
   * Again and again while the server is away, busy or failing.
   * @param {string} method @param {string} path @param {unknown} [body]
   */
  async save(method, path, body) {
    const work = {};
    this.markUnsaved(work);
    try {
      for (let tries = 1; ; tries++) {
        try {
          return await this.send(method, path, body);
        } catch (error) {
          if (!isPassing(error)) throw error;
          this.markUnsaved(work, explain(error));
          await pauseAfter(tries);
        }
      }
    } finally {
      this.markSaved(work);
    }
  }

  /**
   * Others may change other options meanwhile: ours is then made again over theirs.
   * @param {(options: Record<string, any>) => Record<string, any>} change
   * @returns {Promise<void>}
   */
  async changeOptions(change) {
    const was = this.edition.options;
    try {
      await this.save("PATCH", "", { options: { was, now: change(was) } });
    } catch (error) {
      if (!isConflict(error)) throw error;
      return this.changeOptions(change);
    }
    await this.#describe();
  }

  #watch() {
    const poll = () => document.hidden || this.#poll();
    setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
  }

  /** @param {string | null} token */
  #visit(token) {
    return api("POST", `${this.path}/visit`, { body: { device, piece: this.#open }, token });
  }

  async #poll() {
    if (this.lost) return;
    const answeredBefore = this.#answered;
    try {
      const news = await this.#visit(this.token);
      this.busy = news.busy;
      // News that crossed one of our saves may be older than it.
      if (this.#sent === answeredBefore) this.edition = news.edition;
      await this.#describe();
    } catch (error) {
      if (!(error instanceof Refusal && [403, 404].includes(error.status))) return;
      this.lost = explain(error);
      if (error.status === 404) forgetEdition(this.edition.id);
    }
    this.#changed();
  }

  /** What each piece does depends on the options. */
  async #describe() {
    const { options } = this.edition;
    if (isSame(options, this.#described)) return;
    const game = await gameUnder(this.usualGame, options);
    if (!isSame(options, this.edition.options)) return;
    [this.game, this.#described] = [game, options];
    this.#changed();
  }

  #changed() {
    if (this.role && this.edition.name !== this.#rememberedName) {
      this.#rememberedName = this.edition.name;
      rememberEdition({ ...this.edition, token: this.role === "owner" ? null : this.token });
    }
    // Here a piece's own name goes beside ours, and not in its place.
    useWords(termsOf(this.edition));
    this.dispatchEvent(new Event("change"));
  }
}

/** Someone else changed the same thing first. @param {unknown} error */
export const isConflict = (error) => error instanceof Refusal && error.code === "changed-meanwhile";

/** @param {unknown} error */
export const isPassing = (error) =>
  error instanceof Refusal && ([0, 408, 429].includes(error.status) || error.status >= 500);

/** @param {unknown} error */
function ignoreWrongToken(error) {
  if (!(error instanceof Refusal && error.status === 403)) throw error;
}
