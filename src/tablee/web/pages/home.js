// The home page: the games, and this device's unfinished ones.

import { at } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, h, icon, link, picture } from "/static/kit/dom.js";
import { formatList, say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { describePlayers } from "/static/kit/players.js";
import { muteButton } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { api, Refusal } from "/static/lib/api.js";
import { languageButton, startPage } from "/static/lib/chrome.js";
import { hasServer } from "/static/lib/door.js";
import { loadGames } from "/static/lib/games.js";
import { pointAt } from "/static/lib/pointer.js";
import { forgetTable, knownTables } from "/static/lib/tables.js";
import { forgiveTaps } from "/static/lib/taps.js";

/** @typedef {import("/static/kit/pieces.js").Game} Game */

const MOST_OFFERED = 4;
const HAND_AFTER = 8000;

/** @param {Game} game */
function gameCard({ id, title, age, seat_counts: counts }) {
  const facts = [
    say("home.page.age", { age }),
    say("home.page.seats", { least: counts[0], most: Math.max(...counts) }),
  ];
  return h(
    "a",
    { class: "game-card", href: at(`/new/${id}`) },
    picture(gameArt(id, "cover"), "game-cover"),
    h(
      "span",
      { class: "game-label" },
      h("strong", {}, say(title)),
      h("span", {}, facts.join(" · ")),
    ),
    h("span", { class: "game-play" }, icon("play")),
  );
}

/** @param {string} id @param {Game[]} games */
async function unfinishedCard(id, games) {
  try {
    const { to_act, table } = await api("GET", `/api/tables/${id}`);
    const game = games.find((known) => known.id === table.game);
    if (to_act === null || !game) return null;
    const players = describePlayers(table.seats);
    const label = say("home.page.resume", {
      game: game.title,
      names: formatList(players.map(({ name }) => name)),
    });
    return h(
      "a",
      { class: "button unfinished", href: at(`/t/${id}`), "aria-label": label, title: label },
      picture(gameArt(game.id, "cover"), "game-cover"),
      h(
        "span",
        {},
        players.map(({ face }) => picture(face)),
      ),
      icon("next"),
    );
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) forgetTable(id);
    return null;
  }
}

startPage(async () => {
  const isOwner = hasServer && Boolean(ownerKey());
  const games = await loadGames();
  const recent = knownTables().filter(
    (table) => !table.isOver && (table.tokens.length || table.host),
  );
  const found = await Promise.all(
    recent.slice(0, 2 * MOST_OFFERED).map(({ id }) => unfinishedCard(id, games)),
  );
  const unfinished = found.filter(Boolean).slice(0, MOST_OFFERED);
  const cards = games.map(gameCard);
  document.title = "Tablée";
  document.body.append(
    h("header", {}, h("h1", {}, picture(art("logo")), "Tablée"), muteButton(), languageButton()),
    h(
      "main",
      {},
      h("h2", { class: "unseen" }, say("home.page.choose")),
      h("div", { class: "games" }, cards),
      unfinished.length > 0 &&
        h("section", { class: "row", "aria-label": say("home.page.unfinished") }, unfinished),
    ),
    h(
      "nav",
      { class: "row", "aria-label": say("home.page.more") },
      hasServer && link({ label: say("home.page.join"), picture: art("devices") }, at("/join")),
      hasServer &&
        link({ label: say("home.page.workshop"), picture: art("workshop") }, at("/workshop")),
      link({ label: say("home.page.lab"), picture: art("lab") }, at("/lab")),
      link({ label: say("home.page.review"), picture: art("coach") }, at("/review")),
      isOwner && link({ label: say("home.page.owner"), icon: "key" }, at("/owner")),
      !hasServer && document.createElement("offline-status"),
    ),
  );
  forgiveTaps();
  speak(say("home.page.choose"));
  setTimeout(() => pointAt(cards), HAND_AFTER);
  // Coming back must show the games as they stand now.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
});
