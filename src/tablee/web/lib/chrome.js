// What surrounds every page's own content: its header, notices, dialogs and failures.

import { at, reloadPage } from "/static/kit/addresses.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { nextLanguage, say, switchLanguage } from "/static/kit/language.js";
import { draw, kept, redraw, widget } from "/static/kit/render.js";
import { explain } from "./api.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

export const languageButton = () =>
  button(
    { label: nextLanguage.name, kind: "quiet", with: { lang: nextLanguage.tag } },
    switchLanguage,
  );

/**
 * A way home, the page's title (also set on the tab) and the language switch.
 * @param {string} title @param {string} [pictureUrl] @param {Child[]} [tools]
 * @param {Child} [way] in place of the way home
 */
export function pageHeader(title, pictureUrl, tools = [], way = undefined) {
  if (document.title !== `${title} · Tablée`) document.title = `${title} · Tablée`;
  return h(
    "header",
    { class: "page-header" },
    way ?? link({ label: say("common.home"), icon: "home", kind: "round" }, at("/")),
    h("div", { class: "class-slot" }),
    h("h1", {}, pictureUrl && picture(pictureUrl), h("span", {}, title)),
    tools,
    languageButton(),
  );
}

/** Build the page, or explain why that failed. @param {() => unknown} build */
export async function startPage(build) {
  // A secret link to the page that is already open does not load it again.
  addEventListener("hashchange", () => location.hash.includes("=") && reloadPage());
  try {
    await build();
    dispatchEvent(new Event("pagebuilt"));
  } catch (error) {
    showFailure(explain(error));
  }
}

/** Replace the whole page with a reason and a way out. @param {string} reason */
export function showFailure(reason) {
  document.title = "Tablée";
  document.body.replaceChildren();
  draw(document.body, () =>
    h(
      "main",
      { class: "failure panel" },
      picture(art("sleep")),
      h("h1", {}, reason),
      h(
        "div",
        { class: "row" },
        link({ label: say("common.home"), icon: "home", kind: "primary big" }, at("/")),
        button({ label: say("common.retry"), icon: "again" }, () => reloadPage()),
      ),
    ),
  );
}

/** A short message that goes away by itself. @param {string} message */
export function notice(message) {
  document.querySelector(".notice")?.remove();
  const element = h("p", { class: "notice", role: "alert" }, message);
  // Anywhere but in the topmost dialog, it would be dimmed.
  [document.body, ...document.querySelectorAll("dialog[open]")].at(-1)?.append(element);
  setTimeout(() => element.remove(), 4000 + 60 * message.length);
}

/** The elements, or else the actions, whose attempt is under way. @type {WeakSet<object>} */
const running = new WeakSet();

/**
 * A listener that runs one at a time and shows its refusal, if it meets one.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => unknown} action
 */
export function attempt(action) {
  return async (/** @type {Arguments} */ ...values) => {
    // A view makes its listeners anew each time, while the element stays.
    const owners = [action, (values[0] instanceof Event && values[0].currentTarget) || action];
    if (owners.some((owner) => running.has(owner))) return;
    for (const owner of owners) running.add(owner);
    try {
      await action(...values);
    } catch (error) {
      notice(explain(error));
    } finally {
      for (const owner of owners) running.delete(owner);
      redraw();
    }
  };
}

const DOUBLE_TAP_MS = 400;

/**
 * A button for what can't be undone, in an adult's view (for a child's, see `adult.js`).
 * It asks again, and a double tap is not an answer.
 * @param {import("/static/kit/dom.js").Look} look @param {() => unknown} action
 */
export function carefulButton(look, action) {
  return widget({ stage: "calm" }, (state) => {
    const isAsking = state.stage !== "calm";
    const calm = () => Object.assign(state, { stage: "calm" });
    const kind = `${look.kind ?? ""} ${isAsking ? "danger" : ""}`;
    const element = button({ ...look, kind, with: { ...look.with, onblur: calm } }, (event) => {
      if (state.stage === "ready") {
        calm();
        attempt((/** @type {Event} */ _) => action())(event);
      } else if (state.stage === "calm") {
        state.stage = "asking";
        setTimeout(() => {
          if (state.stage === "asking") state.stage = "ready";
        }, DOUBLE_TAP_MS);
      }
    });
    if (isAsking) element.append(h("strong", { role: "alert" }, say("common.sure")));
    return element;
  });
}

/**
 * Open a modal panel. It removes itself on closing.
 * @param {string} title @param {...(Child | Child[] | import("/static/kit/render.js").View)} content
 */
export function openDialog(title, ...content) {
  /** @type {HTMLDialogElement} */
  const dialog = h("dialog", {
    class: "panel",
    "aria-label": title,
    onclose() {
      dialog.remove();
      redraw();
    },
  });
  const close = { label: say("common.close"), icon: "cross", kind: "round" };
  const views = content.flat().map((part) => {
    if (typeof part === "function") return part;
    return () => (part instanceof Element ? kept(part) : part);
  });
  document.body.append(dialog);
  draw(dialog, () => [
    h(
      "div",
      { class: "dialog-title" },
      h("h2", {}, title),
      button(close, () => dialog.close()),
    ),
    ...views.flatMap((view) => view()),
  ]);
  dialog.showModal();
  return dialog;
}
