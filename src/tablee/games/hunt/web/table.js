// The hunt's pieces as lasting elements: what lies where, and sending each to its place.

import { fill, h, icon, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { box, centred, drop, place, scaled, shifted } from "/static/kit/layout.js";
import { draw } from "/static/kit/render.js";
import { cardFace, cardName, cycle, hunterFace, preyOf } from "./cards.js";
import { Copies } from "./copies.js";
import { CARD_RATIO, layOut } from "./layout.js";
import { isAmong, plusOne, tilesOf } from "./tiles.js";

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
  /** @type {string[][]} */
  won = [];
  /** @type {string[][]} The copies that were seen going to each basket. */
  basketed = [];
  /** What a viewer who spies still knows of the next hand. @type {string[]} */
  spied = [];
  deckSize = 0;
  /** Where a power will send the card that it awaits. @type {import("./power-scenes.js").Aim | null} */
  aimed = null;
  size = { width: 0, height: 0 };
  /** @type {import("./layout.js").Layout} */
  layout = /** @type {any} */ (null);

  /** @param {import("/static/kit/board.js").Stage} stage @param {Taps} taps */
  constructor(stage, taps) {
    this.stage = stage;
    this.taps = taps;
    const { pieces, plates } = stage;
    this.copies = new Copies(pieces.edition?.copies ?? {});
    this.basketed = plates.parts.map(() => []);
    /** @param {string} kind @param {() => void} onclick @param {...HTMLElement} inside */
    const piece = (kind, onclick, ...inside) =>
      h("button", { class: `piece ${kind}`, type: "button", onclick }, inside);
    const ids = (/** @type {Card[]} */ cards) => cards.map((card) => card.copy);
    this.ring = h("div", { class: "piece ring" }, cycle(pieces));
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
    this.seatButtons = plates.parts.map(({ root }, seat) => {
      const onclick = () => taps.inspect(this.wonCopies(seat), root, seat);
      return root.appendChild(h("button", { class: "plate-button", type: "button", onclick }));
    });
    stage.element.append(
      ...this.mats,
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

  /** For a card that comes into sight. @param {string | null} id @param {string[]} beside */
  pickCopy(id, beside = []) {
    if (!id) return "back";
    const cards = this.stage.element.querySelectorAll("[data-copy]");
    const lying = [...cards].map((card) => card.getAttribute("data-copy") ?? "");
    return this.copies.pick(id, this.viewer, [...lying, ...beside, ...this.basketed.flat()]);
  }

  /** @param {number} seat */
  wonCopies(seat) {
    const seen = this.basketed[seat];
    const copies = (this.won[seat] ?? []).map((id) => {
      const index = seen.findIndex((copy) => copy.startsWith(id));
      return index < 0 ? null : seen.splice(index, 1)[0];
    });
    this.basketed[seat] = copies.flatMap((copy) => copy ?? []);
    return copies.map((known, index) => {
      const copy = known ?? this.pickCopy(this.won[seat][index]);
      if (!known) this.basketed[seat].push(copy);
      return copy;
    });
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
      "aria-label": cardName(pieces, copy),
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
    const twins = seat === this.viewer ? this.hand.filter((card) => card.id === id) : [];
    const held = twins.find((card) => card.element.classList.contains("chosen")) ?? twins[0];
    if (!held) return this.makeCard(id, this.atPlate(seat));
    const from = this.layout.hand(this.hand.length)[this.hand.indexOf(held)];
    this.hand.splice(this.hand.indexOf(held), 1);
    held.element.remove();
    return this.makeCard(id, from, held.copy);
  }

  /** @param {number | null} seat */
  tiles(seat) {
    return tilesOf(this.stage.pieces, seat === null ? undefined : this.hunters[seat]);
  }

  /** The one after the viewer. */
  get nextSeat() {
    return ((this.viewer ?? 0) + 1) % this.stage.plates.parts.length;
  }

  /** @param {number} seat */
  atPlate(seat) {
    const plate = this.stage.plates.boxes[seat];
    return centred(plate, plate.h * 0.6, plate.h * 0.6 * CARD_RATIO);
  }

  /** @param {import("./view.js").View} view */
  show(view) {
    this.setViewer(view.seat);
    this.hunters = [...view.hunters];
    this.handSizes = [...view.hand_sizes];
    this.won = view.won.map((cards) => [...cards]);
    for (const seat of this.won.keys()) this.wonCopies(seat);
    this.deckSize = view.deck_size;
    const isSpy = this.tiles(view.seat).do === "spy";
    this.spied = isSpy ? view.known[this.nextSeat] : [];
    const missing = [...view.hand];
    this.hand = this.hand.filter(({ element, id }) => {
      const index = missing.indexOf(id ?? "");
      if (index < 0) element.remove();
      return index >= 0 && missing.splice(index, 1);
    });
    const spots = this.layout.hand(view.hand.length);
    for (const id of missing) this.addToHand(id, spots[view.hand.indexOf(id)]);
    this.pile = this.restack(this.pile, view.pile, this.layout.pile);
    this.discards = this.restack(this.discards, view.discards, this.layout.discards);
    if (view.step !== "slide" || this.peeked?.id !== view.peeked)
      this.peek(view.step === "slide", view.peeked);
    this.arrange();
  }

  /** @param {number | null} seat */
  setViewer(seat) {
    if (seat === this.viewer) return;
    this.viewer = seat;
    this.spied = [];
    for (const { element } of this.hand.splice(0)) element.remove();
    this.resize(this.size.width, this.size.height);
  }

  /** @param {Card[]} cards @param {string[]} ids @param {Box} spot */
  restack(cards, ids, spot) {
    for (const [index, card] of cards.entries()) if (card.id !== ids[index]) card.element.remove();
    return ids.map((id, index) =>
      cards[index]?.id === id ? cards[index] : this.makeCard(id, spot),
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
    this.layout = layOut(width, height, this.stage.plates, this.viewer !== null);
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
    this.showAim();
    this.showBoosts();
    this.describe();
  }

  /** Mark the cards of the hand that count one more against the pile. */
  showBoosts() {
    const [tiles, top] = [this.tiles(this.viewer), this.pile.at(-1)?.id];
    if (tiles.do !== "boost") return;
    for (const { element, copy } of this.hand) {
      const isAimed = top && preyOf(this.stage.pieces)[copy[0]] === top[0];
      const isBoosted = isAimed && isAmong(tiles.when, top) && isAmong(tiles.cards, copy);
      const badge = element.querySelector(".plus-one");
      if (!isBoosted) badge?.remove();
      else if (!badge) element.append(plusOne());
    }
  }

  /** @param {import("./power-scenes.js").Aim} aim */
  spotOf(aim) {
    return aim === "next" ? this.atPlate(this.nextSeat) : this.layout[aim];
  }

  /** Mark where the card chosen for a power will go. */
  showAim() {
    const { aimed, layout } = this;
    this.aim.hidden = !aimed || this.viewer === null;
    if (!aimed) return;
    const [spot, side] = [this.spotOf(aimed), layout.deck.w * 0.5];
    drop(this.aim, box(spot.x + (spot.w - side) / 2, spot.y + spot.h - side * 0.2, side));
    draw(this.aim, () => h("span", {}, icon(aimed === "deck" ? "under" : "swap")));
  }

  /** The top card lies straight; those below lean out. @param {Card[]} cards @param {Box} spot @param {number} step */
  stack(cards, spot, step) {
    cards.forEach(({ element }, index) => {
      const depth = cards.length - 1 - index;
      element.style.zIndex = String(10 + index);
      element.classList.toggle("buried", depth > 0);
      place(
        element,
        shifted(spot, -Math.min(depth, 3) * step, 0),
        depth ? LEANS[index % LEANS.length] : 0,
      );
    });
  }

  /** Counts, labels, and each seat's things on its plate. */
  describe() {
    const { pieces, plates } = this.stage;
    const top = this.pile.at(-1)?.copy;
    this.deckCount.textContent = String(this.deckSize);
    this.deck.classList.toggle("empty", !this.deckSize);
    this.deck.setAttribute("aria-label", say("hunt.board.deck", { count: this.deckSize }));
    this.pileCount.textContent = `×${this.pile.length}`;
    this.pileCount.hidden = this.pile.length < 2;
    this.pileSpot.setAttribute(
      "aria-label",
      say("hunt.board.pile", { count: this.pile.length, card: top ? cardName(pieces, top) : "" }),
    );
    this.discardSpot.setAttribute(
      "aria-label",
      say("hunt.board.discards", { count: this.discards.length }),
    );
    for (const [type, prey] of Object.entries(preyOf(pieces)))
      this.ring.querySelector(`.cycle-${type}`)?.classList.toggle("beats-top", prey === top?.[0]);
    const own = this.viewer === null ? undefined : this.hunters[this.viewer];
    this.hunter.hidden = !own;
    if (own && this.hunter.dataset.hunter !== own) {
      this.hunter.dataset.hunter = own;
      this.hunter.setAttribute("aria-label", this.power(own));
      fill(this.hunter, hunterFace(pieces, own), icon("eye"));
    }
    this.hunter.classList.toggle("remembers", this.spied.length > 0);
    plates.parts.forEach(({ extra }, seat) => {
      const [hunter, held, won] = [
        this.hunters[seat],
        this.handSizes[seat] ?? 0,
        this.won[seat]?.length ?? 0,
      ];
      draw(extra, () => [
        picture(pieces.url("basket"), "basket"),
        h(
          "span",
          { class: "backs" },
          Array.from({ length: held }, () => h("i")),
        ),
        hunter && picture(pieces.url(hunter), "own-hunter"),
        hunter && picture(pieces.url(`do-${this.tiles(seat).do}`), "own-power"),
      ]);
      const label = say("hunt.board.won-by", { count: won, name: plates.players[seat].name });
      this.seatButtons[seat].setAttribute(
        "aria-label",
        hunter ? `${label} ${this.power(hunter)}` : label,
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
