// Where this site lives. One host may hold several, which must not share their caches.

import { VERSION } from "./build.js";

export const SITE = new URL("../../..", import.meta.url).href;

/** The service worker has its twin. A tab holds a lock of that name while it uses the cache. */
export const CACHE = `tablee ${SITE} ${VERSION}`;

/** A file of this version. Workers have no import map, so they can't import the kit's. @param {string} path */
export const at = (path) => new URL(`..${path}`, import.meta.url).pathname;

/** The bytes of such a file. @param {string} path */
export async function read(path) {
  const response = await fetch(at(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response.arrayBuffer();
}
