// The lab's first screen: a game, then a question.

import { art, fill, h, link, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { pageHeader } from "/static/lib/chrome.js";
import { addressOf } from "./address.js";
import { differences } from "./rules.js";
import { WORDS } from "./words.js";

/** @typedef {import("./types.js").Game} Game */

/** @param {Game[]} games @param {Game} game @param {import("./address.js").Choice} choice */
export function showMenu(games, game, { options }) {
  const tabs = games.map(({ id, title }) =>
    h(
      "a",
      {
        class: "button game-tab",
        href: addressOf({ game: id }),
        "aria-current": id === game.id ? "page" : null,
      },
      picture(`/games/${id}/art/cover.svg`),
      h("span", {}, say(title)),
    ),
  );
  const cards = game.questions.map(({ id, title, pictures }) =>
    h(
      "a",
      { class: "button question", href: addressOf({ game: game.id, question: id, options }) },
      h(
        "span",
        { class: "question-art" },
        pictures.map((url) => picture(url)),
      ),
      h("span", {}, say(title)),
    ),
  );
  const rules = options && differences(game, options, {});
  fill(
    document.body,
    pageHeader(say(WORDS.lab), art("lab")),
    h(
      "main",
      { class: "lab" },
      h("nav", { class: "game-tabs", "aria-label": say(WORDS.games) }, tabs),
      h(
        "section",
        { class: "felt menu", style: scenery(game) },
        h("nav", { class: "questions", "aria-label": say(WORDS.questions) }, cards),
        rules &&
          h(
            "p",
            { class: "panel row kept-rules" },
            h("span", {}, h("strong", {}, say(WORDS.ourRules)), " · ", rules),
            link({ label: say(WORDS.forgetRules), icon: "cross" }, addressOf({ game: game.id })),
          ),
      ),
      h(
        "div",
        { class: "owl" },
        picture(art("coach")),
        h("p", { class: "bubble" }, say(WORDS.welcome)),
      ),
    ),
  );
}

/** @param {Game} game */
export const scenery = (game) => ({ "background-image": `url(/games/${game.id}/art/scenery.svg)` });
