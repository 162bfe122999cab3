// An edition as several devices change it: their news comes in, and our changes go out in order.

import { ownerKey, takeFragment } from "/static/kit/device.js";
import { api, explain, Refusal } from "/static/lib/api.js";
import { forgetEdition, knownEditions, rememberEdition } from "./known.js";

/** @typedef {{name: string | null, power: string | null, picture: string | null, version: string | null}} Custom */
/** @typedef {"maker" | "editor" | "owner"} Role */

/**
 * @typedef {object} Edition
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {string} credits
 * @property {Record<string, any>} options
 * @property {Record<string, Custom>} pieces
 */

const POLL_MS = 3000;
const PASSING_TROUBLES = ["unreachable", "busy", "too-fast", "database-unavailable"];
/** @type {Role[]} The best first. Only a link's token can show the class's link. */
const ROLES = ["maker", "editor", "owner"];

const device = crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {unknown} error */
const isPassing = (error) =>
  error instanceof Refusal && (PASSING_TROUBLES.includes(error.code) || error.status === 502);

/** It fires `change` whenever any of its public fields may have changed. */
export class LiveEdition extends EventTarget {
  /** @type {Role | null} Null may only look, play and print. */
  role = null;
  /** @type {string | null} */
  token = null;
  /** @type {string | null} */
  editToken = null;
  /** @type {string[]} The pieces that other devices have open. */
  busy = [];
  /** @type {"saved" | "saving" | "stalled"} */
  saving = "saved";
  /** Why it can no longer be changed here, if it can't. */
  lost = "";

  /** @type {string | null} */
  #open = null;
  #rememberedName = "";
  #pending = 0;
  #saves = 0;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Edition} edition */
  constructor(edition) {
    super();
    this.edition = edition;
    this.path = `/api/editions/${edition.id}`;
  }

  /** With the best of the tokens that this device has for it. @param {string} id */
  static async open(id) {
    const key = ownerKey();
    const tokens = [
      takeFragment().get("edit"),
      knownEditions().find((e) => e.id === id)?.token,
      key,
    ];
    const live = new LiveEdition(await api("GET", `/api/editions/${id}`));
    for (const token of new Set(tokens)) {
      const news = token && (await live.#visit(token).catch(ignoreWrongToken));
      if (news && (!live.role || ROLES.indexOf(news.role) < ROLES.indexOf(live.role))) {
        Object.assign(live, {
          token,
          role: news.role,
          editToken: news.edit_token,
          busy: news.busy,
        });
      }
    }
    live.#changed();
    if (live.role) live.#watch();
    return live;
  }

  /** Tell the others which piece is open here. @param {string | null} piece */
  workOn(piece) {
    this.#open = piece;
    this.#poll();
  }

  /** Count work that is not sent yet as unsaved, until the function given back is called. */
  hold() {
    this.#pending += 1;
    this.#show(this.saving === "stalled" ? "stalled" : "saving");
    return () => {
      this.#pending -= 1;
      this.#saves += 1;
      this.#show(this.#pending ? "saving" : "saved");
    };
  }

  /**
   * Send one change after those before it, again and again while the server is away.
   * @param {string} method @param {string} path from the edition's own @param {unknown} [body]
   * @returns {Promise<any>}
   */
  save(method, path, body) {
    const saved = this.#queue.then(() => this.#send(method, path, body)).finally(this.hold());
    this.#queue = saved.catch(() => {});
    return saved;
  }

  /** @param {string} method @param {string} path @param {unknown} body */
  async #send(method, path, body) {
    for (;;) {
      try {
        const answer = await api(method, this.path + path, { body, token: this.token });
        this.edition = answer.edition ?? answer;
        return answer;
      } catch (error) {
        if (isConflict(error)) this.edition = await api("GET", this.path);
        if (!isPassing(error)) throw error;
        this.#show("stalled");
        await new Promise((resume) => setTimeout(resume, POLL_MS));
      }
    }
  }

  #watch() {
    const poll = () => document.hidden || this.#poll();
    setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    addEventListener("beforeunload", (event) => this.#pending && event.preventDefault());
  }

  /** @param {string | null} token */
  #visit(token) {
    return api("POST", `${this.path}/visit`, { body: { device, piece: this.#open }, token });
  }

  async #poll() {
    if (this.lost) return;
    const savesBefore = this.#saves;
    try {
      const news = await this.#visit(this.token);
      this.busy = news.busy;
      // News that crossed one of our saves may be older than it.
      if (!this.#pending && this.#saves === savesBefore) this.edition = news.edition;
    } catch (error) {
      if (!(error instanceof Refusal && [403, 404].includes(error.status))) return;
      this.lost = explain(error);
      if (error.status === 404) forgetEdition(this.edition.id);
    }
    this.#changed();
  }

  /** @param {LiveEdition["saving"]} saving */
  #show(saving) {
    this.saving = saving;
    this.#changed();
  }

  #changed() {
    if (this.role && this.edition.name !== this.#rememberedName) {
      this.#rememberedName = this.edition.name;
      rememberEdition({ ...this.edition, token: this.role === "owner" ? null : this.token });
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** Someone else changed the same thing first. @param {unknown} error */
export const isConflict = (error) => error instanceof Refusal && error.code === "changed-meanwhile";

/** @param {unknown} error */
function ignoreWrongToken(error) {
  if (!(error instanceof Refusal && error.status === 403)) throw error;
}
