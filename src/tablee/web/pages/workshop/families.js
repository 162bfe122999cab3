// Naming a family, with the sentences that its words make.

import { h } from "/static/kit/dom.js";
import { say, speakerWith } from "/static/kit/language.js";
import { paint, well } from "/static/lib/drawing/palette.js";
import { choiceGroup } from "/static/lib/forms.js";
import { savedField } from "./controls.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/pieces.js").Family} Family */

/** The usual five first. Each is named like the crayon that is closest to it. */
const COLOURS = {
  purple: "#8a5bd0",
  orange: "#e09a2f",
  red: "#d9534a",
  blue: "#3b8fd9",
  green: "#55a845",
  pink: "#e670a8",
  sky: "#45c1d6",
  yellow: "#ecd034",
  brown: "#8a5a33",
  grey: "#77757f",
};

/** What it does to its prey, or with no prey what it is. @param {LiveEdition} live @param {string} id */
export function familySentence({ game: { families } }, id) {
  const family = families.find((one) => one.id === id);
  if (!family) return "";
  const { term, prey } = family;
  const one = { id: `term.a_${term}` };
  if (prey === null) return say("workshop.family.each", { one });
  const hunted = families.filter((other) => prey.includes(other.id));
  if (!hunted.length) return say("workshop.family.harmless", { one });
  const verb = { id: `term.${term}_verb` };
  const values = { one, verb, prey: hunted.map((other) => ({ id: `term.a_${other.term}` })) };
  return say("workshop.family.preys", values);
}

/** @param {LiveEdition} live @param {Family} family */
export function familyFields(live, family) {
  const { families } = live.game;
  const [path, term] = [`/families/${family.id}`, `term.${family.term}`];
  /** @param {"name" | "verb"} key @param {string} ours */
  const field = (key, ours) =>
    savedField(live, path, key, {
      label: say(`workshop.family.field.${key}`),
      most: live.limits.family_word,
      placeholder: speakerWith({}).say({ id: ours }),
      autocapitalize: "none",
    });
  const hunters = families.filter(({ prey }) => prey?.includes(family.id));
  const sentences = [
    ...[family, ...hunters.slice(0, 1)].map((one) => familySentence(live, one.id)),
    say("workshop.family.sample", { the: { id: `term.the_${family.term}` } }),
  ];
  const colour = live.drafts.text(path, "colour") || family.colour;
  const colours = Object.entries(COLOURS).map(([name, one]) =>
    well(say(`workshop.crayon.${name}`), paint(one), one === colour, () =>
      live.drafts.choose(path, "colour", one),
    ),
  );
  return h(
    "div",
    { class: "family-fields" },
    field("name", `term.the_${family.term}`),
    choiceGroup(
      say("workshop.family.field.gender"),
      ["m", "f"].map((value) => ({ value, label: say(`workshop.family.gender.${value}`) })),
      live.drafts.text(path, "gender") || say(`${term}_gender`),
      (gender) => live.drafts.choose(path, "gender", gender),
    ),
    family.prey !== null && field("verb", `${term}_verb`),
    h(
      "div",
      { class: "sentences" },
      sentences.map((sentence) => h("p", {}, sentence)),
    ),
    family.colour &&
      h(
        "fieldset",
        { class: "colours" },
        h("legend", {}, say("workshop.family.colour")),
        h("div", {}, colours),
      ),
  );
}
