// The device's store: the IndexedDB database `tablee`. Its formats are released: see docs/dev/device.md.

import { at } from "./site.js";

const VERSION = 2;
const STORES = ["tables", "editions", "files"];

/** @type {BroadcastChannel | undefined} */
let changes;
/** @type {Promise<IDBDatabase> | null} */
let opened = null;
/** @type {Promise<Record<string, any>> | null} */
let builtIn = null;
let lost = () => {};

/** WebKit may lose its database until the top document loads again. @param {() => void} action */
export function whenLost(action) {
  lost = action;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("tablee", VERSION);
  request.onupgradeneeded = () => {
    const { result } = request;
    for (const name of STORES)
      if (!result.objectStoreNames.contains(name)) result.createObjectStore(name);
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * One transaction, which is on the disk when this resolves.
 * @template T @param {string[]} names @param {IDBTransactionMode} mode
 * @param {(...stores: IDBObjectStore[]) => Promise<T>} work @returns {Promise<T>}
 */
async function transact(names, mode, work) {
  const begin = async () => {
    opened ??= open();
    return (await opened).transaction(names, mode, { durability: "strict" });
  };
  try {
    // Safari may drop the connection while the tablet sleeps.
    const transaction = await begin().catch(() => {
      opened = null;
      return begin();
    });
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const worked = work(...names.map((name) => transaction.objectStore(name))).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([worked, committed]))[0];
  } catch (error) {
    // It has no name of its own.
    if (/connection .* lost/i.test(String(error))) lost();
    throw error;
  }
}

/** @param {IDBObjectStore} store @param {string[] | null} ids @returns {Promise<[string, any][]>} */
async function entries(store, ids) {
  const [keys, values] = await Promise.all(
    ids
      ? [ids, Promise.all(ids.map((id) => resultOf(store.get(id))))]
      : [resultOf(store.getAllKeys()), resultOf(store.getAll())],
  );
  return keys.flatMap((key, i) => (values[i] === undefined ? [] : [[String(key), values[i]]]));
}

/** @param {IDBObjectStore} store @param {string} id @param {unknown} value null erases */
const write = (store, id, value) =>
  value === null ? resultOf(store.delete(id)) : resultOf(store.put(value, id));

export const tableIds = () => transact(["tables"], "readonly", (all) => resultOf(all.getAllKeys()));

/** @param {string[] | null} ids */
export const readTables = (ids) => transact(["tables"], "readonly", (all) => entries(all, ids));

/** @param {Record<string, string | null>} old @param {Record<string, string | null>} next */
export async function swapTables(old, next) {
  const isSwapped = await transact(["tables"], "readwrite", async (tables) => {
    const now = new Map(await entries(tables, Object.keys(old)));
    if (Object.keys(old).some((id) => (now.get(id) ?? null) !== old[id])) return false;
    await Promise.all(Object.entries(next).map(([id, text]) => write(tables, id, text)));
    return true;
  });
  if (isSwapped) changes?.postMessage(null);
  return isSwapped;
}

/** @param {() => void} changed called when another tab has written a table */
export function followOtherTabs(changed) {
  try {
    changes = new BroadcastChannel("tablee.tables");
    changes.onmessage = changed;
  } catch {
    // A browser that refuses storage may refuse this too. Its tabs then share nothing.
  }
}

/** In format 1, an edition was an object that held its pictures. @param {any} value @returns {string} */
const textOf = (value) =>
  typeof value === "string" ? value : JSON.stringify({ ...value, pictures: null });

/** @param {string[] | null} ids @returns {Promise<[string, string][]>} */
export const readEditions = (ids) =>
  transact(["editions"], "readonly", async (editions) => {
    const texts = /** @type {[string, string][]} */ ([]);
    // One at a time, so that format 1's pictures are never all in memory.
    for (const id of ids ?? (await resultOf(editions.getAllKeys())).map(String)) {
      const value = await resultOf(editions.get(id));
      if (value) texts.push([id, textOf(value)]);
    }
    return texts;
  });

/** The records of the editions that the site brings, by id. */
export function readBuiltIn() {
  builtIn ??= fetch(at("/editions.json")).then((response) => response.json());
  builtIn.catch(() => {
    builtIn = null;
  });
  return builtIn;
}

/**
 * A picture or a sound: the device's, or else the site's.
 * @param {string} id @param {string} name its version, or in format 1 its slot
 * @returns {Promise<ArrayBuffer | undefined>}
 */
export async function readFile(id, name) {
  if ((await readBuiltIn())[id]?.files.includes(name)) {
    const response = await fetch(at(`/editions/${id}/${name}.bin`));
    if (response.ok) return response.arrayBuffer();
  }
  return transact(
    ["files", "editions"],
    "readonly",
    async (files, editions) =>
      (await resultOf(files.get(`${id}/${name}`))) ??
      (await resultOf(editions.get(id)))?.pictures?.[name],
  );
}

/**
 * The files are not blobs, which Safari's private windows refuse to store.
 * @param {string} id @param {string | null} old @param {string | null} text
 * @param {Iterable<[string, ArrayBuffer]>} added @param {string[]} kept versions
 */
export const swapEdition = (id, old, text, added, kept) =>
  transact(["editions", "files"], "readwrite", async (editions, files) => {
    const now = await resultOf(editions.get(id));
    if ((now ? textOf(now) : null) !== old) return false;
    await write(editions, id, text);
    const wanted = new Set(kept.map((version) => `${id}/${version}`));
    for (const key of await resultOf(files.getAllKeys(IDBKeyRange.bound(`${id}/`, `${id}/~`))))
      if (!wanted.has(String(key))) await write(files, String(key), null);
    for (const [version, bytes] of added) await write(files, `${id}/${version}`, bytes);
    return true;
  });
