// The dice game's illustrated rules, and the short game that teaches them.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { illustrated } from "/static/kit/rulebook.js";
import { RULES } from "./rulebook/words.js";

export const GUIDED_OPTIONS = { turns: 3 };

/** @param {import("/static/kit/pieces.js").Pieces} pieces */
export function steps(pieces) {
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
    illustrated(
      RULES.enchant,
      shown("wand"),
      h("span", { class: "golden" }, shown("aurora")),
      icon("next"),
      die("aurora"),
    ),
    illustrated(RULES.roll, shown("cup"), shown("cup"), shown("cup")),
    illustrated(
      RULES.score,
      above(["belle", "belle", "aurora"].map(die), row("belle", { 3: token("red") })),
    ),
    illustrated(
      RULES.slide,
      above(
        ["snow", "snow", "snow", "snow"].map(die),
        row("snow", { 3: token("red"), 4: token("blue") }),
      ),
    ),
    illustrated(RULES.five, ...["jasmine", "jasmine", "aurora", "jasmine", "aurora"].map(die)),
    illustrated(RULES.end, token("red"), picture(art("trophy")), token("blue")),
  ];
}
