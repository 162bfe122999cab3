// The edition's house rules, chosen from the game's options.

import { h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { explain } from "/static/lib/api.js";
import { notice } from "/static/lib/chrome.js";
import { choiceGroup, isSame } from "./controls.js";

/** @param {import("./live.js").LiveEdition} live */
export function houseRules(live) {
  let choosing = Promise.resolve();
  let unsaved = 0;

  /** @param {string} id @param {unknown} value undefined goes back to the usual rule */
  function choose(id, value) {
    unsaved += 1;
    choosing = choosing.then(async () => {
      await live
        .changeOptions((was) => ({ ...was, [id]: value }))
        .catch((error) => notice(explain(error)));
      unsaved -= 1;
      follow();
    });
  }

  const groups = live.game.options.map((option) => {
    const defaults = Object.values(option.defaults);
    const usual = defaults.every((value) => isSame(value, defaults[0])) ? defaults[0] : undefined;
    const choices = option.choices.map(({ value, label }) => ({ value, label: say(label) }));
    const current = live.edition.options[option.id];
    if (usual === undefined)
      choices.unshift({ value: undefined, label: say("workshop.page.usual") });
    if (current !== undefined && !choices.some(({ value }) => isSame(value, current))) {
      choices.push({ value: current, label: [current].flat().join(", ") });
    }
    const group = choiceGroup(say(option.label), choices, (value) =>
      choose(option.id, isSame(value, usual) ? undefined : value),
    );
    return { ...group, id: option.id, usual };
  });

  function follow() {
    if (unsaved) return;
    const { options } = live.edition;
    for (const { show, id, usual } of groups) show(options[id] ?? usual);
  }
  live.follow(follow);
  return h(
    "section",
    { class: "panel stack" },
    h("h2", {}, icon("settings"), say("workshop.page.house-rules")),
    groups.map(({ element }) => element),
  );
}
