// The golden tokens, the cup, the five dice and the rack where kept dice wait.

import { h, picture } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { place, scaled, shifted } from "/static/kit/layout.js";
import { character } from "/static/kit/life.js";
import { draw } from "/static/kit/render.js";
import { facesOf } from "./view.js";

/**
 * @typedef {{element: HTMLButtonElement, face: string | null, isKept: boolean, spot: number, slot?: number}} Die
 * In the cup, it has no face. `spot` is its place when loose, and `slot` its place on the rack.
 */

const TILTS = [-6, 4, -2, 7, -5];

/**
 * @typedef {object} Taps
 * @property {(face: string, element: HTMLElement) => void} golden
 * @property {(die: Die) => void} die
 * @property {() => void} cup
 */

export class Tray {
  /** Whether the golden tokens are laid out to choose from. */
  isChoosing = true;
  /** @type {string | null} */
  enchanted = null;
  /** The face that the enchanted dice take on while its row is previewed. @type {string | null} */
  helped = null;
  throws = 0;
  /** @type {import("./layout.js").Layout} */
  layout = /** @type {any} */ (null);

  /** @param {import("/static/kit/board.js").Stage} stage @param {Taps} taps */
  constructor({ element, pieces }, taps) {
    this.pieces = pieces;
    /** @type {number} */
    this.mostThrows = pieces.game.facts.throws;
    /** @param {string} kind @param {() => void} onclick @param {...HTMLElement} inside */
    const piece = (kind, onclick, ...inside) =>
      h("button", { class: `piece ${kind}`, type: "button", onclick }, h("span", {}, inside));
    this.rack = h("div", { class: "piece rack" });
    this.slots = TILTS.map(() => h("div", { class: "piece slot" }));
    this.pedestal = h(
      "div",
      { class: "piece pedestal" },
      h("span", {}, picture(pieces.url("wand"))),
    );
    this.counter = h("div", { class: "piece throws", role: "img" });
    this.golden = new Map(
      facesOf(pieces).map((face) => {
        const pictures = [
          picture(pieces.url("token-gold")),
          character(pieces.url(face), "face"),
          picture(pieces.url("wand"), "wand"),
        ];
        /** @type {HTMLButtonElement} */
        const token = piece("golden", () => taps.golden(face, token), ...pictures);
        return [face, token];
      }),
    );
    this.dice = TILTS.map((_, spot) => {
      /** @type {Die} */
      const die = { element: piece("die", () => taps.die(die)), face: null, isKept: false, spot };
      return die;
    });
    this.cup = piece("cup", taps.cup, picture(pieces.url("cup")));
    this.cup.setAttribute("aria-label", say("dice.board.cup"));
    const dice = this.dice.map((die) => die.element);
    element.append(
      this.rack,
      ...this.slots,
      this.pedestal,
      ...this.golden.values(),
      ...dice,
      this.cup,
      this.counter,
    );
  }

  /** The kept dice as a move names them. */
  get kept() {
    return this.dice.flatMap(({ face, isKept }) => (face && isKept ? [face] : [])).sort();
  }

  get isAllKept() {
    return this.dice.every((die) => die.isKept);
  }

  /** The dice that count for a face's row: its own, then the enchanted ones. @param {string} face */
  countingFor(face) {
    const helping = this.dice.filter((die) => die.face === this.enchanted && die.face !== face);
    return [...this.dice.filter((die) => die.face === face), ...helping];
  }

  /** Which dice show those faces, those already kept first. @param {string[]} faces */
  pick(faces) {
    const left = [...this.dice].sort((a, b) => Number(b.isKept) - Number(a.isKept));
    return faces.flatMap((face) => {
      const index = left.findIndex((die) => die.face === face);
      return index < 0 ? [] : left.splice(index, 1);
    });
  }

  /** @param {string[]} faces */
  keep(faces) {
    const kept = this.pick(faces);
    for (const die of this.dice) die.isKept = kept.includes(die);
  }

