// A game's illustrated rules, as they are played at a table, in an edition or in the set-up left.

import { at, currentPath } from "/static/kit/addresses.js";
import { art, button, h, link, loadStyles, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { fallBackToOurArt } from "/static/kit/pieces.js";
import { draw, redraw } from "/static/kit/render.js";
import { canSpeak, hush, speak } from "/static/kit/voice.js";
import { api } from "/static/lib/api.js";
import { notice, pageHeader, startPage } from "/static/lib/chrome.js";
import { loadPieces } from "/static/lib/games.js";
import {
  choiceLabel,
  inventionsInPlay,
  isInvented,
  isSame,
  optionsInAddress,
  usualOptions,
} from "/static/lib/options.js";

/** @typedef {import("/static/kit/rulebook.js").Step} Step */

/** The steps left to read aloud, by their place, the present one first. @type {number[]} */
let toRead = [];

/** @param {Step[]} steps @param {number[]} places none stops the reading */
async function read(steps, places) {
  if (places.length && !canSpeak()) return notice(say("rules.page.no-voice"));
  toRead = places;
  hush();
  for (; toRead === places && places.length; places.shift()) {
    const { title, words } = steps[places[0]];
    redraw();
    document.querySelector(".steps")?.children[places[0]].scrollIntoView({ block: "nearest" });
    await speak(`${title}. ${words}`);
  }
}

/** @param {Step} step @param {number} place @param {Step[]} steps */
function stepCard({ title, words, scene, isWide }, place, steps) {
  const isRead = toRead[0] === place;
  const label = isRead ? say("rules.page.stop") : say("rules.page.read", { title });
  const look = { label, icon: isRead ? "pause" : "sound", kind: "round" };
  const listen = button(look, () => read(steps, isRead ? [] : [place]));
  return h(
    "li",
    { class: `panel stack${isRead ? " reading" : ""}${isWide ? " own-words" : ""}` },
    h("div", { class: "scene", "aria-hidden": true }, scene),
    h("div", { class: "step-title" }, h("h2", {}, title), listen),
    h("p", { class: "rule" }, words),
  );
}

/** @param {string} title a message's id @param {string | undefined} words @param {string} url @returns {Step[]} */
const ownWords = (title, words, url) =>
  words ? [{ title: say(title), words, scene: [picture(url)], isWide: true }] : [];

/** @param {Step[]} steps */
const readAllButton = (steps) =>
  toRead.length
    ? button({ label: say("rules.page.stop"), icon: "pause" }, () => read(steps, []))
    : button({ label: say("rules.page.read-all"), icon: "sound" }, () =>
        read(steps, [...steps.keys()]),
      );

/** @param {import("/static/kit/pieces.js").Game} game @param {Record<string, any>} options @param {number} [seats] */
function houseRules(game, options, seats) {
  const usual = usualOptions(game, seats);
  const changed = game.options.filter(({ id }) => !isSame(options[id], usual[id]));
  const items = [
    ...changed.map((option) => [option.label, choiceLabel(option, options[option.id])]),
    ...inventionsInPlay(game, options)
      .filter(({ id }) => isInvented(options[id]))
      .map(({ label }) => [label, say("setup.page.invented")]),
  ].map(([rule, choice]) => h("li", {}, say("rules.page.house-rule", { rule, choice })));
  const own = game.own_rules.filter(({ id }) => !id.startsWith("prey."));
  items.push(...own.map(({ text }) => h("li", {}, say(text))));
  return (
    items.length > 0 &&
    h(
      "section",
      { class: "panel house-rules" },
      h("h2", {}, picture(art("star")), say("rules.page.house-rules")),
      h("ul", {}, items),
    )
  );
}

/** @param {import("/static/kit/rulebook.js").Notes} notes */
function noteForAdults({ rulings, inventions }) {
  const part = (/** @type {string} */ title, /** @type {string[]} */ lines) =>
    h(
      "section",
      {},
      h("h2", {}, say(title)),
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
    );
  return h(
    "details",
    { class: "panel for-adults" },
    h("summary", {}, say("rules.page.for-adults")),
    h("div", {}, part("rules.page.ruling", rulings), part("rules.page.ours", inventions)),
  );
}

startPage(async () => {
  const query = new URLSearchParams(location.search);
  const tableId = encodeURIComponent(query.get("table") ?? "");
  // Without its table, which may have been erased, the rules are still worth reading.
  const state = tableId ? await api("GET", `/api/tables/${tableId}`).catch(() => null) : null;
  const table = state?.table;
  const [gameId, editionId] = [currentPath().split("/")[2], table?.edition ?? query.get("edition")];
  const { edition } = await loadPieces(gameId, editionId);
  const chosen = table?.options ?? { ...edition?.options, ...optionsInAddress() };
  const pieces = await loadPieces(gameId, editionId, chosen);
  const { game } = pieces;
  const seats = table?.seats.length;
  const options = { ...usualOptions(game, seats), ...chosen };
  const [rulebook] = await Promise.all([
    import(at(`/games/${game.id}/rulebook.js`)),
    loadStyles(at(`/games/${game.id}/rulebook.css`)),
  ]);
  const onward = () =>
    link(
      { label: say(table ? "rules.page.back" : "rules.page.play"), icon: "play", kind: "primary" },
      at(table ? `/t/${tableId}` : `/new/${game.id}${location.search}`),
    );
  fallBackToOurArt(pieces, document.body);
  draw(document.body, () => {
    /** @type {Step[]} */
    const steps = [
      ...ownWords("rules.page.story", edition?.story, pieces.url("cover")),
      ...rulebook.steps(pieces, options),
      ...ownWords("rules.page.paper-rules", edition?.paper_rules, art("workshop")),
    ];
    return [
      pageHeader(pieces.title, art("book")),
      h(
        "main",
        { class: "page stack" },
        h("div", { class: "row" }, readAllButton(steps), onward()),
        houseRules(game, options, seats),
        h("ol", { class: "steps" }, steps.map(stepCard)),
        h("div", { class: "row" }, onward()),
        noteForAdults(rulebook.notes(options)),
        game.credit && h("p", { class: "aside" }, say(game.credit)),
      ),
    ];
  });
});
