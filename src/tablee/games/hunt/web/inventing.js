// Building a hunter's power by tapping tiles: what it does, when, and with which cards.

import { h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { pips } from "/static/kit/pips.js";
import { formatChoice, signsOf } from "./tiles.js";

/** @typedef {import("/static/kit/dom.js").Child} Child */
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
    const [types, numbers] = signsOf(tiles[name]);
    const signs = [
      ...[...types].map((type) => picture(pieces.url(`type-${type}`))),
      ...(numbers ? [h("b", {}, formatChoice([...numbers]))] : []),
    ];
    const element = h("span", { class: "card-set" }, picture(pieces.url(`tile-${name}`)), signs);
    return signs.length ? [element] : [];
  };
  return [...set("when"), picture(pieces.url(`do-${tiles.do}`)), ...set("cards")];
}

/** @type {Inventing["buildTiles"]} */
export function buildTiles(pieces, actions, tiles, change) {
  const { families } = pieces.game;
  const signs = [...families.map(({ id }) => id), ...NUMBERS];
  const chosen = { do: "", when: "", cards: "", ...tiles };

  /** @param {string} id @param {Child[]} content @param {boolean} isOn @param {Partial<typeof chosen>} tapped */
  function powerTile(id, content, isOn, tapped) {
    const next = { ...chosen, ...tapped };
    const sets = SETS.filter((name) => next[name] && actions[next.do]?.includes(name));
    const built = { do: next.do, ...Object.fromEntries(sets.map((name) => [name, next[name]])) };
    return tile(id, content, isOn, () => change(built));
  }

  /** @param {string} action */
  const actionTile = (action) =>
    powerTile(
      action,
      [picture(pieces.url(`do-${action}`)), say(`hunt.build.do.${action}`)],
      chosen.do === action,
      { do: action },
    );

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
      ...NUMBERS.map((number) => signTile(number, [h("b", {}, number), pips(Number(number))])),
    ];
    return tileGroup(say(`hunt.build.ask.${name}`), all, !actions[chosen.do]?.includes(name));
  }

  const asked = tileGroup(say("hunt.build.ask.do"), Object.keys(actions).map(actionTile));
  return [asked, ...SETS.map(setTiles)];
}

/** @param {string} id @param {Child[]} content @param {boolean} isOn @param {() => unknown} onclick */
function tile(id, content, isOn, onclick) {
  const properties = { type: "button", class: "button power-tile", key: id, "data-tile": id };
  return h("button", { ...properties, "aria-pressed": isOn, onclick }, content);
}

/** @param {string} question @param {HTMLElement[]} tiles */
const tileGroup = (question, tiles, disabled = false) =>
  h("fieldset", { class: "power-tiles", disabled }, h("legend", {}, question), h("div", {}, tiles));
