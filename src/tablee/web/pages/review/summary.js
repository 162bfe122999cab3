// The game summed up: its turning points, and how much was luck and how much was choice.

import { h } from "/static/kit/dom.js";
import { formatPercent, say } from "/static/kit/language.js";
import { aboutMove, pictured, portrait } from "./phrases.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {import("./model.js").Balance} Balance */

/** @param {Game} game @param {(step: number) => void} goTo */
export function turningPoints(game, goTo) {
  const { review, players, scale } = game;
  const cards = review.turning_points.map(({ step, kind, seat, change }, rank) => {
    const { story, choice } = review.steps[step];
    const lucky = change > 0 ? "review.page.good-luck" : "review.page.bad-luck";
    // Only the deal has more than a couple of things to tell.
    /** @type {import("/static/kit/speaker.js").Message[]} */
    let lines = step === 0 ? [{ id: "review.page.dealt" }] : story;
    if (choice && kind !== "luck") lines = [aboutMove("review.page.chose", choice, choice.move)];
    if (kind === "hidden") lines.push({ id: "review.page.unseen" });
    const card = h(
      "button",
      { type: "button", class: "button moment", onclick: () => goTo(step) },
      h("span", { class: "flag" }, rank + 1),
      h("strong", {}, say(kind === "choice" ? "review.page.to-rethink" : lucky)),
      lines.map((line) => h("span", {}, pictured(game, line))),
      h(
        "span",
        { class: "moment-change" },
        portrait(players[seat]),
        h("span", {}, players[seat].name),
        h("strong", {}, scale.signed(change)),
      ),
    );
    return h("li", {}, card);
  });
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, say("review.page.turning-points")),
    cards.length ? h("ol", { class: "moments" }, cards) : h("p", {}, say("review.page.calm")),
  );
}

/** @param {Game} game */
export function luckAndChoice(game) {
  const { review, scale } = game;
  const parts = review.balances.flatMap((b) => [b.luck, b.own_choices, b.others_choices]);
  const widest = Math.max(scale.notable, ...parts.map(Math.abs));
  const cards = review.balances.map((balance, seat) => balanceCard(game, seat, balance, widest));
  return h(
    "section",
    { class: "stack" },
    h("h2", {}, say("review.page.luck-or-choice")),
    weighing(game),
    h("div", { class: "balances" }, cards),
    h(
      "p",
      { class: "aside" },
      h(
        "span",
        { class: "pill" },
        say(review.exact ? "review.page.exact" : "review.page.estimated"),
      ),
      ` ${say(review.exact ? "review.page.exact-means" : "review.page.estimated-means")} ${say("review.page.method")}`,
    ),
  );
}

/** What luck and choices did in the end, once those that cancel out have. @param {Game} game */
function weighing({ review: { balances }, scale }) {
  const total = (/** @type {(balance: Balance) => number} */ part) =>
    balances.reduce((sum, balance) => sum + Math.abs(part(balance)), 0);
  const luck = total((balance) => balance.luck);
  const choices = total((balance) => balance.own_choices + balance.others_choices);
  if (!scale.round(luck + choices)) return null;
  const share = Math.round((100 * luck) / (luck + choices)) / 100;
  const sentence =
    share > 0.6
      ? "review.page.mostly-luck"
      : share < 0.4
        ? "review.page.mostly-choice"
        : "review.page.both";
  return h(
    "div",
    { class: "panel weighing" },
    h("p", {}, say(sentence)),
    h("span", {}, `${say("review.page.luck")} `, h("strong", {}, formatPercent(share))),
    h("span", { class: "weighing-bar" }, h("i", { style: { width: `${share * 100}%` } })),
    h("span", {}, `${say("review.page.choices")} `, h("strong", {}, formatPercent(1 - share))),
  );
}

/** @param {Game} game @param {number} seat @param {Balance} balance @param {number} widest */
function balanceCard({ players, scale }, seat, balance, widest) {
  const [start, own, others, end] = [
    balance.start,
    balance.own_choices,
    balance.others_choices,
    balance.end,
  ].map((value) => scale.round(value));
  /** @param {string} label @param {string} figure @param {Node} [bar] */
  const row = (label, figure, bar) =>
    h(
      "tr",
      { class: bar ? null : "total" },
      h("th", { scope: "row" }, say(label)),
      h("td", { class: "gauge" }, bar),
      h("td", {}, figure),
    );
  /** @param {string} label @param {number} change @param {string} kind */
  const part = (label, change, kind) => {
    const width = (50 * Math.abs(change)) / widest;
    const style = { width: `${width}%`, left: `${change < 0 ? 50 - width : 50}%` };
    return row(label, scale.signed(change), h("i", { class: kind, style }));
  };
  const tally = { good: balance.good_choices, all: balance.choices };
  return h(
    "div",
    { class: "panel balance" },
    h("h3", {}, portrait(players[seat]), h("span", {}, players[seat].name)),
    h(
      "table",
      {},
      h("caption", {}, say(scale.isSolo ? "review.page.expected-score" : "review.page.chances")),
      h(
        "tbody",
        {},
        row("review.page.at-start", scale.format(start)),
        // Luck takes the rounding, so that the figures add up as they are written.
        part("review.page.luck", end - start - own - others, "by-luck"),
        part("review.page.own-choices", own, "by-choice"),
        !scale.isSolo && part("review.page.others-choices", others, "by-choice"),
        row("review.page.at-end", scale.format(end)),
      ),
    ),
    balance.choices > 0 && h("p", { class: "aside" }, say("review.page.tally", tally)),
  );
}
