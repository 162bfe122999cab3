// Dice, cards and events, in pictures. Each takes its size from `--side`.

import { h, icon, picture } from "/static/kit/dom.js";

/** @typedef {import("./types.js").Kind} Kind */

/** @param {Kind} kind @param {import("./types.js").Side} shown */
export const side = (kind, { picture: url, number, colour }) =>
  h(
    "span",
    { class: `side side-${kind}`, style: colour ? { "--hue": colour } : {} },
    number && h("b", {}, number),
    url && picture(url),
  );

/** @param {Kind} kind @param {import("./types.js").Happening} event */
export const eventPicture = (kind, { sides, is_crossed_out }) =>
  h(
    "span",
    { class: "event", "aria-hidden": true, "data-sides": sides.length },
    sides.map((shown) => side(kind, shown)),
    is_crossed_out && icon("cross"),
  );

/** Every side of the die, or every card of the deck. @param {import("./types.js").Draw} draw */
export const everyPiece = ({ bag }) =>
  bag.flatMap((piece) => Array.from({ length: piece.copies }, () => piece));

/** @template T @param {T[]} items */
export const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
