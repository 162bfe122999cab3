// Asks for games, a few more at a time. Once we stop asking, nothing is played.

import { sleep } from "/static/kit/motion.js";
import { api, Refusal } from "/static/lib/api.js";
import { withPictures } from "./game.js";

/** @typedef {import("./types.js").Result} Result */

const STAGES = [10, 100, 10_000, 1_000_000];
const BUSY = [429, 503];
const TRIES = 5;
const SPRINT = 4000;

/**
 * @param {import("./types.js").Game} game @param {any} body
 * @param {AbortSignal} [signal] @returns {Promise<Result>}
 */
export const askLab = async (game, body, signal) =>
  withPictures(game.pieces, await api("POST", "/api/lab/run", { body, signal }));

/**
 * Asks again while the lab is busy, as it is when a whole class starts at once.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 */
export async function patiently(ask) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && BUSY.includes(error.status)) || tries === TRIES)
        throw error;
      await sleep(1000 * tries);
    }
  }
}

/** Whether a smaller stage is still ahead. @param {number} games @param {number} goal */
const isPassing = (games, goal) => STAGES.some((stage) => games < stage && stage < goal);

/**
 * Where to look next on the way to `goal`: game by game, then ten by ten, and so on.
 * @param {number} games @param {number} goal
 */
function nextLook(games, goal) {
  const unit = 10 ** (String(games).length - 1);
  const digits = isPassing(games, goal)
    ? [3, 10]
    : games < 100
      ? [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
      : [2, 3, 5, 7, 10];
  return Math.min(goal, unit * (digits.find((digit) => digit * unit > games) ?? 10));
}

export class Run {
  /**
   * @param {import("./types.js").Game} game @param {Record<string, unknown>} experiment
   * @param {Result} blank before any game
   */
  constructor(game, experiment, blank) {
    this.game = game;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    this.experiment = { ...experiment, seed };
    this.latest = blank;
    this.stages = STAGES.filter((stage) => stage <= blank.most_games);
    /** The result at each stage reached. @type {Map<number, Result>} */
    this.reached = new Map();
  }

  /** With no kernels, the last stage is as many games as fit in a few seconds. @param {number} stage */
  isSprint(stage) {
    return this.latest.kernels === "absent" && stage === this.latest.most_games;
  }

  /**
   * Each result on the way to `goal`, slowly enough to watch. Ends quietly once aborted.
   * @param {number} goal @param {AbortSignal} signal
   */
  async *playTo(goal, signal) {
    const end = this.isSprint(goal) ? performance.now() + SPRINT : Number.POSITIVE_INFINITY;
    while (this.latest.games < goal && performance.now() < end) {
      const pause = isPassing(this.latest.games, goal) ? 100 : 250;
      const watched = sleep(goal <= 10 && this.latest.games ? 450 : pause);
      const until = nextLook(this.latest.games, goal);
      const result = await this.ask(until, signal);
      await watched;
      if (!result || signal.aborted) return;
      this.latest = result;
      if (this.stages.includes(result.games)) this.reached.set(result.games, result);
      yield result;
    }
  }

  /** @param {number} until @param {AbortSignal} signal @returns {Promise<Result | null>} */
  async ask(until, signal) {
    const body = { ...this.experiment, until, notes: this.latest.notes };
    try {
      return await patiently(() => askLab(this.game, body, signal));
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    }
  }
}
