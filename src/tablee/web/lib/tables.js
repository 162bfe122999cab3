// The tables that this device has opened, with the tokens that let it back in.

import { recall, remember } from "/static/kit/device.js";

const MOST_KEPT = 30;

/**
 * @typedef {object} KnownTable
 * @property {string} id
 * @property {string[]} tokens
 * @property {string | null} host
 * @property {string} [code] its rematches have the same
 * @property {boolean} [isSeen] its opening has been shown here
 * @property {{seq: number, value: unknown}} [draft] a move half made
 * @property {boolean} [isOver]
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
  remember("tables", [{ ...knownTable(id), ...change }, ...others].slice(0, MOST_KEPT));
}

/**
 * A rematch keeps its table's code and tokens, so a device that missed its start still has its seats.
 * @param {string} id @param {string} code @returns {Pick<KnownTable, "tokens" | "host">}
 */
export function keysTo(id, code) {
  const line = [knownTable(id), ...knownTables().filter((table) => table.code === code)];
  return {
    tokens: line.find((table) => table.tokens.length)?.tokens ?? [],
    host: line.find((table) => table.host)?.host ?? null,
  };
}

/** @param {string} id */
export function forgetTable(id) {
  remember(
    "tables",
    knownTables().filter((table) => table.id !== id),
  );
}
