// A chart as a list of SVG shapes, in pixels. The screen and the saved picture both draw it.

import { art } from "/static/kit/dom.js";
import { formatNumber, say } from "/static/kit/language.js";

/** @typedef {import("./types.js").Estimate} Estimate */
/** @typedef {{tag: "rect" | "line" | "text" | "image", at: Record<string, any>, words?: string}} Shape */

export const INK = "#3b2a35";
const SOFT_INK = "#65505c";
const SAND = "#f3e2bf";
const TRACK = "#fff6e3";
const NIGHT = "#4a3f86";
const COLOURS = ["#e2543e", "#3b8fd9", "#55a845", "#f2b92c"];

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {Shape["at"]} look @returns {Shape} */
export const box = (x, y, width, height, look) => ({
  tag: "rect",
  at: { x, y, width: Math.max(0, width), height: Math.max(0, height), ...look },
});

/** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @param {Shape["at"]} look @returns {Shape} */
const line = (x1, y1, x2, y2, look) => ({ tag: "line", at: { x1, y1, x2, y2, ...look } });

/** `y` is the baseline. @param {string} words @param {number} x @param {number} y @param {number} size @returns {Shape} */
export const text = (words, x, y, size, anchor = "middle", fill = INK) => ({
  tag: "text",
  at: { x, y, "font-size": size, "font-weight": 600, "text-anchor": anchor, fill },
  words,
});

/** @param {string} href @param {number} x @param {number} y @param {number} size @returns {Shape} */
export const image = (href, x, y, size) => ({
  tag: "image",
  at: { href, x, y, width: size, height: size },
});

export const OUTLINE = { stroke: INK, "stroke-width": 3 };
const DASHES = { ...OUTLINE, "stroke-dasharray": "7 6" };
const DOUBT = { fill: "#b7a6f3", "fill-opacity": 0.5, stroke: NIGHT, "stroke-width": 2, rx: 6 };

/** @param {number} least @param {number} value @param {number} most */
const within = (least, value, most) => Math.max(least, Math.min(value, most));

/** @param {number} value @param {number} digits */
export const fixed = (value, digits) =>
  formatNumber(value, { minimumFractionDigits: digits, maximumFractionDigits: digits });

/**
 * @param {import("./types.js").Chart} chart @param {number} width @param {number} height
 * @param {number} place which set of rules, for its colour
 */
export function shapesOf(chart, width, height, place) {
  if (chart.kind === "race" && !chart.lanes.length) return [];
  const small = within(13, Math.min(width / 34, height / 19), 26);
  const plot = height - 1.9 * small;
  const mark = chart.kind === "race" ? chart.mark?.label : "lab.page.average";
  return [
    ...legend(mark && say(mark), width, height, small),
    ...(chart.kind === "race"
      ? (chart.lanes.length > 1 ? race : hundred)(chart, width, plot, small)
      : hill(chart, width, plot, small, COLOURS[[1, 3, 2][place]])),
  ];
}

/** @param {string | undefined} mark @param {number} width @param {number} height @param {number} size */
function legend(mark, width, height, size) {
  const [doubt, y] = [say("lab.page.doubt"), height - 0.4 * size];
  // Near enough to the words' widths to centre them.
  const [first, second] = [2.4 + 0.56 * doubt.length, mark ? 1 + 0.52 * mark.length : 0];
  const left = (width - (first + second) * size) / 2;
  const right = left + first * size;
  return [
    box(left, y - 0.9 * size, 1.4 * size, 1.1 * size, DOUBT),
    text(doubt, left + 1.8 * size, y, size, "start", SOFT_INK),
    ...(mark
      ? [
          line(right + 0.3 * size, y - size, right + 0.3 * size, y + 0.3 * size, DASHES),
          text(mark, right + 0.8 * size, y, size, "start", SOFT_INK),
        ]
      : []),
  ];
}

