// The one way to draw a page. A view is a function from the page's state to elements made by `h`:
//
//   let count = 0;
//   draw(document.body, () => h("button", { onclick: () => count++ }, count));
//
// Every view runs again after a listener of something drawn, and once more when its promise
// settles. State that changes otherwise (a socket, a timer) calls `redraw`. Only the differences
// reach the page, so focus, scrolling, typed text and a tap under way are kept.
//
// The elements that a view returns are a description, and most are thrown away. So:
// - a listener uses the state or `event.currentTarget`, never an element made in the view;
// - items of a list that can change have a `key`, and another `key` makes an element anew;
// - a field's text is set only when its `value` changes; `checked` and `selected` always are;
// - what runs by itself, such as a board or a canvas, is made once and placed with `kept`.

import { afterListeners, fill, h, listen, listenersOf } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */
/** @typedef {() => Child | Child[]} View */

/**
 * What a view last asked of an element. What others add, such as a dialog or `open`, is left alone.
 * @type {WeakMap<Node, {attributes: Map<string, string>, children: Node[], identity: string}>}
 */
const drawn = new WeakMap();
/** @type {Map<Element, View>} */
const views = new Map();
/** From each stand-in to its element, and from that element to itself. @type {WeakMap<Node, Element>} */
const islands = new WeakMap();
/** @type {WeakMap<Node, {state: any, view: (state: any) => Element}>} */
const widgets = new WeakMap();
/** @type {WeakMap<Node, {inputs: unknown[], view: View}>} */
const memos = new WeakMap();
let isDue = false;

/**
 * Shows the view in `root`, in place of its earlier one, for as long as `root` is on the page.
 * @param {Element} root @param {View} view
 */
export function draw(root, view) {
  if (!drawn.has(root)) drawn.set(root, { attributes: new Map(), children: [], identity: "" });
  views.set(root, view);
  updateChildren(root, h("div", {}, view()));
}

/** Runs every view again, once the script that asks has ended. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    for (const [root, view] of views) {
      if (root.isConnected) updateChildren(root, h("div", {}, view()));
      else views.delete(root);
    }
  });
}

afterListeners((element) => drawn.has(element) && redraw());

/** Places an element in a view as it is. @param {Element} element @returns {Node} */
export function kept(element) {
  const standIn = document.createComment("");
  islands.set(standIn, element).set(element, element);
  return standIn;
}

/**
 * An element with a state of its own, which lasts as long as its place on the page.
 * @template {object} State
 * @template {Element} Drawn
 * @param {State} state @param {(state: State) => Drawn} view
 */
export function widget(state, view) {
  const element = view(state);
  widgets.set(element, { state, view });
  return element;
}

/**
 * For a part of hundreds of elements: its content is described again only when an input is another.
 * @param {Element} shell an empty element @param {unknown[]} inputs @param {View} view
 */
export function memo(shell, inputs, view) {
  memos.set(shell, { inputs, view });
  return shell;
}

/** @param {Node} node */
function identityOf(node) {
  if (!(node instanceof Element)) return node.nodeName;
  const marks = ["data-key", "type", "name"].map((name) => node.getAttribute(name));
  return [node.nodeName, node.classList[0], widgets.has(node), ...marks].join();
}

/** @param {Element} element */
const attributesOf = (element) =>
  new Map([...element.attributes].map(({ name, value }) => [name, value]));

/** A new part of a view goes on the page itself. @param {Node} node @returns {Node} */
function adopt(node) {
  const island = islands.get(node);
  if (island) return island;
  const lazy = memos.get(node);
  if (lazy && node instanceof Element) fill(node, lazy.view());
  const children = [...node.childNodes].map((child) => {
    const own = adopt(child);
    if (own !== child) child.replaceWith(own);
    return own;
  });
  const attributes = node instanceof Element ? attributesOf(node) : new Map();
  drawn.set(node, { attributes, children, identity: identityOf(node) });
  return node;
}

