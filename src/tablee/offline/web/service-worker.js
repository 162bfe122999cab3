// Keeps one whole version of the site on the device. `tablee site` puts `BUILD` above this.
//
// A file's address holds its version, so a tab never mixes two, whichever worker answers it.

/**
 * @typedef {object} Build
 * @property {string} version
 * @property {[path: string, size: number, digest: string, type: string][]} files
 * @property {Record<string, string>} documents HTML, which some hosts alter, comes with the worker
 * @property {string[]} pages their addresses, as regular expressions
 */

const worker = /** @type {any} */ (self);
/** @type {Build} */
const build = worker.BUILD;
/** @type {string} */
const SCOPE = worker.registration.scope;
const FAMILY = `tablee ${SCOPE} `;
const OWN_CACHE = FAMILY + build.version;
const AT_ONCE = 6;
const SILENCE = 30_000;
/** @type {Record<string, string>} */
const STAGE_AFTER = {
  TypeError: "interrupted",
  AbortError: "interrupted",
  NetworkError: "interrupted",
  DataError: "damaged",
};

/** @type {Promise<void> | null} */
let downloading = null;
let isActive = false;

/** @param {string} stage @param {number} share */
async function announce(stage, share) {
  for (const tab of await worker.clients.matchAll({ includeUncontrolled: true })) {
    // Some hosts drop the last slash of the site's address.
    if (`${tab.url.split(/[?#]/)[0]}/`.startsWith(SCOPE))
      tab.postMessage({ version: build.version, isActive, stage, share });
  }
}

/**
 * One file, checked, and with our own media type: hosts often mistake those of Pyodide.
 * @param {Build["files"][0]} file @param {(bytes: number) => void} arrived
 */
async function download([path, , digest, type], arrived) {
  const patience = new AbortController();
  let timer = setTimeout(() => patience.abort(), SILENCE);
  const response = await fetch(SCOPE + path, { cache: "no-cache", signal: patience.signal });
  if (response.status >= 429) throw new DOMException(path, "NetworkError");
  const reader = response.body?.getReader();
  const chunks = [];
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), SILENCE);
    chunks.push(read.value);
    arrived(read.value.length);
  }
  clearTimeout(timer);
  const content = await new Blob(chunks).arrayBuffer();
  const found = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  if (btoa(String.fromCharCode(...found)) !== digest) throw new DOMException(path, "DataError");
  return new Response(content, { headers: { "Content-Type": type } });
}

/** Whatever is already there stays, so a download that was cut goes on where it stopped. */
async function downloadWhatIsMissing() {
  const cache = await caches.open(OWN_CACHE);
  const present = new Set((await cache.keys()).map(({ url }) => url));
  const missing = build.files.filter(([path]) => !present.has(SCOPE + path));
  const sizeOf = (/** @type {Build["files"]} */ files) =>
    files.reduce((sum, [, size]) => sum + size, 0);
  const total = sizeOf(build.files);
  let done = total - sizeOf(missing);
  let told = -1;
  const arrived = (/** @type {number} */ bytes) => {
    done += bytes;
    const percent = Math.min(99, Math.floor((100 * done) / total));
    if (percent > told) announce("downloading", percent / 100);
    told = percent;
  };
  async function takeTurns() {
    for (let file = missing.shift(); file; file = missing.shift()) {
      const address = SCOPE + file[0];
      const kept = file[0].includes("/") && (await caches.match(address));
      await cache.put(address, kept || (await download(file, arrived)));
    }
  }
  const turns = await Promise.allSettled(Array.from({ length: AT_ONCE }, takeTurns));
  for (const turn of turns) if (turn.status === "rejected") throw turn.reason;
  for (const [path, text] of Object.entries(build.documents)) {
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    if (!present.has(SCOPE + path)) await cache.put(SCOPE + path, new Response(text, { headers }));
  }
}

function becomeWhole() {
  downloading ??= downloadWhatIsMissing()
    .catch(async (error) => {
      const stage = STAGE_AFTER[error.name] ?? "unavailable";
      // On a full device, the games need the room more.
      if (stage === "unavailable") await caches.delete(OWN_CACHE).catch(() => {});
      await announce(stage, 0);
      throw error;
    })
    .finally(() => {
      downloading = null;
    });
  return downloading;
}

async function dropUnusedVersions() {
  const { installing, waiting } = worker.registration;
  if (installing || waiting) return;
  const used = (await navigator.locks.query()).held?.map(({ name }) => name) ?? [];
  const names = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  // Caches are listed oldest first. A later one is an update whose download will go on.
  for (const name of names.slice(0, Math.max(0, names.indexOf(OWN_CACHE))))
    if (!used.includes(name)) await caches.delete(name);
}

/** @param {Request} request */
async function respond(request) {
  const { origin, pathname, search } = new URL(request.url);
  const path = (origin + pathname).slice(SCOPE.length).replace(/^index\.html$/, "");
  const own = await caches.match(SCOPE + path, { cacheName: OWN_CACHE });
  const kept = own ?? (path.includes("/") && (await caches.match(SCOPE + path)));
  if (kept) return kept;
  // A page's link opened in another tab, or an address as the server would have it.
  const page = `/${path.replace(/^v\/\w+\/?/, "")}`;
  const isPage = path && build.pages.some((pattern) => new RegExp(pattern).test(page));
  if (request.mode === "navigate" && isPage) return Response.redirect(`${SCOPE}#${page}${search}`);
  return fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(becomeWhole());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(worker.clients.claim());

worker.onmessage = (/** @type {any} */ event) => {
  if (event.data === "take-over") return event.waitUntil(worker.skipWaiting());
  isActive = true;
  const checked = becomeWhole().then(() => announce("ready", 1));
  event.waitUntil(checked.then(dropUnusedVersions));
};

worker.onfetch = (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SCOPE)) event.respondWith(respond(event.request));
};