/** @param {import("./types.js").Race} chart @param {number} width @param {number} height @param {number} small */
function race({ lanes, mark, has_tenths }, width, height, small) {
  const pitch = Math.min((height - 1.3 * small) / lanes.length, width / 3);
  const top = (height - 1.3 * small - pitch * lanes.length) / 2;
  const face = Math.min(0.94 * pitch, 0.17 * width);
  const big = Math.min(0.6 * pitch, 0.09 * width);
  const name = within(13, Math.min(0.27 * pitch, width / 24), 36);
  const unit = within(11, 0.34 * big, small);
  const thick = Math.min(pitch - 1.5 * name - 12, 0.5 * pitch);
  const [left, right] = [face + 0.6 * small, width - 1.75 * big - 0.7 * small];
  const x = (/** @type {number} */ share) => left + (share / 100) * (right - left);
  const bottom = (/** @type {number} */ index) =>
    top + index * pitch + (pitch + 1.25 * name + thick) / 2 - 2;
  const note = Math.min(name, small);
  const hasRoom = lanes.every(
    ({ label, count }) =>
      0.54 * (say(label).length * name + (count ? say(count).length : 0) * note) < right - left,
  );
  const tens = Array.from({ length: 11 }, (_, index) => 10 * index);
  const shapes = lanes.flatMap(({ label, picture, count, estimate }, index) => {
    const y = bottom(index) - thick;
    const { value, low, high } = estimate ?? { value: 0, low: 0, high: 0 };
    const [rx, length, spill] = [Math.min(12, thick / 4), x(value) - left, 0.1 * thick + 3];
    const figure = estimate ? fixed(value, Number(has_tenths)) : "?";
    const doubt = /** @type {const} */ ([x(low), y - spill, x(high) - x(low), thick + 2 * spill]);
    const [middle, centre] = [y + thick / 2, width - 0.875 * big];
    return [
      text(
        hasRoom && count ? say(count) : "",
        right,
        y - 0.3 * name - spill,
        note,
        "end",
        SOFT_INK,
      ),
      image(picture, 0, top + index * pitch + (pitch - face) / 2, face),
      text(say(label), left, y - 0.3 * name - spill, name, "start"),
      box(left, y, right - left, thick, { fill: TRACK, stroke: SAND, "stroke-width": 3, rx }),
      ...tens
        .slice(1, -1)
        .map((ten) => line(x(ten), y, x(ten), y + thick, { stroke: SAND, "stroke-width": 2 })),
      box(...doubt, DOUBT),
      box(left, y, length, thick, { fill: COLOURS[index % COLOURS.length], rx, ...OUTLINE }),
      box(left + rx, y + 0.18 * thick, length - 2 * rx, 0.14 * thick, {
        fill: "#ffffff",
        "fill-opacity": 0.4,
        rx: 0.07 * thick,
      }),
      box(...doubt, { ...DOUBT, "fill-opacity": 0.15 }),
      ...(mark ? [line(x(mark.value), y - spill, x(mark.value), y + thick + spill, DASHES)] : []),
      text(figure, centre, middle + (has_tenths ? 0 : 0.1 * big), has_tenths ? 0.72 * big : big),
      text(
        say("lab.page.out-of100"),
        centre,
        middle + 0.1 * big + 1.05 * unit,
        unit,
        "middle",
        SOFT_INK,
      ),
    ];
  });
  const ticks = right - left > 24 * small ? tens : [0, 50, 100];
  const axis = bottom(lanes.length - 1) + 0.1 * thick + 1.25 * small;
  return [
    ...shapes,
    ...ticks.map((ten) => text(String(ten), x(ten), axis, small, "middle", SOFT_INK)),
  ];
}

