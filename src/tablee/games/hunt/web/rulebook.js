// The hunt's illustrated rules, and the simpler game that teaches them.

import { art, h, icon, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { illustrated } from "/static/kit/rulebook.js";
import { cardFace, cycle, hunterFace } from "./cards.js";

export const GUIDED_OPTIONS = { hunters: false };

/** @param {import("/static/kit/pieces.js").Pieces} pieces @param {Record<string, any>} options @returns {import("/static/kit/rulebook.js").Step[]} */
export function steps(pieces, options) {
  /** @param {string} name @param {...HTMLElement} scene */
  const step = (name, ...scene) =>
    illustrated(`hunt.rulebook.${name}-title`, `hunt.rulebook.${name}`, options, ...scene);
  const card = (/** @type {string | null} */ id) =>
    h("span", { class: "card" }, cardFace(pieces, id));
  const shown = (/** @type {string} */ id) => picture(pieces.url(id));
  const hunters = pieces.game.pieces.filter(
    ({ kind, in_box: isLeftOut }) => kind === "hunter" && options.hunters && !isLeftOut,
  );
  return [
    step("cycle", cycle(pieces)),
    step("draw", card(null), icon("next"), card("A2"), card("S3")),
    step("capture", card("M3"), icon("next"), card("A2"), shown("basket")),
    step("follow", card("S1"), icon("next"), card("S4")),
    step("discard", card("A1"), icon("next"), icon("trash")),
    step("end", shown("basket"), picture(art("trophy")), shown("box")),
    ...hunters.map(({ id }) => ({
      title: capitalised(pieces.names[id]),
      words: pieces.note(id),
      scene: [h("span", { class: "card" }, hunterFace(pieces, id))],
    })),
  ];
}

/** @param {Record<string, any>} options @returns {import("/static/kit/rulebook.js").Notes} */
export const notes = (options) => ({
  rulings: ["copies", "capture", "open", "tie"].map((name) =>
    say(`hunt.rulebook.ruling-${name}`, options),
  ),
  inventions: ["powers", "options", "youngest"].map((name) =>
    say(`hunt.rulebook.ours-${name}`, options),
  ),
});
