// How the game is dealt, played and won.

import { h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { range } from "./cards.js";
import { numberTiles, numeral, tile, tileGroup } from "./tile.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */

const ENDINGS = [0, 10, 20, 30, 50, 100];

/** @param {import("/static/kit/inventing.js").Desk} desk */
export function buildWinning({ pieces, usual, options, change, houseRules }) {
  const { limits } = usual.facts;
  const art = (/** @type {string} */ name) => picture(pieces.url(`rule-${name}`), "icon");
  const byId = Object.fromEntries(usual.own_options.map((option) => [option.id, option]));
  const chosen = (/** @type {string} */ id) => options[id] ?? byId[id].default;

  /** @param {string} id @param {unknown} value */
  const choose = (id, value) =>
    change([id], value === byId[id].default ? undefined : value, ({ own_rules }) =>
      say(own_rules.find((rule) => rule.id === id)?.text ?? `hunt.build.usual.${id}`),
    );
  /** @param {string} id @param {unknown} value @param {Child[]} content */
  const choice = (id, value, ...content) =>
    tile(`${id}-${value}`, content, chosen(id) === value, () => choose(id, value));
  /** @param {number} score */
  const ending = (score) =>
    score ? [numeral(score)] : [picture(pieces.url("back")), say("hunt.build.no-ending")];

  const goal = tileGroup(say(byId.goal.label), [
    choice("goal", "most", art("most"), say("hunt.build.most")),
    choice("goal", "fewest", art("fewest"), say("hunt.build.fewest")),
  ]);
  const teams = tileGroup(say(byId.teams.label), [
    choice("teams", false, icon("person"), say("hunt.build.alone")),
    choice("teams", true, art("teams"), say("hunt.build.teams")),
  ]);
  const hand = tileGroup(
    [art("hand"), say(byId.hand.label)],
    range(limits.hand).map((count) => choice("hand", count, numeral(count))),
  );
  const setEnding = (/** @type {number} */ score) => choose("ends_at", score);
  const endsAt = tileGroup(
    [art("ends_at"), say(byId.ends_at.label)],
    numberTiles("ends_at", ENDINGS, chosen("ends_at"), limits.ends_at, setEnding, ending),
  );
  return h("div", { class: "winning" }, goal, teams, hand, endsAt, houseRules());
}
