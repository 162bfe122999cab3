// Shows one page at a time, and keeps the browser's history: `#/new/dice` is the page `/new/dice`.

import { at } from "/static/kit/addresses.js";
import { PAGES } from "./build.js";

/** @typedef {import("./app.js").App} App */

/** @param {string} path */
const pageAt = (path) => PAGES.find(([pattern]) => new RegExp(pattern).test(path))?.[1];

export class Frame {
  /** @type {HTMLIFrameElement | null} */
  element = null;
  /** The name of the page on show. */
  page = "";
  /** Whether a finger or a key has been on that page. */
  isTouched = false;

  /** @param {Pick<App, "request" | "connect" | "watch">} services @param {() => unknown} changed */
  constructor(services, changed) {
    this.services = services;
    this.changed = changed;
    addEventListener("popstate", () => this.show());
  }

  /** Each page gets a new frame, whose first load adds nothing to the history. */
  async show() {
    if (!pageAt(location.hash.slice(1))) history.replaceState(null, "", addressOf("/"));
    const path = location.hash.slice(1) || "/";
    const element = document.createElement("iframe");
    /** @type {App} */
    const app = {
      ...this.services,
      path,
      state: history.state,
      go: (next, replace) =>
        later(() => {
          history[replace ? "replaceState" : "pushState"](null, "", addressOf(next));
          this.show();
        }),
      moved: (next, state) => history.replaceState(state, "", addressOf(next)),
      reload: () => later(() => this.show()),
      touched: () => {
        this.isTouched = true;
      },
    };
    // As with `location`, the script that asks runs to its end, and only one request is followed.
    const later = (/** @type {() => void} */ action) =>
      void setTimeout(() => this.element === element && action());
    this.element?.remove();
    this.element = element;
    this.page = pageAt(path) ?? "home";
    this.isTouched = false;
    await this.changed();
    if (this.element !== element) return;
    Object.assign(element, { tablee: app, title: "Tablée", src: at(`/${this.page}.html`) });
    // A browser would put a frame of the same name back on the address that it had before.
    element.name = String(Math.random());
    element.addEventListener("load", () => element.contentWindow?.focus());
    document.body.append(element);
  }
}

/** @param {string} path */
const addressOf = (path) => location.pathname + (path === "/" ? "" : `#${path}`);
