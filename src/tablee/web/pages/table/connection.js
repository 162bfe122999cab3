// The live socket. It notices sleep, silence and restarts, and catches up by itself.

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
 * @property {() => string[]} tokens all that this device holds
 * @property {(state: State, tokens: string[]) => void} state
 * @property {(seat: number, reaction: string) => void} reaction
 * @property {(isOnline: boolean) => void} status
 * @property {(status: 403 | 404, token: string | null) => void} shutOut
 */

export class Connection {
  /** @type {WebSocket | null} */
  socket = null;
  /** @type {string | null} */
  token = null;
  since = 0;
  failures = 0;
  timer = 0;

  /** @param {string} tableId @param {Listener} listener */
  constructor(tableId, listener) {
    this.url = `${location.origin.replace("http", "ws")}/api/tables/${tableId}/live`;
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
    this.token = token;
    this.since = since;
    this.reopen();
  }

  reopen() {
    this.close();
    const socket = new WebSocket(this.url);
    const also = this.listener.tokens();
    socket.onopen = () => this.send({ token: this.token, since: this.since, also });
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data), also);
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.after(PATIENCE, () => this.retry());
  }

  close() {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.socket) return;
    Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
  }

  /** The server has reached `seq`: the socket should say so soon. @param {number} seq */
  expect(seq) {
    if (this.since < seq && this.socket) this.after(PATIENCE / 3, () => this.reopen());
  }

  /** @param {object} frame */
  send(frame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** @param {any} frame @param {string[]} tokens */
  hear(frame, tokens) {
    this.after(HEARTBEAT, () => {
      this.send({ type: "ping" });
      this.after(PATIENCE, () => this.retry());
    });
    if (frame.type === "state") {
      this.since = frame.seq;
      this.failures = 0;
      this.listener.status(true);
      this.listener.state(frame, tokens);
    } else if (frame.type === "reaction") {
      this.listener.reaction(frame.seat, frame.reaction);
    } else if (frame.type === "error" && (frame.status === 403 || frame.status === 404)) {
      this.close();
      this.listener.shutOut(frame.status, this.token);
    }
  }

  retry() {
    this.close();
    this.listener.status(false);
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
