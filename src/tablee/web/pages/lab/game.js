// The game under study, with an edition's names, pictures and rules if the address names one.

import { at } from "/static/kit/addresses.js";
import { api } from "/static/lib/api.js";
import { loadGames, loadPieces } from "/static/lib/games.js";
import { isSame } from "/static/lib/options.js";
import { commonestSize, joinRoom, ownGames } from "./room.js";

/** @typedef {import("./types.js").Game} Game */

/** @param {import("./address.js").Choice} asked @returns {Promise<Game>} */
export async function loadGame(asked) {
  const [others, offered, edition] = await Promise.all([
    loadGames(),
    api("GET", "/api/lab/questions"),
    // Asked for here, so that an edition that is gone is refused, and not replaced by our game.
    asked.edition ? api("GET", `/api/editions/${encodeURIComponent(asked.edition)}`) : null,
  ]);
  const [wanted, room] = [edition?.game ?? (asked.game || others[0].id), joinRoom(asked.class)];
  const own = await ownGames(room, wanted);
  // In a class, the usual rules are those that it last played by, with its powers as they are now.
  const size = asked.players ?? commonestSize(own);
  const played = { ...own.filter(({ scores }) => scores.length === size).at(-1)?.options };
  for (const { id } of others.find(({ id }) => id === edition?.game)?.inventions ?? [])
    delete played[id];
  const usual = { ...edition?.options, ...played };
  const pieces = await loadPieces(wanted, asked.edition, { ...usual, ...asked.options });
  const { id, options } = pieces.game;
  return {
    id,
    options,
    pieces,
    others,
    usual,
    room,
    own,
    ...withPictures(pieces, offered[id]),
  };
}

/**
 * What the lab sent, with each picture at its address on this site, or the edition's in its place.
 * @param {import("/static/kit/pieces.js").Pieces} pieces @param {unknown} sent @returns {any}
 */
export function withPictures(pieces, sent) {
  const folder = `/games/${pieces.game.id}/art/`;
  /** @param {string} path */
  const located = (path) =>
    path.startsWith(folder) ? pieces.url(path.slice(folder.length, -".svg".length)) : at(path);
  return JSON.parse(JSON.stringify(sent), (key, value) => {
    if (key === "pictures") return value.map(located);
    return key === "picture" && value ? located(value) : value;
  });
}

/**
 * A question about hunters makes no sense under rules that have none.
 * @param {Game} game @param {import("./types.js").Question} question
 * @param {import("./types.js").Options | null} options
 */
export function canBeAsked(game, { needs }, options) {
  const rules = { ...game.usual, ...options };
  return Object.keys(needs).every((id) => !(id in rules) || isSame(rules[id], needs[id]));
}

/** @param {Game} game @param {import("./types.js").Options | null} options */
export const hasPowers = (game, options) =>
  game.pieces.game.inventions.length > 0 &&
  game.questions.some((asked) => asked.id === game.roles && canBeAsked(game, asked, options));
