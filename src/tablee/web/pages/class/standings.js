// The results on the projector: stars and no ranks, or one score for the whole class.

import { art, button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { botLook } from "/static/kit/players.js";
import { faceOf, nameTag } from "/static/lib/pupils.js";

/** @typedef {import("./model.js").Room} Room */

/** Pupils with as many stars share a line, in their order of arrival. @param {Room} room */
function stars(room) {
  const lines = room.state.standings.filter(({ games }) => games > 0);
  const counts = [...new Set(lines.map(({ stars }) => stars))];
  const line = (/** @type {number} */ count) =>
    h(
      "li",
      { key: count },
      h("b", {}, count, h("img", { src: art("star"), alt: say("class.stars", { count }) })),
      h(
        "div",
        {},
        lines
          .filter(({ stars }) => stars === count)
          .flatMap(({ pupil }) => room.pupil(pupil) ?? [])
          .map((pupil) => h("p", { key: pupil.id }, picture(faceOf(pupil)), nameTag(pupil))),
      ),
    );
  return [
    h("h2", {}, say("class.scoring.standings")),
    h("ol", { class: "star-lines", tabindex: 0 }, counts.map(line)),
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
export function standings(room) {
  const { scoring } = room.state;
  if (scoring === "hidden" || !room.showsTables) return [];
  if (scoring === "together") return duel(room);
  const hide = room.action("PATCH", "", { scoring: "hidden" });
  return [...stars(room), button({ label: say("class.hide"), kind: "quiet" }, hide)];
}
