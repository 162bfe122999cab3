// A tally as rows of pictures, a row for each event.

import { h, refill, setStyle } from "/static/kit/dom.js";
import { formatNumber, say } from "/static/kit/language.js";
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

/** @param {import("./types.js").Draw} draw @param {import("./types.js").Happening[]} events */
export function pictograph({ kind, bag }, events) {
  const rest = bag.filter(({ id }) => !events.some(({ pieces }) => pieces.includes(id)));
  const rows = [
    ...events.map((event) => ({
      label: [eventPicture(kind, event), h("span", {}, say(event.sentence))],
      pieces: bag.filter(({ id }) => event.pieces.includes(id)),
    })),
    { label: [h("span", {}, say("lab.chance.rest"))], pieces: rest },
  ].map((row) => ({
    ...row,
    pile: h("span", { class: "pile", "aria-hidden": true }),
    count: h("strong", { class: "times" }),
  }));
  const overlap = bag.some(
    ({ id }) => events.filter(({ pieces }) => pieces.includes(id)).length > 1,
  );
  const key = h("p", { class: "key" });
  const lines = rows.map(({ label, pile, count }) =>
    h("li", {}, h("span", { class: "label" }, label), h("span", { class: "shelf" }, pile), count),
  );
  const element = h("div", { class: "pictograph" }, h("ul", {}, lines), key);
  let longest = 0;

  // Pictures stand in ones, twos, fives or tens, whichever lets them be largest.
  function fit() {
    const shelf = /** @type {HTMLElement} */ (rows[0].pile.parentElement);
    const height = shelf.clientHeight / (kind === "card" ? CARD_HEIGHT : 1);
    const size = (/** @type {number} */ high) =>
      Math.min(shelf.clientWidth / Math.ceil(longest / high), height / high);
    const high = [1, 2, 5, 10].reduce((best, next) =>
      size(next) > 1.2 * size(best) ? next : best,
    );
    setStyle(element, { "--high": high, "--cell": `${Math.floor(size(high))}px` });
  }

  /** @param {Tally} tally @param {Tally} final what it is growing to, which sets the scale */
  function show(tally, final = tally) {
    const unit = UNITS.find((size) => timesOf(final) <= size * MOST_PICTURES) ?? timesOf(final);
    const most = Math.max(1, ...rows.map(({ pieces }) => pictures(final, pieces, unit).length));
    longest = 10 * Math.ceil(most / 10);
    for (const { pieces, pile, count } of rows) {
      const cells = pictures(tally, pieces, unit).map(({ piece, part }) =>
        h("span", { style: { "--part": part } }, side(kind, piece)),
      );
      refill(pile, cells);
      count.textContent = formatNumber(
        timesOf(
          tally,
          pieces.map(({ id }) => id),
        ),
      );
    }
    refill(
      key,
      h("strong", {}, say("lab.chance.total", { count: timesOf(tally) })),
      overlap && h("small", {}, say("lab.chance.counts-twice")),
      h("span", {}, say("lab.chance.key", { count: unit })),
    );
    fit();
  }

  /** Its newest pictures, one in each row that it counts for. @param {string} piece @param {Tally} tally */
  function newest(piece, tally) {
    return rows.flatMap(({ pieces, pile }) => {
      const upTo = pieces.slice(0, pieces.findIndex(({ id }) => id === piece) + 1);
      return (
        pile.children[
          timesOf(
            tally,
            upTo.map(({ id }) => id),
          ) - 1
        ] ?? []
      );
    });
  }

  new ResizeObserver(fit).observe(element);
  return { element, show, newest };
}
