// Boards place their pieces by arithmetic, so that any screen gets the largest that fit.

import { setStyle } from "./dom.js";
import { growFrom } from "./motion.js";

/** @typedef {{x: number, y: number, w: number, h: number}} Box in pixels, within the board */

/** @param {number} x @param {number} y @param {number} w @returns {Box} */
export const box = (x, y, w, h = w) => ({ x, y, w, h });

/** A box of that size in the middle of another. @param {Box} outer @param {number} w */
export const centred = (outer, w, h = w) =>
  box(outer.x + (outer.w - w) / 2, outer.y + (outer.h - h) / 2, w, h);

/** @param {Box} inner @param {number} factor */
export const scaled = (inner, factor) => centred(inner, inner.w * factor, inner.h * factor);

/** @param {Box} from @param {number} dx @param {number} dy */
export const shifted = (from, dx, dy) => box(from.x + dx, from.y + dy, from.w, from.h);

/**
 * Equal cells, row by row.
 * @param {Box} outer @param {number} columns @param {number} rows
 */
export function grid(outer, columns, rows, gap = 0) {
  const w = (outer.w - gap * (columns - 1)) / columns;
  const h = (outer.h - gap * (rows - 1)) / rows;
  return Array.from({ length: columns * rows }, (_, index) =>
    box(
      outer.x + (index % columns) * (w + gap),
      outer.y + Math.floor(index / columns) * (h + gap),
      w,
      h,
    ),
  );
}

/**
 * Send a `.piece` to a box. Inside it, 1em is a tenth of its shorter side.
 * @param {HTMLElement} element @param {Box} to
 */
export function place(element, to, degrees = 0) {
  // It takes its size at once and only seems to grow, or its pictures would be redrawn each frame.
  const ratio = Number.parseFloat(element.style.width) / to.w;
  if (Math.abs(ratio - 1) > 0.01 && !element.closest(".still")) growFrom(element, ratio);
  setStyle(element, {
    left: `${-to.w / 2}px`,
    top: `${-to.h / 2}px`,
    width: `${to.w}px`,
    height: `${to.h}px`,
    "font-size": `${Math.min(to.w, to.h) / 10}px`,
    translate: `${to.x + to.w / 2}px ${to.y + to.h / 2}px`,
    rotate: `${degrees}deg`,
  });
}

/** Like `place`, with no journey. @param {HTMLElement} element @param {Box} to */
export function drop(element, to, degrees = 0) {
  element.classList.add("still");
  place(element, to, degrees);
  void element.offsetWidth;
  element.classList.remove("still");
}

/** @param {number} least @param {number} value @param {number} most */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));
