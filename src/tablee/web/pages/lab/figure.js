// A chart on the screen: it fits its box, and glides from one result to the next.

import { h, setAttribute } from "/static/kit/dom.js";
import { describe } from "./numbers.js";
import { shapesOf } from "./shapes.js";

/** @typedef {import("./types.js").Chart} Chart */

const SVG = "http://www.w3.org/2000/svg";
const GLIDE = 300;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * `to`, with each number part of the way from its place in `from`, or from zero.
 * @param {any} from @param {any} to @param {number} part @returns {any}
 */
function blend(from, to, part) {
  if (typeof to === "number") return to + (1 - part) * ((from ?? 0) - to);
  if (Array.isArray(to)) return to.map((item, index) => blend(from?.[index], item, part));
  if (!to || typeof to !== "object") return to;
  return Object.fromEntries(Object.keys(to).map((key) => [key, blend(from?.[key], to[key], part)]));
}

/** Elements are kept and changed, so that pictures don't blink. @param {SVGElement} svg @param {import("./shapes.js").Shape[]} shapes */
function draw(svg, shapes) {
  shapes.forEach(({ tag, at, words }, index) => {
    let element = svg.children[index];
    if (element?.tagName !== tag) {
      const fresh = document.createElementNS(SVG, tag);
      if (element) element.replaceWith(fresh);
      else svg.append(fresh);
      element = fresh;
    }
    for (const name of new Set([...element.getAttributeNames(), ...Object.keys(at)])) {
      if (element.getAttribute(name) !== String(at[name])) setAttribute(element, name, at[name]);
    }
    if (words !== undefined) element.textContent = words;
  });
  while (svg.children.length > shapes.length) svg.lastElementChild?.remove();
}

/** @param {Chart} chart @param {number} place */
export function figure(chart, place) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("aria-hidden", "true");
  const rows = chart.kind === "race" && chart.lanes.length > 1 ? chart.lanes.length : 3;
  const element = h("div", { class: "chart", role: "img", style: { "--rows": rows } }, svg);
  let [shown, frame] = [chart, 0];

  function redraw() {
    if (element.clientWidth)
      draw(svg, shapesOf(shown, element.clientWidth, element.clientHeight, place));
  }

  /** @param {Chart} next */
  function show(next) {
    const [from, began] = [shown, performance.now()];
    const isRescaled = from.kind === "hill" && next.kind === "hill" && from.step !== next.step;
    element.setAttribute("aria-label", describe(next));
    cancelAnimationFrame(frame);
    function glide() {
      const part = reducedMotion.matches || isRescaled ? 1 : (performance.now() - began) / GLIDE;
      shown = part < 1 ? blend(from, next, 1 - (1 - part) ** 2) : next;
      redraw();
      if (part < 1) frame = requestAnimationFrame(glide);
    }
    glide();
  }

  new ResizeObserver(redraw).observe(element);
  return { element, show };
}
