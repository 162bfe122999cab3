// The families in play: their words, and who beats whom.

import { capitalised, say } from "/static/kit/language.js";

/** @typedef {import("/static/kit/pieces.js").Pieces} Pieces */

/** One of a family's words, such as `the_{}` or `{}_verb`. @param {Pieces} pieces @param {string} form @param {string} family */
export function termOf(pieces, form, family) {
  const term = pieces.game.families.find(({ id }) => id === family)?.term ?? "";
  return { id: `term.${form.replace("{}", term)}` };
}

/** The families that one beats. @param {Pieces} pieces @param {string} family */
export const preyOf = (pieces, family) => [
  ...(pieces.game.families.find(({ id }) => id === family)?.prey ?? ""),
];

/** @param {Pieces} pieces */
export function whoBeatsWhom(pieces) {
  const sentences = pieces.game.families.map(({ id }) => {
    const [hunter, verb] = ["the_{}", "{}_verb"].map((form) => termOf(pieces, form, id));
    const deeds = preyOf(pieces, id).map((prey) =>
      say("hunt.beats.one", { verb, prey: termOf(pieces, "the_{}", prey) }),
    );
    return capitalised(say(deeds.length ? "hunt.beats.all" : "hunt.beats.none", { hunter, deeds }));
  });
  return sentences.join(" ");
}
