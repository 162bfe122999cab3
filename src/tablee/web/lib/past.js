// What this device knows of its games, and the family's tally. Both show before any route answers.

import { recall, remember } from "/static/kit/device.js";
import { describePlayers } from "/static/kit/players.js";
import { api, Refusal } from "./api.js";
import { growBuddy } from "./buddy.js";
import { isSame } from "./options.js";
import { giveSticker } from "./stickers.js";
import { annotateTable, forgetTable, knownTable, knownTables, rememberTable } from "./tables.js";

/** @typedef {import("/static/lib/tables.js").Summary} Summary */
/** @typedef {import("/static/lib/tables.js").KnownTable & {summary: Summary}} PastGame */
/** @typedef {{seat: import("/static/kit/players.js").Seat, played: number, won: number}} Score */
/** @typedef {{games: number, scores: Score[], teams: {us: number, robots: number}}} Tally */
/** @typedef {Pick<Wire.State, "table" | "scores" | "winners">} State */

const MOST_TALLIED = 24;
/** Each is replayed, and old games that were left unfinished seldom change. */
const MOST_ASKED = 40;
/** How long after a game with other devices its rematch is watched for. */
const REMATCH_WITHIN = 12 * 3600 * 1000;

/** Those that it has only watched are not its own. */
const ownTables = () => knownTables().filter(({ tokens, host }) => tokens.length || host);

/** The latest first. */
export const pastGames = () =>
  /** @type {PastGame[]} */ (ownTables().filter(({ summary }) => summary));

/** @param {PastGame} game */
export const isFinished = ({ summary }) => summary.winners.length > 0;

/** @returns {Tally} */
export const tally = () => ({
  games: 0,
  scores: [],
  teams: { us: 0, robots: 0 },
  ...recall("tally", {}),
});

/** Another device may go on with it, or ask for its rematch. @param {import("./tables.js").KnownTable} table */
export const isShared = ({ summary, opened = 0 }) =>
  Date.now() - opened < REMATCH_WITHIN &&
  !summary?.rematch &&
  (summary?.own?.length ?? 0) < (summary?.seats.filter(({ bot }) => !bot).length ?? 0);

/** The games that may have changed, or are owed a sticker. @param {import("./tables.js").KnownTable} table */
export const isUnsettled = (table) =>
  !table.summary?.winners.length || isShared(table) || Boolean(table.owed?.length);

/** @param {(table: import("./tables.js").KnownTable) => boolean} isAsked */
export async function refresh(isAsked) {
  const asked = ownTables().filter(isAsked);
  await Promise.all(asked.filter(({ summary }, i) => i < MOST_ASKED || !summary).map(refreshOne));
}

/** A rematch has the same keys, and is played the same way. @param {string} id @param {string} rematch */
export function carryOver(id, rematch) {
  const { tokens, host, isTeam, hasOpenHands, workshop } = knownTable(id);
  if (!knownTable(rematch).opened)
    rememberTable(rematch, { tokens, host, isTeam, hasOpenHands, workshop });
}

/** @param {import("./tables.js").KnownTable} known */
async function refreshOne({ id, summary }) {
  try {
    /** @type {State} */
    const state = await api("GET", `/api/tables/${encodeURIComponent(id)}`);
    const { rematch } = state.table;
    if (rematch && isShared(knownTable(id))) {
      carryOver(id, rematch);
      await refreshOne(knownTable(rematch));
    }
    await noteTable(id, state, summary?.own?.map(({ seat }) => seat) ?? []);
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) forgetTable(id);
  }
}

/**
 * Keeps how a table stands, at once. Its end goes in the tally, and gives this device's children
 * their stickers.
 * @param {string} id @param {State} state @param {number[]} held the seats that this device plays
 */
export async function noteTable(id, { table, scores, winners }, held) {
  const { summary: before, isTeam, isFound } = knownTable(id);
  const players = describePlayers(table.seats);
  // She may have changed her look since the game began.
  const lookOf = (/** @type {number} */ seat) =>
    before?.own?.find((one) => one.seat === seat)?.avatar ?? players[seat].avatar;
  const seats = table.seats.map(({ name, avatar, colour, bot, open }, seat) => ({
    name,
    avatar: bot || open ? avatar : lookOf(seat),
    colour,
    bot,
    open,
  }));
  const own = held.map((seat) => ({ seat, avatar: lookOf(seat) }));
  const { game, edition, rematch } = table;
  const summary = { game, edition, rematch, seats, scores, winners, own };
  const hasEnded = winners.length > 0 && !before?.winners.length;
  if (hasEnded && !isFound) count(summary, Boolean(isTeam));
  if (!isSame(summary, before)) annotateTable(id, { summary, ...(hasEnded && { owed: own }) });
  if (winners.length) await reward(id, summary);
}

/** @type {Promise<unknown>} One at a time, so that no game counts twice. */
let rewarding = Promise.resolve();

/** What fails stays owed, and the home page tries again. @param {string} id @param {Summary} summary */
function reward(id, { game, edition }) {
  async function pay() {
    for (const { seat, avatar } of knownTable(id).owed ?? []) {
      const { moment } = await api("GET", `/api/tables/${id}/seats/${seat}/moment`);
      const { id: words = "stickers.to-the-end", values } = moment?.remark ?? {};
      const { piece = "cover", copy } = moment ?? {};
      giveSticker(avatar, { table: id, game, edition, piece, copy, remark: { id: words, values } });
      // In a guided game, the owl plays as much as she does.
      if (!knownTable(id).taught) await growBuddy(id, { seat, avatar }, game);
      annotateTable(id, { owed: knownTable(id).owed?.slice(1) });
    }
  }
  rewarding = rewarding.then(pay).catch(() => {});
  return rewarding;
}

/** A person is known by her name and her animal. The bots count as one. @param {Summary} summary @param {boolean} isTeam */
function count({ seats, winners: first }, isTeam) {
  const { games, scores, teams } = tally();
  const winners = isTeam ? teamWinners(seats, first) : first;
  const whoIs = (/** @type {Score["seat"]} */ { bot, name, avatar }) =>
    bot ? "" : `${avatar} ${name ?? ""}`;
  for (const who of new Set(seats.map(whoIs))) {
    const [{ name, avatar, bot }] = seats.filter((seat) => whoIs(seat) === who);
    const known = scores.map(({ seat }) => whoIs(seat));
    // Her first games may have been played before anyone typed her name.
    const index = known.indexOf(known.includes(who) ? who : whoIs({ avatar, bot }));
    const [{ played = 0, won = 0 } = {}] = index < 0 ? [] : scores.splice(index, 1);
    const hasWon = seats.length > 1 && winners.some((seat) => whoIs(seats[seat]) === who);
    const seat = bot ? { bot } : { name, avatar };
    scores.unshift({ seat, played: played + 1, won: won + Number(hasWon) });
  }
  if (isTeam && winners.some((seat) => seats[seat].bot)) teams.robots++;
  if (isTeam && winners.some((seat) => !seats[seat].bot)) teams.us++;
  remember("tally", { games: games + 1, scores: scores.slice(0, MOST_TALLIED), teams });
}

/** Us against the robots: a winner's whole side wins. @param {Summary["seats"]} seats @param {number[]} winners */
export const teamWinners = (seats, winners) =>
  [...seats.keys()].filter((seat) => winners.some((one) => !seats[one].bot === !seats[seat].bot));
