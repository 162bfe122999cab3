// The results on the projector: stars and no ranks, or one score for the whole class.

import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { botLook } from "/static/kit/players.js";
import { attempt } from "/static/lib/chrome.js";

/** @typedef {import("./model.js").Room} Room */

/** Pupils with as many stars share a shelf, in their order of arrival. @param {Room} room */
function shelves(room) {
  const lines = room.state.standings.filter(({ games }) => games > 0);
  const counts = [...new Set(lines.map(({ stars }) => stars))];
  const shelf = (/** @type {number} */ count) =>
    h(
      "li",
      { "data-key": count },
      h("b", {}, count, h("img", { src: art("star"), alt: say("class.stars", { count }) })),
      h(
        "div",
        {},
        lines
          .filter(({ stars }) => stars === count)
          .map(({ pupil }) => room.look(pupil))
          .map(({ name, face }) => h("span", {}, picture(face), name)),
      ),
    );
  return [
    h("h2", {}, say("class.scoring.standings")),
    h("ol", { class: "shelves", tabindex: 0 }, counts.map(shelf)),
    !counts.length && picture(art("trophy"), "awaited"),
    h("p", { class: "aside" }, say("class.how-stars")),
  ];
}

/** @param {Room} room */
function duel({ state: { together, plan } }) {
  /** @param {string} face @param {string} name @param {number} score */
  const side = (face, name, score) =>
    h("div", { class: "side" }, picture(face), h("span", {}, name), h("b", {}, score));
  return [
    h("h2", {}, say("class.scoring.together")),
    side(art("class"), say("class.us"), together.pupils),
    side(botLook(plan.bot).face, say("class.robots"), together.robots),
    h("p", { class: "aside" }, say("class.how-together")),
  ];
}

/** @param {Room} room */
export function results(room) {
  const { scoring } = room.state;
  if (scoring === "hidden" || !room.hasBegun) return [];
  if (scoring === "together") return duel(room);
  const hide = attempt(() => room.call("PATCH", "", { scoring: "hidden" }));
  return [...shelves(room), button({ label: say("class.hide"), kind: "quiet" }, hide)];
}
