// The viewer's move: offering it, sending it, explaining a refusal, and asking the coach.

import { art } from "/static/kit/dom.js";
import { capitalised, say } from "/static/kit/language.js";
import { flourish, sleep } from "/static/kit/motion.js";
import { sound } from "/static/kit/sound.js";
import { api, explain, Refusal } from "/static/lib/api.js";

/** @typedef {import("./connection.js").State} State */

const SEND_TIMEOUT = 8000;
const RESEND_AFTER = 1500;

export class Mover {
  /** The state in which the viewer may move. @type {State | null} */
  offered = null;
  /** The state whose move is on its way. @type {State | null} */
  sending = null;

  /** @param {() => import("./parts.js").Parts} parts */
  constructor(parts) {
    this.parts = parts;
  }

  get isOffered() {
    return this.offered !== null || this.sending !== null;
  }

  /** @param {State} state */
  async offer(state) {
    const { board, screen } = this.parts();
    this.sending = null;
    this.offered = state;
    await board.offer(state.legal);
    screen.setPhase("moving");
  }

  lock() {
    const { board, narrator } = this.parts();
    this.offered = this.sending = null;
    narrator.withdraw();
    board.offer([]);
  }

  /** @param {HTMLElement} tapped */
  decline(tapped) {
    flourish(tapped, "no");
    sound("no");
    const { narrator } = this.parts();
    if (narrator.prompt) narrator.repeat();
  }

  /** @param {string} move @param {HTMLElement} tapped @param {string[]} pictures */
  async play(move, tapped, pictures) {
    const state = this.offered;
    if (!state) return this.decline(tapped);
    if (state.legal.includes(move)) return this.send(state, move);
    flourish(tapped, "no");
    sound("no");
    // The page knows no rules, so it asks the server why not.
    const words = await this.post(state, move).then(() => "", explain);
    if (words && this.offered === state) this.parts().narrator.remark({ words, pictures });
  }

  /** Sends until it hears back. The `seq` makes a repeat count once. @param {State} state @param {string} move */
  async send(state, move) {
    const { connection, narrator, screen } = this.parts();
    this.lock();
    this.sending = state;
    screen.setPhase("sending");
    sound("tap");
    while (this.sending === state) {
      try {
        return connection.expect((await this.post(state, move)).seq);
      } catch (error) {
        const status = error instanceof Refusal ? error.status : 500;
        if (this.sending !== state) return;
        if (status === 403 || status === 404 || status === 409) {
          this.sending = null;
          return connection.reopen();
        }
        if (status !== 0) {
          await this.offer(state);
          return narrator.remark({ words: explain(error), pictures: [art("sleep")] });
        }
        await sleep(RESEND_AFTER);
      }
    }
  }

  /** @param {State} state @param {string} move */
  post({ seq, seat }, move) {
    const { id, keys } = this.parts();
    const timeout = new AbortController();
    setTimeout(() => timeout.abort(), SEND_TIMEOUT);
    const call = { body: { seq, move }, token: keys.tokenOf(seat), signal: timeout.signal };
    return api("POST", `/api/tables/${id}/moves`, call);
  }

  /** @param {HTMLElement} tapped */
  async hint(tapped) {
    const { id, keys, board, narrator, pieces } = this.parts();
    const [state, coach] = [this.offered, art("coach")];
    if (!state || !narrator.prompt) return this.decline(tapped);
    narrator.show({ words: say("table.thinking"), pictures: [coach] });
    try {
      const hint = await api("GET", `/api/tables/${id}/hint`, { token: keys.tokenOf(state.seat) });
      if (this.offered !== state || hint.seq !== state.seq) return;
      board.advise(hint.move);
      sound("sparkle");
      const shown = hint.pieces.slice(0, 2).map((/** @type {string} */ piece) => pieces.url(piece));
      const words = capitalised(say(hint.reason, pieces.names));
      narrator.remark({ words, pictures: [coach, ...shown] });
    } catch (error) {
      if (this.offered === state) narrator.remark({ words: explain(error), pictures: [coach] });
    }
  }
}
