// Ten tables move several times a second. Redrawing would swallow the teacher's click, so what is
// on the page stays there and only its differences change.

import { h } from "/static/kit/dom.js";

/** A button keeps its listener, so it stands only for one with its `data-key`, or else its words. @param {Node} node */
const identity = (node) =>
  node instanceof HTMLElement
    ? node.tagName + (node.dataset.key ?? (node.matches("button") ? node.textContent : ""))
    : "";

/** @param {Element} shown @param {...(import("/static/kit/dom.js").Child | import("/static/kit/dom.js").Child[])} children */
export function patch(shown, ...children) {
  const wanted = [...h("div", {}, ...children).childNodes];
  wanted.forEach((next, index) => {
    const later = [...shown.childNodes].slice(index);
    const old = later.find((node) => identity(node) === identity(next));
    if (!old || old !== later[0]) shown.insertBefore(old ?? next, later[0] ?? null);
    if (!old || old.isEqualNode(next)) return;
    if (old instanceof Element && next instanceof Element) {
      for (const name of old.getAttributeNames())
        if (!next.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of next.attributes)
        if (old.getAttribute(name) !== value) old.setAttribute(name, value);
      patch(old, [...next.childNodes]);
    } else old.textContent = next.textContent;
  });
  for (const extra of [...shown.childNodes].slice(wanted.length)) extra.remove();
}
