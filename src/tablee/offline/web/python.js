// The top document's side of the worker in which Python runs. It stands in for the network.

/** @typedef {{method: string, path: string, token?: string, contentType?: string, body?: string | Blob}} Call */
/** @typedef {{status: number, headers: Record<string, string>, body: string | Blob}} Answer JSON is text */
/** @typedef {{opened: () => void, heard: (data: string) => void, closed: () => void}} Listener */

const MOST_FAILED_STARTS = 2;
/** Long, and it stores nothing. Only ending the worker stops it. */
const LONG_THOUGHT = /^\/api\/(review|lab)/;
const LEAVE_TO_END = 1000;

export class Python {
  /** @type {Worker | null} */
  worker = null;
  isReady = false;
  failedStarts = 0;
  hasUnsaved = false;
  /** How much of Typst has arrived, while a printing waits for it. @type {number | null} */
  fetching = null;
  lastId = 0;
  /** What waits for Python to be ready. @type {{action: () => void, isReading: boolean}[]} */
  queue = [];
  /** @type {Map<number, {resolve: (answer: Answer) => void, reject: () => void, path: string}>} */
  calls = new Map();
  /** @type {Map<number, Listener>} */
  sockets = new Map();

  /** @param {() => void} changed @param {() => void} lost the browser has lost its database */
  constructor(changed, lost) {
    this.changed = changed;
    this.lost = lost;
  }

  get hasFailed() {
    return this.failedStarts >= MOST_FAILED_STARTS;
  }

  start() {
    if (this.worker || this.hasFailed) return;
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.worker = worker;
    worker.onerror = () => this.restart(worker);
    worker.onmessage = ({ data }) => {
      // Nothing tells of a worker that the browser has killed, but its lock comes free.
      if (data.type === "locked") navigator.locks.request(data.name, () => this.restart(worker));
      else if (data.type === "failed") this.restart(worker);
      else this.hear(data);
    };
  }

  /** @param {any} message */
  hear({ type, id, ...rest }) {
    if (type === "answer") {
      this.calls.get(id)?.resolve(rest);
      this.calls.delete(id);
    } else if (type === "frame") {
      this.sockets.get(id)?.heard(rest.text);
    } else if (type === "closed") {
      this.sockets.get(id)?.closed();
      this.sockets.delete(id);
    } else if (type === "unsaved") {
      this.hasUnsaved = rest.isUnsaved;
      this.changed();
    } else if (type === "fetching") {
      this.fetching = rest.share;
      this.changed();
    } else if (type === "lost") {
      this.lost();
    } else if (type === "ready") {
      this.isReady = true;
      this.failedStarts = 0;
      for (const { action } of this.queue.splice(0)) action();
      this.changed();
    }
  }

  /** Pages see what they would if a server restarted, and catch up. @param {Worker} dead */
  restart(dead) {
    if (this.worker !== dead) return;
    dead.terminate();
    if (!this.isReady && !this.calls.size) this.failedStarts++;
    this.worker = null;
    this.fetching = null;
    this.isReady = false;
    const [calls, sockets] = [this.calls, this.sockets];
    this.calls = new Map();
    this.sockets = new Map();
    for (const call of calls.values()) call.reject();
    for (const socket of sockets.values()) socket.closed();
    this.start();
    this.changed();
  }

  /** @param {() => void} action */
  whenReady(action, isReading = false) {
    if (this.isReady) return queueMicrotask(action);
    this.queue.push({ action, isReading });
    this.changed();
  }

  /** @param {Call} call @returns {Promise<Answer>} */
  request(call) {
    return new Promise((resolve, reject) =>
      this.whenReady(() => {
        const id = ++this.lastId;
        this.calls.set(id, { resolve, reject, path: call.path });
        this.worker?.postMessage({ type: "request", id, ...call });
      }, call.method === "GET"),
    );
  }

  /** @param {string} path @param {Listener} listener */
  connect(path, listener) {
    const id = ++this.lastId;
    let isWanted = true;
    this.whenReady(() => {
      if (!isWanted) return;
      this.sockets.set(id, listener);
      this.worker?.postMessage({ type: "connect", id, path });
      listener.opened();
    });
    return {
      send: (/** @type {string} */ text) => this.worker?.postMessage({ type: "send", id, text }),
      close: () => {
        isWanted = false;
        this.hangUp(id);
      },
    };
  }

  /** @param {number} id */
  hangUp(id) {
    if (this.sockets.delete(id)) this.worker?.postMessage({ type: "close", id });
  }

  /** The page has gone, with its sockets and its questions. */
  forgetPage() {
    this.queue = [];
    for (const id of this.sockets.keys()) this.hangUp(id);
    const left = [...this.calls].filter(([, { path }]) => LONG_THOUGHT.test(path));
    if (!left.length) return;
    // The next page waits behind a curtain, as at a start, and not behind an answer for nobody.
    const { worker } = this;
    this.isReady = false;
    const resume = () => {
      if (this.worker !== worker || !worker) return;
      if (!left.some(([id]) => this.calls.has(id))) this.hear({ type: "ready" });
      else if (this.hasUnsaved) setTimeout(resume, LEAVE_TO_END);
      else this.restart(worker);
    };
    setTimeout(resume, LEAVE_TO_END);
  }
}
