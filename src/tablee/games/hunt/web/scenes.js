// Each event of the hunt as a little scene. A turn's scenes take four seconds at most.

import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { place } from "/static/kit/layout.js";
import { feel, lookToward } from "/static/kit/life.js";
import { line } from "/static/kit/lines.js";
import { flourish, pause } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { actOut, beside } from "./capture.js";
import { termOf } from "./families.js";
import { earnsBonus, plusOne } from "./tiles.js";

/** @typedef {import("./table.js").Card} Card */
/** @typedef {import("/static/kit/layout.js").Box} Box */
/** @template {keyof Wire.HuntEvent} Fields @typedef {Required<Pick<Wire.HuntEvent, "seat" | Fields>>} Told */
/** @typedef {Told<"card">} Event `card` is null when the viewer may not see it */

/** Milliseconds to hand out all the hunters, then all the cards. */
const [HUNTERS, DEAL] = [400, 550];
/** A capture of this many cards is always worth a word. */
const BIG_PILE = 3;

export class Scenes {
  /** When the set-up's present step should end. */
  due = 0;

  /** @param {import("/static/kit/board.js").Stage} stage @param {import("./table.js").Table} table */
  constructor(stage, table) {
    this.stage = stage;
    this.table = table;
  }

  /**
   * Say what a seat does. One's own plain moves need no voice.
   * @param {number} seat @param {string} id @param {import("/static/kit/language.js").Values} values
   * @param {string[]} pictures @param {import("/static/kit/lines.js").Manner} [manner]
   */
  narrate(seat, id, values, pictures, manner) {
    const { name, face } = this.stage.plates.players[seat];
    const isQuiet = seat === this.table.viewer;
    this.stage.host.tell(
      line(id, { name, ...values }, [face, ...pictures], { isQuiet, ...manner }),
    );
  }

  /** Send a card somewhere and let it go. @param {Card} card @param {Box} to */
  async vanish({ element }, to) {
    element.style.zIndex = "70";
    place(element, to);
    await pause(400);
    element.remove();
  }

  /** A card joins a hand. @param {number} seat @param {string | null} id @param {Box} from */
  receive(seat, id, from, copy = this.table.pickCopy(id)) {
    const { table } = this;
    table.handSizes[seat] += 1;
    if (seat === table.viewer && id) flourish(table.addToHand(id, from, copy).element, "flip");
    else this.vanish(table.makeCard(id, from, copy), table.atPlate(seat));
    table.arrange();
    sound("card");
  }

  /** @param {Told<"hunter">} event */
  async hunter({ seat, hunter }) {
    const { table } = this;
    const { pieces, plates } = this.stage;
    table.hunters[seat] = hunter;
    table.arrange();
    plates.feel(seat, "cheer");
    sound("sparkle", seat);
    if (seat === table.viewer) flourish(table.hunter, "pop");
    const isOwn = seat === table.viewer;
    const values = { hunter: pieces.names[hunter], power: pieces.note(hunter) };
    const id = isOwn ? "hunt.board.gets-own-hunter" : "hunt.board.gets-hunter";
    this.narrate(seat, id, values, [pieces.url(hunter)], { isQuiet: !isOwn });
    await this.setUpStep(HUNTERS / plates.players.length);
  }

  /** The set-up keeps its schedule, so a slow tablet drops frames and not seconds. @param {number} time */
  async setUpStep(time) {
    this.due = (this.due || performance.now()) + time;
    const left = Math.min(time, this.due - performance.now());
    if (left > 0) await pause(left);
  }

  /** @param {Event} event */
  async deal({ seat, card }) {
    const { host, pieces, plates } = this.stage;
    host.tell(line("hunt.board.dealing", {}, [pieces.url("back")], { isQuiet: true }));
    this.table.deckSize -= 1;
    this.receive(seat, card, this.table.layout.deck);
    await this.setUpStep(DEAL / pieces.game.facts.hand_size / plates.players.length);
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
    await this.setUpStep(250);
  }

  /** @param {Event} event */
  async draw({ seat, card }) {
    const { table } = this;
    const { host, pieces, plates } = this.stage;
    plates.setTurn(seat);
    const shown = card && table.peeked?.id === card ? table.peeked.copy : table.pickCopy(card);
    table.peek(false);
    table.deckSize -= 1;
    this.receive(seat, card, table.layout.deck, shown);
    const id = card ? "hunt.board.draws-card" : "hunt.board.draws";
    this.narrate(seat, id, { card: pieces.name(shown) }, [pieces.url(shown)], { isQuiet: true });
    await pause(seat === table.viewer ? 250 : 380);
    if (table.deckSize) return;
    host.tell(line("hunt.board.last-card", {}, [pieces.url("back")], { isPublic: true }));
    plates.feel(seat, "gasp", "gasp");
  }

