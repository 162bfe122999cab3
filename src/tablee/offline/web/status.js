// What a page shows of the device: the download, a wait for Python, and storage that refuses.

import { at } from "/static/kit/addresses.js";
import { art, button, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw, redraw } from "/static/kit/render.js";
import { notice } from "/static/lib/chrome.js";
import { isInstalled, openGuide } from "./guide.js";

const UNNOTICED_WAIT = 400;

/** @type {import("./app.js").Status} */
let status;

/** @param {number} value */
const progress = (value) => h("progress", { value, "aria-label": say("offline.progress") });

/** The home page's last line. */
function strip() {
  const { stage, share, install } = status;
  const mayInstall = !isInstalled() && stage !== "unavailable" && stage !== "damaged";
  const guide = { label: say("offline.guide.open"), icon: "download", kind: "quiet" };
  const note = h("p", { class: "aside" }, say("offline.needs-computer"));
  return [
    h(
      "span",
      { class: "sign" },
      stage === "ready" ? icon("check") : stage === "downloading" && progress(share),
    ),
    h("div", {}, h("span", { role: "status" }, say(`offline.stage.${stage}`)), note),
    mayInstall && button(guide, () => openGuide(install)),
  ];
}

/** Covers a page that waits for Python, or for Typst. */
function curtain() {
  const { stage, share, hasFailed, fetching } = status;
  const isHeldUp = stage === "downloading" || stage === "interrupted";
  let words = isHeldUp ? say(`offline.stage.${stage}`) : say("offline.waking");
  if (fetching !== null) words = say("offline.printing.fetching");
  if (hasFailed) words = say("offline.failed");
  const retry = { label: say("common.retry"), icon: "again" };
  return [
    picture(art(hasFailed || stage === "interrupted" ? "sleep" : "coach")),
    h("p", { role: "status" }, words),
    h("div", {}, (fetching !== null || stage === "downloading") && progress(fetching ?? share)),
    h(
      "div",
      { class: "row" },
      link({ label: say("common.home"), icon: "home" }, at("/")),
      hasFailed && button(retry, () => parent.location.reload()),
    ),
  ];
}

/** @param {import("./app.js").App} app */
export function showStatus(app) {
  const { page = "" } = document.documentElement.dataset;
  const cover = h("div", { class: "curtain" });
  let mayWarn = ["home", "table"].includes(page);
  let timer = 0;

  function dropCurtain() {
    (document.querySelector("dialog[open]") ?? document.body).append(cover);
    draw(cover, curtain);
  }

  app.watch((latest) => {
    status = latest;
    if (status.isWaiting || status.fetching !== null) {
      timer ||= setTimeout(dropCurtain, UNNOTICED_WAIT);
    } else {
      clearTimeout(timer);
      timer = 0;
      cover.remove();
    }
    // The home page says it in its last line, but a link may open on an edition.
    if (status.takeNews() && page !== "home") notice(say("offline.stage.ready"));
    if (status.isUnsaved && mayWarn) {
      mayWarn = false;
      notice(say("offline.unsaved"));
    }
    redraw();
  });
  customElements.define(
    "offline-status",
    class extends HTMLElement {
      connectedCallback() {
        // In an element of its own, since the page draws this one.
        const line = h("div", { class: "strip" });
        this.replaceChildren(line);
        draw(line, () => {
          this.dataset.stage = status.stage;
          return strip();
        });
      }
    },
  );
}
