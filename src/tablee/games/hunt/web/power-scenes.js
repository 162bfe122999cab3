// All that the board knows of each power: a scene for each of its events, under the event's name,
// and a line of `CHOICES` if it takes a card. A power's scenes take a second and a half at most.

import { art, h, icon } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { drop, place, scaled, shifted } from "/static/kit/layout.js";
import { character, feel, lookToward } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { flourish, pause } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { idOf, takeCopy } from "./copies.js";
import { Scenes } from "./scenes.js";

/** @typedef {import("./scenes.js").Event} Event */
/** @template {keyof Wire.HuntEvent} Fields @typedef {import("./scenes.js").Told<Fields>} Told */
/** @typedef {Told<"card" | "from" | "taken">} Theft */
/** @typedef {Told<"card" | "from" | "points" | "lost"> & {card: string}} Robbery */
/** @typedef {import("/static/kit/layout.js").Box} Box */

/** @typedef {"deck" | "pile" | "next"} Aim */

/**
 * The powers that take a card: the prompt, and where a card of the hand will go.
 * With no aim, the card is one that the next player has won.
 * @type {Record<string, {ask: string, aim?: Aim}>}
 */
export const CHOICES = {
  bury: { ask: "hunt.board.ask-bury", aim: "deck" },
  swap: { ask: "hunt.board.ask-swap", aim: "pile" },
  give: { ask: "hunt.board.ask-give", aim: "next" },
  steal: { ask: "hunt.board.ask-steal" },
};

const PUBLIC = { isPublic: true };

/** Milliseconds for which a spy looks, unless she taps. */
const SPYING = 4000;

export class PowerScenes extends Scenes {
  /**
   * @param {import("/static/kit/board.js").Stage} stage @param {import("./table.js").Table} table
   * @param {import("./spread.js").Spread} spread
   */
  constructor(stage, table, spread) {
    super(stage, table);
    this.spread = spread;
  }

  /** The hunter steps out beside what its power acts on, and stays while it acts. @param {number} seat @param {Box} beside */
  async summon(seat, beside) {
    const { table, stage } = this;
    stage.plates.setTurn(seat);
    const figure = character(stage.pieces.url(table.hunters[seat]));
    const element = stage.element.appendChild(h("div", { class: "piece summoned" }, figure));
    drop(element, table.atPlate(seat));
    place(element, shifted(scaled(beside, 0.9), beside.w * 0.7, -beside.h * 0.15));
    sound("sparkle");
    stage.pieces.playSound(table.hunters[seat]);
    lookToward(stage.element, beside);
    pause(700).then(() => feel(element, "cheer"));
    pause(1400).then(() => element.remove());
    await pause(300);
  }

  /** @param {Event} event */
  look({ seat }) {
    return this.summon(seat, this.table.layout.deck);
  }

  /** @param {Event} event */
  async peek({ seat, card }) {
    this.table.peek(true, card);
    this.table.arrange();
    this.narrate(seat, "hunt.board.peeks", {}, [art("icons/eye")], PUBLIC);
    await pause(seat === this.table.viewer ? 200 : 450);
  }

  /** Slip a card under the deck. @param {import("./table.js").Card | null} card */
  async slip(card) {
    if (!card) return;
    const { deck } = this.table.layout;
    place(card.element, shifted(deck, 0, deck.h * 0.55));
    await pause(350);
    card.element.style.zIndex = "1";
    place(card.element, deck);
    sound("slide");
    await pause(300);
    card.element.remove();
  }

  /** @param {Event} event */
  async slide({ seat }) {
    const card = this.table.peeked;
    this.table.peeked = null;
    this.table.arrange();
    this.narrate(seat, "hunt.board.slides", {}, [art("icons/under")], PUBLIC);
    await this.slip(card);
  }

  /** @param {Event} event */
  async bury({ seat, card }) {
    const { table } = this;
    this.narrate(seat, "hunt.board.buries", {}, [art("icons/under")], PUBLIC);
    if (table.tiles(seat).do === "bury") await this.summon(seat, table.layout.deck);
    const buried = table.takeFrom(seat, card);
    buried.element.style.zIndex = "65";
    table.deckSize += 1;
    table.arrange();
    await this.slip(buried);
  }

  /** @param {Theft & {card: string, taken: string}} event */
  async swap({ seat, card, taken }) {
    const { table } = this;
    const { pieces } = this.stage;
    await this.summon(seat, table.layout.pile);
    const [top] = table.pile.splice(-1);
    const laid = table.takeFrom(seat, card);
    const values = { card: pieces.name(laid.copy), taken: pieces.name(top.copy) };
    this.narrate(seat, "hunt.board.swaps", values, [art("icons/swap")], PUBLIC);
    top.element.remove();
    table.pile.push(laid);
    this.receive(seat, taken, table.layout.pile, top.copy);
    await pause(750);
  }

  /** @param {Event} event */
  extra({ seat }) {
    this.narrate(seat, "hunt.board.draws-extra", {}, [this.stage.pieces.url("do-extra")], PUBLIC);
    return this.summon(seat, this.table.layout.deck);
  }

