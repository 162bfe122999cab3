// What the server says of a game (`coach/pages.py`), and how its numbers are written.

import { formatNumber, formatPercent } from "/static/kit/language.js";

/** @typedef {import("/static/kit/language.js").Message} Message */
/** @typedef {Wire.ReviewChoice} Choice */
/** @typedef {Wire.ReviewStep} Step */
/** @typedef {Wire.Balance} Balance */
/** @typedef {Wire.TurningPoint} TurningPoint */
/** @typedef {Wire.ReviewBody} Review */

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
