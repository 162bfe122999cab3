// What the server sends the lab page.

/** @typedef {import("/static/kit/language.js").Message} Message */
/** @typedef {Record<string, unknown>} Options */
/** @typedef {{value: number, low: number, high: number}} Estimate */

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

/**
 * Bars from 0 to 100.
 * @typedef {object} Race
 * @property {"race"} kind
 * @property {{label: Message, picture: string, count: Message?, estimate: Estimate?}[]} lanes
 * @property {{value: number, label: Message} | null} mark
 * @property {boolean} has_tenths
 */

/**
 * A distribution of scores: `columns` are `step` wide, from `start`, and at most `top` high.
 * @typedef {object} Hill
 * @property {"hill"} kind
 * @property {number} start
 * @property {number} step
 * @property {number} top
 * @property {number[]} columns
 * @property {Record<string, number>} by_score the same shares, score by score
 * @property {Estimate | null} mean
 */

/** @typedef {Race | Hill} Chart */

/**
 * An experiment after some games.
 * @typedef {object} Result
 * @property {number} games
 * @property {number} most_games
 * @property {"ready" | "compiling" | "absent"} kernels
 * @property {number} players
 * @property {string} bot
 * @property {Message} prompt
 * @property {{id: string, label: Message, picture: string}[]} guesses
 * @property {{options: Options, chart: Chart}[]} panels
 * @property {{certainty: "unsure" | "likely" | "sure", outcomes: string[], sentence: Message}?} answer
 * @property {{games: number, chart: Chart} | null} own people's games
 * @property {unknown} notes to send back for more games
 */

/**
 * @typedef {object} Playtest
 * @property {number} games
 * @property {number} most_games
 * @property {number} players
 * @property {number[]} seat_counts
 * @property {{id: string, title: Message, caption: Message, picture: string, change: Message?, panels: {sentence: Message?, is_notable: boolean, chart: Chart}[]}[]} findings
 * @property {unknown} notes
 */

export {};
