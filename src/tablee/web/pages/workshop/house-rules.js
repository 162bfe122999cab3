// The edition's house rules, chosen from the game's options.

import { say } from "/static/kit/language.js";
import { choiceGroup } from "/static/lib/forms.js";
import { choiceLabel, isSame, offeredValues, usualOptions } from "/static/lib/options.js";

/** @param {import("./live.js").LiveEdition} live @param {import("/static/kit/inventing.js").Desk["change"]} change */
export function houseRules({ usualGame, rules }, change) {
  return usualGame.options.map((option) => {
    const usual = usualOptions(usualGame)[option.id];
    const chosen = rules.options[option.id] ?? usual;
    const values = offeredValues(option, usual, chosen);
    /** @param {unknown} value */
    const label = (value) =>
      value === undefined ? say("workshop.page.usual") : choiceLabel(option, value);
    const choices = values.map((value) => ({ value, label: label(value) }));
    return choiceGroup(say(option.label), choices, chosen, (value) =>
      change([option.id], isSame(value, usual) ? undefined : value, () =>
        say("workshop.rules.chosen", { rule: option.label, choice: label(value) }),
      ),
    );
  });
}
