// Python's side of Typst, for `printing.py`. Each PDF gets a worker of its own, since only a
// worker's end gives its memory back.

export { read } from "./site.js";

/** How much of Typst has arrived, or null once it is all there. @param {number | null} share */
const tell = (share) => /** @type {any} */ (self).postMessage({ type: "fetching", share });

/**
 * @param {any} files @param {any} drawings @param {boolean} asOutline of a print job
 * @returns {Promise<Uint8Array | "not-fetched" | "failed">} the PDF, or why there is none
 */
export async function compile(files, drawings, asOutline) {
  /** @type {Record<string, Uint8Array>} */
  const contents = files.toJs({ dict_converter: Object.fromEntries });
  const worker = new Worker(new URL("typst.js", import.meta.url), { type: "module" });
  const buffers = new Set(Object.values(contents).map(({ buffer }) => buffer));
  worker.postMessage({ files: contents, drawings: [...drawings], asOutline }, [...buffers]);
  const result = await new Promise((done) => {
    worker.onerror = (event) => {
      // Unhandled, it would pass for an error of Python's own worker.
      event.preventDefault();
      done("failed");
    };
    worker.onmessage = ({ data }) => ("share" in data ? tell(data.share) : done(data.result));
  });
  worker.terminate();
  tell(null);
  return result;
}
