// The viewer's turn: what glows, what each tap does, and what to say next.

import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { line } from "/static/kit/lines.js";
import { sound } from "/static/kit/sound.js";
import { idOf, markOf, takeCopy } from "./copies.js";
import { isTooEarlyForPowers, teach } from "./lessons.js";
import { CHOICES } from "./power-scenes.js";
import { Preview } from "./preview.js";

/** @typedef {import("./table.js").Card} Card */

export class Turn {
  /** @type {string[]} */
  legal = [];
  /** @type {import("./view.js").View} */
  view = /** @type {any} */ (null);
  /** The hunter has been tapped, and the next card tapped is for its power. */
  isArmed = false;
  /** @type {string | null} */
  advice = null;
  /** @type {Preview | null} */
  preview = null;

  /** The won cards laid out for a thief, each with its move. @type {[HTMLElement, string][]} */
  loot = [];

  /**
   * @param {import("/static/kit/board.js").Stage} stage @param {import("./table.js").Table} table
   * @param {import("./spread.js").Spread} spread
   */
  constructor(stage, table, spread) {
    this.spread = spread;
    this.stage = stage;
    this.table = table;
  }

  /** @param {string[]} legal */
  async offer(legal) {
    if (legal.length) await teach(this, legal);
    const isArmed = legal.length > 0 && this.view.step === "bury";
    Object.assign(this, { legal, isArmed, advice: null });
    this.endPreview();
    this.refresh();
  }

  /** What a tap on an ordinary card of the hand means now. */
  get verb() {
    if (this.isArmed) return this.legal[0]?.split(" ")[0];
    return this.legal.some((move) => move.startsWith("discard")) ? "discard" : "play";
  }

  /** A joker or a bomb may have two. @param {Card} card */
  movesOf({ id }) {
    const verbs = this.isArmed ? (this.aim ? [this.verb] : []) : ["play", "discard"];
    return verbs.map((verb) => `${verb} ${id}`).filter((move) => this.legal.includes(move));
  }

  /** Where an armed power will send a card of the hand. */
  get aim() {
    return this.isArmed ? CHOICES[this.verb]?.aim : undefined;
  }

  /** @param {Card} card */
  tapCard(card) {
    const { host, pieces } = this.stage;
    const { table } = this;
    if (card === table.peeked) return host.play("pass", card.element);
    for (const held of table.hand) held.element.classList.toggle("chosen", held === card);
    const moves = this.movesOf(card);
    const top = table.pile.at(-1)?.copy ?? "back";
    const obstacle = pieces.piece(top)?.effect === "shield" ? "effect-shield" : top;
    const why =
      this.view?.step === "play" || this.isArmed
        ? [pieces.url(card.copy), art("icons/cross"), pieces.url(obstacle)]
        : [art("hand"), pieces.url("back")];
    const play = (/** @type {string} */ move) =>
      host.play(move, card.element, why, markOf(pieces, card.copy));
    if (this.preview?.card === card) return this.preview.isSettled && play(moves[0]);
    if (!moves.length || (moves.length === 1 && !host.wantsPreview()))
      return play(moves[0] ?? `${this.verb} ${card.id}`);
    this.endPreview();
    this.preview = new Preview(this.stage, table, card, moves, play);
    this.refresh();
  }

  endPreview() {
    this.preview?.remove();
    this.preview = null;
  }

  tapDeck() {
    // The card on show is half under it: a tap that misses must not give up the power.
    if (this.preview && this.aim === "deck") return this.tapCard(this.preview.card);
    this.stage.host.play("pass", this.table.deck, [
      this.stage.pieces.url("back"),
      art("icons/cross"),
    ]);
  }

  tapUnder() {
    this.stage.host.play("slide", this.table.under);
  }

  tapHunter() {
    const { host, pieces, plates } = this.stage;
    const { hunter, hunters, viewer, spied, nextSeat } = this.table;
    const action = this.table.tiles(viewer).do;
    if (this.legal.includes(action)) return host.play(action, hunter);
    sound("tap");
    if (this.canUsePower) {
      this.isArmed = !this.isArmed;
      this.endPreview();
      return this.refresh();
    }
    const own = hunters[viewer ?? 0];
    const pictures = [pieces.url(own), pieces.url(`do-${action}`)];
    if (!spied.length)
      return host.remark({ words: this.table.power(own), pictures, isPublic: true });
    const glimpsed = [...this.table.glimpsed];
    const copies = spied.map((id) => takeCopy(glimpsed, id));
    this.spread.show(copies, this.table.atPlate(nextSeat));
    const { name: other, face } = plates.players[nextSeat];
    host.remark(line("hunt.board.remembered", { other }, [pictures[1], face], { isPublic: true }));
  }

