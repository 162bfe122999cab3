// The browser as `browser.py` sees it, from Python's worker. A failure is told, never thrown.

import * as disk from "./disk.js";

export { VERSION } from "./build.js";

/** @param {(...values: any[]) => Promise<unknown>} work */
const inJson = (work) => (/** @type {string} */ question, /** @type {any} */ files) =>
  work(...JSON.parse(question), files).then(
    (answer) => JSON.stringify({ answer }),
    (error) => JSON.stringify({ error: String(error) }),
  );

export const readTables = inJson(disk.readTables);
export const swapTables = inJson(disk.swapTables);
export const readEditions = inJson(disk.readEditions);
export const readBuiltIn = inJson(disk.readBuiltIn);

export const swapEdition = inJson((id, old, text, kept, added) => {
  /** One at a time, so that Python's files are never all copied at once. */
  function* files() {
    for (const version of added) {
      const bytes = added.get(version);
      yield/** @type {[string, ArrayBuffer]} */ ([version, bytes.toJs().buffer]);
      bytes.destroy();
    }
  }
  return disk.swapEdition(id, old, text, files(), kept);
});

/** @param {string} id @param {string} name */
export const readFile = (id, name) => disk.readFile(id, name).catch(String);

/** The collector would let a whole backup's files pile up. @param {any} buffer an `ArrayBuffer` */
export const release = (buffer) => void buffer.transfer?.(0);

/** @param {Blob} blob @param {string} treatment */
export const takePicture = (blob, treatment) =>
  import("./pictures.js").then(({ take }) => take(blob, JSON.parse(treatment))).catch(String);

/** @param {any} bytes Python's */
export function blobOf(bytes) {
  const view = bytes.getBuffer("u8");
  const blob = new Blob([view.data]);
  view.release();
  return blob;
}

/** @param {Blob} blob @param {number} start @param {number} size */
export function readPart(blob, start, size) {
  try {
    const reader = new /** @type {any} */ (self).FileReaderSync();
    return new Uint8Array(reader.readAsArrayBuffer(blob.slice(start, start + size)));
  } catch (error) {
    return String(error);
  }
}
