// A chart's numbers: as words for a screen reader, and as a table.

import { h } from "/static/kit/dom.js";
import { capitalised, formatNumber, say } from "/static/kit/language.js";
import { sheets, usualName } from "./rules.js";
import { fixed } from "./shapes.js";

/** @typedef {import("./types.js").Chart} Chart */
/** @typedef {import("./types.js").Result} Result */
/** @typedef {{name: string, value?: number, low?: number, high?: number}} Line */

/** @param {Chart} chart @param {Chart} like whose lines to give, so that stages line up @returns {Line[]} */
function lines(chart, like = chart) {
  if (chart.kind === "race") {
    return chart.lanes.map(({ label, estimate }) => ({ name: say(label), ...estimate }));
  }
  const { columns, start, step } = like.kind === "hill" ? like : chart;
  const bands = columns.flatMap((share, index) => {
    const [from, to] = [start + index * step, start + (index + 1) * step - 1];
    const value = Object.entries(chart.by_score)
      .filter(([score]) => from <= Number(score) && Number(score) <= to)
      .reduce((sum, [, part]) => sum + part, 0);
    const name = say(to > from ? "lab.page.scores" : "lab.page.score", { from, to });
    return share ? [{ name, value }] : [];
  });
  return [{ name: capitalised(say("lab.page.average")), ...chart.mean }, ...bands];
}

/** @param {Chart} chart */
export function describe(chart) {
  const figure = (/** @type {number} */ value) =>
    fixed(value, Number(chart.kind === "hill" || chart.has_tenths));
  const told = lines(chart)
    .filter(({ low }) => low !== undefined)
    .map(({ name, value = 0, low = 0, high = 0 }) =>
      say("lab.page.reading", { name, value: figure(value), low: figure(low), high: figure(high) }),
    );
  return told.join(" ") || say("lab.page.empty-chart");
}

/**
 * For each set of rules, its lines after each number of games. People's games have one such column.
 * @param {import("./types.js").Game} game @param {Result[]} results
 */
function series(game, results) {
  const last = results[results.length - 1];
  return sheets(game, last).map(({ chart, heading }, index) => ({
    rules: heading ? say("lab.page.rules-in-detail", heading) : usualName(game),
    columns: last.panels[index]
      ? results.map(({ games, panels }) => ({ games, lines: lines(panels[index].chart, chart) }))
      : [{ games: last.own?.games ?? 0, lines: lines(chart) }],
  }));
}

/** A table for each set of rules, with a column for each result. @param {import("./types.js").Game} game @param {Result[]} results */
export function tables(game, results) {
  return series(game, results).map(({ rules, columns }) => {
    const rows = columns[0].lines.map(({ name }, row) => {
      const cells = columns.map((column) => cell(column.lines[row]));
      return h("tr", {}, h("th", { scope: "row" }, name), cells);
    });
    const heads = [
      say("lab.page.games-played"),
      ...columns.map(({ games }) => formatNumber(games)),
    ];
    const table = h(
      "table",
      {},
      h("caption", {}, rules),
      h(
        "thead",
        {},
        h(
          "tr",
          {},
          heads.map((words) => h("th", { scope: "col" }, words)),
        ),
      ),
      h("tbody", {}, rows),
    );
    return h("div", { class: "numbers", tabindex: 0, role: "region", "aria-label": rules }, table);
  });
}

/** @param {Line} line */
function cell({ value, low, high = 0 }) {
  if (value === undefined) return h("td", {}, h("small", {}, say("lab.page.not-dealt")));
  const span =
    low !== undefined && say("lab.page.span", { low: fixed(low, 1), high: fixed(high, 1) });
  return h("td", {}, fixed(value, 1), " ", span && h("small", {}, span));
}
