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
    this.setting = `${room?.id} ${this.experiment}`;
    const blank = { setting: "", pieces: /** @type {string[]} */ ([]), wasPooled: false };
    const kept = recall(this.key, blank);
    const { pieces, wasPooled } = kept.setting === this.setting ? kept : blank;
    this.pieces = pieces;
    this.wasPooled = wasPooled;
  }

  get tally() {
    return tallyOf(this.pieces);
  }

  /** @returns {Tally} */
  get pooled() {
    return this.room?.tallies[this.experiment]?.counts ?? {};
  }

  /** @param {string[]} pieces */
  keep(pieces) {
    this.pieces = pieces;
    this.save();
    this.room?.device.tally(this.experiment, this.tally);
  }

  /** Once the teacher has erased the class's tries, ours must not come back with the next one. */
  followPool() {
    const isPooled = Boolean(this.room?.tallies[this.experiment]);
    if (this.wasPooled && !isPooled) this.pieces = [];
    this.wasPooled = isPooled;
    this.save();
  }

  save() {
    const { setting, pieces, wasPooled } = this;
    remember(this.key, { setting, pieces, wasPooled });
  }
}
