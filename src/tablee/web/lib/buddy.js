// The robot that is a child's size. `tables/buddy.py` has the rule; this device keeps its results.

import { recall, remember } from "/static/kit/device.js";
import { api } from "./api.js";

/** @typedef {import("/static/kit/players.js").Seat} Seat */
/** @typedef {Wire.Growth} Growth */

export const BUDDY = "buddy";

/** By avatar, then by game. */
const everyone = () => recall("growth", /** @type {Record<string, Record<string, Growth>>} */ ({}));

/** @param {Seat} person @param {string} game @returns {Growth} */
const growthOf = ({ avatar }, game) =>
  everyone()[avatar ?? ""]?.[game] ?? { games: 0, skill: 0, lean: 0, size: 0 };

/** @param {Seat} seat */
export const isBuddy = ({ bot }) => Boolean(bot?.startsWith(BUDDY));

/** That of the smallest child here or, against a team, of the biggest. @param {Seat[]} seats @param {string} game */
export function buddySize(seats, game, isTeam = false) {
  const people = seats.filter((seat) => seat.avatar && !seat.bot);
  const sizes = people.map((person) => growthOf(person, game).size);
  return sizes.length ? (isTeam ? Math.max : Math.min)(...sizes) : 0;
}

/** Her robot as the home page shows it: at its biggest. @param {Seat} person */
export function biggestBuddy({ avatar }) {
  const sizes = Object.values(everyone()[avatar ?? ""] ?? {}).map(({ size }) => size);
  return `${BUDDY}:${Math.max(0, ...sizes)}`;
}

/** @param {string} id a finished table's @param {import("./tables.js").Child} child @param {string} game */
export async function growBuddy(id, { seat, avatar }, game) {
  const body = growthOf({ avatar }, game);
  const grown = await api("POST", `/api/tables/${id}/seats/${seat}/growth`, { body });
  remember("growth", { ...everyone(), [avatar]: { ...everyone()[avatar], [game]: grown } });
}
