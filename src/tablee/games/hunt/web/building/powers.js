// Building a hunter's power: what it does, when, and with which cards.

import { h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { pips } from "/static/kit/pips.js";
import { formatChoice, signsOf } from "../tiles.js";
import { numeral, tile, tileGroup } from "./tile.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */
/** @typedef {import("/static/kit/inventing.js").Tiles} Tiles */

/** @type {("when" | "cards")[]} */
const SETS = ["when", "cards"];

/** @param {import("/static/kit/pieces.js").Pieces} pieces @param {Tiles | null} tiles */
export function showPower(pieces, tiles) {
  if (!tiles) return [picture(pieces.url("box"))];
  const [when, cards] = SETS.map((name) => {
    const [types, numbers] = signsOf(tiles[name]);
    const emblems = [...types].map((type) => picture(pieces.url(`type-${type}`)));
    const signs = [...emblems, numbers && h("b", {}, formatChoice([...numbers]))];
    const sort = picture(pieces.url(`tile-${name}`));
    return tiles[name] && h("span", { class: "card-set" }, sort, signs);
  });
  return [when, picture(pieces.url(`do-${tiles.do}`)), cards];
}

/** @param {import("/static/kit/inventing.js").Desk} desk @param {string} hunter */
export function buildPower({ pieces, usual, options, change }, hunter) {
  const { families, facts, inventions } = pieces.game;
  const [{ actions }] = inventions;
  const own = options.powers?.[hunter];
  const tiles = own === undefined ? usual.pieces.find(({ id }) => id === hunter)?.tiles : own;
  const chosen = { do: "", when: "", cards: "", ...tiles };
  /** @type {number[]} */
  const numbers = facts.numbers;
  const signs = [...families.map(({ id }) => id), ...numbers.map(String)];

  /** @param {string} id @param {Child[]} content @param {boolean} isOn @param {Partial<Tiles>} tapped */
  function powerTile(id, content, isOn, tapped) {
    const next = { ...chosen, ...tapped };
    const sets = SETS.filter((name) => next[name] && actions[next.do]?.includes(name));
    const built = { do: next.do, ...Object.fromEntries(sets.map((name) => [name, next[name]])) };
    return tile(id, content, isOn, () => change(["powers", hunter], built));
  }

  /** @param {"when" | "cards"} name */
  function setTiles(name) {
    /** @param {string} sign @param {Child[]} content */
    function signTile(sign, content) {
      const toggled = signs.filter((one) => chosen[name].includes(one) !== (one === sign));
      const isOn = chosen[name].includes(sign);
      return powerTile(`${name}-${sign}`, content, isOn, { [name]: toggled.join("") });
    }
    const any = [picture(pieces.url(`tile-${name}`)), say(`hunt.build.any.${name}`)];
    const all = [
      powerTile(`${name}-any`, any, !chosen[name], { [name]: "" }),
      ...families.map(({ id, term, emblem }) =>
        signTile(id, [picture(pieces.url(emblem)), capitalised(say(`term.${term}`))]),
      ),
      ...numbers.map((number) => signTile(String(number), [numeral(number), pips(number)])),
    ];
    return tileGroup(say(`hunt.build.ask.${name}`), all, !actions[chosen.do]?.includes(name));
  }

  const doing = Object.keys(actions).map((action) => {
    const content = [picture(pieces.url(`do-${action}`)), say(`hunt.build.do.${action}`)];
    return powerTile(action, content, chosen.do === action, { do: action });
  });
  const box = [picture(pieces.url("box")), say("workshop.ability.box")];
  const away = tile("box", box, !tiles, () => change(["powers", hunter], null));
  return [tileGroup(say("hunt.build.ask.do"), [...doing, away]), ...SETS.map(setTiles)];
}
