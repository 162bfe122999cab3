// Small controls that the workshop's panels share.

import { h } from "/static/kit/dom.js";

/** @param {string} label @param {boolean} checked @param {(on: boolean) => unknown} change */
export function checkbox(label, checked, change) {
  const input = h("input", { type: "checkbox", checked, onchange: () => change(!checked) });
  return h("label", { class: "tick" }, input, label);
}

/**
 * Text that is saved as one types.
 * @param {import("./live.js").LiveEdition} live
 * @param {string} path of what it belongs to, from the edition's own @param {string} key
 * @param {{label: string, most: number, note?: string, rows?: number} & Record<string, unknown>} look
 *   any other property is an attribute
 */
export function savedField({ drafts }, path, key, { label, most, note, ...attributes }) {
  const input = h(attributes.rows ? "textarea" : "input", {
    ...attributes,
    name: key,
    maxlength: most,
    autocomplete: "off",
    value: drafts.text(path, key),
    oninput: (/** @type {any} */ { currentTarget }) => drafts.type(path, key, currentTarget.value),
    onblur: () => drafts.leave(),
  });
  const aside = note && h("span", { class: "aside" }, note);
  return h("label", { class: "field", key }, h("span", {}, label), input, aside);
}
