// The viewer's move: offering it, sending it, and explaining a refusal.

import { art } from "/static/kit/dom.js";
import { afterPaint, flourish } from "/static/kit/motion.js";
import { describePlayers } from "/static/kit/players.js";
import { sound } from "/static/kit/sound.js";
import { explain } from "/static/lib/api.js";
import { knownTable, rememberTable } from "/static/lib/tables.js";

/** @typedef {{state: import("./connection.js").State, board: import("/static/kit/board.js").Board}} Offer */

export class Mover {
  /** While the viewer may move. @type {Offer | null} */
  offered = null;
  /** While their move is on its way. @type {Offer | null} */
  sending = null;

  /**
   * @param {object} needs
   * @param {import("./connection.js").Connection} needs.connection
   * @param {import("./narrator.js").Narrator} needs.narrator
   * @param {import("./screen.js").Screen} needs.screen
   * @param {import("./hurry.js").Hurry} needs.hurry
   */
  constructor({ connection, narrator, screen, hurry }) {
    this.connection = connection;
    this.narrator = narrator;
    this.screen = screen;
    this.hurry = hurry;
  }

  get isOffered() {
    return this.offered !== null || this.sending !== null;
  }

  /** The one whose move is on offer. */
  get player() {
    const state = this.offered?.state;
    return state && describePlayers(state.table.seats)[state.seat ?? 0];
  }

  /** @param {Offer} offer */
  async offer(offer) {
    const { state, board } = offer;
    const { draft } = knownTable(this.connection.tableId);
    this.sending = null;
    this.offered = offer;
    await board.offer(state.legal, draft?.seq === state.seq ? draft.value : undefined);
    if (this.offered === offer) this.screen.setPhase("moving");
    // It was withdrawn during a lesson.
    else if (!this.offered) await board.offer([]);
  }

  /** @param {unknown} value */
  saveDraft(value) {
    const seq = this.offered?.state.seq;
    if (seq === undefined) return;
    afterPaint(() => rememberTable(this.connection.tableId, { draft: { seq, value } }));
  }

  withdraw() {
    this.offered?.board.offer([]);
    this.offered = this.sending = null;
    this.narrator.isLeading = false;
    this.narrator.withdraw();
  }

  /** @param {HTMLElement} tapped */
  decline(tapped) {
    flourish(tapped, "no");
    sound("no");
    if (this.narrator.prompt) this.narrator.repeat();
  }

  /** @param {string} move @param {HTMLElement} tapped @param {string[]} pictures @param {string} mark */
  async play(move, tapped, pictures, mark) {
    const offer = this.offered;
    if (!offer) return this.decline(tapped);
    if (offer.state.legal.includes(move)) return this.send(offer, move + mark);
    flourish(tapped, "no");
    sound("no");
    // The rules say why not.
    const words = await this.connection.move(offer.state.seq, move).then(() => "", explain);
    if (words && this.offered === offer) this.narrator.remark({ words, pictures });
  }

  /** @param {Offer} offer @param {string} move */
  async send(offer, move) {
    const answer = this.connection.move(offer.state.seq, move);
    this.withdraw();
    this.sending = offer;
    this.screen.setPhase("sending");
    this.narrator.speech.stop();
    this.hurry.afterMove();
    sound("tap");
    try {
      await answer;
    } catch (error) {
      if (this.sending !== offer) return;
      await this.offer(offer);
      this.narrator.remark({ words: explain(error), pictures: [art("sleep")], isPublic: true });
    }
  }
}
