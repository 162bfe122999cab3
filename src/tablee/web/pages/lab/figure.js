// A chart on the screen: it fits its box, and glides from one result to the next.

import { h, svg } from "/static/kit/dom.js";
import { draw, kept } from "/static/kit/render.js";
import { describe } from "./numbers.js";
import { shapesOf } from "./shapes.js";

/** @typedef {import("./types.js").Chart} Chart */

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

/**
 * It glides by itself, so it is made once. The result is its view, for each chart to show.
 * @param {Chart} first @param {number} place
 */
export function figure(first, place) {
  const rows = first.kind === "race" && first.lanes.length > 1 ? first.lanes.length : 3;
  const element = h("div", { class: "chart", role: "img", style: { "--rows": rows } });
  /** @type {Chart | null} */
  let goal = null;
  let [shown, frame] = [first, 0];

  function paint() {
    const { clientWidth: width, clientHeight: height } = element;
    if (!width) return;
    const shapes = shapesOf(shown, width, height, place);
    draw(element, () =>
      svg(
        "svg",
        { "aria-hidden": true },
        shapes.map(({ tag, at, words }, key) => svg(tag, { ...at, key }, words)),
      ),
    );
  }

  /** @param {Chart} next */
  function glideTo(next) {
    const [from, began] = [shown, performance.now()];
    const isRescaled = from.kind === "hill" && next.kind === "hill" && from.step !== next.step;
    goal = next;
    element.setAttribute("aria-label", describe(next));
    cancelAnimationFrame(frame);
    function glide() {
      const part = reducedMotion.matches || isRescaled ? 1 : (performance.now() - began) / GLIDE;
      shown = part < 1 ? blend(from, next, 1 - (1 - part) ** 2) : next;
      paint();
      if (part < 1) frame = requestAnimationFrame(glide);
    }
    frame = requestAnimationFrame(glide);
  }

  new ResizeObserver(paint).observe(element);
  return (/** @type {Chart} */ chart) => {
    if (chart !== goal) glideTo(chart);
    return kept(element);
  };
}