/** For each wanted node, the one on the page that it describes. @param {Node[]} shown @param {Node[]} wanted */
function pair(shown, wanted) {
  /** @type {Map<string, Node[]>} */
  const free = new Map();
  for (const node of shown) {
    const identity = islands.has(node) ? undefined : drawn.get(node)?.identity;
    if (identity) free.get(identity)?.push(node) ?? free.set(identity, [node]);
  }
  /** @param {Node} node @param {(old: Node) => boolean} fits */
  const take = (node, fits) => {
    const olds = free.get(identityOf(node)) ?? [];
    const index = olds.findIndex(fits);
    return index < 0 ? undefined : olds.splice(index, 1)[0];
  };
  // Those that read the same are paired first, so that a newcomer doesn't shift its neighbours.
  const same = wanted.map((node) => take(node, (old) => wordsOf(old) === wordsOf(node)));
  return wanted.map((node, index) => same[index] ?? take(node, () => true));
}

/** @param {Node} node */
const wordsOf = (node) =>
  (node instanceof Element && node.getAttribute("aria-label")) || node.textContent;

/** @param {Element} parent @param {Element} description */
function updateChildren(parent, description) {
  const last = drawn.get(parent);
  if (!last) return;
  const shown = last.children.filter((node) => node.parentNode === parent);
  const wanted = [...description.childNodes];
  const olds = pair(shown, wanted);
  const focused = document.activeElement;
  last.children = wanted.map((node, i) => (olds[i] ? update(olds[i], node) : adopt(node)));
  const staying = new Set(last.children);
  for (const node of shown)
    if (!staying.has(node) && node.parentNode === parent) parent.removeChild(node);
  let next = shown.find((node) => staying.has(node)) ?? null;
  for (const node of last.children) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
  // An element that is moved loses the focus.
  if (focused instanceof HTMLElement && document.activeElement === document.body)
    focused.focus({ preventScroll: true });
}

/** @param {Node} shown @param {Node} described @returns {Node} */
function update(shown, described) {
  const [own, next] = [widgets.get(shown), widgets.get(described)];
  const wanted = own && next ? next.view(own.state) : described;
  if (!(shown instanceof Element && wanted instanceof Element)) {
    if (shown.nodeValue !== wanted.nodeValue) shown.nodeValue = wanted.nodeValue;
    return shown;
  }
  updateAttributes(shown, wanted);
  listen(shown, listenersOf(wanted));
  if (!views.has(shown) && !isUnchanged(shown, wanted)) updateChildren(shown, wanted);
  return shown;
}

/** If a memo has changed, its description is filled in. @param {Element} shown @param {Element} wanted */
function isUnchanged(shown, wanted) {
  const [last, next] = [memos.get(shown), memos.get(wanted)];
  if (!next) {
    memos.delete(shown);
    return false;
  }
  if (last && next.inputs.every((input, index) => input === last.inputs[index])) return true;
  memos.set(shown, next);
  fill(wanted, next.view());
  return false;
}

/** @param {any} shown @param {any} wanted */
function updateAttributes(shown, wanted) {
  const last = drawn.get(shown);
  if (!last) return;
  const [before, now] = [last.attributes, attributesOf(wanted)];
  last.attributes = now;
  for (const name of new Set([...before.keys(), ...now.keys()])) {
    const value = now.get(name);
    if (value === before.get(name)) continue;
    if (value === undefined) shown.removeAttribute(name);
    // The pages' policy refuses a style that is set as an attribute.
    else if (name === "style") shown.style.cssText = value;
    else shown.setAttribute(name, value);
    if (name === "value" && shown.matches("input, textarea") && shown.value !== (value ?? ""))
      shown.value = value ?? "";
  }
  if (shown instanceof HTMLInputElement) shown.checked = now.has("checked");
  if (shown instanceof HTMLOptionElement) shown.selected = now.has("selected");
}
