// Pictures that the server does not have yet, kept on the device so that a reload loses none.
// Where the browser refuses to keep them, they last as long as the page.

/**
 * @typedef {object} Unsent
 * @property {string} drawing an id, which its later states share
 * @property {string} edition
 * @property {string} slot
 * @property {string | null} was the version that it is meant to replace
 * @property {string} [after] a drawing that was not saved yet, and that it is meant to replace
 * @property {Blob} content
 * @property {Record<string, string>} settings
 */

const STORE = "unsent";

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Promise<unknown>} */
let lastWrite = Promise.resolve();

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const answer = (request) =>
  new Promise((done, fail) => {
    request.onsuccess = () => done(request.result);
    request.onerror = () => fail(request.error);
  });

async function open() {
  const request = indexedDB.open("tablee.workshop", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "drawing" });
  return answer(request);
}

async function store() {
  database ??= open();
  return (await database).transaction(STORE, "readwrite").objectStore(STORE);
}

/** @param {() => Promise<IDBRequest>} write */
function inOrder(write) {
  lastWrite = lastWrite.then(async () => answer(await write())).catch(() => {});
  return lastWrite;
}

/** @param {Unsent} picture */
export const keepUnsent = ({ content, ...rest }) =>
  inOrder(async () => {
    // Safari's private windows store bytes, but no Blob.
    const bytes = await content.arrayBuffer();
    return (await store()).put({ ...rest, bytes, type: content.type });
  });

/** @param {string} drawing */
export const forgetUnsent = (drawing) => inOrder(async () => (await store()).delete(drawing));

/** @param {string} edition @returns {Promise<Unsent[]>} */
export async function unsentOf(edition) {
  const all = await store()
    .then((kept) => answer(kept.getAll()))
    .catch(() => []);
  return all
    .filter((one) => one.edition === edition)
    .map(({ bytes, type, ...rest }) => ({ ...rest, content: new Blob([bytes], { type }) }));
}
