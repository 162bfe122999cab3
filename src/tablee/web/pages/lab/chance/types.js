// What the lab's first level is sent.

/** @typedef {import("/static/kit/language.js").Message} Message */
/** @typedef {"die" | "card"} Kind */
/** @typedef {{picture?: string | null, number?: number | null, colour?: string | null}} Side */
/** @typedef {Side & {id: string, name: Message, copies: number}} Piece */
/** @typedef {Record<string, number>} Tally how often each piece came up */

/**
 * @typedef {object} Happening
 * @property {Message} sentence
 * @property {string[]} pieces those that make it happen
 * @property {Side[]} sides it in pictures
 * @property {boolean} is_crossed_out
 * @property {number} chance from 0 to 1
 * @property {Message} share such as "1 side out of 6"
 */

/** @typedef {{events: Happening[], answer: string, why: Message}} Puzzle */
/** @typedef {{kind: Kind, bag: Piece[], puzzles: Puzzle[]}} Draw */

export {};
