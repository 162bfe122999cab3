// Each event of the hunt as a little scene.

import { art, h, picture } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { drop, place, scaled, shifted } from "/static/kit/layout.js";
import { flourish, pause } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";

/** @typedef {import("./table.js").Card} Card */
/** @typedef {import("/static/kit/layout.js").Box} Box */
/** @typedef {{seat: number, card: string | null}} Event `card` is null when the viewer may not see it */

const ATTACKS = /** @type {const} */ ({ M: "pounce", A: "munch", S: "boo" });

export class Scenes {
  /** @param {import("/static/kit/board.js").Stage} stage @param {import("./table.js").Table} table */
  constructor(stage, table) {
    this.stage = stage;
    this.table = table;
  }

  /**
   * Say what a seat does while the scene has its time. One's own plain moves need no voice.
   * @param {number} seat @param {string} text
   * @param {Record<string, string>} values @param {string[]} pictures @param {number} time
   */
  async narrate(seat, text, values, pictures, time, isQuiet = seat === this.table.viewer) {
    const { name, face } = this.stage.plates.players[seat];
    const words = capitalised(say(text, { name, ...values }));
    await Promise.all([
      this.stage.host.tell({ words, pictures: [face, ...pictures], isQuiet }),
      pause(time),
    ]);
  }

  /** Send a card somewhere and let it go. @param {Card} card @param {Box} to */
  async vanish({ element }, to) {
    element.style.zIndex = "70";
    place(element, to);
    await pause(450);
    element.remove();
  }

  /** A card joins a hand. @param {number} seat @param {string | null} id @param {Box} from */
  receive(seat, id, from) {
    const { table } = this;
    table.handSizes[seat] += 1;
    if (seat === table.viewer && id) flourish(table.addToHand(id, from).element, "flip");
    else this.vanish(table.makeCard(id, from), table.atPlate(seat));
    table.arrange();
    sound("card");
  }

  /** The hunter steps out beside what its power acts on. @param {number} seat @param {Box} beside */
  async summon(seat, beside) {
    const { table, stage } = this;
    stage.plates.setTurn(seat);
    const element = h(
      "div",
      { class: "piece summoned" },
      picture(stage.pieces.url(table.hunters[seat])),
    );
    stage.element.append(element);
    drop(element, table.atPlate(seat));
    place(element, shifted(scaled(beside, 0.9), beside.w * 0.7, -beside.h * 0.15));
    sound("sparkle");
    await pause(500);
    flourish(element, "dance");
    pause(1300).then(() => element.remove());
  }

  /** @param {{seat: number, hunter: string}} event */
  async hunter({ seat, hunter }) {
    const { pieces } = this.stage;
    this.table.hunters[seat] = hunter;
    this.table.arrange();
    await this.summon(seat, this.table.layout.deck);
    await this.narrate(
      seat,
      "hunt.board.gets-hunter",
      { hunter: pieces.names[hunter] },
      [pieces.url(hunter)],
      1000,
      false,
    );
    if (seat !== this.table.viewer) return;
    await Promise.all([
      this.stage.host.tell({ words: pieces.note(hunter), pictures: [pieces.url(hunter)] }),
      pause(2000),
    ]);
  }

  /** @param {Event} event */
  async deal({ seat, card }) {
    this.stage.host.tell({
      words: say("hunt.board.dealing"),
      pictures: [this.stage.pieces.url("back")],
      isQuiet: true,
    });
    this.table.deckSize -= 1;
    this.receive(seat, card, this.table.layout.deck);
    await pause(150);
  }

  /** @param {Event} event */
  async flip({ card }) {
    const { table } = this;
    const turned = table.makeCard(card, table.layout.deck);
    table.deckSize -= 1;
    table.pile = [turned];
    table.arrange();
    flourish(turned.element, "flip");
    sound("card");
    await pause(700);
  }

  /** @param {Event} event */
  async draw({ seat, card }) {
    const { table, stage } = this;
    stage.plates.setTurn(seat);
    table.peek(false);
    table.deckSize -= 1;
    this.receive(seat, card, table.layout.deck);
    const [text, shown] = card ? ["hunt.board.draws-card", card] : ["hunt.board.draws", "back"];
    await this.narrate(
      seat,
      text,
      { card: stage.pieces.names[shown] },
      [stage.pieces.url(shown)],
      650,
      true,
    );
    if (!table.deckSize) await this.narrate(seat, "hunt.board.last-card", {}, [], 900, false);
  }

  /** @param {Event & {card: string}} event */
  follow({ seat, card }) {
    return this.lay(seat, card, this.table.pile, "hunt.board.follows");
  }

  /** @param {Event & {card: string}} event */
  discard({ seat, card }) {
    return this.lay(seat, card, this.table.discards, "hunt.board.discards-card");
  }

  /** @param {number} seat @param {string} id @param {Card[]} stack @param {string} text */
  async lay(seat, id, stack, text) {
    const { pieces } = this.stage;
    stack.push(this.table.takeFrom(seat, id));
    this.table.arrange();
    sound("card");
    await this.narrate(
      seat,
      text,
      { card: pieces.names[id] },
      [pieces.url(id)],
      seat === this.table.viewer ? 600 : 1100,
    );
  }

