// The worker that makes one PDF.

import { TYPST } from "./build.js";
import { forPrint } from "./colouring.js";
import { SITE } from "./site.js";

const FOLDER = `${SITE}${TYPST.folder}/`;
/** Apart from each version's cache, so that it outlives an update. */
const CACHE = `tablee-typst ${SITE}`;
const PICTURES_BYTES = 8_000_000;
const SILENCE = 30_000;
const FULL_DIAGNOSTICS = 3;

/** @param {object} message */
const post = (message) => /** @type {any} */ (self).postMessage(message);

/** @param {Blob} packed */
const unpacked = (packed) => packed.stream().pipeThrough(new DecompressionStream("gzip"));

/** @param {string} address @param {(bytes: number) => void} arrived */
async function download(address, arrived) {
  const patience = new AbortController();
  let timer = setTimeout(() => patience.abort(), SILENCE);
  const watch = new TransformStream({
    transform(chunk, next) {
      clearTimeout(timer);
      timer = setTimeout(() => patience.abort(), SILENCE);
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  const { body } = await fetch(address, { cache: "no-store", signal: patience.signal });
  return new Response(body?.pipeThrough(watch)).blob().finally(() => clearTimeout(timer));
}

/** The compiler, then the fonts. Where the device can't keep them, it fetches them each time. */
async function heavyFiles() {
  const cache = await self.caches?.open(CACHE).catch(() => undefined);
  for (const request of (await cache?.keys()) ?? [])
    if (!request.url.startsWith(FOLDER)) await cache?.delete(request);
  const total = TYPST.files.reduce((sum, [, size]) => sum + size, 0);
  let done = 0;
  let told = -1;
  const arrived = (/** @type {number} */ bytes) => {
    done += bytes;
    const percent = Math.floor((100 * done) / total);
    if (percent > told) post({ share: percent / 100 });
    told = percent;
  };
  const contents = [];
  for (const [name, size] of TYPST.files) {
    const kept = await (await cache?.match(FOLDER + name))?.blob();
    if (kept) done += size;
    const packed = kept ?? (await download(FOLDER + name, arrived));
    contents.push(unpacked(packed));
    if (kept) continue;
    // This fails on a file that is cut or altered, since gzip has a checksum.
    await unpacked(packed).pipeTo(new WritableStream());
    await cache?.put(FOLDER + name, new Response(packed)).catch(() => {});
  }
  post({ share: null });
  return contents;
}

/** @param {{files: Record<string, Uint8Array<ArrayBuffer>>, drawings: string[], asOutline: boolean}} job */
async function makePdf({ files, drawings, asOutline }) {
  const [code, ...fonts] = await heavyFiles().catch(() => []);
  if (!code) return "not-fetched";
  /** @type {Record<string, string>} */
  const edges = {};
  const mostBytes = PICTURES_BYTES / drawings.length;
  for (const path of drawings)
    [files[path], edges[path]] = await forPrint(files[path], asOutline, mostBytes);
  files["edges.json"] = new TextEncoder().encode(JSON.stringify(edges));

  const typst = await import(`${FOLDER}compiler.mjs`);
  const headers = { "Content-Type": "application/wasm" };
  await typst.default({ module_or_path: new Response(code, { headers }) });
  const builder = new typst.TypstCompilerBuilder();
  builder.set_dummy_access_model();
  for (const font of fonts)
    await builder.add_raw_font(new Uint8Array(await new Response(font).arrayBuffer()));
  const compiler = await builder.build();
  for (const [path, content] of Object.entries(files)) compiler.map_shadow(`/${path}`, content);
  const { result, diagnostics } = compiler.compile("/main.typ", null, "pdf", FULL_DIAGNOSTICS);
  if (!result) throw new Error(JSON.stringify(diagnostics));
  return result;
}

self.onmessage = ({ data }) =>
  makePdf(data)
    .catch((error) => {
      console.error(error);
      return "failed";
    })
    .then((result) => post({ result }));
