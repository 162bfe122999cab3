// The dialog that chooses who plays, and the house rules to set beside the usual ones.

import { redirectTo } from "/static/kit/addresses.js";
import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { botLook } from "/static/kit/players.js";
import { openDialog } from "/static/lib/chrome.js";
import { choiceGroup } from "/static/lib/forms.js";
import { choiceLabel, isSame, offeredValues } from "/static/lib/options.js";
import { addressOf } from "./address.js";

/**
 * @param {import("./types.js").Game} game @param {import("./types.js").Question} question
 * @param {import("./address.js").Choice} choice @param {import("./types.js").Result} result
 */
export function openSettings(game, question, choice, { players, bot, panels }) {
  const checked = panels[panels.length - 1].options;
  const options = { ...choice.options };

  // The usual value of a rule may depend on the number of players.
  const rules = () =>
    game.options
      .filter(({ id }) => !(id in question.needs))
      .map((option) => {
        const usual = game.usual[option.id] ?? option.defaults[players];
        const choices = offeredValues(option, usual, checked[option.id]).map((value) => {
          const name = choiceLabel(option, value);
          const label = isSame(value, usual) ? say("lab.page.usual-value", { name }) : name;
          return { value, label };
        });
        return choiceGroup(say(option.label), choices, options[option.id] ?? usual, (value) => {
          if (isSame(value, usual)) delete options[option.id];
          else options[option.id] = value;
        });
      });

  function apply() {
    const keepsRules = question.always_compares || Object.keys(options).length > 0;
    const changed = { question: question.id, players, bot, options: keepsRules ? options : null };
    redirectTo(addressOf({ ...choice, ...changed }));
  }

  const seatCounts = question.seat_counts
    .filter((count) => game.pieces.game.seat_counts.includes(count))
    .map((value) => ({ value, label: String(value) }));
  const robots = question.bots.map((value) => {
    const { name, face } = botLook(value);
    return { value, label: name, picture: face };
  });
  openDialog(say("lab.page.settings"), () =>
    h(
      "div",
      { class: "stack" },
      choiceGroup(say("lab.page.player-count"), seatCounts, players, (count) => {
        players = count;
      }),
      choiceGroup(say("lab.page.who-plays"), robots, bot, (level) => {
        bot = level;
      }),
      game.options.length > 0 &&
        h(
          "div",
          {},
          h("h3", {}, say("lab.page.our-rules")),
          h("p", { class: "aside" }, say("lab.page.rules-help")),
        ),
      rules(),
      button({ label: say("lab.page.apply"), icon: "check", kind: "primary apply" }, apply),
    ),
  );
}