  /** @param {Event & {card: string, won: string[], points: number}} event */
  async capture({ seat, card, won, points }) {
    const { table } = this;
    const { host, pieces, plates } = this.stage;
    const type = /** @type {"M" | "A" | "S"} */ (card[0]);
    const [hunter, prey, top] = [table.takeFrom(seat, card), table.pile, won[won.length - 1]];
    const { pile } = table.layout;
    table.arrange();
    hunter.element.style.zIndex = "65";
    place(hunter.element, shifted(pile, pile.w * 0.75, -pile.h * 0.06), 8);
    const words = capitalised(
      say(`hunt.board.capture.${type.toLowerCase()}`, {
        card: pieces.names[card],
        prey: pieces.names[top],
      }),
    );
    const told = host.tell({
      words,
      pictures: [pieces.url(card), pieces.url("beats"), pieces.url(top)],
    });
    await pause(550);
    flourish(hunter.element.querySelector(".character") ?? hunter.element, ATTACKS[type]);
    sound(ATTACKS[type]);
    for (const { element } of prey) flourish(element, "no", 350);
    await pause(900);
    table.pile = [hunter];
    table.won[seat].push(...won);
    table.arrange();
    await Promise.all(
      prey.map((taken, index) =>
        pause(70 * index).then(() => this.vanish(taken, table.atPlate(seat))),
      ),
    );
    plates.setScore(seat, plates.scores[seat] + points);
    sound("step", points);
    await told;
    const { name, face } = plates.players[seat];
    host.tell({
      words: say("hunt.board.wins", { count: won.length, name }),
      pictures: [face, pieces.url("basket")],
      isQuiet: true,
    });
    await pause(500);
    await host.teach(
      "won",
      { words: say("hunt.board.lesson.won"), pictures: [art("coach"), pieces.url("basket")] },
      plates.parts[seat].root,
    );
  }

  async pass() {}

  /** @param {Event} event */
  async look({ seat }) {
    await this.summon(seat, this.table.layout.deck);
  }

  /** @param {Event} event */
  async peek({ seat, card }) {
    this.table.peek(true, card);
    this.table.arrange();
    await this.narrate(seat, "hunt.board.peeks", {}, [art("icons/eye")], 900);
  }

  /** Slip a card under the deck. @param {Card | null} card */
  async slip(card) {
    if (!card) return;
    const { deck } = this.table.layout;
    place(card.element, shifted(deck, 0, deck.h * 0.55));
    await pause(500);
    card.element.style.zIndex = "1";
    place(card.element, deck);
    sound("slide");
    await pause(500);
    card.element.remove();
  }

  /** @param {Event} event */
  async slide({ seat }) {
    const card = this.table.peeked;
    this.table.peeked = null;
    this.table.arrange();
    await Promise.all([
      this.slip(card),
      this.narrate(seat, "hunt.board.slides", {}, [art("icons/under")], 0),
    ]);
  }

  /** @param {Event} event */
  async bury({ seat, card }) {
    const { table } = this;
    await this.summon(seat, table.layout.deck);
    const buried = table.takeFrom(seat, card);
    buried.element.style.zIndex = "65";
    table.deckSize += 1;
    table.arrange();
    await Promise.all([
      this.slip(buried),
      this.narrate(seat, "hunt.board.buries", {}, [art("icons/under")], 0),
    ]);
  }

  /** @param {Event & {card: string, taken: string}} event */
  async swap({ seat, card, taken }) {
    const { table } = this;
    const { pieces } = this.stage;
    await this.summon(seat, table.layout.pile);
    table.pile.pop()?.element.remove();
    table.pile.push(table.takeFrom(seat, card));
    this.receive(seat, taken, table.layout.pile);
    const values = { card: pieces.names[card], taken: pieces.names[taken] };
    await this.narrate(seat, "hunt.board.swaps", values, [art("icons/swap")], 1200);
  }

  /** @param {Event} event */
  async give({ seat }) {
    await this.summon(seat, this.table.layout.pile);
  }

  /** @param {Event & {from: number, taken: string | null}} event */
  async take({ seat, from, card, taken }) {
    const { table } = this;
    const { plates, pieces } = this.stage;
    const { pile } = table.layout;
    const [left, right] = [shifted(pile, -pile.w * 0.6, 0), shifted(pile, pile.w * 0.6, 0)];
    const crossing = [table.takeFrom(seat, card), table.takeFrom(from, taken)];
    table.arrange();
    crossing.forEach(({ element }, index) => {
      element.style.zIndex = "70";
      place(element, index ? right : left);
    });
    const values = {
      other: plates.players[from].name,
      card: pieces.names[card ?? "back"],
      taken: pieces.names[taken ?? "back"],
    };
    const pictures = [art("icons/swap"), plates.players[from].face];
    await this.narrate(
      seat,
      taken ? "hunt.board.pilfers-seen" : "hunt.board.pilfers",
      values,
      pictures,
      1300,
      !taken && seat === table.viewer,
    );
    for (const { element } of crossing) element.remove();
    this.receive(from, card, left);
    this.receive(seat, taken, right);
    await pause(600);
  }
}
