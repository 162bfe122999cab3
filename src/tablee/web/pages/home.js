// The home page: the games, this device's editions, and the games that it has played.

import { at, reloadPage } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, button, fill, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { muteButton } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { languageButton, startPage } from "/static/lib/chrome.js";
import { isInLesson, ownClass } from "/static/lib/classes.js";
import { hasServer } from "/static/lib/door.js";
import { findEditions, loadEditions } from "/static/lib/editions.js";
import { loadGames } from "/static/lib/games.js";
import { pointAt } from "/static/lib/pointer.js";
import { forgiveTaps } from "/static/lib/taps.js";
import { openHistory, pastCard } from "./home/history.js";
import { isFinished, pastGames, refresh } from "/static/lib/past.js";
import { gameCard, removeButton, zipInput } from "./home/boxes.js";

const MOST_RECENT = 3;
const HAND_AFTER = 8000;

/** A pupil who tapped Home in the middle of a lesson finds the way back. */
function backToClass() {
  if (!hasServer || !isInLesson()) return null;
  const look = { label: say("class.back"), picture: art("class"), kind: "primary big" };
  return h("div", { class: "row" }, link(look, at(`/c/${ownClass().id}`)));
}

startPage(async () => {
  const isOwner = hasServer && Boolean(ownerKey());
  const games = await loadGames();
  /** @type {import("./home/history.js").Shelf} */
  const shelf = { games, editions: [] };
  const cards = games.map((game) => gameCard(game));
  const ours = cards.map((card) => h("li", {}, card));
  const boxes = h("ul", { class: "games" }, ours);
  const recent = h("section", { class: "recent", "aria-label": say("home.page.unfinished") });

  let drawn = "";
  function drawRecent() {
    const unfinished = pastGames().filter((past) => !past.isDismissed && !isFinished(past));
    const latest = unfinished.slice(0, MOST_RECENT).map((past) => pastCard(past, shelf));
    // A card replaced under a finger would lose its tap.
    const drawing = latest.map((card) => card.outerHTML).join();
    if (drawing !== drawn) fill(recent, latest);
    drawn = drawing;
  }
  async function drawEditions() {
    shelf.editions = await loadEditions();
    const theirs = shelf.editions.flatMap((edition) => {
      const game = games.find(({ id }) => id === edition.game);
      return game ? h("li", {}, gameCard(game, edition), removeButton(edition, drawEditions)) : [];
    });
    for (const box of [...boxes.children].slice(ours.length)) box.remove();
    boxes.append(...theirs);
    boxes.classList.toggle("crowded", theirs.length > 0);
    drawRecent();
  }
  /** A pupil or a guest has played editions that are not on her shelf. */
  async function drawOthersEditions() {
    const ids = new Set(pastGames().flatMap(({ summary }) => summary.edition ?? []));
    for (const { id } of shelf.editions) ids.delete(id);
    shelf.editions.push(...(await findEditions([...ids])));
    drawRecent();
  }
  const zip = zipInput(drawEditions);
  document.title = "Tablée";
  document.body.append(
    h("header", {}, h("h1", {}, picture(art("logo")), "Tablée"), muteButton(), languageButton()),
    h(
      "main",
      {},
      h("h2", { class: "unseen" }, say("home.page.choose")),
      boxes,
      backToClass(),
      recent,
    ),
    h(
      "nav",
      { class: "row", "aria-label": say("home.page.more") },
      hasServer && link({ label: say("home.page.join"), picture: art("devices") }, at("/join")),
      hasServer
        ? link({ label: say("class.title"), picture: art("class") }, at("/class"))
        : link({ label: say("guide.short-title"), picture: art("book") }, at("/guide")),
      hasServer &&
        link({ label: say("home.page.workshop"), picture: art("workshop") }, at("/workshop")),
      link({ label: say("home.page.lab"), picture: art("lab") }, at("/lab")),
      button({ label: say("home.past.title"), picture: art("trophy") }, () =>
        openHistory(shelf, drawRecent),
      ),
      !hasServer && [
        button({ label: say("home.shelf.open"), icon: "plus" }, () => zip.click()),
        zip,
      ],
      isOwner && link({ label: say("home.page.owner"), icon: "key" }, at("/owner")),
      !hasServer && document.createElement("offline-status"),
    ),
  );
  drawRecent();
  Promise.all([drawEditions(), refresh(false).then(drawRecent)]).then(drawOthersEditions);
  forgiveTaps();
  speak(say("home.page.choose"));
  setTimeout(() => pointAt(cards), HAND_AFTER);
  // Coming back must show the games as they stand now.
  addEventListener("pageshow", ({ persisted }) => persisted && reloadPage());
});
