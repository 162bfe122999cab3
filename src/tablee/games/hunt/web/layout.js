// Where everything lies on the hunt's table, for any size of screen.

import { box, centred, clamp, grid } from "/static/kit/layout.js";

/** @typedef {import("/static/kit/layout.js").Box} Box */
/** @typedef {ReturnType<typeof layOut>} Layout */

export const CARD_RATIO = 1.4;

/**
 * Each plan is in card widths: its size, then the top left corner of each thing.
 * `hand` is its corner and its cards to a row, of six in all. The ring's third number is its diameter.
 */
const PLANS = {
  seated: [
    {
      size: [8.1, 3.45],
      ring: [0.1, 0.1, 1.5],
      deck: [2.2, 0.15],
      pile: [4.05, 0.15],
      discards: [6.5, 0.15],
      hunter: [0.05, 2],
      hand: [1.4, 2, 6],
    },
    {
      size: [6.75, 5.5],
      ring: [1, 0.05, 1.7],
      deck: [0.5, 2.1],
      pile: [2.85, 2.1],
      discards: [5.25, 2.1],
      hunter: [4.3, 0.2],
      hand: [0.05, 4.05, 6],
    },
    {
      size: [3.95, 6.5],
      ring: [0.3, 0, 1.45],
      deck: [0.05, 1.7],
      pile: [1.5, 1.7],
      discards: [2.95, 1.7],
      hunter: [2.55, 0.05],
      hand: [0.32, 3.5, 3],
    },
  ],
  watching: [
    {
      size: [6.9, 2.3],
      ring: [0.2, 0.4, 1.5],
      deck: [2.15, 0.45],
      pile: [3.85, 0.45],
      discards: [5.6, 0.45],
      hunter: [0, 0],
      hand: [0, 2.6, 6],
    },
    {
      size: [4.3, 4],
      ring: [1.3, 0.1, 1.7],
      deck: [0.2, 2.2],
      pile: [1.7, 2.2],
      discards: [3.15, 2.2],
      hunter: [0, 0],
      hand: [0, 4.4, 3],
    },
  ],
};

/**
 * @param {number} width @param {number} height
 * @param {import("/static/kit/plates.js").Plates} plates
 * @param {{hasHand: boolean, hasHunter: boolean, apron: number}} wanted `apron` as `plates.arrange` takes it
 */
export function layOut(width, height, plates, { hasHand, hasHunter, apron }) {
  const gap = clamp(8, Math.min(width, height) * 0.02, 24);
  // Wrists rest on a tablet's lower edge.
  const foot = height > 560 ? gap * 2.5 : gap;
  const area = box(gap, gap, width - 2 * gap, height - gap - foot);
  const room = plates.arrange(area, gap, 172, apron);
  const fit = (/** @type {{size: number[]}} */ { size }) =>
    Math.min(room.w / size[0], room.h / size[1]);
  const plan = PLANS[hasHand ? "seated" : "watching"].reduce((best, next) =>
    fit(next) > fit(best) ? next : best,
  );
  const card = fit(plan);
  // Spare height spreads the rows apart, up to a point.
  const stretch = Math.min(1.15, room.h / (card * plan.size[1]));
  const whole = centred(
    room,
    card * plan.size[0],
    card * (plan.size[1] + (stretch - 1) * (plan.size[1] - CARD_RATIO)),
  );
  /** @param {number[]} corner */
  const at = ([x, y], w = 1, h = w * CARD_RATIO) =>
    box(whole.x + x * card, whole.y + y * card * stretch, w * card, h * card);
  const [left, top, usualRow] = plan.hand;

  /** The hand's cards, each row centred. More than six share the same room. @param {number} count */
  function hand(count) {
    const perRow = Math.max(usualRow, Math.ceil((count * usualRow) / 6));
    const span =
      perRow === usualRow
        ? perRow * 1.13 - 0.13
        : Math.min(plan.size[0] - 0.1, hasHunter ? 6.65 : 8);
    const step = perRow === usualRow ? 1.13 : Math.min(1.13, span / (perRow - 0.07));
    const side = perRow === usualRow ? 1 : step * 0.93;
    const middle = hasHunter ? left + (usualRow * 1.13 - 0.13) / 2 : plan.size[0] / 2;
    return Array.from({ length: count }, (_, index) => {
      const row = Math.floor(index / perRow);
      const inRow = Math.min(perRow, count - row * perRow);
      const x = middle + ((index % perRow) - (inRow - 1) / 2) * step - side / 2;
      return at([x, top + ((1 - side) * 0.7 + row * 1.55 * side) / stretch], side);
    });
  }

  return {
    room,
    hand,
    ring: at(plan.ring, plan.ring[2], plan.ring[2]),
    deck: at(plan.deck),
    pile: at(plan.pile),
    discards: at(plan.discards),
    hunter: at(plan.hunter),
  };
}

/** That many cards side by side in a box, as large as they can be. @param {Box} room @param {number} count */
export function spreadOut(room, count) {
  const widthFor = (/** @type {number} */ columns) =>
    Math.min(
      room.w / columns,
      room.h / Math.ceil(count / columns) / CARD_RATIO,
      Math.min(room.w, room.h) / 2.8,
    );
  const choices = Array.from({ length: Math.max(1, count) }, (_, index) => index + 1);
  const columns = choices.reduce((best, next) => (widthFor(next) >= widthFor(best) ? next : best));
  const [cell, rows] = [widthFor(columns), Math.ceil(count / columns)];
  const cells = grid(centred(room, cell * columns, cell * CARD_RATIO * rows), columns, rows);
  return cells
    .slice(0, count)
    .map((whole) => centred(whole, cell * 0.92, cell * 0.92 * CARD_RATIO));
}
