// A device's games are in its database, and their tokens in `localStorage`, which a browser writes
// later. So the list of games follows from the database, and lost tokens are lent again.

import { remember } from "/static/kit/device.js";
import { api } from "./api.js";
import { can } from "./door.js";
import { knownTable, knownTables } from "./tables.js";

/** @param {string} [only] one table's id */
export async function findLostTables(only) {
  if (!can("backup")) return;
  const stored = await api("GET", "/api/device/tables").catch(() => []);
  const held = new Set(knownTables().flatMap(({ id, host }) => (host ? id : [])));
  const lost = stored.filter((id) => !held.has(id) && id === (only ?? id));
  if (!lost.length) return;
  const lent = await api("POST", "/api/device/keys", { body: lost }).catch(() => []);
  const found = lent.map(({ id, url, updated, is_over: isFound }) => {
    const keys = new URLSearchParams(url.split("#")[1]);
    const tokens = keys.get("seats")?.split(",").filter(Boolean) ?? [];
    return {
      opened: updated * 1000,
      isSeen: true,
      isFound,
      ...knownTable(id),
      tokens,
      host: keys.get("host"),
    };
  });
  const others = knownTables().filter(({ id }) => !found.some((table) => table.id === id));
  remember(
    "tables",
    [...others, ...found].sort((one, other) => (other.opened ?? 0) - (one.opened ?? 0)),
  );
}
