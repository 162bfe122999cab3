// What a page shows of the device: the download, a wait for Python, and storage that refuses.

import { at } from "/static/kit/addresses.js";
import { art, button, fill, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { notice } from "/static/lib/chrome.js";
import { withoutServerNote } from "/static/lib/door.js";
import { isInstalled, openGuide } from "./guide.js";

/** @typedef {import("./app.js").Status} Status */

const UNNOTICED_WAIT = 400;

/** @param {Status} status */
const progress = ({ stage, share }) =>
  stage === "downloading" && h("progress", { value: share, "aria-label": say("offline.progress") });

/** The home page's last line. Its words change only with the stage, since they are read out. */
class Strip extends HTMLElement {
  /** @type {Status} */
  static status;
  words = h("span", { role: "status" });
  sign = h("span", { class: "sign" });
  guide = button({ label: say("offline.guide.open"), icon: "download", kind: "quiet" }, () =>
    openGuide(Strip.status.install),
  );

  connectedCallback() {
    const lines = h("div", {}, this.words, withoutServerNote());
    fill(this, this.sign, lines, !isInstalled() && this.guide);
    this.update();
  }

  update() {
    const { stage } = Strip.status;
    const words = say(`offline.stage.${stage}`);
    this.dataset.stage = stage;
    if (this.words.textContent !== words) this.words.textContent = words;
    fill(this.sign, stage === "ready" ? icon("check") : progress(Strip.status));
    this.guide.hidden = stage === "unavailable" || stage === "damaged";
  }
}

/** Covers a page that waits for Python. */
class Curtain {
  words = h("p", { role: "status" });
  sign = h("div");
  owl = picture(art("coach"));
  retry = button({ label: say("common.retry"), icon: "again" }, () => parent.location.reload());
  element = h(
    "div",
    { class: "curtain" },
    this.owl,
    this.words,
    this.sign,
    h(
      "div",
      { class: "row" },
      link({ label: say("common.home"), icon: "home" }, at("/")),
      this.retry,
    ),
  );
  timer = 0;

  /** @param {Status} status */
  update(status) {
    const { stage, isWaiting, hasFailed } = status;
    const isHeldUp = stage === "downloading" || stage === "interrupted";
    const reason = isHeldUp ? `offline.stage.${stage}` : "offline.waking";
    const words = say(hasFailed ? "offline.failed" : reason);
    if (this.words.textContent !== words) this.words.textContent = words;
    this.owl.src = art(hasFailed || stage === "interrupted" ? "sleep" : "coach");
    this.retry.hidden = !hasFailed;
    fill(this.sign, progress(status));
    if (isWaiting) {
      this.timer ||= setTimeout(() => document.body.append(this.element), UNNOTICED_WAIT);
    } else {
      clearTimeout(this.timer);
      this.timer = 0;
      this.element.remove();
    }
  }
}

/** @param {import("./app.js").App} app */
export function showStatus(app) {
  const curtain = new Curtain();
  let mayWarn = ["home", "table"].includes(document.documentElement.dataset.page ?? "");
  app.watch((status) => {
    Strip.status = status;
    /** @type {Strip | null} */ (document.querySelector("offline-status"))?.update?.();
    curtain.update(status);
    if (status.isUnsaved && mayWarn) {
      mayWarn = false;
      notice(say("offline.unsaved"));
    }
  });
  customElements.define("offline-status", Strip);
}
