// Boots Python, and passes messages between the top document and `door.py`.

import { Archive } from "./archive.js";
import * as bridge from "./bridge.js";
import { HAS_KERNELS, PYODIDE } from "./build.js";
import * as disk from "./disk.js";
import { instantiatorFor, unpackNumpy } from "./kernels.js";
import * as printer from "./printer.js";
import { at, read, SITE } from "./site.js";

const RUNTIME = `${SITE}${PYODIDE}/`;
const OUR_PYTHON = "/opt/tablee";
const COMPILE_AFTER = 1500;

/** @param {object} message */
const post = (message) => /** @type {any} */ (self).postMessage(message);

async function boot() {
  const [{ loadPyodide }, library, ours] = await Promise.all([
    import(`${RUNTIME}pyodide.mjs`),
    Archive.load(`${RUNTIME}python_stdlib.zip`),
    Archive.load(at("/python.zip")),
  ]);
  // When its WebAssembly can't be loaded, Pyodide only warns, and then waits for ever.
  const { warn } = console;
  console.warn = (...words) => {
    warn(...words);
    if (words[0] === "wasm instantiation failed!") post({ type: "failed" });
  };
  const stdLibURL = URL.createObjectURL(library.content);
  const pyodide = await loadPyodide({ indexURL: RUNTIME, stdLibURL });
  URL.revokeObjectURL(stdLibURL);
  pyodide.unpackArchive(await ours.content.arrayBuffer(), "zip", { extractDir: OUR_PYTHON });
  pyodide.runPython(`import sys; sys.path.insert(0, "${OUR_PYTHON}")`);

  /** It only makes later starts quicker, so a full device may refuse it. @param {Archive[]} more */
  function compileLater(...more) {
    const compile = async () => {
      await door.load_the_rest();
      const bytecode = pyodide.pyimport("tablee.offline.bytecode");
      await library.keepCompiled(bytecode.for_library);
      for (const archive of [ours, ...more]) await archive.keepCompiled(bytecode.for_tablee);
    };
    setTimeout(() => compile().catch(warn), COMPILE_AFTER);
  }
  const kernels = {
    read: () => read("/kernels.zip"),
    instantiate: instantiatorFor(pyodide._module),
    async unpackNumpy() {
      const numpy = await unpackNumpy(pyodide, `${RUNTIME}numpy.zip.xz`, OUR_PYTHON);
      if (!numpy.isCompiled) compileLater(numpy);
    },
  };
  const onUnsaved = (/** @type {boolean} */ isUnsaved) => post({ type: "unsaved", isUnsaved });
  const door = pyodide
    .pyimport("tablee.offline.door")
    .Worker({ ...bridge, printer }, onUnsaved, HAS_KERNELS ? kernels : undefined);
  if (!(library.isCompiled && ours.isCompiled)) compileLater();
  return door;
}

/** @param {any} error */
function report(error) {
  console.error(error);
  if (error?.pyodide_fatal_error) post({ type: "failed" });
}

/** @param {any} door @param {any} message */
async function hear(door, { type, id, method, path, token, contentType, body, text }) {
  if (type === "request") {
    const head = JSON.stringify([method, path, token || null, contentType ?? "application/json"]);
    /** @type {Blob[]} */
    const parts = [];
    const failed = (/** @type {unknown} */ error) => {
      report(error);
      return '{"status": 500, "headers": {}, "text": "{}"}';
    };
    const reply = JSON.parse(await door.request(head, body ?? "", parts).catch(failed));
    const { status, headers } = reply;
    post({ type: "answer", id, status, headers, body: reply.text ?? new Blob(parts) });
  } else if (type === "connect") {
    const say = (/** @type {string} */ frame) => post({ type: "frame", id, text: frame });
    await door.connect(id, path, say).finally(() => post({ type: "closed", id }));
  } else {
    door.send(id, text);
  }
}

disk.whenLost(() => post({ type: "lost" }));

const lock = `tablee worker ${Math.random()}`;
navigator.locks
  ?.request(lock, () => new Promise(() => post({ type: "locked", name: lock })))
  .catch(() => {});

boot().then(
  (door) => {
    self.onmessage = ({ data }) => hear(door, data).catch(report);
    disk.followOtherTabs(() => door.catch_up().catch(report));
    post({ type: "ready" });
  },
  (error) => {
    console.error(error);
    post({ type: "failed" });
  },
);
