// The top document. It stays while pages come and go in its frame, so Python boots only once.

import { whenLost } from "./disk.js";
import { Frame } from "./frame.js";
import { Installation } from "./installation.js";
import { printWholePages } from "./paper.js";
import { Python } from "./python.js";
import { answer, blobs } from "./routes.js";

/**
 * @typedef {object} Status
 * @property {import("./installation.js").Stage} stage
 * @property {number} share of the download, from 0 to 1
 * @property {() => boolean} takeNews true just once, when this visit has made the site ready
 * @property {number | null} fetching the share of Typst that has arrived, while a printing waits
 * @property {(() => void) | null} install the browser's own way to add an icon, if it offers one
 * @property {boolean} isWaiting a page has asked Python something before it was ready
 * @property {boolean} hasFailed Python could not start
 * @property {boolean} isUnsaved a game is only in memory, since the device would not store it
 */

/**
 * All that a page has of the top document. It finds this on its frame's element.
 * @typedef {object} App
 * @property {string} path with its query and fragment
 * @property {unknown} state its `history.state`
 * @property {(path: string, replace?: boolean) => void} go
 * @property {(path: string, state: unknown) => void} moved the page has changed its own address
 * @property {() => void} reload
 * @property {() => void} touched
 * @property {(call: import("./python.js").Call) => Promise<import("./python.js").Answer>} request
 * @property {Python["connect"]} connect
 * @property {(watcher: (status: Status) => void) => void} watch
 */

const BETWEEN_RELOADS = 30_000;

/** Nothing less gives WebKit back a database that it has lost. The page and its game come back. */
function reloadOnce() {
  if (Date.now() - Number(sessionStorage.getItem("tablee.reloaded")) < BETWEEN_RELOADS) return;
  sessionStorage.setItem("tablee.reloaded", String(Date.now()));
  location.reload();
}

function start() {
  /** @type {((status: Status) => void) | null} */
  let watcher = null;
  const report = () =>
    watcher?.({
      stage: installation.stage,
      share: installation.share,
      takeNews: () => installation.takeNews(),
      fetching: ["workshop", "guide"].includes(frame.page) ? python.fetching : null,
      install: installation.install,
      // The home page shows without its answers, and fills in later.
      isWaiting: python.queue.some(({ isReading }) => !(isReading && frame.page === "home")),
      hasFailed: python.hasFailed,
      isUnsaved: python.hasUnsaved,
    });
  function changed() {
    // After a tap, the home page may have a file picker open, or a file on its way in.
    const isIdle = frame.page === "home" && !frame.isTouched;
    if (isIdle) installation.takeUpdate(python.isReady || python.hasFailed);
    report();
  }
  const python = new Python(changed, reloadOnce);
  whenLost(reloadOnce);
  const installation = new Installation(() => {
    // Started sooner, it would download its files a second time.
    if (["ready", "damaged", "unavailable"].includes(installation.stage)) python.start();
    changed();
  });
  const frame = new Frame(
    {
      request: (call) => answer(call, python),
      connect: (path, listener) => python.connect(path, listener),
      watch(page) {
        watcher = page;
        report();
      },
    },
    async function pageChanged() {
      watcher = null;
      python.forgetPage();
      blobs.turnPage();
      if (frame.page === "home") await installation.updateBetweenPages();
    },
  );
  printWholePages(() => frame.element?.contentDocument);
  frame.show();
  installation.begin();
}

/** @type {App | undefined} */
const outer = /** @type {any} */ (frameElement)?.tablee;
// The service worker sends a page that the browser itself reloads to this document.
if (outer) outer.reload();
else start();
