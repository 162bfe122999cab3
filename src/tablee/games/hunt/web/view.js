/**
 * What the server sends. It names only cards that the seat has seen.
 * @typedef {object} View
 * @property {number | null} seat
 * @property {{hunters: boolean, capture: string, score: string, copies: number[]}} house_rules
 * @property {number} turn
 * @property {string} step the viewer decides at `power`, `slide`, `bury` and `play`
 * @property {string[]} hunters
 * @property {string[]} hand
 * @property {number[]} hand_sizes
 * @property {string[][]} known the cards that the seat knows each other one to hold
 * @property {number} deck_size
 * @property {string | null} peeked
 * @property {(string | null)[]} under
 * @property {string[]} pile the top card is the last
 * @property {string[]} discards
 * @property {string[][]} won
 */

export {};
