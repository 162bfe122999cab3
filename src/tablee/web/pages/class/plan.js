// What a class will play: a game or an edition, its rules, and the size of its tables.

import { recall } from "/static/kit/device.js";
import { fill, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { Pieces } from "/static/kit/pieces.js";
import { botLook } from "/static/kit/players.js";
import { api } from "/static/lib/api.js";
import { gameUnder, loadGames } from "/static/lib/games.js";
import { choiceLabel, isSame } from "/static/lib/options.js";

/** @typedef {import("./model.js").Plan} Plan */
/** @typedef {import("/static/kit/pieces.js").Game} Game */
/** @typedef {{game: Game, edition: any}} Box */

/**
 * @template T
 * @param {string} label @param {[string, T][]} choices @param {T} current @param {(value: T) => void} choose
 */
function selector(label, choices, current, choose) {
  const select = h(
    "select",
    { onchange: () => choose(choices[select.selectedIndex][1]) },
    choices.map(([words, value]) => h("option", { selected: isSame(value, current) }, words)),
  );
  return h("label", { class: "field" }, h("span", {}, label), select);
}

/** Our games, then the editions that this device knows. @param {string | null} [also] @returns {Promise<Box[]>} */
async function shelf(also) {
  const games = await loadGames();
  const known = recall("editions", /** @type {{id: string}[]} */ ([])).map(({ id }) => id);
  const editions = await Promise.all(
    [...new Set([also ?? [], known].flat())].map((id) =>
      api("GET", `/api/editions/${encodeURIComponent(id)}`).catch(() => null),
    ),
  );
  const theirs = editions.flatMap((edition) =>
    games
      .filter(({ id }) => id === edition?.game)
      .map(async (game) => ({ game: await gameUnder(game, edition?.options ?? {}), edition })),
  );
  return [...games.map((game) => ({ game, edition: null })), ...(await Promise.all(theirs))];
}

/** @param {Box} box @param {Plan} plan */
function ruleSelectors({ game, edition }, plan) {
  return game.options.flatMap((option) => {
    const { id, label, choices, defaults } = option;
    if (!choices.length) return [];
    const current = plan.options[id] ?? edition?.options?.[id] ?? defaults[plan.table_size];
    /** @type {[string, unknown][]} */
    const offered = choices.map((choice) => [say(choice.label), choice.value]);
    if (!offered.some(([, value]) => isSame(value, current)))
      offered.push([choiceLabel(option, current), current]);
    return selector(say(label), offered, current, (value) => {
      plan.options[id] = value;
    });
  });
}

/** A form that writes to the `plan` that it comes with. @param {Partial<Plan>} wishes */
export async function planForm(wishes) {
  const boxes = await shelf(wishes.edition);
  /** @type {Plan} */
  const plan = { game: "", edition: null, hints: true, table_size: 3, bot: "easy", options: {} };
  const [covers, tables, rules] = ["boxes", "fields", "fields"].map((c) => h("div", { class: c }));

  /** @param {Box} box */
  function pick(box) {
    const { game, edition } = box;
    const sizes = game.seat_counts.filter((count) => count > 1 && count <= 4);
    Object.assign(plan, { game: game.id, edition: edition?.id ?? null });
    if (!sizes.includes(plan.table_size)) plan.table_size = Math.max(...sizes);
    if (!game.bots.includes(plan.bot)) plan.bot = game.bots[0];
    for (const [index, cover] of [...covers.children].entries())
      cover.setAttribute("aria-pressed", String(boxes[index] === box));
    const set = (/** @type {keyof Plan} */ key) => (/** @type {unknown} */ value) => {
      Object.assign(plan, { [key]: value });
      fill(rules, ruleSelectors(box, plan));
    };
    /** @type {[string, boolean][]} */
    const advice = [
      [say("class.plan.hints-on"), true],
      [say("class.plan.hints-off"), false],
    ];
    fill(
      tables,
      selector(
        say("class.plan.size"),
        sizes.map((count) => [say("class.plan.seats", { count }), count]),
        plan.table_size,
        set("table_size"),
      ),
      selector(
        say("class.plan.bot"),
        game.bots.map((bot) => [botLook(bot).name, bot]),
        plan.bot,
        set("bot"),
      ),
      game.has_coach && selector(say("class.plan.hints"), advice, plan.hints, set("hints")),
    );
    fill(rules, ruleSelectors(box, plan));
  }

  const cover = (/** @type {Box} */ box) => {
    const onclick = () => {
      plan.options = {};
      pick(box);
    };
    return h(
      "button",
      { class: "button box", type: "button", onclick },
      picture(new Pieces(box.game, box.edition).url("cover")),
      h("span", {}, box.edition?.name || say(box.game.title)),
    );
  };
  fill(covers, boxes.map(cover));
  const wished = boxes.find(({ game, edition }) =>
    wishes.edition ? edition?.id === wishes.edition : game.id === wishes.game,
  );
  if (wished) Object.assign(plan, structuredClone(wishes));
  pick(wished ?? boxes[0]);
  const more = h("details", {}, h("summary", {}, say("class.plan.rules")), rules);
  return { plan, element: h("div", { class: "stack" }, covers, tables, more) };
}
