// Building elements. Strings always become text nodes, never markup.

import { at } from "./addresses.js";

/** @typedef {Node | string | number | null | undefined | false} Child */

/**
 * `on…` properties are listeners, `style` is a map of CSS properties, `key` tells an item of a list
 * from the others (see `render.js`), and the rest are attributes.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, any>} [properties]
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, properties = {}, ...children) {
  const element = build(document.createElement(tag), properties, children);
  if (element instanceof HTMLTextAreaElement && properties.value) element.value = properties.value;
  return element;
}

/**
 * Like `h`, inside a drawing.
 * @param {string} tag @param {Record<string, any>} [properties] @param {...(Child | Child[])} children
 */
export const svg = (tag, properties = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element @param {Record<string, any>} properties @param {(Child | Child[])[]} children
 */
function build(element, properties, children) {
  /** @type {Listeners} */
  const own = {};
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) own[name.slice(2)] = value;
    else if (name === "style") setStyle(element, value);
    else setAttribute(element, name === "key" ? "data-key" : name, value);
  }
  listen(element, own);
  fill(element, ...children);
  return element;
}

/** By the type of their event. @typedef {Record<string, ((event: any) => unknown) | undefined>} Listeners */

/** Kept apart, so that an element which is drawn again can change them. @type {WeakMap<Element, Listeners>} */
const listeners = new WeakMap();
/** @type {(element: Element) => unknown} */
let afterListener = () => {};

/** @param {Element} element */
export const listenersOf = (element) => listeners.get(element) ?? {};

/** Replace the listeners that `h` gave. @param {Element} element @param {Listeners} own */
export function listen(element, own) {
  listeners.set(element, own);
  for (const type of Object.keys(own)) element.addEventListener(type, dispatch);
}

/** @param {typeof afterListener} action */
export function afterListeners(action) {
  afterListener = action;
}

/** @param {Event} event */
function dispatch(event) {
  const element = /** @type {Element} */ (event.currentTarget);
  const listener = listenersOf(element)[event.type];
  if (!listener) return;
  const result = listener.call(element, event);
  afterListener(element);
  if (result instanceof Promise) result.finally(() => afterListener(element));
}

/**
 * `null` removes the attribute, as does `false` outside ARIA.
 * @param {Element} element @param {string} name @param {unknown} value
 */
export function setAttribute(element, name, value) {
  const isAria = name.startsWith("aria-");
  if (value == null || (value === false && !isAria)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !isAria ? "" : String(value));
}

/** @param {HTMLElement | SVGElement} element @param {Record<string, string | number>} style */
export function setStyle(element, style) {
  for (const [name, value] of Object.entries(style)) element.style.setProperty(name, String(value));
}

/**
 * Replace an element's children, on a board. Pages use `render.js`.
 * @param {Element} element @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  const shown = children.flat().filter((child) => child != null && child !== false);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/** The address of a shared picture, such as `coach` or `avatars/cat`. @param {string} name */
export const art = (name) => at(`/static/art/${name}.svg`);

/** A picture that says nothing which the words beside it don't. @param {string} url */
export const picture = (url, className = "") =>
  h("img", { src: url, alt: "", draggable: "false", class: className || null });

/** @param {string} name */
export const icon = (name) => picture(art(`icons/${name}`), "icon");

/**
 * @typedef {object} Look
 * @property {string} label
 * @property {string} [icon] one of `art/icons`
 * @property {string} [picture] an address, instead of an icon
 * @property {string} [kind] classes: `primary`, `danger`, `big`, or `round`, which hides the label
 * @property {Record<string, any>} [with] other properties, as `h` takes them
 */

/** @param {Look} look @returns {[Record<string, any>, ...Child[]]} */
function dressed({ label, icon: iconName, picture: url, kind = "", with: others }) {
  const isRound = kind.includes("round");
  return [
    {
      class: `button ${kind}`,
      "aria-label": isRound ? label : null,
      title: isRound && label,
      ...others,
    },
    iconName && icon(iconName),
    url && picture(url, "icon"),
    !isRound && h("span", {}, label),
  ];
}

/** @param {Look} look @param {(event: MouseEvent) => unknown} onclick */
export function button(look, onclick) {
  const [properties, ...children] = dressed(look);
  return h("button", { ...properties, type: "button", onclick }, children);
}

/** A link that looks like a button. @param {Look} look @param {string} href */
export function link(look, href) {
  const [properties, ...children] = dressed(look);
  return h("a", { ...properties, href }, children);
}

/** Resolves once the sheet applies, or has failed to load. @param {string} href */
export function loadStyles(href) {
  return new Promise((done) => {
    document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
  });
}
