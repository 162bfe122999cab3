// Fields for a view.

import { h } from "/static/kit/dom.js";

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
    choices.map(([words, value]) => h("option", { selected: value === current }, words)),
  );

/** @param {string} label @param {Child} control */
export const field = (label, control) =>
  h("label", { class: "field", key: label }, h("span", {}, label), control);
