// What the lab's screens have in common: a header, the game's scenery, and the owl.

import { art, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { pageHeader } from "/static/lib/chrome.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

/** With a way back in place of the way home. @param {string} title @param {string} back @param {Child[]} [tools] */
export const innerHeader = (title, back, tools) =>
  pageHeader(
    title,
    undefined,
    tools,
    link({ label: say("lab.page.other-questions"), icon: "back", kind: "round" }, back),
  );

/** @param {import("./types.js").Game} game @param {string} kind @param {...(Child | Child[])} content */
export function felt(game, kind, ...content) {
  const isOurs = !document.documentElement.matches(".own-world");
  const style = isOurs ? { "background-image": `url(${game.pieces.url("scenery")})` } : {};
  return h("div", { class: `felt ${kind}`, style }, ...content);
}

/** @param {string} [words] */
export const bubble = (words) => h("p", { class: "bubble", role: "status", tabindex: -1 }, words);

/** When the button just pressed is about to go, the owl's words are what to read next. */
export function turnToBubble() {
  /** @type {HTMLElement | null} */ (document.querySelector(".bubble"))?.focus({
    preventScroll: true,
  });
}

/** @param {...Child} beside */
export const owl = (...beside) => h("div", { class: "owl" }, picture(art("coach")), beside);
