// Fetches the games and their editions.

import { at } from "/static/kit/addresses.js";
import { say, useWords } from "/static/kit/language.js";
import { Pieces } from "/static/kit/pieces.js";
import { api, Refusal } from "./api.js";
import { notice } from "./chrome.js";

/** @type {Promise<import("/static/kit/pieces.js").Game[]> | undefined} */
let games;

export function loadGames() {
  games ??= api("GET", "/api/games");
  return games;
}

/** @param {string} game @param {string | null} [edition] */
export const setUpAddress = (game, edition) =>
  at(`/new/${game}${edition ? `?edition=${encodeURIComponent(edition)}` : ""}`);

/**
 * The page then speaks in the edition's words. One that has been erased leaves our own pieces.
 * @param {string} gameId @param {string | null} [editionId]
 * @param {Record<string, any>} [options] a table's or a record's; by default the edition's
 */
export async function loadPieces(gameId, editionId, options) {
  const path = `/api/editions/${encodeURIComponent(editionId ?? "")}`;
  /** @param {Refusal} refusal */
  const sayWhy = ({ status, message }) =>
    notice(status === 404 ? say("common.edition-gone") : message);
  const [known, edition] = await Promise.all([
    loadGames(),
    editionId ? api("GET", path).catch(sayWhy) : null,
  ]);
  const game = known.find(({ id }) => id === gameId);
  if (!game) throw new Refusal(404, { reason: "common.unknown-game" });
  const own = edition?.game === gameId ? edition : null;
  useWords(own?.words ?? {});
  // Our forest and our castle are no scenery for a world that a class has named.
  const isOwnWorld = Object.values(own?.families ?? {}).some(({ name }) => name);
  document.documentElement.classList.toggle("own-world", isOwnWorld);
  return new Pieces(await gameUnder(game, options ?? own?.options ?? {}), own);
}

/**
 * The game with the seat counts that those options allow, and what each piece then does.
 * @param {import("/static/kit/pieces.js").Game} game as `loadGames` gives it
 * @param {Record<string, any>} options @returns {Promise<import("/static/kit/pieces.js").Game>}
 */
export async function gameUnder(game, options) {
  if (![...game.inventions, ...game.own_options].some(({ id }) => options[id])) return game;
  return api("GET", `/api/games/${game.id}?options=${encodeURIComponent(JSON.stringify(options))}`);
}