/** A lone share, as so many stars in a hundred squares. @param {import("./types.js").Race} chart @param {number} width @param {number} height @param {number} small */
function hundred({ lanes: [{ label, picture, estimate }], has_tenths }, width, height, small) {
  const { value, low, high } = estimate ?? { value: 0, low: 0, high: 0 };
  const head = Math.min(0.28 * height, 0.17 * width);
  const across = width > 1.9 * (height - head) ? 20 : 10;
  const cell = Math.min(width / across, (height - head - 0.3 * small) / (100 / across));
  const left = (width - across * cell) / 2;
  const top = (height + head - (100 / across) * cell) / 2;
  const cells = Array.from({ length: 100 }, (_, index) => ({
    x: left + (index % across) * cell,
    y: top + Math.floor(index / across) * cell,
    isInDoubt: low < index + 0.5 && index + 0.5 < high,
  }));
  const plain = { fill: TRACK, stroke: SAND, "stroke-width": 2, rx: 6 };
  const [name, right] = [say(label), left + across * cell];
  const room = right - left - 3 * head;
  const size = within(11, room / (0.55 * name.length), 0.38 * head);
  const figure = estimate ? fixed(value, Number(has_tenths)) : "?";
  return [
    image(picture, left, top - head - 2, head),
    text(name, left + 1.15 * head, top - 0.36 * head, size, "start"),
    text(figure, right, top - 0.22 * head, 0.8 * head, "end"),
    ...cells.map(({ x, y, isInDoubt }) =>
      box(x + 2, y + 2, cell - 4, cell - 4, isInDoubt ? DOUBT : plain),
    ),
    ...cells
      .slice(0, Math.round(value))
      .map(({ x, y }) => image(art("star"), x + 2, y + 2, cell - 4)),
  ];
}

/** Round numbers from 0 to `most`, no more than `count` of them. @param {number} most @param {number} count */
function marks(most, count) {
  const step = [1, 2, 5, 10, 20, 50, 100].find((size) => most / size < count) ?? most;
  return Array.from({ length: Math.floor(most / step) + 1 }, (_, index) => index * step);
}

/** @param {import("./types.js").Hill} chart @param {number} width @param {number} height @param {number} small @param {string} colour */
function hill({ start, step, top, columns, mean }, width, height, small, colour) {
  const big = 1.8 * small;
  const [left, right, roof, floor] = [2 * small, width - small, 1.7 * big, height - 1.4 * small];
  const pitch = (right - left) / columns.length;
  // A whole score sits in the middle of its share of a column.
  const x = (/** @type {number} */ score) =>
    within(left, left + ((score - start + 0.5) / step) * pitch, right);
  const y = (/** @type {number} */ share) => floor - (share / top) * (floor - roof);
  const edge = { ...OUTLINE, "stroke-width": pitch > 14 ? 2.5 : 1.5, rx: Math.min(5, pitch / 5) };
  const flag = within(left + 1.2 * big, mean ? x(mean.value) : width / 2, right - 1.2 * big);
  return [
    ...marks(top, 5).flatMap((share) => [
      line(left, y(share), right, y(share), { stroke: SAND, "stroke-width": 2 }),
      text(String(share), left - 0.4 * small, y(share) + 0.35 * small, small, "end", SOFT_INK),
    ]),
    ...marks(columns.length * step - 1, (right - left) / (3 * small)).map((past) =>
      text(String(start + past), x(start + past), height - 0.2 * small, small, "middle", SOFT_INK),
    ),
    ...(mean
      ? [box(x(mean.low), 1.4 * big, x(mean.high) - x(mean.low), floor - 1.4 * big, DOUBT)]
      : []),
    ...columns.map((share, index) =>
      box(left + index * pitch + 1, y(share), pitch - 2, floor - y(share), {
        fill: colour,
        ...edge,
      }),
    ),
    line(left, floor, right, floor, OUTLINE),
    ...(mean ? [line(x(mean.value), 1.3 * big, x(mean.value), floor, DASHES)] : []),
    box(flag - 1.4 * big, 2, 2.8 * big, 1.25 * big, { fill: TRACK, rx: 0.4 * big, ...OUTLINE }),
    text(mean ? fixed(mean.value, 1) : "?", flag, 2 + 0.98 * big, big),
  ];
}
