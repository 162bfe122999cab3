// The set-up page. Its defaults are ready to play, so that two taps start a game.

import { at, currentPath, goTo } from "/static/kit/addresses.js";
import { recall, remember } from "/static/kit/device.js";
import { art, button, fill, h, icon, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { describePlayers } from "/static/kit/players.js";
import { speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { attempt, notice, pageHeader, startPage } from "/static/lib/chrome.js";
import { loadPieces } from "/static/lib/games.js";
import { optionsInAddress } from "/static/lib/options.js";
import { pointAt } from "/static/lib/pointer.js";
import { rememberTable } from "/static/lib/tables.js";
import { forgiveTaps } from "/static/lib/taps.js";
import { Lineup } from "./setup/lineup.js";
import { openOptions } from "./setup/options.js";
import { openPicker } from "./setup/picker.js";

const HAND_AFTER = 6000;

/** @param {Lineup} lineup @param {import("/static/kit/pieces.js").Game} game */
function seatList(lineup, game) {
  const list = h("ol", { class: "lineup" });

  /** @param {number} [focused] */
  function redraw(focused) {
    lineup.save();
    const players = describePlayers(lineup.seats);
    const edit = (/** @type {number} */ index) =>
      openPicker(lineup, index, game, () => redraw(index));
    const cards = players.map(({ name, face, token, colour }, index) => {
      const label = say("setup.page.change", { rank: index + 1, name });
      const remove = () => {
        lineup.remove(index);
        redraw(0);
      };
      const putFirst = () => {
        lineup.putFirst(index);
        redraw(0);
      };
      return h(
        "li",
        { style: { "--seat": `var(--${colour})` } },
        h(
          "button",
          { class: "seat", type: "button", "aria-label": label, onclick: () => edit(index) },
          picture(face, "seat-face"),
          picture(token, "seat-token"),
          h("span", {}, name),
        ),
        index === 0
          ? players.length > 1 &&
              h("p", { class: "starts" }, picture(art("star")), say("setup.page.starts"))
          : button(
              { label: say("setup.page.go-first", { name }), icon: "back", kind: "round first" },
              putFirst,
            ),
        players.length > lineup.least &&
          button(
            { label: say("setup.page.remove", { name }), icon: "cross", kind: "round remove" },
            remove,
          ),
      );
    });
    const add = () => {
      lineup.add();
      redraw();
      edit(lineup.seats.length - 1);
    };
    const adder = h(
      "li",
      {},
      h(
        "button",
        { class: "seat add", type: "button", onclick: add },
        icon("plus"),
        h("span", {}, say("setup.page.add")),
      ),
    );
    fill(list, cards, players.length < lineup.most && adder);
    if (focused !== undefined) cards[focused].querySelector("button")?.focus();
  }
  redraw();
  return list;
}

startPage(async () => {
  const query = new URLSearchParams(location.search);
  const pieces = await loadPieces(currentPath().split("/")[2], query.get("edition"));
  const { game, edition } = pieces;
  const lineup = new Lineup(game);
  const wishes = { options: optionsInAddress(), hints: query.get("hints") !== "off" };
  const offered = recall("offered", /** @type {string[]} */ ([]));
  const isFirstTime = !offered.includes(game.id);

  /** @param {object} table @param {boolean} isGuided */
  async function open(table, isGuided) {
    const body = { game: game.id, edition: edition?.id, ...table };
    const { id, url } = await api("POST", "/api/tables", { body });
    remember("offered", [...new Set([...offered, game.id])]);
    rememberTable(id, { taught: isGuided ? [] : null });
    goTo(at(url));
    // Stay busy until the page goes, so that a second tap opens no second table.
    await new Promise((done) => addEventListener("pageshow", done, { once: true }));
  }
  const start = attempt(async (/** @type {boolean} */ isGuided) => {
    if (!isGuided)
      return open(
        { ...wishes, options: { ...edition?.options, ...wishes.options }, seats: lineup.seats },
        false,
      );
    const { GUIDED_OPTIONS } = await import(at(`/games/${game.id}/rulebook.js`));
    return open(
      { options: GUIDED_OPTIONS, seats: [lineup.learner, { bot: lineup.gentleBot }] },
      true,
    );
  });

  const play = button(
    { label: say("setup.page.play"), icon: "play", kind: "primary big play" },
    () => start(false),
  );
  const learn = button(
    {
      label: say("setup.page.learn"),
      picture: art("coach"),
      kind: `big learn ${isFirstTime ? "offered" : ""}`,
    },
    () => start(true),
  );
  const rules = link({ label: say("setup.page.rules"), picture: art("book") }, "");
  /** The address holds the wishes, so that the rules, a reload or another language lose none. */
  function keepWishes() {
    const isChanged = Object.keys(wishes.options).length > 0;
    const search = new URLSearchParams({
      ...(edition && { edition: edition.id }),
      ...(isChanged && { options: JSON.stringify(wishes.options) }),
      ...(!wishes.hints && { hints: "off" }),
    }).toString();
    const suffix = `${game.id}${search && `?${search}`}`;
    history.replaceState(null, "", at(`/new/${suffix}`));
    rules.setAttribute("href", at(`/rules/${suffix}`));
    options.classList.toggle("changed", isChanged || !wishes.hints);
  }
  /** @type {HTMLElement} */
  const options = button({ label: say("setup.page.options"), icon: "settings" }, () =>
    openOptions(pieces, lineup.seats.length, wishes, keepWishes),
  );
  keepWishes();
  document.body.append(
    pageHeader(pieces.title, pieces.url("cover")),
    h(
      "main",
      {},
      h("h2", {}, say("setup.page.who")),
      seatList(lineup, game),
      h("div", { class: "starters" }, learn, play, h("div", { class: "row" }, rules, options)),
    ),
  );
  if (query.get("edition") && !edition) notice(say("setup.page.edition-gone"));
  forgiveTaps();
  speak(say(isFirstTime ? "setup.page.offer-guide" : "setup.page.ask"));
  setTimeout(() => pointAt([isFirstTime ? learn : play]), isFirstTime ? 0 : HAND_AFTER);
});
