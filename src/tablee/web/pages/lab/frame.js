// What the lab's screens have in common: a header, the game's scenery, and the owl.

import { art, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { pageHeader } from "/static/lib/chrome.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

const placeholders = [...document.body.children];

/** Leaves alone what a class has put on the page, such as its pause. @param {HTMLElement} header @param {HTMLElement} main */
export function mount(header, main) {
  for (const element of placeholders) element.remove();
  document.body.prepend(header, main);
  // In its usual corner, the teacher's way back to her class would cover a button.
  header.querySelector("h1")?.before(...document.querySelectorAll(".class-back"));
}

/** With a way back in place of the way home. @param {string} title @param {string} back @param {Child[]} [tools] */
export function innerHeader(title, back, tools) {
  const header = pageHeader(title, undefined, tools);
  const look = { label: say("lab.page.other-questions"), icon: "back", kind: "round" };
  header.firstChild?.replaceWith(link(look, back));
  return header;
}

/** @param {import("./types.js").Game} game @param {string} kind @param {...(Child | Child[])} content */
export function felt(game, kind, ...content) {
  const isOurs = !document.documentElement.matches(".own-world");
  const style = isOurs ? { "background-image": `url(${game.pieces.url("scenery")})` } : {};
  return h("div", { class: `felt ${kind}`, style }, ...content);
}

/** @param {string} [words] */
export const bubble = (words) => h("p", { class: "bubble", role: "status", tabindex: -1 }, words);

/** @param {...Child} beside */
export const owl = (...beside) => h("div", { class: "owl" }, picture(art("coach")), beside);