  /** Lay out what an armed thief may take, or put it back. */
  showLoot() {
    const { table, spread } = this;
    const isWanted = this.isArmed && !this.aim;
    if (!isWanted && this.loot.splice(0).length) spread.close();
    if (!isWanted || this.loot[0]?.[0].isConnected) return;
    const moves = this.legal.filter((move) => move !== "pass");
    const won = table.won[table.nextSeat];
    const copies = moves.map((move) => won[won.map(idOf).indexOf(move.split(" ")[1])]);
    const { host, pieces } = this.stage;
    const shown = spread.offer(
      copies,
      table.atPlate(table.nextSeat),
      (index, tapped) => host.play(moves[index], tapped, [], markOf(pieces, copies[index])),
      () => this.tapHunter(),
    );
    this.loot = shown.map((element, index) => [element, moves[index]]);
  }

  /** The power is not shown until it has been taught, but can be used. */
  get isSaved() {
    return isTooEarlyForPowers(this.stage, this.view);
  }

  get canUsePower() {
    return this.view?.step === "power" && this.legal.length > 1;
  }

  /** @param {string} move */
  advise(move) {
    this.isArmed = move.split(" ")[0] in CHOICES;
    this.endPreview();
    this.point(move);
  }

  /** @param {string | null} move */
  point(move) {
    this.advice = move;
    this.refresh();
  }

  refresh() {
    const { table, legal } = this;
    this.showLoot();
    const meaningOf = (/** @type {Card} */ card) => {
      const moves = this.movesOf(card);
      return moves.find((move) => move === this.advice) ?? moves[0];
    };
    /** Each piece, and the move that a tap on it makes or leads to. @type {[HTMLElement, string | undefined][]} */
    const meanings = [
      ...table.hand.map(
        (card) => /** @type {[HTMLElement, string]} */ ([card.element, meaningOf(card)]),
      ),
      ...this.loot,
      [table.hunter, this.canUsePower && !this.isArmed ? legal[0] : undefined],
      [table.deck, table.peeked ? undefined : "pass"],
      [table.under, "slide"],
    ];
    if (table.peeked?.id) meanings.push([table.peeked.element, "pass"]);
    const open = meanings.filter(([, move]) => move && legal.includes(move));
    const mustArm = !this.isArmed && (this.advice?.split(" ")[0] ?? "") in CHOICES;
    const advised = mustArm ? table.hunter : open.find(([, move]) => move === this.advice)?.[0];
    const targets = open
      .map(([element]) => element)
      .filter((element) => element !== (this.isArmed ? table.deck : this.isSaved && table.hunter));
    for (const [element] of meanings) {
      element.setAttribute("aria-disabled", String(!open.some(([opened]) => opened === element)));
      element.classList.toggle("glow", targets.includes(element));
      element.classList.toggle("advised", element === advised);
    }
    for (const { element } of table.hand)
      element.classList.toggle("idle", legal.length > 0 && !targets.includes(element));
    table.hunter.classList.toggle("armed", this.isArmed);
    if (this.isArmed || table.spied.length) table.hunter.setAttribute("aria-disabled", "false");
    table.discardSpot.classList.toggle("wanted", legal.length > 0 && this.verb === "discard");
    table.aimed = (!this.preview && this.aim) || null;
    table.arrange();
    if (this.preview) {
      const { ghosts } = this.preview;
      const chosen = ghosts.filter(({ move }) => move === this.advice);
      const pointed = (chosen.length ? chosen : ghosts).map(({ element }) => element);
      this.stage.host.ask(this.preview.line, pointed);
    } else if (legal.length) this.stage.host.ask(this.prompt(), advised ? [advised] : targets);
  }

  /** @returns {import("/static/kit/board.js").Line} */
  prompt() {
    const { pieces, plates } = this.stage;
    const { step, turn, hunters } = this.view;
    const { name, face } = plates.players[turn];
    const [hunter, back] = [hunters[turn], pieces.url("back")];
    if (step === "slide") {
      const peeked = this.table.peeked?.copy ?? "back";
      const pictures = [pieces.url(peeked), art("icons/download"), art("icons/under")];
      return line("hunt.board.ask-slide", {}, pictures, { isPublic: true });
    }
    if (this.isArmed) {
      const how = pieces.url(`do-${this.verb}`);
      const next = plates.players[this.table.after(turn)].face;
      const top = pieces.url(this.table.pile.at(-1)?.copy ?? "back");
      const destination = { deck: back, pile: top, next }[this.aim ?? "next"];
      const isPublic = step === "bury" || !this.aim;
      return line(CHOICES[this.verb].ask, {}, [art("hand"), how, destination], { isPublic });
    }
    const manner = { brief: say("common.your-turn", { name }) };
    if (this.canUsePower && !this.isSaved) {
      const values = { name, hunter: pieces.names[hunter] };
      return line("hunt.board.ask-power", values, [pieces.url(hunter), back], manner);
    }
    if (step === "power") return line("hunt.board.ask-draw", { name }, [art("hand"), back], manner);
    return this.legal.every((move) => move.startsWith("discard"))
      ? line("hunt.board.ask-discard", {}, [art("hand"), art("icons/trash")], manner)
      : line("hunt.board.ask-play", { name }, [face, art("hand")], manner);
  }
}
