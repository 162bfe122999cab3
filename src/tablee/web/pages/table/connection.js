// A table's socket: its states in, this seat's moves out, and catching up after a drop.

import { Refusal } from "/static/lib/api.js";
import { LiveSocket } from "/static/lib/socket.js";

/** @typedef {Wire.TableBody} TableInfo */

/** @typedef {Wire.State & Required<Pick<Wire.State, "events">>} State */

/**
 * @typedef {object} Listener
 * @property {(state: State, tokens: string[]) => void} state
 * @property {(seat: number, reaction: string) => void} reaction
 * @property {(isOnline: boolean) => void} status
 * @property {(refusal: Refusal, token: string | null) => void} shutOut
 */

/** @typedef {{seq: number, move: string, done: () => void, refuse: (why: Refusal) => void}} Move */

export class Connection {
  /** @type {string | null} */
  token = null;
  since = 0;
  /** The tokens that this socket was greeted with. @type {string[]} */
  also = [];
  /** Whether this socket has had its first state. */
  isCaughtUp = false;
  /** Those not yet answered, in the order in which the server answers. @type {Move[]} */
  moves = [];

  /** @param {string} tableId @param {() => string[]} tokens all that this device holds */
  constructor(tableId, tokens) {
    this.tableId = tableId;
    this.socket = new LiveSocket(`/api/tables/${tableId}/live`, {
      greeting: () => {
        this.isCaughtUp = false;
        this.also = tokens();
        return { token: this.token, since: this.since, also: this.also };
      },
      hear: (frame) => this.hear(frame),
      dropped: () => this.listener?.status(false),
    });
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.listener = listener;
  }

  /** Speak for another seat, or for none. @param {string | null} token */
  open(token, since = this.since) {
    for (const { done } of this.moves.splice(0)) done();
    this.token = token;
    this.since = since;
    this.socket.reopen();
  }

  /**
   * Resolves once the table has moved on, or throws the refusal. If the socket drops first, the
   * next one's state tells whether to send the move again, and its `seq` makes it count once.
   * @param {number} seq @param {string} move @returns {Promise<void>}
   */
  move(seq, move) {
    return new Promise((done, refuse) => {
      if (seq < this.since) return done();
      this.moves.push({ seq, move, done, refuse });
      if (!this.isCaughtUp) return;
      this.send({ type: "move", seq, move });
      this.socket.watch(true);
    });
  }

  /** @param {object} frame */
  send(frame) {
    this.socket.send(frame);
  }

  /** @param {any} frame */
  hear(frame) {
    const isFirst = frame.type === "state" && !this.isCaughtUp;
    if (frame.type === "state") {
      Object.assign(this, { since: frame.seq, isCaughtUp: true });
      while (this.moves[0]?.seq < frame.seq) this.moves.shift()?.done();
    }
    if (isFirst) for (const { seq, move } of this.moves) this.send({ type: "move", seq, move });
    this.socket.watch(this.moves.length > 0);
    if (frame.type === "state") {
      this.listener?.status(true);
      this.listener?.state(frame, this.also);
    } else if (frame.type === "reaction") this.listener?.reaction(frame.seat, frame.reaction);
    else if (frame.type === "error") this.refused(new Refusal(frame.status, frame));
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    if (refusal.code === "no-seat" || refusal.status === 404 || refusal.status === 410) {
      this.socket.close();
      this.listener?.shutOut(refusal, this.token);
    } else if (refusal.code === "stale") this.socket.reopen();
    // Too many frames or reactions: that answers no move.
    else if (refusal.status !== 429) this.moves.shift()?.refuse(refusal);
  }
}
