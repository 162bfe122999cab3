// A socket that notices sleep, silence and restarts, and comes back by itself.

import { transport } from "./transport.js";

const HEARTBEAT = 10_000;
const PATIENCE = 6000;
const LONGEST_RETRY = 3000;

/**
 * @typedef {object} Talker
 * @property {() => object} greeting the first frame, made anew for each socket
 * @property {(frame: any) => void} hear
 * @property {() => void} dropped
 */

export class LiveSocket {
  /** @type {import("./transport.js").Socket | null} */
  socket = null;
  failures = 0;
  timer = 0;

  /** @param {string} path @param {Talker} talker */
  constructor(path, talker) {
    this.path = path;
    this.talker = talker;
    // After sleep, a socket may look open and be dead.
    const wake = () => !document.hidden && this.timer && this.reopen();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    addEventListener("offline", () => this.timer && this.retry());
  }

  reopen() {
    this.close();
    const socket = transport.connect(this.path);
    const greeting = this.talker.greeting();
    socket.onopen = () => this.send(greeting);
    socket.onmessage = ({ data }) => {
      const frame = JSON.parse(data);
      if (frame.type !== "error") this.failures = 0;
      this.watch();
      this.talker.hear(frame);
    };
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

  /** @param {object} frame */
  send(frame) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(frame));
  }

  /** A silent socket is asked if it is alive: soon, when an answer is awaited. */
  watch(isAwaited = false) {
    if (!this.socket) return;
    this.after(isAwaited ? PATIENCE / 6 : HEARTBEAT, () => {
      this.send({ type: "ping" });
      this.after(isAwaited ? PATIENCE - 1000 : PATIENCE, () => this.retry());
    });
  }

  retry() {
    this.close();
    this.talker.dropped();
    // A random share of the wait keeps a whole class from coming back at the same instant.
    const wait = Math.min(LONGEST_RETRY, 250 * 2 ** this.failures++) * (0.5 + Math.random() / 2);
    this.after(wait, () => this.reopen());
  }

  /** It waits for one thing at a time. @param {number} wait @param {() => void} action */
  after(wait, action) {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, wait);
  }
}
