// The device's store: the IndexedDB database `tablee`. Its format is released: see docs/offline.md.

const VERSION = 1;
const SHELVES = ["tables", "editions"];

/** @type {BroadcastChannel | undefined} */
let changes;

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("tablee", VERSION);
  request.onupgradeneeded = () => {
    for (const name of SHELVES) request.result.createObjectStore(name);
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * One transaction, which is on the disk when this resolves.
 * @template T @param {string} name @param {IDBTransactionMode} mode
 * @param {(shelf: IDBObjectStore) => Promise<T>} work @returns {Promise<T>}
 */
async function transact(name, mode, work) {
  const begin = async () => {
    opened ??= open();
    return (await opened).transaction(name, mode, { durability: "strict" });
  };
  // Safari may drop the connection while the tablet sleeps.
  const transaction = await begin().catch(() => {
    opened = null;
    return begin();
  });
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const worked = work(transaction.objectStore(name)).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, committed]))[0];
}

/** @param {IDBObjectStore} shelf @param {string[] | null} ids @returns {Promise<[string, any][]>} */
async function entries(shelf, ids) {
  const [keys, values] = await Promise.all(
    ids
      ? [ids, Promise.all(ids.map((id) => resultOf(shelf.get(id))))]
      : [resultOf(shelf.getAllKeys()), resultOf(shelf.getAll())],
  );
  return keys.flatMap((key, i) => (values[i] === undefined ? [] : [[String(key), values[i]]]));
}

/** @param {IDBObjectStore} shelf @param {string} id @param {unknown} value null erases */
const write = (shelf, id, value) =>
  value === null ? resultOf(shelf.delete(id)) : resultOf(shelf.put(value, id));

/**
 * Python gets JSON and never a rejection: Pyodide waits for ever on some of the browser's errors.
 * @param {(question: any) => Promise<unknown>} work
 */
const forPython = (work) => (/** @type {string} */ question) =>
  work(JSON.parse(question)).then(
    (answer) => JSON.stringify({ answer }),
    (error) => JSON.stringify({ error: String(error) }),
  );

/** This and the next are the `Disk` of `store.py`. */
export const readTables = forPython((ids) =>
  transact("tables", "readonly", (shelf) => entries(shelf, ids)),
);

export const swapTables = forPython(async ([old, next]) => {
  const isSwapped = await transact("tables", "readwrite", async (shelf) => {
    const now = new Map(await entries(shelf, Object.keys(old)));
    if (Object.keys(old).some((id) => (now.get(id) ?? null) !== old[id])) return false;
    await Promise.all(Object.entries(next).map(([id, text]) => write(shelf, id, text)));
    return true;
  });
  if (isSwapped) changes?.postMessage(null);
  return isSwapped;
});

/** @param {() => void} changed called when another tab has written a table */
export function followOtherTabs(changed) {
  try {
    changes = new BroadcastChannel("tablee.tables");
    changes.onmessage = changed;
  } catch {
    // A browser that refuses storage may refuse this too. Its tabs then share nothing.
  }
}

export const readEditions = () => transact("editions", "readonly", (shelf) => entries(shelf, null));

/** @param {string} id @param {object | null} edition */
export const writeEdition = (id, edition) =>
  transact("editions", "readwrite", async (shelf) => void (await write(shelf, id, edition)));
