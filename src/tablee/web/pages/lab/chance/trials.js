// A pupil's own tries. They stay on the device, serve every puzzle, and join the class's.

import { recall, remember } from "/static/kit/device.js";

/** @typedef {import("./types.js").Tally} Tally */

export const MOST_TRIES = 100;

/** @param {string[]} pieces */
export function tallyOf(pieces) {
  /** @type {Tally} */
  const tally = {};
  for (const piece of pieces) tally[piece] = (tally[piece] ?? 0) + 1;
  return tally;
}

export class Trials {
  /** @param {import("./types.js").Draw} draw @param {import("../types.js").Game} game */
  constructor({ kind, bag }, { room }) {
    this.room = room;
    /** The same for all who draw from the same bag, so that only their tries are pooled. */
    this.experiment = [kind, ...bag.map(({ id, copies }) => id[0] + copies)].join("-").slice(0, 64);
    this.key = `trials.${kind}`;
  }

  /** Whose tries they are, and since which erasure: those kept under another are not ours. */
  get setting() {
    const { id, device, series } = this.room?.state ?? {};
    return [`${id}`, this.experiment, device?.id, series?.[this.experiment]].join(" ").trimEnd();
  }

  /** A device that has kept none, such as a replacement, goes on from what the class has for it. */
  get pieces() {
    const kept = recall(this.key, { setting: "", pieces: /** @type {string[]} */ ([]) });
    if (kept.setting === this.setting) return kept.pieces;
    const known = Object.entries(this.room?.state?.own_tallies[this.experiment] ?? {});
    return known.flatMap(([piece, times]) => Array(Math.min(times, MOST_TRIES)).fill(piece));
  }

  get tally() {
    return tallyOf(this.pieces);
  }

  /** @returns {Tally} */
  get pooled() {
    return this.room?.state?.tallies[this.experiment]?.counts ?? {};
  }

  /** @param {string[]} pieces */
  keep(pieces) {
    remember(this.key, { setting: this.setting, pieces });
    if (!this.room?.state) return;
    const series = this.room.state.series[this.experiment] ?? 0;
    this.room.device.tally(this.experiment, { counts: this.tally, series });
  }
}
