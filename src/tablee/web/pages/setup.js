// The set-up page. Its defaults are ready to play, so that two taps start a game.

import { at, currentPath, goTo } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, h, link } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { draw } from "/static/kit/render.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { attempt, notice, pageHeader, startPage } from "/static/lib/chrome.js";
import { gameUnder, loadGames, loadPieces } from "/static/lib/games.js";
import { optionsInAddress } from "/static/lib/options.js";
import { pointAt } from "/static/lib/pointer.js";
import { rememberTable } from "/static/lib/tables.js";
import { forgiveTaps } from "/static/lib/taps.js";
import { Lineup } from "./setup/lineup.js";
import { openOptions } from "./setup/options.js";
import { seatList, waysTogether, whoPlays } from "./setup/seats.js";

const HAND_AFTER = 6000;

startPage(async () => {
  const query = new URLSearchParams(location.search);
  const pieces = await loadPieces(currentPath().split("/")[2], query.get("edition"));
  const { game, edition } = pieces;
  const wishes = { options: optionsInAddress(), hints: query.get("hints") !== "off" };
  const options = () => ({ ...edition?.options, ...wishes.options });
  const usual = (await loadGames()).find(({ id }) => id === game.id) ?? game;
  /** The options decide how many may play, and which bots. */
  const gameAsWished = () => gameUnder(usual, options()).catch(() => game);
  const lineup = new Lineup(await gameAsWished());
  const offered = recall("offered", /** @type {string[]} */ ([]));
  const isFirstTime = !offered.includes(game.id);

  /** @param {Omit<Wire.NewTable, "game">} table @param {boolean} isGuided */
  async function open(table, isGuided) {
    const body = { game: game.id, edition: edition?.id, ...table };
    const { id, url } = await api("POST", "/api/tables", { body });
    remember("offered", [...new Set([...offered, game.id])]);
    const { isTeam, hasOpenHands } = lineup;
    rememberTable(id, isGuided ? { taught: [] } : { taught: null, isTeam, hasOpenHands });
    goTo(at(url));
    // Stay busy until the page goes, so that a second tap opens no second table.
    await new Promise((done) => addEventListener("pageshow", done, { once: true }));
  }
  const start = attempt(async (/** @type {boolean} */ isGuided) => {
    if (!isGuided) return open({ ...wishes, options: options(), seats: lineup.sized() }, false);
    const { GUIDED_OPTIONS } = await import(at(`/games/${game.id}/rulebook.js`));
    return open(
      { options: GUIDED_OPTIONS, seats: lineup.sized([lineup.learner, { bot: lineup.gentleBot }]) },
      true,
    );
  });

  const isChanged = () => Object.keys(wishes.options).length > 0;
  /** The address holds the wishes, so that the rules, a reload or another language lose none. */
  function suffix() {
    const search = new URLSearchParams({
      ...(edition && { edition: edition.id }),
      ...(isChanged() && { options: JSON.stringify(wishes.options) }),
      ...(!wishes.hints && { hints: "off" }),
    }).toString();
    return `${game.id}${search && `?${search}`}`;
  }
  const keepWishes = attempt(async () => {
    history.replaceState(null, "", at(`/new/${suffix()}`));
    lineup.fit(await gameAsWished());
  });

  function starters() {
    const learn = { label: say("setup.page.learn"), picture: art("coach") };
    const play = { label: say("setup.page.play"), icon: "play", kind: "primary big play" };
    const kind = isChanged() || !wishes.hints ? "changed" : "";
    return h(
      "div",
      { class: "starters" },
      button({ ...learn, kind: `big learn ${isFirstTime ? "offered" : ""}` }, () => start(true)),
      button(play, () => start(false)),
      h(
        "div",
        { class: "row" },
        waysTogether(lineup),
        link({ label: say("setup.page.rules"), picture: art("book") }, at(`/rules/${suffix()}`)),
        button({ label: say("setup.page.options"), icon: "settings", kind }, () =>
          openOptions(pieces, lineup.seats.length, wishes, keepWishes),
        ),
      ),
    );
  }
  draw(document.body, () => [
    pageHeader(pieces.title, pieces.url("cover")),
    h("main", {}, whoPlays(lineup), seatList(lineup), starters()),
  ]);
  if (query.get("edition") && !edition) notice(say("setup.page.edition-gone"));
  forgiveTaps();
  speak(say(isFirstTime ? "setup.page.offer-guide" : "setup.page.ask"));
  const next = [...document.querySelectorAll(isFirstTime ? ".learn" : ".play")];
  setTimeout(() => pointAt(/** @type {HTMLElement[]} */ (next)), isFirstTime ? 0 : HAND_AFTER);
});
