// Fetches the games and their editions.

import { Pieces } from "/static/kit/pieces.js";
import { api, Refusal } from "./api.js";

/** @type {Promise<import("/static/kit/pieces.js").Game[]> | undefined} */
let games;

export function loadGames() {
  games ??= api("GET", "/api/games");
  return games;
}

/**
 * An edition that has been erased leaves our own pieces.
 * @param {string} gameId @param {string | null} [editionId]
 */
export async function loadPieces(gameId, editionId) {
  const path = `/api/editions/${encodeURIComponent(editionId ?? "")}`;
  const [known, edition] = await Promise.all([
    loadGames(),
    editionId ? api("GET", path).catch(() => null) : null,
  ]);
  const game = known.find(({ id }) => id === gameId);
  if (!game) throw new Refusal(404, { reason: "common.unknown-game" });
  return new Pieces(game, edition?.game === gameId ? edition : null);
}