  /** @param {Event & {card: string}} event */
  follow({ seat, card }) {
    lookToward(this.stage.element, this.table.layout.pile);
    return this.lay(seat, card, this.table.pile, "hunt.board.follows");
  }

  /** @param {Event & {card: string}} event */
  bomb(event) {
    return this.follow(event);
  }

  /** @param {Event & {card: string}} event */
  async discard({ seat, card }) {
    const laid = this.lay(seat, card, this.table.discards, "hunt.board.discards-card");
    feel(/** @type {Card} */ (this.table.discards.at(-1)).element, "sulk", 2000);
    lookToward(this.stage.element, this.table.layout.discards);
    await laid;
  }

  /** @param {number} seat @param {string} card @param {Card[]} stack @param {string} id */
  async lay(seat, card, stack, id) {
    const { pieces } = this.stage;
    stack.push(this.table.takeFrom(seat, card));
    const { copy } = stack[stack.length - 1];
    this.table.arrange();
    sound("card");
    if (stack === this.table.pile) pieces.playSound(copy);
    this.narrate(seat, id, { card: pieces.name(copy) }, [pieces.url(copy)], { isPublic: true });
    await pause(seat === this.table.viewer ? 400 : 650);
  }

  /** @param {Told<"card" | "won" | "points"> & {card: string}} event */
  async capture({ seat, card, won, points }) {
    const { table, stage } = this;
    const { host, pieces, plates } = stage;
    const [attacker, prey] = [table.takeFrom(seat, card), table.pile];
    const top = prey[prey.length - 1].copy;
    const { pile } = table.layout;
    table.arrange();
    attacker.element.style.zIndex = "65";
    place(attacker.element, beside(pile), 6);
    const count = won.length;
    const brief = count < BIG_PILE ? "" : say("hunt.board.big-pile", { count });
    const isJoker = pieces.piece(card)?.effect === "joker";
    const isBoosted = !isJoker && card[1] < top[1];
    const plain = isBoosted ? "hunt.board.boosted" : "hunt.board.captures";
    const verb = termOf(pieces, "{}_verb", card[0]);
    pieces.playSound(attacker.copy);
    const earners = prey.filter(({ copy }) => earnsBonus(table.tiles(seat), copy));
    this.showPlusOne(isBoosted ? [attacker] : earners);
    host.tell(
      line(
        isJoker ? "hunt.board.joker" : plain,
        { card: pieces.name(attacker.copy), verb, prey: pieces.name(top) },
        [pieces.url(attacker.copy), pieces.url("beats"), pieces.url(top)],
        { isPublic: true, brief, topic: isJoker ? "joker" : `${plain} ${card[0]}` },
      ),
    );
    feel(prey[count - 1].element, "gasp");
    lookToward(stage.element, pile);
    await pause(330);
    const act = isJoker ? "joker" : card[0];
    await actOut(stage, act, pile, attacker.element, prey[count - 1].element);
    table.pile = [attacker];
    table.won[seat].push(...prey.map(({ copy }) => copy));
    table.arrange();
    // The next turn starts while the cards are still on their way to the basket.
    prey.reverse().forEach(async (taken, index) => {
      taken.element.style.zIndex = "64";
      taken.element.classList.remove("deep");
      await pause(40 * index);
      this.vanish(taken, table.atPlate(seat));
    });
    feel(attacker.element, "cheer");
    const isGood = points < 0 === (pieces.game.facts.goal === "fewest");
    if (isGood) plates.feel(seat, "cheer", count < BIG_PILE ? "sulk" : "gasp");
    else plates.feel(seat, "gasp", "giggle");
    plates.setScore(seat, plates.scores[seat] + points);
    sound(points < 0 ? "no" : "step", Math.max(0, points));
    const [id, shown] = earners.length
      ? ["hunt.board.wins-bonus", "do-bonus"]
      : ["hunt.board.wins", "basket"];
    this.narrate(seat, id, { count, bonus: earners.length }, [pieces.url(shown)], {
      isQuiet: true,
    });
    await pause(200);
    const pictures = [art("coach"), pieces.url("basket")];
    const lesson = line("hunt.board.lesson.won", {}, pictures, { isPublic: true });
    await host.teach("won", lesson, plates.parts[seat].root);
  }

  /** A power that needs no decision has just counted for these. @param {Card[]} cards */
  showPlusOne(cards) {
    if (cards.length) sound("sparkle");
    for (const { element } of cards) {
      const badge = element.appendChild(plusOne());
      flourish(badge, "pop");
      pause(2000).then(() => badge.remove());
    }
  }

  async pass() {}
}
