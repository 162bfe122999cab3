// The hunt's illustrated rules, and the simpler game that teaches them.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { capitalised } from "/static/kit/language.js";
import { illustrated } from "/static/kit/rulebook.js";
import { cardFace, cycle, hunterFace } from "./cards.js";
import { HUNTER_NOTE, RULES } from "./rulebook/words.js";

export const GUIDED_OPTIONS = { hunters: false };

/** @param {import("/static/kit/pieces.js").Pieces} pieces @returns {import("/static/kit/rulebook.js").Step[]} */
export function steps(pieces) {
  const card = (/** @type {string | null} */ id) =>
    h("span", { class: "card" }, cardFace(pieces, id));
  const shown = (/** @type {string} */ id) => picture(pieces.url(id));
  const hunters = pieces.game.pieces.filter(({ kind }) => kind === "hunter");
  return [
    illustrated(RULES.cycle, cycle(pieces)),
    illustrated(RULES.draw, card(null), icon("next"), card("A2"), card("S3")),
    illustrated(RULES.capture, card("M3"), icon("next"), card("A2"), shown("basket")),
    illustrated(RULES.follow, card("S1"), icon("next"), card("S4")),
    illustrated(RULES.discard, card("A1"), icon("next"), icon("trash")),
    illustrated(RULES.end, shown("basket"), picture(art("trophy")), shown("box")),
    ...hunters.map(({ id }) => ({
      title: capitalised(pieces.names[id]),
      words: pieces.note(id),
      scene: [h("span", { class: "card" }, hunterFace(pieces, id))],
      ours: HUNTER_NOTE,
    })),
  ];
}
