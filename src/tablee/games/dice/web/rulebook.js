// The dice game's illustrated rules, and the short game that teaches them.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { illustrated, paperNotes } from "/static/kit/rulebook.js";

export const GUIDED_OPTIONS = { turns: 3 };

/** @param {import("/static/kit/pieces.js").Pieces} pieces @param {Record<string, any>} options */
export function steps(pieces, options) {
  /** @param {string} name @param {...HTMLElement} scene */
  const step = (name, ...scene) =>
    illustrated(
      `dice.rulebook.${name}-title`,
      `dice.rulebook.${name}`,
      { turns: 0, ...options },
      ...scene,
    );
  const shown = (/** @type {string} */ id) => picture(pieces.url(id));
  const die = (/** @type {string} */ face) =>
    h("span", { class: face === "aurora" ? "die enchanted" : "die" }, shown(face));
  /** @param {string} face @param {Record<number, HTMLElement>} contents by column */
  const row = (face, contents) =>
    h(
      "span",
      { class: "score-row" },
      h("span", {}, shown(face)),
      [1, 2, 3, 4, 5].map((column) => h("span", {}, contents[column] ?? column)),
    );
  const token = (/** @type {string} */ colour) => picture(art(`tokens/${colour}`));
  const above = (/** @type {HTMLElement[]} */ top, /** @type {HTMLElement} */ bottom) =>
    h("span", { class: "above" }, h("span", {}, top), bottom);
  return [
    step(
      "enchant",
      shown("wand"),
      h("span", { class: "golden" }, shown("aurora")),
      icon("next"),
      die("aurora"),
    ),
    step("roll", shown("cup"), shown("cup"), shown("cup")),
    step("score", above(["belle", "belle", "aurora"].map(die), row("belle", { 3: token("red") }))),
    step(
      "slide",
      above(
        ["snow", "snow", "snow", "snow"].map(die),
        row("snow", { 3: token("red"), 4: token("blue") }),
      ),
    ),
    step("five", ...["jasmine", "jasmine", "aurora", "jasmine", "aurora"].map(die)),
    step("end", token("red"), picture(art("trophy")), token("blue")),
    ...pieces.game.pieces.flatMap(({ id }) =>
      paperNotes(pieces, id).map(({ note }) => ({
        title: capitalised(pieces.names[id]),
        words: note,
        scene: [die(id)],
      })),
    ),
  ];
}

/** @param {Record<string, any>} options @returns {import("/static/kit/rulebook.js").Notes} */
export const notes = (options) => ({
  rulings: ["enchant", "score", "zero", "turns"].map((name) =>
    say(`dice.rulebook.ruling-${name}`, options),
  ),
  inventions: ["turns"].map((name) => say(`dice.rulebook.ours-${name}`, options)),
});
