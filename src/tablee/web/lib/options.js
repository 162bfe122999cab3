// A game's options, as the set-up and the rules page share them.

import { say } from "/static/kit/language.js";

/** Of values read from JSON. @param {any} one @param {any} other @returns {boolean} */
export function isSame(one, other) {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/**
 * Without a seat count, an option whose usual value depends on it is left out.
 * @param {import("/static/kit/pieces.js").Game} game @param {number} [seats]
 * @returns {Record<string, any>}
 */
export function usualOptions(game, seats) {
  const known = game.options.flatMap(({ id, defaults }) => {
    const [first, ...others] = seats ? [defaults[seats]] : Object.values(defaults);
    return others.every((value) => isSame(value, first)) ? [[id, first]] : [];
  });
  return Object.fromEntries(known);
}

/** An edition may hold a value that the game doesn't suggest. @param {import("/static/kit/pieces.js").GameOption} option @param {unknown} value */
export function choiceLabel({ choices }, value) {
  const suggested = choices.find((choice) => isSame(choice.value, value));
  return suggested ? say(suggested.label) : [value].flat().join(", ");
}

/**
 * Those that the game suggests, then any of the others that it doesn't.
 * @param {import("/static/kit/pieces.js").GameOption} option @param {...unknown} others
 */
export function offeredValues({ choices }, ...others) {
  const values = [...choices.map(({ value }) => value), ...others];
  return values.filter((value, index) => values.findIndex((one) => isSame(one, value)) === index);
}

/** @param {object} [value] of one of a game's `inventions` */
export const isInvented = (value) => Object.keys(value ?? {}).length > 0;

/** Powers are nothing without hunters. @param {import("/static/kit/pieces.js").Game} game @param {Record<string, any>} options */
export const inventionsInPlay = (game, { hunters }) => (hunters === false ? [] : game.inventions);

/** What a set-up has chosen, which its address carries to the rules and back. @returns {Record<string, any>} */
export function optionsInAddress() {
  try {
    return { ...JSON.parse(new URLSearchParams(location.search).get("options") ?? "{}") };
  } catch {
    return {};
  }
}
