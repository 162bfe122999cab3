// The picture tiles that every rule is built from.

import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

/** @param {string} id @param {Child[]} content @param {boolean} isOn @param {() => unknown} onclick */
export function tile(id, content, isOn, onclick) {
  const properties = { type: "button", class: "button choice rule-tile", key: id, "data-tile": id };
  return h("button", { ...properties, "aria-pressed": isOn, onclick }, content);
}

/** @param {Child | Child[]} question @param {Child[]} tiles */
export function tileGroup(question, tiles, disabled = false) {
  // On a wide screen they make one row, if they can stay wide enough for a finger.
  const style = { "--wide": Math.min(Math.max(tiles.length, 10), 13) };
  const parts = [h("legend", {}, question), h("div", {}, tiles)];
  return h("fieldset", { class: "rule-tiles", style, disabled }, parts);
}

/** @param {number} number */
export const numeral = (number) => h("b", {}, String(number).replace("-", "−"));

/**
 * Some likely numbers, and a way to any other.
 * @param {string} id @param {number[]} likely @param {number} now @param {number[]} limits
 * @param {(number: number) => unknown} choose @param {(number: number) => Child[]} [look]
 */
export function numberTiles(id, likely, now, [least, most], choose, look = (n) => [numeral(n)]) {
  /** @param {number} by @param {string} icon @param {string} label */
  function step(by, icon, label) {
    const own = { "data-tile": `${id}-${icon}`, disabled: now + by < least || now + by > most };
    return button({ label, icon, kind: "round", with: own }, () => choose(now + by));
  }
  return [
    ...likely.map((one) => tile(`${id}-${one}`, look(one), one === now, () => choose(one))),
    h(
      "div",
      { class: "stepper" },
      step(-1, "minus", say("hunt.build.less")),
      numeral(now),
      step(1, "plus", say("hunt.build.more")),
    ),
  ];
}
