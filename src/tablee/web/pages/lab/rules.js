// Rule options in words.

import { say } from "/static/kit/language.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Options} Options */

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {import("./types.js").Option} option @param {unknown} value */
export function valueName(option, value) {
  const choice = option.choices.find((offered) => isSame(offered.value, value));
  return choice ? say(choice.label) : [value].flat().join(", ");
}

/** The rules of `options` that differ from `others`. @param {Game} game @param {Options} options @param {Options} others */
export function differences(game, options, others) {
  return game.options
    .filter(({ id }) => id in options && !isSame(options[id], others[id]))
    .map((option) =>
      say(WORDS.rule, { name: option.label, value: valueName(option, options[option.id]) }),
    )
    .join(" · ");
}

/** Each panel's heading: none for a lone one. @param {Game} game @param {import("./types.js").Result} result */
export function panelHeadings(game, { panels }) {
  return panels.map(({ options }, index) => {
    if (panels.length === 1) return null;
    const detail = differences(game, options, panels[1 - index].options);
    const title = say(index ? WORDS.ourRules : WORDS.usualRules);
    return { title, detail: detail || say(WORDS.noChange) };
  });
}
