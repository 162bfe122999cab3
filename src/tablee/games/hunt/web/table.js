// The hunt's pieces as lasting elements: what lies where, and sending each to its place.

import { h, icon } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { box, centred, drop, place, scaled, shifted } from "/static/kit/layout.js";
import { cardFace, cardLabel, cycle } from "./cards.js";
import { copiesIn, idOf, takeCopy } from "./copies.js";
import { whoBeatsWhom } from "./families.js";
import { CARD_RATIO, layOut } from "./layout.js";
import { showMarks } from "./marks.js";
import { Seats } from "./seats.js";
import { tilesOf } from "./tiles.js";

/** @typedef {import("/static/kit/layout.js").Box} Box */

/**
 * @typedef {object} Card
 * @property {HTMLElement} element
 * @property {string | null} id with none, it lies face down
 * @property {string} copy whose picture and name it shows: `M1`, `M1b`… or `back`
 */

/**
 * @typedef {object} Taps
 * @property {(card: Card) => void} card
 * @property {() => void} deck
 * @property {() => void} hunter
 * @property {() => void} under
 * @property {(copies: string[], tapped: HTMLElement, seat?: number) => void} inspect
 */

const LEANS = [-7, 5, -3, 8, -5, 3];

export class Table {
  /** @type {number | null} */
  viewer = null;
  /** @type {Card[]} */
  hand = [];
  /** @type {Card[]} */
  pile = [];
  /** @type {Card[]} */
  discards = [];
  /** @type {Card | null} */
  peeked = null;
  /** @type {string[]} */
  hunters = [];
  /** @type {number[]} */
  handSizes = [];
  /** The copies in each basket. @type {string[][]} */
  won = [];
  /** The copies that the event now on show has moved. @type {string[]} */
  moved = [];
  /** What a viewer who spies still knows of the next hand. @type {string[]} */
  spied = [];
  /** The copies that she last saw there. @type {string[]} */
  glimpsed = [];
  deckSize = 0;
  direction = 1;
  hasHunters = true;
  /** Where a power will send the card that it awaits. @type {import("./power-scenes.js").Aim | null} */
  aimed = null;
  size = { width: 0, height: 0 };
  /** @type {import("./layout.js").Layout} */
  layout = /** @type {any} */ (null);

  /** @param {import("/static/kit/board.js").Stage} stage @param {Taps} taps */
  constructor(stage, taps) {
    this.stage = stage;
    this.taps = taps;
    const { host, pieces } = stage;
    this.seats = new Seats(stage, this);
    /** @param {string} kind @param {() => void} onclick @param {...HTMLElement} inside */
    const piece = (kind, onclick, ...inside) =>
      h("button", { class: `piece ${kind}`, type: "button", onclick }, inside);
    const ids = (/** @type {Card[]} */ cards) => cards.map((card) => card.copy);
    const words = whoBeatsWhom(pieces);
    const explain = () => host.remark({ words, pictures: [pieces.url("beats")], isPublic: true });
    this.ring = piece("ring", explain, cycle(pieces));
    this.deckCount = h("b", { class: "tally" });
    this.pileCount = h("b", { class: "tally" });
    this.deck = piece("card deck", taps.deck, cardFace(pieces, null), this.deckCount);
    /** @type {HTMLElement} */
    this.pileSpot = piece(
      "spot pile",
      () => taps.inspect(ids(this.pile), this.pileSpot),
      h("span"),
      this.pileCount,
    );
    /** @type {HTMLElement} */
    this.discardSpot = piece(
      "spot discards",
      () => taps.inspect(ids(this.discards), this.discardSpot),
      h("span"),
      icon("trash"),
    );
    this.hunter = piece("card hunter-card", taps.hunter);
    this.under = piece("under", taps.under, h("span", {}, icon("under")));
    this.under.setAttribute("aria-label", say("hunt.board.under"));
    this.aim = h("div", { class: "piece aim", hidden: true });
    this.mats = [h("div", { class: "piece mat" }), h("div", { class: "piece mat" })];
    this.handRoot = h("div", { role: "group", "aria-label": say("hunt.board.hand") });
    stage.element.append(
      ...this.mats,
      this.seats.blanket,
      this.ring,
      this.pileSpot,
      this.discardSpot,
      this.hunter,
      this.deck,
      this.handRoot,
      this.under,
      this.aim,
    );
  }

  /** For a card that an event names. @param {string | null} id */
  pickCopy(id) {
    return id ? takeCopy(this.moved, id) : "back";
  }

