// The class that this device is in: its pooled tallies, live, and its finished games.

import { followClass } from "/static/lib/classroom.js";

const MOST_GAMES = 200;

/**
 * @typedef {object} Room
 * @property {string} id
 * @property {NonNullable<ReturnType<typeof followClass>>} device
 * @property {import("/static/lib/classroom.js").ClassState | null} state
 * @property {(listener: () => void) => void} watch calls it at each piece of news
 */

/** @param {string | null} id @returns {Room | null} */
export function joinRoom(id) {
  let listener = () => {};
  const device = followClass(id, {
    show(state) {
      if (room) room.state = state;
      listener();
    },
  });
  const watch = (/** @type {() => void} */ next) => {
    listener = next;
  };
  /** @type {Room | null} */
  const room = id && device ? { id, device, state: null, watch } : null;
  return room;
}

/** @typedef {{game: string, options: import("./types.js").Options, scores: number[]}} OwnGame */

/** The latest that the class has finished. @param {Room | null} room @param {string} game */
export async function ownGames(room, game) {
  /** @type {OwnGame[]} */
  const played = (await room?.device.games()) ?? [];
  return played.filter((own) => own.game === game).slice(-MOST_GAMES);
}

/** How many played in most of those games, the latest deciding a tie. @param {OwnGame[]} games */
export function commonestSize(games) {
  const sizes = games.map(({ scores }) => scores.length);
  const count = (/** @type {number} */ size) => sizes.filter((other) => other === size).length;
  return [...sizes].sort((one, other) => count(one) - count(other)).at(-1);
}
