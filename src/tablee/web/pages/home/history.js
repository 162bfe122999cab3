// This device's games: a card for each, and the panel that holds them all under the family's tally.

import { at } from "/static/kit/addresses.js";
import { art, button, h, icon, picture } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { botLook, describePlayers } from "/static/kit/players.js";
import { redraw } from "/static/kit/render.js";
import { openDialog } from "/static/lib/chrome.js";
import { isFinished, pastGames, refresh, tally } from "/static/lib/past.js";
import { annotateTable } from "/static/lib/tables.js";
import { cover, editionIn } from "./boxes.js";

/** @typedef {import("/static/lib/past.js").PastGame} PastGame */
/** @typedef {import("./boxes.js").Boxes} Boxes */

const MINUTE = 60_000;
const DOUBLE_TAP = 700;
const FIRST_SHOWN = 20;

/** "5 minutes ago", "yesterday", or after a week the date. @param {number} time */
function when(time) {
  const relative = new Intl.RelativeTimeFormat(language, { numeric: "auto" });
  const midnight = (/** @type {number} */ of) => new Date(of).setHours(0, 0, 0, 0);
  const minutes = Math.max(1, Math.round((Date.now() - time) / MINUTE));
  const days = Math.round((midnight(Date.now()) - midnight(time)) / (24 * 60 * MINUTE));
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (days < 1) return relative.format(-Math.round(minutes / 60), "hour");
  if (days < 7) return relative.format(-days, "day");
  return new Date(time).toLocaleDateString(language, { day: "numeric", month: "long" });
}

/** It leads back to the table or, once over, to the review. @param {PastGame} past @param {Boxes} boxes */
export function pastCard(past, boxes) {
  const { game, seats, scores, winners } = past.summary;
  const edition = editionIn(boxes, past.summary.edition);
  const title = edition?.name || say(boxes.games.find(({ id }) => id === game)?.title ?? game);
  const players = describePlayers(seats);
  const [id, isOver] = [encodeURIComponent(past.id), isFinished(past)];
  const faces = players.map(({ face, name, colour }, seat) =>
    h(
      "span",
      { class: "past-player", style: { "--seat": `var(--${colour})` } },
      picture(face),
      winners.includes(seat) && seats.length > 1 && picture(art("trophy"), "past-trophy"),
      h("span", { class: "past-name" }, name),
      h("b", {}, scores[seat]),
    ),
  );
  return h(
    "a",
    {
      key: past.id,
      class: `button past ${isOver ? "finished" : "unfinished"}`,
      href: at(isOver ? `/review?table=${id}` : `/t/${id}`),
    },
    h("span", { class: "unseen" }, say(isOver ? "home.past.review" : "home.past.resume")),
    cover(game, edition),
    h(
      "span",
      { class: "past-words" },
      h("strong", {}, title),
      past.opened && h("span", {}, when(past.opened)),
    ),
    h("span", { class: "past-players" }, faces),
    isOver ? picture(art("coach"), "icon") : icon("play"),
  );
}

function tallyBoard() {
  const { games, scores, teams } = tally();
  const isBot = (/** @type {typeof scores[0]} */ { seat }) => Number(Boolean(seat.bot));
  // By games played, so that it is no ranking of the children.
  const ordered = scores.sort((a, b) => isBot(a) - isBot(b) || b.played - a.played);
  const items = ordered.map(({ seat, played, won }) => {
    const bots = { ...botLook("medium"), name: say("home.tally.bots") };
    const { face, name } = seat.bot ? bots : describePlayers([seat])[0];
    return h(
      "li",
      {},
      picture(face),
      h("strong", {}, name),
      h("span", {}, say("home.tally.played", { count: played })),
      won > 0 && h("span", {}, picture(art("trophy")), say("home.tally.won", { count: won })),
    );
  });
  return (
    games > 0 &&
    h(
      "section",
      { class: "tally" },
      h("h3", {}, say("home.tally.games", { count: games })),
      h("ul", {}, items),
      teams.us + teams.robots > 0 && h("p", {}, say("table.team.score", teams)),
    )
  );
}

/** @param {Boxes} boxes */
export function openHistory(boxes) {
  let mostShown = FIRST_SHOWN;
  let lastDismissal = Number.NEGATIVE_INFINITY;

  /** Nothing is lost, so a small finger may do it. @param {PastGame[]} games @param {boolean} isDismissed */
  function dismiss(games, isDismissed) {
    // The next game slides under the finger.
    if (isDismissed && performance.now() - lastDismissal < DOUBLE_TAP) return;
    lastDismissal = performance.now();
    for (const { id } of games) annotateTable(id, { isDismissed });
    /** @type {HTMLElement} */ (dialog.querySelector(".history")).focus({ preventScroll: true });
  }

  /** @param {string} title @param {PastGame[]} games */
  function list(title, games) {
    const look = { label: say("home.past.dismiss"), icon: "cross", kind: "round" };
    const items = games.slice(0, mostShown).map((past) =>
      h(
        "li",
        { key: past.id },
        pastCard(past, boxes),
        button(look, () => dismiss([past], true)),
      ),
    );
    const more = () => {
      mostShown *= 4;
    };
    return (
      games.length > 0 &&
      h(
        "section",
        { key: title },
        h("h3", {}, title),
        h("ul", {}, items),
        games.length > mostShown && button({ label: say("home.past.more"), icon: "plus" }, more),
      )
    );
  }

  const dialog = openDialog(say("home.past.title"), () => {
    const games = pastGames();
    const dismissed = games.filter((past) => past.isDismissed);
    const shown = games.filter((past) => !past.isDismissed);
    const restore = { label: say("home.past.restore", { count: dismissed.length }), icon: "undo" };
    return h(
      "div",
      { class: "stack history", tabindex: -1 },
      tallyBoard(),
      list(
        say("home.page.unfinished"),
        shown.filter((past) => !isFinished(past)),
      ),
      list(say("home.past.finished"), shown.filter(isFinished)),
      !shown.length && h("p", { class: "none" }, picture(art("coach")), say("home.past.none")),
      dismissed.length > 0 &&
        h(
          "div",
          { class: "row" },
          button(restore, () => dismiss(dismissed, false)),
        ),
    );
  });
  // A finished game can't change, but it may have been erased.
  const latest = pastGames().slice(0, FIRST_SHOWN);
  refresh((table) => latest.some(({ id }) => id === table.id)).then(redraw);
}
