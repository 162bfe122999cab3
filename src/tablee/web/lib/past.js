// What this device knows of its games, and the family's tally. Both show before any route answers.

import { recall, remember } from "/static/kit/device.js";
import { AVATARS, shareOut } from "/static/kit/players.js";
import { api, Refusal } from "/static/lib/api.js";
import { annotateTable, forgetTable, knownTable, knownTables } from "/static/lib/tables.js";

/** @typedef {import("/static/lib/tables.js").Summary} Summary */
/** @typedef {import("/static/lib/tables.js").KnownTable & {summary: Summary}} PastGame */
/** @typedef {{seat: import("/static/kit/players.js").Seat, played: number, won: number}} Score */
/** @typedef {{games: number, scores: Score[]}} Tally */

const MOST_TALLIED = 24;

/** Those that it has only watched are not its own. */
const ownTables = () => knownTables().filter(({ tokens, host }) => tokens.length || host);

/** The latest first, but those in which nothing has happened go last. */
export function pastGames() {
  const games = /** @type {PastGame[]} */ (ownTables().filter(({ summary }) => summary));
  return games.sort((one, other) => Number(one.summary.isEmpty) - Number(other.summary.isEmpty));
}

/** @param {PastGame} game */
export const isFinished = ({ summary }) => summary.winners.length > 0;

/** @returns {Tally} */
export const tally = () => ({ games: 0, scores: [], ...recall("tally", {}) });

/** @param {boolean} withFinished they can't change, but they may have been erased */
export async function refresh(withFinished) {
  const asked = ownTables().filter(({ summary }) => withFinished || !summary?.winners.length);
  await Promise.all(asked.map(({ id }) => refreshOne(id)));
}

/** @param {string} id */
async function refreshOne(id) {
  try {
    const { table, scores, winners } = await api("GET", `/api/tables/${encodeURIComponent(id)}`);
    /** @type {import("/static/kit/players.js").Seat[]} */
    const sat = table.seats;
    const avatars = shareOut(
      sat.map(({ avatar }) => avatar),
      AVATARS,
    );
    const seats = sat.map(({ name, avatar, colour, bot, open }, index) => ({
      name,
      avatar: bot || open ? avatar : avatars[index],
      colour,
      bot,
      open,
    }));
    const isEmpty = !winners.length && seats.every(({ bot }, index) => bot || !scores[index]);
    const summary = { game: table.game, edition: table.edition, seats, scores, winners, isEmpty };
    if (winners.length && !knownTable(id).summary?.winners.length) count(summary);
    annotateTable(id, { summary });
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) forgetTable(id);
  }
}

/** A person is known by her name, or without one by her animal. The bots count as one. @param {Summary} summary */
function count({ seats, winners }) {
  const { games, scores } = tally();
  const whoIs = (/** @type {Score["seat"]} */ { bot, name, avatar }) => (bot ? "" : name || avatar);
  for (const who of new Set(seats.map(whoIs))) {
    const [{ name, avatar, bot }] = seats.filter((seat) => whoIs(seat) === who);
    const index = scores.findIndex(({ seat }) => whoIs(seat) === who);
    const [{ played = 0, won = 0 } = {}] = index < 0 ? [] : scores.splice(index, 1);
    const hasWon = seats.length > 1 && winners.some((seat) => whoIs(seats[seat]) === who);
    const seat = bot ? { bot } : { name, avatar };
    scores.unshift({ seat, played: played + 1, won: won + Number(hasWon) });
  }
  remember("tally", { games: games + 1, scores: scores.slice(0, MOST_TALLIED) });
}
