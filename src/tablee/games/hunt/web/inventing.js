// What the hunt gives the workshop: its cards as they look, and the tiles that build its rules.

import { h, picture } from "/static/kit/dom.js";
import { buildCard, chooseCard } from "./building/cards.js";
import { buildFamilies } from "./building/families.js";
import { buildPower, showPower } from "./building/powers.js";
import { buildWinning } from "./building/winning.js";
import { cardFace, cycle, hunterFace } from "./cards.js";

/** @typedef {import("/static/kit/inventing.js").Inventing} Inventing */

/** @type {Inventing["face"]} */
export const face = (pieces, { kind }, copy) =>
  h(
    "span",
    { class: "card" },
    kind === "hunter" ? hunterFace(pieces, copy) : cardFace(pieces, kind === "back" ? null : copy),
  );

/** @type {Inventing["overview"]} */
export const overview = cycle;

/** @type {Inventing["builders"]} */
export const builders = {
  hunter: {
    option: "powers",
    show: (pieces, { tiles }) => showPower(pieces, tiles),
    build: buildPower,
  },
  card: {
    option: "cards",
    show: (pieces, { effect }) => [effect && picture(pieces.url(`effect-${effect}`))],
    build: buildCard,
  },
};

/** @type {Inventing["chapters"]} */
export const chapters = [
  {
    title: "hunt.build.prey.title",
    how: "hunt.build.prey.how",
    art: "beats",
    build: buildFamilies,
  },
  {
    title: "hunt.build.cards.title",
    how: "hunt.build.cards.how",
    art: "effect-joker",
    build: chooseCard,
  },
  {
    title: "hunt.build.winning.title",
    how: "hunt.build.winning.how",
    art: "rule-most",
    build: buildWinning,
  },
];
