// The address holds every choice, so that a teacher can bookmark an experiment.

/**
 * @typedef {object} Choice
 * @property {string | null} game
 * @property {string | null} question empty for the menu
 * @property {import("./types.js").Options | null} options the house rules
 * @property {number | null} players
 * @property {string | null} bot
 */

/** Null if the house rules can't be read. @returns {Choice | null} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  try {
    const options = JSON.parse(query.get("options") || "null");
    if (typeof options !== "object" || Array.isArray(options)) return null;
    const players = Number.parseInt(query.get("players") ?? "", 10) || null;
    const [game, question, bot] = ["game", "question", "bot"].map((name) => query.get(name));
    return { game, question, options, players, bot };
  } catch {
    return null;
  }
}

/** @param {Partial<Choice>} choice */
export function addressOf(choice) {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(choice)) {
    if (value !== null) query.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return `/lab?${query}`;
}
