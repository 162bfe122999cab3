// This device's games: a card for each, and the panel that holds them all under the family's tally.

import { at } from "/static/kit/addresses.js";
import { art, button, fill, h, icon, link, picture } from "/static/kit/dom.js";
import { language, say } from "/static/kit/language.js";
import { botLook, describePlayers } from "/static/kit/players.js";
import { openDialog } from "/static/lib/chrome.js";
import { annotateTable } from "/static/lib/tables.js";
import { isFinished, pastGames, refresh, tally } from "/static/lib/past.js";
import { cover } from "./boxes.js";

/** @typedef {import("/static/lib/past.js").PastGame} PastGame */
/** @typedef {{games: import("./boxes.js").Game[], editions: import("./boxes.js").Edition[]}} Shelf */

const MINUTE = 60_000;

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

/** It leads back to the table or, once over, to the review. @param {PastGame} past @param {Shelf} shelf */
export function pastCard(past, { games, editions }) {
  const { game, seats, scores, winners } = past.summary;
  const edition = editions.find(({ id }) => id === past.summary.edition);
  const title = edition?.name || say(games.find(({ id }) => id === game)?.title ?? game);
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
  const { games, scores } = tally();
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
    )
  );
}

/** @param {Shelf} shelf @param {() => void} closed */
export function openHistory(shelf, closed) {
  const content = h("div", { class: "stack history", tabindex: -1 });

  /** Nothing is lost, so a small finger may do it. @param {PastGame[]} games @param {boolean} isDismissed */
  function dismiss(games, isDismissed) {
    for (const { id } of games) annotateTable(id, { isDismissed });
    draw();
    content.focus({ preventScroll: true });
  }

  /** @param {string} title @param {PastGame[]} games */
  function list(title, games) {
    const look = { label: say("home.past.dismiss"), icon: "cross", kind: "round" };
    const items = games.map((past) =>
      h(
        "li",
        {},
        pastCard(past, shelf),
        button(look, () => dismiss([past], true)),
      ),
    );
    return games.length > 0 && h("section", {}, h("h3", {}, say(title)), h("ul", {}, items));
  }

  function draw() {
    const dismissed = pastGames().filter((past) => past.isDismissed);
    const shown = pastGames().filter((past) => !past.isDismissed);
    const restore = { label: say("home.past.restore", { count: dismissed.length }), icon: "undo" };
    fill(
      content,
      tallyBoard(),
      list(
        "home.page.unfinished",
        shown.filter((past) => !isFinished(past)),
      ),
      list("home.past.finished", shown.filter(isFinished)),
      !shown.length && h("p", { class: "none" }, picture(art("coach")), say("home.past.none")),
      h(
        "div",
        { class: "row" },
        dismissed.length > 0 && button(restore, () => dismiss(dismissed, false)),
        link({ label: say("review.page.open-title"), icon: "upload" }, at("/review")),
      ),
    );
  }

  draw();
  openDialog(say("home.past.title"), content).addEventListener("close", closed);
  const before = JSON.stringify(pastGames());
  refresh(true).then(() => JSON.stringify(pastGames()) !== before && draw());
}
