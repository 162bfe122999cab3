// The class that this device is in: its pooled tallies, live, and its finished games.

import { followClass } from "/static/lib/classroom.js";
import { isSame } from "./rules.js";

const MOST_GAMES = 500;

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {NonNullable<ReturnType<typeof followClass>>} device
 * @property {import("/static/lib/classroom.js").ClassState["tallies"]} tallies
 * @property {(listener: () => void) => void} watch calls it at each piece of news, and for the last
 */

/** @param {string | null} id @returns {Room | null} */
export function joinRoom(id) {
  let [hasNews, listener] = [false, () => {}];
  const device = followClass(id, ({ tallies }) => {
    hasNews = true;
    if (room) room.tallies = tallies;
    listener();
  });
  /** @param {() => void} next */
  function watch(next) {
    listener = next;
    if (hasNews) next();
  }
  /** @type {Room | null} */
  const room = id && device ? { id, device, tallies: {}, watch } : null;
  return room;
}

/**
 * The class's games that the robots' can be compared with: those under the same rules.
 * @param {import("./types.js").Game} game @param {import("./types.js").Options} rules
 */
export async function ownGames({ room, id }, rules) {
  /** @type {{game: string, options: import("./types.js").Options, scores: number[], winners: number[], roles: string[], on_paper: boolean}[]} */
  const played = (await room?.device.games()) ?? [];
  return played
    .filter(
      ({ game, options }) =>
        game === id && Object.keys(options).every((name) => isSame(options[name], rules[name])),
    )
    .slice(-MOST_GAMES);
}
