// What the server says of a game (`coach/pages.py`), and how its numbers are written.

import { formatNumber, formatPercent } from "/static/kit/language.js";

/** @typedef {import("/static/kit/language.js").Message} Message */

/**
 * @typedef {object} Choice
 * @property {number} seat
 * @property {string} move
 * @property {"forced" | "any" | "best" | "good" | "missed"} grade
 * @property {number} loss
 * @property {boolean} exact
 * @property {{move: string, reason: Message} | null} hint
 * @property {{move: string, label: Message, value: number}[]} moves best first
 */

/**
 * @typedef {object} Step
 * @property {any} view
 * @property {number[]} scores
 * @property {number[]} chances alone, the expected final score
 * @property {Message[]} story the throws and cards since the step before
 * @property {number[]} luck what those brought each seat
 * @property {number[]} hidden_luck what hidden cards made of the choice
 * @property {Choice | null} choice none at the end
 */

/**
 * @typedef {object} Balance
 * @property {number} start
 * @property {number} luck
 * @property {number} own_choices
 * @property {number} others_choices
 * @property {number} end
 * @property {number} choices
 * @property {number} good_choices
 */

/**
 * @typedef {object} TurningPoint
 * @property {number} step
 * @property {"luck" | "choice" | "hidden"} kind
 * @property {number} seat
 * @property {number} change
 */

/**
 * @typedef {object} Review
 * @property {{game: string, players: number, options: Record<string, any>}} record
 * @property {boolean} exact
 * @property {number[]} winners
 * @property {Step[]} steps
 * @property {Balance[]} balances
 * @property {TurningPoint[]} turning_points
 */

/**
 * A review with those who played it.
 * @typedef {object} Game
 * @property {Review} review
 * @property {import("/static/kit/players.js").Player[]} players
 * @property {import("/static/kit/pieces.js").Pieces} pieces
 * @property {Scale} scale
 */

/** Values are chances to win or, for one player, points. */
export class Scale {
  /** @param {number} players */
  constructor(players) {
    this.isSolo = players === 1;
    /** The smallest difference that `format` shows. */
    this.grain = this.isSolo ? 0.01 : 0.001;
    /** A change that a child would notice. */
    this.notable = this.isSolo ? 1 : 0.1;
  }

  /** @param {number} value */
  round(value) {
    return Math.round(value / this.grain) * this.grain || 0;
  }

  /** @param {number} value */
  format(value) {
    const digits = { minimumFractionDigits: 2, maximumFractionDigits: 2 };
    return this.isSolo ? formatNumber(value, digits) : formatPercent(value, 1);
  }

  /** For the curve. Only a sure thing reads 0% or 100%. @param {number} value */
  brief(value) {
    if (this.isSolo) return formatNumber(value, { maximumFractionDigits: 1 });
    const isSure = value < 1e-9 || value > 1 - 1e-9;
    return formatPercent(isSure ? Math.round(value) : Math.max(0.01, Math.min(value, 0.99)));
  }

  /** @param {number} change */
  signed(change) {
    const rounded = this.round(change);
    return ["\u2212", "", "+"][Math.sign(rounded) + 1] + this.format(Math.abs(rounded));
  }
}
