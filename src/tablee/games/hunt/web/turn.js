// The viewer's turn: what glows, what each tap does, and what to say next.

import { art } from "/static/kit/dom.js";
import { say } from "/static/kit/language.js";
import { line } from "/static/kit/lines.js";
import { sound } from "/static/kit/sound.js";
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
    if (legal.length) await this.teach(legal);
    const isArmed = legal.length > 0 && this.view.step === "bury";
    Object.assign(this, { legal, isArmed, advice: null });
    this.endPreview();
    this.refresh();
  }

  /** @param {string[]} legal */
  async teach(legal) {
    const { host, pieces } = this.stage;
    const { ring, pileSpot, discardSpot, pile } = this.table;
    /** @param {string} idea @param {string[]} shown @param {HTMLElement} target */
    const lesson = (idea, shown, target) =>
      host.teach(
        idea,
        line(
          `hunt.board.lesson.${idea.toLowerCase()}`,
          {},
          shown.map((name) => pieces.url(name)),
          // The others come up only with certain cards in hand.
          { isPublic: idea === "aim" },
        ),
        target,
      );
    if (this.view.step !== "play") return;
    await lesson("aim", ["basket"], pileSpot);
    const type = /** @type {"M" | "A" | "S"} */ (pile.at(-1)?.id?.[0]);
    if (legal[0].startsWith("discard")) return lesson("discard", ["back"], discardSpot);
    const other = legal.map((move) => move.split(" ")[1][0]).find((played) => played !== type);
    if (!other) return lesson("follow", [`type-${type}`, `type-${type}`], pileSpot);
    await lesson(
      /** @type {"M" | "A" | "S"} */ (other),
      [`type-${other}`, "beats", `type-${type}`],
      ring,
    );
    await lesson("strength", [`${other}3`, "beats", `${type}2`], pileSpot);
  }

  /** What a tap on a card of the hand means now. */
  get verb() {
    const first = this.legal[0]?.split(" ")[0];
    return this.isArmed || first === "discard" ? first : "play";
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
    const move = `${this.verb} ${card.id}`;
    if (this.preview?.card === card) {
      if (!this.preview.isSettled) return;
    } else if (this.legal.includes(move) && host.wantsPreview()) {
      this.endPreview();
      this.preview = new Preview(this.stage, table, card, this.verb, () => this.tapCard(card));
      return this.refresh();
    }
    const top = table.pile.at(-1)?.copy;
    const why = [pieces.url(card.copy), art("icons/cross"), pieces.url(top ?? "back")];
    host.play(
      move,
      card.element,
      this.view?.step === "play" || this.isArmed ? why : [art("hand"), pieces.url("back")],
    );
  }

  endPreview() {
    this.preview?.ghost.remove();
    this.preview = null;
  }

  tapDeck() {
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
    this.spread.showSpied(spied, nextSeat);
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
    const won = table.wonCopies(table.nextSeat);
    const shown = spread.offer(
      moves.map((move) => won[table.won[table.nextSeat].indexOf(move.split(" ")[1])]),
      table.atPlate(table.nextSeat),
      (index, tapped) => this.stage.host.play(moves[index], tapped),
      () => this.tapHunter(),
    );
    this.loot = shown.map((element, index) => [element, moves[index]]);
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
    const handVerb = this.loot.length ? "" : this.verb;
    /** Each piece, and the move that a tap on it makes or leads to. @type {[HTMLElement, string | undefined][]} */
    const meanings = [
      ...table.hand.map(
        (card) => /** @type {[HTMLElement, string]} */ ([card.element, `${handVerb} ${card.id}`]),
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
      .filter((element) => !this.isArmed || element !== table.deck);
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
    table.aimed = this.aim ?? null;
    table.arrange();
    if (this.preview) this.stage.host.ask(this.preview.line, [this.preview.ghost]);
    else if (legal.length) this.stage.host.ask(this.prompt(), advised ? [advised] : targets);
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
      const next = plates.players[(turn + 1) % plates.players.length].face;
      const top = pieces.url(this.table.pile.at(-1)?.copy ?? "back");
      const destination = { deck: back, pile: top, next }[this.aim ?? "next"];
      const isPublic = step === "bury" || !this.aim;
      return line(CHOICES[this.verb].ask, {}, [art("hand"), how, destination], { isPublic });
    }
    const manner = { brief: say("common.your-turn", { name }) };
    if (this.canUsePower) {
      const values = { name, hunter: pieces.names[hunter] };
      return line("hunt.board.ask-power", values, [pieces.url(hunter), back], manner);
    }
    if (step === "power") return line("hunt.board.ask-draw", { name }, [art("hand"), back], manner);
    return this.verb === "discard"
      ? line("hunt.board.ask-discard", {}, [art("hand"), art("icons/trash")], manner)
      : line("hunt.board.ask-play", { name }, [face, art("hand")], manner);
  }
}
