// The address holds every choice, so that a teacher can bookmark an experiment.

import { at } from "/static/kit/addresses.js";

/**
 * @typedef {object} Choice
 * @property {string | null} game
 * @property {string | null} edition
 * @property {string | null} class
 * @property {string | null} question empty for the menu
 * @property {import("./types.js").Options | null} options the house rules
 * @property {number | null} players
 * @property {string | null} bot
 * @property {string | null} versus the other version, in a playtest
 * @property {number | null} puzzle of the first level, from 1
 */

/** Null if the house rules can't be read. @returns {Choice | null} */
export function readAddress() {
  const query = new URLSearchParams(location.search);
  try {
    const options = JSON.parse(query.get("options") || "null");
    if (typeof options !== "object" || Array.isArray(options)) return null;
    const [players, puzzle] = ["players", "puzzle"].map(
      (name) => Number.parseInt(query.get(name) ?? "", 10) || null,
    );
    const names = ["game", "edition", "class", "question", "bot", "versus"];
    const [game, edition, room, question, bot, versus] = names.map((name) => query.get(name));
    return { game, edition, class: room, question, options, players, bot, versus, puzzle };
  } catch {
    return null;
  }
}

/** The edition and the class stay, unless `choice` says otherwise. @param {Partial<Choice>} choice */
export function addressOf(choice) {
  const [now, query] = [new URLSearchParams(location.search), new URLSearchParams()];
  const kept = { edition: now.get("edition"), class: now.get("class") };
  for (const [name, value] of Object.entries({ ...kept, ...choice })) {
    if (value !== null) query.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
  return at(`/lab?${query}`);
}
