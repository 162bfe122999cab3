// What surrounds every page's own content: its header, notices, dialogs and failures.

import { at } from "/static/kit/addresses.js";
import { art, button, fill, h, link, picture } from "/static/kit/dom.js";
import { nextLanguage, say, switchLanguage } from "/static/kit/language.js";
import { explain } from "./api.js";
import { isInLesson } from "./classes.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

export function languageButton() {
  const element = button({ label: nextLanguage.name, kind: "quiet" }, switchLanguage);
  element.lang = nextLanguage.tag;
  return element;
}

/**
 * A way home, the page's title (also set on the tab) and the language switch.
 * @param {string} title @param {string} [pictureUrl] @param {Child[]} [tools]
 */
export function pageHeader(title, pictureUrl, tools = []) {
  document.title = `${title} · Tablée`;
  return h(
    "header",
    { class: "page-header" },
    link({ label: say("common.home"), icon: "home", kind: "round" }, at("/")),
    h("h1", {}, pictureUrl && picture(pictureUrl), h("span", {}, title)),
    tools,
    languageButton(),
  );
}

/** Build the page, or explain why that failed. @param {() => unknown} build */
export async function startPage(build) {
  // A secret link to the page that is already open does not load it again.
  addEventListener("hashchange", () => location.hash.includes("=") && location.reload());
  try {
    await build();
    // A forgotten pause must never stand between a device and the next code.
    if (isInLesson() && !["join", "pupil"].includes(document.documentElement.dataset.page ?? ""))
      (await import("./classroom.js")).followFromAfar();
  } catch (error) {
    showFailure(explain(error));
  }
}

/** Replace the whole page with a reason and a way out. @param {string} reason */
export function showFailure(reason) {
  document.title = "Tablée";
  fill(
    document.body,
    h(
      "main",
      { class: "failure panel" },
      picture(art("sleep")),
      h("h1", {}, reason),
      h(
        "div",
        { class: "row" },
        link({ label: say("common.home"), icon: "home", kind: "primary big" }, at("/")),
        button({ label: say("common.retry"), icon: "again" }, () => location.reload()),
      ),
    ),
  );
}

/** A short message that goes away by itself. @param {string} message */
export function notice(message) {
  document.querySelector(".notice")?.remove();
  const element = h("p", { class: "notice", role: "alert" }, message);
  (document.querySelector("dialog[open]") ?? document.body).append(element);
  setTimeout(() => element.remove(), 4000 + 60 * message.length);
}

/**
 * A listener that runs one at a time and shows its refusal, if it meets one.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} action
 */
export function attempt(action) {
  let isRunning = false;
  return async (/** @type {Arguments} */ ...values) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...values);
    } catch (error) {
      notice(explain(error));
    } finally {
      isRunning = false;
    }
  };
}

/**
 * A button for what can't be undone, on an adult's page (for a child's, see `adult.js`).
 * It asks again, and a double tap is not an answer.
 * @param {import("/static/kit/dom.js").Look} look @param {() => unknown} action
 */
export function carefulButton(look, action) {
  const run = attempt(action);
  /** @type {"calm" | "asking" | "ready"} */
  let stage = "calm";
  const element = button(look, () => {
    if (stage === "ready") {
      calm();
      run();
    } else if (stage === "calm") {
      stage = "asking";
      element.classList.add("danger");
      element.append(question);
      setTimeout(() => {
        if (stage === "asking") stage = "ready";
      }, 400);
    }
  });
  const question = h("strong", { role: "alert" }, say("common.sure"));
  function calm() {
    stage = "calm";
    question.remove();
    element.classList.remove("danger");
  }
  element.addEventListener("blur", calm);
  return element;
}

/**
 * Open a modal panel. It removes itself on closing.
 * @param {string} title @param {...(Child | Child[])} content
 */
export function openDialog(title, ...content) {
  const close = button({ label: say("common.close"), icon: "cross", kind: "round" }, () =>
    dialog.close(),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { class: "panel", "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "dialog-title" }, h("h2", {}, title), close),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
