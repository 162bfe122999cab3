// What the server sends the lab page.

/** @typedef {import("/static/kit/language.js").Message} Message */
/** @typedef {Record<string, unknown>} Options */
/** @typedef {Wire.EstimateBody} Estimate */

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {Message} title
 * @property {Message} caption
 * @property {string[]} pictures
 * @property {number[]} seat_counts
 * @property {string[]} bots
 * @property {Options} needs the rules that it takes for granted
 * @property {boolean} always_compares
 */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {import("/static/kit/pieces.js").Pieces} pieces
 * @property {import("/static/kit/pieces.js").Game[]} others every game, this one too
 * @property {import("/static/kit/pieces.js").GameOption[]} options
 * @property {Options} usual the edition's or the class's rules
 * @property {import("./room.js").Room | null} room
 * @property {import("./room.js").OwnGame[]} own the class's games
 * @property {boolean} has_balance
 * @property {boolean} has_draw
 * @property {boolean} has_playtest
 * @property {string | null} roles the question about them
 * @property {Options} house_rule
 * @property {Question[]} questions
 */

/** @typedef {Wire.RaceChart} Race */
/** @typedef {Wire.HillChart} Hill */
/** @typedef {Race | Hill} Chart */
/** @typedef {Wire.LabResult} Result */
/** @typedef {Wire.PlaytestResult} Playtest */

export {};
