// What a class will play: a game or an edition, its rules, and the size of its tables.

import { recall } from "/static/kit/device.js";
import { h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { Pieces } from "/static/kit/pieces.js";
import { botLook } from "/static/kit/players.js";
import { findEditions } from "/static/lib/editions.js";
import { field, select } from "/static/lib/forms.js";
import { gameUnder, loadGames } from "/static/lib/games.js";
import { choiceLabel, offeredValues } from "/static/lib/options.js";

/** @typedef {Wire.ClassPlan} Plan */
/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** @typedef {{game: Game, edition: any}} Box */

/** Our games, then the editions that this device knows. @param {string | null} [also] @returns {Promise<Box[]>} */
async function boxesOnOffer(also) {
  const games = await loadGames();
  const known = recall("editions", /** @type {{id: string}[]} */ ([])).map(({ id }) => id);
  const editions = await findEditions([...new Set([also ?? [], known].flat())]);
  const theirs = editions.flatMap((edition) =>
    games
      .filter(({ id }) => id === edition?.game)
      .map(async (game) => ({ game: await gameUnder(game, edition?.options ?? {}), edition })),
  );
  return [...games.map((game) => ({ game, edition: null })), ...(await Promise.all(theirs))];
}

/** @param {Box} box @param {Plan} plan */
function ruleFields({ game, edition }, plan) {
  return game.options.flatMap((option) => {
    const { id, label, choices, defaults } = option;
    if (!choices.length) return [];
    const current = plan.options[id] ?? edition?.options?.[id] ?? defaults[plan.table_size];
    /** @type {[string, unknown][]} */
    const offered = offeredValues(option, current).map((one) => [choiceLabel(option, one), one]);
    const choose = (/** @type {unknown} */ value) => Object.assign(plan.options, { [id]: value });
    return field(say(label), select(offered, current, choose));
  });
}

/** @param {Game} game */
const tableSizes = (game) => game.seat_counts.filter((count) => count > 1 && count <= 4);

/** @param {Game} game @param {Plan} plan */
function tableFields(game, plan) {
  /** @param {string} label @param {"table_size" | "bot" | "hints"} key @param {[string, unknown][]} choices */
  const setting = (label, key, choices) =>
    field(
      label,
      select(choices, plan[key], (value) => Object.assign(plan, { [key]: value })),
    );
  return [
    setting(
      say("class.plan.size"),
      "table_size",
      tableSizes(game).map((count) => [say("class.plan.seats", { count }), count]),
    ),
    setting(
      say("class.plan.bot"),
      "bot",
      game.bots.map((bot) => [botLook(bot).name, bot]),
    ),
    game.has_coach &&
      setting(say("class.plan.hints"), "hints", [
        [say("class.plan.hints-on"), true],
        [say("class.plan.hints-off"), false],
      ]),
  ];
}

/** A view that writes to the `plan` that it comes with. @param {Partial<Plan>} wishes */
export async function planForm(wishes) {
  const boxes = await boxesOnOffer(wishes.edition);
  /** @type {Plan} */
  const plan = { game: "", edition: null, hints: true, table_size: 3, bot: "easy", options: {} };
  const wished = boxes.find(({ game, edition }) =>
    wishes.edition ? edition?.id === wishes.edition : game.id === wishes.game,
  );
  let chosen = wished ?? boxes[0];

  /** @param {Box} box */
  function pick(box, options = {}) {
    const { game, edition } = box;
    chosen = box;
    Object.assign(plan, { game: game.id, edition: edition?.id ?? null, options });
    if (!tableSizes(game).includes(plan.table_size))
      plan.table_size = Math.max(...tableSizes(game));
    if (!game.bots.includes(plan.bot)) plan.bot = game.bots.at(-1) ?? plan.bot;
  }

  const cover = (/** @type {Box} */ box) =>
    h(
      "button",
      {
        class: "button box",
        type: "button",
        "aria-pressed": box === chosen,
        onclick: () => pick(box),
      },
      picture(new Pieces(box.game, box.edition).url("cover")),
      h("span", {}, box.edition?.name || say(box.game.title)),
    );
  const view = () =>
    h(
      "div",
      { class: "stack" },
      h("div", { class: "boxes" }, boxes.map(cover)),
      h("div", { class: "fields" }, tableFields(chosen.game, plan)),
      h(
        "details",
        {},
        h("summary", {}, say("class.plan.rules")),
        h("div", { class: "fields" }, ruleFields(chosen, plan)),
      ),
    );
  if (wished) Object.assign(plan, structuredClone(wishes));
  pick(chosen, plan.options);
  return { plan, view };
}
