// The lab's first screen: a game, then a question.

import { at } from "/static/kit/addresses.js";
import { art, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { gameArt } from "/static/kit/pieces.js";
import { draw } from "/static/kit/render.js";
import { pageHeader } from "/static/lib/chrome.js";
import { drawingsOf, loadEditions } from "/static/lib/editions.js";
import { knownEditions } from "../workshop/known.js";
import { addressOf } from "./address.js";
import { bubble, felt, owl } from "./frame.js";
import { canBeAsked, hasPowers } from "./game.js";
import { differences } from "./rules.js";

/** @typedef {import("./types.js").Game} Game */

/** @param {Game} game @param {import("/static/lib/editions.js").Edition[]} editions */
function gameTabs(game, editions) {
  /** @param {string} name @param {string} id @param {typeof editions[0]} [edition] */
  const tab = (name, id, edition) =>
    h(
      "a",
      {
        class: "button game-tab",
        href: addressOf({ game: id, edition: edition?.id ?? null }),
        "aria-current": id === game.id && !edition ? "page" : null,
      },
      picture(drawingsOf(edition)[0] ?? gameArt(id, "cover")),
      h("span", {}, name),
    );
  return h(
    "nav",
    { class: "game-tabs", "aria-label": say("lab.page.games") },
    game.others.map(({ id, title }) => tab(say(title), id)),
    editions.map((edition) => tab(edition.name, edition.game, edition)),
  );
}

/** @param {Game} game @param {import("./address.js").Choice} choice */
export async function showMenu(game, { options, class: room }) {
  const { edition, title } = game.pieces;
  const editions = !edition && !room && (await loadEditions());
  const rules = options && differences(game, options, game.usual);
  const heading = edition ? `${say("lab.page.lab")} · ${title}` : say("lab.page.lab");
  // An installed site has no Back button.
  const isOurs = !room && knownEditions().some(({ id }) => id === edition?.id);
  const workshop = { label: say("lab.playtest.change"), picture: art("workshop"), kind: "round" };
  draw(document.body, () => [
    pageHeader(heading, art("lab"), [isOurs && link(workshop, at(`/workshop/${edition?.id}`))]),
    h(
      "main",
      { class: "lab" },
      editions && gameTabs(game, editions),
      felt(
        game,
        "menu",
        questions(game, options),
        rules &&
          h(
            "p",
            { class: "panel row kept-rules" },
            h("span", {}, h("strong", {}, say("lab.page.our-rules")), " · ", rules),
            link(
              { label: say("lab.page.forget-rules"), icon: "cross" },
              addressOf({ game: game.id }),
            ),
          ),
      ),
      owl(bubble(say("lab.page.welcome"))),
    ),
  ]);
}

/** @param {Game} game @param {import("./types.js").Options | null} options */
function questions(game, options) {
  /** @param {string} question @param {string} words @param {string[]} pictures @param {string} [ribbon] */
  const card = (question, words, pictures, ribbon) =>
    h(
      "a",
      {
        class: `button question ${ribbon ? "first-level" : ""}`,
        href: addressOf({ game: game.id, question, options }),
      },
      h(
        "span",
        { class: "question-art" },
        pictures.map((url) => picture(url)),
      ),
      h("span", {}, words),
      ribbon && h("span", { class: "ribbon" }, ribbon),
    );
  const jars = ["impossible", "even", "certain"].map((name) => art(`chance/${name}`));
  return h(
    "nav",
    { class: "questions", "aria-label": say("lab.page.questions") },
    game.has_draw && card("chance", say("lab.chance.title"), jars, say("lab.chance.first-level")),
    game.has_playtest && card("playtest", say("lab.playtest.page-title"), [art("icons/smile")]),
    game.questions
      .filter((question) => canBeAsked(game, question, options))
      .map(({ id, title, pictures }) => card(id, say(title), pictures)),
    hasPowers(game, options) && card("fair", say("lab.fair.title"), [art("scales")]),
  );
}
