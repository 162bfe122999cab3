// An edition as several devices change it: their news comes in, and our changes go out in order.

import { at } from "/static/kit/addresses.js";
import { ownerKey, recall, remember, takeFragment } from "/static/kit/device.js";
import { loadStyles } from "/static/kit/dom.js";
import { useWords } from "/static/kit/language.js";
import { Pieces, termsOf } from "/static/kit/pieces.js";
import { redraw } from "/static/kit/render.js";
import { api, explain, Refusal } from "/static/lib/api.js";
import { can } from "/static/lib/door.js";
import { loadPieces } from "/static/lib/games.js";
import { isSame } from "/static/lib/options.js";
import { Drafts } from "./drafts.js";
import {
  forgetEdition,
  knownEditions,
  loadWorkshop,
  recallFor,
  rememberEdition,
  rememberFor,
} from "./known.js";
import { Outbox, pauseAfter, randomId } from "./outbox.js";
import { RuleChanges } from "./rule-changes.js";

/** @typedef {"maker" | "editor" | "owner"} Role */
/** @typedef {import("/static/kit/pieces.js").Edition} Edition */
/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** Work done on this device, and the picture made for it. @typedef {{version?: string, isHanded?: boolean}} Mine */

const POLL_MS = 3000;
/** @type {Role[]} The best first. Only a link's token can show the class's link. */
const ROLES = ["maker", "editor", "owner"];

// Kept, so that after a reload she is not told that someone else has her piece.
const device = recall("workshop-device", randomId());
remember("workshop-device", device);

/** The page is drawn again whenever any of its public fields may have changed. */
export class LiveEdition {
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
  /** How many large dialogs hide the page. */
  covers = 0;
  outbox = new Outbox(this);
  rules = new RuleChanges(this);

  /** @type {Map<unknown, boolean>} All the work that is not saved, and whether it is stuck. */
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

  /**
   * @param {Edition} edition @param {Game} usualGame @param {Record<string, number>} limits
   * @param {import("/static/kit/inventing.js").Inventing | null} inventing
   */
  constructor(edition, usualGame, limits, inventing) {
    this.edition = edition;
    this.usualGame = usualGame;
    this.game = usualGame;
    this.limits = limits;
    this.inventing = inventing;
    this.pieces = new Pieces(usualGame, edition);
    this.path = `/api/editions/${edition.id}`;
    this.drafts = new Drafts(this);
    /** @type {Record<string, Mine>} By slot. */
    this.mine = recallFor("mine", edition.id) ?? {};
  }

  /** With the best of the tokens that this device has for it. @param {string} id */
  static async open(id) {
    const key = ownerKey();
    const known = knownEditions().find((edition) => edition.id === id);
    const held = [takeFragment().get("edit"), known?.token, key].filter(Boolean);
    // Where no other device can come, the edition is hers with no token.
    const tokens = can("devices") ? held : [null];
    const [edition, { limits }] = await Promise.all([
      api("GET", `/api/editions/${id}`),
      loadWorkshop(),
    ]);
    const { game } = await loadPieces(edition.game);
    const live = new LiveEdition(edition, game, limits, await loadInventing(game));
    for (const token of new Set(tokens)) {
      const news = await live.#visit(token ?? null).catch(ignoreWrongToken);
      if (news && (!live.role || ROLES.indexOf(news.role) < ROLES.indexOf(live.role))) {
        const { role, busy, edition } = news;
        Object.assign(live, { token, role, busy, edition, editToken: news.edit_token });
      }
    }
    await live.describe();
    live.changed();
    if (live.role) {
      live.#watch();
      live.drafts.send();
    }
    await live.outbox.resume();
    return live;
  }

