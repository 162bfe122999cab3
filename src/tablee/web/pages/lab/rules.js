// Rule options in words.

import { say } from "/static/kit/language.js";
import { choiceLabel, isSame } from "/static/lib/options.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Options} Options */

/** The rules of `options` that differ from `others`. @param {Game} game @param {Options} options @param {Options} others */
export function differences(game, options, others) {
  /** @param {{id: string}} option */
  const differs = ({ id }) => id in options && !isSame(options[id], others[id]);
  const chosen = game.options
    .filter(differs)
    .map((option) => ({ name: option.label, value: choiceLabel(option, options[option.id]) }));
  const invented = game.pieces.game.inventions.filter(differs).map(({ id, label }) => ({
    name: label,
    value: say(isSame(options[id], game.usual[id]) ? "lab.page.invented" : "lab.page.changed"),
  }));
  return [...chosen, ...invented].map((rule) => say("lab.page.rule", rule)).join(" · ");
}

/** @param {Game} game */
export const usualName = ({ pieces }) =>
  pieces.edition
    ? say("lab.page.edition-rules", { name: pieces.title })
    : say("lab.page.usual-rules");

/**
 * Each chart of a result with its heading, which a lone one has not.
 * @param {Game} game @param {import("./types.js").Result} result
 * @returns {{chart: import("./types.js").Chart, heading: {title: string, detail: string} | null}[]}
 */
export function sheets(game, { panels, own, games }) {
  /** @param {string} id @param {number} count */
  const played = (id, count) => ({ title: say(id), detail: say("lab.page.game-count", { count }) });
  const robots = panels.map(({ options, chart }, index) => {
    if (panels.length === 1) return { chart, heading: own && played("lab.page.robots", games) };
    const detail = differences(game, options, panels[1 - index].options);
    const title = index ? say("lab.page.our-rules") : usualName(game);
    return { chart, heading: { title, detail: detail || say("lab.page.no-change") } };
  });
  if (!own) return robots;
  return [...robots, { chart: own.chart, heading: played("lab.page.own-games", own.games) }];
}
