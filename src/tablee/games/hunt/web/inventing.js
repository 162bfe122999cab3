// Building a hunter's power by tapping tiles: what it does, when, and with which cards.

import { h, picture, setAttribute } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { pips } from "/static/kit/pips.js";

/** @typedef {import("/static/kit/inventing.js").Inventing} Inventing */
/** @typedef {import("/static/kit/pieces.js").Pieces} Pieces */

const NUMBERS = [..."1234"];
/** @type {("when" | "cards")[]} */
const SETS = ["when", "cards"];

/** @type {Inventing["showTiles"]} */
export function showTiles(pieces, tiles) {
  if (!tiles) return [picture(pieces.url("box"))];
  /** @param {"when" | "cards"} name */
  const set = (name) => {
    const signs = [...(tiles[name] ?? "")].map((sign) =>
      NUMBERS.includes(sign) ? h("b", {}, sign) : picture(pieces.url(`type-${sign}`)),
    );
    const element = h("span", { class: "card-set" }, picture(pieces.url(`tile-${name}`)), signs);
    return signs.length ? [element] : [];
  };
  return [...set("when"), picture(pieces.url(`do-${tiles.do}`)), ...set("cards")];
}

/** @type {Inventing["buildTiles"]} */
export function buildTiles(pieces, actions, start, change) {
  const { families } = pieces.game;
  const signs = [...families.map(({ id }) => id), ...NUMBERS];
  const chosen = { do: "", when: "", cards: "", ...start };
  /** @type {[HTMLElement, () => boolean][]} */
  const buttons = [];

  /** @param {string} id @param {(Node | string)[]} content @param {() => boolean} isOn @param {() => void} tap */
  function tile(id, content, isOn, tap) {
    const onclick = () => {
      tap();
      show();
      const sets = actions[chosen.do].map((name) => [name, chosen[/** @type {"when"} */ (name)]]);
      change({ do: chosen.do, ...Object.fromEntries(sets.filter(([, set]) => set)) });
    };
    const properties = { type: "button", class: "button power-tile", "data-tile": id, onclick };
    const element = h("button", properties, content);
    buttons.push([element, isOn]);
    return element;
  }

  /** @param {string} action */
  const actionTile = (action) =>
    tile(
      action,
      [picture(pieces.url(`do-${action}`)), say(`hunt.build.do.${action}`)],
      () => chosen.do === action,
      () => Object.assign(chosen, { do: action }),
    );

  /** @param {"when" | "cards"} name */
  function setTiles(name) {
    /** @param {string} sign @param {(Node | string)[]} content */
    const signTile = (sign, content) =>
      tile(
        `${name}-${sign}`,
        content,
        () => chosen[name].includes(sign),
        () => {
          const isKept = (/** @type {string} */ one) =>
            chosen[name].includes(one) !== (one === sign);
          chosen[name] = signs.filter(isKept).join("");
        },
      );
    const any = tile(
      `${name}-any`,
      [picture(pieces.url(`tile-${name}`)), say(`hunt.build.any.${name}`)],
      () => !chosen[name],
      () => Object.assign(chosen, { [name]: "" }),
    );
    return group(name, [
      any,
      ...families.map(({ id, term, emblem }) =>
        signTile(id, [picture(pieces.url(emblem)), capitalised(say(`term.${term}`))]),
      ),
      ...NUMBERS.map((number) => signTile(number, [h("b", {}, number), pips(Number(number))])),
    ]);
  }

  const sets = SETS.map(setTiles);
  function show() {
    for (const [element, isOn] of buttons) setAttribute(element, "aria-pressed", isOn());
    SETS.forEach((name, index) => {
      sets[index].disabled = !actions[chosen.do]?.includes(name);
    });
  }
  const groups = [group("do", Object.keys(actions).map(actionTile)), ...sets];
  show();
  return groups;
}

/** @param {string} name @param {HTMLElement[]} tiles */
const group = (name, tiles) =>
  h(
    "fieldset",
    { class: "power-tiles" },
    h("legend", {}, say(`hunt.build.ask.${name}`)),
    h("div", {}, tiles),
  );
