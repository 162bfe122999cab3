/**
 * What the table sends, with which copy each card is at an edition's table (see `copies.js`).
 * @typedef {Wire.HuntView & {copies?: Record<string, string[]>}} View
 */

export {};
