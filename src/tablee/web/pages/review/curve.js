// Each player's chances along the game. The curve is also the slider that moves through it.

import { button, fill, h, setAttribute, setStyle } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { portrait } from "./phrases.js";

/** @typedef {import("./model.js").Game} Game */

const DASHES = ["none", "10 9", "1 8", "16 8 1 8"];
// The share of the plot's height that a face needs.
const FACE_HEIGHT = 0.27;

/** @param {string} tag @param {Record<string, string | number>} attributes @param {Element[]} children */
function svg(tag, attributes, children = []) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  element.append(...children);
  return element;
}

/** @param {number} share */
const percent = (share) => `${share * 100}%`;

/** @param {Game} game @returns {[number, number]} */
function range({ review, scale }) {
  if (!scale.isSolo) return [0, 1];
  const values = review.steps.map(({ chances }) => chances[0]);
  const low = Math.max(0, Math.ceil(Math.min(...values)) - 1);
  return [low, low + 2 * Math.ceil((Math.floor(Math.max(...values)) + 1 - low) / 2)];
}

/** Heights from 0 to 1, moved apart so that no face hides another. @param {number[]} heights */
function spread(heights) {
  const order = heights.map((_, seat) => seat).sort((a, b) => heights[a] - heights[b]);
  const placed = [...heights];
  order.forEach((seat, rank) => {
    const floor = rank ? placed[order[rank - 1]] + FACE_HEIGHT : 0;
    const ceiling = 1 - (order.length - 1 - rank) * FACE_HEIGHT;
    placed[seat] = Math.min(Math.max(heights[seat], floor), ceiling);
  });
  return placed;
}

/** @param {Game} game @param {(step: number) => void} goTo */
export function createCurve(game, goTo) {
  const { review, players, scale } = game;
  const last = review.steps.length - 1;
  const [low, high] = range(game);
  const across = (/** @type {number} */ step) => (last ? step / last : 1);
  const height = (/** @type {number} */ value) => (value - low) / (high - low);
  const title = say(scale.isSolo ? "review.page.expected-score" : "review.page.chances");
  let index = last;

  const lines = players.map(({ colour }, seat) => {
    const points = review.steps.map(
      (step, at) => `${across(at)},${1 - height(step.chances[seat])}`,
    );
    const dashes = DASHES[seat % DASHES.length];
    return svg("g", { class: `line-${colour}` }, [
      svg("polyline", { points: points.join(" "), class: "halo" }),
      svg("polyline", { points: points.join(" "), "stroke-dasharray": dashes }),
    ]);
  });
  const rules = [0, 0.5, 1].map((share) =>
    h("span", { class: "curve-rule", style: { bottom: percent(share) } }, [
      h("span", {}, scale.brief(low + share * (high - low))),
    ]),
  );
  let free = "0%";
  const flags = review.turning_points.map(({ step }, rank) => {
    const left = `max(${percent(across(step))}, ${free})`;
    free = `${left} + 1.6em`;
    return h("span", { class: "flag", style: { left } }, rank + 1);
  });
  const dots = players.map(({ token }) => h("img", { class: "curve-dot", src: token, alt: "" }));
  const cursor = h("span", { class: "curve-cursor" }, dots);
  const riders = players.map(() => h("span", { class: "curve-rider" }));
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    "aria-label": title,
    oninput: () => goTo(slider.valueAsNumber),
  });
  const drawing = h(
    "div",
    { class: "curve-drawing", "aria-hidden": true },
    rules,
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, lines),
    cursor,
    flags,
    h("span", { class: "curve-riders" }, riders),
  );
  const point = (/** @type {PointerEvent} */ event) => {
    const { left, width } = drawing.getBoundingClientRect();
    const step = Math.max(0, Math.min(Math.round(((event.clientX - left) / width) * last), last));
    if (event.buttons && step !== index) goTo(step);
  };
  const plot = h(
    "div",
    { class: "curve-plot", onpointerdown: point, onpointermove: point },
    slider,
    drawing,
  );
  const back = button({ label: say("review.page.back"), icon: "back", kind: "round" }, () =>
    goTo(index - 1),
  );
  const next = button({ label: say("review.page.next"), icon: "next", kind: "round primary" }, () =>
    goTo(index + 1),
  );
  const kind = h(
    "span",
    { class: "badge" },
    say(review.exact ? "review.page.exact" : "review.page.estimated"),
  );
  const place = h("span", { class: "curve-place" });
  const element = h(
    "section",
    { class: "panel curve" },
    h("div", { class: "curve-title" }, h("h2", {}, title), kind),
    h("div", { class: "curve-steps" }, back, place, next),
    plot,
  );

  /** @param {number} step */
  function show(step) {
    index = step;
    const { chances } = review.steps[step];
    const heights = spread(chances.map(height));
    setStyle(cursor, { left: percent(across(step)) });
    players.forEach((player, seat) => {
      setStyle(dots[seat], { bottom: percent(height(chances[seat])) });
      setStyle(riders[seat], { bottom: percent(heights[seat]) });
      fill(riders[seat], portrait(player), scale.brief(chances[seat]));
    });
    const where = say("review.page.step", { step: step + 1, steps: last + 1 });
    const values = players.map(({ name }, seat) => `${name} ${scale.brief(chances[seat])}`);
    slider.value = String(step);
    slider.setAttribute("aria-valuetext", [where, ...values].join(", "));
    place.textContent = `${step + 1}\u00a0/\u00a0${last + 1}`;
    // `disabled` would take the focus away from someone stepping with the keyboard.
    setAttribute(back, "aria-disabled", step === 0);
    setAttribute(next, "aria-disabled", step === last);
  }

  return { element, show };
}
