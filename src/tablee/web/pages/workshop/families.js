// Naming a family, with the sentences that its words make as they are typed.

import { h, refill } from "/static/kit/dom.js";
import { say, speakerWith } from "/static/kit/language.js";
import { termsOf } from "/static/kit/pieces.js";
import { attempt } from "/static/lib/chrome.js";
import { choiceGroup } from "./controls.js";
import { savedField } from "./fields.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/pieces.js").Family} Family */
/** @typedef {import("/static/kit/speaker.js").Message} Message */

/** Its twin is in `workshop/appearance.py`. @param {string} name */
const likelyPlural = (name) =>
  name.replace(/^\S+/, (first) =>
    /[sxz]$/.test(first) ? first : first + (first.endsWith("eau") ? "x" : "s"),
  );

/** What it does to its prey, or with no prey what it is. @param {Family[]} families @param {Family} family @returns {Message} */
export function familySentence(families, { term, prey }) {
  const hunted = families.find(({ id }) => id === prey);
  const one = { id: `term.a_${term}` };
  if (!hunted) return { id: "workshop.family.each", values: { one } };
  const values = { one, verb: { id: `term.${term}_verb` }, prey: { id: `term.a_${hunted.term}` } };
  return { id: "workshop.family.preys", values };
}

/** @param {Family[]} families @param {Family} family @returns {Message[]} */
function samples(families, family) {
  const hunters = families.filter(({ prey }) => prey === family.id);
  const values = { the: { id: `term.the_${family.term}` }, many: { id: `term.${family.term}s` } };
  return [
    ...[family, ...hunters].map((one) => familySentence(families, one)),
    { id: "workshop.family.sample", values },
  ];
}

/** @param {LiveEdition} live @param {Family} family @param {number} most @param {AbortSignal} signal */
export function familyFields(live, family, most, signal) {
  const [path, term] = [`/families/${family.id}`, `term.${family.term}`];
  const saved = () => live.edition.families[family.id];
  const ours = (/** @type {string} */ ending) => speakerWith({}).say({ id: term + ending });
  /** @param {"name" | "plural" | "verb"} key @param {string} ending */
  const field = (key, ending) => {
    const attributes = { placeholder: ours(ending), autocapitalize: "none" };
    const label = say(`workshop.family.field.${key}`);
    return savedField(
      live,
      { label, path, key, read: () => saved()[key], most, attributes },
      signal,
    );
  };
  const [name, plural] = [field("name", ""), field("plural", "s")];
  const verb = family.prey ? field("verb", "_verb") : null;
  const gender = choiceGroup(
    say("workshop.family.field.gender"),
    ["m", "f"].map((value) => ({ value, label: say(`workshop.family.gender.${value}`) })),
    attempt((now) => live.save("PATCH", path, { gender: { was: saved().gender, now } })),
  );
  const sentences = h("div", { class: "sentences" });

  function preview() {
    const typed = name.input.value.trim();
    plural.input.placeholder = likelyPlural(typed) || ours("s");
    const words = {
      [term]: typed || ours(""),
      [`${term}s`]: plural.input.value.trim() || plural.input.placeholder,
      [`${term}_gender`]: saved().gender ?? (typed ? "m" : ours("_gender")),
      ...(verb && { [`${term}_verb`]: verb.input.value.trim() || ours("_verb") }),
    };
    gender.show(words[`${term}_gender`]);
    const speaker = speakerWith({ ...termsOf(live.edition), ...words });
    refill(
      sentences,
      samples(live.game.families, family).map((one) => h("p", {}, speaker.say(one))),
    );
  }
  live.follow(preview, signal);
  const fields = [name.element, plural.element, gender.element, verb?.element];
  return h("div", { class: "family-fields", oninput: preview }, fields, sentences);
}
