// The dialog that chooses who plays, and the house rules to set beside the usual ones.

import { redirectTo } from "/static/kit/addresses.js";
import { button, h } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { botLook } from "/static/kit/players.js";
import { openDialog } from "/static/lib/chrome.js";
import { addressOf } from "./address.js";
import { isSame, valueName } from "./rules.js";

/**
 * @template Value
 * @param {string} title @param {Value[]} values @param {Value} chosen
 * @param {(value: Value) => import("/static/kit/dom.js").Look} look
 * @param {(value: Value) => void} choose
 */
function oneOf(title, values, chosen, look, choose) {
  const buttons = values.map((value) =>
    button({ ...look(value), with: { "aria-pressed": isSame(value, chosen) } }, () =>
      choose(value),
    ),
  );
  return (
    values.length > 1 &&
    h(
      "div",
      { class: "setting", role: "group", "aria-label": title },
      h("span", {}, title),
      h("div", { class: "row" }, buttons),
    )
  );
}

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
        const values = option.choices.map(({ value }) => value);
        for (const value of [usual, checked[option.id]]) {
          if (!values.some((offered) => isSame(offered, value))) values.push(value);
        }
        const look = (/** @type {unknown} */ value) => {
          const name = valueName(option, value);
          return { label: isSame(value, usual) ? say("lab.page.usual-value", { name }) : name };
        };
        return oneOf(say(option.label), values, options[option.id] ?? usual, look, (value) => {
          if (isSame(value, usual)) delete options[option.id];
          else options[option.id] = value;
        });
      });

  function apply() {
    const keepsRules = question.always_compares || Object.keys(options).length > 0;
    const changed = { question: question.id, players, bot, options: keepsRules ? options : null };
    redirectTo(addressOf({ ...choice, ...changed }));
  }

  const seatCount = (/** @type {number} */ count) => {
    players = count;
  };
  const robot = (/** @type {string} */ level) => {
    const { name, face } = botLook(level);
    return { label: name, picture: face };
  };
  openDialog(say("lab.page.settings"), () =>
    h(
      "div",
      { class: "stack" },
      oneOf(
        say("lab.page.player-count"),
        question.seat_counts.filter((count) => game.pieces.game.seat_counts.includes(count)),
        players,
        (n) => ({ label: String(n) }),
        seatCount,
      ),
      oneOf(say("lab.page.who-plays"), question.bots, bot, robot, (level) => {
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
