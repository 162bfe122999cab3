// Inventing what a piece does. The game draws the tiles, and its description gives their sentence.

import { button, h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { speak } from "/static/kit/voice.js";
import { doneButton } from "/static/lib/drawing/easel.js";
import { openWork, troubles } from "./status.js";

/** @typedef {import("./live.js").LiveEdition} LiveEdition */
/** @typedef {import("/static/kit/inventing.js").Inventing} Inventing */
/** @typedef {import("/static/kit/inventing.js").Tiles} Tiles */
/** @typedef {import("/static/kit/pieces.js").Piece} Piece */

/** @param {LiveEdition} live @param {Piece} usual */
const current = (live, usual) => live.game.pieces.find(({ id }) => id === usual.id) ?? usual;

/** @param {Piece} piece */
const sentenceOf = ({ in_box, note }) => say(in_box || !note ? "workshop.ability.in-box" : note);

/** What the piece does, and for who may change it the way in. @param {LiveEdition} live @param {Inventing} inventing @param {Piece} usual */
export function abilityCard(live, inventing, usual) {
  const piece = current(live, usual);
  const properties = { class: "tile ability", "data-ability": usual.id };
  const parts = [
    h("span", { class: "tile-row" }, inventing.showTiles(live.pieces, piece.tiles)),
    h("span", {}, sentenceOf(piece)),
  ];
  if (!live.role) return h("div", properties, parts);
  const invitation = h("span", { class: "invite" }, say("workshop.ability.invent"));
  const onclick = () => openBuilder(live, inventing, usual);
  return h("button", { ...properties, type: "button", onclick }, parts, invitation);
}

/** @param {LiveEdition} live @param {Inventing} inventing @param {Piece} usual */
function openBuilder(live, inventing, usual) {
  const [{ id: option, actions }] = live.game.inventions;
  const hear = () => speak(sentenceOf(current(live, usual)));

  /** @param {Tiles | null | undefined} chosen null leaves it in the box, undefined is the usual */
  async function choose(chosen) {
    const isMade = await live.rules.change([option, usual.id], chosen);
    if (isMade && !live.rules.isWaiting && dialog.open) hear();
  }

  function view() {
    const chosen = live.rules.options[option]?.[usual.id];
    const tiles = chosen === undefined ? usual.tiles : chosen;
    const box = { label: say("workshop.ability.box"), picture: live.pieces.url("box") };
    return [
      h(
        "div",
        { class: "heard" },
        picture(live.pieces.url(usual.id)),
        h("p", { class: "sentence", role: "status" }, sentenceOf(current(live, usual))),
        button({ label: say("workshop.ability.hear"), icon: "sound", kind: "round" }, hear),
      ),
      h(
        "div",
        { class: "scrolling stack" },
        inventing.buildTiles(live.pieces, actions, tiles, choose),
      ),
      troubles(live, usual.id),
      h(
        "div",
        { class: "row footer" },
        button({ ...box, with: { "aria-pressed": !tiles } }, () =>
          choose(tiles ? null : undefined),
        ),
        button({ label: say("workshop.ability.usual"), icon: "undo" }, () => choose(undefined)),
        doneButton(() => dialog.close()),
      ),
    ];
  }
  const name = live.edition.words[usual.name.id] ?? usual.name;
  const dialog = openWork(live, usual.id, () => say("workshop.ability.title", { name }), view);
  dialog.classList.add("builder");
}
