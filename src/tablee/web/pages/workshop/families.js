// Naming a family, with the sentences that its words make.

import { h } from "/static/kit/dom.js";
import { say, speakerWith } from "/static/kit/language.js";
import { choiceGroup, savedField } from "./controls.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/pieces.js").Family} Family */

/** What it does to its prey, or with no prey what it is. @param {Family[]} families @param {Family} family */
export function familySentence(families, { term, prey }) {
  const one = { id: `term.a_${term}` };
  if (prey === null) return say("workshop.family.each", { one });
  const hunted = families.filter(({ id }) => prey.includes(id));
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
    ...[family, ...hunters.slice(0, 1)].map((one) => familySentence(families, one)),
    say("workshop.family.sample", { the: { id: `term.the_${family.term}` } }),
  ];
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
  );
}