  /** Bring those that are loose side by side. @param {Die[]} matching */
  gather(matching) {
    const first = matching.filter((die) => !die.isKept);
    const others = this.dice.filter((die) => !first.includes(die)).sort((a, b) => a.spot - b.spot);
    for (const [spot, die] of [...first, ...others].entries()) die.spot = spot;
    this.arrange();
  }

  /** Show those faces, moving as few dice as can be. The others go in the cup. @param {string[]} faces */
  setDice(faces) {
    this.helped = null;
    const staying = this.pick(faces);
    const missing = [...faces];
    for (const die of staying) missing.splice(missing.indexOf(die.face ?? ""), 1);
    for (const die of this.dice) {
      if (!staying.includes(die))
        Object.assign(die, { face: missing.shift() ?? null, isKept: false });
    }
  }

  clear() {
    Object.assign(this, { isChoosing: true, enchanted: null, throws: 0 });
    this.setDice([]);
    this.arrange();
  }

  /** Send everything to its place. @param {import("./layout.js").Layout} layout */
  arrange(layout = this.layout) {
    if (layout !== this.layout) this.arrangeFurniture(layout);
    [...this.golden].forEach(([face, token], index) => {
      const isChosen = face === this.enchanted;
      const spot = layout.golden[index];
      const lifted = shifted(scaled(spot, 1.1), 0, -spot.h * 0.04);
      place(token, !isChosen ? spot : this.isChoosing ? lifted : layout.pedestal);
      setGone(token, !isChosen && !this.isChoosing);
      token.setAttribute("aria-pressed", String(isChosen));
      token.setAttribute(
        "aria-label",
        say("dice.board.golden", { piece: this.pieces.names[face] }),
      );
    });
    // A kept die takes the first free slot, and stays there.
    for (const die of this.dice) if (!die.isKept) die.slot = undefined;
    for (const die of this.dice.filter(({ isKept }) => isKept)) {
      die.slot ??= this.slots.findIndex((_, slot) =>
        this.dice.every((other) => other.slot !== slot),
      );
    }
    for (const die of this.dice) this.arrangeDie(die);
    const marks = () =>
      Array.from({ length: this.mostThrows }, (_, index) =>
        picture(this.pieces.url("cup"), index < this.throws ? "spent" : ""),
      );
    draw(this.counter, () => h("span", {}, marks()));
    this.counter.setAttribute(
      "aria-label",
      say("dice.board.throws-left", { count: this.mostThrows - this.throws }),
    );
    this.cup.classList.toggle("spent", this.throws >= this.mostThrows);
  }

  /** @param {import("./layout.js").Layout} layout */
  arrangeFurniture(layout) {
    this.layout = layout;
    place(this.rack, layout.rack);
    for (const [index, slot] of this.slots.entries()) place(slot, layout.slots[index]);
    place(this.pedestal, layout.pedestal);
    place(this.cup, layout.cup);
    place(this.counter, layout.throws);
  }

  /** @param {Die} die */
  arrangeDie({ element, face, isKept, spot, slot = 0 }) {
    const { layout, pieces } = this;
    setGone(element, !face);
    if (!face) return place(element, scaled(layout.cup, 0.3), 90);
    if (isKept) place(element, layout.slots[slot]);
    else place(element, layout.thrown[spot], TILTS[(spot + this.throws) % TILTS.length]);
    const isEnchanted = face === this.enchanted;
    element.classList.toggle("enchanted", isEnchanted);
    element.setAttribute("aria-pressed", String(isKept));
    element.setAttribute(
      "aria-label",
      say(isEnchanted ? "dice.board.enchanted-die" : "dice.board.die", {
        piece: pieces.names[face],
      }),
    );
    const shown = (isEnchanted && this.helped) || face;
    if (element.dataset.face === shown) return;
    element.dataset.face = shown;
    element.firstElementChild?.replaceChildren(
      character(pieces.url(shown)),
      picture(pieces.url("wand"), "wand"),
      picture(pieces.url("sparkle"), "sparkle"),
    );
  }
}

/** @param {HTMLElement} element @param {boolean} isGone */
function setGone(element, isGone) {
  element.classList.toggle("gone", isGone);
  element.toggleAttribute("inert", isGone);
}