  /** @returns {"saved" | "saving" | "stalled"} */
  get saving() {
    if ([...this.#unsaved.values()].some(Boolean)) return "stalled";
    return this.#unsaved.size ? "saving" : "saved";
  }

  /** Sends all that was done here. Resolves to true once it is saved, or to false if it is stuck. */
  async settled() {
    for (const drawing of this.outbox.waiting.keys()) this.outbox.send(drawing).catch(() => {});
    this.drafts.leave();
    do await new Promise((again) => setTimeout(again, 50));
    while (this.saving === "saving");
    return this.saving === "saved";
  }

  /** Tell the others which slot is open here. Gives the one that was. @param {string | null} slot */
  workOn(slot) {
    const before = this.#open;
    this.#open = slot;
    this.refresh();
    return before;
  }

  /** @param {unknown} work anything that stands for it */
  markUnsaved(work, isStuck = false) {
    this.#unsaved.set(work, isStuck);
    this.changed();
  }

  /** @param {unknown} work */
  markSaved(work) {
    this.#unsaved.delete(work);
    this.changed();
  }

  /** @param {string} slot @param {Mine | null} news null if it is hers no more */
  markMine(slot, news) {
    if (news) this.mine[slot] = { ...this.mine[slot], isHanded: false, ...news };
    else delete this.mine[slot];
    rememberFor("mine", this.edition.id, this.mine);
    this.changed();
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

  /** @param {string} method @param {string} path @param {unknown} [body] */
  save(method, path, body) {
    return this.insist(() => this.send(method, path, body));
  }

  /**
   * Again and again while the server is away, busy or failing.
   * @template T @param {() => Promise<T>} work @param {AbortSignal} [signal]
   */
  async insist(work, signal) {
    this.markUnsaved(work);
    try {
      for (let tries = 1; ; tries++) {
        try {
          return await work();
        } catch (error) {
          if (!isPassing(error) || signal?.aborted) throw error;
          this.markUnsaved(work, true);
          await pauseAfter(tries);
        }
      }
    } finally {
      this.markSaved(work);
    }
  }

  #watch() {
    const poll = () => document.hidden || this.refresh();
    if (can("devices")) setInterval(poll, POLL_MS);
    document.addEventListener("visibilitychange", poll);
    document.addEventListener("visibilitychange", () => this.drafts.send());
    addEventListener("beforeunload", (event) => this.#unsaved.size && event.preventDefault());
  }

  /** @param {string | null} token */
  #visit(token) {
    return api("POST", `${this.path}/visit`, { body: { device, piece: this.#open }, token });
  }

  async refresh() {
    if (this.lost) return;
    const answeredBefore = this.#answered;
    try {
      const news = await this.#visit(this.token);
      this.busy = news.busy;
      // News that crossed one of our saves may be older than it.
      const isNews = this.#sent === answeredBefore && !isSame(news.edition, this.edition);
      if (isNews) this.edition = news.edition;
      await this.describe();
    } catch (error) {
      if (!(error instanceof Refusal && [403, 404].includes(error.status))) return;
      this.lost = explain(error);
      if (error.status === 404) forgetEdition(this.edition.id);
    }
    this.changed();
  }

  /** What each piece does depends on the options. */
  async describe() {
    const { options } = this.edition;
    if (isSame(options, this.#described)) return;
    const query = new URLSearchParams({ options: JSON.stringify(options) });
    const game = await api("GET", `/api/games/${this.edition.game}?${query}`);
    if (!isSame(options, this.edition.options)) return;
    [this.game, this.#described] = [game, options];
    this.changed();
  }

  changed() {
    if (this.role && this.edition.name !== this.#rememberedName) {
      this.#rememberedName = this.edition.name;
      rememberEdition({ ...this.edition, token: this.role === "owner" ? null : this.token });
    }
    // Here a piece's own name goes beside ours, and not in its place.
    useWords(termsOf(this.edition));
    const art = { ...this.edition.art };
    for (const { slot, address } of this.outbox.waiting.values()) art[slot] = address;
    this.pieces = new Pieces(this.game, { ...this.edition, art });
    redraw();
  }
}

/** See `kit/inventing.js`. @param {Game} game */
async function loadInventing({ id, inventions }) {
  if (!inventions.length) return null;
  const folder = at(`/games/${id}`);
  const styles = loadStyles(`${folder}/inventing.css`);
  return (await Promise.all([import(`${folder}/inventing.js`), styles]))[0];
}

/** Someone else changed the same thing first. @param {unknown} error */
const isConflict = (error) => error instanceof Refusal && error.code === "changed-meanwhile";

/** @param {unknown} error */
const isPassing = (error) =>
  error instanceof Refusal && ([0, 408, 429].includes(error.status) || error.status >= 500);

/** @param {unknown} error */
function ignoreWrongToken(error) {
  if (!(error instanceof Refusal && error.status === 403)) throw error;
}