  /** A new card, put down at once. @param {string | null} id @param {Box} from @returns {Card} */
  makeCard(id, from, copy = this.pickCopy(id)) {
    const element = h(
      "div",
      { class: "piece card", "aria-hidden": true, "data-copy": id && copy },
      cardFace(this.stage.pieces, id && copy),
    );
    this.stage.element.append(element);
    drop(element, from);
    return { element, id, copy };
  }

  /** A card that can be tapped. @param {string} id @param {Box} from @returns {Card} */
  makeButton(id, from, copy = this.pickCopy(id)) {
    const { pieces } = this.stage;
    const properties = {
      class: "piece card held",
      type: "button",
      "data-copy": copy,
      "aria-label": cardLabel(pieces, copy),
      "aria-disabled": true,
    };
    /** @type {Card} */
    const card = {
      id,
      copy,
      element: h(
        "button",
        { ...properties, onclick: () => this.taps.card(card) },
        cardFace(pieces, copy),
      ),
    };
    this.handRoot.append(card.element);
    drop(card.element, from);
    return card;
  }

  /** @param {string} id @param {Box} from */
  addToHand(id, from, copy = this.pickCopy(id)) {
    const card = this.makeButton(id, from, copy);
    const next = this.hand.findIndex((held) => (held.id ?? "") > id);
    // The page's order is the keyboard's.
    if (next >= 0) {
      this.hand[next].element.before(card.element);
      drop(card.element, from);
    }
    this.hand.splice(next < 0 ? this.hand.length : next, 0, card);
    return card;
  }

  /** A card leaves a hand: from its place if that is the viewer's, else from the plate. @param {number} seat @param {string | null} id */
  takeFrom(seat, id) {
    this.handSizes[seat] -= 1;
    const copy = this.pickCopy(id);
    const likeness = (/** @type {Card} */ card) =>
      2 * Number(card.copy === copy) + Number(card.element.classList.contains("chosen"));
    const twins = seat === this.viewer ? this.hand.filter((card) => card.id === id) : [];
    const [held] = twins.sort((a, b) => likeness(b) - likeness(a));
    if (!held) return this.makeCard(id, this.atPlate(seat), copy);
    const from = this.layout.hand(this.hand.length)[this.hand.indexOf(held)];
    this.hand.splice(this.hand.indexOf(held), 1);
    held.element.remove();
    return this.makeCard(id, from, held.copy);
  }

  /** @param {number | null} seat */
  tiles(seat) {
    return tilesOf(this.stage.pieces, seat === null ? undefined : this.hunters[seat]);
  }

  /** Who plays after that seat. @param {number} seat */
  after(seat) {
    const count = this.stage.plates.parts.length;
    return (seat + this.direction + count) % count;
  }

  /** The one after the viewer. */
  get nextSeat() {
    return this.after(this.viewer ?? 0);
  }

  /** @param {number} seat */
  atPlate(seat) {
    const plate = this.stage.plates.boxes[seat];
    return centred(plate, plate.h * 0.6, plate.h * 0.6 * CARD_RATIO);
  }

  /** Room for a card, half over a seat's plate. @param {number} seat */
  belowPlate(seat) {
    const [plate, { w, h }] = [this.stage.plates.boxes[seat], scaled(this.layout.pile, 0.8)];
    return box(plate.x + plate.w * 0.05, plate.y + plate.h * 0.9, w, h);
  }

  /** @param {import("./view.js").View} view */
  show(view) {
    if (this.hasHunters !== view.house_rules.hunters) {
      this.hasHunters = view.house_rules.hunters;
      this.resize(this.size.width, this.size.height);
    }
    this.setViewer(view.seat);
    this.hunters = [...view.hunters];
    this.handSizes = [...view.hand_sizes];
    /** @param {string} place @param {string[]} ids */
    const copies = (place, ids) => copiesIn(this.stage.pieces, view, place, ids);
    this.won = view.won.map((cards, seat) => copies(`won${seat}`, cards));
    this.deckSize = view.deck_size;
    this.direction = view.direction;
    this.seats.sides = view.sides;
    const [isSpy, next] = [this.tiles(view.seat).do === "spy", this.nextSeat];
    this.spied = isSpy ? view.known[next] : [];
    const missing = copies(`hand${view.seat}`, view.hand);
    this.hand = this.hand.filter(({ element, copy }) => {
      const index = missing.indexOf(copy);
      if (index < 0) element.remove();
      return index >= 0 && missing.splice(index, 1);
    });
    const spots = this.layout.hand(view.hand.length);
    for (const copy of missing) {
      // An open hand comes down from under its plate.
      const isPassed = this.stage.host.hasOpenHands && view.seat !== null;
      const from = isPassed ? this.atPlate(view.seat ?? 0) : spots[view.hand.indexOf(idOf(copy))];
      this.addToHand(idOf(copy), from, copy);
    }
    this.pile = this.restack(this.pile, copies("pile", view.pile), this.layout.pile);
    const discards = copies("discards", view.discards);
    this.discards = this.restack(this.discards, discards, this.layout.discards);
    this.moved = copies("peeked", view.peeked ? [view.peeked] : []);
    if (view.step !== "slide" || this.peeked?.id !== view.peeked)
      this.peek(view.step === "slide", view.peeked);
    this.arrange();
  }

