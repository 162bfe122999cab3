// The tables that this device has opened, with the tokens that let it back in.

import { recall, remember } from "/static/kit/device.js";

/** More than the 300 that a device stores, so that each of those stays within reach. */
const MOST_KEPT = 400;

/** @typedef {{seat: number, avatar: string}} Child */

/**
 * A table as this device last saw it.
 * @typedef {object} Summary
 * @property {string} game
 * @property {string | null} edition
 * @property {import("/static/kit/players.js").Seat[]} seats
 * @property {number[]} scores
 * @property {number[]} winners none until the end
 * @property {string | null} [rematch]
 * @property {Child[]} [own] those who play it on this device
 */

/**
 * @typedef {object} KnownTable
 * @property {string} id
 * @property {string[]} tokens
 * @property {string | null} host
 * @property {boolean} [isSeen] its opening has been shown here
 * @property {{seq: number, value: unknown}} [draft] a move half made
 * @property {boolean} [isOver]
 * @property {boolean} [isFound] it was over when its lost tokens were lent again: it has been counted
 * @property {boolean} [hasOpenHands] those who share this device show each other their cards
 * @property {boolean} [isTeam] the people play together, against the robots
 * @property {Child[]} [owed] those who have not yet had their sticker
 * @property {string} [workshop] the edition that it was opened to try
 * @property {number} [opened] when its page last had something to remember, as `Date.now()`
 * @property {Summary} [summary]
 * @property {boolean} [isDismissed] from the home page
 * @property {string[]} [introduced] on a shared device, what each player has been told of her own
 * @property {string[] | null} [taught] in a guided game, the ideas explained so far
 */

/** The latest first. @returns {KnownTable[]} */
export const knownTables = () => recall("tables", /** @type {KnownTable[]} */ ([]));

/** @param {string} id @returns {KnownTable} */
export const knownTable = (id) =>
  knownTables().find((table) => table.id === id) ?? { id, tokens: [], host: null };

/** @param {string} id @param {Partial<KnownTable>} change */
export function rememberTable(id, change) {
  const others = knownTables().filter((table) => table.id !== id);
  if (others.length >= MOST_KEPT) {
    const worths = others.map(worth);
    others.splice(worths.lastIndexOf(Math.min(...worths)), 1);
  }
  const table = { ...knownTable(id), opened: Date.now(), isDismissed: false, ...change };
  remember("tables", [table, ...others]);
}

/** The oldest of those worth least makes room. @param {KnownTable} table @returns {number} */
function worth({ tokens, host, summary, isOver }) {
  if (!(tokens.length || host)) return 0;
  return isOver || summary?.winners.length ? 1 : 2;
}

/** Unlike `rememberTable`, it leaves the table in its place. @param {string} id @param {Partial<KnownTable>} change */
export function annotateTable(id, change) {
  remember(
    "tables",
    knownTables().map((table) => (table.id === id ? { ...table, ...change } : table)),
  );
}

/** @param {string} id */
export function forgetTable(id) {
  remember(
    "tables",
    knownTables().filter((table) => table.id !== id),
  );
}
