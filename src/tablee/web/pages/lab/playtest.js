// "Is the game fun?": what robots see of an edition, or of two versions side by side.

import { at } from "/static/kit/addresses.js";
import { art, button, h, icon, link, picture } from "/static/kit/dom.js";
import { say, speakerWith } from "/static/kit/language.js";
import { gameArt, Pieces } from "/static/kit/pieces.js";
import { draw, redraw } from "/static/kit/render.js";
import { api, explain } from "/static/lib/api.js";
import { notice, openDialog } from "/static/lib/chrome.js";
import { drawingsOf, loadEditions } from "/static/lib/editions.js";
import { gameUnder } from "/static/lib/games.js";
import { knownEditions } from "../workshop/known.js";
import { addressOf } from "./address.js";
import { figure } from "./figure.js";
import { bubble, felt, innerHeader, owl } from "./frame.js";
import { withPictures } from "./game.js";
import { patiently } from "./run.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Playtest} Playtest */
/** @typedef {import("./address.js").Choice} Choice */
/** @typedef {{pieces: Game["pieces"], options: import("./types.js").Options}} Version */

const GAMES = 2000;
const OURS = "usual";

/** @param {Game} game @param {Choice} choice */
export async function showPlaytest(game, choice) {
  const own = { pieces: game.pieces, options: { ...game.usual, ...choice.options } };
  const versions = choice.versus ? [await loadVersion(game, choice.versus), own] : [own];
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const asked = { game: game.id, versions: versions.map(({ options }) => options), seed };

  /** @param {number} until @param {any} [notes] @returns {Promise<Playtest>} */
  async function ask(until, notes) {
    const body = { ...asked, players: choice.players, until, notes };
    return inOwnWords(versions, await patiently(() => api("POST", "/api/lab/playtest", { body })));
  }

  let result = await ask(0);
  let isPlaying = true;
  /** @type {Record<string, ReturnType<typeof figure>>} */
  const figures = {};

  /** @param {Playtest["findings"][number]} finding */
  function finding({ id, title, caption, picture: url, panels, change }) {
    const sides = panels.map(({ sentence, is_notable, chart }, place) => {
      const key = `${id} ${place} ${chart.kind === "race" && chart.lanes.length}`;
      figures[key] ??= figure(chart, place);
      const isMarked = is_notable && !isPlaying;
      return h(
        "div",
        { key: place, class: `version ${isMarked ? "notable" : ""}` },
        versions.length > 1 && h("h3", {}, versions[place].pieces.title),
        figures[key](chart),
        h(
          "p",
          {},
          isMarked && h("strong", {}, icon("eye"), say("lab.playtest.notable")),
          !isPlaying && sentence && say(sentence),
        ),
      );
    });
    return h(
      "section",
      { key: id, class: "panel sheet finding", "data-finding": id },
      h("header", {}, picture(url), h("h2", {}, say(title), " ", h("small", {}, say(caption)))),
      h("div", { class: "versions" }, sides),
      change && !isPlaying && h("p", { class: "change" }, say(change)),
    );
  }

  draw(document.body, () => {
    const notable = result.findings.filter(({ panels }) => panels.at(-1)?.is_notable).length;
    const words = isPlaying ? say("lab.page.playing") : say("lab.playtest.told", { notable });
    const hasMore = !isPlaying && result.games < result.most_games;
    const more = { label: say("lab.page.game-count", { count: result.most_games }), icon: "play" };
    const menu = addressOf({ game: game.id, options: choice.options, question: "" });
    return [
      innerHeader(say("lab.playtest.page-title"), menu),
      h(
        "main",
        { class: "lab playtest" },
        owl(bubble(words), hasMore && button(more, () => play(result.most_games))),
        felt(
          game,
          "",
          toolbar(game, choice, result),
          h("div", { class: `findings of-${versions.length}` }, result.findings.map(finding)),
        ),
      ),
    ];
  });

  /** @param {number} goal */
  async function play(goal) {
    isPlaying = true;
    try {
      while (result.games < goal) {
        result = await ask(goal, result.notes);
        redraw();
      }
    } catch (error) {
      notice(explain(error));
    }
    isPlaying = false;
    redraw();
  }
  play(Math.min(GAMES, result.most_games));
}

/** @param {Game} game @param {string} id an edition's, or `OURS` @returns {Promise<Version>} */
async function loadVersion(game, id) {
  const edition = id === OURS ? null : await api("GET", `/api/editions/${encodeURIComponent(id)}`);
  const options = edition?.options ?? {};
  const usual = game.others.find((other) => other.id === game.id) ?? game.pieces.game;
  return { pieces: new Pieces(await gameUnder(usual, options), edition), options };
}

/** Each version's panels get its own pictures and names. @param {Version[]} versions @param {Playtest} sent @returns {Playtest} */
function inOwnWords(versions, sent) {
  /** @param {unknown} panel @param {number} place */
  function translated(panel, place) {
    const { pieces } = versions[place];
    const speaker = speakerWith(pieces.edition?.words ?? {});
    return JSON.parse(JSON.stringify(withPictures(pieces, panel)), (key, value) =>
      value && ["sentence", "label"].includes(key)
        ? { id: "{text}", values: { text: speaker.say(value) } }
        : value,
    );
  }
  const findings = sent.findings.map(({ panels, ...shared }) => ({
    ...withPictures(versions[versions.length - 1].pieces, shared),
    panels: panels.map(translated),
  }));
  return { ...sent, findings };
}

/** @param {Game} game @param {Choice} choice @param {Playtest} result */
function toolbar(game, choice, { games, players, seat_counts }) {
  const { edition, title } = game.pieces;
  const seats = seat_counts.map((count) =>
    link(
      { label: say("lab.page.players", { count }), with: { "aria-current": count === players } },
      addressOf({ ...choice, players: count }),
    ),
  );
  const isOurs = knownEditions().some(({ id }) => id === edition?.id);
  const change = { label: say("lab.playtest.change"), picture: art("workshop"), kind: "primary" };
  return h(
    "div",
    { class: "toolbar" },
    h(
      "p",
      { class: "tally" },
      h("strong", { class: "counter" }, say("lab.page.game-count", { count: games })),
      h("span", {}, title),
    ),
    h(
      "div",
      { class: "row" },
      seats,
      button({ label: say("lab.playtest.compare"), picture: art("scales") }, () =>
        chooseOtherVersion(game, choice),
      ),
      isOurs && link(change, at(`/workshop/${edition?.id}`)),
    ),
  );
}

/** @param {Game} game @param {Choice} choice */
async function chooseOtherVersion(game, choice) {
  const others = (await loadEditions()).filter(
    (other) => other.game === game.id && other.id !== choice.edition,
  );
  /** @param {string | null} versus @param {import("/static/kit/dom.js").Look} look */
  const offer = (versus, look) =>
    versus !== choice.versus && link(look, addressOf({ ...choice, versus, players: null }));
  const cover = gameArt(game.id, "cover");
  openDialog(say("lab.playtest.compare-with"), () =>
    h(
      "div",
      { class: "stack" },
      others.map((one) => offer(one.id, { label: one.name, picture: drawingsOf(one)[0] ?? cover })),
      (choice.edition || choice.options) &&
        offer(OURS, { label: say("lab.page.usual-rules"), picture: cover }),
      offer(null, { label: say("lab.playtest.alone"), icon: "cross" }),
      h("p", { class: "aside" }, say("lab.playtest.how-to-compare")),
    ),
  );
}
