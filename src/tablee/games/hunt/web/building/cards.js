// Special cards: choosing one or adding one, then what it does, its worth and its copies.

import { h, icon, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { cardFace } from "../cards.js";
import { numberTiles, numeral, tile, tileGroup } from "./tile.js";

/** @typedef {import("/static/kit/inventing.js").Desk} Desk */

const WORTHS = [-5, 0, 5, 10, 20, 50, 100];

/** @param {number[]} limits */
export const range = ([least, most]) =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

/** Every card that the families could have. @param {Desk} desk */
export function chooseCard({ pieces, change, openPiece }) {
  const { families, facts } = pieces.game;
  /** @param {string} card */
  function choice(card) {
    const copies = pieces.game.pieces.find(({ id }) => id === card)?.copies;
    async function onclick() {
      if (copies || (await change(["cards", card, "copies"], 1))) openPiece(card);
    }
    const name = { id: `hunt.piece.${card}` };
    const label = copies ? say(name) : say("hunt.build.add-card", { card: name });
    const properties = { type: "button", key: card, "data-card": card, "aria-label": label };
    return h(
      "button",
      { ...properties, class: copies ? "card-choice" : "card-choice absent", onclick },
      copies
        ? [h("span", { class: "card" }, cardFace(pieces, card)), h("small", {}, `× ${copies}`)]
        : [numeral(Number(card[1])), picture(pieces.url(card), "ghost"), icon("plus")],
    );
  }
  return families.map(({ id }) =>
    h(
      "div",
      { class: "card-choices", key: id },
      range(facts.limits.number).map((number) => choice(id + number)),
    ),
  );
}

/** @param {Desk} desk @param {string} card */
export function buildCard({ pieces, usual, options, change }, card) {
  const { effects, limits } = pieces.game.facts;
  const number = Number(card[1]);
  const everyone = options.copies ?? usual.options.find(({ id }) => id === "copies")?.defaults[2];
  /** @type {Record<string, any>} */
  const ordinary = {
    worth: options.score === "cards" ? 1 : number,
    copies: everyone[number - 1] ?? 0,
  };
  const now = { ...ordinary, ...options.cards?.[card] };

  /** @param {string} field @param {unknown} value */
  const set = (field, value) =>
    change(["cards", card, field], value === ordinary[field] ? undefined : value);
  /** @param {string | undefined} effect @param {string} art @param {string} name */
  const effectTile = (effect, art, name) =>
    tile(effect ?? "nothing", [picture(pieces.url(art)), name], now.do === effect, () =>
      set("do", effect),
    );
  const worths = [...new Set([...WORTHS, ordinary.worth])].sort((a, b) => a - b);
  return [
    tileGroup(say("hunt.build.ask.effect"), [
      effectTile(undefined, "tile-cards", say("hunt.build.no-effect")),
      ...Object.keys(effects).map((id) => effectTile(id, `effect-${id}`, say(effects[id].name))),
    ]),
    tileGroup(
      [picture(pieces.url("rule-worth"), "icon"), say("hunt.build.ask.worth")],
      numberTiles("worth", worths, now.worth, limits.worth, (worth) => set("worth", worth)),
    ),
    tileGroup(
      [picture(pieces.url("rule-copies"), "icon"), say("hunt.build.ask.copies")],
      range(limits.copies).map((count) =>
        tile(`copies-${count}`, [numeral(count)], now.copies === count, () => set("copies", count)),
      ),
    ),
  ];
}
