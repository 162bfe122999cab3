// What the server sends the lab page.

/** @typedef {import("/static/kit/language.js").Text} Text */
/** @typedef {Record<string, unknown>} Options */
/** @typedef {{value: number, low: number, high: number}} Estimate */

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {Text} title
 * @property {Text} caption
 * @property {string[]} pictures
 * @property {number[]} seat_counts
 * @property {string[]} bots
 * @property {string[]} fixed_options
 * @property {boolean} always_compares
 */

/**
 * @typedef {object} Option
 * @property {string} id
 * @property {Text} label
 * @property {Record<string, unknown>} defaults by seat count
 * @property {{value: unknown, label: Text}[]} choices
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {Text} title
 * @property {Option[]} options
 * @property {Options} house_rule
 * @property {Question[]} questions
 */

/**
 * Bars from 0 to 100.
 * @typedef {object} Race
 * @property {"race"} kind
 * @property {{label: Text, picture: string, count: Text?, estimate: Estimate?}[]} lanes
 * @property {{value: number, label: Text} | null} mark
 */

/**
 * A distribution of scores: `columns` are `step` wide, from `start`, and at most `top` high.
 * @typedef {object} Hill
 * @property {"hill"} kind
 * @property {number} start
 * @property {number} step
 * @property {number} top
 * @property {number[]} columns
 * @property {Estimate | null} mean
 */

/** @typedef {Race | Hill} Chart */

/**
 * An experiment after some games.
 * @typedef {object} Result
 * @property {number} games
 * @property {number} most_games
 * @property {number} players
 * @property {string} bot
 * @property {Text} prompt
 * @property {{id: string, label: Text, picture: string}[]} guesses
 * @property {{options: Options, chart: Chart}[]} panels
 * @property {{certainty: "unsure" | "likely" | "sure", outcomes: string[], sentence: Text}?} answer
 * @property {unknown} notes to send back for more games
 */

export {};
