// What the owl says of one step: words and pictures for the child, numbers for the adult.

import { art, button, h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { speak } from "/static/kit/voice.js";
import { aboutMove, pictured, portrait, spoken } from "./phrases.js";

/** @typedef {import("./model.js").Game} Game */
/** @typedef {import("./model.js").Choice} Choice */
/** @typedef {import("./model.js").Step} Step */
/** @typedef {import("/static/kit/dom.js").Child} Child */
/** @typedef {{nodes: Child[], words: string[]}} Speech */

const GRADE_PICTURES = { best: "star", good: "icons/check", any: "icons/check", forced: "" };

/**
 * @typedef {object} Place where the review stands
 * @property {number} index
 * @property {string | undefined} move the one that the board points out
 * @property {(step: number) => void} jump
 * @property {(move: string) => void} pointOut
 */

/** @param {Game} game @param {Place} place */
export function commentary(game, place) {
  const step = game.review.steps[place.index];
  const { choice } = step;
  const speeches = [story(game, step), choice ? verdict(game, choice, place) : kindWords(game)];
  const listen = button({ label: say("review.page.listen"), icon: "sound", kind: "round" }, () =>
    speak(speeches.flatMap((speech) => speech.words).join(" ")),
  );
  const again = { label: say("review.page.from-start"), icon: "play", kind: "primary" };
  return h(
    "section",
    { class: "panel commentary", "aria-label": say("review.page.coach"), tabindex: 0 },
    h("div", { class: "commentary-title" }, heading(game, choice), listen),
    h("div", { class: "said", "aria-live": "polite" }, ...speeches.map(({ nodes }) => nodes)),
    choice ? numbers(game, step, choice) : place.index > 0 && button(again, () => place.jump(0)),
  );
}

/** @param {Game} game @param {Choice | null} choice */
function heading({ players, review }, choice) {
  const mover = choice && players[choice.seat];
  if (mover) return h("h2", {}, portrait(mover), h("span", {}, mover.name));
  return review.winners.length
    ? h("h2", {}, picture(art("trophy")), say("review.page.end"))
    : h("h2", {}, picture(art("coach")), say("review.page.cut"));
}

/** @param {Game} game @param {Step} step @param {Choice} choice */
function numbers(game, step, choice) {
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
    target.open && target.scrollIntoView({ block: "nearest" });
  return h(
    "details",
    { ontoggle },
    h("summary", {}, say("review.page.numbers")),
    h(
      "div",
      { class: "stack" },
      moveTable(game, choice),
      luckFigures(game, "review.page.luck-brought", step.luck),
      luckFigures(game, "review.page.hidden-brought", step.hidden_luck),
    ),
  );
}

/** @param {Game} game @param {Step} step @returns {Speech} */
function story(game, { story: lines }) {
  return {
    nodes: lines.map((line) => h("p", { class: "story" }, pictured(game, line))),
    words: lines.map((line) => spoken(game, line)),
  };
}

/**
 * @param {Game} game @param {Choice} choice @param {Place} place
 * @returns {Speech}
 */
function verdict(game, choice, place) {
  const chosen = aboutMove("review.page.chose", choice, choice.move);
  const grade = say(`review.grade.${choice.grade}`);
  if (choice.grade !== "missed" || !choice.hint) {
    const badge = choice.grade !== "missed" && GRADE_PICTURES[choice.grade];
    return {
      nodes: [
        h("p", { class: "move" }, pictured(game, chosen)),
        h("p", { class: `grade grade-${choice.grade}` }, badge && picture(art(badge)), grade),
      ],
      words: [spoken(game, chosen), grade],
    };
  }
  const { move: better, reason } = choice.hint;
  const idea = aboutMove("review.page.idea", choice, better);
  const toggles = [
    { move: choice.move, text: chosen },
    { move: better, text: idea },
  ].map(({ move, text }) => {
    const [isShown, onclick] = [move === place.move, () => place.pointOut(move)];
    const properties = { type: "button", class: "move", "aria-pressed": isShown, onclick };
    return h("button", properties, pictured(game, text));
  });
  const why = h("span", {}, spoken(game, reason));
  return {
    nodes: [...toggles, h("p", { class: "grade grade-missed" }, picture(art("coach")), why)],
    words: [spoken(game, chosen), grade, spoken(game, reason)],
  };
}

/** A word for each person; bots need none, unless they played alone. @param {Game} game */
function kindWords(game) {
  const { players } = game;
  const seats = players.map((_, seat) => seat);
  const people = seats.filter((seat) => !players[seat].isBot);
  const told = (people.length ? people : seats).map((seat) => ({ seat, ...praise(game, seat) }));
  return {
    nodes: told.map(({ seat, greeting, details }) =>
      h(
        "p",
        { class: "praise" },
        portrait(players[seat]),
        h("span", {}, h("strong", {}, greeting), " ", details),
      ),
    ),
    words: told.map(({ greeting, details }) => `${greeting} ${details}`),
  };
}

/** @param {Game} game @param {number} seat */
function praise({ review, players, pieces, scale }, seat) {
  const { choices, good_choices: good, luck } = review.balances[seat];
  const hasWon = review.winners.includes(seat) && !scale.isSolo;
  const { scores } = review.steps[review.steps.length - 1];
  const leaders = scores.filter((score) => score === scores[review.winners[0]]);
  const isShared = review.winners.length > (pieces.game.facts.teams ? 2 : 1);
  const isTied = leaders.length > 1 && scores[seat] === leaders[0];
  const details = isTied && review.winners.length === 1 ? [say("review.page.tie-broken")] : [];
  if (good > 1 && good === choices) details.push(say("review.page.all-good"));
  else if (good) details.push(say("review.page.good-choices", { count: good }));
  else if (choices) details.push(say("review.page.look-together"));
  // Luck is named only where it agrees with the result.
  if (luck >= scale.notable && (hasWon || scale.isSolo)) details.push(say("review.page.lucky"));
  if (luck <= -scale.notable && !hasWon) details.push(say("review.page.unlucky"));
  const win = isShared ? "review.page.shared-win" : "review.page.won";
  const greeting = say(hasWon ? win : "review.page.well-played", { name: players[seat].name });
  return { greeting, details: details.join(" ") };
}

/** @param {Game} game @param {string} sentence @param {number[]} luck */
function luckFigures({ players, scale }, sentence, luck) {
  if (luck.every((change) => !scale.round(change))) return null;
  const changes = players.map(({ name }, seat) => `${name}\u00a0${scale.signed(luck[seat])}`);
  return h("p", {}, say(sentence, { changes: changes.join(" · ") }));
}

/** @param {Game} game @param {Choice} choice */
function moveTable(game, { moves, move: played, exact }) {
  const { scale } = game;
  const rows = moves.map(({ move, label, value }) =>
    h(
      "tr",
      { class: move === played ? "played" : null },
      h(
        "th",
        { scope: "row" },
        capitalised(spoken(game, label)),
        " ",
        move === played && h("span", { class: "pill" }, say("review.page.played")),
      ),
      h("td", {}, scale.format(value)),
    ),
  );
  const measure = say(scale.isSolo ? "review.page.expected-score" : "review.page.chances");
  const caption = say(exact ? "review.page.exact-moves" : "review.page.estimated-moves", {
    measure,
  });
  return h("table", {}, h("caption", {}, caption), h("tbody", {}, rows));
}
