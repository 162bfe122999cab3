// A tally as rows of pictures, a row for each event.

import { h } from "/static/kit/dom.js";
import { formatNumber, say } from "/static/kit/language.js";
import { redraw } from "/static/kit/render.js";
import { eventPicture, side } from "./sides.js";

/** @typedef {import("./types.js").Tally} Tally */

const MOST_PICTURES = 100;
const UNITS = [1, 2, 5, 10, 20, 50, 100, 1000];
const CARD_HEIGHT = 1.3;

/** @param {Tally} tally @param {string[]} pieces */
export const timesOf = (tally, pieces = Object.keys(tally)) =>
  pieces.reduce((sum, piece) => sum + (tally[piece] ?? 0), 0);

/**
 * The piece that each picture shows, and how much of it: the last may stand for less than a `unit`.
 * @param {Tally} tally @param {import("./types.js").Piece[]} pieces @param {number} unit
 */
function pictures(tally, pieces, unit) {
  const found = [];
  const total = timesOf(
    tally,
    pieces.map(({ id }) => id),
  );
  let passed = 0;
  for (const piece of pieces) {
    passed += tally[piece.id] ?? 0;
    while (found.length * unit < passed) {
      found.push({ piece, part: Math.min(1, total / unit - found.length) });
    }
  }
  return found;
}

/** The room for one row's pictures, which only the page can tell. */
let space = { width: 0, height: 0 };

function measure() {
  const { clientWidth: width = 0, clientHeight: height = 0 } =
    document.querySelector(".lane") ?? {};
  if (width !== space.width || height !== space.height) redraw();
  space = { width, height };
}

addEventListener("resize", measure);

/** Pictures stand in ones, twos, fives or tens, whichever lets them be largest. @param {number} most @param {number} tall */
function fitted(most, tall) {
  const longest = 10 * Math.ceil(Math.max(most, 1) / 10);
  const size = (/** @type {number} */ high) =>
    Math.min(space.width / Math.ceil(longest / high), space.height / tall / high);
  const high = [1, 2, 5, 10].reduce((best, next) => (size(next) > 1.2 * size(best) ? next : best));
  return { "--high": high, "--cell": `${Math.floor(size(high))}px` };
}

/**
 * A question about one side of a die has a row for each side, so that all six can be compared.
 * @param {import("./types.js").Draw} draw @param {import("./types.js").Happening[]} events
 */
function rowsOf({ kind, bag }, events) {
  const rest = bag.filter(({ id }) => !events.some(({ pieces }) => pieces.includes(id)));
  if (kind === "die" && events.length === 1 && events[0].pieces.length === 1)
    return [...bag.filter((piece) => !rest.includes(piece)), ...rest].map((piece) => ({
      label: [side(kind, piece), h("span", {}, say(piece.name))],
      pieces: [piece],
    }));
  return [
    ...events.map((event) => ({
      label: [eventPicture(kind, event), h("span", {}, say(event.sentence))],
      pieces: bag.filter(({ id }) => event.pieces.includes(id)),
    })),
    { label: [h("span", {}, say("lab.chance.rest"))], pieces: rest },
  ];
}

/**
 * @param {import("./types.js").Draw} draw @param {import("./types.js").Happening[]} events
 * @param {Tally} tally @param {Tally} final what it is growing to, which sets the scale
 */
export function pictograph(draw, events, tally, final = tally) {
  const [{ kind, bag }, rows] = [draw, rowsOf(draw, events)];
  const unit = UNITS.find((size) => timesOf(final) <= size * MOST_PICTURES) ?? timesOf(final);
  const most = Math.max(...rows.map(({ pieces }) => pictures(final, pieces, unit).length));
  const lines = rows.map(({ label, pieces }) => {
    const cells = pictures(tally, pieces, unit).map(({ piece, part }) =>
      h("span", { key: piece.id, style: { "--part": part } }, side(kind, piece)),
    );
    const ids = pieces.map(({ id }) => id);
    return h(
      "li",
      {},
      h("span", { class: "label" }, label),
      h("span", { class: "lane" }, h("span", { class: "pile", "aria-hidden": true }, cells)),
      h("strong", { class: "times" }, formatNumber(timesOf(tally, ids))),
    );
  });
  const overlap = bag.some((piece) => rows.filter(({ pieces }) => pieces.includes(piece))[1]);
  requestAnimationFrame(measure);
  return h(
    "div",
    {
      class: `pictograph ${rows.length > 3 ? "by-side" : ""}`,
      style: fitted(most, kind === "card" ? CARD_HEIGHT : 1),
    },
    h("ul", {}, lines),
    h(
      "p",
      { class: "key" },
      h("strong", {}, say("lab.chance.total", { count: timesOf(tally) })),
      overlap && h("small", {}, say("lab.chance.counts-twice")),
      h("span", {}, say("lab.chance.key", { count: unit })),
    ),
  );
}

/** A piece's newest pictures, one in each row that it counts for. @param {string} piece */
export const newestPictures = (piece) =>
  [...document.querySelectorAll(".pile")].flatMap((pile) =>
    [...pile.querySelectorAll(`[data-key="${piece}"]`)].slice(-1),
  );
