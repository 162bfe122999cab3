// Finding a device's way back to a table for which it has no keys.

import { say } from "/static/kit/language.js";
import { api, Refusal } from "./api.js";
import { notice } from "./chrome.js";
import { can } from "./door.js";
import { findLostTables } from "./lost-tables.js";
import { knownTable, knownTables, rememberTable } from "./tables.js";

/** Afterwards, `knownTable(id)` has whatever opens this table here. @param {string} id */
export async function recoverKeys(id) {
  if (!can("devices")) return location.hash.includes("seats=") || findLostTables(id);
  const [, inLink] = location.hash.match(/[#&]take=([\w-]+)/) ?? [];
  await fromEarlierGames(id);
  if (inLink) await takeSeat(id, inLink);
}

/** A rematch has the tokens of the game before it. @param {string} id */
async function fromEarlierGames(id) {
  const known = knownTable(id);
  if (known.tokens.length || known.host || location.hash.includes("seats=")) return;
  const held = new Set(knownTables().flatMap(({ tokens, host }) => tokens.concat(host ?? [])));
  const body = { tokens: [...held].slice(0, 1000) };
  if (!body.tokens.length) return;
  // Whatever is wrong with the table, its page will say.
  const found = await api("POST", `/api/tables/${id}/tokens`, { body }).catch(() => null);
  if (!found) return;
  const tokens = found.tokens.flatMap((token) => token ?? []);
  if (tokens.length || found.host_token) rememberTable(id, { tokens, host: found.host_token });
}

/** The token of a seat's link is traded for another, so that the link works once. @param {string} id @param {string} inLink */
async function takeSeat(id, inLink) {
  const { tokens } = knownTable(id);
  try {
    const { token } = await api("POST", `/api/tables/${id}/renew`, { token: inLink });
    rememberTable(id, { tokens: [token ?? [], tokens].flat() });
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no-seat")) throw error;
    if (!tokens.length) notice(say("refusal.link.used"));
  }
}
