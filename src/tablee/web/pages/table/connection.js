// The live socket. It notices sleep, silence and restarts, and catches up by itself.

import { Refusal } from "/static/lib/api.js";
import { transport } from "/static/lib/transport.js";

const HEARTBEAT = 10_000;
const PATIENCE = 6000;
const LONGEST_RETRY = 3000;

/**
 * @typedef {object} TableInfo
 * @property {string} game
 * @property {Record<string, any>} options
 * @property {boolean} hints
 * @property {string | null} edition
 * @property {string} code
 * @property {string | null} rematch
 * @property {import("/static/kit/players.js").Seat[]} seats
 */

/**
 * @typedef {object} State
 * @property {number} seq
 * @property {number | null} seat
 * @property {number | "chance" | null} to_act
 * @property {string[]} legal
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {any} view
 * @property {any[]} events
 * @property {TableInfo} table
 * @property {(number | null)[]} [held]
 */

/**
 * @typedef {object} Listener
 * @property {(state: State, tokens: string[]) => void} state
 * @property {(seat: number, reaction: string) => void} reaction
 * @property {(isOnline: boolean) => void} status
 * @property {(refusal: Refusal, token: string | null) => void} shutOut
 */

/** @typedef {{seq: number, move: string, done: () => void, refuse: (why: Refusal) => void}} Move */

export class Connection {
  /** @type {import("/static/lib/transport.js").Socket | null} */
  socket = null;
  /** @type {string | null} */
  token = null;
  since = 0;
  failures = 0;
  timer = 0;
  /** Whether this socket has had its first state. */
  isCaughtUp = false;
  /** Those not yet answered, in the order in which the server answers. @type {Move[]} */
  moves = [];

  /** @param {string} tableId @param {() => string[]} tokens all that this device holds */
  constructor(tableId, tokens) {
    this.tableId = tableId;
    this.tokens = tokens;
  }

  /** @param {Listener} listener */
  listen(listener) {
    this.listener = listener;
    // After sleep, a socket may look open and be dead.
    const wake = () => !document.hidden && this.timer && this.reopen();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    addEventListener("offline", () => this.timer && this.retry());
  }

  /** Speak for another seat, or for none. @param {string | null} token */
  open(token, since = this.since) {
    for (const { done } of this.moves.splice(0)) done();
    this.token = token;
    this.since = since;
    this.reopen();
  }

  reopen() {
    this.close();
    const socket = transport.connect(`/api/tables/${this.tableId}/live`);
    const also = this.tokens();
    socket.onopen = () => this.send({ token: this.token, since: this.since, also });
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data), also);
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.isCaughtUp = false;
    this.after(PATIENCE, () => this.retry());
  }

  close() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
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
      if (!this.socket || !this.isCaughtUp) return;
      this.send({ type: "move", seq, move });
      this.watch();
    });
  }

  /** @param {object} frame */
  send(frame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** @param {any} frame @param {string[]} tokens */
  hear(frame, tokens) {
    const isFirst = frame.type === "state" && !this.isCaughtUp;
    if (frame.type === "state") {
      Object.assign(this, { since: frame.seq, failures: 0, isCaughtUp: true });
      while (this.moves[0]?.seq < frame.seq) this.moves.shift()?.done();
    }
    if (isFirst) for (const { seq, move } of this.moves) this.send({ type: "move", seq, move });
    this.watch();
    if (frame.type === "state") {
      this.listener?.status(true);
      this.listener?.state(frame, tokens);
    } else if (frame.type === "reaction") this.listener?.reaction(frame.seat, frame.reaction);
    else if (frame.type === "error") this.refused(new Refusal(frame.status, frame));
  }

  /** @param {Refusal} refusal */
  refused(refusal) {
    if (refusal.code === "no-seat" || refusal.status === 404 || refusal.status === 410) {
      this.close();
      this.listener?.shutOut(refusal, this.token);
    } else if (refusal.code === "stale") this.reopen();
    // Too many frames or reactions: that answers no move.
    else if (refusal.status !== 429) this.moves.shift()?.refuse(refusal);
  }

  /** A silent socket is asked if it is alive: soon, when a move is waiting on it. */
  watch() {
    const isAwaited = this.moves.length > 0;
    this.after(isAwaited ? PATIENCE / 6 : HEARTBEAT, () => {
      this.send({ type: "ping" });
      this.after(isAwaited ? PATIENCE - 1000 : PATIENCE, () => this.retry());
    });
  }

  retry() {
    this.close();
    this.listener?.status(false);
    // A random share of the wait keeps a whole class from coming back at the same instant.
    const wait = Math.min(LONGEST_RETRY, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.after(wait, () => this.reopen());
  }

  /** The connection waits for one thing at a time. @param {number} wait @param {() => void} action */
  after(wait, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, wait);
  }
}
