// Each player's chances along the game. The curve is also the slider that moves through it.

import { button, h, svg } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { portrait } from "./phrases.js";

/** @typedef {import("./model.js").Game} Game */

const DASHES = ["none", "10 9", "1 8", "16 8 1 8"];
// The share of the plot's height that a face needs.
const FACE_HEIGHT = 0.27;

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

/** @param {Game} game @param {number} index */
function drawing(game, index) {
  const { review, players, scale } = game;
  const [low, high] = range(game);
  const last = review.steps.length - 1;
  const across = (/** @type {number} */ step) => (last ? step / last : 1);
  const height = (/** @type {number} */ value) => (value - low) / (high - low);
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
  const { chances } = review.steps[index];
  const dots = players.map(({ token }, seat) => {
    const style = { bottom: percent(height(chances[seat])) };
    return h("img", { class: "curve-dot", src: token, alt: "", style });
  });
  const riders = spread(chances.map(height)).map((share, seat) =>
    h("span", { class: "curve-rider", style: { bottom: percent(share) } }, [
      portrait(players[seat]),
      scale.brief(chances[seat]),
    ]),
  );
  return h(
    "div",
    { class: "curve-drawing", "aria-hidden": true },
    rules,
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, lines),
    h("span", { class: "curve-cursor", style: { left: percent(across(index)) } }, dots),
    flags,
    h("span", { class: "curve-riders" }, riders),
  );
}

/** @param {Game} game @param {number} index the step on show @param {(step: number) => void} goTo */
export function curve(game, index, goTo) {
  const { review, players, scale } = game;
  const last = review.steps.length - 1;
  const title = say(scale.isSolo ? "review.page.expected-score" : "review.page.chances");
  const where = say("review.page.step", { step: index + 1, steps: last + 1 });
  const values = review.steps[index].chances.map(
    (chance, seat) => `${players[seat].name} ${scale.brief(chance)}`,
  );
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: index,
    "aria-label": title,
    "aria-valuetext": [where, ...values].join(", "),
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => goTo(target.valueAsNumber),
  });
  /** @param {PointerEvent & {currentTarget: {lastElementChild: Element}}} event */
  const point = ({ currentTarget, clientX, buttons }) => {
    const { left, width } = currentTarget.lastElementChild.getBoundingClientRect();
    if (buttons) goTo(Math.round(((clientX - left) / width) * last));
  };
  // `disabled` would take the focus away from someone stepping with the keyboard.
  const arrow = (/** @type {import("/static/kit/dom.js").Look} */ look, step = 0) =>
    button({ ...look, with: { "aria-disabled": step < 0 || step > last } }, () => goTo(step));
  const kind = say(review.exact ? "review.page.exact" : "review.page.estimated");
  return h(
    "section",
    { class: "panel curve" },
    h("div", { class: "curve-title" }, h("h2", {}, title), h("span", { class: "pill" }, kind)),
    h(
      "div",
      { class: "curve-steps" },
      arrow({ label: say("review.page.back"), icon: "back", kind: "round" }, index - 1),
      h("span", { class: "curve-place" }, `${index + 1}\u00a0/\u00a0${last + 1}`),
      arrow({ label: say("review.page.next"), icon: "next", kind: "round primary" }, index + 1),
    ),
    h(
      "div",
      { class: "curve-plot", onpointerdown: point, onpointermove: point },
      slider,
      drawing(game, index),
    ),
  );
}