  /** @param {number | null} seat */
  setViewer(seat) {
    if (seat === this.viewer) return;
    if (this.viewer !== null && this.stage.host.hasOpenHands)
      this.seats.hands[this.viewer] = this.hand.map(({ copy }) => copy);
    this.viewer = seat;
    this.spied = [];
    for (const { element } of this.hand.splice(0)) element.remove();
    this.resize(this.size.width, this.size.height);
  }

  /** @param {Card[]} cards @param {string[]} copies @param {Box} spot */
  restack(cards, copies, spot) {
    for (const [index, { copy, element }] of cards.entries())
      if (copy !== copies[index]) element.remove();
    return copies.map((copy, index) =>
      cards[index]?.copy === copy ? cards[index] : this.makeCard(idOf(copy), spot, copy),
    );
  }

  /** Lift the deck's top card, or put it away. @param {boolean} isLifted @param {string | null} id */
  peek(isLifted, id = null) {
    this.peeked?.element.remove();
    const { deck } = this.layout;
    this.peeked = !isLifted ? null : id ? this.makeButton(id, deck) : this.makeCard(null, deck);
    this.peeked?.element.classList.add("peeked");
    if (id) this.peeked?.element.append(icon("download"));
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.size = { width, height };
    this.layout = layOut(width, height, this.stage.plates, {
      hasHand: this.viewer !== null,
      hasHunter: this.hasHunters,
      apron: this.seats.apron,
    });
    this.arrange();
  }

  arrange() {
    const { layout } = this;
    const { deck } = layout;
    place(this.ring, layout.ring);
    place(this.deck, deck);
    place(this.hunter, layout.hunter);
    for (const element of [this.mats[0], this.pileSpot]) place(element, scaled(layout.pile, 1.14));
    for (const element of [this.mats[1], this.discardSpot])
      place(element, scaled(layout.discards, 0.9));
    const spots = layout.hand(this.hand.length);
    this.hand.forEach(({ element }, index) => {
      place(
        element,
        shifted(spots[index], 0, element.classList.contains("glow") ? -deck.h * 0.05 : 0),
      );
    });
    this.stack(this.pile, layout.pile, deck.w * 0.05);
    this.stack(this.discards, scaled(layout.discards, 0.78), 0);
    if (this.peeked) place(this.peeked.element, shifted(deck, deck.w * 0.14, -deck.h * 0.07), 6);
    const side = Math.max(48, deck.w * 0.58);
    place(this.under, box(Math.max(4, deck.x - side * 0.65), deck.y + deck.h - side * 0.75, side));
    this.under.hidden = !this.peeked?.id;
    showMarks(this);
    this.seats.show();
  }

  /** @param {import("./power-scenes.js").Aim} aim */
  spotOf(aim) {
    return aim === "next" ? this.atPlate(this.nextSeat) : this.layout[aim];
  }

  /** The top card lies straight; those below lean out. @param {Card[]} cards @param {Box} spot @param {number} step */
  stack(cards, spot, step) {
    cards.forEach(({ element }, index) => {
      const depth = cards.length - 1 - index;
      element.style.zIndex = String(10 + index);
      element.classList.toggle("buried", depth > 0);
      element.classList.toggle("deep", depth > LEANS.length);
      place(
        element,
        shifted(spot, -Math.min(depth, 3) * step, 0),
        depth ? LEANS[index % LEANS.length] : 0,
      );
    });
  }

  /** @param {string} hunter */
  power(hunter) {
    const { pieces } = this.stage;
    return capitalised(
      say("hunt.board.power", { hunter: pieces.names[hunter], power: pieces.note(hunter) }),
    );
  }
}
