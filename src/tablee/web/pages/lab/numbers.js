// A chart's numbers: as words for a screen reader, as a table, and as a spreadsheet.

import { h } from "/static/kit/dom.js";
import { formatNumber, say } from "/static/kit/language.js";
import { panelHeadings } from "./rules.js";
import { fixed, rounded } from "./shapes.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Chart} Chart */
/** @typedef {import("./types.js").Result} Result */
/** @typedef {{name: string, value: number, low?: number, high?: number}} Line */

/** @param {Chart} chart @returns {Line[]} */
function lines(chart) {
  if (chart.kind === "race") {
    return chart.lanes.flatMap(({ label, estimate }) =>
      estimate ? [{ name: say(label), ...estimate }] : [],
    );
  }
  const columns = chart.columns.map((value, index) => {
    const from = chart.start + index * chart.step;
    const to = from + chart.step - 1;
    return { name: say(to > from ? WORDS.scores : WORDS.score, { from, to }), value };
  });
  const mean = chart.mean ? [{ name: say(WORDS.meanScore), ...chart.mean }] : [];
  return [...mean, ...columns.filter(({ value }) => value)];
}

/** @param {Chart} chart */
export function describe(chart) {
  const figure = chart.kind === "race" ? rounded : (/** @type {number} */ n) => fixed(n, 1);
  const told = lines(chart)
    .filter(({ low }) => low !== undefined)
    .map(({ name, value, low = 0, high = 0 }) =>
      say(WORDS.reading, { name, value: figure(value), low: figure(low), high: figure(high) }),
    );
  return told.join(" ") || say(WORDS.emptyChart);
}

/** @param {import("./types.js").Game} game @param {Result} result */
function ruleSets(game, result) {
  return panelHeadings(game, result).map((heading, index) => ({
    rules: heading ? `${heading.title} (${heading.detail})` : say(WORDS.usualRules),
    lines: lines(result.panels[index].chart),
  }));
}

/** A table for each set of rules, with a column for each result. @param {import("./types.js").Game} game @param {Result[]} results */
export function tables(game, results) {
  const columns = results.map((result) => ruleSets(game, result));
  return columns[columns.length - 1].map(({ rules, lines: last }, index) => {
    const rows = last.map(({ name }) => {
      const cells = columns.map((sets) => cell(sets[index].lines.find((at) => at.name === name)));
      return h("tr", {}, h("th", { scope: "row" }, name), cells);
    });
    const heads = results.map(({ games }) => h("th", { scope: "col" }, formatNumber(games)));
    const table = h(
      "table",
      {},
      h("caption", {}, rules),
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, say(WORDS.gamesPlayed)), heads)),
      h("tbody", {}, rows),
    );
    return h("div", { class: "numbers", tabindex: 0, role: "region", "aria-label": rules }, table);
  });
}

/** @param {Line} [line] */
function cell(line) {
  if (!line) return h("td", {}, "–");
  const { value, low, high = 0 } = line;
  const span = low !== undefined && say(WORDS.span, { low: fixed(low, 1), high: fixed(high, 1) });
  return h("td", {}, fixed(value, 1), " ", span && h("small", {}, span));
}

/** French spreadsheets expect semicolons and decimal commas. @param {import("./types.js").Game} game @param {Result[]} results */
export function spreadsheet(game, results) {
  const { rules, gamesPlayed, measure, value, low, high } = WORDS;
  const rows = results.flatMap((result) =>
    ruleSets(game, result).flatMap((set) =>
      set.lines.map((line) => [
        set.rules,
        result.games,
        line.name,
        line.value,
        line.low,
        line.high,
      ]),
    ),
  );
  /** @param {string | number | undefined} item */
  const written = (item = "") =>
    typeof item === "number"
      ? formatNumber(item, { useGrouping: false, maximumFractionDigits: 4 })
      : `"${item.replaceAll('"', '""')}"`;
  const head = [rules, gamesPlayed, measure, value, low, high].map((words) => say(words));
  const separator = say("language.decimal") === "," ? ";" : ",";
  const body = [head, ...rows].map((row) => `${row.map(written).join(separator)}\r\n`);
  return new Blob(["\ufeff", ...body], { type: "text/csv" });
}