  /** @param {Told<"from" | "hand">} event */
  async spy({ seat, from, hand }) {
    const { pieces, plates } = this.stage;
    const { name: other, face } = plates.players[from];
    const id = hand ? "hunt.board.spied" : "hunt.board.spies";
    this.narrate(seat, id, { other }, [pieces.url("do-spy"), face], PUBLIC);
    plates.feel(from, "gasp");
    if (hand) {
      const glimpsed = [...this.table.glimpsed];
      const copies = hand.map((id) => takeCopy(glimpsed, id));
      this.spread.show(copies, this.table.atPlate(from));
      return pause(SPYING);
    }
    plates.bubble(from, pieces.url("do-spy"));
    await this.summon(seat, this.table.layout.pile);
    await pause(600);
  }

  /** @param {Robbery} event */
  steal(event) {
    return this.takeLoot(event, (spot) => this.summon(event.seat, spot));
  }

  /** A won card changes baskets. @param {Robbery} event @param {(spot: Box) => Promise<void>} enter shows who takes it */
  async takeLoot({ seat, from, card, points, lost }, enter) {
    const { table } = this;
    const { pieces, plates } = this.stage;
    const [won, told] = [table.won[from], table.pickCopy(card)];
    const index = won.includes(told) ? won.indexOf(told) : won.map(idOf).indexOf(card);
    const { name: other, face } = plates.players[from];
    const values = { other, card: pieces.name(won[index]) };
    this.narrate(seat, "hunt.board.steals", values, [pieces.url(won[index]), face], PUBLIC);
    const belowPlate = table.belowPlate(from);
    await enter(belowPlate);
    const loot = table.makeCard(card, table.atPlate(from), won[index]);
    table.won[seat].push(...won.splice(index, 1));
    loot.element.style.zIndex = "70";
    place(loot.element, belowPlate, -6);
    plates.feel(from, "gasp");
    plates.setScore(from, plates.scores[from] - lost);
    sound("card");
    await pause(650);
    await this.vanish(loot, table.atPlate(seat));
    plates.feel(seat, "cheer");
    plates.setScore(seat, plates.scores[seat] + points);
    sound("step", Math.max(0, points));
    table.arrange();
  }

  /** @param {Event} event */
  give({ seat }) {
    return this.summon(seat, this.table.layout.pile);
  }

  /** Where two cards that change hands meet: the one given, then the one taken. */
  get crossing() {
    const { pile } = this.table.layout;
    return [-0.6, 0.6].map((side) => shifted(pile, pile.w * side, 0));
  }

  /** @param {Theft} event */
  async take(event) {
    const { seat, from, card, taken } = event;
    const { table, crossing } = this;
    const cards = [table.takeFrom(seat, card), table.takeFrom(from, taken)];
    table.arrange();
    cards.forEach(({ element }, index) => {
      element.style.zIndex = "70";
      place(element, crossing[index]);
    });
    this.tellTheft(event, cards);
    await pause(900);
    for (const { element } of cards) element.remove();
    this.receive(from, card, crossing[0], cards[0].copy);
    this.receive(seat, taken, crossing[1], cards[1].copy);
    await pause(200);
  }

  /** @param {Theft} event @param {import("./table.js").Card[]} cards the one given, then the one taken */
  tellTheft({ seat, from, card, taken }, [{ copy: gift }, { copy: loot }]) {
    const { host, plates, pieces } = this.stage;
    const [thief, victim] = [plates.players[seat], plates.players[from]];
    const names = { name: thief.name, other: victim.name };
    plates.feel(from, "gasp");
    if (!card || !taken) {
      const pictures = [thief.face, art("icons/swap"), victim.face];
      return host.tell(line("hunt.board.pilfers", names, pictures, PUBLIC));
    }
    const id = from === this.table.viewer ? "hunt.board.pilfered" : "hunt.board.pilfers-seen";
    const values = { ...names, card: pieces.name(gift), taken: pieces.name(loot) };
    const pictures = [thief.face, pieces.url(loot), art("icons/swap"), pieces.url(gift)];
    host.tell(line(id, values, pictures, { standIn: say("hunt.board.pilfers", names) }));
  }

  /** The viewer was pilfered while another held the device: show what left, and what came. @param {Theft} event */
  async recall(event) {
    const { table, crossing } = this;
    const thief = table.atPlate(event.seat);
    const given = table.pickCopy(event.card);
    const held = table.hand.find(({ copy }) => copy === given);
    const spot = table.layout.hand(table.hand.length)[held ? table.hand.indexOf(held) : 0];
    const [gift, lost] = [
      table.makeCard(event.card, thief, given),
      table.makeCard(event.taken, spot),
    ];
    held?.element.classList.add("gone");
    [gift, lost].forEach(({ element }, index) => {
      element.style.zIndex = "70";
      element.classList.add("recalled");
      element.append(icon(index ? "minus" : "plus"));
      place(element, scaled(shifted(crossing[index], (index - 0.5) * spot.w * 0.6, 0), 1.35));
    });
    this.spread.open().classList.add("inspecting");
    feel(lost.element, "sulk", Infinity);
    this.tellTheft(event, [gift, lost]);
    await pause(1800);
    await this.vanish(lost, thief);
    this.spread.close();
    await this.vanish(gift, spot);
    held?.element.classList.remove("gone");
    if (held) flourish(held.element, "pop");
  }
}
