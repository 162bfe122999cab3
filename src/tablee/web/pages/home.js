// The home page is the child's: the games, her character, her stickers and the game she just left.

import { at, reloadPage } from "/static/kit/addresses.js";
import { ownerKey } from "/static/kit/device.js";
import { art, button, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { enliven } from "/static/kit/life.js";
import { everyAvatar } from "/static/kit/players.js";
import { draw, kept, redraw } from "/static/kit/render.js";
import { muteButton } from "/static/kit/sound.js";
import { speak } from "/static/kit/voice.js";
import { startPage } from "/static/lib/chrome.js";
import { isInLesson, ownClass } from "/static/lib/classes.js";
import { can } from "/static/lib/door.js";
import { findEditions, loadEditions } from "/static/lib/editions.js";
import { currentAvatar } from "/static/lib/family.js";
import { loadGames } from "/static/lib/games.js";
import { findLostTables } from "/static/lib/lost-tables.js";
import { isFinished, isShared, isUnsettled, pastGames, refresh } from "/static/lib/past.js";
import { pointAt } from "/static/lib/pointer.js";
import { albumOf, albumOwners, looseStickers, stickerPicture } from "/static/lib/stickers.js";
import { forgiveTaps } from "/static/lib/taps.js";
import { openAlbum } from "./home/album.js";
import { boxList, editionIn } from "./home/boxes.js";
import { openCorner } from "./home/corner.js";
import { openHistory, pastCard } from "./home/history.js";
import { companions, otherChildren } from "./home/me.js";

/** @typedef {import("./home/boxes.js").Boxes} Boxes */

const MOST_RECENT = 3;
const HAND_AFTER = 8000;
const ASK_EVERY = 5000;

/** A pupil who tapped Home in the middle of a lesson finds the way back. */
function backToClass() {
  if (!can("classes") || !isInLesson()) return null;
  const look = { label: say("class.back"), picture: art("class"), kind: "primary big" };
  return h("div", { class: "row" }, link(look, at(`/c/${ownClass().id}`)));
}

/**
 * Something that stands on the grass.
 * @param {string} name its picture's @param {string} label @param {string | (() => void)} opens
 * @param {import("/static/kit/dom.js").Child} [extra]
 */
function thing(name, label, opens, extra) {
  const parts = [picture(art(name)), extra, h("span", { class: "tag" }, label)];
  return typeof opens === "string"
    ? h("a", { class: "thing", href: at(opens) }, parts)
    : h("button", { class: "thing", type: "button", onclick: opens }, parts);
}

/** @param {Boxes} boxes */
function lawn(boxes) {
  const unfinished = pastGames().filter((past) => !past.isDismissed && !isFinished(past));
  const recent = unfinished.slice(0, MOST_RECENT).map((past) => pastCard(past, boxes));
  const [waiting] = looseStickers(currentAvatar());
  const peeping = waiting && stickerPicture(waiting, editionIn(boxes, waiting.edition));
  return h(
    "div",
    { class: `lawn ${recent.length ? "busy" : ""}` },
    h("section", { class: "recent", "aria-label": say("home.page.unfinished") }, recent),
    companions(),
    h(
      "div",
      { class: "things" },
      thing("album", say("stickers.title"), () => openAlbum(currentAvatar(), boxes), peeping),
      can("workshop") && thing("workshop", say("home.page.workshop"), "/workshop"),
      thing("trophy", say("home.past.title"), () => openHistory(boxes)),
      can("devices") && thing("devices", say("home.page.join"), "/join"),
    ),
  );
}

/**
 * A guest has played editions that are not among her boxes, and those that are may have come with
 * too few of their pictures for her stickers.
 * @param {Boxes} boxes
 */
async function findOthers(boxes) {
  const played = pastGames().flatMap(({ summary }) => summary.edition ?? []);
  const stickers = albumOwners().flatMap((avatar) => albumOf(avatar).stickers);
  const ids = [
    ...played.filter((id) => !editionIn(boxes, id)),
    ...stickers.flatMap(({ edition }) => edition ?? []),
  ];
  boxes.others = await findEditions([...new Set(ids)]);
}

startPage(async () => {
  ownerKey();
  /** @type {Boxes} */
  const boxes = { games: await loadGames(), editions: [], others: [] };
  async function loadBoxes() {
    boxes.editions = await loadEditions();
    redraw();
  }
  const adults = { label: say("home.corner.title"), icon: "adults", kind: "quiet adults" };
  const status = can("backup") && document.createElement("offline-status");
  document.title = "Tablée";
  draw(document.body, () => [
    h(
      "header",
      {},
      h("h1", {}, picture(art("logo")), "Tablée"),
      otherChildren(),
      muteButton(),
      button({ ...adults, with: { "aria-label": adults.label } }, () =>
        openCorner(boxes, loadBoxes),
      ),
    ),
    h(
      "main",
      {},
      h("h2", { class: "unseen" }, say("home.page.choose")),
      boxList(boxes, loadBoxes),
      backToClass(),
      lawn(boxes),
    ),
    status && h("footer", {}, kept(status)),
  ]);
  Promise.all([
    loadBoxes(),
    findLostTables()
      .then(() => refresh(isUnsettled))
      .then(redraw),
  ])
    .then(() => findOthers(boxes))
    .then(redraw);
  // Someone on another device may ask for a rematch.
  setInterval(() => {
    if (!document.hidden && pastGames().some(isShared)) refresh(isShared).then(redraw);
  }, ASK_EVERY);
  forgiveTaps();
  enliven(document.body);
  // Coming back must show the games as they stand now.
  addEventListener("pageshow", ({ persisted }) => persisted && reloadPage());

  const album = new URLSearchParams(location.search).get("album") ?? "";
  if (everyAvatar().includes(album)) {
    history.replaceState(null, "", at("/"));
    return openAlbum(album, boxes);
  }
  speak(say("home.page.choose"));
  const cards = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".game-card")]);
  setTimeout(() => pointAt(cards), HAND_AFTER);
});
