// Fields for a view.

import { button, h } from "/static/kit/dom.js";
import { isSame } from "./options.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

/**
 * Enter submits a form, but not while an input method is still composing, as a key's listener would.
 * @param {{onsubmit: (event: Event) => unknown} & Record<string, any>} properties
 * @param {...(Child | Child[])} children
 */
export function form({ onsubmit, ...others }, ...children) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return onsubmit(event);
  };
  return h("form", { ...others, onsubmit: submit }, ...children);
}

/**
 * @template T
 * @param {[string, T][]} choices each with its words @param {T} current
 * @param {(value: T) => unknown} choose @param {Record<string, any>} [properties]
 */
export const select = (choices, current, choose, properties) =>
  h(
    "select",
    {
      ...properties,
      onchange: (/** @type {any} */ { target }) => choose(choices[target.selectedIndex][1]),
    },
    choices.map(([words, value]) => h("option", { selected: isSame(value, current) }, words)),
  );

/**
 * Buttons of which one is pressed, or nothing where there is no choice.
 * @template T
 * @param {string} legend
 * @param {(import("/static/kit/dom.js").Look & {value: T})[]} choices
 * @param {T} chosen @param {(value: T) => unknown} choose
 */
export function choiceGroup(legend, choices, chosen, choose) {
  const buttons = choices.map(({ value, ...look }) =>
    button({ ...look, with: { "aria-pressed": isSame(value, chosen) } }, () => choose(value)),
  );
  const parts = [h("legend", {}, legend), h("div", { class: "row" }, buttons)];
  return choices.length > 1 && h("fieldset", {}, parts);
}

/** @param {string} label @param {Child} control */
export const field = (label, control) =>
  h("label", { class: "field", key: label }, h("span", {}, label), control);
