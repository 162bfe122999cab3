// The top document's side of the service worker: how far the download is, and when to update.

import { VERSION } from "./build.js";
import { CACHE, SITE } from "./site.js";

/**
 * The site works only online when its host has lost or altered a file (`damaged`), and when the
 * browser keeps no files (`unavailable`).
 * @typedef {"checking" | "downloading" | "interrupted" | "ready" | "damaged" | "unavailable"} Stage
 */

const RETRY_AFTER = 10_000;
const TAKE_OVER_WITHIN = 5000;

/** The host sent `jeux/` to `jeux`, where no service worker has a say until the next loading. */
const isOutOfScope = performance
  .getEntriesByType("navigation")
  .some(({ name }) => `${name.split(/[?#]/)[0]}/` === SITE);

export class Installation {
  /** @type {Stage} */
  stage = "checking";
  share = 0;
  /** @type {(() => void) | null} */
  install = null;
  /** @type {ServiceWorkerRegistration | null} */
  registration = null;
  /** Another version has taken over, while this tab keeps its own. */
  isOutdated = false;
  /** This visit has downloaded the site, and no page has yet said that it is ready. */
  isNews = false;
  /** The worker that has been asked to take over. @type {ServiceWorker | null} */
  called = null;
  retry = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  begin() {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.install = () => {
        /** @type {any} */ (event).prompt();
        this.install = null;
      };
      this.changed();
    });
    try {
      this.listen();
    } catch {
      // Without https there is no service worker, and where storage is refused, asking throws.
      this.reach("unavailable");
    }
  }

  listen() {
    // Held for as long as the tab lives, so that its version's files stay.
    navigator.locks.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
    navigator.serviceWorker.onmessage = ({ data }) => this.hear(data);
    navigator.serviceWorker.oncontrollerchange = () => this.ask();
    addEventListener("online", () => this.stage === "interrupted" && this.register());
    document.addEventListener("visibilitychange", () => document.hidden || this.lookForUpdate());
    // Python need not wait for the files to be counted.
    if (navigator.serviceWorker.controller) this.reach("ready");
    this.register();
  }

  async register() {
    clearTimeout(this.retry);
    try {
      const registration = await navigator.serviceWorker.register(`${SITE}service-worker.js`);
      this.registration = registration;
      const follow = () =>
        registration.installing?.addEventListener("statechange", ({ target }) => {
          const { state } = /** @type {ServiceWorker} */ (target);
          if (state === "redundant" && this.stage === "downloading") this.reach("interrupted");
          else if (state === "activated" && isOutOfScope) this.ask();
          else this.changed();
        });
      registration.onupdatefound = follow;
      follow();
      this.ask();
    } catch (error) {
      // A TypeError is the network's. Any other is the browser's refusal.
      if (navigator.serviceWorker.controller) return;
      this.reach(error instanceof TypeError ? "interrupted" : "unavailable");
    }
  }

  /** The worker in charge then fetches whatever it lacks, and says where it stands. */
  ask() {
    this.registration?.active?.postMessage("check");
  }

  /** @param {{version: string, isActive: boolean, stage: Stage, share: number}} news */
  hear({ version, isActive, stage, share }) {
    if (version !== VERSION && this.stage === "ready" && !isActive) return;
    if ((version !== VERSION || isOutOfScope) && stage === "ready") this.isOutdated = true;
    if (stage === "downloading") this.isNews = true;
    this.share = share;
    this.reach(stage);
  }

  /** @param {Stage} stage */
  reach(stage) {
    const isNew = stage !== this.stage;
    this.stage = stage;
    clearTimeout(this.retry);
    if (stage === "interrupted") this.retry = setTimeout(() => this.register(), RETRY_AFTER);
    // Without this, a browser short of room may erase the site and its games.
    if (stage === "ready" && isNew && this.share) navigator.storage?.persist?.().catch(() => {});
    this.changed();
  }

  takeNews() {
    if (this.stage !== "ready" || !this.isNews) return false;
    this.isNews = false;
    return true;
  }

  lookForUpdate() {
    this.registration?.update().catch(() => {});
    this.changed();
  }

  /** In Chromium, a request made while a worker takes over can leave it waiting: the page waits. */
  async updateBetweenPages() {
    const { waiting } = this.registration ?? {};
    const isFresh = waiting && waiting !== this.called;
    this.lookForUpdate();
    if (isFresh || this.isOutdated) await new Promise((done) => setTimeout(done, TAKE_OVER_WITHIN));
  }

  /**
   * Call this only where a reloading loses nothing.
   * @param {boolean} isQuiet Python has its files: asking for one would stall the take-over
   */
  takeUpdate(isQuiet) {
    // After a forced reload no worker controls this tab, and it is the worker that is behind.
    if (this.isOutdated && (navigator.serviceWorker.controller || isOutOfScope))
      return location.reload();
    this.isOutdated = false;
    if (!isQuiet || !this.registration?.active) return;
    this.called = this.registration.waiting;
    this.called?.postMessage("take-over");
  }
}
